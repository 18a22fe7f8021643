# How a yes/no question is read; prompts/en/heard/questions.yaml explains each list.
# Accents make no difference, so "a" is also "à", and "ou" also "où".

# A question may begin with any verb, "vole-t-il ?", or be a statement in all but its tone, "il vole ?".
verb_first: yes
asks_by_tone: yes
# Endings of verbs that the stemmer leaves on.
endings: nt

leads: maman dit | et | mais | alors | donc | bon | ben | bah | euh | heu | hum | hmm | eh | ah | oh | ok | d'accord
  | dis-moi | dis | du coup | au fait | en fait | maintenant | sinon | attends | voyons | peut-être que | à moi
  | à mon tour | ordinateur | je sais | je pense que | je crois que | je dis que | je parie que | je suppose que
  | je dirais que | à mon avis | ma question | ma question c'est | ma question est | question | j'ai une question
  | une question | autre question | tu crois que | tu penses que | est-ce que tu crois que | toi
trails: sur le toit | sur lui | ou pas | ou non | oui ou non | ou quoi | s'il te plaît | s'il vous plaît | alors
  | du coup | dis-moi | dis | comme moi | comme nous | comme toi | comme les humains | tout le temps | en général
  | d'habitude | tout seul | toute seule | au toucher | quand on le touche | quand on touche | le tien | la tienne
  | ton personnage | ton truc | sur le corps | sur le dos | aux pieds | autour du cou | sur le visage
  | ou un truc comme ça | ou quelque chose comme ça
tags: hein | non | n'est-ce pas | pas vrai | c'est ça | c'est bien ça

reasons: parce que | plutôt que | car
asides: comme | quand | si | pour | qui

roles:
  it: il | elle | ils | elles | ça | cela | ce | t-il | t-elle | le tien | la tienne | le mien | la mienne
    | ton personnage | mon personnage | le personnage | ce personnage | ton perso | ton animal | cet animal | ton objet
    | cet objet | l'objet | ton truc | ce truc | ta carte | ta chose | cette chose | ton secret | votre personnage
    | ton personnage secret | celui que tu as choisi | ce que tu as choisi | lui
  its: leur | son | sa | ses | ton | ta | tes
  players: tu | je | vous | tu te | tu t
  anyone: on | t-on | l'on | les gens | les enfants
  me: me | te | t | moi | toi | nous
  is: est | es | suis | sont | êtes | serait | était | a été | a l'air
  has: met | mets | a | as | ai | ont | avez | avoir | aurait | possède | possèdes | porte | portes | portent | couvert
    | recouvert | équipé | avec
  can: peut | peux | puis | peuvent | pouvez | pourrait | pourrais | sait | sais | savent | savez | capable | arrive à
    | arrives à
  does: doit | dois
  lives: vit | vis | vivent | vivre | habite | habites | habitent | trouve | trouves | trouver | voit | voir | vois
    | rencontre | rencontrer | croise | croiser | range | ranger | vient | viens
  at: dans | sur | au | aux | chez | près | là où | là où il fait | où il fait | là où il y a
  using: sert à | sert pour | sers à | permet de | utilisé pour | utilise pour | utiliser pour | s'en sert pour
    | s'en servir pour
  a: un | une | le | la | l | les | des | sorte de | espèce de | genre de | type de
  things: truc | personnage | machin
  no: pas | jamais | aucun | aucune | zéro | pas du tout
  than: que
  either: ou
  both: et | mais
  asking: est-ce que | es-ce que | et ce que | est-ce que c'est vrai que
  introductions: savoir si | savoir se | demande si | demande se | demander si | demander se | dire si | dire se
    | dis-moi si | dis-moi se
  chatter: quoi | qu'est-ce que | qu'est-ce qui | pourquoi | comment | hier | demain | j'étais | il faut que
  small: avant | ne | de | du | en | y | se | qui | mon | ma | mes | notre | quelque chose | vraiment | très | super
    | hyper | plutôt | assez | souvent | normalement | généralement | surtout | principalement | facilement | aussi
    | bien | déjà | euh | heu | hum | genre | par hasard | forcément | tout | toute | peut-être | des fois | parfois
    | couleur | de couleur | fait en | faite en | fait de | faite de | fabriqué en | composé de | même
    | plutôt du genre | donc | vachement | au moins | considéré comme
  hedges: un peu | un petit peu | toujours | complètement | entièrement | en partie | seulement
  whole: chassé par | château | mère | fée

reworded:
  félin: sorte de chat | espèce de chat  # no guess at the cat
  une moustache sous le nez: une moustache | la moustache  # “des moustaches” are whiskers
  est-ce qu'il est: est-ce | s'agit-il de | est-ce qu'il s'agit de | est-ce quelle est
  est-ce qu'il: est-ce qui | est-ce quelle
  c'est: il s'agit de
  c'est un: c un | il fait partie des | ça fait partie des | c'est un des
  c'est une: c une
  tu es: t'es
  tu es un: tes un
  tu as: t'as
  tu habites: t'habites
  tu aimes: t'aimes
  tu existes: t'existes
  ça vole: sa vole
  il: c'est un truc qui | c'est quelque chose qui | c'est une chose qui | c'est quelqu'un qui | c'est un personnage qui
  il a: c'est un truc avec | c'est quelque chose avec | il y a | y a
  est-ce qu'il a: y a-t-il
  il est dans: c'est à la | il y en a au | il y en a dans | il y en a à | y en a au | y en a dans | y en a à
    | on en a à | on en a dans | on en a un à | il est à | on l'utilise dans | ça s'utilise dans | j'en ai un à
    | j'en ai à | j'en ai une à | tu es à | elle est à
  vit dans: vit à | habite à | trouve à | voit à | vit en | habite en | trouve en | vis en | vient de
  a pas: sans
  on peut le: c'est quelque chose qu'on | c'est un truc qu'on | c'est une chose qu'on | c'est bon à | c'est pour
    | c'est fait pour | il faut le | il faut l | faut le | faut l | je peux le | je peux la | je peux l | je peux en
    | tu peux le | tu peux la | tu peux l | je pourrais le | est-ce quelque chose qu'on | puis-je le | puis-je l
    | faut-il le | faut-il l | faut-il la | on doit le | on doit l | doit-on le | doit-on l
  on peut: je peux y
  on le porte sur soi: on peut le mettre sur soi
  on peut le soulever: on peut le porter | je peux le porter | peut-on le porter | tu peux le porter
  on le mange: ça se mange | il se mange | elle se mange | se mange-t-il | ça peut se manger
    | c'est un truc qui se mange | c'est quelque chose qui se mange | qui se mange | ça ne se mange | ça se mange bien
  on le boit: ça se boit
  on le conduit: ça se conduit
  on le pilote: ça se pilote
  on l'épluche: ça s'épluche | ça se pèle | il s'épluche
  on le cuit: ça se cuit | ça se cuisine
  on l'achète: ça s'achète
  on le construit: ça se construit | ça se fabrique
  on le caresse: ça se caresse
  on le branche: ça se branche | il se branche
  on le lave: ça se lave
  on le lance: ça se lance
  on l'ouvre: ça s'ouvre
  il sert à manger: on mange avec | on peut manger avec
  sert à jouer: jouer avec | joue avec
  sert à couper: couper avec | coupe avec
  il a besoin de: il lui faut
  dessus lui: dessus | sur lui | sur elle | sur toi
  dedans lui: dedans | à l'intérieur
  plus petit que: moins grand que | moins grande que | moins gros que | moins grosse que
  plus grand que: moins petit que
  plus léger que: moins lourd que | moins lourde que
  est plus lourd que: pèse plus que | pèse plus lourd que
  est plus léger que: pèse moins que
  un peu plus grand que: aussi grand que | aussi gros que | grand comme | gros comme
  en verre: en vert | en vers | en ver | fait en vers | fait en vert
  est vert: est verre | est vers | est ver
  est réel: est en vrai | est pour de vrai
  est pas vivant: est mort
  est un peu pas intelligent: est bête
  est mangé par autrui: est mangé
  est chassé par autrui: est chassé
  monte cheval: monte à cheval | monter à cheval
  un peu un chapeau: un truc sur la tête | quelque chose sur la tête
  c'est un garçon ou une fille: fille ou garçon | garçon ou fille
  est en: est fait avec | est faite avec | est fabriqué avec
  il est: sa couleur c'est | sa couleur est
  sert à déplacer: l'utilise pour se déplacer

after_has: dessus | dedans

kinds: animal | bête | créature | oiseau | personne | homme | monsieur | femme | fille | garçon | machine | véhicule
  | objet | fruit | jouet | insecte | poisson

opposites:
  grand: petit
  lourd: léger

everyday: bon | bonne | bete | beau | belle | jolie | gentil | sympa | vrai | fort | dur | long | vite | doux | chaud
  | froid | dehors | maison | chose | porte | marche | tourne | parle | mange | dort | bouge | vit | fond | cours
  | coupe | pousse | passe | existe | voit | monsieur | madame | homme | femme | fille | garcon | personne | gens
  | enfants | bebe | jeune | vieux | tete | main | travail | ecole | histoires | lit | rue | route | eau | terre | nuit
  | argent | mer | mere | ferme | haut | cou | mou | lent | boit | bois | mord | mort | pue | pond | dent | chou | tour
  | prise | fils | pois | sort | avance | roule | triste | content | goûter | cher | peur | pieds
remarks: c'est bon | c'est vrai | c'est bête | c'est chouette | ça marche | ça va | on mange | il y a du vent
  | c'est bien | c'est ça | on joue

may_go_on: ou | par un | par le | par l | par a | par de | lettre a | il mange | elle mange | ça mange | tu manges
  | il vit | elle vit | ça vit | il pousse | ça pousse

the: le | la | l | les | un | une
which: qui | c'est qui qui | qui est-ce qui | lesquels | lesquelles | lequel | laquelle | quels personnages | quel personnage | combien
  | combien de personnages | combien d'entre eux | lesquels d'entre eux | quels sont ceux qui
still_in: est encore là | est toujours là | est-il encore là | est-elle encore là | est-il toujours en jeu
  | est-elle toujours en jeu | est encore en jeu | est toujours en jeu | est éliminé | est éliminée | est déjà éliminé
  | est-il éliminé | il est encore là | elle est encore là | il est toujours là | il est éliminé | il est encore en jeu
  | il est toujours en jeu | est-ce que est encore là | est-ce que est toujours là | est-ce que est encore en jeu
  | est-ce que est toujours en jeu | est-ce que est éliminé | est-ce que est éliminée | est-ce que est encore possible
  | est encore possible | il reste | il reste encore | est-ce qu'il reste | j'ai encore | est-ce que j'ai encore

first_letter: commence | commences | première lettre
around_letter: est-ce que | est | ce | il | elle | ça | tu | t-il | t-elle | son | sa | ton | ta | le | la | un | une
  | de | nom | prénom | mot | par | avec | lettre

letters:
  a: ah | ha
  b: bé | baie | beu
  c: c | ces | ses
  d: d | des
  e: euh | eux
  f: effe | ef
  g: gé | geai
  h: hache | ache
  j: j | ji
  k: ka | cas
  l: elle | aile
  m: m | aime | emme
  n: n | haine | enne
  o: eau | oh | haut
  p: pé | paix
  q: ku
  r: air | erre
  s: s | esse
  t: thé | té
  v: vé
  w: double v | double vé
  x: ixe
  y: i grec
  z: zède | zed

same:
  grand: gros | grosse
  personne: gens | humain | être humain
  animal: bête
  jambe: patte
  pied: peton
  œil: yeux
  voler: voler ciel | voler air
  nager: nager eau
  faire: fait | fais | font
  vivre: vit | vis
  aller: va | vas
  tenir: tient | tiens | tenu
  entrer: rentrer
  tenir main: rentrer main
  tenir poche: rentrer poche
  tenir sac: rentrer sac
  tenir maison: rentrer maison
  boire: boit
  dormir: dort | dors | faire dodo | fait dodo
  courir: court | cours
  voir: voit | vois
  mettre: met | mets
  prendre: prend
  sortir: sort | sors
  mordre: mord | mords
  pondre: pond | ponds
  fondre: fond | fonds
  conduire: conduit
  construire: construit
  cuire: cuit
  ouvrir: ouvre
  éteindre: éteint
  asseoir: assoit | assied | assoir
  aboyer: aboie
  soulever: soulève
  acheter: achète
  fabriquer: fabrique
  goûter: quatre heures
  chapeau: couvre-chef
  chaussure: soulier | botte
  écharpe: foulard
  habit: vêtement | vêtements
  coquille: carapace
  roue: pneu | roulette
  hélice: rotor
  fenêtre: vitre | hublot
  visage: figure
  mer: océan
  rivière: fleuve
  grotte: caverne
  ferme: ranch
  magasin: boutique
  bus: autobus
  marron: brun
  violet: mauve
  beau: belle | joli
  vieux: vieille
  doux: douce
  mou: molle
  long: longue
  mignon: mignonne
  gentil: gentille
  léger: légère
  beaucoup: plein
  chose: truc
  vite: rapidement
  bip: bip bip
  carburant: essence
  pile: batterie
  pistolet: revolver | fusil
  que personne: que adulte | que grande personne
  réel: vrai vie | réalité | réellement
  neige: neige et glace
  aimer: adorer
  froid: pays froid | endroit froid | région froide
  chaud: pays chaud | endroit chaud | région chaude
  laver: nettoyer
  sac dos: cartable
  sentiment: émotion

near:
  grand: énorme | géant | immense | gigantesque
  petit: minuscule | riquiqui
  animal: créature
  voler: voler haut
  nager: nager mer | nager sous eau
  chapeau: bonnet | casquette
  chaussure: basket
  pantalon: jean
  gant: moufle
  rivière: mare | étang | lac | marais
  magasin: supermarché
  bus: camion
  souris: hamster
  maison: immeuble
  que personne: que moi | que homme | que femme | que papa | que maman | que piano
  que main: que pomme | que orange | que banane | que tasse | que téléphone | que poing
  que pain: que micro-ondes | que boîte chaussures | que ballon | que cartable | que tête | que chaussure | que livre
  que porte: que frigo | que canapé | que lit
  que cheval: que vache | que poney
  que chaise: que table | que bureau
  que maison: que arbre
