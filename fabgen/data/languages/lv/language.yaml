# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Latvian
alphabet: A Ā B C Č D E Ē F G Ģ H I Ī J K Ķ L Ļ M N Ņ O P R S Š T U Ū V Z Ž
example_words: SUNS KOKS SAULE OLA
taught_pairs:
  always: IE
  optional: AI AU EI DZ DŽ MA TA KA LA NA AS ES TI
encodings:
  usual: cp1257
  older: iso8859-13
