# The tiles, example words and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Korean
script: hangul
# The tiles are the 33 jamo of the keyboard, laid in the order of writing: 사람 is ㅅ ㅏ ㄹ ㅏ ㅁ. Pages show syllables.
# - A syllable that begins with a vowel takes its silent ㅇ: 아이 is ㅇ ㅏ ㅇ ㅣ.
# - ㄲ, ㄸ, ㅃ, ㅆ and ㅉ have their own tiles, or 학교 could not be told from 하꾜. So have ㅐ, ㅒ, ㅔ and ㅖ.
# - Any other compound vowel or final takes two tiles: 과 is ㄱ ㅗ ㅏ, and 닭 is ㄷ ㅏ ㄹ ㄱ.
alphabet: ㄱ ㄲ ㄴ ㄷ ㄸ ㄹ ㅁ ㅂ ㅃ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅛ ㅜ ㅠ ㅡ ㅣ
font: Noto Sans CJK
# wordfreq cuts Korean words into stems and endings, which are not words by themselves.
has_common_words: false
example_words: 나무 나비 오리 하늘 산
encodings:
  usual: cp949
headings:
  face: 글자 자모
  count: 개수 수량
  value: 점수
  bonus: 보너스
  total: 합계
  word: 낱말 단어 어휘
  occurrences: 빈도
  meaning: 뜻 의미 예문
  language: 한국어
  title: 받아쓰기 단원 목록
  form: 이름 날짜 학년
