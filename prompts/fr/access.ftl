## Screen readers

reader-on = Mode lecteur d'écran : ma propre voix est coupée.
reader-headphones = Avec un casque, lance-moi avec --listen always, et tu pourras parler à tout moment.

## One switch. The three commands are also typed for the player, so each must be a sentence in heard/common.yaml.

switch-keys = Je vais lire les choix. Appuie sur une touche quand tu entends celui que tu veux.
switch-keys-or-sound = Je vais lire les choix. Appuie sur une touche, ou fais un bruit, quand tu entends celui que tu veux.
switch-choice = { $words }
switch-repeat = répète
switch-undo = annule
switch-goodbye = au revoir
switch-resting = Je me repose un peu. Utilise ton contacteur quand tu veux continuer.

## The command line

usage-screen-reader = Envoie les paroles à un lecteur d'écran, sans la voix du jeu. Par défaut quand un lecteur est ouvert. Ce choix est gardé.
usage-switch = Lit les choix l'un après l'autre. Une touche ou un bruit en choisit un. Ce choix est gardé.
usage-find-screen-reader = N'utilise un lecteur d'écran que s'il est ouvert, comme au début.
reader-kept = Pour retrouver ma voix, lance-moi avec --no-screen-reader.
switch-kept = Le mode à un contacteur est toujours actif. Pour l'arrêter, lance-moi avec --no-switch.
