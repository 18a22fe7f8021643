## Said

page-opening = J'ouvre l'image.
page-no-browser = Je n'ai pas pu ouvrir de navigateur. L'adresse de l'image est écrite dans le terminal.
page-cannot-serve = Je ne peux pas montrer l'image, car cet ordinateur ne me laisse pas publier de page.
page-read-out = Sur ce bouton, il est écrit : { $words }
usage-board = Ouvre une image du jeu dans le navigateur, avec des sous-titres et des boutons.

## Entered for the player by a tap, so each must be a sentence in heard/.

page-say-repeat = répète
page-say-hint = indice
page-say-undo = annule
page-say-help = aide
page-say-new-game = nouvelle partie
page-say-goodbye = au revoir
page-say-save-picture = garde mon dessin
page-say-switch-player = changer de joueur
page-say-quick = { $sheet } rapide
page-say-deck-default = jouer avec les premiers personnages
page-say-deck-animals = jouer avec les animaux
page-say-deck-home = jouer avec les objets de la maison
page-say-deck-farm = jouer avec les animaux de la ferme
page-say-deck-people = jouer avec les visages
page-say-deck-mixed = jouer avec tous les personnages
page-say-deck-big = le grand jeu
page-say-describe = parle-moi { FORM($thing, "of") }
page-say-close = ferme { FORM($thing, "the") }
page-say-open = ouvre { FORM($thing, "the") }
page-say-space = { FORM($thing, "the") }

## Shown

page-title = On joue !
page-skip = Aller aux choix
page-contrast = Contraste élevé
page-offline = Le jeu ne répond pas. Il a peut-être été fermé.
page-activity =
    { $activity ->
        [starting] Je me prépare
        [talking] Je parle
        [listening] J'écoute
        [hearing] Je t'entends
        [resting] Je me repose
        [gone] À bientôt
       *[waiting] Je n'écoute pas : touche ou écris
    }
page-captions = Ce qui a été dit
page-heard = « { $words } »
page-choices = Choix
page-more = Autres choix
page-well-played = Bien joué !
page-stop = Arrêter de jouer
page-gallery = Mes dessins
page-back = Retour au jeu
page-print = Imprimer
page-picture-by = { $sheet }, par { $name }
page-blank = { $sheet }, à colorier
page-commands = À tout moment
page-type = Ou écris avec tes mots
page-send = Envoyer
page-seat =
    { $who ->
        [me] Ordinateur
       *[other] Toi
    }
page-turn = À toi
page-acting = Joue
page-skip-ahead = Avancer
page-winner = Gagné !
page-wins = Manches gagnées : { $wins }
page-left = Encore { $left }
page-tap =
    { $tap ->
        [guess] Touche un personnage pour le proposer.
        [mark] Touche ton personnage secret pour ne pas l'oublier.
        [nothing] Garde ton personnage secret.
        [reveal] Touche le personnage qui était le tien.
        [move] Touche une fenêtre pour la fermer ou l'ouvrir.
        [color] Touche une case en pointillés pour la colorier.
        [space] Touche une case pour en savoir plus.
       *[describe] Touche un personnage pour en savoir plus.
    }
page-window =
    { $open ->
        [0] { $figure }, fenêtre fermée
       *[1] { $figure }
    }
page-space =
    { $fits ->
        [1] { $space }, { $number }, à colorier maintenant
       *[0] { $space }, { $number }, { color-of-space }
    }
page-dice = Dés : { $dice }
page-say-contrast-high = contraste élevé
page-say-contrast-usual = contraste normal
