settings-help =
    Je kunt zeggen: “langzamer” of “sneller”. “Harder” of “zachter”. “Andere stem”.
    “Zeg meer” of “zeg minder”. “Geluidjes uit”. “Wacht langer”. “Altijd navragen”. “Spreek Engels”, of een andere taal.
    Of alles in één keer: “kindermodus”, “expertmodus” of “normale modus”.
    Je kunt ook vertellen hoe je heet of hoe oud je bent, of “andere speler” of “hoe goed ben ik” zeggen.
setting-at-limit = Verder gaat het niet.
set-slower = Goed, wat langzamer.
set-faster = Goed, wat sneller.
set-much-faster = Goed, veel sneller.
set-quieter = Een beetje zachter.
set-louder = Een beetje harder.
set-say-less = Ik zal minder zeggen.
set-say-more = Ik zal meer zeggen.
set-wait-less = Ik zal eerder antwoorden.
set-wait-longer = Ik geef je meer tijd om uit te praten.
set-sounds-on = De geluidjes staan aan.
set-sounds-off = De geluidjes staan uit.
set-confirm-on = Ik vraag bij elke zet of het klopt. Als je dat niet meer wilt, zeg dan “niet meer navragen”.
set-confirm-off = Ik vraag het alleen nog na als ik twijfel.
set-listen-always = Je mag nu door me heen praten.
set-listen-turns = Ik luister pas als ik ben uitgepraat. Als je dat niet meer wilt, zeg dan “altijd luisteren”.
set-listen-push = Druk op Enter en praat dan. Als je dat niet meer wilt, zeg dan “altijd luisteren”.
confirm-push = Dan moet je elke keer op Enter drukken voor je iets zegt. Wil je dat?
set-other-voice = Hallo, zo klinkt mijn nieuwe stem.
set-child-settings = Kindermodus: ik praat rustig en leg alles uit.
set-expert-settings = Expertmodus: snel en kort.
set-usual-settings = Alles is weer gewoon.
confirm-move = Ik hoorde { $words }. Klopt dat?

own-words-unreadable = Ik kan { $file } niet lezen, dus ik speel zonder je eigen woorden.
own-words-too-big = { $file } is groter dan { $kilobytes } kB, dus ik speel zonder je eigen woorden.
own-words-bad-line = Regel { $line } van { $file } ziet er niet uit als “lood = rood”, dus ik speel zonder je eigen woorden.
own-words-no-meaning = Regel { $line } van { $file } doet niets, want “{ $text }” ken ik niet.
own-words-repeated = Regel { $line } van { $file } doet niets, want regel { $other } geeft “{ $text }” een andere betekenis.
own-words-newer = { $file } is voor een nieuwere voicegame, dus ik speel zonder je eigen woorden.

confirm-language = Zullen we verdergaan in het { LANGUAGE($language) }?
# Said in the new language.
language-changed = Nu praten we Nederlands.
set-contrast-high = De pagina met het plaatje heeft nu hoog contrast.
set-contrast-usual = De pagina met het plaatje heeft weer de gewone kleuren.
