# The tiles, example words and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Japanese
script: kana
# Words are played in hiragana, with a tile for each of the 46 kana of the school chart.
# - A voiced kana is its plain kana and then a tile for ゛ or ゜, as children write it: りんご is り ん こ ゛.
# - Small っ, ゃ, ゅ and ょ have their own tiles, since first readers teach that きって is not きつて.
# - The long mark ー has a tile. It, the voicing marks and the small kana are shown after a dotted circle.
# - Katakana in a list is played as hiragana, and the rare small vowels as large ones.
alphabet: >-
  あ い う え お か き く け こ さ し す せ そ た ち つ て と な に ぬ ね の は ひ ふ へ ほ ま み む め も や ゆ よ
  ら り る れ ろ わ を ん っ ゃ ゅ ょ ゛ ゜ ー
played_as: {ぁ: あ, ぃ: い, ぅ: う, ぇ: え, ぉ: お, ゎ: わ}
font: Noto Sans CJK
# wordfreq spells Japanese in kanji, and its words in kana are mostly endings.
has_common_words: false
example_words: さくら さかな くるま たいこ きつね
encodings:
  usual: cp932
headings:
  face: 文字 もじ
  count: 枚数 まいすう
  value: 点数 得点 てんすう
  bonus: ボーナス
  total: 合計
  word: 単語 言葉
  meaning: 意味 例文
  language: 日本語
  form: 名前 日付
