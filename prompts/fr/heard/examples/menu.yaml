# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  game: |
    je veux jouer à {game}
    on fait {game} s'il te plaît
    moi je préfère {game}
    le jeu de {game}
    lance {game}
    mets-nous {game}
    une partie de {game}
    va pour {game}
    elle veut faire {game}
    il a choisi {game}
    il réclame {game}
    j'ai envie de {game}
    {game} parce que c'est mon préféré
    {game} comme hier
    on pourrait essayer {game}
    je voudrais bien {game} merci
    démarre {game}
    allons-y pour {game}
    veux {game} moi
    {game} ça me tente
    et si on jouait à {game}
    est-ce qu'on peut faire {game}
    celui avec {game}
    commençons par {game}
    pas {game}
    pas {game} l'autre
    tout sauf {game}
    je veux pas {game} je veux {game}
    {game} non plutôt {game}
    {game} au lieu de {game}
    {game} à {number} joueurs
    on est {number} et on veut {game}
    {game} pour {number} personnes
    {game} avec la {sheet}
    on fait {game} le dessin des {sheet}
    {game} avec les {deck}
    {game} version {deck}
    {game} à {number} avec les {deck}
    {game} contre toi
    {game} tout seul
    aujourd'hui ce sera {game}
    j'adore {game}
  game game=what-am-i: |
    celui avec les questions
    le jeu des questions
    celui où on dit oui ou non
    celui avec le secret
    le jeu des personnages
    celui où il faut trouver qui c'est
    je veux poser des questions
    celui comme qui est-ce
    le jeu où tu penses à quelqu'un
    celui avec les fenêtres qui se ferment
    celui avec le dragon et le robot
    elle veut celui des questions
    il veut trouver ton personnage
    le jeu du mystère
    le truc des énigmes
    celui où on cherche l'animal
    je veux faire le détective
    celui où on choisit en cachette
    le jeu de déduction
    celui sans les dés
    on joue à trouver le secret
    celui avec la sirène
    le ni vu ni connu avec les personnages
    celui où tu me demandes s'il vole
    le jeu avec les {deck}
    celui où on élimine des gens
  game game=color-it: |
    celui avec les crayons
    le jeu des dés
    celui où on lance les dés
    je veux dessiner
    je veux faire un dessin
    celui avec les feutres
    le jeu de peinture
    je veux peindre
    je veux faire la {sheet}
    on fait le jeu des {sheet}
    celui où on remplit les cases
    elle veut celui des crayons
    il veut lancer les dés
    celui avec les images
    celui avec la feuille
    le truc avec le rouge et le bleu
    j'ai sorti mes crayons
    celui où on fait joli
    le jeu d'artiste
    celui avec les numéros et les cases
    je veux gribouiller
    celui où on finit son dessin
    on joue aux dés
    celui sur papier
    le jeu avec l'étoile
    je veux remplir une image
  about-games: |
    y a quoi comme jeux
    quels jeux tu as
    à quoi on peut jouer
    qu'est-ce que tu proposes
    tu connais quels jeux
    fais-moi la liste des jeux
    c'est quoi les jeux
    redis-moi les jeux
    combien de jeux il y a
    t'as d'autres jeux
    qu'est-ce qu'il y a au choix
    elle demande quels jeux il y a
    il veut savoir à quoi on peut jouer
    présente-moi les jeux
    quelle est la différence entre les deux jeux
    je connais aucun des deux
    c'est quoi ces jeux
    tu sais jouer à quoi
    qu'est-ce que t'as en stock
    quels sont les jeux disponibles
    on a le choix entre quoi et quoi
    y a que ça comme jeux
    explique-moi les deux
    parle-moi de tes jeux
    lequel est bien pour un petit
    qu'est-ce qu'on peut faire ici
    montre ton catalogue
    décris chaque jeu
    qu'est-ce qu'il y a au programme
    énumère ce que tu as
  about-game: |
    c'est quoi ça {game}
    ça se joue comment {game}
    {game} ça marche comment
    explique-moi un peu {game}
    je connais pas {game}
    qu'est-ce qu'on fait dans {game}
    {game} ça consiste en quoi
    parle-moi de {game}
    quelles sont les règles de {game}
    elle demande ce que c'est {game}
    {game} ça veut dire quoi
    c'est dur {game}
    {game} ça dure longtemps
    comment on gagne à {game}
    c'est quel genre de jeu {game}
    dis-m'en plus sur {game}
    quel est le but de {game}
    {game} c'est pour quel âge
    jamais entendu parler de {game}
    décris-moi {game} d'abord
  usual: |
    la normale
    comme d'hab
    comme toujours
    la partie classique
    le jeu complet
    la version standard
    la grande avec tout le monde
    une vraie partie
    une partie entière
    la longue
    celle des grands
    pas la petite la normale
    elle veut la grande
    il préfère la partie habituelle
    avec les douze personnages
    la partie ordinaire
    le jeu de base
    normal ça ira
    comme les autres fois
    la totale
    le grand plateau
  little: |
    la petite
    une toute petite partie
    une partie courte
    une rapide
    vite fait
    la mini
    la version courte
    celle pour les petits
    on a pas beaucoup de temps
    juste une petite avant de dormir
    pas la grande la petite
    elle veut la petite
    il préfère une courte
    avec moins de personnages
    le petit plateau
    une partie express
    pas trop longue
    la plus simple pour commencer
    une riquiqui
    cinq minutes pas plus
    la partie des bébés
  more-people: |
    on est plusieurs
    on joue en famille
    y a du monde avec moi
    on veut jouer tous ensemble
    avec mes copines
    mes cousins jouent aussi
    on est toute une bande
    je suis pas tout seul
    il y a d'autres joueurs
    en groupe
    mode multijoueur
    ajoute des joueurs
    les enfants veulent tous jouer
    elle veut jouer avec ses amis
    il joue avec nous
    toute la famille participe
    on est nombreux
    d'autres veulent jouer
    entre nous les humains
    j'ai des invités
    tout le monde joue
    avec mes frères et sœurs
    on peut être plus
    une partie entre amis
    quelqu'un d'autre veut participer
    plusieurs personnes ici
  people: |
    nous sommes {number} à jouer
    on sera {number}
    on est {number} en tout
    {number} avec moi
    {number} en me comptant
    il y a {number} enfants
    une partie pour {number}
    à {number} s'il te plaît
    on joue à {number} aujourd'hui
    {number} personnes autour de la table
    mets {number} joueurs
    ça fait {number}
    {number} au total
    compte {number} participants
    on n'est que {number}
    juste nous {number}
    tous les {number}
    ils sont {number}
    elles seront {number}
    on est {number} non {number}
    pas {number} on est {number}
    je crois qu'on est {number}
    {number} humains
    nous voilà {number}
    prévois pour {number}
    une équipe de {number}
    y a {number} gens
    on est {number} copains
    {number} si on compte papa
    finalement on sera {number}
  people number=2: |
    moi et ma sœur
    mon frère et moi
    juste maman et moi
    moi avec papa
    je joue avec ma fille
    mon fils et moi
    ma femme et moi
    avec mon mari
    elle et son frère
    moi et mon copain
    en duo
    moi contre mamie
    les jumeaux
    lui et moi
    ma copine joue avec moi
    un adulte et un enfant
  people number=3: |
    moi papa et maman
    mes deux enfants et moi
    moi mon frère et ma sœur
    papi mamie et moi
    en trio
    moi et mes deux copines
    elle et ses parents
    mon mari ma fille et moi
  with-you: |
    je veux jouer avec toi
    contre toi bien sûr
    toi contre moi
    rien que nous deux toi et moi
    joue avec moi
    tu joues aussi
    viens jouer
    je te défie
    contre la machine
    avec le robot
    face à l'ordinateur
    elle veut jouer avec toi
    il veut t'affronter
    sois mon adversaire
    oui tu peux jouer
    je veux te battre
    avec toi parce que t'es mon ami
    pas tout seul avec toi
    moi contre l'ordi
    tu es mon partenaire
    en duel avec toi
    avec la dame qui parle
    on joue ensemble toi et moi
    avec vous s'il vous plaît
    tu participes
    j'aimerais que tu joues
  alone: |
    moi tout seul
    toute seule comme une grande
    juste moi
    rien que moi
    sans toi
    je joue seul merci
    en solitaire
    pas avec toi
    toi tu joues pas
    toi tu regardes
    elle veut jouer toute seule
    il joue en solo
    sans adversaire
    personne d'autre
    y a que moi
    mode solo
    un seul joueur
    je préfère être seule
    sans l'ordinateur
    de mon côté
    c'est moi tout seul qui fais
    je me débrouille seul
    seulement moi
    tranquille dans mon coin
    contre personne
    moi et c'est tout
  guesser guesser=people: |
    c'est moi qui devine
    moi je devine
    je veux deviner
    moi moi moi
    laisse-moi deviner
    c'est moi qui cherche
    je pose les questions
    tu choisis et je trouve
    toi tu te caches et moi je cherche
    pense à un personnage et je devine
    c'est nous qui devinons
    nous on cherche
    elle veut deviner
    il veut poser les questions
    c'est ma fille qui cherche
    à moi de trouver
    je veux trouver le tien
    fais-moi deviner
    pas toi moi
    seulement moi qui devine
    je préfère chercher
    toi tu réponds
    c'est moi le détective
    tu gardes le secret et je demande
    je m'en charge
    les enfants devinent
  guesser guesser=computer: |
    c'est toi qui devines
    toi tu devines
    à toi de deviner
    devine le mien
    c'est toi qui cherches
    tu poses les questions
    je choisis et tu trouves
    moi je me cache et toi tu cherches
    je pense à un personnage et tu devines
    essaie de trouver le mien
    elle veut que tu devines
    il veut te faire deviner
    c'est l'ordinateur qui cherche
    pas moi toi
    seulement toi
    moi je réponds
    je préfère répondre
    c'est toi le détective
    je garde le secret et tu demandes
    trouve qui je suis
    interroge-moi
    vous devinez
    le robot devine
    toi toi toi
    lis dans mes pensées
    je te laisse chercher
  guesser guesser=both: |
    on devine tous les deux
    toi et moi on devine
    chacun notre tour
    à tour de rôle
    les deux s'il te plaît
    toutes les deux
    chacun devine celui de l'autre
    on a chacun un secret
    moi et toi aussi
    on cherche ensemble
    un coup toi un coup moi
    en alternance
    elle veut que vous deviniez tous les deux
    il dit les deux
    tout le monde devine
    l'un après l'autre
    on fait la course
    nous deux bien sûr
    dans les deux sens
    je devine et toi aussi
    on se pose des questions l'un à l'autre
    chacun cherche
    le premier qui trouve
    aussi bien toi que moi
    on alterne
    les deux camps
  name: |
    je veux être le {name}
    moi je suis le {name}
    je prends {name}
    {name} pour moi
    je choisis le {name}
    je serai {name}
    appelle-moi {name}
    elle veut être {name}
    il prend le {name}
    il a dit {name}
    le {name} parce qu'il est mignon
    {name} c'est mon préféré
    je peux être le {name}
    va pour {name}
    mets-moi {name}
    pas {name} {name}
    {name} non plutôt {name}
    moi ze veux {name}
    j'aime bien le {name}
    ce sera {name} merci
    je joue le {name}
    donne-moi le {name}
    {name} comme la dernière fois
    ma sœur sera {name}
    on dirait que j'étais un {name}
    je fais le {name}
  picture: |
    je veux la {sheet}
    les {sheet} s'il te plaît
    on colorie la {sheet}
    le dessin avec les {sheet}
    celui de la {sheet}
    je prends l'image des {sheet}
    elle veut les {sheet}
    il a choisi la {sheet}
    il montre la {sheet}
    la {sheet} parce que c'est joli
    j'adore les {sheet}
    va pour la {sheet}
    on peut faire les {sheet}
    mets la feuille de la {sheet}
    j'ai imprimé la {sheet}
    j'ai les {sheet} devant moi
    la {sheet} comme hier
    encore les {sheet}
    cette fois la {sheet}
    pas la {sheet} les {sheet}
    la {sheet} non plutôt les {sheet}
    les {sheet} au lieu de la {sheet}
    moi veux {sheet}
    je préfère le {sheet}
    essayons le {sheet}
    le joli {sheet}
    la grande {sheet}
    je voudrais peindre un {sheet}
    les {sheet} pour maman
    ce sera la {sheet} merci
    {sheet} c'est mon préféré
    donne-moi le coloriage {sheet}
    j'ai envie des {sheet}
    et si on prenait la {sheet}
    la page avec le {sheet}
  picture variant=2: |
    un difficile
    un dessin dur
    le plus compliqué
    un dessin de grand
    je veux un défi
    un qui est pas facile
    la version difficile
    un dessin corsé
    elle veut un dur
    il préfère un compliqué
    un super dur
    un casse-tête
    le niveau au-dessus
    un dessin pour les experts
    pas un dessin de bébé
    quelque chose de plus costaud
    celui avec des pièges
    un où il faut réfléchir
    donne-moi du difficile
    la variante avancée
  name name=Tiger: |
    le gros chat à rayures
    celui qui fait grrr
    le fauve orange et noir
  name name=Panda: |
    l'ours noir et blanc
    celui qui mange du bambou
    le gros nounours de Chine
  name name=Dolphin: |
    celui qui nage dans la mer
    le poisson qui saute
    celui comme Flipper
  picture sheet=house: |
    celui avec la porte et le toit
    là où on habite
    celui avec la cheminée
  picture sheet=balloons: |
    ceux qui volent dans le ciel
    les trucs qu'on gonfle
    celui avec la nacelle
  picture sheet=rainbow: |
    celui avec plein de bandes de couleurs
    le truc dans le ciel après la pluie
    le grand pont de toutes les couleurs
  picture sheet=flowers: |
    celui avec les pétales
    celles qui poussent dans le jardin
    le bouquet qui sent bon

other:
  other: |
    on rentre à la {sheet} après l'école
    range la {sheet} avant que papa arrive
    j'ai acheté des {sheet} pour mamie
    il faut arroser les {sheet}
    les {sheet} de l'anniversaire ont éclaté
    regarde dehors il y a un {sheet}
    la {sheet} des voisins est à vendre
    ne cueille pas les {sheet}
    ton frère a crevé le {sheet}
    on a vu un {sheet} en voiture
    les {sheet} sont fanées
    qui est à la {sheet} ce soir
    au zoo on a vu un {name}
    ton {name} en peluche est au lavage
    le {name} est une espèce menacée
    il y a un reportage sur le {name}
    et là le {name} il a mangé le monsieur
    mets ton pyjama {name}
    Léo était déguisé en {name}
    rends-lui son {name}
    à l'école on a fait du {game}
    ton cahier de {game} traîne par terre
    sa cousine joue à {game} toute la journée
    range ton {game} on mange
    j'ai acheté un livre de {game}
    tu veux jouer à {game} ma puce
    dis-lui {game} mon cœur
    tu préfères {game} ou {game} chéri
    demande à ton frère s'il veut faire {game}
    tu veux la {sheet} ou les {sheet} mon chou
    tu veux être {name} mon grand
    les {deck} de la ferme sont sortis
    il faut nourrir les {deck}
    on a trié les {deck} pour la brocante
    il est interdit de toucher aux {deck}
    on sera {number} à table dimanche
    une table pour {number} s'il vous plaît
    il a {number} ans en mars
    achète {number} baguettes
    rendez-vous à {number} heures
    il y avait {number} personnes à la caisse
    dans {number} minutes on y va
    j'ai {number} machines à faire
    elle a {number} enfants
    ta petite sœur dort
    prends une petite cuillère
    juste un petit café pour moi
    il est trop petit ce pantalon
    viens là mon petit
    une petite part de tarte
    le petit est malade
    le bus est en retard comme d'habitude
    c'est normal qu'il tousse
    je prends la route habituelle
    d'habitude il mange tout
    c'est pas normal ce bruit
    allez vous laver tous les deux
    tiens ton bol avec les deux mains
    vous êtes punis tous les deux
    les deux voitures sont au garage
    devine qui j'ai croisé au marché
    tu devineras jamais ce qu'elle a dit
    devine ce qu'on mange
    je devine que tu n'as rien rangé
    laisse ton frère tout seul un peu
    il s'habille tout seul maintenant
    ne sors pas toute seule
    mamie vit seule depuis un an
    la porte s'est fermée toute seule
    il y avait plein de gens au parc
    les gens conduisent n'importe comment
    plusieurs personnes ont été évacuées
    je viens avec toi au magasin
    tu veux que je joue avec toi ma chérie
    mon ordinateur a encore planté
    moi et ma sœur on est allées au cinéma hier
    c'est difficile de se garer ici
    une partie du toit fuit
    on joue dehors après le goûter les enfants
    qui veut du fromage toi ou moi
    c'est moi qui fais les courses
