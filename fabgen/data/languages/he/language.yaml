# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Hebrew
other_names: iw
alphabet: א ב ג ד ה ו ז ח ט י כ ל מ נ ס ע פ צ ק ר ש ת
played_as: {ך: כ, ם: מ, ן: נ, ף: פ, ץ: צ,
            "\u05b0\u05b1\u05b2\u05b3\u05b4\u05b5\u05b6\u05b7\u05b8\u05b9\u05ba\u05bb\u05bc\u05c1\u05c2\u05c7": ""}
font: Rubik
example_words: ספר ילד פרח בית כלב
encodings:
  usual: cp1255
  older: iso8859-8
headings:
  face: אות אותיות
  count: כמות
  value: ערך ניקוד נקודות
  bonus: בונוס
  total: סהכ
  word: מילה מילים
  occurrences: שכיחות
  meaning: פירוש משפט תרגום
  language: עברית
  title: שבוע שיעור רשימה הכתבה
  form: שם תאריך כיתה
