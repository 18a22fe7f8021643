usage-doctor = Controlla dispositivi, modelli, voci e salvataggi, e spiega come risolvere ogni problema.

doctor-microphones = Microfoni: { $names }.
doctor-speakers = Altoparlanti: { $names }.
doctor-devices-frozen = Il sistema audio non risponde. Stacca il dispositivo e ricollegalo, oppure riavvia il computer.
doctor-no-portaudio = Per l'audio serve PortAudio. Su Linux, installa il pacchetto libportaudio2.
doctor-no-microphone = Nessun microfono funziona. Prova a collegarne uno, e permetti a questo programma di usarlo nelle impostazioni sulla privacy del sistema.
doctor-no-speaker = Nessun altoparlante funziona. Prova a collegarne uno, e sceglilo nelle impostazioni audio del sistema.
doctor-microphone-absent = Non trovo il microfono { $name }. Prova a collegarlo, o usa l'opzione --microphone default.
doctor-speaker-absent = Non trovo l'altoparlante { $name }. Prova a collegarlo, o usa l'opzione --speaker default.

doctor-model-whole = Il modello { $name } è integro.
doctor-model-unchecked = Non ho gli hash del modello { $name }, quindi non posso controllare i suoi file.
doctor-model-damaged = Il modello { $name } è danneggiato, in { $files }. Esegui voicegame models remove { $name }, poi voicegame models install { $name }.
doctor-own-model-damaged = Il modello { $name } è danneggiato, in { $files }. Sostituiscilo con una copia nuova.
doctor-no-model = Non è installato nessun modello vocale. Collegati a internet ed esegui voicegame models install.
doctor-recogniser-works = Il riconoscimento vocale funziona, con { $name }.
doctor-better-model = C'è un modello vocale migliore, con { models-gigabytes } da scaricare. Per averlo, esegui voicegame models install.
doctor-recogniser-broken = { $why } Rimuovi il modello e installalo di nuovo, con voicegame models.

doctor-voice-works = { $kind ->
    [natural] La voce naturale funziona.
   *[system] La voce di questo computer funziona.
}
doctor-voice-broken = { $kind ->
    [natural] La voce naturale non funziona. Rimuovila e installala di nuovo, con voicegame models.
   *[system] La voce di questo computer non funziona. Su Linux, installa il pacchetto espeak-ng. Altrove, aggiungi una voce nelle impostazioni vocali del sistema.
}

doctor-saves-work = Posso salvare le partite in { $folder }.
doctor-saves-full = Il disco è pieno, quindi non posso salvare le partite. Libera un po' di spazio.
doctor-saves-busy = Un altro programma sta usando le partite salvate. Chiudi le altre copie del gioco.
doctor-saves-damaged = Le partite salvate in { $folder } sono danneggiate. Sposta saves.db fuori da quella cartella per ripartire da zero.
doctor-saves-newer = Le partite salvate vengono da un voicegame più recente. Aggiorna questo.
doctor-saves-unwritable = Non posso salvare le partite in { $folder }. Rendi scrivibile la cartella, o indicane un'altra in VOICEGAME_HOME.

doctor-log = Scrivo gli errori in { $file }. Lì non finisce niente di quello che viene detto.

doctor-say-something = Adesso il microfono. Di' qualcosa, per favore.
doctor-heard = Il microfono funziona. Ho sentito: { $words }
doctor-heard-speech = Il microfono funziona. Ho sentito parlare qualcuno.
doctor-only-zeros = Dal microfono non arriva nessun suono. Controlla che non sia silenziato, e guarda le impostazioni di audio e privacy del sistema.
doctor-no-speech = Ho sentito dei suoni, ma nessuna parola. Vieni più vicino, alza il volume del microfono, o scegline un altro con l'opzione --microphone.

doctor-verdict = { $faults ->
    [0] Funziona tutto.
    [one] Ho trovato un problema.
   *[other] Ho trovato { $faults } problemi.
}
