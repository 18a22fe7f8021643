usage-doctor = Prüft Geräte, Modelle, Stimmen und gespeicherte Spiele und sagt, wie sich jeder Fehler beheben lässt.

doctor-microphones = Mikrofone: { $names }.
doctor-speakers = Lautsprecher: { $names }.
doctor-devices-frozen = Das Audiosystem antwortet nicht. Zieh das Gerät ab und steck es wieder ein, oder starte den Computer neu.
doctor-no-portaudio = Für den Ton fehlt PortAudio. Installiere unter Linux das Paket libportaudio2.
doctor-no-microphone = Kein Mikrofon funktioniert. Schließ eins an, und erlaube diesem Programm in den Datenschutzeinstellungen den Zugriff.
doctor-no-speaker = Kein Lautsprecher funktioniert. Schließ einen an, und wähle ihn in den Toneinstellungen aus.
doctor-microphone-absent = Ich finde das Mikrofon { $name } nicht. Schließ es an, oder starte mit der Option --microphone default.
doctor-speaker-absent = Ich finde den Lautsprecher { $name } nicht. Schließ ihn an, oder starte mit der Option --speaker default.

doctor-model-whole = Das Modell { $name } ist unbeschädigt.
doctor-model-unchecked = Für das Modell { $name } habe ich keine Prüfsummen, deshalb kann ich seine Dateien nicht prüfen.
doctor-model-damaged = Das Modell { $name } ist beschädigt, und zwar in { $files }. Starte voicegame models remove { $name } und dann voicegame models install { $name }.
doctor-own-model-damaged = Das Modell { $name } ist beschädigt, und zwar in { $files }. Ersetze es durch eine frische Kopie.
doctor-no-model = Es ist kein Sprachmodell installiert. Verbinde dich mit dem Internet und starte voicegame models install.
doctor-recogniser-works = Die Spracherkennung funktioniert, mit { $name }.
doctor-better-model = Es gibt ein besseres Sprachmodell, als Download von { models-gigabytes }. Du holst es mit voicegame models install.
doctor-recogniser-broken = { $why } Entferne das Modell mit voicegame models und installiere es neu.

doctor-voice-works = { $kind ->
    [natural] Die natürliche Stimme funktioniert.
   *[system] Die Stimme dieses Computers funktioniert.
}
doctor-voice-broken = { $kind ->
    [natural] Die natürliche Stimme funktioniert nicht. Entferne sie mit voicegame models und installiere sie neu.
   *[system] Die Stimme dieses Computers funktioniert nicht. Installiere unter Linux das Paket espeak-ng. Füge sonst in den Spracheinstellungen eine Stimme hinzu.
}

doctor-saves-work = Ich kann Spiele in { $folder } speichern.
doctor-saves-full = Die Festplatte ist voll, deshalb kann ich keine Spiele speichern. Schaff etwas Platz.
doctor-saves-busy = Ein anderes Programm blockiert die gespeicherten Spiele. Schließ alle anderen Fenster des Spiels.
doctor-saves-damaged = Die gespeicherten Spiele in { $folder } sind beschädigt. Nimm saves.db aus diesem Ordner, um neu anzufangen.
doctor-saves-newer = Die gespeicherten Spiele stammen von einem neueren voicegame. Aktualisiere dieses hier.
doctor-saves-unwritable = In { $folder } kann ich keine Spiele speichern. Erlaube dort das Schreiben, oder setze VOICEGAME_HOME auf einen anderen Ordner.

doctor-log = Fehler schreibe ich in { $file }. Was jemand sagt, steht dort nie.

doctor-say-something = Jetzt das Mikrofon. Bitte sag etwas.
doctor-heard = Das Mikrofon funktioniert. Ich habe gehört: { $words }
doctor-heard-speech = Das Mikrofon funktioniert. Ich habe jemanden sprechen hören.
doctor-only-zeros = Vom Mikrofon kam gar kein Ton. Prüf seine Stummschaltung und die Ton- und Datenschutzeinstellungen.
doctor-no-speech = Ich habe Geräusche gehört, aber keine Sprache. Komm näher, stell das Mikrofon lauter, oder wähle mit der Option --microphone ein anderes.

doctor-verdict = { $faults ->
    [0] Alles funktioniert.
    [one] Ich habe einen Fehler gefunden.
   *[other] Ich habe { $faults } Fehler gefunden.
}
