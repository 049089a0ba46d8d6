# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Vietnamese, without tone marks
alphabet: A Ă Â B C D Đ E Ê G H I K L M N O Ô Ơ P Q R S T U Ư V X Y
played_as: {àáảãạ: a, ằắẳẵặ: ă, ầấẩẫậ: â, èéẻẽẹ: e, ềếểễệ: ê, ìíỉĩị: i, òóỏõọ: o, ồốổỗộ: ô, ờớởỡợ: ơ, ùúủũụ: u,
            ừứửữự: ư, ỳýỷỹỵ: y}
# A word is one syllable: a first sound, and then vowels that end it, or vowels and a last sound.
word_pattern: "(NGH?|CH|GH|GI|KH|NH|PH|QU|TH|TR|[BCDĐGHKLMNPRSTVX])?\
  ([AEÊIOÔƠUƯY]|A[IOUY]|Â[UY]|EO|ÊU|I[AU]|[IY]ÊU|O[AEI]|OA[IY]|[ÔƠ]I|U[AÊIƠY]|UÂY|UÔI|UY[AU]|Ư[AIU]|ƯƠ[IU]\
  |([AĂÂEÊIOÔƠUƯ]|[IY]Ê|O[AĂE]|U[ÂÊÔY]|UYÊ|ƯƠ)(CH|NG|NH|[CMNPT]))"
example_words: HOA CÂY SAO MƯA
taught_pairs:
  always: CH NG NH TH TR
  optional: KH PH GI QU GH AN AI AO
