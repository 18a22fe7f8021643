forms:
  figure_the: figure.the
  absent_the: absent.the
  figure_a: figure.a
  figure_of: figure.of
  owner_board: owner.board
  player_indirect: player.indirect

rules:
  joue_avec: joue avec | (jouer|on joue|jouons) avec | prends | prendre | on prend | passe (aux|à)
  lui_reste: "reste à {player} | reste pour {player} | {player_indirect:player} reste"
  parle_moi: parle-moi | me parler | parle-nous | dis-m'en plus
  decris: décris | décris-moi | me décrire | c'est (quoi|qui|comment) | qu'est-ce que [c'est] [que] | (il|elle) est comment
  le_figure: "{figure_the:figure} | [<le>|<un>] {figure}"
  du_figure: "{figure_of:figure} | (<du>|de <un>|sur <le>) {figure}"
  le_mien: le mien | mon (personnage|secret) | qui je suis | ce que je suis | du mien | de mon personnage

answers:
  ready: |
    [je suis|on est] (prêt|prête|prêts|prêtes)
    (j'ai|on a) (choisi|fini)
    j'en ai [choisi] un
    (fini|terminé|ça y est|c'est bon|c'est tout)
  window: |
    {verb} [la fenêtre] [<le>|<du>] {figure} [[et] [<le>] {figure:second} [[et] [<le>] {figure:third} [[et] [<le>] {figure:fourth}]]]
  names: |
    [<le>] {figure} [[et] [<le>] {figure:second} [[et] [<le>] {figure:third} [[et] [<le>] {figure:fourth}]]]

commands:
  board: |
    [<dis_moi>] (mon|notre) plateau
    qui reste
    <quest_ce_qui> reste
    il reste (qui|quoi)
    qui reste-t-il
    [<dis_moi>] {owner_board:player}
    <quest_ce_qui> <lui_reste>
  asked: |
    qu'est-ce que j'ai [déjà] demandé
    qu'est-ce qu'on a [déjà] demandé
    j'ai [déjà] demandé quoi
    qu'est-ce que je sais [déjà]
  level: |
    [joue] [au|en] niveau {level}
    joue {level}
  change: |
    [<je_veux>] <joue_avec> {deck}
    [<je_veux>] [<joue_avec>] [un|le] {size} plateau
    c'est {guesser} qui (devine|devines)
    on devine {everyone:guesser}
  describe: |
    [<je_veux>] <parle_moi> <du_figure>
    [<je_veux>] <decris> <le_figure>
  figures: |
    [<dis_moi>|redis] [tous] les personnages
    (il y a qui|qui il y a)
  forgot: |
    j'ai oublié [<le_mien>]
    je [ne] me (souviens|rappelle) (plus|pas) [<le_mien>]
  score: |
    [<dis_moi>] [le|les] score
    le score
    qui (gagne|est en tête)

# Intents that are matched by their gist. In `as`, * stands for an entry of the list.
# "C'est le *" is there for the other names below and for home-made figures, which have no article of their own.
questions:
  guess:
    list: figure
    as: c'est *figure_the | * | est-ce que c'est *figure_a | c'est le *
  ask:
    list: trait
    as: "*"
    open: figure
    near: near_trait
  absent:
    list: absent
    as: c'est *absent_the | * | c'est le *

# Other words for what the game calls these.
lists:
  # Figures that children ask for, but that are not in the game.
  stranger:
    any: chien | toutou | chiot | chat | chaton | minou | vache | cochon | mouton | chèvre | canard | souris | ours
      | nounours | tigre | zèbre | panda | loup | renard | serpent | tortue | dauphin | pieuvre | abeille | coccinelle
      | escargot | licorne | dinosaure | dino | tyrannosaure | monstre | fantôme | ogre | fée | princesse | prince | roi
      | reine | chevalier | pirate | ninja | super-héros | spiderman | batman | superman | elsa | père Noël | extraterrestre
      | astronaute | clown | docteur | pompier | policier | voiture | camion | train | bus | tracteur | bateau | avion
      | fusée | moto | trottinette | pomme | pizza | gâteau | biscuit | fraise | carotte | ballon | poupée | hippopotame
      | kangourou | perroquet | écureuil | vampire
  # Words that the game can explain.
  word:
    secret: secret
    figure: personnage
    window: fenêtre
    guess: deviner
    mammal: mammifère
    reptile: reptile
    insect: insecte
    vehicle: véhicule
    machine: machine
    propeller: hélice
    scales: écailles
    alive: vivant | vivante
    metal: métal
    pretend: imaginaire | pour de faux
    electricity: électricité | électrique
  verb:
    close: ferme | enlève | fermer | enlever | élimine
    open: ouvre | remets | ouvrir | rouvre | remettre
  deck:
    default: les premiers personnages | les personnages du début
    animals: les animaux | animaux | des animaux
    home: les objets de la maison | les objets | objets | la maison
    mixed: tout | tous les personnages
  size:
    small: petit
    full: grand
  guesser:
    people: moi | nous
    computer: toi
  everyone:
    both: tous les deux
  figure:
    wizard: sorcier | mage | enchanteur | magicienne
    snowman: bonhomme des neiges
    mermaid: petite sirène
    penguin: manchot
    bicycle: bicyclette
    helicopter: hélico
    lion: lionne | Lyon
    monkey: chimpanzé | ouistiti
    rabbit: petit lapin
    horse: poney | dada
    owl: chouette
    frog: crapaud
    crocodile: croco | alligator
    chicken: poulet | coq | cocotte
    whale: baleine bleue
    pillow: coussin
    fridge: réfrigérateur | frigidaire
    television: télé | téléviseur
    spoon: petite cuillère
    sofa: sofa | divan
    bathtub: bain
    scissors: paire de ciseaux
    candle: chandelle
    teapot: bouilloire
    clock: pendule | réveil
  # Other ways to ask what traits.ftl asks. questions.yaml already covers grammar and synonyms.
  trait:
    person: c'est (un humain | une vraie personne) | il est humain
    cat: c'est un (chat | félin)
    pet: c'est un animal de compagnie | on peut l'avoir comme animal [de compagnie]
    wild: il est sauvage | il vit (dans la nature | en liberté)
    boy: c'est un (mâle | gars) | il est masculin
    girl: c'est une femelle | il est féminin
    grown-up: c'est une grande personne
    old: il est âgé
    like-person: il a (une forme humaine | la forme d'une personne) | il est comme une personne
    half-fish: il est (mi-poisson | moitié femme moitié poisson)
    job: il travaille | il a un travail | c'est un métier
    plant: c'est un végétal
    machine: il est mécanique
    vehicle: c'est un [moyen de] transport | c'est un moyen de locomotion | on peut (se déplacer | voyager) (avec | dedans)
    clothing: on peut s'habiller avec | on peut l'enfiler
    object: c'est une chose | il est inanimé | c'est un objet inanimé
    man-made: il est (fabriqué par l'homme | fabriqué par les hommes | fabriqué)
      | il est (artificiel | fait par l'homme | construit par l'homme | fait par des gens)
    natural: il est naturel
    alive: c'est (un être vivant | une chose vivante) | il vit | il est en vie
    real: il existe [dans la vraie vie | dans la réalité | dans le monde réel] | il est (réel | vrai) | on peut le voir dans la vraie vie
    pretend: il est (inventé | fictif | fantastique | pour de faux)
      | c'est (une créature imaginaire | une créature fantastique | une créature de fiction | une créature inventé | un personnage imaginaire | un personnage fantastique | un personnage de fiction | un personnage inventé | un animal imaginaire | un animal fantastique | un animal de fiction | un animal inventé | un être imaginaire | un être fantastique | un être de fiction | un être inventé)
    story: il est dans les contes
      | c'est (un personnage de conte de fées | un personnage de conte | une créature de conte de fées | une créature de conte)
    magic: il a des pouvoirs magiques | il (jette | lance) des sorts | il fait des sorts | il utilise la magie
    mouth: il a une gueule
    carrot: il a une carotte (à la place du | comme | pour le | sur le) nez | son nez est une carotte
    ears: il a deux oreilles
    sharp-teeth: il a des dents (coupantes | tranchantes | qui piquent | qui coupent)
    neck: il a un grand cou
    long-hair: il a de grands cheveux longs
    beard: il est barbu
    fur: il a (des poils | de la fourrure | un pelage) | il est poilu
    bones: il a un squelette
    shell: il a une coquille
    trunk: il a une (longue | grande) trompe
    wings: il a deux ailes | il bat des ailes
    long-tail: il a une grande queue
    arms: il a deux bras
    hands: il a deux mains
    fingers: il a des mains avec des doigts
    legs: il a des jambes
    two-legs: il a deux (jambes | pieds) | il est bipède | c'est un bipède
    four-legs: il marche (à | sur) quatre pattes | il a quatre pieds | c'est un quadrupède
    wheels: il (avance | roule | se déplace) (sur | avec) des roues
    pedals: on peut pédaler [dessus | avec] | il faut pédaler
    engine: il est (motorisé | à moteur) | il marche avec un moteur
    propeller: il a une hélice qui tourne
    blades: il a des (lames | pales)
    handle: il a (un manche | une poignée | une anse)
    electric: il est électrique | il a besoin d'électricité | il (marche | fonctionne) avec de l'électricité | il utilise de l'électricité
    fuel: il (marche | roule) (à | avec de) l'essence | il utilise de l'essence
    clothes: il est habillé | il s'habille
    shoes: il porte des chaussures
    wand: il a une baguette | il (tient | utilise) une baguette [magique]
    lasso: il (lance | utilise) un lasso
    silver: il est argent
    shiny: il brille
    colorful: il est (coloré | de toutes les couleurs | de plusieurs couleurs | plein de couleurs) | il a (beaucoup de | plusieurs | de belles | des) couleurs
    spots: il est (tacheté | à pois) | il a des pois
    stripes: il est rayé
    metal: il est métallique
    snow: il est en boules de neige
    soft: il est (mou | moelleux)
    sharp: il est (pointu | coupant | tranchant)
    round: il a une forme ronde | c'est un rond
    long: il est allongé | il a une forme (allongée | longue)
    icy: il est froid
    slimy: il est visqueux
    smelly: il (pue | sent mauvais)
    big: il est de grande taille
    little: il est de petite taille
    small: il tient dans (la | une) main | on peut le (tenir | prendre | porter | mettre) (dans | avec) (la | une) main
    pocket: on peut le mettre dans sa poche
    backpack: on peut le mettre dans un sac à dos
    carry: on peut le (porter | soulever | transporter)
    heavy: il pèse (lourd | beaucoup) | il est lourd à porter
    water: il est aquatique
    sea: il est marin | il vit sous la mer
    land: il vit (sur terre | sur le sol) | il est terrestre
    africa: il est africain
    forest: il vit dans les bois
    nest: il (fait | construit) un nid | il vit dans un nid
    outside: on le trouve à l'extérieur
    home: on le trouve (à l'intérieur | chez moi)
    school: on le trouve en classe
    road: il roule (sur la route | dans la rue) | il va dans la rue | on le voit (sur la route | dans la rue)
    winter: on le voit en hiver | il sort l'hiver
    christmas: on le voit à Noël
    fly: il va (dans le ciel | dans les airs | en l'air) | il est volant | il (s'envole | décolle) | il se déplace dans les airs
    swim: c'est un nageur | il se déplace dans l'eau
    hop: il (sautille | bondit | fait des bonds)
    climb: il monte aux arbres
    move: il (se déplace | avance)
    spin: il tourne (en rond | sur lui-même)
    fast: il (va | court | roule | avance | se déplace) vite
    slow: il (va | marche | avance | se déplace) lentement
    sing: il chante des chansons
    sound: il fait un son
    loud: il est bruyant | il fait un grand bruit
    bark: il fait ouaf
    float: il flotte
    fire: il (crache | fait | souffle | lance) (du feu | des flammes) [avec sa bouche | par la bouche]
    breathe-water: il respire dans l'eau
    eats: il (se nourrit | a besoin de manger | mange de la nourriture)
    eats-meat: il est carnivore | c'est un carnivore | il mange (des | d'autres) animaux
    eats-fruit: il mange les fruits
    sleeps: il fait dodo
    poop: il fait des crottes
    night: il est nocturne | il vit la nuit
    eggs: il pond | il fait des œufs | il est ovipare
    web: il fait (une toile | des toiles d'araignée)
    dangerous: il est dangereux pour les gens
    scary: il est effrayant | il (me fait peur | fait peur aux enfants)
    friendly: il est (sympa | amical) | c'est un gentil
    mean: c'est un méchant | il est vilain
    smart: il est (malin | futé)
    cute: il est (adorable | chou)
    strong: il est (costaud | puissant) | il a de la force
    rides-horse: il (fait du | va à | monte sur un) cheval | il est à cheval
    melt: il fond (quand il fait chaud | à la chaleur)
    grow: il pousse
    babies: il fait des bébés
    glow: il (éclaire | a des lumières) | il est lumineux
    time: il (dit | indique | montre) l'heure | on peut lire l'heure dessus
    food: c'est (de la nourriture | un aliment) | il est (comestible | mangeable)
    drink: c'est une boisson
    sweet: il a un goût sucré
    cook: on peut le (cuire | cuisiner)
    peel: on peut (le peler | enlever la peau) | il a une pelure
    ride: on peut (monter dessus | le monter | le chevaucher | monter sur son dos | (se promener | faire un tour) (avec | dessus))
    drive: on peut le piloter
    fly-in: on peut voler avec
    get-in: on peut (aller | monter | se mettre) dedans
    cuddle: on peut (le câliner | le serrer dans ses bras)
    build: on peut le fabriquer
    buy: on peut l'acheter | on le trouve dans un magasin
    daily: on l'utilise tous les jours
    switch: on peut (l'allumer | l'éteindre) | il a un interrupteur
    open: on peut l'ouvrir et le fermer
    watch: on peut regarder des dessins animés avec
    cut: il coupe | on peut découper avec
    brush: on peut se laver les dents avec
    pour: on peut servir le thé avec
    container: on peut ranger des choses dedans | c'est un récipient
    rain: on (l'utilise | s'en sert | le prend) quand il pleut | on l'utilise sous la pluie
    blow: on peut (le souffler | souffler dessus)
    keeps-cold: il garde (les aliments | la nourriture) au frais
    spout: il a un évent
    spray: il (crache de l'eau | arrose)
    swing: il se balance de branche en branche
  # Other questions, by the nearest that the game can answer. That one is offered, and costs a turn only if accepted.
  near_trait:
    insect: c'est une (petite bête | bestiole)
    cat: c'est un fauve
    pet: c'est un animal domestique | on peut l'(adopter | apprivoiser) | il est domestique
    boy: c'est un (homme | monsieur)
    girl: c'est une (femme | dame | madame)
    old: c'est un (vieux [monsieur] | papi)
    young: c'est un bébé | il est jeune
    half-fish: il a une queue de poisson
    plant: c'est (une fleur | un arbre)
    machine: c'est un (appareil | engin)
    vehicle: il transporte des (gens | passagers)
    tool: c'est un ustensile
    man-made: il est fabriqué dans une usine
    pretend: il est (légendaire | mythique)
      | c'est (une créature légendaire | une créature mythique | une créature de légende | un personnage légendaire | un personnage mythique | un personnage de légende | un animal légendaire | un animal mythique | un animal de légende | un être légendaire | un être mythique | un être de légende)
      | c'est une légende
    story: il est dans les (histoires | livres) | c'est (un personnage | une créature) d'histoire
    magic: il est magique | il a des pouvoirs | il fait des (tours de magie | potions magiques | potions)
      | c'est (un personnage | une créature | un être) magique
    eyes: il peut voir | il a deux yeux
    mouth: il a des lèvres
    nose: il a un museau
    long-nose: il a un grand nez
    carrot: il a une carotte | il a un nez (en forme de carotte | orange)
    ears: il peut entendre
    big-ears: il a de longues oreilles
    sharp-teeth: il a (des crocs | de grandes dents pointues | de grandes dents)
    long-hair: il a de beaux cheveux longs
    beard: il a une (longue | grande) barbe [blanche] | il a une barbe blanche
    bones: il a une colonne vertébrale | c'est un vertébré
    brain: il peut (penser | réfléchir)
    fins: il a un aileron
    fingers: il a des pouces
    claws: il a des serres | il griffe
    paws: il a des coussinets
    legs: il a des (pieds | orteils | genoux)
    two-legs: il (marche | tient | se tient) [debout] (sur | à) deux (pattes | pieds) | il (marche | se tient) debout
    many-legs: il a beaucoup de pattes
    wheels: il roule
    seat: il a une selle
    electric: il est électronique | il a (des piles | une batterie | une prise | des fils | besoin de piles)
      | il (marche avec des piles | marche avec une batterie | fonctionne avec des piles | fonctionne avec une batterie)
      | on peut le (brancher | recharger)
    hat: il a quelque chose sur la tête
    shoes: il porte des bottes de cow-boy
    crown: il porte un diadème
    lasso: il a une corde
    gold: il est en or
    shiny: il scintille
    metal: il est en (fer | acier) | il rouille | il a du (métal | fer)
    cloth: il est en (coton | laine)
    paper: il est en carton
    snow: il est en glace
    hard: il est (solide | rigide)
    sharp: il est piquant
    round: il a la forme d'une boule | c'est une boule
    square: il est (carré | rectangulaire)
    icy: il est (glacé | gelé)
    wet: il est humide
    slimy: il est glissant
    small: on peut le tenir
    backpack: il tient dans un (sac | cartable) | on peut le mettre dans un (sac | cartable)
    fits-indoors: il tient dans (une maison | ma chambre | le salon) | il passe par la porte
    carry: on peut le prendre dans ses bras
    water: il vit sous l'eau | il aime l'eau
    sea: il vit au fond de la mer
    river: il vit dans une rivière
    cold: il vit (dans le froid | dans la neige | sur la glace | sur la banquise | au pôle Sud | en Antarctique) | il aime la (neige | glace)
    pole: il vit en Arctique
    warm-place: il aime (la chaleur | le chaud)
    west: il est dans les westerns
    africa: il vit dans la savane
    cave: il vit (dans une grotte | dans un trou | dans un terrier | sous terre)
    castle: il vit dans (un palais | une tour)
    space: c'est un extraterrestre | il va dans l'espace
    garden: on le trouve dans un parc
    winter: on le (fait | construit | fabrique) en hiver | il aime l'hiver
    fly: il est dans le ciel
    swim: il va (dans | sous) l'eau | il plonge | c'est un bon nageur
    jump: il saute haut
    hop: il rebondit
    climb: il (grimpe | escalade)
    talk: on peut (lui parler | parler avec) | il a une voix
    sound: il fait un cri | on peut l'entendre
    roar: il (grogne | fait grr)
    breathe: il respire de l'air
    breathe-water: il a des branchies
    drinks: il boit de l'eau
    eats-meat: c'est un prédateur | il chasse | il aime la viande
    eats-plants: il est (herbivore | végétarien) | c'est un herbivore | il mange (de l'herbe | des feuilles | des légumes)
    eats-fish: il (aime | attrape | pêche) les poissons
    eats-fruit: il (mange les bananes | aime les bananes | aime les fruits)
    flowers: il (butine [les fleurs] | va sur les fleurs | se pose sur les fleurs)
    eggs: il (sort d'un | naît dans un) œuf
    bite: il peut (me mordre | mordre les gens)
    dangerous: il peut (me | nous) (manger | tuer | faire mal) | il peut (faire mal | tuer | manger les gens) | il est féroce
    scary: il est terrifiant | on en a peur
    strong: il est musclé
    rides-horse: il a un cheval
    melt: il fond (au soleil | en été | au printemps)
    grows-on-trees: il pousse sur une plante
    food: il est (bon | délicieux) | on peut le manger (au | pour le) (goûter | dessert | petit déjeuner)
    get-in: on peut s'asseoir dedans
    sleep-on: on peut (s'allonger | se coucher) dessus
    build: on peut le (faire | construire) avec de la neige
    buy: on peut l'acheter au (supermarché | marché)
    watch: on peut (le regarder | regarder des films dessus)
    cut: il coupe du papier | on peut couper du papier avec
    eat-with: on peut manger (de la soupe | un yaourt) avec
    wash: on peut (se laver dedans | nettoyer avec)
    pour: on peut (verser | faire du thé) avec | il a un bec verseur | on met du thé dedans
    container: on peut mettre de l'eau dedans
    blow: il (brûle | a une flamme)
    keeps-cold: il fait du froid
    swing: il se balance
