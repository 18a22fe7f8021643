## Greeting and leaving

hello = Hallo! Je mag altijd “help” zeggen.
which-game = Welk spel zullen we spelen: { $games }?
picked-for-you = Dan kies ik: { $words }.
offer-resume = We waren nog niet klaar met het spel “{ $game }”. Zullen we daarmee verdergaan?
offer-resume-named = We waren nog niet klaar met het spel “{ $game }”, samen met { $names }. Zullen we daarmee verdergaan?
nothing-to-resume = Er is geen spel om af te maken.
nothing-to-resume-for = Er is voor { $names } geen spel om af te maken.
standby = Zeg “we gaan spelen” als je zin hebt.
word-wake = we gaan spelen
other-game = Wil je een ander spel doen?
goodbye = Tot ziens! Fijn dat je meespeelde.
    .v2 = Tot de volgende keer! Dat was leuk.
confirm-goodbye = Wil je stoppen met spelen?
confirm-new-game = Wil je met dit spel stoppen en een nieuw spel beginnen?
never-mind = Goed hoor.
    .v2 = Oké.

## Score

score = { $scores }.
score-of =
    { $who ->
        [you] jij hebt
        [me] ik heb
       *[other] { $name } heeft
    } { $wins ->
        [0] nog niet
        [one] één keer
       *[other] { $wins } keer
    } gewonnen
score-none = Er heeft nog niemand een ronde gewonnen.
play-again = Zullen we nog een keer spelen?
    .v2 = Nog een rondje?
whose-turn =
    { $who ->
        [you] Jij bent aan de beurt.
       *[other] { $name } is aan de beurt.
    }
nothing-happened = Er is nog niets gebeurd.

## Words that the player can say

word-yes = ja
word-no = nee
word-unsure = weet ik niet
word-continue = verder
word-done = klaar
quoted = “{ $words }”
listed = { $items }

## Help

help-commands = Je kunt altijd “herhaal”, “hint” of “tot ziens” zeggen. Wil je meer weten, vraag dan “wat kan ik zeggen”.
help-letters = Of typ een letter en Enter: J ja, N nee, R herhaal, G gooien, B bord, I hint, W wat is er gebeurd, T terug, S stand, P pauze, V verder, H help, Q tot ziens.
help-choices = Je kunt { $choices } zeggen.
more-commands =
    Dit kun je ook altijd zeggen: “herhaal”, “stop”, “pauze” of “terug”.
    “Mijn bord”, “hint” of “wat is er gebeurd”.
    “Wie is er aan de beurt”, “de stand”, “spelregels” of “laat het plaatje zien”.
    “Instellingen”, “nieuw spel” of “tot ziens”.
no-game-yet = We zijn nog niet met een spel begonnen.
not-now = Dat kan nu even niet.
    .v2 = Dat gaat hier niet. Vraag “wat kan ik zeggen”, dan hoor je wat wel kan.
    .v3 = Nu even niet, sorry.

## Repair

did-you-say = Zei je { $words }?
yes-or-no = Was dat ja of nee?
    .v2 = Zeg maar één woordje: ja of nee?
    .v3 = Ja of nee?
misheard = Oeps, foutje van mij.
    .v2 = Sorry, dat had ik verkeerd verstaan.
retry = Sorry, dat verstond ik niet.
    .v2 = Oeps, dat hoorde ik niet goed.
    .v3 = Zeg het nog eens.
retry-with-options = Ik heb het nog steeds niet verstaan. Je kunt { $choices } zeggen.
retry-one-word = Met één woord lukt het ook. Zeg { $choices }, lekker hard.
    .v2 = We proberen het heel kort. Zeg alleen { $choices }.
    .v3 = Ik hoef alleen maar { $choices } te horen.
offer = Is het goed als ik { $words } kies?
    .first = Ik help je wel. Zal ik { $words } kiezen?
    .v2 = Wat dacht je van { $words }?
hard-to-hear = Ik kan je niet zo goed verstaan. Kom wat dichterbij, of typ het maar.
too-long = Die regel is te lang: ik kan hoogstens { $most } letters lezen.

undone = Goed, we gaan een stapje terug.
nothing-to-undo = Er is niets om terug te nemen.
corrected = Sorry! Dat zetten we even recht.

## Waiting

remind = Doe maar rustig aan.
    .v2 = Ik ben er nog.
resting = Ik ga even uitrusten. Zeg “verder” als je weer wilt spelen.
paused = We houden pauze. Zeg “verder” als je zover bent.
welcome-back = Daar ben je weer!
    .v2 = Daar gaan we.
welcome-back-named = Welkom terug, { $names }!

## Everyday talk

bored = Dan doen we iets anders. Je kunt “nieuw spel”, “maak het moeilijker” of “tot ziens” zeggen.
    .v2 = We hoeven het niet af te maken. Zeg “nieuw spel” voor iets anders, of “tot ziens” om te stoppen.
offer-rest = Je klinkt moe. Zullen we voor vandaag stoppen?
offer-new-game = Dat geeft niet. Zullen we iets anders spelen?
hello-back = Hallo, leuk dat je er bent!
small-talk = Ik vind het leuk om met jou te spelen!
    .v2 = O, echt waar?
    .v3 = Leuk om te horen.
carry-on = Ik ben er als je zover bent.
    .v2 = We hebben geen haast.
    .v3 = Ik wacht wel.
level-at-limit =
    { $level ->
        [best] Ik speel al zo goed als ik kan.
       *[easy] Ik maak het je al makkelijk. Je mag altijd om een “hint” vragen.
    }
