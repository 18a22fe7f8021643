forms:
  figure_the: figure.the
  absent_the: absent.the
  figure_a: figure.a
  owner_board: owner.board
  player_indirect: player.indirect

rules:
  juega_con: juega con | (jugar|jugamos|juguemos) con | usa | usar | pon | (cambia|cambiar) a
  hablame: háblame | hablarme | cuéntame | (háblame|cuéntame|dime) (más|algo) | háblanos
  describe: describe | descríbeme | describir | (qué|quién|cómo) es
  el_personaje: "{figure_the:figure} | [a] [<el>|<un>] {figure}"
  el_mio: el mío | mi (personaje|secreto) | (quién|qué) (soy|era) | cuál (era|elegí) | del mío | de mi personaje

answers:
  ready: |
    [ya] [estoy|estamos] (listo|lista|listos|listas)
    ya [lo|la] (tengo|tenemos|elegí|elegimos|escogí|pensé|he elegido)
    [ya] (lo tengo|tengo uno|terminé|he terminado)
    (ya|ya está|eso es todo|nada más|empezamos|empecemos)
  window: |
    {verb} [la ventana de|a] [<el>] {figure} [[y] [a] [<el>] {figure:second} [[y] [a] [<el>] {figure:third} [[y] [a] [<el>] {figure:fourth}]]]
  names: |
    [<el>] {figure} [[y] [<el>] {figure:second} [[y] [<el>] {figure:third} [[y] [<el>] {figure:fourth}]]]

commands:
  board: |
    [<dime>] (mi|nuestro) tablero
    (quién|qué) [me|nos] queda
    (quiénes|cuáles) [me|nos] quedan
    [<dime>] {owner_board:player}
    (quién|qué|quiénes|cuáles) ({player_indirect:player} (queda|quedan)|le (queda|quedan) a {player})
  asked: |
    qué (he|hemos) preguntado [ya|hasta ahora]
    qué (pregunté|preguntamos) [ya|antes]
    qué (sé|sabemos) (ya|hasta ahora)
  level: |
    [juega] [en|en el] nivel {level}
    juega [en] {level}
  change: |
    [<quiero>] [juega|jugar|juguemos|jugamos] [el|al] {big:deck}
    [<quiero>] <juega_con> {deck}
    [<quiero>] [<juega_con>] [un|el] tablero {size}
    solo (adivino|adivinas|adivina|adivinamos) {guesser}
    solo {guesser} (adivino|adivinas|adivinamos)
    adivinamos {everyone:guesser}
  describe: |
    [<quiero>] <hablame> de <el_personaje>
    [<quiero>] <hablame> sobre <el_personaje>
    [<quiero>] <describe> <el_personaje>
  figures: |
    [<dime>|repite] [todos] los personajes [otra vez]
    (qué personajes hay|quiénes hay|quiénes están)
  forgot: |
    se me olvidó [<el_mio>]
    (olvidé|he olvidado|me olvidé|se me ha olvidado|lo olvidé) [<el_mio>]
    [ya] no (me acuerdo|recuerdo) [de] [<el_mio>]
  score: |
    [<dime>] [el] marcador
    quién (va ganando|gana)
    [cuál es] mi récord
    cuántas preguntas (llevo|he hecho|hice|van)

# Intents that are matched by their gist. In `as`, * stands for an entry of the list.
# "Es el *" is there for the other names below, which have no article of their own.
questions:
  guess:
    list: figure
    as: es *figure_the | * | es *figure_a | es el *
  ask:
    list: trait
    as: "*"
    open: figure
    examples: traits
  absent:
    list: absent
    as: es *absent_the | * | es el *

# Other words for what the game calls these.
lists:
  # Figures that children ask for, but that are not in the game.
  stranger:
    any: ratón | oso | osito | tigre | cebra | panda | lobo | zorro | serpiente | delfín | pulpo | abeja | mariquita
      | caracol | unicornio | dinosaurio | dino | tiranosaurio | monstruo | fantasma | ogro | bruja | hada | princesa
      | príncipe | rey | reina | caballero | pirata | ninja | superhéroe | spiderman | batman | superman | elsa
      | Papá Noel | Santa Claus | extraterrestre | astronauta | payaso | médico | doctor | bombero | policía | coche | carro
      | auto | camión | tren | autobús | tractor | barco | avión | cohete | moto | patinete | manzana | pizza | pastel
      | galleta | fresa | zanahoria | pelota | muñeca | hipopótamo | canguro | ardilla | vampiro
  # Words that the game can explain.
  word:
    secret: secreto
    figure: personaje
    window: ventana
    guess: adivinar
    mammal: mamífero
    reptile: reptil
    insect: insecto
    vehicle: vehículo
    machine: máquina
    propeller: hélice
    scales: escamas
    alive: vivo | viva | ser vivo
    metal: metal
    pretend: imaginario | de mentira | de fantasía
    electricity: electricidad | eléctrico
  verb:
    close: cierra | quita | cerrar | quitar | elimina | descarta | tapa
    open: abre | abrir | destapa
  deck:
    default: los personajes de siempre | los primeros personajes
    animals: los animales | animales
    home: las cosas de la casa | cosas de la casa | las cosas de casa | los objetos | objetos
    mixed: todo | todos los personajes
    farm: la granja | los animales de la granja | animales de granja | las mascotas | mascotas
    people: las caras | caras | las personas | personas
    big: el gran juego | los sesenta personajes
  big:
    big: gran juego | juego grande
  size:
    small: pequeño | chico | chiquito
    full: grande | completo
  guesser:
    people: yo | nosotros
    computer: tú
  everyone:
    both: los dos
  figure: &figures
    cowboy: cowboy | vaquerito
    wizard: hechicero | brujo
    snowman: mono de nieve | hombre de nieve
    mermaid: sirenita
    robot: robotito
    dragon: dragoncito
    penguin: pingüinito
    elephant: elefantito
    butterfly: mariposita
    banana: banana | banano | guineo | cambur
    bicycle: bici
    lion: leoncito | leona
    monkey: chango | monito | chimpancé | mico
    rabbit: conejito
    horse: caballito | poni | yegua
    owl: lechuza | tecolote
    frog: sapo | ranita
    crocodile: caimán | yacaré
    spider: arañita
    chicken: pollo | gallo | gallinita | pollito
    whale: ballena azul
    toothbrush: cepillo
    pillow: cojín | almohadón
    fridge: nevera | heladera | frigorífico | refri | frigo | refrigeradora
    television: tele | televisión
    spoon: cucharita | cucharilla
    umbrella: sombrilla
    sofa: sillón
    bathtub: tina | bañadera
    candle: velita | candela
    clock: despertador
    dog: perrito | cachorro
    cat: gatito | minino
    goldfish: pez dorado | pececito de colores
    parrot: perico | papagayo | cotorra | lorito
    tortoise: tortuguita
    cow: vaquita | ternero
    pig: cerdito | chancho | cochino | puerco | chanchito | cochinito | marrano
    sheep: ovejita | cordero | borrego
    goat: chivo | cabrita
    duck: patito
    donkey: burrito | asno
  absent: *figures
