## Greeting and leaving

hello = Hallo! Du kannst jederzeit „Hilfe“ sagen.
which-game = Was wollen wir spielen: { $games }?
picked-for-you = Dann suche ich aus: { $words }.
offer-resume = Unser Spiel „{ $game }“ ist noch nicht zu Ende. Sollen wir weiterspielen?
offer-resume-named = Das Spiel „{ $game }“ mit { $names } ist noch nicht zu Ende. Sollen wir weiterspielen?
nothing-to-resume = Es gibt kein angefangenes Spiel.
nothing-to-resume-for = Für { $names } gibt es kein angefangenes Spiel.
standby = Sag „lass uns spielen“, wenn du Lust hast.
word-wake = lass uns spielen
other-game = Möchtest du etwas anderes spielen?
goodbye = Tschüss! Danke fürs Mitspielen.
    .v2 = Bis bald! Das hat Spaß gemacht.
confirm-goodbye = Willst du aufhören?
confirm-new-game = Willst du dieses Spiel beenden und ein neues anfangen?
never-mind = In Ordnung.
    .v2 = Alles klar.

## Score

score = { $scores }.
score-of =
    { $who ->
        [you] du hast
        [me] ich habe
       *[other] { $name } hat
    } { $wins ->
        [0] noch nicht
        [one] einmal
       *[other] { $wins } Mal
    } gewonnen
score-none = Bisher hat noch niemand gewonnen.
# Not „noch mal“, which a child would echo, and which means "repeat".
play-again = Spielen wir noch eine Runde?
    .v2 = Noch eine Runde?
whose-turn =
    { $who ->
        [you] Du bist dran.
       *[other] { $name } ist dran.
    }
nothing-happened = Bisher ist noch nichts passiert.

## Words that the player can say

word-yes = ja
word-no = nein
word-unsure = weiß ich nicht
word-continue = weiter
word-done = fertig
quoted = „{ $words }“
listed = { $items }

## Help

help-commands = Du kannst immer „wiederholen“, „Tipp“ oder „tschüss“ sagen. Wenn du mehr wissen willst, frag „was kann ich sagen“.
help-letters = Oder tippe einen Buchstaben und Enter: J ja, N nein, M noch mal sagen, W würfeln, B Brett, T Tipp, L was war los, Z zurück, S Spielstand, P Pause, F fortsetzen, H Hilfe, E Ende.
help-choices = Du kannst { $choices } sagen.
more-commands =
    Das geht auch jederzeit: „wiederholen“, „stopp“, „Pause“ oder „zurück“.
    „Mein Brett“, „Tipp“ oder „was war los“.
    „Wer ist dran“, „Spielstand“, „Regeln“ oder „zeig das Bild“.
    „Einstellungen“, „neues Spiel“ oder „tschüss“.
no-game-yet = Wir haben noch kein Spiel angefangen.
not-now = Das geht gerade nicht.
    .v2 = Das klappt hier nicht. Frag „was kann ich sagen“, dann hörst du, was geht.
    .v3 = Jetzt gerade leider nicht.

## Repair

did-you-say = Hast du { $words } gesagt?
yes-or-no = War das ein Ja oder ein Nein?
    .v2 = Bitte nur ein Wort: ja oder nein?
    .v3 = Ja oder nein?
misheard = Hoppla, mein Fehler.
    .v2 = Entschuldige, da habe ich mich verhört.
retry = Das habe ich nicht verstanden.
    .v2 = Hoppla, das habe ich nicht mitbekommen.
    .v3 = Sag das bitte noch einmal.
retry-with-options = Ich habe es wieder nicht verstanden. Du kannst { $choices } sagen.
retry-one-word = Ein Wort reicht. Sag schön laut { $choices }.
    .v2 = Versuchen wir es ganz kurz. Sag einfach { $choices }.
    .v3 = Du musst nur { $choices } sagen.
offer = Ist es in Ordnung, wenn ich { $words } nehme?
    .first = Ich helfe dir. Soll ich { $words } nehmen?
    .v2 = Wie wäre es mit { $words }?
hard-to-hear = Ich verstehe dich gerade schlecht. Komm ein bisschen näher, oder nimm die Tastatur.
too-long = Die Zeile ist zu lang: Ich kann höchstens { $most } Buchstaben lesen.

undone = Gut, wir gehen einen Schritt zurück.
nothing-to-undo = Es gibt nichts zurückzunehmen.
corrected = Entschuldige! Das bringen wir in Ordnung.

## Waiting

remind = Lass dir Zeit.
    .v2 = Ich bin noch da.
resting = Ich ruhe mich jetzt aus. Sag „weiter“, wenn du spielen willst.
paused = Wir machen Pause. Sag „weiter“, wenn du so weit bist.
welcome-back = Schön, dass du wieder da bist!
    .v2 = Weiter geht's.
welcome-back-named = Willkommen zurück, { $names }!

## Everyday talk

bored = Dann machen wir mal was anderes. Du kannst „neues Spiel“, „spiel schwerer“ oder „tschüss“ sagen.
    .v2 = Wir müssen nicht zu Ende spielen. Sag „neues Spiel“ für etwas anderes, oder „tschüss“ zum Aufhören.
offer-rest = Du klingst müde. Sollen wir für heute aufhören?
offer-new-game = Das ist in Ordnung. Sollen wir etwas anderes spielen?
hello-back = Hallo, schön, dass du da bist!
small-talk = Ich spiele gern mit dir!
    .v2 = Ach, wirklich?
    .v3 = Schön, dass du mir das erzählst.
carry-on = Ich bin da, wenn du so weit bist.
    .v2 = Wir haben Zeit.
    .v3 = Ich warte auf dich.
level-at-limit =
    { $level ->
        [best] Ich spiele schon so gut, wie ich kann.
       *[easy] Ich mache es dir schon ganz leicht. Sag „Tipp“, dann helfe ich dir.
    }
