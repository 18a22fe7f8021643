## Printed on a sheet

paper-title = Colorie { FORM($sheet, "the") } !
paper-name = Prénom :
paper-key = { $spaces }
paper-by = { FORM($sheet, "the") } { of-name }
paper-mine = { FORM($sheet, "my") }
paper-footer = Un dessin du jeu Colorus

## In the file, for a screen reader

paper-blank-description = Un dessin à colorier. Chaque case montre un dé. Les cases sont { FORM($spaces, "the") }.
paper-picture-description = Un dessin colorié avec { $parts }.
paper-in-color = du { $color } pour { FORM($spaces, "the") }

## Saving by voice

# A folder's name.
saved-folder = Colorus
saved =
    J'ai enregistré { $what ->
        [blank] une feuille à imprimer, qui s'appelle { $names }.
        [last] { $names }, de la dernière fois.
       *[this] { $names }.
    } C'est dans { $home ->
        [moved] le dossier Pictures, à côté de tes parties,
       *[usual] ton dossier Images,
    } sous { saved-folder }.
saved-nothing = Il n'y a encore rien à garder. Colorions d'abord quelque chose !
saved-failed = Je n'ai pas pu l'enregistrer dans ton dossier Images, car { $why }.

## The command

usage-paper = Pour Colorus : joue avec de vrais crayons sur des feuilles imprimées. Le jeu nomme chaque case, et attend « fini ».
usage-sheet = Crée une feuille de Colorus à imprimer.
usage-sheet-out = Un fichier dont le nom finit par .pdf ou .svg.
usage-sheet-page = Le format du papier. Par défaut, celui de la région de cet ordinateur.
usage-sheet-large = Des traits épais, de gros dés et de gros caractères.
usage-sheet-player = Le dernier dessin enregistré de ce joueur, au lieu d'une feuille vierge.
usage-sheet-lang = La langue des mots sur la feuille.

paper-bad-ending = Le nom du fichier doit finir par .pdf ou .svg, et ce n'est pas le cas de « { $file } ».
paper-not-written = Je n'ai pas pu écrire « { $file } », car { $why }.
paper-why-not =
    { $reason ->
        [full] le disque est plein
        [forbidden] je n'ai pas le droit d'écrire à cet endroit
        [no-folder] le dossier n'existe pas
        [folder] un dossier porte ce nom
        [long] le nom est trop long
       *[other] le système a refusé
    }
paper-no-picture =
    Je n'ai aucun dessin { FORM($sheet, "of") } fait par « { $player } »{ $count ->
        [0] .
       *[other] , seulement par { $others }.
    }
paper-saves-unreadable = Je n'ai pas pu lire les parties enregistrées pour chercher ce dessin.
paper-no-font = Aucune police de cet ordinateur n'a les lettres de cette feuille : installes-en une, comme Noto Sans.
paper-no-pdf = Je n'ai pas pu créer le PDF : { $why }.
paper-name-left-off = Aucune police de cet ordinateur n'a les lettres de ce nom, alors je ne l'ai pas mis sur le dessin.
