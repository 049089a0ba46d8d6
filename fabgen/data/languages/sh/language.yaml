# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Serbo-Croatian in Latin letters
other_names: hr bs sr
alphabet: A B C Č Ć D Đ E F G H I J K L M N O P R S Š T U V Z Ž
example_words: VODA MORE RIBA DOM
taught_pairs:
  always: LJ NJ
  optional: DŽ MA TA KA LA NA RA JE NE NO PO TI LI
encodings:
  usual: cp1250 iso8859-2
  older: mac-latin2 cp852
