# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Persian
other_names: farsi
alphabet: ا ب پ ت ث ج چ ح خ د ذ ر ز ژ س ش ص ض ط ظ ع غ ف ق ک گ ل م ن و ه ی
played_as: {آأإ: ا, ؤ: و, يىئ: ی, ك: ک, ۀة: ه,
            "\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652\u0654\u0670\u0640\u200c": ""}
font: Rubik
example_words: کتاب ماه درخت سیب باد
optional_words: مثلث
encodings:
  usual: cp1256
  older: iso8859-6
headings:
  face: حرف حروف
  count: تعداد
  value: امتیاز ارزش
  bonus: پاداش
  total: مجموع جمع
  word: واژه کلمه کلمات واژگان
  occurrences: بسامد
  meaning: معنی جمله ترجمه
  language: فارسی
  title: هفته درس فهرست املا
  form: نام تاریخ کلاس
