## Printed on a sheet

paper-title = Kleur { FORM($sheet, "the") }!
paper-name = Naam:
paper-key = { $spaces }
paper-by = { FORM($sheet, "the") } van { $name }
paper-mine = Mijn { $sheet }
paper-footer = Uit het spel Kleur maar!

## In the file, for a screen reader

paper-blank-description = Een kleurplaat. In elk vakje staat een dobbelsteen. De vakjes zijn { FORM($spaces, "the") }.
paper-picture-description = Een ingekleurde kleurplaat, met { $parts }.
paper-in-color = { $color } voor { FORM($spaces, "the") }

## Saving by voice

# A folder's name.
saved-folder = Kleur maar
saved =
    Ik heb { $what ->
        [blank] een kleurplaat bewaard om te printen. Hij heet { $names }.
        [last] { $names } van de vorige keer bewaard.
       *[this] { $names } bewaard.
    } Je vindt { $count ->
        [one] hem
       *[other] ze
    } in { $home ->
        [moved] de map Pictures naast je bewaarde spellen,
       *[usual] je map Afbeeldingen,
    } onder { saved-folder }.
saved-nothing = Er is nog niets om te bewaren. Laten we eerst iets kleuren!
saved-failed = Ik kon dat niet in je map Afbeeldingen bewaren, want { $why }.

## The command

usage-paper = Kleur maar!: speel met echte kleurpotloden op geprinte kleurplaten. Het spel noemt elk vakje en wacht op “klaar”.
usage-sheet = Maak een kleurplaat van Kleur maar! om te printen.
usage-sheet-out = Een bestand waarvan de naam op .pdf of .svg eindigt.
usage-sheet-page = Het papierformaat. Standaard het gewone formaat in de regio van deze computer.
usage-sheet-large = Dikke lijnen, en grote dobbelstenen en woorden.
usage-sheet-player = De laatst bewaarde kleurplaat van deze speler, in plaats van een lege.
usage-sheet-lang = De taal van de woorden op de kleurplaat.

paper-bad-ending = De bestandsnaam moet op .pdf of .svg eindigen, en dat doet “{ $file }” niet.
paper-not-written = Ik kon “{ $file }” niet schrijven, want { $why }.
paper-why-not =
    { $reason ->
        [full] de schijf is vol
        [forbidden] ik mag daar niet schrijven
        [no-folder] de map bestaat niet
        [folder] er is al een map met die naam
        [long] de naam is te lang
       *[other] het systeem weigerde
    }
paper-no-picture =
    Van “{ $player }” is geen kleurplaat met { FORM($sheet, "the") } bewaard{ $count ->
        [0] .
       *[other] , alleen van { $others }.
    }
paper-saves-unreadable = Ik kon de bewaarde spellen niet lezen om die kleurplaat te zoeken.
paper-no-font = Geen enkel lettertype op deze computer heeft de letters voor deze kleurplaat, dus installeer er een, zoals Noto Sans.
paper-no-pdf = Ik kon de pdf niet maken: { $why }.
paper-name-left-off = Geen enkel lettertype op deze computer heeft de letters van die naam, dus die staat niet op de kleurplaat.
