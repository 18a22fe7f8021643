# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  game: |
    quiero jugar a {game}
    quiero jugar al {game}
    quiero {game}
    yo quiero el de {game}
    quero {game}
    juguemos a {game}
    vamos a jugar a {game}
    vamos a {game}
    vamos con {game}
    jugamos al {game}
    y si jugamos a {game}
    podemos jugar a {game}
    pon {game}
    poné {game} porfa
    ponme el de {game}
    ponle {game}
    abre {game}
    empieza {game}
    arranquemos con {game}
    inicia el juego {game}
    {game} por favor
    {game} {game} {game}
    el de {game}
    el juego de {game}
    ese que se llama {game}
    elijo {game}
    escojo {game}
    me quedo con {game}
    prefiero {game}
    me pido {game}
    me apetece {game}
    se me antoja {game}
    me provoca {game}
    me tinca {game}
    tengo ganas de {game}
    me gustaría {game}
    quisiera probar {game}
    hoy toca {game}
    otra vez {game} como ayer
    primero {game} y luego el otro
    una partida de {game}
    echemos un {game}
    dale {game}
    pues {game} supongo
    eh a ver {game}
    creo que {game}
    {game} porque es mi favorito
    {game} porque mi amiga también lo juega
    mi mamá dice que puedo jugar a {game}
    ella quiere {game}
    él dice {game}
    la niña eligió {game}
    los niños piden {game}
    mi hijo señala {game}
    votamos por {game}
    nos decidimos por {game}
    {game} no {game}
    no quiero {game} quiero {game}
    {game} no mejor {game}
    {game} ay no digo {game}
    iba a decir {game} pero {game}
    en vez de {game} pon {game}
    {game} no el otro
    cualquiera menos {game}
    no me gusta {game}
    {game} para {number} personas
    somos {number} y queremos {game}
    {game} con {number} jugadores
    {game} entre {number}
    {game} la {sheet}
    quiero {game} los {sheet}
    vamos a {game} el {sheet}
    {game} con el dibujo de las {sheet}
    {game} con {deck}
    {game} con los {deck}
    pon {game} con las {deck}
    {game} de {deck} somos {number}
    {game} el {sheet} para {number}
    {game} yo solito
    {game} contra ti
    {game} con mi hermana
    una rapidita de {game}
    {game} que ese ya lo conozco
    al de {game} que es más divertido
    el de {game} que es mi favorito
    {game} que el otro es aburrido
    al de {game} que el otro no me gusta
    {game} que ese se me da bien
    {game} no mejor el otro
    al de {game} no al otro
    el que no es {game}
    {game} no que me aburre mejor {game}
    el de {game} no que ya jugamos el de {game}
    no quiero {game} quiero el otro
    al de {game} que ya sé cómo va
    {game} que me lo sé de memoria
  game game=what-am-i: |
    el de las preguntas
    el de preguntar
    el juego de hacer preguntas
    el de sí o no
    ese donde contestas sí o no
    el de las adivinanzas
    el de los acertijos
    el del secreto
    el del personaje secreto
    el de la figura misteriosa
    el del misterio
    el de los detectives
    el de descubrir quién eres
    el de averiguar qué tienes
    ese en que piensas algo y yo lo saco
    donde yo pienso uno y tú lo aciertas
    tú eres un animal y yo lo descubro
    el que es como quién es quién
    el parecido a las veinte preguntas
    el que es como el veo veo
    el de las doce figuras
    el de las cartas
    el de las tarjetas con personajes
    el de bajar las fichas
    el de ir descartando
    el de eliminar personajes
    el de los {deck}
    el juego con las {deck}
    quiero jugar con los {deck}
    ese donde salen {deck}
    el de los bichitos
    el de los muñequitos
    el de si vuela o tiene patas
    donde preguntas si lleva sombrero
    quiero hacerte preguntas
    quiero que me preguntes cosas
    quiero esconder un personaje
    quiero descubrir tu secreto
    ella quiere el de preguntar
    él quiere encontrar tu figura
    pide el de las pistas
    el de pensar
    el de deducir
    el de las peguntas
    el que no lleva dados
    el de los dados no el de preguntas
    el que se juega solo hablando
    juguemos al de los personajes
    vamos con las adivinanzas
    el de acertar el animal
  game game=color-it: |
    el de los crayones
    el de las crayolas
    el de las ceras
    el de los lápices
    el de los rotuladores
    el de los plumones
    el de las fibras
    el de los marcadores
    el de las pinturas
    el de los dados
    el de tirar los dados
    ese donde lanzas un dado
    quiero tirar los dados
    el de los dibujos
    el de dibujar
    quiero dibujar
    quiero hacer un dibujito
    el de rellenar casillas
    el de llenar los espacios
    el de los números y los puntitos
    el de la estrella
    el de la hoja impresa
    el del papel
    el de la lámina
    el de iluminar dibujos
    el de arte
    el de ser pintor
    el del pincel
    el de muchos colorines
    el de completar el cuadro
    donde gana el que termina el dibujo
    quiero hacer la {sheet}
    quiero hacer los {sheet}
    el de las {sheet}
    el juego del {sheet}
    ese donde sale una {sheet}
    hagamos el {sheet} del otro día
    vamos a terminar las {sheet}
    ella quiere el de los crayones
    él quiere lanzar los dados
    ya tiene las ceras en la mano
    ya sacamos los lápices
    tenemos las hojas impresas
    quiero usar mis pinturitas nuevas
    el de las preguntas no el de dados
    el que no es de preguntas
    el de los dibujitos con números
    el de los daditos
    juguemos al de los dibujos
    quiero dejar bonito un dibujo
  about-games: |
    qué juegos hay
    qué juegos tienes
    qué juegos tenés
    cuáles hay
    cuáles son los juegos
    cuántos juegos hay
    a qué podemos jugar
    a qué se puede jugar
    a qué sabes jugar
    qué hay para jugar
    qué tienes por ahí
    qué ofreces
    qué me propones
    qué hay para elegir
    entre cuáles puedo escoger
    dime los juegos
    decime qué juegos hay
    nómbrame los juegos
    lee la lista de juegos
    enséñame los juegos
    muéstrame lo que hay
    preséntame los juegos
    cuéntame de los juegos
    háblame de cada uno
    explícame los dos
    describe los juegos
    de qué van
    de qué se trata cada juego
    cómo son los juegos
    qué son esos juegos
    no conozco ninguno
    no sé cuáles son
    nunca jugué a ninguno
    es la primera vez qué hay
    en qué se diferencian
    cuál es la diferencia entre los juegos
    un resumen de cada uno
    hay más juegos
    solo hay esos
    hay algún otro
    qué más tienes
    tienes juegos para niños
    hay algo para tres años
    cuál es mejor para los peques
    cuál me recomiendas
    cuál es más divertido
    cuál es más fácil de los dos
    cuál dura menos
    cuáles se pueden jugar sin ver
    ella pregunta qué juegos hay
    quiere saber a qué puede jugar
    cuéntale qué juegos tienes
    antes de elegir explícamelos
    cómo se llamaban los juegos
    cuál es el catálogo
    qué hay disponible
    qué se hace aquí
    tienes parchís o algo así
    qué tipo de juegos son
    qué onda con los juegos
  about-game: |
    y el de {game} en qué consiste
    de qué va eso de {game}
    qué hay que hacer en el de {game}
    qué es {game}
    qué es eso de {game}
    {game} qué es
    qué significa {game}
    a qué te refieres con {game}
    cómo es {game}
    cómo se juega a {game}
    cómo se juega al {game}
    y {game} cómo va
    cómo funciona {game}
    de qué va {game}
    de qué se trata {game}
    en qué consiste {game}
    explícame {game}
    explicame el de {game}
    cuéntame sobre {game}
    háblame de {game}
    describe {game}
    cuáles son las reglas de {game}
    instrucciones de {game}
    qué hay que hacer en {game}
    qué se hace en el de {game}
    cómo se gana en {game}
    no conozco {game}
    nunca jugué a {game} cómo es
    no sé qué es {game}
    recuérdame cómo era {game}
    es difícil {game}
    es divertido {game}
    cuánto dura {game}
    para qué edad es {game}
    cuántos pueden jugar a {game}
    qué se necesita para {game}
    hace falta ver para {game}
    {game} es el de los dados
    ella pregunta qué es {game}
    quiere saber cómo va {game}
    más información sobre {game}
    antes de elegir dime qué es {game}
    qué onda con {game}
  usual@deck: |
    con los {deck}
    quiero las {deck}
    queremos {deck}
    las cartas de {deck}
    la baraja de los {deck}
    el mazo de {deck}
    mejor {deck}
    {deck} por favor
    pon los {deck}
    ella quiere las {deck}
    me gustan los {deck}
    juguemos con {deck}
    prefiero las {deck}
    {deck} estaría bien
  usual: |
    el normal
    la normal
    la partida normal
    normalito
    el de siempre
    como siempre
    lo de costumbre
    el habitual
    el usual
    el clásico
    el estándar
    el común y corriente
    el regular
    el completo
    la versión completa
    el juego entero
    el grande
    el tablero grande
    el grandote
    el largo
    la partida larga
    el de los mayores
    el de niños grandes
    el de adultos
    con todas las figuras
    con los doce
    con todas las cartas
    el que jugamos siempre
    igual que la otra vez
    no soy un bebé quiero el grande
    ya soy mayor el normal
    el pequeño no el normal
    el corto no el completo
    ella quiere el de siempre
    dice que el grande
    tenemos tiempo pon el largo
    el de verdad
    sin recortar
    el tradicional
    el que viene por defecto
    tamaño normal
  little: |
    el pequeño
    la pequeña
    el pequeñito
    el chiquito
    el chiquitito
    la chica
    el chico porfa
    el chiquitín
    el mini
    el corto
    la cortita
    una partida corta
    la versión breve
    la versión reducida
    el rapidito
    una rápida
    el de los peques
    el de los chiquitos
    el de bebés
    para los más pequeños
    el infantil
    el sencillito
    el facilito
    el de principiantes
    con menos figuras
    con poquitas cartas
    con pocos personajes
    el tablero pequeño
    el que dura poco
    el que se acaba antes
    tenemos poco tiempo el corto
    algo breve antes de dormir
    tiene tres años mejor el pequeño
    soy chiquita quiero el chiquito
    el grande no el pequeño
    el normal no el cortito
    ella quiere el pequeño
    dice que el chiquito
    empecemos por el pequeño
    el pequeñín
    el juego chiquitico
    una corta que nos vamos enseguida
    una rapidita que es tarde
    la pequeña que hay que cenar
    una chiquita que tenemos poco tiempo
    una cortita antes de dormir
    cortita que luego toca baño
  more-people: |
    somos varios
    somos varias personas
    somos más
    somos muchos
    somos un montón
    somos hartos
    somos bastantes
    somos unos cuantos
    somos un grupo
    somos toda una pandilla
    hay más gente
    hay más jugadores
    hay más niños aquí
    más personas
    más jugadores por favor
    con más gente
    con otras personas
    entre varios
    para varios
    multijugador
    modo en grupo
    en familia
    juega toda la familia
    jugamos todos
    todos queremos jugar
    los niños quieren jugar todos
    con mis amigos
    con mis primos
    con mis hermanos
    con los compañeros de clase
    vinieron mis amiguitas
    tenemos visita y quieren jugar
    no estoy solo
    no juego sola
    no soy solo yo
    estoy acompañada
    alguien más quiere jugar
    hay otro que se apunta
    se suma más gente
    los demás también juegan
    ellos también quieren
    agrega jugadores
    añade a más personas
    suma a alguien más
    faltan jugadores por poner
    pueden jugar más
    podemos jugar varios
    caben más
    hay sitio para otros
    queremos jugar entre nosotros
    somos muchos muchos
  people: |
    somos {number}
    somos {number} personas
    somos {number} jugadores
    somos {number} en total
    somos {number} conmigo
    contándome a mí {number}
    {number} personas
    {number} jugadores
    {number} jugadoras
    {number} niños
    {number} nenas
    {number} chicos quieren jugar
    {number} participantes
    {number} adultos
    {number} humanos
    para {number}
    para {number} por favor
    entre {number}
    de a {number}
    jugamos {number}
    vamos a jugar {number}
    vamos a ser {number}
    seremos {number}
    hoy somos {number}
    esta noche jugamos {number}
    estamos {number}
    estamos {number} en la mesa
    aquí hay {number}
    acá somos {number}
    habemos {number}
    nosotros {number}
    nosotras {number}
    solo nosotros {number}
    nomás {number}
    solamente {number}
    en total {number}
    {number} entre todos
    pon {number} jugadores
    ponle {number}
    apunta a {number}
    prepáralo para {number}
    una partida de {number}
    un grupo de {number}
    una familia de {number}
    necesitamos {number} lugares
    a ver que cuento somos {number}
    creo que somos {number}
    pues seríamos {number}
    con la abuela somos {number}
    con mi papá ya somos {number}
    sin el bebé somos {number}
    {number} sin contarte a ti
    somos {number} no {number}
    {number} perdón somos {number}
    al final somos {number}
    ahora somos {number}
    ella dice que somos {number}
    son {number} los que juegan
    van a jugar {number} peques
    somos {number} amigos
  people number=2: |
    yo y mi hermana
    mi hermano y yo
    mi mamá y yo
    yo con mi papá
    con mami
    con papi
    con mi abuela
    el abuelo y yo
    con mi marido
    mi esposa y yo
    con mi novia
    con mi pareja
    mi hija y yo
    juego con mi hijo
    mi amiga juega conmigo
    yo y mi amiguito
    con mi primo
    contra mi hermana
    yo contra papá
    ella y yo
    él y su hermanita
    la niña y su madre
    madre e hijo
    somos una pareja
    somos un par
    un dúo
    los gemelos
    las mellizas
    mano a mano con mi vecino
    yo y otra persona
    mi tía también juega conmigo
    la niña y yo
    mi hijo y yo
    el peque y yo
    somos mi nieta y yo
    nosotros dos nada más
  people number=3: |
    mamá papá y yo
    yo mi mami y mi papi
    yo con mis papás
    mis padres y yo
    mi hermano mi hermana y yo
    yo y mis dos hijos
    mis dos amigas y yo
    nosotros dos y la abuela
    los abuelos y yo
    somos un trío
    los trillizos
    mi mujer la niña y yo
    yo mi primo y mi tía
    papá y los dos niños
    yo y otros dos
    con mamá y mi hermanito
  with-you: |
    contigo
    con vos
    con usted
    quiero jugar contigo
    quiero jugar con vos
    juega conmigo
    jugá conmigo
    juegas conmigo
    contra ti
    contra vos
    yo contra ti
    tú y yo
    vos y yo
    solo tú y yo
    tú contra mí
    contra la computadora
    contra el ordenador
    con la compu
    contra el computador
    contra la máquina
    con el robot
    contra el juego
    contra la inteligencia artificial
    tú también juegas
    vos también jugás
    juega tú también
    quiero que juegues
    apúntate
    súmate
    únete a la partida
    te invito a jugar
    te reto
    te desafío
    quiero ganarte
    a ver si me ganas
    sé mi rival
    tú eres mi contrincante
    te quiero de oponente
    mano a mano contigo
    uno contra uno contigo
    nosotros contra ti
    ella quiere jugar contigo
    él quiere enfrentarse a ti
    dice que contra la compu
    la niña y tú
    solo no contigo
    no quiero jugar sola juega tú
    hazme compañía
    agarra una hoja tú también
    claro que participas
    contigo porque eres mi amigo
    los dos
    nosotros dos tú y yo
  alone: |
    yo solo
    yo sola
    yo solito
    yo solita
    solo yo
    solamente yo
    nada más yo
    yo nomás
    únicamente yo
    yo y nadie más
    quiero jugar solo
    prefiero jugar sola
    juego por mi cuenta
    a solas
    en solitario
    modo individual
    un solo jugador
    partida individual
    para mí solo
    sin nadie
    sin nadie más
    con nadie
    contra nadie
    sin rival
    sin contrincante
    sin ti
    sin vos
    sin la computadora
    sin el ordenador
    tú no juegas
    vos no jugás
    no quiero que juegues
    contigo no yo solo
    tú solo miras
    tú descansa yo juego
    tú solo tira los dados
    no quiero competir
    sin competencia
    a mi aire
    a mi ritmo yo sola
    yo puedo solito
    lo hago yo mismo
    no hay nadie más
    estoy solo aquí
    ella sola
    él solito
    quiere jugar sola
    solo juega el niño
    nada más mi hija
    dice que sin ti
    yo tolito
  guesser guesser=people: |
    yo adivino
    adivino yo
    quiero adivinar yo
    yo quiero adivinar
    yo yo yo
    yo por favor
    me toca adivinar a mí
    déjame adivinar
    dejame a mí adivinar
    me pido adivinar
    prefiero adivinar
    yo pregunto
    yo hago las preguntas
    quiero preguntar yo
    yo te pregunto y tú contestas
    tú eliges y yo adivino
    vos pensás y yo adivino
    tú piensa en uno
    piensa algo y yo lo saco
    tú escondes y yo busco
    tú guardas el secreto
    tú solo respondes
    quiero descubrir el tuyo
    yo averiguo qué eres
    yo soy el detective
    yo me encargo
    lo intento yo
    solo adivino yo
    tú no yo
    tú no adivinas adivino yo
    los dos no solo yo
    nosotros adivinamos
    adivinamos nosotras
    nosotros preguntamos
    nos toca a nosotros adivinar
    nuestro equipo adivina
    los humanos
    las personas adivinan
    los niños adivinan
    que adivine ella
    que adivine mi hijo
    ella quiere adivinar
    él quiere hacer las preguntas
    la niña pregunta
    dice que adivina él
    mi mamá y yo adivinamos
    yo porque soy muy buena
    yo divino
    a mí me gusta adivinar
    quiero acertar yo
    seré yo quien adivine
  guesser guesser=computer: |
    tú adivinas
    adivina tú
    adiviná vos
    vos adivinás
    adivine usted
    tú tú tú
    tú por favor
    mejor vos
    te toca adivinar a ti
    quiero que adivines tú
    prefiero que adivines
    adivina el mío
    adivina qué soy
    adivina en qué pienso
    a que no adivinas
    a ver si lo aciertas
    intenta descubrir el mío
    trata de sacarlo
    léeme la mente
    tú preguntas
    vos preguntás
    hazme preguntas
    haceme las preguntas vos
    pregúntame tú
    tú preguntas y yo contesto
    yo elijo y tú adivinas
    yo pienso uno y vos lo sacás
    yo escondo y tú buscas
    yo guardo el secreto
    yo solo respondo
    yo digo sí o no
    tú eres el detective
    encárgate tú
    demuestra lo que sabes
    que adivine la computadora
    que adivine el ordenador
    la compu adivina
    la máquina
    el robot pregunta
    que pregunte el juego
    yo no tú
    yo no quiero adivinar
    no sé preguntar hazlo tú
    los dos no solo tú
    ella quiere que adivines tú
    dice que preguntes tú
    él elige y tú lo averiguas
    nosotros elegimos y tú adivinas
    nosotros contestamos
    tú porque eres más listo
    solo adivinas tú
  guesser guesser=both: |
    los dos
    las dos
    ambos
    ambas cosas
    los dos adivinamos
    adivinamos los dos
    que adivinemos ambos
    nosotros dos
    tú y yo adivinamos
    vos y yo los dos
    yo y tú también
    tú también y yo también
    tanto tú como yo
    juntos
    los dos juntitos
    los dos a la vez
    al mismo tiempo
    todos adivinamos
    todo el mundo
    por turnos
    nos turnamos
    una vez tú y otra yo
    una y una
    primero yo y después tú
    un rato cada uno
    alternando
    vamos alternando preguntas
    cada uno adivina el del otro
    cada quien con su secreto
    cada uno elige uno
    yo adivino el tuyo y tú el mío
    yo te pregunto y tú me preguntas
    nos preguntamos mutuamente
    el uno al otro
    de ida y vuelta
    en ambos sentidos
    a ver quién acierta antes
    el primero que adivine gana
    una carrera entre tú y yo
    un duelo
    uno contra el otro
    los dos bandos
    nosotros y tú
    no solo yo los dos
    tú solo no los dos
    ella quiere que adivinen los dos
    dice que los dos
    el niño y tú por turnos
    mejor ambos es más divertido
    los dos porque así es justo
    mitad tú mitad yo
  name: |
    quiero ser el {name}
    quiero ser {name}
    quiero ser la {name}
    yo soy el {name}
    yo soy {name}
    soy un {name}
    yo era la {name}
    voy a ser el {name}
    seré {name}
    puedo ser el {name}
    me pido el {name}
    pido {name}
    elijo al {name}
    escojo {name}
    me quedo con el {name}
    prefiero {name}
    dame el {name}
    ponme {name}
    poneme {name}
    llámame {name}
    dime {name}
    mi nombre será {name}
    juego como {name}
    voy con el {name}
    para mí el {name}
    el {name} por favor
    el {name} es mío
    {name} {name}
    pues {name} mismo
    eh creo que {name}
    me gusta el {name}
    me encantan los {name}
    el {name} porque es mi favorito
    {name} porque es muy fuerte
    {name} como mi peluche
    {name} como la otra vez
    siempre soy el {name}
    hoy soy {name}
    quero {name}
    ella quiere ser el {name}
    él es el {name}
    mi hija elige {name}
    dice que {name}
    ponle {name} al niño
    mi hermano será {name}
    somos el equipo {name}
    {name} no {name}
    no quiero ser {name} quiero ser {name}
    {name} ay no mejor {name}
    cámbiame a {name}
    cualquiera menos el {name}
  picture: |
    quiero la {sheet}
    quiero el {sheet}
    quiero los {sheet}
    quiero las {sheet}
    la {sheet} por favor
    los {sheet} porfa
    el de la {sheet}
    el del {sheet}
    la de los {sheet}
    el dibujo de las {sheet}
    la hoja del {sheet}
    la lámina de la {sheet}
    la página con los {sheet}
    la imagen de las {sheet}
    el que tiene un {sheet}
    ese donde hay una {sheet}
    vamos a hacer la {sheet}
    hagamos los {sheet}
    quiero pintar el {sheet}
    voy a colorear las {sheet}
    pintemos una {sheet}
    puedo hacer los {sheet}
    pon el {sheet}
    poné la {sheet}
    dame las {sheet}
    saca los {sheet}
    elijo la {sheet}
    escojo el {sheet}
    me pido los {sheet}
    me quedo con las {sheet}
    prefiero el {sheet}
    vamos con la {sheet}
    dale los {sheet}
    probemos las {sheet}
    me apetece el {sheet}
    se me antoja la {sheet}
    me gustan los {sheet}
    me encanta el {sheet}
    hoy toca {sheet}
    otra vez las {sheet}
    la {sheet} como ayer
    esta vez el {sheet}
    {sheet} {sheet}
    eh pues los {sheet}
    creo que la {sheet}
    el {sheet} está bien
    la {sheet} bonita
    quero {sheet}
    las {sheet} para regalárselas a mamá
    los {sheet} porque es mi cumple
    el {sheet} porque tiene muchos colores
    la {sheet} que todavía no la hice
    ella quiere el {sheet}
    él dice los {sheet}
    está señalando la {sheet}
    la niña eligió las {sheet}
    todos queremos el {sheet}
    tenemos impresa la {sheet}
    tengo delante la hoja de los {sheet}
    en mi papel hay {sheet}
    la {sheet} no los {sheet}
    no quiero el {sheet} quiero las {sheet}
    los {sheet} ay no mejor la {sheet}
    iba a decir {sheet} pero {sheet}
    en lugar del {sheet} la {sheet}
    cambia a las {sheet}
    cualquiera menos la {sheet}
    el {sheet} normal
    la {sheet} fácil
    los {sheet} sencillos
  picture variant=2: |
    uno difícil
    una difícil
    un dibujo difícil
    el más difícil
    uno dificilísimo
    uno súper difícil
    uno re difícil
    uno complicado
    algo más complicado
    uno con truco
    uno con trampa
    uno enredado
    uno chungo
    uno bien cañón
    uno peliagudo
    uno que cueste
    uno que sea un reto
    un dibujo desafiante
    uno para mayores
    uno de niños grandes
    uno para expertos
    la versión avanzada
    la lámina difícil
    la hoja complicada
    uno con muchas casillas
    uno con más detalles
    con más espacios
    algo menos infantil
    uno fácil no uno difícil
    nada de dibujos de bebés
    ella quiere uno difícil
    pide uno más complicado
    dame de los difíciles
    me atrevo con el difícil
    la {sheet} difícil
    el {sheet} complicado
    los {sheet} difíciles
    las {sheet} con truco
    la versión difícil del {sheet}
    quiero la {sheet} pero la de mayores
  name name=Tiger: |
    el gato grande con rayas
    el que hace grrr
    el naranja y negro
    el que ruge y tiene garras
    el rayado de la selva
    el felino feroz
  name name=Panda: |
    el oso blanco y negro
    el que come bambú
    el osito de China
    el que hace kung fu
    el gordito con manchas en los ojos
    el oso peludito
  name name=Dolphin: |
    el que nada en el mar
    el pez que salta
    el que es como Flipper
    el que brinca en las olas
    el amigo de la ballena
    el de las aletas del acuario
  picture sheet=house: |
    el de la puerta y el tejado
    donde vive la gente
    el que tiene chimenea
    el de las ventanas y el techo
    la cabañita
    el del hogar con paredes
  picture sheet=balloons: |
    los que vuelan por el cielo
    esos que se inflan
    los que explotan en los cumpleaños
    las bolas con cuerdita
    los de la fiesta que flotan
    las bombas de helio
  picture sheet=rainbow: |
    el de las franjas de colores
    lo que sale después de la lluvia
    el puente de todos los colores
    el que aparece cuando llueve con sol
    la curva entre las nubes
    el de los siete colores en el cielo
  picture sheet=flowers: |
    el de los pétalos
    las que crecen en el jardín
    el ramo que huele rico
    las margaritas y los tulipanes
    donde van las abejas
    las plantitas de la maceta
other:
  other: |
    a tu hermana se le escapó el {sheet}
    qué desorden hay en esta {sheet}
    en la fiesta había un {sheet} enorme
    riega las {sheet} del balcón
    mañana vamos a {sheet} de la abuela
    mi gato se llama Misi
    ayer vimos un {sheet} en el cielo
    se me pinchó el {sheet} en el parque
    volvemos a la {sheet} después del cole
    la {sheet} está hecha un desastre
    hay que limpiar la {sheet}
    la abuela vendió su {sheet}
    te quedas en {sheet} esta tarde
    compraste los {sheet} para la fiesta
    se pinchó uno de los {sheet}
    hay que inflar los {sheet} del cumple
    regaste las {sheet}
    no arranques las {sheet} de la vecina
    le llevé {sheet} a tu tía
    se secaron las {sheet} del balcón
    ayer vimos un {sheet} desde el coche
    mira por la ventana hay un {sheet}
    mi camiseta tiene un {sheet}
    quieres hacer la {sheet} mi amor
    te gustan los {sheet} cariño
    dile que quieres el {sheet}
    cuál prefieres cielo la {sheet} o las {sheet}
    quieres ser el {name} campeón
    dile {name} mi vida
    quién metió el {name} en la bañera
    en el zoo vimos un {name}
    tu {name} de peluche está en la lavadora
    el {name} está en peligro de extinción
    dan un documental del {name}
    mi amigo se disfrazó de {name}
    recoge el {name} del suelo
    había una vez un {name} muy triste
    dónde dejaste tu {name} hija
    quieres jugar a {game} corazón
    dile {game} mi amor
    después de {game} te bañas
    en la escuela nos hicieron {game}
    tu primo se pasa el día con {game}
    deja de {game} en la pared
    nada de {game} hasta que comas
    le regalaron un libro de {game}
    te acuerdas de {game} peque
    guarda los {deck} en su caja
    los {deck} de la granja olían fatal
    hay que ordenar las {deck}
    en clase estamos viendo los {deck}
    no molestes a los {deck}
    me llevo unas {deck} a la mudanza
    seremos {number} para cenar
    reserva mesa para {number}
    pon {number} platos
    compra {number} tomates
    llego a las {number}
    mi prima tiene {number} años
    faltan {number} días para las vacaciones
    había {number} personas en la cola
    vienen {number} invitados el sábado
    te lo dije {number} veces
    cuesta {number} euros
    dame {number} pesos para el pan
    cuántos vienen a comer
    adivina a quién vi en el mercado
    adivina qué hay de cenar Luis
    a que no sabes quién llamó
    no soy adivina hijo dime qué te duele
    nadie adivinó el final de la novela
    quién quieres que adivine cariño
    quieres adivinar tú o la compu mi cielo
    tu hermano pequeño está dormido
    ese pantalón te queda chico
    dame un trozo pequeño de tarta
    ponme un poquito de arroz
    trae la cuchara pequeña
    cuando yo era chiquita no había tablets
    qué corto te dejaron el pelo
    el grande o el pequeño cuál quieres tesoro
    qué grande estás
    saca la olla grande
    nos vemos donde siempre
    compra el pan de siempre
    llega tarde como de costumbre
    es normal que tosa tanto
    leche normal o sin lactosa
    los dos a lavarse las manos
    están castigados los dos
    ponte las dos medias
    ambos trabajan los sábados
    siéntense juntos en el sofá
    deja a tu hermana sola
    no cruces la calle solo
    ya se viste solita
    la abuela vive sola
    un café solo por favor
    no dejes al perro solo
    había mucha gente en el súper
    la gente maneja fatal
    cuánta gente fue a la boda
    somos muchos para un solo coche
    contigo quería hablar Ramón
    voy contigo a la farmacia mamá
    con vos no se puede hablar Martín
    mi hermana y yo fuimos al médico
    papá y yo salimos esta noche
    el ordenador del trabajo no arranca
    la computadora de tu hermano está rota
    guarda los juegos en el armario
    a qué jugaron en el recreo
    quién se llevó los crayones
    qué pregunta te hizo la maestra
    qué difícil es estacionar aquí
    a qué quieres jugar mi amor
    elige uno cariño
    quieres que juegue papá también
    dile cuántos somos
    qué dibujo te gusta corazón
    espera que termino de fregar y voy
    niños vengan a merendar
    has visto mis lentes
    a qué hora es el partido
    está hecha la comida
    tienes tarea para mañana
    me pasas el cargador
    ya llegó el abuelo
    quieres jugo o leche
    bájate de la mesa
