## Screen readers

reader-on = Screenreader-Modus: Meine eigene Stimme ist aus.
reader-headphones = Wenn du Kopfhörer trägst, starte mich mit --listen always. Dann kannst du jederzeit sprechen.

## One switch. The three commands are also typed for the player, so each must be a sentence in heard/common.yaml.

switch-keys = Ich lese die Auswahl vor. Drück eine Taste, wenn du hörst, was du möchtest.
switch-keys-or-sound = Ich lese die Auswahl vor. Drück eine Taste oder mach ein Geräusch, wenn du hörst, was du möchtest.
switch-choice = { $words }
switch-repeat = wiederholen
switch-undo = zurück
switch-goodbye = tschüss
switch-resting = Ich ruhe mich jetzt aus. Drück deinen Taster, wenn es weitergehen soll.

## The command line

usage-screen-reader = Schickt den Text an einen Screenreader, ohne die Stimme des Spiels. Standard, wenn einer läuft. Das gilt auch beim nächsten Mal.
usage-switch = Liest die Auswahl der Reihe nach vor. Jede Taste und jedes Geräusch wählt aus. Das gilt auch beim nächsten Mal.
usage-find-screen-reader = Einen Screenreader nur benutzen, wenn einer läuft, wie am Anfang.
reader-kept = Für meine eigene Stimme starte mich mit --no-screen-reader.
switch-kept = Die Ein-Tasten-Bedienung ist noch an. Zum Ausschalten starte mich mit --no-switch.
