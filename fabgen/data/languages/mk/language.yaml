# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Macedonian
alphabet: А Б В Г Д Ѓ Е Ж З Ѕ И Ј К Л Љ М Н Њ О П Р С Т Ќ У Ф Х Ц Ч Џ Ш
played_as: {ѐ: е, ѝ: и}
example_words: ВОДА РЕКА ДРВО ДОМ
taught_pairs:
  optional: МА ТА КА ЛА НА РА ДА ВА НО ТО ПО КО НЕ ТЕ НИ ЛИ
encodings:
  usual: cp1251
  older: koi8-u koi8-r iso8859-5 mac-cyrillic cp866
