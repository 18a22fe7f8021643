settings-help =
    Puedes decir: “más despacio” o “más rápido”. “Más alto” o “más bajo”. “Otra voz”.
    “Explica más” o “habla menos”. “Sin sonidos”. “Espera más”. “Confirma cada jugada”. “Habla español”, u otro idioma.
    O todo a la vez: “modo infantil”, “modo experto” o “modo normal”.
    También puedes decirme tu nombre o tu edad, o decir “cambiar de jugador” o “cómo lo estoy haciendo”.
setting-at-limit = Ya no se puede más.
set-slower = Voy más despacio.
set-faster = Voy más rápido.
set-much-faster = Voy mucho más rápido.
set-quieter = Un poco más bajo.
set-louder = Un poco más alto.
set-say-less = Hablaré menos.
set-say-more = Explicaré más.
set-wait-less = Contestaré antes.
set-wait-longer = Te daré más tiempo para terminar.
set-sounds-on = Los sonidos están activados.
set-sounds-off = Los sonidos están apagados.
set-confirm-on = Confirmaré contigo cada jugada. Para dejarlo, di “deja de confirmar”.
set-confirm-off = Solo preguntaré cuando tenga dudas.
set-listen-always = Ya puedes hablar mientras hablo yo.
set-listen-turns = Solo escucharé cuando termine de hablar. Para cambiarlo, di “escucha siempre”.
set-listen-push = Pulsa Enter y luego habla. Para cambiarlo, di “escucha siempre”.
confirm-push = Tendrás que pulsar Enter cada vez que hables. ¿Es lo que quieres?
set-other-voice = Hola, esta es mi otra voz.
set-child-settings = Modo infantil: iré despacio y explicaré las cosas.
set-expert-settings = Modo experto: rápido y breve.
set-usual-settings = Todo vuelve a ser como siempre.
confirm-move = Oí { $words }. ¿Es eso?

own-words-unreadable = No puedo leer { $file }, así que jugaré sin tus palabras.
own-words-too-big = { $file } ocupa más de { $kilobytes } kB, así que jugaré sin tus palabras.
own-words-bad-line = La línea { $line } de { $file } no tiene la forma “lojo = rojo”, así que jugaré sin tus palabras.
own-words-no-meaning = La línea { $line } de { $file } no hace nada, porque no conozco “{ $text }”.
own-words-repeated = La línea { $line } de { $file } no hace nada, porque la línea { $other } le da otro significado a “{ $text }”.
own-words-newer = { $file } es para una versión más nueva de voicegame, así que jugaré sin tus palabras.

confirm-language = ¿Seguimos en { LANGUAGE($language) }?
# Said in the new language.
language-changed = Ahora hablamos español.
set-contrast-high = La página está en alto contraste.
set-contrast-usual = La página tiene sus colores de siempre.
