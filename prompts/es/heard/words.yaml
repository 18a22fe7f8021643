# The English file explains each list. Accents make no difference, so "sí" is also "si", and "sé" also "se".
stemmer: spanish

spellings:
  # Spelled out, so that "de el" in a template is "del" too.
  de el: del
  a el: al
  # As it is typed or said.
  que: q | ke
  porque: xq | pq | porq
  por favor: porfa | porfi | porfis | porfavor | xfa
  para: pa
  también: tb | tmb
  no sé: nose
  a ver: aver
  o sea: osea
  otra vez: otravez
  sí: sii | siii | sip | sep | zi
  no: noo | nooo | nop
  ok: okay | okey | oki
  quizá: quizás
  arco iris: arcoíris
  tienes: tenés
  puedes: podés
  quieres: querés
  eres: sos
  dime: decime
  rojo: roja | rojos | rojas
  amarillo: amarilla | amarillos | amarillas
  verde: verdes
  azul: azules
  morado: morada | morados | moradas
  violeta: violetas
  blanco: blanca | blancos | blancas
  negro: negra | negros | negras
  uno: 1
  dos: 2
  tres: 3
  cuatro: 4
  cinco: 5
  seis: 6
  ocho: 8

fillers: eh | ehh | em | emm | ehm | mm | mmm | hm | hmm | ah | oh | ay | uy | este | pues | bueno | a ver | o sea | entonces
  | ok | vale | venga | ahora | oye | mira | che | anda | gracias | por favor | déjame pensar | déjame ver | veamos

idioms: qué bueno | este no | este sí | no vale | ahora no

corrections: no | digo | quiero decir | quise decir | quería decir | espera | perdón | mejor | mejor dicho | más bien | ups

objections: no dije | no he dicho | no yo dije | no yo he dicho | no quise decir | no quería decir | quise decir
  | quería decir | que no dije | que no he dicho
insisting: dije | he dicho | yo dije | te dije | te he dicho | que he dicho
protests: no era | no saqué | no salió | no

because: porque | ya que | es que | puesto que | como el | como la | como los | como las | como mi
but: pero
rejecting: no | nunca | menos | excepto | salvo | en vez de | en lugar de | que no sea | sin | ni | odio | nada de | basta de
  | demasiado | olvida
rejecting_after: no | tampoco | nunca | ya no | no me gusta
the_other: el otro | la otra
putting_off: luego | después | más tarde | guardo | dejo | ayer | la otra vez | la última vez | la próxima | no hay
# "No" is both the answer and the negation. Not "nada", which also means "it swims".
negations: nunca | jamás | ni | sin | tampoco | ningún | ninguno | ninguna | apenas
yes_words: sí | claro | por supuesto | desde luego | ajá | exacto | exactamente | correcto | efectivamente | obvio
  | afirmativo | así es | eso es | cómo no | simón
no_words: no | nah | nel | nones | qué va | para nada | negativo | en absoluto | claro que no | por supuesto que no
  | desde luego que no | obvio que no
doubling: repetido | repetida
  | los dos | las dos | ambos | doble | dos veces | par de | otra vez | también
naming: me llamo | se llama | nombre es | llámame | llámalo | llámala | me dicen | soy | él es | ella es | este es | esta es
# "Un" and "una" are never the number. In these, "uno" is none either.
not_a_number: uno de | uno que | uno más | uno con | uno nuevo | uno fácil | uno difícil | uno pequeño | uno grande
  | uno corto | uno rápido | cada uno | uno mismo | uno por uno | uno a uno | los dos | las dos
besides_me: yo y | y yo | conmigo | más yo | yo con | además de mí | aparte de mí
subjects: él | ella | yo

joining: con | sin | y | o | que | como | para | de | en | por | sobre | cuando

# Not "se", which is also the end of "no sé", nor "tiene", "puede" and "es", which are whole answers.
dangling: un | una | unos | unas | el | la | los | las | de | a | en | con | por | sobre | y | o | que | mi | tu | su | muy
  | más | tan | le | te | me | vive | lleva | hecho | está | quiero | pinta | colorea | háblame

keys:
  s: sí
  n: no
  "?": ayuda
  a: ayuda
  r: repite
  d: tira
  t: mi tablero
  i: pista
  h: qué pasó
  z: deshacer
  m: marcador
  p: pausa
  c: continúa
  q: adiós

openings:
  tiene: tienes | lleva | el tuyo tiene | tu personaje tiene
  lleva: llevas | usa | tiene
  es: eres | el tuyo es | tu personaje es
  es el: es un | eres el | eres un | creo que es el | el
  es la: es una | eres la | eres una | creo que es la | la
  puede: puedes | sabe | sabes | el tuyo puede
  vive: vives | está
