## $who is “you” for the only person, “me” for the only computer, and “other” for anyone who goes by $name.

seat-named = { $name }
seat-unnamed = Player One
seat-computer =
    { $computers ->
        [1] the computer
       *[other]
            { $number ->
                [1] Robbie
                [2] Ziggy
                [3] Sprocket
               *[other] Widget
            }
    }
seat-subject =
    { $who ->
        [you] you
        [me] I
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
        [you] I
        [me] you
       *[other] { $name }
    }
word-owner =
    { $who ->
        [you] my
        [me] your
       *[other] { $name }'s
    }

## Setting up by voice

name-tiger = Tiger
name-panda = Panda
name-dolphin = Dolphin
name-kangaroo = Kangaroo
name-zebra = Zebra
name-squirrel = Squirrel
word-more-people = more people
how-many-people = How many people: two, three or four?
pick-a-name =
    { $place ->
        [1] Everyone says their name, or picks a play name. First player,
        [2] Second player,
        [3] Third player,
       *[4] Fourth player,
    } will you be { $names }?
hello-name = Hello, { $name }!

prefer-level-easy = I'll take it easy.
prefer-level-normal = I'll play as usual.
prefer-level-best = I'll play my very best. Watch out!

## Numbers

number-1 = one
    .a = a one
number-2 = two
    .a = a two
number-3 = three
    .a = a three
number-4 = four
    .a = a four
number-5 = five
    .a = a five
number-6 = six
    .a = a six
