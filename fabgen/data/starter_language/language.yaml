# A language of your own. Fill in this file and vocabulary.txt, and save them as UTF-8. Then run:
#   fabgen build --language THIS_FOLDER
# Remove the # before a key to use it. The manual's page on languages has more keys.

name: My language

# The letters in their order, with spaces between them. Each gets its own pieces.
# A letter may have several characters, as the Welsh LL has.
alphabet: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z

# How words divide into pieces, where letters do not simply stand in a row: indic (Devanagari, Bengali, Tamil and
# their kin), urdu, kana or hangul. With indic, list each vowel sign in the alphabet as a letter of its own.
# script: indic

# Small letters that get no piece, and what is played in their place.
# played_as: {éèê: e, ß: ss}

# Groups of letters that children learn as one. The children's tiles have all those under "always",
# and those under "optional" that help in play.
# taught_pairs:
#   always: SH TH
#   optional: ST ND

# Harmless words of three to five letters, for the examples in the rules. The default is the list's first words.
# example_words: CAT STAR

# A font file in this folder for the pieces and the rules, if fabgen's own font lacks some of your letters.
# font: MyFont.ttf
