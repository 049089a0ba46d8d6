# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Portuguese
alphabet: A B C Ç D E F G H I J L M N O P Q R S T U V X Z
school_alphabet: A B C Ç D E F G H I J K L M N O P Q R S T U V W X Y Z
name_letters: K W Y
played_as: {áàâã: a, éê: e, í: i, óôõ: o, úü: u}
example_words: ROSA TERRA GATO MAR SOL
optional_words: pizza
taught_pairs:
  always: CH LH NH QU
  optional: RR SS GU AO MA PA TA CA LA SA DA NA RA DO TO CO MO ME TE DE SE RE AS OS ES
encodings:
  usual: cp1252 iso8859-15
  older: mac-roman cp850
articles: o a os as um uma
conjunctions: e
headings:
  face: letra peça
  count: quantidade
  number: número
  value: valor ponto
  bonus: bônus
  total: soma
  word: palavra vocabulário ortografia
  occurrences: frequência
  meaning: significado definição frase exemplo tradução
  language: português
  title: semana lição lista ditado unidade
  form: nome data turma
  learn: aprender aprenda estudar
scrabble:
  source: "github.com/cdot/Xanado@6d927f1a editions/Português_Scrabble.json"
  # Each face has its count and then its value.
  tiles: {A: [14, 1], B: [3, 3], C: [4, 2], D: [5, 2], E: [11, 1], F: [2, 4], G: [2, 4], H: [2, 4], I: [10, 1],
          J: [2, 5], L: [5, 2], M: [6, 1], N: [4, 3], O: [10, 1], P: [4, 2], Q: [1, 6], R: [6, 1], S: [8, 1],
          T: [5, 1], U: [7, 1], V: [2, 4], X: [1, 8], Z: [1, 8], Ç: [2, 3]}
