## Sound files

recording-missing = Ik kan de opname { $file } niet vinden.
recording-empty = Op de opname { $file } staat geen geluid.
recording-unreadable = Ik kan { $file } niet lezen als geluidsbestand.
recording-cut-off = De opname { $file } breekt voor het einde af.
recording-too-long = De opname { $file } is te groot: ik kan hoogstens { $minutes } minuten gewoon stereogeluid aan.
recording-cannot-write = Ik kan de opname { $file } niet schrijven.

## Devices and engines

sound-no-device = Ik vind geen microfoon en geen luidspreker, dus we spelen met het toetsenbord. Sluit ze aan, dan merk ik dat vanzelf.
sound-no-microphone = Ik vind geen microfoon, dus we spelen met het toetsenbord. Sluit er een aan, dan merk ik dat vanzelf.
sound-no-speaker = Ik vind geen luidspreker, dus ik zet mijn woorden alleen op het scherm. Sluit er een aan, dan merk ik dat vanzelf.
sound-no-portaudio = Voor geluid is PortAudio nodig, op Linux het pakket libportaudio2, dus we spelen met het toetsenbord.
sound-no-runtime = Windows kan een deel van het spel niet laden. Installeer de Microsoft Visual C++ Redistributable voor x64, en start me dan opnieuw.
sound-device-lost = Het geluidsapparaat doet het niet meer, dus we gaan verder met het toetsenbord. Kijk de stekker na; ik merk het als het weer werkt.
sound-microphone-lost = De microfoon doet het niet meer, dus we gaan verder met het toetsenbord. Kijk de stekker na; ik merk het als hij weer werkt.
sound-speaker-lost = De luidspreker doet het niet meer, dus ik zet mijn woorden alleen op het scherm. Kijk de stekker na; ik merk het als hij weer werkt.
sound-back = Het geluid doet het weer.
sound-hearing-back = Nu kan ik je horen.
sound-microphone-silent = Ik hoor helemaal niets uit de microfoon. Als je praat, kijk dan of hij niet gedempt is. Je kunt ook typen.
sound-microphone-absent = Ik kan de microfoon { $name } niet vinden, dus ik gebruik de gewone.
sound-speaker-absent = Ik kan de luidspreker { $name } niet vinden, dus ik gebruik de gewone.
sound-model-broken = { $why } Misschien is het beschadigd, dus we spelen met het toetsenbord. Voer voicegame doctor uit om het te herstellen.
sound-recogniser-failing = { $why } Ik blijf het proberen, en je kunt het toetsenbord gebruiken. Blijft het zo, voer dan voicegame doctor uit.
sound-other-voice = Mijn gewone stem doet het niet, dus ik gebruik deze. Voer voicegame doctor uit om dat te herstellen.
sound-no-voice = Mijn stem doet het niet, dus ik zet mijn woorden alleen op het scherm. Voer voicegame doctor uit om dat te herstellen.
sound-offline = Ik heb geen spraakmodel en kan niet op internet om er een te halen, dus we spelen met het toetsenbord.
sound-keyboard-instead = { $why } We spelen met het toetsenbord.
sound-take-turns = Ik kan hier niet luisteren terwijl ik praat. We doen het om de beurt: praat maar als ik klaar ben.
sound-push-to-talk = Druk elke keer op Enter als je iets wilt zeggen.
sound-unknown-words = { $count ->
    [one] Dit spraakmodel kan het woord { $words } niet verstaan, dus typ dat maar.
   *[other] Dit spraakmodel kan { $count } van onze woorden niet verstaan, zoals { $words }, dus typ die maar.
}
sound-missed = Sorry, dat heb ik niet gehoord. Zeg het nog eens.
engine-failed = De spraakherkenning doet het niet meer.

## Options

usage-microphone = Een deel van de naam van de microfoon, of "default". Dit wordt onthouden.
usage-speaker = Een deel van de naam van de luidspreker, of "default". Dit wordt onthouden.
