# The English file explains each list.
frames:
  name: |
    [yo] me llamo *
    me (yamo|amo) *
    mi [verdadero] nombre es *
    (llámame|llamame|puedes llamarme|me puedes llamar|me dicen|me llaman) *
    * es mi nombre
    cambia mi nombre (a|por) *
  maybe_name: |
    ([yo] soy|soy yo|aquí|habla) *
    [ahora] (juega|está jugando|va a jugar) *
    cambia a *
  others_name: |
    [él|ella|mi hija|mi hijo] se llama *
    su nombre es *
  wrong_name: |
    [yo] no (soy|me llamo) *
    no me llames *
    no es *
  alone: |
    [es|dije|he dicho|yo] *
  age: |
    [yo] [ya|solo] tengo [ya|casi] * (años|añitos|año) [y medio]
    (acabo de cumplir|cumplí|he cumplido) * [años]
  bare_age: |
    [tengo] * [años|añitos] [y medio]
  others_age: |
    [él|ella|mi hija|mi hijo] tiene * (años|añitos) [y medio]

expected_names: me llamo * | soy *
expected_age: tengo * años
padding: hola | buenas | buenos días | buenas tardes | y | pero | por cierto | sí | en realidad
denials: no | perdón | ups | digo | quiero decir
no_names: así | como | luego | después | mañana | cuando | secreto | nadie | nada | igual | también | tampoco | no | yo | tú
  | más | muy | mal | otro | otra | qué | por | un | una

names: Abril | Adrián | Adriana | Agustín | Agustina | Aitana | Alba | Alberto | Alejandra | Alejandro | Álex | Alicia
  | Alma | Álvaro | Amelia | Ana | Andrea | Andrés | Ángel | Ángela | Antonia | Antonio | Beatriz | Ben | Benjamín | Blanca
  | Bruno | Camila | Carla | Carlos | Carlota | Carmen | Carolina | Catalina | Celia | Clara | Claudia | Cristina | Daniel
  | Daniela | David | Diego | Dolores | Eduardo | Elena | Emilia | Emiliano | Emilio | Emma | Enrique | Enzo | Esteban | Eva
  | Fátima | Felipe | Fernanda | Fernando | Francisco | Gabriel | Gabriela | Gael | Gonzalo | Guadalupe | Guillermo | Héctor
  | Hugo | Ignacio | Iker | Inés | Irene | Isabel | Isabella | Iván | Jaime | Javier | Jesús | Jimena | Joaquín | Jorge | José
  | Josefina | Juan | Juana | Julia | Julián | Julieta | Laura | Leo | Leonardo | Lola | Lorenzo | Lucas | Lucía | Luciana
  | Luis | Luisa | Luna | Lupe | Manuel | Manuela | Marco | Marcos | María | Mariana | Marina | Mario | Marta | Martín
  | Martina | Mateo | Matías | Max | Mercedes | Mía | Miguel | Natalia | Nerea | Nico | Nicolás | Noa | Nora | Olivia | Óscar
  | Pablo | Paco | Paola | Patricia | Paula | Pedro | Pepe | Pilar | Rafael | Ramón | Raúl | Regina | Renata | Ricardo | Roberto
  | Rocío | Rodrigo | Rosa | Samuel | Santiago | Sara | Sebastián | Sergio | Silvia | Sofía | Teresa | Thiago | Tomás
  | Valentina | Valeria | Vega | Vicente | Víctor | Victoria | Violeta | Ximena | Zoe | Mamá | Mami | Papá | Papi | Abuela
  | Abuelo
