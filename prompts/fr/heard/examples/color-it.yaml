# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  roll: |
    vas-y lance-les
    jette les dés
    fais rouler les dés
    allez on lance
    je suis prête lance
    lance lance lance
    à moi je lance
    oui tu peux lancer
    envoie
    envoie les dés
    balance les dés
    secoue et lance
    fais tourner
    roule ma poule
    c'est parti mon kiki
    go
    feu
    top départ
    en avant
    allons-y
    elle est prête
    il veut lancer
    elle dit vas-y
    on est prêts pour les dés
    un lancer s'il te plaît
    tire les dés
    je veux jeter les dés
    prochain lancer
    voyons ce que ça donne
    allez un {number}
    lance j'espère un {color}
    pourvu que ce soit un {number} lance
    donne-moi un bon lancer
    un deux trois lance
    à vos marques prêts partez
    je tente ma chance
    fais-les danser
    je joue
    quand tu veux
    oui vas-y fonce
    hop les dés
  no@roll: |
    pas encore prêt
    ne lance pas
    lance pas tout de suite
    non je suis pas prête
    attends avant de lancer
    elle n'est pas prête
    il s'installe encore
    je cherche mes crayons d'abord
    non je regarde mon dessin
    pas maintenant les dés
    je veux pas lancer
    garde les dés
    non pas si vite je me prépare
    je finis d'abord un truc
    retiens les dés
    on n'est pas prêts
    tout à l'heure le lancer
    non je taille mon crayon
    touche pas aux dés
    presque prêt mais pas encore
  pick: |
    je veux du {color}
    le {color} s'il te plaît
    je vais prendre le {color}
    va pour le {color}
    ce sera {color}
    moi je dis {color}
    j'aime mieux le {color}
    je préfère le {color}
    {color} c'est ma couleur préférée
    {color} parce que c'est joli
    {color} comme mon pull
    {color} comme le ciel
    du {color} pour maman
    encore du {color}
    un joli {color}
    tout en {color}
    ze veux {color}
    mets-moi du {color}
    donne le crayon {color}
    celui qui est {color}
    on part sur le {color}
    j'opte pour le {color}
    je peux avoir le {color}
    essayons {color} cette fois
    disons {color}
    elle veut le {color}
    il a dit {color}
    elle montre le {color}
    il a déjà le {color} dans la main
    pour elle ce sera {color}
    pas {color}
    pas le {color} l'autre
    tout sauf le {color}
    n'importe quoi mais pas {color}
    j'aime pas le {color}
    je déteste le {color}
    j'ai trop de {color} déjà
    marre du {color}
    surtout pas de {color}
    pas {color} mais {color}
    {color} pas {color}
    {color} non {color}
    {color} ah non plutôt {color}
    {color} au lieu de {color}
    {color} plutôt que {color}
    finalement {color}
    je veux pas {color} je veux {color}
    l'étoile en {color}
    avec le joker je prends {color}
    le numéro {number}
    je prends le {number}
    le {number} s'il te plaît
    la case {number}
    celui avec {number} points
    le {number} parce que c'est mon âge
    il choisit le {number}
    pas le {number}
    pas le {number} le {number}
    le {number} non le {number}
    j'utilise le {number}
    {color} et le {number}
    le {number} en {color} merci
    du {color} sur le {number}
    {number} avec {color}
    elle veut {color} pour le {number}
    je garde le {color} et le {number}
    {color} {number} non {color} {number}
    je fais la {space}
    le {space} s'il te plaît
    sur la {space}
    je veux colorier le {space}
    la {space} d'abord
    le {space} parce qu'il est mignon
    elle montre la {space}
    il veut faire le {space}
    pas la {space}
    pas le {space} l'autre
    tout sauf la {space}
    pas la {space} le {space}
    le {space} non la {space}
    la {space} en {color}
    un {space} tout {color}
    je veux que la {space} soit {color}
    peins le {space} en {color}
    mets le {color} sur la {space}
    du {color} pour le {space}
    elle voudrait la {space} {color}
    la {space} en {color} pas en {color}
    le {space} numéro {number} en {color}
    et si on faisait le {space} {color}
    le {color} ira bien sur la {space}
    remplis la {space} avec du {color}
  pick color=red: |
    comme les fraises
    la couleur du camion de pompiers
    couleur tomate
  pick color=yellow: |
    comme le soleil
    la couleur des bananes
    couleur citron
  pick color=green: |
    comme l'herbe
    la couleur des grenouilles
    couleur sapin
  pick color=blue: |
    comme le ciel
    la couleur de la mer
    couleur schtroumpf
  pick color=purple: |
    comme le raisin
    la couleur de la lavande
    couleur aubergine
  told-dice: |
    j'ai fait {color} {color} et {number}
    j'ai eu un {color} un {color} et un {number}
    {number} {color} {color}
    {color} {number} {color}
    un {number} avec {color} et {color}
    {color} et {color} avec {number} points
    {number} points et {color} et {color}
    ça donne {color} {color} {number}
    les dés disent {color} {color} et {number}
    c'est tombé sur {color} {color} et {number}
    je vois du {color} du {color} et un {number}
    il y a un {color} un {color} et {number} petits points
    elle a fait {color} {color} {number}
    il a eu {number} et {color} et {color}
    on a obtenu {color} {color} et le {number}
    j'ai tiré {color} {color} {number}
    j'ai sorti un {number} un {color} et un {color}
    résultat {color} {color} {number}
    les couleurs c'est {color} et {color} et le chiffre {number}
    le numéro est {number} les couleurs {color} et {color}
    un dé {color} un dé {color} et l'autre {number}
    le premier est {color} le deuxième {color} et puis {number}
    alors voyons {color} ensuite {color} et enfin {number}
    youpi {color} {color} et {number}
    oh non encore {color} {color} {number}
    regarde j'ai {color} et {color} et {number}
    attends je compte {number} points {color} et {color}
    il est tombé par terre c'est {color} {color} {number}
    {color} {color} et je crois un {number}
    deux {color} et un {number}
    {number} {color} et un {number}
    les deux sont {color} et {number}
    double {color} avec un {number}
    {color} deux fois et {number}
    tous les deux {color} et le {number}
    {color} et encore {color} et {number}
    une paire de {color} et {number}
    {number} et les deux {color}
    {color} l'autre aussi et {number}
    {color} {color} {number} non {number}
    {color} non {color} et {color} et {number}
    {color} {color} {number} pardon c'est un {number}
    pas {color} {color} avec {color} et {number}
    {color} {color} {number} et {number}
    un {number} un {number} du {color} et du {color}
    {color} {color} et double {number}
    une {color} un {color} et {number} ronds
    j'ai eu {color} et {color}
    y a du {color} et du {color}
    les deux sont {color}
    deux fois {color}
    j'ai fait un {number}
    ça fait {number} points
    le dé montre {number}
    et le chiffre c'est {number}
    l'autre est {color}
    l'autre dé c'est {color}
    un des dés est {color}
    c'est tombé sur {color}
    j'ai eu {color} et {number}
    un {number} et un {color}
    elle a fait un {number}
    il a eu du {color}
    je compte {number} points dessus
    le dé à points dit {number}
    les couleurs sont {color} et {color}
    d'abord un {color}
    et aussi un {color}
    j'ai eu l'{color}
    le dernier dé fait {number}
    double {number}
  done: |
    j'ai fini de le colorier
    ça y est c'est colorié
    voilà c'est fait
    tout fini
    a y est
    fini fini
    c'est terminé pour moi
    j'ai tout rempli
    c'est tout colorié
    elle a fini
    il a terminé sa case
    elle a posé son crayon
    on a tous fini
    tadam
    et voilà le travail
    regarde j'ai fini
    j'ai fini et j'ai pas dépassé
    c'est bon tu peux continuer
    on peut passer à la suite
    au suivant
    prêt pour la suite
    je viens de finir
    mission accomplie
    c'est dans la boîte
    ça c'est fait
    la {space} est finie
    j'ai colorié le {space}
    il est tout {color} maintenant
    j'ai mis le {color}
    y a plus de blanc
    c'est réglé
    enfin terminé
    j'ai déjà fini
    ok c'est rempli
    nickel j'ai terminé
    à toi j'ai fini
  not-done: |
    j'ai pas fini
    pas encore terminé
    je colorie encore
    attends je colorie
    presque fini
    encore un petit peu
    il me reste un bout
    j'en suis à la moitié
    je m'applique
    elle colorie toujours
    il n'a pas fini
    elle y est presque
    il prend son temps
    laisse-moi finir
    me presse pas
    c'est long à colorier
    je viens de commencer
    j'ai même pas commencé
    c'est pas fait
    je suis en train
    ça arrive
    bientôt
    y a encore du blanc
    je fais les bords
    la {space} est grande j'ai pas fini
    je suis encore sur le {space}
    plus qu'un petit coin
    non pas terminé
    ne passe pas à la suite
    j'ai besoin de plus de temps pour colorier
    ma sœur n'a pas fini
  no-crayon: |
    mon crayon est cassé
    j'ai pas de {color}
    le {color} est cassé
    je trouve pas le crayon {color}
    la mine a cassé
    le feutre est sec
    mon feutre {color} marche plus
    il n'y a pas de {color} dans la boîte
    j'ai perdu le {color}
    il me manque cette couleur
    on n'a pas ce crayon
    elle n'a pas de {color}
    son crayon s'est cassé
    le {color} a roulé sous le canapé
    mon frère a pris le {color}
    le chien a mangé le crayon
    il écrit plus
    y a plus d'encre
    le {color} est tout usé
    il est où mon crayon {color}
    le crayon n'est pas taillé
    plus de {color} dans ma trousse
    le {color} a disparu
    j'ai pas cette couleur-là
    mon pastel est en miettes
    le {color} est vide
  wrong-space: |
    j'ai colorié la mauvaise case
    je me suis trompé de case
    je me suis trompée de couleur
    j'ai pris le mauvais crayon
    j'ai colorié au mauvais endroit
    oups j'ai fait la {space} à la place
    j'ai mis du {color} au lieu du {color}
    j'ai colorié le {space} sans faire exprès
    elle a colorié à côté
    il a fait la mauvaise
    elle s'est trompée d'endroit
    il a pris une autre couleur par erreur
    j'ai dépassé
    j'ai débordé partout
    j'ai gribouillé sur l'autre
    c'est pas la bonne case que j'ai faite
    c'était pas la bonne couleur
    j'ai raté mon dessin
    j'en ai colorié deux
    j'ai rempli celle d'à côté
    zut j'ai fait le {number} au lieu du {number}
    j'ai confondu les cases
    mon dessin est gâché
    il a tout colorié en {color} par erreur
    j'ai mal colorié
    j'ai mis la couleur où il fallait pas
  where: |
    je la trouve pas
    je vois pas où c'est
    c'est laquelle
    où est-ce que je colorie
    ça se trouve où
    elle trouve pas la case
    il ne voit pas où
    montre-moi l'endroit
    c'est en haut ou en bas
    de quel côté
    où ça sur la feuille
    je la vois nulle part
    je cherche mais je trouve pas
    quelle case déjà
    je mets la couleur où
    aide-moi à la trouver
    elle est cachée où
    à quel endroit
    c'est à gauche ou à droite
    je dois chercher quoi
    où sont les points
  shade: |
    je veux du {shade}
    le {shade} s'il te plaît
    je peux avoir du {shade}
    en {shade}
    moi je préfère le {shade}
    {shade} c'est ma couleur préférée
    elle veut du {shade}
    il réclame le {shade}
    pourquoi y a pas de {shade}
    t'as pas du {shade}
    la {space} en {shade}
    je veux un {space} {shade}
    mets du {shade} sur le {number}
    pas {color} {shade}
    {shade} au lieu de {color}
    je prends le crayon {shade}
    on peut faire {shade}
    du {shade} à paillettes
    {shade} clair
    {shade} foncé
    avec l'étoile je choisis {shade}
    tout en {shade} comme ma robe
    j'aimerais mieux {shade}
    va pour {shade}
    est-ce qu'il y a du {shade}
    ze veux {shade}

commands:
  describe: |
    c'est quel numéro la {space}
    quel chiffre a le {space}
    il faut faire combien pour la {space}
    le {space} a combien de points
    la {space} c'est le {number}
    est-ce que le {space} est {color}
    la {space} est déjà coloriée
    j'ai fait le {space} ou pas
    de quelle couleur j'ai mis la {space}
    le {space} il est en quoi comme couleur
    où est la {space}
    il est où le {space}
    où se trouve le {space} sur le dessin
    la {space} est en haut
    le {space} est à côté de quoi
    elle demande où est la {space}
    il veut savoir le numéro du {space}
    c'est quoi la {space}
    parle-moi un peu du {space}
    à quoi ressemble le {space}
    la {space} est encore blanche
    qu'est-ce qu'il me faut pour le {space}
    rappelle-moi la couleur de la {space}
    elle est comment ma {space}
    quel dé pour la {space}
    des infos sur le {space}
  spaces-with: |
    quelles cases ont un {number}
    qu'est-ce qui a le numéro {number}
    c'est quoi le {number} sur le dessin
    où sont les {number}
    le {number} correspond à quoi
    y a quoi avec un {number}
    lesquelles portent le {number}
    qu'est-ce que je colorie avec un {number}
    si je fais {number} j'ai quoi
    il me reste des {number}
    combien de cases ont le {number}
    liste les cases {number}
    elle demande ce qui a un {number}
    il cherche les {number}
    qui a {number} points
    à quoi sert le {number}
    le {number} c'est quelle case
    dis-moi tous les {number}
    est-ce qu'il y a un {number} quelque part
    qu'est-ce qui va avec le {number}
    un {number} ça donne quoi
    quels morceaux sont marqués {number}
    j'ai encore des cases à {number}
    où peut aller un {number}
    quelles zones pour le chiffre {number}
    qu'y a-t-il sous le {number}
  board: |
    qu'est-ce que j'ai colorié
    j'ai déjà fait quoi
    décris-moi mon coloriage
    il est comment mon dessin
    raconte mon dessin
    à quoi ça ressemble maintenant
    quelles cases sont faites
    quelles couleurs j'ai mises
    lis-moi ma feuille
    elle veut savoir ce qu'elle a colorié
    il demande comment est son dessin
    dis-moi ce qui est déjà en couleur
    j'en ai fait combien
    combien de cases j'ai remplies
    fais le tour de mon image
    mon dessin en est où
    qu'est-ce qu'il y a sur ma feuille
    ça donne quoi pour l'instant
    est-ce qu'il est joli mon dessin
    récapitule mes couleurs
    qu'est-ce qui est {color} chez moi
    j'ai mis du {color} où
    je ne vois pas mon dessin décris-le
    l'état de mon coloriage
    qu'est-ce qu'on a rempli jusqu'ici
    mon avancement
  left: |
    qu'est-ce qu'il me manque
    il me reste quoi à faire
    qu'est-ce qui est encore blanc
    quelles cases sont vides
    j'ai encore combien de cases
    encore combien avant la fin
    j'ai bientôt fini
    qu'est-ce que j'ai pas colorié
    de quels numéros j'ai besoin
    il faut que je fasse quel chiffre
    qu'est-ce qu'il me faut pour finir
    elle demande ce qui lui manque
    il veut savoir ce qui reste à colorier
    dis-moi les cases restantes
    il en reste beaucoup à colorier
    plus que combien
    quels morceaux manquent
    qu'est-ce qui n'a pas de couleur
    je dois encore faire quoi
    liste ce qui est à faire
    j'attends quels numéros
    c'est quoi ma dernière case
    je suis loin de la fin
    combien de trous dans mon dessin
    qu'est-ce que je dois sortir aux dés
    reste quoi chez moi
  rival-left: |
    il te reste quoi à toi
    il te manque combien de cases
    t'en es où de ton dessin
    il est comment ton dessin
    tu as colorié quoi
    t'as bientôt fini toi
    de quels numéros tu as besoin
    qu'est-ce qu'il te faut pour finir
    décris ton coloriage
    combien t'en as fait
    et toi tu avances
    elle demande où tu en es
    il veut savoir ce qui te manque
    qu'est-ce qui reste à l'ordinateur
    ta feuille ressemble à quoi
    qu'est-ce qui est blanc chez toi
    tu attends quel chiffre
    tes cases vides c'est lesquelles
    et de ton côté ça donne quoi
    le dessin de mon adversaire
    tu es loin de la fin
    montre le tien
    tu as mis quelles couleurs
    il t'en reste beaucoup
    vous en êtes où
    plus que combien pour toi
  ahead: |
    qui est en train de gagner
    c'est moi qui gagne
    qui mène
    qui est devant
    je suis en tête
    tu es devant moi
    qui a le plus colorié
    qui va finir en premier
    je suis en retard sur toi
    est-ce que je perds
    qui est le plus avancé
    on est à égalité
    elle demande si elle gagne
    il veut savoir qui est premier
    qui est dernier
    j'ai de l'avance
    tu me bats
    qui a le moins de cases à faire
    c'est serré
    qui va gagner tu crois
    je t'ai rattrapé
    qui a l'avantage
    j'en ai plus que toi
    qui est le plus près de finir
    c'est toi ou moi le premier
    comment se passe la course
  better: |
    c'est lequel le mieux
    quel est le meilleur choix
    il vaut mieux prendre quoi
    {color} ou {color} c'est quoi le mieux
    vaut mieux le {number} ou le {number}
    la {space} ou le {space} tu conseilles quoi
    quelle couleur est la meilleure
    tu prendrais laquelle toi
    lequel m'arrange le plus
    qu'est-ce qui est le plus malin
    quel coup me fait gagner
    est-ce que ça change quelque chose
    y en a un qui est mieux
    elle demande lequel est le mieux
    il veut savoir quoi prendre
    c'est mieux {color}
    est-ce que le {number} est un bon choix
    j'ai intérêt à choisir quoi
    quelle est la meilleure stratégie
    le plus avantageux c'est quoi
    tu recommandes quelle case
    lequel est préférable
    c'est une bonne idée la {space}
    qu'est-ce qui rapporte le plus
    quel numéro est le plus utile
    le coup optimal
  last-dice: |
    j'ai fait quoi aux dés
    c'était quoi mon lancer
    redis-moi les dés
    qu'est-ce qui est sorti
    c'est tombé sur quoi
    j'ai eu quelles couleurs
    c'était quel numéro
    j'ai fait combien
    rappelle-moi le tirage
    j'ai oublié les dés
    elle a eu quoi aux dés
    il demande ce qu'il a fait comme chiffre
    quelles couleurs sont sorties
    les dés montrent quoi
    le dernier lancer c'était quoi
    j'ai eu du {color} ou pas
    c'était bien un {number}
    quel est le résultat des dés
    t'as fait quoi aux dés toi
    combien de points sur le dé
    j'ai le choix entre quelles couleurs déjà
    relis le lancer
    c'était quoi l'autre couleur
    j'ai pas entendu les dés
    qu'est-ce que j'ai tiré
    y avait une étoile

other:
  other: |
    mon tee-shirt est {color}
    mets ton manteau {color}
    prends le bol {color} dans le placard
    le feu est passé au {color}
    la voiture {color} est mal garée
    sors la poubelle {color}
    où est ma chaussette {color}
    tu as un {color} sur le genou
    finis tes haricots {color}
    un verre de vin {color}
    maman a une robe {color}
    le ciel est tout {color} ce matin
    on repeint la cuisine en {color}
    alerte {color} sur le département
    une souris {color} qui courait
    le petit chaperon {color}
    ma brosse à dents elle est {color}
    t'as la langue toute {color}
    passe-moi le torchon {color}
    non pas le gobelet {color} il est sale
    oui le dossier {color} sur mon bureau
    j'ai payé par carte {color}
    à l'école je suis dans le groupe {color}
    tu veux le {color} ou le {color} ma puce
    dis {color} mon chéri
    quelle couleur tu veux mon cœur
    tu aimes bien le {color} toi hein
    dis-lui que tu prends le {color}
    c'est joli ce {color} ma grande
    rends le feutre {color} à ton frère
    mes chaussures sont {shade}
    le chat {shade} est revenu
    un café {shade} sans sucre
    tu veux du jus d'{shade}
    il fait tout {shade} dehors
    elle a un vélo {shade}
    achète du fromage {shade}
    mets ton pantalon {shade}
    papi a les cheveux {shade}
    je lave le {shade} à part
    la panthère {shade} passe à la télé
    ma licorne elle est {shade}
    il est {number} heures
    dans {number} minutes au bain
    elle va avoir {number} ans
    prends {number} œufs
    mets la {number} il y a les infos
    on habite au numéro {number}
    j'ai mangé {number} crêpes
    encore {number} dodos avant Noël
    ça coûte {number} euros
    je compte jusqu'à {number}
    le bus {number} est passé
    thermostat {number} pendant une heure
    tu as droit à {number} bonbons
    on part {number} jours
    page {number} de ton cahier
    compte les points mon lapin
    montre-moi le {number} avec tes doigts
    ferme la {space} il y a des courants d'air
    ouvre la {space} à papa
    quelqu'un frappe à la {space}
    le {space} a faim
    fais descendre le {space} de la table
    il faut réparer le {space}
    ne touche pas à la {space} c'est chaud
    on a donné du pain au {space}
    ton {space} est dans ton lit
    nettoie la {space} avec l'éponge
    le {space} du voisin est énorme
    j'ai vu un {space} au parc
    n'écris pas sur le {space}
    tu veux un bout de {space}
    j'ai perdu mes {space}
    et le {space} il a dit coin coin
    cherche la {space} ma chérie
    tu vois le {space} mon grand
    il pleut sur le {space}
    le linge est fini
    t'as fini tes devoirs
    finis ta compote
    le film est terminé
    je finis à six heures ce soir
    c'est fini ce caprice
    tu as fini mon poussin
    dis-lui que t'as fini
    les travaux sont enfin terminés
    c'est fait j'ai appelé la banque
    le dîner est prêt
    tu es prêt pour l'école
    les valises sont prêtes
    le café est prêt chéri
    ne lance pas ta balle dans le salon
    lance une machine
    arrête de lancer du sable
    jette ça à la poubelle
    roule moins vite
    roule la pâte
    lance les dés ma puce
    pas par terre les dés
    coupe les tomates en dés
    bravo c'est magnifique
    c'est très joli mon cœur
    essaie de ne pas dépasser
    tiens bien ton crayon
    remets le bouchon du feutre
    ne colorie pas sur la table
    on l'accrochera sur le frigo
    qui a gagné le match hier
    vas-y Léo saute
    on y va mettez vos chaussures
