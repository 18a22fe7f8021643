# How a yes/no question is read; prompts/en/heard/questions.yaml explains each list.
# Accents make no difference, so "que" is also "qué", "el" also "él", and "te" also "té".

# A question is a statement in all but its tone, and its verb stands for the subject: "¿tiene alas?".
asks_by_tone: yes
drops_subject: yes
# Diminutives: "sombrerito".
endings: it
verbs: vuela | vuelas | vuelan | nada | nadas | camina | caminas | anda | andas | corre | corres | salta | saltas | brinca
  | brincas | trepa | trepas | escala | bucea | rueda | gira | giras | flota | flotas | repta | gatea | habla | hablas | canta
  | cantas | baila | bailas | lee | lees | piensa | piensas | ve | ves | oyes | escucha | come | comes | comen | bebe | bebes
  | toma | tomas | duerme | duermes | respira | respiras | caza | cazas | pesca | muerde | muerdes | pica | picas | ruge
  | ruges | ladra | ladras | maúlla | maúllas | ronronea | muge | bala | rebuzna | gruñe | pita | suena | suenas | brilla
  | brillas | ilumina | alumbra | crece | creces | nace | naces | existe | existes | pesa | pesas | mide | mides | cabe | cabes
  | entra | entras | pone | pones | echa | echas | escupe | escupes | lanza | lanzas | tira | tiras | saca | sacas | bota | hace
  | haces | da | das | dice | dices | va | vas | necesita | necesitas | funciona | funcionas | trabaja | trabajas | monta
  | montas | cabalga | cuida | cuidas | guarda | guardas | protege | teje | huele | hueles | apesta | quema | quemas | corta
  | cortas | pincha | raspa | asusta | asustas | cuesta | cuestas | transporta | transportas | rescata | salva | dispara
  | sangra | siente | sientes | sonríe | sonríes | enfría | mantiene | marca | gusta | gustan | prefiere | prefieres | visita
  | produce | emite | gasta | ataca | mata | rebota | resbala | juega | juegas | viaja | aguanta

leads: y | pero | entonces | pues | bueno | a ver | eh | em | mm | mmm | ah | oh | ay | este | oye | oiga | mira | che | ok | vale
  | venga | dale | ya | ahora | o sea | espera | dime | dime una cosa | una cosa | me toca | mi turno | computadora | ordenador
  | ya sé | yo | si | que si | sí que | creo que | yo creo que | pienso que | digo que | yo digo que | me parece que | seguro que
  | apuesto a que | supongo que | imagino que | me imagino que | a que | será que | no será que | puede ser que | acaso
  | a lo mejor | quizá | tal vez | igual | de casualidad | por casualidad | mi pregunta es | pregunta | una pregunta
  | tengo una pregunta | otra pregunta | siguiente pregunta | otra | crees que | dirías que | se podría decir que | es que
  | por favor | vamos a ver | déjame pensar | mamá dice que | veamos | perdona | disculpa
trails: o no | sí o no | o qué | o algo | o algo así | o algo parecido | o así | y eso | y todo eso | por favor | entonces | pues
  | dime | como yo | como nosotros | como tú | como las personas | como la gente | todo el tiempo | en general | al tacto
  | al tocarlo | cuando lo tocas | si lo tocas | si lo toco | cuando lo toco | en la espalda | en la cara
  | en el cuello | de algún tipo | de alguna clase | de alguna manera | por fuera | por sí solo | por sí sola | él solo | ella sola
  | solo | sola | solito | solita | yo solo | yo sola | puesto | puesta | puestos | puestas | también | quizá | tal vez | a lo mejor
  | una de dos | una de las dos | alguna de las dos | cualquiera de las dos | o algo por el estilo | o parecido
  | o cosas así | o esas cosas | si lo veo | si lo ves | en alguna parte | en algún lado | como nosotras | a lo mejor sí
  | el tuyo | la tuya | tu personaje | tu figura | tu animal | tu muñeco | el mío
  | eh | digo yo | creo | supongo | me pregunto
# A verb at the end is as good as a tag: "¿y alas tienes?".
tags: verdad | no | cierto | no es cierto | no es verdad | no es así | a que sí | a que no | verdad que sí | verdad que no | sí
  | correcto | o me equivoco | o sí | no crees | tiene | tienes | lleva | llevas | es | eres | puede | puedes | sabe | sabes

reasons: porque | en vez de | en lugar de | o sea | es decir
asides: como | cuando | si | para | con | tipo | por ejemplo

roles:
  it: ello | ella | eso | esto | ese | esa | usted | vos | ti | el tuyo | la tuya | lo tuyo | el mío | la mía | tu personaje
    | mi personaje | el personaje | este personaje | ese personaje | su personaje | tu personaje secreto | el personaje secreto
    | tu figura | la figura | tu animal | este animal | ese animal | tu objeto | este objeto | tu cosa | esa cosa | esta cosa
    | tu carta | tu secreto | tu persona | el que elegiste | lo que elegiste | el que has elegido | lo que has elegido
    | el que escogiste | lo que escogiste | lo que pensaste | lo que has pensado | lo que estás pensando | el que tienes
    | lo que tienes | lo que eres | lo que piensas
    | tu muñeco | tu muñequito | tu bicho | tu criatura | tu dibujo | tu ficha | el que pensaste | la que elegiste | el que te tocó
  players: yo | nosotros
  # "Se come", "lo comes" and "te puedo comer" all ask what one does to it.
  anyone: se | lo | te | uno se | uno lo
  me: me | mí | nos
  is: es | eres | soy | son | ser | sea | será | serás | sería | era | eras | fue | está | estás | estoy | están | estar | esté
    | estará
  has: tiene | tienes | tengo | tienen | tener | tenga | tendrá | tendrás | tendría | lleva | llevas | llevo | llevan | usa
    | usas | usar | utiliza | utilizas | posee | posees | trae | traes | cuenta con | dispone de | está cubierto de
    | está cubierta de | viste | va con | vas con | viene con | anda con | va vestido con | lleva puesto | lleva puesta
  can: puede | puedes | puedo | pueden | podemos | poder | pueda | podría | podrías | podrá | sabe | sabes | saben | es capaz de
    | eres capaz de | tiene la capacidad de | logra | consigue
  does: suele | sueles | debe
  lives: vive | vives | viven | vivir | habita | habitas | encuentra | encuentras | encuentro | encuentran | encontrar | halla
    | sale | sales | aparece | apareces | viene | vienes | proviene | pertenece | vivía | reside
  at: en | donde
  using: sirve para
  a: un | una | unos | unas | el | la | los | las | algún | alguna | algunos | algunas | tipo de | clase de | especie de
  things: personaje
  no: no | nunca | ningún | ninguna | tampoco | cero
  than: respecto a
  either: o | u
  both: y | e | pero
  asking: es verdad que | es cierto que | verdad que
  introductions: saber si | pregunto si | pregunta si | preguntar si | preguntarte si | preguntarle si | pregúntale si | dime si
    | decir si | decirme si | dices si | sabes si | pregunte si | ver si
  # Where "que" belongs in a yes/no question, it is part of a phrase under `reworded`.
  chatter: que | por qué | cómo es | cómo se | cómo está | cómo estás | cuál | cuáles | cuánto | cuánta | cuántos | cuántas | quién
    | quiénes | ayer | mañana | hoy no | estaba | tienes que | tengo que | tenemos que | vamos a | voy a | dónde está | dónde vive
    | ponte | poneos | pónganse | quítate | lávate | siéntate | cómete | bébete | tómate | duérmete | súbete | bájate | métete | vístete | levántate | límpiate | pásame | tráeme | dame | ven | pon | haz | deja | recoge | termina
  small: de | a | por | le | les | tu | tus | su | sus | mis | algo | muy | súper | bastante | realmente | verdaderamente
    | normalmente | generalmente | habitualmente | principalmente | mayormente | sobre todo | a menudo | a veces | fácilmente
    | también | además | bien | eh | em | mmm | pues | acaso | por casualidad | de casualidad | quizá | tal vez
    | color | de color | de un color | de tamaño | hecho de | hecha de | hecho con | hecha con | fabricado de | fabricado en
    | fabricado con | considerado | más bien | tan | así | todo | toda | propio | propia | un par de | antes | alguna vez
    | por lo general | típicamente | mismo | uno | tirando a | re
    | ha | han | has | sido | otro | otra | otros | otras | de tamaño | tamaño | unas cuantas | unos cuantos | de esos | de esas | en realidad | tipo así
  hedges: un poco | un poquito | siempre | completamente | totalmente | en parte | solo | solamente | casi | demasiado | ya
  whole: como | comida | pato | niño | niña | chico | chica | nene | nena | señor | señora | caro | bigotes | plato | plata | pelado
    | cascos | crío | sala | mamá | cuero | libre | pasto | cocido | marino | bala | pito | casado | casada | solar | gorra
    | verdad | manada | manadas | morir | tele | siente | sientes | lentes | rapado | sólido | mito | cáscara 
    | pica | picas | puntos | dispara | prenda | pared | pesca | bota | barra | calle

reworded:
  es un felino: es un tipo de gato | es una especie de gato | es de la familia de los gatos  # no guess at the cat
  ello: es algo que | eres algo que | es una cosa que | eres una cosa que | es alguien que | eres alguien que | es uno que
    | es un personaje que | es de los que | eres de los que | es el que | es la que | es de esos que | se trata de algo que
    | es uno de los que | eres uno de los que | es de las que | es una de esas cosas que | es de esas cosas que | eres de esos que
   
  ello sirve para: sirve para | sirves para | sirven para
    | se usa para | se utiliza para | se puede usar para | lo usas para | lo usamos para
    | lo uso para | la usas para | lo puedes usar para | lo puedo usar para | puedo usarlo para | puedes usarlo para | te usan para
    | se emplea para | se ocupa para | es para | eres para | lo usa la gente para | la gente lo usa para | se usan para
  ello es: se trata de | se considera | estamos hablando de | estás pensando en | él es | es del color | su color es
    | tiene color | se siente | su cuerpo es | elegiste | has elegido
  ello tiene: es algo con | es una cosa con | es alguien con | es el de | él tiene | es uno con | es el del
    | tiene puesto | tiene puesta
  ello no tiene: es sin | carece de | va sin
  no tiene: sin
  animal: animal que
  animal tiene: animal con
  persona: persona que
  persona tiene: persona con
  ave: ave que | pájaro que
  bicho: bicho que | insecto que
  máquina: máquina que
  máquina tiene: máquina con
  vehículo: vehículo que
  vehículo tiene: vehículo con
  objeto: objeto que
  fruta: fruta que
  criatura: criatura que
  hombre tiene: hombre con
  mujer tiene: mujer con
  aspas: aspas que
  hélice: hélice que
  partes: partes que
  tiene partes: tiene algo que
  ello relación: tiene que ver con | está relacionado con | se relaciona con | se asocia con
    | tiene algo que ver con | tienes que ver con | tienes algo que ver con | está relacionada con | es típico de | es típica de
  ello vive en: es de la | es de el | eres de la | eres de el | se ve en | se puede ver en | lo puedo ver en | lo puedes ver en
    | puedo verlo en | puedes verlo en | lo ves en | lo veo en | lo vemos en | te puedo ver en | hay en | hay uno en | hay una en
    | los hay en | se usa en | se utiliza en | lo usas en | lo uso en | lo usamos en | se guarda en | lo guardas en | lo tenemos en
    | tengo uno en | tenemos uno en | tienes uno en | puedo encontrarlo en | puedes encontrarlo en | podría encontrarlo en
    | su casa está en | su hogar es | su hábitat es | lo hay en | se consigue en | lo podemos ver en | se le puede ver en
  ello vive en lugar: vive en un sitio donde hace | vive en un lugar donde hace | vive en lugares donde hace | vive donde hace
    | vives donde hace
    | es de un lugar | es de un sitio | es de un país | eres de un lugar | eres de un sitio | es de lugares | es de sitios
  se puede: hay que | la puedo | la puedes | la podemos | me puedo | nos podemos | uno puede | la gente puede
    | las personas pueden | un niño puede | es posible | una persona puede | se tiene que
  ello puede me: te puede | te podría
  ello me come: te come
  ello asusta: te da miedo | te asusta | me asustaría | me daría miedo | daría miedo | te asustaría
  ello gusta: te gusta | te gustan | le gusta | le gustan | le encanta | le encantan
  ello duerme: se duerme | te duermes
  ello come la: se come a la | se come a las | se come a los | se come los | se come las | se alimenta de | te alimentas de
    | se alimenta con
  ello parece: se parece | te pareces | parece | pareces
  ello tiene un: se pone un | te pones un | se pone una
  se come: comerlo | comerla | comerte | comerse | comérmelo | comértelo | es para comer | eres para comer | la comes | la comemos
    | comérselo | comérsela | comérmela
  se bebe: beberlo | beberla | beberte | es para beber | tomarlo
  se monta: montarlo | montarla | montarte | montarme | puedo montar en | puedes montar en | puedo montar encima
  se sube: subirme | subirte | puedo subir
  se sienta: sentarme | sentarte
  se mete: meterlo | meterla | meterme | meterte
  se duerme encima: puedo dormir en | puedes dormir en
  se abraza: abrazarlo | abrazarla | abrazarte
  se acaricia: acariciarlo | acariciarla | acariciarte
  se compra: comprarlo | comprarla | comprarte
  se pela: pelarlo | pelarla | pelarte
  se conduce: conducirlo | conducirla | conducirte | manejarlo | manejarla | manejarte
  se levanta: levantarlo | levantarla | levantarte | cargarlo | cargarla | cargarte | alzarlo
  se llevar: llevarlo | llevarla
  se agarra: agarrarlo | agarrarla | agarrarte | cogerlo | cogerla | cogerte | sostenerlo | sostenerla | sostenerte | sujetarlo
  se tiene: tenerlo | tenerla | tenerte
  se lanza: lanzarlo | lanzarla | lanzarte | tirarlo | tirarla
  se construye: construirlo | construirla | construirte | hacerlo
  se cocina: cocinarlo | cocinarla | cocinarte
  se abre: abrirlo | abrirla | abrirte
  se rompe: romperlo | romperla | romperte | romperse
  se enciende: encenderlo | encenderla | encenderte | prenderlo | encenderse
  se enchufa: enchufarlo | enchufarla | enchufarte | enchufarse
  se lava: lavarlo | lavarla
  se mueve: moverse | moverte
  se derrite: derretirse | derretirte
  se oxida: oxidarse
  con ello: contigo
  grande respecto a: más grande que | más grandes que | mayor que | más grandote que | más gordo que | menos pequeño que
  pequeño respecto a: más pequeño que | más pequeña que | más chico que | más chica que | más chiquito que | más chiquita que
    | más pequeñito que | menor que | menos grande que
  alto respecto a: más alto que | más alta que
  bajo respecto a: más bajo que | más baja que | más bajito que | más bajita que | menos alto que
  pesado respecto a: más pesado que | más pesada que
  ligero respecto a: más ligero que | más ligera que | más liviano que | más liviana que | menos pesado que
  es pesado respecto a: pesa más que | pesas más que
  es ligero respecto a: pesa menos que | pesas menos que
  es alto respecto a: mide más que | mides más que
  rápido respecto a: más rápido que | más rápida que | más veloz que | más deprisa que
  un poco grande respecto a: tan grande como | grande como | igual de grande que | mucho más grande que | más largo que
  un poco pequeño respecto a: tan pequeño como | pequeño como | mucho más pequeño que
  un poco alto respecto a: tan alto como
  eres pequeño: eres chico de tamaño
  es pequeño: es chico de tamaño
  es real: existe de veras
  es no vivo: está muerto | está muerta
  es un chico o una chica: chico o chica | niño o niña | es chico o chica | es niño o niña
  ello vive: su casa está
  se habla: puedo hablar con | puedes hablar con
  es marrón: es café | eres café | es de color café | es color café | eres de color café
  ojos marrones: ojos café | ojos cafés | ojos color café
  pelo marrón: pelo café | cabello café
  ello es peludo: está cubierto de pelo | está cubierta de pelo | estás cubierto de pelo
  única rueda: una rueda | una sola rueda
  única pata: una pata | una sola pata | una pierna | una sola pierna
  único ojo: un ojo | un solo ojo
  ello crece en un árbol: sale de un árbol | viene de un árbol | sale de los árboles | viene de los árboles
  ello nariz: su nariz | tu nariz
  ello pelo: su pelo | tu pelo
  ello cuello: su cuello | tu cuello
  ello cola: su cola | tu cola
  ello piel: su piel | tu piel
  ello sombrero: su sombrero | tu sombrero
  ello ojos: sus ojos | tus ojos
  ello orejas: sus orejas | tus orejas
  ello dientes: sus dientes | tus dientes
  ello alas: sus alas | tus alas

after_has: dentro | encima

kinds: animal | bicho | criatura | ave | pájaro | persona | hombre | señor | mujer | señora | chico | chica | máquina | vehículo
  | objeto | fruta | juguete | insecto | pez | mamífero | reptil | comida

opposites:
  grande: pequeño
  alto: bajo
  pesado: ligero

everyday: bueno | bonito | lindo | guapo | malo | listo | fuerte | duro | largo | rápido | despacio | lento | alto | caliente
  | frío | fuera | afuera | dentro | casa | cosa | puerta | señor | señora | hombre | mujer | chico | chica | niño | niña | gente
  | bebé | joven | viejo | mayor | cabeza | mano | trabajo | escuela | colegio | clase | cuento | cama | calle | agua | tierra
  | noche | dinero | mamá | papá | familia | mentira | comida | cena | baño | cocina | miedo | luz | hora | pies | caca
  | rico | callado | alguien | cariñoso | precioso | vida | ropa | zapatos | leche | nene | nena
remarks: está bien | es verdad | es mentira | de verdad | está rico | qué rico | a comer | a dormir | a cenar | a jugar
  | hace frío | hace calor | tengo frío | tengo hambre | tengo sed | tengo miedo | tengo sueño | ya está | eso es | es tarde
  | es de noche | está en casa | estoy en casa | estoy en la cocina | estoy en el baño | está listo | estoy listo | estoy lista
  | estás listo | estás lista | no pasa nada | de nada | no nada | es mi turno | es tu turno | voy al baño | lo siento
  | no se oye | no sé nada | no veo | no se ve

may_go_on: o | con la | por la | letra a | come | comes | vive | vives | crece | hace

the: el | la | los | las | un | una
which: quién | quiénes | cuál | cuáles | qué personajes | qué personaje | cuántos | cuántos personajes | cuántos de ellos
  | cuáles de ellos | cuál de ellos | cuáles son los que | quiénes son los que | alguno | alguno de ellos | quién más | qué cosas
still_in: sigue | sigue ahí | sigue en juego | sigue en el juego | sigue estando | sigue abierto | sigue abierta | todavía está
  | está todavía | aún está | está aún | está fuera | ya está fuera | está eliminado | está eliminada | está descartado
  | está descartada | ya está descartado | ya está descartada | queda | todavía queda | aún queda | me queda | todavía tengo
  | todavía puede ser | aún puede ser | sigue en el tablero | todavía sigue | todavía está en juego | ya salió

first_letter: empieza | empiezas | comienza | comienzas | primera letra | inicia
around_letter: es | el | la | una | su | tu | de | nombre | palabra | personaje | tuyo | con | por | letra

letters:
  a: ah | ha
  b: be | be larga | be grande | be de burro
  c: ce
  d: de
  e: eh | he
  f: efe
  g: ge
  h: hache
  i: i latina
  j: jota
  k: ka | ca
  l: ele
  m: eme
  n: ene
  o: oh
  p: pe
  q: cu
  r: erre | ere
  s: ese
  t: te
  v: uve | ve corta | ve chica
  w: uve doble | doble ve | doble u
  x: equis
  y: ye | i griega
  z: zeta

same:
  grande: grandote | grandecito | gran
  pequeño: chiquito | pequeñito | chiquitito | chiquitín
  persona: gente | humano | ser humano | seres humanos
  animal: animalito | bestia
  bicho: bichito
  pájaro: pajarito
  pez: peces | pececito
  pata: pierna | patita | piernita
  pie: pies | piececitos
  ala: alas | alitas
  ojo: ojos | ojitos
  oreja: orejitas
  mano: manitas | manitos
  cola: rabo | colita | rabito
  cuerno: cuernitos | astas | cachos
  pelo: cabello | cabellera
  barriga: panza | tripa | pancita | barriguita | vientre
  cara: rostro | carita
  diente: dientitos
  volar: vuela | volar cielo | volar aire | vuela cielo | vuela aire
    | subir volando | ir volando | vuela ahí | volando hasta cielo | subir volando hasta cielo
  nadar: nadar agua
  caminar: andar | anda | andas | andando
  saltar: brincar
  trepar: escalar
  mover: mueve
  dormir: duerme
  morder: muerde
  pensar: piensa
  sentar: sienta
  jugar: juega
  sonar: suena
  oler: huele
  oír: oye | oyes
  ver: ve | ves
  leer: lee | lees
  dar: da | das
  ir: va | vas
  decir: dice
  echar: echa | echas
  caber: entra | entrar
  derretir: derrite
  encender: enciende | prender
  cerrar: cierra
  costar: cuesta
  construir: construye
  sostener: sostiene
  abrir: abre
  rodar: rueda suelo
  sombrero: gorro | gorrito
  zapato: botas | zapatitos
  pantalón: pantalones
  gafas: lentes | anteojos | espejuelos
  rueda: llanta | neumático | rueditas | ruedecitas
  hélice: rotor
  pila: batería
  combustible: gasolina | nafta | bencina
  computadora: ordenador | computador
  coche: carro | auto | automóvil
  autobús: bus | colectivo | guagua
  mar: océano
  selva: jungla
  cueva: caverna | gruta
  granja: rancho | finca
  zoológico: zoo
  casa: hogar | casita
  jardín: patio
  escuela: colegio
  garaje: cochera
  dormitorio: cuarto
  tienda: comercio
  supermercado: mercado | frutería | verdulería
  lugar: sitio | zona | país | región
  grupo: manada | manadas | rebaño | bandada | colonia
  hierba: pasto | césped | zacate
  barro: lodo | fango
  morado: violeta | lila | púrpura
  gris: grises | plomo
  rápido: deprisa | rápidamente | rapidito
  lento: lentamente
  suave: suavecito
  blando: blandito
  redondo: redondito
  frío: friito | helado
  caliente: calentito
  mamá: madre | mami
  papá: padre | papi
  película: peli
  tele: televisión
  ratón: ratoncito
  gato: gatito
  perro: perrito
  plátano: banana | banano
  pan: barra pan
  mochila: morral
  necesitar: requiere | precisa
  respecto a persona: respecto a adulto | respecto a persona adulta
  nieve: nieve y hielo
  brazo: bracitos
  viejo: viejito | viejecito
  nariz: naricita
  boca: boquita
  pico: piquito
  hablar: charlar | conversar | platicar
  gordo: gordito
  dedo: deditos
  cabeza: cabecita
  huevo: huevitos
  duro: durito
  agua: agüita
  ropa: ropita | vestimenta
  bajo: bajito
  flor: florecitas
  fuego: fueguito
  rojo: rojito
  verde: verdecito
  sonreír: sonríe | sonríes | sonriendo
  maullar: maúlla

near:
  grande: enorme | gigante | gigantesco | inmenso | grandísimo
  pequeño: diminuto | minúsculo | enano
  animal: fiera
  nadar: nadar mar
  sombrero: gorra | boina | visera
  zapato: zapatillas | tenis | sandalias
  pantalón: vaqueros | jeans
  ropa: camisa | camiseta | chaleco | chaqueta | abrigo | traje
  bufanda: pañuelo
  río: lago | laguna | charca | pantano
  granja: establo | corral
  casa: edificio
  autobús: camión
  ratón: hámster
  frío: fresco
  mucho: montón
  respecto a persona: respecto a yo | respecto a mí | respecto a hombre | respecto a mujer | respecto a papá | respecto a mamá
    | respecto a piano | respecto a señor
  respecto a niño: respecto a niña | respecto a hermano | respecto a bicicleta | respecto a bici
  respecto a ratón: respecto a huevo | respecto a dedo | respecto a moneda | respecto a hormiga
  respecto a mano: respecto a manzana | respecto a naranja | respecto a plátano | respecto a taza | respecto a teléfono
    | respecto a puño | respecto a celular | respecto a móvil | respecto a lápiz
  respecto a pan: respecto a microondas | respecto a caja zapatos | respecto a caja | respecto a pelota | respecto a balón
    | respecto a balón fútbol | respecto a pelota fútbol | respecto a mochila | respecto a cabeza | respecto a zapato
    | respecto a libro | respecto a sandía
  respecto a gato: respecto a conejo | respecto a gallina | respecto a bebé
  respecto a perro: respecto a oveja | respecto a cerdo | respecto a maleta
  respecto a silla: respecto a mesa | respecto a lavadora | respecto a tele
  respecto a puerta: respecto a nevera | respecto a refrigerador | respecto a heladera | respecto a sofá | respecto a cama
    | respecto a armario
  respecto a caballo: respecto a vaca | respecto a oso
  respecto a casa: respecto a árbol
