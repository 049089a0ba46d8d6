# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Ukrainian
alphabet: А Б В Г Ґ Д Е Є Ж З И І Ї Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ь Ю Я '
played_as: {"’ʼ‘": "'"}
example_words: ВОДА КРІТ ЛІТО КІТ ЛІС
taught_pairs:
  optional: МА ПА ТА КА ЛА НА РА ЗА ВА НО ТО ПО КО ГО ДО РО НЕ ТИ ЛИ ВИ МИ СЯ ДЖ ДЗ
encodings:
  usual: cp1251
  older: koi8-u koi8-r iso8859-5 mac-cyrillic cp866
conjunctions: і
headings:
  face: буква літера літери
  count: кількість
  number: номер
  value: бали очки вартість
  bonus: бонус
  total: разом усього всього сума
  word: слово слова словник
  occurrences: частота
  meaning: значення приклад переклад
  language: українська
  title: тиждень урок список диктант словникові
  form: дата клас тема
scrabble:
  source: "github.com/cdot/Xanado@6d927f1a editions/українець_Scrabble.json"
  # Each face has its count and then its value.
  tiles: {"'": [1, 10], Є: [1, 8], І: [5, 1], Ї: [1, 6], А: [8, 1], Б: [2, 4], В: [4, 1], Г: [2, 4], Д: [3, 2],
          Е: [5, 1], Ж: [1, 6], З: [2, 4], И: [7, 1], Й: [1, 5], К: [4, 2], Л: [3, 2], М: [4, 2], Н: [7, 1],
          О: [10, 1], П: [3, 2], Р: [5, 1], С: [4, 2], Т: [5, 1], У: [3, 3], Ф: [1, 8], Х: [1, 5], Ц: [1, 6],
          Ч: [1, 5], Ш: [1, 6], Щ: [1, 8], Ь: [1, 5], Ю: [1, 7], Я: [2, 4], Ґ: [1, 10]}
