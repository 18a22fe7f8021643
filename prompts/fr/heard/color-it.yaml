forms:
  space_the: space.the
  space_of: space.of
  sheet_the: sheet.the
  owner_f: owner.f
  owner_plural: owner.plural
  owner_picture: owner.picture
  player_indirect: player.indirect

rules:
  prends: je veux | [moi] je (veux|voudrais|prends|choisis|colorie|mets|fais) | [moi] je (veux|vais|voudrais) (prendre|colorier|mettre|faire)
    | colorie | colorier | mets | prends | peins | fais | on (prend|met|colorie|fait)
  ma: la | <le> | mon | ma | mes
  en: en | du | le | la couleur | le crayon | avec (du|le)
  numero: le | [le] numéro | la case
  un_de: un | le | une | l' | du
  case: "{space_the:space} | <ma> {space}"
  de_case: "{space_of:space} | <du> {space}"
  sa_case: "{owner:player} {space} | ({owner_f:player}|{owner_plural:player}) {space} | <le> {space} {owner:player}"
  j_ai: j'ai | j'ai (fait|eu) | on a [fait|eu] | c'est | il y a | ça fait
  lance: lance | lancer | lances | lancez | lancé | (je|tu|on) (lance|lances) | jette | jeter | relance | roule
  quelle_couleur: de quelle couleur est | [de] quelle couleur (est|sont) | c'est [de] quelle couleur | (quelle est|c'est quoi) la couleur
  numeros: quels numéros | quel numéro | quels (chiffres|nombres) | qu'est-ce que
  lui_faut: "{player_indirect:player} faut | {player_indirect:player} (faut|manque) [encore] | (faut|manque) [encore] (à|pour) {player}"
  lui_reste: "{player_indirect:player} reste | reste (à|pour) {player} | reste sur {owner_picture:player}"
  garde: garde | garder | enregistre | enregistrer | sauvegarde | sauvegarder | imprime | imprimer
  dessin: dessin | coloriage | dessins | coloriages
  crayons: crayons | crayon | papier | feutres | crayons de couleur
  touche: qu'est-ce qui touche | qui touche
  vierge: à imprimer | blanche | vierge | vide
  fini: j'ai fini | (j'ai|on a|c'est) (fini|terminé) [de colorier] | c'est (fait|bon) | je l'ai (fait|colorié) | finis | finit | terminé | suivant
  combien: il [me] reste quoi [à colorier] | il [me] reste combien [de cases] | combien [de cases] il [me] reste
  quelles_cases: je peux colorier quoi | quelles cases [je peux colorier]
  decris: mon dessin | (décris|décris-moi) le dessin | à quoi ressemble (le|mon) dessin
  qui_gagne: c'est qui qui gagne | est-ce que je gagne | qui a gagné

answers:
  roll: |
    [<je_veux>] <lance> [les dés|le dé|encore|les]
    (vas-y|on y va|c'est parti)
    [je suis] (prêt|prête)
  # "Un rouge" is a color with its article, so a number before a color is two or more, or says that it is a number.
  pick: |
    [<prends>] [<en>|un] {color}
    [<prends>] [<numero>|un] {number}
    [<prends>] [<en>] {color} [et|sur|pour|avec] [<numero>|un] {number}
    [<prends>] [<numero>|un] {number_above_one:number} [et] [<en>] {color}
    [<prends>] [<numero>] {number} en {color}
    [<prends>] [sur|pour] <case>
    [<prends>] <case> en {color}
    [<prends>] [<ma>] {space} [en] {color}
    [<prends>] [<en>] {color} [sur|pour] [<ma>] {space}
  lone-space: |
    {space}
  any: |
    tu choisis [pour moi]
    choisis (pour moi|toi)
    (comme tu veux|ça m'est égal)
    n'importe [laquelle|lequel|quoi|quelle couleur|quelle case|quel numéro]
    je [ne] sais pas
  dice: |
    [<j_ai>] [<un_de>] {face:first} [et] [<un_de>] {face:second} [et] [un|le] {number}
    <j_ai> [un|le] {number} [et] [<un_de>] {face:first} [et] [<un_de>] {face:second}
    [<j_ai>] (double|deux|deux fois) {face:first} [et] [un|le] {number}
  dice-pair: |
    [<j_ai>] [<un_de>] {face:first} [et] [<un_de>] {face:second} [et] [un|le] {number} [et] [un|le] {number:other}
  another: |
    [<je_veux>|on prend] [faire|colorier] un (autre|nouveau) dessin
    (autre dessin|un autre)
  picture: |
    [<prends>] [<le>|<un>] {sheet}
    {sheet_the:sheet}
  done: |
    fini
    <fini>
    ça y est
  name: |
    [je suis|c'est] [le|un] {name}
  skip-copying: |
    on passe
    (passe|passer)
    (on a|j'ai) déjà [tout] recopié

commands:
  board: |
    [<dis_moi>|décris|comment est] {owner_picture:player}
    [<dis_moi>|décris|comment est] (mon dessin|mon plateau|ma feuille)
    où en est {player}
    (j'en suis où|où j'en suis)
    <decris>
  left: |
    <quest_ce_qui> reste [à colorier|en blanc]
    <quest_ce_qui> me reste [à colorier]
    <quest_ce_qui> <lui_reste>
    <combien>
  needs: |
    <numeros> [est-ce qu'] il me (faut|manque) [encore]
    <numeros> [est-ce qu'] il <lui_faut>
    il me (faut|manque) (quoi|<numeros>)
  can-color: |
    qu'est-ce que je peux colorier
    <quelles_cases>
    je peux (le|la) mettre où
    où [est-ce que] je peux (le|la) mettre
  color-of: |
    <quelle_couleur> [de] <case>
    <quelle_couleur> [de] <sa_case>
    <case> [il|elle|ils|elles] (est|sont) de quelle couleur
  touches: |
    <touche> <case>
    [qu'est-ce qu'il y a|qu'est-ce qui est|il y a quoi] à côté <de_case>
  describe: |
    parle-moi <de_case>
    (décris|décris-moi) <case>
  last-dice: |
    (que disent|que disaient|c'était quoi) les dés
    qu'est-ce que (j'ai|tu as) (eu|lancé)
    j'ai (eu|fait) quoi
  ahead: |
    qui (gagne|est en tête)
    <qui_gagne>
  auto-dice: |
    [<je_veux>] <lance> [les dés] pour (moi|nous)
    c'est toi qui lances
  ask-dice: |
    laisse-moi lancer [les dés]
    c'est moi qui lance
    (avec|prends) tes dés
  real-dice: |
    [on a|j'ai|avec|on joue avec] [de|des|les|nos|mes] vrais dés
    on a de vrais dés
    [on joue] avec (nos|mes) dés
  choose-spaces: |
    (je choisis|laisse-moi choisir|je veux choisir) (la case|les cases)
  auto-spaces: |
    (tu choisis|choisis) (la case|les cases)
  paper-on: |
    (on a|j'ai) (des|de vrais|du) <crayons>
    [on joue|on colorie|<je_veux> (jouer|colorier)] (avec des|sur) <crayons>
    mode papier
  paper-off: |
    [on joue|on continue] sans [les|le] <crayons>
    (plus de|pas de) <crayons>
    (on a|on n'a|j'ai|je n'ai) (pas|plus) de <crayons>
    [on] arrête (les|le) <crayons>
  where: |
    c'est où
    (il est où|elle est où|où ça)
    je [ne] [le|la] trouve pas
  save-picture: |
    [<je_veux>] <garde> mon <dessin>
    [<je_veux>] <garde> (le|ce|notre|nos|les|tous les) <dessin>
    [<je_veux>] <garde> {owner_picture:player}
    [<je_veux>] (enregistre|sauvegarde) [le|ça]
    garde-le
    [<je_veux>] <garde> (mon|ma|mes) {sheet:drawn}
  save-sheet: |
    [<je_veux>|il me faut|il nous faut] [<garde>] [une|la] feuille <vierge>
    [<je_veux>] [<garde>] [<le>] {sheet} à imprimer
    [<je_veux>] (imprime|imprimer) (une|la) feuille
  join: |
    quelqu'un [d'autre] veut jouer [aussi]
    je peux jouer aussi
    ajoute un joueur
  leave: |
    {person:player} (s'en va|doit partir|ne joue plus)
    quelqu'un s'en va
    continuez sans moi
    [on] continue sans {person:player}
  back: |
    {person:player} est (de retour|revenu|revenue)
    quelqu'un est de retour
  skip-turn: |
    {person:player} passe son tour
    saute {person:player}
    je passe [mon tour]
  goal: |
    [on joue|jouons] {goal}
  level: |
    [joue] [au|en] niveau {level}
    joue {level}

lists:
  goal:
    team: en équipe | tous contre toi
    all: sans gagnant | jusqu'à finir tous les dessins | pas de course
    race: chacun pour soi | à la course
  # Colors that children ask for, but that are not in the game.
  shade:
    any: rose | orange | noir | noire | blanc | marron | brun | brune | gris | grise | doré | dorée | argenté | argentée
      | turquoise | beige | fuchsia | magenta | bordeaux | kaki
  number_above_one:
    2: deux
    3: trois | Troie | Troyes
    4: quatre
    5: cinq
    6: six | si | scie
  color:
    green: verre | vers | ver | vair
    purple: mauve
  face:
    green: verre | vers | ver | vair
    purple: mauve
    star: étoiles | joker
  sheet:
    balloons: ballon | montgolfières | montgolfière
    flowers: fleur
  space:
    wall: mur | murs
    roof: toit
    windows: fenêtre
    duckling: caneton | petit canard
    kitten: chat | petit chat | minou
    footpath: chemin | allée
    pond: étang | marre
    bush: arbuste
    face: visage | smiley
    dots: ronds | pois | petit rond | points
    diamonds: losange | diamants
    piglet: petit cochon | porcelet
    teddy: ours | ourson | doudou
    basket: nacelle
    sailboat: voilier
    envelope: lettre
    cupcake: gâteau | cupcake
    glasses: lunette
    snowman: bonhomme
    raindrop: goutte | goutte de pluie
    cherries: cerise
