## Names

confirm-name = Heet je { $name }?
name-not-free = “{ $name }” is al bezet, dus je hebt een andere naam nodig.
ask-name = Je mag een speelnaam kiezen: { $names }. Of je eigen naam. Hoe zal ik je noemen?
who-is-playing = Wie speelt er: { $names }?
word-someone-else = iemand anders
word-no-name = geen naam
still-you = Fijn dat je er weer bent, { $name }. Ben je iemand anders, zeg dan “andere speler”.
game-kept = Het spel waar we mee bezig waren, bewaar ik voor later.
confirm-switch = Zal ik dit spel voor later bewaren, en iemand anders laten spelen?
confirm-joining = { $name }, wil je meedoen met dit spel?
confirm-own-game = { $name } doet niet mee met dit spel. Zal ik het voor later bewaren, en met { $name } spelen?

## Ages

age-little = Je bent { $years }, wat leuk! Ik praat rustig, leg alles uit en houd de spelletjes klein en makkelijk.
age-grown = Al { $years }! Dan praat ik gewoon, en doen we voortaan de gewone spellen.
age-noted = { $years } is een prima leeftijd voor een spelletje.
small-board-next = Het kleine bord komt bij het volgende nieuwe spel.

## How am I doing?

progress-beginning = We zijn nog maar net begonnen, en ik ben blij dat je er bent.
progress-games = { $games ->
        [one] één spelletje
       *[other] { $games } spelletjes
    }
progress = Het gaat prima! Je hebt { progress-games } met mij gespeeld.
progress-asked = Je doet het goed! Je hebt { progress-games } gespeeld en { $questions ->
        [one] één vraag
       *[other] { $questions } vragen
    } gesteld.
progress-won = Je doet het heel goed! Je hebt { progress-games } gespeeld en { $won ->
        [one] één
       *[other] { $won }
    } keer gewonnen.

## The command line

usage-players-command = Toon de spelers op deze computer of hun vorderingen, of vergeet ze.
usage-players-show = Toon de vorderingen van een speler, per week en per woord.
usage-players-csv = Schrijf ze naar een bestand voor een spreadsheet.
usage-players-forget = Wis alles wat over een speler is bewaard.
usage-players-voice = Alleen wat over de stem is geleerd.
players-none = Er heeft nog niemand een naam opgegeven. Zeg in het spel “ik heet”, en dan je naam.
players-entry = { $name }: { progress-games }
players-entry-taught = { players-entry }, { $words ->
        [one] één woord
       *[other] { $words } woorden
    } aangeleerd
players-unnamed = { $name } (iedereen die geen naam opgaf)
players-unknown = Er is geen speler die “{ $name }” heet; voicegame players toont ze allemaal.
players-unavailable = Ik kan { $file } niet gebruiken: { $why ->
        [busy] een ander programma heeft het vergrendeld
        [newer] het komt van een nieuwere voicegame
        [damaged] het is beschadigd
        [full] de schijf is vol
       *[other] het kan niet worden gelezen of geschreven
    }.
players-game-running = Er loopt een spel dat { $name } opnieuw zou opslaan, dus sluit dat eerst.
players-forgotten = Ik ben { $name } vergeten.
players-voice-forgotten = Ik bewaar nu niets meer van de stem van { $name }.
players-shared-games = Gezamenlijke spellen blijven voor de anderen bewaard. In plaats van de naam staat daar { $name }.
players-damaged-copy = { $file } is een beschadigde kopie die ik niet kan wijzigen. De naam kan er nog in staan, dus verwijder die kopie.
players-csv-written = Geschreven naar { $file }.
players-csv-failed = Ik kan { $file } niet schrijven: kijk of de map bestaat en of geen ander programma het bestand open heeft.

## The report on a player

report-figures = { progress-games } ({ $finished } uitgespeeld, { $won } gewonnen), { $minutes ->
        [one] één minuut
       *[other] { $minutes } minuten
    }, { $questions ->
        [one] één vraag
       *[other] { $questions } vragen
    } gesteld, { $hints ->
        [one] één hint
       *[other] { $hints } hints
    }
report-understood = { $figures }; meteen begrepen: { $shares }
report-spoken = { $understood } van { $tries } gesproken ({ $percent }%)
report-typed = { $understood } van { $tries } getypt ({ $percent }%)
report-line = { $what }: { $figures }
report-by-week = Per week
report-by-word = Meteen begrepen, per woord, het moeilijkste eerst
report-week = Week van { $monday }
report-earlier = Eerder
column-player = speler
column-week = week
column-word = woord
column-games = spelletjes
column-finished = uitgespeeld
column-won = gewonnen
column-minutes = minuten
column-questions = vragen
column-hints = hints
column-spoken = gesproken
column-spoken-at-once = gesproken en meteen begrepen
column-typed = getypt
column-typed-at-once = getypt en meteen begrepen
