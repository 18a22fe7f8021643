game-color-it = Colorus
about-game-color-it = Dans Colorus, on lance les dés pour colorier un dessin. Le premier qui finit le sien gagne.
color-it-seats = Colorus se joue à quatre au maximum.
color-it-rules =
    Chacun colorie son dessin, et chaque case a un numéro.
    { $variant ->
        [1] À ton tour, lance les dés. Choisis une des deux couleurs, et colorie une case qui porte le numéro du dé.
       *[2] Chaque lancer compte pour tout le monde. Choisis une des deux couleurs et un des deux numéros, et colorie cette case.
    }
    L'étoile, c'est la couleur que tu veux. Le premier qui finit son dessin a gagné.
rule-touching = Deux cases qui se touchent ne peuvent pas avoir la même couleur.
rule-groups =
    { $sheet ->
        [rainbow] Chaque bande a sa couleur à elle.
       *[other] Chaque fleur a sa couleur à elle.
    }
head-start = La moitié est déjà coloriée.
color-it-options =
    Dans ce jeu, demande : « Qu'est-ce qui reste ? » « Quels numéros il me faut ? » « Qu'est-ce que je peux colorier ? » « Qui gagne ? »
    Ou dis « lance pour moi », « on a de vrais dés » ou « je choisis la case ».
    Il y a aussi « garde mon dessin » et « on a des crayons ».
    À plusieurs, dis « quelqu'un veut jouer » ou « on joue en équipe ».

# The masculine singular is the message itself.
color-red = rouge
    .f = rouge
    .mp = rouges
    .fp = rouges
color-yellow = jaune
    .f = jaune
    .mp = jaunes
    .fp = jaunes
color-green = vert
    .f = verte
    .mp = verts
    .fp = vertes
color-blue = bleu
    .f = bleue
    .mp = bleus
    .fp = bleues
color-purple = violet
    .f = violette
    .mp = violets
    .fp = violettes
color-white = blanc
    .f = blanche
    .mp = blancs
    .fp = blanches
color-star = étoile
any-color = n'importe quelle couleur
any-space = n'importe quelle case blanche
color-of-space = { FORM($color, FORM($space, "gender")) }
color-of-group = { FORM($color, FORM($group, "gender")) }

coloring-sheet = On colorie { FORM($sheet, "the") }.

## Setting up

who-plays = Tu veux jouer avec moi, en solo, ou à plusieurs ?
word-with-you = avec toi
word-alone = en solo
may-i-join = Je peux jouer, moi aussi ?
which-picture = Quel dessin : { FORM($sheets, "the") } ?
word-tricky = un dessin difficile
who-painted-last = Voyons qui commence. Qui a fait de la peinture en dernier ?
who-is-colorful = Voyons qui commence. Qui a les habits les plus colorés ?

## Rolling

ready-to-roll =
    { $who ->
        [you] À toi. Tu lances ?
       *[other] { $name }, tu lances les dés ?
    }
    .short = { addressed } tu lances ?
    .first = { addressed } dis « lance » pour lancer les dés. On y va ?
    .v2 =
        { $who ->
            [you] Tu lances les dés ?
           *[other] { $name }, c'est à toi. On y va ?
        }
    .v3 =
        { $who ->
            [you] À ton tour. On y va ?
           *[other] À toi, { $name }. Tu lances ?
        }
word-roll = lance
no-hurry = Rien ne presse. Dis « pause » si tu veux te reposer.
help-roll = Dis « lance » pour lancer les dés. Ou dis « lance pour moi », et je le ferai à chaque fois.
roll-first = Tout dépend des dés.
dice-colors = { $colors }, et { FORM($numbers, "the") }
dice-star = l'étoile, donc n'importe quelle couleur, et { FORM($numbers, "the") }
dice-show = Tu as { $dice }.
rolled =
    { $who ->
        [you] { $dice }.
       *[other] { who-has } { $dice }.
    }
rolled-number = { who-has } { FORM($numbers, "the") }.
    .v2 =
        { $who ->
            [me] Je tombe
           *[other] { $name } tombe
        } sur { FORM($numbers, "the") }.
rolled-nothing =
    { $who ->
        [you] { FORM($numbers, "the") }, mais tu as déjà colorié ces cases.
        [me] Je tombe sur { FORM($numbers, "the") }, mais j'ai déjà colorié ces cases.
       *[other] { $name } tombe sur { FORM($numbers, "the") }, mais a déjà colorié ces cases.
    }
    .v2 =
        { $who ->
            [you] { FORM($numbers, "the") }. Pas cette fois !
            [me] { FORM($numbers, "the") } pour moi. Pas de chance !
           *[other] { FORM($numbers, "the") } pour { $name }. Pas cette fois !
        }
    .v3 =
        { $who ->
            [you] { FORM($numbers, "the") }. C'est déjà fait !
            [me] J'ai { FORM($numbers, "the") }. Oh, zut !
           *[other] { $name } a { FORM($numbers, "the") }. Pas de chance !
        }
rolled-for-nobody = { rolled } Rien à colorier.
passed = Rien pour { seat-subject }.

## Real dice

what-did-you-roll = { addressed } que disent les dés ?
    .first =
        { addressed } lance deux dés à couleurs et { $variant ->
            [1] un dé à points,
           *[2] deux dés à points,
        } et dis-moi par exemple : « { $example } ». Que disent les dés ?
word-dice = { $first }, { $second }, { $numbers }
you-rolled = { $dice }.
    .first = { $dice }. Si je me trompe, dis « non », et redis-moi ce que tu as fait.
nothing-fits = Rien à colorier cette fois.
help-real-dice = Dis-moi les couleurs, puis les numéros, comme ça : « { $example } ». Ou dis « lance », et je prends mes dés.

## Choosing

which-color = { addressed } quelle couleur ?
which-color-number = { addressed } quelle couleur et quel numéro ?
dice-again =
    { addressed } tu as { $dice }. { $expect ->
        [color] Quelle couleur ?
       *[color-number] Quelle couleur et quel numéro ?
    }
which-of-these-colors = { addressed } tu peux prendre { $colors }. Quelle couleur ?
which-first-color = { addressed } choisis une couleur pour commencer, comme { $colors }. Quelle couleur ?
which-number = { addressed } le { $color } peut aller sur { FORM($numbers, "the") }. Quel numéro ?
which-space = { addressed } où va le { $color } : { $places } ?
place = { FORM($space, "the") }
place-in-group = { FORM($space, "the") } dans { FORM($group, "the") }
word-space-color = { FORM($space, "the") } en { $color }
word-color-number = { $color } { $number }
help-color = Dis-moi quoi colorier, par exemple « { $example } ». Pour tout entendre, demande « qu'est-ce que je peux colorier ».

refuse-color-taken = Quelqu'un a déjà commencé avec le { $color }, il te faut une autre couleur.
refuse-color-not-rolled = Les dés donnent { $rolled }, mais pas { $color }.
refuse-colored-already = { FORM($space, "the") } { FORM($space, "is") } déjà { color-of-space }.
refuse-space-number = Pour { FORM($space, "the") }, il faut { FORM($number, "the") }, et tu as { FORM($rolled, "the") }.
refuse-number = Tu as { FORM($rolled, "the") }, mais pas { FORM($number, "the") }.
refuse-number-done = Toutes les cases numéro { $number } sont déjà coloriées.
refuse-touching = { FORM($space, "the") } { FORM($space, "is") } à côté { FORM($other, "of") } { FORM($color, FORM($other, "gender")) }, il faut donc une autre couleur.
refuse-group-color = { FORM($group, "the") } est { color-of-group }, il lui faut donc du { $color }.
refuse-other-group = { FORM($group, "the") } est déjà { color-of-group }, il faut donc une autre couleur ailleurs.

## Coloring

# “Mon gland” and “le gland d'Ugo” are anatomical, so the acorn belongs to the picture instead.
whose-space =
    { $space ->
        [gland] le gland { of-picture }
       *[other]
            { $who ->
                [you] { FORM($space, "your") }
                [me] { FORM($space, "my") }
               *[other] { FORM($space, "the") } { of-name }
            }
    }
of-picture =
    { $who ->
        [you] de ton dessin
        [me] de mon dessin
       *[other] du dessin { of-name }
    }
space-is = { whose-space } { FORM($space, "is") } { color-of-space }.
colored = { space-is } { FORM($space, "alive") }
    .short = { space-is }
    .v2 = Du { $color } pour { whose-space }. { FORM($space, "alive") }
    .v3 = Et voilà, { whose-space } { FORM($space, "is") } { color-of-space }. { FORM($space, "alive") }
halfway = { who-has } déjà fait la moitié !
    .short = { "" }
last-space =
    { $who ->
        [you] Il ne te manque plus
        [me] Il ne me manque plus
       *[other] { $name } n'attend plus
    } que { FORM($number, "the") }, pour { FORM($space, "the") } !
picture-finished =
    { $who ->
        [you] Ton dessin
        [me] Mon dessin
       *[other] Le dessin { of-name }
    } est fini !
finished-first =
    { $who ->
        [you] Tu as gagné ! Bravo !
        [me] Cette fois, c'est moi qui ai gagné. Belle partie !
       *[other] { $name } a gagné ! Bravo !
    }
finished-alone = Tu as ramené toutes les couleurs en { $rolls } lancers. Bravo !
all-win = Égalité, tout le monde a gagné !
shared-win = Victoire partagée pour { $names } !
play-on-or-another =
    { $people ->
        [one] On continue pour finir le tien, ou on prend un autre dessin ?
       *[other] On continue pour que tout le monde finisse, ou on prend un autre dessin ?
    }
word-play-on = on continue
word-another-picture = un autre dessin
playing-on = On continue !
another-picture = On colorie un autre dessin ?

prefer-dice-auto = Je lancerai pour toi. Pour changer, dis « laisse-moi lancer ».
prefer-dice-ask = J'attendrai que tu dises « lance ».
prefer-dice-real = Va pour les vrais dés ! Pour reprendre les miens, dis « avec tes dés ».
prefer-spaces-choose = Maintenant, c'est toi qui choisis les cases. Pour changer, dis « tu choisis la case ».
prefer-spaces-auto = Je choisirai la case quand ça ne change rien.
prefer-paper-on = On sort les crayons ! Pour arrêter, dis « sans crayons ».
prefer-paper-off = C'est moi qui colorie. Pour changer, dis « on a des crayons ».

# Said only once.
offer-to-save = { "" }
    .first = Pour le garder, dis « garde mon dessin ».
    .short = { "" }

## On paper

paper-needs =
    { $people ->
        [one] Il te faut
       *[other] Il faut à chacun
    } une feuille imprimée avec { FORM($sheet, "the") }.
    .first =
        { $people ->
            [one] Il te faut
           *[other] Il faut à chacun
        } des crayons, et une feuille imprimée avec { FORM($sheet, "the") }. Pour en avoir une, dis « feuille à imprimer ».
# On the rainbow and the flowers, a space is named after the little picture on it.
crayon-space =
    { $sheet ->
        [rainbow] le morceau avec { FORM($space, "the") }
        [flowers] le pétale avec { FORM($space, "the") }
       *[other] { FORM($space, "the") }
    }
crayon-dots =
    le dé à { $number } { $count ->
        [one] point
       *[other] points
    }
crayon = { addressed } prends le { $color }, et colorie { crayon-space }. Cherche { crayon-dots }.
    .short = { addressed } du { $color } pour { FORM($space, "the") }, { crayon-dots }.
    .v2 = { addressed } le { $color } va sur { crayon-space }. Cherche { crayon-dots }.
    .v3 = { addressed } cherche { crayon-dots }, et colorie en { $color } { crayon-space }.
say-done = Dis-moi quand tu as fini.
    .short = Dis « fini ».
    .v2 = Quand c'est fait, dis « fini ».
    .first = Prends ton temps. Quand c'est fait, dis « fini ».
word-skip = on passe
crayon-no-hurry = Je t'attends.
help-crayon = J'attends pendant que tu colories. Si tu ne trouves pas la case, demande « c'est où ». Pour continuer sans papier, dis « sans crayons ».
crayon-praise = Bravo !
    .v2 = Très joli !
    .v3 = Et voilà !
    .v4 = Beau travail !
crayon-done = { FORM($space, "alive") }
    .short = { crayon-praise }
copy-first = D'abord, on recopie les couleurs sur le papier. Si tu ne veux pas, dis « on passe ».
copy =
    { $together ->
        [one] { addressed } prends le { $color }, et colorie
        [all] Prenez tous le { $color }, et coloriez
       *[some] { $names }, prenez le { $color }, et coloriez
    } { $sheet ->
        [rainbow]
            { $count ->
                [one] le morceau avec
               *[other] les morceaux avec
            }
        [flowers]
            { $count ->
                [one] le pétale avec
               *[other] les pétales avec
            }
       *[other] { "" }
    } { FORM($spaces, "the") }.
look-for-dots = Pour { FORM($space, "the") }, cherche { crayon-dots }.
caught-up = Et maintenant, on joue !

## Questions about the sheets

sheet-progress =
    { $done ->
        [0]
            { $who ->
                [you] Tu n'as
                [me] Je n'ai
               *[other] { $name } n'a
            } encore rien colorié.
        [one] { who-has } colorié une case sur { $all }.
       *[other] { who-has } colorié { $done } cases sur { $all }.
    }
spaces-in-color = En { $color } : { FORM($spaces, "the") }.
count-spaces =
    { $count ->
        [1] une case
        [0] zéro case
       *[other] { $count } cases
    }
still-white = { who-has } encore { count-spaces } à colorier.
space-group = { FORM($spaces, "the") }.
needs =
    { $who ->
        [you] Il te faut
        [me] Il me faut
       *[other] Pour { $name }, il faut
    } { FORM($numbers, "the") }.
can-color = Tu peux colorier { FORM($spaces, "the") } en { $colors }.
space-white = { whose-space } { FORM($space, "is") } encore en blanc. Il faut { FORM($number, "the") }.
colored-space = { FORM($space, "the") } { color-of-space }
touches =
    { $count ->
        [0] Rien ne touche { FORM($space, "the") }.
       *[other] À côté { FORM($space, "of") }, il y a { $others }.
    }
belongs-to = { FORM($space, "the") } { FORM($space, "is") } dans { FORM($group, "the") }.
dice-were = Les dés disaient { $dice }.
no-dice-yet = Personne n'a encore lancé les dés.
ahead =
    { $who ->
        [you] Tu es
        [me] Je suis
       *[other] { $name } est
    } en tête.
level = Tout le monde est à égalité.
to-go =
    { $count ->
        [0] { who-has } fini
       *[other] { who-has } encore { count-spaces }
    }
standings = { $each }.

## Everyday talk

no-such-color = On n'a pas cette couleur dans ce jeu.
    .v2 = C'est une jolie couleur, mais elle n'est pas sur les dés.
    .v3 = Dommage, cette couleur n'est pas dans notre boîte.
space-number = Pour { FORM($space, "the") }, c'est le numéro { $number }.
spaces-with-number = Avec { FORM($number, "the") } : { FORM($spaces, "the") }.
no-spaces-with-number = Aucune case ne porte { FORM($number, "the") }.
offer-move = Moi, je prendrais { $move }. On fait ça ?
no-better-choice = Ça revient au même, alors prends ce que tu préfères.
dice-so-far = Pour l'instant, j'ai { $dice }.
which-dice-missing =
    { $colors ->
        [0] { $numbers ->
            [one] Et le numéro ?
           *[other] Et les deux numéros ?
        }
        [one] Et l'autre couleur ?
       *[other] Et les deux couleurs ?
    }
too-many-dice = Ça fait trop de dés, alors on recommence.
offer-other-crayon = Ce n'est pas grave ! Le { $color } peut aller là aussi. On le prend ?
any-crayon = Ce n'est pas grave ! Prends le crayon que tu veux, et on dira que c'est du { $color }.
wrong-space-is-fine = Ça ne fait rien, c'est ton dessin ! Laisse comme ça, et colorie aussi cette case.

## Joining, leaving and playing together

who-joins = Qui vient jouer ? Dis-moi comment tu t'appelles, ou choisis { $names }.
joined = Bienvenue, { $name } ! Voici ton dessin.
who-leaves = Qui s'en va : { $names } ?
confirm-leave = On continue sans { $name } ?
regrouped-leave = À bientôt, { $name } ! Je garde ton dessin, si jamais tu reviens.
last-person = Il ne resterait plus personne. Pour arrêter, dis « au revoir ».
who-is-back = Qui est de retour : { $names } ?
nobody-is-away = Super ! Ton dessin est toujours là.
regrouped-return = Te revoilà, { $name } ! Ton dessin t'attendait.
confirm-skip =
    { $people ->
        [1] Tu veux passer ton tour ?
       *[other] { $name } passe son tour ?
    }
regrouped-skip =
    { $people ->
        [1] Tu passes ton tour.
       *[other] { $name } passe son tour.
    }
skip-later = Ce n'est pas encore son tour. Redis-le-moi à ce moment-là.
prefer-goal-race = Le premier qui finit son dessin a gagné.
prefer-goal-team = Vous faites équipe ! Si l'un de vous finit avant moi, vous gagnez tous.
prefer-goal-all = Ce n'est pas une course. On joue jusqu'à ce que tous les dessins soient finis.
team-wins = Votre équipe a gagné ! Bravo !
all-finished = Tous vos dessins sont finis, en { $rolls } lancers. Bravo !
usage-goal = Pour Colorus : chacun pour soi, en équipe contre l'ordinateur, ou jusqu'à finir tous les dessins.
dice-decide = D'accord. Mais ici, ce sont surtout les dés qui décident, alors ça ne changera presque rien.
