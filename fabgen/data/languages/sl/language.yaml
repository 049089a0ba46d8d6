# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Slovenian
alphabet: A B C Č D E F G H I J K L M N O P R S Š T U V Z Ž
example_words: VODA RIBA REKA DOM
taught_pairs:
  optional: LJ NJ MA TA KA LA NA RA JE NE NO PO TI LI
encodings:
  usual: cp1250 iso8859-2
  older: mac-latin2 cp852
