# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Romanian
alphabet: A Ă Â B C D E F G H I Î J K L M N O P Q R S Ș T Ț U V W X Y Z
played_as: {ş: ș, ţ: ț}
example_words: CARTE SOARE MARE LAC
taught_pairs:
  always: CE CI
  optional: GE GI CHE CHI EA OA MA TA CA LA RE TE LE
encodings:
  usual: cp1250 iso8859-2
  older: mac-latin2 cp852
