# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  yes: |
    sí claro que sí tonto
    sí sí así es
    pues sí
    pues claro hombre
    por supuesto que sí
    desde luego
    sin duda alguna
    obvio que sí
    obviamente
    efectivamente
    exacto eso mismo
    exactamente
    correcto
    afirmativo
    eso es
    así mismo
    tal cual
    es verdad
    es cierto sí
    cierto
    tienes razón
    tenés razón che
    ajá sí
    sip
    sipi
    síííí
    shi shi
    chi que chi
    simón
    a huevo que sí
    sí señor
    sí señora
    sí po
    sí pues
    ya pues sí
    sale y vale
    órale sí
    ándale eso
    dale sí
    vale vale
    de acuerdo
    okey está bien
    bueno sí
    venga sí
    cómo no
    claro clarito
    clarines
    ya lo creo
    ya te digo
    faltaría más
    naturalmente
    totalmente
    absolutamente sí
    seguro que sí
    segurísimo
    cien por ciento
    creo que sí
    me parece que sí
    yo diría que sí
    supongo que sí
    la respuesta es sí
    te digo que sí
    que sí pesado
    ya te dije que sí
    sí por favor
    sí gracias
    sí un montón
    sí de verdad te lo juro
    ella dice que sí
    mi hijo dijo que sí
    está asintiendo
    hace que sí con la cabeza
    levanta el pulgar
    eso es un sí
    la niña contesta que sí
    decimos que sí
    no espera sí
    no digo sí
    iba a decir que no pero sí
    ay no perdón que sí
    eh a ver pues sí
    mmm sí sí
    ahora que lo pienso sí
    la verdad es que sí
    sí porque me lo dijo mi mamá
    y sí
    más vale que sí
    de una
    confirmo
    en efecto
    me temo que sí
    sí cómo lo sabes
  no: |
    no para nada
    no no qué va
    pues no
    claro que no tonto
    por supuesto que no
    desde luego que no
    de ninguna manera
    de ningún modo
    en absoluto
    ni hablar
    ni de broma
    ni de chiste
    ni loco
    ni ahí
    ni de coña
    ni modo que sí claro que no
    nada de eso
    nada que ver
    de eso nada monada
    negativo
    nop
    nopi
    nanay
    nones
    nel pastel
    nel
    noooo
    ño ño
    no po
    no pues
    no señor
    no señora
    no hombre no
    nunca jamás
    jamás de los jamases
    nunca en la vida
    falso
    es mentira
    eso no es verdad
    no es cierto
    no es así
    incorrecto
    tampoco
    eso tampoco
    creo que no
    me parece que no
    no creo
    no lo creo la verdad
    yo diría que no
    supongo que no
    me temo que no
    lo siento pero no
    lamentablemente no
    por desgracia no
    la respuesta es no
    te digo que no
    que no pesado
    ya te dije que no
    no y no y no
    no gracias
    no ni un poquito
    no cómo crees
    obvio que no
    seguro que no
    definitivamente no
    un no rotundo
    ella dice que no
    mi hijo dijo que no
    niega con la cabeza
    hace que no con el dedo
    baja el pulgar
    eso es un no
    el niño contesta que no
    decimos que no
    sí espera no
    sí digo no
    iba a decir que sí pero no
    ay perdón que no
    eh a ver pues no
    mmm no no
    pensándolo bien no
    la verdad es que no
    no porque no quiero
    va a ser que no
    al contrario
    imposible
    más bien no
    qué va
  unsure: |
    no lo sé
    yo qué sé
    qué sé yo
    ni idea
    no tengo ni idea
    no tengo la menor idea
    ni la más remota idea
    ni flores
    no sabo
    yo no sabo eso
    no sé no sé
    no sabría decirte
    no te sé decir
    quién sabe
    vete a saber
    andá a saber
    sepa
    sepa la bola
    a saber
    no cacho
    quizás
    quizá sí quizá no
    tal vez
    a lo mejor
    puede ser
    puede que sí puede que no
    capaz
    capaz que sí pero no sé
    igual sí igual no
    de repente pero no estoy seguro
    es posible
    podría ser
    no estoy seguro
    no estoy muy segura
    no lo tengo claro
    tengo mis dudas
    estoy dudando
    depende
    depende de cómo lo mires
    según
    más o menos
    así así
    a medias
    sí y no
    ni sí ni no
    mitad y mitad
    a veces sí y a veces no
    un poco pero no del todo
    es difícil de decir
    qué pregunta tan difícil
    ahí me pillaste
    ahí me agarraste
    me has pillado no lo sé
    cómo voy a saberlo
    y yo cómo sé
    eso no me lo sé
    no me lo han enseñado en el cole
    no me acuerdo bien
    lo ignoro
    lo desconozco
    no me consta
    no puedo saberlo
    no te lo puedo asegurar
    no pondría la mano en el fuego
    ella no sabe
    dice que no lo sabe
    se encoge de hombros
    levanta los hombros
    pone cara de no saber
    no sabemos
    ninguno de nosotros lo sabe
    mi mamá tampoco sabe
    no sé si sí o si no
    no sé qué contestar
    mmm buena pregunta no sé
    habría que buscarlo
    ni idea la verdad
    estoy entre sí y no
    no nos ponemos de acuerdo
  yes@offer: |
    y por qué no
    sí haz eso
    sí hazlo
    hacelo dale
    venga adelante
    dale nomás
    me parece bien
    me parece perfecto
    buena idea
    qué buena idea
    vale pregunta eso
    sí pregúntalo
    eso eso pregúntale
    va me late
    sale pues
    hagámoslo
    vamos con eso
    vamos allá
    probemos
    por probar no pasa nada
    por qué no
    bueno si tú lo dices
    te hago caso
    me fío de ti
    confío en ti hazlo
    trato hecho
    hecho
    acepto
    me sirve
    me vale así
    suena bien
    me gusta esa
    esa está buena
    justo lo que pensaba
    eso iba a decir yo
    sí ponlo
    sí elige ese
    ese mismo está bien
    perfecto tira con eso
    genial
    chévere hágale
    bárbaro dale
    ya bacán
    de acuerdo procede
    él está de acuerdo
    le gusta tu idea
    dice que lo hagas
    sí porfi
    estupendo gracias
    no veo por qué no
    no hay problema hazlo
  no@offer: |
    no gracias ya tengo la mía
    no tengo otra idea mejor
    no ya se me ocurrió una
    no eso no
    no lo hagas
    mejor no
    mejor otra cosa
    prefiero otra
    no quiero esa
    esa no me gusta
    no me convence
    no me late
    mala idea
    qué mala idea
    déjame a mí
    dejame a mí que yo puedo
    yo solito
    lo hago yo sola
    lo elijo yo
    yo decido
    tú no mandas
    no elijas por mí
    no preguntes eso
    esa pregunta no
    no pongas ese
    tengo una idea mejor
    se me ocurre otra
    quiero pensarlo yo
    eso no sirve
    no hace falta
    no es necesario
    paso
    paso de esa
    gracias pero no
    te lo agradezco pero no
    así no
    ese no otro
    nada déjalo
    olvídalo
    preferiría que no
    no me apetece eso
    no me tinca
    ni se te ocurra
    no estoy de acuerdo
    ella no quiere eso
    no le gusta tu idea
    dice que quiere elegir él
    propón otra cosa
    algo distinto
    no esa ya la sé
    rechazo la oferta
    no que la digo yo
    esta vez no
  yes@again: |
    sí otra vez otra vez
    otra otra
    una más
    una más porfi
    otra partida
    otra ronda
    otra vuelta dale
    juguemos de nuevo
    sí de nuevo
    vamos a por otra
    echamos otra
    nos echamos otra
    quiero la revancha
    revancha
    el desempate
    al mejor de tres
    la última y ya
    una última antes de cenar
    una rapidita más
    sí que ahora te gano
    esta vez gano yo
    quiero jugar más
    más más más
    ota ves
    sí mil veces más
    no quiero parar
    no me canso de jugar
    sí me encantó
    estuvo divertido repitamos
    repetimos
    lo mismo otra vez
    claro que seguimos
    todavía hay tiempo para otra
    nos da tiempo a una más
    ella quiere otra
    pide otra partida
    está saltando de ganas
    los niños quieren repetir
    con mucho gusto
    encantada venga otra
    me apunto
    cuenta conmigo
    ya que estamos
    va de nuez
    dale que va otra
    sí reparte de nuevo
    mamá me deja una más
    tengo ganas de otra
  no@again: |
    no ya está
    no ya basta
    ya fue suficiente
    suficiente por hoy
    con esta tengo bastante
    ya no más
    no más partidas
    ya no quiero más
    no quiero otra
    otra no
    otra vez no
    ahora no
    ahorita no gracias
    quizá más tarde
    luego a lo mejor
    mejor mañana
    otro día
    en otro momento
    la próxima será
    después de la siesta
    lo dejamos aquí
    hasta aquí llegamos
    ya jugué mucho
    ya hemos jugado bastante
    ya estuvo
    ya estuvo bueno
    ya fue
    esa era la última
    dijimos que una sola
    no que hay que cenar
    no me tengo que bañar
    no es hora de dormir
    no nos da tiempo
    se nos hizo tarde
    mamá dice que ya no
    no me dejan otra
    ella ya no quiere
    dice que ya tuvo bastante
    no tiene ganas de otra
    no me apetece repetir
    me retiro ganando
    me planto
    no quiero revancha
    no gracias estuvo lindo
    no pero me ha gustado
    por hoy no
    con una alcanza
    no voy a ver los dibujos
    estoy servido
  any: |
    ponlo donde quieras
    donde tú veas
    como te parezca
    lo que a ti te parezca mejor
    elige tú
    elegí vos
    escoge tú por mí
    tú decides
    decide tú
    decidí vos por mí
    usted elija
    lo que tú quieras
    lo que vos quieras
    el que tú digas
    la que prefieras
    como quieras
    como gustes
    como tú veas
    tú mismo
    tú mandas
    me da igual
    me da lo mismo
    me es indiferente
    me da exactamente igual
    da igual cuál
    igual me da
    tanto da
    no me importa cuál
    no importa
    cualquiera
    cualquiera me sirve
    cualquiera está bien
    cualquier cosa
    el que sea
    la que sea
    lo que sea
    uno cualquiera
    lo que caiga
    lo que salga
    al azar
    a suertes
    échalo a suertes
    a cara o cruz
    echa un volado
    de tin marín
    pito pito gorgorito
    ta te ti
    sorpréndeme
    que sea sorpresa
    dame una sorpresa
    lo dejo en tus manos
    te lo dejo a ti
    a tu gusto
    a tu criterio
    a tu elección
    no tengo preferencia
    sin preferencia
    me gustan todos
    todos me parecen bien
    uno u otro
    uno u otro me da igual
    no me decido elige tú
    no puedo elegir hazlo tú
    que elija la computadora
    que decida el ordenador
    dice que elijas tú
    a ella le da igual
    le da lo mismo al niño
    nos da igual
    el que más te guste
    el que más rabia te dé
    pon el que quieras
    me vale cualquiera
    {color} o {color} me da igual
    {color} o {color} tú eliges
    {color} o {color} el que sea
    entre {color} y {color} decide tú
    da lo mismo {color} que {color}
    ya sea {color} o {color} como quieras
    cualquier color me vale
  first: |
    el primero
    la primera
    la primera opción
    lo primero que dijiste
    el primero que has dicho
    quiero el primero
    me quedo con la primera
    el de primero
    el del principio
    la del inicio
    el primerito
    el de arriba de la lista
    dame el primer dibujo
    el primero porque suena divertido
    el segundo no el primero
    el último no el primero
    ella quiere el primero
    dice que la primera
    vamos con el primero
    el pimero
    el que nombraste al comienzo
    la opción a
    prefiero la primera propuesta
  second: |
    el segundo
    la segunda
    la segunda opción
    lo segundo que dijiste
    el segundo que has dicho
    quiero el segundo
    me quedo con la segunda
    el de después del primero
    el que va segundo
    el primero no el segundo
    la primera no la otra
    ella quiere el segundo
    dice que la segunda
    vamos con el segundo
    el segundo porfa
    el segundito
    la opción be
    prefiero la segunda propuesta
    el que nombraste en segundo lugar
    escojo la segunda
    el segundo suena mejor
    creo que el segundo
    dale con la segunda
  third: |
    el tercero
    la tercera
    la tercera opción
    lo tercero que dijiste
    quiero el tercero
    me quedo con la tercera
    el tercer dibujo
    el que va en tercer lugar
    el de después del segundo
    ella quiere el tercero
    vamos con el tercero
    el segundo no el tercero
    la opción ce
    el tercero porfa
    elijo la tercera propuesta
    dice que la tercera
  last: |
    el último
    la última
    la última opción
    lo último que dijiste
    el del final
    la del final de la lista
    quiero el último
    me quedo con la última
    el ultimito
    el de hasta el final
    el último que no me acuerdo cómo se llama
    ella quiere el último
    el primero no el último
    el que nombraste al final
    ese último
    vamos con la última
  biggest: |
    el más grande
    el mayor
    el más alto
    el número más alto
    la cifra mayor
    el que tiene más puntos
    el de más puntitos
    el grandote
    el grande porque yo soy grande
    el máximo
    el que vale más
    el más gordo
    quiere el número grande
    el pequeño no el grande
    la más alta
    me quedo con el mayor
  smallest: |
    el más pequeño
    el menor
    el más bajo
    el número más bajo
    la cifra menor
    el que tiene menos puntos
    el de menos puntitos
    el chiquitito
    el más chico
    el mínimo
    el que vale menos
    el más chiquito
    quiere el número pequeño
    el grande no el pequeño
    la más baja
    me quedo con el menor
commands:
  help: |
    no sé qué hacer
    qué tengo que hacer
    y ahora qué hago
    qué hago yo
    ayúdame por favor
    ayudame porfa
    necesito ayuda
    me ayudas
    auxilio
    socorro no entiendo
    échame una mano
    dame una mano
    me perdí
    estoy perdida
    estoy hecho un lío
    me hice bolas
    no entiendo nada
    no cacho qué hay que hacer
    qué tengo que decir
    qué te digo
    qué puedo decir
    qué se supone que diga
    qué se dice ahora
    cuáles son mis opciones
    qué opciones hay
    qué comandos entiendes
    qué te puedo pedir
    dime las órdenes que hay
    cómo se usa esto
    cómo te contesto
    qué esperas de mí
    qué quieres que haga
    guíame un poco
    enséñame cómo se hace
    muéstrame qué hacer
    no me sale
    no sé cómo seguir
    estoy atascado
    me trabé
    ella no sabe qué hacer
    el niño necesita ayuda
    no sabemos qué decir
    estamos perdidos
    una ayudita con esto
    cómo hago
    qué botón toco
    qué tecla hay que apretar
    oriéntame
    es mi primera vez qué digo
    podría ayudarme usted
  repeat: |
    puedes repetir
    repítelo por favor
    repetí porfa
    me lo repites
    me repetís
    dilo otra vez
    decilo de nuevo
    vuelve a decirlo
    qué dijiste
    qué has dicho
    cómo dices
    cómo dijo
    mande
    perdón qué
    perdona cómo
    eh qué cosa
    qué qué
    no te entendí
    no te he entendido
    no escuché lo último
    no lo oí repite
    no me enteré
    se me escapó lo que dijiste
    no estaba escuchando
    estaba distraída qué era
    cuál era la pregunta
    qué me preguntaste
    repite la pregunta
    hazme la pregunta otra vez
    pregúntamelo de nuevo
    otra vez la frase
    otra vez lo que dijiste
    una vez más que no lo pillé
    no lo capté
    ladró el perro y no oí
    había ruido dilo de nuevo
    ella no te escuchó
    repíteselo al niño
    no estaba atento díselo otra vez
    podría repetirlo
    te importa repetir
    qué acabas de decir
    cómo era eso último
    repite las opciones
    me perdí el final de la frase
    qué decías
    disculpa no alcancé a oír
  stop: |
    cállate ya
    callate un poco
    cállese
    calla calla
    cállate un ratito
    silencio por favor
    shh
    chitón
    chist calla
    deja de hablar
    dejá de hablar
    para de hablar
    pará de hablar un poco
    no hables
    no hables más
    no digas nada
    ya no digas nada más
    basta de hablar
    basta basta
    para para para
    alto ahí
    stop stop
    detente
    cierra el pico
    cierra la boca
    a callar
    punto en boca
    cremallera
    corta ya
    córtala
    corta el rollo ya
    guarda silencio
    haz silencio
    quédate callado
    estate calladita
    te puedes callar
    por qué no te callas
    ya ya ya te oí
    vale vale ya lo sé calla
    no sigas leyendo
    te interrumpo
    déjame hablar a mí
    no quiero oírte
    ella quiere que te calles
    dice que pares de hablar
    ni una palabra más
    sáltate esto
    ya párale
    silencio un segundo
    cállate un momento
    calla un ratito
    silencio por favor que no oigo
    un poco de silencio
    no hables un momento
  pause: |
    paramos un momento para comer
    paramos un rato y luego seguimos
    tengo que hacer pis
    me hago pipí
    quiero hacer caca
    tengo ganas de hacer popó
    me estoy haciendo pichí
    voy al baño
    necesito ir al servicio
    tiene que ir al baño espera
    la llevo al orinal y volvemos
    hay que cambiarle el pañal espéranos
    pausa por favor
    pon pausa
    ponle pausa
    pausa el juego
    hagamos una pausa
    una pausita
    un descanso
    descansemos un rato
    nos tomamos un respiro
    un recreo
    tiempo fuera
    tiempo muerto
    pido tiempo
    pido gancho
    espérame
    esperame un cachito
    espera un momento
    espérate tantito
    espera que ahora vengo
    aguanta un poco
    aguántame tantito
    bancame un toque
    un momentito
    un momentico
    un segundito
    dame un minuto
    danos cinco minutos
    ahora vuelvo
    ahorita regreso
    ya vengo
    vuelvo enseguida
    vuelvo al tiro
    no te vayas que ya vuelvo
    no sigas sin mí
    no juegues hasta que vuelva
    voy por agua
    voy a beber agua y vengo
    tengo sed espérame
    tengo hambre voy por una galleta
    vamos a merendar y luego seguimos
    paramos para comer algo
    seguimos después de cenar
    continuamos en un rato
    luego seguimos
    me llaman por teléfono espera
    suena el móvil un momento
    tengo que atender el celular
    tocan el timbre ya vengo
    llaman a la puerta espera
    me llama mi mamá ahora vengo
    el bebé llora danos un momento
    voy a apagar el horno espera
    voy a sonarme los mocos
    me lavo las manos y vuelvo
    voy a buscar mi peluche
    se cayó el jugo espera que limpio
    congela el juego
    déjalo en espera
    suspende un momento la partida
    guárdame el turno
    detén el juego un ratito
    lo dejamos un momento
    ella necesita un descanso
    se levantó un momento espéralo
    el niño salió ahora vuelve
    necesito estirar las piernas
    me hago un café y vuelvo
    podemos parar un ratito
    quédate ahí no te muevas
    un break
  continue: |
    ya volví
    ya he vuelto
    ya regresé
    ya estoy aquí
    ya estoy acá
    aquí estoy otra vez
    estamos de vuelta
    ya llegué sigamos
    seguimos
    sigamos jugando
    sigue por favor
    seguí nomás
    síguele
    continúa
    continuemos
    podemos continuar
    ya puedes seguir
    vamos a seguir
    retomemos
    retoma la partida
    reanuda el juego
    reanudar
    quita la pausa
    se acabó la pausa
    terminó el descanso
    fin del recreo
    dónde nos quedamos
    por dónde íbamos
    en qué estábamos
    sigue donde lo dejamos
    volvamos al juego
    de vuelta al juego
    despierta que jugamos
    despiértate ya volví
    ya hice pis
    ya fui al baño
    ya merendamos seguimos
    ya colgué sigue
    ya volvió la niña
    ella quiere seguir
    ya estamos todos otra vez
    quiero terminar la partida
    acabemos lo que empezamos
    perdón por la espera sigamos
    gracias por esperar
    prosigue
    dale play
    ya puedes hablar
    no quiero salir quiero seguir
  undo: |
    espera era que sí
    espera era que no
    perdón antes era que sí
    ay lo de antes era que no
    uy me equivoqué
    me he equivocado
    ay me confundí
    me equivoqué de respuesta
    metí la pata
    la regué
    la embarré
    fue sin querer
    lo dije sin querer
    fue un error
    error mío
    deshaz eso
    deshacer
    deshacé lo último
    deshaz la jugada
    vuelve atrás
    volvé para atrás
    marcha atrás
    un paso atrás
    echa para atrás
    regresa un paso
    retrocede
    rebobina
    anula eso
    anula mi respuesta
    cancela lo último
    cancélalo
    borra eso
    borra lo que dije
    bórralo porfa
    quita eso
    sácalo no era eso
    eso no vale
    no cuenta
    esa no valía
    lo retiro
    retiro lo dicho
    me retracto
    me arrepentí
    quiero corregir
    déjame corregirlo
    corrige mi respuesta
    puedo cambiar lo que dije
    quiero cambiar mi respuesta
    no quise decir eso
    no quería decir eso
    yo no dije eso
    no he dicho eso
    me entendiste mal
    me has entendido al revés
    oíste mal
    no era eso lo que quería
    ponlo como estaba
    déjalo como antes
    vuelve a la pregunta anterior
    regresa a la de antes
    quiero repetir mi jugada
    dije que sí y era que no bórralo
    antes te contesté mal
    le di al botón equivocado
    apreté sin querer
    no te lo decía a ti quítalo
    hablaba con mi hija anúlalo
    ella se equivocó
    el niño contestó mal vuelve atrás
    eso lo dijo su hermano no vale
    haz como que no dije nada
    revierte el último movimiento
  goodbye: |
    adiós hasta mañana
    adiós adiós
    adiosito
    chao
    chau chau
    chaíto
    bye bye
    hasta luego
    hasta pronto
    hasta la próxima
    hasta otra
    hasta la vista
    nos vemos
    ahí nos vemos
    nos vemos otro día
    nos vidrios
    buenas noches me voy
    que descanses adiós
    que te vaya bien
    cuídate chao
    un beso adiós
    buen fin de semana
    me voy
    ya me voy
    me tengo que ir
    nos tenemos que ir
    nos vamos ya
    me marcho
    me piro
    me despido
    quiero salir del juego
    salir
    sal del programa
    cierra el juego
    cierra la aplicación
    cerrá todo
    apágate
    apagate ya
    apaga el juego
    ya puedes apagarte
    desconéctate
    quiero dejar de jugar
    ya no quiero jugar más
    no juego más
    ya no juego
    dejemos de jugar
    terminamos por hoy
    se acabó por hoy
    eso es todo por hoy
    hemos terminado gracias
    lo dejamos por hoy
    mañana jugamos más
    gracias por jugar adiós
    fue un placer hasta otra
    es hora de dormir adiós
    nos vamos a la cama
    me voy al cole chao
    vamos a cenar se acabó el juego
    toca baño nos despedimos
    vino mi papá a buscarme
    ella quiere dejarlo ya
    el niño ya se fue puedes cerrar
    te dice adiós con la mano
    dice que ya no juega más
    fin del juego
    termina la sesión
    cerramos el chiringuito
    calabaza calabaza cada uno a su casa
    colorín colorado esto se ha acabado
  new-game: |
    quiero otro juego
    juguemos a otra cosa
    vamos a jugar a otra cosa
    cambiemos de juego
    cambia de juego
    cambiá el juego
    pon el otro juego
    mejor el otro juego
    prefiero el otro juego
    este juego no el otro
    no era este el juego que quería
    me equivoqué de juego
    un juego diferente
    un juego distinto porfa
    juego nuevo
    partida nueva
    nueva partida por favor
    empieza una nueva
    empecemos de nuevo
    empezar otra vez
    vuelve a empezar
    volvamos a comenzar
    desde el principio
    desde cero
    arranquemos de cero
    borrón y cuenta nueva
    reinicia
    reinicia la partida
    resetea el juego
    borra todo y empezamos
    todo de nuevo
    menú principal
    vuelve al menú
    llévame al menú
    regresa al inicio
    a la pantalla de inicio
    quiero elegir otro juego
    déjame escoger juego otra vez
    mejor vamos a colorear
    ahora quiero pintar en vez de esto
    mejor juguemos a adivinar
    pasemos al de las adivinanzas
    cambia a qué soy
    cambia al de colorear
    ella quiere el otro juego
    el niño pide cambiar de juego
    quiere empezar desde el principio
    podemos comenzar otra partida
    dejemos esta y hagamos otra
    esta partida no vale otra nueva
    quiero un dibujo nuevo
    otro tablero
    probemos algo diferente
    abandona esta y abre otra
  whose-turn: |
    a quién le toca
    a quién le toca ahora
    quién va
    quién va ahora
    quién sigue
    quién juega
    quién juega ahora
    de quién es el turno
    me toca
    me toca a mí
    ya me toca
    ya es mi turno
    es mi turno o el tuyo
    voy yo
    sigo yo
    vas tú o voy yo
    vas vos
    te toca a ti
    te toca a vos o a mí
    es tu turno
    le toca a mi hermana
    le toca a papá o a mí
    cuándo me toca
    cuándo voy yo
    falta mucho para mi turno
    quién tira ahora
    quién pregunta ahora
    quién tiene que jugar
    quién es el siguiente
    a quién estamos esperando
    me estás esperando a mí
    tengo que jugar yo
    me tocaba a mí
    a quién le tocaba
    no sé a quién le toca
    perdí la cuenta de los turnos
    recuérdame quién va
    dime de quién es el turno
    ella pregunta si le toca
    quiere saber si ya va él
    nos toca a nosotros
    quién empieza
    quién va primero
    quién va después
    a cuál de los niños le toca
    turno de quién
    quién mueve
    a quién le corresponde
    todavía es mi turno
  what-happened: |
    qué pasó
    qué ha pasado
    qué acaba de pasar
    qué hiciste
    qué has hecho
    qué acabas de hacer
    qué hiciste vos recién
    qué fue eso
    qué ocurrió
    qué sucedió
    qué jugaste
    cuál fue tu jugada
    cuál fue la última jugada
    explica tu último movimiento
    cuéntame qué pasó
    contame qué hiciste
    qué me perdí
    me he perdido algo
    qué pasó mientras no estaba
    ponme al día
    ponme al tanto
    hazme un resumen
    resume el último turno
    qué hiciste en tu turno
    ya jugaste
    jugaste y no me di cuenta
    no vi lo que hiciste
    no entendí qué pasó
    qué cambió
    ha cambiado algo
    qué fue ese ruido
    por qué sonó eso
    qué significó ese sonido
    qué moviste
    qué tocaste
    qué hice yo recién
    qué fue lo último que pasó
    cómo quedó la jugada
    en qué quedó eso
    ella pregunta qué hiciste
    quiere saber qué ha pasado
    explícale lo que acaba de ocurrir
    qué hizo la computadora
    qué ha hecho el ordenador
    qué onda qué pasó
    oye qué hiciste ahí
    y eso qué fue
    repasa lo que ha sucedido
    qué hizo mi hermano en su turno
  hint: |
    dame una pista
    una pista porfa
    una pistita
    dame una pistita chiquita
    me das una pista
    quiero una pista
    necesito una pista
    otra pista
    tienes alguna pista
    tirame una pista
    dame una idea
    dame ideas
    no se me ocurre nada
    no se me ocurre ninguna pregunta
    me quedé sin ideas
    no sé qué preguntar
    qué puedo preguntar
    qué pregunto ahora
    qué preguntarías tú
    sugiéreme algo
    sugiere una pregunta
    alguna sugerencia
    dame un consejo
    aconséjame
    qué me aconsejas
    qué me recomiendas preguntar
    algún truco
    dame un tip
    sóplame algo
    soplame un poquito
    chívame algo
    dame un empujoncito
    ayúdame a adivinar
    ayúdame sin decirme la respuesta
    dime solo un poquito
    dime con qué letra empieza
    por dónde empiezo a preguntar
    cuál sería una buena pregunta
    propón tú una pregunta
    ayúdame a pensar
    un indicio
    ella quiere una pista
    dale una pista al niño
    necesita una idea
    pónmelo en bandeja con una pista
    frío o caliente
    dame una clave
  score: |
    cómo vamos
    cómo va el marcador
    cuál es el marcador
    dime el marcador
    cuánto vamos
    a cuánto vamos
    cuánto a cuánto
    cómo va el puntaje
    cuál es mi puntaje
    dime la puntuación
    qué puntuación tengo
    cuántos puntos tengo
    cuántos puntos llevas
    cuántos puntos tenés vos
    di los puntos
    cómo van los puntos
    cuántas gané
    cuántas veces he ganado
    cuántas llevo ganadas
    cuántas ganaste tú
    cuántas perdí
    cuántas veces me has ganado
    quién ganó más veces
    quién lleva más partidas
    quién tiene más victorias
    cuántas victorias tengo
    cuántas partidas llevamos
    cuántas hemos jugado
    vamos empatados en partidas
    el resultado por favor
    cómo va el resultado
    cómo está el tanteo
    cómo va la cuenta
    llevas la cuenta
    haz el recuento
    suma los puntos
    el total de hoy
    cómo va la tabla
    dime la clasificación
    cuál es mi récord
    ella quiere saber cuántas ganó
    pregunta cuántos puntos tiene
    dile el marcador
    gané muchas verdad cuántas
    cuántas rondas para cada uno
    ganadas y perdidas
    cómo quedamos
    cómo va el score
    recuérdame el tanteador
    cuántos tantos llevo
    cuántos puntos tiene cada uno
  rules: |
    qué pasa cuando no hay sitio
    qué pasa si me sale lo mismo
    y si sale un número repetido qué pasa
    cómo se juega
    cómo se juega a esto
    cómo se jugaba
    cuáles son las reglas
    dime las reglas
    explícame las reglas
    explicame el juego
    repasa las reglas
    recuérdame las normas
    lee las instrucciones
    instrucciones por favor
    léeme el reglamento
    de qué va este juego
    de qué se trata esto
    en qué consiste
    cómo funciona el juego
    cómo va esto
    cuál es el objetivo
    cuál es la meta del juego
    cómo se gana
    qué hay que hacer para ganar
    cómo se pierde
    cuándo se acaba la partida
    cómo termina el juego
    qué está permitido
    qué se vale y qué no
    se vale hacer eso
    eso se puede
    está prohibido algo
    qué pasa si fallo
    qué pasa si adivino mal
    qué pasa si no me sirve ningún dado
    para qué sirven los dados
    para qué sirve la estrella
    cuántas preguntas puedo hacer
    cuántos intentos tengo
    puedo repetir color según las reglas
    no sé jugar
    nunca he jugado a esto
    no entiendo el juego
    se me olvidó cómo se juega
    enséñame a jugar
    explícale a la abuela cómo se juega
    ella no conoce las reglas
    quiere que le expliques el juego
    cuéntanos la mecánica
    cómo van los turnos en este juego
    qué dicen las reglas
    las reglas otra vez
    un tutorial
  learn-voice: |
    aprende mi voz
    quiero que conozcas mi voz
    aprendete mi voz
    entrena con mi voz
    acostúmbrate a mi voz
    apréndete cómo hablo
    quiero enseñarte mi voz
    te enseño cómo digo las palabras
    aprende la voz de mi hija
    aprende su forma de hablar
    hagamos el entrenamiento de voz
    vuelve a aprender mi voz
    memoriza mi manera de hablar
    calibra mi voz
    quiero enseñarte mis sonidos
  forget-voice: |
    olvida mi voz
    olvídate de mi voz
    borra mi voz
    elimina mi voz de esta computadora
    quita mi voz del ordenador
    no quiero que guardes mi voz
    borra los sonidos que te enseñé
    olvida cómo hablo
    elimina el entrenamiento de voz
    borra la voz de mi hijo
    desaprende mi voz
    suprime mis datos de voz
    borrá lo que aprendiste de mi voz
    ya no recuerdes su voz
    elimina mis muestras de voz
  slower: |
    hablas muy rápido
    hablas demasiado deprisa
    hablás rapidísimo
    habla más despacio
    hablá más lento
    más lento por favor
    más despacito
    despacio despacio
    lentito
    no tan rápido
    no tan deprisa
    no corras tanto
    no hables tan rápido
    vas muy rápido
    vas a toda pastilla
    vas volando
    vas a mil
    vas como una moto
    frena un poco
    baja la velocidad
    bájale a la velocidad
    reduce el ritmo
    menos rápido
    menos velocidad
    con calma
    tómatelo con calma
    tranquilo sin prisa
    sin apuro
    poco a poco
    palabra por palabra
    más pausado
    habla pausadamente
    vocaliza y ve despacio
    no te sigo de lo rápido que vas
    no me da tiempo a entenderte
    no alcanzo a seguirte
    te atropellas
    pareces una ametralladora
    respira entre palabras
    ralentiza la voz
    ella no te sigue ve más lento
    es pequeño háblale despacio
    demasiado veloz para la abuela
    podría hablar más lentamente
    habla como una tortuga
    desacelera
    despacito y con buena letra
  faster: |
    hablas muy lento
    hablas demasiado despacio
    hablás re lento
    habla más rápido
    hablá más rápido
    más deprisa
    más rapidito
    más ligero
    rápido rápido
    acelera
    acelera la voz
    sube la velocidad
    súbele a la velocidad
    aumenta el ritmo
    más velocidad
    más ritmo
    date prisa
    apúrate
    apurate un poco
    apúrale
    ándale más rápido
    métele
    metele pata
    espabila
    dale caña
    aligera
    no tan lento
    no tan despacio
    menos lento
    qué lento eres
    eres lentísimo
    pareces una tortuga
    hablas como un caracol
    vas a paso de tortuga
    tardas mucho en hablar
    te demoras un montón
    arrastras las palabras
    me duermo de lo lento que hablas
    puedes ir más rápido
    podría hablar con más rapidez
    a toda velocidad
    al doble de velocidad
    ponlo en turbo
    estoy acostumbrado a un lector más rápido
    ella quiere que hables más deprisa
    se impacienta ve más rápido
    más ágil
    que no tengo todo el día
  louder: |
    no te oigo
    no te oigo bien
    no te escucho
    no se oye
    no se escucha nada
    casi no se te oye
    apenas te escucho
    te oigo muy bajito
    se oye muy bajo
    hablas muy bajito
    hablás muy bajo
    habla más alto
    habla más fuerte
    hablá más fuerte
    habla más duro
    más recio
    más alto por favor
    más fuerte porfa
    sube el volumen
    subí el volumen
    súbele
    súbele tantito
    sube la voz
    levanta la voz
    alza la voz
    más volumen
    dale volumen
    aumenta el sonido
    volumen al máximo
    ponlo a tope
    a todo volumen
    grita un poco
    no susurres
    deja de murmurar
    por qué hablas en secreto
    el sonido está muy flojo
    está bajísimo
    le falta volumen
    hay mucho ruido sube el sonido
    con la lavadora no te oigo
    la abuela no oye bien súbelo
    ella no alcanza a oírte
    soy un poco sordo
    tengo que pegar la oreja
    desde aquí no se oye
    no tan bajo
    un poco más de voz
  quieter: |
    hablas muy fuerte
    hablas demasiado alto
    hablás muy fuerte
    habla más bajo
    hablá más bajito
    más bajito por favor
    más suave
    más suavecito
    más flojito
    más quedito
    habla pasito
    en voz baja
    baja la voz
    baja el volumen
    bajá el volumen
    bájale
    bájale tantito
    menos volumen
    reduce el sonido
    disminuye el volumen
    volumen al mínimo
    no grites
    no me grites
    deja de gritar
    por qué gritas
    no chilles
    no tan fuerte
    no tan alto
    no tan duro
    está muy alto
    suena fortísimo
    qué escándalo
    haces mucho ruido
    me duelen los oídos
    me vas a dejar sordo
    me aturdes
    me retumba la cabeza
    ella se tapa los oídos
    le asusta tan fuerte
    vas a despertar al bebé
    el bebé duerme habla bajito
    papá está durmiendo baja el sonido
    te oyen los vecinos
    se oye en toda la casa
    susurra
    dilo en susurros
    menos fuerte
    que no estoy sorda
    modera el volumen
  say-less: |
    hablas demasiado
    hablas mucho
    hablás un montón
    hablas hasta por los codos
    hablas como un loro
    pareces un perico
    qué charlatán
    eres una cotorra
    habla menos
    hablá menos
    no hables tanto
    no digas tantas cosas
    di menos
    menos palabras
    menos charla
    menos rollo
    menos choro
    menos bla bla bla
    menos cháchara
    menos explicaciones
    menos detalles
    menos comentarios
    sin tanto rodeo
    sin adornos
    sin tanta vuelta
    no des tantas vueltas
    no te enrolles
    te enrollas como una persiana
    ve al grano
    andá al grano
    al punto
    directo al grano por favor
    sé breve
    sé más conciso
    más corto
    más cortito
    hazla corta
    frases cortas
    respuestas más breves
    acorta los mensajes
    abrevia
    resume más
    solo lo esencial
    solo lo importante
    di lo justo y necesario
    lo mínimo
    modo breve
    modo escueto
    es muy largo lo que dices
    qué discurso tan largo
    demasiada información
    no me expliques todo
    no hace falta que lo expliques cada vez
    ya sé jugar no expliques tanto
    ya me lo sé de memoria ahórratelo
    no repitas siempre lo mismo
    deja de repetir las instrucciones
    ahórrate los comentarios
    ahorra saliva
    sáltate las introducciones
    omite los detalles
    no me cuentes tu vida
    ella se pierde con tantas palabras
    se distrae si hablas tanto
    dile menos cosas
    más juego y menos plática
    no narres cada cosa
    baja la verbosidad
  say-more: |
    cuéntame más
    contame más
    dime más cosas
    di un poco más
    habla más
    platícame más
    explica más
    explícamelo mejor
    explícalo todo
    más detalles
    dame más detalles
    con todo detalle
    con pelos y señales
    con lujo de detalles
    más información
    dame más datos
    más explicaciones
    quiero la explicación completa
    la versión larga de lo que dices
    frases más largas
    frases completas por favor
    modo detallado
    sé más descriptivo
    sé más explícito
    describe más las cosas
    extiéndete
    explayate
    desarrolla un poco
    amplía
    no seas tan breve
    no seas tan seco
    eres muy escueto
    hablas muy poco
    dices muy poquito
    estás muy callado
    te comió la lengua el gato
    no te saltes nada
    no resumas
    no omitas detalles
    me gusta cuando lo cuentas todo
    vuelve a explicar todo como antes
    narra todo lo que pasa
    ve diciéndome cada paso
    no veo la pantalla cuéntamelo todo
    necesito más contexto
    ella necesita más explicación
    cuéntale más al niño
    le gusta que hables mucho
    puedes ser más hablador
    enróllate más
    sube la verbosidad
  harder: |
    es muy fácil
    es demasiado fácil
    está facilísimo
    está re fácil
    qué fácil
    esto está chupado
    está tirado
    es pan comido
    está regalado
    está papita
    es una papa
    es para bebés
    ya soy grande ponlo difícil
    más difícil
    hazlo más difícil
    ponlo más difícil
    hacelo más complicado
    complícalo un poco
    sube el nivel
    subí la dificultad
    súbele la dificultad
    siguiente nivel
    nivel experto
    modo difícil
    nivel avanzado
    dificultad máxima
    quiero un reto
    dame un desafío
    ponme a prueba
    juega en serio
    juega de verdad
    jugá mejor
    no me dejes ganar
    te estás dejando ganar
    no te dejes
    esfuérzate más
    échale ganas
    sin piedad
    no tengas compasión
    siempre gano yo
    te gano siempre
    juegas muy mal
    eres muy malo jugando
    quiero un rival más fuerte
    sé más listo
    a ella le resulta muy fácil
    se le queda corto
    necesita más reto
    no tan fácil
    menos sencillo
    no me cuesta nada
  easier: |
    es muy difícil
    es demasiado difícil
    está dificilísimo
    está re difícil
    qué difícil es esto
    es muy complicado
    está cañón
    está peludo
    es muy chungo
    me cuesta mucho
    no puedo es muy duro
    más fácil
    hazlo más fácil
    ponlo facilito
    hacelo más sencillo
    simplifícalo
    baja el nivel
    bajá la dificultad
    bájale la dificultad
    nivel principiante
    modo fácil
    el nivel más básico
    menos difícil
    no tan difícil
    no tan complicado
    siempre pierdo
    nunca gano
    siempre ganas tú
    no es justo siempre me ganas
    déjame ganar
    dejame ganar una
    quiero ganar yo alguna vez
    déjate un poco
    dame ventaja
    dame chance
    ten piedad
    sé bueno conmigo
    no juegues tan bien
    juega peor
    eres demasiado bueno
    eres muy listo para mí
    soy chiquito no puedo
    es mucho para su edad
    tiene tres años pónselo fácil
    se está frustrando
    llora porque pierde
    déjala ganar
    afloja un poco
    esto me supera
  bored: |
    se me está haciendo largo
    qué pesado es esto
    esto es un tostón
    me aburro
    me estoy aburriendo
    estoy aburrido
    estoy aburridísima
    qué aburrido
    qué aburrimiento
    esto es aburrido
    aburridooo
    me aburrí
    ya me aburrí de esto
    me aburro como una ostra
    qué rollo
    vaya rollo de juego
    es un tostón
    qué lata
    qué embole
    es un plomo
    qué fome
    qué hueva
    qué flojera de juego
    qué pereza
    qué mamera
    qué pesadez
    esto no es divertido
    ya no es divertido
    no me divierto
    no tiene gracia
    no tiene chiste
    no mola
    no está padre
    no me gusta este juego
    este juego es feo
    qué juego tan tonto
    es un asco de juego
    siempre es lo mismo
    es muy repetitivo
    qué monótono
    esto no se acaba nunca
    se hace eterno
    estoy harto
    ya me harté
    estoy hasta las narices
    ya me cansé de este juego
    ella se aburre
    el niño está aburrido
    ya perdió el interés
    ya no te hace caso se aburrió
    nos estamos aburriendo
    no me entretiene
  stop-sharing: |
    deja de compartir
    deja de compartir el juego
    para de compartir ahora mismo
    no compartas más
    desactiva el uso compartido
    desconecta la tableta
    desconecta el otro dispositivo
    desconecta todos los aparatos
    cierra la conexión con el celular
    quita el móvil de la partida
    ya no lo compartas en la red
    corta el acceso por wifi
    termina de compartir la pantalla
    cierra el enlace compartido
    que nadie más se conecte
  tired: |
    estoy cansado
    estoy cansada
    estoy muy cansadito
    toy cansao
    estoy agotada
    estoy rendido
    estoy reventado
    estoy molida
    estoy hecho polvo
    estoy muerto de sueño
    estoy fundido
    estoy frita
    tengo sueño
    tengo mucho sueñito
    me dio sueño
    me está entrando sueño
    qué sueño
    me caigo de sueño
    me duermo
    me estoy quedando dormida
    se me cierran los ojos
    me pesan los párpados
    no paro de bostezar
    quiero dormir
    quiero mimir
    quiero hacer tuto
    quiero mi camita
    necesito una siesta
    quiero acostarme
    no puedo más de cansancio
    no doy más
    no tengo fuerzas
    me quedé sin pilas
    ya no tengo energía
    ya no me da la cabeza
    ando cansadón
    dormí fatal anoche
    ha sido un día largo
    qué cansancio
    ella está cansada
    el niño tiene sueño
    está bostezando
    se frota los ojos
    se talla los ojitos
    está cabeceando
    se está durmiendo en la mesa
    no durmió la siesta y se nota
    estamos cansados
    se me cansó la mano
  give-up: |
    dime la respuesta
    decime la respuesta
    dame la solución
    cuál era la respuesta
    me rindo
    ya me rindo
    me doy
    me doy por vencido
    me doy por vencida dímelo
    nos rendimos
    tiro la toalla
    bandera blanca
    abandono dime cuál es
    renuncio
    tú ganas quién era
    ganaste vos decime cuál era
    dime quién eres
    dime qué eres ya
    dímelo ya
    dímelo y ya está
    suéltalo ya
    desembucha
    confiesa
    revela tu secreto
    cuéntame tu secreto
    cuál es tu secreto
    enséñame tu carta
    muéstrame el tuyo
    destapa tu figura
    cuál habías elegido
    cuál escogiste
    qué tenías tú
    quién era al final
    cuál era el tuyo
    no lo voy a adivinar nunca
    no lo saco dímelo
    no puedo adivinarlo
    ya no quiero adivinar dime
    no doy con él
    sácame de dudas
    no aguanto la intriga
    ella se rinde
    quiere que le digas la respuesta
    dile cuál era
    se da por vencido
    resuélvelo tú
    quiero saber quién eras
    dime cuál es el tuyo y ya
    dime tu personaje y terminamos
    dímelo ya y lo dejamos
    mejor dime cuál era
    di el tuyo que no lo saco
    cuéntame tu secreto y se acabó
  switch-player: |
    ahora juega mi hermana en mi lugar
    ahora va a jugar otro niño
    cambia de jugador
    cambio de jugadora
    soy otra persona
    yo no soy el de antes
    pon otro perfil
    cambia de usuario
    usa el perfil de mi hermano
    le dejo mi sitio a papá
    mi primo me reemplaza
    alguien nuevo quiere probar
    jugador nuevo
    ahora soy yo su mamá la que juega
    el que juega ahora es otro
  progress: |
    estoy mejorando
    voy mejorando o no
    cómo lo estoy haciendo
    lo hago bien
    jugué bien
    qué tal lo hice
    he progresado
    cómo va mi progreso
    ella está progresando
    qué tal va aprendiendo el niño
    juego mejor que antes
    soy bueno en esto
    qué he aprendido
    dame un informe de sus avances
    en qué puedo mejorar
  own-name: |
    me llamo {called}
    yo me llamo {called}
    mi nombre es {called}
    soy {called}
    yo soy {called}
    hola soy {called}
    hola me llamo {called} y tú
    llámame {called}
    llamame {called} porfa
    puedes llamarme {called}
    dime {called}
    decime {called} nomás
    me dicen {called}
    todos me llaman {called}
    mi apodo es {called}
    mi mamá me dice {called}
    en el cole me llaman {called}
    {called} es mi nombre
    {called} así me llamo
    {called} mucho gusto
    aquí {called}
    habla {called}
    te habla {called}
    me amo {called}
    me llamo {called} y tengo cuatro años
    no me llamo así me llamo {called}
    no soy tigre soy {called}
    mi nombre de verdad es {called}
    en realidad me llamo {called}
    prefiero que me digas {called}
    quiero que me llames {called}
    usa mi nombre {called}
    cambia mi nombre a {called}
    ponme {called} de nombre
    apunta mi nombre {called}
    acuérdate de que soy {called}
    ella se llama {called}
    él se llama {called}
    su nombre es {called}
    mi hija se llama {called}
    este es {called}
    esta es {called}
    te presento a {called}
    llámala {called}
    le decimos {called}
    el que juega es {called}
    me presento soy {called}
    soy la señora {called}
  small-talk: |
    quién eres tú
    y tú quién eres
    te quiero
    te quiero mucho
    te amo
    eres mi mejor amigo
    quieres ser mi amiga
    me caes bien
    te mando un beso
    te doy un abrazo
    ella te adora
    eres muy gracioso
    qué chistoso eres
    sos un genio
    eres muy lista
    me haces reír
    jajaja qué risa
    me gusta tu voz
    tienes voz rara
    eres tonto
    eres un cara de caca
    eres un robot
    eres de verdad
    sos una persona
    estás vivo
    eres niño o niña
    cómo te llamas
    cuántos años tienes
    dónde vives
    vives dentro de la computadora
    quién te hizo
    tienes mamá
    tienes hermanos
    tienes novia
    tienes mascota
    tú qué comes
    te gusta el helado
    tú duermes
    tú sueñas
    te da miedo la oscuridad
    me puedes ver
    vas al cole
    cuál es tu color favorito
    cuál es tu comida preferida
    de qué equipo eres
    sabes cantar
    cuéntame un chiste
    cántame una canción
    hablas inglés
    conoces a alexa
    conoces a papá noel
    cómo estás
    qué tal estás hoy
    qué onda cómo andas
    hola hola
    buenos días
    buenas tardes juego
    estás contento
    te extrañé
    te eché de menos
    gracias
    muchas gracias
    mil gracias eres muy amable
    de nada
    perdón por gritarte
    bien jugado
    buena partida
    felicidades
    suerte
    te voy a ganar
    soy el campeón
    yupi gané
    hurra
    qué divertido
    me encanta este juego
    qué guay
    está padrísimo
    qué copado
    se me mueve un diente
    se me cayó un diente
    vino el ratoncito pérez
    hoy es mi cumpleaños
    tengo cuatro años
    voy a cumplir cinco
    tengo zapatos nuevos
    mira mi pijama
    tengo una pupa en la rodilla
    sabes que tengo un gato
    hoy fui al parque
    mañana voy a la playa
    voy a tener un hermanito
    ya sé andar en bici
    de grande voy a ser bombero
    sabes qué comí hoy
    mi abuela vino a verme
    me tiré un pedo
    tengo hipo
    aquí está lloviendo sabes
    te hice un dibujo
    ven a mi casa a jugar
    eres un tramposo
other:
  other: |
    venga dile tú lo que es
    dile la verdad a la máquina
    piénsalo pero no se lo digas
    sí ponlo ahí en la silla gracias
    sí déjalo en la cocina
    no no puedes comer otra galleta
    no mi amor las tijeras son de mayores
    no toques eso que quema
    no te subas al sofá
    no le pegues a tu hermano
    no te metas eso en la boca
    no corras por el pasillo
    no hay postre si no comes
    no hoy no vamos al parque
    no señorita primero la tarea
    no Pablo eso no se hace
    no mamá no tengo frío
    no papi yo no fui
    no te saques los mocos
    no saltes en la cama
    no dejes la luz prendida
    no gordo no compré pan
    no cariño está en el otro cajón
    no encuentro las llaves
    no queda leche
    no hables con la boca llena
    no grites que duerme tu hermana
    no me tires del pelo
    no quiero brócoli mamá
    no es tuyo devuélveselo
    no Lucía ahora no hay tele
    no sé dónde dejé las gafas
    no sé a qué hora llega tu padre
    no sé qué hacer de cenar
    no mijo eso es de tu tía
    que no te vas a llevar la tablet
    no funciona el wifi otra vez
    te dije que no abrieras la nevera
    no me contestes así jovencito
    no pises que está mojado
    sí Tomás déjalo ahí
    sí mi vida ahora te lo llevo
    sí mamá ya voy
    sí amor en la heladera
    sí puedes tomar un yogur
    sí ya saqué la basura
    sí hija ponte las botas
    sí dígame quién habla
    sí doctora el martes a las diez
    sí abuela comí bien
    sí sí mañana te lo mando
    sí pero primero lávate las manos
    claro vecina pase pase
    claro mi cielo después vamos
    vale cariño compra también huevos
    dale gorda nos vemos allá
    bueno pues le dices a tu madre
    de acuerdo le mando el presupuesto
    okey jefe lo reviso el lunes
    por supuesto que puedes invitar a Sofía
    exacto eso le dije yo al fontanero
    a lo mejor llueve esta tarde
    quizás vengan los primos el domingo
    me da igual lo que haga tu amigo
    tal vez pidamos pizza
    vale ya de pelearse
    deja de patear a tu hermana
    para de molestar al perro
    para ya con la pelota
    basta de pelear ustedes dos
    cállate Mateo que no oigo
    callaos niños que estoy hablando
    silencio chicos que llama la abuela
    date prisa y vístete
    apúrate que llegamos tarde a la escuela
    rápido ponte los zapatos
    come más despacio que te atragantas
    despacio por la escalera
    ayúdame con los platos
    ayuda a tu hermano a recoger
    mamá ayúdame con el cierre
    papá me ayudas a abrir esto
    baja la tele Andrés
    bájale a tu música
    sube la persiana
    sube a tu cuarto
    baja de ahí ahora mismo
    apaga la luz del baño
    apaga el horno por favor
    cierra la ventana que hace frío
    espera a que se enfríe la sopa
    espera tu turno en el tobogán
    espérame en el coche
    sigue comiendo
    sigue derecho hasta el semáforo
    continúa con los deberes
    repite conmigo ma me mi mo mu
    quieres repetir macarrones
    cuántas veces te lo tengo que repetir
    dile adiós a la tía
    dale las buenas noches a papá
    adiós Carmen saludos a tu marido
    chau ma te llamo después
    te toca sacar al perro
    a quién le toca lavar los trastes
    hoy te toca bañarte primero
    en esta casa hay reglas
    otra vez dejaste la toalla en el piso
    otra vez se tapó el fregadero
    vuelve aquí ahora mismo
    echa el coche para atrás
    me equivoqué de calle ayer
    empieza de nuevo la lavadora
    pon pausa a la película Javi
    el examen fue muy difícil
    esa receta es muy fácil
    tu padre llega cansado del trabajo
    la reunión fue aburridísima
    la pista de hielo abre mañana
    el primero de mes pago el alquiler
    vive en el segundo piso
    es la última vez que te lo digo
    el más grande de los tuppers
    tu tía habla demasiado
    explícale a papá lo que hiciste en el cole
    perdimos el autobús por un minuto
    di que sí cariño
    dile que no mi amor
    dile sí o no
    contéstale corazón
    te está preguntando a ti
    habla fuerte para que te oiga
    díselo al juego no a mí
    acércate al micrófono
    escucha lo que dice
    presta atención mi niña
    cuál quieres tesoro
    tú qué crees cielo
    qué opinas campeón
    a ti qué te parece hija
    piénsalo bien mijita
    elige tú mi rey
    vamos que tú puedes
    muy bien mi amor
    bravo princesa
    así se hace campeón
    qué lista es mi niña
    choca esos cinco
    no pasa nada si pierdes
    no llores es solo un juego
    deja contestar a tu hermana
    no le soples
    quieres que te ayude mamá
    quieres seguir jugando peque
    estás cansadito mi vida
    tienes que hacer pis cariño
    lo entendiste corazón
    siéntate bien en la silla
    no toques el teclado
    no aprietes todos los botones
    mamá qué le digo
    papá mira lo que hice
    mami ven a ver
    mira abuelo habla sola la compu
    está jugando con la computadora
    lleva media hora con ese juego
    tienes hambre mi amor
    quieres más agua
    quieres un poco de leche
    qué quieres de cenar
    qué hay de comer
    ya está la cena
    está rica la sopa
    está caliente el café
    queda algo de pan
    hay papel en el baño
    tiene sal el arroz
    lleva cebolla la tortilla
    es picante la salsa
    te gusta el pescado hijo
    te comiste la fruta
    te lavaste los dientes
    te has lavado las manos
    hiciste la tarea
    has hecho los deberes
    ya tendiste tu cama
    recogiste tus juguetes
    tienes frío
    tenés calor
    te duele la panza
    tiene fiebre el niño
    está dormido el bebé
    se despertó la nena
    ya comió el perro
    le diste de comer al gato
    sacaste la ropa de la lavadora
    está seca la ropa
    está limpia esta camisa
    es tuyo este calcetín
    de quién es esta mochila
    es nuevo ese vestido
    me queda bien esta falda
    dónde están mis llaves
    has visto mi móvil
    viste mi celular
    dónde dejaste el control
    alguien vio el cargador
    tiene batería tu teléfono
    tienes cambio de veinte
    tenés plata para el colectivo
    pagaste la luz
    cerraste el coche
    tiene gasolina el carro
    está cerrado el garaje
    apagaste la estufa
    está encendida la calefacción
    funciona ya la impresora
    qué hora es
    a qué hora sales mañana
    qué día es hoy
    hoy es martes o miércoles
    va a llover mañana
    hace frío afuera
    está lloviendo todavía
    llevo paraguas
    viene tu madre el domingo
    vienes conmigo al súper
    vas a salir esta noche
    puedes recoger a los niños
    podés pasar por la farmacia
    me pasas la sal
    me alcanzas el trapo
    me traes un vaso
    necesitas algo de la tienda
    compraste pañales
    llamaste al dentista
    llegó el paquete
    quién llamó
    quién tocó el timbre
    era el cartero
    quién dejó esto aquí
    quién se comió mi chocolate
    está papá en casa
    ya llegó tu hermano
    sigue en la ducha
    estás lista para salir
    te falta mucho en el baño
    cómo te fue en la escuela
    qué tal el trabajo
    con quién jugaste en el recreo
    tienes clase de natación hoy
    es mañana la excursión
    es grande el piso nuevo de Marta
    vive lejos tu amiga
    tiene hijos tu jefe
    es simpática la maestra
    sabe nadar tu primo
    era caro el abrigo
    está abierta la panadería
    cabe en el maletero
    pesa mucho la bolsa
    se puede meter al microondas
    por qué lloras
    qué te pasa mi vida
    te hiciste daño
    por qué está mojado el suelo
    a qué huele
    qué hacen ahí arriba
    mamá puedo ver la tele
    papá puedo comer un caramelo
    mami me compras un helado
    puedo ir a casa de Valentina
    mamá dónde está mi osito
    papi cuándo llegamos
    abuela me lees un cuento
    mamá mañana hay cole
    papá los peces duermen
    mamá por qué el cielo es azul
    me prestas tu goma
    quieres un mate
    te sirvo un café
    pedimos tacos
    pongo la mesa
    invitamos a los vecinos
    me estás escuchando Diego
    te acuerdas de Rosa la del tercero
    a comer todos
    la cena está servida
    llama a tu hermano para cenar
    termínate las lentejas
    usa la servilleta
    cuidado con el vaso
    ya tiraste el jugo
    lleva tu plato a la cocina
    ponte el abrigo
    abróchate la chamarra
    ponete las zapatillas
    átate los cordones
    a la bañera
    ponte el pijama
    a lavarse los dientes y a la cama
    recoge los legos del suelo
    ordená tu pieza
    cuento hasta tres
    estás castigado
    pídele perdón a tu hermana
    hay que compartir
    se dice por favor
    tápate la boca al toser
    ven que te peino
    sana sana colita de rana
    mamá me pegó Nico
    él empezó
    eso es mío dámelo
    se lo voy a decir a mamá
    quítate que no veo
    hay que comprar detergente
    se acabó el aceite
    voy a poner una lavadora
    mañana pasa el camión de la basura
    el grifo sigue goteando
    subió otra vez el gas
    aló sí con ella habla
    bueno quién llama
    te llamo luego que estoy con los niños
    se corta no te oigo Marisa
    nos vemos el sábado entonces
    como te decía mi cuñada se mudó
    y entonces va y me dice que no
    te mando un audio
    tengo una videollamada a las cinco
    déjelo en portería gracias
    Toby siéntate
    fuera de ahí Luna
    quién es el perrito más lindo
    el gato vomitó en la alfombra
    michi michi ven
    suelta esa zapatilla Rocky
    y ahora el pronóstico del tiempo
    el presidente anunció nuevas medidas
    gol gol gol golazo
    el marcador sigue empatado en el Bernabéu
    volvemos después de la publicidad
    no te pierdas el próximo capítulo
    suscríbete y dale a la campanita
    llame ya y llévese otro gratis
    tráfico lento en la autopista
    alexa pon música
    oye siri pon un temporizador
    había una vez una princesa en un castillo
    y el lobo sopló y sopló
    y fueron felices y comieron perdices
    estrellita dónde estás
    los pollitos dicen pío pío pío
    un elefante se balanceaba
    cumpleaños feliz
    estas son las mañanitas
    que llueva que llueva la virgen de la cueva
    la la la la la
    brum brum piii
    pium pium te atrapé
    yo era la mamá y tú el bebé
    mi muñeca tiene que dormir
    en el cole Martín se cayó del columpio
    la seño nos enseñó una canción
    achís salud
    ay me pillé el dedo
    si quieres vamos luego al parque
    si tú quieres
    si viene tu padre le abres
    si llueve no salimos
    si puedes tráeme agua
    si no te lo comes no hay tele
    si es que no puede ser
    si lo sé no vengo
    si acaso mañana
    no cariño no te lo decía a ti
    no hija estoy hablando con el juego
    no mamá no es contigo
    no no hablaba contigo
    no te digo a ti
    sí cariño ahora te atiendo
    sí hijo ya voy
    no mi amor eso no se toca
    sí dígame
    no se toca eso
    no se grita
    no se dice así
