rules:
  jouer: jouer | on joue | je joue | joue | <je_veux> [jouer|faire|colorier|prendre] | on fait | je (prends|choisis)
  joueurs: joueurs | personnes | enfants | joueuses
  on_est: on est | nous sommes | on joue à | à | il y a
  you_pick: tu choisis | choisis (pour moi|toi) | comme tu veux | ça m'est égal | n'importe [lequel|laquelle]
    | je [ne] sais pas
  en_famille: à plusieurs | [<jouer>] (avec|moi et) <proche> [et <proche>]
  proche: maman | [mon|ma] (maman|papa|mamie|papi|frère|sœur|copain|copine)

answers:
  game: |
    [<jouer>] [à|au|aux|le|le jeu] {game}
  about-game: |
    (c'est quoi|qu'est-ce que c'est|explique-moi|comment on joue à) {game}
    {game} c'est quoi
  any: |
    <you_pick>
  hello: |
    (bonjour|salut|coucou|bonsoir) [toi|l'ordinateur]
  wake: |
    on joue
    (jouons|je veux jouer)
  with-you: |
    [<jouer>] (avec|contre) (toi|moi|l'ordinateur)
    (toi et moi|ensemble|toi)
    [<jouer>] [avec] l'ordi
  alone: |
    [<jouer>] [en] solo
    en solo
    [<jouer>] [moi] [tout|toute] (seul|seule)
    (tout seul|toute seule)
  usual: |
    [<jouer>] une partie normale
    [<jouer>] [une|la|le] [partie|jeu] (normale|normal)
    [<jouer>] [une|la] grande [partie]
    comme d'habitude
    [<jouer>] [avec] [le|les|au] {deck}
  little: |
    [<jouer>] une petite partie
    [<jouer>] [une|la|un|le] (petite|petit) [partie|jeu]
  guesser: |
    [c'est|seulement|juste] {guesser} [qui] [devine|devines]
  more-people: |
    [<jouer>] [une partie] à plusieurs
    [<jouer>] [avec] plusieurs [<joueurs>]
    [<jouer>] avec (des amis|mes amis|mes copains|ma famille|d'autres gens)
    <en_famille>
  people: |
    [<jouer>] [avec|<on_est>] {number} <joueurs>
  computers: |
    [<jouer>] [oui] [avec|contre] {number} (ordinateurs|ordinateur)
  count: |
    [<on_est>] {number} [<joueurs>]
  name: |
    [moi] [je suis|je veux être|je veux|je prends|c'est] [<le>|un] {name}
  picture: |
    [<jouer>] [<le>|<un>] {sheet}
    {sheet_the:sheet}
    [<jouer>] [<le>|un] [dessin] {variant}
    [<jouer>] [<le>|<un>] {sheet} [en] {variant}
    [<jouer>] [<le>|<un>] {sheet} [{variant}] [en] {length}

lists:
  deck:
    default: personnages habituels | habituels
    animals: animaux | animal
    home: objets de la maison | objets
    mixed: tous les personnages | tout mélangé
    farm: animaux de la ferme | animaux de compagnie
    people: visages
    big: grand jeu | soixante personnages
  company:
    with-you: avec toi | contre toi | avec l'ordinateur | contre l'ordinateur | avec l'ordi | contre l'ordi
    alone: en solo | tout seul | toute seule | juste moi
  guesser:
    people: moi | je
    computer: toi | l'ordinateur | tu
    both: tous les deux | les deux | nous deux | toi et moi | chacun son tour
  game:
    what-am-i: qui suis-je | devinettes | deviner | premier
    color-it: coloriage | colorier | couleurs | deuxième | colorusse | colo russe
  sheet:
    house: maison
    balloons: ballons | ballon | montgolfières | montgolfière
    rainbow: arc-en-ciel
    flowers: fleurs | fleur
  sheet_the:
    house: la maison
    balloons: les ballons
    rainbow: l'arc-en-ciel
    flowers: les fleurs
  variant:
    1: facile
    2: difficile
  length:
    quick: rapide
    full: en entier
