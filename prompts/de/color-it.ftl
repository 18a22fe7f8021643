game-color-it = Buntikus
about-game-color-it = Bei Buntikus würfeln wir und malen ein Bild an. Wer zuerst fertig ist, gewinnt.
color-it-seats = Bei Buntikus können höchstens vier mitspielen.
color-it-rules =
    Jeder malt sein eigenes Bild an, und jedes Feld hat eine Zahl.
    { $variant ->
        [1] Wenn du dran bist, würfelst du. Such dir eine der beiden Farben aus, und mal ein Feld mit der gewürfelten Zahl an.
       *[2] Jeder Wurf gilt für alle. Such dir eine der beiden Farben und eine der beiden Zahlen aus, und mal so ein Feld an.
    }
    Beim Stern darfst du jede Farbe nehmen. Wer sein Bild zuerst fertig hat, gewinnt.
rule-touching = Felder, die sich berühren, brauchen verschiedene Farben.
rule-groups =
    { $sheet ->
        [rainbow] Jede Reihe bekommt ihre eigene Farbe.
       *[other] Jede Blume bekommt ihre eigene Farbe.
    }
head-start = Die Hälfte ist schon angemalt.
color-it-options =
    In diesem Spiel kannst du fragen: „Was fehlt noch?“ „Welche Zahlen brauche ich?“ „Was kann ich anmalen?“ „Wer liegt vorne?“
    Oder sag „würfel für mich“, „wir haben echte Würfel“ oder „ich wähle das Feld“.
    Es gibt auch „Bild speichern“ und „wir haben Stifte“.
    Zu mehreren sag „jemand will mitspielen“ oder „wir spielen als Team“.

## .noun is for „nimm Rot“. The other forms are named after their adjective ending.

color-red = rot
    .noun = Rot
    .e = rote
    .en = roten
    .er = roter
    .es = rotes
color-yellow = gelb
    .noun = Gelb
    .e = gelbe
    .en = gelben
    .er = gelber
    .es = gelbes
color-green = grün
    .noun = Grün
    .e = grüne
    .en = grünen
    .er = grüner
    .es = grünes
color-blue = blau
    .noun = Blau
    .e = blaue
    .en = blauen
    .er = blauer
    .es = blaues
color-purple = lila
    .noun = Lila
    .e = lila
    .en = lila
    .er = lila
    .es = lila
color-white = weiß
    .noun = Weiß
    .e = weiße
    .en = weißen
    .er = weißer
    .es = weißes
color-star = Stern
any-color = jeder Farbe
any-space = jedes weiße Feld

coloring-sheet = Wir malen { FORM($sheet, "accusative") } an.

## Setting up

who-plays = Wie willst du spielen: mit mir, allein oder mit mehr Leuten?
word-with-you = mit dir
word-alone = allein
may-i-join = Darf ich mitspielen?
which-picture = Welches Bild soll es sein: { FORM($sheets, "the") }?
word-tricky = ein kniffliges
who-painted-last = Mal sehen, wer anfängt. Wer hat zuletzt etwas gemalt?
who-is-colorful = Mal sehen, wer anfängt. Wer ist am buntesten angezogen?

## Rolling

ready-to-roll =
    { $who ->
        [you] Du darfst würfeln. Bereit?
       *[other] { $name }, bereit zum Würfeln?
    }
    .short = { addressed } würfeln?
    .first =
        { $who ->
            [you] Sag „würfeln“, dann rollen die Würfel. Bereit?
           *[other] { $name }, sag „würfeln“, dann rollen die Würfel. Bereit?
        }
    .v2 =
        { $who ->
            [you] Bereit zum Würfeln?
           *[other] { $name }, du bist dran. Bereit?
        }
    .v3 =
        { $who ->
            [you] Du bist dran. Würfeln?
           *[other] { $name }, willst du würfeln?
        }
word-roll = würfeln
no-hurry = Lass dir Zeit. Wenn du ausruhen willst, sag „Pause“.
help-roll = Sag „würfeln“, dann rollen die Würfel. Oder sag „würfel für mich“, dann mache ich das jedes Mal.
roll-first = Das kommt ganz auf die Würfel an.
dice-colors = { FORM($colors, "noun") }, dazu { FORM($numbers, "a") }
dice-star = einen Stern, also jede Farbe, dazu { FORM($numbers, "a") }
dice-show = Du hast { $dice }.
rolled =
    { $who ->
        [you] Du hast { $dice }.
        [me] Ich würfle { $dice }.
       *[other] { $name } würfelt { $dice }.
    }
rolled-number =
    { $who ->
        [me] Ich würfle
       *[other] { $name } würfelt
    } { FORM($numbers, "a") }.
    .v2 =
        { $who ->
            [me] Ich habe
           *[other] { $name } hat
        } { FORM($numbers, "a") }.
rolled-nothing =
    { $who ->
        [you] { FORM($numbers, "a") }, aber davon hast du keine mehr.
        [me] Ich würfle { FORM($numbers, "a") }, aber davon habe ich keine mehr.
       *[other] { $name } würfelt { FORM($numbers, "a") }, hat aber keine mehr frei.
    }
    .v2 =
        { $who ->
            [you] { FORM($numbers, "a") }. Diesmal passt nichts!
            [me] { FORM($numbers, "a") } für mich. Pech gehabt!
           *[other] { FORM($numbers, "a") } für { $name }. Diesmal passt nichts!
        }
    .v3 =
        { $who ->
            [you] { FORM($numbers, "a") }. Die hast du schon alle!
            [me] Ich habe { FORM($numbers, "a") }. Ach, Mensch!
           *[other] { $name } hat { FORM($numbers, "a") }. Schade!
        }
rolled-for-nobody = { rolled } Da passt nichts.
passed =
    { $who ->
        [you] Bei dir passt nichts.
        [me] Bei mir passt nichts.
       *[other] Bei { $name } passt nichts.
    }

## Real dice

what-did-you-roll =
    { $who ->
        [you] Was hast du gewürfelt?
       *[other] { $name }, was hast du gewürfelt?
    }
    .first =
        { addressed } wirf zwei Farbwürfel und { $variant ->
            [1] einen Zahlenwürfel.
           *[2] zwei Zahlenwürfel.
        } Dann sag zum Beispiel: „{ $example }“. Was hast du gewürfelt?
word-dice = { FORM($first, "noun") }, { FORM($second, "noun") }, { FORM($numbers, "noun") }
you-rolled = { $dice }.
    .first = { $dice }. Wenn ich mich mal verhöre, sag „nein“ und dann noch mal die Würfel.
nothing-fits = Diesmal passt nichts.
help-real-dice = Sag mir erst die Farben und dann die Zahlen, zum Beispiel: „{ $example }“. Oder sag „würfeln“, dann nehme ich meine Würfel.

## Choosing

which-color = { addressed } welche Farbe?
which-color-number = { addressed } welche Farbe und welche Zahl?
dice-again =
    { addressed } du hast { $dice }. { $expect ->
        [color] Welche Farbe?
       *[color-number] Welche Farbe und welche Zahl?
    }
which-of-these-colors = { addressed } du kannst { FORM($colors, "noun") } nehmen. Welche Farbe?
which-first-color = { addressed } such dir eine Farbe für den Anfang aus, zum Beispiel { FORM($colors, "noun") }. Welche Farbe?
which-number = { addressed } { FORM($color, "noun") } passt auf { FORM($numbers, "a") }. Welche Zahl?
which-space = { addressed } was soll { $color } werden: { $places }?
place = { FORM($space, "the") }
place-in-group = { FORM($space, "the") } { FORM($group, "in") }
word-space-color = { FORM($space, "the") } in { FORM($color, "noun") }
word-color-number = { FORM($color, "noun") } { FORM($number, "noun") }
help-color = Sag mir, was ich anmalen soll, zum Beispiel „{ $example }“. Wenn du alles hören willst, was passt, frag „was kann ich anmalen“.

refuse-color-taken = Mit { FORM($color, "noun") } hat schon jemand angefangen. Du brauchst eine andere Farbe.
refuse-color-not-rolled = Du kannst { FORM($rolled, "noun") } nehmen, aber { FORM($color, "noun") } ist nicht dabei.
refuse-colored-already = { FORM($space, "the") } { FORM($space, "is") } schon { $color }.
refuse-space-number = Für { FORM($space, "accusative") } brauchst du { FORM($number, "a") }, aber du hast { FORM($rolled, "a") }.
refuse-number = Du hast { FORM($rolled, "a") }, aber keine { FORM($number, "noun") }.
refuse-number-done = Jede { FORM($number, "noun") } ist schon angemalt.
refuse-touching = Neben { FORM($space, "dative") } { FORM($other, "is") } schon { FORM($other, "the") } { $color }. Da brauchst du eine andere Farbe.
refuse-group-color = { FORM($group, "the") } ist { $color }, also passt da nur { FORM($color, "noun") }.
refuse-other-group = { FORM($group, "the") } ist schon { $color }, also brauchen die anderen eine andere Farbe.

## Coloring

possessive-ending =
    { FORM($space, "gender") ->
        [feminine] e
        [plural] e
       *[other] { "" }
    }
whose-space =
    { $who ->
        [you] dein{ possessive-ending } { $space }
        [me] mein{ possessive-ending } { $space }
       *[other] { FORM($space, "the") } von { $name }
    }
space-is = { whose-space } { FORM($space, "is") } { $color }.
colored = { space-is } { FORM($space, "alive") }
    .short = { space-is }
    .v2 = { whose-space } { FORM($space, "is") } jetzt { $color }. { FORM($space, "alive") }
    .v3 = Schon { FORM($space, "is") } { whose-space } { $color }. { FORM($space, "alive") }
halfway =
    { $who ->
        [you] Du hast
        [me] Ich habe
       *[other] { $name } hat
    } schon die Hälfte!
    .short = { "" }
last-space =
    { $who ->
        [you] Du brauchst
        [me] Ich brauche
       *[other] { $name } braucht
    } nur noch { FORM($number, "a") } für { FORM($space, "accusative") }!
picture-finished =
    { $who ->
        [you] Dein Bild
        [me] Mein Bild
       *[other] Das Bild von { $name }
    } ist fertig!
finished-first =
    { $who ->
        [you] Du hast gewonnen! Hurra!
        [me] Diesmal gewinne ich. Gut gespielt!
       *[other] { $name } hat gewonnen! Hurra!
    }
finished-alone = Mit { $rolls } Würfen hast du alle Farben zurückgeholt. Hurra!
all-win = Gleichstand, also gewinnen alle!
shared-win = Der Sieg geht an { FORM($names, "accusative") }!
play-on-or-another =
    { $people ->
        [one] Sollen wir weiterspielen, bis dein Bild fertig ist, oder ein neues Bild anfangen?
       *[other] Sollen wir weiterspielen, bis alle fertig sind, oder ein neues Bild anfangen?
    }
word-play-on = weiterspielen
word-another-picture = ein neues Bild
playing-on = Weiter geht's!
another-picture = Malen wir noch ein Bild an?

prefer-dice-auto = Ich würfle für dich. Wenn du wieder selbst würfeln willst, sag „lass mich würfeln“.
prefer-dice-ask = Ich warte, bis du „würfeln“ sagst.
prefer-dice-real = Gut, mit echten Würfeln! Wenn du wieder meine willst, sag „deine Würfel“.
prefer-spaces-choose = Ab jetzt suchst du die Felder aus. Wenn ich das wieder machen soll, sag „du wählst das Feld“.
prefer-spaces-auto = Ich suche das Feld aus, wenn es keinen Unterschied macht.
prefer-paper-on = Gut, mit Stiften! Wenn du genug hast, sag „ohne Stifte“.
prefer-paper-off = Jetzt male ich. Wenn du wieder selbst malen willst, sag „wir haben Stifte“.

# Said only once.
offer-to-save = { "" }
    .first = Wenn du dein Bild behalten willst, sag „Bild speichern“.
    .short = { "" }

## On paper

paper-needs =
    { $people ->
        [one] Du brauchst
       *[other] Jeder von euch braucht
    } das ausgedruckte Blatt mit { FORM($sheet, "dative") }.
    .first =
        { $people ->
            [one] Du brauchst
           *[other] Jeder von euch braucht
        } Buntstifte und das ausgedruckte Blatt mit { FORM($sheet, "dative") }. Wenn das Blatt fehlt, sag „leeres Blatt“.
# On the rainbow and the flowers, a space is named after the little picture on it.
crayon-space =
    { $sheet ->
        [rainbow] das Stück mit { FORM($space, "dative") }
        [flowers] das Blütenblatt mit { FORM($space, "dative") }
       *[other] { FORM($space, "accusative") }
    }
crayon-dots =
    { $count ->
        [one] einen Punkt
       *[other] { $number } Punkte
    }
crayon = { addressed } nimm { FORM($color, "noun") } und mal { crayon-space } an. Du siehst da { crayon-dots }.
    .short = { addressed } { FORM($color, "noun") } für { FORM($space, "accusative") }. Such { crayon-dots }.
    .v2 = { addressed } { FORM($color, "noun") } kommt auf { crayon-space }. Such { crayon-dots }.
    .v3 = { addressed } such { crayon-dots } und mal { crayon-space } { $color } an.
say-done = Sag Bescheid, wenn du fertig bist.
    .short = Sag „fertig“.
    .v2 = Sag „fertig“, wenn du so weit bist.
    .first = Lass dir Zeit. Sag „fertig“, wenn du so weit bist.
word-skip = überspringen
crayon-no-hurry = Ich warte.
help-crayon = Ich warte, während du malst. Wenn du das Feld nicht findest, frag „wo ist das“. Wenn du ohne Papier weiterspielen willst, sag „ohne Stifte“.
crayon-praise = Gut gemacht!
    .v2 = Wie schön!
    .v3 = Geschafft!
    .v4 = Prima!
crayon-done = { FORM($space, "alive") }
    .short = { crayon-praise }
copy-first = Zuerst malen wir auf dem Papier nach, was schon bunt ist. Oder sag „überspringen“.
copy =
    { $together ->
        [one] { addressed } nimm { FORM($color, "noun") } und mal
        [all] Nehmt alle { FORM($color, "noun") } und malt
       *[some] { $names }, nehmt { FORM($color, "noun") } und malt
    } { $sheet ->
        [rainbow]
            { $count ->
                [one] das Stück
               *[other] die Stücke
            } mit { FORM($spaces, "dative") }
        [flowers]
            { $count ->
                [one] das Blütenblatt
               *[other] die Blütenblätter
            } mit { FORM($spaces, "dative") }
       *[other] { FORM($spaces, "accusative") }
    } an.
look-for-dots = Auf { FORM($space, "dative") } siehst du { crayon-dots }.
caught-up = Alles nachgemalt!

## Questions about the sheets

sheet-progress =
    { $who ->
        [you] Du hast
        [me] Ich habe
       *[other] { $name } hat
    } { $done ->
        [0] noch nichts
        [one] eins von { $all } Feldern
       *[other] { $done } von { $all } Feldern
    } angemalt.
spaces-in-color = In { FORM($color, "noun") }: { FORM($spaces, "the") }.
whose-sheet =
    { $who ->
        [you] bei dir
        [me] bei mir
       *[other] bei { $name }
    }
still-white =
    { whose-sheet } { $count ->
        [one] ist noch ein Feld
       *[other] sind noch { $count } Felder
    } weiß.
space-group = { FORM($spaces, "the") }.
needs =
    { $who ->
        [you] Du brauchst
        [me] Ich brauche
       *[other] { $name } braucht
    } noch { FORM($numbers, "a") }.
can-color = Du kannst { FORM($spaces, "accusative") } in { FORM($colors, "noun") } anmalen.
space-white = { whose-space } { FORM($space, "is") } noch weiß. Dafür fehlt { FORM($number, "a") }.
colored-space =
    { FORM($space, "gender") ->
        [masculine] der { FORM($color, "e") }
        [feminine] die { FORM($color, "e") }
        [plural] die { FORM($color, "en") }
       *[neuter] das { FORM($color, "e") }
    } { $space }
touches =
    { $count ->
        [0] Neben { FORM($space, "dative") } ist kein anderes Feld.
       *[other] Neben { FORM($space, "dative") }: { $others }.
    }
belongs-to =
    { FORM($space, "the") } { FORM($space, "gender") ->
        [plural] gehören
       *[other] gehört
    } { FORM($group, "to") }.
dice-were = Der letzte Wurf war { $dice }.
no-dice-yet = Es hat noch niemand gewürfelt.
ahead =
    { $who ->
        [you] Du liegst
        [me] Ich liege
       *[other] { $name } liegt
    } vorne.
level = Es steht unentschieden.
to-go =
    { whose-sheet } { $count ->
        [0] fehlt nichts mehr
        [one] fehlt noch ein Feld
       *[other] fehlen noch { $count } Felder
    }
standings = { $each }.

## Everyday talk

no-such-color = Diese Farbe gibt es in unserem Spiel nicht.
    .v2 = Das ist eine schöne Farbe, aber sie ist nicht auf den Würfeln.
    .v3 = Schade, die Farbe haben wir nicht in unserer Schachtel.
space-number = Auf { FORM($space, "dative") } steht die { FORM($number, "noun") }.
spaces-with-number = { FORM($number, "a") } steht auf { FORM($spaces, "dative") }.
no-spaces-with-number = Auf keinem Feld steht { FORM($number, "a") }.
offer-move = Mein Vorschlag: { FORM($move, "noun") }. Sollen wir das so machen?
no-better-choice = Das ist alles gleich gut. Nimm, was dir gefällt.
dice-so-far = Bis jetzt habe ich { FORM($dice, "noun") }.
which-dice-missing =
    { $colors ->
        [0] { $numbers ->
            [one] Und die Zahl?
           *[other] Und die beiden Zahlen?
        }
        [one] Und die andere Farbe?
       *[other] Und die beiden Farben?
    }
too-many-dice = So viele Würfel brauchen wir gar nicht. Sag sie mir noch mal von vorn.
offer-other-crayon = Macht nichts! { FORM($color, "noun") } passt da auch. Sollen wir das nehmen?
any-crayon = Macht nichts! Nimm einen Stift, der dir gefällt, und wir tun so, als wäre er { $color }.
wrong-space-is-fine = Das ist nicht schlimm, es ist ja dein Bild! Lass es so, und mal dieses Feld auch noch an.

## Joining, leaving and playing together

who-joins = Wer spielt noch mit? Sag mir, wie du heißt, oder nimm { $names }.
joined = Willkommen, { $name }! Hier ist dein Bild.
who-leaves = Wer hört auf: { $names }?
confirm-leave = Spielen wir ohne { $name } weiter?
regrouped-leave = Bis dann, { $name }! Dein Bild hebe ich auf, falls du wiederkommst.
last-person = Dann wäre niemand mehr da. Zum Aufhören sag „tschüss“.
who-is-back = Wer ist wieder da: { $names }?
nobody-is-away = Schön! Dein Bild ist noch da.
regrouped-return = Schön, dass du wieder da bist, { $name }! Dein Bild hat auf dich gewartet.
confirm-skip =
    { $people ->
        [1] Willst du diesmal aussetzen?
       *[other] Setzt { $name } diesmal aus?
    }
regrouped-skip =
    { $people ->
        [1] Du setzt einmal aus.
       *[other] { $name } setzt einmal aus.
    }
skip-later = Dafür ist es noch zu früh. Sag es mir, wenn der Zug kommt.
prefer-goal-race = Wer sein Bild zuerst fertig hat, gewinnt.
prefer-goal-team = Ihr seid ein Team! Wenn jemand von euch vor mir fertig wird, gewinnt ihr alle.
prefer-goal-all = Es ist kein Wettrennen. Wir spielen, bis alle Bilder fertig sind.
team-wins = Euer Team hat gewonnen! Hurra!
all-finished = Nach { $rolls } Würfen sind alle eure Bilder fertig. Hurra!
usage-goal = Buntikus: jeder für sich, die Menschen als Team gegen den Computer, oder bis alle Bilder fertig sind.
dice-decide = In Ordnung. Aber hier entscheiden vor allem die Würfel, du wirst es also kaum merken.
