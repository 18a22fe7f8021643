## Recognisers

recogniser-not-installed = Le moteur de reconnaissance vocale { $engine } n'est pas installé sur cet ordinateur.
recogniser-bad-folder = Je ne peux pas charger de modèle { $engine } depuis le dossier { $folder }.
recogniser-lacks-language = Ce modèle ne comprend pas ce qu'on dit en { LANGUAGE($language) }.

## voicegame hear

usage-hear = Indique ce qu'un tour de jeu comprendrait de chaque enregistrement, en une ligne de JSON pour chacun.
usage-hear-expect = Le type de tour.
usage-hear-typed = Lit des lignes de texte sur l'entrée standard, au lieu d'enregistrements.
usage-hear-engine = Le moteur de reconnaissance vocale.
usage-hear-model = Un dossier qui contient ton propre modèle Parakeet, Whisper ou Vosk.
usage-hear-lang = La langue, sous forme de code, comme fr.
hear-files-or-typed = Indique au moins un enregistrement, ou utilise --typed, mais pas les deux.
hear-no-model = Aucun modèle { $engine } n'est installé pour cette langue ; « voicegame models » liste ceux que tu peux installer.
