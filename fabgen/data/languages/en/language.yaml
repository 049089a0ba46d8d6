# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: English
alphabet: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
played_as: {é: e}
example_words: SEED STAR TREE NEST RAIN CAT
taught_pairs:
  always: TH SH CH EE OO EA CK NG QU
  optional: AI AY OA OW OU AR OR ER IR UR OI OY LL SS WH ST ND
  early_always: TH SH CH CK NG QU EE OO AI OA IGH
  early_optional: AR OR UR OW OI ER AY EA LL SS
long_words_level:
  pairs: EE TH SH CH
  word_scores: {WIDE: 8}
encodings:
  usual: cp1252 iso8859-15
  older: mac-roman cp850
articles: a an the to
set_phrases: [a lot, a bit, a few, a little, a while, to do, the end]
conjunctions: and
headings:
  face: face letter tile card character symbol
  count: count quantity qty copy copies amount howmany frequency freq
  number: number n no nr num
  value: value point pts score worth
  bonus: bonus bonuses
  total: total sum all overall
  word: word wordlist spelling spellingword vocabulary vocabularyword targetword lemma token term entry headword
  occurrences: count freq occurrence
  meaning: meaning definition sentence example translation
  language: englisch anglais inglés inglese engels
  title: dear week year term unit lesson list set group phase stage level grade class test homework sheet page autumn spring summer
  group: group set tricky challenge bonus extra extension review revision
  form: name date class teacher score due focus rule pattern topic theme title note signed test
  practice: look say cover write check read trace copy spell try
scrabble:
  source: "github.com/cdot/Xanado@6d927f1a editions/English_Scrabble.json"
  # Each face has its count and then its value.
  tiles: {A: [9, 1], B: [2, 3], C: [2, 3], D: [4, 2], E: [12, 1], F: [2, 4], G: [3, 2], H: [2, 4], I: [9, 1],
          J: [1, 8], K: [1, 5], L: [4, 1], M: [2, 3], N: [6, 1], O: [8, 1], P: [2, 3], Q: [1, 10], R: [6, 1],
          S: [4, 1], T: [6, 1], U: [4, 1], V: [2, 4], W: [2, 4], X: [1, 8], Y: [2, 4], Z: [1, 10]}
