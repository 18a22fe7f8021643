# Ways to ask about each trait; prompts/en/heard/traits.yaml explains them. The sentences are model-written.

same:
  animal: fa parte del regno animale
  person: è umano | è (un essere umano | una persona reale | qualcuno) | è una persona in carne e ossa | è uno di noi
    | è una persona umana
  cat: è un gatto
  pet: è un animale (domestico | da compagnia | di casa) | si può (tenere | avere) come animale [domestico | da compagnia]
  wild: è (selvatico | selvaggio) | è un animale selvaggio | vive (in libertà | nella natura | allo stato selvatico)
  boy: è (maschio | maschile | un ragazzo | un maschietto) | è di (sesso | genere) maschile
  girl: è (femmina | femminile | una ragazza | una femminuccia) | è di (sesso | genere) femminile
  man: è un signore
  woman: è una signora
  grown-up: è adulto | è un adulto
  old: è anziano | è una persona anziana | ha tanti anni
  caterpillar: era un bruco | (nasce | viene) da un bruco | da piccolo era un bruco
  like-person: ha (forma umana | la forma di una persona | un aspetto umano | sembianze umane) | è come una persona
    | è simile a una persona | è umanoide
  half-fish: è (mezzo | metà) (pesce | umano) | ha la coda (di | da) pesce | è (mezza | metà) donna [e] (mezzo | metà) pesce
  job: lavora | fa un (lavoro | mestiere) | è un (mestiere | lavoro) | ha un mestiere
  fruit: è frutta | è un tipo di frutta
  vegetable: è un ortaggio | è verdura
  plant: è un vegetale
  machine: è una macchina | è meccanico | è (una cosa meccanica | un oggetto meccanico)
  device: è (un dispositivo | un aggeggio | tecnologico | un elettrodomestico)
  vehicle: è un (veicolo | mezzo) | serve per (muoversi | viaggiare | andare in giro) | si può viaggiare
    | serve per il trasporto | è un mezzo di locomozione
  toy: è un gioco
  tool: è (un utensile | un arnese | uno strumento)
  instrument: si può suonare
  furniture: è un pezzo di arredamento | fa parte dell'arredamento
  clothing: è (un indumento | un vestito | un capo di abbigliamento)
  object: è una cosa | è inanimato | è (un oggetto inanimato | una cosa inanimata)
  man-made: è (artificiale | costruito | fabbricato) | è (fatto | costruito | creato | inventato) (dall'uomo | dalle persone | da qualcuno)
    | lo (ha | hanno) (fatto | costruito | inventato) (l'uomo | le persone | qualcuno) | è un'invenzione [dell'uomo]
  natural: è naturale | si trova in natura | esiste in natura
  alive: è (un essere vivente | una cosa viva | vivente | in vita | animato) | vive | è una creatura vivente
    | è un organismo [vivente]
  real: esiste [nella realtà | nel mondo reale | nella vita reale | per davvero] | è (reale | vero) | è una cosa reale
    | si può (vedere | incontrare) (nella realtà | davvero | nella vita reale)
  pretend: è (inventato | finto | fantastico | di fantasia | per finta | leggendario | mitologico | irreale)
    | è (una creatura | un personaggio | un animale | un essere) (immaginario | fantastico | di fantasia | inventato | mitologico | leggendario)
  story: è nelle fiabe | è (un personaggio | una creatura) delle (fiabe | storie) | si trova nelle (fiabe | storie)
    | è delle fiabe | è fiabesco | (compare | appare | esiste) nelle fiabe | è una creatura da fiaba
  movies: è nei film | (compare | appare) nei film
  magic: è magico | ha [dei] poteri magici | (fa | lancia) gli incantesimi | usa la magia | è una creatura magica
    | riguarda la magia
  powers: ha i (poteri | superpoteri | super poteri)
  carrot: ha il naso (di | a | a forma di | fatto con una) carota | ha una carota (come | al posto del) naso
    | il suo naso è una carota
  sharp-teeth: ha i denti (appuntiti | taglienti | a punta)
  neck: ha il collo lunghissimo
  beard: è barbuto | ha la barba (lunga | bianca)
  fur: è peloso | ha i peli
  feathers: è (piumato | pennuto)
  scales: è squamoso | ha la pelle a squame
  bones: ha lo scheletro
  warm-blood: è [un animale] a sangue caldo
  cold-blood: è [un animale] a sangue freddo
  trunk: ha la proboscide lunga | ha la proboscide grande
  tusks: ha le zanne d'avorio
  spikes: ha (gli aculei | le punte | gli spuntoni) | è spinoso
  whiskers: ha le vibrisse
  wings: è alato | (batte | sbatte) le ali | ha le ali per volare
  fins: ha le pinne per nuotare
  arms: ha due braccia
  hands: ha due mani
  claws: ha (gli artigli aguzzi | le unghie aguzze)
  legs: ha le gambe | ha le gambe per camminare
  two-legs: ha due piedi | è [un] bipede | cammina (su | a | con) due (gambe | piedi) | sta su due (gambe | piedi)
    | (cammina | sta) (in piedi | eretto)
  four-legs: cammina (a | su | con) quattro zampe | è [un] quadrupede | ha quattro piedi | è a quattro zampe
  wheels: (va | si muove) (su | con le) ruote | ha le gomme
  two-wheels: è a due ruote | va su due ruote
  four-wheels: è a quattro ruote
  pedals: si può pedalare | (è | va) a pedali | si deve pedalare per farlo andare
  engine: è (a motore | motorizzato) | (va | funziona) (a | con il) motore | ha bisogno di un motore
  propeller: ha (l'elica | le pale) che (gira | girano) | ha l'elica (sul tetto | in cima | sulla testa)
  blades: ha le (lame | pale)
  handle: ha (la maniglia | l'impugnatura)
  seat: ha un posto per sedersi
  electric: è (elettrico | elettronico) | (va | funziona) (a | con l') elettricità | ha bisogno di elettricità
    | consuma elettricità | ha bisogno di elettricità per funzionare | si accende con la corrente
  plug: ha la spina elettrica | si (attacca | collega) (alla presa | alla corrente | la spina)
  batteries: (va | funziona | è) a pile | (va | funziona) con le pile | ha bisogno di pile | usa le pile
  fuel: (va | funziona) (a | con la) benzina | (usa | consuma) benzina
  pilot: ha un pilota | lo guida un pilota
  hat: si mette il cappello | ha il cappello (in | sulla) testa
  pointy-hat: ha il cappello (appuntito | a cono | da mago)
  clothes: è vestito | si veste
  shoes: porta le scarpe
  dress: porta la gonna
  wand: ha la bacchetta | (usa | tiene) la bacchetta [magica]
  lasso: (usa | lancia) il lazo
  weapon: è armato | usa le armi | ha le armi
  gun: spara | usa la pistola
  silver: è (argentato | d'argento)
  gold: è color oro
  shiny: (brilla | luccica) | è (luccicante | brillante | lucente | scintillante)
  colorful: è (multicolore | variopinto | di tanti colori | di tutti i colori | pieno di colori) | ha (tanti | più | diversi) colori
  spots: è (a macchie | a pois | maculato | a pallini) | ha (i pallini | i puntini | le chiazze)
  stripes: è (a strisce | a righe | striato) | ha le righe
  metal: è metallico
  snow: è di palle di neve
  soft: è molle
  sharp: è (tagliente | aguzzo | a punta)
  round: ha (una forma rotonda | la forma di un cerchio) | è (circolare | di forma rotonda)
  long: è allungato | ha una forma (allungata | lunga)
  curved: è (ricurvo | storto | piegato) | ha una forma curva
  thin: è (magro | snello | fine)
  fat: è (grasso | ciccione | cicciotto | grassottello | paffuto)
  hot: scotta
  icy: è (gelato | ghiacciato | gelido)
  smelly: è puzzolente | ha un cattivo odore
  fragile: è (fragile | delicato)
  big: è di (grandi dimensioni | taglia grande) | è bello grosso | occupa tanto spazio
  little: è di (piccole dimensioni | taglia piccola)
  small: sta (in una | nel palmo della) mano | entra in una mano
    | si può (tenere | prendere) (in | con una | nel palmo della) mano | si può sollevare con una mano
  pocket: entra in tasca | si può (mettere | tenere) in tasca | è tascabile
  shoebox: entra in una scatola da scarpe | si può mettere in una scatola da scarpe
  backpack: entra in uno zaino | si può mettere in uno zaino
  fits-car: sta in una macchina | si può mettere in macchina
  fits-indoors: sta in una stanza | entra in (casa | camera) | (entra | sta) in questa stanza
  carry: si può (trasportare | portare | portare in giro | sollevare da terra)
  heavy: pesa [parecchio]
  light: pesa poco
  water: è [un animale] acquatico | vive dentro l'acqua | è un animale d'acqua | passa il tempo in acqua
  sea: è marino | è (un animale marino | una creatura marina | un animale del mare) | nuota nel mare
    | vive sotto il mare | riguarda il mare
  land: vive (sulla terra | a terra | sul terreno) | è [un animale] terrestre
  cold: ama stare al freddo | ha bisogno del freddo
  icy-home: vive (al freddo | sul ghiaccio | tra i ghiacci | al Polo Sud | in Antartide | sulla neve)
  west: è del [Far] West | si vede nei [film] western | vive nel West | riguarda il [Far] West
  africa: è [un animale] africano | vive nella savana | è un animale della savana
  trees: sta tra i rami
  nest: (fa | costruisce) il nido | vive in un nido
  farm: è un animale (della | da) fattoria
  zoo: è un animale (dello | da) zoo
  cave: vive in una grotta
  outside: (sta | vive) (fuori | all'esterno | all'aria aperta | fuori casa) | si usa (fuori | all'aperto)
  home: si trova (al chiuso | dentro casa) | è (un oggetto | una cosa) di casa | si può tenere in casa
  kitchen: è (un oggetto | una cosa) da cucina | si tiene in cucina
  bedroom: si trova in (camera | cameretta)
  school: si trova in classe
  road: (va | viaggia) (in | per | su) strada | si vede (in | per) strada
  winter: si vede (in | d') inverno | è invernale | ha a che fare con l'inverno | si fa (in | d') inverno | è legato all'inverno
  christmas: si vede a Natale | è natalizio | ha a che fare con il Natale | è legato al Natale
  fly: va (in cielo | in aria | per aria) | è volante | si muove (in aria | volando | in cielo)
    | (decolla | si alza in volo) | vola (in cielo | in aria | con le ali)
  swim: è un nuotatore | si muove (nell'acqua | nuotando) | va in acqua | nuota in acqua
  dive: (va | nuota) sott'acqua | si tuffa | si immerge
  walk: cammina per terra
  jump: fa i salti | salta in alto
  hop: fa i saltelli
  climb: sale sugli alberi
  climbs: sa scalare
  spin: gira [in tondo]
  fast: (va | corre | si muove) (veloce | forte)
  slow: (va | cammina | si muove) (piano | lentamente)
  talk: si può parlare con lui | è parlante | si può parlare | parla come noi
  see: può vedere
  sing: canta le canzoni
  rescue: (salva | soccorre) la gente | soccorre le persone
  sound: (fa un verso | emette suoni | emette un verso)
  loud: è (rumoroso | chiassoso) | fa (un rumore forte | chiasso | baccano)
  quiet: sta zitto | è muto
  roar: fa un ruggito
  bark: fa bau [bau]
  float: sta a galla | galleggia sull'acqua
  fire: (sputa | soffia | lancia | fa | spara) [il] fuoco [dalla bocca] | è sputafuoco
  breathe: ha bisogno d'aria | respira aria | ha bisogno di respirare
  breathe-water: respira nell'acqua
  drinks: beve acqua | ha bisogno di bere | ha sete
  eats: si nutre | ha bisogno di (mangiare | cibo) | mangia cibo | ha fame
  eats-meat: è [un] carnivoro | mangia [gli] [altri] animali | si nutre di carne
  hunts: è un (predatore | cacciatore) | caccia [altri animali]
  eats-plants: è [un] erbivoro | mangia (l'erba | le foglie) | si nutre di (piante | erba)
  eats-fish: si nutre di pesce
  flowers: (si posa | va | vola) sui fiori | succhia il nettare
  sleeps: fa la nanna | dorme di notte | ha bisogno di dormire
  night: è [un animale] notturno | vive di notte | è sveglio di notte
  eggs: depone le uova | è oviparo | (nasce | esce) da un uovo
  web: (fa | tesse) la (tela | ragnatela)
  bite: morsica | dà i morsi
  dangerous: è pericoloso per (le persone | l'uomo)
  scary: è (spaventoso | pauroso) | spaventa [le persone | i bambini] | (mi fa paura | fa paura ai bambini | mette paura)
  friendly: è (gentile | simpatico | socievole | buono con le persone)
  mean: è (un cattivo | malvagio)
  smart: è furbo
  feelings: prova (emozioni | sentimenti) | può essere (triste | felice | contento) | può (piangere | ridere)
  think: ragiona
  cute: è (tenero | adorabile | grazioso)
  strong: è (robusto | potente | muscoloso | forzuto) | ha [tanta] forza
  rides-horse: cavalca [un cavallo] | (monta | sale) a cavallo
  cows: (guarda | cura | raduna) le mucche | si occupa delle mucche | lavora con il bestiame
  treasure: (custodisce | protegge) un tesoro
  melt: si scioglie (al sole | al caldo | con il caldo | con il sole | quando fa caldo) | fonde
    | diventa acqua [al sole | al caldo | con il caldo]
  rust: fa la ruggine | si arrugginisce
  grow: diventa grande
  babies: (fa | ha) (i cuccioli | i figli) | fa i piccoli | si riproduce
  grows-on-trees: (cresce | nasce) su (un albero | una pianta)
  glow: fa luce | ha le luci | è luminoso
  time: (segna | dice | indica) (l'ora | le ore)
  food: è (commestibile | mangiabile | un cibo | un alimento | cibo) | è qualcosa di commestibile
  monkey-food: le scimmie lo mangiano | piace alle scimmie | lo mangiano le scimmie
  drink: è una (bevanda | bibita)
  sweet: è (dolce | zuccherato) | ha un gusto dolce
  tasty: è (delizioso | squisito | saporito) | ha un buon sapore
  meal: si mangia (a | per) (colazione | merenda)
  healthy: è (sano | salutare) | fa bene
  cook: si può cucinare
  peel: si può (pelare | togliere la buccia) | ha la buccia | si sbuccia prima di mangiarlo
  ride: si può (cavalcare | montare | salire [sopra | su | in groppa] | andare sopra | montare sopra
    | fare un giro [sopra]) | si può andare in giro | si può salire [sopra] per (fare un giro | andare in giro)
    | mi porta in giro
  exercise: si può fare (sport | ginnastica | esercizio)
  passengers: trasporta (passeggeri | persone | la gente) | serve per (trasportare | portare) le persone
  drive: si può pilotare
  helmet: ha bisogno del casco | serve il casco | si deve mettere il casco
  fly-in: si può volare [sopra] | serve per volare
  sit: si può sedere | serve per sedersi
  get-in: si può (entrare | andare dentro | salire dentro | stare dentro | sedere dentro | salire a bordo)
  sleep-on: si può dormire | serve per dormire
  cuddle: si può (stringere | fare le coccole) | è coccoloso
  squeeze: si può (schiacciare | spremere)
  play: serve per giocare | si può giocare insieme
  build: si (costruisce | fa) con la neve | si costruisce (in | d') inverno | lo (fanno | costruiscono) i bambini
  buy: si può comprare | si (trova | vende) nei negozi | si vende | è in vendita
  costs-money: si deve pagare
  groceries: si (trova | vende) al supermercato | si compra dal fruttivendolo
  expensive: è (caro | costoso) | ci vogliono tanti soldi per comprarlo
  daily: si usa (ogni giorno | quotidianamente) | è di uso quotidiano
  switch: si può spegnere | ha un interruttore | si accende e si spegne
  open: si apre e si chiude
  watch: si possono guardare i cartoni [animati]
  cut: taglia | si può tagliare qualcosa con lui
  eat-with: è una posata
  brush: serve per (lavare | pulire | spazzolare) i denti
  washable: è lavabile
  pour: serve per [servire | fare] il tè
  container: è un (contenitore | recipiente) | contiene delle cose | si può mettere qualcosa dentro
  rain: (ripara | protegge) dalla pioggia | si usa (con | sotto) la pioggia | serve per la pioggia | serve quando piove
  blow: si può soffiare [sopra]
  keeps-cold: (tiene | mantiene | conserva) (il cibo | le cose) (freddo | fresco) | raffredda il cibo
  spout: ha lo sfiatatoio
  spray: (spruzza | schizza | sputa) acqua
  swing: salta (di ramo in ramo | da un albero all'altro)
  bald: è (calvo | pelata) | ha la testa (pelata | rasata)
  curly-hair: è (riccio | ricciolino | riccioluto) | ha i (riccioli | ricci | boccoli)
  straight-hair: ha i capelli dritti
  brown-hair: è castano | ha i capelli marroni
  dark-hair: è (moro | scuro di capelli)
  blond-hair: è biondo | è (un biondo | una bionda) | ha i capelli gialli
  red-hair: è rosso di capelli | ha i capelli (arancioni | ramati)
  gray-hair: ha i capelli bianchi | è brizzolato
  moustache: è baffuto
  blue-eyes: ha gli occhi (blu | celesti)
  brown-eyes: ha gli occhi (castani | scuri | nocciola)
  smile: è sorridente | ha il sorriso
  meow: fa (miao | le fusa)
  moo: muggisce | fa (mu | muuu)
  oink: fa (oink | grunf)
  quack: starnazza
  bleat: fa (bee | beee)
  bray: fa i-oh
  wool: (ha | fa | produce) la lana | si può tosare
  milk: (fa | produce) il latte | si può mungere
  mud: (ama | gioca nel) fango
  curly-tail: ha la coda (arricciata | riccia | a cavatappi)
  blue: è (azzurro | celeste)
  crown: ha la corona (in | sulla) testa
  horns: ha le corna (in | sulla) testa
  antennae: ha le antenne (in | sulla) testa
  hair: ha i capelli (in | sulla) testa
  bathroom: si tiene in bagno
  living-room: si tiene in salotto
  eyes: ha gli occhi per vedere
  mouth: ha la bocca per (mangiare | parlare)
  green: ha la pelle verde
  gray: ha la pelle grigia
  yellow: ha la buccia gialla
  tall: è di statura alta

near:
  insect: è una bestiolina
  pet: è (domestico | addomesticato) | si può (adottare | addomesticare)
  old: è un (nonno | vecchietto)
  young: è (giovane | un neonato | un cucciolo)
  plant: è (un fiore | un albero)
  man-made: è fatto in fabbrica | si fa in fabbrica
  pretend: è una leggenda | è un mito | esiste nella fantasia | è una creatura dei miti
  story: è nei libri | è un personaggio dei libri
  movies: è un personaggio dei (film | cartoni) | si vede in (tv | televisione)
  magic: fa (le pozioni | i trucchi di magia)
  eyes: ha due occhi
  mouth: ha le labbra
  nose: ha il muso
  long-nose: ha il naso grande | ha il nasone
  carrot: ha una carota | ha il naso arancione
  big-ears: ha le orecchie lunghe
  sharp-teeth: ha i denti (grandi | lunghi)
  beard: ha la barba lunga e bianca | ha il pizzetto
  bones: ha la (colonna vertebrale | spina dorsale) | è un vertebrato | ha le costole
  fingers: ha i pollici
  claws: ha le unghie | graffia
  legs: ha le ginocchia
  many-legs: ha tante zampe
  seat: ha (la sella | il sellino)
  electric: ha i (fili | cavi | circuiti) | si può ricaricare | si deve caricare
  shoes: porta gli stivali da cowboy | ha gli speroni
  dress: porta un vestito lungo
  crown: porta un diadema
  lasso: ha una corda
  wand: ha un bastone [magico]
  gold: è d'oro
  metal: è di (ferro | acciaio | latta | alluminio) | ha (del metallo | parti di metallo | pezzi di ferro)
  cloth: è di (cotone | lana)
  paper: è di cartone
  snow: è di ghiaccio
  hard: è (solido | rigido) | è resistente
  sharp: punge
  round: è (a forma di palla | una palla | sferico)
  square: è (quadrato | rettangolare)
  wet: è umido
  slimy: è scivoloso
  small: si può tenere
  shoebox: (sta | entra) in una scatola
  backpack: (sta | entra) in una borsa | si può mettere in (borsa | valigia)
  fits-indoors: passa dalla porta
  carry: si può (prendere | tenere | portare) in braccio
  water: vive sott'acqua | ama l'acqua | vive vicino all'acqua
  sea: vive (in fondo al mare | vicino al mare | in spiaggia)
  river: vive in un fiume
  cold: ama (la neve | il ghiaccio)
  pole: vive (al polo | nell'Artico)
  warm-place: ama il (caldo | sole)
  castle: vive in (un palazzo | una torre)
  cave: vive (in una tana | in un buco | sottoterra | sotto terra)
  space: è un (alieno | extraterrestre) | va nello spazio
  garden: si trova (al parco | nei prati)
  winter: ama l'inverno
  hop: rimbalza
  talk: ha la voce
  sound: si può sentire | suona
  roar: ringhia | fa grr
  breathe-water: ha le branchie
  eats-meat: ama la carne
  eats-plants: è vegetariano | mangia (le verdure | il fieno | l'insalata | le carote)
  eats-fish: (ama | prende) i pesci | pesca
  eats-fruit: (mangia | ama) le (banane | mele) | ama la frutta
  bite: mi morde | morde le persone
  dangerous: (mi mangia | mi fa male | fa male | fa del male | uccide | attacca le persone | mangia le persone)
    | mangia i bambini
  scary: è terrificante | mette i brividi
  friendly: è buono | è un amico
  melt: si scioglie (in | d') (estate | primavera)
  sleep-on: si può sdraiare [sopra]
  groceries: si compra al mercato
  watch: si può guardare
  cut: taglia la carta | serve per tagliare la carta
  eat-with: serve per mangiare (la minestra | lo yogurt)
  pour: ha il beccuccio | serve per versare
  container: si può mettere l'acqua dentro
  blow: brucia | ha una fiamma
  keeps-cold: raffredda
  swing: si dondola
  blue-eyes: ha gli occhi chiari
  blond-hair: ha i capelli chiari
  food: si mette (nella macedonia | nel frullato | nella torta | nel piatto)
  person: è come noi | è uno come noi
  icy-home: riguarda (la neve | il ghiaccio | il freddo)
  rides-horse: riguarda i cavalli
  smart: è saggio
  weapon: ha una spada
  grows-on-trees: si raccoglie [dagli alberi]
  loud: fa un rombo
  waddle: cammina in modo buffo
