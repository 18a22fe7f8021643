# Ways to ask about each trait; prompts/en/heard/traits.yaml explains them. The sentences are model-written.

same:
  person: c'est (un humain | une vraie personne) | il est humain | c'est quelqu'un
  cat: c'est un (chat | félin)
  pet: c'est un animal de compagnie | on peut l'avoir comme animal [de compagnie] | c'est un animal domestique
    | ça peut être un animal (domestique | de compagnie)
  wild: il est sauvage | il vit (dans la nature | en liberté)
  boy: c'est un (mâle | gars) | il est masculin
  girl: c'est une femelle | il est féminin
  man: c'est un monsieur
  woman: c'est une (dame | madame)
  grown-up: c'est une grande personne | il est adulte
  old: il est âgé
  caterpillar: c'était une chenille | il a été une chenille
  like-person: il a (une forme humaine | la forme d'une personne) | il est comme une personne
    | il ressemble à un humain
  half-fish: il est (mi-poisson | moitié femme moitié poisson) | il a une queue de poisson
    | il est à moitié (poisson | humain)
  job: il travaille | il a un travail | c'est un métier
  plant: c'est un végétal
  machine: il est mécanique | c'est une machine ou un robot
  device: c'est (de la technologie | un engin | un gadget)
  vehicle: c'est un [moyen de] transport | c'est un moyen de locomotion
    | on peut (se déplacer | voyager) (avec | dedans) | ça sert à (se déplacer | voyager) | on peut se déplacer avec
  clothing: on peut s'habiller avec | on peut l'enfiler
  object: c'est une chose | il est inanimé | c'est un objet inanimé
  man-made: il est (fabriqué par l'homme | fabriqué par les hommes | fabriqué)
    | il est (artificiel | fait par l'homme | construit par l'homme | fait par des gens)
    | c'est (fabriqué | construit | inventé | créé | fait) par (l'homme | des humains | quelqu'un)
  natural: il est naturel
  alive: c'est (un être vivant | une chose vivante) | il vit | il est en vie | c'est un être vivant | il est vivant
  real: il existe [dans la vraie vie | dans la réalité | dans le monde réel] | il est (réel | vrai)
    | on peut le voir dans la vraie vie | il existe (en vrai | pour de vrai | dans la vraie vie | dans la réalité)
  pretend: il est (inventé | fictif | fantastique | pour de faux)
    | c'est (une créature imaginaire | une créature fantastique | une créature de fiction | une créature inventé | un personnage imaginaire | un personnage fantastique | un personnage de fiction | un personnage inventé | un animal imaginaire | un animal fantastique | un animal de fiction | un animal inventé | un être imaginaire | un être fantastique | un être de fiction | un être inventé)
    | c'est une créature (légendaire | imaginaire | fantastique | mythique | magique)
    | il est (légendaire | mythique | fictif | inventé) | c'est un personnage (imaginaire | de fiction)
  story: il est dans les contes
    | c'est (un personnage de conte de fées | un personnage de conte | une créature de conte de fées | une créature de conte)
    | on le trouve dans les (contes | contes de fées | histoires) | c'est un personnage de conte
  magic: il a des pouvoirs magiques | il (jette | lance) des sorts | il fait des sorts | il utilise la magie
    | il est magique
  powers: il a des super pouvoirs
  mouth: il a une gueule
  carrot: il a une carotte (à la place du | comme | pour le | sur le) nez | son nez est une carotte
    | son nez c'est une carotte | il a un nez en [forme de] carotte | il a une carotte (comme | à la place du) nez
  ears: il a deux oreilles
  sharp-teeth: il a des dents (coupantes | tranchantes | qui piquent | qui coupent)
  neck: il a un grand cou
  hair: il est chevelu
  long-hair: il a de grands cheveux longs
  beard: il est barbu | il a une (longue barbe | barbe blanche) | il a une grande barbe [blanche]
  fur: il a (des poils | de la fourrure | un pelage) | il est poilu | il a (des poils | de la fourrure)
  bones: il a un squelette
  shell: il a une coquille
  trunk: il a une (longue | grande) trompe
  horns: il a des cornes sur la tête
  antennae: il a des antennes sur la tête
  wings: il a deux ailes | il bat des ailes | il a des ailes pour voler
  long-tail: il a une grande queue
  arms: il a deux bras
  hands: il a deux mains
  fingers: il a des mains avec des doigts
  claws: il a des griffes (pointues | acérées)
  legs: il a des jambes | il a des jambes ou des pattes
  feet: il a des orteils
  two-legs: il a deux (jambes | pieds) | il est bipède | c'est un bipède | il marche sur deux jambes
    | il (se tient | marche) debout
  four-legs: il marche (à | sur) quatre pattes | il a quatre pieds | c'est un quadrupède | il marche à quatre pattes
  wheels: il (avance | roule | se déplace) (sur | avec) des roues
  pedals: on peut pédaler [dessus | avec] | il faut pédaler | on pédale
  engine: il est (motorisé | à moteur) | il marche avec un moteur
  propeller: il a une hélice qui tourne
  blades: il a des (lames | pales)
  handle: il a (un manche | une poignée | une anse)
  electric: il est électrique | il a besoin d'électricité | il (marche | fonctionne) avec de l'électricité
    | il utilise de l'électricité | il (marche | fonctionne) à l'électricité | il est électronique
  plug: il a une prise | il faut le brancher sur une prise
  batteries: il (marche | fonctionne) (à | avec des) piles | il a besoin de piles
  fuel: il (marche | roule) (à | avec de) l'essence | il utilise de l'essence
    | il (marche | roule | fonctionne) à l'essence | il a besoin d'essence
  hat: il a un chapeau sur la tête
  clothes: il est habillé | il s'habille | il porte des vêtements
  shoes: il porte des chaussures
  crown: il a une couronne sur la tête
  wand: il a une baguette | il (tient | utilise) une baguette [magique]
  lasso: il (lance | utilise) un lasso
  silver: il est argent
  shiny: il brille | il (brille | scintille)
  colorful: il est (coloré | de toutes les couleurs | de plusieurs couleurs | plein de couleurs)
    | il a (beaucoup de | plusieurs | de belles | des) couleurs | il est (multicolore | de toutes les couleurs)
    | il a (plusieurs | plein de) couleurs
  spots: il est (tacheté | à pois) | il a des pois
  stripes: il est rayé
  metal: il est métallique | c'est métallique
  snow: il est en boules de neige
  soft: il est (mou | moelleux)
  hard: c'est dur
  sharp: il est (pointu | coupant | tranchant)
  round: il a une forme ronde | c'est un rond
  long: il est allongé | il a une forme (allongée | longue)
  icy: il est froid | il est (glacé | gelé)
  slimy: il est visqueux
  smelly: il (pue | sent mauvais)
  big: il est de grande taille
  little: il est de petite taille
  small: il tient dans (la | une) main | on peut le (tenir | prendre | porter | mettre) (dans | avec) (la | une) main
    | on peut le (tenir | prendre) dans la main | ça tient dans la main
  pocket: on peut le mettre dans sa poche
  backpack: on peut le mettre dans un sac à dos
  fits-indoors: ça (rentre | tient) dans (une maison | ma chambre | le salon)
  carry: on peut le (porter | soulever | transporter) | on peut le (soulever | transporter)
  heavy: il pèse (lourd | beaucoup) | il est lourd à porter | il pèse lourd
  water: il est aquatique | c'est un animal aquatique
  sea: il est marin | il vit sous la mer | c'est un animal (marin | de la mer) | il nage dans la mer
  land: il vit (sur terre | sur le sol) | il est terrestre | il vit sur (terre | la terre | la terre ferme)
  icy-home: il vit (dans le froid | au froid | sur la banquise | sur la glace)
    | il vit (au pôle Sud | en Antarctique | là où il fait froid | dans un pays froid)
  warm-place: il vit (dans les pays chauds | au chaud | là où il fait chaud | sous les tropiques)
  west: il vient du Far West | on le voit dans les westerns
  africa: il est africain | il vit dans la savane | il vient d'Afrique
  forest: il vit dans les bois
  nest: il (fait | construit) un nid | il vit dans un nid
  zoo: c'est un animal de zoo
  cave: il vit dans une grotte
  outside: on le trouve à l'extérieur
  home: on le trouve à l'intérieur | on en a à la maison | c'est un objet de la maison
  school: on le trouve en classe
  road: il roule (sur la route | dans la rue) | il va dans la rue | on le voit (sur la route | dans la rue)
  winter: on le voit en hiver | il sort l'hiver
  christmas: on le voit à Noël | ça a un rapport avec Noël
  fly: il va (dans le ciel | dans les airs | en l'air) | il est volant | il (s'envole | décolle)
    | il se déplace dans les airs | ça va dans (les airs | le ciel) | il vole dans les airs | il se déplace en volant
    | il peut (s'envoler | décoller)
  swim: c'est un nageur | il se déplace dans l'eau | il se déplace en nageant | il va dans l'eau
  dive: il (va | nage) sous l'eau
  jump: il (saute haut | fait des bonds)
  hop: il sautille | il bondit
  climb: il monte aux arbres
  climbs: il peut escalader
  move: il (se déplace | avance) | il se déplace
  spin: il tourne (en rond | sur lui-même)
  fast: il (va | court | roule | avance | se déplace) vite | il (va | court | roule) vite
  slow: il (va | marche | avance | se déplace) lentement
  talk: on peut (lui parler | discuter avec lui) | il sait parler | il parle français
  sing: il chante des chansons
  sound: il fait un son | il fait des (bruits | sons)
  loud: il est bruyant | il fait un grand bruit | il fait (beaucoup de bruit | un gros bruit)
  bark: il fait ouaf
  float: il flotte
  fire: il (crache | fait | souffle | lance) (du feu | des flammes) [avec sa bouche | par la bouche]
    | il (crache | souffle) (du feu | des flammes)
  breathe: il a besoin d'air | il respire de l'air
  breathe-water: il respire dans l'eau
  drinks: il boit de l'eau | il a soif
  eats: il (se nourrit | a besoin de manger | mange de la nourriture) | il a besoin de (manger | nourriture)
    | il a faim | il se nourrit
  eats-meat: il est carnivore | c'est un carnivore | il mange (des | d'autres) animaux
  hunts: c'est un (prédateur | chasseur)
  eats-plants: il est herbivore | c'est un herbivore | il mange (de l'herbe | des feuilles)
  eats-fish: il se nourrit de poisson
  eats-fruit: il mange les fruits
  flowers: il butine [les fleurs] | il se pose sur les fleurs
  sleeps: il fait dodo | il dort la nuit | il a besoin de dormir
  poop: il fait des crottes
  night: il est nocturne | il vit la nuit
  eggs: il pond | il fait des œufs | il est ovipare | il (sort | naît) d'un œuf
  web: il fait (une toile | des toiles d'araignée)
  dangerous: il est dangereux pour les gens | il est dangereux pour l'homme
  scary: il est effrayant | il (me fait peur | fait peur aux enfants) | il fait peur aux enfants | on en a peur
  friendly: il est (sympa | amical) | c'est un gentil
  mean: c'est un méchant | il est vilain
  smart: il est (malin | futé)
  feelings: il a des émotions | il peut être (triste | content | heureux) | il peut (pleurer | rire)
    | il ressent des (choses | émotions)
  think: il peut penser
  cute: il est (adorable | chou)
  strong: il est (costaud | puissant) | il a de la force | il est (costaud | musclé)
  rides-horse: il (fait du | va à | monte sur un) cheval | il est à cheval | il fait du cheval
  cows: il (s'occupe des | garde les) vaches
  melt: il fond (quand il fait chaud | à la chaleur) | il fond (au soleil | à la chaleur) | il fond quand il fait chaud
  grow: il pousse
  babies: il fait des bébés
  grows-on-trees: ça pousse (sur un arbre | dans les arbres | sur une plante)
  glow: il (éclaire | a des lumières) | il est lumineux
  time: il (dit | indique | montre) l'heure | on peut lire l'heure dessus
  food: c'est (de la nourriture | un aliment) | il est (comestible | mangeable)
    | c'est (comestible | de la nourriture | un aliment | à manger)
  drink: c'est une boisson
  sweet: il a un goût sucré
  tasty: c'est (délicieux | appétissant) | il a un bon goût
  meal: on peut le (manger | prendre) au (goûter | petit déjeuner | dessert) | on le mange en dessert
  cook: on peut le (cuire | cuisiner)
  peel: on peut (le peler | enlever la peau) | il a une pelure
  ride: on peut (monter dessus | le monter | le chevaucher | monter sur son dos | (se promener | faire un tour) (avec | dessus))
    | on peut monter dessus | on peut le chevaucher | on peut monter sur son dos
  exercise: on fait du sport avec
  passengers: il transporte des passagers
  drive: on peut le piloter
  fly-in: on peut voler avec | on peut voler (avec | dedans)
  sit: on peut s'asseoir dessus
  get-in: on peut (aller | monter | se mettre) dedans | on peut (monter | s'asseoir | entrer) dedans
  cuddle: on peut (le câliner | le serrer dans ses bras)
    | on peut (le câliner | lui faire des câlins | lui faire un câlin)
  play: on peut jouer avec
  build: on peut le fabriquer | on peut le (construire | fabriquer) | on le fabrique avec de la neige
    | on le construit en hiver | on le construit avec de la neige | on le fait avec de la neige
  buy: on peut l'acheter | on le trouve dans un magasin | on peut l'acheter [dans un magasin] | ça se vend
  costs-money: il faut le payer
  expensive: ça coûte cher
  daily: on l'utilise tous les jours
  switch: on peut (l'allumer | l'éteindre) | il a un interrupteur
  open: on peut l'ouvrir et le fermer
  watch: on peut regarder des dessins animés avec
  cut: il coupe | on peut découper avec
  brush: on peut se laver les dents avec
  washable: il est lavable
  pour: on peut servir le thé avec
  container: on peut ranger des choses dedans | c'est un récipient
  rain: on (l'utilise | s'en sert | le prend) quand il pleut | on l'utilise sous la pluie
  blow: on peut (le souffler | souffler dessus)
  keeps-cold: il garde (les aliments | la nourriture) au frais
  spout: il a un évent
  spray: il (crache de l'eau | arrose)
  swing: il se balance de branche en branche
  bald: il a le crâne (chauve | rasé) | c'est un chauve
  curly-hair: il a les cheveux frisés | il est (frisé | bouclé) | il a des bouclettes
  straight-hair: il a les cheveux lisses
  brown-hair: il est châtain | il a les cheveux marron
  dark-hair: il a les cheveux (sombres | bruns) | elle est brune | c'est (un brun | une brune)
  blond-hair: il est blond | elle est blonde | c'est (un blond | une blonde) | il a les cheveux jaunes
  red-hair: il est roux | elle est rousse | c'est (un roux | une rousse | un rouquin) | il a les cheveux (rouges | orange)
  gray-hair: il a les cheveux blancs
  moustache: il est moustachu
  earrings: il a une boucle d'oreille
  brown-eyes: il a les yeux (bruns | foncés)
  smile: il est souriant | il a le sourire
  meow: il fait miaou | il ronronne
  moo: il (meugle | mugit)
  oink: il fait groin | il grogne comme un cochon
  quack: il cancane
  bleat: il fait (bê | mê)
  bray: il brait
  wool: il a de la laine | il est laineux | on peut le tondre
  milk: il (donne | fait) du lait | on peut le traire
  mud: il (aime | joue dans) la boue
  cage: il vit en cage
  curly-tail: il a la queue (enroulée | bouclée)

near:
  insect: c'est une (petite bête | bestiole)
  cat: c'est un fauve
  pet: on peut l'(adopter | apprivoiser) | il est domestique
  old: c'est un (vieux [monsieur] | papi)
  young: c'est un bébé | il est jeune
  plant: c'est (une fleur | un arbre)
  tool: c'est un ustensile
  man-made: il est fabriqué dans une usine
  pretend: c'est une créature de légende | c'est un personnage légendaire | c'est un personnage mythique
    | c'est un personnage de légende | c'est un animal légendaire | c'est un animal mythique
    | c'est un animal de légende | c'est un être légendaire | c'est un être mythique | c'est un être de légende
    | c'est une légende
  story: il est dans les livres | c'est (un personnage | une créature) d'histoire
  magic: il fait des (tours de magie | potions magiques | potions) | c'est un personnage magique
    | c'est un être magique
  eyes: il a deux yeux
  mouth: il a des lèvres
  nose: il a un museau
  long-nose: il a un grand nez
  carrot: il a une carotte | il a un nez orange
  big-ears: il a de longues oreilles
  sharp-teeth: il a (des crocs | de grandes dents pointues | de grandes dents)
  long-hair: il a de beaux cheveux longs
  beard: il a une longue barbe blanche
  bones: il a une colonne vertébrale | c'est un vertébré
  fins: il a un aileron
  fingers: il a des pouces
  claws: il a des serres | il griffe
  paws: il a des coussinets
  legs: il a des genoux
  two-legs: il marche debout sur deux pattes | il marche debout sur deux pieds | il marche debout à deux pattes
    | il marche debout à deux pieds | il marche sur deux pieds | il marche à deux pieds
    | il tient debout sur deux pattes | il tient debout sur deux pieds | il tient debout à deux pattes
    | il tient debout à deux pieds | il tient sur deux pattes | il tient sur deux pieds | il tient à deux pattes
    | il tient à deux pieds | il se tient debout sur deux pattes | il se tient debout sur deux pieds
    | il se tient debout à deux pattes | il se tient debout à deux pieds | il se tient sur deux pattes
    | il se tient sur deux pieds | il se tient à deux pattes | il se tient à deux pieds
  many-legs: il a beaucoup de pattes
  seat: il a une selle
  electric: il a des fils | on peut le recharger
  shoes: il porte des bottes de cow-boy
  crown: il porte un diadème
  lasso: il a une corde
  gold: il est en or
  metal: il est en (fer | acier) | il a du (métal | fer)
  cloth: il est en (coton | laine)
  paper: il est en carton
  hard: il est (solide | rigide)
  sharp: il est piquant
  round: il a la forme d'une boule | c'est une boule
  square: il est (carré | rectangulaire)
  wet: il est humide
  slimy: il est glissant
  small: on peut le tenir
  backpack: il tient dans un sac | on peut le mettre dans un sac
  fits-indoors: il passe par la porte
  carry: on peut le prendre dans ses bras
  water: il vit sous l'eau | il aime l'eau
  sea: il vit au fond de la mer
  river: il vit dans une rivière
  cold: il aime la (neige | glace)
  pole: il vit en Arctique
  warm-place: il aime (la chaleur | le chaud)
  castle: il vit dans (un palais | une tour)
  cave: il vit dans un trou | il vit dans un terrier | il vit sous terre
  space: c'est un extraterrestre | il va dans l'espace
  garden: on le trouve dans un parc
  winter: il aime l'hiver
  swim: c'est un bon nageur
  hop: il rebondit
  talk: il a une voix
  sound: il fait un cri | on peut l'entendre
  roar: il (grogne | fait grr)
  breathe-water: il a des branchies
  eats-meat: il aime la viande
  eats-plants: il est végétarien | il mange des légumes
  eats-fish: il (aime | attrape | pêche) les poissons
  eats-fruit: il (mange les bananes | aime les bananes | aime les fruits)
  flowers: il va sur les fleurs
  bite: il peut (me mordre | mordre les gens)
  dangerous: il peut (me | nous) (manger | tuer | faire mal) | il peut (faire mal | tuer | manger les gens)
    | il est féroce
  scary: il est terrifiant
  rides-horse: il a un cheval
  melt: il fond en été | il fond au printemps
  food: il est bon | on peut le manger pour le goûter | on peut le manger pour le dessert
    | on peut le manger pour le petit déjeuner
  sleep-on: on peut (s'allonger | se coucher) dessus
  buy: on peut l'acheter au (supermarché | marché)
  watch: on peut (le regarder | regarder des films dessus)
  cut: il coupe du papier | on peut couper du papier avec
  eat-with: on peut manger (de la soupe | un yaourt) avec
  wash: on peut se laver dedans
  pour: on peut (verser | faire du thé) avec | il a un bec verseur | on met du thé dedans
  container: on peut mettre de l'eau dedans
  blow: il (brûle | a une flamme)
  keeps-cold: il fait du froid
  swing: il se balance
