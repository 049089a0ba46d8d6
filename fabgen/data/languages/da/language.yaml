# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Danish
alphabet: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Æ Ø Å
played_as: {é: e}
example_words: STEN ROSE KAT SOL
taught_pairs:
  always: NG
  optional: SK ST SJ HV EJ AV LD ND ER EN ET DE GE
encodings:
  usual: cp1252 iso8859-15
  older: mac-roman cp850
articles: en et at
conjunctions: og
headings:
  word: ord ordliste
  language: dansk
  title: uge lektion liste diktat
  form: navn dato
