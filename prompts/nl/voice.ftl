## Playing with yes and no

yes-no-offer =
    { $expect ->
        [game] Zullen we { $words } spelen?
        [question] Zullen we { $words } proberen?
        [name] Is het { $words }?
        [figure] Is het { $words }?
       *[other] Zal ik { $words } kiezen?
    }
yes-no-next = Of liever { $words }?
yes-no-undo = Zal ik de laatste zet terugnemen?
yes-no-ready = Zeg “ja” als je zover bent.
yes-no-resting = Ik ga even uitrusten. Zeg “ja” als je weer wilt spelen.

## The lesson

voice-offer = Ik versta je vaak niet. Met een kort spelletje kan ik leren hoe jij dingen zegt.
voice-other-model = Ik luister nu met een ander spraakmodel, dus ik moet je stem opnieuw leren.
voice-whose = Dit is voor { $name }.
voice-consent = Mag ik je stem leren, nu en terwijl we spelen, en op deze computer bewaren wat ik leer?
voice-consent-help = Ik bewaar geen opnamen, en alles blijft op deze computer. Met “vergeet mijn stem” wis je alles.
voice-declined = Goed. Als je het later toch wilt, zeg dan “leer mijn stem”.
voice-yes-no-first = Laat eerst eens horen hoe jij ja en nee zegt. Ik bewaar nog niets.
voice-nothing-kept = We laten het hierbij. Ik heb niets nieuws bewaard.
voice-begin = Ik zeg een woord, en jij zegt het op jouw manier.
voice-any-sound = Elk geluid is goed, als je het maar nog een keer kunt maken.
voice-stay-quiet = Wil je een woord overslaan, zeg dan niets.
voice-help = Zeg het woord op jouw manier, of zeg niets om het over te slaan. Je kunt ook “overslaan”, “opnieuw”, “terug” of “stop” zeggen.
voice-keys = Op het toetsenbord: “overslaan”, “opnieuw”, “terug”, “stop”, of een woord dat ik moet leren.
voice-say = Zeg maar: { $word }.
    .v2 = En nu: { $word }.
voice-say-plainly = Zeg maar: { $word }.
voice-say-again = Nog eens: { $word }.
voice-say-last = Nog één keer: { $word }.
voice-learned = Die heb ik!
    .v2 = Goed zo.
    .v3 = Dank je wel.
voice-too-alike = Dat klinkt net als jouw { $other }, dus we zoeken een ander geluid.
voice-differs = Dat klonk anders. Probeer elke keer hetzelfde geluid te maken.
voice-left-out = Die laten we weg.
    .v2 = Die slaan we over.
voice-flaw-silent = Dat was te zacht voor mij, dus kom wat dichterbij.
voice-flaw-too-long = Dat was te lang. Een kort geluid is genoeg.
voice-flaw-clipped = Dat was te hard voor de microfoon, dus ga een beetje naar achteren.
voice-done =
    { $count ->
        [0] We stoppen ermee. Ik heb geen nieuwe woorden geleerd.
        [one] Dat was het! Ik heb één van jouw woorden geleerd.
       *[other] Dat was het! Ik heb { $count } van jouw woorden geleerd.
    }
voice-learn-word = leer { $word }
voice-word-again = opnieuw
voice-word-back = terug
voice-word-stop = stop
voice-no-microphone = Zonder microfoon kan ik je stem niet leren.
voice-not-with-engine = Met dit spraakmodel kan ik geen stemmen leren. Daar is Whisper of Parakeet voor nodig.
voice-unusable = Dit spraakmodel kan niets met wat ik over je stem heb geleerd.
voice-not-stored = Ik kan nu even niet bewaren wat ik leer.

## Forgetting

voice-confirm-forget = Zal ik alles vergeten wat ik over je stem heb geleerd?
voice-confirm-forget-named = Zal ik alles vergeten wat ik over de stem van { $name } heb geleerd?
voice-forgotten = Ik ben je stem vergeten.
voice-not-forgotten = Ik kon je stem niet vergeten, want het bestand is nu niet te wijzigen.
voice-none-kept = Ik heb niets van je stem bewaard.
