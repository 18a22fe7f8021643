# The English file explains each list. Accents make no difference, so "sì" is also "si", and "è" also "e".
stemmer: italian

# An apostrophe ends these words: "l'elefante" is two.
elided: c d l m n s t un all anch coll com cos dall dell dov nell nessun qual qualcos qualcun quand quant quell quest
  senz sott sull tutt

# usual spelling: other single words that stand for it
spellings:
  ci: c
  di: d
  anche: anch
  come: com
  cosa: cos
  dove: dov
  a: ad
  e: ed
  o: od
  qualcosa: qualcos
  quando: quand
  quanto: quant
  senza: senz
  sotto: sott
  # Typed without the apostrophe or the space.
  anche io: anchio
  di accordo: daccordo
  l ho: lho
  l ha: lha
  l acqua: lacqua
  un altro: unaltro
  un altra: unaltra
  sotto acqua: sottacqua
  per favore: perfavore | pf
  va bene: vabbene | vabene
  lecca lecca: leccalecca
  # As it is said or texted.
  non: nn | nun
  perché: xche | xke | perke
  sì: sii | siii | siiii
  no: noo | nooo | noooo
  boh: bo | booh | bho
  ok: okay | okey | occhei
  rosso: rossa | rossi | rosse
  giallo: gialla | gialli | gialle
  verde: verdi
  bianco: bianca | bianchi | bianche
  blu: blue | bleu
  uno: 1
  due: 2
  tre: 3
  quattro: 4
  cinque: 5
  sei: 6
  otto: 8

# Dropped when the sentence makes no sense with them.
fillers: ehm | ehmm | em | uhm | uh | mm | mmm | mmh | mh | hm | hmm | eh | ehi | ah | oh | beh | be | mah | ma | allora
  | dunque | quindi | ok | ecco | dai | adesso | ora | poi | tipo | insomma | senti | grazie | per favore | per piacere
  | vediamo | vediamo un po' | fammi pensare | fammi vedere un po' | direi

# A filler that is part of one of these stays.
idioms: ma dai | direi di sì | direi di no | per ora | che ora

# What follows replaces what came before: "rosso, no, blu".
corrections: no | anzi | cioè | voglio dire | volevo dire | aspetta | scusa | ops | meglio | piuttosto

# These begin a correction of the answer before: "no, ho detto rosso".
objections: no ho detto | no avevo detto | no volevo dire | no intendevo | volevo dire | intendevo
# And these may as well repeat an answer that was missed.
insisting: ho detto
# These correct only where they can be no answer.
protests: no ho fatto | no è uscito | no era | no

# These find the answer inside a longer sentence.
because: perché | visto che | dato che | siccome | poiché | come il | come la | come lo | come le | come i | come l'
but: ma | però
# What follows one of these is not wanted: "non il giallo".
rejecting: non | niente | mai | tranne | eccetto | fuorché | invece del | invece di | invece che | invece della
  | al posto | anziché | piuttosto che | a parte | senza | né | odio | basta | troppo | abbastanza | lascia stare
# And what stands before one of these.
rejecting_after: non mi piace | non lo voglio | non la voglio | non mi va | non va bene | proprio no | fa schifo
the_other: l'altro | l'altra | quell'altro | quell'altra
putting_off: dopo | più tardi | lo tengo | ieri | l'altra volta | la volta scorsa | la prossima volta
# With "non", "si" is no yes.
negations: non | non si | non ci si | non lo si | mai | niente | nulla | nessuno | nessun | nessuna | senza | mica
  | neanche | nemmeno | neppure | affatto
yes_words: sì | certo | certamente | sicuro | sicuramente | esatto | esattamente | ovvio | ovviamente | giusto | eccome
  | altroché | senz'altro | come no | affermativo | yes
no_words: no | macché | nah | nope | negativo
# Two dice show the same.
doubling: tutti e due | entrambi | doppio | due volte | coppia di | ancora | anche | di nuovo
# A name follows.
naming: mi chiamo | si chiama | chiamami | chiamalo | chiamala | nome è | io sono | sono | lui è | lei è | ecco
# In these, "uno" and "sei" are no numbers.
not_a_number: uno dei | uno di | uno degli | uno che | uno spazio | uno qualsiasi | uno a caso | uno nuovo | uno piccolo
  | uno grande | uno facile | uno difficile | uno diverso | uno più | ancora uno | uno vale | tu sei | ci sei | non sei
  | dove sei | chi sei | che sei | come sei | se sei | ti sei | cosa sei | sei tu | sei un | sei una | sei il | sei la
  | sei bravo | sei brava | sei pronto | sei pronta | sei stato | sei stata | sei troppo | sei proprio | sei molto
  | sei ancora | sei già | sei sicuro | sei sicura | sei stanco | sei stanca | sei lento | sei simpatico | sei cattivo
# The speaker is not in the count.
besides_me: io e | e io | con me | io più | io con | oltre a me
# What a sentence may call the figure. It mostly has no subject, so "non" stands where one would begin.
subjects: lui | lei | io | mio | non

# After a pause, these carry on the question before it.
joining: con | senza | o | oppure | che | come | per | di | del | della | da | in | nel | nella | sul | sulla | sotto | al
  | alla | quando

# A sentence that ends in one of these is not finished, and a run of them before a sentence is a false start.
dangling: un | una | il | lo | la | l' | i | gli | le | di | del | dello | della | dei | delle | a | al | alla | da | in
  | nel | nella | nell | su | sul | con | per | è | ha | hai | può | puoi | sa | sai | fa | ci | mi | ti | mio | mia
  | tuo | tua | o | più | molto | vive | voglio | colora | parlami | credo | penso

# Typed only.
keys:
  s: sì
  n: no
  "?": aiuto
  a: aiuto
  r: ripeti
  d: tira
  t: il mio tabellone
  i: suggerimento
  u: che cosa è successo
  z: annulla
  v: punteggio
  p: pausa
  c: continua
  q: arrivederci

# usual beginning of a question: others that a recogniser should be ready for
openings:
  ha: hai | il tuo ha | ce l'ha | porta
  porta: porti | ha | hai
  è: sei | il tuo è
  sa: sai | può | puoi | il tuo sa
  si può: posso | ti posso | lo posso
  vive: vivi | abita
