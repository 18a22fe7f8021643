## Printed on a sheet

paper-title = Colora { FORM($sheet, "the") }!
paper-name = Nome:
paper-key = { $spaces }
paper-by = { FORM($sheet, "the") } di { $name }
paper-mine = { FORM($sheet, "my") }
paper-footer = Dal gioco Coloriamo!

## In the file, for a screen reader

paper-blank-description = Un disegno da colorare. In ogni spazio c'è un dado. Gli spazi sono { FORM($spaces, "the") }.
paper-picture-description = Un disegno colorato con { $parts }.
paper-in-color = il { $color } per { FORM($spaces, "the") }

## Saving by voice

# A folder's name.
saved-folder = Coloriamo
saved =
    Ho salvato { $what ->
        [blank] un foglio da stampare, che si chiama { $names }.
        [last] { $names }, dell'ultima volta.
       *[this] { $names }.
    } { $count ->
        [one] Il file è
       *[other] I file sono
    } { $home ->
        [moved] nella cartella Pictures accanto alle partite salvate,
       *[usual] nella tua cartella Immagini,
    } dentro { saved-folder }.
saved-nothing = Non c'è ancora niente da salvare. Prima coloriamo qualcosa!
saved-failed = Non ho potuto salvarlo nella tua cartella Immagini, perché { $why }.

## The command

usage-paper = Coloriamo!: si gioca con pastelli veri su fogli stampati. Il gioco nomina ogni spazio, e aspetta «fatto».
usage-sheet = Crea un foglio di Coloriamo! da stampare.
usage-sheet-out = Un file con il nome che finisce in .pdf o .svg.
usage-sheet-page = Il formato della carta. Se manca, quello in uso nella regione di questo computer.
usage-sheet-large = Linee spesse, dadi e parole grandi.
usage-sheet-player = L'ultimo disegno salvato di questo giocatore, al posto di un foglio da colorare.
usage-sheet-lang = La lingua delle parole sul foglio.

paper-bad-ending = Il nome del file deve finire in .pdf o .svg, e «{ $file }» non finisce così.
paper-not-written = Non ho potuto scrivere «{ $file }», perché { $why }.
paper-why-not =
    { $reason ->
        [full] il disco è pieno
        [forbidden] non ho il permesso di scrivere lì
        [no-folder] la cartella non esiste
        [folder] c'è una cartella con quel nome
        [long] il nome è troppo lungo
       *[other] il sistema ha rifiutato
    }
paper-no-picture =
    Nei salvataggi non c'è nessun disegno { FORM($sheet, "of") } di «{ $player }»{ $count ->
        [0] .
       *[other] , ma solo di { $others }.
    }
paper-saves-unreadable = Non ho potuto leggere i salvataggi per cercare quel disegno.
paper-no-font = Nessun carattere di questo computer ha le lettere per questo foglio, quindi installane uno, per esempio Noto Sans.
paper-no-pdf = Non ho potuto creare il PDF: { $why }.
paper-name-left-off = Nessun carattere di questo computer ha le lettere di quel nome, quindi non l'ho scritto sul disegno.
