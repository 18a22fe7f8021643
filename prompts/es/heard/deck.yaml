# The words of a home-made deck's spreadsheet, in any letter case. The English file explains each table.

columns:
  name: nombre | nombres | personaje | personajes | figura
  description: descripción | descripciones
  picture: imagen | imágenes | dibujo | emoji | foto
  things: animal | animales | especie | objeto | cosa | fruta | vehículo
  sex: sexo | género
  notes: nota | notas | comentario | comentarios | observaciones | enlace | fuente
  total: total | totales | suma | promedio | media

facts:
  yes: sí | s | verdadero | v | cierto
  no: no | n | falso | f
  sometimes: a veces | quizá | quizás | tal vez | depende | desconocido
  mark: x
  cross: ×
  none: ninguno | ninguna

numbers: ningún | un | dos | tres | cuatro | cinco | seis | siete | ocho | nueve | diez | once | doce

words:
  aspects: color | largo | longitud | tipo | forma | tamaño
  parts: pelo | cabello | ojos | piel | nariz | boca | orejas | cejas | cola | cuello | cara
  adjectives: grande | pequeñ[oa] | joven | viej[oa] | mayor | r[áa]pid[oa] | lent[oa] | salvaje | nocturn[oa] | roj[oa] | azul
    | verde | amarill[oa] | negr[oa] | blanc[oa] | gris | marr[óo]n | rubi[oa] | pelirroj[oa] | moren[oa] | calv[oa]
    | larg[oa] | cort[oa] | alt[oa] | baj[oa] | redond[oa] | liger[oa] | triste | feliz | dulce | suave | dur[oa] | gord[oa]
    | \w{3,}(?:os[oa]|ble|[áéí]\w?\w?ic[oa]|ad[oa]|ud[oa]|[íi]vor[oa])
  beings: hombre | mujer | niñ[oa] | chic[oa] | adult[oa] | beb[ée] | mam[íi]fero | reptil | insecto | ave | pez | anfibio
    | mascota | depredador | macho | hembra
  verbs: vive | come | bebe | juega | pone | da | hace | va | duerme | trabaja | viene | crece | vuela | nada | ladra | ronronea
    | trepa | salta | sonr[íi]e | canta | pica | muerde | caza | corre | camina | habla | rueda | hiberna | conduce | puede
    | sabe | necesita | sirve | cabe | dice | toca | respira | est[áa] | se | le
  feminine: pata | pierna | rueda | aleta | joroba | puerta | oreja | antena | ventana

names: |
  quién|quien|persona|nombre (?:de|del) (?!familia|archivo).+ => yes

telltale: |
  ¿.+|(?:es|tiene|puede|lleva|vive|sabe) .+ => yes
  .*\b(?:pelo|cabello|ojos|gafas|lentes|sombrero|patas|sexo|hombre|mujer|plumas|alas|tamaño|vuela)\b.* => yes

sentences: |
  (?:es|tiene|lleva|usa|hay|<verbs>)\b.* => yes
  \S+(?: \S+){3,} => yes

open: |
  cu[áa]nt[oa]s (\w+).* => número de \1
  de qu[ée] (\w+) (?:es|son|tiene) (?:el|la|los|las|sus?) (.+) => \1 de \2
  (?:de )?qu[ée] (\w+) (?:es|tiene) => \1
  cu[áa]l es (?:su|la|el) (.+) => \1
  d[óo]nde vive.* => hábitat
  qu[ée] come.* => comida

grouped: |
  (<parts>)=(<aspects>) => \2 de \1
  (<parts>)=(.+) => \1 \2

other_sex: |
  masculino|macho|hombre => mujer
  femenino|hembra|mujer => hombre

counted: |
  (?:n[úu]mero|cantidad|n[º°]|n[úu]m\.?) (?:de )?(.+) => \1
  (?!(?:años|kilos|puntos|metros|gramos|meses|pa[íi]s)$)\w+s => \g<0>

counts: |
  (.+)=ningún => tiene \1
  (<feminine>|ala)s=un => ¿Tiene una sola \1?
  (.+?)s?=un => ¿Tiene un solo \1?
  (.+)=(.+) => ¿Tiene \2 \1?

denied: |
  (?:no|sin|ning[úu]n|ningun[oa]) .+|nunca => yes

values: |
  (.+)=\1 => \1
  (?:sexo|g[ée]nero)=(?:h|masculino|var[óo]n) => hombre
  (?:sexo|g[ée]nero)=(?:f|femenino) => mujer
  (?:sexo|g[ée]nero)=(\w{2,}) => \1
  .*(?:pelo|cabello)=calv[oa] => calvo
  .*(?:pelo|cabello)=pelirroj[oa] => pelirrojo
  (?:<aspects> (?:del? )?)?(?:pelo|cabello)=(.+) => tiene el pelo \1
  (?:<aspects> (?:de )?(?:los )?)?ojos=marr[óo]n => tiene los ojos marrones
  (?:<aspects> (?:de )?(?:los )?)?ojos=(azul|gris) => tiene los ojos \1es
  (?:<aspects> (?:de )?(?:los )?)?ojos=(.+?)s? => tiene los ojos \1s
  (?:color (?:de )?(?:la )?)?piel=(.+) => ¿Tiene la piel \1?
  tamaño=median[oa] => ¿Es de tamaño mediano?
  (?:color|tamaño|altura|forma|edad|oficio|profesi[óo]n|nacionalidad)=(\D+) => es \1
  (?:tipo|clase|categor[íi]a|familia|grupo)=(.+) => ¿Es {\1}?
  (?:h[áa]bitat|medio|lugar|vive en)=(selva|sabana|casa|granja|montaña|ciudad|tierra) => ¿Vive en la \1?
  (?:h[áa]bitat|medio|lugar|vive en)=(agua|mar|oc[ée]ano|aire|bosque|r[íi]o|desierto|jard[íi]n|campo|hielo) => ¿Vive en el \1?
  (?:h[áa]bitat|medio|lugar|continente)=(.+) => ¿Vive en \1?
  (?:pa[íi]s|origen)=(.+) => ¿Es de \1?
  (?:dieta|alimentaci[óo]n|comida).*=(\w+vor[oa]) => es \1
  (?:dieta|alimentaci[óo]n|comida).*=(.+) => ¿Come \1?
  material=(.+) => ¿Es de \1?
  (?:accesorios?|ropa|lleva)=(.+) => lleva \1
  sonido=(.+) => ¿Dice \1?
  (<verbs>(?: \w+)?)=(.+) => \1 \2
any_value: |
  (\w+s(?: .+)?)=(.+) => ¿Sus \1 son \2?
  (.+)=(.+) => ¿Su \1 es \2?

reworded: |
  huevos => pone huevos
  leche => da leche
  bigote => ¿Tiene bigote?
  nada => ¿Puede nadar?

# Makes a question of a sentence from traits.yaml.
asked: |
  [^¿].* => ¿\g<0>?

vague: |
  .*puede ser .+ => yes

headings: |
  con (.+) => ¿Tiene \1?
  (?:es )?(<beings>) => ¿Es {\1}?
  (?:es|tiene|lleva|usa|<verbs>)\b.* => ¿\g<0>?
  (?:pelo|cabello) .+ => ¿Tiene el \g<0>?
  ojos .+ => ¿Tiene los \g<0>?
  (?:una?|muy|m[áa]s|de) .+|<adjectives> => ¿Es \g<0>?
  .+ => ¿Tiene \g<0>?

indefinite: |
  (?:una?|el|la) .+ => \g<0>
  (?:mujer|serpiente|flor|\w+(?:a|ción|dad))(?: .+)? => una \g<0>
  .+ => un \g<0>

# The article of a name that is not under `nouns`, where the deck shows that it is a thing.
any_noun: |
  (?:una?|el|la|los|las) .+|\w+[aeo]s(?: .+)? => none
  \w+(?:a|ción|dad)(?: .+)? => la
  .+ => el

# `el-f` is for feminine nouns that take "el".
nouns:
  el: avestruz burro búho caballo caimán camello cangrejo canguro caracol castor cerdo ciervo cisne cocodrilo conejo cordero
    delfín dinosaurio dragón elefante erizo flamenco gallo ganso gato gorila gusano hámster hipopótamo koala lagarto león
    leopardo lobo loro mono mosquito murciélago oso oso-polar pájaro panda pato pavo periquito perro pez pingüino pollito
    pollo poni pulpo puma ratón rinoceronte sapo tiburón tigre toro unicornio zorro kiwi limón melón pastel plátano tomate
    autobús auto avión barco camión carro coche cohete helicóptero taxi tractor tranvía tren árbol cuchillo globo lápiz
    libro martillo paraguas piano plato reloj robot sofá sombrero tambor teléfono televisor tenedor vaso zapato astronauta
    bombero caballero fantasma mago monstruo payaso pirata príncipe rey vaquero
  la: abeja araña ardilla ballena cabra cebra cobaya foca gallina hormiga iguana jirafa lagartija lechuza liebre llama
    lombriz mariposa mariquita medusa mosca nutria orca oruga oveja rana rata serpiente tortuga vaca banana cereza fresa
    galleta manzana naranja pera piña pizza sandía uva zanahoria ambulancia bici bicicleta moto cama casa cuchara flor
    guitarra lámpara llave mesa muñeca nube pelota silla taza vela bruja princesa reina sirena
  el-f: águila hada hacha arpa
