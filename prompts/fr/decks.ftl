## voicegame deck check

usage-deck-group = Gère les paquets faits maison pour Que suis-je ?
usage-deck-check = Vérifie un paquet enregistré en CSV, et affiche ses personnages et leurs réponses.
usage-deck-lang = La langue dans laquelle le paquet est écrit.

deck-fine = Ce paquet est prêt, avec { $figures } personnages et { $questions ->
        [one] une question
       *[other] { $questions } questions
    }.
deck-text = { $text }
deck-figure = { $name } : { $about }
deck-facts = { "  " }{ $fact ->
        [yes] Oui
        [no] Non
       *[sometimes] Parfois
    } : { $names }.

## Why a file cannot be played. Each of the messages below ends this sentence.

deck-problem = Je ne peux pas utiliser le paquet { $file } : { $problem }

csv-missing = ce fichier n'existe pas.
csv-folder = c'est un dossier, pas un fichier CSV.
csv-unreadable = il est illisible ({ $why }).
csv-too-big = il dépasse 1 Mo.
csv-too-full = il a plus de { $most } cellules remplies, bien trop de personnages ou de questions pour un paquet.
csv-workbook = c'est un classeur ; enregistre-le d'abord en CSV.
csv-not-text = ce n'est pas un texte que je sais lire ; enregistre-le en CSV UTF-8.

deck-no-header = aucune ligne n'a de colonne intitulée « nom ».
deck-figure-count = il faut de { $fewest } à { $most } personnages, un par ligne, et celui-ci en a { $count }.
deck-question-count = il faut de 1 à { $most } colonnes avec une question pour titre, et la ligne { $row } en a { $count }.

deck-place = ligne { $row }, colonne { $column }
deck-fault = à la { $place }, { $cause }
deck-no-heading = « { $text } » est dans une colonne sans titre.
deck-no-name = il manque le nom.
deck-no-answer = il manque la réponse à « { $question } » ; écris oui, non ou parfois.
deck-bad-answer = « { $text } » ne répond pas à « { $question } » ; écris oui, non ou parfois.
deck-too-long = « { $text } » dépasse { $most } caractères.
deck-repeated = « { $text } » figure déjà à la { $other }.
deck-twins = aucune question ne distingue « { $text } » de « { $twin } », à la { $other } ; ajoutes-en une avec oui pour l'un et non pour l'autre.
deck-reserved = « { $text } » est déjà une commande ou une réponse du jeu ; choisis d'autres mots.
deck-alike = je confondrais « { $text } » avec « { $twin } », à la { $other } ; change les mots de l'un des deux.
deck-not-understood = je ne comprendrais pas « { $text } » à l'oral ; écris-le avec des mots simples.
