## Sound files

recording-missing = Je ne trouve pas l'enregistrement { $file }.
recording-empty = L'enregistrement { $file } ne contient aucun son.
recording-unreadable = Je ne peux pas lire { $file } comme un fichier son.
recording-cut-off = L'enregistrement { $file } est coupé avant la fin.
recording-too-long = L'enregistrement { $file } est trop gros : j'accepte jusqu'à { $minutes } minutes de son stéréo ordinaire.
recording-cannot-write = Je ne peux pas écrire l'enregistrement { $file }.

## Devices and engines

sound-no-device = Je ne trouve ni micro ni haut-parleur, alors on joue au clavier. Branche-les, et je m'en apercevrai.
sound-no-microphone = Je ne trouve pas de micro, alors on joue au clavier. Branches-en un, et je m'en apercevrai.
sound-no-speaker = Je ne trouve pas de haut-parleur, alors je vais seulement écrire. Branches-en un, et je m'en apercevrai.
sound-no-portaudio = Pour le son, il faut PortAudio, c'est-à-dire le paquet libportaudio2 sous Linux, alors on joue au clavier.
sound-no-runtime = Windows ne peut pas charger une partie du jeu. Installe Microsoft Visual C++ Redistributable pour x64, puis relance-moi.
sound-device-lost = L'appareil audio ne marche plus, alors on continue au clavier. Vérifie sa prise, et je verrai quand il reviendra.
sound-microphone-lost = Le micro ne marche plus, alors on continue au clavier. Vérifie sa prise, et je verrai quand il reviendra.
sound-speaker-lost = Le haut-parleur ne marche plus, alors je vais seulement écrire. Vérifie sa prise, et je verrai quand il reviendra.
sound-back = Le son marche, maintenant.
sound-hearing-back = Je t'entends, maintenant.
sound-microphone-silent = Je n'entends rien du tout dans le micro. Si tu parles, vérifie qu'il n'est pas coupé. Tu peux aussi écrire.
sound-microphone-absent = Je ne trouve pas le micro { $name }, alors je prends le micro habituel.
sound-speaker-absent = Je ne trouve pas le haut-parleur { $name }, alors je prends le haut-parleur habituel.
sound-model-broken = { $why } Il est peut-être abîmé, alors on joue au clavier. Pour le réparer, lance voicegame doctor.
sound-recogniser-failing = { $why } Je continue d'essayer, et tu peux utiliser le clavier. Si ça dure, lance voicegame doctor.
sound-other-voice = Ma voix habituelle ne marche pas, alors je prends celle-ci. Pour la réparer, lance voicegame doctor.
sound-no-voice = Ma voix ne marche pas, alors je vais seulement écrire. Pour la réparer, lance voicegame doctor.
sound-offline = Je n'ai pas de modèle de reconnaissance vocale, ni Internet pour en chercher un, alors on joue au clavier.
sound-keyboard-instead = { $why } On va jouer au clavier.
sound-take-turns = Ici, je ne peux pas écouter pendant que je parle. Chacun son tour : parle quand j'ai fini.
sound-push-to-talk = Appuie sur Entrée chaque fois que tu veux parler.
sound-unknown-words = { $count ->
    [one] Ce modèle ne reconnaît pas le mot { $words }, alors écris-le au clavier.
   *[other] Ce modèle ne reconnaît pas { $count } de nos mots, comme { $words }, alors écris-les au clavier.
}
sound-missed = Pardon, ça m'a échappé. Redis-le, s'il te plaît.
engine-failed = Le moteur vocal s'est arrêté.

## Options

usage-microphone = Une partie du nom du micro, ou "default". Le choix est retenu.
usage-speaker = Une partie du nom du haut-parleur, ou "default". Le choix est retenu.
