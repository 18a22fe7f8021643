## voicegame script

usage-script = Speel een gesprek uit een script, zonder geluidsapparaat. De bestandsnaam demo speelt een ronde als voorbeeld.
usage-script-record = Bewaar het hele gesprek als één WAV-bestand.
usage-script-json = Schrijf één JSON-object per regel in plaats van gewone tekst.

script-at-line = { $file }, regel { $line }: { $what }

## The game did not do what the script says

script-mismatch = De controle "{ $check }" is mislukt: het spel hoorde { $heard } en zei { $said }.
script-quoted = "{ $text }"
script-nothing = niets
script-round-never-ends =
    De ronde was na { $turns ->
        [one] één beurt
       *[other] { $turns } beurten
    } nog niet afgelopen.
script-no-choices = Het spel biedt hier geen keuze, en geen enkele regel past bij de vraag.
script-game-over = Het spel heeft al afscheid genomen.

## The script cannot be played

script-missing = Ik kan het script { $file } niet vinden.
script-unreadable = Ik kan { $file } niet als tekst lezen.
script-too-large = Het script { $file } is groter dan { $kilobytes } kilobyte.
script-empty = Het script { $file } heeft geen stappen.
script-other-version = Ik ken alleen versie { $version } van het scriptformaat.
script-options-late = Opties staan er één keer, vóór de eerste stap.
script-open-quote = In de opties wordt een aanhalingsteken niet gesloten.
script-unknown-step = De stap "{ $step }" ken ik niet.
script-unknown-verb = Bij een controle hoort een van deze woorden: { $verbs }.
script-no-words = Hier ontbreken woorden.
script-line-too-long = Een gesproken regel mag hoogstens { $characters } tekens hebben.
script-bad-pause = Een pauze is een aantal seconden, hoogstens { $seconds }.
script-bad-echo = De vertraging van een echo is hoogstens { $seconds } seconden.
script-bad-level = Een niveau is een geheel aantal decibel, van { $least } tot { $most }.
script-bad-turns = Na "play on" komt een aantal beurten van 1 tot 999, of niets.
script-bad-rule = Een regel ziet er zo uit: "when asked: hoed -> ja".
script-unknown-voice-engine = Een stem begint met { $engines }.
script-no-such-voice = Ik kan de stem { $voice } van { $engine } niet vinden.
script-no-program = Voor deze stem is het programma { $program } nodig, en dat is niet geïnstalleerd.
script-no-model = Een script dat praat heeft een spraakmodel nodig, dus voer eerst "voicegame models install" uit.
