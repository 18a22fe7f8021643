forms:
  space_the: space.the
  sheet_the: sheet.the
  owner_plural: owner.plural
  owner_picture: owner.picture
  player_indirect: player.indirect

rules:
  pinta: quiero | [yo] (quiero|elijo|escojo|prefiero|pinto|coloreo|pongo|tomo|cojo) | [yo] (quiero|voy a|vamos a) (pintar|colorear|usar|poner)
    | pinta | colorea | pintar | colorear | pon | ponle | píntalo | píntala | dame | me quedo con
  mi: <el> | mi | mis
  de: de | el | en | un | una | la | con [el] | [el|de] color
  numero: el | un | [el] número
  parte: "{space_the:space} | <mi> {space}"
  su_parte: "{owner:player} {space} | {owner_plural:player} {space} | <el> {space} {owner:player}"
  salio: salió | [me|nos] (salió|salieron|ha salido|han salido|tocó) | saqué | he sacado | sacamos | tengo | tenemos | es | son
  tira: tira | tirar | tiro | tiramos | tiremos | tíralos | lanza | lanzar | lanzo | lánzalos | echa | avienta
  que_color: de qué color es | [de] qué color (es|son|está|están|tiene|tienen)
  numeros: qué números | qué número | cuáles números | qué
  falta: faltan | falta | hacen falta | hace falta
  guarda: guarda | guardar | guárdame | imprime | imprimir
  dibujo: dibujo | dibujos | pintura
  lapices: lápices | lápices de colores | crayones | crayolas | ceras | papel | rotuladores | marcadores | pinturas | plumones
  junto: qué hay junto a | qué (hay|está) (junto a|al lado de|pegado a) | qué toca [a]
  en_blanco: para imprimir | en blanco | vacía | para colorear
  termine: terminé | [ya] [lo|la] (terminé|acabé|pinté|coloreé|hice|terminamos|acabamos) | [ya] (he|hemos) (terminado|acabado)
    | [ya] [está] (hecho|terminado) | [ya] (estoy|estamos|está) (listo|lista|listos|listas) | lista | siguiente
  cuantas: cuánto me falta | cuánto [me] (falta|queda) | (cuántas|cuántos) [partes|espacios] [me] (faltan|quedan)
  que_partes: qué puedo pintar | qué (partes|espacios) puedo (colorear|pintar) | dónde puedo (colorear|pintar)
  describe: mi dibujo | (describe|descríbeme) el dibujo | cómo es (el|mi) dibujo
  quien_gana: quién gana | quién (gana|ganó|ha ganado|está ganando|va primero|va delante) | (voy|estoy) ganando

answers:
  roll: |
    [yo] [<quiero>] <tira> [los dados|el dado|otra vez|ya]
    (vamos|adelante|dados)
    [estoy] (listo|lista)
  pick: |
    [<pinta>] [<de>] {color}
    [<pinta>] [<numero>] {number}
    [<pinta>] [<de>] {color} [y|en|para|con] [<numero>] {number}
    [<pinta>] [<numero>] {number} [y] [<de>] {color}
    [<pinta>] [en|para] <parte>
    [<pinta>] <parte> de {color}
    [<pinta>] [<mi>] {space} [<de>] {color}
    [<pinta>] [<de>] {color} [en|para|a] [<mi>] {space}
  lone-space: |
    {space}
  any: |
    elige tú
    (elige|escoge|decide) (tú|por mí)
    tú (eliges|escoges|decides)
    [me] da (igual|lo mismo)
    (cualquiera|cualquier color|cualquier número)
    (el|la|lo) que (sea|quieras|tú quieras)
    no [lo] sé
  dice: |
    [<salio>] [un|una|el] {face:first} [y] [un|una|el] {face:second} [y] [un|el] {number}
    <salio> [un|el] {number} [y] [un|una|el] {face:first} [y] [un|una|el] {face:second}
    [<salio>] (doble|dos|dos veces) {face:first} [y] [un|el] {number}
  dice-pair: |
    [<salio>] [un|una|el] {face:first} [y] [un|una|el] {face:second} [y] [un|el] {number} [y] [un|el] {number:other}
  another: |
    [<quiero>] [hacer|colorear|pintar|empezar] (otro dibujo|un dibujo nuevo)
    otro
  picture: |
    [<pinta>] [el de] [<el>|<un>] {sheet}
    {sheet_the:sheet}
  done: |
    listo
    ya está
    <termine>
    ya
  name: |
    [yo] [soy|es|quiero ser] [<el>|<un>] {name}
  skip-copying: |
    saltar
    (salta|sáltalo|saltarlo|saltamos)
    ya (lo copiamos|lo copié|está copiado) [todo]

commands:
  board: |
    [<dime>|describe|cómo es] {owner_picture:player}
    [<dime>|describe|cómo es] (mi dibujo|mi tablero|mi hoja)
    cómo (va|vas) {player}
    <describe>
  left: |
    qué (falta|queda) [por colorear|por pintar|en blanco]
    qué me (falta|queda) [por colorear|por pintar]
    qué {player_indirect:player} queda
    qué le (falta|queda) a {player}
    <cuantas>
  needs: |
    <numeros> necesito
    qué números me <falta>
    qué número me <falta>
    <numeros> (necesita|necesitas) {player}
    qué números (le <falta> a {player}|{player_indirect:player} <falta>)
  can-color: |
    qué puedo colorear
    <que_partes>
  color-of: |
    <que_color> <parte>
    <que_color> <su_parte>
    <parte> <que_color>
  touches: |
    <junto> <parte>
  describe: |
    (háblame|cuéntame) (de|sobre) <parte>
    (describe|descríbeme) <parte>
  last-dice: |
    qué (salió|ha salido) [en los dados]
    qué me (salió|ha salido|tocó)
    qué (saqué|sacaste|he sacado|has sacado)
    qué (dicen|decían) los dados
  ahead: |
    quién va ganando
    <quien_gana>
  auto-dice: |
    [<quiero>] <tira> [tú] [los dados] por (mí|nosotros)
    (tira tú|tiras tú|tú tiras) [siempre]
  ask-dice: |
    déjame (tirar|lanzar) [a mí|los dados]
    quiero (tirar|lanzar) yo
    (con|usa) tus dados
  real-dice: |
    [tenemos|tengo|con|usa|usamos|jugamos con] dados (de verdad|reales)
    tenemos dados de verdad
    [jugamos|juguemos] con (nuestros|mis) [propios] dados
  choose-spaces: |
    (yo elijo|elijo yo|déjame elegir|quiero elegir) (la parte|las partes|el espacio|dónde)
  auto-spaces: |
    (elige tú|tú eliges|elige) (la parte|las partes|el espacio)
  paper-on: |
    (tenemos|tengo) <lapices> [de verdad]
    [jugamos|juguemos|<quiero> (jugar|colorear|pintar)] (con|en) <lapices>
    modo papel
  paper-off: |
    [jugamos|seguimos] sin [los|el] <lapices>
    (no más|basta de) <lapices>
    [ya] no (tenemos|tengo|hay|quiero) <lapices>
  where: |
    dónde está
    (dónde|dónde están|dónde es)
    no (lo|la) (encuentro|veo)
  save-picture: |
    [<quiero>] <guarda> mi <dibujo>
    [<quiero>] <guarda> (el|este|nuestro|nuestros|los|todos los) <dibujo>
    [<quiero>] <guarda> {owner_picture:player}
    [<quiero>] (guárdalo|guardarlo|imprímelo|guardar)
    [<quiero>] <guarda> (mi|mis) {sheet:drawn}
  save-sheet: |
    [<quiero>|necesito|necesitamos] [<guarda>] [una|la] hoja <en_blanco>
    [<quiero>] [<guarda>] [<el>] {sheet} para imprimir
    [<quiero>] (imprime|imprimir) (una|la) hoja
  join: |
    alguien [más] quiere (jugar|unirse) [también]
    puedo jugar [yo] también
    (añade|agrega) (un|otro) jugador
  leave: |
    {person:player} (se va|se tiene que ir|tiene que irse|ya no juega|se fue)
    alguien se va
    (sigan|seguid|jueguen|jugad) sin mí
    (seguimos|sigue) sin {person:player}
  back: |
    {person:player} [ya] (volvió|ha vuelto|regresó|está de vuelta)
    [ya] (volvió|ha vuelto|regresó) {person:player}
    alguien (volvió|ha vuelto)
  skip-turn: |
    (salta|sáltate) a {person:player}
    (salta|sáltate) el turno de {person:player}
    {person:player} pasa [el turno|su turno]
    (salta|paso) (mi|el|este) turno
    [yo] paso
  goal: |
    [jugamos|juguemos|jugar|<quiero> jugar] {goal}
  level: |
    [juega] [en|en el] nivel {level}
    juega [en] {level}

lists:
  goal:
    team: en equipo | todos contra ti | como equipo
    all: sin ganador | hasta terminar todos los dibujos | sin carrera
    race: cada uno por su cuenta | cada quien por su cuenta | todos contra todos | una carrera
  # Colors that children ask for, but that are not in the game.
  shade:
    any: rosa | rosado | rosada | rosita | naranja | anaranjado | negro | blanco | marrón | café | gris | dorado | dorada
      | plateado | plateada | turquesa | beige | fucsia | magenta | celeste | granate
  color:
    red: colorado | rojito
    yellow: amarillito | amalillo
    green: verdecito
    blue: azulito | asul
    purple: violeta | lila | púrpura | moradito
  face:
    red: colorado
    blue: asul
    purple: violeta | lila | púrpura
    star: estrellas | estrellita | comodín
  sheet:
    house: casita
    balloons: globo | globos aerostáticos
    flowers: flor
  space:
    wall: muro | fachada | paredes
    roof: techo
    attic: ático | buhardilla | altillo
    windows: ventana
    duckling: pato
    kitten: gato | gatita | minino
    footpath: sendero | caminito
    pond: lago | laguna | charco | charca
    bush: matorral | mata
    face: cara | cara sonriente | carita feliz
    ribbon: lazo | listón
    dots: puntos | puntitos | bolitas
    diamonds: rombo | diamantes
    piglet: cerdo | cerdita | chanchito | cochinito | puerquito
    teddy: oso | peluche | osito de peluche
    basket: canasta | cesto | canasto
    teacup: tacita
    kite: papalote | barrilete | volantín | papagayo
    umbrella: sombrilla
    banana: banana | banano
    sailboat: barco | barquito | bote
    lollipop: piruleta | chupetín | chupachups | chupete
    glasses: lentes | anteojos
    fish: pescado | pececito | pescadito
    snowman: muñeco | mono de nieve
    envelope: carta | sobrecito
    cupcake: pastel | magdalena | cupcake | panqué | tarta
    ladybug: catarina | vaquita de San Antonio | chinita
    raindrop: gota de lluvia | gotita
    strawberry: frutilla
    cherries: cereza
    mushroom: seta | champiñón
    caterpillar: gusano | gusanito
