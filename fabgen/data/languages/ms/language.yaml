# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Malay
alphabet: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
example_words: BUKU IKAN BOLA AIR
taught_pairs:
  always: NG NY
  optional: AI AU MA BA KA LA NA PA SA TA RA ME SE DI AN
encodings:
  usual: cp1252 iso8859-15
  older: mac-roman cp850
