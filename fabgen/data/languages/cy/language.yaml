# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Welsh
alphabet: A B C CH D DD E F FF G NG H I J L LL M N O P PH R RH S T TH U W Y
played_as: {âáàä: a, êéèë: e, îíìï: i, ôóòö: o, ûúùü: u, ŵẃẁẅ: w, ŷýỳÿ: y}
has_common_words: false
example_words: AFON SEREN CATH MAM
encodings:
  usual: cp1252 iso8859-15
  older: mac-roman cp850
articles: y yr
headings:
  word: gair geiriau geirfa sillafu
  language: cymraeg
  title: wythnos gwers rhestr blwyddyn
  form: enw dyddiad
