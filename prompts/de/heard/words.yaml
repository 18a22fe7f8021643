stemmer: german

# usual spelling: other single words that stand for it
spellings:
  bin es: bin's
  darauf: drauf
  darin: drin
  einen: nen
  gibt es: gibt's
  geht es: geht's
  habe: hab
  habe es: hab's
  hat es: hat's
  ist: is
  ist es: ist's | isses
  kann es: kann's
  nee: neee | nää
  nein: nain | neinn
  nicht: nich | nit | ned
  nichts: nix
  noch mal: nochmal | nochmals
  okay: ok | okey
  steht es: steht's
  stimmt es: stimmt's
  stopp: stop
  tipp: tip
  tschüss: tschüs | tschüssi
  eins: 1
  zwei: 2 | zwo
  drei: 3
  vier: 4
  fünf: 5
  sechs: 6

# Umlauts as they are typed on a keyboard that has none. "Feuer" and "blaue" hold no umlaut.
digraphs:
  ae: ä
  oe: ö
  (?<![aeq])ue: ü

# Dropped when the sentence makes no sense with them.
fillers: äh | ähm | ähh | ehm | em | öh | öhm | oh | ach | hm | hmm | hmmm | mmh | also | bitte | okay | na | naja | nun
  | jetzt | dann | denn | mal | halt | einfach | hey | so | danke | danke schön | mal sehen | mal überlegen
  | lass mich überlegen | ich glaube | ich glaub | glaube ich | glaub ich | ich denke

# What follows replaces what came before: "rot, nein, blau".
corrections: nein | nee | ne | ich meine | ich mein | ich meinte | warte | moment | quatsch | ups | doch | lieber | oder doch
  | oder lieber | oder nein | oder nee | entschuldigung

# These begin a correction of the answer before: "nein, ich meinte rot".
objections: nein ich sagte | nein ich meinte | nein ich meine | nein ich wollte | nee ich meinte | ich meinte
  | nein ich habe gesagt
# And these may as well repeat an answer that was missed.
insisting: ich sagte
# These correct only where they can be no answer.
protests: nein ich hatte | nein es war | nein | nee

# These find the answer inside a longer sentence.
because: weil | denn | wegen | so wie
but: aber
# What follows one of these is not wanted: "nicht gelb".
rejecting: nicht | kein | keine | keinen | nie | niemals | außer | statt | anstatt | anstelle | lieber als | ohne | hasse
  | genug | zu viel | so viel
rejecting_after: nicht | nich | nie
the_other: das andere | die andere | der andere | den anderen
putting_off: später | warten | aufheben | gestern | letztes Mal | nächstes Mal
negations: nicht | nie | niemals | nichts | kein | keine | keinen | keinem | keiner | keins | weder | ohne | kaum
yes_words: ja | jo | joa | jaa | jaja | jep | jup | jupp | jawohl | mhm | klar | natürlich | selbstverständlich | genau
  | stimmt | richtig | korrekt | auf jeden Fall | absolut | definitiv | freilich | logo
no_words: nein | nee | nö | negativ | auf keinen Fall | keineswegs
# Two dice show the same.
doubling: beide | doppelt | doppel | zweimal | Pasch | noch mal | auch
# A name follows.
besides_me: ich und | und ich | mich und | und mich | mit mir
naming: ich heiß | Name ist | ich heiße | heiße | heißt | heißen | ich bin | nenn mich | nenne mich | nenn ihn | nenn sie | das ist
  | hier ist | er ist | sie ist
# In these, a number word is no number.
not_a_number: eins von | eins davon | eins mit | so eins | irgend eins | eins mehr | alle zwei | zwei Würfel | drei Würfel
# What a sentence may call the figure.
subjects: es | er | sie | meins | ich | der | die | das

# After a pause, these carry on the question before it.
joining: mit | ohne | und | oder | als | wie | für | aus | von | vom | in | im | auf | am | an | zum | zu | wenn | genug

# A sentence that ends in one of these is not finished, and a run of them before a sentence is a false start.
dangling: ein | eine | einen | einem | einer | der | die | das | den | dem | ist | bist | bin | hat | hast | kann | kannst
  | trägt | lebt | wohnt | es | er | sie | du | ich | man | wir | dein | deine | deins | mein | meine | figur | und | oder
  | als | aus | in | im | auf | mit | von | vom | zum | über | erzähl | mir | was | wer | welche | will | möchte | nehme
  | sehr | ganz | größer | kleiner

# Typed only.
keys:
  j: ja
  y: ja
  n: nein
  "?": Hilfe
  h: Hilfe
  m: wiederholen
  w: würfeln
  b: mein Brett
  t: Tipp
  l: was war los
  z: zurück
  s: Spielstand
  p: Pause
  f: weiter
  e: tschüss

# usual beginning of a question: others that a recogniser should be ready for
openings:
  ist es: ist er | ist sie | ist das | bist du | ist deins | ist deine Figur
  hat es: hat er | hat sie | hast du | hat deins | hat deine Figur
  kann es: kann er | kann sie | kannst du | kann deins | kann deine Figur
  lebt es: lebt er | lebt sie | lebst du | wohnt es | wohnst du
  trägt es: trägt er | trägt sie | trägst du
