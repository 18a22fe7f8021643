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
models-voice-failed = Je n'arrive pas à télécharger la plus jolie voix, alors je parle avec celle de l'ordinateur.
models-waiting = Le jeu télécharge déjà ce modèle dans une autre fenêtre, alors j'attends.

## The better speech model

models-gigabytes =
    { $gigabytes } { $gigabytes ->
        [one] gigaoctet
       *[other] gigaoctets
    }
models-better-offer = Il existe un meilleur modèle de reconnaissance vocale, avec lequel je te comprendrais plus facilement. Il y a { models-gigabytes } à télécharger, et on peut jouer pendant ce temps.
models-better-question = Est-ce que je le télécharge ?
models-better-confirm = C'est un gros téléchargement. Est-ce que je télécharge le meilleur modèle ?
models-better-declined = D'accord. Si tu le veux plus tard, dis « télécharge le meilleur modèle ».
models-better-fetching = Je télécharge le meilleur modèle : { models-gigabytes }. Tu peux demander « où en est le téléchargement ».
models-better-progress = Le téléchargement en est à { $percent } pour cent.
models-better-preparing = Le téléchargement est fini, et je prépare le modèle.
models-better-stalled = { $why } Je continue d'essayer.
models-better-ready = Le meilleur modèle est prêt, et c'est lui que j'utilise maintenant.
models-better-failed = Je ne peux pas obtenir le meilleur modèle. { $why } Je garde le petit.
models-better-broken = Le meilleur modèle ne se charge pas, alors j'utilise le petit. Pour le réparer, lance voicegame doctor.
models-better-in-use = Je t'écoute déjà avec le meilleur modèle.
models-better-not-fetching = Je ne télécharge rien. Tu peux dire « télécharge le meilleur modèle ».
models-better-none = Je n'ai pas de meilleur modèle pour cette langue.
models-better-overruled = Un moteur ou un modèle a été choisi au lancement, alors je le garde.

## Problems

models-no-network = Je n'arrive pas à joindre { $host } pour télécharger le modèle : vérifie la connexion à Internet.
models-cut-off = Le téléchargement s'interrompt sans cesse, mais il reprendra au même endroit la prochaine fois.
models-refused = Je ne peux pas télécharger le modèle, car { $host } a répondu par l'erreur { $status }.
models-bad-timeout = Je ne peux pas télécharger le modèle, car HF_HUB_DOWNLOAD_TIMEOUT ou HF_HUB_ETAG_TIMEOUT n'est pas un nombre entier.
models-bad-hash = Le fichier { $file } que j'ai téléchargé n'était pas celui que j'attendais, alors je l'ai jeté.
models-no-room = Il manque { models-size } sur le disque pour le modèle.
models-no-memory = Il lui faut un ordinateur avec au moins { $megabytes } mégaoctets de mémoire.
models-disk-full = Le disque est plein, je ne peux donc pas garder le modèle.
models-cannot-write = Je ne peux pas garder les modèles dans { $folder } : indique dans VOICEGAME_MODELS un dossier où je peux écrire.
models-unusable = Le modèle { $name } est abîmé, ou d'un type que je ne sais pas utiliser.
models-unknown = Aucun modèle ne s'appelle { $name } ; les modèles sont { $known }.
models-none-for-language = Je n'ai pas de modèle { $engine } pour cette langue.
models-not-a-recogniser = Il n'y a pas de modèle Parakeet, Whisper ou Vosk complet dans { $folder }.
models-other-engine = Le modèle du dossier { $folder } est fait pour { $found }, pas pour { $wanted }.
models-vosk-missing = Je n'ai pas de modèle Vosk en { LANGUAGE($language) }, je ne pourrais donc pas te comprendre. Pour en trouver un, lance voicegame models.
voices-none-for-language = Cet ordinateur n'a pas de voix en { LANGUAGE($language) }. Ajoutes-en une dans ses réglages vocaux, ou indique une voix Piper avec l'option voice.
voices-not-a-voice = { $file } n'est pas une voix Piper : il faut un fichier .onnx, avec son .onnx.json à côté.
voices-other-language = La voix { $file } parle { LANGUAGE($speaks) }, pas { LANGUAGE($language) }.
voices-no-system-voice = Je n'arrive pas à démarrer la voix de cet ordinateur ; sous Linux, il faut le paquet espeak-ng.

## voicegame models

usage-models = Installe, liste ou supprime des modèles de reconnaissance vocale et des voix.
usage-models-install = Télécharge les modèles nommés ou, sans nom, tout ce qu'il faut pour jouer au mieux.
usage-models-small = Sans nom, laisse de côté le meilleur modèle de reconnaissance.
usage-models-list = Liste les modèles et indique ceux qui sont installés.
usage-models-remove = Supprime les modèles nommés.

models-kind =
    { $kind ->
        [parakeet] modèle de reconnaissance Parakeet
        [whisper] modèle de reconnaissance Whisper
        [vosk] modèle de reconnaissance Vosk
       *[piper] voix Piper
    }
models-entry =
    { $name } : { $state ->
        [installed] installé
       *[absent] non installé
    } ; { models-kind }, { $megabytes } Mo à télécharger, licence { $licence }.
models-credit = Crédit : { $credit }.
models-own-entry = { $name } : ton propre fichier, { models-kind }, dans { $folder }.
models-home = Les modèles téléchargés sont gardés dans { $folder }.
models-already-installed = { $name } est déjà installé.
models-nothing-missing = Les modèles par défaut sont déjà installés.
models-needs-natural = Pour utiliser cette voix, installe voicegame avec son extra natural.
models-removed = J'ai supprimé { $name }.
models-not-installed = { $name } n'est pas dans { $folder }.
