# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Lithuanian
alphabet: A Ą B C Č D E Ę Ė F G H I Į Y J K L M N O P R S Š T U Ų Ū V Z Ž
example_words: NAMAS MEDIS SODAS ORAS
taught_pairs:
  always: CH IE UO
  optional: AI AU EI DŽ MA TA KA NA LA AS IS TI
encodings:
  usual: cp1257
  older: iso8859-13
