# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Catalan
alphabet: A B C Ç D E F G H I J K L M N O P Q R S T U V W X Y Z
played_as: {à: a, éè: e, íï: i, óò: o, úü: u, "·": ""}
example_words: ROSA GAT MAR SOL
taught_pairs:
  always: LL NY QU
  optional: RR SS GU IX TX IG MA PA TA CA LA RA ES EN
encodings:
  usual: cp1252 iso8859-15
  older: mac-roman cp850
articles: el la els les un una
elisions: l s
conjunctions: i
headings:
  word: paraula paraules vocabulari
  language: català
  title: setmana lliçó llista dictat
  form: nom data
