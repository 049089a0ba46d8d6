# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Finnish
alphabet: A B C D E F G H I J K L M N O P R S T U V Y Ä Ö
school_alphabet: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Å Ä Ö
name_letters: B C F Q W X Z Å
example_words: TALO KIRJA KALA PUU
taught_pairs:
  optional: NG NK AA II UU EE ÄÄ AI EI OI UO IE TA KA LA SA NA MA SI TI LI NE SE
encodings:
  usual: cp1252 iso8859-15
  older: mac-roman cp850
conjunctions: ja
headings:
  face: kirjain kirjaimet
  count: määrä lukumäärä
  number: numero
  value: pisteet arvo
  total: yhteensä
  word: sana sanat sanasto sanalista
  occurrences: yleisyys määrä
  meaning: merkitys lause käännös
  language: suomi
  title: viikko viikon kappale lista sanelu
  form: nimi päivämäärä luokka
scrabble:
  source: "github.com/cdot/Xanado@6d927f1a editions/Suomalainen_Scrabble.json"
  # Each face has its count and then its value.
  tiles: {A: [10, 1], B: [1, 8], C: [1, 10], D: [1, 7], E: [8, 1], F: [1, 8], G: [1, 8], H: [2, 4], I: [10, 1],
          J: [2, 4], K: [5, 2], L: [5, 2], M: [3, 3], N: [9, 1], O: [5, 2], P: [2, 4], R: [2, 4], S: [7, 1],
          T: [9, 1], U: [4, 3], V: [2, 4], Y: [2, 4], Ä: [5, 2], Ö: [1, 7]}
