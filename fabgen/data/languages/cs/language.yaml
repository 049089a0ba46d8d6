# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Czech
alphabet: A Á B C Č D Ď E É Ě F G H I Í J K L M N Ň O Ó P R Ř S Š T Ť U Ú Ů V X Y Ý Z Ž
school_alphabet: A Á B C Č D Ď E É Ě F G H I Í J K L M N Ň O Ó P Q R Ř S Š T Ť U Ú Ů V W X Y Ý Z Ž
name_letters: Q W X
example_words: VODA KOLO KRTEK LES NOS
taught_pairs:
  always: CH OU
  optional: DĚ TĚ NĚ MĚ MA LA TA KA NA LE SE NE JE LO TO PO DO KO LI NI ST
encodings:
  usual: cp1250 iso8859-2
  older: mac-latin2 cp852
conjunctions: a
headings:
  face: písmeno písmena
  count: počet
  number: číslo
  value: hodnota body
  total: celkem součet
  word: slovo slova slovíčka
  occurrences: četnost počet
  meaning: význam věta překlad
  language: česky čeština
  title: týden lekce seznam diktát
  form: jméno datum třída
scrabble:
  source: "github.com/cdot/Xanado@6d927f1a editions/Čeština_Scrabble.json"
  # Each face has its count and then its value.
  tiles: {A: [5, 1], B: [2, 3], C: [3, 2], D: [3, 1], E: [5, 1], F: [1, 5], G: [1, 5], H: [3, 2], I: [4, 1],
          J: [2, 2], K: [3, 1], L: [3, 1], M: [3, 2], N: [5, 1], O: [6, 1], P: [3, 1], R: [3, 1], S: [4, 1],
          T: [4, 1], U: [3, 2], V: [4, 1], X: [1, 10], Y: [2, 2], Z: [2, 2], Á: [2, 2], É: [2, 3], Í: [3, 2],
          Ó: [1, 7], Ú: [1, 5], Ý: [2, 4], Č: [1, 4], Ď: [1, 8], Ě: [2, 3], Ň: [1, 6], Ř: [2, 4], Š: [2, 4],
          Ť: [1, 7], Ů: [1, 4], Ž: [1, 4]}
