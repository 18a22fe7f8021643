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
    elle fait oui de la tête
    tout à fait
    ouais
    ah ben ça oui alors
    je veux mon neveu
    ça va de soi
    y a pas de doute là-dessus
    il lève le pouce
    je traduis c'est un oui
    elle est timide mais ça veut dire oui
    on va dire que oui allez
    tout bien réfléchi oui
    je ne peux pas dire le contraire
    c'est le cas en effet
    sans l'ombre d'un doute
    tu m'étonnes
    ben voui
    vi vi vi
    mouais si on veut
    oh que oui
    il a la bouche pleine mais c'est oui
    après concertation c'est oui
    j'allais dire non mais en fait si
    grave
    à cent pour cent
    ça ne fait pas un pli
    tu as parfaitement raison
    maman me souffle que oui
    quelle question bien entendu
    oui même que papa il est d'accord
    je réponds par l'affirmative
    il opine du chef
    vu son sourire c'est oui
    assurément mon cher
    ouep
    y a intérêt
    c'est clair et net
    oui pardon j'étais distraite
    bah oui tout le monde le sait
    force est de constater que oui
    ma foi oui
    plutôt deux fois qu'une
    on est unanimes c'est oui
    ça m'en a tout l'air
    elle acquiesce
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
    ah non pas du tout
    elle fait non de la tête
    ah ben ça non alors
    oh que non
    ça risque pas
    tu rigoles ou quoi
    n'importe quoi toi
    il fait non avec le doigt
    je traduis c'est un non
    elle est timide mais ça veut dire non
    on va dire que non allez
    tout bien réfléchi non
    ce n'est pas le cas
    en aucune façon
    ça m'étonnerait fort
    il a la bouche pleine mais c'est non
    après concertation c'est non
    j'allais dire oui mais en fait non
    désolé de te décevoir
    maman me souffle que non
    quelle idée bien sûr que non
    je réponds par la négative
    vu sa grimace c'est non
    ah mais alors vraiment pas
    bah non tout le monde le sait
    non pardon j'étais distraite
    ma foi non
    on est unanimes c'est non
    je crains que non
    pas à ma connaissance
    tu te trompes mon ami
    c'est tout le contraire
    niet
    nanan
    ça se saurait
    sûrement pas enfin
    non hihi t'es rigolo
    pas franchement non
    il baisse le pouce
    et puis quoi encore
    non même que papa il dit non aussi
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
    peut-être que oui peut-être que non
    chais pas
    alors là bonne question on n'est pas sûrs
    tu me poses une colle
    là tu m'en demandes trop
    je n'en ai pas la moindre idée
    j'en mettrais pas ma main au feu
    on n'est pas d'accord entre nous
    son frère dit oui et elle dit non
    ça dépend comment on voit les choses
    je sèche complètement
    j'ai un gros doute tout à coup
    elle me regarde avec des yeux ronds
    il n'a pas l'air de savoir
    je voudrais pas te dire de bêtise
    c'est entre les deux
    j'ai pas appris ça à l'école
    je l'ignore totalement
    difficile à trancher
    je ne saurais te répondre
    on n'en sait trop rien
    p'têt ben
    sais pô
    moitié-moitié
    je suis partagée
    faudrait vérifier je suis pas certain
    c'est pas évident à dire
    ça reste à voir
    je ne me prononce pas
    j'en sais fichtre rien
    c'est possible mais je garantis rien
    même papa il sait pas
    oui et non à vrai dire
    elle est perplexe
    comment veux-tu que je sache
    là je suis bien embêté pour répondre
    je suis trop petit pour savoir ça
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
    pourquoi pas
    d'accord on demande ça
    ça me paraît une bonne idée
    je n'aurais pas trouvé mieux
    c'est justement ce que j'allais dire
    faute de mieux allons-y
    ça lui convient très bien
    on te fait confiance vas-y
    ça marche pour nous
    je n'y vois pas d'inconvénient
    ça coûte rien d'essayer
    elle a l'air partante
    tope là
    bien vu on tente ça
    puisque tu le proposes
    fais donc
    ça roule ma poule
    vendu on part là-dessus
    je dis pas non
    oui parce que moi j'ai pas d'idée
    ta proposition me plaît
    dac
    soit faisons comme ça
    il veut bien ta question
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
    non j'ai mon idée à moi
    c'est gentil mais je vais me débrouiller
    j'avais autre chose en tête
    ça ne l'emballe pas
    elle tient à décider elle-même
    bof t'as pas mieux
    garde ton idée pour plus tard
    ça me dit rien ta proposition
    on va s'en passer merci
    je le sens pas ce coup-là
    c'est pas toi qui décides
    non on le sait déjà ça
    il fait la moue
    je préférerais autre chose
    ça nous avancerait à rien
    pas convaincu
    j'aime mieux chercher par moi-même
    elle est nulle ton idée
    je décline l'offre
    merci mais non merci
    surtout pas celle-là
    il a une meilleure idée
    non c'est moi qui dis
    très peu pour moi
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
    encore encore
    je vais pas rester sur une défaite
    jamais deux sans trois
    on a le temps pour une autre avant le bain
    elle ne veut plus s'arrêter
    cette fois c'est moi qui vais gagner
    une petite dernière pour la route
    maman a dit que j'ai droit à encore une
    on ne va pas s'arrêter en si bon chemin
    il trépigne pour recommencer
    tant qu'on y est allons-y
    c'était trop bien on refait
    bon une seule et après au lit
    remets-nous la même chose
    je suis chaud pour une autre manche
    toute la nuit même
    tu vas voir ce que tu vas voir
    j'y prends goût
    bis bis
    la der des ders alors
    ils sont partants pour la suivante
    je commence tout juste à m'échauffer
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
    non ça ira pour ce soir
    les meilleures choses ont une fin
    on avait dit que c'était la dernière
    je préfère rester sur ma victoire
    j'ai eu mon compte merci
    on garde la revanche pour demain
    ce serait avec plaisir mais il est tard
    elle voudrait bien mais c'est non
    ce sera tout merci
    pas cette fois le repas est servi
    non j'ai assez joué
    on remettra ça ce week-end
    faut savoir s'arrêter
    non parce que je vais regarder mon dessin animé
    c'est assez pour aujourd'hui
    sans moi la prochaine
    il est déjà parti jouer ailleurs
    ce ne serait pas raisonnable
    non y a école demain
    pas tout de suite en tout cas
    restons-en là
    plus envie d'en refaire
    on verra ça après la sieste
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
    c'est toi qui choises
    décide toi
    comme tu veux toi
    où tu voudras
    je m'en remets à toi
    je n'ai pas de préférence particulière
    elle n'arrive pas à trancher fais-le pour elle
    fais au mieux
    à ta guise
    c'est toi le chef
    bonnet blanc et blanc bonnet
    plouf plouf c'est toi qui dis
    au petit bonheur la chance
    ce qui t'arrange
    l'un ou l'autre ça m'ira
    {color} ou {color} c'est du pareil au même
    {color} ou {color} à toi de voir
    entre {color} et {color} elle s'en fiche
    j'aime autant {color} que {color} alors choisis
    je suis pas difficile
    ça lui est bien égal
    il dit que c'est toi qui décides
    laissons faire le hasard
    n'importe lequel fera l'affaire
    fais-toi plaisir
    celui que tu préfères toi
    je te laisse l'embarras du choix
    on prendra ce que tu nous donnes
    ça m'indiffère
    fais-lui la surprise
    tranche pour moi
    comme bon te semble
    n'importe où du moment qu'on joue
    je m'en tape un peu
    c'est vous qui voyez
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
    celui que tu as cité en premier
    va pour le premier
    elle a réagi au premier
    le premier me tente bien
    ta première proposition
    celui du début de ta liste
    restons sur la première idée
    le premier j'ai oublié son nom
    le tout premier parce qu'il a l'air rigolo
    il penche pour le premier
    la première fera l'affaire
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
    va pour le deuxième
    celui que tu as cité en second
    elle a réagi au deuxième
    le second me tente bien
    ta deuxième proposition
    pas le premier celui d'après
    le deuxième j'ai oublié son nom
    la seconde fera l'affaire
    il penche pour le second
    le deuxième pour changer un peu
    on va tester la deuxième formule
  third: |
    le troisième
    la troisième s'il te plaît
    celui que tu as dit en troisième
    la troisième option
    je prends le troisième choix
    elle veut la troisième
    le troize
    pas le deuxième le troisième
    va pour le troisième
    celui que tu as cité en troisième
    ta troisième proposition
    il penche pour le troisième
    la troisième fera l'affaire
    le troisième a l'air rigolo
    celui qui vient après le deuxième
    le troisième j'ai oublié son nom
  last: |
    le dernier
    la dernière s'il te plaît
    celui que tu as dit à la fin
    le tout dernier
    la dernière option
    il veut le dernier de la liste
    ce que t'as dit en dernier
    celui de la fin
    celui de la fin de ta liste
    va pour le dernier
    ta dernière proposition
    elle a réagi au dernier
    le dernier j'ai oublié son nom
    celui par lequel tu as terminé
    la dernière fera l'affaire
    celui tout au bout
  biggest: |
    le plus grand
    le plus gros chiffre
    le numéro le plus élevé
    le plus haut des deux
    celui avec le plus de points
    je prends le grand nombre
    le maximum
    elle veut le plus gros
    le plus gros chiffre tant qu'à faire
    celui qui a le plus de points
    elle veut toujours le plus grand
    autant viser le plus élevé
    le gros parce que je suis grand
    le nombre supérieur
    le dé le plus fort
    celui où y en a beaucoup
  smallest: |
    le plus petit
    le petit chiffre
    le numéro le plus bas
    le moins grand des deux
    celui avec le moins de points
    je prends le plus petit nombre
    le minimum
    il veut le plus faible
    le plus petit chiffre ça ira
    celui qui a le moins de points
    elle veut toujours le plus petit
    autant prendre le plus bas
    le nombre inférieur
    le dé le plus faible
    le moins élevé des deux chiffres
    celui où y en a pas beaucoup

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
    quelles sont les commandes disponibles
    faut dire quoi
    on est un peu paumés là
    qu'est-ce que tu attends de moi au juste
    je suis censé répondre quoi
    c'est la première fois je sais pas m'en servir
    elle ne sait pas comment te parler
    quels mots est-ce que tu comprends
    on fait comment pour te répondre
    je nage complètement
    je suis largué explique-moi quoi dire
    y a un mode d'emploi
    qu'est-ce que je peux te demander comme choses
    on est coincés on sait pas comment avancer
    comment je m'y prends
    je dois appuyer ou parler
    il ne voit pas ce qu'on lui demande
    un peu d'assistance serait bienvenue
    mamie ne sait pas comment tu fonctionnes
    rappelle-moi les commandes vocales
    quelles options j'ai à ce stade
    bon et là concrètement je fais quoi
    je patauge
    dis-nous la marche à suivre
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
    pardon
    tu peux répéter le chien aboyait
    excuse-moi j'avais la tête ailleurs
    un camion est passé j'ai rien entendu
    son frère a parlé en même temps que toi
    tu disais
    je n'ai pas saisi le dernier mot
    elle n'écoutait pas tu peux lui redire
    j'ai éternué pile au mauvais moment
    repasse-moi ta dernière phrase
    ça t'embête de reposer la question
    comment ça tu m'as demandé quoi
    j'ai pas capté
    avec le bruit de la bouilloire on a tout raté
    redis pour papa il était pas là
    il voudrait réentendre ce que tu as dit
    vous pouvez reformuler
    la question m'est sortie de la tête
    une seconde fois s'il te plaît j'écoutais pas
    ça a coupé au milieu de ta phrase
    t'as dit quoi j'étais dans la lune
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
    arrête de parler un instant
    stop silence
    tu peux te taire qu'on s'entende
    laisse-moi en placer une
    c'est bon c'est bon j'ai compris chut
    ferme ton clapet
    motus et bouche cousue
    j'aimerais un peu de silence
    elle voudrait que tu te taises
    je t'arrête tout de suite
    je te coupe
    chut j'arrive pas à réfléchir
    ferme ta bouche
    n'en dis pas plus
    inutile d'aller au bout
    la ferme un peu
    interromps ta lecture
    zip on se tait
    ça va on a entendu arrête
    coupe ta voix
    veux plus que tu parles
    n'en jetez plus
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
    pouce je vais boire je reviens
    patiente un peu on sonne à la porte
    on fait une pause c'est l'heure du goûter
    j'ai envie de faire caca
    ça presse je file aux toilettes
    il se tortille je l'emmène au petit coin
    je dois prendre cet appel ne bouge pas
    mon téléphone sonne accorde-moi un instant
    j'ai un truc sur le feu je reviens
    le temps de changer une couche et on est à toi
    joue pas sans moi hein
    je vais chercher mon doudou attends-moi
    on s'interrompt cinq minutes
    mets la partie en attente
    je m'absente un court instant
    le livreur est en bas j'en ai pour une minute
    elle a besoin de se dégourdir les jambes
    on mange et on reprend après
    je me fais un café et j'arrive
    on suspend le jeu un moment
    le bébé pleure patiente
    faut que je sorte le chien on reprendra
    petit entracte
    j'ai un petit creux je vais grignoter
    garde la partie au chaud
    il a renversé son verre laisse-nous éponger
    maman m'appelle je reviens tout de suite
    fige tout je reviens
    je vais me laver les mains attends
    tu peux nous attendre on a de la visite
    c'est la mi-temps
    un petit break ne ferait pas de mal
    ne quitte pas
    j'ai oublié mes lunettes je monte les chercher
    urgence pipi
    elle s'est cognée un câlin et on revient
    reste là je fais vite
    laisse-moi juste ouvrir au facteur
    on met ça entre parenthèses dix minutes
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
    nous revoilà
    me revoici où en étions-nous
    c'était une erreur de numéro on peut reprendre
    le goûter est avalé on s'y remet
    merci d'avoir patienté
    revenons à nos moutons
    tout le monde est de retour à sa place
    j'ai raccroché je suis à toi
    coucou c'est re-moi
    fausse alerte on poursuit
    reprends là où on s'était arrêtés
    elle est de nouveau disponible
    l'entracte est terminé
    t'es toujours là on est revenus
    j'ai retrouvé doudou on peut rejouer la suite
    tu peux reparler maintenant
    poursuis je t'écoute
    on y retourne
    le calme est revenu vas-y
    assez soufflé au boulot
    tu m'as attendu c'est gentil je suis là
    remets en route
    on aimerait terminer ce qu'on avait commencé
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
    on peut revenir en arrière il s'est trompé
    annule ma réponse précédente
    non je voulais pas là enlève
    j'ai répondu trop vite
    c'est pas ce que je voulais dire du tout
    tu as mal compris ma réponse
    c'est son frère qui a répondu à sa place
    ça compte pas c'était pour rire
    fais comme si j'avais rien dit
    oublie ma dernière réponse
    rembobine un peu
    elle regrette son dernier coup
    y a moyen de rectifier
    je t'ai induit en erreur juste avant
    je t'ai dit une bêtise tout à l'heure
    remets comme c'était avant
    je parlais pas à toi faut annuler
    autant pour moi reviens d'un cran
    il a appuyé sans le vouloir
    j'aurais pas dû jouer ça
    je me suis emmêlé les pinceaux
    gomme le dernier
    c'est trop tard pour changer ma réponse
    je me suis plantée au tour d'avant
    mauvaise manip
    tu as pris le mauvais c'est pas ça que j'ai demandé
    j'ai menti en vrai c'était pas ça
    elle a confondu oui et non
    je reviens sur ma décision
    c'était pour du beurre
    recule d'un coup
    il y a eu un malentendu supprime ça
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
    au revoir bisous
    je te laisse bonne soirée
    on va en rester là pour aujourd'hui
    il faut que je file
    merci pour ce moment à la prochaine
    je dois partir à l'école
    papa est arrivé je rentre chez moi
    je tire ma révérence
    elle te fait coucou on s'en va
    il te dit bonne nuit
    tu peux t'éteindre on a terminé
    on se retrouve demain même heure
    mon taxi est là je me sauve
    à la revoyure
    tchao tchao
    on passe à table c'est fini pour ce soir
    le temps d'écran est écoulé
    je joue plus je vais dehors
    fais de beaux rêves le jeu
    ce fut un plaisir
    porte-toi bien
    à un de ces quatre
    on lève le camp
    je vais devoir te quitter
    comment on sort d'ici j'ai fini de jouer
    direction le lit on éteint
    à mercredi prochain
    bon ben c'est pas tout ça mais j'y vais
    tu vas me manquer à bientôt
    fin de la séance
    je me déconnecte
    on ferme boutique
    bon week-end à toi
  new-game: |
    on fait plutôt du coloriage
    je veux jouer à Colorus maintenant
    je préfère le jeu des devinettes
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
    ils voudraient changer de jeu
    on peut faire l'autre jeu à la place
    j'aimerais repartir de zéro
    on remet les compteurs à zéro
    cette partie est fichue on en refait une
    elle a envie d'essayer autre chose
    sa sœur arrive on reprend du début
    t'aurais pas un autre jeu
    table rase
    ramène-moi à l'accueil
    finalement c'est pas ce jeu-là que je voulais
    si on passait à autre chose
    on s'est trompés de jeu
    je veux tout refaire depuis le commencement
    laisse tomber cette partie et relance
    redistribue tout
    il préférerait jouer à l'autre maintenant
    reviens au choix des jeux
    on a tout mélangé autant recommencer
    un jeu différent pour varier
    on bascule sur l'autre jeu
    veux un autre jeu moi
    faux départ on recommence
    repartons sur de bonnes bases
    propose-nous une autre activité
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
    c'est à elle de jouer ou à toi
    la balle est dans quel camp
    c'est moi que tu attends
    ils se disputent pour savoir à qui le tour
    c'est quand que c'est à moi
    tu as joué ou c'est encore à toi
    je dois jouer là ou pas
    à qui revient le prochain coup
    c'est pas mon tour par hasard
    il croit que c'est à lui
    qui est censé jouer
    après papa c'est qui
    on a sauté mon tour non
    je passe après qui
    c'est à nous ou quoi
    j'ai perdu l'ordre des tours
    qui est le suivant
    c'est au tour de quel joueur
    elle s'impatiente c'est bientôt son tour
    à qui de lancer
    qui doit poser la question maintenant
    c'est encore à mon frère
    est-ce à moi d'y aller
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
    qu'est-ce que tu viens de jouer
    j'étais parti qu'est-ce que j'ai manqué
    t'as fait quoi pendant que je regardais pas
    c'était quoi ce petit bruit
    il y a eu un son ça correspond à quoi
    pourquoi ça a bougé
    elle n'a pas vu ce que tu as joué
    qu'est-ce qui a changé à l'instant
    j'ai raté un épisode
    tu as fabriqué quoi là
    explique ton dernier mouvement
    ça a donné quoi ton tour
    mets-moi au courant de ce qui s'est passé
    on a loupé ton coup
    qu'est-ce que ma réponse a provoqué
    c'est allé vite tu as joué quoi
    il demande ce que tu as fait
    quoi de neuf depuis mon dernier tour
    ben pourquoi c'est plus pareil
    retrace la dernière action
    tu as joué sans que je m'en rende compte
    comment on en est arrivés là
    qu'est-ce que t'as trafiqué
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
    tu lui donnes un petit indice
    un coup de pouce ne serait pas de refus
    elle sèche tu as une suggestion
    je suis en panne d'inspiration
    tu demanderais quoi à ma place
    t'aurais pas une petite piste
    il tourne en rond oriente-le
    sans me dire la réponse aide-moi un peu
    une astuce pour avancer
    éclaire ma lanterne
    tends-moi une perche
    ça commence par quelle lettre
    elle ne sait pas quoi te demander
    dis-moi juste un petit bout
    je cale il me faudrait une idée
    par où je devrais commencer
    qu'est-ce qui serait malin comme question
    j'utilise mon joker indice
    il aurait besoin qu'on lui souffle
    rien ne me vient
    un exemple de question peut-être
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
    on en est où au score
    ça nous fait combien de manches chacun
    tu as tenu les comptes
    j'en suis à combien de victoires
    elle voudrait savoir combien de fois elle a gagné
    quel est le bilan de la soirée
    on est à égalité en parties
    ça fait combien de fois que tu me bats
    fais le décompte des manches
    le palmarès ça donne quoi
    j'ai gagné plein de fois hein combien
    rappelle-nous le total des points
    c'est deux à un ou je me trompe
    combien de parties on a faites
    il tient à connaître son score
    qui est le champion depuis le début
    mes statistiques s'il te plaît
    que dit le compteur
    t'as remporté combien de manches
    victoires et défaites ça fait quoi
    je serais curieux de connaître le score
    où en sont les comptes
    combien partout
    sur l'ensemble des parties qui l'emporte
    j'ai marqué combien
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
    à quoi elle sert l'étoile dans ce jeu
    rappelle-moi les règles
    ça fait longtemps j'ai oublié comment on joue
    papi nous rejoint tu peux lui expliquer le jeu
    il faut faire quoi pour gagner
    qu'est-ce qui se passe si je me trompe
    on a droit à combien de questions
    est-ce qu'on peut passer son tour
    je n'ai pas saisi le principe
    comment se déroule un tour
    c'est autorisé de faire ça
    elle n'a pas compris le but
    et si on fait un double il se passe quoi
    pourquoi y a trois dés
    comment on sait qui a gagné à la fin
    un petit topo sur le fonctionnement
    on a le droit de deviner tout de suite
    que dit le règlement
    le joker il marche comment
    c'est de la triche ou c'est permis
    en gros ça consiste à quoi faire
    on perd si on devine faux
    et quand aucune case ne va on fait quoi
    rafraîchis-moi la mémoire sur les règles
  learn-voice: |
    je veux que tu connaisses ma voix
    tu peux apprendre comment elle parle
    je vais te montrer comment je dis les mots
    entraîne-toi sur ma voix
    on fait l'entraînement de la voix
    habitue-toi à ma façon de parler
    apprends sa voix s'il te plaît
    je voudrais t'apprendre mes sons
    commence la leçon de voix
    réapprends ma voix
    entraîne-toi avec mes mots
    apprends à comprendre ma prononciation
    retiens ma façon de parler
    il faut que tu apprennes ma voix
    on veut t'apprendre ses mots
  forget-voice: |
    enlève ma voix de cet ordinateur
    efface ce que tu as appris de ma voix
    supprime mes données vocales
    je ne veux pas que tu gardes ma voix
    arrête d'apprendre ma voix
    oublie sa voix s'il te plaît
    désapprends ma voix
    jette les mots que je t'ai appris
    supprime mon profil vocal
    oublie les sons que je t'ai montrés
    ne retiens plus ma voix
    oublie comment je parle
    efface son entraînement vocal
    je veux que ma voix soit effacée
    ne garde pas ma voix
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
    tu parles trop vite
    elle n'a pas le temps de comprendre
    y a pas le feu prends ton temps pour parler
    tu avales tes mots
    mes vieilles oreilles ne suivent pas ce rythme
    doucement on n'est pas aux pièces
    il apprend le français parle posément
    ton débit est trop soutenu
    respire entre les phrases
    on dirait un TGV
    ça défile trop vite pour moi
    tu pourrais lever un peu le pied
    détache bien les mots
    un ton plus lent serait parfait
    pourquoi tu cours quand tu parles
    laisse-lui le temps d'assimiler
    tout va trop vite je décroche
    un rythme plus tranquille
    pas si vite papillon
    réduis l'allure
    t'es pressé ou quoi j'ai du mal à suivre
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
    accélère le débit j'ai l'habitude
    tu peux y aller je comprends vite
    mon lecteur d'écran va deux fois plus vite
    on va pas y passer la nuit
    tu traînes sur les mots
    appuie sur le champignon
    ta diction est d'une lenteur
    il s'impatiente parle plus rapidement
    mets le turbo
    un peu de nerf
    tu parles comme un escargot
    on dirait que tu parles au ralenti
    augmente le tempo
    ça gagnerait à être plus rapide
    presse le pas
    tu mets trois heures à finir ta phrase
    vitesse fois deux
    du rythme s'il te plaît
    parle vite vite comme une fusée
    pas besoin d'aller si lentement
    ta voix est trop molle speede un peu
    un cran plus rapide ça m'irait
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
    je t'entends presque pas
    mamie est un peu dure d'oreille
    avec le lave-vaisselle on t'entend à peine
    tu chuchotes ou quoi
    on est loin de la tablette parle plus fort
    t'as une toute petite voix
    il y a du bruit ici faut forcer la voix
    c'est à peine audible
    je n'ai pas mes appareils monte un peu
    donne de la voix
    mets à fond
    on ne t'entend pas du canapé
    elle colle son oreille pour t'entendre
    ne sois pas timide parle haut
    la télé couvre ta voix
    quelques décibels de plus
    le volume est au ras des pâquerettes
    un cran au-dessus pour le son
    ça manque de volume
    pourquoi tu parles tout bas j'entends rien
    augmente papi n'entend pas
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
    crie pas ça fait mal aux oreilles
    le bébé dort juste à côté baisse un peu
    on n'est pas sourds
    les voisins vont se plaindre du bruit
    ça hurle dans mon casque
    tu lui fais peur avec ta grosse voix
    mets le son plus discret
    tu nous perces les tympans
    c'est assourdissant
    moins de décibels
    toute la maison t'entend
    un cran en dessous pour le son
    j'ai la migraine parle moins fort
    le volume est un peu agressif
    fais ta voix de petite souris
    pourquoi tu cries
    son père est en réunion fais moins de bruit
    tu m'as fait sursauter c'est trop fort
    diminue le volume il est tard
    ça résonne trop fort ici
    arrête de brailler
    une voix plus douce ce serait bien
    mets en tout bas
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
    épargne-moi les commentaires
    pas la peine de tout réexpliquer à chaque fois
    on connaît la chanson
    quel moulin à paroles
    t'es une vraie pipelette
    tu te répètes beaucoup
    le strict minimum me suffit
    contente-toi des faits
    trêve de bavardage
    elle décroche quand tes phrases sont longues
    droit au but
    sans les fioritures
    je me passerais bien des encouragements
    inutile de rappeler la consigne à chaque tour
    style télégraphique
    économise ta salive
    tu en fais des tonnes
    ne tourne pas autour du pot
    fais-moi grâce des détails
    deux mots suffisent
    c'est trop long quand tu parles
    je suis un habitué allège les annonces
    baisse la verbosité
    tes discours n'en finissent pas
    moins de baratin
    juste le résultat à chaque fois
    coupe les descriptions
    tu causes tu causes
    on a compris le principe tu peux écourter
    tu dis trop de mots
    pas besoin d'être pris par la main
    garde tes remarques pour toi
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
    donne-moi davantage de détails à chaque coup
    je ne vois pas l'écran alors dis-moi tout
    tu es un peu trop laconique
    c'est un peu sec comme annonces
    n'hésite pas à développer
    elle a besoin qu'on lui explique chaque étape
    commente au fur et à mesure
    je préférais quand tu parlais plus
    ne sois pas avare de précisions
    étoffe un peu tes réponses
    t'as perdu ta langue raconte plus
    repasse en mode détaillé
    il débute accompagne-le davantage
    tes phrases sont trop courtes
    je reste sur ma faim niveau explications
    annonce tout ce qui bouge
    monte la verbosité
    ne saute aucun détail
    pourquoi tu dis presque plus rien
    fais comme un commentateur sportif
    la version longue des messages
    il me manque des infos à chaque tour
    sois plus explicite
    tu peux être plus loquace
    dis tout tout tout à chaque fois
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
    corse un peu le jeu
    trop fastoche c'est pour les bébés
    je gagne les doigts dans le nez
    donne-moi du fil à retordre
    ça manque de défi
    arrête de me laisser gagner
    il a sept ans tu peux monter la barre
    sors le grand jeu
    c'est du gâteau
    ne me ménage pas
    j'aimerais un adversaire à ma hauteur
    tu joues comme un pied
    elle s'en sort trop bien complique un peu
    mets-y du piment
    sois sans pitié
    montre ce que tu as dans le ventre
    c'est un jeu d'enfant pour moi
    je suis un grand moi je veux du dur
    mode expert
    tu n'opposes aucune résistance
    c'est trop simple à mon goût
    ne retiens pas tes coups
    un cran de difficulté en plus
    bébé cadum ton niveau
    je voudrais me creuser la tête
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
    tu peux simplifier elle n'a que quatre ans
    vas-y mollo il débute
    ce serait bien qu'il gagne une fois
    elle va pleurer si elle perd encore
    tu ne me laisses aucune chance
    c'est au-dessus de ses moyens
    mets-toi à sa portée
    c'est toujours toi qui gagnes c'est pas du jeu
    je me fais écraser
    fais exprès de te tromper un peu
    c'est trop costaud pour son âge
    il se décourage
    mode débutant
    aie pitié de moi
    tu places la barre trop haut
    lâche du lest
    je galère trop
    c'est dur dur pour un petit
    un niveau plus abordable
    donne-lui un peu d'avance
    tu es imbattable c'est frustrant
    je suis petite moi faut du facile
    je rame complètement à ce niveau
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
    ça commence à être longuet
    on tourne un peu en rond c'est lassant
    c'est toujours la même chose
    il regarde par la fenêtre ça ne l'intéresse plus
    je me lasse
    c'est pas rigolo ton jeu
    elle n'accroche pas
    c'est d'un ennui mortel
    ça traîne en longueur
    je trouve le temps long
    c'est nul nul nul
    le cœur n'y est plus
    ça me gonfle
    pas très palpitant tout ça
    j'en ai ma claque
    on s'embête un peu
    tu es en train de le perdre il gigote
    c'est monotone à force
    bof c'est pas drôle
    ça casse pas des briques
    j'en ai assez de ce truc
    la motivation baisse
    c'est répétitif
  stop-sharing: |
    arrête tout de suite le partage du jeu
    je ne veux plus partager la page
    désactive le partage
    déconnecte cet appareil
    vire l'autre appareil
    coupe la connexion avec la tablette
    plus de partage sur le réseau
    cesse de partager l'écran
    dissocie la tablette
    déconnecte tous les appareils
    cet appareil n'est pas à nous déconnecte-le
    on n'a plus besoin du partage
    ferme le partage
    annule le partage d'écran
    n'envoie plus le jeu à la tablette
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
    j'ai envie de faire dodo
    je commence à avoir un coup de barre
    le marchand de sable est passé
    elle bâille à s'en décrocher la mâchoire
    mes paupières sont lourdes
    il n'a pas fait la sieste ça se sent
    je suis sur les rotules
    la journée a été longue je fatigue
    je tombe de sommeil
    gros coup de mou
    il s'endort sur la table
    je suis crevé moi
    mes batteries sont vides
    j'ai un coup de pompe
    elle suce son pouce elle est cuite
    je dors debout
    je suis vanné
    mon lit m'appelle
    j'ai plus de forces
    je somnole
    je suis KO
    il est au bout du rouleau
    j'ai mal dormi je n'ai plus les yeux en face des trous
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
    je donne ma langue au chat
    allez dis-moi c'est quoi le tien
    je trouverai jamais autant me le dire
    mets fin au suspense
    elle renonce dis-lui qui c'était
    je m'avoue vaincu
    abats tes cartes
    bon t'as gagné c'était qui
    vends la mèche
    il n'en peut plus de chercher donne la solution
    tombe le masque
    je rends les armes
    dis-le-moi je le répéterai pas
    ne nous fais plus languir
    on baisse les bras
    montre-moi qui tu cachais
    quel était le fin mot de l'histoire
    j'arrête de chercher c'est qui
    drapeau blanc
    lève le mystère
    on aimerait bien la solution maintenant
  switch-player: |
    ma sœur veut jouer à ma place
    laisse jouer quelqu'un d'autre
    on peut échanger de joueur
    c'est un autre enfant qui joue maintenant
    je ne suis pas la même personne
    déconnecte-moi
    prends un autre profil
    mon frère prend ma place
    change qui joue
    c'est quelqu'un d'autre maintenant
    je voudrais changer de joueur
    passe à mon frère
    quelqu'un de nouveau veut essayer
    choisis un autre joueur
    je laisse ma place
  progress: |
    est-ce que je progresse
    je suis fort ou pas
    est-ce que je m'améliore
    je me débrouille bien
    est-ce que je joue bien
    combien de parties j'ai jouées
    elle fait des progrès
    comment il s'en sort
    je suis meilleur que la semaine dernière
    j'ai bien joué ou pas
    dis-moi mes statistiques
    j'ai fait des progrès
    je m'en sors comment
    qu'est-ce que je vaux
    fais-moi un bilan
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
    en vrai mon nom c'est {called}
    tu peux m'appeler {called} tout simplement
    ma fille se prénomme {called}
    au fait moi c'est {called} enchanté
    il préfère qu'on l'appelle {called}
    elle tient à son vrai prénom {called}
    ze m'appelle {called}
    je me présente {called}
    c'est {called} qui joue aujourd'hui
    arrête de dire {name} je m'appelle {called}
    mon surnom c'est {called}
    note mon prénom {called}
    inscris-moi sous le nom de {called}
    le petit s'appelle {called}
    ici {called}
    tu parles à {called}
    dis {called} quand tu me parles
    son prénom à elle c'est {called}
    pour les intimes c'est {called}
    retiens bien moi c'est {called}
    appelez-moi {called} je vous prie
    maman elle m'appelle {called}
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
    est-ce que tu dors la nuit
    tu habites dans la tablette
    t'as une maman toi
    tu as quel âge dis
    demain c'est mon anniversaire tu sais
    j'ai un pansement au genou regarde
    tu sais que je sais faire du vélo
    la petite souris est passée chez moi
    elle t'a fait un dessin
    il parle de toi toute la journée
    tu es de bonne compagnie
    ça fait plaisir de jouer avec quelqu'un
    tu te défends bien dis donc
    petit coquin va
    t'as de la chance toi
    merci c'est très aimable
    tu es une intelligence artificielle
    il fait beau chez toi
    t'as un amoureux
    tu viens à ma fête
    je te fais un gros câlin
    t'es mon meilleur copain
    tu connais mon doudou
    tu as des jambes toi
    tu aimes le chocolat
    pourquoi t'as une voix bizarre
    t'es un garçon ou une fille
    tu ne te fatigues jamais toi
    ça me rappelle mon enfance
    il est bien fait ce jeu
    chapeau l'artiste
    t'es un sacré numéro
    tu triches pas hein
    j'ai de la veine aujourd'hui
    ha ha elle est bien bonne
    tu parles anglais aussi
    je suis en moyenne section
    tu as passé une bonne journée
    content de te retrouver
    elle te trouve très drôle
    tu vas pleurer si tu perds
    devine quoi je vais à la mer
    c'est toi le plus gentil
    je suis trop fort moi
    t'as peur des orages toi
    j'ai mis ma robe qui tourne pour toi
    désolé il est un peu excité aujourd'hui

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
    enlève tes pieds de la table
    maman tu m'épluches une banane
    oui Martine pose le café là
    qui a laissé la lumière allumée
    range d'abord tes Playmobil
    non non c'est pas à vous que je parle madame
    non pas de bonbons avant le dîner
    t'as encore renversé ton jus
    bravo mon cœur tu t'appliques bien
    caca boudin prout
    maman Jules il m'a poussé
    tu sais mettre tes chaussons tout seul
    dis-le-moi à l'oreille mon loulou
    t'as encore laissé ton bonnet à l'école
    papi il a pris l'avion hier
    chéri t'as fini avec la salle de bain
    tu peux aller changer la petite
    oui docteur jeudi ça me convient
    non Hugo le canapé c'est pas un trampoline
    oui oui je t'envoie le devis ce soir
    non ma puce les ciseaux c'est pour les grands
    d'accord mais tu mets ton écharpe
    bien sûr Nadia entre donc
    non le colis n'est toujours pas arrivé
    oui tu peux prendre une clémentine
    pas question de sortir en chaussettes
    ah non pas sur le tapis
    oui mamie on a bien reçu ta carte
    non il ne reste plus de lait
    ok je décongèle le poisson
    je sais pas où t'as mis ton gilet
    peut-être que tata passera samedi
    arrête de tirer la queue du chat
    ne crie pas sur ta sœur
    baisse la télé Antoine
    monte te mettre en pyjama
    mange moins vite tu vas t'étouffer
    plus vite le bus va partir
    aide ton frère à fermer son blouson
    tu peux m'aider à porter les courses Marc
    j'ai annulé le rendez-vous chez le coiffeur
    la chorale répète le mardi
    le train a fait une pause à Dijon
    il continue de pleuvoir
    à qui sont ces chaussettes
    la règle est dans ta trousse
    dis au revoir à la nounou
    mon collègue est fatigué de ses horaires
    le pain est trop dur
    c'est facile tu tournes à gauche après la mairie
    on a changé de mutuelle
    reviens mettre tes bottes
    attends ton père pour la douche
    je reprends le travail lundi
    la réunion était interminable
    non mais tu as vu l'état de ta chambre
    oui Sophie je te rappelle après
    salut Karim ça fait un bail
    choisis ton dessert Emma
    le premier tiroir à côté du frigo
    c'est le dernier yaourt
    réponds-lui ma bichette
    alors tu dis oui ou non mon lapin
    vas-y parle-lui n'aie pas honte
    écoute bien la dame mon chat
    qu'est-ce que t'en dis Louise
    c'est toi qui décides mon trésor
    je suis fière de toi ma grande
    réfléchis bien mon bonhomme
    c'est pas grave de perdre mon ange
    tu veux qu'on arrête ma chérie
    viens sur mes genoux tu verras mieux
    t'as compris ce qu'il a dit Lucas
    approche-toi du micro poussin
    tu as sommeil mon loup
    papa tu peux m'ouvrir ma compote
    papa viens voir ma cabane
    à la cantine y avait des frites
    Inès elle a vomi dans le car
    mon tonton il a une moto
    hier on a fait du poney
    et après le loup il a soufflé très fort
    ainsi font font font les petites marionnettes
    ah les crocodiles
    tralala lalère
    t'as pensé à sortir les poubelles
    quelqu'un a vu mon chargeur
    la chaudière fait encore un drôle de bruit
    il faudrait prendre de l'essence
    on mange quoi ce soir chéri
    je mets les pâtes dans l'eau
    ta mère a appelé tout à l'heure
    la facture d'électricité a encore augmenté
    où j'ai fourré mes clés
    ce pull a rétréci au lavage
    t'as signé le mot de la maîtresse
    prends ton sirop
    mouche ton nez
    sors tes doigts de ta bouche
    qui veut une tisane
    attention c'est brûlant
    je descends à la cave
    la voisine a accouché
    vous pouvez le laisser devant le portail
    je vous épelle mon adresse
    dis Siri appelle Jacques
    le chat a encore fait ses griffes
    assis donne la patte
    des averses sont attendues sur la Bretagne
    trois kilomètres de bouchon sur le périphérique
    et c'est le but pour Marseille
    Monique vous avez vu ma canne
    posez le courrier sur le buffet
    l'infirmière passe vers onze heures
    aïe j'ai marché sur un Lego
    je disais donc à ma belle-sœur
