# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Italian
alphabet: A B C D E F G H I L M N O P Q R S T U V Z
school_alphabet: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
name_letters: J K W X Y
played_as: {à: a, èé: e, ì: i, ò: o, ù: u}
example_words: ROSA LUNA MARE SOLE TRE
taught_pairs:
  always: CH GN GL
  optional: GH SC QU MA PA TA CA LA SA NA RA VA TO LO CO NO RO ME TE LE RE NE SE TI CI RI SI
encodings:
  usual: cp1252 iso8859-15
  older: mac-roman cp850
articles: il lo la gli le un una i uno
elisions: l un
set_phrases: [un po]
conjunctions: e
headings:
  face: lettera lettere tessera
  count: quantità
  number: numero
  value: punti valore punteggio
  total: totale somma
  word: parola parole vocabolario lessico
  occurrences: frequenza
  meaning: significato definizione frase esempio traduzione
  language: italiano italienisch italien
  title: settimana lezione elenco lista dettato unità compiti
  form: nome data classe
  learn: imparare impara studiare
scrabble:
  source: "github.com/cdot/Xanado@6d927f1a editions/Italiano_Scrabble.json"
  # Each face has its count and then its value.
  tiles: {A: [14, 1], B: [3, 5], C: [6, 2], D: [3, 5], E: [11, 1], F: [3, 5], G: [2, 8], H: [2, 8], I: [12, 1],
          L: [5, 3], M: [5, 3], N: [5, 3], O: [15, 1], P: [3, 5], Q: [1, 10], R: [6, 2], S: [6, 2], T: [6, 2],
          U: [5, 3], V: [3, 5], Z: [2, 8]}
