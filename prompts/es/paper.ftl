## Printed on a sheet

paper-title = ¡Colorea { FORM($sheet, "the") }!
paper-name = Nombre:
paper-key = { $spaces }
paper-by = { FORM($sheet, "the") } de { $name }
paper-mine = { FORM($sheet, "my") }
paper-footer = Del juego ¡A colorear!

## In the file, for a screen reader

paper-blank-description = Un dibujo para colorear. Cada parte muestra un dado. Las partes son { FORM($spaces, "the") }.
paper-picture-description = Un dibujo coloreado con { $parts }.
paper-in-color = { $color } para { FORM($spaces, "the") }

## Saving by voice

# A folder's name.
saved-folder = A colorear
saved =
    Guardé { $what ->
        [blank] una hoja para imprimir, llamada { $names }.
        [last] { $names }, de la última vez.
       *[this] { $names }.
    } { $count ->
        [one] Está
       *[other] Están
    } en { $home ->
        [moved] la carpeta Pictures, junto a tus partidas guardadas,
       *[usual] tu carpeta de imágenes,
    } dentro de { saved-folder }.
saved-nothing = Todavía no hay nada que guardar. ¡Vamos a colorear algo primero!
saved-failed = No pude guardarlo en tu carpeta de imágenes, porque { $why }.

## The command

usage-paper = ¡A colorear!: juega con lápices de verdad en hojas impresas. El juego nombra cada parte y espera a oír “listo”.
usage-sheet = Crea una hoja de A colorear para imprimir.
usage-sheet-out = Un archivo cuyo nombre termine en .pdf o .svg.
usage-sheet-page = El tamaño del papel. Si no se indica, el habitual en la región de este equipo.
usage-sheet-large = Líneas gruesas, y dados y palabras grandes.
usage-sheet-player = El último dibujo guardado de este jugador, en lugar de una hoja en blanco.
usage-sheet-lang = El idioma de las palabras de la hoja.

paper-bad-ending = El nombre del archivo debe terminar en .pdf o .svg, y “{ $file }” no termina así.
paper-not-written = No pude escribir “{ $file }”, porque { $why }.
paper-why-not =
    { $reason ->
        [full] el disco está lleno
        [forbidden] no tengo permiso para escribir ahí
        [no-folder] la carpeta no existe
        [folder] hay una carpeta con ese nombre
        [long] el nombre es demasiado largo
       *[other] el sistema no lo permitió
    }
paper-no-picture =
    No hay guardado ningún dibujo { FORM($sheet, "of") } hecho por “{ $player }”{ $count ->
        [0] .
       *[other] , solo por { $others }.
    }
paper-saves-unreadable = No pude leer las partidas guardadas para buscar ese dibujo.
paper-no-font = Ninguna fuente de este equipo tiene las letras de esta hoja, así que instala una, como Noto Sans.
paper-no-pdf = No pude crear el PDF: { $why }.
paper-name-left-off = Ninguna fuente de este equipo tiene las letras de ese nombre, así que no lo puse en el dibujo.
