# The tiles, example words and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Hindi
script: indic
# First readers build a word from letters and signs, in the order in which they are spoken: किताब is क ि त ा ब.
# - A vowel sign has its own tile, which shows it on a dotted circle. It follows its consonant, even ि.
# - A conjunct is its consonants with the halant ् between them: बच्चा is ब च ् च ा, and क्ष is क ् ष.
# - The nasal signs ं and ँ and the nukta ़ have tiles too, which follow what they mark: पेड़ is प े ड ़.
# - ङ and the visarga are in hardly any word that children read, and have no tiles.
alphabet: >-
  अ आ इ ई उ ऊ ऋ ए ऐ ओ औ क ख ग घ च छ ज झ ञ ट ठ ड ढ ण त थ द ध न प फ ब भ म य र ल व श ष स ह
  ा ि ी ु ू ृ े ै ो ौ ं ँ ़ ्
# The vowel of English loans is played as in their older spelling, डाक्टर.
played_as: {ऑ: आ, ॉ: ा}
font: Mukta
# wordfreq's Hindi is full of long words with conjuncts, and tiles that suit those offer a child few words.
has_common_words: false
example_words: कमल मटर कलम नाक माला
conjunctions: और
headings:
  face: अक्षर वर्ण
  count: संख्या गिनती
  value: अंक मान
  bonus: बोनस
  total: कुल योग
  word: शब्द शब्दावली
  occurrences: आवृत्ति
  meaning: अर्थ वाक्य अनुवाद
  language: हिंदी हिन्दी
  title: सप्ताह पाठ सूची श्रुतलेख
  form: नाम दिनांक कक्षा
