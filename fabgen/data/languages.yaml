# One entry a language. `letters` is its alphabet in order, digraphs included; `fold` maps other
# lower-case letters to them. `bigrams` are always in its BookWorms set, and `worth` fixes a word's score.
# Words with any other letter are dropped. `examples` are the only words that the rules print: harmless
# ones of three to five letters with no digraph, model-chosen.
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

# These have no `letters`: the alphabet is read off wordfreq's list, and the sets are derived on first use.
bg: {name: Bulgarian}
ca: {name: Catalan, fold: {à: a, éè: e, íï: i, óò: o, úü: u, ·: ""}}
da: {name: Danish, fold: {é: e}}
fil: {name: Filipino}
id: {name: Indonesian}
is: {name: Icelandic}
lt: {name: Lithuanian}
lv: {name: Latvian}
mk: {name: Macedonian, fold: {ѐ: е, ѝ: и}}
ms: {name: Malay}
nb: {name: Norwegian, fold: {é: e}, also: ["no"]}
ro: {name: Romanian, fold: {ş: ș, ţ: ț}}
sh: {name: Serbo-Croatian in Latin letters, also: [hr, bs, sr]}
sk: {name: Slovak}
sl: {name: Slovenian}
vi:
  name: Vietnamese, without tone marks
  fold: {àáảãạ: a, ằắẳẵặ: ă, ầấẩẫậ: â, èéẻẽẹ: e, ềếểễệ: ê, ìíỉĩị: i, òóỏõọ: o, ồốổỗộ: ô, ờớởỡợ: ơ, ùúủũụ: u, ừứửữự: ư, ỳýỷỹỵ: y}
