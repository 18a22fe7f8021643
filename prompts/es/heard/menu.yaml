rules:
  jugar: jugar | juguemos | jugamos | juego | juega | <quiero> [jugar|hacer|colorear|pintar] | elijo | prefiero
  jugadores: jugadores | personas | niños | niñas | jugadoras
  somos: somos | vamos a ser | jugamos | hay | para | entre
  tu_eliges: elige tú | (elige|escoge|decide) [tú|por mí] | tú (eliges|escoges|decides) | me da (igual|lo mismo) | da igual
    | cualquiera | (el|lo) que (sea|quieras|tú quieras) | no [lo] sé | sorpréndeme
  en_familia: con más gente | [<jugar>] (con|yo y) <pariente> [y [con] <pariente>] | <pariente> y yo
  pariente: mamá | [mi|la|el] (mamá|papá|mami|papi|madre|padre|abuela|abuelo|hermano|hermana|amigo|amiga|primo|prima)

answers:
  game: |
    [<jugar>] [a|al|el|el de|al de|el juego de] {game}
  about-game: |
    (qué es|cómo es|explícame|cómo se juega [a]|de qué (va|trata|se trata)) [el|el juego de] {game}
  any: |
    <tu_eliges>
  hello: |
    (hola|buenos días|buenas tardes|buenas) [computadora|ordenador]
  wake: |
    vamos a jugar
    (a jugar|juguemos|quiero jugar)
  with-you: |
    [<jugar>] (contigo|conmigo|contra ti|con vos)
    [<jugar>] (con|contra) (la computadora|el ordenador|la máquina|la compu|el computador)
    (tú y yo|juntos|juntas)
  alone: |
    [<jugar>] por (mi|tu) cuenta
    [<jugar>] [yo] (solo|sola|solito|solita)
    [<jugar>] (sin nadie [más]|un jugador|una persona)
  usual: |
    [<jugar>] la partida normal
    [<jugar>] [una|la|el|un] [partida|juego] normal
    [<jugar>] [una|la] [partida] grande
    [<jugar>] (la|el|lo) de siempre
    [<jugar>] [con|a] [<el>] {deck}
  little: |
    [<jugar>] una pequeña
    [<jugar>] [una|la|un|uno|el] [partida|juego] (pequeña|pequeño|pequeñita|chiquita|chiquito|chica|corta|cortita)
  guesser: |
    [solo] {guesser} [adivino|adivinas|adivinamos]
    (adivino|adivinas|adivina|adivinamos) [solo] {guesser}
  more-people: |
    [<jugar>] [una] con más gente
    [<jugar>] [con] (más|varios|varias) <jugadores>
    [<jugar>] (más gente|con amigos|con mis amigos|con mi familia|en familia|somos varios|somos más)
    <en_familia>
  people: |
    [<jugar>] [con|<somos>] {number} <jugadores>
  computers: |
    [<jugar>] [sí] [con|contra] {number} (computadoras|ordenadores|máquinas)
  count: |
    [<somos>] {number} [<jugadores>]
  name: |
    [yo] [soy|quiero ser|seré|quiero|elijo|es] [<el>|<un>] {name}
  picture: |
    [<jugar>] [el de] [<el>|<un>] {sheet}
    {sheet_the:sheet}
    [<jugar>] [el|un|uno] [dibujo] {variant}
    [<jugar>] [<el>|<un>] {sheet} [en] {variant}
    [<jugar>] [<el>|<un>] {sheet} [{variant}] [en] [versión] {length}

lists:
  deck:
    default: personajes de siempre | personajes normales
    animals: animales | animal
    home: cosas de la casa | cosas de casa | objetos
    mixed: todos los personajes | todo mezclado | todo
    farm: animales de la granja | animales de granja | granja | mascotas
    people: caras
    big: gran juego | sesenta personajes
  company:
    with-you: contigo | contra ti | con la computadora | contra la computadora | con el ordenador | contra el ordenador
    alone: por mi cuenta | yo solo | yo sola | sin nadie más
  guesser:
    people: yo
    computer: tú | vos | la computadora | el ordenador
    both: los dos | las dos | ambos | nosotros dos | por turnos
  game:
    what-am-i: quién soy | adivinar | adivinanzas | primero
    color-it: colorear | pintar | colores | segundo
  sheet:
    house: casa | casita
    balloons: globos | globo | globos aerostáticos
    rainbow: arcoíris
    flowers: flores | flor | florecitas
  sheet_the:
    house: la casa
    balloons: los globos
    rainbow: el arcoíris
    flowers: las flores
  variant:
    1: fácil | fáciles
    2: difícil | difíciles
  length:
    quick: rápida | rápido | rápidos | rápidas
    full: completa | completo | entera | entero
