# The English file explains each list.
stemmer: dutch

# "Zo'n" is no "zon".
elided: zo

# usual spelling: other single words that stand for it
spellings:
  alsjeblieft: alstublieft | astublieft | asjeblieft | alsjeblief | aub
  dank je: dankje | danku
  dank je wel: dankjewel | dankuwel
  dat is: da's
  eens: "'ns | es"
  er: d'r | der
  heb je: hebde | hedde | hebbie
  hem: "'m"
  het is: tis
  hij: ie
  ik: "'k"
  ik weet: kweet
  ik weet niet: kweenie | kweetnie | kweni
  is het: is't
  ja: jaa | jaaa | jah
  jawel: jawelle
  je: ge
  jij: gij
  jouw: uw
  kun je: kunde
  ben je: zijde
  bent: zijt
  mijn: m'n | mijne
  nee: neen | neee | neej | neeh
  niet: nie | ni | nit
  niets: niks
  nog eens: nogeens | nogmaals
  oké: ok | okee | okay | okey | oki
  wat: wa
  dat: da
  weet niet: weetnie | weenie | weetniet
  zijn: z'n
  # The stemmer does not join these to their plain form.
  rood: rode | rooie | rooi
  geel: gele
  groot: grote
  grijs: grijze
  lief: lieve
  kaal: kale
  hoog: hoge
  heet: hete
  zwaar: zware
  wit: witte
  dik: dikke
  dun: dunne
  nat: natte
  snel: snelle
  slim: slimme
  glad: gladde
  krom: kromme
  stil: stille
  traag: trage
  gemeen: gemene
  langzaam: langzame
  paars: paarse
  blauw: blauwe
  groen: groene
  bruin: bruine
  klein: kleine
  scherp: scherpe
  hard: harde
  koud: koude
  warm: warme
  oud: oude
  steil: steile
  sterk: sterke
  mooi: mooie
  gevaarlijk: gevaarlijke
  staart: staartje
  baard: baardje
  een: 1
  twee: 2
  drie: 3
  vier: 4 | fier
  vijf: 5 | fijf
  zes: 6 | ses

fillers: eh | ehm | ehh | uh | uhm | uhh | euh | euhm | um | em | o | oh | ooh | ah | hm | hmm | hmmm | mmm | nou | nu | dus | dan
  | oké | alsjeblieft | hoor | hè | hé | hey | maar | even | effe | efkes | eens | gewoon | zeg maar | allez | allee | awel | amai | joh
  | dank je | dank je wel | dank u | bedankt | even denken | even kijken | eens kijken | eens denken | ik denk | denk ik | volgens mij

idioms: ik denk het | ik denk van | volgens mij wel | volgens mij niet | nog eens | kleur maar | nu niet | niet nu

corrections: nee | ik bedoel | ik bedoelde | wacht | sorry | oeps | toch | toch maar | liever | of nee | of toch | of liever
  | nee toch | nee doe maar | eigenlijk

objections: nee ik zei | nee ik bedoelde | nee ik bedoel | nee ik wou | nee ik wilde | nee ik gooide | ik bedoelde
insisting: ik zei
protests: nee ik had | nee het was | nee

because: want | omdat | vanwege | net als | net zoals | zoals
but: maar
rejecting: niet | geen | nooit | behalve | in plaats van | liever dan | zonder | haat | genoeg | te veel | zoveel
rejecting_after: niet | nooit | is stom | is lelijk | is vies
the_other: de andere | die andere | het andere | dat andere
putting_off: later | straks | bewaar | bewaren | gisteren | vorige keer | volgende keer | daarnet
negations: niet | geen | nooit | niets | nergens | noch | zonder | nauwelijks | amper
yes_words: ja | jawel | jazeker | jaja | jep | jup | yep | yes | joa | jaha | mhm | uhu | zeker | natuurlijk | tuurlijk | klopt
  | inderdaad | precies | juist | absoluut | uiteraard | welles
no_words: nee | neu | nope | nah | nietes | neenee
doubling: allebei | beide | dubbel | twee keer | tweemaal | nog een keer | nog eens | ook | weer
naming: ik heet | naam is | heet | heten | ik ben | ik noem | noem me | noem mij | noem hem | noem haar | dit is | dat is | hij is
  | zij is | ze is
besides_me: ik en | en ik | mij en | en mij | met mij | ik met | plus ik
subjects: het | hij | zij | ze | die | dat | ik

joining: met | zonder | en | of | dan | als | zoals | voor | van | uit | in | op | aan | om | bij | genoeg

# "Een" is here, so it is a number only at the end of a sentence or after another "een".
dangling: een | de | het | is | ben | bent | zijn | heeft | heb | hebt | kan | kun | kunt | draagt | leeft | woont | hij | zij | ze
  | je | jij | ik | we | wij | jouw | mijn | figuur | en | of | van | uit | in | op | met | over | vertel | me | wat | wie
  | welke | wil | neem | kies | heel | erg | groter | kleiner

# Typed only.
keys:
  j: ja
  y: ja
  n: nee
  "?": help
  h: help
  r: herhaal
  g: gooien
  b: mijn bord
  i: hint
  w: wat is er gebeurd
  t: terug
  s: de stand
  p: pauze
  v: verder
  q: tot ziens

openings:
  is het: is hij | is ze | ben je | ben jij | is jouw figuur
  heeft het: heeft hij | heeft ze | heb je | heb jij | heeft jouw figuur
  kan het: kan hij | kan ze | kun je | kan jij | kan jouw figuur
  leeft het: leeft hij | leef je | woont het | woont hij | woon je
  draagt het: draagt hij | draagt ze | draag je
