# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  roll: |
    tira los dados
    tirá los dados
    tíralos
    tiralos ya
    tira ya
    tira tira
    tira por mí
    tira tú porfa
    lanza los dados
    lánzalos
    lanza nomás
    echa los dados
    échalos
    avienta los dados
    aviéntalos
    arroja los dados
    rueda los dados
    hazlos rodar
    que rueden
    gira los dados
    agita y tira
    sacude el cubilete
    mueve los daditos
    suelta los dados
    dados por favor
    dados dados
    vengan esos dados
    dame mis dados
    dale a los dados
    quiero tirar
    voy a tirar
    tiro yo
    ahora tiro
    me toca tirar
    puedo tirar ya
    déjame lanzar
    a tirar
    otra tirada
    mi tirada
    siguiente lanzamiento
    haz mi tiro
    tira de nuevo
    dale
    dale dale tirá
    venga va
    vamos
    vamos allá
    ándale
    órale échale
    hágale pues
    adelante
    ahí va
    allá voy
    ya
    ahora sí
    listo
    estoy lista
    estamos listos tira
    preparado
    preparados listos ya
    en sus marcas listos fuera
    a la una a las dos y a las tres
    cuando quieras
    ya puedes tirar
    a ver qué sale
    a ver qué me toca
    probemos suerte
    que salga algo bueno
    ojalá salga {color} tira
    vamos que salga un {number}
    soplo y tiras
    abracadabra dados
    haz el ruido de los dados
    ella quiere tirar
    él está listo
    tira por la niña
    dice que lances
    ya tengo el crayón tira
    tila tila
  no@roll: |
    todavía no
    aún no tires
    no tires todavía
    no tirés
    no lances aún
    no los eches
    no estoy listo
    no estoy preparada
    no estamos listos
    no quiero tirar
    no quiero lanzar ahora
    espera antes de tirar
    espera no tires
    esperá que no estoy
    aguanta los dados
    quietos los dados
    un momento antes de lanzar
    ahorita no tires
    ya casi pero todavía no
    no tan rápido con los dados
    yo te aviso cuándo
    tira cuando yo diga
    déjame acomodarme
    deja que me siente
    estoy sacando punta
    estoy buscando mis colores
    primero ordeno las ceras
    me falta la hoja
    no tengo el papel aún
    quiero mirar el dibujo antes
    déjame pensar primero
    ella no está lista
    él todavía no quiere tirar
    falta mi hermana no tires
    espera a papá
    se está acomodando
    dale un segundo antes de tirar
    nos estamos preparando
    sin tirar aún
    no no aún nada de dados
  pick: |
    quiero el {color}
    quiero {color}
    yo quiero la {color}
    el {color} por favor
    {color} porfa
    {color} {color} {color}
    elijo el {color}
    escojo {color}
    cojo el {color}
    agarro el {color}
    tomo el {color}
    uso el {color}
    me quedo con el {color}
    me pido el {color}
    prefiero el {color}
    voy con {color}
    vamos con el {color}
    dame el {color}
    pon {color}
    ponle {color}
    poné el {color}
    píntalo de {color}
    pintalo {color}
    coloréalo de {color}
    lo quiero en {color}
    que sea {color}
    de color {color}
    el dado {color}
    el crayón {color}
    la cera {color}
    con la {color}
    mejor {color}
    al final {color}
    pues el {color} mismo
    eh a ver {color}
    creo que {color}
    esta vez {color}
    otra vez {color}
    me gusta el {color}
    me encanta el {color}
    me late el {color}
    se me antoja {color}
    quero {color}
    el {color} porque es mi favorito
    {color} como mi camiseta
    {color} porque le gusta a mamá
    el {color} queda más bonito
    {color} que todavía no lo usé
    uso la {color} como {color}
    con el comodín quiero {color}
    ella quiere {color}
    él dice {color}
    la niña eligió el {color}
    está señalando el {color}
    ya agarró el {color}
    nos quedamos con {color}
    {color} no
    el {color} no por favor
    no quiero el {color}
    no me gusta el {color}
    cualquiera menos {color}
    todo menos el {color}
    lo que sea excepto {color}
    que no sea {color}
    odio el {color}
    el {color} no el otro
    el que no es {color}
    {color} no {color}
    no quiero {color} quiero {color}
    {color} ay no {color}
    {color} digo {color}
    {color} no espera mejor {color}
    iba a decir {color} pero {color}
    en vez de {color} pon {color}
    cambio a {color}
    {color} y no {color}
    quiero el {number}
    elijo el {number}
    el número {number}
    el {number} por favor
    me quedo con el {number}
    uso el {number}
    dame el {number}
    vamos con el {number}
    pinta el {number}
    colorea un {number}
    la casilla {number}
    el espacio del {number}
    la que tiene un {number}
    el de {number} puntos
    el de los {number} puntitos
    mejor el {number}
    el {number} porque son mis años
    el {number} que me falta
    ella quiere el {number}
    dice que el {number}
    el {number} no
    cualquiera menos el {number}
    el {number} no el {number}
    {number} perdón {number}
    no quiero el {number} el otro
    quiero la {space}
    quiero el {space}
    las {space} por favor
    los {space}
    pinta la {space}
    pintá el {space}
    colorea el {space}
    rellena la {space}
    voy a pintar la {space}
    quiero colorear el {space}
    hago el {space}
    hagamos la {space}
    elijo la {space}
    me pido el {space}
    en la {space}
    ponlo en el {space}
    para la {space}
    ahora el {space}
    primero la {space}
    le toca al {space}
    la {space} de arriba
    el {space} de la izquierda
    la {space} grande
    el {space} chiquito
    la otra {space}
    el {space} porque es lindo
    la {space} que está muy blanca
    ella quiere pintar el {space}
    señala la {space}
    dice que el {space}
    la {space} no
    el {space} no el otro
    no quiero la {space}
    cualquiera menos el {space}
    la {space} no el {space}
    el {space} ay no mejor la {space}
    deja el {space} y haz la {space}
    la {space} {color}
    el {space} de {color}
    la {space} en {color}
    {color} para el {space}
    {color} en la {space}
    pinta el {space} de {color}
    quiero la {space} de color {color}
    ponle {color} al {space}
    que el {space} sea {color}
    voy a hacer las {space} {color}
    un {space} {color} qué risa
    el {color} le queda bien a la {space}
    con el {color} hago el {space}
    ella quiere el {space} {color}
    la {space} {color} como la de mi casa
    el {space} pero no de {color}
    la {space} {color} no {color}
    {color} pero no en el {space}
    el {space} de {color} digo de {color}
    el {number} en {color}
    el {number} de {color}
    {color} en el {number}
    {color} para el {number}
    pinta el {number} con {color}
    elijo {color} y el {number}
    quiero el {color} con el {number}
    uso el {number} y el {color}
    ponle {color} al número {number}
    él quiere el {number} en {color}
    el {number} pero no {color}
    la {space} con el {number}
    el {space} número {number}
    el {number} o sea la {space}
    el {number} para el {space}
    la {space} del {number} en {color}
    {color} en el {space} que tiene el {number}
    con el {number} pinto la {space} de {color}
    {color} si se puede
    el {color} si es posible
    {color} si no te importa
    el {number} si se puede
    si se puede la {space}
  pick color=red: |
    como las fresas
    el color del camión de bomberos
    color tomate
    el colorado
    como las frutillas y las cerezas
    el de la sangre y los corazones
  pick color=yellow: |
    como el sol
    el color de los plátanos
    color limón
    amalillo
    como los pollitos
    el de la banana y el maíz
  pick color=green: |
    como la hierba
    el color de las ranas
    como el pasto
    color lechuga
    como las hojas de los árboles
  pick color=blue: |
    como el cielo
    el color del mar
    color pitufo
    como el agua de la piscina
    el de los vaqueros y los arándanos
  pick color=purple: |
    como las uvas
    el color de la lavanda
    color berenjena
    el malva
    como las ciruelas y las moras
  told-dice: |
    me salió {color} {color} y {number}
    me ha salido {color} {color} y un {number}
    salió {color} y {color} y el {number}
    salieron {color} {color} {number}
    saqué {color} {color} y {number}
    he sacado un {color} un {color} y un {number}
    tengo {color} {color} y {number}
    me tocó {color} y {color} con un {number}
    me cayó {color} {color} y {number}
    cayeron {color} y {color} y {number}
    tiré {color} {color} {number}
    obtuve {color} {color} y {number}
    hay un {color} un {color} y un {number}
    veo {color} {color} y {number}
    es {color} {color} y {number}
    son {color} y {color} más un {number}
    {color} {color} {number}
    {color} {number} {color}
    {number} {color} {color}
    {color} y {color} y {number}
    un {number} un {color} y un {color}
    me salió un {number} con {color} y {color}
    saqué {number} y los colores {color} y {color}
    {color} luego {number} y luego {color}
    primero {color} después {color} y al final {number}
    uno {color} otro {color} y el número {number}
    un dado {color} el otro {color} y el de puntos {number}
    los colores son {color} y {color} el número es {number}
    el número es {number} y los colores {color} y {color}
    los dados dicen {color} {color} {number}
    los dados marcan {number} {color} y {color}
    mi tirada es {color} {color} {number}
    resultado {number} {color} {color}
    apunta {color} {color} y {number}
    anotá {number} {color} {color}
    te leo {color} {color} y {number}
    {color} {color} y {number} puntos
    {color} y {color} con {number} puntitos
    {number} bolitas y {color} y {color}
    {color} {color} y a ver que cuento {number}
    conté {number} puntos más {color} y {color}
    una {color} un {color} y un {number}
    salió la {color} con {color} y {number}
    ella sacó {color} {color} y {number}
    le salió {color} {color} y un {number}
    al niño le tocó {number} {color} y {color}
    mi hija tiene {color} y {color} con {number}
    dice que {color} {color} {number}
    nos salió {color} {color} {number}
    sacamos {number} con {color} y {color}
    papá sacó {color} {number} y {color}
    mira mira {color} {color} y {number}
    yupi {color} {color} y un {number}
    uf otra vez {color} {color} {number}
    qué suerte {number} {color} y {color}
    ay no me salió {color} {color} {number}
    bueno a ver tengo {color} eh {color} y {number}
    ya tiré y salió {color} {color} {number}
    listo ahí va {color} {color} {number}
    se cayó al suelo pero es {color} {color} y {number}
    espera que miro {number} {color} {color}
    creo que es {color} {color} y {number}
    esta vez {color} con {color} y el {number}
    toma ya {color} {color} y {number}
    órale me tocó {number} {color} y {color}
    doble {color} y {number}
    {color} doble con un {number}
    {number} y doble {color}
    {number} {color} y un {number}
    dos {color} y un {number}
    los dos {color} y {number}
    ambos {color} y el número {number}
    {color} dos veces y {number}
    {color} y otra vez {color} y {number}
    {color} repetido y un {number}
    un par de {color} con {number}
    los dos iguales {color} y tengo {number}
    salió el mismo color {color} y un {number}
    {number} y los dos son {color}
    puro {color} y {number}
    {color} en los dos y {number} puntos
    {color} {color} y {number} no perdón {number}
    {color} no {color} y {color} y {number}
    {color} y {color} digo {color} y {number}
    {number} ay no {number} con {color} y {color}
    me equivoqué es {color} {color} {number}
    conté mal son {number} con {color} y {color}
    no era {color} era {color} y {color} y {number}
    corrijo {color} {color} {number}
    lo leí mal salió {color} {color} y {number}
    te dije {color} {color} y {number}
    repito {number} {color} {color}
    me salió {color}
    salió {color} y {color}
    saqué un {color}
    me tocó la {color}
    tengo {color} y {color}
    cayó en {color}
    un dado es {color}
    el otro es {color}
    y el otro dado {color}
    el segundo salió {color}
    y también {color}
    los colores son {color} y {color}
    de colores {color} y {color}
    uno {color} y uno {color}
    los dos {color}
    ambos son {color}
    doble {color}
    {color} las dos veces
    salieron {number} {color}
    le salió {color} a ella
    {color} y {color} falta el número
    {color} y el otro se cayó
    me salió un {number}
    saqué un {number}
    he sacado {number}
    me cayó el {number}
    el número es {number}
    el dado marca {number}
    y de número {number}
    en el de puntos hay {number}
    {number} puntos
    tiene {number} puntitos
    cuento {number} bolitas
    solo un {number} esta vez
    ella sacó un {number}
    ah y un {number}
    doble {number}
    salió {color} y {number}
    un {number} y un {color}
    tengo {color} con {number} puntos
    me tocó {number} y {color} el otro no lo veo
    el número no era {number} era {number}
    perdón el dado es {color} no {color}
    son {number} puntos no {number}
    los dos dados son de color {color}
  done: |
    ya está todo {color}
    terminé podemos seguir
    listo sigamos
    el {space} ya quedó {color}
    ya terminé
    terminé de pintar
    he terminado de colorear
    ya acabé
    ya he acabado
    acabé de iluminar
    terminado
    ya está
    ya está pintado
    ya está coloreada
    ya estuvo
    ya quedó
    quedó listo
    listo ya lo pinté
    listo el pollo
    lista
    hecho
    ya lo hice
    lo he hecho
    ya lo coloreé
    ya la pinté toda
    lo rellené entero
    está completo
    no queda nada blanco ahí
    tachán
    ta-rán mira
    mira ya lo pinté
    me quedó precioso
    quedó re lindo ya
    lo pinté sin salirme
    por fin terminé
    uf acabé
    ya ta
    ya teminé
    fin
    finalizado
    misión cumplida
    eso es todo ya pinté
    ya puedes seguir
    terminé sigue tú
    ya está te toca
    siguiente
    pasemos al siguiente
    listo para la próxima
    podemos seguir ya pinté
    ya solté el crayón
    ya tapé el rotulador
    ya dejé el lápiz
    ya pinté la {space}
    terminé el {space}
    la {space} ya está
    el {space} quedó {color}
    ya le puse {color}
    acabé con el {color}
    ya hice el {number}
    la {space} ya es {color}
    ella ya terminó
    él ya acabó
    la niña ya lo pintó
    dice que ya está
    ya levantó el crayón
    terminamos
    hemos acabado todos
    todos pintaron ya
    ya estamos
    los dos terminaron
    sí ya lo tengo pintado
    recién terminé
    acabo de terminar
    listo ya pinté el {space}
    ya está el {space} pintado
    {space} terminado
    listo el {space}
    hecho ya quedó la {space}
    ya coloreé la {space}
    {space} coloreada
  not-done: |
    no terminé
    no he terminado
    todavía no acabo
    aún no acabé
    no está listo
    no todavía no está
    sigo pintando
    sigo coloreando
    estoy pintando
    todavía estoy coloreando
    estoy en ello
    en eso ando
    ya casi
    casi termino
    ya casi acabo
    ya mero termino
    me falta
    me falta un poquito
    me falta un cachito
    me queda un trocito
    falta una esquina
    me falta el borde
    todavía hay blanco
    voy por la mitad
    recién empiezo
    apenas empecé
    ni he empezado
    espera que termine
    esperá que estoy pintando
    déjame acabar
    dejame terminar
    un poquito más
    un ratito más para pintar
    dame más tiempo
    no me apures
    no me metas prisa
    no sigas que no acabé
    es muy grande esta parte
    se tarda mucho en pintar
    voy despacito para no salirme
    quiero que quede bonito
    le estoy dando otra pasada
    últimos retoques
    yo te aviso cuando acabe
    ahorita termino
    sigo con la {space}
    no terminé el {space}
    aún estoy con el {color}
    me falta media {space}
    ella no ha terminado
    él sigue pintando
    está coloreando todavía
    le falta un poco
    mi hermana no acabó
    va lento pero va
    está muy concentrada
    dale tiempo al niño
    no hemos acabado
    falta uno por terminar
    no teminé
  no-crayon: |
    se me rompió el crayón
    se rompió la cera
    se me quebró la crayola
    se partió el lápiz
    mi lápiz no tiene punta
    se le cayó la punta
    el rotulador no pinta
    el plumón está seco
    la fibra no anda
    el marcador se quedó sin tinta
    mi crayón está hecho pedazos
    ya no pinta
    se gastó
    no tengo ese color
    me falta ese color
    no tenemos ese crayón
    no encuentro mi crayón
    perdí la cera
    no tengo con qué pintar
    no tengo lápices
    se cayó debajo del sofá el crayón
    el perro se comió la crayola
    mi hermano me quitó el color
    a ella se le rompió el lápiz
    él no tiene ese color
    no tengo {color}
    no tengo crayón {color}
    no tenemos el {color}
    me falta el {color}
    no hay {color} en mi caja
    en el estuche no viene {color}
    no encuentro el {color}
    dónde está mi lápiz {color}
    se perdió la cera {color}
    desapareció el {color}
    se rompió el {color}
    el {color} está partido
    el {color} no pinta
    se secó el {color}
    se acabó el {color}
    el {color} no tiene punta
    del {color} solo queda un trocito
    mi hermana tiene el {color} y no me lo presta
    me quedé sin {color}
    qué hago sin {color}
    ella no encuentra el {color}
    se le quebró el {color}
    puedo usar otro porque no tengo {color}
    no tengo {color} solo {shade}
    el {color} rodó bajo la mesa
    no puedo destapar el {color}
  wrong-space: |
    ay pinté el {space} sin querer
    uy coloreé la {space} en vez de eso
    ups pinté otra cosa
    pinté la casilla equivocada
    coloreé donde no era
    pinté otra parte
    me equivoqué de espacio
    me he equivocado de sitio
    me confundí de lugar
    pinté la que no era
    pinté el de al lado
    lo pinté mal
    uy coloreé mal
    me equivoqué de color
    usé otro color
    agarré el crayón equivocado
    cogí la cera que no era
    lo pinté del color que no tocaba
    pinté el número equivocado
    me salí
    me salí de la raya
    me pasé de la línea
    manché otra casilla
    pinté dos en vez de una
    pinté de más
    sin querer pinté otro
    rayé donde no debía
    hice un garabato encima
    arruiné el dibujo
    ya lo pinté mal y no se borra
    qué hago si pinté otra
    pinté la {space} sin querer
    coloreé el {space} por error
    pinté el {space} en vez de la {space}
    hice la {space} y era el {space}
    no era la {space} y la pinté
    usé {color} en lugar de {color}
    lo pinté {color} y era {color}
    le puse {color} por equivocación
    pinté el {space} de {color} sin querer
    pinté el {number} en vez del {number}
    coloreé un {number} y no era
    lo hice {shade} por error
    ella pintó otra casilla
    él coloreó donde no tocaba
    se equivocó de color el niño
    pintó la {space} que no era
    se salió por todos lados
    ya llenó todo de {color}
    pintó en la hoja de su hermano
    el bebé rayó mi dibujo
    nos equivocamos de casilla
    en el papel quedó en otro sitio
    pinté encima de uno ya pintado
  where: |
    no encontramos el {space} en el papel
    no veo la {space} en mi hoja
    no lo encuentro
    no la encuentro
    no lo veo
    no la veo en mi hoja
    dónde está
    dónde está eso
    dónde queda
    dónde es
    en qué parte
    en qué lugar del papel
    por dónde está
    cuál es
    cuál de todos es
    cuál casilla es
    dónde pinto
    dónde tengo que colorear
    dónde lo pongo
    no sé dónde va
    no sé cuál es el espacio
    no lo ubico
    no doy con ella
    no lo hallo
    busco y no está
    en mi dibujo no aparece
    está arriba o abajo
    a la izquierda o a la derecha
    es este de aquí
    hay varios cuál es
    ayúdame a encontrarlo
    señálamelo
    muéstrame dónde
    guíame hasta la casilla
    dónde están los puntitos
    no veo el número
    no encuentro el {number}
    no encuentro la {space}
    no veo ningún {space}
    cuál {space} no lo veo
    ella no lo encuentra
    no sabe dónde pintar
    lo está buscando y no lo ve
  shade: |
    quiero {shade}
    quiero el {shade}
    yo quería {shade}
    {shade} por favor
    {shade} {shade}
    de color {shade}
    píntalo de {shade}
    ponle {shade}
    dame el {shade}
    elijo {shade}
    prefiero el {shade}
    mejor {shade}
    que sea {shade}
    lo quiero en {shade}
    puedo usar {shade}
    se puede {shade}
    se vale el {shade}
    me dejas pintar con {shade}
    hay {shade}
    no hay {shade}
    tienes {shade}
    por qué no hay {shade}
    dónde está el {shade}
    falta el {shade}
    nunca sale {shade}
    cuándo sale el {shade}
    agrega el {shade}
    ojalá hubiera {shade}
    mi favorito es el {shade} quiero ese
    me gusta más el {shade}
    solo quiero {shade}
    todo {shade}
    {shade} con brillitos
    {shade} como las princesas
    tengo un crayón {shade} lo uso
    voy a usar mi cera {shade}
    la {space} {shade}
    quiero el {space} de {shade}
    pinta la {space} en {shade}
    el {space} tiene que ser {shade}
    {shade} para el {number}
    el {number} en {shade}
    {color} no {shade}
    no quiero {color} quiero {shade}
    en vez de {color} puede ser {shade}
    con el comodín quiero {shade}
    ella quiere {shade}
    él pide el {shade}
    insiste en el {shade}
    pregunta si hay {shade}
    llora porque quiere {shade}
    y {shade} no hay
    no se puede {shade}
    se puede de {shade}
    y el {shade} no vale
    no puedo usar {shade}
    por qué no sale {shade}
commands:
  join: |
    mi hermano también quiere jugar
    la abuela quiere un dibujo también
    mamá se une a la partida
    agrega a mi hermana
    llegó mi primo y se apunta
    puede entrar otro jugador
    suma a papá al juego
    ahora somos uno más
  leave: |
    mi hermano ya no quiere jugar
    papá se tiene que ir pero seguimos
    ella deja la partida
    sácalo del juego
    sigue sin ella
    mi prima se retira
    quita a un jugador
  back: |
    mi hermano volvió y sigue jugando
    ella regresó y quiere su dibujo
    mételo otra vez en el juego
    papá vuelve a jugar con nosotros
    se reincorpora mi prima
  skip-turn: |
    sáltate su turno
    ella pasa esta vez
    está en el baño que siga el siguiente
    paso mi turno
    saltéalo esta ronda
    que tire el próximo yo paso
  goal goal=team: |
    podemos jugar en equipo
    todos nosotros contra la computadora
    vamos juntos contra ti
    queremos ganar juntos
    hagamos equipo
  goal goal=all: |
    solo terminemos todos los dibujos
    hasta que todos acaben
    que nadie pierda
    que ganen todos
    sin ganadores ni perdedores
  goal goal=race: |
    jugamos unos contra otros
    hagamos una carrera
    cada uno por su cuenta
    que gane el primero que termine
  describe: |
    qué número tiene la {space}
    qué número es el {space}
    cuál es el número de la {space}
    el {space} qué número lleva
    cuántos puntos tiene el {space}
    cuántos puntitos hay en la {space}
    qué dado necesito para el {space}
    qué tengo que sacar para la {space}
    con qué número se pinta el {space}
    cuándo puedo pintar la {space}
    la {space} es un {number}
    el {space} lleva el {number} verdad
    hace falta un {number} para la {space}
    de qué color es el {space}
    de qué color está la {space}
    de qué color pinté el {space}
    qué color le puse a la {space}
    cómo quedó el {space}
    la {space} es {color}
    está {color} el {space}
    pinté la {space} de {color} o de {color}
    el {space} ya está pintado
    ya coloreé la {space}
    la {space} sigue en blanco
    está libre el {space}
    tiene color la {space}
    me falta el {space} o ya lo hice
    dónde está el {space}
    dónde queda la {space}
    dónde están las {space}
    en qué parte del dibujo está el {space}
    la {space} está arriba o abajo
    de qué lado va el {space}
    ubícame la {space}
    qué hay al lado del {space}
    qué hay debajo de la {space}
    describe el {space}
    descríbeme la {space}
    describime los {space}
    háblame del {space}
    cuéntame de la {space}
    cómo es el {space}
    qué forma tiene la {space}
    es grande el {space}
    qué es la {space}
    hay un {space} en mi dibujo
    información del {space}
    ella pregunta qué número tiene la {space}
    quiere saber de qué color es el {space}
    recuérdame el número del {space}
  spaces-with: |
    qué casillas tienen un {number}
    qué espacios llevan el {number}
    cuáles tienen {number}
    cuáles son los del {number}
    qué partes son {number}
    qué zonas van con el {number}
    qué cosas tienen el número {number}
    qué tiene un {number}
    quién tiene el {number}
    qué lleva {number} puntos
    cuáles tienen {number} puntitos
    qué es el {number} en mi dibujo
    a qué corresponde el {number}
    qué va con el {number}
    dónde hay un {number}
    dónde están los {number}
    en qué casillas sale el {number}
    dónde aparece el número {number}
    qué puedo pintar con un {number}
    qué se colorea con el {number}
    para qué me sirve un {number}
    qué me deja hacer el {number}
    si saco un {number} qué pinto
    y si sale {number} qué hay
    qué opciones tengo con el {number}
    cuántas casillas tienen {number}
    cuántos {number} hay
    cuántos {number} me quedan
    hay algún {number}
    hay algo con el {number}
    queda algún {number} libre
    me quedan espacios con {number}
    todavía tengo un {number} sin pintar
    qué falta del {number}
    cuáles del {number} siguen en blanco
    hay más de un {number}
    qué otra cosa tiene {number}
    dime las casillas del {number}
    decime qué tiene {number}
    lee los espacios con {number}
    lista de los {number}
    nombra las partes con un {number}
    enséñame los {number}
    busca los {number}
    todos los que llevan {number}
    los del número {number} cuáles eran
    recuérdame qué tiene el {number}
    ella pregunta qué tiene un {number}
    quiere saber dónde hay {number}
    dile qué puede pintar con {number}
  board: |
    qué he pintado
    qué pinté ya
    qué he coloreado hasta ahora
    qué llevo pintado
    qué tengo coloreado
    qué hice hasta ahora
    qué partes ya tienen color
    qué casillas están llenas
    cuáles ya pinté
    cuáles están listas
    cuántas he pintado
    cuántas llevo
    cuántos espacios rellené
    cuánto llevo hecho
    cómo va mi dibujo
    cómo está mi dibujo
    cómo está quedando
    cómo me quedó
    cómo se ve mi hoja
    qué pinta tiene mi dibujo
    describe mi dibujo
    descríbeme la imagen
    describime mi lámina
    describe todo el cuadro
    cuéntame cómo es mi dibujo
    háblame de mi dibujo
    qué hay en mi dibujo
    qué se ve en la hoja
    lee mi tablero
    léeme mi hoja
    muéstrame mi dibujo
    enséñame lo que pinté
    repasa lo coloreado
    resumen de mi dibujo
    estado de mi lámina
    dime lo que ya está pintado
    recuérdame qué coloreé
    qué colores he usado
    qué colores tiene mi dibujo
    qué color usé más
    qué pinté de {color}
    qué cosas son {color} en mi dibujo
    cuántas tengo en {color}
    ya usé el {color}
    está quedando bonito mi dibujo
    no veo la pantalla cómo va lo mío
    qué hemos pintado
    cómo va nuestro dibujo
    ella pregunta qué pintó
    descríbele su dibujo
    quiere saber cuántas lleva
  left: |
    qué me falta
    qué me falta pintar
    qué me queda por colorear
    qué falta todavía
    qué queda en blanco
    qué está sin pintar
    qué no he pintado
    cuáles me faltan
    cuáles siguen vacías
    qué casillas quedan libres
    qué partes no tienen color
    qué huecos tengo
    qué tengo pendiente
    cuánto me falta
    cuántas me faltan
    cuántos espacios me quedan
    cuántas casillas quedan
    me falta mucho
    me falta poco para acabar
    falta mucho para terminar
    ya casi termino el dibujo o no
    estoy cerca del final
    me queda solo una
    cuántas más y gano
    qué necesito
    qué necesito para ganar
    qué me hace falta para terminar
    qué números necesito
    qué números me faltan
    qué número me sirve
    qué tengo que sacar
    qué me tiene que salir
    qué dados me convienen para acabar
    qué estoy esperando que salga
    qué ocupo para terminar
    qué colores me faltan
    dime lo que falta
    decime qué me queda
    lee las que faltan
    lista de lo pendiente
    nombra los espacios vacíos
    recuérdame qué me queda
    lo que resta por pintar
    qué más hay que pintar
    qué nos falta
    cuánto nos queda
    qué le falta a ella
    cuántas le quedan al niño
    quiere saber qué le falta
    pregunta qué tiene que sacar
    qué me separa de la victoria
  rival-left: |
    qué te falta a ti
    qué te falta a vos
    qué le falta a usted
    y a ti qué te queda
    cuánto te falta
    cuántas te faltan
    cuántos espacios te quedan
    te falta mucho
    te queda poco
    ya casi terminas
    ya vas a acabar
    estás por ganar
    estás cerca de terminar
    te queda solo una
    qué necesitas tú
    qué necesitás para ganar
    qué números te faltan
    qué tienes que sacar
    qué número estás esperando
    qué tienes en blanco
    cuáles no has pintado
    tienes muchos huecos
    cómo va tu dibujo
    cómo está tu hoja
    cómo te está quedando
    cómo vas tú
    cómo venís vos
    por dónde vas
    qué tal lo llevas
    qué has pintado tú
    qué pintaste vos hasta ahora
    cuántas llevas tú
    cuántas has coloreado
    qué colores usaste tú
    ya pintaste tu {space}
    de qué color es tu {space}
    describe tu dibujo
    enséñame el tuyo
    muéstrame tu lámina
    léeme tu tablero
    cuéntame cómo va el tuyo
    qué le falta a la computadora
    cuánto le queda al ordenador
    cómo va el dibujo de la compu
    qué necesita la máquina
    cómo va mi rival
    el dibujo del contrincante
    ella pregunta qué te falta
    quiere saber cómo vas tú
    dile cuántas te quedan
    quiere ver tu dibujo
  ahead: |
    quién va ganando
    quién gana
    quién está ganando ahora
    quién va primero
    quién va delante
    quién va adelante
    quién va en cabeza
    quién lleva la delantera
    quién lleva ventaja
    quién es el líder
    quién va puntero
    quién va mejor
    quién va perdiendo
    quién va último
    quién va más atrasado
    quién pintó más
    quién tiene más casillas
    quién lleva más coloreado
    a quién le falta menos
    quién está más cerca de terminar
    quién va a ganar
    quién crees que acaba antes
    voy ganando
    estoy ganando yo
    voy perdiendo
    voy primera
    voy por delante de ti
    te voy ganando
    me vas ganando
    vas ganando tú
    ganás vos o yo
    tengo más que tú
    llevas más que yo
    ya te alcancé
    ya te pasé
    voy muy atrás
    por cuánto gano
    cuánta ventaja me llevas
    vamos empatados
    vamos iguales
    estamos parejos
    está reñido
    cómo va la carrera
    en qué puesto voy
    dime las posiciones
    todavía puedo ganar
    le gano a mi hermano
    ella pregunta si va ganando
    quiere saber quién gana
  better: |
    cuál es mejor
    cuál es el mejor
    cuál me conviene
    qué me conviene más
    cuál me sirve más
    cuál es más útil
    cuál me ayuda a ganar
    con cuál termino antes
    con cuál avanzo más
    cuál es la mejor jugada
    cuál es la mejor opción
    qué es lo más inteligente
    cuál es la jugada estratégica
    hay uno mejor que otro
    da igual o hay uno mejor
    importa cuál elija
    cambia algo si elijo el otro
    cuál elegirías tú
    vos cuál elegirías
    tú qué harías
    qué harías en mi lugar
    cuál me recomiendas
    qué color me aconsejas
    cuál debería escoger
    cuál debo pintar
    qué casilla conviene
    qué número es mejor
    qué color es mejor
    cuál vale más la pena
    cuál es más difícil de conseguir
    cuál me guardo para después
    ayúdame a elegir bien
    aconséjame cuál
    dime cuál es el bueno
    es mejor {color} o {color}
    me conviene el {color} o el {color}
    qué es mejor el {number} o el {number}
    conviene más la {space} o el {space}
    es buena idea el {color}
    vale la pena la {space}
    hago bien si pinto el {space}
    debería usar el {number}
    sería un error el {color}
    {color} o {color} cuál recomiendas
    la {space} o el {space} qué me sirve más
    por qué es mejor ese
    cuál quedaría más bonito
    ella pregunta cuál es mejor
    quiere saber cuál le conviene
    recomiéndale uno
    qué nos conviene
  last-dice: |
    qué saqué
    qué he sacado
    qué me salió
    qué me ha salido
    qué salió
    qué me tocó
    qué cayó
    qué tiré
    qué salió en los dados
    qué dicen los dados
    qué marcan los dados
    cómo cayeron los dados
    cuáles son mis dados
    qué dados tengo
    cuál fue mi tirada
    cuál fue el último tiro
    resultado del lanzamiento
    qué colores salieron
    qué colores me tocaron
    cuáles eran los colores
    cuál era el otro color
    qué color era
    qué número salió
    qué número saqué
    cuál era el número
    cuántos puntos salieron
    cuánto saqué
    repite los dados
    repíteme la tirada
    dime otra vez los dados
    decime qué saqué
    léeme los dados
    vuelve a decir los colores
    recuérdame qué salió
    se me olvidó qué saqué
    no me acuerdo del número
    no oí los dados
    no vi qué salió
    no alcancé a ver la tirada
    salió doble
    era un {number} lo que salió
    saqué un {number} o un {number}
    había salido {color} o no
    me salió {color} o qué
    salió algún comodín
    qué había en el tercer dado
    qué sacaste tú
    qué le salió a ella
    pregunta qué sacó
    dile qué le tocó en los dados
    qué sacamos
other:
  other: |
    cierra la {space} cuando salgas
    abre la {space} que llaman
    me compré {number} camisetas {color}
    tengo los calcetines {color}
    trae {number} manzanas {color}
    las ranas son {color} jaja
    recoge el dado del suelo
    mi camiseta es {color}
    mi bici nueva es {color}
    ponte el suéter {color}
    dónde están tus calcetines {color}
    pásame el vaso {color}
    mamá quiero el plato {color} para cenar
    el semáforo está en {color}
    la vecina se compró un coche {color}
    tíralo en el contenedor {color}
    la toalla {color} es de papá
    me salió un moretón {color}
    tienes la lengua {color}
    cómete lo {color} también
    esa manzana está muy {color}
    el equipo {color} metió gol
    vamos a pintar el baño de {color} en verano
    me queda bien el vestido {color}
    compro las cortinas {color} o las {shade}
    has visto mi carpeta {color}
    es tuyo el paraguas {color}
    la luz {color} del router parpadea
    caperucita {color} iba por el bosque
    el monstruo era {color} y peludo
    hay alerta {color} por tormentas
    toma la línea {color} del metro
    mi maestra tiene el pelo {color}
    anoche vi una {color} en el cielo
    quieres el {color} mi amor
    dile {color} cariño
    cuál te gusta cielo {color} o {color}
    préstale el {color} a tu hermana
    no chupes el crayón {color}
    mira hija este es el {color}
    qué bonito te quedó el {color} corazón
    mi unicornio es {shade}
    el gato del vecino es {shade}
    ponte los zapatos {shade}
    lava aparte la ropa {shade}
    me pinté las uñas de {shade}
    el cielo se puso {shade} va a llover
    compra pan {shade}
    la abuela tiene el pelo {shade}
    dónde está mi bolso {shade}
    mi amiga tiene una mochila {shade}
    está limpio el pantalón {shade}
    los calcetines están {shade} de mugre
    cenamos a las {number}
    salgo del trabajo a las {number}
    en {number} minutos a bañarse
    mi primo cumple {number} años
    compra {number} limones
    pon {number} tenedores en la mesa
    te lo he dicho {number} veces
    solo {number} galletas y ya
    vive en el piso {number}
    pon el canal {number}
    toma el autobús {number}
    faltan {number} días para Navidad
    son {number} euros con cincuenta
    échale {number} cucharadas
    la cita es el {number} de mayo
    ganamos {number} a {number} el domingo
    {number} lobitos tiene la loba
    tu hermano sacó un {number} en matemáticas
    quedan {number} yogures en la nevera
    vienen a las {number} o a las {number}
    cuenta los puntitos mi vida
    busca el {number} cariño
    cierra la {space} que entra frío
    abre la {space} por favor
    no des golpes en la {space}
    hay una gotera en el {space}
    hay que arreglar el {space}
    quién dejó la {space} abierta
    cerraste la {space} con llave
    limpiaste las {space}
    bájate del {space}
    aléjate de la {space}
    el {space} del vecino se escapó
    le diste de comer al {space}
    mira el {space} ahí afuera
    hoy pega fuerte el {space}
    se cayó una {space} en el patio
    la pelota quedó en el {space}
    están tocando la {space}
    la {space} de la abuela es {color}
    quieres pintar el {space} tesoro
    dónde está la {space} mi cielo a ver
    qué lindo tu {space} mi amor
    y el {space} se fue a dormir
    terminó la lavadora
    ya está lista la cena
    está hecho el arroz
    terminaste la tarea Sofía
    acabaste de comer hijo
    cuando termines te lavas las manos
    termina tu leche
    ya acabó el partido
    se terminó el papel
    ya terminé el informe jefe
    a qué hora acabas hoy
    están listos para salir niños
    el café está listo Marta
    ponlo en la lista de la compra
    qué listo es este perro
    todavía no está la comida
    papá aún no termina de ducharse
    tira eso a la basura
    no tires la comida
    tira de la cadena
    no le tires del pelo
    lánzale la pelota al perro
    quién tiró el agua
    deja de rodar por el suelo
    corta el queso en dados
    no te metas el dado en la boca
    recoge el dado del piso Nico
    dale los dados a tu hermano
    tira con cuidado mi amor
    muy bien qué bonito
    qué bien pintas cariño
    eres una artista
    lo colgamos en la nevera
    enséñaselo a la abuela
    no pintes la mesa
    no te pintes la cara
    tapa los rotuladores
    agarra bien el lápiz
    no aprietes tanto
    intenta no salirte corazón
    ya terminaste mi vida
    qué te salió peque
    qué color quieres princesa
    te ayudo a pintar hijo
    guarda los crayones en la caja
    te manchaste la manga
    mamá mira cómo pinto
    papá te gusta mi dibujo
    quién va ganando en el fútbol Pepe
    quién va primero en las encuestas
    qué falta para la cena
    cuánto falta para llegar papá
    qué me falta comprar
    cuál es mejor el de marca o el barato
    dónde está el control remoto
    no encuentro mi cartera
    se rompió un plato
    me equivoqué de número perdone
    tienes sed mi niño
    quieres merendar algo
    hay que bajar la basura
    viene hoy tu hermana
    me prestas veinte pesos
    está lloviendo afuera
    llamaste al pediatra
    qué ponemos de cenar
    el vidrio va al cubo {color}
    tira eso en la bolsa {color}
    la botella va en el bote {color}
    trae {number} manzanas de las {color}
    compra {number} tomates y un pimiento {color}
    necesito {number} cebollas y una lechuga {color}
    pon {number} platos y los vasos {color}
    uno nunca sabe
    uno se cansa
    dame una galleta
    una vez más te lo digo
    es la una
    ponte uno de los calcetines {color}
    ya lo terminaste
    terminaste
    has terminado ya
    ya has acabado
    acabaste
    ya lo pintaste
    ya lo has pintado
    lo tienes ya
    estás listo
    ya estás lista
    bien hecho campeona
    muy bien hecho
    qué bien te quedó
    te falta mucho
