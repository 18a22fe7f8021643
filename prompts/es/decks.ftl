## voicegame deck check

usage-deck-group = Trabaja con barajas caseras para ¿Qué soy?
usage-deck-check = Revisa una baraja (xlsx, ods, xls o CSV) y muestra sus personajes, sus preguntas y lo que se omitió.
usage-deck-new = Crea un libro xlsx con una baraja de ejemplo, para rellenarlo con la tuya.
usage-deck-lang = El idioma en el que está escrita la baraja.

deck-fine = Esta baraja está lista para jugar, con { $figures } personajes y { $questions ->
        [one] una pregunta
       *[other] { $questions } preguntas
    }.
deck-text = { $text }
deck-figure = { $name }: { $about }
deck-facts = { "  " }{ $fact ->
        [yes] Sí
        [no] No
       *[sometimes] A veces
    }: { $names }.

## What deck check notes about a deck that can be played

deck-skipped-sheet = Omití la hoja “{ $name }”: una baraja es una sola hoja, y leí “{ $read }”.
deck-skipped-row =
    Omití la fila { $row } (“{ $text }”): { $why ->
        [above] está encima del encabezado
        [header] repite el encabezado
        [total] resume las demás
       *[alone] no tiene respuestas
    }.
deck-skipped-column =
    Omití la columna { $column } (“{ $text }”): { $why ->
        [empty] está vacía
        [serial] numera las filas
        [numbers] sus números no son cantidades pequeñas de algo
        [different] tiene demasiadas palabras distintas
        [same] es igual para todos los personajes
        [unclear] sus palabras no son sí ni no
        [unheaded] no tiene título
       *[text] contiene notas
    }.
deck-skipped-question = Omití una pregunta: en { $place }, { $cause }
deck-language-note = Esta baraja parece estar en { LANGUAGE($language) }. Para jugarla en ese idioma, añade --lang { $language }.
deck-twins = Ninguna pregunta distingue entre “{ $text }” y “{ $twin }”, así que habrá que probar suerte.

## voicegame deck new

deck-written = Creé { $file }. Pon tus personajes y tus preguntas en lugar de las mascotas, y revísalo luego con “voicegame deck check”.
deck-new-ending = No puedo crear { $file }: el nombre debe terminar en .xlsx.
deck-new-exists = { $file } ya existe, así que elige otro nombre.
deck-new-unwritable = No puedo escribir { $file } ({ $why }).

## Why a file cannot be played. Each of the messages below ends this sentence.

deck-problem = No puedo usar la baraja { $file }: { $problem }

csv-missing = ese archivo no existe.
csv-folder = es una carpeta, no una hoja de cálculo.
csv-unreadable = no se puede leer. Ciérrala en otros programas y comprueba que tienes permiso para abrirla.
csv-too-big = ocupa más de { $megabytes } MB.
csv-too-full = tiene más de { $most } celdas llenas, muchos más personajes o preguntas de los que caben en una baraja.
csv-not-text = no es un libro ni un texto que yo pueda leer, así que guárdala como xlsx.
csv-open-quote = en la fila { $row } (“{ $text }”), unas comillas (") abren una celda y no se cierran; quítalas, o añade otras al final de la celda.
csv-endless-cell = una celda de la fila { $row } no termina nunca; busca unas comillas (") sin cerrar.
workbook-unreadable = está dañada, tiene contraseña o no es una hoja de cálculo; guárdala otra vez como xlsx.
workbook-too-big = descomprimida ocupa más de { $megabytes } MB de texto.
workbook-too-wide = sus celdas se reparten por más de { $most } posiciones; copia la baraja a un libro nuevo.

deck-no-header = no encuentro el encabezado; pon una fila de títulos encima de los personajes, como “nombre” y “¿Puede volar?”.
deck-no-names = ninguna columna tiene un nombre distinto en cada fila; titula “nombre” la de los nombres.
deck-second-header = la fila { $row } es un segundo encabezado, distinto del de la fila { $first }; junta las dos tablas en una.
deck-sideways = las preguntas están en las filas; pon un personaje en cada fila y una pregunta en cada columna.
deck-other-language = parece estar en { LANGUAGE($language) }, así que añade --lang { $language }.
deck-figure-count = una baraja necesita de { $fewest } a { $most } personajes, uno en cada fila, y esta tiene { $count }.
deck-question-count = una baraja necesita de 1 a { $most } preguntas, y la fila { $row } tiene { $count }.

deck-place = la fila { $row }, columna { $column }
deck-fault = en { $place }, { $cause }
deck-no-heading = “{ $text }” está en una columna sin título.
deck-no-name = falta el nombre.
deck-no-answer = falta la respuesta a “{ $question }”; escribe sí, no o a veces.
deck-bad-answer = “{ $text }” no es una respuesta a “{ $question }”; escribe sí, no o a veces.
deck-too-long = “{ $text }” tiene más de { $most } caracteres.
deck-repeated = “{ $text }” ya aparece en { $other }.
deck-reserved = “{ $text }” ya es una orden o una respuesta del juego, así que usa otras palabras.
deck-alike = confundiría “{ $text }” con “{ $twin }”, de { $other }, así que cambia las palabras de uno de los dos.
deck-not-understood = no entendería “{ $text }” dicho en voz alta, así que escríbelo con palabras sencillas.
