game-color-it = Kleur maar
about-game-color-it = Bij het spel “Kleur maar” gooien we met dobbelstenen en kleuren we een kleurplaat in. Wie het eerst klaar is, wint.
color-it-seats = Aan “Kleur maar!” kunnen hoogstens vier spelers meedoen.
color-it-rules =
    Iedereen heeft een eigen kleurplaat, en elk vakje heeft een getal.
    { $variant ->
        [1] Als je aan de beurt bent, gooi je. Kies één van de twee kleuren, en kleur een vakje met het getal dat je hebt gegooid.
       *[2] Elke worp telt voor iedereen. Kies één van de twee kleuren en één van de twee getallen, en kleur dat vakje.
    }
    Bij een ster mag je elke kleur kiezen. Wie het eerst alles heeft gekleurd, wint.
rule-touching = Vakjes die elkaar raken, krijgen niet dezelfde kleur.
rule-groups =
    { $sheet ->
        [rainbow] Elke rij krijgt een eigen kleur.
       *[other] Elke bloem krijgt een eigen kleur.
    }
head-start = De helft is al gekleurd.
color-it-options =
    In dit spel kun je vragen: “Wat moet ik nog?” “Welke getallen heb ik nodig?” “Wat kan ik kleuren?” “Wie staat er voor?”
    Of zeg “gooi jij maar voor mij”, “we hebben echte dobbelstenen” of “ik kies het vakje”.
    Je kunt ook “bewaar mijn kleurplaat” zeggen, of “we hebben kleurpotloden”.
    Zijn jullie met meer, zeg dan “er wil iemand meedoen” of “we spelen als team”.

## .e is the adjective with its ending: “de rode deur”, “het rode dak”, but “een rood dak”.

color-red = rood
    .e = rode
color-yellow = geel
    .e = gele
color-green = groen
    .e = groene
color-blue = blauw
    .e = blauwe
color-purple = paars
    .e = paarse
color-white = wit
    .e = witte
color-star = ster
any-color = elke kleur
any-space = elk wit vakje

coloring-sheet = We kleuren { FORM($sheet, "the") }.

## Setting up

who-plays = Hoe wil je spelen: met mij, alleen, of met meer mensen?
word-with-you = met jou
word-alone = alleen
may-i-join = Mag ik ook meedoen?
which-picture = Welke kleurplaat wil je: { FORM($sheets, "the") }?
word-tricky = een moeilijke
who-painted-last = Eens kijken wie er begint. Wie heeft het laatst iets getekend?
who-is-colorful = Eens kijken wie er begint. Wie heeft de vrolijkste kleren aan?

## Rolling

ready-to-roll =
    { $who ->
        [you] Jij mag gooien. Ben je er klaar voor?
       *[other] { $name }, klaar om te gooien?
    }
    .short = { addressed } gooien?
    .first = { addressed } zeg “gooien”, dan rollen de dobbelstenen. Ben je er klaar voor?
    .v2 =
        { $who ->
            [you] Klaar om te gooien?
           *[other] { $name }, jij bent aan de beurt. Gooien?
        }
    .v3 =
        { $who ->
            [you] Jouw beurt. Gooien?
           *[other] { $name }, wil je gooien?
        }
word-roll = gooien
no-hurry = We hebben geen haast. Zeg “pauze” als je even wilt uitrusten.
help-roll = Zeg “gooien”, dan rollen de dobbelstenen. Of zeg “gooi jij maar voor mij”, dan doe ik het elke keer.
roll-first = Dat hangt van de dobbelstenen af.
dice-colors = { $colors }, en { FORM($numbers, "a") }
dice-star = een ster, dus elke kleur, en { FORM($numbers, "a") }
dice-show = Je hebt { $dice }.
rolled =
    { $who ->
        [you] Je gooit { $dice }.
        [me] Ik gooi { $dice }.
       *[other] { $name } gooit { $dice }.
    }
rolled-number =
    { $who ->
        [me] Ik gooi
       *[other] { $name } gooit
    } { FORM($numbers, "a") }.
    .v2 =
        { $who ->
            [me] Ik heb
           *[other] { $name } heeft
        } { FORM($numbers, "a") }.
rolled-nothing =
    { $who ->
        [you] { FORM($numbers, "a") }, maar die heb je niet meer nodig.
        [me] Ik gooi { FORM($numbers, "a") }, maar die heb ik niet meer nodig.
       *[other] { $name } gooit { FORM($numbers, "a") }, maar heeft die niet meer nodig.
    }
    .v2 =
        { $who ->
            [you] { FORM($numbers, "a") }. Volgende keer beter!
            [me] { FORM($numbers, "a") } voor mij. Pech!
           *[other] { FORM($numbers, "a") } voor { $name }. Volgende keer beter!
        }
    .v3 =
        { $who ->
            [you] { FORM($numbers, "a") }. Die heb je allemaal al!
            [me] Ik heb { FORM($numbers, "a") }. Hè, wat jammer!
           *[other] { $name } heeft { FORM($numbers, "a") }. Pech!
        }
rolled-for-nobody = { rolled } Dat past nergens.
passed =
    { $who ->
        [you] Bij jou past er niets.
        [me] Bij mij past er niets.
       *[other] Bij { $name } past er niets.
    }

## Real dice

what-did-you-roll = { addressed } wat heb je gegooid?
    .first =
        { addressed } gooi met twee dobbelstenen met kleuren en { $variant ->
            [1] één
           *[2] twee
        } met stippen. Zeg dan bijvoorbeeld: “{ $example }”. Wat heb je gegooid?
word-dice = { $first }, { $second }, { $numbers }
you-rolled = { $dice }.
    .first = { $dice }. Als ik je een keer verkeerd versta, zeg dan “nee” en noem de dobbelstenen opnieuw.
nothing-fits = Deze keer past er niets.
help-real-dice = Noem eerst de kleuren en dan de getallen, bijvoorbeeld: “{ $example }”. Of zeg “gooien”, dan neem ik mijn eigen dobbelstenen.

## Choosing

which-color = { addressed } welke kleur?
which-color-number = { addressed } welke kleur en welk getal?
dice-again =
    { addressed } je hebt { $dice }. { $expect ->
        [color] Welke kleur?
       *[color-number] Welke kleur en welk getal?
    }
which-of-these-colors = { addressed } je kunt { $colors } nemen. Welke kleur?
which-first-color = { addressed } kies een kleur om mee te beginnen, bijvoorbeeld { $colors }. Welke kleur?
which-number = { addressed } { $color } past op { FORM($numbers, "a") }. Welk getal?
which-space = { addressed } wat maken we { $color }: { $places }?
place = { FORM($space, "the") }
place-in-group = { FORM($space, "the") } in { FORM($group, "the") }
word-space-color = { FORM($space, "the") } in het { $color }
word-color-number = { $color } { $number }
help-color = Zeg wat ik moet kleuren, bijvoorbeeld “{ $example }”. Wil je alles horen wat past, vraag dan “wat kan ik kleuren”.

refuse-color-taken = Iemand anders is al met { $color } begonnen, dus jij hebt een andere kleur nodig.
refuse-color-not-rolled = Op de dobbelstenen staat { $rolled }, maar geen { $color }.
refuse-colored-already = { FORM($space, "the") } { FORM($space, "is") } al { $color }.
refuse-space-number = Voor { FORM($space, "the") } heb je { FORM($number, "a") } nodig, en je hebt { FORM($rolled, "a") }.
refuse-number = Je hebt { FORM($rolled, "a") }, maar geen { $number }.
refuse-number-done = Alle vakjes met { FORM($number, "a") } zijn al gekleurd.
refuse-touching = Naast { FORM($space, "the") } { FORM($other, "is") } { FORM($other, "the") } al { $color }, dus daar moet een andere kleur op.
refuse-group-color = { FORM($group, "the") } is { $color }, dus daar past alleen { $color }.
refuse-other-group = { FORM($group, "the") } is al { $color }, dus de andere krijgen een andere kleur.

## Coloring

whose-space =
    { $who ->
        [you] jouw { $space }
        [me] mijn { $space }
       *[other] { FORM($space, "the") } van { $name }
    }
space-is = { whose-space } { FORM($space, "is") } { $color }.
colored = { space-is } { FORM($space, "alive") }
    .short = { space-is }
    .v2 = { $color } voor { whose-space }. { FORM($space, "alive") }
    .v3 = Nu { FORM($space, "is") } { whose-space } { $color }. { FORM($space, "alive") }
halfway =
    { $who ->
        [you] Je bent
        [me] Ik ben
       *[other] { $name } is
    } al op de helft!
    .short = { "" }
last-space =
    { $who ->
        [you] Je hebt
        [me] Ik heb
       *[other] { $name } heeft
    } alleen nog { FORM($number, "a") } nodig, voor { FORM($space, "the") }!
picture-finished =
    { $who ->
        [you] Jouw kleurplaat
        [me] Mijn kleurplaat
       *[other] De kleurplaat van { $name }
    } is af!
finished-first =
    { $who ->
        [you] Jij hebt gewonnen! Hoera!
        [me] Deze keer win ik. Goed gespeeld!
       *[other] { $name } heeft gewonnen! Hoera!
    }
finished-alone = In { $rolls } keer gooien heb je alle kleuren teruggebracht. Hoera!
all-win = Het is gelijkspel, dus iedereen wint!
shared-win = { $names } winnen samen!
play-on-or-another =
    { $people ->
        [one] Zullen we verder spelen tot die van jou af is, of een nieuwe kleurplaat nemen?
       *[other] Zullen we verder spelen tot iedereen klaar is, of een nieuwe kleurplaat nemen?
    }
word-play-on = verder spelen
word-another-picture = een nieuwe kleurplaat
playing-on = We gaan verder!
another-picture = Zullen we nog een kleurplaat doen?

prefer-dice-auto = Ik gooi voor jou. Wil je het weer zelf doen, zeg dan “ik wil zelf gooien”.
prefer-dice-ask = Ik wacht tot je “gooien” zegt.
prefer-dice-real = Goed, met echte dobbelstenen! Wil je die van mij weer, zeg dan “jouw dobbelstenen”.
prefer-spaces-choose = Vanaf nu kies jij de vakjes. Als ik het weer moet doen, zeg dan “jij kiest het vakje”.
prefer-spaces-auto = Ik kies het vakje als het toch niets uitmaakt.
prefer-paper-on = Goed, met kleurpotloden! Als je dat niet meer wilt, zeg dan “zonder kleurpotloden”.
prefer-paper-off = Nu kleur ik weer. Wil je het zelf doen, zeg dan “we hebben kleurpotloden”.

# Said only once.
offer-to-save = { "" }
    .first = Wil je hem houden, zeg dan “bewaar mijn kleurplaat”.
    .short = { "" }

## On paper

paper-needs =
    { $people ->
        [one] Je hebt
       *[other] Jullie hebben elk
    } een geprinte kleurplaat van { FORM($sheet, "the") } nodig.
    .first =
        { $people ->
            [one] Je hebt
           *[other] Jullie hebben elk
        } kleurpotloden nodig, en een geprinte kleurplaat van { FORM($sheet, "the") }. Als die er niet is, zeg dan “lege kleurplaat”.
# On the rainbow and the flowers, a space is named after the little picture on it.
crayon-space =
    { $sheet ->
        [rainbow] het stukje met { FORM($space, "the") }
        [flowers] het blaadje met { FORM($space, "the") }
       *[other] { FORM($space, "the") }
    }
crayon-dots =
    { $number } { $count ->
        [one] stip
       *[other] stippen
    }
crayon = { addressed } pak { $color } en kleur { crayon-space }. Zoek naar { crayon-dots }.
    .short = { addressed } { $color } voor { FORM($space, "the") }, { crayon-dots }.
    .v2 = { addressed } { $color } komt op { crayon-space }. Zoek naar { crayon-dots }.
    .v3 = { addressed } zoek naar { crayon-dots }, en kleur { crayon-space } { $color }.
say-done = Zeg het maar als je klaar bent.
    .short = Zeg “klaar”.
    .v2 = Zeg “klaar” als het af is.
    .first = Doe maar rustig aan. Zeg “klaar” als het af is.
word-skip = overslaan
crayon-no-hurry = Ik wacht wel.
help-crayon = Ik wacht terwijl jij kleurt. Als je het vakje niet kunt vinden, vraag dan “waar is het”. Wil je zonder papier verder, zeg dan “zonder kleurpotloden”.
crayon-praise = Goed zo!
    .v2 = Wat mooi!
    .v3 = Ziezo!
    .v4 = Knap gedaan!
crayon-done = { FORM($space, "alive") }
    .short = { crayon-praise }
copy-first = Eerst kleuren we op papier wat al een kleur heeft. Of zeg “overslaan”.
copy =
    { $together ->
        [one] { addressed } pak
        [all] Pak allemaal
       *[some] { $names }, pak
    } { $color } en kleur { $sheet ->
        [rainbow]
            { $count ->
                [one] het stukje met
               *[other] de stukjes met
            }
        [flowers]
            { $count ->
                [one] het blaadje met
               *[other] de blaadjes met
            }
       *[other] { "" }
    } { FORM($spaces, "the") }.
look-for-dots = Zoek voor { FORM($space, "the") } naar { crayon-dots }.
caught-up = Zo, we zijn weer bij!

## Questions about the sheets

player-has =
    { $who ->
        [you] je hebt
        [me] ik heb
       *[other] { $name } heeft
    }
sheet-progress =
    { player-has } { $done ->
        [0] nog niets
       *[other] { $done } van de { $all } vakjes
    } gekleurd.
spaces-in-color = In het { $color }: { FORM($spaces, "the") }.
still-white =
    { player-has } nog { $count ->
        [one] één wit vakje.
       *[other] { $count } witte vakjes.
    }
space-group = { FORM($spaces, "the") }.
needs = { player-has } nog { FORM($numbers, "a") } nodig.
can-color = Je kunt { FORM($spaces, "the") } kleuren met { $colors }.
space-white = { whose-space } { FORM($space, "is") } nog wit. Daar is { FORM($number, "a") } voor nodig.
colored-space = { FORM($space, "article") } { FORM($color, "e") } { $space }
touches =
    { $count ->
        [0] Naast { FORM($space, "the") } ligt geen ander vakje.
       *[other] Naast { FORM($space, "the") }: { $others }.
    }
belongs-to = { FORM($space, "the") } { FORM($space, "is") } een stukje van { FORM($group, "the") }.
dice-were = De laatste worp was { $dice }.
no-dice-yet = Er heeft nog niemand gegooid.
ahead =
    { $who ->
        [you] Jij staat
        [me] Ik sta
       *[other] { $name } staat
    } voor.
level = Het staat gelijk.
to-go =
    { $who ->
        [you] jij moet
        [me] ik moet
       *[other] { $name } moet
    } { $count ->
        [0] niets meer
        [one] nog één vakje
       *[other] nog { $count } vakjes
    }
standings = { $each }.

## Everyday talk

no-such-color = Die kleur hebben we niet in dit spel.
    .v2 = Dat is een mooie kleur, maar hij staat niet op de dobbelstenen.
    .v3 = Jammer, die kleur zit niet in onze doos.
space-number = Op { FORM($space, "the") } staat { FORM($number, "a") }.
spaces-with-number = Er staat { FORM($number, "a") } op { FORM($spaces, "the") }.
no-spaces-with-number = Er is geen vakje met { FORM($number, "a") }.
offer-move = Ik zou { $move } nemen. Zullen we dat doen?
no-better-choice = Het is allemaal even goed, dus kies maar wat jij mooi vindt.
dice-so-far = Tot nu toe heb ik { $dice }.
which-dice-missing =
    { $colors ->
        [0] { $numbers ->
            [one] En het getal?
           *[other] En de twee getallen?
        }
        [one] En de andere kleur?
       *[other] En de twee kleuren?
    }
too-many-dice = Zoveel dobbelstenen hebben we niet nodig. Noem ze nog maar een keer.
offer-other-crayon = Dat geeft niet! { $color } past daar ook. Zullen we die kleur nemen?
any-crayon = Dat geeft niet! Pak maar een potlood dat je mooi vindt, dan doen we alsof het { $color } is.
wrong-space-is-fine = Dat is niet erg, het is jouw kleurplaat! Laat het maar zo, en kleur dit vakje ook.

## Joining, leaving and playing together

who-joins = Wie doet er mee? Zeg hoe je heet, of kies { $names }.
joined = Welkom, { $name }! Hier is een kleurplaat voor jou.
who-leaves = Wie stopt ermee: { $names }?
confirm-leave = Zullen we zonder { $name } verder spelen?
regrouped-leave = Tot straks, { $name }! Ik bewaar je kleurplaat, voor als je terugkomt.
last-person = Dan blijft er niemand over. Zeg “tot ziens” als je wilt stoppen.
who-is-back = Wie is er terug: { $names }?
nobody-is-away = Fijn! Je kleurplaat ligt er nog.
regrouped-return = Welkom terug, { $name }! Je kleurplaat heeft op je gewacht.
confirm-skip =
    { $people ->
        [1] Wil je deze beurt overslaan?
       *[other] Zullen we { $name } deze keer overslaan?
    }
regrouped-skip =
    { $people ->
        [1] Je slaat een beurt over.
       *[other] { $name } slaat een beurt over.
    }
skip-later = Die is nog niet aan de beurt. Zeg het straks nog maar een keer.
prefer-goal-race = Wie de kleurplaat het eerst af heeft, wint.
prefer-goal-team = Jullie zijn een team! Is één van jullie eerder klaar dan ik, dan winnen jullie allemaal.
prefer-goal-all = Het is geen wedstrijd. We spelen tot alle kleurplaten af zijn.
team-wins = Jullie team heeft gewonnen! Hoera!
all-finished = Na { $rolls } keer gooien zijn al jullie kleurplaten af. Hoera!
usage-goal = Kleur maar!: ieder voor zich, de mensen als team tegen de computer, of tot alle kleurplaten af zijn.
dice-decide = Goed. Maar in dit spel beslissen vooral de dobbelstenen, dus je zult er weinig van merken.
