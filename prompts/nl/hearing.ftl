## Recognisers

recogniser-not-installed = De spraakherkenner { $engine } is niet op deze computer geïnstalleerd.
recogniser-bad-folder = Ik kan geen { $engine }-model laden uit de map { $folder }.
recogniser-lacks-language = Dit spraakmodel kent geen { LANGUAGE($language) }.

## voicegame hear

usage-hear = Laat zien hoe het spel elke opname zou begrijpen, met één regel JSON per opname.
usage-hear-expect = Het soort beurt.
usage-hear-typed = Lees regels tekst van de standaardinvoer, in plaats van opnamen.
usage-hear-engine = De spraakherkenner.
usage-hear-model = Een map met een eigen model van Parakeet, Whisper of Vosk.
usage-hear-lang = De taal, als code zoals nl.
hear-files-or-typed = Noem minstens één opname of gebruik --typed, maar niet allebei.
hear-no-model = Voor deze taal is geen { $engine }-model geïnstalleerd; "voicegame models" toont welke je kunt installeren.
