# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Turkish
alphabet: A B C Ç D E F G Ğ H I İ J K L M N O Ö P R S Ş T U Ü V Y Z
played_as: {â: a, î: i, û: u}
capitals: {i: İ, ı: I}
example_words: ELMA KALEM DERE ARI TOP
optional_words: civciv cüce teneffüs
taught_pairs:
  optional: LA LE AN EN AL EL AR ER İN İL AK EK MA ME KA YA DA DE BA NE Dİ Rİ
encodings:
  usual: cp1254
conjunctions: ve
headings:
  face: harf
  count: adet sayı
  value: puan değer
  total: toplam
  word: kelime sözcük kelimeler sözcükler
  occurrences: sıklık frekans
  meaning: anlam cümle çeviri
  language: türkçe
  title: hafta ders liste ünite
  form: ad isim tarih sınıf
scrabble:
  source: "github.com/cdot/Xanado@6d927f1a editions/Türk_Scrabble.json"
  # Each face has its count and then its value.
  tiles: {A: [12, 1], B: [2, 3], C: [2, 4], D: [2, 3], E: [8, 1], F: [1, 7], G: [1, 5], H: [1, 5], I: [4, 2],
          J: [1, 10], K: [7, 1], L: [7, 1], M: [4, 2], N: [5, 1], O: [3, 2], P: [1, 5], R: [6, 1], S: [3, 2],
          T: [5, 1], U: [3, 2], V: [1, 7], Y: [2, 3], Z: [2, 4], Ç: [2, 4], Ö: [1, 7], Ü: [2, 3], Ğ: [1, 8],
          İ: [7, 1], Ş: [2, 4]}
