usage-doctor = Controleer de apparaten, modellen, stemmen en bewaarde spellen, en zeg hoe elke fout te herstellen is.

doctor-microphones = Microfoons: { $names }.
doctor-speakers = Luidsprekers: { $names }.
doctor-devices-frozen = Het geluidssysteem reageert niet. Koppel het apparaat los en sluit het weer aan, of start de computer opnieuw.
doctor-no-portaudio = Voor geluid is PortAudio nodig. Installeer op Linux het pakket libportaudio2.
doctor-no-microphone = Er werkt geen enkele microfoon. Sluit er een aan, en geef dit programma toegang in de privacyinstellingen van het systeem.
doctor-no-speaker = Er werkt geen enkele luidspreker. Sluit er een aan, en kies die in de geluidsinstellingen van het systeem.
doctor-microphone-absent = Ik kan de microfoon { $name } niet vinden. Sluit hem aan, of start met de optie --microphone default.
doctor-speaker-absent = Ik kan de luidspreker { $name } niet vinden. Sluit hem aan, of start met de optie --speaker default.

doctor-model-whole = Het model { $name } is onbeschadigd.
doctor-model-unchecked = Ik heb geen hashes voor het model { $name }, dus ik kan de bestanden niet controleren.
doctor-model-damaged = Het model { $name } is beschadigd, in { $files }. Voer voicegame models remove { $name } uit, en daarna voicegame models install { $name }.
doctor-own-model-damaged = Het model { $name } is beschadigd, in { $files }. Vervang het door een nieuwe kopie.
doctor-no-model = Er is geen spraakmodel geïnstalleerd. Maak verbinding met internet en voer voicegame models install uit.
doctor-recogniser-works = De spraakherkenner werkt, met { $name }.
doctor-better-model = Er is een beter spraakmodel, een download van { models-gigabytes }. Voer voicegame models install uit om het op te halen.
doctor-recogniser-broken = { $why } Verwijder het model en installeer het opnieuw, met voicegame models.

doctor-voice-works = { $kind ->
    [natural] De natuurlijke stem werkt.
   *[system] De eigen stem van deze computer werkt.
}
doctor-voice-broken = { $kind ->
    [natural] De natuurlijke stem werkt niet. Verwijder hem en installeer hem opnieuw, met voicegame models.
   *[system] De eigen stem van deze computer werkt niet. Installeer op Linux het pakket espeak-ng. Voeg op andere systemen een stem toe bij de spraakinstellingen.
}

doctor-saves-work = Ik kan spellen bewaren in { $folder }.
doctor-saves-full = De schijf is vol, dus ik kan geen spellen bewaren. Maak wat ruimte vrij.
doctor-saves-busy = Een ander programma houdt de bewaarde spellen vast. Sluit de andere vensters van het spel.
doctor-saves-damaged = De bewaarde spellen in { $folder } zijn beschadigd. Haal saves.db uit die map om opnieuw te beginnen.
doctor-saves-newer = De bewaarde spellen komen van een nieuwere voicegame. Werk deze versie bij.
doctor-saves-unwritable = Ik kan geen spellen bewaren in { $folder }. Maak die map beschrijfbaar, of zet VOICEGAME_HOME op een andere map.

doctor-log = Fouten schrijf ik naar { $file }. Wat iemand zegt, komt daar nooit in.

doctor-say-something = Nu de microfoon. Zeg eens iets.
doctor-heard = De microfoon werkt. Ik hoorde: { $words }
doctor-heard-speech = De microfoon werkt. Ik hoorde iemand praten.
doctor-only-zeros = De microfoon gaf helemaal geen geluid. Kijk of hij niet gedempt is, en controleer de geluids- en privacyinstellingen van het systeem.
doctor-no-speech = Ik hoorde wel geluid, maar geen spraak. Kom dichterbij, zet de microfoon harder, of kies een andere met de optie --microphone.

doctor-verdict = { $faults ->
    [0] Alles werkt.
    [one] Ik heb één fout gevonden.
   *[other] Ik heb { $faults } fouten gevonden.
}
