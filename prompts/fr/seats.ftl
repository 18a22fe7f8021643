## A player's gender is unknown, so nothing agrees with $name or with “tu”.

seat-named = { $name }
seat-unnamed = Numéro un
seat-computer =
    { $computers ->
        [1] l'ordinateur
       *[other]
            { $number ->
                [1] Boulon
                [2] Gadget
                [3] Pixel
               *[other] Ressort
            }
    }
seat-subject =
    { $who ->
        [you] toi
        [me] moi
       *[other] { $name }
    }
who-has =
    { $who ->
        [you] tu as
        [me] j'ai
       *[other] { $name } a
    }
of-name =
    { INITIAL($name) ->
        [vowel] d'{ $name }
       *[other] de { $name }
    }

# Begins a question.
addressed =
    { $who ->
        [you] { "" }
       *[other] { $name },
    }

# As a player says it.
word-player =
        { $who ->
            [you] moi
            [me] toi
           *[other] { $name }
        }
    .indirect =
        { $who ->
            [you] me
            [me] te
           *[other] { $name }
        }
word-owner =
        { $who ->
            [you] mon
            [me] ton
           *[other] { of-name }
        }
    .f =
        { $who ->
            [you] ma
            [me] ta
           *[other] { of-name }
        }
    .plural =
        { $who ->
            [you] mes
            [me] tes
           *[other] { of-name }
        }
    .board =
        { $who ->
            [you] mon plateau
            [me] ton plateau
           *[other] le plateau { of-name }
        }
    .picture =
        { $who ->
            [you] mon dessin
            [me] ton dessin
           *[other] le dessin { of-name }
        }

## Setting up by voice

name-tiger = Tigre
name-panda = Panda
name-dolphin = Dauphin
name-kangaroo = Kangourou
name-zebra = Zèbre
name-squirrel = Écureuil
word-more-people = à plusieurs
how-many-people = Vous êtes combien : deux, trois ou quatre ?
pick-a-name =
    { $place ->
        [1] Chacun dit son prénom, ou prend un nom pour jouer. Numéro un,
        [2] Numéro deux,
        [3] Numéro trois,
       *[4] Numéro quatre,
    } tu veux être { $names } ?
hello-name = Bonjour, { $name } !

prefer-level-easy = Je vais y aller doucement.
prefer-level-normal = Je vais jouer comme d'habitude.
prefer-level-best = Je vais jouer de mon mieux. Attention à toi !

## Numbers. A die shows “le un”, since “un un” is hard on the ear.

number-1 = un
    .the = le un
number-2 = deux
    .the = le deux
number-3 = trois
    .the = le trois
number-4 = quatre
    .the = le quatre
number-5 = cinq
    .the = le cinq
number-6 = six
    .the = le six
