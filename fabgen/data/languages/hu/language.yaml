# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Hungarian
alphabet: A Á B C CS D E É F G GY H I Í J K L LY M N NY O Ó Ö Ő P R S SZ T TY U Ú Ü Ű V Z ZS
school_alphabet: A Á B C D E É F G H I Í J K L M N O Ó Ö Ő P Q R S T U Ú Ü Ű V W X Y Z
name_letters: Q W X
example_words: ALMA KERT EMBER TOLL NAP
optional_words: gyűrű kakukk
taught_pairs:
  always: CS DZ DZS GY LY NY SZ TY ZS
  optional: EL EM EN ET AK AL AN ME LE TA TE TT
encodings:
  usual: cp1250 iso8859-2
  older: mac-latin2 cp852
articles: a az
conjunctions: és
headings:
  face: betű betűk
  count: darab darabszám
  value: pont érték pontérték
  bonus: bónusz
  total: összesen összeg
  word: szó szavak szólista szókincs
  occurrences: gyakoriság
  meaning: jelentés mondat fordítás
  language: magyar
  title: hét lecke lista tollbamondás
  form: név dátum osztály
scrabble:
  source: "github.com/cdot/Xanado@6d927f1a editions/Magyar_Scrabble.json"
  # Each face has its count and then its value.
  tiles: {A: [6, 1], B: [3, 2], C: [1, 5], CS: [1, 7], D: [3, 2], E: [6, 1], F: [2, 4], G: [3, 2], GY: [2, 4],
          H: [2, 3], I: [3, 1], J: [2, 4], K: [6, 1], L: [4, 1], LY: [1, 8], M: [3, 1], N: [4, 1], NY: [1, 5],
          O: [3, 1], P: [2, 4], R: [4, 1], S: [3, 1], SZ: [2, 3], T: [5, 1], TY: [1, 10], U: [2, 4], V: [2, 3],
          Z: [2, 4], ZS: [1, 8], Á: [4, 1], É: [3, 3], Í: [1, 5], Ó: [3, 2], Ö: [2, 4], Ú: [1, 7], Ü: [2, 4],
          Ő: [1, 7], Ű: [1, 7]}
