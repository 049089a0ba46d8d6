# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Russian
alphabet: А Б В Г Д Е Ё Ж З И Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ъ Ы Ь Э Ю Я
example_words: КРОТ ЛИСА ЛУНА КОТ ДОМ
taught_pairs:
  optional: МА ПА ТА КА ЛА НА РА ДА ЗА НО ТО ПО КО ЛО ГО ДО РО НЕ ЛИ НИ СТ ТЬ
encodings:
  usual: cp1251
  older: koi8-u koi8-r iso8859-5 mac-cyrillic cp866
conjunctions: и
headings:
  face: буква буквы
  count: количество
  number: номер
  value: очки стоимость баллы
  bonus: бонус
  total: итого всего сумма
  word: слово слова словарь
  occurrences: частота
  meaning: значение пример перевод
  language: русский
  title: неделя урок список диктант словарные
  form: имя дата класс тема
  learn: выучи выучите выучить
scrabble:
  source: "github.com/cdot/Xanado@6d927f1a editions/Русский_Scrabble.json (its Latin U+00CB corrected to Cyrillic U+0401)"
  # Each face has its count and then its value.
  tiles: {Ё: [1, 3], А: [8, 1], Б: [2, 3], В: [4, 1], Г: [2, 3], Д: [4, 2], Е: [8, 1], Ж: [1, 5], З: [2, 5],
          И: [5, 1], Й: [1, 4], К: [4, 2], Л: [4, 2], М: [3, 2], Н: [5, 1], О: [10, 1], П: [4, 2], Р: [5, 1],
          С: [5, 1], Т: [5, 1], У: [4, 2], Ф: [1, 10], Х: [1, 5], Ц: [1, 5], Ч: [1, 5], Ш: [1, 8], Щ: [1, 10],
          Ъ: [1, 10], Ы: [2, 4], Ь: [2, 3], Э: [1, 8], Ю: [1, 8], Я: [2, 3]}
