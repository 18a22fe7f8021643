# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  yes@own-figure: |
    cómo no va a tener
    cómo no iba a {asked}
    no lo puedo negar
    sin {asked} no sería él
    sí {asked}
    sí que {asked}
    sí el mío {asked}
    la mía sí {asked}
    claro que {asked}
    obvio que {asked}
    por supuesto que {asked}
    el mío {asked}
    {asked} sí
    {asked} un montón
    {asked} muy bien
    {asked} todo el día
    {asked} rapidísimo
    siempre {asked}
    sí puede {asked}
    puede {asked} sí
    sabe {asked}
    sí sabe {asked} muy alto
    le encanta {asked}
    es capaz de {asked}
    está hecho para {asked}
    sirve para {asked}
    se la pasa {asked}
    suele {asked}
    cómo no va a {asked}
    sí tiene {asked}
    tiene {asked}
    tiene un {asked}
    tiene una {asked} enorme
    el mío tiene {asked}
    la mía tiene unas {asked} largas
    tiene muchos {asked}
    tiene dos {asked}
    {asked} sí que tiene
    un {asked} sí claro
    lleva {asked}
    sí lleva un {asked}
    trae una {asked} puesta
    usa {asked} sí
    viene con {asked}
    va con su {asked}
    está lleno de {asked}
    se le ven las {asked}
    en el dibujo sale con {asked}
    sí es {asked}
    es {asked}
    es muy {asked}
    es súper {asked}
    es bastante {asked}
    el mío es un {asked}
    es de {asked} sí
    está hecho de {asked}
    sí vive en el {asked}
    está en la {asked} sí
    sí hace {asked}
    sí come {asked}
    sí puede
    sí que puede
    claro que puede
    sí sabe
    eso sí lo sabe hacer
    sí lo hace
    lo hace todo el tiempo
    es lo que mejor hace
    es su especialidad
    para eso sirve
    sí tiene
    sí que tiene
    claro que tiene
    sí lo tiene
    sí las tiene
    tiene uno
    tiene varias
    tiene cuatro
    tiene un montón
    y bien grandes
    sí una chiquitita
    sí lleva
    lo lleva puesto
    sí lo trae
    sí lo es
    sí es
    el mío sí
    la mía sí
    el nuestro sí
    mi animal sí
    mi personaje sí
    mi figura también
    el que yo elegí sí
    sí es un {figure}
    sí porque es una {figure}
    claro si es el {figure}
    sí los {figure} {asked}
    todos los {figure} tienen {asked}
    mi {figure} sí {asked}
    pues claro las {figure} pueden {asked}
    sí soy un {figure}
    sí porque tiene alas
    sí para ir por el agua
    sí en la cabeza
    sí como un pájaro
    sí igual que yo
    sí lo vi en la tele
    sí y además es grande
    sí pero no te digo quién es
    sí pero solo un poquito
    sí cuando quiere
    casi siempre sí
    normalmente sí
    en general sí
    técnicamente sí
    digamos que sí {asked}
    creo que sí tiene
    me parece que sí {asked}
    tengo que admitir que sí
    ay sí me vas a descubrir
    uy sí vas bien
    buena pregunta sí
    sí yo {asked}
    sí puedo {asked}
    sí tengo {asked}
    sí soy {asked}
    ella dice que sí {asked}
    dice que el suyo tiene {asked}
    el de mi hijo sí puede
    la suya sí lleva
    según él sí {asked}
    asiente sí tiene
    no espera sí {asked}
    ah no sí que tiene
    pensé que no pero sí puede
    a ver déjame mirar sí tiene
    cuenta como {asked} sí
    entra en esa categoría
    es de esos
    chi tiene
    sí sí que {asked} sí
    sí y además vuela
    sí camina y corre
    sí nada muy bien
    sí y come hierba
    sí vive en el mar
    sí tiene cuatro patas
    sí es uno que ruge
    sí salta
  no@own-figure: |
    no {asked}
    no no {asked}
    no el mío no {asked}
    la mía no {asked}
    claro que no {asked}
    obvio que no {asked}
    qué va no {asked}
    {asked} no
    {asked} para nada
    no {asked} nada
    no {asked} ni un poco
    nunca {asked}
    jamás {asked}
    tampoco {asked}
    no puede {asked}
    no no puede {asked}
    no sabe {asked}
    no le gusta {asked}
    es incapaz de {asked}
    no está hecho para {asked}
    no sirve para {asked}
    no suele {asked}
    cómo va a {asked}
    qué va a {asked}
    ni de broma {asked}
    le es imposible {asked}
    no tiene {asked}
    no no tiene {asked}
    no tiene ningún {asked}
    no tiene ninguna {asked}
    el mío no tiene {asked}
    la mía no tiene ni una {asked}
    {asked} no tiene
    un {asked} seguro que no
    nada de {asked}
    sin {asked}
    va sin {asked}
    cero {asked}
    carece de {asked}
    le faltan las {asked}
    ni rastro de {asked}
    no lleva {asked}
    no trae {asked}
    no usa {asked}
    no necesita {asked}
    no le veo ningún {asked}
    en el dibujo no hay {asked}
    no es {asked}
    no es nada {asked}
    no es muy {asked}
    el mío no es un {asked}
    no es de {asked}
    no está hecho de {asked}
    no vive en el {asked}
    no está en la {asked}
    no hace {asked}
    no come {asked}
    no puede
    no no puede
    claro que no puede
    no sabe hacerlo
    eso no lo sabe hacer
    no lo hace
    nunca lo hace
    no es lo suyo
    ojalá pudiera
    ya quisiera
    ni aunque quisiera
    no sirve para eso
    no tiene
    no no tiene
    no tiene de eso
    no lo tiene
    no las tiene
    ni uno
    ninguna
    no tiene ni uno solo
    no lleva
    no lleva nada
    no lo trae
    no lo es
    el mío no
    la mía no
    el nuestro no
    mi animal no
    mi personaje no
    mi figura tampoco
    el que yo elegí no
    no es un {figure} y no {asked}
    no porque es una {figure}
    cómo crees si es el {figure}
    los {figure} no {asked}
    ningún {figure} tiene {asked}
    mi {figure} no {asked}
    las {figure} no pueden {asked} tonto
    dónde has visto un {figure} con {asked}
    no porque no tiene alas
    no pesa demasiado
    no se ahogaría
    no se caería
    no solo camina
    no tiene otra cosa
    no es demasiado chiquito
    no es todo lo contrario
    no y no te digo quién es
    jaja no qué tontería
    sería muy raro que {asked}
    normalmente no
    en general no
    técnicamente no
    que yo sepa no {asked}
    creo que no tiene
    me parece que no {asked}
    no realmente
    por ahí no vas bien
    buena pregunta pero no
    no yo no {asked}
    no puedo {asked}
    no tengo {asked}
    no soy {asked}
    ella dice que no {asked}
    dice que el suyo no tiene {asked}
    el de mi hijo no puede
    la suya no lleva
    según él no {asked}
    menea la cabeza no tiene
    sí espera no no {asked}
    ah no que no tiene
    pensé que sí pero no puede
    a ver déjame mirar no tiene
    no cuenta como {asked}
    no entra en esa categoría
    no es de esos
    ño tiene
    cómo va a {asked} si no tiene con qué
    cómo va a {asked} si es un {figure}
    cómo va a {asked} si es muy grande
    cómo va a tener {asked} si es una cosa
    cómo va a ser {asked} si no se mueve
    cómo quieres que {asked} si es de metal
    qué va a {asked} si ni se mueve
    cómo va a poder si es enorme
    cómo va a llevar {asked}
    si ni siquiera tiene patas
    pero si no tiene {asked}
    pero si no puede
    si no tiene ni cabeza
    si pudiera {asked} sería otro
    si tuviera {asked} te lo diría
    ojalá {asked}
    imposible con lo que pesa
    desde cuándo {asked} un {figure}
    cuándo has visto eso
    no pero puede correr
    no pero sí vuela
    no pero sabe hablar
    no pero tiene ruedas
    no pero se mueve
    no pero es grande
  unsure@own-figure: |
    no sé si {asked}
    no sé si tiene {asked}
    no sé si puede {asked}
    no sé si es {asked}
    ni idea de si lleva {asked}
    no estoy segura de que {asked}
    no me acuerdo si tiene {asked}
    a lo mejor {asked}
    quizás tenga {asked}
    tal vez pueda {asked}
    capaz que {asked}
    puede que sea {asked}
    {asked} a veces
    {asked} más o menos
    es medio {asked}
    tiene algo parecido a un {asked}
    no sé si eso cuenta como {asked}
    depende de qué entiendas por {asked}
    unos {asked} y otros no
    algunos tienen y otros no
    hay que sí y hay que no
    depende del modelo
    depende del día
    depende del tipo
    no sé si cuenta
    no sé si tiene
    no sé si puede
    no sé si el mío hace eso
    no sabo si tiene
    no se ve bien en el dibujo
    no se distingue
    no le veo esa parte
    nunca lo he visto hacerlo
    nunca vi uno de verdad
    no lo conozco tanto
    no me fijé
    con el mío es difícil decirlo
    con la mía no está claro
    es discutible
    es un caso dudoso
    no sé si los {figure} {asked}
    quién sabe si una {figure} tiene {asked}
    ella no sabe si {asked}
    no está seguro de si tiene
    no sabemos si es {asked}
    pregúntame otra cosa que no sé
    esa no la sé pasa a otra
    sáltate esa pregunta
    tendría que preguntarle a mamá
    ni sí ni no con el mío
  yes@my-guess: |
    sí lo adivinaste
    lo has adivinado
    adivinaste
    acertaste
    has acertado
    le atinaste
    le achuntaste
    la pegaste
    lo sacaste
    diste en el clavo
    en el blanco
    bingo
    premio
    lo clavaste
    me pillaste
    me has pillado
    me cachaste
    me agarraste
    me descubriste
    me atrapaste
    me encontraste
    lo encontraste
    lo lograste
    sí es ese
    sí es esa
    ese mismo
    esa misma era
    justo ese
    ese es el mío
    sí era la mía
    sí ese soy yo
    es el que elegí
    en ese estaba pensando
    sí es el {figure}
    sí era la {figure}
    el {figure} exacto
    pues sí la {figure}
    efectivamente el {figure}
    el mismísimo {figure}
    tenía el {figure} sí
    cómo lo supiste
    cómo lo has sabido
    cómo sabías
    cómo le hiciste
    me leíste la mente
    eres adivino
    sos un mago es ese
    qué listo eres es ese
    ganaste
    has ganado tú
    me ganaste otra vez
    punto para ti
    muy bien lo sacaste
    bravo es correcto
    felicidades era ese
    ay no me descubriste
    jo sí es ese
    no puede ser acertaste
    no vale lo adivinaste
    seguro que miraste sí es
    por fin lo sacaste
    a la primera
    ella dice que acertaste
    sí era el suyo
    se ríe porque lo adivinaste
  no@my-guess: |
    no es ese
    no es esa
    ese no es
    esa no era
    no ese no
    no es el mío
    la mía no es esa
    no soy ese
    no elegí ese
    no pensaba en ese
    no es el {figure}
    no no es la {figure}
    no soy un {figure}
    el {figure} no
    no tengo la {figure}
    qué va a ser el {figure}
    nada que ver con el {figure}
    ningún {figure}
    tampoco es la {figure}
    ojalá fuera el {figure}
    fallaste
    has fallado
    te equivocaste
    te has equivocado
    estás equivocado
    le erraste
    no le atinaste
    no acertaste
    no lo adivinaste
    no has dado una
    error
    mal mal
    respuesta incorrecta
    frío frío
    helado
    agua
    ni de cerca
    estás muy lejos
    casi pero no
    por poquito
    cerca pero no es
    tibio pero no
    se parece pero no
    buen intento
    inténtalo otra vez
    intenta de nuevo
    probá con otro
    prueba otra
    sigue buscando
    sigue intentando
    seguí participando
    piénsalo mejor
    es otro
    es otra distinta
    tengo otro
    jaja no es
    te engañé
    no me pillas
    no me descubriste
    perdiste
    lero lero no es
    mala suerte
    lo siento no era
    no era el {figure} era la {figure}
    ella dice que no es ese
    no es el suyo
    dice que fallaste
  yes@picked: |
    ya tengo uno
    ya tengo una
    ya lo tengo
    ya la tengo
    sí tengo uno
    lo tengo
    ya elegí
    ya he elegido
    ya escogí
    elegido
    ya lo pensé
    ya pensé en uno
    lo tengo en la cabeza
    tengo uno en mente
    ya sé cuál
    ya sé quién soy
    ya me decidí
    decidido
    ya está
    ya estuvo
    listo
    lista ya
    estoy listo
    estamos listos
    preparada
    ya ya
    hecho ya elegí
    ya quedó
    ya tengo mi secreto
    tengo mi personaje
    tengo mi carta en la mano
    ya agarré una
    ya he cogido una
    lo tengo escondido
    sí y no te lo digo
    sí pero es secreto
    tengo uno buenísimo
    elegí uno muy difícil
    nunca lo vas a adivinar
    elegí mi favorito
    puedes empezar
    empieza a preguntar
    ya puedes preguntarme
    dale preguntá
    podemos comenzar
    cuando quieras
    arranca nomás
    venga adivina
    ella ya eligió
    él ya tiene uno
    me lo dijo al oído
    ya me lo susurró
    ya me lo señaló
    dice que está lista
    ya nos pusimos de acuerdo
    lo tenemos
    elegí el {figure}
    he elegido la {figure}
    escogí al {figure}
    yo tengo el {figure}
    el mío es el {figure}
    la mía es la {figure}
    yo soy un {figure}
    voy a ser la {figure}
    me pido el {figure}
    me quedo con la {figure}
    ella eligió el {figure}
    sí ya es un {figure}
  no@picked: |
    todavía no
    aún no
    no todavía no elegí
    aún no he elegido
    no tengo ninguno
    no tengo todavía
    no he escogido
    no estoy listo
    no estamos listas
    espera que pienso
    esperá que estoy eligiendo
    estoy pensando
    lo estoy pensando
    sigo pensando
    déjame pensar
    dejame ver
    a ver a ver cuál
    mmm cuál elijo
    no sé cuál elegir
    no me decido
    estoy entre dos
    estoy indecisa
    es difícil escoger
    me gustan todos no sé
    hay demasiados
    no se me ocurre cuál
    dame más tiempo
    necesito un poco más
    un segundo que elijo
    un momento estoy mirando
    estoy viendo las cartas
    casi casi
    ya casi lo tengo
    ya mero
    me falta poquito
    ahorita te digo
    ya te aviso
    no me apures
    no me metas prisa
    no empieces aún
    no preguntes todavía
    tranquilo que no elegí
    ella sigue pensando
    él todavía no eligió
    está mirando las figuras
    no se decide
    le cuesta elegir
    dale un momento al niño
    lo estamos discutiendo
    cambia de idea a cada rato
  guess: |
    un {figure} chiquitito
    es el {figure} grandote
    es el {figure}
    es la {figure}
    es un {figure}
    es una {figure}
    son los {figure}
    son las {figure}
    eres el {figure}
    eres una {figure}
    sos el {figure}
    sos un {figure} o qué
    es usted la {figure}
    tú eres un {figure}
    el tuyo es el {figure}
    la tuya es la {figure}
    es el tuyo un {figure}
    tienes el {figure}
    tenés la {figure}
    elegiste el {figure}
    has elegido la {figure}
    escogiste al {figure}
    estás pensando en el {figure}
    tu secreto es la {figure}
    tu personaje es el {figure}
    tu carta es la {figure}
    escondes al {figure}
    se trata del {figure}
    será el {figure}
    será una {figure}
    no será el {figure}
    no serás la {figure}
    no es el {figure} por casualidad
    de casualidad eres un {figure}
    acaso es la {figure}
    puede ser el {figure}
    podría ser una {figure}
    a lo mejor es el {figure}
    quizás la {figure}
    tal vez un {figure}
    capaz que es el {figure}
    igual es la {figure}
    creo que es el {figure}
    yo creo que eres la {figure}
    pienso que es un {figure}
    me parece que es la {figure}
    se me hace que es el {figure}
    me late que es la {figure}
    me tinca que es el {figure}
    para mí que sos el {figure}
    me da que es la {figure}
    sospecho del {figure}
    supongo que el {figure}
    me imagino que la {figure}
    algo me dice que es el {figure}
    yo digo el {figure}
    diría que la {figure}
    voy a decir {figure}
    apuesto por el {figure}
    apuesto a que eres la {figure}
    a que es el {figure}
    a que eres una {figure}
    me la juego con el {figure}
    me arriesgo la {figure}
    voy con el {figure}
    pruebo con la {figure}
    adivino el {figure}
    quiero adivinar es la {figure}
    mi respuesta es el {figure}
    respuesta final {figure}
    ya sé es el {figure}
    ya lo tengo eres la {figure}
    ya sé quién eres el {figure}
    te pillé eres el {figure}
    te caché eres la {figure}
    seguro que es el {figure}
    estoy segurísima la {figure}
    tiene que ser el {figure}
    solo puede ser la {figure}
    fijo que es el {figure}
    obvio es el {figure}
    solo queda el {figure}
    por descarte la {figure}
    entonces es el {figure}
    pues la {figure}
    es el {figure} verdad
    la {figure} a que sí
    el {figure} cierto
    es un {figure} o no
    {figure} {figure}
    el {figure} el {figure}
    eh mmm la {figure}
    es el {figure} porque dijiste que vuela
    si tiene patas es la {figure}
    como es grande debe de ser el {figure}
    confiesa eres el {figure}
    ella dice que es el {figure}
    él cree que eres la {figure}
    mi hija apuesta por el {figure}
    está señalando al {figure}
    pregunta si eres un {figure}
    creemos que es la {figure}
    nuestra respuesta es el {figure}
    no es el {figure} es la {figure}
    el {figure} no la {figure}
    es la {figure} no espera el {figure}
    iba a decir {figure} pero es el {figure}
    perdón quise decir la {figure}
    si no es el {figure} es la {figure}
    no creo que sea el {figure} digo la {figure}
    el {figure} no puede ser así que la {figure}
    mejor digo el {figure}
  unknown-question: |
    le gustan las espinacas
    le gusta el chocolate al tuyo
    el tuyo come zanahorias
    come carne
    come pasto
    toma leche
    se alimenta de insectos
    se puede comer
    sabe rico
    es dulce
    brilla en la oscuridad
    el tuyo da luz
    duerme de día
    sale de noche
    hiberna en invierno
    ronca cuando duerme
    se puede montar
    me puedo subir encima
    se puede acariciar
    se puede abrazar
    lo puedo tener de mascota
    lo puedo levantar
    cabe en un bolsillo
    cabe en una caja de zapatos
    es más grande que yo
    es más alto que una casa
    es más pequeño que mi mano
    pesa mucho el tuyo
    es gordo
    es flaquita
    es largo
    es redondo
    tiene forma cuadrada
    es puntiagudo
    es blandito
    es suave al tacto
    es pegajoso
    es duro como una piedra
    es transparente
    es de plástico
    está hecho de madera
    es de metal el tuyo
    se rompe si se cae
    flota en el agua
    se moja
    se calienta
    está frío
    funciona con pilas
    se enchufa
    tiene botones
    tiene pantalla
    tiene tapa
    se abre y se cierra
    da vueltas
    hace mucho ruido
    el tuyo canta
    sabe hablar
    sabe bailar
    puede saltar
    trepa a los árboles
    corre rápido
    se arrastra
    cava agujeros
    pone huevos
    tiene crías
    muerde
    pica
    araña con las uñas
    es venenoso
    es peligroso el tuyo
    da miedo
    es malo
    es simpático
    es bonita tu figura
    es inteligente
    es famoso
    es viejo
    es un bebé
    es chica tu personaje
    existe de verdad
    tiene poderes
    hace magia
    sale en los cuentos
    sale en alguna película
    huele mal
    se tira pedos
    hace caca
    tiene bigotes
    tiene dientes grandes
    tiene cuernos el tuyo
    tiene el cuello largo
    tiene manchas
    tenés rayas
    tienes orejas grandes
    llevas gafas
    usa zapatos tu personaje
    tiene barba
    está sonriendo
    eres de color marrón
    sos peludo
    vives en la selva
    vive en África
    vive donde hay nieve
    vive en una cueva
    vive en manada
    lo hay en el zoológico
    se encuentra en la cocina
    se usa en el baño
    lo usamos todos los días
    sirve para limpiar
    se compra en una tienda
    cuesta mucho dinero
    va a la escuela tu personaje
    celebra la Navidad
    su nombre empieza por eme
    quiero saber si el tuyo sabe nadar
    mi pregunta es si tiene ombligo
    ella pregunta si el tuyo estornuda
    dime si tu animal es salvaje
    tu cosa por casualidad tiene mango
    cuántas patas tiene
    cuántas patas tienes
    cómo son sus patas
    cuántas {stranger} tiene
  stranger: |
    es un {stranger}
    es una {stranger}
    es el {stranger}
    es la {stranger}
    eres un {stranger}
    sos una {stranger}
    el tuyo es un {stranger}
    tienes el {stranger}
    elegiste la {stranger}
    estás pensando en un {stranger}
    será un {stranger}
    no serás una {stranger}
    puede ser el {stranger}
    a lo mejor un {stranger}
    creo que es un {stranger}
    se me hace que es una {stranger}
    para mí es un {stranger}
    yo digo {stranger}
    apuesto por el {stranger}
    a que eres un {stranger}
    pruebo con la {stranger}
    ya sé un {stranger}
    seguro que es una {stranger}
    tiene que ser un {stranger}
    un {stranger} verdad
    {stranger} {stranger}
    un {stranger} bebé
    un {stranger} gigante
    un {stranger} como el de mi abuela
    es un {stranger} porque tiene cola
    ella dice que es un {stranger}
    él cree que eres una {stranger}
    pregunta si es un {stranger}
    no es el {figure} es un {stranger}
    un {stranger} o algo así
    entonces una {stranger}
    yo soy un {stranger}
    yo era una {stranger}
    quiero ser un {stranger}
    puedo ser una {stranger}
    voy a ser el {stranger}
    elijo el {stranger}
    elegí una {stranger}
    he escogido un {stranger}
    me pido la {stranger}
    el mío es un {stranger}
    la mía es una {stranger}
    estoy pensando en un {stranger}
    ya tengo uno el {stranger}
    ella quiere ser una {stranger}
    mi hijo eligió un {stranger}
    vale un {stranger}
    hay algún {stranger}
    está el {stranger} en el juego
    por qué no hay {stranger}
    no tienes una {stranger}
    yo quería el {stranger}
    era un {stranger} el mío
commands:
  figure-fact: |
    el {figure} puede {asked}
    la {figure} sabe {asked}
    los {figure} {asked}
    las {figure} tienen {asked}
    un {figure} tiene {asked}
    tiene {asked} el {figure}
    lleva {asked} la {figure}
    puede {asked} un {figure}
    es {asked} el {figure}
    una {figure} es {asked}
    el {figure} cuenta como {asked}
    se considera {asked} a la {figure}
    es verdad que el {figure} {asked}
    sabes si la {figure} {asked}
    dime si el {figure} tiene {asked}
    una duda los {figure} pueden {asked}
    solo por saber la {figure} {asked}
    por curiosidad el {figure} es {asked}
    no estoy adivinando el {figure} tiene alas
    no es mi pregunta pero la {figure} nada
    recuérdame si el {figure} lleva sombrero
    ella pregunta si los {figure} vuelan
    quiere saber si la {figure} tiene cola
    el {figure} no {asked} verdad
    la {figure} tenía {asked} o no
    y el {figure} también {asked}
    en este juego el {figure} {asked}
    según tú la {figure} es {asked}
    de qué color es el {figure}
    cuántas patas tiene la {figure}
    dónde vive el {figure}
    qué comen los {figure}
    qué ruido hace la {figure}
    cómo hace el {figure}
    de qué tamaño es un {figure}
    de qué está hecha la {figure}
    para qué se usa el {figure}
    qué lleva en la cabeza el {figure}
    el {figure} vive en el agua
    la {figure} pone huevos
    los {figure} tienen pelo
    el {figure} es grande o pequeño
    las {figure} muerden
    el {figure} tiene ruedas
    la {figure} va con electricidad
    un {figure} es un animal
    el {figure} tiene plumas
    es peligrosa la {figure}
    comprueba si el {figure} {asked}
    oye los {figure} saben nadar
  which-figures: |
    cuáles pueden {asked}
    cuáles tienen {asked}
    cuáles son {asked}
    cuáles {asked}
    quién {asked}
    quiénes {asked}
    quién tiene {asked}
    quiénes llevan {asked}
    quién sabe {asked}
    quién más {asked}
    qué animales {asked}
    qué figuras tienen {asked}
    qué personajes llevan un {asked}
    qué cosas son {asked}
    cuántos {asked}
    cuántos tienen {asked}
    cuántas pueden {asked}
    cuántos son {asked}
    cuántos hay con {asked}
    cuáles no {asked}
    quién no tiene {asked}
    cuáles van sin {asked}
    cuántos no pueden {asked}
    dime los que {asked}
    decime cuáles tienen {asked}
    nombra a los que son {asked}
    lista de los que llevan {asked}
    enséñame los de {asked}
    los que tienen {asked} cuáles son
    hay alguno que {asked}
    hay alguna con {asked}
    alguien tiene {asked}
    queda alguno que sepa {asked}
    todos tienen {asked}
    de los que quedan cuáles {asked}
    de los míos quién tiene alas
    entre los que siguen cuántos vuelan
    ella pregunta cuáles {asked}
    quiere saber quién tiene cola
    cuáles viven en el agua
    quiénes tienen cuatro patas
    cuáles son los que nadan
    cuántos llevan sombrero
    cuáles tienen ruedas
    qué animales ponen huevos
    quiénes son los grandes
    cuáles hacen ruido
    cuáles van en la cocina
    cuántos son peludos
    cuáles se enchufan
    cuáles son de color verde
  how-many: |
    me faltan muchos por descartar
    quedan muchos todavía
    cuántos me quedan
    cuántas me quedan
    cuántos quedan
    cuántas figuras quedan
    cuántos personajes me quedan
    cuántas cartas tengo todavía
    cuántos animales siguen
    cuántos faltan
    cuántos me faltan por descartar
    cuántos hay todavía
    cuántos hay ahora en mi tablero
    cuántos siguen en pie
    cuántos siguen en juego
    cuántas siguen levantadas
    cuántas están boca arriba
    cuántos sobran
    cuántos restan
    cuántos sobreviven
    cuántos candidatos tengo
    cuántos sospechosos quedan
    cuántas posibilidades hay
    cuántas opciones me quedan
    entre cuántos estoy
    entre cuántos tengo que adivinar
    cuántos pueden ser aún
    a cuántos he bajado
    en cuántos voy
    con cuántos me quedé
    me quedan muchos
    quedan pocos
    quedan poquitos ya
    me queda solo uno
    quedan más de tres
    todavía hay un montón
    son dos o tres los que quedan
    cuenta los que quedan
    contá los míos
    cuéntame las cartas que tengo
    dime cuántos tengo
    dime solo la cantidad
    el número de los que quedan
    qué cantidad me queda
    sin nombres solo cuántos
    cuántos nos quedan
    cuántas nos faltan
    ella pregunta cuántos quedan
    cuántos le quedan al niño
    quiere saber cuántas tiene
    y ahora cuántos
    cuántos eran los que me quedaban
    cuántos quedaron
  board: |
    quién queda
    quiénes quedan
    cuáles quedan
    cuáles me quedan
    qué me queda
    quién me queda todavía
    qué figuras quedan
    qué animales me quedan
    qué personajes siguen
    qué cartas tengo aún
    quién sigue en pie
    quiénes siguen en juego
    quién sigue dentro
    quién está todavía
    cuáles siguen levantadas
    cuáles están boca arriba
    quiénes sobreviven
    quiénes se salvaron
    cuáles sobran
    cuáles no he descartado
    a quién no eliminé
    quién puede ser todavía
    cuáles pueden ser aún
    entre quiénes estoy
    entre cuáles dudo
    quiénes son los sospechosos
    quiénes son mis candidatos
    qué posibilidades me quedan
    lee mi tablero
    léeme los que quedan
    leeme mi tablero porfa
    cómo está mi tablero
    qué hay en mi tablero
    repasa mi tablero
    muéstrame mi tablero
    dime los que quedan
    decime quiénes siguen
    nombra los restantes
    los nombres de los que faltan
    enumera los que siguen
    recuérdame quién queda
    se me olvidó cuáles quedaban
    los que quedan por favor
    quiénes nos quedan
    ella pregunta quién queda
    quiere oír los que quedan
    dile cuáles le quedan
    y ahora quién queda
    con cuáles me quedé
    quiénes quedaron
    quién sigue en carrera
  still-in: |
    al {figure} ya lo quitamos o no
    habíamos descartado la {figure} o sigue
    el {figure} sigue
    sigue la {figure}
    sigue el {figure} en juego
    la {figure} sigue dentro
    el {figure} sigue en pie
    siguen los {figure}
    todavía está el {figure}
    aún está la {figure}
    está el {figure} todavía ahí
    queda el {figure}
    me queda la {figure}
    todavía tengo al {figure}
    aún tenemos la {figure}
    el {figure} está en mi tablero
    la {figure} sigue en mi lista
    el {figure} sigue levantado
    la {figure} está boca arriba
    el {figure} sigue vivo
    se salvó la {figure}
    sobrevivió el {figure}
    el {figure} sigue siendo posible
    la {figure} todavía es candidata
    el {figure} aún cuenta
    el {figure} está dentro o fuera
    la {figure} sigue o ya no
    el {figure} está fuera
    ya salió la {figure}
    ya se fue el {figure}
    el {figure} está eliminado
    la {figure} quedó descartada
    ya descarté al {figure}
    he eliminado la {figure}
    ya quitamos el {figure}
    sacamos a la {figure}
    ya bajé al {figure}
    taché la {figure}
    se cayó el {figure}
    ya le di la vuelta a la {figure}
    ya no está el {figure}
    el {figure} no había salido ya
    qué pasó con el {figure}
    qué fue de la {figure}
    y el {figure} sigue ahí
    mira si queda el {figure}
    fijate si sigue la {figure}
    dime si el {figure} está descartado
    ella pregunta si sigue el {figure}
    quiere saber si la {figure} ya salió
    el {figure} está entre los que quedan
  out: |
    quién está fuera
    quiénes están afuera
    quién salió
    quiénes salieron ya
    quién se fue
    cuáles se fueron
    quién está eliminado
    quiénes quedaron eliminados
    cuáles están descartadas
    a quién descarté
    a quiénes he eliminado
    cuáles quité
    cuáles hemos quitado
    a quién sacamos
    a quién echamos
    cuáles bajé
    cuáles tumbé
    cuáles taché
    cuáles volteé
    cuáles están boca abajo
    a cuáles les di la vuelta
    quiénes cayeron
    quién ya no está
    quiénes ya no juegan
    cuáles ya no cuentan
    cuáles ya no pueden ser
    quién seguro que no es
    qué figuras salieron
    qué animales descartamos
    qué personajes están tachados
    qué cartas he apartado
    dime los eliminados
    decime los que salieron
    lee los descartados
    lista de descartes
    nombra los que se fueron
    repasa los que quité
    recuérdame quién salió
    los que están fuera por favor
    quién acaba de salir
    quién salió con esa pregunta
    a quién eliminé recién
    cuántos he descartado
    cuántos salieron
    cuántas están fuera
    ella pregunta quién salió
    quiere saber cuáles eliminó
    dile quiénes se fueron
    quién desapareció del tablero
    cuáles son las bajas
    a quién le dijimos adiós
  difference: |
    qué puede hacer el {figure} que el {figure} no
    qué diferencia hay entre el {figure} y la {figure}
    cuál es la diferencia entre un {figure} y un {figure}
    diferencia entre {figure} y {figure}
    en qué se diferencian el {figure} y el {figure}
    en qué se distingue la {figure} del {figure}
    qué distingue al {figure} de la {figure}
    cómo distingo el {figure} del {figure}
    cómo diferencio una {figure} de un {figure}
    cómo sé si es el {figure} o la {figure}
    qué separa al {figure} del {figure}
    qué tiene el {figure} que no tenga la {figure}
    qué hace la {figure} que el {figure} no
    qué le falta al {figure} comparado con el {figure}
    qué cambia entre la {figure} y la {figure}
    qué tienen de distinto el {figure} y la {figure}
    en qué son diferentes los {figure} y las {figure}
    por qué el {figure} es distinto del {figure}
    compara el {figure} con la {figure}
    compárame {figure} y {figure}
    compará la {figure} y el {figure}
    una comparación del {figure} y el {figure}
    {figure} contra {figure} qué cambia
    {figure} versus {figure}
    el {figure} frente a la {figure}
    son iguales el {figure} y el {figure}
    es lo mismo un {figure} que una {figure}
    el {figure} y la {figure} no son lo mismo
    se parecen la {figure} y el {figure}
    en qué se parecen el {figure} y el {figure}
    qué tienen en común la {figure} y la {figure}
    confundo el {figure} con el {figure}
    se me mezclan la {figure} y el {figure}
    no distingo al {figure} de la {figure}
    el {figure} y el {figure} me parecen iguales
    qué pregunto para separar el {figure} y la {figure}
    qué pregunta distingue {figure} de {figure}
    me quedan el {figure} y la {figure} en qué difieren
    estoy entre el {figure} y el {figure} qué los diferencia
    ayúdame a distinguir la {figure} del {figure}
    dime una diferencia entre {figure} y {figure}
    explícame lo distinto del {figure} y la {figure}
    ella pregunta la diferencia entre el {figure} y el {figure}
    no sabe distinguir la {figure} del {figure}
    un rasgo que separe al {figure} de la {figure}
    cómo reconozco cuál es {figure} y cuál {figure}
    en qué se diferencian esos dos
    qué diferencia hay entre los que quedan
    cómo distingo a los dos últimos
    compara los dos que me quedan
    qué tiene uno que no tenga el otro
  describe: |
    qué es un {figure}
    qué es una {figure}
    qué son los {figure}
    un {figure} qué es
    qué es eso de {figure}
    quién es el {figure}
    cómo es el {figure}
    cómo es la {figure}
    cómo son las {figure}
    cómo era el {figure}
    cómo se ve la {figure}
    qué pinta tiene el {figure}
    qué aspecto tiene la {figure}
    a qué se parece un {figure}
    describe el {figure}
    descríbeme la {figure}
    describime al {figure}
    puedes describir el {figure}
    descripción de la {figure}
    háblame del {figure}
    hablame de la {figure}
    cuéntame del {figure}
    contame algo de la {figure}
    platícame del {figure}
    dime cosas sobre el {figure}
    dime todo de la {figure}
    explícame qué es el {figure}
    preséntame a la {figure}
    más detalles del {figure}
    información sobre la {figure}
    datos del {figure}
    características del {figure}
    qué rasgos tiene la {figure}
    lee la ficha del {figure}
    léeme la carta de la {figure}
    qué se ve en la tarjeta del {figure}
    cómo está dibujado el {figure}
    qué sabes del {figure}
    qué tiene de especial la {figure}
    qué tiene el {figure}
    no conozco al {figure}
    no sé qué es una {figure}
    nunca vi un {figure} cómo es
    no me imagino la {figure}
    recuérdame cómo es el {figure}
    ella pregunta qué es un {figure}
    no sabe cómo es la {figure}
    explícale el {figure} al niño
    quiero saber más del {figure}
    y la {figure} cómo es
    no veo el dibujo del {figure} descríbelo
  describe-all: |
    descríbelos todos
    descríbelas todas
    describime a todos
    describe todas las figuras
    describe cada personaje
    describe a los doce
    describe todo el tablero
    descríbemelos uno por uno
    descripción de todos
    todas las descripciones
    una descripción de cada carta
    cómo son todos
    cómo son las figuras
    cómo es cada uno
    cómo son los personajes
    cómo se ven todos
    qué aspecto tiene cada una
    qué pinta tienen
    dime cómo es cada animal
    decime cómo son
    háblame de todos
    háblame de cada figura
    cuéntame algo de cada uno
    contame de todos ellos
    platícame de todos
    explícame todos los personajes
    explica cada carta
    preséntamelos a todos con detalle
    haz las presentaciones completas
    detalla cada uno
    detalles de todos
    información de todas las figuras
    las características de cada uno
    qué rasgos tiene cada cual
    qué tiene cada personaje
    qué hace cada uno
    lee todas las fichas completas
    repásalos con sus detalles
    recorre el tablero describiendo
    no solo los nombres cómo son
    no conozco a ninguno descríbelos
    no veo los dibujos cuéntame cómo son
    soy ciega descríbeme las cartas
    necesito imaginármelos todos
    quiero conocerlos a todos
    ella quiere saber cómo son todos
    descríbeselos al niño
    describe los que quedan
    cómo son los que me quedan
    un retrato de cada uno
    qué sale en cada dibujo
  figures: |
    dime todos los personajes
    dime las figuras otra vez
    decime todos de nuevo
    repite los doce
    repite la lista de figuras
    repíteme los animales
    lee la lista completa
    léeme todos los nombres
    nómbralos a todos
    nombra las doce figuras
    enumera los personajes
    lista de todos
    la lista entera
    pasa lista
    solo los nombres de todos
    cuáles son los doce
    cuáles son las figuras
    quiénes son los personajes
    qué figuras hay
    qué animales hay
    qué personajes tiene el juego
    qué cosas hay en este juego
    qué cartas vienen
    quiénes están en el juego
    quiénes participan
    quiénes había al principio
    cuáles eran todos
    con cuáles empezamos
    el tablero completo desde el inicio
    todos incluidos los eliminados
    cómo se llaman todos
    cómo se llamaban los muñecos
    entre cuáles puedo elegir
    de cuáles escojo
    qué puedo ser
    quién puedo ser
    qué hay para escoger
    a quién puedo elegir
    cuáles eran las opciones
    se me olvidaron los personajes
    no me acuerdo de cuáles hay
    recuérdame todas las figuras
    no escuché todos los nombres
    vuelve a nombrarlos
    otra vez los animales
    muéstrame todas las cartas
    enséñame la baraja entera
    ella quiere oír todos otra vez
    dile qué figuras hay
    pregunta qué animales salen
    el elenco completo
    cuáles eran
    qué personajes había
    quiénes había para elegir
    cuáles son los que hay
    qué había para escoger
    cuáles dijiste que había
    entre cuáles elijo
  rival-board: |
    cuántos te quedan
    cuántas te quedan a ti
    cuántos te quedan a vos
    cuántos le quedan a usted
    y a ti cuántos
    cuántos tienes tú todavía
    cuántos te faltan
    cuántas cartas tienes levantadas
    cuántos descartaste tú
    entre cuántos dudas
    cuáles te quedan
    quién te queda a ti
    qué te queda
    qué figuras tienes aún
    cuáles tenés vos todavía
    a quiénes eliminaste
    cuáles has descartado tú
    quién salió de tu tablero
    cómo está tu tablero
    qué hay en tu tablero
    léeme tu tablero
    enséñame tu lado
    dime los que te quedan
    quiénes son tus candidatos
    de quién sospechas
    entre cuáles estás tú
    cuáles son tus finalistas
    cómo vas tú
    cómo vas vos
    por dónde vas
    qué tal lo llevas tú
    estás cerca
    estás cerca de adivinar el mío
    te falta mucho
    te falta poco para sacarlo
    ya casi lo tienes
    ya sabes cuál es el mío
    ya sabés quién soy
    tienes idea del mío
    te estás acercando
    te quedan más que a mí
    te queda solo uno
    cuántos le quedan a la computadora
    qué le queda al ordenador
    cómo va la máquina
    el tablero del rival
    qué tiene mi contrincante
    ella pregunta cuántos te quedan
    quiere saber cómo vas tú
    dile cuáles te faltan a ti
  asked: |
    qué he preguntado
    qué pregunté ya
    qué preguntas hice
    qué preguntas llevo
    qué hemos preguntado hasta ahora
    cuáles preguntas ya salieron
    qué te pregunté antes
    cuál fue mi última pregunta
    cuál fue mi primera pregunta
    cuántas preguntas hice
    cuántas preguntas llevamos
    repasa las preguntas
    repasemos preguntas y respuestas
    repite mis preguntas anteriores
    lee las preguntas hechas
    lista de preguntas
    el historial de preguntas
    resumen de lo preguntado
    recapitula las respuestas
    recuérdame lo que pregunté
    recordame tus respuestas
    se me olvidó qué pregunté
    no quiero repetir pregunta cuáles hice
    qué me contestaste
    qué me has respondido hasta ahora
    qué respondiste antes
    a qué dijiste que sí
    a qué me dijiste que no
    cuáles fueron los síes y los noes
    qué sé hasta ahora
    qué sabemos del tuyo
    qué sé ya de tu figura
    qué he averiguado
    qué descubrimos hasta aquí
    qué pistas tengo ya
    junta lo que sabemos
    ya pregunté si {asked}
    ya te pregunté si tiene {asked}
    he preguntado lo de {asked}
    qué dijiste cuando pregunté si {asked}
    me habías dicho que vuela o que no
    esa ya la pregunté
    qué me preguntaste tú antes
    qué preguntas me has hecho
    qué te contesté yo
    cuáles fueron mis respuestas
    qué sabes del mío hasta ahora
    ella no recuerda qué preguntó
    dile lo que ya preguntó
    qué preguntó mi hermano
    todo lo preguntado en orden
  meaning: |
    qué significa mamífero
    qué quiere decir reptil
    qué es un anfibio
    qué son las escamas
    qué son las branquias
    qué es una aleta
    qué son las pezuñas
    qué es un hocico
    qué es el pelaje
    qué es un caparazón
    qué son las antenas
    qué es eso de melena
    colmillos qué son
    trompa qué significa
    qué significa carnívoro
    herbívoro qué quiere decir
    qué es ser ovíparo
    qué quiere decir nocturno
    qué significa salvaje
    a qué te refieres con doméstico
    qué es un depredador
    qué es acuático
    qué es un insecto
    qué es la sabana
    qué es un electrodoméstico
    qué significa eléctrico
    qué es un enchufe
    qué es un motor
    qué es un vehículo
    qué quiere decir mueble
    qué es un utensilio
    qué es un asa
    define herramienta
    definición de recipiente
    qué significa frágil
    no entiendo la palabra metálico
    no sé qué significa hueco
    no conozco la palabra transparente
    en qué sentido dices vivo
    qué entiendes por grande
    qué cuenta como pata
    explícame la palabra descartar
    ella pregunta qué significa plumaje
    no sabe qué son las garras
    qué significa {asked}
    qué quiere decir {asked}
    qué es {asked}
    {asked} qué es eso
    a qué te refieres con {asked}
    no entiendo eso de {asked}
    explícale qué es una {asked}
    cómo que {asked}
    qué significa esa palabra
    qué quiere decir eso
    esa palabra no me la sé
  other-figure: |
    quiero cambiar de personaje
    quiero cambiar mi figura
    quiero otro animal
    quiero ser otro
    quiero ser otra cosa
    puedo cambiar el mío
    puedo elegir otro
    me dejas escoger otra
    déjame elegir de nuevo
    dejame cambiar el mío
    cambio mi secreto
    voy a cambiar de carta
    elijo otra vez
    vuelvo a escoger
    voy a pensar en otro
    agarro otra tarjeta
    cojo otra carta
    necesito un secreto nuevo
    ya no quiero el mío
    no me gusta el que elegí
    ya no quiero ser ese
    el mío es muy fácil lo cambio
    elegí mal mi personaje
    me arrepentí de mi figura
    cambié de idea quiero otro
    mejor me pido otro
    mi hermano vio el mío elijo otro
    se me escapó cuál era lo cambio
    ya lo dije en voz alta escojo otra
    se vale cambiar de animal
    estoy a tiempo de cambiar el mío
    ella quiere cambiar de figura
    él quiere elegir otro
    dice que ya no quiere ese personaje
    la niña cambió de animal
    queremos cambiar el nuestro
    cambio al {figure}
    me cambio a la {figure}
    cambia el mío por el {figure}
    mejor soy el {figure}
    ahora quiero ser la {figure}
    prefiero ser el {figure}
    puedo ser el {figure} en vez de este
    ya no quiero ser el {figure}
    ya no soy la {figure}
    en lugar del {figure} quiero ser la {figure}
    cambio mi {figure} por otro
    al final el mío será el {figure}
    ella quiere cambiarse al {figure}
    reemplaza mi figura por la {figure}
  forgot: |
    se me olvidó el mío
    se me ha olvidado cuál elegí
    me olvidé del mío
    me olvidé quién era yo
    olvidé mi personaje
    olvidé mi secreto
    uy se me olvidó mi figura
    no me acuerdo del mío
    no me acuerdo cuál escogí
    no recuerdo mi animal
    no recuerdo qué era yo
    ya no sé quién soy
    ya no sé cuál era la mía
    ya no sé en cuál pensé
    cuál era el mío
    cuál era la mía
    cuál elegí yo
    qué había escogido yo
    quién era yo
    qué era yo
    yo qué soy que no me acuerdo
    cuál era mi secreto
    cuál era mi carta
    cómo se llamaba mi muñeco
    qué animal tenía yo
    recuérdame el mío
    recordame cuál elegí
    dime cuál era mi figura
    tú sabes cuál elegí yo
    te acuerdas del mío
    se me fue el mío
    se me fue de la cabeza mi personaje
    se me borró cuál tenía
    me quedé en blanco con el mío
    se me fue el santo al cielo cuál era yo
    se me fue la onda cuál escogí
    tengo el mío en la punta de la lengua
    perdí mi carta y no sé cuál era
    me hice un lío con cuál era el mío
    no sé si yo era el {figure} o la {figure}
    yo era el {figure} o cuál
    ella olvidó el suyo
    se le olvidó su figura
    él no se acuerda de cuál eligió
    ya no sabe quién es
    dice que se le olvidó su animal
    no me dijo cuál y ahora no se acuerda
    se nos olvidó el nuestro
    no recordamos cuál elegimos
    qué memoria la mía olvidé mi figura
other:
  other: |
    guarda tu {figure} en el baúl
    recoge el {figure} del piso
    quién dejó la {figure} en la escalera
    dónde está tu {figure} de peluche
    has visto mi {figure} mamá
    pásame el {figure} Juan
    tráeme la {figure} de la cocina
    hay que comprar otro {figure}
    se rompió la {figure} de la abuela
    limpiaste el {figure}
    no tires el {figure}
    devuélvele el {figure} a tu hermano
    no le pegues con la {figure}
    ayer vimos un {figure} en el zoo
    en la granja había muchos {figure}
    mi amiga tiene una mochila de {figure}
    mi pijama es de {figure}
    en carnaval me disfracé de {figure}
    en el cole dibujé una {figure}
    soñé con un {figure} enorme
    había una vez un {figure} que no quería dormir
    y entonces la {figure} se fue al bosque
    mi tío le tiene miedo a los {figure}
    están dando un programa de {figure}
    comes como un {figure}
    la tarta va a ser de {figure}
    cuánto costó el {figure} nuevo
    no digas que tienes el {figure} cariño
    shh no le cuentes que es la {figure}
    quieres ser el {figure} mi amor
    tú crees que es la {figure} cielo
    pregúntale si es el {figure} hijo
    mira el dibujo del {figure} corazón
    te acuerdas del {figure} del cuento peque
    hay que sacar al {stranger}
    le diste de comer al {stranger}
    el {stranger} del vecino no para
    bájate del sofá {stranger} malo
    mañana llevamos al {stranger} al veterinario
    mamá me compras un {stranger}
    para mi cumple quiero una fiesta de {stranger}
    mi primo tiene un {stranger}
    vimos una película de un {stranger}
    el {stranger} se escondió en la cueva
    anoche soñé con una {stranger}
    dónde quedó el disfraz de {stranger}
    deja en paz al {stranger}
    ya comió la {stranger}
    está dormido el {stranger}
    papá los {stranger} van al cielo
    me lees el cuento de la {stranger}
    tu hermano está aprendiendo a {asked}
    mañana vamos a {asked} con el abuelo
    deja de {asked} en el salón
    me gustaría {asked} algún día
    ponte el {asked} que hace sol
    quítate la {asked} para comer
    dónde dejaste tu {asked}
    me duelen las {asked}
    lávate las {asked}
    la mesa tiene una {asked} floja
    compré un {asked} en el mercado
    tu tía sabe {asked} muy bien
    pregúntale si {asked} mi vida
    dile si el tuyo tiene {asked} cariño
    tú qué dices corazón {asked} o no
    fíjate si tiene {asked} mi amor
    piensa hija el tuyo puede {asked}
    dímelo al oído
    no lo digas en voz alta
    no mires la carta de tu hermana
    qué le quieres preguntar tesoro
    hazle una pregunta campeón
    ya elegiste mi cielo
    cuál crees que es peque
    qué buena pregunta hija
    papá has visto mis botas
    mamá tienes un pañuelo
    tienes hambre cariño
    tiene pilas el mando
    tiene azúcar mi café
    es tuya esta chaqueta
    es de lana este suéter
    es grande el coche nuevo de tu hermano
    es hoy la reunión del cole
    está caliente la leche
    está viva la planta del balcón
    lleva gorro el niño
    llevas las llaves
    puedes abrir la puerta Ana
    puede venir Lucas a dormir
    sabe tu madre que llegamos tarde
    vive todavía en Lima tu prima
    come bien en la guardería
    le gusta el puré al bebé
    duerme ya la niña
    hace ruido la lavadora
    se puede congelar esto
    cabe otra bolsa en el carro
    funciona el ascensor
    muerde tu perro señor
    pica mucho el chile
    tenés fuego che
    sos vos Mariana
    eres tú Pedro
    es la abuela al teléfono
    quién es a estas horas
    quién queda por ducharse
    cuántos huevos quedan
    cuántas galletas te comiste
    quién dejó la leche fuera
    se me olvidó comprar el pan
    voy a cambiar las sábanas
    qué te preguntó el médico
    qué significa esta factura Jorge
    adivina quién viene a cenar
    huele a quemado o soy yo
    vas a querer postre
    ya vino el del gas
    a qué hora vuela tu hermana
    te pusiste crema
    ordenaste tu cuarto
    ha vuelto ya papá
    te abrochaste el cinturón
    encontraste tus tenis
    está planchada mi blusa
    tiene fruta la lonchera
    es de tu talla ese abrigo
    está rico el bocadillo
    tienes sueño mi bebé
    hay partido esta noche
    va tu hermana a la piscina hoy
    tiene garaje el hotel
    es muy cara esa guardería
    le queda chico el uniforme
    se lava a mano esta bufanda
    puedes bajar a por el correo
    sabes dónde está la escoba
    te dieron vuelto
    viene con papas la hamburguesa
    lleva huevo el bizcocho
    está ocupado el baño
    tiene tos todavía tu hijo
    trabaja mañana tu marido
    es alérgica tu sobrina
    quieres que caliente la sopa
    te gustó el regalo de la tía
    es verdad que se casa Laura
    cuánta diferencia hay de precio
    eliminaron a México del mundial
    quién se queda a comer mañana
    es un secreto entre la abuela y yo
    olvidé el bolso en la oficina
    hay que cambiarle las pilas al {figure}
    no te metas el {figure} en la boca
    tu disfraz de {figure} ya no te entra
    en vacaciones iremos a ver los {figure}
    la tía tiene una {figure} de adorno
    dejaron el {figure} bajo la lluvia
    en el recreo jugamos al {figure}
    mamá me pelas una {stranger}
    paseaste al {stranger} esta mañana
    en mi calzoncillo hay un {stranger}
    sécate las {asked} antes de entrar
    este verano aprenderás a {asked} con papá
    si tiene frío ponle un abrigo
    si puede que venga mañana
    si no puede no pasa nada
    si vuela la cometa me avisas
    tu tía tiene un {asked} precioso
    el abuelo lleva {asked} los domingos
    tu primo tiene un {asked} igual
    la vecina se compró un {asked} nuevo
    papá tiene el {asked} en el coche
    baja los pies del {stranger}
    bájate del {stranger} ahora mismo
    no saltes en el {stranger}
    deja el {stranger} en su sitio
    quita eso del {stranger}
    te pusiste el abrigo
    te has lavado los dientes
    hiciste la tarea
    has visto mi teléfono
    tienes las llaves
    ya comiste
    te duele la rodilla
    tienes frío en los pies
    tienes fiebre
    tienes hambre
    tienes sueño
    tienes ganas de hacer pis
    cerraste la puerta
    llevas los guantes en la mochila
    quieres más pasta
    quieres el jersey rojo o el azul
    me pasas la sal
    puedes abrir la ventana
    puedes recogerme a las seis
    puedes poner la mesa
    puedes bajar la basura
    quedan huevos
    vamos en coche
    podemos pedir una pizza
    hay jugo
    está lloviendo
    ya es tan tarde
    está lista la cena
    está apagado el horno
    está seca la ropa
    está caliente la sopa
    vino el cartero
    llamó la abuela
    abre la tienda el domingo
    está despierto tu hermano
    tienes las manos limpias
    tienes el pelo mojado
    están acostados los niños
    es tu vaso
    es mío este suéter
    está muy caliente el agua
    está buena la leche
    cabe en el maletero la compra
    esto va a la lavadora
    ya estás vestido
    estás en casa esta noche
    puedo comer un helado
    te hago un sándwich
    alguien le dio de comer al gato
    está tu madre en la cocina
    ve al baño
    se come con tenedor
    ponte el gorro que hace frío
