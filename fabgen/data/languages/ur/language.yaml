# The tiles, example words and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Urdu
script: urdu
# First readers take a word apart into its letters, each in the form that it has alone: کتاب is ک ت ا ب.
# - آ, ں, ھ and ے have tiles of their own. An aspirate takes two tiles: گھر is گ ھ ر.
# - Hamza is one tile, whatever it sits on: چائے is چ ا ء ے, and گاؤں is گ ا ء و ں.
# - Zabar, zer, pesh, tashdid and the other small marks are not played.
alphabet: ا آ ب پ ت ٹ ث ج چ ح خ د ڈ ذ ر ڑ ز ژ س ش ص ض ط ظ ع غ ف ق ک گ ل م ن ں و ہ ھ ء ی ے
# An Arabic keyboard types other characters for some of the same letters.
played_as: {أإ: ا, ك: ک, يى: ی, هۂۀةۃ: ہ,
            "\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652\u0654\u0656\u0657\u0658\u0670\u0640\u200c": ""}
font: IBM Plex Sans Arabic
example_words: کتاب تارا پانی انار قلم
encodings:
  usual: cp1256
conjunctions: اور
headings:
  face: حرف حروف
  count: تعداد
  value: قیمت پوائنٹ
  bonus: بونس
  total: میزان
  word: لفظ الفاظ
  meaning: معنی مطلب جملہ ترجمہ
  language: اردو
  title: ہفتہ سبق فہرست املا
  form: نام تاریخ جماعت
