# One entry a language. `letters` is its alphabet in order, digraphs included; `fold` maps other
# lower-case letters to them. `bigrams` are always in its BookWorms set, and `worth` fixes a word's score.
# Words with any other letter are dropped. `examples` are the only words of ours that the rules print: harmless
# ones of three to five letters with no digraph, model-chosen. `font` is a packaged one, where Fira Sans lacks the letters.
en:
  name: English
  letters: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
  examples: SEED STAR TREE NEST RAIN CAT
  fold: {é: e}
  bigrams: EE TH SH CH
  worth: {WIDE: 8}
de:
  name: German
  letters: A Ä B C D E F G H I J K L M N O Ö P Q R S T U Ü V W X Y Z
  examples: STERN ROSE INSEL NEST HAUS EIS
  fold: {ß: ss, é: e, ç: c}
  capital_nouns: true
es:
  name: Spanish
  letters: A B C CH D E F G H I J L LL M N Ñ O P Q R RR S T U V X Y Z
  examples: ROSA LUNA MESA GATO SOL
  fold: {á: a, é: e, í: i, ó: o, úü: u}
fr:
  name: French
  letters: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
  examples: LUNE ROSE TERRE CHAT AMI
  fold: {àâ: a, ç: c, éèêë: e, îï: i, ô: o, ûùü: u, œ: oe, æ: ae}
it:
  name: Italian
  letters: A B C D E F G H I L M N O P Q R S T U V Z
  examples: ROSA LUNA MARE SOLE TRE
  fold: {à: a, èé: e, ì: i, ò: o, ù: u}
nl:
  name: Dutch
  letters: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
  examples: STER ROOS MAAN BOEK ZON
  fold: {éèêë: e, ï: i, óö: o, ü: u, ĳ: ij}
pt:
  name: Portuguese
  letters: A B C Ç D E F G H I J L M N O P Q R S T U V X Z
  examples: ROSA TERRA GATO MAR SOL
  fold: {áàâã: a, éê: e, í: i, óôõ: o, úü: u}
pl:
  name: Polish
  letters: A Ą B C Ć D E Ę F G H I J K L Ł M N Ń O Ó P R S Ś T U W Y Z Ź Ż
  examples: WODA LATO KRET KOT DOM
sv:
  name: Swedish
  letters: A B C D E F G H I J K L M N O P R S T U V X Y Z Å Ä Ö
  examples: STEN KATT GLAS SOL BOK
  fold: {é: e}
cs:
  name: Czech
  letters: A Á B C Č D Ď E É Ě F G H I Í J K L M N Ň O Ó P R Ř S Š T Ť U Ú Ů V X Y Ý Z Ž
  examples: VODA KOLO KRTEK LES NOS
tr:
  name: Turkish
  letters: A B C Ç D E F G Ğ H I İ J K L M N O Ö P R S Ş T U Ü V Y Z
  examples: ELMA KALEM DERE ARI TOP
  fold: {â: a, î: i, û: u}
  capitals: {i: İ, ı: I}
ru:
  name: Russian
  letters: А Б В Г Д Е Ё Ж З И Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ъ Ы Ь Э Ю Я
  examples: КРОТ ЛИСА ЛУНА КОТ ДОМ
el:
  name: Greek
  letters: Α Β Γ Δ Ε Ζ Η Θ Ι Κ Λ Μ Ν Ξ Ο Π Ρ Σ Τ Υ Φ Χ Ψ Ω
  examples: ΝΕΡΟ ΜΗΛΟ ΓΑΤΑ ΕΝΑ
  fold: {ά: α, έ: ε, ή: η, ίϊΐ: ι, ό: ο, ύϋΰ: υ, ώ: ω, ς: σ}
fi:
  name: Finnish
  letters: A B C D E F G H I J K L M N O P R S T U V Y Ä Ö
  examples: TALO KIRJA KALA PUU
hu:
  name: Hungarian
  letters: A Á B C CS D E É F G GY H I Í J K L LY M N NY O Ó Ö Ő P R S SZ T TY U Ú Ü Ű V Z ZS
  examples: ALMA KERT EMBER TOLL NAP
uk:
  name: Ukrainian
  letters: А Б В Г Ґ Д Е Є Ж З И І Ї Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ь Ю Я '
  examples: ВОДА КРІТ ЛІТО КІТ ЛІС
  fold: {’ʼ‘: "'"}
he:
  name: Hebrew
  font: Rubik
  letters: א ב ג ד ה ו ז ח ט י כ ל מ נ ס ע פ צ ק ר ש ת
  examples: ספר ילד פרח בית כלב
  fold: {ך: כ, ם: מ, ן: נ, ף: פ, ץ: צ, "\u05b0\u05b1\u05b2\u05b3\u05b4\u05b5\u05b6\u05b7\u05b8\u05b9\u05ba\u05bb\u05bc\u05c1\u05c2\u05c7": ""}
  also: [iw]
ar:
  name: Arabic
  font: Rubik
  letters: ا ب ت ث ج ح خ د ذ ر ز س ش ص ض ط ظ ع غ ف ق ك ل م ن ه و ي ة ى ء
  examples: كتاب قمر نجم بيت قلم
  fold: {أإآٱ: ا, ؤ: و, ئ: ي, "\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652\u0670\u0640": ""}
fa:
  name: Persian
  font: Rubik
  letters: ا ب پ ت ث ج چ ح خ د ذ ر ز ژ س ش ص ض ط ظ ع غ ف ق ک گ ل م ن و ه ی
  examples: کتاب ماه درخت سیب باد
  fold: {آأإ: ا, ؤ: و, يىئ: ی, ك: ک, ۀة: ه, "\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652\u0654\u0670\u0640\u200c": ""}
  also: [farsi]

# The sets of these are derived on first use. `new_alphabet` marks an alphabet that the first release did not have.
bg:
  {name: Bulgarian, new_alphabet: true, examples: КОТКА ВОДА РОЗА ДОМ,
   letters: А Б В Г Д Е Ж З И Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ъ Ь Ю Я}
ca:
  {name: Catalan, new_alphabet: true, examples: ROSA GAT MAR SOL, fold: {à: a, éè: e, íï: i, óò: o, úü: u, ·: ""},
   letters: A B C Ç D E F G H I J K L M N O P Q R S T U V W X Y Z}
da:
  {name: Danish, new_alphabet: true, examples: STEN ROSE KAT SOL, fold: {é: e},
   letters: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Æ Ø Å}
fil:
  {name: Filipino, new_alphabet: true, examples: PUSA BATA ARAW ASO,
   letters: A B C D E F G H I J K L M N Ñ O P Q R S T U V W X Y Z}
id:
  {name: Indonesian, new_alphabet: true, examples: BUKU IKAN BOLA AIR,
   letters: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z}
is:
  {name: Icelandic, new_alphabet: true, examples: VATN BARN EPLI SÓL,
   letters: A Á B D Ð E É F G H I Í J K L M N O Ó P R S T U Ú V X Y Ý Þ Æ Ö}
lt:
  {name: Lithuanian, new_alphabet: true, examples: NAMAS MEDIS SODAS ORAS,
   letters: A Ą B C Č D E Ę Ė F G H I Į Y J K L M N O P R S Š T U Ų Ū V Z Ž}
lv:
  {name: Latvian, new_alphabet: true, examples: SUNS KOKS SAULE OLA,
   letters: A Ā B C Č D E Ē F G Ģ H I Ī J K Ķ L Ļ M N Ņ O P R S Š T U Ū V Z Ž}
mk:
  {name: Macedonian, new_alphabet: true, examples: ВОДА РЕКА ДРВО ДОМ, fold: {ѐ: е, ѝ: и},
   letters: А Б В Г Д Ѓ Е Ж З Ѕ И Ј К Л Љ М Н Њ О П Р С Т Ќ У Ф Х Ц Ч Џ Ш}
ms:
  {name: Malay, new_alphabet: true, examples: BUKU IKAN BOLA AIR,
   letters: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z}
nb:
  {name: Norwegian, new_alphabet: true, examples: ROSE KATT SOL BOK, fold: {é: e}, also: ["no"],
   letters: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Æ Ø Å}
ro:
  {name: Romanian, new_alphabet: true, examples: CARTE SOARE MARE LAC, fold: {ş: ș, ţ: ț},
   letters: A Ă Â B C D E F G H I Î J K L M N O P Q R S Ș T Ț U V W X Y Z}
sh:
  {name: Serbo-Croatian in Latin letters, new_alphabet: true, examples: VODA MORE RIBA DOM, also: [hr, bs, sr],
   letters: A B C Č Ć D Đ E F G H I J K L M N O P R S Š T U V Z Ž}
sk:
  {name: Slovak, new_alphabet: true, examples: VODA STROM LES DOM,
   letters: A Á Ä B C Č D Ď E É F G H I Í J K L Ĺ Ľ M N Ň O Ó Ô P Q R Ŕ S Š T Ť U Ú V W X Y Ý Z Ž}
sl:
  {name: Slovenian, new_alphabet: true, examples: VODA RIBA REKA DOM,
   letters: A B C Č D E F G H I J K L M N O P R S Š T U V Z Ž}
vi:
  name: Vietnamese, without tone marks
  new_alphabet: true
  letters: A Ă Â B C D Đ E Ê G H I K L M N O Ô Ơ P Q R S T U Ư V X Y
  examples: HOA CÂY SAO MƯA
  fold: {àáảãạ: a, ằắẳẵặ: ă, ầấẩẫậ: â, èéẻẽẹ: e, ềếểễệ: ê, ìíỉĩị: i, òóỏõọ: o, ồốổỗộ: ô, ờớởỡợ: ơ, ùúủũụ: u, ừứửữự: ư, ỳýỷỹỵ: y}
  # One syllable: a first sound, and then vowels that end it, or vowels and a last sound.
  spelling: "(NGH?|CH|GH|GI|KH|NH|PH|QU|TH|TR|[BCDĐGHKLMNPRSTVX])?\
    ([AEÊIOÔƠUƯY]|A[IOUY]|Â[UY]|EO|ÊU|I[AU]|[IY]ÊU|O[AEI]|OA[IY]|[ÔƠ]I|U[AÊIƠY]|UÂY|UÔI|UY[AU]|Ư[AIU]|ƯƠ[IU]\
    |([AĂÂEÊIOÔƠUƯ]|[IY]Ê|O[AĂE]|U[ÂÊÔY]|UYÊ|ƯƠ)(CH|NG|NH|[CMNPT]))"

# These need a word list.
cy:
  {name: Welsh, new_alphabet: true, has_words: false, examples: AFON SEREN CATH MAM,
   letters: A B C CH D DD E F FF G NG H I J L LL M N O P PH R RH S T TH U W Y,
   fold: {âáàä: a, êéèë: e, îíìï: i, ôóòö: o, ûúùü: u, ŵẃẁẅ: w, ŷýỳÿ: y}}
ga:
  {name: Irish, new_alphabet: true, has_words: false, examples: MADRA CRANN SOLAS CAT,
   letters: A Á B C D E É F G H I Í L M N O Ó P R S T U Ú V,
   fold: {ḃ: bh, ċ: ch, ḋ: dh, ḟ: fh, ġ: gh, ṁ: mh, ṗ: ph, ṡ: sh, ṫ: th}}
