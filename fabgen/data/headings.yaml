# What people call a table's columns and rows, in every shipped language. Model-chosen.
# Case, spaces and punctuation do not count, and a last S may be added.
face: >-
  face letter tile card character symbol buchstabe buchstaben zeichen stein lettre jeton letra ficha peça lettera lettere
  tessera litera litery bokstav bokstäver písmeno písmena harf kirjain kirjaimet betű betűk буква буквы літера літери
  γράμμα γράμματα אות אותיות حرف الحرف حروف
count: >-
  count quantity qty copy copies amount howmany frequency freq anzahl menge stück häufigkeit nombre quantité cantidad
  quantità quantidade aantal liczba ilość antal počet adet sayı määrä lukumäärä darab darabszám количество кількість
  πλήθος ποσότητα כמות عدد العدد تعداد
# These may head a count, or the rows' own numbers.
number: number n no nr num nummer numéro número numero numer číslo номер
value: >-
  value point pts score worth wert wertung punkte punktwert valeur valor punto punti valore punteggio ponto waarde punten
  wartość punkty poäng värde hodnota body puan değer pisteet arvo pont érték pontérték очки стоимость баллы бали очки
  вартість αξία βαθμοί πόντοι ערך ניקוד נקודות قيمة القيمة نقاط النقاط امتیاز ارزش
bonus: bonus bonuses bono bônus bonificación premia bónusz бонус μπόνους בונוס مكافأة پاداش
total: >-
  total sum all overall summe gesamt insgesamt alle somme tous suma todo totale somma soma totaal som razem ogółem summa
  totalt celkem součet toplam yhteensä összesen összeg итого всего сумма разом усього всього сума σύνολο סהכ المجموع مجموع جمع
word: >-
  word wordlist spelling spellingword vocabulary vocabularyword targetword lemma token term wort wörter lernwörter mot
  palabra parola parole palavra woord woorden słowo słowa wyraz ord slovo slova kelime sözcük sana sanat szó szavak
  слово слова λέξη λέξεις מילה מילים كلمة الكلمة كلمات واژه کلمه
occurrences: >-
  count freq occurrence häufigkeit anzahl fréquence frecuencia frequenza frequência aantal częstość liczba antal frekvens
  četnost počet sıklık frekans yleisyys määrä gyakoriság частота συχνότητα שכיחות تكرار بسامد
# A list may put one of these before a noun or a verb.
article: >-
  a an the to der die das ein eine le la les un une el los las una il lo gli de het een o os as um uma en ett att az ο η το
