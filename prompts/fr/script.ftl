## voicegame script

usage-script = Joue une conversation écrite d'avance, sans appareil audio. Le nom de fichier demo joue une manche en exemple.
usage-script-record = Enregistre toute la conversation dans un fichier WAV.
usage-script-json = Écrit un objet JSON par ligne au lieu du texte.

script-at-line = { $file }, ligne { $line } : { $what }

## The game did not do what the script says

script-mismatch = La vérification « { $check } » a échoué. Entendu par le jeu : { $heard }. Dit par le jeu : { $said }.
script-quoted = « { $text } »
script-nothing = rien
script-round-never-ends = La manche n'était pas finie après { $turns } tours.
script-no-choices = Le jeu ne propose aucun choix ici, et aucune règle ne correspond à sa question.
script-game-over = Le jeu a déjà dit au revoir.

## The script cannot be played

script-missing = Je ne trouve pas le script { $file }.
script-unreadable = Je ne peux pas lire { $file } comme du texte.
script-too-large = Le script { $file } dépasse { $kilobytes } kilooctets.
script-empty = Le script { $file } n'a aucune étape.
script-other-version = Je ne connais que la version { $version } du format de script.
script-options-late = Les options viennent une seule fois, avant la première étape.
script-open-quote = Il manque un guillemet fermant dans les options.
script-unknown-step = Je ne connais pas l'étape « { $step } ».
script-unknown-verb = Une vérification prend un de ces mots : { $verbs }.
script-no-words = Il manque des mots ici.
script-line-too-long = Une réplique peut avoir { $characters } caractères au plus.
script-bad-pause = Une pause est un nombre de secondes, { $seconds } au plus.
script-bad-echo = Le retard d'un écho est de { $seconds } secondes au plus.
script-bad-level = Un niveau est un nombre entier de décibels, de { $least } à { $most }.
script-bad-turns = « play on » prend un nombre de tours de 1 à 999, ou rien.
script-bad-rule = Une règle s'écrit ainsi : « when asked: chapeau -> oui ».
script-unknown-voice-engine = Une voix commence par { $engines }.
script-no-such-voice = Je ne trouve pas la voix { $engine } { $voice }.
script-no-program = Cette voix a besoin du programme { $program }, qui n'est pas installé.
script-no-model = Un script parlé a besoin d'un modèle de reconnaissance vocale : lance d'abord « voicegame models install ».
