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
  absent:
    list: absent
    as: c'est *absent_the | * | c'est le *

# Other words for what the game calls these.
lists:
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
    insect: c'est une (petite bête | bestiole)
    cat: c'est un (chat | félin | fauve)
    pet: c'est un animal (de compagnie | domestique) | on peut l'avoir comme animal [de compagnie] | on peut l'(adopter | apprivoiser) | il est domestique
    wild: il est sauvage | il vit (dans la nature | en liberté)
    boy: c'est un (homme | monsieur | mâle | gars) | il est masculin
    girl: c'est une (femme | dame | femelle | madame) | il est féminin
    grown-up: c'est une grande personne
    old: c'est un (vieux [monsieur] | papi) | il est âgé
    young: c'est un bébé | il est jeune
    like-person: il a (une forme humaine | la forme d'une personne) | il est comme une personne
    half-fish: il a une queue de poisson | il est (mi-poisson | moitié femme moitié poisson)
    job: il travaille | il a un travail | c'est un métier
    plant: c'est (une fleur | un arbre | un végétal)
    machine: c'est un (appareil | engin) | il est mécanique
    vehicle: c'est un [moyen de] transport | c'est un moyen de locomotion | on peut (se déplacer | voyager) (avec | dedans) | il transporte des (gens | passagers)
    tool: c'est un ustensile
    clothing: on peut s'habiller avec | on peut l'enfiler
    object: c'est une chose | il est inanimé | c'est un objet inanimé
    man-made: il est fabriqué [par l'homme | par les hommes | dans une usine] | il est (artificiel | fait par l'homme | construit par l'homme | fait par des gens)
    natural: il est naturel
    alive: c'est (un être vivant | une chose vivante) | il vit | il est en vie
    real: il existe [dans la vraie vie | dans la réalité | dans le monde réel] | il est (réel | vrai) | on peut le voir dans la vraie vie
    pretend: il est (inventé | fictif | fantastique | légendaire | mythique | pour de faux) | c'est (une créature | un personnage | un animal | un être) (imaginaire | fantastique | légendaire | mythique | de légende | de fiction | inventé) | c'est une légende
    story: il est dans (les contes | les histoires | les livres) | c'est (un personnage | une créature) (de conte [de fées] | d'histoire)
    magic: il est magique | il a des pouvoirs [magiques] | il (jette | lance) des sorts | il fait des (tours de magie | potions [magiques] | sorts) | il utilise la magie | c'est (un personnage | une créature | un être) magique
    eyes: il peut voir | il a deux yeux
    mouth: il a (des lèvres | une gueule)
    nose: il a un museau
    long-nose: il a un grand nez
    carrot: il a une carotte [à la place du nez | comme nez | pour le nez | sur le nez] | il a un nez (en forme de carotte | orange) | son nez est une carotte
    ears: il peut entendre | il a deux oreilles
    big-ears: il a de longues oreilles
    sharp-teeth: il a (des crocs | de grandes dents [pointues] | des dents (coupantes | tranchantes | qui piquent | qui coupent))
    neck: il a un grand cou
    long-hair: il a de (grands | beaux) cheveux longs
    beard: il a une (longue | grande) barbe [blanche] | il a une barbe blanche | il est barbu
    fur: il a (des poils | de la fourrure | un pelage) | il est poilu
    bones: il a (un squelette | une colonne vertébrale) | c'est un vertébré
    brain: il peut (penser | réfléchir)
    shell: il a une coquille
    trunk: il a une (longue | grande) trompe
    wings: il a deux ailes | il bat des ailes
    fins: il a un aileron
    long-tail: il a une grande queue
    arms: il a deux bras
    hands: il a deux mains
    fingers: il a (des pouces | des mains avec des doigts)
    claws: il a des serres | il griffe
    paws: il a des coussinets
    legs: il a des (jambes | pieds | orteils | genoux)
    two-legs: il a deux (jambes | pieds) | il (marche | tient | se tient) [debout] (sur | à) deux (pattes | pieds) | il est bipède | c'est un bipède | il (marche | se tient) debout
    four-legs: il marche (à | sur) quatre pattes | il a quatre pieds | c'est un quadrupède
    many-legs: il a beaucoup de pattes
    wheels: il roule | il (avance | roule | se déplace) (sur | avec) des roues
    pedals: on peut pédaler [dessus | avec] | il faut pédaler
    engine: il est (motorisé | à moteur) | il marche avec un moteur
    propeller: il a une hélice qui tourne
    blades: il a des (lames | pales)
    handle: il a (un manche | une poignée | une anse)
    seat: il a une selle
    electric: il est (électrique | électronique) | il a (besoin d'électricité | des piles | une batterie | une prise | des fils | besoin de piles) | il (marche | fonctionne) avec (des piles | une batterie | de l'électricité) | il utilise de l'électricité | on peut le (brancher | recharger)
    fuel: il (marche | roule) (à | avec de) l'essence | il utilise de l'essence
    hat: il a quelque chose sur la tête
    clothes: il est habillé | il s'habille
    shoes: il porte des (chaussures | bottes de cow-boy)
    crown: il porte un diadème
    wand: il a une baguette | il (tient | utilise) une baguette [magique]
    lasso: il a une corde | il (lance | utilise) un lasso
    silver: il est argent
    gold: il est en or
    shiny: il (brille | scintille)
    colorful: il est (coloré | de toutes les couleurs | de plusieurs couleurs | plein de couleurs) | il a (beaucoup de | plusieurs | de belles | des) couleurs
    spots: il est (tacheté | à pois) | il a des pois
    stripes: il est rayé
    metal: il est (métallique | en fer | en acier) | il rouille | il a du (métal | fer)
    cloth: il est en (coton | laine)
    paper: il est en carton
    snow: il est en (glace | boules de neige)
    soft: il est (mou | moelleux)
    hard: il est (solide | rigide)
    sharp: il est (pointu | coupant | tranchant | piquant)
    round: il a (une forme ronde | la forme d'une boule) | c'est (une boule | un rond)
    square: il est (carré | rectangulaire)
    long: il est allongé | il a une forme (allongée | longue)
    icy: il est (froid | glacé | gelé)
    wet: il est humide
    slimy: il est (visqueux | glissant)
    smelly: il (pue | sent mauvais)
    big: il est de grande taille
    little: il est de petite taille
    small: il tient dans (la | une) main | on peut le (tenir | prendre | porter | mettre) (dans | avec) (la | une) main | on peut le tenir
    pocket: on peut le mettre dans sa poche
    backpack: il tient dans un (sac | cartable) | on peut le mettre dans un (sac [à dos] | cartable)
    fits-indoors: il tient dans (une maison | ma chambre | le salon) | il passe par la porte
    carry: on peut le (porter | soulever | transporter | prendre dans ses bras)
    heavy: il pèse (lourd | beaucoup) | il est lourd à porter
    water: il vit sous l'eau | il est aquatique | il aime l'eau
    sea: il est marin | il vit (sous la mer | au fond de la mer)
    river: il vit dans une rivière
    land: il vit (sur terre | sur le sol) | il est terrestre
    cold: il vit (dans le froid | dans la neige | sur la glace | sur la banquise | au pôle Sud | en Antarctique) | il aime la (neige | glace)
    pole: il vit en Arctique
    warm-place: il aime (la chaleur | le chaud)
    west: il est dans les westerns
    africa: il vit dans la savane | il est africain
    forest: il vit dans les bois
    nest: il (fait | construit) un nid | il vit dans un nid
    cave: il vit (dans une grotte | dans un trou | dans un terrier | sous terre)
    castle: il vit dans (un palais | une tour)
    space: c'est un extraterrestre | il va dans l'espace
    garden: on le trouve dans un parc
    outside: on le trouve à l'extérieur
    home: on le trouve (à l'intérieur | chez moi)
    school: on le trouve en classe
    road: il roule (sur la route | dans la rue) | il va dans la rue | on le voit (sur la route | dans la rue)
    winter: on le voit en hiver | on le (fait | construit | fabrique) en hiver | il (sort | aime) l'hiver
    christmas: on le voit à Noël
    fly: il va (dans le ciel | dans les airs | en l'air) | il est (dans le ciel | volant) | il (s'envole | décolle) | il se déplace dans les airs
    swim: il va (dans | sous) l'eau | il plonge | c'est un [bon] nageur | il se déplace dans l'eau
    jump: il saute haut
    hop: il (sautille | bondit | rebondit | fait des bonds)
    climb: il (grimpe | escalade | monte aux arbres)
    move: il (se déplace | avance)
    spin: il tourne (en rond | sur lui-même)
    fast: il (va | court | roule | avance | se déplace) vite
    slow: il (va | marche | avance | se déplace) lentement
    talk: on peut (lui parler | parler avec) | il a une voix
    sing: il chante des chansons
    sound: il fait (un son | un cri) | on peut l'entendre
    loud: il est bruyant | il fait un grand bruit
    roar: il (grogne | fait grr)
    bark: il fait ouaf
    float: il flotte
    fire: il (crache | fait | souffle | lance) (du feu | des flammes) [avec sa bouche | par la bouche]
    breathe: il respire de l'air
    breathe-water: il a des branchies | il respire dans l'eau
    drinks: il boit de l'eau
    eats: il (se nourrit | a besoin de manger | mange de la nourriture)
    eats-meat: il est carnivore | c'est un (carnivore | prédateur) | il chasse | il mange (des | d'autres) animaux | il aime la viande
    eats-plants: il est (herbivore | végétarien) | c'est un herbivore | il mange (de l'herbe | des feuilles | des légumes)
    eats-fish: il (aime | attrape | pêche) les poissons
    eats-fruit: il (mange | aime) (les bananes | les fruits)
    flowers: il (butine [les fleurs] | va sur les fleurs | se pose sur les fleurs)
    sleeps: il fait dodo
    poop: il fait des crottes
    night: il est nocturne | il vit la nuit
    eggs: il pond | il (fait des œufs | sort d'un œuf | naît dans un œuf) | il est ovipare
    web: il fait (une toile | des toiles d'araignée)
    bite: il peut (me mordre | mordre les gens)
    dangerous: il peut (me | nous) (manger | tuer | faire mal) | il peut (faire mal | tuer | manger les gens) | il est (féroce | dangereux pour les gens)
    scary: il est (effrayant | terrifiant) | il (me fait peur | fait peur aux enfants) | on en a peur
    friendly: il est (sympa | amical) | c'est un gentil
    mean: c'est un méchant | il est vilain
    smart: il est (malin | futé)
    cute: il est (adorable | chou)
    strong: il est (costaud | puissant | musclé) | il a de la force
    rides-horse: il (a un | fait du | va à | monte sur un) cheval | il est à cheval
    melt: il fond (au soleil | quand il fait chaud | à la chaleur | en été | au printemps)
    grow: il pousse
    babies: il fait des bébés
    grows-on-trees: il pousse sur une plante
    glow: il (éclaire | a des lumières) | il est lumineux
    time: il (dit | indique | montre) l'heure | on peut lire l'heure dessus
    food: c'est (de la nourriture | un aliment) | il est (comestible | mangeable | bon | délicieux) | on peut le manger (au | pour le) (goûter | dessert | petit déjeuner)
    drink: c'est une boisson
    sweet: il a un goût sucré
    cook: on peut le (cuire | cuisiner)
    peel: on peut (le peler | enlever la peau) | il a une pelure
    ride: on peut (monter dessus | le monter | le chevaucher | monter sur son dos | (se promener | faire un tour) (avec | dessus))
    drive: on peut le piloter
    fly-in: on peut voler avec
    get-in: on peut (aller | monter | s'asseoir | se mettre) dedans
    sleep-on: on peut (s'allonger | se coucher) dessus
    cuddle: on peut (le câliner | le serrer dans ses bras)
    build: on peut le (fabriquer | faire avec de la neige | construire avec de la neige)
    buy: on peut l'acheter [au supermarché | au marché] | on le trouve dans un magasin
    daily: on l'utilise tous les jours
    switch: on peut (l'allumer | l'éteindre) | il a un interrupteur
    open: on peut l'ouvrir et le fermer
    watch: on peut (le regarder | regarder des films dessus | regarder des dessins animés avec)
    cut: il (coupe | coupe du papier) | on peut (découper | couper du papier) avec
    eat-with: on peut manger (de la soupe | un yaourt) avec
    brush: on peut se laver les dents avec
    wash: on peut (se laver dedans | nettoyer avec)
    pour: on peut (verser | faire du thé | servir le thé) avec | il a un bec verseur | on met du thé dedans
    container: on peut (ranger des choses | mettre de l'eau) dedans | c'est un récipient
    rain: on (l'utilise | s'en sert | le prend) quand il pleut | on l'utilise sous la pluie
    blow: on peut (le souffler | souffler dessus) | il (brûle | a une flamme)
    keeps-cold: il garde (les aliments | la nourriture) au frais | il fait du froid
    spout: il a un évent
    spray: il (crache de l'eau | arrose)
    swing: il se balance [de branche en branche]
