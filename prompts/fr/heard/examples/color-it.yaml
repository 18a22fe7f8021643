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
    lance-les pour moi
    à toi de les jeter je n'ai pas de dés
    voyons ce que le sort me réserve
    je croise les doigts vas-y
    elle trépigne tu peux lancer
    il souffle sur l'écran pour la chance lance
    secoue-les bien fort
    allez faut que je fasse un {number}
    pourvu que ça tombe sur {color}
    tu peux y aller on est installés
    qu'est-ce que tu attends pour lancer
    on n'attend plus que les dés
    roulez jeunesse
    fais parler les dés
    que le hasard décide
    zou
    abracadabra les dés
    un deux trois lancez
    ze lance
    roule roule petit dé
    à mon tour de tirer
    tire pour elle s'il te plaît
    envoie la sauce
    fais-moi un joli tirage
    je te laisse jeter pour moi
    les dés s'il vous plaît
    go go go
    on est parés
    je le sens bien celui-là lance
    mélange et jette
    sois gentil avec moi les dés
    il te demande de les faire rouler
    au suivant lance
    lâche-les
    ça serait bien de lancer maintenant
    fais le bruit des dés
    montre-moi ce que j'obtiens
    allez hop on y va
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
    minute je taille mon crayon avant
    garde les dés en main un instant
    elle n'est pas encore assise
    ne jette rien je réfléchis
    laisse-moi d'abord ranger mes feutres
    pas avant que papa revienne
    je te dirai quand lancer
    on n'est pas tout à fait prêts
    attends mon signal
    il admire son dessin ne lance pas
    doucement je suis pas installé
    non je souffle d'abord dessus
    rien ne presse pour les dés
    pas maintenant le lancer
    je préfère attendre avant de tirer
    une seconde je remonte mes manches
    ne te précipite pas
    nan lance pas
    sa sœur veut voir attends pour les dés
    pas tant que j'ai pas dit go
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
    du {color} s'il te plaît
    {color} non pardon {color}
    je pars sur le {color}
    on fait le petit {space} tout {color}
    surtout pas {color} apparemment
    il réclame du {color}
    {color} c'est ma préférée
    pas le {number} on prend le {number}
    la petite {space} tout en haut
    mets-le sur la {space}
    sur la {space} comme chez nous
    je me laisserais bien tenter par le {color}
    une touche de {color} ne ferait pas de mal
    ça manque de {color} je trouve
    elle est dans sa période {color}
    il ne jure que par le {color}
    elle brandit le feutre {color}
    {color} parce que c'est la couleur de mon doudou
    {color} pour faire plaisir à mamie
    le {color} ça fera plus gai
    à choisir je dirais {color}
    faute de mieux {color}
    tant pis va pour le {color}
    j'ai un faible pour le {color}
    mon cœur penche pour le {color}
    pourquoi pas du {color} tiens
    un peu de {color} pour changer
    on n'a pas encore mis de {color} alors celui-là
    le {color} m'inspire
    {color} sans hésiter
    après négociation ce sera {color}
    y aurait moyen d'avoir le {color}
    restons dans le {color}
    {color} ça ira avec le reste
    je crois comprendre qu'il veut {color}
    le {color} me fait de l'œil
    l'étoile je la transforme en {color}
    beurk pas le {color}
    le {color} elle en a horreur
    j'en ai assez du {color} donne l'autre
    évite le {color} si possible
    le {color} c'est moche prends l'autre
    laisse tomber le {color}
    j'allais dire {color} mais {color}
    oublie le {color} mets du {color}
    elle a dit {color} mais elle montre {color}
    {color} euh attends {color} c'est mieux
    on garde le {number}
    le {number} m'arrange bien
    je vais jouer le {number} c'est plus malin
    le {number} me porte bonheur
    il tend {number} doigts donc celui-là
    celui qui a {number} petits points
    autant se débarrasser du {number}
    occupons-nous du {number}
    le {number} avant qu'il soit trop tard
    tout sauf le {number}
    oublie le {number} je préfère le {number}
    elle tient au {number}
    le {number} et tu me le fais en {color}
    disons {color} pour la case {number}
    je combine le {color} avec le {number}
    un coup de {color} sur le {number} et on n'en parle plus
    il voudrait son {number} tout {color}
    attaquons-nous au {space}
    c'est au tour de la {space}
    le {space} il est tout triste sans couleur
    elle a le doigt sur le {space}
    la {space} depuis le temps que j'attends
    j'aimerais en finir avec le {space}
    le {space} parce que j'en ai un à la maison
    commençons par la {space} tant qu'à faire
    ça ira très bien sur le {space}
    celle du bas la {space}
    le gros {space} à gauche
    il n'a d'yeux que pour le {space}
    pose ça sur le {space}
    la {space} peut attendre fais le {space}
    laisse le {space} prends l'autre
    je garde la {space} pour plus tard l'autre
    le {space} enfin non la {space}
    un {space} {color} ça serait rigolo
    je verrais bien la {space} en {color}
    habille le {space} de {color}
    elle rêve d'un {space} {color}
    peins-moi ce {space} en {color}
    {color} pour la {space} comme dans mon livre
    et si le {space} devenait {color}
    le {space} mais pas en {color} en {color}
  pick color=red: |
    comme les fraises
    la couleur du camion de pompiers
    couleur tomate
    comme le camion des pompiers
    la couleur des coccinelles
    comme l'habit du père Noël
  pick color=yellow: |
    comme le soleil
    la couleur des bananes
    couleur citron
    zaune
    la couleur du soleil
    comme un petit poussin
  pick color=green: |
    comme l'herbe
    la couleur des grenouilles
    couleur sapin
    comme les petits pois
    comme les feuilles des arbres
  pick color=blue: |
    comme le ciel
    la couleur de la mer
    couleur schtroumpf
    comme l'eau de la piscine
    azur
  pick color=purple: |
    comme le raisin
    la couleur de la lavande
    couleur aubergine
    mauve
    comme les prunes et le lilas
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
    une {color} et pis {color} et pis {number}
    {color} et {color} l'autre a roulé sous le canapé
    {color} {color} {number}
    double {color} et {number}
    j'ai fait {number} j'ai fait {number}
    un {number} avec du {color} et du {color}
    j'ai eu {color} et {color} et {number}
    alors on a du {color} du {color} et le dé blanc fait {number}
    je te lis ça {color} {color} {number}
    le sort m'a donné {color} {color} et {number}
    elle vient de sortir un {number} avec {color} et {color}
    pas de chance {color} {color} et seulement {number}
    youpi une {color} et du {color} et un {number}
    sous mes doigts je sens {number} points {color} et {color}
    ma femme me dit {color} {color} et {number}
    il les a jetés par terre ça fait {color} {color} {number}
    résultat des courses {number} {color} et {color}
    voilà le tirage {color} avec {color} et un {number}
    côté couleurs {color} et {color} côté chiffre {number}
    {number} pour le nombre et pour le reste {color} et {color}
    ils se sont arrêtés sur {color} {color} {number}
    sur le dessus y a {color} et {color} et {number} petits ronds
    bon alors euh {color} après {color} après {number}
    devine quoi {color} {color} et un {number}
    comme tout à l'heure {color} {color} et {number}
    si je vois bien c'est {color} {color} {number}
    je récolte un {number} un {color} un {color}
    je t'annonce {color} {color} et {number}
    il a compté {number} et les couleurs sont {color} et {color}
    le premier est {color} le second {color} le troisième marque {number}
    on a relancé et c'est {color} {color} {number}
    {number} taches et un côté {color} et un côté {color}
    ça affiche {color} {number} {color}
    moi z'ai {color} et {color} et {number}
    les deux sont pareils {color} et j'ai {number}
    {color} et encore {color} avec {number}
    rien que du {color} et un {number}
    des jumeaux {color} et puis {number}
    {color} des deux côtés et {number} points
    un doublé de {color} plus un {number}
    {color} {color} {number} ah non pardon {number}
    j'ai mal lu c'est {color} et {color} avec {number}
    elle dit {number} mais c'est {number} avec {color} et {color}
    {color} enfin {color} je confonds et {color} et {number}
    tiens une {color} ça tombe bien avec {color} et {number}
    mon lancer donne {number} accompagné de {color} et {color}
    roulement de tambour {color} {color} {number}
    pour l'instant je vois un {color}
    y en a un qui est {color} l'autre je le cherche
    le chiffre d'abord c'est un {number}
    {color} et {color} attends je compte les points
    il a fait un beau {number}
    encore ce fichu {number}
    j'ai eu l'{color} trop bien
    les couleurs sont {color} et {color} le reste arrive
    un {number} et l'autre dé est tombé
    celui sous la table c'est {color}
    j'oubliais le nombre c'est {number}
    et le dernier montre {color}
    les deux sur {color}
    elle a tiré du {color} et un {number}
    je compte {number} petits trous
    {color} pour l'un {color} pour l'autre
    y a plein de points ça fait {number}
    un {color} c'est sûr et un {number}
    le dé qui manquait fait {number}
    on a déjà un {color} de sorti
    le mien s'est posé sur {color}
    oh un double {color}
    seulement {number} cette fois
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
    ayé c'est tout rempli
    elle a reposé son feutre
    il lève les bras il a terminé
    y a plus de blanc dans ma case
    regarde comme c'est beau j'ai tout fait
    le chef-d'œuvre est achevé
    tu peux enchaîner c'est colorié
    une bonne chose de faite
    j'ai mis la dernière touche
    on t'attend nous on a fini
    j'ai rebouché mon feutre
    c'est plié
    affaire classée
    elle te montre fièrement sa case
    le {space} est tout beau maintenant
    la {space} a eu sa couche de {color}
    j'en suis venu à bout
    ça a pris du temps mais c'est bon
    fini ni ni
    crayon posé
    à toi j'ai fait ma part
    je suis à jour
    il a gribouillé ça fera l'affaire
    on va dire que c'est terminé
    j'ai été vite hein c'est fait
    case suivante
    plus rien à ajouter
    c'est bouclé
    j'ai même fait les petits coins
    tu peux relancer on y est
    voilà qui est fait
    z'ai fini moi
    tout le monde a posé son crayon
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
    j'ai pas fini il reste les oreilles
    deux secondes il s'applique
    elle fignole
    l'artiste est encore à l'œuvre
    c'est long parce que je veux pas dépasser
    il tire la langue il est en plein dedans
    encore deux trois coups de crayon
    laisse-la terminer son coin
    je fais les bords d'abord
    y en a encore pour un moment
    on n'y est pas tout à fait
    je repasse une deuxième couche
    patience c'est une grosse case
    je vais pas aussi vite que toi
    ça avance doucement
    je suis en plein travail
    il vient à peine d'ouvrir son feutre
    ne relance pas elle colorie
    il manque la queue du {space}
    je peaufine
    c'est en cours
    tu vois bien que je dessine
    j'y suis presque
    je te dirai quand ce sera bon
    elle est perfectionniste ça va durer
    le petit est à la traîne
    attends-euh je fais joli
    loin d'avoir terminé
    plus que quelques traits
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
    mon {color} il marche plus
    le {color} a rendu l'âme
    on a oublié le bouchon il est tout sec
    le chien a mâchouillé le {color}
    impossible de mettre la main sur le {color}
    il manque le {color} dans la boîte
    mon crayon a roulé sous le meuble
    y a plus d'encre dedans
    elle a appuyé trop fort la mine est partie
    sa sœur ne veut pas prêter le {color}
    je fais comment sans {color}
    notre {color} est resté à l'école
    ça colorie tout pâle il est fichu
    on est à court de {color}
    j'ai tout vidé la trousse pas de {color}
    il s'est coupé en deux mon crayon
    le feutre est à bout de souffle
    faudrait un taille-crayon pour le {color}
    j'ai rien pour colorier
    le {color} est introuvable
    la pointe est rentrée dedans
    le bébé a piqué mon feutre
    il ne reste qu'un trognon de {color}
    ça sort plus la couleur
    on n'a que trois feutres et pas celui-là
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
    oups j'ai colorié le {space}
    mince elle l'a fait en {color}
    il s'est emballé et a rempli la case voisine
    j'ai pris le mauvais feutre sans faire attention
    j'ai confondu le {space} et la {space}
    ça a débordé sur le {space}
    catastrophe c'est pas là qu'il fallait
    elle n'en a fait qu'à sa tête et a colorié ailleurs
    ma main a glissé
    je croyais que c'était le {color} mais non
    trop tard il a déjà mis du {color} partout
    j'ai fait une boulette sur ma feuille
    c'est grave si j'ai fait la {space} à la place
    son petit frère a barbouillé une case
    j'ai visé à côté
    oh non j'ai peint le mauvais
    on a inversé les deux couleurs
    j'ai mal compté les points et rempli l'autre
    il a colorié celui d'en dessous par erreur
    aïe la {space} est {color} alors qu'il fallait pas
    j'ai bavé hors des traits
    j'ai raté mon dessin c'est pas le bon bout
    elle a mis la couleur sur la feuille de son frère
    zut c'était pas ce {space}-là
    j'ai fait tout le {space} sans faire exprès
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
    il est où le {space} je le vois pas
    on a beau chercher on ne la trouve pas
    elle promène son crayon sans savoir où aller
    tu peux me situer la case
    c'est vers quel coin de la page
    guide mon doigt
    je suis perdu sur la feuille
    c'est quel bout qu'il faut faire
    de quel côté je dois regarder
    y en a plusieurs c'est lequel
    je ne repère pas l'endroit
    montre-moi où
    ça ressemble à quoi ce que je cherche
    il ne met pas le doigt dessus
    c'est près de quoi
    mon dessin il a pas ça je trouve pas
    un point de repère s'il te plaît
    c'est au milieu ou au bord
    où est-ce que je pose mon feutre
    je vois pas de {space} moi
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
    {shade} à paillettes
    je peux le faire en {shade} le {space}
    en vrai un {space} c'est {shade}
    elle ne jure que par le {shade}
    il a déjà attrapé le feutre {shade}
    tu n'aurais pas du {shade} par hasard
    dommage qu'il n'y ait pas de {shade}
    je verrais bien ça en {shade}
    ni l'un ni l'autre du {shade}
    {shade} comme ma robe de princesse
    on a le droit au {shade}
    un petit {shade} serait plus joli
    elle boude parce qu'elle voulait {shade}
    ça manque de {shade}
    ze veux tout {shade}
    {shade} foncé si possible
    y aurait moyen de mettre du {shade}
    j'ai un beau crayon {shade} je peux l'utiliser
    mon {space} à moi il est {shade} alors pareil
    remplace le {color} par du {shade}
    il réclame du {shade}
    je pars sur le {shade}
    c'est le {shade} ma préférée
    et le {shade} il sort jamais
    du {shade} qui brille

commands:
  join: |
    mon frère veut jouer aussi
    papa peut jouer avec nous
    mamie veut un dessin aussi
    on a un joueur de plus
    maman nous rejoint
    je veux rejoindre la partie
    ajoute ma sœur
    il reste une place
  leave: |
    mon frère ne veut plus jouer
    papa doit partir mais on continue
    elle quitte la partie
    enlève-le du jeu
    continue sans elle
    l'un de nous s'en va
    j'arrête continuez tous les deux
  back: |
    il est revenu
    elle est de retour et veut son dessin
    remets-le dans le jeu
    elle rejoue avec nous
  skip-turn: |
    saute son tour
    elle passe cette fois
    il est aux toilettes passe au suivant
    je saute mon tour
    au suivant
    passe au joueur d'après
  goal goal=team: |
    on peut faire équipe
    nous tous contre l'ordinateur
    on est ensemble contre toi
    on veut gagner ensemble
  goal goal=all: |
    on finit juste tous les dessins
    tout le monde doit finir
    que personne ne perde
    tout le monde gagne
  goal goal=race: |
    on joue les uns contre les autres
    on refait la course
    chacun joue tout seul contre les autres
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
    de quelle couleur est mon {space}
    je ne sais plus si j'ai fait la {space}
    il me faudrait quel chiffre pour avoir le {space}
    elle aimerait savoir combien vaut la {space}
    le {space} porte combien de points
    j'avais mis quoi sur le {space}
    situe-moi la {space} dans l'image
    qu'en est-il de ma {space}
    le {space} est toujours libre
    mon {space} il est bien {color} hein
    c'est quand que je pourrai faire le {space}
    la {space} est plutôt en haut ou en bas
    on s'est déjà occupés du {space}
    y a écrit quoi sur la {space}
    renseigne-moi sur le {space}
    le {space} attend quel nombre
    elle est grande la {space}
    qu'est-ce qui entoure le {space}
    il se demande si le {space} est fait
    le {space} se débloque avec quoi
    la {space} a fini de quelle teinte
    dans quel état est mon {space}
    c'est bien un {number} qu'il faut pour la {space}
    il se situe où par rapport au reste le {space}
  spaces-with: |
    où est-ce que je peux mettre le {number}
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
    y a quoi avec un {number} dessus
    quelles cases correspondent au {number}
    avec un {number} je pourrais faire quoi
    ça m'ouvre quelles possibilités le {number}
    elle cherche tout ce qui porte un {number}
    qu'est-ce qui se cache derrière le {number}
    à quoi me servirait un {number}
    énumère les endroits marqués {number}
    il reste des {number} à colorier
    c'est quoi les trucs à {number} points
    le {number} donne droit à quoi
    avant de choisir le {number} c'est quoi
    où y a des {number} sur ma feuille
    quels éléments sont numérotés {number}
    admettons que je prenne le {number} j'ai quoi
    il voudrait savoir ce que représente le {number}
    les {number} c'est lesquels
    le {number} concerne quelles parties
    rappelle-moi ce qu'il y a sous le {number}
    j'ai quoi de libre en {number}
    le {space} est le seul à avoir un {number}
    qui c'est qui a le {number}
    qu'est-ce que le {number} permet de remplir
    fais-moi la liste des {number}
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
    à quoi ressemble mon dessin pour l'instant
    j'aimerais me faire une idée de mon tableau
    fais-moi visiter mon image
    qu'est-ce que ça donne chez moi
    elle voudrait entendre ce qu'elle a déjà fait
    raconte à mamie mon dessin
    quelles couleurs j'ai posées et où
    un état des lieux de ma feuille
    ça rend bien ce que j'ai fait
    prête-moi tes yeux il est comment mon dessin
    récapitule mes cases remplies
    j'ai déjà bien avancé dis-moi ce qui est fait
    quelle allure a mon œuvre
    qu'est-ce qui a déjà de la couleur
    on veut vérifier que notre feuille est pareille
    j'ai mis du {color} où déjà
    dépeins-moi le résultat actuel
    une vue d'ensemble de mon coloriage
    il est fier dis-lui tout ce qu'il a colorié
    c'est bariolé chez moi
    j'ai fait quoi depuis le début
    je ne me rappelle plus ce que j'ai rempli
    quelle couleur domine sur mon dessin
    mon dessin il est comment maintenant
    passe en revue ce qui est peint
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
    j'en ai encore beaucoup à colorier
    qu'est-ce qu'il me manque pour terminer
    je vois bientôt le bout
    elle demande si c'est encore long pour finir son dessin
    quels chiffres je dois espérer
    il me reste du pain sur la planche
    quels trous j'ai encore à boucher
    qu'est-ce qui n'a pas encore de couleur
    je suis à combien de cases du but
    qu'est-ce qui m'empêche de finir
    il lui faudrait quoi pour compléter
    fais la liste de ce qui est vide
    encore combien de tours au minimum pour moi
    c'est quoi qui est pas fait
    j'ai oublié des endroits
    sur quoi je dois tomber maintenant
    je touche au but ou pas
    quelles zones sont encore vierges
    mon reste à faire
    plus que combien et j'ai gagné
    il est presque plein mon dessin
    quelles cases m'attendent
    qu'est-ce qui me sépare de la victoire
    on n'a pas encore touché à quoi
    dis-moi ce que j'ai encore à faire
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
    et ton dessin à toi il en est où
    il te manque quoi à toi
    tu vas bientôt finir toi
    elle a peur que tu termines avant
    fais voir ta feuille
    ça avance ton chef-d'œuvre
    tu espères tomber sur quoi
    combien de blancs chez toi
    il est joli le tien
    je dois m'inquiéter il te reste combien
    tu touches au but
    raconte ce que t'as peint toi
    ton {space} à toi il est fait
    t'as mis quoi sur ta {space}
    que manque-t-il à mon adversaire
    il est curieux de voir ton coloriage
    tu as encore du boulot
    quelles cases te résistent
    l'ordinateur en a rempli combien
    c'est comment dans ton camp
    tu es à combien de cases de la fin
    il te faudrait quel dé pour gagner
    t'as beaucoup de trous toi
    donne-moi des nouvelles de ton tableau
    et chez toi qu'est-ce qui est vide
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
    qui est en tête
    je suis bien parti ou pas
    lequel de nous deux a l'avantage
    elle voudrait être sûre qu'elle est devant
    on est au coude à coude
    j'ai combien de cases d'avance
    tu m'as dépassé
    qui tient la corde
    ça se présente comment pour moi face à toi
    si on s'arrêtait là qui gagnerait
    qui est à la traîne
    j'ai encore une chance de te battre
    quel est l'écart entre nous
    ils se chamaillent pour savoir qui mène
    je suis plus fort que toi là hein
    compare nos deux dessins
    qui fait la course en tête
    on est ex æquo
    je suis en train de perdre
    qui est le mieux placé
    je te distance ou quoi
    c'est qui le favori
    qui a pris le dessus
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
    il vaut mieux prendre {color} ou {color}
    tu ferais quoi à ma place
    qu'est-ce qui serait le plus judicieux
    j'ai intérêt à jouer lequel
    ça change quelque chose si je prends le {number}
    elle hésite lequel lui rapporte le plus
    entre le {space} et la {space} tu conseilles quoi
    quel est le choix le plus rentable
    y a un piège dans un des deux
    stratégiquement c'est quoi le bon coup
    lequel me rapproche de la fin
    c'est plus malin {color} ou {color}
    je ferais mieux de garder le {number}
    ton avis sur ces deux options
    qu'est-ce qui serait le plus joli à ton avis
    lequel est le plus dur à retrouver après
    je risque de regretter le {number}
    un pro prendrait quoi
    c'est quoi le plus mieux
    ça se vaut ou pas
    aide-le à faire le bon choix
    quelle option est la plus avantageuse
    le {space} ça vaut le coup
    pèse le pour et le contre pour moi
    qu'est-ce qui est préférable ici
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
    redis-moi ce que les dés ont donné
    j'avais fait quoi avec les dés
    j'ai déjà oublié mon lancer
    elle n'a pas eu le temps de voir les dés
    il était question de quelles couleurs
    le chiffre m'a échappé
    c'est quoi qui est sorti déjà
    tu as annoncé un {number} ou un {number}
    j'avais bien du {color} dans mon tirage
    les dés sont sur quoi là
    relis-moi les trois faces
    combien de points sur le dé déjà
    y avait une étoile dans le lot
    on parlait on a raté le résultat du lancer
    qu'est-ce que le hasard m'a donné
    il demande sur quoi il est tombé
    rafraîchis-moi la mémoire sur les dés
    ils disaient quoi les dés
    j'ai retenu {color} mais l'autre dé
    qu'est-ce que j'ai obtenu à l'instant
    mon jet c'était quoi
    j'ai eu combien moi
    c'était un double ou pas
    qu'affichent les dés
    je dispose de quelles couleurs ce tour-ci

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
    mon pyjama il est {color}
    tu préfères quoi Manon {color} ou {color}
    ma cousine elle a {number} poissons
    prends {number} poivrons {color} au marché
    le gratin est prêt dans {number} minutes
    on met pas les dés dans la bouche
    chéri t'as fini avec la salle de bain
    bravo mon cœur tu t'appliques bien
    t'as du feutre {color} plein les doigts
    la poubelle {color} c'est demain
    le feu était {color} je te jure
    mon vélo il est {color} avec une sonnette
    il s'est fait un {color} en tombant
    tu as vu mon écharpe {color} Paul
    ne mélange pas le {color} avec le blanc dans la machine
    le voyant {color} de la box clignote
    un verre de {color} pour moi Jacques
    à la piscine j'ai un bonnet {color}
    c'est quelle couleur ça mon poussin
    passe le {color} à ta sœur
    vigilance {shade} sur trois départements
    le chat de mamie il est tout {shade}
    j'ai repéré un canapé {shade} en solde
    ton collant {shade} est troué
    une tablette de chocolat {shade} s'il te plaît chéri
    on se retrouve quai numéro {number}
    j'ai dormi {number} heures cette nuit
    mets le four sur {number}
    il me faut {number} œufs pour la quiche
    mon frère il a perdu {number} dents
    compte les points avec ton doigt ma puce
    ils habitent au {number} de la rue
    ferme la {space} y a un courant d'air
    le couvreur vient voir le {space} mardi
    le {space} a encore vomi sur le tapis
    ne te penche pas à la {space}
    qui a claqué la {space}
    chez nounou y a un {space} qui griffe
    il y a une fuite sous le {space}
    tu veux faire le {space} ou la {space} mon ange
    tes devoirs sont terminés Nathan
    le film est déjà fini
    t'es prête on part chez le dentiste
    le café est prêt servez-vous
    j'ai lancé une lessive
    le ballon a roulé chez le voisin
    ne jette pas tes jouets
    rebouche tes feutres sinon ils sèchent
    remonte tes manches tu vas te tacher
    on l'accrochera sur le frigo ton dessin
    oh qu'il est beau tu le montreras à papa
    secoue bien dans ta main mon grand
    il reste de la soupe d'hier
    qui mène dans les sondages
