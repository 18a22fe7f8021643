# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  yes@own-figure: |
    je ne peux pas le nier
    comment il pourrait ne pas
    sans {asked} ce ne serait pas lui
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
    ah ça pour {asked} il {asked}
    il en a un effectivement
    non ah si si il en porte un
    c'est même sa spécialité
    il passe sa vie à {asked}
    difficile de le rater son {asked}
    il ne sort jamais sans son {asked}
    et pas qu'un peu
    il en a même plusieurs
    t'as déjà vu un {figure} sans {asked}
    ben oui sinon comment il ferait
    il est connu pour ça
    oui même qu'il va très très haut
    oui comme moi j'en ai aussi
    il en a des toutes petites
    un énorme même
    elle me montre son {asked} donc oui
    il mime qu'il {asked}
    d'après elle il sait {asked}
    aux dernières nouvelles il {asked}
    je te confirme qu'il possède des {asked}
    il en est pourvu
    il est fait pour ça
    ça lui arrive souvent oui
    tous les jours même
    dans mon livre il {asked}
    je l'ai vu {asked} à la télé
    sur l'image on voit bien son {asked}
    aïe tu chauffes il en a
    tu tiens une piste là
    je dois avouer que oui
    à mon grand regret il {asked}
    on peut considérer qu'il {asked}
    à sa façon il {asked}
    il {asked} comme un chef
    il {asked} mieux que moi
    il en a quatre je les ai comptées
    il en a deux comme tout le monde
    oui un pointu sur la tête
    oui et il est tout doux
    oui parce qu'il est magique
    c'est le moins qu'on puisse dire
    ce serait dommage qu'il n'en ait pas
    il est tout ce qu'il y a de plus {asked}
    plus {asked} que lui tu meurs
    il est né avec
    pas de souci il sait faire
    il peut quand il veut
    il en est couvert
    de ce côté-là il est servi
    j'ai vérifié il en a bien
    attends je regarde oui il a des {asked}
    j'ai cru que non mais il {asked}
    maman dit que les {figure} ça {asked}
    celui de ma fille {asked} bel et bien
    vi il a un {asked} tout beau
    bien sûr qu'elle est {asked} voyons
    ça fait partie du personnage
    il coche cette case
    c'est à ça qu'on le reconnaît
    il s'en sert tout le temps
    il en a une belle paire
    il {asked} oui et drôlement bien
    ah pour ça oui il est {asked}
    il rentre dans cette catégorie
    ça lui correspond bien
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
    ben non il a pas d'ailes
    il a même pas de tête hihi
    il aurait bien du mal
    ça serait rigolo mais non
    un {figure} avec un {asked} n'importe quoi
    il est bien trop lourd pour ça
    aucune trace de {asked}
    il en est dépourvu
    c'est pas dans ses cordes
    il aimerait bien le pauvre
    seulement dans ses rêves
    il reste cloué au sol
    il tomberait par terre
    il en ferait quoi d'un {asked}
    il le mettrait où son {asked}
    il a rien sur la tête
    il est tête nue
    il a des roues à la place
    non lui il rampe
    il n'est pas fait pour {asked}
    il n'a jamais appris à {asked}
    quand les poules auront des dents
    alors là tu gèles
    mauvaise piste il {asked} pas
    j'ai beau chercher je vois pas de {asked}
    j'ai vérifié il n'en a pas
    attends je regarde non pas de {asked}
    j'ai cru que oui mais il {asked} pas
    oui ah non non il n'en porte pas
    elle rigole parce qu'il ne {asked} pas
    d'après lui ça ne {asked} pas
    celui de ma fille n'a pas de {asked}
    maman dit que les {figure} ça {asked} pas
    aux dernières nouvelles il ne {asked} pas
    il est tout sauf {asked}
    {asked} lui tu plaisantes
    ça ne lui arrive jamais
    même en se forçant il pourrait pas
    techniquement non
    pas au sens propre
    il ne coche pas cette case
    il rentre pas dans cette catégorie
    ça ne lui correspond pas
    non parce que c'est un objet
    il est même pas vivant
    il bouge même pas
    il coulerait
    il s'en passe très bien
    il en a pas besoin
    même pas un tout petit
    nan l'a pas de {asked}
    sait pas {asked} lui
    à moins qu'on le lance non
    sauf s'il prend l'avion
    ce serait bien la première fois
    tu peux rayer ceux qui {asked}
    c'est pas prévu sur ce modèle
    il lui manque les {asked} pour ça
    non il est tout lisse
    non mais moi j'en ai
    le mien est sans {asked}
    hé hé non il en a pas tu trouveras pas
    pour {asked} il repassera
    pas plus que moi
    il ne risque pas de {asked}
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
    est-ce qu'un {figure} ça {asked} au fait
    on voit pas bien sur l'image s'il a un {asked}
    ça dépend de ce que tu appelles {asked}
    on débat pour savoir s'il {asked}
    il a un truc mais je sais pas si c'est un {asked}
    des nageoires ça compte ou pas
    je l'ai jamais vu {asked} mais peut-être
    je ne le connais pas assez pour te dire
    elle hésite sur les {asked}
    c'est un cas limite
    ça dépend des modèles
    je me suis jamais posé la question
    il en a peut-être sous ses habits
    mes souvenirs de zoologie sont loin
    j'ai un doute pour le {asked}
    il saute mais est-ce que c'est {asked}
    à moitié seulement je dirais
    faudrait lui demander
    je ne vois pas l'image donc je peux pas dire
    papa dit qu'il {asked} et maman dit que non
    ça dépend des jours
    pour le mien c'est ambigu
    chais pas trop s'il en a
    je ne jurerais pas qu'il est {asked}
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
    oh comment t'as su
    tu lis dans mes pensées
    on ne peut rien te cacher
    tu as tapé juste
    me voilà découvert
    je suis grillé
    t'as triché c'est lui
    tu m'as entendu le dire ou quoi
    elle est bouche bée c'est bien ça
    il boude parce que tu as trouvé
    je m'incline
    chapeau c'était bien le {figure}
    eh oui le {figure} en personne
    tu as mis le doigt dessus
    rien ne t'échappe
    oh non t'as deviné
    mince alors déjà
    t'es un magicien comment t'as fait
    quel flair
    pris la main dans le sac
    bonne pioche
    tu as percé mon secret
    c'était trop facile hein
    il t'en a fallu du temps mais c'est ça
    la victoire est à toi
    elle applaudit c'était son {figure}
    bien vu Sherlock
    pfff tu trouves toujours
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
    tu fais fausse route
    tu n'y es pas du tout
    à côté de la plaque
    tu t'es fait avoir
    tu brûles mais c'est pas lui
    tu te mets le doigt dans l'œil
    chou blanc
    c'est pas faute d'avoir essayé mais non
    j'ai failli le prendre mais non
    ça c'était celui de la partie d'avant
    elle jubile tu t'es trompé
    il est ravi que tu aies raté
    le {figure} n'a rien à voir
    j'aime même pas les {figure}
    erreur sur la personne
    tu confonds avec un autre
    t'es tombé dans le panneau
    coup d'épée dans l'eau
    revois ta copie
    tu es loin du compte
    ça aurait pu mais non
    pas de bol
    manqué de peu
    hihi t'as tout faux
    mon secret tient toujours
    tu cries victoire trop tôt c'est pas le bon
    même pas vrai
    faudra trouver mieux
    tu as tapé à côté
    ce n'est pas notre {figure} désolé
    il va falloir continuer à chercher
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
    moi j'ai pris le {figure} mais chut
    ayé j'ai choisi
    c'est bon je l'ai en tête
    il a fait son choix en secret
    j'ai jeté mon dévolu sur quelqu'un
    mon choix est arrêté
    il est bien caché dans ma tête
    tu trouveras jamais celui que j'ai
    c'est tout vu
    tu peux poser tes questions
    je t'attends de pied ferme
    on a notre candidat
    après mûre réflexion c'est fait
    c'est verrouillé
    je le garde pour moi mais je l'ai
    elle a le doigt dessus
    j'ai pris mon préféré
    j'en ai trouvé un bien dur
    je te dis pas que c'est le {figure}
    mon secret c'est le {figure} faut pas le répéter
    il a opté pour le {figure}
    comme toujours elle a pris la {figure}
    je savais déjà avant que tu demandes
    c'est décidé
    nous sommes fixés
    je l'ai noté sur un papier
    à toi de jouer j'ai le mien
    ça n'a pas été long j'ai quelqu'un
    on a fini par tomber d'accord
    le même que tout à l'heure
    paré
    j'ai ma petite idée c'est bon
    il est choisi et il est trop beau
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
    attends je réfléchis dans ma tête
    ils sont tous bien je sais pas lequel
    mon cœur balance
    elle change d'avis toutes les deux secondes
    il les passe tous en revue
    ne me bouscule pas je pèse le pour et le contre
    j'y suis presque
    ça vient ça vient
    je n'ai pas encore tranché
    on délibère
    c'est dur de choisir
    j'hésite entre le {figure} et la {figure}
    laisse-lui le temps de se décider
    je suis encore indécise
    ça cogite
    rien ne me vient pour l'instant
    ils ne sont pas d'accord sur lequel prendre
    commence pas j'en ai pas
    je fais plouf plouf d'abord
    j'en cherche un difficile
    pas si vite je n'ai personne
    elle prend ça très au sérieux patience
    le choix est cornélien
    je me tâte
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
    je sais c'est l'{figure}
    est-ce que t'es la {figure}
    le {figure} non plutôt le {figure}
    t'as l'{figure}
    mon petit doigt me dit que c'est le {figure}
    je mettrais ma main à couper que c'est la {figure}
    ça sent le {figure} à plein nez
    tout porte à croire que tu es le {figure}
    par élimination il ne reste que le {figure}
    je me jette à l'eau le {figure}
    au hasard le {figure}
    je mise tout sur la {figure}
    tu ne cacherais pas le {figure}
    aurais-tu choisi la {figure}
    quelque chose me dit que t'as le {figure}
    je te soupçonne d'être le {figure}
    elle est persuadée que c'est la {figure}
    il crie {figure} depuis tout à l'heure
    ma fille voudrait tenter le {figure}
    on est tous d'accord pour dire le {figure}
    il me souffle le {figure}
    je t'ai reconnu t'es le {figure}
    sors de là {figure}
    coucou le {figure} je t'ai vu
    démasqué monsieur le {figure}
    c'est le {figure} parce que t'as dit qu'il a des pattes
    puisqu'il ne vole pas c'est le {figure}
    avec un chapeau ça doit être le {figure}
    le {figure} et c'est mon dernier mot
    je prends le risque la {figure}
    et si c'était le {figure}
    ce serait pas tout bêtement la {figure}
    j'ai comme l'impression que c'est le {figure}
    j'en déduis que tu es la {figure}
    mon intuition dit {figure}
    j'hésitais avec le {figure} mais je dis la {figure}
    pas le {figure} donc forcément le {figure}
    oublie le {figure} je voulais dire {figure}
    j'allais dire {figure} mais c'est le {figure}
    ze crois c'est le {figure}
    t'es un gros {figure}
    je parie un bonbon que c'est la {figure}
    j'accuse le {figure}
    verdict le {figure}
    allez soyons fous le {figure}
    sauf erreur tu as la {figure}
    à tous les coups c'est le {figure}
    eurêka le {figure}
    ton secret ce serait pas la {figure}
    tu penses au {figure} pas vrai
    dis-moi que c'est le {figure}
    elle montre le {figure} c'est sa réponse
    à vue de nez le {figure}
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
    est-ce que par hasard il aurait une moustache
    j'aimerais savoir si le tien sent bon
    elle voudrait savoir s'il a des bébés
    il demande si ça fait pipi
    dis-moi un peu est-ce que ça mord
    ton personnage serait-il du genre grognon
    est-ce qu'on pourrait le mettre dans une poche
    ça tiendrait dans ma baignoire
    je peux lui faire un câlin au tien
    est-ce qu'il a un doudou comme moi
    il va à l'école le tien
    est-ce qu'il est plus lourd que papa
    en croise-t-on dans la rue
    ça s'achète au supermarché
    est-ce que mamie en a un chez elle
    voyons voir est-ce qu'il sort la nuit
    question suivante est-il dangereux
    juste pour savoir il est célèbre
    tiens je me demande s'il sait lire
    est-ce que ça existait au Moyen Âge
    a-t-il besoin de piles
    est-ce que ça passe à la machine
    il fait des bulles
    il a des boutons le tien
    est-ce qu'il pue des pieds
    t'es chatouilleux dans le jeu ton personnage
    est-ce qu'il grimpe aux arbres
    il creuse des trous
    est-ce qu'il crache
    peut-on monter sur son dos
    est-ce qu'il vit dans un pays chaud
    on le trouve à la montagne
    est-ce qu'il joue dans un film
    son nom commence par une voyelle
    est-ce que son nom est long
    il a un métier
    est-ce qu'il est marié
    il porte une cape
    a-t-il des pouvoirs secrets
    est-ce qu'il mange des carottes
    il boit du lait le tien
    est-ce que c'est gluant
    c'est mou quand on appuie
    est-ce que c'est transparent
    ça fait de la fumée
    est-ce qu'il sait danser
    il court plus vite qu'un cheval
    est-ce qu'il dort debout
    le tien il serait pas un peu vieux
    ma question c'est est-ce qu'il a des taches
    on voudrait te demander s'il a une couronne
    mon fils demande s'il se bagarre
    est-ce qu'il rend service aux gens
    faut-il un permis pour s'en servir
    ça se range dans un tiroir
    il change de couleur
    est-ce qu'il a une carapace
    ton truc il rebondit
    est-ce qu'il aime la neige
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
    moi je prends la {stranger}
    mon petit doigt me dit que c'est un {stranger}
    ce serait pas un {stranger} des fois
    elle veut absolument être une {stranger}
    il s'est mis en tête de prendre le {stranger}
    je tente le {stranger} à tout hasard
    j'ai choisi le {stranger} comme celui de papi
    ça sent le {stranger}
    aurais-tu pris un {stranger}
    il crie {stranger} depuis tout à l'heure
    mon secret c'est un {stranger} mais chut
    j'ai le droit de prendre un {stranger}
    on dirait que j'étais une {stranger}
    avec des pattes ça doit être un {stranger}
    je mise sur le {stranger}
    et si c'était une {stranger}
    ma fille propose la {stranger}
    je sais t'es un bébé {stranger}
    le {stranger} parce que c'est mon préféré
    je pensais à un {stranger} pour le mien
    tu caches un {stranger} avoue
    à tous les coups un {stranger}
    le mien c'est le {stranger} de mon dessin animé
    j'en déduis que c'est le {stranger}
    un {stranger} ou quelque chose comme ça
    ze suis un {stranger}
    il a opté pour un {stranger}
    t'as l'{stranger}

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
    rappelle-moi si le {figure} a des {asked}
    j'ai un doute le {figure} il {asked} ou pas
    pour toi la {figure} ça compte comme un animal
    dans ton jeu le {figure} porte un {asked}
    avant de répondre un {figure} ça nage
    il soutient que le {figure} {asked} c'est vrai
    au fait ça mange quoi un {figure}
    ça habite où un {figure}
    tu classes le {figure} parmi ceux qui {asked}
    simple renseignement la {figure} est {asked}
    ce n'est pas ma réponse mais le {figure} a des ailes
    en général les {figure} ça fait du bruit
    on se demandait si la {figure} a des jambes
    le {figure} il a bien un {asked} hein
    ça existe pour de vrai les {figure}
    est-ce qu'un {figure} a un moteur
    tu peux me confirmer que le {figure} {asked}
    sur l'image la {figure} a-t-elle un chapeau
    c'est gros un {figure}
    elle voudrait savoir si le {figure} pond des œufs
    il sait {asked} le {figure} déjà
    par curiosité le {figure} a une queue
    un {figure} c'est considéré comme {asked}
    je sais plus si les {figure} ont des poils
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
    parmi eux qui sait {asked}
    ça concernerait qui si je demande les {asked}
    j'aimerais savoir lesquels portent un {asked}
    ils sont nombreux à {asked}
    fais-moi le tri de ceux qui ont des {asked}
    elle cherche tous ceux qui ont des roues
    qui n'a pas de {asked} dans le lot
    lesquels ne savent pas {asked}
    combien sont {asked} dans ceux que j'ai
    y en a qui ont des plumes
    c'est qui les ceux qui nagent
    cite-moi les véhicules
    qui dans la bande a une queue
    ça en ferait tomber combien la question du {asked}
    il y a des humains parmi eux
    compte-moi ceux à quatre pattes
    quels personnages sont coiffés d'un {asked}
    qui est capable de {asked} là-dedans
    est-ce qu'ils ont tous des {asked}
    on a qui comme bêtes à poils
    il demande qui fait du bruit
    lesquels se mangent
    donne-moi les noms de ceux qui sont {asked}
    quelle proportion a des {asked}
    qui sont ceux sans jambes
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
    il en reste combien
    j'en suis à combien de suspects
    ça se réduit à combien maintenant
    sans les nommer ils sont combien
    elle voudrait savoir s'il en reste encore plein
    combien de possibilités j'ai encore
    ça m'en laisse combien
    fais-moi le compte des restants
    ils sont plus que deux ou trois
    combien tiennent encore debout
    j'hésite encore entre combien
    quel est l'effectif restant
    y en a encore beaucoup des bonshommes
    combien de fenêtres sont encore ouvertes
    après ce ménage il en reste combien
    juste le chiffre de mon côté
    on est à combien de candidats
    il compte sur ses doigts il en reste combien
    j'ai une chance sur combien
    combien j'en ai encore à éliminer
    sur les douze il m'en reste
    combien sont encore en lice
    ma liste fait quelle taille
    y en a encore plus de cinq
    dénombre mes survivants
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
    rappelle-moi entre qui j'hésite
    je ne sais plus qui il me reste
    passe en revue mes suspects
    qui a survécu à ma question
    elle aimerait réentendre ceux qui sont encore là
    quels choix me reste-t-il
    fais l'appel de ceux qui restent
    qui n'a pas encore été éliminé
    à quoi ressemble mon plateau maintenant
    il me reste qui sous la main
    qui tient encore la route
    donne-moi les rescapés
    c'est qui qui est pas parti
    ça se joue entre qui et qui
    quels noms sont encore possibles
    je ne vois pas l'écran qui reste
    on a encore qui dans la course
    les finalistes c'est qui
    qui dort pas encore
    l'état de ma grille s'il te plaît
    après ce tri j'ai qui
    il ne se souvient plus des restants
    lis-moi les cartes encore levées
    qui pourrait encore être le tien
    redis-moi mes candidats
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
    le {figure} est toujours en lice
    je ne sais plus si j'ai écarté la {figure}
    le {figure} a survécu
    elle s'inquiète de savoir si la {figure} est encore là
    on n'avait pas déjà sorti le {figure}
    le {figure} fait toujours partie des suspects
    je peux encore compter sur le {figure}
    qu'est devenue la {figure}
    le {figure} est passé à la trappe
    la {figure} tient toujours
    le {figure} figure encore sur ma liste
    est-ce que ma question a fait tomber le {figure}
    rassure-moi le {figure} est encore en jeu
    le {figure} est hors course ou pas
    il cherche le {figure} il a disparu
    la {figure} reste une possibilité
    j'ai rayé le {figure} ou non
    quel est le statut du {figure}
    le {figure} il fait dodo déjà
    on l'a gardé le {figure}
    la {figure} est exclue n'est-ce pas
    il est encore debout mon copain le {figure}
    le {figure} est toujours des nôtres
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
    qui est passé à la trappe
    rappelle-moi ceux que j'ai écartés
    de qui on s'est débarrassés
    elle demande où sont passés les autres
    qui vient de tomber
    lesquels je peux oublier
    fais la liste des exclus
    qui a quitté la course
    c'est qui qui est parti
    ma question a fait sortir qui
    quels personnages sont déjà rayés
    qui on a mis de côté
    ça ne peut plus être qui
    les perdants c'est qui
    qui est sur la touche
    nomme les disparus
    quelles cartes sont rabattues
    qui a été mis hors de cause
    il voudrait entendre les éliminés
    qui est allé se coucher
    lesquels ne sont plus possibles
    on a perdu qui en route
    qui manque à l'appel
    qui a dégagé
    inutile de proposer qui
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
    qu'est-ce qui distingue le {figure} du {figure}
    je n'arrive pas à trancher entre {figure} et {figure} ils diffèrent en quoi
    qu'a le {figure} que la {figure} n'a pas
    compare-moi le {figure} et la {figure}
    elle mélange le {figure} avec le {figure}
    à quoi reconnaît-on un {figure} d'un {figure}
    c'est pas pareil un {figure} et un {figure}
    quelle question séparerait le {figure} du {figure}
    pour lui {figure} et {figure} c'est la même chose explique
    en quoi la {figure} diffère du {figure}
    {figure} contre {figure} qu'est-ce qui les oppose
    il me faut un critère entre {figure} et {figure}
    comment ne pas confondre {figure} et {figure}
    le {figure} a quoi de plus que le {figure}
    qu'ont-ils de différent le {figure} et la {figure}
    pourquoi le {figure} c'est pas comme le {figure}
    un détail pour démêler {figure} et {figure}
    par rapport au {figure} la {figure} a quoi de spécial
    mets côte à côte le {figure} et le {figure}
    quels points communs entre {figure} et {figure}
    je vois pas la nuance entre {figure} et {figure}
    il me reste {figure} et {figure} comment les distinguer
    quel trait oppose la {figure} au {figure}
    aide-moi à différencier {figure} et {figure}
    le {figure} et le {figure} c'est quoi qui change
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
    décris-moi d'abord la {figure}
    je n'ai jamais vu de {figure} c'est comment
    fais-moi le portrait du {figure}
    j'ai du mal à me représenter la {figure}
    il ne connaît pas le {figure} tu lui racontes
    de quoi a l'air le {figure}
    le {figure} il est habillé comment
    qu'est-ce que je dois savoir sur le {figure}
    lis-moi la fiche du {figure}
    comment est dessinée la {figure}
    quelles sont les caractéristiques du {figure}
    ça ressemble à quoi déjà un {figure}
    présente-lui le {figure}
    deux mots sur la {figure}
    elle est intriguée par le {figure} c'est quoi
    le signalement du {figure}
    rafraîchis-moi la mémoire sur le {figure}
    il est fait comment le {figure}
    qu'a-t-il de particulier ce {figure}
    raconte le {figure}
    je voudrais mieux connaître la {figure}
    c'est quoi comme bête le {figure}
    qu'est-ce qu'on voit sur la carte du {figure}
    dépeins-moi la {figure}
    quelle allure a le {figure}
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
    je ne les vois pas fais-moi le portrait de chacun
    avant de choisir j'aimerais savoir comment ils sont
    passe-les en revue avec les détails
    elle n'en connaît aucun tu peux les présenter
    un petit mot sur chaque personnage
    fais le tour de la galerie en décrivant
    ils sont comment tous les bonshommes
    lis-moi toutes les fiches
    de quoi ont-ils l'air les uns et les autres
    les noms ne suffisent pas décris-les
    j'ai besoin de me les représenter tous
    donne les caractéristiques de chacun
    présente-nous la troupe en détail
    un par un avec leur description
    raconte comment ils sont habillés tous
    il voudrait faire connaissance avec tout le monde
    l'audiodescription du plateau
    qu'est-ce qu'ils ont chacun de particulier
    le trombinoscope commenté
    dépeins-moi les douze
    je veux le signalement de tous
    quelle tête ils ont tous
    détaille-moi toute la bande
    fais-nous la visite guidée des personnages
    dis-moi ce qu'on voit sur chaque carte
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
    tu peux redonner la liste des personnages
    j'ai pas retenu tous les noms
    on a le choix entre qui déjà
    elle a oublié qui il y avait
    qui y avait au tout début
    refais l'appel au complet
    c'était qui les douze
    rappelle-moi la distribution
    je peux prendre qui
    quels sont les personnages proposés
    juste les noms de tout le monde
    j'en ai retenu que trois redis les autres
    repasse-moi le casting
    y a qui dans ce jeu
    il voudrait réécouter les noms avant de choisir
    qui fait partie de la bande
    la liste entière même les éliminés
    c'est qui tous les bonshommes
    récite-les encore une fois
    quels animaux sont disponibles
    égrène-moi les noms
    papa n'a pas entendu la liste
    qui est sur la ligne de départ
    de qui se compose le plateau
    redis ceux qu'on a le droit de choisir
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
    tu hésites encore entre lesquels
    il t'en reste combien de ton côté
    tu es loin de trouver
    elle a peur que tu sois près du but
    ton enquête avance
    tu soupçonnes qui
    t'as déjà une idée du mien
    qui est encore debout chez toi
    combien de candidats sur ta liste à toi
    je dois m'inquiéter tu en es où
    tu as écarté lesquels
    ça se resserre pour toi
    et dans ton camp il reste qui
    t'en as encore beaucoup toi
    tu chauffes ou tu es dans le brouillard
    fais voir tes fenêtres
    il demande si tu vas bientôt deviner
    quelles possibilités tu as encore
    ma réponse t'en a enlevé combien
    où en sont tes recherches
    à qui tu penses pour le mien
    ton jeu à toi il ressemble à quoi
    tes finalistes c'est qui
    tu en as rayé beaucoup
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
    récapitule les questions déjà posées
    je ne voudrais pas redemander la même chose
    qu'est-ce qu'on sait déjà sur ton personnage
    tu m'avais dit quoi pour les {asked}
    je t'ai pas déjà posé celle-là
    elle ne se rappelle plus tes réponses
    refais-moi l'historique
    on a appris quoi jusqu'à présent
    rassemble les éléments de l'enquête
    c'était oui ou non pour le {asked} tout à l'heure
    qu'est-ce que je t'ai répondu avant
    tu m'as demandé quoi depuis le début
    fais le bilan de nos questions
    j'ai dit quoi comme questions moi
    relis le journal des réponses
    quels sujets on a déjà abordés
    il a oublié ce qu'il a déjà demandé
    rappelle-moi les faits établis
    c'était quoi ma première question
    on avait vérifié s'il {asked}
    redis tous tes oui et tes non
    qu'est-ce qui est acquis sur le tien
    reprenons nos échanges dans l'ordre
    de quelles infos je dispose
    j'ai perdu le compte de ce que j'ai demandé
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
    elle ne connaît pas le mot nageoire
    qu'est-ce que tu entends par domestique
    herbivore c'est-à-dire
    c'est quoi des écailles
    tu peux expliquer ovipare avec des mots simples
    il me demande ce que signifie sauvage
    amphibie ça veut dire quoi déjà
    un reptile c'est quoi exactement
    j'ai jamais entendu le mot hélice
    dans quel sens tu dis vivant
    c'est un mot compliqué ça nocturne
    ustensile kézako
    qu'appelles-tu un engin
    la définition de légendaire
    ça veut dire quoi être en métal
    c'est quoi une crinière
    {asked} je sais pas ce que ça veut dire
    qu'est-ce qu'on entend par {asked}
    traduis électroménager pour un enfant
    c'est quoi des sabots
    aquatique c'est quand quoi
    prédateur elle comprend pas
    des antennes c'est quoi ce truc
    un synonyme de comestible
    pourquoi tu dis pelage c'est quoi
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
    finalement j'aurais préféré un autre personnage
    il est trop tard pour en prendre un autre
    elle ne veut plus du sien
    je l'ai dit tout haut faut que j'en change
    le mien est trop facile à trouver j'en prends un autre
    je peux troquer le mien contre le {figure}
    il regrette d'avoir pris le {figure}
    en fait je veux être la {figure} maintenant
    ma sœur a copié je veux un autre secret
    je connais mal le mien je préfère en changer
    remplace le mien par le {figure}
    mon secret est éventé
    j'en ai marre d'être le {figure}
    il a vendu la mèche on en reprend un
    on peut refaire le choix du personnage
    je me suis ravisé pour mon secret
    il est nul le mien j'en veux un mieux
    je lâche le {figure} pour la {figure}
    elle a changé de personnage en cours de route
    j'aimerais une nouvelle identité
    veux plus çui-là veux un autre
    tout compte fait le {figure} me plairait plus comme secret
    je repioche
    permets-moi de changer de carte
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
    j'ai un trou c'était qui le mien
    il ne sait plus du tout qui il avait pris
    mon personnage s'est envolé de ma tête
    j'ai une mémoire de poisson rouge j'avais qui
    avec la pause on a oublié notre secret
    je suis qui déjà moi
    tu te souviens de celui que j'avais choisi
    elle me l'a dit à l'oreille mais j'ai oublié
    j'aurais dû noter le mien
    c'était le {figure} ou pas je sais plus le mien
    je l'ai sur le bout de la langue mon personnage
    j'ai zappé qui j'étais
    on a perdu de vue notre personnage
    il est parti de ma tête mon secret
    à force de chercher le tien j'ai oublié le mien
    ma mémoire me joue des tours j'avais pris quoi
    me souviens pus du mien
    personne ne se rappelle ce qu'il a choisi
    je confonds avec celui de la partie d'avant
    trou noir sur mon secret
    je peux pas répondre je sais plus qui j'ai
    quelle tête de linotte j'ai perdu le mien
    c'était quoi déjà mon bonhomme
    le mien ne me revient pas

other:
  other: |
    tu as mis ton manteau
    tu t'es brossé les dents
    tu as fait tes devoirs
    tu as vu mon téléphone
    tu as tes clés
    tu as déjà mangé
    tu as mal au genou
    tu as froid aux pieds
    est-ce que tu as fermé la porte
    est-ce que tu as tes gants
    tu veux encore des pâtes
    tu veux le pull rouge ou le bleu
    tu peux me passer le sel
    tu peux ouvrir la fenêtre
    tu peux venir me chercher à six heures
    est-ce que tu peux mettre la table
    on a encore des œufs
    on prend la voiture
    on peut commander une pizza
    il reste du jus
    il pleut dehors
    il est déjà si tard
    le dîner est prêt
    le four est éteint
    le linge est sec
    est-ce que le facteur est passé
    est-ce que mamie a rappelé
    est-ce que le magasin est ouvert dimanche
    ton frère est réveillé
    tes mains sont propres
    tes cheveux sont secs
    les enfants sont couchés
    c'est ton verre
    c'est mon pull
    l'eau est trop chaude
    le lait est encore bon
    ça rentre dans le coffre
    ça va à la machine
    tu es habillé
    tu es là ce soir
    tu rentres à quelle heure
    je peux avoir une glace
    je te fais une tartine
    quelqu'un a nourri le chat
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
    t'as rentré ton {figure} au garage
    papi il a pris l'{figure} hier
    t'as encore laissé ton {asked} à l'école
    maman tu m'épluches une {stranger}
    ton déguisement de {figure} est trop petit
    chez mamie y a un {figure} en plastique
    le {figure} de ta sœur traîne dans l'escalier
    on ira voir les {figure} pendant les vacances
    j'ai commandé un gâteau en forme de {figure}
    ma copine elle a un cartable {figure}
    il était une fois un {figure} très triste
    qui a laissé le {figure} sous la pluie
    un {figure} s'est écrasé selon les autorités
    ne mets pas le {figure} dans ta bouche
    tu crois que c'est le {figure} toi mon loulou
    regarde bien l'image du {figure} ma puce
    à la récré on a joué au {figure}
    il faut changer les piles du {figure}
    le {stranger} des voisins a aboyé toute la nuit
    t'as sorti le {stranger} ce matin
    mon tonton il a un vrai {stranger}
    on lira l'histoire du {stranger} au lit
    fais descendre le {stranger} du canapé
    Zoé s'est déguisée en {stranger} au carnaval
    j'emmène le {stranger} chez le véto demain
    y a un {stranger} sur mon slip
    j'ai mal aux {asked} depuis la randonnée
    mets ton {asked} il y a du soleil
    essuie tes {asked} avant d'entrer
    cet été tu apprendras à {asked} avec papa
    réfléchis chérie est-ce qu'il a des {asked}
    demande-lui s'il sait {asked} Tom
    choisis-en un dans ta tête mon cœur
    chut faut pas lui dire ton secret
    souffle pas la réponse à ton frère
    j'ai oublié le linge dans la machine
    qui reste dîner ce soir
    la France est éliminée du tournoi
    est-ce qu'il a mangé à la crèche
    papa est-ce que tu as vu mes bottes
