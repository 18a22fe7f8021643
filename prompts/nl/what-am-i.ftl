game-what-am-i = Wat ben ik
about-game-what-am-i = “Wat ben ik” is een raadspel. We kiezen allebei een geheime figuur, en met ja-neevragen zoeken we uit wie de ander is.
what-am-i-seats = “Wat ben ik?” is voor één tot vier mensen en hoogstens één computer, dus er moet minstens één mens meedoen.
what-am-i-rules =
    { $pairing ->
        [people] Ik kies een geheime figuur, en jij zoekt uit welke het is. Stel steeds één ja-neevraag, of raad.
        [computer] Jij kiest een geheime figuur, en ik zoek uit welke het is. Ik stel vragen, en jij zegt ja of nee.
        [pair] Jullie kiezen allebei een geheime figuur. Om de beurt stel je één ja-neevraag over die van de ander, of raad je één keer.
       *[both] We kiezen allebei een geheime figuur, en spelen om de beurt. Stel één ja-neevraag over die van mij, of raad één keer.
    }
    Elke figuur kijkt uit een raampje. Na elk antwoord gaan de raampjes dicht van de figuren die afvallen. Raad je verkeerd, dan gaat er maar één raampje dicht.
    Wie het eerst goed raadt, wint de ronde.

# “Het” cannot follow a preposition: “op mijn figuur”, but “erop”.
# Around an object that word splits, into .er and a form in -apart: “Kun je er thee uit schenken?”
subject-it = het
    .on = erop
    .in = erin
    .with = ermee
    .er = { " er" }
    .on-apart = op
    .in-apart = in
    .with-apart = mee
    .from-apart = uit
subject-mine = mijn figuur
    .on = op mijn figuur
    .in = in mijn figuur
    .with = met mijn figuur
    .er = { "" }
    .on-apart = op mijn figuur
    .in-apart = in mijn figuur
    .with-apart = met mijn figuur
    .from-apart = uit mijn figuur
subject-yours = jouw figuur
    .on = op jouw figuur
    .in = in jouw figuur
    .with = met jouw figuur
    .er = { "" }
    .on-apart = op jouw figuur
    .in-apart = in jouw figuur
    .with-apart = met jouw figuur
    .from-apart = uit jouw figuur
own-figure = { $name }
    .a =
        { $article ->
            [de] een { LOWER($name) }
            [het] een { LOWER($name) }
           *[none] { $name }
        }
    .the =
        { $article ->
            [de] de { LOWER($name) }
            [het] het { LOWER($name) }
           *[none] { $name }
        }
    .about =
        { $described ->
            [0] Over { own-figure.the } weet ik verder niets.
           *[other] { $name }: { $about }
        }
own-question = { $text }
letter-question = Begint { $it } met de letter { $letter }?
    .verb = other
either-question = { CLAUSE($one) }, of { CLAUSE($other) }?
    .verb = either
both-question = { CLAUSE($one) }, en { CLAUSE($other) }?
    .verb = both
what-am-i-options =
    In dit spel kan ook: “Wie zijn er nog over?” “Wat heb ik al gevraagd?” “Vertel over { FORM($figure, "the") }”.
    “Speel met dieren”, “speel met huisdieren”, “speel met gezichten”, “speel met dingen in huis”, “speel met alle figuren” of “het grote spel”.
    “Klein bord”, “alleen ik raad” of “speel makkelijk”.

## Setting up

which-kind-of-game = Het gewone spel, een kleintje, of een spel met meer mensen?
word-usual = het gewone spel
word-little = een kleintje
who-guesses = Wie gaat er raden: jij, ik of allebei?
word-guesser-people = ik
word-guesser-computer = jij
word-guesser-both = allebei
together-against-me = Jullie kunnen tegen elkaar spelen, of samen. Willen jullie samen tegen mij?
who-is-youngest = De jongste mag beginnen. Wie is dat?

## Picking

what-am-i-welcome = We spelen “Wat ben ik?” Dit zijn de figuren.
here-they-are = Dit zijn alle figuren.
figure-group = { FORM($figures, "a") }.
more-figures = Er zijn er nog meer. Wil je die horen, zeg dan “nee”.
pick-one =
    { $pairing ->
        [people] Ik ben er één van!
        [pair] Kies er allebei één, maar niet verklappen.
       *[both] Kies er één, maar niet verklappen.
    }
pick-together = Kies er samen één. Fluister maar, dan hoor ik het niet!
next-round = Daar gaan we weer!
    .first = Nieuwe ronde, dezelfde figuren! Wil je andere, zeg dan “speel met dieren”.
    .v2 = Nieuwe ronde, dezelfde figuren!
got-one =
    { $pairing ->
        [people] Klaar om te raden?
        [pair] Hebben jullie er allebei één?
       *[both] Heb je er één?
    }
keep-it-secret =
    Ho, dat is geheim! { $pairing ->
        [pair] Kies maar een andere.
       *[both] Ik vergeet het gauw weer.
    }
off-we-go = Daar gaan we!
i-have-mine = Ik heb er ook één.
    .v2 = Mooi. Die van mij is best moeilijk!
    .v3 = Ik heb ook al een geheim.
help-pick =
    { $pairing ->
        [people] Zeg “ja”, dan beginnen we.
       *[both] Denk aan één figuur, maar verklap niet welke. Zeg dan “ja”.
    } Wil je de figuren horen, zeg dan “nee”.
hint-pick = Elke figuur is goed. Kies maar welke je het leukst vindt!

## The person asks

your-question =
        { $who ->
            [you] Jouw beurt. Wat is je vraag?
           *[other] { $name }, wat is je vraag?
        }
    .first = { addressed } jij bent aan de beurt. Vraag bijvoorbeeld: “{ $example }” Wat is je vraag?
    .v2 =
        { $who ->
            [you] Nu jij. Wat wil je weten?
           *[other] { $name }, wat wil je weten?
        }
    .v3 =
        { $who ->
            [you] Jij mag weer. Wat wil je vragen?
           *[other] { $name }, wat wil je vragen?
        }
    .short = { addressed } je vraag?
time-to-guess =
    { addressed } nu mag je raden. { could-be } { $pairing ->
        [pair] Wie is het?
       *[both] Wat ben ik?
    }
turned-round = Dat vragen we liever andersom.
would-close-nothing = “{ $question }” Daarmee kom je niets nieuws te weten. Wil je het toch vragen?
help-ask = Stel een ja-neevraag over de geheime figuur, of raad wie het is. Bijvoorbeeld: “{ $question }”
# “Hij” is “mijn figuur”.
short-answer =
    { $answer ->
        [sometimes] Soms.
        [unsure] Dat was moeilijk te zeggen.
       *[other] { FORM($question, "verb") ->
            [either] { $answer ->
                [yes] Ja, minstens één van de twee!
               *[no] Nee, geen van beide.
            }
            [both] { $answer ->
                [yes] Ja, allebei!
               *[no] Nee, niet allebei.
            }
            [is] { $answer ->
                [yes] Ja, dat klopt!
               *[no] Nee, dat is niet zo.
            }
            [can] { $answer ->
                [yes] Ja, dat kan hij!
               *[no] Nee, dat kan hij niet.
            }
            [you-can] { $answer ->
                [yes] Ja, dat kan!
               *[no] Nee, dat kan niet.
            }
            [does] { $answer ->
                [yes] Ja, dat doet hij!
               *[no] Nee, dat doet hij niet.
            }
           *[other] { $answer ->
                [yes] Ja, inderdaad!
               *[no] Nee, dat niet.
            }
        }
    }
my-answer = { $question } { short-answer }
nothing-closes = Dan blijven dezelfde over.
many-close = Er vallen er { $closed } af. Dan zijn er nog { $count } over.
no-figure-fits = Wat gek! Er past geen enkele figuur.
windows-close = Dan is het niet { FORM($figures, "the") }. Er zijn er nog { $count } over.
    .short = Nog { $count } over.
that-leaves =
    { $count ->
        [one] Alleen { FORM($figures, "the") } is nog over!
       *[other] Dan blijven { FORM($figures, "the") } over.
    }
could-be =
    { $count ->
        [one] Het kan alleen nog { FORM($figures, "the") } zijn.
       *[other] Het kan { FORM($figures, "the") } zijn.
    }
open-count =
    { $count ->
        [0] Er is geen figuur meer over.
        [one] Er is nog één figuur over.
       *[other] Er zijn nog { $count } figuren over.
    }
confirm-guess = Denk je dat het { FORM($figure, "the") } is?
    .v2 = Wil je { FORM($figure, "the") } raden?
you-found-mine =
    { FORM($figure, "the") }? Ja, dat ben ik! { $people ->
        [one] Jij hebt gewonnen!
       *[other] Jullie hebben gewonnen!
    }
not-mine = { FORM($figure, "the") }? Nee, dat ben ik niet. Goed geprobeerd!
    .v2 = { FORM($figure, "the") }? Nee, deze keer niet.
guessed-already = { FORM($figure, "the") } heb je al geprobeerd. Je mag nog een keer.
window-closed = { FORM($figure, "the") } kan het niet zijn. Je vroeg: “{ $question }” { earlier-answer } Je mag nog een keer.
asked-already = Dat weet je al. “{ $question }” { earlier-answer } Je mag nog een keer.
cannot-tell = Goede vraag, maar dat weet ik niet. Je bent nog steeds aan de beurt.
    .v2 = Tja, dat kan ik niet zeggen. Je blijft aan de beurt.
    .v3 = Die vraag is te moeilijk voor mij. Vraag maar iets anders.
offer-near-question = Dat weet ik niet. Zal ik dan antwoord geven op “{ CLAUSE($question) }”?
near-declined = Goed, je blijft aan de beurt.
offer-question = Je zou kunnen vragen: “{ $question }” Zullen we dat vragen?
offer-guess = Misschien is het { FORM($figure, "the") }. Wil je dat raden?

## Questions about the figures

figure-fact =
    Over { FORM($figure, "the") }: { $question } { $answer ->
        [yes] Ja, dat klopt.
        [no] Nee, dat niet.
       *[sometimes] Soms wel.
    }
which-figures =
    { $question } Het antwoord is { $answer ->
        [yes] ja
       *[no] nee
    } bij { $count ->
        [0] geen van de figuren die nog meedoen.
        [one] één figuur die nog meedoet: { FORM($figures, "the") }.
       *[other] { $count } figuren die nog meedoen: { FORM($figures, "the") }.
    }
which-figures-sometimes = Bij { FORM($figures, "the") } is het soms zo.
still-in =
    { $state ->
        [open] Het kan nog steeds { FORM($figure, "the") } zijn.
       *[closed] { FORM($figure, "the") } kan het niet meer zijn.
    }

## The computer asks

my-question = Mijn beurt. { plain-question }
    .short = { plain-question }
    .v2 = Nu ik. { plain-question }
    .v3 = Even denken. { plain-question }
plain-question = { addressed } { CLAUSE($question) }?
my-guess = Ik ga raden! { rivals-guess }
    .short = { rivals-guess }
    .v2 = Ik denk dat ik het weet. { rivals-guess }
help-answer = Denk aan je geheime figuur en zeg “ja”, “nee” of “weet ik niet”. Als je niet meer weet wie je bent, zeg dan “ik ben het vergeten”.
hint-answer = Antwoord maar zo goed als je kunt. “Weet ik niet” mag ook.
rivals-answer =
    { FORM($question, "verb") ->
        [can] { $answer ->
            [yes] Aha, dat kan hij!
           *[no] O, dat kan hij niet.
        }
        [you-can] { $answer ->
            [yes] Aha, dat kan dus!
           *[no] O, dat kan dus niet.
        }
        [does] { $answer ->
            [yes] Aha, dat doet hij!
           *[no] O, dat doet hij niet.
        }
       *[other] { $answer ->
            [yes] Aha, dus wel!
           *[no] O, dus niet.
        }
    }
your-answer =
    { rivals-answer } { $count ->
        [0] { "" }
        [one] Ik heb er nog maar één over.
       *[other] Ik heb er nog { $count } over.
    }
    .short = { rivals-answer }
you-dont-know = Moeilijk te zeggen? Dat geeft niet, dan vraag ik iets anders.
    .v2 = Geen probleem. Ik probeer een andere vraag.
if-you-forgot = Als je niet meer weet wie je bent, zeg dan “ik ben het vergeten”.
i-found-yours =
    Het is { FORM($figure, "the") }! { $pairing ->
        [computer] Ik heb het geraden!
       *[both] Deze keer win ik. Goed gespeeld!
    }
found-in =
    { $turns ->
        [one] In één keer goed!
       *[other] Dat is gelukt in { $turns } beurten.
    }
not-yours =
    Dus niet { FORM($figure, "the") }. { $count ->
        [0] Dan snap ik er niets van! Er past geen enkele figuur.
        [one] Dan heb ik er nog maar één over.
       *[other] Dan heb ik er nog { $count } over.
    }

## Two people

rivals-guess = { addressed } ben jij { FORM($figure, "the") }?
rival-found = Het is { FORM($figure, "the") }! { $name } heeft gewonnen!
rival-missed =
    { FORM($figure, "the") } is het niet. { $count ->
        [0] { no-figure-fits }
       *[other] Goed geprobeerd!
    }
ask-another = Dat is een moeilijke. Vraag maar iets anders.
use-own-question = Die vraag ken ik niet, maar je kunt zelf het antwoord vragen en de raampjes dichtdoen. Zullen we dat doen?
which-windows = { $name }, vraag het antwoord, en noem dan de figuren die afvallen. Zeg aan het eind “klaar”. Welke zijn het?
which-window-next = Nog meer?
help-windows = Noem een figuur, dan gaat dat raampje dicht. Met “open” en de naam gaat het weer open. Met “wie zijn er nog over” hoor je je bord, en met “klaar” is je beurt voorbij.
windows-moved =
    Ik heb { FORM($figures, "the") } { $verb ->
        [open] opengedaan.
       *[close] dichtgedaan.
    }
window-already =
    Het raampje van { FORM($figure, "the") } is al { $verb ->
        [open] open.
       *[close] dicht.
    }
last-window = Er moet één raampje open blijven.

## When no figure fits

which-was-it = { addressed } welke figuur heb jij dan?
help-reveal = Zeg maar wie je geheime figuur is. Als je dat niet meer weet, zeg dan “ik ben het vergeten”.
not-on-board = { FORM($figure, "the") } staat niet op dit bord.
offer-to-start-again = Zullen we opnieuw beginnen?
revealed = O, { FORM($figure, "the") }!
answer-differed =
    Hier ging het mis. De vraag was: “{ $question }” Ik hoorde { $heard ->
        [yes] ja, maar bij { FORM($figure, "the") } zou ik nee zeggen.
       *[no] nee, maar bij { FORM($figure, "the") } zou ik ja zeggen.
    } Dat kan gebeuren.
guess-differed = Dat raampje is per ongeluk dichtgegaan. Misschien heb ik je verkeerd verstaan.
more-differed = En er was nog iets waar we anders over dachten.
go-on-or-again = Zullen we verder spelen, of opnieuw beginnen?
mended = We gaan verder. Ik doe alsof ik je geheim nooit heb gehoord.
forgot-is-fine = Vergeten? Dat heb ik ook weleens.
nobody-loses = Deze keer verliest er niemand.
mine-was = Ik was { FORM($figure, "the") }.
secret-is-out = Je kent mijn geheim nu, dus in deze ronde kunnen we niet meer terug.

## Looking back

recap-question =
    { $who ->
        [me] Ik
        [you] Jij
       *[other] { $name }
    } vroeg: “{ $question }” { earlier-answer }
earlier-answer =
    { $answer ->
        [yes] Het antwoord was ja.
        [no] Het antwoord was nee.
        [sometimes] Het antwoord was: soms.
       *[unsure] Dat was moeilijk te zeggen.
    }
recap-guess =
    { $who ->
        [me] Ik
        [you] Jij
       *[other] { $name }
    } dacht dat het { FORM($figure, "the") } was, en dat { $answer ->
        [yes] klopte.
       *[no] klopte niet.
    }

nothing-asked = Je hebt nog niets gevraagd.

## Words that the player can say

about-figure = { FORM($figure, "about") }
word-go-on = verder spelen
word-start-again = opnieuw beginnen

## More about the figures

no-such-figure = Die zit niet in dit spel.
    .v2 = Die hebben we hier niet.
    .v3 = Jammer, die doet vandaag niet mee.
how-many-left =
    { $count ->
        [one] Er is er nog maar één over.
       *[other] Er zijn er nog { $count } over.
    }
figures-out =
    { $count ->
        [0] Er is nog niemand afgevallen.
        [one] Alleen { FORM($figures, "the") } is afgevallen.
       *[other] Deze zijn afgevallen: { FORM($figures, "the") }.
    }
rivals-board =
    { $who ->
        [me] Dit is mijn bord.
       *[other] Dit is het bord van { $name }.
    }
no-rivals-board = Maar één van ons raadt, dus er is maar één bord.
difference = “{ $question }” Bij { FORM($one, "the") } is het ja, en bij { FORM($other, "the") } nee.
no-difference = Ik ken geen vraag waarmee je { FORM($one, "the") } en { FORM($other, "the") } uit elkaar houdt.
more-descriptions = Zal ik verdergaan met de andere?
offer-other-figure = Je mag een andere kiezen als we deze ronde opnieuw beginnen. Zullen we dat doen?
pick-again = Natuurlijk! Kies maar welke je wilt.
offer-give-up = Zal ik mijn geheim verklappen en met deze ronde stoppen?
meaning-unknown = Dat woord kan ik niet uitleggen. Is een vraag te moeilijk, zeg dan “weet ik niet”.
meaning-secret = Een geheim is iets wat alleen jij weet. Denk aan je figuur, maar zeg niet welke het is.
meaning-figure = De figuren zijn de mensen, dieren en dingen in dit spel.
meaning-window = Elke figuur kijkt uit een raampje. Kan het de geheime figuur niet zijn, dan gaat dat raampje dicht.
meaning-guess = Raden is zeggen welke figuur jij denkt dat het is.
meaning-mammal = Een zoogdier is een dier waarvan de baby's melk drinken, zoals een koe of een hond.
meaning-reptile = Een reptiel is een dier met schubben op zijn huid, zoals een slang of een hagedis.
meaning-insect = Een insect is een piepklein diertje met zes pootjes, zoals een mier.
meaning-vehicle = Een voertuig is iets waarmee je kunt rijden, varen of vliegen, zoals een auto.
meaning-machine = Een machine is een ding met bewegende delen, dat werk voor ons doet.
meaning-propeller = Een propeller heeft wieken die heel snel ronddraaien. Zo kan iets vliegen of varen.
meaning-scales = Schubben zijn kleine, harde plaatjes op de huid, zoals bij een vis.
meaning-alive = Iets leeft als het groeit, en eten of water nodig heeft.
meaning-metal = Metaal is hard en koud en het glimt, zoals een lepel.
meaning-pretend = Iets wat verzonnen is, bestaat alleen in verhalen. Je kunt het niet echt tegenkomen.
meaning-electricity = Stroom is de kracht die uit het stopcontact of uit een batterij komt.

## People

# The answer has no pronoun, which would give too much away.
about-person = { $question }
    .verb = other
subject-named = { $name }
    .on = op { $name }
    .in = in { $name }
    .with = met { $name }
    .er = { "" }
    .on-apart = op { $name }
    .in-apart = in { $name }
    .with-apart = met { $name }
    .from-apart = uit { $name }
person-fact =
    { $question } { $answer ->
        [yes] Ja, dat klopt!
        [no] Nee, { $name } niet.
       *[sometimes] Misschien.
    }

## Large boards, whose long lists are not read out

large-board = Op dit bord staan { $count } figuren, te veel om op te noemen. Dit zijn er een paar.
offer-names = Zal ik er een paar opnoemen?
offer-more-names = Zal ik er nog meer opnoemen?
how-many-out = Er zijn { $count } figuren afgevallen.
how-many-fit =
    { $question } Het antwoord is { $answer ->
        [yes] ja
       *[no] nee
    } bij { $count } figuren die nog meedoen.
how-many-sometimes = Bij { $count } is het soms zo.

## The big game, where questions are counted. A guess counts as one.

big-game = Het grote spel! Probeer het met zo weinig mogelijk vragen.
question-number = Vraag { $count }.
questions-so-far =
    { $count ->
        [0] Nog geen vragen in deze ronde.
        [one] Pas één vraag in deze ronde.
       *[other] { $count } vragen in deze ronde.
    }
questions-taken =
    { $count ->
        [one] In één keer goed!
       *[other] Dat waren { $count } vragen, het raden meegeteld.
    }
best-so-far = Je record is { $count }.
best-first = Dat is je eerste record.
best-beaten = Een nieuw record! Het oude was { $count }.
best-equalled = Dat is net zo goed als je record!
sharp-question = Slimme vraag!
    .v2 = Dat schiet lekker op.
    .v3 = Goed gevraagd!
    .short = { "" }
