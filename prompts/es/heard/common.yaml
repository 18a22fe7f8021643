# One hassil template a line: (one|other), [optional], <rule>, {list}.
# The recogniser expects each line without its optional parts, and with the first wording of each rule.

rules:
  el: el | la | los | las
  un: un | una | unos | unas
  mio: el mío | el mío sí | él | ella | yo
  tiene: tiene | tengo | puede | puedo | lo es | lo soy | lleva | llevo | se puede | lo hace | lo tiene | la tiene
  no_tiene: <tiene> | es | soy | sabe | hace | está
  quiero: quiero | yo quiero | puedes | podrías | podemos | puedo | vamos a | queremos | me gustaría | quisiera | me puedes
  dime: dime | lee | léeme | dame | cuál es | cuáles son | cómo va | cómo está | recuérdame
  habla: habla | hablar | hable | ve | ir | háblame | dilo
  un_poco: un poco | un poquito
  sonidos: sonidos | los sonidos | los efectos [de sonido] | efectos [de sonido] | los ruiditos
  habla_en: habla | (habla|hablar|háblame|hablemos) [en] | (juega|jugar|juguemos|jugamos|sigue|seguir) en | (cambia|cambiar|pasa) a [el] | [en]
  modo: modo | [pon|activa|en] [el] modo | ajustes [de]
  muestra: muestra | muéstrame | muéstranos | mostrar | enseña | enséñame | abre | abrir | ver | déjame ver
  imagen: la imagen | las imágenes | la página | la pantalla | (el|mi|nuestro) (dibujo|tablero) | los dibujos
  si_tambien: claro que sí | sí sí | que sí | ajá | exacto | exactamente | correcto | por supuesto [que sí] | desde luego
    | cierto | verdad | es (verdad|cierto|correcto) | así es | eso [mismo] | de acuerdo | está bien | obvio | efectivamente
    | [yo] creo que sí | me parece que sí | (acertaste|adivinaste) | has (acertado|adivinado) | tienes razón | cómo no
    | órale | ándale | simón | yes | afirmativo
  no_tambien: para nada | qué va | no no | que no | nunca | jamás | falso | tampoco | todavía no | aún no | ni hablar | nah | nel
    | claro que no | por supuesto que no | [yo] creo que no | me parece que no | no [lo] creo | no quiero | mejor no
    | en absoluto | negativo | incorrecto | fallaste | no es (eso|ese|esa|así|verdad|cierto)
  no_se: ni idea | no tengo [ni] idea | [yo] no [lo] sé | no estoy (seguro|segura) | quién sabe | yo qué sé | sepa | no sabría
    | más o menos | un (poco|poquito) | puede ser | a lo mejor | sí y no | según | no [lo] entiendo | paso
  repite: repite | repetir | repítelo | repítemelo | repetirlo | repita | repetí | repites
  continua: continúa | continuar | continuemos | continuamos | sigue | seguir | sigamos | seguimos | seguí
  deshacer: deshacer | deshaz | deshazlo | anula | anular
  ayuda: ayuda | ayúdame | ayudarme | ayudar | ayúdanos | necesito ayuda | me ayudas | socorro
  no_oi: qué has dicho | cuál era la pregunta | no [te|lo] (oí|escuché|entendí|he oído|he entendido|oigo|escucho) | mande
  perdido: qué ha pasado | (dónde|por dónde|en qué) (íbamos|estábamos|vamos) | me (perdí|he perdido)
    | qué [me] (preguntaste|has preguntado)
  de_vuelta: ya volví | ya (volvimos|he vuelto|hemos vuelto|regresé) | ya (estoy|estamos) (aquí|de vuelta)
  pista_tambien: una pista | no sé qué (preguntar|decir|elegir|hacer) | qué (pregunto|elijo)
  deshacer_tambien: deshacer | me (equivoqué|he equivocado|confundí) | (cambié|he cambiado) de (idea|opinión)
  pausa_tambien: pausa | guarda (la partida|el juego) | (tengo que|quiero|necesito|voy a) (hacer pis|hacer pipí|ir al baño)
  adios_tambien: adiós | (me tengo|nos tenemos) que ir | (tengo que irme|tenemos que irnos) | hasta (mañana|pronto)

# Understood only when the question asks for them.
answers:
  yes: |
    sí [claro|señor|es|quiero]
    (claro|vale|dale|ok|bueno)
    eso es
    <si_tambien>
    sí [que] <tiene>
    [<mio>] <tiene>
  no: |
    no [gracias|señor]
    <no_tambien>
    [no] [el mío|él|ella|yo] no <no_tiene>
  again: |
    otra partida
    [<quiero>] jugar (otra vez|de nuevo|otra)
    (juguemos|jugamos) (otra vez|de nuevo|otra)
    [<quiero>] (otra [ronda]|una más|otra vez)
    [<quiero>] el mismo [dibujo]
  word-skip: |
    saltar
    (salta|sáltala|paso|siguiente|siguiente palabra)
  word-again: |
    otra vez
    (de nuevo|repetir esta palabra)
  word-back: |
    atrás
    [la] [palabra] anterior
  new-player: |
    [es|soy] otra persona
    [soy] alguien (más|nuevo)
    soy (nuevo|nueva|otro|otra)
    [un] jugador nuevo
  no-name: |
    [jugar] sin nombre
    [como] (invitado|invitada)
    nadie
  unsure: |
    no sé
    no lo sé
    (quizá|tal vez|depende|a veces)
    <no_se>

# Always understood.
commands:
  help: |
    [<quiero>] <ayuda>
    qué (hago|tengo que hacer|debo hacer)
  options: |
    qué puedo (decir|hacer|preguntar)
    [<dime>] [las|mis] opciones
  repeat: |
    [me lo|me] [<quiero>] <repite> [eso|la pregunta]
    (perdón|cómo)
    dilo (otra vez|de nuevo)
    qué dijiste
    <no_oi>
  stop: |
    (para|basta|silencio|cállate|stop|alto) [ya]
    (deja|para) de hablar
  pause: |
    [<quiero>] [hacer|haz|hagamos|pon|ponlo] [una|en] pausa
    espera [un poco|un momento|un momentito|un minuto|un segundo|un rato]
    un (momento|momentito|segundo)
    [<quiero>] [tomar|hacer] un descanso
    <pausa_tambien>
  continue: |
    [<quiero>] <continua> [jugando|la partida|el juego]
    (sigue|seguimos)
    <de_vuelta>
  whose-turn: |
    a quién le toca [ahora]
    de quién es el turno
    (me toca [a mí]|es mi turno|quién va|quién sigue)
  what-happened: |
    qué pasó
    qué acaba de pasar
    <perdido>
  board: |
    [<dime>] mi tablero
    (qué|quién) queda
  learn-voice: |
    aprende (mi voz|mis palabras)
    [<quiero>] (aprender|enseñarte|que aprendas) mi voz
    aprende cómo hablo
  forget-voice: |
    (olvida|borra|elimina) mi voz
    [<quiero>] (olvidar|borrar|eliminar|que olvides|que borres) mi voz
  better-model: |
    (descarga|instala|usa|baja) el mejor modelo
    [<quiero>] (descargar|instalar|usar) el mejor modelo
  download-progress: |
    cómo va la descarga
    [ya] (terminó|ha terminado) la descarga
  stop-sharing: |
    (deja|dejar) de compartir
    (para de compartir|no compartas más)
    (desconecta|desconectar) la (tableta|tablet)
  show-page: |
    [<quiero>] <muestra> <imagen>
  hint: |
    [dame|necesito|me das|<quiero> [dar|darme]] [una|otra] pista
    (dame|necesito) (un consejo|una idea)
    <pista_tambien>
  score: |
    [<dime>] [el] marcador
    [<dime>] [la|el|los] (puntuación|puntaje)
    cómo vamos
  rules: |
    [<dime>|explica|explícame] [las] (reglas|instrucciones) [del juego]
    cómo se juega
  harder: |
    hazlo más difícil
    ponlo más difícil
  easier: |
    hazlo más fácil
    ponlo más fácil
  give-up: |
    me rindo
    me doy por (vencido|vencida)
  new-game: |
    [<quiero>] [jugar|empezar] [a] [un] (juego nuevo|nuevo juego|otro juego)
    [<quiero>] [empezar] [una] (partida nueva|nueva partida)
    [<quiero>] (empezar|empecemos|empieza) (de nuevo|otra vez|de cero)
    [<quiero>] volver a empezar
  undo: |
    [<quiero>] <deshacer> [eso|la jugada|mi jugada]
    [<quiero>] (vuelve|volver|ir) [para] atrás
    <deshacer_tambien>
  goodbye: |
    (adiós|chao|chau|hasta luego|buenas noches)
    [<quiero>] salir [del juego]
    [<quiero>] (dejar|parar) de jugar
    [ya] no quiero jugar [más]
    <adios_tambien>
  settings: |
    [cambia|cambiar] [los|mis] ajustes
    [la] configuración
  slower: |
    [<quiero>] [<habla>] [<un_poco>] más (despacio|lento)
    [hablas|vas] (muy|demasiado) rápido
    (despacio|no tan rápido)
  faster: |
    [<quiero>] [<habla>] [<un_poco>] más (rápido|deprisa)
    [hablas|vas] (muy|demasiado) (lento|despacio)
  much-faster: |
    [<quiero>] [<habla>] mucho más (rápido|deprisa)
  louder: |
    [<quiero>] [<habla>] [<un_poco>] más (alto|fuerte)
    (sube el|más) volumen
  quieter: |
    [<quiero>] [<habla>] [<un_poco>] más (bajo|bajito|suave)
    [hablas|está] (muy|demasiado) (alto|fuerte)
    (baja el|menos) volumen
  say-more: |
    (explica|explícame|habla|di) más
  say-less: |
    (habla|explica|di) menos
  other-voice: |
    [usa|pon|quiero] otra voz
    cambia (de|la|tu) voz
  sounds-on: |
    (con|pon|activa) <sonidos>
  sounds-off: |
    (sin|quita|apaga|desactiva) <sonidos>
  wait-longer: |
    espera más [tiempo]
    dame más tiempo
  wait-less: |
    espera menos [tiempo]
    (responde|contesta) antes
  confirm-on: |
    confirma (cada jugada|siempre|todo)
  confirm-off: |
    deja de confirmar
    no confirmes [más]
  listen-always: |
    escucha siempre
  listen-turns: |
    hablemos por turnos
    (hablar|hablamos) por turnos
  listen-push: |
    (pulsar|presionar) para hablar
  switch-player: |
    [<quiero>] (cambiar|cambia|cambio) de (jugador|jugadora)
    (otro jugador|otra jugadora)
  wrong-name: |
    nombre equivocado
    [ese] no es mi nombre
    (no me llamo así|así no me llamo)
  progress: |
    cómo lo estoy haciendo
    cómo voy
    qué tal lo (hago|estoy haciendo)
    [<dime>] (mi progreso|mis progresos)
  contrast-high: |
    [pon|activa] [el] (alto contraste|contraste alto)
  contrast-usual: |
    contraste normal
  child-settings: |
    <modo> infantil
    <modo> [para] (niños|niño|niña)
  expert-settings: |
    <modo> experto
  usual-settings: |
    <modo> normal
    ajustes normales
  language: |
    [<quiero>] <habla_en> {language}
    {language_request:language}

lists:
  language:
    zh: mandarín
    es: castellano
  number:
    1: uno
    2: dos
    3: tres
    4: cuatro
    5: cinco
    6: seis
  level:
    easy: fácil | más fácil
    normal: normal
    best: difícil | más difícil | lo mejor que puedas
