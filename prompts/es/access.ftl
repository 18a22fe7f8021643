## Screen readers

reader-on = Modo de lector de pantalla: mi propia voz está apagada.
reader-headphones = Con auriculares, iníciame con --listen always y podrás hablar en cualquier momento.

## One switch. The three commands are also typed for the player, so each must be a sentence in heard/common.yaml.

switch-keys = Voy a leer las opciones. Pulsa cualquier tecla cuando oigas la que quieres.
switch-keys-or-sound = Voy a leer las opciones. Pulsa cualquier tecla, o haz un sonido, cuando oigas la que quieres.
switch-choice = { $words }
switch-repeat = repite
switch-undo = deshacer
switch-goodbye = adiós
switch-resting = Voy a descansar. Usa tu pulsador cuando quieras seguir.

## The command line

usage-screen-reader = Envía las palabras a un lector de pantalla, con la voz del juego apagada. Es lo predeterminado si hay uno en marcha. Se recuerda para la próxima vez.
usage-switch = Lee las opciones una a una. Cualquier tecla o sonido elige una. Se recuerda para la próxima vez.
usage-find-screen-reader = Usa un lector de pantalla solo si hay uno en marcha, como al principio.
reader-kept = Para volver a oír mi voz, iníciame con --no-screen-reader.
switch-kept = El modo de pulsador sigue activado. Para quitarlo, iníciame con --no-switch.
