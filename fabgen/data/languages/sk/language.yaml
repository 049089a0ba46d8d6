# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Slovak
alphabet: A Á Ä B C Č D Ď E É F G H I Í J K L Ĺ Ľ M N Ň O Ó Ô P Q R Ŕ S Š T Ť U Ú V W X Y Ý Z Ž
example_words: VODA STROM LES DOM
taught_pairs:
  always: CH
  optional: DZ DŽ IA IE OU MA TA KA LA NA NE TO PO
encodings:
  usual: cp1250 iso8859-2
  older: mac-latin2 cp852
