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
    [<je_veux>] [joue|jouer|on joue] [au|le] {big:deck}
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
    [quel est|c'est quoi] mon record
    j'ai posé combien de questions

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
    examples: traits
  absent:
    list: absent
    as: c'est *absent_the | * | c'est le *

# Other words for what the game calls these.
lists:
  # Figures that children ask for, but that are not in the game.
  stranger:
    any: souris | ours | nounours | tigre | zèbre | panda | loup | renard | serpent | dauphin | pieuvre | abeille
      | coccinelle | escargot | licorne | dinosaure | dino | tyrannosaure | monstre | fantôme | ogre | fée | princesse
      | prince | roi | reine | chevalier | pirate | ninja | super-héros | spiderman | batman | superman | elsa
      | père Noël | extraterrestre | astronaute | clown | docteur | pompier | policier | voiture | camion | train | bus
      | tracteur | bateau | avion | fusée | moto | trottinette | pomme | pizza | gâteau | biscuit | fraise | carotte
      | ballon | poupée | hippopotame | kangourou | écureuil | vampire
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
    farm: les animaux de la ferme | la ferme | les animaux de compagnie
    people: les visages | visages | les gens | les personnes
    big: le grand jeu | les soixante personnages
  big:
    big: grand jeu
  size:
    small: petit
    full: grand
  guesser:
    people: moi | nous
    computer: toi
  everyone:
    both: tous les deux
  figure: &figures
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
    dog: toutou | chiot | chienne
    cat: chaton | minou | matou
    cow: génisse
    pig: porc | porcelet | truie
    sheep: brebis | agneau
    goat: bouc | biquette
    duck: caneton
    donkey: ânon | bourricot | ânesse
  absent: *figures
