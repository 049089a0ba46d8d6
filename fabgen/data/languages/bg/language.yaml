# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Bulgarian
alphabet: А Б В Г Д Е Ж З И Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ъ Ь Ю Я
example_words: КОТКА ВОДА РОЗА ДОМ
taught_pairs:
  optional: МА ТА КА ЛА НА РА ДА ВА НО ТО ПО КО НЕ ТЕ НИ ЛИ ДЖ
encodings:
  usual: cp1251
  older: koi8-u koi8-r iso8859-5 mac-cyrillic cp866
