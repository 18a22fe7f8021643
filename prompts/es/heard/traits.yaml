# Ways to ask about each trait; prompts/en/heard/traits.yaml explains them. The sentences are model-written.

same:
  person: es (humano | un humano | una persona de verdad | una persona real) | es alguien | es gente
  bird: es un pájaro
  fish: es un pescado
  insect: es un insecto
  cat: es un (gato | felino)
  pet: es una mascota | se puede tener (de | como) mascota | es un animal (doméstico | de compañía) | es doméstico
    | se puede tener en casa (de | como) mascota | sirve de mascota
  wild: es salvaje | vive (en la naturaleza | en libertad | suelto) | es silvestre
  boy: es (macho | varón | masculino | chico | un niño | niño | un nene) | es de (sexo | género) masculino
  girl: es (hembra | femenino | chica | una niña | niña | una nena) | es de (sexo | género) femenino
  man: es (un señor | hombre)
  woman: es (una señora | mujer | una dama)
  grown-up: es (un adulto | adulto | mayor de edad)
  old: es (anciano | mayor | un anciano | un viejo | una persona mayor | un señor mayor | un abuelo) | tiene muchos años
  young: es un (crío | menor)
  mother: tiene (familia | mamá y papá)
  caterpillar: (era | fue) una oruga [antes] | (viene | sale | nace) de (una oruga | un capullo)
  like-person: tiene (forma | cuerpo | aspecto) (humana | de persona) | es (humanoide | como una persona) | parece una persona
  half-fish: tiene cola de (pez | pescado) | es mitad (persona | mujer) [y] mitad pez | es mitad pez [y] mitad (persona | mujer)
    | es (medio pez | mitad persona | medio persona)
  job: trabaja | tiene (oficio | profesión) | es (un trabajo | un oficio | una profesión) | va a trabajar
  fruit: es fruta | es un fruto
  vegetable: es (una hortaliza | un vegetal)
  machine: es mecánico | es algo mecánico
  device: es (un electrodoméstico | tecnología | tecnológico | un dispositivo | un aparato (electrónico | eléctrico))
  vehicle: es un [medio de] transporte | sirve para (viajar | transportarse | desplazarse | moverse | trasladarse)
    | sirve para ir (a sitios | a lugares | de un (sitio | lugar | lado) a otro) | se puede viajar (en él | dentro)
    | te lleva a (sitios | lugares | otros lugares) | sirve (de | como) transporte
  instrument: es un instrumento
  clothing: es (ropa | una prenda [de vestir]) | se puede vestir | sirve para vestirse
  object: es (una cosa | inanimado | un objeto inanimado) | es un objeto sin vida
  man-made: es artificial | (está | es) (fabricado | construido | creado | inventado) por personas
    | lo (hacen | fabrican | hicieron | inventaron | construyen | hizo | inventó) las personas
    | (está | es) (hecho | fabricado) por el hombre | lo (hizo | inventó | fabricó) (alguien | el hombre) | se fabrica
  natural: es natural
  alive: es (un ser vivo | un ser viviente | algo vivo | una cosa viva) | tiene vida | vive | se puede morir
  real: es (real | de verdad | verdadero | un animal real | de la vida real) | existe [en la vida real | en la realidad | en el mundo real]
    | se puede ver en la vida real
  pretend: es (de mentira | de mentirijillas | inventado | de fantasía | fantástico | ficticio | de ficción | mitológico | irreal)
    | es un (ser | animal) (fantástico | mitológico | imaginario | de fantasía | inventado)
    | es una criatura (fantástica | mitológica | imaginaria) | es un personaje (de ficción | inventado)
    | existe en la imaginación
  story: es de [los] cuentos [de hadas] | es un personaje de cuento | (sale | aparece | está) en (un cuento [de hadas] | las historias)
    | es de (fábula | leyendas y cuentos)
  movies: es de (una película | las películas | dibujos animados | caricatura) | (sale | aparece | se ve) en (el cine | la tele | los dibujos [animados] | las caricaturas | una película)
  magic: es mágico | tiene (magia | poderes mágicos) | (hace | lanza) (hechizos | conjuros | trucos de magia) | usa magia | sabe magia
    | tiene que ver con la magia | hace magia con hechizos
  powers: tiene (superpoderes | poderes especiales)
  eyes: tiene dos ojos
  long-nose: su nariz es larga
  carrot: su nariz es una zanahoria | tiene una zanahoria (de | por | en la) nariz
  big-ears: tiene (orejas largas | orejotas) | es orejón | es orejudo | tiene orejas enormes
  sharp-teeth: tiene dientes (puntiagudos | filosos | de punta)
  neck: tiene cuello largo
  beard: es barbudo | tiene (barba larga | barba blanca | perilla)
  fur: tiene (pelaje | mucho pelo | pelo en el cuerpo | pelo por todo el cuerpo | pelitos)
  feathers: tiene plumaje | es emplumado
  scales: es escamoso
  bones: tiene (esqueleto | columna [vertebral]) | es vertebrado
  blood: sangra
  warm-blood: tiene sangre caliente
  cold-blood: tiene sangre fría
  shell: tiene (concha | coraza)
  trunk: tiene (una trompa larga | una trompa grande)
  tusks: tiene colmillos (largos | grandes | de marfil | de elefante)
  spikes: tiene (pinchos | espinas) | pincha
  whiskers: tiene bigotes
  wings: tiene (dos alas | alas para volar) | es alado | aletea | vuela con alas
  arms: tiene dos brazos
  hands: tiene dos manos
  claws: tiene (zarpas | garras afiladas)
  paws: tiene almohadillas
  hooves: tiene cascos en las patas
  legs: tiene (patas | patas para caminar | extremidades)
  two-legs: tiene dos (patas | pies) | es bípedo | camina (en | con | sobre | a) dos (patas | pies) | camina (erguido | de pie)
    | es de dos patas
  four-legs: es (cuadrúpedo | de cuatro patas) | (camina | va) (en | con | sobre | a) cuatro patas | tiene cuatro pies
  wheels: (va | se mueve | camina) (sobre | con) ruedas | es de ruedas | tiene ruedas para (moverse | andar)
  two-wheels: es de dos ruedas
  pedals: se (pedalea | puede pedalear) | hay que pedalear | (funciona | va | se mueve) con pedales
  engine: es (motorizado | de motor) | (funciona | va | se mueve) con motor
  propeller: tiene (aspas que giran | una hélice que gira)
  blades: tiene (aspas | cuchillas)
  handlebars: tiene manillar
  bell: tiene campana
  handle: tiene (asa | mango | agarradera | manija)
  buttons: tiene botones para (apretar | pulsar)
  seat: tiene (sillín | un lugar para sentarse)
  electric: es (eléctrico | electrónico) | (necesita | tiene | gasta) (electricidad | corriente) | (funciona | va) con (electricidad | corriente) | funciona con luz
    | necesita electricidad para funcionar
  plug: tiene (enchufe | cable) | se (conecta | enchufa) a la (corriente | pared | luz) | se puede enchufar | hay que enchufarlo
  batteries: (usa | necesita) pilas | (funciona | va) (con | a) pilas | es de pilas
  fuel: (usa | gasta | lleva) combustible | (funciona | va) con combustible | necesita combustible para funcionar
    | se le (echa | pone) (combustible | gasolina) | hay que (echarle | ponerle) (combustible | gasolina)
  pilot: tiene piloto | se pilota | se puede pilotar | lo (maneja | conduce) un piloto
  hat: lleva sombrero en la cabeza | se pone sombrero
  pointy-hat: tiene un sombrero (puntiagudo | de pico | picudo)
  cowboy-hat: tiene un sombrero vaquero
  clothes: (va | está) vestido | se viste | se pone ropa
  shoes: lleva (zapatos | calzado | botas de vaquero) | se pone zapatos
  cloak: lleva túnica
  wand: tiene una varita mágica | hace magia con una varita
  lasso: tiene una (cuerda | soga | reata)
  weapon: (va | está) armado
  gun: dispara
  yellow: es amarillo como un plátano
  orange: es anaranjado
  pink: es rosado
  white: es blanco como la nieve
  silver: es de color plata
  gold: es de color oro
  black-and-white: es negro y blanco
  shiny: brilla | es reluciente | tiene brillo
  colorful: es (colorido | multicolor | de colores | de varios colores | de colorines)
    | tiene (colores | muchos colores | varios colores | colores vivos | más de un color | diferentes colores)
  spots: tiene (lunares | puntos | pintas | motas) | es (moteado | manchado)
  stripes: es (rayado | de rayas | a rayas) | tiene franjas
  metal: es metálico | tiene (partes | piezas) de metal
  glass: es de cristal
  snow: es de bolas de nieve
  soft: es suave y blando
  hard: es (firme | rígido)
  sharp: es (filoso | cortante) | tiene filo
  round: es (circular | redondeado | un círculo) | tiene forma (redonda | circular | de círculo | de bola | de pelota)
  square: es (cuadrado | rectangular) | tiene forma (cuadrada | rectangular)
  long: es alargado | tiene forma alargada
  curved: (es | está) (curvado | doblado | torcido) | tiene forma curva
  thin: es (flaco | fino | estrecho)
  fat: es (gordo | rechoncho | regordete)
  hot: quema | es caliente
  icy: (es | está) (frío | helado | congelado)
  wet: está (mojado | húmedo)
  slimy: es viscoso
  rough: es (rugoso | arrugado | rasposo) | tiene (la piel (áspera | rugosa | arrugada) | arrugas) | raspa
  smelly: apesta | es apestoso | huele feo | tiene mal olor
  fragile: es (frágil | delicado) | se rompe | se rompe fácil | se quiebra
  small: se puede (sostener | tener | llevar | agarrar | coger | sujetar | tomar) (en | con) (la | una) mano
    | cabe en (una mano | la palma de la mano) | se puede levantar con una mano
  pocket: se puede (meter | llevar | guardar) en el bolsillo | es de bolsillo | me (cabe | entra) en el bolsillo
  shoebox: se puede meter en una caja de zapatos
  backpack: se puede (meter | llevar | guardar) en la mochila
  fits-car: se puede meter en un coche
  fits-indoors: cabe en (una casa | la sala | un dormitorio)
  carry: se puede (levantar | cargar | llevar | alzar | transportar) | es portátil | se puede (cargar | coger | tomar | levantar) en brazos
  tall: es de gran altura | mide mucho
  heavy: es pesado | pesa | pesa (toneladas | una tonelada) | pesa (muchísimo | un montón | muchos kilos)
  light: es (ligero | liviano)
  water: es (acuático | un animal acuático | de agua) | vive (bajo el | debajo del | dentro del) agua
    | vive en el agua como un pez | pasa [mucho] tiempo en el agua
  sea: es (marino | un animal marino | del mar | un animal de mar) | vive (bajo el | en el fondo del) mar | nada en el mar
  river: vive en (un río | un estanque | agua dulce) | es de río
  land: vive en (la tierra | el suelo) | es (terrestre | un animal terrestre | de tierra) | (va | se mueve | camina) por [la] tierra
  cold: le gusta (el frío | la nieve | el hielo | el invierno | el clima frío) | aguanta el frío
    | le gusta (estar | vivir) en (el frío | la nieve)
  icy-home: vive en (el frío | la nieve | el hielo | la Antártida | el Polo Sur | un clima frío) | vive donde (hace frío | nieva | hay nieve | hay hielo)
    | es de (un lugar frío | clima frío)
    | vive en un lugar con (nieve | hielo) | vive con [mucho] frío | vive en un lugar (muy frío | nevado)
  pole: vive en el polo
  warm-place: vive donde hace calor | vive en un (lugar | clima) (cálido | caliente | tropical) | es (tropical | de clima cálido)
    | vive en un lugar [de] calor
  west: (es del | vive en el) (oeste | viejo oeste | salvaje oeste) | vive en el Lejano Oeste | sale en películas del oeste
  africa: es (africano | de África | un animal africano)
  jungle: es de la selva | es un animal de la selva
  forest: es del bosque
  nest: (hace | construye) nidos | vive en un nido
  herd: vive (con otros | en familia | acompañado) | va en grupo
  farm: es de [la] granja | es un animal de granja
  zoo: (está | vive) en el zoológico | es un animal de zoológico
  cave: vive en una cueva
  space: es del espacio [exterior] | vive en el espacio
  sky: está en el (cielo | aire)
  outside: (está | vive | se encuentra | se usa) (fuera | afuera | en el exterior | fuera de casa) | se usa al aire libre | es de exterior
  home: (está | vive | se usa) dentro [de casa] | es (de la casa | una cosa de la casa | un objeto de la casa | del hogar | de interior)
    | se puede tener en casa
  kitchen: es de la cocina | va en la cocina
  bathroom: es del baño | está en el cuarto de baño
  bedroom: está en (la habitación | la recámara)
  living-room: está en (el salón | el living | la sala de estar)
  school: está en (clase | el aula)
  garage: (está | se aparca | se estaciona) en el garaje
  road: (va | camina | circula) (por | en) la (calle | carretera) | (está | se usa) en la (calle | carretera)
  winter: es (de invierno | invernal) | (sale | aparece | se ve | se hace) en invierno | tiene que ver con el invierno
  christmas: es (navideño | de Navidad) | (sale | aparece | se ve) en Navidad | tiene que ver con la Navidad
    | se hace en Navidad
  fly: va por (el aire | el cielo) | es (volador | aéreo) | (se mueve | viaja | se desplaza) por el aire | puede despegar | vuela alto
    | vuela como un pájaro | se eleva
  hover: (flota | se queda quieto | se queda parado | se mantiene) en el aire
  swim: es [buen] nadador | le gusta nadar | se mueve (nadando | por el agua) | nada como un pez
  dive: se sumerge | nada (bajo el | debajo del) agua
  walk: va (a pie | caminando) | camina con (los pies | patas)
  jump: salta alto
  hop: (va | camina | se mueve) (saltando | a saltos) | da saltitos
  climb: se sube a los árboles
  crawl: repta | gatea | va arrastrándose
  move: se mueve | se mueve (por sí mismo | por su cuenta) | se desplaza | puede (desplazarse | moverse) | tiene movimiento
  spin: gira | tiene (algo que gira | partes que giran)
  fast: (va | corre | se mueve | camina) rápido | es veloz | corre mucho | va a (mucha | gran) velocidad
  faster-than-person: (corre | va | se mueve) más rápido que una persona
  faster-than-car: (corre | va | se mueve) más rápido que un coche
  slow: (va | camina | se mueve) (despacio | lento)
  talk: dice (palabras | cosas) | habla como una persona | se puede hablar con él
    | se puede hablar | habla con (la gente | palabras)
  hear: escucha
  sing: canta canciones | le gusta cantar | es cantante
  read: lee libros
  rescue: sirve para rescatar [gente] | rescata | salva (vidas | gente)
  sound: hace (ruido | sonidos) | suena | emite sonidos | se oye | hace ruidos
  loud: es (ruidoso | escandaloso) | hace un ruido fuerte | suena (fuerte | mucho)
  quiet: es callado
  roar: (hace | da) rugidos
  beep: pita | hace (pitidos | bip bip)
  bark: (dice | hace) guau
  waddle: se (tambalea | bambolea | contonea) [al caminar] | camina (balanceándose | como un pato)
  float: flota
  fire: (escupe | lanza | tira | saca | sopla | respira | bota) (fuego | llamas) [por la boca] | echa (llamas | fuego por la boca)
    | le sale fuego [de la boca | por la boca] | hace fuego
  breathe: puede respirar | (necesita | respira) (aire | oxígeno)
  breathe-water: tiene (branquias | agallas) | respira (debajo del | dentro del | en el) agua
  drinks: puede beber | (bebe | toma) agua
  eats: (come | necesita) comida | come cosas | se alimenta | puede comer | necesita alimentarse | le (da | entra) hambre
  eats-meat: es (carnívoro | un carnívoro | un animal carnívoro) | come [otros] animales
  hunts: es [un] (depredador | cazador) | caza [otros] animales | puede cazar
  eats-plants: es (herbívoro | un herbívoro | un animal herbívoro | vegetariano) | come (hierba | hojas | verduras | vegetales)
  eats-fish: come peces | pesca | caza peces
  eats-bugs: (come | caza | atrapa) (insectos | moscas)
  flowers: le gustan las flores | se (posa | para) en las flores | (bebe | toma | chupa) néctar | poliniza
  sleeps: duerme (de | por la | en la) noche | puede dormir | duerme la siesta
  poop: hace popó | va al baño | caga
  night: es (nocturno | un animal nocturno) | (está despierto | sale | vuela) (de | por la | en la) noche
  eggs: es ovíparo | (nace | sale) de un huevo | tiene huevos
  web: (hace | tiene) telarañas | teje
  dangerous: es peligroso para las personas | es un peligro
  poisonous: tiene veneno | es tóxico
  scary: asusta | me (da miedo | asusta) | asusta a la gente | es (aterrador | terrorífico | espantoso) | espanta
    | da [mucho] (miedo | susto)
  friendly: es (simpático | amistoso | amigable | bueno | cariñoso | manso | de los buenos | buena gente)
  mean: es (malvado | un villano | de los malos | el malo)
  beautiful: es (lindo | hermoso | guapo | bello | precioso)
  smart: es listo
  feelings: tiene emociones | siente [cosas | dolor | emociones] | puede (llorar | estar triste | estar feliz) | se (pone | puede poner) (triste | contento)
  think: tiene (mente | pensamientos | conciencia)
  cute: es tierno
  strong: tiene [mucha] fuerza | es (poderoso | forzudo)
  rides-horse: (va | camina) (a | en) caballo | cabalga | se sube a un caballo
  cows: (cuida | arrea) (vacas | ganado) | trabaja con ganado
  treasure: (cuida | protege | vigila) un tesoro
  melt: se (derrite | funde | deshace) [con el (sol | calor) | al sol | en verano] | se (convierte | vuelve) en agua
    | se (hace | vuelve) agua [con el (sol | calor)] | se derrite (si | cuando) (hace calor | sale el sol)
  rust: se oxida
  grow: se hace (grande | mayor)
  babies: tiene (bebés | hijos | cachorros) | se reproduce
  grows-on-trees: nace de un árbol | crece en una planta | se da en los árboles
  glow: tiene (luz | luces) | se ilumina | ilumina | alumbra
  time: (dice | marca | muestra) la hora | sirve para (ver | saber | mirar) la hora
  food: es (comida | comestible | un alimento | de comer | algo de comer)
  monkey-food: lo comen los monos
  drink: es (una bebida | de beber) | se puede tomar
  sweet: tiene (sabor dulce | azúcar)
  tasty: es (rico | delicioso) | tiene buen sabor
  meal: se puede (desayunar | merendar) | se come (en el desayuno | de merienda | en la merienda | de postre)
    | se come para (desayunar | merendar) | se toma (en el desayuno | de merienda)
  healthy: es (sano | saludable | nutritivo | bueno para la salud)
  cook: se puede (cocer | freír)
  peel: tiene cáscara | hay que pelarlo [para comerlo] | se puede quitar la (cáscara | piel)
  ride: se puede montar [en él | encima] | sirve para (pasear | dar un paseo) | se puede (pasear | andar | dar una vuelta) en él
    | se puede ir (montado | subido) | se monta la gente
  exercise: sirve para hacer deporte | se puede hacer (ejercicio | deporte) con él
  passengers: (lleva | transporta) (pasajeros | personas) | sirve para (llevar | transportar) (gente | pasajeros) | me puede llevar
  drive: se puede manejar
  helmet: (necesita | hace falta) casco | hay que (llevar | ponerse) casco
  fly-in: se puede volar (en él | dentro) | sirve para volar
  sit: se puede sentar (encima | en él) | sirve para sentarse encima
  climb-on: se puede subir [encima | en él]
  get-in: se puede (entrar | meter) [dentro | adentro] | (te puedes | me puedo) meter (dentro | adentro)
  sleep-on: sirve para (dormir | acostarse | tumbarse) | se puede (dormir | acostar | tumbar) (encima | en él)
  cuddle: es (abrazable | achuchable) | sirve para abrazar | se le puede dar un abrazo
  squeeze: se puede (apretar | aplastar | estrujar | apachurrar) | es (esponjoso | mullido)
  play: (se puede | puedes) jugar con él | se puede jugar | los niños juegan con él
  throw: se puede (tirar | aventar | arrojar)
  build: se puede (hacer | armar) | se puede (hacer | construir) con (nieve | las manos)
  buy: se puede (comprar | vender) | (está | se vende) en las tiendas | está a la venta
  costs-money: hay que pagar
  groceries: (está | se vende) en el supermercado
  expensive: es (caro | costoso) | cuesta mucho
  daily: se usa (a diario | cada día | diariamente) | es de uso diario
  switch: se puede (apagar | encender y apagar) | tiene interruptor
  open: se puede (cerrar | abrir y cerrar)
  watch: sirve para ver (películas | caricaturas | dibujos | programas)
  cut: corta [cosas] | (se puede | puedes) cortar con él | sirve para (cortar cosas | recortar)
  eat-with: es un cubierto | (se puede | puedes) comer con él | se usa para comer
  brush: sirve para (cepillarse | limpiarse) los dientes | limpia los dientes
  wash: sirve para (limpiarse | asearse | la higiene)
  washable: se puede limpiar | es lavable
  container: sirve para (guardar | meter cosas) | se pueden (meter | guardar | poner) cosas dentro | es un recipiente | se puede llenar
  rain: se usa (cuando llueve | en la lluvia | con lluvia) | sirve para (la lluvia | protegerse de la lluvia) | (protege | te protege | tapa) de la lluvia
  blow: se puede soplar
  keeps-cold: enfría [la comida | cosas] | sirve para (enfriar | conservar) [la comida]
  bed: (va | está) en la cama
  bath: se puede bañar (dentro | en él)
  snap: tiene mandíbulas [grandes | fuertes]
  spout: tiene espiráculo
  spray: (echa | lanza | tira | escupe) agua [por la trompa | con la trompa]
  swing: se (cuelga | balancea) (de | en) (los árboles | las ramas) | va de rama en rama
  bald: (es | está) (pelado | pelón | rapado) | tiene calva
  short-hair: es de pelo corto
  long-hair: es de pelo largo
  curly-hair: tiene (rizos | rulos | el pelo (crespo | chino | ondulado | enrulado))
  straight-hair: tiene el pelo lacio
  brown-hair: es castaño | tiene el pelo marrón
  dark-hair: es (moreno | morocho)
  blond-hair: es (rubio | güero) | tiene el pelo (amarillo | dorado | claro)
  red-hair: tiene el pelo (rojo | naranja | pelirrojo)
  gray-hair: tiene (canas | el pelo (blanco | canoso)) | es canoso
  moustache: es bigotudo | tiene mostacho
  earrings: lleva (pendientes | aros | zarcillos)
  brown-eyes: tiene los ojos (oscuros | castaños)
  smile: es sonriente | puede sonreír | suele sonreír | tiene una sonrisa
  meow: hace miau | puede (maullar | ronronear)
  moo: muge | hace mu
  oink: (hace | dice) (oinc | oink)
  quack: (hace | dice) (cuac | cua)
  bleat: hace bee | bala
  wool: tiene lana | es lanudo | nos da lana
  milk: nos da leche | se puede ordeñar | produce leche
  mud: le gusta el barro | juega en el barro
  curly-tail: tiene la cola (enroscada | en espiral)
  big: es de gran tamaño
  hair: tiene pelo en la cabeza | se (peina | puede peinar)
  fingers: tiene dedos en las manos
  animal: pertenece al reino animal
  ears: tiene oídos

near:
  insect: es un bicho que vuela
  cat: es un gato grande
  pet: está domesticado
  princess: es (una reina | de la realeza)
  young: es (joven | un bebé)
  mother: tiene papá
  caterpillar: (sale de | hace) una crisálida | hace un capullo | hace la metamorfosis | se transforma
  like-person: tiene cara de persona
  half-fish: tiene cola de sirena
  plant: es (una flor | un árbol)
  tool: es un utensilio
  instrument: hace música | sirve para hacer música
  man-made: se hace en una fábrica
  real: existe hoy
  pretend: solo existe en (los cuentos | las películas) | es (una leyenda | un mito | de la mitología)
  story: (es de | sale en) (un libro | las leyendas)
  movies: es (de Disney | famoso)
  magic: hace (pociones | trucos) | dice abracadabra | hace desaparecer cosas
  mouth: tiene labios
  nose: tiene hocico | puede oler
  long-nose: tiene la nariz grande | tiene el hocico largo
  carrot: tiene (una zanahoria | la nariz naranja)
  sharp-teeth: tiene (dientes grandes | muchos dientes)
  neck: tiene cuello
  fur: tiene el pelo suave
  fingers: tiene pulgares
  legs: tiene rodillas
  many-legs: tiene muchas patas
  propeller: tiene (algo | una cosa) [arriba] que da vueltas
  computer: es una computadora | se puede programar | tiene (un chip | circuitos)
  electric: se puede recargar | necesita (energía | cargarse) | es recargable
  hat: lleva algo en la cabeza | lleva la cabeza (cubierta | tapada) | se (cubre | tapa) la cabeza
  pointy-hat: lleva sombrero de mago
  shoes: lleva (espuelas | algo en los pies)
  glasses: lleva gafas de sol
  crown: lleva (diadema | tiara)
  wand: tiene un (bastón | palo mágico)
  weapon: tiene espada
  colorful: tiene colores bonitos
  metal: es de (hierro | fierro | acero | aluminio | lata) | tiene metal | tiene (tornillos | tuercas | piezas de acero | piezas de hierro)
  cloth: es de (algodón | lana | peluche)
  paper: es de cartón
  snow: es de hielo
  hard: es sólido
  sharp: es puntiagudo | tiene punta
  round: es una (bola | pelota | esfera)
  square: es (un cubo | una caja | un rectángulo)
  curved: tiene forma de (luna | media luna)
  hot: está (tibio | templado) | da calor
  icy: es fresco
  wet: se moja
  slimy: es (resbaladizo | resbaloso | pegajoso) | resbala
  smelly: huele | tiene olor
  small: se puede (agarrar | coger | sostener | sujetar) | es del tamaño de una mano
  backpack: cabe en (una bolsa | un bolso | una maleta)
  shoebox: cabe en una caja
  fits-car: cabe en (el maletero | la cajuela)
  fits-indoors: (cabe | pasa) por la puerta | cabe aquí
  heavy: me puede aplastar
  cold: necesita frío
  pole: vive en el Ártico
  warm-place: le gusta el (calor | sol)
  west: (es de | vive en) Texas | va a rodeos
  africa: vive en la sabana | se ve en un safari
  trees: vive en una rama
  farm: vive en el campo
  castle: vive en (un palacio | una torre)
  cave: vive (en un agujero | en una madriguera | bajo tierra)
  space: es (un extraterrestre | de otro planeta) | va al espacio
  garden: está en el parque
  kitchen: está en el frutero
  fly: es una aeronave
  swim: nada | le gusta el agua | se mete en el agua
  hop: rebota
  talk: tiene voz
  sing: canta bonito | tiene una voz bonita
  read: sabe escribir
  quiet: es mudo
  roar: gruñe
  waddle: camina (raro | gracioso | chistoso)
  slide: se desliza [por el hielo]
  fire: tiene fuego | quema cosas
  breathe: tiene pulmones
  drinks: necesita agua
  # Alone, these are as likely said to a child.
  eats: come
  sleeps: duerme
  run: corre
  eats-meat: le gusta la carne
  eats-plants: come (zanahorias | lechuga | heno) | le gustan las (zanahorias | hojas)
  eats-fish: le gusta el pescado
  eats-fruit: come plátanos | le gustan los plátanos | le gusta la fruta
  eats-bugs: come gusanos
  flowers: (está | vive) en las flores | come néctar
  night: caza de noche | duerme de día
  bite: pica | me puede morder | muerde a la gente
  dangerous: (hace | me puede hacer) daño | me puede (comer | matar | atacar | lastimar) | (ataca | mata | come) [a la] gente
    | es (feroz | agresivo | bravo) | ataca | mata
  friendly: es (un amigo | tranquilo)
  mean: es travieso
  strong: tiene músculos
  rides-horse: tiene un caballo
  cows: tiene vacas
  treasure: tiene un tesoro | guarda oro
  grows-on-trees: (crece | viene) en racimos
  glow: brilla en la oscuridad
  time: hace tictac | tiene (números | agujas | manecillas)
  food: es un postre | se come crudo | se puede (morder | masticar)
  monkey-food: les gusta a los monos
  cook: se puede hornear | sirve para cocinar
  drive: (necesita | tiene) conductor | tiene volante
  sleep-on: sirve para descansar
  watch: sirve para ver (cosas | videos | la tele)
  cut: (corta | sirve para cortar) (papel | el pelo)
  eat-with: sirve para (comer | tomar) sopa
  brush: sirve para los dientes
  wash: sirve para limpiar
  pour: sirve para (las infusiones | calentar agua)
  container: es hueco | se puede llenar de agua | tiene agua dentro
  rain: sirve para no mojarse
  blow: tiene (llama | mecha) | se puede quemar | se pone en (el pastel | la tarta)
  keeps-cold: sirve para guardar comida
  bed: sirve para apoyar la cabeza
  bath: tiene grifo
  snap: tiene la boca grande
  swing: se columpia | se cuelga
  wings&colorful: tiene alas de colores
  swim&fast: nada rápido
  fly&fast: vuela rápido
  bigger-than-child&smaller-than-horse: es del tamaño de una persona
