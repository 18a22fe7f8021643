# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  yes: |
    oui bien sûr patate
    ouais ouais c'est bon
    ah ça oui alors
    mais oui évidemment
    ben oui quoi
    voui
    ouiii trop bien
    si si je t'assure
    bah si justement
    affirmatif
    tout à fait d'accord
    absolument sans aucun doute
    c'est exactement ça
    elle dit que oui
    il fait oui de la tête
    elle hoche la tête
    il a répondu oui
    c'est un grand oui
    je dirais que oui
    non enfin si
    non attends oui
    euh non pardon je voulais dire oui
    oui je crois bien
    il me semble que oui
    oui m'dame
    oui chef
    ouais grave
    carrément ouais
    et comment
    ça c'est sûr
    sûr et certain
    effectivement
    en effet oui
    je confirme
    tu l'as dit
    oui à cent pour cent
    ma réponse est oui
    oui hein maman
    oui je te l'ai déjà dit
    c'est bien vrai ça
    oui pour de vrai
    bien entendu
    pour lui c'est oui
    oui tu as bien compris
    un peu mon neveu
    parfaitement
    elle lève le pouce
  no: |
    non pas du tout voyons
    nan nan nan
    ah ça non alors
    mais non enfin
    ben non quoi
    non non et non
    négatif
    absolument pas
    certainement pas
    pas le moins du monde
    elle dit que non
    il fait non de la tête
    elle secoue la tête
    il a répondu non
    c'est un grand non
    je dirais que non
    oui enfin non
    oui attends non
    euh oui pardon je voulais dire non
    non je crois pas
    il me semble que non
    non m'dame
    non désolé
    hélas non
    jamais de la vie
    même pas vrai
    que nenni
    ma réponse est non
    non hein maman
    non je te l'ai déjà dit
    c'est pas vrai ça
    pour lui c'est non
    non tu as mal compris
    non c'est pas ce que j'ai dit
    même pas en rêve
    bien sûr que non patate
    évidemment que non
    hors de question
    en aucun cas
    nan pas trop
    vraiment pas
    ah bah non hein
    non malheureusement
    du tout du tout
    eh non
    j'ai bien peur que non
  unsure: |
    j'en sais rien du tout moi
    chais pas trop
    j'en ai pas la moindre idée
    peut-être bien que oui peut-être bien que non
    ni oui ni non
    elle sait pas
    il hausse les épaules
    il dit qu'il ne sait pas
    elle n'est pas sûre
    je saurais pas dire
    difficile à dire
    va savoir
    qui sait
    mystère et boule de gomme
    là tu me poses une colle
    bonne question
    j'ai un doute
    je suis pas très sûr de moi
    ça se peut
    c'est possible mais pas certain
    ça dépend des jours
    des fois oui des fois non
    moitié moitié
    entre les deux
    couci-couça
    j'hésite beaucoup
    on sait pas nous
    impossible de savoir
    je l'ignore
    je pourrais pas te dire
    alors là aucune idée
    sais pas moi
    je sais pas quoi répondre
    ça se discute
    faut voir
    peut-être je sais pas
    j'y connais rien
    je sèche
    oui ou non je sais pas
    maman sait pas non plus
    pas forcément
    je me demande
  yes@offer: |
    oui fais ça
    d'accord on fait comme ça
    bonne idée
    allez pourquoi pas
    ça me va très bien
    vas-y demande ça
    oui prends celui-là
    ok ça roule
    va pour ça
    volontiers merci
    oui s'il te plaît
    elle veut bien
    il est d'accord
    ça lui convient
    c'est parfait
    je te suis
    banco
    on tente
    essayons ça
    oui pose-la
    c'est ce que je voulais
    si tu veux oui
    ça marche pour moi
    excellente suggestion
    adjugé vendu
    d'acc fonce
  no@offer: |
    non pas ça
    non merci ça ira
    je préfère pas
    non je veux choisir moi-même
    pas celui-là
    non une autre question
    mauvaise idée
    ça me dit rien
    bof non
    elle veut pas ça
    il n'est pas d'accord
    non j'ai une meilleure idée
    laisse-moi faire tout seul
    non c'est moi qui décide
    propose autre chose
    ne demande pas ça
    surtout pas
    ça me va pas
    non laisse tomber
    j'aime pas ton idée
    c'est gentil mais non
    non je vais trouver
    ne le prends pas
    pas cette fois-ci
    non ça sert à rien
    sans façon
  yes@again: |
    oui encore encore
    encore une fois
    on en refait une
    allez une dernière
    je veux ma revanche
    oui c'était trop bien
    on remet ça
    c'est reparti pour un tour
    elle veut rejouer
    il en redemande
    encore une petite
    oui cette fois je vais gagner
    on fait la belle
    rebelote
    oui le même
    avec plaisir rejouons
    une de plus et après au lit
    oui on a le temps
    je veux le refaire
    toujours partant
    oui plein de fois
    allez on enchaîne
    refais refais
    juste une encore
    oui j'ai pas envie d'arrêter
    deuxième manche
  no@again: |
    non ça suffit
    non on a assez joué
    pas maintenant merci
    une autre fois peut-être
    non demain
    c'était la dernière
    elle ne veut pas rejouer
    il a eu sa dose
    non j'ai plus envie
    on s'en tient là
    non c'est bon pour moi
    pas une de plus
    plus tard peut-être
    non on n'a plus le temps
    non merci c'était bien
    je passe mon tour cette fois
    on en reste là
    non pas encore une
    pas de revanche
    une seule ça me suffit
    non c'est fini
    je rejoue pas
    pas aujourd'hui
    ça ira comme ça
    non on a fait le tour
    non plus jamais
  any: |
    choisis à ma place
    c'est toi qui vois
    c'est toi qui décides
    peu importe
    je m'en fiche
    je m'en fous un peu
    ça m'est complètement égal
    n'importe lequel me va
    fais comme tu le sens
    surprends-moi
    au hasard
    au pif
    pile ou face
    am stram gram
    plouf plouf
    je te laisse choisir
    à toi de décider
    pas de préférence
    tout me va
    l'un ou l'autre
    les deux me vont
    c'est pareil pour moi
    c'est kif-kif
    elle dit que tu peux choisir
    il s'en moque
    ça lui est égal
    j'arrive pas à choisir fais-le toi
    prends ce que tu veux
    celui que tu préfères
    je te fais confiance
    tu as carte blanche
    {color} ou {color} peu importe
    {color} ou {color} comme tu veux
    soit {color} soit {color} je m'en fiche
    {color} ou {color} c'est pareil
    choisis entre {color} et {color}
    qu'importe
    comme ça t'arrange
    tire au sort
    décide pour nous
    aucune importance
  first: |
    le premier
    la première s'il te plaît
    celui que tu as dit en premier
    le tout premier
    celui du début
    la première option
    je prends le premier choix
    elle veut la première
    ce que t'as dit d'abord
    le preums
    va pour la première proposition
    le premier de la liste
  second: |
    le deuxième
    la deuxième s'il te plaît
    le second
    plutôt la seconde
    celui que tu as dit en deuxième
    la deuxième option
    je prends le second choix
    il veut le deuxième
    le deuze
    celui juste après le premier
    pas le premier le deuxième
    va pour la seconde proposition
  third: |
    le troisième
    la troisième s'il te plaît
    celui que tu as dit en troisième
    la troisième option
    je prends le troisième choix
    elle veut la troisième
    le troize
    pas le deuxième le troisième
  last: |
    le dernier
    la dernière s'il te plaît
    celui que tu as dit à la fin
    le tout dernier
    la dernière option
    il veut le dernier de la liste
    ce que t'as dit en dernier
    celui de la fin
  biggest: |
    le plus grand
    le plus gros chiffre
    le numéro le plus élevé
    le plus haut des deux
    celui avec le plus de points
    je prends le grand nombre
    le maximum
    elle veut le plus gros
  smallest: |
    le plus petit
    le petit chiffre
    le numéro le plus bas
    le moins grand des deux
    celui avec le moins de points
    je prends le plus petit nombre
    le minimum
    il veut le plus faible

commands:
  help: |
    je sais pas quoi faire
    qu'est-ce qu'il faut que je dise
    au secours je comprends rien
    tu peux nous aider
    je suis censé faire quoi là
    elle sait pas quoi dire
    il a besoin d'aide
    comment ça marche ce truc
    qu'est-ce que tu attends de moi
    et maintenant on fait quoi
    je dis quoi moi
    on est un peu paumés
    guide-moi s'il te plaît
    comment je fais pour répondre
    quelles sont les commandes
    j'y arrive pas aide-moi
    faut faire quoi
    un coup de main s'il te plaît
    je comprends pas ce qu'il faut faire
    explique-moi quoi dire
    c'est quoi la suite
    quelles sont mes possibilités
    comment on se sert de toi
    je dois répondre comment
    montre-moi comment faire
    besoin d'assistance
  repeat: |
    tu peux redire ça
    hein quoi
    j'ai rien entendu
    redis-le encore une fois
    elle n'a pas entendu la question
    il écoutait pas tu peux répéter
    quoi t'as dit
    comment tu dis
    pardon tu disais
    j'ai raté la fin
    j'ai loupé le début
    repose ta question
    c'était quoi déjà la question
    y avait du bruit redis
    plaît-il
    répète un peu pour voir
    je n'ai pas saisi
    excuse-moi j'étais distrait
    tu veux bien recommencer ta phrase
    redis la dernière phrase
    ça m'a échappé
    j'ai pas bien compris ce que t'as dit
    qu'est-ce que tu viens de dire
    pourrais-tu répéter
    on parlait on n'a pas écouté
    redemande-moi
  stop: |
    tais-toi un peu
    chut chut chut
    arrête de causer
    silence s'il te plaît
    ferme-la
    la ferme
    stop stop ça va
    c'est bon j'ai compris tais-toi
    plus un mot
    cesse de parler
    taisez-vous
    boucle-la
    ne dis plus rien
    arrête de lire
    coupe-toi deux secondes
    ça suffit le blabla
    tu peux te taire
    elle veut que tu te taises
    parle plus maintenant chut
    motus
    laisse-moi parler
    pas la peine de finir ta phrase
    arrête ta liste
    ta bouche
    halte
    mets-la en veilleuse
  pause: |
    j'ai envie de faire pipi
    je vais faire caca
    elle doit aller aux toilettes
    il va sur le pot
    pipi pipi vite
    je vais au petit coin
    on fait une petite pause
    on va goûter et on revient
    je vais boire un verre d'eau
    je vais chercher un biscuit
    attends le téléphone sonne
    je prends un appel
    on sonne à la porte je reviens
    deux secondes j'arrive
    une minute s'il te plaît
    bouge pas je reviens
    je reviens tout de suite
    pouce
    temps mort
    mets le jeu en pause
    on reprend dans cinq minutes
    attends-moi
    patiente un instant
    je vais chercher mon doudou
    faut que je me mouche attends
    on change la couche et on revient
    il a besoin d'un break
    laisse-nous un petit moment
    on mange et on continue après
    je m'absente deux minutes
    garde ma place
    ne joue pas sans moi
    je vais me faire un café
    j'ai soif attends
    on souffle un peu
    suspends la partie
    minute papillon
    je vais me laver les mains
    le bébé pleure attends
    un instant je dois ouvrir
    on s'interrompt un moment
  continue: |
    ça y est je suis revenu
    on est revenus
    c'est bon on peut reprendre
    j'ai fini mon pipi
    elle est de retour
    il est revenu des toilettes
    la pause est finie
    reprenons où on en était
    allez on s'y remet
    tu peux continuer
    vas-y poursuis
    coucou me revoici
    réveille-toi on joue
    enlève la pause
    on a fini de goûter
    désolé pour l'attente on reprend
    je suis de nouveau là
    continuons la partie
    on repart
    remets le jeu en route
    fin de la pause
    la suite s'il te plaît
    j'ai raccroché on continue
    on peut y retourner
    je veux finir la partie
    relance la partie en cours
  undo: |
    oups je me suis trompé
    c'est pas ce que je voulais
    reviens un coup en arrière
    efface ce que j'ai dit
    je retire ce que j'ai dit
    annule mon dernier coup
    j'ai fait une bêtise enlève
    elle s'est trompée
    il a répondu de travers
    il voulait pas dire ça
    tu as mal entendu annule
    j'ai pas dit ça moi
    je peux reprendre mon coup
    ça compte pas
    c'était pour de faux
    j'ai pas fait exprès
    marche arrière
    remets comme avant
    défais ça
    je veux changer ma réponse
    ma réponse d'avant était fausse
    j'ai dit oui mais c'était non
    j'ai dit non au lieu de oui
    je me suis planté
    je me suis gouré
    erreur de ma part
    oublie ce que je viens de dire
    on revient à la question d'avant
    rembobine
    c'était une erreur
    je voudrais corriger le coup précédent
    c'est son frère qui a répondu annule
    ma langue a fourché
    je peux refaire mon tour
    c'était pas à toi que je parlais enlève ça
    retourne à l'étape précédente
  goodbye: |
    salut à demain
    à la prochaine
    à plus tard le jeu
    à plus
    tchao
    bye bye
    bonne soirée et merci
    on s'arrête là pour aujourd'hui
    j'ai fini de jouer
    on doit y aller maintenant
    c'est l'heure du dodo on arrête
    on part à l'école au revoir
    elle veut arrêter de jouer
    il dit au revoir
    éteins-toi
    ferme le jeu
    je quitte la partie
    je veux sortir du jeu
    on range le jeu
    terminé pour ce soir
    merci pour la partie à bientôt
    je m'en vais
    faut que je file
    je te laisse
    bisous au revoir
    on rejouera demain salut
    je joue plus
    maman dit qu'il faut arrêter
    c'est l'heure du bain on te laisse
    adieu
    bonne journée à toi
    coupe tout
    assez joué pour aujourd'hui
    quitte le programme
    on plie bagage
    à une autre fois
  new-game: |
    on recommence tout
    je veux un autre jeu
    on joue à autre chose
    on change de jeu
    repartons de zéro
    recommence depuis le début
    lance une nouvelle partie
    elle veut jouer à l'autre jeu
    il veut tout recommencer
    retour au menu
    menu principal
    remets tout à zéro
    on efface tout et on recommence
    pas ce jeu un autre
    on peut faire l'autre jeu
    démarre une partie toute neuve
    je préfère l'autre jeu
    laisse cette partie on en fait une autre
    réinitialise le jeu
    on reprend du début
    t'as pas un jeu différent
    changeons d'activité
    on essaie un nouveau jeu
    ramène-moi au choix des jeux
    redémarre la partie
    je voudrais choisir un autre jeu
  whose-turn: |
    c'est à qui maintenant
    c'est à moi ou à toi
    qui doit jouer
    c'est mon tour là
    est-ce que c'est à moi de jouer
    c'est le tour de qui
    qui joue maintenant
    c'est à toi là
    c'est à elle ou à lui
    elle demande si c'est son tour
    c'est quand mon tour
    quand est-ce que je joue
    qui c'est qui joue
    à qui est-ce
    qui a la main
    tu attends qui
    c'est à ma sœur ou à moi
    qui est le prochain
    c'est bientôt à moi
    on ne sait plus à qui c'est
    c'est encore à moi
    qui commence
    c'est à nous
    tu m'attends ou c'est à toi
    rappelle-moi qui doit jouer
    à qui le tour déjà
  what-happened: |
    qu'est-ce que tu viens de faire
    t'as fait quoi là
    qu'est-ce que t'as joué
    il vient de se passer quoi
    j'ai raté quelque chose
    qu'est-ce que j'ai loupé
    c'était quoi ton dernier coup
    résume-moi le dernier tour
    on en était où déjà
    j'ai perdu le fil
    elle demande ce que tu as fait
    il a pas suivi ce qui s'est passé
    raconte ce qui est arrivé
    pourquoi ça a fait ce bruit
    tu as joué quoi à ton tour
    fais-moi un petit récapitulatif
    qu'est-ce qui se passe
    où on s'était arrêtés
    j'ai pas suivi
    remets-moi dans le bain
    t'as déjà joué
    quel était le dernier coup
    qu'est-ce qu'elle vient de jouer
    il s'est passé un truc
    fais le point
    qu'est-ce qui a changé
  hint: |
    donne-moi un petit indice
    t'as pas une idée pour moi
    tu me conseilles quoi
    souffle-moi
    mets-moi sur la voie
    une petite piste s'il te plaît
    j'ai pas d'idée
    je suis coincé
    elle voudrait un indice
    il est à court d'idées
    tu ferais quoi à ma place
    une astuce
    un tuyau peut-être
    suggère-moi quelque chose
    propose-moi une question
    qu'est-ce que je pourrais bien demander
    je trouve pas de question
    aide-moi à trouver
    juste un tout petit indice
    je suis bloquée là
    une suggestion
    encore un indice
    aiguille-moi un peu
    ce serait quoi une bonne question
    j'ai besoin d'un conseil
    je manque d'inspiration
  score: |
    ça fait combien à combien
    on en est à combien
    quel est le score maintenant
    j'ai combien de points
    combien de fois j'ai gagné
    t'as gagné combien de manches
    qui a gagné le plus de parties
    elle veut savoir le score
    il demande ses points
    annonce les résultats
    fais les comptes
    combien de victoires chacun
    où en est la marque
    j'ai gagné combien de parties
    tu as combien de points toi
    donne le classement
    le décompte des manches
    on est à un partout
    combien j'en ai perdu
    c'est quoi le total des points
    rappelle le score
    tableau des scores
    qui mène aux manches
    combien de manches on a jouées
    dis les points
    mon bilan de victoires
  rules: |
    comment ça se joue
    c'est quoi les règles déjà
    explique-moi le jeu
    quel est le but du jeu
    comment on gagne
    faut faire quoi pour gagner
    j'ai jamais joué explique
    elle connaît pas les règles
    il faut lui expliquer le jeu
    rappelle-nous le principe
    ça consiste en quoi
    j'ai oublié comment on joue
    lis les instructions
    le mode d'emploi
    comment se déroule une partie
    qu'est-ce qu'on a le droit de faire
    c'est quoi l'objectif
    apprends-moi à jouer
    redis la règle du jeu
    comment fonctionne ce jeu
    je comprends pas ce jeu
    quand est-ce que la partie se termine
    c'est quoi la consigne
    explique pour mamie comment on joue
    qu'est-ce qui est permis
    un rappel des règles
  slower: |
    tu parles beaucoup trop vite
    ralentis un peu s'il te plaît
    pas si vite
    j'arrive pas à te suivre
    parle lentement
    elle suit pas ça va trop vite
    il faut parler moins vite pour lui
    prends ton temps pour parler
    articule et ralentis
    baisse la vitesse
    réduis le débit
    doucement les mots vont trop vite
    t'es trop rapide
    on n'est pas pressés ralentis
    parle comme un escargot
    lève le pied
    moins rapide la voix
    tu peux aller plus lentement
    ça va à toute allure
    parle posément
    un rythme plus lent
    oh là là quelle mitraillette
    freine un peu
    mollo sur la vitesse
    diminue la cadence
    encore plus lent
  faster: |
    tu parles trop lentement
    accélère un peu le débit
    parle plus rapidement
    t'es trop lent
    dépêche-toi de parler
    augmente la vitesse
    plus vite que ça
    ça traîne
    tu peux aller plus vite
    elle trouve que tu es lent
    il veut que ça aille plus vite
    magne-toi
    grouille-toi un peu
    active un peu
    passe la seconde
    on dirait une tortue
    un rythme plus rapide
    monte la cadence
    vitesse supérieure
    c'est mou accélère
    je comprends très bien tu peux accélérer
    parle à toute vitesse
    plus rapide la voix
    speede un peu
    moins lentement
    encore plus vite
  louder: |
    je t'entends pas bien
    parle plus fort s'il te plaît
    on t'entend à peine
    monte un peu le son
    augmente le volume
    c'est trop bas
    ta voix est trop faible
    elle t'entend mal
    papi n'entend rien plus fort
    hausse la voix
    mets plus de son
    arrête de chuchoter
    le son est tout petit
    volume à fond
    crie un peu
    c'est pas assez fort
    je suis dur d'oreille
    pousse le volume
    plus haut le son
    y a du bruit parle fort
    tu murmures
    encore plus fort
    je dois tendre l'oreille
    fais une grosse voix forte
    tu parles trop bas
    volume plus
  quieter: |
    tu parles trop fort dis donc
    baisse un peu le son
    moins de volume
    ça me fait mal aux oreilles
    tu me casses les oreilles
    arrête de crier
    parle tout bas
    chuchote s'il te plaît
    le bébé dort moins fort
    tu vas réveiller papa baisse
    diminue le volume
    c'est beaucoup trop bruyant
    elle se bouche les oreilles
    il trouve ça trop fort
    pas si fort
    baisse d'un ton
    mets le son plus bas
    une voix plus douce
    pas besoin de hurler
    réduis le son
    je suis pas sourd
    en sourdine
    encore moins fort
    ça gueule trop
    à voix basse
    volume moins
  say-less: |
    tu parles trop
    sois plus bref
    fais court
    abrège
    va à l'essentiel
    moins de blabla
    pas besoin de tout expliquer
    épargne-moi les détails
    des phrases plus courtes
    t'es trop bavard
    quelle pipelette
    droit au but s'il te plaît
    je connais le jeu saute les explications
    arrête de tout répéter à chaque fois
    juste le minimum
    sois concis
    moins de commentaires
    c'est trop long ce que tu dis
    raccourcis tes messages
    elle décroche quand tu parles longtemps
    il connaît déjà pas la peine d'expliquer
    dis-en moins
    pas de discours
    version courte
    passe en mode bref
    trop de mots
    garde tes commentaires
    laisse tomber les histoires
    seulement ce qui compte
    tu en dis trop
    arrête de raconter ta vie
    moins de bavardage
    inutile de me redire les consignes
    pas tout un roman
    viens-en au fait
    évite le baratin
  say-more: |
    dis-en un peu plus
    donne plus de détails
    explique davantage à chaque tour
    sois plus bavard
    tu peux développer
    c'est trop court ce que tu dis
    fais des phrases complètes
    elle a besoin de plus d'explications
    il faut tout lui détailler
    remets les explications
    version longue
    raconte plus de choses
    j'aime quand tu racontes tout
    sois plus précis
    tu ne dis pas assez
    plus de commentaires
    ne saute pas les détails
    je veux toutes les infos
    décris mieux ce qui se passe
    mode détaillé
    t'es trop bref
    parle-moi davantage
    explique bien tout comme au début
    n'abrège pas
    plus d'informations s'il te plaît
    étoffe un peu
  harder: |
    c'est trop facile
    rends ça plus dur
    monte le niveau
    joue mieux que ça
    me laisse pas gagner
    je veux un vrai défi
    c'est un jeu de bébé
    fastoche
    c'est du gâteau corse un peu
    elle gagne trop facilement
    il veut plus difficile
    augmente la difficulté
    joue pour de vrai
    donne tout ce que t'as
    sois plus fort au jeu
    pas de cadeau
    niveau expert
    complique un peu
    tu fais exprès de perdre
    je gagne tout le temps
    un adversaire plus coriace
    joue sérieusement
    sans pitié
    c'est trop simple pour moi
    passe au niveau supérieur
    mets le niveau des grands
  easier: |
    c'est trop dur
    c'est trop difficile pour moi
    rends ça plus simple
    baisse le niveau
    laisse-moi gagner
    tu gagnes tout le temps
    t'es trop fort
    sois gentil avec elle
    vas-y doucement il est petit
    il n'y arrive pas c'est compliqué
    diminue la difficulté
    joue moins bien
    je perds toujours
    niveau débutant
    donne-moi une chance
    laisse-la gagner un peu
    simplifie
    fais exprès de perdre
    c'est pas juste t'es trop malin
    mets le niveau des petits
    moins dur s'il te plaît
    ménage-moi
    sois indulgent
    elle n'a que quatre ans fais facile
    trop balèze pour moi
    un cran plus facile
  bored: |
    je m'ennuie
    c'est ennuyeux
    c'est nul ce jeu
    j'en ai marre
    c'est pas drôle
    c'est pas rigolo
    c'est barbant
    ça me saoule
    c'est trop long cette partie
    elle s'ennuie un peu
    il en a assez de ce jeu
    c'est toujours pareil
    ça m'amuse plus
    j'aime pas ce jeu
    ras le bol
    c'est chiant
    quel ennui
    ça n'en finit pas
    c'est bientôt fini j'en peux plus
    on tourne en rond
    c'est lassant
    il commence à décrocher
    ça m'intéresse pas
    je m'embête
    pff c'est rasoir
    c'est pas marrant du tout
  tired: |
    je suis fatigué
    je suis toute fatiguée
    j'ai sommeil
    j'ai envie de dormir
    je veux faire dodo
    je suis crevé
    je suis épuisée
    elle tombe de sommeil
    il bâille sans arrêt
    il se frotte les yeux
    elle commence à fatiguer
    j'ai les yeux qui piquent
    je suis claqué
    je suis naze
    j'ai un coup de barre
    j'ai plus d'énergie
    je m'endors
    j'ai besoin d'une sieste
    je suis à plat
    ma tête est fatiguée
    il est KO
    je tiens plus debout
    je veux mon lit
    je suis lessivée
    elle pique du nez
    j'ai plus la force
  give-up: |
    dis-moi la réponse
    je donne ma langue au chat dis-moi
    j'abandonne c'était qui
    c'est quoi ton secret
    allez dis qui tu es
    je trouverai jamais dis-le
    révèle ton personnage
    donne la solution
    elle abandonne
    il veut connaître la réponse
    je déclare forfait
    je me rends
    je jette l'éponge
    tu as gagné dis-moi qui c'était
    montre-moi le tien
    c'était quoi alors
    je renonce
    je capitule
    dévoile ta carte
    crache le morceau
    j'arrête de chercher
    tant pis dis-le-moi
    t'avais choisi qui
    je laisse tomber c'est qui
    avoue qui tu es
    langue au chat
  own-name: |
    je m'appelle {called}
    moi c'est {called}
    mon nom c'est {called}
    mon prénom est {called}
    appelle-moi {called}
    tu peux m'appeler {called}
    je suis {called}
    bonjour moi je m'appelle {called}
    elle s'appelle {called}
    il s'appelle {called}
    son prénom c'est {called}
    voici {called}
    je te présente {called}
    ma fille s'appelle {called}
    mon fils c'est {called}
    on m'appelle {called}
    je me nomme {called}
    en vrai je m'appelle {called}
    je suis pas {name} je suis {called}
    mon vrai nom c'est {called}
    appelez-la {called}
    lui c'est {called}
    je m'appelle {called} et j'ai quatre ans
    tout le monde m'appelle {called}
    mon petit nom c'est {called}
    salut c'est {called}
  small-talk: |
    je t'aime
    je t'aime beaucoup tu sais
    t'es un robot
    est-ce que tu es une vraie personne
    j'ai une dent qui bouge
    t'es rigolo
    tu me fais rire
    merci beaucoup
    merci c'est gentil
    comment tu t'appelles
    t'as quel âge
    tu habites où
    comment ça va
    tu vas bien aujourd'hui
    t'es mon copain
    tu veux être mon amie
    j'ai quatre ans et demi
    c'est bientôt mon anniversaire
    j'ai des chaussures neuves
    tu sais j'ai un chat
    aujourd'hui j'ai fait du toboggan
    t'as une jolie voix
    tu es dans l'ordinateur
    est-ce que tu me vois
    tu manges quoi toi
    t'as une maman
    tu dors la nuit
    c'est quoi ta couleur préférée
    j'adore ce jeu
    c'est trop chouette
    on s'amuse bien
    t'es intelligent dis donc
    bien joué l'ordinateur
    t'es bête
    caca boudin
    prout
    raconte-moi une blague
    tu sais chanter
    j'ai un bobo au genou
    regarde mon pyjama
    demain je vais chez mamie
    coucou toi
    qui t'a fabriqué
    je suis trop fort
    youpi
    je vais te battre
    tu triches
    tu m'as manqué
    elle t'adore
    il te fait un bisou
    t'aimes le chocolat
    tu sais quoi j'ai un petit frère

other:
  other: |
    non tu n'auras pas de biscuit
    oui Tom laisse-le là
    arrête de taper ta sœur
    dépêche-toi de t'habiller
    aide-moi à faire la vaisselle
    non pas sur le canapé
    oui chéri j'arrive
    non mon cœur on mange bientôt
    oui maman je te rappelle
    non Léa touche pas à ça
    oui pose-le sur la table
    non le chien descends
    oui il reste du café
    non j'ai pas vu tes clés
    oui c'est dans le tiroir
    non on n'achète pas de bonbons
    oui tu peux prendre un yaourt
    non pas avec les doigts
    oui allô bonjour
    non monsieur vous faites erreur
    oui docteur mardi ça me va
    non merci je ne suis pas intéressée par votre offre
    oui j'ai sorti les poubelles
    non il n'est pas encore rentré
    d'accord je passe à la boulangerie
    ok je t'envoie un message
    bien sûr que tu peux inviter Jade
    si tu finis tes haricots tu auras un dessert
    non Hugo rends-lui son camion
    oui ma puce après le bain
    peut-être qu'il va pleuvoir demain
    je sais pas où est la télécommande
    je sais pas ce qu'on mange ce soir
    aucune idée demande à ton père
    arrête de sauter sur le lit
    arrête de te ronger les ongles
    arrêtez de vous disputer
    stop on regarde avant de traverser
    le bus s'arrête devant l'école
    chut ton frère fait la sieste
    tais-toi Médor
    silence les enfants je suis au téléphone
    continue à manger ta soupe
    continue tout droit après le rond-point
    répète après moi s'il te plaît madame
    combien de fois je dois te le répéter
    j'ai annulé le rendez-vous chez le dentiste
    le train est annulé
    reviens ici tout de suite
    recule tu es trop près de l'écran
    dis au revoir à mamie
    au revoir madame bonne journée
    bonne nuit mon lapin fais de beaux rêves
    salut Marc ça fait longtemps
    ma pause déjeuner est à midi
    mets ton dessin animé sur pause
    attends ton père dans l'entrée
    attends que ça refroidisse
    baisse la télé Lucas
    monte dans ta chambre
    monte le chauffage
    mange moins vite
    cours pas si vite
    marche plus vite on est en retard
    parle pas la bouche pleine
    crie pas si fort dans l'escalier
    appuie plus fort sur le couvercle
    doucement avec le bébé
    aide ton frère à ranger
    tu veux de l'aide pour tes lacets
    c'est à qui ces chaussettes
    c'est ton tour de vider le lave-vaisselle
    le score du match est de deux à un
    à la maison il y a des règles
    prête-moi ta règle et ta gomme
    recommence ton exercice
    il a eu un nouveau jeu pour Noël
    ce pain est trop dur
    c'est une recette facile
    ton père est fatigué laisse-le
    la réunion était ennuyeuse
    la police cherche des indices
    qu'est-ce qui est arrivé à ton pantalon
    qu'est-ce que t'as fait à l'école
    tu as fait pipi avant de partir
    encore des pâtes
    tu en veux encore ma chérie
    choisis un livre pour ce soir
    le premier arrivé à la voiture
    c'est la dernière fois que je le dis
    elle habite au deuxième étage
    prends le plus grand saladier
    je me suis trompé de route hier
    il a abandonné le judo
    la voisine s'appelle Martine
    appelle ton frère pour manger
    merci Paul pose ça là
    pardon je passe derrière toi
    dis oui ma chérie
    dis non si c'est pas ça
    réponds-lui mon grand
    vas-y dis-lui
    bravo mon cœur
    c'est bien ma puce
    lequel tu veux mon chou
    qu'est-ce que tu en penses toi
    à toi de jouer mon poussin
    parle bien dans le micro
    dis-le plus fort il t'a pas entendu
    écoute bien la question
    réfléchis bien mon loulou
    tu veux que maman t'aide
    alors c'est oui ou c'est non ma belle
    il faut dire oui ou non
    tu veux rejouer mon trésor
    tu veux arrêter bichette
    demande-lui un indice
    dis-lui de répéter
    c'est toi qui choisis mon ange
    je suis fière de toi
    tu te débrouilles comme un chef
    laisse ta sœur répondre
    ne souffle pas la réponse
    n'aie pas peur il est gentil
    tu as compris ce qu'il a dit
    t'es sûre ma cocotte
    concentre-toi un peu
    dis merci à la dame
    c'est pas grave de perdre
    tu as envie de faire pipi mon bonhomme
    tu es fatiguée ma louloute
    allez dis quelque chose
    assieds-toi bien pour jouer
    touche pas au clavier
    à table tout le monde
    va te laver les mains
    brosse-toi les dents
    range tes jouets
    mets tes chaussons
    où est ton manteau
    enlève tes doigts de ton nez
    je compte jusqu'à trois
    file au coin
    on ne dit pas de gros mots
    descends de cette chaise
    ne claque pas la porte
    qui a renversé le lait
    finis ton assiette
    mouche-toi
    fais attention c'est chaud
    tiens-toi droit
    prépare ton cartable
    tu as fait tes devoirs
    il faut étendre le linge
    je vais passer l'aspirateur
    la machine a fini de tourner
    tu peux mettre le couvert
    il n'y a plus de papier toilette
    l'ampoule du couloir a grillé
    le plombier passe jeudi
    pense à arroser les plantes
    éteins la lumière en sortant
    ferme la fenêtre il fait froid
    où sont mes lunettes
    t'as vu mon chargeur
    le wifi rame encore
    j'ai plus de batterie
    passe-moi le sel
    ça sent le brûlé
    préchauffe le four
    qui veut de la compote
    on commande une pizza
    il faut racheter du beurre
    tu prends du sucre dans ton thé
    le gratin est prêt
    maman j'ai faim
    papa viens voir
    maman il m'a poussé
    papa tu peux ouvrir ma gourde
    maman il est où mon doudou
    c'est à moi rends-le
    je vais le dire à maman
    c'est pas moi c'est lui
    mamie tu me lis une histoire
    je peux regarder un dessin animé
    t'es plus ma copine Chloé
    allô tu m'entends
    je te rappelle dans dix minutes
    ne quittez pas je vous le passe
    ça capte mal ici
    on se voit samedi alors
    bisous embrasse les enfants
    je suis en télétravail aujourd'hui
    envoie-moi le dossier par mail
    le colis arrive demain
    tu as payé la cantine
    qui va chercher la petite à la crèche
    y a des bouchons sur le périph
    faut faire le plein
    quelle heure il est
    on part dans un quart d'heure
    ma mère vient dimanche
    elle m'a dit qu'elle déménageait
    franchement il exagère
    tu te rends compte du prix
    j'ai mal au dos depuis lundi
    assis pas bouger
    bon chien ça
    qui a nourri le chat
    le chat a vomi sur le tapis
    viens là minou
    lâche cette chaussure
    il faut sortir le chien
    couché au panier
    mesdames et messieurs bonsoir
    demain des averses sur la moitié nord
    le gouvernement a annoncé une réforme
    et c'est le but
    tout de suite une page de publicité
    dans le prochain épisode
    profitez de nos promotions exceptionnelles
    les températures seront en baisse
    restez avec nous après la pause
    abonnez-vous à la chaîne
    le président s'est rendu à Bruxelles
    un appel à la grève est lancé
    Alexa mets un minuteur
    dis Siri quel temps fait-il
    change de chaîne
    il était une fois une princesse
    et après le loup il a soufflé
    une souris verte qui courait dans l'herbe
    frère Jacques dormez-vous
    ainsi font font font
    au clair de la lune
    libérée délivrée
    joyeux anniversaire
    pirouette cacahuète
    la la la la la
    vroum vroum pin-pon
    on dirait que moi j'étais la maîtresse
    mon bébé il a fait dodo
    à la récré Nathan il est tombé
    la maîtresse elle a dit non
    et le dragon il a dit oui
    un deux trois soleil
    promenons-nous dans les bois
    ma poupée elle est malade
    hier on est allés à la piscine avec Inès
    atchoum
    à tes souhaits
    aïe mon pied
    oh zut j'ai tout fait tomber
    mince j'ai oublié le pain
    qu'est-ce que c'est que ce bazar
    quelqu'un a sonné va voir
    il fait un temps de chien
    viens faire un câlin
    je t'aime mon bébé
    ils jouent à un jeu sur l'ordinateur
    c'est un truc qui parle
    elle joue depuis dix minutes
    ça marche pas mal ce machin
    pousse-toi un peu Gabin
    bon appétit les enfants
