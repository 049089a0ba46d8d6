# The code pages that people save each language in, besides Unicode. Running words tell them apart, so a word list
# may be in any. A table's single letters do not, so it is read in the few that spreadsheets write today,
# unless its counts clearly suit the language in another.
western:
  languages: [en, de, es, fr, it, nl, pt, sv, fi, ca, da, fil, id, is, ms, nb, cy, ga]
  tables: [cp1252, iso8859-15]
  lists: [mac-roman, cp850]
central:
  languages: [pl, cs, hu, ro, sh, sk, sl]
  tables: [cp1250, iso8859-2]
  lists: [mac-latin2, cp852]
cyrillic:
  languages: [ru, uk, bg, mk]
  tables: [cp1251]
  lists: [koi8-u, koi8-r, iso8859-5, mac-cyrillic, cp866]
greek: {languages: [el], tables: [cp1253, iso8859-7], lists: []}
turkish: {languages: [tr], tables: [cp1254], lists: []}
baltic: {languages: [lt, lv], tables: [cp1257], lists: [iso8859-13]}
hebrew: {languages: [he], tables: [cp1255], lists: [iso8859-8], only_if_named: true}
arabic: {languages: [ar, fa], tables: [cp1256], lists: [iso8859-6], only_if_named: true}
