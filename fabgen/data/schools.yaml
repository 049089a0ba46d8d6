# What children are taught in each language. Every list here is model-chosen, and no teacher has reviewed it.
# `letters` is the school alphabet, where it is not the one in languages.yaml. A letter of two characters stands
# under `always`, since two single tiles spell it too. Every children's set has the tiles under `always`, and the
# derivation may add those under `more`: graphemes, blends, common endings, or syllables where reading is taught by them.
en:
  always: TH SH CH EE OO EA CK NG QU
  more: AI AY OA OW OU AR OR ER IR UR OI OY LL SS WH ST ND
de:
  letters: A Ä B C D E F G H I J K L M N O Ö P Q R S ẞ T U Ü V W X Y Z
  always: SCH CH EI IE AU
  more: EU ST SP CK NG PF QU TZ ER EN EL LL NN MM
es:
  letters: A B C D E F G H I J K L M N Ñ O P Q R S T U V W X Y Z
  always: CH LL RR QU
  more: GU MA PA TA CA LA SA DA NA RA DO TO LO MO CO NO SO RO ME TE DE SE LE RE MI ES EN
fr:
  always: OU ON OI CH
  more: AN EN IN AU EU AI EAU QU GN ER ES ET LE RE MA PA LA TE
it:
  letters: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
  always: CH GN GL
  more: GH SC QU MA PA TA CA LA SA NA RA VA TO LO CO NO RO ME TE LE RE NE SE TI CI RI SI
nl:
  always: IJ OE
  more: AA EE OO UU IE EI UI OU EU AU CH NG SCH EN ER GE
pt:
  letters: A B C Ç D E F G H I J K L M N O P Q R S T U V W X Y Z
  always: CH LH NH QU
  more: RR SS GU AO MA PA TA CA LA SA DA NA RA DO TO CO MO ME TE DE SE RE AS OS ES
pl:
  always: SZ CZ RZ CH
  more: DZ CI SI NI ZI IE MA TA LA KA NA DO TO KO PO
sv:
  letters: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Å Ä Ö
  always: NG CK SK
  more: SJ TJ ST LL TT MM NN EN ET ER AR DE
cs:
  letters: A Á B C Č D Ď E É Ě F G H I Í J K L M N Ň O Ó P Q R Ř S Š T Ť U Ú Ů V W X Y Ý Z Ž
  always: CH OU
  more: DĚ TĚ NĚ MĚ MA LA TA KA NA LE SE NE JE LO TO PO DO KO LI NI ST
tr:
  more: LA LE AN EN AL EL AR ER İN İL AK EK MA ME KA YA DA DE BA NE Dİ Rİ
ru:
  more: МА ПА ТА КА ЛА НА РА ДА ЗА НО ТО ПО КО ЛО ГО ДО РО НЕ ЛИ НИ СТ ТЬ
el:
  always: ΟΥ ΑΙ ΕΙ ΟΙ
  more: ΜΠ ΝΤ ΓΚ ΤΣ ΑΥ ΕΥ ΜΑ ΤΑ ΠΑ ΚΑ ΝΑ ΛΑ ΡΑ ΤΟ ΠΟ ΜΕ ΤΙ ΣΕ
fi:
  letters: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Å Ä Ö
  more: NG NK AA II UU EE ÄÄ AI EI OI UO IE TA KA LA SA NA MA SI TI LI NE SE
hu:
  letters: A Á B C D E É F G H I Í J K L M N O Ó Ö Ő P Q R S T U Ú Ü Ű V W X Y Z
  always: CS DZ DZS GY LY NY SZ TY ZS
  more: EL EM EN ET AK AL AN ME LE TA TE TT
uk:
  more: МА ПА ТА КА ЛА НА РА ЗА ВА НО ТО ПО КО ГО ДО РО НЕ ТИ ЛИ ВИ МИ СЯ ДЖ ДЗ
bg: {more: МА ТА КА ЛА НА РА ДА ВА НО ТО ПО КО НЕ ТЕ НИ ЛИ ДЖ}
ca: {always: LL NY QU, more: RR SS GU IX TX IG MA PA TA CA LA RA ES EN}
da: {always: NG, more: SK ST SJ HV EJ AV LD ND ER EN ET DE GE}
fil: {always: NG, more: MA BA KA LA NA PA SA TA YA LI SI TO AN IN}
id: {always: NG NY, more: AI AU MA BA KA LA NA PA SA TA RA ME SE DI AN}
is: {always: AU EI, more: EY NG NN LL HV ST SK AR UR IR}
lt: {always: CH IE UO, more: AI AU EI DŽ MA TA KA NA LA AS IS TI}
lv: {always: IE, more: AI AU EI DZ DŽ MA TA KA LA NA AS ES TI}
mk: {more: МА ТА КА ЛА НА РА ДА ВА НО ТО ПО КО НЕ ТЕ НИ ЛИ}
ms: {always: NG NY, more: AI AU MA BA KA LA NA PA SA TA RA ME SE DI AN}
nb: {always: NG KJ, more: SJ SK ST EI AU ØY HV ER EN ET DE TT}
ro: {always: CE CI, more: GE GI CHE CHI EA OA MA TA CA LA RE TE LE}
sh: {always: LJ NJ, more: DŽ MA TA KA LA NA RA JE NE NO PO TI LI}
sk: {always: CH, more: DZ DŽ IA IE OU MA TA KA LA NA NE TO PO}
sl: {more: LJ NJ MA TA KA LA NA RA JE NE NO PO TI LI}
vi: {always: CH NG NH TH TR, more: KH PH GI QU GH AN AI AO}
