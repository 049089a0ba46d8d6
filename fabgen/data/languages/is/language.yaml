# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Icelandic
alphabet: A Á B D Ð E É F G H I Í J K L M N O Ó P R S T U Ú V X Y Ý Þ Æ Ö
example_words: VATN BARN EPLI SÓL
taught_pairs:
  always: AU EI
  optional: EY NG NN LL HV ST SK AR UR IR
encodings:
  usual: cp1252 iso8859-15
  older: mac-roman cp850
