# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Polish
alphabet: A Ą B C Ć D E Ę F G H I J K L Ł M N Ń O Ó P R S Ś T U W Y Z Ź Ż
example_words: WODA LATO KRET KOT DOM
taught_pairs:
  always: SZ CZ RZ CH
  optional: DZ CI SI NI ZI IE MA TA LA KA NA DO TO KO PO
encodings:
  usual: cp1250 iso8859-2
  older: mac-latin2 cp852
conjunctions: i
headings:
  face: litera litery
  count: liczba ilość
  number: numer
  value: wartość punkty
  bonus: premia
  total: razem ogółem suma
  word: słowo słowa wyraz słówka wyrazy słownictwo
  occurrences: częstość liczba
  meaning: znaczenie zdanie przykład tłumaczenie
  language: polski
  title: tydzień lekcja lista dyktando
  form: imię data klasa
scrabble:
  source: "github.com/cdot/Xanado@6d927f1a editions/Polski_Scrabble.json"
  # Each face has its count and then its value.
  tiles: {A: [9, 1], B: [2, 3], C: [3, 2], D: [3, 2], E: [7, 1], F: [1, 5], G: [2, 3], H: [2, 3], I: [8, 1],
          J: [2, 3], K: [3, 2], L: [3, 2], M: [3, 2], N: [5, 1], O: [6, 1], P: [3, 2], R: [4, 1], S: [4, 1],
          T: [3, 2], U: [2, 3], W: [4, 1], Y: [4, 2], Z: [5, 1], Ó: [1, 5], Ą: [1, 5], Ć: [1, 6], Ę: [1, 5],
          Ł: [2, 3], Ń: [1, 7], Ś: [1, 5], Ź: [1, 9], Ż: [1, 5]}
