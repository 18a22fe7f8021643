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
    on va faire {game} avec le dessin de la {sheet}
    moi je veux faire le {game} parce que j'ai des feutres neufs
    {game} avec les {deck} si possible
    un {game} on sera {number}
    pas le {game} on l'a fait hier l'autre
    {game} euh non {game}
    elle me parle de {game} depuis ce matin
    je me laisserais bien tenter par {game}
    un petit {game} ne serait pas de refus
    je lui ai promis un {game} après le bain
    il n'y en a que pour {game} en ce moment
    tu nous sors {game}
    ça te dirait un {game}
    on était venus pour {game}
    je suis d'humeur à faire {game}
    le vote a donné {game}
    {game} pour changer un peu
    mon cœur balance mais ce sera {game}
    {game} parce que ma copine elle y joue
    ça fait longtemps qu'on n'a pas fait {game}
    y aurait moyen de faire {game}
    il pointe {game} du doigt
    si ça ne t'ennuie pas {game}
    j'opte pour {game}
    on se fait un {game} avant le dîner
    tu me prépares {game}
    {game} sans hésiter
    j'en ai marre de {game} mets l'autre
    surtout pas {game} ça l'énerve
    {game} on connaît par cœur prends l'autre
    oublie {game} elle préfère {game}
    j'ai dit {game} mais je pensais à {game}
    {game} pour nous {number} avec les {sheet}
    on est {number} cousins et on voudrait {game}
    {game} et tant qu'à faire les {deck}
    les {sheet} dans {game} si tu as
    maman elle a dit que j'ai le droit à {game}
    je retenterais bien ma chance à {game}
    partons sur {game}
    c'est {game} qui lui plaît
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
    celui où on devine
    celui où tu caches quelqu'un et je cherche
    le jeu où il faut t'interroger
    elle adore te faire chercher son personnage
    j'ai envie de mener l'enquête
    celui où on procède par élimination
    on n'a pas de crayons alors celui des questions
    celui avec les douze bonshommes
    le jeu où je pense à un truc dans ma tête
    celui où on demande s'il a un chapeau
    un genre de portrait mystère
    le jeu des vingt questions
    il veut te démasquer
    celui où faut pas dire qui on a
    celui où y a le pingouin et le magicien
    je voudrais percer ton secret
    celui qui fait travailler la logique
    le jeu où tu dis oui et non
    on voudrait jouer aux charades
    celui où on retourne les cartes
    celui où les gens ferment leurs volets
    je suis d'humeur à résoudre une énigme
    celui où t'es un animal et je trouve
    le jeu où on découvre l'identité de l'autre
    celui où je te pose des colles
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
    elle a déjà sorti sa trousse de feutres
    celui où on barbouille
    il a envie de crayonner
    le jeu où les dés disent quoi peindre
    on a imprimé la feuille alors celui-là
    je veux faire un beau dessin pour mamie
    celui où faut pas dépasser
    j'ai eu des pastels à Noël je veux m'en servir
    une activité dessin ce serait bien
    celui où y a le petit chat à peindre
    on aimerait refaire les {sheet} de l'autre jour
    celui où ça roule et après on remplit
    je me sens l'âme d'un peintre
    le jeu avec les dés multicolores
    celui où l'image est toute blanche au début
    il veut terminer un tableau
    le truc créatif
    celui avec la {sheet} à décorer
    je tenterais bien ma chance aux dés
    celui où on met du jaune et du vert partout
    elle veut faire de l'art
    celui avec le pinceau
    celui où il y a des points dans les cases
    moi veux dessin
    le jeu où on jette les dés chacun sa feuille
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
    qu'est-ce que tu as de beau à nous proposer
    on découvre tu peux nous faire le tour des jeux
    je ne sais pas ce qui existe chez toi
    ça se joue comment le premier
    et le deuxième c'est quoi au juste
    avant de choisir j'aimerais en savoir plus
    ces noms ne me disent rien
    t'as quoi dans ta boîte
    qu'y a-t-il au menu
    lequel conviendrait à une enfant de quatre ans
    en quoi ils sont différents tes jeux
    on peut s'amuser à quoi avec toi
    fais-moi l'article
    tu aurais quoi pour occuper deux enfants
    je choisis pas sans savoir ce que c'est
    un petit aperçu de chaque jeu
    il y a des nouveautés
    lequel se joue sans voir l'écran
    c'est tout ce que tu as en rayon
    il aimerait connaître le choix
    tu as des jeux de cartes
    lequel dure le moins longtemps
    résume-moi chacun en deux mots
    c'est quoi que t'as comme zeux
    quel est ton répertoire
    on hésite raconte-nous les deux
    ils parlent de quoi ces jeux
    qu'est-ce qu'on trouve dans ta ludothèque
    rappelle-moi l'offre
    y a quoi de rigolo à faire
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
    c'est quoi {game}
    {game} ça ne me dit rien du tout
    avant de me lancer {game} c'est quoi le principe
    il faut du matériel pour {game}
    elle n'a jamais fait {game} tu lui expliques
    {game} c'est faisable sans y voir
    qu'est-ce qui se cache derrière {game}
    en deux mots {game} ça donne quoi
    on fait quoi dedans {game}
    {game} ça se joue à combien
    tu entends quoi par {game}
    {game} kézako
    je me demande à quoi ressemble {game}
    faut savoir lire pour {game}
    {game} c'est adapté aux petits
    comment se passe une partie de {game}
    je serais curieux de comprendre {game}
    {game} c'est celui avec les dés
    rappelle-moi de quoi il s'agit {game}
    ça parle de quoi {game}
  usual@deck: |
    celui avec les {deck}
    {deck} je crois
    aujourd'hui je voudrais les {deck}
    on veut {deck}
    on peut avoir les {deck}
    prends nos {deck}
    les cartes des {deck}
    je prends {deck}
    et si on prenait {deck} cette fois
    {deck} ce serait bien
    donne-moi les {deck}
    je choisis {deck}
    plutôt {deck}
    pas {deck} mais {deck}
    encore mes {deck}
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
    comme d'habitude
    on ne change rien
    la formule habituelle nous va bien
    on a tout notre temps mets la complète
    elle est assez grande pour la vraie
    pas besoin de raccourcir
    on garde nos habitudes
    la même que d'ordinaire
    le format traditionnel
    je suis pas un bébé je veux la grande
    tant qu'à faire l'intégrale
    les réglages par défaut
    une partie en bonne et due forme
    comme on fait tout le temps
    il connaît bien donc la normale
    la grosse grosse partie
    sans rien enlever
    pareil que la dernière fois
    on ne fait pas les choses à moitié
    grandeur nature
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
    une toute petite riquiqui
    on mange dans dix minutes alors une brève
    il a trois ans la petite suffira
    quelque chose de vite plié
    elle ne tient pas longtemps en place donc courte
    la version allégée
    une partie éclair
    juste de quoi patienter avant le bain
    on est un peu pressés
    le format réduit
    une minuscule
    histoire de découvrir commençons petit
    la plus brève que tu aies
    un truc qui ne s'éternise pas
    une petite parce que je suis petit
    la formule abrégée
    une demi-partie
    il est tard on fait court
    une vite faite bien faite
    celle des tout-petits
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
    ma sœur aussi elle veut jouer et les autres
    on a du monde à la maison qui veut participer
    toute la tribu est là
    il faudrait de la place pour les cousins
    les grands-parents se joignent à nous
    je ne suis pas venu seul
    on peut jouer à plusieurs
    c'est un goûter d'anniversaire ils veulent tous jouer
    y a mes copains qui sont là
    compte aussi les autres
    on est une ribambelle
    ses frères ne veulent pas rester spectateurs
    on voudrait s'affronter entre nous
    il y a de la place pour d'autres
    toute la classe joue
    on est un petit groupe
    rajoute du monde
    j'ai de la compagnie aujourd'hui
    les voisins sont de la partie
    on est au complet toute la smala
    personne ne veut rester sur la touche
    c'est soirée jeux en famille
    on est plein plein
    les parents aussi veulent tenter
    une partie collective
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
    alors on est {number} autour de la table
    avec la nounou ça fait {number}
    si je compte bien nous sommes {number}
    {number} parce que le bébé il joue pas
    il nous faudrait {number} places
    on était partis pour être {number}
    mamie se rajoute donc {number}
    {number} petits et grands confondus
    attends je compte on est {number}
    j'ai {number} joueurs sous la main
    on est {number} sans te compter
    {number} volontaires
    une tablée de {number}
    ils sont {number} à vouloir jouer
    papa abandonne donc plus que {number}
    ce soir on tourne à {number}
    {number} moi y compris
    on est {number} comme mes doigts
    inscris {number} personnes
    tu peux nous mettre à {number}
    en tout et pour tout {number}
    nous serons au nombre de {number}
    {number} gamins surexcités
    j'ai dit {number} mais on est {number}
    à la maison on est {number} à jouer
    disons {number} pour l'instant
    {number} si tout le monde reste
    ça nous fait {number} concurrents
    elle dit qu'on est {number}
    on forme un groupe de {number}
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
    on est deux moi et mamie
    y a que mon papi et moi
    je joue avec ma petite-fille
    ma nounou et pis moi
    mon épouse se joint à moi
    un tête-à-tête avec mon fils
    le grand contre la petite
    moi et mon meilleur ami c'est tout
    on joue en couple
    mon auxiliaire de vie joue avec moi
    elle et sa cousine
    père et fille
    mon voisin et moi-même
    on est un binôme
    maman joue aussi avec moi
  people number=3: |
    moi papa et maman
    mes deux enfants et moi
    moi mon frère et ma sœur
    papi mamie et moi
    en trio
    moi et mes deux copines
    elle et ses parents
    mon mari ma fille et moi
    y a papa maman et moi
    moi et mes deux petits-fils
    les jumelles et leur père
    tata tonton et pis moi
    nous deux plus la mamie
    lui sa sœur et moi
    mes parents jouent avec moi
    un couple et un enfant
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
    un duel toi contre moi
    j'ai personne d'autre alors avec toi
    tu veux bien être mon adversaire
    elle aimerait se mesurer à toi
    j'espère bien que tu joues
    tiens-moi compagnie
    c'est plus drôle si tu joues
    je compte sur toi pour me donner la réplique
    à nous deux mon coco
    il veut mettre la pâtée à l'ordinateur
    prends une place toi aussi
    je vais te mettre une raclée
    tu es de la partie
    j'aime pas jouer seul viens
    un face-à-face avec toi
    l'homme contre la machine
    avec la voix
    je t'invite à jouer
    voyons ce que tu vaux
    toi aussi t'as le droit de jouer
    il me faut un rival ce sera toi
    elle te veut comme copain de jeu
    un contre un avec toi
    contre la tablette
    je te prends quand tu veux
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
    je préfère jouer à mon rythme sans personne
    elle n'aime pas perdre donc sans adversaire
    ne le prends pas mal mais sans toi
    toi tu fais juste l'arbitre
    je m'entraîne dans mon coin
    pas de compétition aujourd'hui
    c'est rien qu'à moi
    il veut le jeu pour lui tout seul
    j'ai besoin de personne
    je fais cavalier seul
    repose-toi je joue
    contente-toi de m'accompagner sans jouer
    moi-même et personne d'autre
    t'as pas le droit de jouer toi
    une partie individuelle
    reste spectateur
    tout seul parce que je suis grand
    elle se suffit à elle-même
    je n'ai pas envie d'affronter quelqu'un
    en autonomie
    seul contre moi-même
    reste sur le banc de touche
    moi tou seul
    peinard sans concurrent
    je joue pour moi uniquement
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
    j'aime mieux être celui qui cherche
    elle ne sait pas garder un secret donc elle devine
    cache quelque chose et on trouvera
    c'est moi qui mène l'enquête
    laisse-nous le plaisir de chercher
    choisis-en un je vais te cuisiner
    il tient à poser les questions lui-même
    moi parce que je suis trop fort pour trouver
    tu n'auras qu'à répondre
    je me sens d'attaque pour deviner
    à nous de jouer les enquêteurs
    c'est moi qui t'interroge
    toi tu as le secret
    je vais te démasquer
    pose-moi une énigme
    ce sera moi si tu permets
    c'est le petit qui va chercher
    on préfère trouver que faire trouver
    moi d'abord et pas toi
    je prends le rôle du chercheur
    c'est ma pomme qui devine
    elle lève la main pour deviner
    ze veux trouver moi
    mets-moi à l'épreuve
    prépare un mystère pour nous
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
    à toi de trouver moi je réponds
    voyons si tu arrives à me démasquer
    il est trop petit pour poser des questions donc toi
    j'en ai un en tête tu trouveras jamais
    je te laisse mener l'enquête
    à toi de te creuser la tête
    elle préfère dire oui ou non
    fais le travail je me contente de répondre
    c'est moi qui ai le secret
    cuisine-moi
    montre-nous tes talents de devin
    toi parce que moi je sais pas faire
    on va te poser une colle
    je veux te faire tourner en bourrique
    c'est toi qui t'y colles
    ce sera toi si tu veux bien
    il veut cacher et que tu cherches
    questionne-nous
    à toi l'honneur de chercher
    tu fais l'enquêteur
    j'ai la flemme de chercher vas-y toi
    essaie donc de percer mon secret
    la machine cherche
    on te met à l'épreuve
    toi tu demandes et moi je dis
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
    chacun son tour c'est plus juste
    comme ça pas de jaloux les deux
    une question pour toi une question pour moi
    on se renvoie la balle
    tu cherches le mien et je cherche le tien
    à armes égales
    elle veut chercher et aussi faire chercher
    pourquoi choisir faisons les deux
    un peu toi un peu moi
    on se devine mutuellement
    chacun son secret et que le meilleur gagne
    donnant-donnant
    des deux côtés c'est plus drôle
    on partage les rôles
    moi et pis toi et pis moi
    en match aller-retour
    on s'y met tous les deux
    c'est mieux quand tout le monde cherche
    comme au vrai qui est-ce chacun le sien
    on se relaie
    réciproquement
    il veut qu'on devine chacun
    toi autant que nous
    en duel chacun pose sa question
    l'un et l'autre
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
    le {name} parce qu'il est trop fort
    {name} ça me va très bien
    elle veut être le {name}
    {name} comme ma peluche
    je me verrais bien en {name}
    il ne jure que par le {name}
    {name} ça me correspond assez
    si personne ne l'a pris le {name}
    c'est moi le {name} d'abord
    son animal fétiche c'est le {name}
    allons-y pour {name} il faut bien choisir
    inscris-la en {name}
    j'en ai vu un au zoo alors {name}
    {name} fera l'affaire
    aujourd'hui je me sens {name}
    il imite le {name} donc ce sera ça
    le {name} est libre
    j'ai un faible pour le {name}
    réserve-moi le {name}
    j'étais {name} hier alors {name}
    un bébé {name}
    {name} il me porte chance
    baptise-moi {name}
    elle a craqué pour le {name}
    je reste fidèle au {name}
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
    celui avec les {sheet} si tu l'as
    les {sheet} c'est bientôt son anniversaire
    la {sheet} parce qu'on dirait chez mamie
    elle a flashé sur les {sheet}
    je me laisserais tenter par la {sheet}
    on n'a encore jamais fait le {sheet}
    il a déjà la feuille des {sheet} sous le nez
    tu aurais encore celui de la {sheet}
    les {sheet} c'est de saison
    le {sheet} pour l'offrir à ma maîtresse
    j'ai un faible pour les {sheet}
    on s'attaque à la {sheet}
    sors-nous le {sheet}
    ça te dit les {sheet}
    pourquoi pas la {sheet} tiens
    il ne jure que par les {sheet}
    le modèle {sheet} fera l'affaire
    on a déjà fait la {sheet} alors les {sheet}
    j'hésitais mais je pars sur le {sheet}
    les {sheet} ça mettra de la gaieté
    je veux décorer la {sheet}
    elle tape du doigt sur le {sheet}
    y aurait moyen d'avoir les {sheet}
    le {sheet} parce qu'il y a toutes les couleurs
    mon choix se porte sur la {sheet}
    l'imprimante a sorti les {sheet}
    c'est la {sheet} qui m'inspire
    on reste sur les {sheet}
    le {sheet} pour accrocher sur le frigo
    ze veux les zolies {sheet}
    le motif {sheet} si possible
    à l'unanimité la {sheet}
    tout compte fait le {sheet}
    rien ne vaut les {sheet}
    je retenterais bien la {sheet}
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
    un dur de dur pour les grands
    les faciles elle les connaît par cœur
    un qui donne du fil à retordre
    tu n'aurais pas plus ardu
    un dessin qui demande de la concentration
    j'ai six ans je peux faire un difficile
    un modèle plus élaboré
    sors-moi ton plus coriace
    un avec plein de petits détails
    il veut un dessin de champion
    quelque chose de moins enfantin
    un bien tordu
    un dessin qui me résiste
    un pas fastoche
    on vise plus ambitieux
    un balèze
    une image un peu plus complexe
    celui pour les pros
    un dessin délicat
    de quoi me creuser les méninges
  name name=Tiger: |
    le gros chat à rayures
    celui qui fait grrr
    le fauve orange et noir
    celui qui rugit et qui a des griffes
    comme Tigrou
    le félin rayé de la jungle
  name name=Panda: |
    l'ours noir et blanc
    celui qui mange du bambou
    le gros nounours de Chine
    celui qui fait du kung-fu
    le tout doux avec des taches autour des yeux
    l'ours du zoo de Beauval
  name name=Dolphin: |
    celui qui nage dans la mer
    le poisson qui saute
    celui comme Flipper
    celui qui fait des sauts dans les vagues
    le copain de la baleine
    celui qui a un aileron et qui siffle
  picture sheet=house: |
    celui avec la porte et le toit
    là où on habite
    celui avec la cheminée
    celui avec des fenêtres et des murs
    la petite chaumière
    celui qui ressemble à chez nous
  picture sheet=balloons: |
    ceux qui volent dans le ciel
    les trucs qu'on gonfle
    celui avec la nacelle
    ceux qui éclatent aux anniversaires
    les ronds au bout d'une ficelle
    les baudruches
  picture sheet=rainbow: |
    celui avec plein de bandes de couleurs
    le truc dans le ciel après la pluie
    le grand pont de toutes les couleurs
    ce qui apparaît quand il pleut avec du soleil
    l'arche entre les nuages
    le toboggan des licornes
  picture sheet=flowers: |
    celui avec les pétales
    celles qui poussent dans le jardin
    le bouquet qui sent bon
    les tulipes et les marguerites
    ce que les abeilles butinent
    celles qu'on met dans un vase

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
    allô oui on est à la {sheet}
    t'as laissé les clés de la {sheet} sur la porte
    le fleuriste livre les {sheet} à midi
    pense à gonfler les {sheet} pour samedi
    chez ma copine y a une {sheet} de poupée
    pas de {sheet} dans le salon tu vas casser la lampe
    tata est allergique aux {sheet}
    mon cousin il a nagé avec un {name}
    ta gourde {name} est restée à l'école
    qui a mis le {name} dans la baignoire
    le bébé {name} est né cette nuit au zoo
    tu as envie de quoi ma biche {game}
    explique à papi ce que c'est {game} Léa
    la maîtresse dit qu'il bâcle son {game}
    le vétérinaire soigne les {deck}
    on part à {number} dans une seule voiture
    j'ai réservé pour {number} au restaurant
    ils étaient {number} absents à la crèche
    ça fait {number} fois que je t'appelle
    la petite a de la fièvre depuis hier
    je ferais bien une petite lessive
    encore une petite bouchée pour papa
    ton père rentre tard comme d'habitude
    la pharmacie ouvre aux horaires habituels
    vous filez au bain tous les deux
    chacun son tour sur la balançoire les garçons
    devine combien j'ai payé ce manteau
    je te laisse deviner qui a fini le chocolat
    il a dormi tout seul cette nuit
    ne la laisse pas seule dans l'escalier
    il y avait un monde fou à la poste
    ces gens-là ne disent jamais bonjour
    tu préfères jouer seul ou avec lui mon grand
    qui vient avec moi chercher le pain
    papa et moi on sort vendredi
    c'est toi qui as pris ma brosse
    la nuit a été courte
    c'est compliqué en ce moment au bureau
    demande à mamie si elle veut jouer
    l'ordinateur de ton frère est en réparation
