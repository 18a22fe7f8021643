## A name takes no article and no genitive, since its gender and its last sound are unknown.

seat-named = { $name }
seat-unnamed = Nummer eins
seat-computer =
    { $computers ->
        [1] Computer
       *[other]
            { $number ->
                [1] Robbi
                [2] Blinki
                [3] Schraubi
               *[other] Funki
            }
    }
seat-subject =
    { $who ->
        [you] du
        [me] ich
       *[other] { $name }
    }
    .accusative =
        { $who ->
            [you] dich
            [me] mich
           *[other] { $name }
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
        [you] ich
        [me] du
       *[other] { $name }
    }
    .dative =
        { $who ->
            [you] mir
            [me] dir
           *[other] { $name }
        }
word-owner =
    { $who ->
        [you] mein
        [me] dein
       *[other] { $name }s
    }

## Setting up by voice

name-tiger = Tiger
name-panda = Panda
name-dolphin = Delfin
name-kangaroo = Känguru
name-zebra = Zebra
name-squirrel = Eichhörnchen
word-more-people = mehr Leute
how-many-people = Wie viele seid ihr: zwei, drei oder vier?
pick-a-name =
    { $place ->
        [1] Jeder sagt seinen Namen oder nimmt einen Spielnamen. Nummer eins,
        [2] Nummer zwei,
        [3] Nummer drei,
       *[4] Nummer vier,
    } willst du { $names } heißen?
hello-name = Hallo, { $name }!

prefer-level-easy = Ich mache es dir leicht.
prefer-level-normal = Ich spiele ganz normal.
prefer-level-best = Ich spiele, so gut ich kann. Pass bloß auf!

## Numbers

number-1 = eins
    .noun = Eins
    .a = eine Eins
number-2 = zwei
    .noun = Zwei
    .a = eine Zwei
number-3 = drei
    .noun = Drei
    .a = eine Drei
number-4 = vier
    .noun = Vier
    .a = eine Vier
number-5 = fünf
    .noun = Fünf
    .a = eine Fünf
number-6 = sechs
    .noun = Sechs
    .a = eine Sechs
