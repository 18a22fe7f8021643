## Sound files

recording-missing = Ich finde die Aufnahme { $file } nicht.
recording-empty = In der Aufnahme { $file } ist kein Ton.
recording-unreadable = Ich kann { $file } nicht als Tondatei lesen.
recording-cut-off = Die Aufnahme { $file } bricht vor ihrem Ende ab.
recording-too-long = Die Aufnahme { $file } ist zu groß: Ich nehme bis zu { $minutes } Minuten in üblichem Stereoton.
recording-cannot-write = Ich kann die Aufnahme { $file } nicht schreiben.

## Devices and engines

sound-no-device = Ich finde weder Mikrofon noch Lautsprecher, also spielen wir mit der Tastatur. Wenn du sie anschließt, merke ich das.
sound-no-microphone = Ich finde kein Mikrofon, also spielen wir mit der Tastatur. Wenn du eins anschließt, merke ich das.
sound-no-speaker = Ich finde keinen Lautsprecher, also schreibe ich nur. Wenn du einen anschließt, merke ich das.
sound-no-portaudio = Für den Ton fehlt PortAudio, unter Linux das Paket libportaudio2. Wir spielen also mit der Tastatur.
sound-no-runtime = Windows kann einen Teil des Spiels nicht laden. Installiere Microsoft Visual C++ Redistributable für x64 und starte mich dann neu.
sound-device-lost = Das Audiogerät geht nicht mehr, also spielen wir mit der Tastatur weiter. Prüf den Stecker. Ich merke, wenn es wieder da ist.
sound-microphone-lost = Das Mikrofon geht nicht mehr, also spielen wir mit der Tastatur weiter. Prüf den Stecker. Ich merke, wenn es wieder da ist.
sound-speaker-lost = Der Lautsprecher geht nicht mehr, also schreibe ich nur. Prüf den Stecker. Ich merke, wenn er wieder da ist.
sound-back = Der Ton geht jetzt.
sound-hearing-back = Jetzt kann ich dich hören.
sound-microphone-silent = Vom Mikrofon kommt gar nichts. Falls du gerade sprichst, prüf, ob es stummgeschaltet ist. Du kannst auch die Tastatur nehmen.
sound-microphone-absent = Ich finde das Mikrofon { $name } nicht, also nehme ich das übliche.
sound-speaker-absent = Ich finde den Lautsprecher { $name } nicht, also nehme ich den üblichen.
sound-model-broken = { $why } Vielleicht ist es beschädigt, also spielen wir mit der Tastatur. Zum Reparieren starte voicegame doctor.
sound-recogniser-failing = { $why } Ich versuche es weiter, und du kannst die Tastatur nehmen. Wenn es so bleibt, starte voicegame doctor.
sound-other-voice = Meine übliche Stimme geht nicht, also nehme ich diese. Zum Reparieren starte voicegame doctor.
sound-no-voice = Meine Stimme geht nicht, also schreibe ich nur. Zum Reparieren starte voicegame doctor.
sound-offline = Ich habe kein Sprachmodell und komme nicht ins Internet, um eins zu holen. Wir spielen also mit der Tastatur.
sound-keyboard-instead = { $why } Wir spielen mit der Tastatur.
sound-take-turns = Hier kann ich nicht zuhören, während ich rede. Wir wechseln uns ab: Sprich, wenn ich fertig bin.
sound-push-to-talk = Drück jedes Mal Enter, wenn du etwas sagen willst.
sound-unknown-words = { $count ->
    [one] Dieses Sprachmodell kennt das Wort { $words } nicht. Bitte tippe es ein.
   *[other] Dieses Sprachmodell kennt { $count } unserer Wörter nicht, zum Beispiel { $words }. Bitte tippe sie ein.
}
sound-missed = Das habe ich verpasst. Sag es bitte noch einmal.
engine-failed = Die Sprachverarbeitung ist ausgefallen.

## Options

usage-microphone = Ein Teil vom Namen des Mikrofons, oder "default". Die Wahl bleibt gespeichert.
usage-speaker = Ein Teil vom Namen des Lautsprechers, oder "default". Die Wahl bleibt gespeichert.
