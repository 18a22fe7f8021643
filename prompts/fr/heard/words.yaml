stemmer: french

# An apostrophe ends these words: "l'éléphant" is two.
elided: c d j l m n s t qu jusqu lorsqu parce puisqu quelqu

# usual spelling: other single words that stand for it. An elided word is spelt out, so "de" in a template is "d'" too.
# Not "l'" and "t'", which each stand for two words.
spellings:
  ce: c
  de: d
  je: j
  me: m
  ne: n
  se: s
  que: qu
  # Typed without the apostrophe or the hyphen.
  ce est: cest
  ce était: cetait
  se est: sest
  ne est: nest
  ne a: na
  ne en: nen
  je ai: jai
  je en: jen
  que il: quil
  que on: quon
  que un: quun
  que une: quune
  que est: quest
  quelqu un: quelquun
  se il: sil
  de un: dun
  de une: dune
  de accord: daccord | dac
  l eau: leau
  l air: lair
  l heure: lheure
  l hiver: lhiver
  l image: limage
  ne importe: nimporte
  t as: tas
  t il: til
  est ce: estce
  est ce que: eske | esque
  est ce que il: eskil | esquil
  cow boy: cowboy | coboy
  # As it is said.
  y a: ya
  je suis: chuis | chui | jsuis
  je sais: chais | jsais
  je sais pas: chépa
  se il te plaît: stp | svp
  ok: okay | oké
  vert: verte | verts | vertes
  bleu: bleue | bleus | bleues
  violet: violette | violets | violettes
  rouge: rouges
  jaune: jaunes
  blanc: blanche | blancs | blanches
  cuillère: cuiller
  un: 1
  deux: 2
  trois: 3
  quatre: 4
  cinq: 5
  six: 6
  huit: 8

# Dropped when the sentence makes no sense with them.
fillers: euh | heu | euhm | hum | hm | hmm | mmh | ben | bah | beh | bon | eh bien | eh | hé | ah | oh | alors | donc | ok
  | mais | du coup | maintenant | allez | merci | s'il te plaît | s'il vous plaît | voyons | voyons voir | je réfléchis

# What follows replaces what came before: "rouge, non, bleu".
corrections: non | nan | je veux dire | je voulais dire | attends | pardon | en fait | enfin | plutôt | oups

# These begin a correction of the answer before: "non, j'ai dit rouge".
objections: non j'ai dit | non je voulais dire | nan j'ai dit | je voulais dire
# And these may as well repeat an answer that was missed.
insisting: j'ai dit
# These correct only where they can be no answer.
protests: non j'ai fait | non c'était | non | nan

# These find the answer inside a longer sentence.
because: parce que | car | puisque | pasque | vu que | à cause | comme le | comme la | comme les | comme l'
but: mais
# What follows one of these is not wanted: "pas jaune".
rejecting: pas | jamais | sauf | au lieu | à la place | plutôt que | autre que | autre chose que | à part | sans | ni
  | déteste | assez de | marre | trop de | plein de | veux plus
# Not "plus", which also means "more", nor "personne", which also means "a person".
rejecting_after: pas | jamais
the_other: l'autre
putting_off: plus tard | garde | attendre | hier | dernière fois | prochaine fois
negations: pas | ne | jamais | rien | aucun | aucune | ni | sans | guère
# Not "si" alone, which also means "if".
yes_words: oui | ouais | ouaip | ouep | mais si | ben si | bah si | si si | que si | bien sûr | évidemment | absolument
  | exactement | exact | tout à fait | carrément | affirmatif
no_words: non | nan | nope | que nenni | négatif
# Two dice show the same.
doubling: les deux | double | deux fois | paire de | encore | aussi
# A name follows.
besides_me: moi et | et moi | avec moi
naming: m'appelle | s'appelle | appelle-moi | appelez-moi | appelle-le | appelle-la | nom c'est | nom est | prénom c'est
  | prénom est | moi c'est | lui c'est | elle c'est | je suis | voici
# In these, "un" is no number.
not_a_number: un peu | un autre | un petit | un grand | un gros | un nouveau | un seul | un des | un de | un qui | un truc
  | un moment | un instant | un coup | un dessin | un jeu | un crayon | un dé | l'un | quelqu'un | encore un
# What a sentence may call the figure.
subjects: il | elle | ce | ça | je

# After a pause, these carry on the question before it.
joining: avec | sans | et | ou | qui | que | comme | pour | de | du | en | dans | sur | sous | au | aux | quand

# A sentence that ends in one of these is not finished, and a run of them before a sentence is a false start.
# Not "que", "qui" or "ou": "qu'est-ce qu'il mange" and "où est-ce qu'il vit" are no yes/no questions.
dangling: un | une | le | la | l' | les | des | du | de | au | aux | est | ce | il | elle | ça | on | tu | t' | je
  | a | as | ai | peut | peux | sait | se | ne | mon | ma | ton | ta | et | en | dans | sur | pour | par | vit | habite
  | fait | très | plus | moins | veux | colorie | parle

# Typed only.
keys:
  o: oui
  n: non
  "?": aide
  a: aide
  r: répète
  l: lance
  m: mon plateau
  i: indice
  h: qu'est-ce qui s'est passé
  z: annule
  s: score
  p: pause
  c: continue
  q: au revoir

# usual beginning of a question: others that a recogniser should be ready for
openings:
  est-ce qu'il: il | elle | est-ce qu'elle | ça | est-ce que ça
  est-ce qu'il a: tu as | est-ce que tu as | a-t-il | a-t-elle
  est-ce qu'il est: tu es | est-ce que tu es | c'est | est-il | est-elle
  est-ce qu'il peut: tu peux | est-ce que tu peux | peut-il | peut-elle
  est-ce que c'est: c'est | tu es | es-tu | est-ce que tu es
  est-ce qu'on: "on"
