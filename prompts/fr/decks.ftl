## voicegame deck check

usage-deck-group = Gère les paquets faits maison pour Que suis-je ?
usage-deck-check = Vérifie un paquet (xlsx, ods, xls ou CSV), et affiche ses personnages, ses questions et ce qui a été ignoré.
usage-deck-new = Écrit un classeur xlsx avec un exemple de paquet, à remplir.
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

## What deck check notes about a deck that can be played

deck-skipped-sheet = Feuille « { $name } » ignorée : un paquet tient sur une feuille, et j'ai lu « { $read } ».
deck-skipped-row =
    Ligne { $row } (« { $text } ») ignorée : { $why ->
        [above] elle est au-dessus des titres
        [header] elle répète les titres
        [total] elle fait le total des autres
       *[alone] elle n'a pas de réponses
    }.
deck-skipped-column =
    Colonne { $column } (« { $text } ») ignorée : { $why ->
        [empty] elle est vide
        [serial] elle numérote les lignes
        [numbers] ses nombres ne sont pas de petites quantités
        [different] elle a trop de mots différents
        [same] elle est pareille pour tous les personnages
        [unclear] ses mots ne sont pas oui ou non
        [unheaded] elle n'a pas de titre
       *[text] elle contient des remarques
    }.
deck-skipped-question = Question ignorée : à la { $place }, { $cause }
deck-language-note = Ce paquet semble être en { LANGUAGE($language) }. Pour jouer dans cette langue, ajoute --lang { $language }.
deck-twins = Aucune question ne distingue « { $text } » de « { $twin } » : il faudra deviner entre les deux.

## voicegame deck new

deck-written = J'ai créé { $file }. Remplace les animaux par tes personnages et tes questions, puis vérifie-le avec « voicegame deck check ».
deck-new-ending = Je ne peux pas écrire { $file } : le nom d'un classeur finit par .xlsx.
deck-new-exists = { $file } existe déjà ; choisis un autre nom.
deck-new-unwritable = Je ne peux pas écrire { $file } ({ $why }).

## Why a file cannot be played. Each of the messages below ends this sentence.

deck-problem = Je ne peux pas utiliser le paquet { $file } : { $problem }

csv-missing = ce fichier n'existe pas.
csv-folder = c'est un dossier, pas un tableau.
csv-unreadable = il est illisible. Ferme-le dans les autres programmes, et vérifie que tu as le droit de l'ouvrir.
csv-too-big = il dépasse { $megabytes } Mo.
csv-too-full = il a plus de { $most } cellules remplies, bien trop de personnages ou de questions pour un paquet.
csv-not-text = ce n'est ni un classeur ni un texte que je sais lire ; enregistre-le en xlsx.
csv-open-quote = à la ligne { $row } (« { $text } »), un guillemet (") n'est pas refermé ; enlève-le, ou ajoutes-en un à la fin de la cellule.
csv-endless-cell = une cellule de la ligne { $row } ne finit pas ; cherche un guillemet (") qui n'est pas refermé.
workbook-unreadable = il est abîmé, protégé par un mot de passe, ou ce n'est pas un tableau ; enregistre-le de nouveau en xlsx.
workbook-too-big = une fois décompressé, il dépasse { $megabytes } Mo de texte.
workbook-too-wide = ses cellules sont dispersées sur plus de { $most } cases ; copie le paquet dans un nouveau classeur.

deck-no-header = je ne trouve pas de titres ; mets au-dessus des personnages une ligne comme « nom » et « Est-ce qu'il vole ? ».
deck-no-names = aucune colonne n'a un nom différent à chaque ligne ; écris « nom » au-dessus des noms.
deck-second-header = la ligne { $row } a de nouveau des titres, différents de ceux de la ligne { $first } ; réunis les deux tableaux.
deck-sideways = les questions sont l'une sous l'autre ; mets un personnage par ligne et une question par colonne.
deck-other-language = il semble être en { LANGUAGE($language) } ; ajoute --lang { $language }.
deck-figure-count = il faut de { $fewest } à { $most } personnages, un par ligne, et ce paquet en a { $count }.
deck-question-count = il faut de 1 à { $most } questions, et la ligne { $row } en a { $count }.

deck-place = ligne { $row }, colonne { $column }
deck-fault = à la { $place }, { $cause }
deck-no-heading = « { $text } » est dans une colonne sans titre.
deck-no-name = il manque le nom.
deck-no-answer = il manque la réponse à « { $question } » ; écris oui, non ou parfois.
deck-bad-answer = « { $text } » ne répond pas à « { $question } » ; écris oui, non ou parfois.
deck-too-long = « { $text } » dépasse { $most } caractères.
deck-repeated = « { $text } » figure déjà à la { $other }.
deck-reserved = « { $text } » est déjà une commande ou une réponse du jeu ; choisis d'autres mots.
deck-alike = je confondrais « { $text } » avec « { $twin } », à la { $other } ; change les mots de l'un des deux.
deck-not-understood = je ne comprendrais pas « { $text } » à l'oral ; écris-le avec des mots simples.
