# The words of a home-made deck's spreadsheet, in any letter case. The English file explains each table.

columns:
  name: nome | nomi | personaggio | personaggi
  description: descrizione | descrizioni
  picture: immagine | immagini | disegno | foto | emoji
  things: animale | animali | specie | oggetto | cosa | frutto | veicolo
  sex: sesso | genere
  notes: nota | commento | commenti | osservazioni | fonte
  total: totale | totali | somma | media

facts:
  yes: sì | si | sí | si' | vero | v
  no: no | n | falso | f
  sometimes: a volte | qualche volta | talvolta | forse | dipende | non so
  mark: x
  cross: ×
  none: nessuno | nessuna | niente | senza

numbers: nessuno | uno | due | tre | quattro | cinque | sei | sette | otto | nove | dieci | undici | dodici

words:
  aspects: colore | lunghezza | tipo | forma
  adjectives: grande | giovane | veloce | verde | marrone | arancione | blu | rosa | viola | triste | felice | pesante | dolce
    | forte | (?:piccol|gross|vecchi|anzian|lent|selvatic|domestic|notturn|ross|giall|ner|bianc|grigi|biond|castan)[oa]
    | (?:lung|cort|alt|bass|tond|rotond|legger|magr|calv|viv|adult|morbid|dur|cald|fredd)[oa]
    | \w{2,}(?:os|iv|vor|at|ut)o | \w+bile
  verbs: vive | abita | mangia | ama | gioca | depone | dà | fa | va | beve | dorme | lavora | viene | cresce | vola | nuota
    | abbaia | miagola | salta | sorride | canta | punge | morde | caccia | corre | parla | cammina | guida | suona | può | sa
  plurals: capelli | occhi | occhiali | baffi | denti | orecchini | artigli | guanti | pantaloni | stivali | zoccoli
  feminine_plurals: zampe | gambe | ali | piume | penne | ruote | orecchie | corna | squame | pinne | lentiggini | macchie
    | strisce | trecce | scarpe | braccia | mani | dita | uova | antenne | zanne | spine | rughe | gobbe | foglie

names: |
  persona|chi|nome (?:del|di).+ => yes

telltale: |
  (?:è|ha|può|sa|porta|vive|si) .+ => yes
  .*\b(?:capelli|occhi|occhiali|cappello|baffi|zampe|sesso|colore|uomo|donna|piume|ali|coda|vola|nuota)\b.* => yes

sentences: |
  (?:è|ha|porta|indossa|si|ci|ti|gli|le|lo|sei|hai|il tuo|il suo|la sua|<verbs>) .+ => yes
  \S+(?: \S+){3,} => yes

open: |
  quant[ei] (\w+).* => numero di \1
  di (?:che|quale) colore (?:ha|sono) (?:i|gli) (?:suoi )?(\w+) => colore \1
  (?:di )?(?:che|quale) (\w+) è => \1
  qual è (?:il suo|la sua|il|la) (.+) => \1
  dove (?:vive|abita).* => habitat
  (?:che cosa|cosa|che) mangia.* => cibo

grouped: |
  (capelli|occhi)=(<aspects>) => \2 \1
  (capelli|occhi)=(.+) => \1 \2

other_sex: |
  maschio|maschile => femmina
  femmina|femminile => maschio
  uomo => donna
  donna => uomo

counted: |
  (?:numero|num\.?|n[.°]) (?:di |delle |dei )?(.+) => \1
  <plurals>|<feminine_plurals>|fratelli|sorelle|figli|porte => \g<0>

counts: |
  (.+)=nessuno => ha \1
  (zamp|gamb|ruot|gobb|port|pinn|sorell)e=uno => Ha una sola \1a?
  (.+)i=uno => Ha un solo \1o?
  (.+)=uno => Di \1 ne ha una sola?
  (.+)=(.+) => Ha \2 \1?

denied: |
  (?:non|senza|nessun[oa]?) .+|mai => yes

values: |
  (.+)=\1 => \1
  (?:sesso|genere)=(?:m|maschile) => maschio
  (?:sesso|genere)=(?:f|femminile) => femmina
  (?:sesso|genere)=(.+) => \1
  .*capelli=(?:calv|pelat)[oa] => pelato
  (?:<aspects> (?:de\w+ |di )?)?(capelli|occhi)=(blu|rosa|viola|nocciola) => ha \1 \2
  (?:<aspects> (?:de\w+ |di )?)?(capelli|occhi)=(bianc|lung)[oa] => ha \1 \2hi
  (?:<aspects> (?:de\w+ |di )?)?(capelli|occhi)=(.+?)i?[oaei] => ha \1 \2i
  (?:colore (?:della )?)?pelle=(.+) => Ha la pelle \1?
  (?:taglia|dimensioni?|grandezza)=medi[oae] => È di taglia media?
  (?:taglia|dimensioni?|grandezza)=piccol[oae] => è piccolo
  (?:colore|taglia|dimensioni?|grandezza|altezza|forma|età|nazionalità)=(\D+) => è \1
  (?:tipo|classe|categoria|famiglia|gruppo|lavoro|mestiere|professione)=([aeiou].*a) => È un'\1?
  (?:tipo|classe|categoria|famiglia|gruppo|lavoro|mestiere|professione)=((?:z|s[^aeiou]).*[oe]) => È uno \1?
  (?:tipo|classe|categoria|famiglia|gruppo|lavoro|mestiere|professione)=(.+(?:a|trice)) => È una \1?
  (?:tipo|classe|categoria|famiglia|gruppo|lavoro|mestiere|professione)=(.+) => È un \1?
  (?:habitat|ambiente|luogo|vive)=(mare|bosco|deserto|fiume|lago|prato) => Vive nel \1?
  (?:habitat|ambiente|luogo|vive)=(foresta|giungla|savana) => Vive nella \1?
  (?:habitat|ambiente|luogo|vive)=(acqua|oceano|aria) => Vive nell'\1?
  (?:habitat|ambiente|luogo|vive)=stagno => Vive nello stagno?
  (?:habitat|ambiente|luogo|vive)=terra => Vive sulla terra?
  (?:habitat|ambiente|luogo|vive)=((?:in|a|al|nel\w*|sul\w*)\b.+) => Vive \1?
  (?:habitat|ambiente|luogo|vive|continente)=(.+) => Vive in \1?
  (?:dieta|alimentazione|cibo)=(\w+vor)[oa] => è \1o
  (?:dieta|alimentazione|cibo)=(.+) => Mangia \1?
  materiale=(.+) => È di \1?
  (?:accessori|accessorio|vestiti|porta|indossa)=(.+) => porta \1
  verso=(.+) => Fa \1?
  (<verbs>(?: \w+)?)=(.+) => \1 \2
any_value: |
  (.+)=(.+) => Come \1 ha \2?

reworded: |
  uova => fa le uova
  baffi => Ha i baffi?

# The built-in questions begin in lower case, since a subject may stand before them.
asked: |
  (?:è|ha|porta|si|ci|<verbs>)\b[^?]* => \g<0>?

vague: |
  può essere .+ => yes

headings: |
  (?:ha|con) (.+) => Ha {\1}?
  (?:porta|indossa) (.+) => Porta {\1}?
  e'? (.+) => È \1?
  (?:è|si|<verbs>)\b.* => \g<0>?
  (?:un|uno|una|molto|più|di|in) .+|un'.+|<adjectives> => È \g<0>?
  .+ => Ha {\g<0>}?

# Italian says “ha la barba” and “ha gli occhiali”, with the definite article.
indefinite: |
  (?:un|uno|una|il|lo|la|i|gli|le|dei|degli|delle|due|tre|quattro|molt[ie]|tant[ie]) .+|(?:l|un)'.+ => \g<0>
  <feminine_plurals>(?: .+)? => le \g<0>
  (?:[aeiouz]|s[^aeiou])\w*i(?: .+)? => gli \g<0>
  \w+i(?: .+)? => i \g<0>
  [aeiou].* => l'\g<0>
  (?:\w+a|proboscide|pelle|patente|voce|cicatrice)(?: .+)? => la \g<0>
  (?:z|s[^aeiou]).* => lo \g<0>
  .+ => il \g<0>

# `un` and `una` are for nouns that take l'.
nouns:
  il: bruco cammello canarino cane canguro castoro cavallo cervo cigno cinghiale coccodrillo coniglio criceto delfino
    dinosauro drago fenicottero gabbiano gallo gatto gorilla granchio gufo koala lama leone leopardo lupo maiale panda
    pappagallo pavone pesce pesce-rosso piccione pinguino pipistrello polpo pony porcellino-d'india pulcino ragno riccio
    rinoceronte rospo serpente topo toro verme biscotto gelato kiwi limone melone pomodoro camion razzo trattore treno
    cappello coltello cucchiaio letto libro pallone pianoforte robot tavolo telefono cavaliere fantasma mago pirata
    pompiere principe re
  lo: scoiattolo scimpanzé squalo struzzo scorpione scarafaggio scarabeo stambecco zaino specchio spazzolino gnomo
  la: balena capra cavia civetta coccinella farfalla foca formica gallina giraffa lucertola lumaca medusa mosca mucca
    pantera papera pecora rana rondine scimmia talpa tartaruga tigre vespa volpe zanzara zebra banana carota ciliegia
    fragola mela patata pera pesca pizza torta barca bicicletta macchina moto nave bambola candela casa chitarra
    forchetta lampada matita palla sedia tazza fata principessa regina sirena strega
  un: agnello asino elefante ippopotamo orso uccello unicorno ananas uovo aereo autobus elicottero albero ombrello orologio
  una: anatra ape aquila oca orca albicocca anguria arancia ambulanza automobile
