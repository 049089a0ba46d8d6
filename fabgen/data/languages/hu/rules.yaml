# Model-translated from en/rules.yaml.
common:
  set_up: Előkészületek
  turn: A te köröd
  example: Egy példa
  scores: Pontozólap
  name: Név
  total: Összesen
  ours: † A kiadott szabály ezt nyitva hagyja, így ez a fabgen döntése, akárcsak a betűk, a pontjaik és a rajzok.
  warning: 'Fulladásveszély: apró alkatrészek. 3 éves kor alatt nem ajánlott.'
  translated: Angolból fordította egy nyelvi modell (model-translated).
  clockwise: A játék az óramutató járása szerint halad.
  which_words: Mely szavak érvényesek
  words_count: A nyelv minden szava érvényes, bármely alakban, a nevek és rövidítések kivételével. Vita esetén nézzétek
    meg a szótárban.†
  accents: Amelyik betűnek saját lapkája van, azt azzal kell kirakni. Más ékezetek és jelek nem számítanak.†
  words: Szavak
bookworms:
  players: Áss szavakat · 2–5 játékos
  aim: Olvasni szerető giliszta vagy. Fúrj alagutat, ásd ki a szót alkotó könyveket, és kerüld el az éhes vakondot. Az
    nyer, aki a legtöbb pontot ássa ki.
  set_up:
  - Rakjátok össze a táblát. Mindenki válasszon gilisztát, és állítsa egy gilisztamezőre a közép közelében.†
  - Állítsátok a vakondot a saját mezőjére, a sarok közelébe.
  - Keverjétek össze mind a(z) {total} lapkát. Körülbelül {dealt} darabot tegyetek képpel felfelé a táblára, mindet külön
    üres mezőre.
  - A többit rakjátok képpel felfelé négy hasonló kupacba, minden boltívbe egyet.
  - Kezdő olvasók is játszanak? Egyezzetek meg, milyen hosszú lehet egy szó.
  turn:
  - 'Menj a szavad első lapkájához. Ez érintheti a gilisztádat, vagy lehet egy legfeljebb öt üres mezőből álló alagút
    végén. A vakond mellett ne állj meg és ne haladj el: az alatta és körülötte lévő lapkák nem játszanak, a többi giliszta
    pedig elállja az utat.†'
  - Rakd ki a szót lapkáról szomszédos lapkára haladva, mindegyiket egyszer használva. Egy lapkát hozzátehetsz egy kupac
    tetejéről† az elejére, a közepére vagy a végére. A szó legalább két lapka, és legalább egy a tábláról való.†
  - Mondd ki hangosan a szót. Ha a többiek elfogadják, tartsd meg a lapkákat lefordítva. A gilisztád az utolsó táblai
    lapka mezőjén marad.†
  - 'Húzz vakon a kupacokból: legfeljebb négybetűs szóért kettőt, hosszabbért hármat. Tedd őket olyan üres mezőre, amely
    érint egy lapkát, de a gilisztádat nem; először a magányos lapkák mellé.'
  - Tedd a vakondot olyan lapkára, amely a szavad első betűjével kezdődik; ha nincs ilyen, marad.† Minden mellette álló
    giliszta, a tiéd is, elveszít egy vakon húzott lapkát. Ez egy véletlenszerű üres mezőre kerül vissza.
  pile: kupac
  example: 'A giliszta két üres mezőn fúrja át magát, és ezeket ássa ki: {path}. A kupacból vett {last} lapkával ez {word},
    ami {sum} = {score} pontot ér. A vakond körüli szürke mezők nem játszanak.'
  sections:
    Kupacok és passzolás:
    - Ha egy kupac elfogy, a többit osszátok újra négyfelé.
    - Ha nem találsz szót, passzolj. Ha senki sem talál, keverjétek meg a kupacokat és próbáljátok újra, egymás után legfeljebb
      kétszer.†
    Ki nyer:
    - A forduló véget ér, ha senkinek sincs szava, és a kupacok elfogytak vagy a keverés nem segített. Adjátok össze a
      lapkáitok értékét. Játsszatok legalább két fordulót, és mindig a következő játékos kezdjen,† mert kezdeni előny.
      A legnagyobb összeg nyer, döntetlennél a legfiatalabb.
    Más játékmódok:
    - 'Összekeverve: az utad lapkái bármilyen sorrendben kiadhatják a szót. A gilisztád ott áll meg, ahol a szó utolsó
      táblai lapkája volt.'
    - 'Nyílt kupacok: a plusz lapkát a kupac bármely részéből veheted.†'
  credit: A BookWorms a Knowledge Probe Inc. (Brainy Games) játéka. A fabgen nem áll velük kapcsolatban, és saját szavaival
    mondja el a szabályokat.
  scoring: Írjátok le a szavaitokat. Minden forduló után adjátok össze a megtartott lapkák értékét. A legnagyobb összeg
    nyer.
  row: '{number}. forduló'
  name_tiles: 'Ezek a pótlapkák nevek kirakására valók, a játékban nem vesznek részt: {letters}.'
  junior:
    players: Szabályok kicsiknek · öttől hétéves korig
    steps:
    - Tegyetek körülbelül {dealt} lapkát képpel felfelé a táblára, a többit a négy boltívbe. Állítsátok a gilisztákat
      és a vakondot a képükre. A legfiatalabb kezd.
    - Keress legfeljebb {longest} betűs szót egymást érintő lapkákon. Mássz az elsőhöz legfeljebb öt üres mezőn át. Egy
      lapka jöhet egy kupac tetejéről.
    - Mondd ki a hangokat, aztán a szót. Ha mindenki elfogadja, tartsd meg a lapkákat lefordítva. A giliszta a szó végén
      marad. Nincs szó? Kérj segítséget, vagy passzolj.
    - Húzz vakon két lapkát a kupacokból. Tedd őket üres mezőre más lapkák mellé, de ne a gilisztád mellé.
    - Tedd a vakondot a szavad első betűjét mutató lapkára. A mellette álló giliszta visszatesz egy lapkát a táblára.
      A vakond mellett nem szabad ásni.
    - Játsszatok sorban, amíg senki sem talál szót. Aztán adjátok össze a lapkák kis számait. A legtöbb pont nyer.
    note: Ezek a szabályok, a betűk, a pontok és a rajzok a fabgen sajátjai. A teljes szabály is mellékelve van.
  hunt:
    task: Rakd ki a lapkákat a kép szerint, a többit a négy boltívbe. A bekarikázott giliszta a helyéről mindegyik szót
      ki tudja ásni. Pipáld ki, amit megtalálsz.
    key: Minden szó a számánál kezdődik, és a nyilakat követi. A barna vonalak a giliszta alagútjai.
ravel:
  players: Told a kártyákat, találd meg a szót · 2–6 játékos · 45–60 perc
  aim: Tologasd a betűk sorait és oszlopait, amíg ki nem alakul egy szó. A hosszú szavak és a nehéz betűk érik a legtöbbet.
  set_up: Keverjétek meg mind a(z) {total} kártyát, és rakjatok ki 25-öt képpel felfelé, öt ötös sorban. A többi a pakli.
    Legyen kéznél az öt nyíl, a jelölők. Az kezd, akinek a leghosszabb a neve.
  turn:
  - 'Tolj legfeljebb ötször. Egy sor vagy oszlop egy hellyel arrébb csúszik; a kieső kártya a másik végén jön vissza.
    Tegyél mellé jelölőt: ebben a körben már nem tolhatod.'
  - Vegyél el egy szót, amely előre vagy visszafelé olvasható egy sorban, oszlopban vagy átlóban. Legalább három szomszédos
    betűből áll, és nem fordulhat át a szélen.† Ha nincs ilyen, passzolj.†
  - Minden betű 2 pont, és ehhez jönnek a kártyák bónuszai. A kör 2, a rombusz 4, a csillag 6 pontot ad.†
  - Töltsd fel a lyukakat a pakliból, és add tovább a jelölőket. A tolásaid megmaradnak.†
  example: 'Először a második sor csúszik balra, aztán a második oszlop lefelé. A középső sor elején most ez áll: {word},
    ami {sum} = {score} pontot ér.'
  sections:
    Ki nyer:
    - A játék akkor ér véget, amikor mindenkinek öt szava van, és a legnagyobb összeg nyer. Ha a pakli elfogy, írjátok
      fel a pontokat, és keverjetek újat az elvett kártyákból.† Döntetlennél a legjobb szó nyer; ha az is egyenlő, osztoztok
      a győzelmen.†
  credit: A Word Ravel Peter Newland (Mind the Gap Studios) játéka. A fabgen nem áll vele kapcsolatban, és saját szavaival
    mondja el a szabályokat.
  scoring: 'Írjatok le minden szót és a pontját: betűnként 2, a körért további 2, a rombuszért 4, a csillagért 6.'
  row: '{number}. szó'
  hunt:
    task: Rakd ki a kártyákat a kép szerint. Mindegyik szó legfeljebb két tolással kialakul egy sorban. Pipáld ki, amit
      megtalálsz, és told vissza a kártyákat, mielőtt a következőt keresed.
    key: Told el a két megjelölt oszlopot egy hellyel a nyilak irányába. Ekkor minden szó a saját sorában olvasható.
  short_set_up: Rakjatok ki 25 kártyát, ötször ötöt. A leghosszabb név kezd.
  summary:
  - Tolj el legfeljebb öt sort vagy oszlopot egy hellyel. Jelöld meg őket.
  - Vegyél el egy legalább hárombetűs szót, bármely irányban.
  - Betűnként 2 pont. Kör +2, rombusz +4, csillag +6.
  - Töltsd fel a lyukakat, és add tovább a jelölőket.
  with_tiles:
    players: Told a lapkákat, találd meg a szót · 2–6 játékos · 45–60 perc
    set_up: Tegyétek mind a(z) {total} lapkát egy zsákba, vagy keverjétek össze lefordítva. Húzzatok vakon 25-öt,
      és rakjátok képpel felfelé a keretbe. A többi a készlet. Legyen kéznél az öt nyíl, a jelölők. Az kezd, akinek
      a leghosszabb a neve.
    turn:
    - 'Tolj legfeljebb ötször. Emeld ki egy sor vagy oszlop szélső lapkáját, told a többit a helyére, és tedd be
      a másik végén. Ott illessz jelölőt a kerethez: ezt a vonalat ebben a körben már nem tolhatod.'
    - Vegyél el egy szót, amely előre vagy visszafelé olvasható egy sorban, oszlopban vagy átlóban. Legalább három
      szomszédos betűből áll, és nem fordulhat át a szélen.† Ha nincs ilyen, passzolj.† Egy lapkához úgy férsz hozzá,
      hogy kiemeled a sora szélső lapkáját, és széthúzod a többit.
    - Minden betű 2 pont, és ehhez jönnek a lapkák bónuszai. A kör 2, a rombusz 4, a csillag 6 pontot ad.†
    - Töltsd fel a lyukakat vakon húzva a készletből, és add tovább a jelölőket. A tolásaid megmaradnak.†
    sections:
      Ki nyer:
      - A játék akkor ér véget, amikor mindenkinek öt szava van, és a legnagyobb összeg nyer. Ha a készlet elfogy,
        írjátok fel a pontokat, és keverjetek újat az elvett lapkákból.† Döntetlennél a legjobb szó nyer; ha az
        is egyenlő, osztoztok a győzelmen.†
    hunt:
      task: Rakd ki a betűket a kép szerint. Mindegyik szó legfeljebb két tolással kialakul egy sorban. Pipáld ki,
        amit megtalálsz, és told vissza a betűket, mielőtt a következőt keresed.
      key: Told el a két megjelölt oszlopot egy hellyel a nyilak irányába. Ekkor minden szó a saját sorában olvasható.
hunt:
  title: '{game}: szóvadászat {number}/{count}'
  key: 'Megoldások: {game}, {number}. szóvadászat'
paper:
  board: '{row}. sor, {column}. oszlop. Vágd le a bal és felső kereszteknél, és ragaszd a szomszédos lapokra, keresztet
    a keresztre.'
  pawns: Vágd ki a csíkokat, és a szaggatott vonalaknál hajtsd sátorrá. A két fület ragaszd össze aljnak.
  box: Vágd ki a vastag vonal mentén, és hajtsd be a vékonyaknál. Minden vonalkázott fület ragassz egy keskeny oldal szabad
    széle alá, majd dugd be a két végét.
test:
  title: Nyomtatópróba
  print: Nyomtasd mindkét oldalt egy lapra, valós méretben, a {edge} mentén fordítva, ahogy a kártyákat is fogod.
  long-edge: hosszú él
  short-edge: rövid él
  scale: 1. Pontos a méret?
  measure: Tegyél vonalzót a skálákra. Ha rövidek, kapcsold ki az „oldalhoz igazítás” beállítást, és válaszd a 100%-ot.
  backs: 2. Fedik egymást a hátlapok?
  read: 'Tartsd ezt az oldalt magad felé, a fény ellen. A hátoldal függőleges vonala egy piros, a vízszintes egy kék vonáson
    megy át. A vonások a középső 0-tól felenként számítanak. Állítsd a print.offset értékét [piros, kék]-re, és készítsd
    el újra. Ha a vonások mögött nincs kereszt, a nyomtató a másik él mentén fordít: módosítsd a print.flip értékét.'
  across: piros
  down: kék
