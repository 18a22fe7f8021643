### No sentence ends in a digit: a voice would read „9.“ as „neunte“.

game-what-am-i = Was bin ich
about-game-what-am-i = „Was bin ich“ ist ein Ratespiel. Jeder sucht sich eine geheime Figur aus, und mit Ja-Nein-Fragen finden wir sie heraus.
what-am-i-seats = „Was bin ich?“ ist für ein bis vier Menschen und höchstens einen Computer. Mindestens ein Mensch muss also mitspielen.
what-am-i-rules =
    { $pairing ->
        [people] Ich suche mir heimlich eine Figur aus, und du findest sie. Stell immer eine Ja-Nein-Frage, oder rate.
        [computer] Du suchst dir heimlich eine Figur aus, und ich finde sie. Ich frage, und du antwortest mit Ja oder Nein.
        [pair] Jeder sucht sich heimlich eine Figur aus. Dann wechselt ihr euch ab: Stellt eine Ja-Nein-Frage, oder ratet einmal.
       *[both] Jeder sucht sich heimlich eine Figur aus. Dann wechseln wir uns ab: Stell eine Ja-Nein-Frage zu meiner Figur, oder rate einmal.
    }
    Jede Figur schaut aus einem Fenster. Nach jeder Antwort gehen die Fenster der Figuren zu, die nicht passen. Wenn jemand falsch rät, geht nur ein Fenster zu.
    Wer zuerst richtig rät, gewinnt die Runde.

subject-it = es
    .that = das
    .with = damit
    .on = darauf
    .in = darin
    .into = da
subject-mine = meine Figur
    .with = mit meiner Figur
    .on = auf meiner Figur
    .in = in meiner Figur
    .into = in meine Figur
subject-yours = deine Figur
    .with = mit deiner Figur
    .on = auf deiner Figur
    .in = in deiner Figur
    .into = in deine Figur
# Its gender is unknown, so it goes without an article.
own-figure = { $name }
    .a =
        { $article ->
            [der] ein { $name }
            [den] ein { $name }
            [den-en] ein { $name }
            [die] eine { $name }
            [das] ein { $name }
           *[none] { $name }
        }
    .the =
        { $article ->
            [der] der { $name }
            [den] der { $name }
            [den-en] der { $name }
            [die] die { $name }
            [das] das { $name }
           *[none] { $name }
        }
    .accusative =
        { $article ->
            [der] den { $name }
            [den] den { $name }n
            [den-en] den { $name }en
            [die] die { $name }
            [das] das { $name }
           *[none] { $name }
        }
    .of =
        { $article ->
            [der] vom { $name }
            [den] vom { $name }n
            [den-en] vom { $name }en
            [die] von der { $name }
            [das] vom { $name }
           *[none] von { $name }
        }
    .about =
        { $described ->
            [0] Über { own-figure.accusative } weiß ich sonst nichts.
           *[other] { $name }: { $about }
        }
own-question = { $text }
letter-question = Fängt { $it } mit dem Buchstaben { $letter } an?
    .verb = does
either-question = { CLAUSE($one) }, oder { CLAUSE($other) }?
    .verb = either
both-question = { CLAUSE($one) }, und { CLAUSE($other) }?
    .verb = both
what-am-i-options =
    In diesem Spiel geht auch: „Wer ist noch übrig?“ „Was habe ich schon gefragt?“ „Erzähl mir { FORM($figure, "of") }“.
    „Mit Tieren spielen“, „mit Haustieren spielen“, „mit Gesichtern spielen“, „mit Sachen von zu Hause spielen“, „mit allen Figuren spielen“ oder „das große Spiel“.
    „Kleines Brett“, „nur ich rate“ oder „spiel leichter“.

## Setting up

which-kind-of-game = Das normale Spiel, ein kleines oder eins mit mehr Leuten?
word-usual = das normale Spiel
word-little = ein kleines
who-guesses = Wer soll raten: du, ich oder wir beide?
word-guesser-people = ich
word-guesser-computer = du
word-guesser-both = wir beide
together-against-me = Ihr könnt gegeneinander spielen oder im Team. Wollt ihr zusammen gegen mich spielen?
who-is-youngest = Wer am jüngsten ist, fängt an. Wer ist das?

## Picking

what-am-i-welcome = Wir spielen „Was bin ich?“ Das sind die Figuren.
here-they-are = Das sind alle Figuren.
figure-group = { FORM($figures, "a") }.
more-figures = Es gibt noch mehr. Wenn du sie hören willst, sag „nein“.
pick-one =
    { $pairing ->
        [people] Eine davon bin ich!
        [pair] Sucht euch beide eine aus, aber verratet sie nicht.
       *[both] Such dir eine aus, aber verrat sie nicht.
    }
pick-together = Sucht euch zusammen eine aus. Flüstert, damit ich nichts höre!
next-round = Auf ein Neues!
    .first = Neue Runde, gleiche Figuren! Wenn du andere willst, sag „mit Tieren spielen“.
    .v2 = Neue Runde, gleiche Figuren!
got-one =
    { $pairing ->
        [people] Kann das Raten losgehen?
        [pair] Habt ihr beide eine?
       *[both] Hast du eine?
    }
keep-it-secret =
    Halt, das ist doch geheim! { $pairing ->
        [pair] Nimm lieber eine andere.
       *[both] Das vergesse ich schnell wieder.
    }
off-we-go = Los geht's!
i-have-mine = Ich habe auch eine.
    .v2 = Gut. Meine ist ganz schön knifflig!
    .v3 = Ich habe auch schon mein Geheimnis.
help-pick =
    { $pairing ->
        [people] Sag „ja“, dann geht es los.
       *[both] Denk an eine Figur, aber verrat sie nicht. Dann sag „ja“.
    } Wenn du die Figuren hören willst, sag „nein“.
hint-pick = Jede Figur ist gut. Nimm die, die du am liebsten magst!

## The person asks

your-question =
        { $who ->
            [you] Du bist dran. Was fragst du?
           *[other] { $name }, was fragst du?
        }
    .first =
        { $who ->
            [you] Du bist dran.
           *[other] { $name }, du bist dran.
        } Frag zum Beispiel: „{ $example }“ Was möchtest du fragen?
    .v2 =
        { $who ->
            [you] Jetzt du. Was willst du wissen?
           *[other] { $name }, was willst du wissen?
        }
    .v3 =
        { $who ->
            [you] Und wieder du. Was möchtest du wissen?
           *[other] { $name }, was möchtest du wissen?
        }
    .short = { addressed } deine Frage?
time-to-guess =
    { addressed } jetzt kannst du raten. { could-be } { $pairing ->
        [pair] Welche Figur ist es?
       *[both] Was bin ich?
    }
turned-round = Das fragen wir lieber andersherum.
would-close-nothing = „{ $question }“ Damit erfährst du nichts Neues. Willst du das trotzdem fragen?
help-ask = Stell eine Ja-Nein-Frage zur geheimen Figur, oder rate, wer es ist. Zum Beispiel: „{ $question }“
# „sie“ is „meine Figur“.
short-answer =
    { $answer ->
        [sometimes] Manchmal.
        [unsure] Das war schwer zu sagen.
       *[other] { FORM($question, "verb") ->
            [either] { $answer ->
                [yes] Ja, mindestens eins davon!
               *[no] Nein, keins von beiden.
            }
            [both] { $answer ->
                [yes] Ja, beides!
               *[no] Nein, nicht beides.
            }
            [is] { $answer ->
                [yes] Ja, das ist sie!
               *[no] Nein, das ist sie nicht.
            }
            [has] { $answer ->
                [yes] Ja, hat sie!
               *[no] Nein, hat sie nicht.
            }
            [can] { $answer ->
                [yes] Ja, das kann sie!
               *[no] Nein, das kann sie nicht.
            }
            [you-can] { $answer ->
                [yes] Ja, das kann man!
               *[no] Nein, das kann man nicht.
            }
            [does] { $answer ->
                [yes] Ja, das tut sie!
               *[no] Nein, das tut sie nicht.
            }
            [likes] { $answer ->
                [yes] Ja, die mag sie!
               *[no] Nein, die mag sie nicht.
            }
            [exists] { $answer ->
                [yes] Ja, die gibt es!
               *[no] Nein, die gibt es nicht.
            }
           *[other] { $answer ->
                [yes] Ja, genau!
               *[no] Nein, das nicht.
            }
        }
    }
my-answer = { $question } { short-answer }
nothing-closes = Es bleiben dieselben übrig.
many-close = Da fallen { $closed } weg, und { $count } sind noch übrig.
no-figure-fits = Nanu! Keine Figur passt.
windows-close = Dann ist es nicht { FORM($figures, "the") }. { $count } sind noch übrig.
    .short = { $count } sind noch übrig.
that-leaves =
    { $count ->
        [one] Jetzt ist nur noch { FORM($figures, "the") } übrig!
       *[other] Übrig sind noch { FORM($figures, "the") }.
    }
could-be =
    { $count ->
        [one] Es kann nur { FORM($figures, "the") } sein.
       *[other] Es könnte { FORM($figures, "the") } sein.
    }
open-count =
    { $count ->
        [0] Keine Figur ist mehr übrig.
        [one] Eine Figur ist noch übrig.
       *[other] { $count } Figuren sind noch übrig.
    }
confirm-guess = Glaubst du, es ist { FORM($figure, "the") }?
    .v2 = Du meinst, es ist { FORM($figure, "the") }?
you-found-mine =
    { FORM($figure, "the") }? Ja, das bin ich! { $people ->
        [one] Du hast gewonnen!
       *[other] Ihr habt gewonnen!
    }
not-mine = { FORM($figure, "the") }? Nein, das bin ich nicht. Guter Versuch!
    .v2 = { FORM($figure, "the") }? Nein, diesmal nicht.
guessed-already = { FORM($figure, "accusative") } hast du schon geraten. Du darfst noch mal.
window-closed = { FORM($figure, "the") } kann es nicht sein. Du hast gefragt: „{ $question }“ { earlier-answer } Du darfst noch mal.
asked-already = Das weißt du schon. „{ $question }“ { earlier-answer } Du darfst noch mal.
cannot-tell = Gute Frage, aber das weiß ich nicht. Du bist immer noch dran.
    .v2 = Hm, das kann ich nicht sagen. Du bleibst dran.
    .v3 = Die Frage ist zu schwer für mich. Frag etwas anderes.
offer-near-question = Das weiß ich nicht. Soll ich stattdessen „{ CLAUSE($question) }“ beantworten?
near-declined = Gut, du bleibst dran.
offer-question = Du könntest fragen: „{ $question }“ Sollen wir das fragen?
offer-guess = Vielleicht ist es { FORM($figure, "the") }. Willst du das raten?

## Questions about the figures

figure-fact =
    Nehmen wir { FORM($figure, "accusative") }: { $question } { $answer ->
        [yes] Ja, das stimmt.
        [no] Nein, das nicht.
       *[sometimes] Nur manchmal.
    }
which-figures =
    { $question } { $answer ->
        [yes] Ein Ja
       *[no] Ein Nein
    } gibt es für { $count ->
        [0] keine der übrigen Figuren.
        [one] eine der übrigen Figuren: { FORM($figures, "accusative") }.
       *[other] { $count } der übrigen Figuren: { FORM($figures, "accusative") }.
    }
which-figures-sometimes = Für { FORM($figures, "accusative") } gilt das nur manchmal.
still-in =
    { $state ->
        [open] Es kann noch { FORM($figure, "the") } sein.
       *[closed] Es kann nicht mehr { FORM($figure, "the") } sein.
    }

## The computer asks

my-question = Ich bin dran. { plain-question }
    .short = { plain-question }
    .v2 = Jetzt ich. { plain-question }
    .v3 = Mal überlegen. { plain-question }
plain-question = { addressed } { CLAUSE($question) }?
my-guess = Jetzt rate ich! { rivals-guess }
    .short = { rivals-guess }
    .v2 = Ich glaube, ich weiß es. { rivals-guess }
help-answer = Denk an deine geheime Figur und sag „ja“, „nein“ oder „weiß ich nicht“. Wenn du sie nicht mehr weißt, sag „Figur vergessen“.
hint-answer = Antworte einfach, so gut du kannst. Wenn du es nicht weißt, sag das ruhig.
rivals-answer =
    { FORM($question, "verb") ->
        [is] { $answer ->
            [yes] Aha, das ist sie!
           *[no] Oh, das ist sie nicht.
        }
        [has] { $answer ->
            [yes] Aha, hat sie!
           *[no] Oh, hat sie nicht.
        }
        [can] { $answer ->
            [yes] Aha, das kann sie!
           *[no] Oh, das kann sie nicht.
        }
        [you-can] { $answer ->
            [yes] Aha, das kann man!
           *[no] Oh, das kann man nicht.
        }
        [does] { $answer ->
            [yes] Aha, das tut sie!
           *[no] Oh, das tut sie nicht.
        }
       *[other] { $answer ->
            [yes] Aha, also ja!
           *[no] Oh, also nein.
        }
    }
your-answer =
    { rivals-answer } { $count ->
        [0] { "" }
        [one] Bei mir ist nur noch eine übrig.
       *[other] Bei mir sind noch { $count } übrig.
    }
    .short = { rivals-answer }
you-dont-know = Schwer zu sagen? Macht nichts, ich frage etwas anderes.
    .v2 = Kein Problem. Dann eine andere Frage.
if-you-forgot = Wenn du deine Figur nicht mehr weißt, sag „Figur vergessen“.
i-found-yours =
    Es ist { FORM($figure, "the") }! { $pairing ->
        [computer] Ich hab's erraten!
       *[both] Diesmal gewinne ich. Gut gespielt!
    }
found-in =
    { $turns ->
        [one] Gleich beim ersten Versuch!
       *[other] Das hat { $turns } Züge gedauert.
    }
not-yours =
    Also nicht { FORM($figure, "the") }. { $count ->
        [0] Jetzt bin ich ratlos! Keine Figur passt.
        [one] Dann ist bei mir nur noch eine übrig.
       *[other] Dann sind bei mir noch { $count } übrig.
    }

## Two people

rivals-guess = { addressed } ist deine Figur { FORM($figure, "the") }?
rival-found = Es ist { FORM($figure, "the") }! { $name } hat gewonnen!
rival-missed =
    { FORM($figure, "the") } ist es nicht. { $count ->
        [0] { no-figure-fits }
       *[other] Guter Versuch!
    }
ask-another = Das ist schwer zu sagen. Frag etwas anderes.
use-own-question = Die Frage kenne ich nicht. Du kannst dir aber die Antwort holen und die Fenster selbst zumachen. Sollen wir das so machen?
which-windows = { $name }, hol dir die Antwort und nenn mir die Figuren, die nicht passen. Sag am Ende „fertig“. Welche sind es?
which-window-next = Noch welche?
help-windows = Nenn eine Figur, dann geht ihr Fenster zu. Mit „öffne“ und der Figur geht es wieder auf. „Wer ist noch übrig“ liest dein Brett vor, und „fertig“ beendet deinen Zug.
windows-moved =
    Ich habe { FORM($figures, "accusative") } { $verb ->
        [open] aufgemacht.
       *[close] zugemacht.
    }
window-already =
    Das Fenster { FORM($figure, "of") } ist schon { $verb ->
        [open] offen.
       *[close] zu.
    }
last-window = Ein Fenster muss offen bleiben.

## When no figure fits

which-was-it = { addressed } welche Figur hast du denn?
help-reveal = Verrat mir deine geheime Figur. Wenn du sie nicht mehr weißt, sag „Figur vergessen“.
not-on-board = { FORM($figure, "the") } spielt diesmal gar nicht mit.
offer-to-start-again = Sollen wir neu anfangen?
revealed = Ach so, { FORM($figure, "the") }!
answer-differed =
    Da sind wir durcheinandergekommen. Die Frage war: „{ $question }“ Ich habe { $heard ->
        [yes] Ja gehört, aber für { FORM($figure, "accusative") } würde ich Nein sagen.
       *[no] Nein gehört, aber für { FORM($figure, "accusative") } würde ich Ja sagen.
    } Das kann leicht passieren.
guess-differed = Das Fenster ist aus Versehen zugegangen. Vielleicht habe ich mich verhört.
more-differed = Und noch etwas haben wir verschieden gesehen.
go-on-or-again = Sollen wir weiterspielen oder neu anfangen?
mended = Weiter geht's. Ich tue so, als hätte ich dein Geheimnis nie gehört.
forgot-is-fine = Vergessen? Das passiert mir auch manchmal.
nobody-loses = Diesmal verliert niemand.
mine-was = Ich war { FORM($figure, "the") }.
secret-is-out = Jetzt kennst du mein Geheimnis, darum können wir in dieser Runde nicht mehr zurück.

## Looking back

recap-question =
    { $who ->
        [me] Ich habe
        [you] Du hast
       *[other] { $name } hat
    } gefragt: „{ $question }“ { earlier-answer }
earlier-answer =
    { $answer ->
        [yes] Die Antwort war Ja.
        [no] Die Antwort war Nein.
        [sometimes] Die Antwort war: manchmal.
       *[unsure] Das war schwer zu sagen.
    }
recap-guess =
    { $who ->
        [me] Ich habe
        [you] Du hast
       *[other] { $name } hat
    } { FORM($figure, "accusative") } geraten, und das war { $answer ->
        [yes] richtig.
       *[no] es nicht.
    }

nothing-asked = Du hast noch nichts gefragt.

## Words that the player can say

about-figure = { FORM($figure, "about") }
word-go-on = weiterspielen
word-start-again = neu anfangen

## More about the figures

no-such-figure = Diese Figur gibt es in unserem Spiel nicht.
    .v2 = Die Figur haben wir hier nicht.
    .v3 = Schade, die Figur spielt heute nicht mit.
how-many-left =
    { $count ->
        [one] Nur eine ist noch übrig.
       *[other] { $count } sind noch übrig.
    }
figures-out =
    { $count ->
        [0] Noch ist niemand raus.
        [one] Nur { FORM($figures, "the") } ist raus.
       *[other] Die sind schon raus: { FORM($figures, "the") }.
    }
rivals-board =
    { $who ->
        [me] So sieht mein Brett aus.
       *[other] So sieht das Brett von { $name } aus.
    }
no-rivals-board = Nur einer von uns rät, darum gibt es nur ein Brett.
difference = „{ $question }“ Für { FORM($one, "accusative") } stimmt das, für { FORM($other, "accusative") } nicht.
no-difference = Ich kenne keine Frage, die { FORM($one, "accusative") } und { FORM($other, "accusative") } unterscheidet.
more-descriptions = Soll ich mit den anderen weitermachen?
offer-other-figure = Du kannst dir eine andere aussuchen, wenn wir die Runde neu anfangen. Sollen wir?
pick-again = Na klar! Such dir aus, welche du magst.
offer-give-up = Soll ich dir mein Geheimnis verraten und die Runde beenden?
meaning-unknown = Das Wort kann ich nicht erklären. Wenn eine Frage zu schwer ist, sag „weiß ich nicht“.
meaning-secret = Ein Geheimnis ist etwas, das nur du weißt. Denk an deine Figur, aber verrat sie nicht.
meaning-figure = Die Figuren sind die Leute, Tiere und Sachen in diesem Spiel.
meaning-window = Jede Figur schaut aus einem Fenster. Wenn sie nicht die geheime Figur sein kann, geht ihr Fenster zu.
meaning-guess = Raten heißt: Du sagst, welche Figur es wohl ist.
meaning-mammal = Ein Säugetier ist ein Tier, bei dem die Babys Milch trinken, so wie bei der Kuh oder beim Hund.
meaning-reptile = Ein Reptil ist ein Tier mit schuppiger Haut, so wie eine Schlange oder eine Eidechse.
meaning-insect = Ein Insekt ist ein winziges Tier mit sechs Beinen, so wie eine Ameise.
meaning-vehicle = Ein Fahrzeug ist etwas, mit dem du fahren oder fliegen kannst, so wie ein Auto.
meaning-machine = Eine Maschine hat Teile, die sich bewegen, und macht eine Arbeit für uns.
meaning-propeller = Ein Propeller hat Flügel, die sich ganz schnell im Kreis drehen. So kann etwas fliegen oder fahren.
meaning-scales = Schuppen sind kleine, harte Plättchen auf der Haut, so wie bei einem Fisch.
meaning-alive = Lebendig ist alles, was wächst und Essen oder Wasser braucht.
meaning-metal = Metall ist hart und kalt und glänzt, so wie ein Löffel.
meaning-pretend = Etwas Ausgedachtes gibt es nur in Geschichten. In echt kannst du es nicht treffen.
meaning-electricity = Strom ist die Kraft, die aus der Steckdose oder aus einer Batterie kommt.

## People

about-person = { $question }
    .verb = { FORM($question, "verb") }
subject-named = { $name }
    .with = mit { $name }
    .on = auf { $name }
    .in = in { $name }
    .into = in { $name }
person-fact =
    { $question } { $answer ->
        [yes] Ja, das stimmt.
        [no] Nein, { $name } nicht.
       *[sometimes] Vielleicht.
    }

## Large boards, whose long lists are not read out

large-board = Auf diesem Brett sind { $count } Figuren, zu viele zum Vorlesen. Hier sind ein paar.
offer-names = Soll ich ein paar davon nennen?
offer-more-names = Soll ich noch mehr nennen?
how-many-out = { $count } Figuren sind schon raus.
how-many-fit =
    { $question } { $answer ->
        [yes] Ein Ja
       *[no] Ein Nein
    } gibt es für { $count } der übrigen Figuren.
how-many-sometimes = Für { $count } gilt das nur manchmal.

## The big game, where questions are counted. A guess counts as one.

big-game = Das große Spiel! Versuch es mit möglichst wenigen Fragen.
question-number = Frage { $count }!
questions-so-far =
    { $count ->
        [0] Noch keine Frage in dieser Runde.
        [one] Eine Frage in dieser Runde.
       *[other] { $count } Fragen in dieser Runde.
    }
questions-taken =
    { $count ->
        [one] Gleich beim ersten Versuch!
       *[other] Das waren { $count } Fragen, das Raten mitgezählt.
    }
best-so-far =
    Dein Rekord liegt bei { $count ->
        [one] einer Frage
       *[other] { $count } Fragen
    }.
best-first = Das ist dein erster Rekord.
best-beaten = Neuer Rekord! Der alte lag bei { $count } Fragen.
best-equalled = Genauso gut wie dein Rekord!
sharp-question = Schlaue Frage!
    .v2 = Die Frage hat richtig viel gebracht.
    .v3 = Gut gefragt!
    .short = { "" }
