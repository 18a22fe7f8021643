## Screen readers

reader-on = Schermlezermodus: mijn eigen stem staat uit.
reader-headphones = Met een koptelefoon kun je me starten met --listen always, en dan mag je altijd praten.

## One switch. The three commands are also typed for the player, so each must be a sentence in heard/common.yaml.

switch-keys = Ik lees de keuzes voor. Druk op een toets als je hoort wat je wilt.
switch-keys-or-sound = Ik lees de keuzes voor. Druk op een toets of maak een geluid als je hoort wat je wilt.
switch-choice = { $words }
switch-repeat = herhaal
switch-undo = terug
switch-goodbye = tot ziens
switch-resting = Ik ga even uitrusten. Druk op je knop als je verder wilt.

## The command line

usage-screen-reader = Stuur de woorden naar een schermlezer, met de stem van het spel uit. Standaard als er een schermlezer draait. Dit wordt onthouden.
usage-switch = Lees de keuzes één voor één voor. Met een toets of een geluid kies je. Dit wordt onthouden.
usage-find-screen-reader = Gebruik alleen een schermlezer als er een draait, zoals in het begin.
reader-kept = Wil je mijn eigen stem weer horen, start me dan met --no-screen-reader.
switch-kept = Spelen met één knop staat nog aan. Start me met --no-switch om dat uit te zetten.
