# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Irish
alphabet: A Á B C D E É F G H I Í L M N O Ó P R S T U Ú V
played_as: {ḃ: bh, ċ: ch, ḋ: dh, ḟ: fh, ġ: gh, ṁ: mh, ṗ: ph, ṡ: sh, ṫ: th}
has_common_words: false
example_words: MADRA CRANN SOLAS CAT
encodings:
  usual: cp1252 iso8859-15
  older: mac-roman cp850
articles: an na
headings:
  word: focal focail litriú
  language: gaeilge
  title: seachtain ceacht liosta
  form: ainm dáta
