usage-doctor = Vérifie les appareils, les modèles, les voix et les parties enregistrées, et explique comment réparer chaque panne.

doctor-microphones = Micros : { $names }.
doctor-speakers = Haut-parleurs : { $names }.
doctor-devices-frozen = Le système audio ne répond pas. Débranche l'appareil et rebranche-le, ou redémarre l'ordinateur.
doctor-no-portaudio = Pour le son, il faut PortAudio. Sous Linux, installe le paquet libportaudio2.
doctor-no-microphone = Aucun micro ne marche. Branches-en un, et autorise ce programme à l'utiliser dans les réglages de confidentialité.
doctor-no-speaker = Aucun haut-parleur ne marche. Branches-en un, et choisis-le dans les réglages du son.
doctor-microphone-absent = Je ne trouve pas le micro { $name }. Branche-le, ou démarre avec l'option --microphone default.
doctor-speaker-absent = Je ne trouve pas le haut-parleur { $name }. Branche-le, ou démarre avec l'option --speaker default.

doctor-model-whole = Le modèle { $name } est intact.
doctor-model-unchecked = Je n'ai pas d'empreintes pour le modèle { $name }, je ne peux donc pas vérifier ses fichiers.
doctor-model-damaged = Le modèle { $name } est abîmé, dans { $files }. Lance voicegame models remove { $name }, puis voicegame models install { $name }.
doctor-own-model-damaged = Le modèle { $name } est abîmé, dans { $files }. Remplace-le par une copie neuve.
doctor-no-model = Aucun modèle de reconnaissance vocale n'est installé. Connecte-toi à Internet et lance voicegame models install.
doctor-recogniser-works = La reconnaissance vocale marche, avec { $name }.
doctor-better-model = Il existe un meilleur modèle de reconnaissance vocale, de { models-gigabytes }. Pour le télécharger, lance voicegame models install.
doctor-recogniser-broken = { $why } Supprime le modèle et réinstalle-le, avec voicegame models.

doctor-voice-works = { $kind ->
    [natural] La voix naturelle marche.
   *[system] La voix de cet ordinateur marche.
}
doctor-voice-broken = { $kind ->
    [natural] La voix naturelle ne marche pas. Supprime-la et réinstalle-la, avec voicegame models.
   *[system] La voix de cet ordinateur ne marche pas. Sous Linux, installe le paquet espeak-ng. Ailleurs, ajoute une voix dans les réglages vocaux du système.
}

doctor-saves-work = Je peux enregistrer les parties dans { $folder }.
doctor-saves-full = Le disque est plein, je ne peux donc pas enregistrer les parties. Libère de la place.
doctor-saves-busy = Un autre programme bloque les parties enregistrées. Ferme les autres fenêtres du jeu.
doctor-saves-damaged = Les parties enregistrées dans { $folder } sont abîmées. Sors saves.db de ce dossier pour repartir de zéro.
doctor-saves-newer = Les parties enregistrées viennent d'un voicegame plus récent. Mets celui-ci à jour.
doctor-saves-unwritable = Je ne peux pas enregistrer les parties dans { $folder }. Autorise l'écriture, ou indique un autre dossier dans VOICEGAME_HOME.

doctor-log = Je note les erreurs dans { $file }. Rien de ce qui est dit n'y figure.

doctor-say-something = Au tour du micro. Dis quelque chose, s'il te plaît.
doctor-heard = Le micro marche. J'ai entendu : { $words }
doctor-heard-speech = Le micro marche. J'ai entendu quelqu'un parler.
doctor-only-zeros = Le micro n'a donné aucun son. Vérifie qu'il n'est pas coupé, puis les réglages du son et de confidentialité.
doctor-no-speech = J'ai entendu du bruit, mais pas de paroles. Approche-toi, monte le volume du micro, ou choisis-en un autre avec l'option --microphone.

doctor-verdict = { $faults ->
    [0] Tout marche.
    [one] J'ai trouvé un problème.
   *[other] J'ai trouvé { $faults } problèmes.
}
