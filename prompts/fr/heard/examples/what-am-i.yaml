# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  yes@own-figure: |
    oui il {asked}
    oui il peut {asked}
    il sait {asked} oui
    oui il a un {asked}
    elle a des {asked}
    il en a un
    elle en a plein
    il en a même deux
    oui il en porte un
    le mien il {asked}
    la mienne a bien un {asked}
    bien sûr qu'il {asked}
    évidemment qu'elle a des {asked}
    il {asked} super bien
    il {asked} tout le temps
    il adore {asked}
    il a un gros {asked}
    un tout petit {asked} oui
    oui il est {asked}
    il est très {asked}
    c'est bien un {asked}
    oui c'est un {figure}
    oui parce que c'est un {figure}
    ben oui les {figure} ça {asked}
    tous les {figure} ont des {asked}
    oui comme tous les {figure}
    un {figure} ça peut {asked}
    oui mon {figure} il en a
    oui je peux {asked}
    oui j'ai un {asked}
    moi je {asked}
    oui je suis {asked}
    j'en ai oui
    oui il le fait
    ça il sait faire
    il y arrive très bien
    il en est capable
    c'est le cas
    c'est sa spécialité
    c'est tout lui ça
    oui sur sa tête
    oui dans le ciel
    oui avec ses ailes
    oui dans l'eau
    oui et il est énorme
    oui mais pas très vite
    oui mais je te dis pas qui c'est
    oui je l'ai vu sur l'image
    elle dit qu'il {asked}
    il dit que le sien a un {asked}
    le sien en a oui
    oui le nôtre aussi
    non attends si il {asked}
    ah si il en a un
    si si il peut
    je crois bien qu'il {asked}
    il me semble qu'il a un {asked}
    normalement oui
    en général oui
    la plupart du temps oui
    plutôt oui
    techniquement oui
    on peut dire ça
    oui zut tu vas trouver
    comment tu sais ça oui
    oui tu chauffes
    il fait que ça
    pour {asked} il {asked}
    des {asked} ça oui il en a
    oui sinon il tomberait
    forcément c'est un {figure}
    il l'est oui
  no@own-figure: |
    non il {asked} pas
    non il peut pas {asked}
    il ne sait pas {asked}
    non il a pas de {asked}
    elle n'a pas de {asked}
    il en a pas
    elle n'en a aucun
    pas un seul
    non il n'en porte pas
    le mien il {asked} pas du tout
    la mienne est sans {asked}
    bien sûr qu'il ne {asked} pas
    il {asked} jamais
    il est incapable de {asked}
    aucun {asked}
    zéro {asked}
    pas de {asked} chez le mien
    pas l'ombre d'un {asked}
    non il est pas {asked}
    il n'a rien de {asked}
    c'est pas un {asked}
    non c'est un {figure}
    non parce que c'est un {figure}
    ben non les {figure} ça {asked} pas
    les {figure} n'ont pas de {asked}
    un {figure} ça peut pas {asked}
    t'as déjà vu un {figure} {asked}
    non mon {figure} il en a pas
    non je peux pas {asked}
    non j'ai pas de {asked}
    moi je {asked} pas
    non je suis pas {asked}
    j'en ai pas non
    non il le fait pas
    ça il sait pas faire
    il y arrive pas
    il en est incapable
    c'est pas le cas
    c'est pas son genre
    pas le mien
    pas la mienne
    non il est trop lourd
    non il marche seulement
    non il a pas d'ailes
    non il a des roues à la place
    non il nage
    non mais il sait sauter
    non mais je te dis pas qui c'est
    non j'en vois pas sur l'image
    elle dit qu'il ne {asked} pas
    il dit que le sien n'a pas de {asked}
    le sien n'en a pas
    le nôtre non plus
    oui attends non il {asked} pas
    ah non il en a pas
    je crois pas qu'il {asked}
    ça m'étonnerait
    pas que je sache
    normalement non
    en général non
    plutôt non
    n'importe quoi
    mais non c'est impossible
    non tu refroidis
    non t'es loin
    c'est tout le contraire
    loin de là
    non il tomberait
    un {asked} sûrement pas
    ni {asked} ni rien
    il ne l'est pas
    non ce serait rigolo
  unsure@own-figure: |
    je sais pas s'il {asked}
    je sais pas s'il a un {asked}
    est-ce qu'un {figure} ça {asked} je sais pas
    je me demande s'il peut {asked}
    peut-être qu'il en a
    il {asked} parfois
    il {asked} un peu mais pas vraiment
    ça dépend du {figure}
    y en a qui en ont et d'autres pas
    certains oui d'autres non
    on voit pas sur l'image
    j'arrive pas à voir
    je sais pas si ça compte
    une sorte de {asked} peut-être
    plus ou moins {asked}
    elle ne sait pas s'il en a
    il hésite pour le sien
    j'ai jamais vu s'il {asked}
    pas sûr qu'il ait des {asked}
    je me souviens pas s'il en a
    ça dépend ce que tu appelles {asked}
    dans les histoires seulement peut-être
    c'est dur à dire pour le mien
    si on veut mais pas tout à fait
    demande autre chose je sais pas
    je le connais pas assez
  yes@my-guess: |
    oui t'as trouvé
    bravo c'est ça
    c'est bien lui
    c'est bien elle
    oui c'est le {figure}
    c'était bien le {figure}
    oui je suis le {figure}
    tu as deviné
    bien vu
    bien joué tu m'as eu
    dans le mille
    bingo
    en plein dedans
    tu as vu juste
    bonne réponse
    gagné c'est le mien
    comment t'as su
    comment tu as fait pour deviner
    zut tu as trouvé
    oh non t'as gagné
    mince oui
    je suis démasqué
    tu m'as découvert
    c'est celui-là oui
    elle dit que tu as trouvé
    c'était le sien
    il avait bien pris le {figure}
    t'es trop fort c'est ça
    pile poil
    chapeau
    félicitations
    j'avoue c'est moi
    eh oui le {figure}
    c'est lui que j'avais choisi
    lui-même
    touché coulé
  no@my-guess: |
    non c'est pas lui
    c'est pas elle
    raté essaie encore
    perdu perdu
    non c'est pas le {figure}
    je suis pas le {figure}
    j'ai pas pris le {figure}
    tu t'es trompé
    mauvaise réponse
    loupé
    à côté
    t'as tout faux
    presque mais non
    pas loin mais non
    bien tenté
    bien essayé mais non
    cherche encore
    tu n'y es pas
    tu as pas trouvé
    nananère c'est pas ça
    ha ha non
    c'est un autre
    le mien c'est pas ça
    elle dit que c'est pas lui
    c'est pas le sien
    il n'a pas choisi le {figure}
    non c'était le {figure}
    non moi j'ai le {figure}
    mauvaise pioche
    dommage pour toi
    pas celui-là non
    manqué
    erreur
    retente ta chance
    tu gèles
    dans l'eau
  yes@picked: |
    ça y est j'en ai un
    oui j'ai choisi
    c'est bon je l'ai
    j'ai le mien
    j'en tiens un
    je l'ai dans ma tête
    c'est tout choisi
    mon choix est fait
    j'ai décidé
    je sais qui je prends
    j'ai trouvé le mien
    je pense à quelqu'un
    oui et je te le dis pas
    oui c'est un secret
    tu trouveras jamais
    j'en ai un super
    elle a choisi
    elle me l'a dit à l'oreille
    on s'est mis d'accord
    on a le nôtre
    tout le monde a choisi
    prêt on peut commencer
    vas-y pose tes questions
    c'est fait
    oui depuis longtemps
    j'ai pris le {figure}
    j'ai choisi la {figure}
    moi je suis le {figure}
    je prends le {figure}
    le mien c'est le {figure}
    oui c'est la {figure}
    elle a pris le {figure}
    je veux être la {figure}
    je pense au {figure}
    on peut y aller
  no@picked: |
    pas encore attends
    j'ai pas encore choisi
    je réfléchis encore
    j'hésite entre deux
    laisse-moi réfléchir
    j'en ai pas
    je cherche toujours
    pas tout de suite
    presque
    j'arrive pas à me décider
    je sais pas lequel prendre
    elle n'a pas choisi
    il réfléchit
    elle hésite encore
    on n'est pas d'accord
    on discute encore
    je suis pas prêt
    non y en a trop
    donne-moi un peu de temps pour choisir
    toujours pas
    non j'ai pas décidé
    je les regarde
    ça vient
    non aucun pour l'instant
    mon choix n'est pas fait
    commence pas encore
  guess: |
    c'est le {figure}
    tu es la {figure}
    t'es un {figure}
    est-ce que tu es le {figure}
    es-tu la {figure}
    je pense que c'est le {figure}
    je crois que t'es la {figure}
    je parie que c'est le {figure}
    à mon avis c'est le {figure}
    ça doit être la {figure}
    c'est forcément le {figure}
    ce serait pas le {figure}
    tu serais pas un {figure} par hasard
    je sais c'est le {figure}
    j'ai trouvé la {figure}
    je dis le {figure}
    je propose la {figure}
    je tente le {figure}
    ma réponse est le {figure}
    le {figure} c'est mon dernier mot
    je mise sur le {figure}
    je penche pour la {figure}
    tu as choisi le {figure}
    t'as pris la {figure}
    le tien c'est le {figure}
    ton secret c'est la {figure}
    tu penses au {figure}
    s'agit-il du {figure}
    serait-ce la {figure}
    peut-être le {figure}
    sûrement la {figure}
    il reste que le {figure} alors c'est lui
    ça ne peut être que la {figure}
    le {figure} parce qu'il vole
    elle pense que c'est le {figure}
    il dit la {figure}
    elle propose le {figure}
    il montre le {figure}
    on pense au {figure}
    c'est pas le {figure} c'est la {figure}
    pas la {figure} le {figure}
    le {figure} non la {figure}
    le {figure} enfin je veux dire la {figure}
    si c'est pas le {figure} alors c'est la {figure}
    plutôt le {figure} que la {figure}
    je veux deviner le {figure}
    je suis sûre que c'est la {figure}
    t'es démasqué {figure}
    avoue t'es le {figure}
    allez au pif le {figure}
    j'ai l'impression que c'est le {figure}
    c'est toi le {figure}
    le {figure} c'est ça
    disons la {figure}
    vous êtes le {figure}
    et le {figure} alors c'est lui
  unknown-question: |
    est-ce qu'il aime les épinards
    il va à l'école
    est-ce qu'il a des amis
    tu sais jouer du piano
    est-ce qu'elle est mariée
    il sent mauvais
    est-ce que ça coûte cher
    on peut l'acheter au supermarché
    il rentre dans ma poche
    est-ce qu'il ronfle
    il fait des prouts
    est-ce qu'il parle anglais
    le tien il a peur du noir
    est-ce que ton personnage est célèbre
    passe-t-il à la télé
    vit-il en France
    a-t-elle des enfants
    est-il plus lourd qu'une voiture
    est-ce qu'il se brosse les dents
    il sait faire du ski
    ça se casse si ça tombe
    est-ce que ça flotte
    on en trouve dans un château
    il sort quand il pleut
    est-ce qu'il porte des chaussettes
    il a un nombril
    est-ce qu'il est chatouilleux
    tu fais la sieste
    est-ce qu'il mord les gens
    il est de bonne humeur
    est-ce qu'il brille dans le noir
    on peut lui faire un câlin
    est-ce que j'en ai un chez moi
    je l'ai déjà vu en vrai
    est-ce qu'il existait au Moyen Âge
    il a besoin de piles
    est-ce qu'il hiberne
    il peut grimper au mur
    est-ce qu'elle met du rouge à lèvres
    il conduit une voiture
    est-ce qu'il sait lire
    il mange des crêpes
    ça pique quand on touche
    est-ce qu'il a des pouvoirs
    il travaille dans un cirque
    elle demande s'il est gentil avec les bébés
    il veut savoir si le tien boit du lait
    je voudrais savoir s'il voyage beaucoup
    dis-moi s'il a un cartable
    ma question c'est est-ce qu'il danse
    par hasard il serait pas timide
    est-ce qu'on peut le plier
    ça sert à cuisiner
    il vient de l'espace
    est-ce qu'il fond au soleil
    ton truc il est carré
    y en a à la plage
    est-ce qu'il vit en groupe
    il court plus vite que papa
    aurait-il une moustache
    est-ce qu'il fête Noël
  stranger: |
    c'est un {stranger}
    tu es le {stranger}
    t'es une {stranger}
    est-ce que c'est le {stranger}
    je pense que c'est un {stranger}
    ce serait pas une {stranger}
    je parie sur le {stranger}
    ça doit être un {stranger}
    j'ai trouvé c'est le {stranger}
    peut-être un {stranger}
    le tien c'est le {stranger}
    es-tu un {stranger}
    elle pense au {stranger}
    il dit un {stranger}
    je tente la {stranger}
    je prends le {stranger}
    j'ai choisi un {stranger}
    je veux être une {stranger}
    moi je suis un {stranger}
    le mien c'est un {stranger}
    elle veut la {stranger}
    il a pris le {stranger}
    je peux choisir un {stranger}
    y a un {stranger} dans le jeu
    il est où le {stranger}
    pourquoi y a pas de {stranger}
    pas le {figure} le {stranger}
    un gros {stranger}
    un bébé {stranger}
    ma réponse c'est {stranger}

commands:
  figure-fact: |
    est-ce que le {figure} peut {asked}
    le {figure} il a des {asked}
    un {figure} ça {asked}
    les {figure} ont-ils des {asked}
    la {figure} est-elle {asked}
    dis-moi si le {figure} {asked}
    ça a un {asked} un {figure}
    ça sait nager un {figure}
    est-ce qu'une {figure} c'est un animal
    le {figure} il est vivant
    je me demande si la {figure} a des pattes
    au fait le {figure} porte un chapeau
    elle demande si les {figure} volent
    il veut savoir si le {figure} a une queue
    juste pour savoir le {figure} {asked}
    c'est vrai que les {figure} {asked}
    tu comptes le {figure} comme {asked}
    pour toi la {figure} a des {asked}
    vérifie si le {figure} est {asked}
    rappelle-moi si le {figure} a des ailes
    est-ce que ça se mange une {figure}
    le {figure} vit dans l'eau ou pas
    il est grand le {figure}
    combien de pattes a le {figure}
    de quelle couleur est la {figure}
    et le {figure} lui il {asked}
  which-figures: |
    lesquels peuvent {asked}
    qui a un {asked}
    quels personnages ont des {asked}
    c'est qui qui {asked}
    qui sait voler
    combien ont un chapeau
    y en a combien qui {asked}
    lesquels sont des animaux
    dis-moi ceux qui nagent
    liste ceux qui ont des {asked}
    qui n'a pas de {asked}
    lesquels ne {asked} pas
    parmi ceux qui restent qui a des ailes
    combien sont {asked}
    y en a qui ont des roues
    est-ce qu'il en reste avec un {asked}
    elle demande qui a des pattes
    il veut savoir lesquels volent
    quels sont ceux qui vivent dans l'eau
    qui est en métal là-dedans
    cite-moi les vivants
    combien d'animaux il y a
    compte ceux avec une queue
    lesquelles sont des filles
    qui d'autre {asked}
    ceux qui se mangent c'est lesquels
  how-many: |
    il m'en reste combien
    combien il en reste
    y en a encore combien
    combien de personnages restent
    j'ai combien de fenêtres ouvertes
    combien sont encore en jeu
    il en reste beaucoup
    ils sont encore nombreux
    compte ceux qui restent
    donne-moi juste le nombre
    j'en suis à combien
    combien de possibilités encore
    elle demande combien il en reste
    il lui en reste combien à lui mon fils
    combien de suspects
    combien sur mon plateau
    plus que combien
    ça en fait combien maintenant
    il en reste plus qu'un
    le nombre de restants
    combien j'en ai encore
    on est descendus à combien
    combien de candidats en lice
    combien sont debout
    reste combien
    combien de choix il me reste
  board: |
    qui est encore là
    il me reste qui
    lesquels il reste
    qui est encore en jeu
    dis-moi ceux qui restent
    lis-moi mon plateau s'il te plaît
    ça peut être qui encore
    quelles fenêtres sont ouvertes
    qui j'ai encore
    c'est qui les derniers
    rappelle-moi les restants
    elle demande qui il reste
    il veut entendre ceux qui restent
    quels sont les suspects
    entre qui et qui j'hésite
    qui est toujours debout
    quelles sont les possibilités restantes
    y a qui encore
    nomme ceux qui sont en lice
    qui n'est pas éliminé
    fais le tour de mon plateau
    qui est encore à sa fenêtre
    qui tu peux encore être
    j'ai quoi sur ma grille
    les survivants c'est qui
    qui reste dans la course
  still-in: |
    le {figure} est encore là
    est-ce que la {figure} est toujours en jeu
    il reste le {figure}
    le {figure} est éliminé
    on a enlevé la {figure} ou pas
    la fenêtre du {figure} est ouverte
    est-ce que j'ai fermé le {figure}
    ça peut encore être le {figure}
    le {figure} est toujours possible
    j'ai encore la {figure}
    il est parti le {figure}
    elle est sortie la {figure}
    le {figure} est dedans ou dehors
    elle demande si le {figure} est encore là
    il veut savoir si la {figure} est éliminée
    le {figure} est toujours dans la course
    on a déjà exclu le {figure}
    est-ce que le {figure} est sur mon plateau
    vérifie si la {figure} reste
    le {figure} compte encore
    qu'est devenu le {figure}
    le {figure} a sauté
    la {figure} est hors jeu
    le {figure} fait partie des restants
    on l'a toujours le {figure}
    le {figure} est encore debout
  out: |
    qui est éliminé
    lesquels sont partis
    qui on a enlevé
    quelles fenêtres sont fermées
    qui est sorti
    dis-moi les éliminés
    qui n'est plus là
    ça peut plus être qui
    qui j'ai déjà écarté
    lesquels sont hors jeu
    qui vient de partir
    elle demande qui est parti
    il veut savoir qui est éliminé
    liste ceux qu'on a retirés
    qui a fermé sa fenêtre
    c'est pas qui
    qui a disparu
    qui est exclu
    lesquels j'ai barrés
    qui a sauté
    rappelle-moi ceux qui sont dehors
    qui ne joue plus
    combien j'en ai éliminé
    qui est tombé
    on a viré qui
    quels personnages ne sont plus possibles
  difference: |
    quelle est la différence entre le {figure} et la {figure}
    c'est quoi la différence entre {figure} et {figure}
    comment distinguer le {figure} du {figure}
    qu'est-ce qui sépare le {figure} de la {figure}
    compare le {figure} et le {figure}
    en quoi le {figure} diffère du {figure}
    comment départager {figure} et {figure}
    qu'est-ce que le {figure} a que la {figure} n'a pas
    le {figure} et la {figure} c'est pareil
    qu'est-ce qui change entre le {figure} et le {figure}
    comment savoir si c'est le {figure} ou la {figure}
    quelle question pour séparer {figure} et {figure}
    je confonds le {figure} et le {figure}
    elle demande la différence entre {figure} et {figure}
    il ne distingue pas le {figure} du {figure}
    {figure} et {figure} qu'est-ce qui est pas pareil
    comment reconnaître un {figure} d'un {figure}
    le {figure} par rapport à la {figure}
    ils se ressemblent le {figure} et le {figure}
    {figure} contre {figure} quelles différences
    aide-moi à trancher entre {figure} et {figure}
    qu'est-ce qui différencie la {figure} du {figure}
    fais la comparaison {figure} {figure}
    pourquoi le {figure} est différent du {figure}
    je demande quoi entre le {figure} et la {figure}
    qu'est-ce qui oppose le {figure} au {figure}
  describe: |
    c'est quoi un {figure}
    il est comment le {figure}
    à quoi ressemble la {figure}
    décris-moi un peu le {figure}
    raconte-moi le {figure}
    je connais pas le {figure}
    qu'est-ce qu'une {figure}
    parle-nous du {figure}
    dis-moi tout sur la {figure}
    elle sait pas ce que c'est un {figure}
    il demande comment est le {figure}
    présente-moi le {figure}
    qui c'est le {figure}
    il fait quoi le {figure}
    ça fait quel bruit un {figure}
    des infos sur le {figure}
    fais le portrait de la {figure}
    j'ai jamais vu de {figure} c'est comment
    explique-moi la {figure}
    qu'est-ce que tu sais du {figure}
    rappelle-moi comment est le {figure}
    quelle tête il a le {figure}
    la description du {figure}
    ça sert à quoi un {figure}
    plus de détails sur la {figure}
    qu'est-ce qu'il a de spécial le {figure}
  describe-all: |
    décris-les tous
    décris-moi chaque personnage
    ils sont comment tous
    à quoi ils ressemblent
    parle-moi de tout le monde
    présente-les un par un
    raconte-moi tous les personnages
    je les connais pas décris-les
    donne toutes les descriptions
    elle veut entendre comment ils sont tous
    il faut lui décrire chacun
    fais le portrait de chacun
    dis-moi comment est chacun
    un mot sur chaque personnage
    je ne les vois pas décris-les-moi
    explique-moi qui ils sont tous
    détaille-les tous
    passe-les en revue avec des détails
    fais les présentations complètes
    décris ceux qui restent
    parle-moi de chacun d'eux
    je veux tout savoir sur eux
    lis toutes les fiches
    c'est quoi tous ces personnages explique
    description de tout le plateau
    ils ont quelle tête
  figures: |
    redis-moi tous les personnages
    c'est qui les personnages déjà
    y a qui dans le jeu
    relis la liste
    je peux choisir qui
    quels sont les douze
    nomme-les tous
    j'ai oublié qui il y a
    répète les noms
    elle veut réentendre la liste
    il a pas retenu les personnages
    on a le choix entre qui
    énumère tout le monde
    la liste complète s'il te plaît
    qui y avait au début
    redonne les douze noms
    quels animaux il y a
    c'est lesquels déjà
    qui joue aujourd'hui comme personnages
    refais l'appel
    cite-les encore une fois
    parmi qui je choisis
    rappelle-moi toute la bande
    juste les noms de tous
    qui sont les candidats au départ
    encore la liste
  rival-board: |
    il t'en reste combien
    toi il te reste qui
    qui est sur ton plateau
    lis-moi ton plateau
    t'en es où toi
    tu as encore combien de fenêtres
    t'as éliminé qui toi
    tu hésites entre qui
    tu es près de trouver
    t'as bientôt trouvé le mien
    combien tu en as encore
    elle demande combien il t'en reste
    il veut savoir où tu en es
    qu'est-ce qui reste à l'ordinateur
    et de ton côté
    quels sont tes suspects
    tu sais déjà qui je suis
    qu'est-ce que tu sais sur le mien
    montre ta grille
    tes fenêtres ouvertes c'est lesquelles
    il reste qui chez toi
    le plateau adverse
    combien il en reste à mon adversaire
    tu as encore qui
    tu brûles ou pas
    vous en avez encore combien
  asked: |
    j'ai posé quelles questions
    rappelle-moi mes questions
    qu'est-ce qu'on sait déjà
    qu'est-ce que t'as répondu jusqu'ici
    récapitule les réponses
    redis-moi tes réponses
    j'ai déjà demandé s'il vole
    est-ce que j'ai déjà posé cette question
    c'était quoi ma dernière question
    quels indices j'ai déjà
    elle a demandé quoi déjà
    il a oublié ce qu'il a demandé
    la liste des questions posées
    l'historique des questions
    qu'est-ce que j'ai appris
    résume ce que je sais sur le tien
    tu avais dit oui à quoi
    tu as dit non à quoi
    on a déjà demandé pour le chapeau
    je sais plus ce que j'ai demandé
    relis les questions et les réponses
    qu'est-ce qu'on a découvert
    mes questions précédentes
    tu m'as répondu quoi avant
    combien de questions j'ai posées
    fais le bilan de mon enquête
  meaning: |
    ça veut dire quoi mammifère
    c'est quoi un reptile
    qu'est-ce qu'un insecte
    que signifie véhicule
    c'est quoi une hélice
    des écailles c'est quoi
    je connais pas le mot imaginaire
    ça veut dire quoi vivant
    explique le mot métal
    c'est quoi l'électricité
    elle demande ce que veut dire machine
    il comprend pas le mot personnage
    c'est quoi un secret
    deviner ça veut dire quoi
    qu'est-ce que tu entends par fenêtre
    définis carnivore
    quel est le sens de nocturne
    c'est quoi des nageoires
    ça veut dire quoi {asked}
    c'est quoi {asked}
    je sais pas ce que c'est un {asked}
    je comprends pas ce mot
    ça signifie quoi domestique
    qu'est-ce que ça veut dire sauvage
    c'est quoi de la fourrure
    la définition de comestible
    un moteur qu'est-ce que c'est
    tu veux dire quoi par magique
    c'est quoi des antennes
    pondre c'est quoi
  other-figure: |
    je veux changer de personnage
    je peux en prendre un autre
    je veux plus le mien
    j'ai changé d'avis pour mon secret
    je préfère un autre personnage
    laisse-moi rechoisir
    j'aime plus celui que j'ai pris
    elle veut changer le sien
    il voudrait un autre secret
    je peux échanger le mien
    je veux plus être le {figure}
    finalement je veux être la {figure}
    je change pour le {figure}
    je peux prendre le {figure} à la place
    remplace le mien par la {figure}
    elle veut passer au {figure}
    j'ai mal choisi je change
    le mien est trop facile j'en veux un autre
    tu as entendu le mien je change
    je prends un nouveau secret
    on peut changer de personnage en cours
    je voudrais modifier mon choix
    je veux être quelqu'un d'autre
    j'abandonne le {figure} pour un autre
    mon frère a vu le mien je rechoisis
    un autre perso pour moi
  forgot: |
    je sais plus qui j'ai choisi
    j'ai oublié mon personnage
    c'était qui le mien déjà
    je me rappelle plus du mien
    je suis qui déjà
    j'ai pris quoi moi
    elle a oublié le sien
    il ne sait plus qui il est
    il se souvient plus de son secret
    ça m'est sorti de la tête
    j'ai un trou de mémoire
    j'ai zappé lequel j'avais
    oups oublié le mien
    mon secret s'est envolé
    tu sais lequel j'avais pris
    rappelle-moi mon personnage
    on a oublié le nôtre
    impossible de me rappeler mon choix
    je sais plus si j'avais le {figure} ou la {figure}
    j'ai perdu mon secret
    il est plus dans ma tête
    aucun souvenir de ce que j'ai choisi
    je retrouve plus le mien
    j'avais choisi qui
    mince c'était lequel mon secret
    je m'en rappelle plus du tout

other:
  other: |
    range ton {figure} dans le coffre
    ton {figure} traîne dans l'escalier
    mange ta {figure}
    tu veux une {figure} pour le goûter
    on a vu un {figure} au zoo
    hier j'ai dessiné un {figure} à l'école
    papa a réparé le {figure}
    rends le {figure} à ta sœur
    il était une fois un {figure}
    et le {figure} il est tombé dans l'eau
    mon cousin a un {figure} en peluche
    elle s'est déguisée en {figure} pour le carnaval
    j'ai rêvé d'un {figure} cette nuit
    mets ton tee-shirt {figure}
    il faut acheter des {figure}
    laisse le {figure} dans le garage
    un {figure} s'est échappé selon la police
    le film avec la {figure} passe ce soir
    on a fait un {figure} dans le jardin
    pose cette {figure} tout de suite
    le {figure} est en panne
    nettoie la {figure} s'il te plaît Paul
    descends du {figure}
    mamie m'a offert un {figure}
    maman je veux un {figure} pour Noël
    viens ici mon petit {figure}
    non tu n'auras pas de {figure}
    oui le {figure} est dans la voiture
    tu crois que c'est le {figure} ma puce
    demande-lui si c'est la {figure}
    ne dis pas que t'as le {figure} chéri
    regarde bien le {figure} mon cœur
    ah les {figure} ah les {figure} sur les bords du Nil
    un {figure} qui se balançait
    le {stranger} a fait pipi dans le salon
    sors le {stranger} dans le jardin
    donne à manger au {stranger}
    le {stranger} du voisin aboie
    on va rater le {stranger}
    gare la {stranger} devant
    qui a fini le {stranger}
    j'ai pris rendez-vous chez le {stranger}
    le {stranger} passera si tu es sage
    ton costume de {stranger} est trop petit
    et la {stranger} épousa le {stranger}
    à la ferme y avait un {stranger}
    mon {stranger} il s'appelle Caramel
    j'ai peur du {stranger} sous mon lit
    n'oublie pas ton {stranger} chez mamie
    regarde le {stranger} par la fenêtre
    Emma a un cartable {stranger}
    non laisse le {stranger} tranquille
    oui on prendra le {stranger} demain
    le {stranger} a du retard
    épluche-moi une {stranger}
    mets ton {asked} il fait froid
    où j'ai mis mon {asked}
    enlève tes {asked} de la table
    j'ai mal aux {asked}
    on va {asked} samedi avec papa
    ton frère apprend à {asked}
    arrête de {asked} dans le salon
    lave-toi les {asked}
    mamie a perdu ses {asked}
    le {asked} est en solde
    tu as un joli {asked} ma chérie
    est-ce que le tien il {asked} mon grand
    réfléchis il a un {asked} ou pas ma puce
    demande-lui s'il peut {asked}
    dis-lui qu'il a des {asked}
    pose une question mon chou
    choisis-en un dans ta tête mon lapin
    dis-le-moi à l'oreille
    est-ce que tu as rangé ta chambre
    est-ce que papa est rentré
    il reste combien de yaourts
    qui reste à la cantine demain
    j'ai oublié mon sac au bureau
    c'est un secret entre mamie et moi
    tu as trouvé tes chaussures
    quelle est la différence de prix
