settings-help =
    Tu peux dire : « moins vite » ou « plus vite ». « Plus fort » ou « moins fort ». « Une autre voix ».
    « Explique davantage » ou « parle moins ». « Sans bruitages ». « Attends plus longtemps ». « Confirme chaque coup ». « Parle français », ou une autre langue.
    Ou tout d'un coup : « mode enfant », « mode expert » ou « mode normal ».
    Tu peux aussi me dire ton prénom ou ton âge, ou « changer de joueur » ou « comment je me débrouille ».
setting-at-limit = Je ne peux pas aller plus loin.
set-slower = D'accord, moins vite.
set-faster = D'accord, plus vite.
set-much-faster = D'accord, beaucoup plus vite.
set-quieter = Un peu moins fort.
set-louder = Un peu plus fort.
set-say-less = Je parlerai moins.
set-say-more = J'expliquerai davantage.
set-wait-less = Je répondrai plus tôt.
set-wait-longer = Je te laisserai plus de temps pour finir.
set-sounds-on = Je remets les bruitages.
set-sounds-off = Je coupe les bruitages.
set-confirm-on = Je vérifierai chaque coup avec toi. Pour arrêter, dis « arrête de confirmer ».
set-confirm-off = Je ne vérifierai que si j'ai un doute.
set-listen-always = Maintenant, tu peux me couper la parole.
set-listen-turns = J'écouterai seulement quand j'aurai fini de parler. Pour changer, dis « écoute toujours ».
set-listen-push = Appuie sur Entrée, puis parle. Pour changer, dis « écoute toujours ».
confirm-push = Il faudra appuyer sur Entrée chaque fois que tu parles. C'est bien ce que tu veux ?
set-other-voice = Bonjour, voici ma nouvelle voix.
set-child-settings = Mode enfant : je vais doucement, et j'explique tout.
set-expert-settings = Mode expert : rapide et bref.
set-usual-settings = Tout est redevenu normal.
confirm-move = J'ai entendu { $words }. C'est bien ça ?

own-words-unreadable = Je ne peux pas lire { $file }, alors je joue sans tes mots à toi.
own-words-too-big = { $file } dépasse { $kilobytes } ko, alors je joue sans tes mots à toi.
own-words-bad-line = La ligne { $line } du fichier { $file } n'est pas du genre « ouze = rouge », alors je joue sans tes mots à toi.
own-words-no-meaning = La ligne { $line } du fichier { $file } ne sert à rien, car je ne connais pas « { $text } ».
own-words-repeated = La ligne { $line } du fichier { $file } ne sert à rien, car la ligne { $other } donne un autre sens à « { $text } ».
own-words-newer = { $file } est fait pour un voicegame plus récent, alors je joue sans tes mots à toi.

confirm-language = On continue en { LANGUAGE($language) } ?
language-changed = Maintenant, on parle français.
set-contrast-high = La page est en contraste élevé.
set-contrast-usual = La page a ses couleurs habituelles.
