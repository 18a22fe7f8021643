## Playing with yes and no

yes-no-offer =
    { $expect ->
        [game] ¿Elegimos { $words }?
        [question] ¿Probamos con { $words }?
        [name] ¿Es { $words }?
        [figure] ¿Es { $words }?
       *[other] ¿Elijo { $words }?
    }
yes-no-next = ¿Qué tal { $words }?
yes-no-undo = ¿Deshago la última jugada?
yes-no-ready = Di “sí” cuando quieras.
yes-no-resting = Voy a descansar. Di “sí” cuando quieras jugar.

## The lesson

voice-offer = Muchas veces no entiendo lo que dices. Con un juego cortito puedo aprender cómo hablas.
voice-other-model = Ahora escucho con otro modelo de reconocimiento, así que tendría que aprender tu voz otra vez.
voice-whose = Esto es para { $name }.
voice-consent = ¿Me dejas aprender tu voz, ahora y mientras jugamos, y guardar lo que aprenda en este equipo?
voice-consent-help = No guardo grabaciones, y nada sale de este equipo. Con “olvida mi voz” se borra todo.
voice-declined = De acuerdo. Si cambias de idea, di “aprende mi voz”.
voice-yes-no-first = Primero, enséñame tu sí y tu no. Todavía no guardaré nada.
voice-nothing-kept = Lo dejamos por ahora. No guardé nada nuevo.
voice-begin = Yo digo una palabra, y tú la dices a tu manera.
voice-any-sound = Sirve cualquier sonido, si puedes repetirlo.
voice-stay-quiet = Para saltarte una palabra, no digas nada.
voice-help = Di la palabra a tu manera, o no digas nada para saltártela. También puedes decir “saltar”, “otra vez”, “atrás” o “basta”.
voice-keys = Con el teclado: “saltar”, “otra vez”, “atrás”, “basta”, o cualquier palabra que quieras enseñarme.
voice-say = Di { $word }.
    .v2 = Ahora, { $word }.
voice-say-plainly = Di { $word }.
voice-say-again = Otra vez, { $word }.
voice-say-last = Una vez más, { $word }.
voice-learned = ¡Ya me la sé!
    .v2 = Muy bien.
    .v3 = Gracias.
voice-too-alike = Eso suena como tu { $other }, así que busquemos un sonido distinto.
voice-differs = Eso sonó distinto. Intenta hacer siempre el mismo sonido.
voice-left-out = Esa la dejamos.
    .v2 = Nos saltamos esa.
voice-flaw-silent = Sonó muy bajito, así que acércate un poco.
voice-flaw-too-long = Fue muy largo. Basta con un sonido corto.
voice-flaw-clipped = Sonó muy fuerte para el micrófono, así que aléjate un poco.
voice-done =
    { $count ->
        [0] Lo dejamos aquí. No aprendí ninguna palabra nueva.
        [one] ¡Ya está! Aprendí una de tus palabras.
       *[other] ¡Ya está! Aprendí { $count } de tus palabras.
    }
voice-learn-word = aprende { $word }
voice-word-again = otra vez
voice-word-back = atrás
voice-word-stop = basta
voice-no-microphone = No puedo aprender tu voz sin micrófono.
voice-not-with-engine = Con este modelo de reconocimiento no puedo aprender voces. Hace falta Whisper o Parakeet.
voice-unusable = Este modelo de reconocimiento no puede usar lo que aprendí de tu voz.
voice-not-stored = Ahora mismo no puedo guardar lo que aprendo.

## Forgetting

voice-confirm-forget = ¿Olvido todo lo que aprendí de tu voz?
voice-confirm-forget-named = ¿Olvido todo lo que aprendí de la voz de { $name }?
voice-forgotten = Ya olvidé tu voz.
voice-not-forgotten = No pude olvidar tu voz, porque ahora mismo no se puede cambiar el archivo.
voice-none-kept = No tengo nada guardado de tu voz.
