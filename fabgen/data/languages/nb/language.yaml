# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Norwegian
other_names: no
alphabet: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Æ Ø Å
played_as: {é: e}
example_words: ROSE KATT SOL BOK
taught_pairs:
  always: NG KJ
  optional: SJ SK ST EI AU ØY HV ER EN ET DE TT
encodings:
  usual: cp1252 iso8859-15
  older: mac-roman cp850
articles: en ei et å
conjunctions: og
headings:
  word: ord øveord ordliste
  language: norsk
  title: uke ukas leksjon liste diktat
  form: navn dato
