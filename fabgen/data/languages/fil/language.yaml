# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Filipino
alphabet: A B C D E F G H I J K L M N Ñ O P Q R S T U V W X Y Z
example_words: PUSA BATA ARAW ASO
taught_pairs:
  always: NG
  optional: MA BA KA LA NA PA SA TA YA LI SI TO AN IN
encodings:
  usual: cp1252 iso8859-15
  older: mac-roman cp850
