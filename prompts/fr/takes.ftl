## voicegame players teach, and hear --player

usage-teach = Apprend, à partir d'enregistrements, comment NAME dit PHRASE, qui peut être tout ce qu'on tape en jouant. Des caractéristiques de sa voix restent sur cet ordinateur, jamais le son. Lancer la commande vaut consentement.
usage-hear-player = Écoute comme au tour de cette personne, avec ce qui a été appris de sa voix.
not-a-player-name = Un nom doit avoir de 1 à { $most } caractères imprimables, sans virgule, et ne peut pas être computer.
takes-learned =
    { $count ->
        [one] J'ai appris comment { $name } dit « { $phrase } », avec un exemple.
       *[other] J'ai appris comment { $name } dit « { $phrase } », avec { $count } exemples.
    }
takes-disagree = Ces exemples ne se ressemblent pas : vérifie que chacun contient le même mot.
takes-too-alike = « { $phrase } » et « { $other } » se ressemblent trop : apprends-moi l'un des deux avec un autre son.
takes-no-meaning = « { $phrase } » ne veut rien dire dans le jeu : donne par exemple oui, rouge ou 3.
takes-phrase-too-long = Une phrase à apprendre a au plus { $most } caractères.
takes-silent = Je n'entends aucune voix dans l'enregistrement { $file }.
takes-too-long = L'enregistrement { $file } est trop long : il me faut un mot ou une phrase de { $seconds } secondes au plus.
takes-clipped = L'enregistrement { $file } est si fort qu'il est saturé.
takes-several-sounds = L'enregistrement { $file } contient plusieurs sons différents, et il me faut un seul mot ou une seule phrase.
takes-not-available = Je ne peux pas apprendre une voix avec Vosk ; il me faut Parakeet ou Whisper.
takes-not-stored = Je ne peux pas écrire dans { $file }, donc je n'ai rien appris.
takes-unreadable = Je ne peux pas lire les voix apprises dans { $file }.
takes-newer = Le fichier { $file } vient d'un voicegame plus récent ; je ne pourrai l'utiliser qu'après une mise à jour.
takes-none = Je n'ai pas appris comment parle { $name } dans cette langue.
takes-other-model = J'ai appris comment parle { $name } avec un autre modèle ; il faut me le réapprendre avec celui-ci.
