# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Swedish
alphabet: A B C D E F G H I J K L M N O P R S T U V X Y Z Å Ä Ö
school_alphabet: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Å Ä Ö
name_letters: Q W Z
played_as: {é: e}
example_words: STEN KATT GLAS SOL BOK
taught_pairs:
  always: NG CK SK
  optional: SJ TJ ST LL TT MM NN EN ET ER AR DE
encodings:
  usual: cp1252 iso8859-15
  older: mac-roman cp850
articles: en ett att
conjunctions: och
headings:
  face: bokstav bokstäver
  count: antal
  number: nummer
  value: poäng värde
  total: summa totalt
  word: ord glosor veckoord ordlista
  occurrences: antal frekvens
  meaning: betydelse mening exempel översättning
  language: svenska
  title: vecka veckans läxa lista kapitel
  form: namn datum klass
scrabble:
  source: "github.com/cdot/Xanado@6d927f1a editions/Svenska_Scrabble.json"
  # Each face has its count and then its value.
  tiles: {A: [8, 1], B: [2, 4], C: [1, 8], D: [5, 1], E: [7, 1], F: [2, 3], G: [3, 2], H: [2, 2], I: [5, 1],
          J: [1, 7], K: [3, 2], L: [5, 1], M: [3, 2], N: [6, 1], O: [5, 2], P: [2, 4], R: [8, 1], S: [8, 1],
          T: [8, 1], U: [3, 4], V: [2, 3], X: [1, 8], Y: [1, 7], Z: [1, 10], Ä: [2, 3], Å: [2, 4], Ö: [2, 4]}
