# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Arabic
alphabet: ا ب ت ث ج ح خ د ذ ر ز س ش ص ض ط ظ ع غ ف ق ك ل م ن ه و ي ة ى ء
played_as: {أإآٱ: ا, ؤ: و, ئ: ي, "\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652\u0670\u0640": ""}
font: Rubik
example_words: كتاب قمر نجم بيت قلم
optional_words: خوخ مشمش لذيذ
encodings:
  usual: cp1256
  older: iso8859-6
headings:
  face: حرف الحرف حروف
  count: عدد العدد
  value: قيمة القيمة نقاط النقاط
  bonus: مكافأة
  total: المجموع مجموع
  word: كلمة الكلمة كلمات الكلمات مفردات
  occurrences: تكرار
  meaning: المعنى معنى جملة ترجمة
  language: العربية
  title: الأسبوع الدرس قائمة إملاء
  form: الاسم التاريخ الصف
