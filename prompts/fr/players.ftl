## Names

confirm-name = Tu t'appelles { $name } ?
name-not-free = « { $name } » est déjà pris : il te faut un autre nom.
ask-name = Tu peux prendre un nom pour jouer : { $names }. Ou ton prénom. Comment je t'appelle ?
who-is-playing = Qui joue : { $names } ?
word-someone-else = quelqu'un d'autre
word-no-name = sans nom
still-you = Quel plaisir de te retrouver, { $name } ! Si ce n'est pas toi, dis « changer de joueur ».
game-kept = Je garde la partie commencée pour plus tard.
confirm-switch = Je garde cette partie pour plus tard, et quelqu'un d'autre joue ?
confirm-joining = { $name }, tu veux rejoindre la partie ?
confirm-own-game = { $name } n'est pas dans cette partie. Je la garde pour plus tard, et je joue avec { $name } ?

## Ages

age-little = { $years ->
        [one] Un an
       *[other] { $years } ans
    }, super ! Je vais parler lentement, tout expliquer, et nos parties seront petites et faciles.
age-grown = Déjà { $years } ans ! Alors je parle comme d'habitude, et les prochaines parties seront normales.
age-noted = { $years } ans, c'est un bel âge pour jouer.
small-board-next = Le petit plateau sera pour la prochaine partie.

## How am I doing?

progress-beginning = On commence à peine, et ça me fait plaisir que tu sois là.
progress-games = { $games ->
        [one] une partie
       *[other] { $games } parties
    }
progress = Tu te débrouilles bien ! Tu as déjà joué { progress-games } avec moi.
progress-asked = Tu te débrouilles très bien ! Tu as joué { progress-games } et posé { $questions ->
        [one] une question
       *[other] { $questions } questions
    }.
progress-won = Bravo ! Tu as joué { progress-games } et gagné { $won ->
        [one] une fois
       *[other] { $won } fois
    }.

## The command line

usage-players-command = Liste les joueurs de cet ordinateur, montre leurs progrès ou les oublie.
usage-players-show = Montre les progrès d'un joueur, par semaine et par mot.
usage-players-csv = Les écrit dans un fichier pour tableur.
usage-players-forget = Efface tout ce qui est gardé sur un joueur.
usage-players-voice = Seulement ce qui a été appris de sa voix.
players-none = Personne n'a encore donné son nom. Dans le jeu, dis « je m'appelle », puis ton prénom.
players-entry = { $name } : { progress-games }
players-entry-taught = { players-entry }, { $words ->
        [one] un mot appris
       *[other] { $words } mots appris
    }
players-unnamed = { $name } (ceux qui n'ont pas donné de nom)
players-unknown = Aucun joueur ne s'appelle « { $name } » ; voicegame players en donne la liste.
players-unavailable = Je ne peux pas utiliser { $file } : { $why ->
        [busy] un autre programme le verrouille
        [newer] il vient d'un voicegame plus récent
        [damaged] il est abîmé
        [full] le disque est plein
       *[other] impossible de le lire ou de l'écrire
    }.
players-game-running = Un jeu est ouvert et enregistrerait de nouveau { $name } : ferme-le d'abord.
players-forgotten = J'ai oublié { $name }.
players-voice-forgotten = Je ne garde plus rien de la voix de { $name }.
players-shared-games = Les parties jouées avec d'autres leur restent, avec { $name } à cette place.
players-damaged-copy = { $file } est une copie abîmée que je ne peux pas modifier. Le nom peut y être encore : efface-la.
players-csv-written = J'ai créé { $file }.
players-csv-failed = Je ne peux pas écrire { $file } : vérifie que son dossier existe et qu'aucun autre programme ne l'a ouvert.

## The report on a player

report-figures = { progress-games } (finies : { $finished }, gagnées : { $won }), minutes : { $minutes }, questions posées : { $questions }, indices : { $hints }
report-understood = { $figures } ; compris du premier coup : { $shares }
report-spoken = { $understood } sur { $tries } à la voix ({ $percent } %)
report-typed = { $understood } sur { $tries } au clavier ({ $percent } %)
report-line = { $what } : { $figures }
report-by-week = Par semaine
report-by-word = Compris du premier coup, par mot, le plus difficile d'abord
report-week = Semaine du { $monday }
report-earlier = Avant
column-player = joueur
column-week = semaine
column-word = mot
column-games = parties
column-finished = finies
column-won = gagnées
column-minutes = minutes
column-questions = questions
column-hints = indices
column-spoken = dit
column-spoken-at-once = dit et compris du premier coup
column-typed = tapé
column-typed-at-once = tapé et compris du premier coup
