# The example words, taught pairs and headings are model-chosen, and no teacher has reviewed them.
# docs/languages.md says what each key means.
name: Greek
alphabet: Α Β Γ Δ Ε Ζ Η Θ Ι Κ Λ Μ Ν Ξ Ο Π Ρ Σ Τ Υ Φ Χ Ψ Ω
played_as: {ά: α, έ: ε, ή: η, ίϊΐ: ι, ό: ο, ύϋΰ: υ, ώ: ω, ς: σ}
example_words: ΝΕΡΟ ΜΗΛΟ ΓΑΤΑ ΕΝΑ
optional_words: τζιτζίκι
taught_pairs:
  always: ΟΥ ΑΙ ΕΙ ΟΙ
  optional: ΜΠ ΝΤ ΓΚ ΤΣ ΑΥ ΕΥ ΜΑ ΤΑ ΠΑ ΚΑ ΝΑ ΛΑ ΡΑ ΤΟ ΠΟ ΜΕ ΤΙ ΣΕ
encodings:
  usual: cp1253 iso8859-7
articles: ο η το οι τα ένας μια ένα
conjunctions: και
headings:
  face: γράμμα γράμματα
  count: πλήθος ποσότητα
  value: αξία βαθμοί πόντοι
  bonus: μπόνους
  total: σύνολο
  word: λέξη λέξεις λεξιλόγιο ορθογραφία
  occurrences: συχνότητα
  meaning: σημασία πρόταση μετάφραση
  language: ελληνικά
  title: εβδομάδα μάθημα λίστα ενότητα
  form: όνομα ημερομηνία τάξη
scrabble:
  source: "github.com/cdot/Xanado@6d927f1a editions/ελληνικός_Scrabble.json"
  # Each face has its count and then its value.
  tiles: {Α: [12, 1], Β: [1, 8], Γ: [2, 4], Δ: [2, 4], Ε: [8, 1], Ζ: [1, 10], Η: [7, 1], Θ: [1, 10], Ι: [8, 1],
          Κ: [4, 2], Λ: [3, 3], Μ: [3, 3], Ν: [6, 1], Ξ: [1, 10], Ο: [9, 1], Π: [4, 2], Ρ: [5, 2], Σ: [7, 1],
          Τ: [8, 1], Υ: [4, 2], Φ: [1, 8], Χ: [1, 8], Ψ: [1, 10], Ω: [3, 3]}
