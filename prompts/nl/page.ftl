## Said

page-opening = Ik open het plaatje.
page-no-browser = Ik kon geen browser openen. Het adres van het plaatje staat in de terminal.
page-cannot-serve = Ik kan het plaatje niet laten zien, want deze computer laat me geen pagina aanbieden.
page-read-out = Op deze knop staat: { $words }
usage-board = Open een plaatje van het spel in je browser, met ondertitels en knoppen.

## Entered for the player by a tap, so each must be a sentence in heard/. Those with no $thing also label their buttons.

page-say-repeat = herhaal
page-say-hint = hint
page-say-undo = terug
page-say-help = help
page-say-new-game = nieuw spel
page-say-goodbye = tot ziens
page-say-save-picture = bewaar mijn kleurplaat
page-say-switch-player = andere speler
page-say-quick = { $sheet } kort
page-say-deck-default = speel met de gewone figuren
page-say-deck-animals = speel met dieren
page-say-deck-home = speel met dingen in huis
page-say-deck-farm = speel met boerderijdieren
page-say-deck-people = speel met gezichten
page-say-deck-mixed = speel met alle figuren
page-say-deck-big = het grote spel
page-say-describe = vertel over { FORM($thing, "the") }
page-say-close = sluit { FORM($thing, "the") }
page-say-open = open { FORM($thing, "the") }
page-say-space = { FORM($thing, "the") }

## Shown

page-title = We gaan spelen!
page-skip = Naar de keuzes
page-contrast = Hoog contrast
page-offline = Ik kan het spel niet bereiken. Misschien is het afgesloten.
page-activity =
    { $activity ->
        [starting] Ik maak me klaar
        [talking] Ik praat
        [listening] Ik luister
        [hearing] Ik hoor je
        [resting] Ik rust uit
        [gone] Tot gauw
       *[waiting] Ik luister niet: tik of typ
    }
page-captions = Wat er is gezegd
page-heard = “{ $words }”
page-choices = Keuzes
page-more = Meer keuzes
page-well-played = Goed gespeeld!
page-stop = Stoppen met spelen
page-gallery = Mijn kleurplaten
page-back = Terug naar het spel
page-print = Afdrukken
page-picture-by = { $sheet }, van { $name }
page-blank = { $sheet }, leeg
page-commands = Dit kan altijd
page-type = Of typ je eigen woorden
page-send = Versturen
page-seat =
    { $who ->
        [me] Computer
       *[other] Jij
    }
page-turn = Jouw beurt
page-acting = Aan de beurt
page-skip-ahead = Doorspoelen
page-winner = Gewonnen!
page-wins = Gewonnen rondes: { $wins }
page-left = nog { $left }
page-tap =
    { $tap ->
        [guess] Tik op een figuur om die te raden.
        [mark] Tik op je geheime figuur, dan vergeet je die niet.
        [nothing] Houd je figuur geheim.
        [reveal] Tik op de figuur die jij had.
        [move] Tik op een raampje om het dicht of open te doen.
        [color] Tik op een gestippeld vakje om het te kleuren.
        [space] Tik op een vakje om er meer over te horen.
       *[describe] Tik op een figuur om er meer over te horen.
    }
page-window =
    { $open ->
        [0] { $figure }, dicht
       *[1] { $figure }
    }
page-space =
    { $fits ->
        [1] { $space }, { $number }, kan nu worden gekleurd
       *[0] { $space }, { $number }, { $color }
    }
page-dice = Dobbelstenen: { $dice }
page-say-contrast-high = hoog contrast
page-say-contrast-usual = normaal contrast
