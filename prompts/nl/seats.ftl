## $who is “you” for the only person, “me” for the only computer, and “other” for anyone who goes by $name.

seat-named = { $name }
seat-unnamed = Speler één
seat-computer =
    { $computers ->
        [1] de computer
       *[other]
            { $number ->
                [1] Robbie
                [2] Bliep
                [3] Schroefje
               *[other] Vonkje
            }
    }
seat-subject =
    { $who ->
        [you] jij
        [me] ik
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
        [you] ik
        [me] jij
       *[other] { $name }
    }
    .object =
        { $who ->
            [you] mij
            [me] jou
           *[other] { $name }
        }
word-owner =
    { $who ->
        [you] mijn
        [me] jouw
       *[other] { $name }s
    }

## Setting up by voice

name-tiger = Tijger
name-panda = Panda
name-dolphin = Dolfijn
name-kangaroo = Kangoeroe
name-zebra = Zebra
name-squirrel = Eekhoorn
word-more-people = meer mensen
how-many-people = Met hoeveel zijn jullie: twee, drie of vier?
pick-a-name =
    { $place ->
        [1] Zeg om de beurt hoe je heet, of kies een speelnaam. Eerste speler,
        [2] Tweede speler,
        [3] Derde speler,
       *[4] Vierde speler,
    } wil jij { $names } zijn?
hello-name = Hallo, { $name }!

prefer-level-easy = Ik maak het je makkelijk.
prefer-level-normal = Ik speel nu gewoon.
prefer-level-best = Ik speel zo goed als ik kan. Pas maar op!

## Numbers

number-1 = één
    .a = een één
number-2 = twee
    .a = een twee
number-3 = drie
    .a = een drie
number-4 = vier
    .a = een vier
number-5 = vijf
    .a = een vijf
number-6 = zes
    .a = een zes
