## Fetching. These are spoken on a first run.

models-size =
    { $megabytes ->
        [1] un mégaoctet
       *[other] { $megabytes } mégaoctets
    }
models-fetching =
    { $kind ->
        [piper] Je télécharge une plus jolie voix.
       *[other] Je télécharge le modèle de reconnaissance vocale, pour pouvoir te comprendre.
    } Ça fait { models-size }, et une seule fois suffit.
models-progress = { $percent } pour cent.
models-ready =
    { $kind ->
        [piper] La voix est prête.
       *[other] Le modèle de reconnaissance vocale est prêt.
    }
models-waiting = Le jeu télécharge déjà ce modèle dans une autre fenêtre, alors j'attends.

## Problems

models-no-network = Je n'arrive pas à joindre { $host } pour télécharger le modèle : vérifie la connexion à Internet.
models-cut-off = Le téléchargement s'interrompt sans cesse, mais il reprendra au même endroit la prochaine fois.
models-refused = Je ne peux pas télécharger le modèle, car { $host } a répondu par l'erreur { $status }.
models-bad-timeout = Je ne peux pas télécharger le modèle, car HF_HUB_DOWNLOAD_TIMEOUT ou HF_HUB_ETAG_TIMEOUT n'est pas un nombre entier.
models-bad-hash = Le fichier { $file } que j'ai téléchargé n'était pas celui que j'attendais, alors je l'ai jeté.
models-no-room = Il manque { models-size } sur le disque pour le modèle.
models-disk-full = Le disque est plein, je ne peux donc pas garder le modèle.
models-cannot-write = Je ne peux pas garder les modèles dans { $folder } : indique dans VOICEGAME_MODELS un dossier où je peux écrire.
models-unusable = Le modèle { $name } est abîmé, ou d'un type que je ne sais pas utiliser.
models-unknown = Aucun modèle ne s'appelle { $name } ; les modèles sont { $known }.
models-none-for-language = Je n'ai pas de modèle { $engine } pour cette langue.
models-not-a-recogniser = Il n'y a pas de modèle Whisper ou Vosk complet dans { $folder }.
models-other-engine = Le modèle du dossier { $folder } est fait pour { $found }, pas pour { $wanted }.
models-vosk-missing = Je n'ai pas de modèle Vosk en { LANGUAGE($language) }, je ne pourrais donc pas te comprendre. Pour en trouver un, lance voicegame models.
voices-none-for-language = Cet ordinateur n'a pas de voix en { LANGUAGE($language) }. Ajoutes-en une dans ses réglages vocaux, ou indique une voix Piper avec l'option voice.
voices-not-a-voice = { $file } n'est pas une voix Piper : il faut un fichier .onnx, avec son .onnx.json à côté.
voices-other-language = La voix { $file } parle { LANGUAGE($speaks) }, pas { LANGUAGE($language) }.
voices-no-system-voice = Je n'arrive pas à démarrer la voix de cet ordinateur ; sous Linux, il faut le paquet espeak-ng.

## voicegame models

usage-models = Installe, liste ou supprime des modèles de reconnaissance vocale et des voix.
usage-models-install = Télécharge les modèles nommés ou, sans nom, les modèles par défaut.
usage-models-list = Liste les modèles et indique ceux qui sont installés.
usage-models-remove = Supprime les modèles nommés.

models-kind =
    { $kind ->
        [whisper] modèle de reconnaissance Whisper
        [vosk] modèle de reconnaissance Vosk
       *[piper] voix Piper
    }
models-entry =
    { $name } : { $state ->
        [installed] installé
       *[absent] non installé
    } ; { models-kind }, { $megabytes } Mo à télécharger, licence { $licence }.
models-own-entry = { $name } : ton propre fichier, { models-kind }, dans { $folder }.
models-home = Les modèles téléchargés sont gardés dans { $folder }.
models-already-installed = { $name } est déjà installé.
models-nothing-missing = Les modèles par défaut sont déjà installés.
models-needs-natural = Pour utiliser cette voix, installe voicegame avec son extra natural.
models-removed = J'ai supprimé { $name }.
models-not-installed = { $name } n'est pas dans { $folder }.
