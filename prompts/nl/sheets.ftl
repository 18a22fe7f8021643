### A space's name must sound unlike its sheet's other names, numbers, colors and commands.
### Its .alive line follows "De voordeur is rood". In a picture, a color takes its .e form except after "een" with a het-word.

## House

sheet-house = huis
    .the = het huis
story-house = In Knoopjesdorp moest een reus niezen. Hatsjoe, alle kleuren weg! Kom, we brengen ze terug naar het huisje.
picture-house =
    Het huisje heeft een { $roof } dak, en daarop zit een { $kitten } poesje te spinnen.
    Uit de schoorsteen kringelt { FORM($smoke, "e") } rook omhoog.
    De { FORM($door, "e") } voordeur zwaait open, en het { FORM($duckling, "e") } eendenkuiken waggelt naar binnen voor een kopje thee!

# Not "rook", which is one sound away from "rood".
space-house-smoke = rookpluim
    .the = de rookpluim
    .article = de
    .is = is
    .alive = Ah, er bakt iemand koekjes!
space-house-chimney = schoorsteen
    .the = de schoorsteen
    .article = de
    .is = is
    .alive = Puf, puf! Lekker warm.
space-house-kitten = poesje
    .the = het poesje
    .article = het
    .is = is
    .alive = Miauw! Wat een zacht, warm vachtje.
space-house-wall = muur
    .the = de muur
    .article = de
    .is = is
    .alive = Bonk, bonk! Ruw en stevig.
space-house-roof = dak
    .the = het dak
    .article = het
    .is = is
    .alive = Tik, tik, tik, doet de regen.
space-house-attic = zolder
    .the = de zolder
    .article = de
    .is = is
    .alive = Piep! Daar woont een muisje.
space-house-windows = ramen
    .the = de ramen
    .article = de
    .is = zijn
    .alive = Ah, daar komt een fris windje.
space-house-footpath = tuinpad
    .the = het tuinpad
    .article = het
    .is = is
    .alive = Knerp, knerp! Daar komt iemand aan.
space-house-door = voordeur
    .the = de voordeur
    .article = de
    .is = is
    .alive = Klop, klop! Wie is daar?
space-house-bush = struik
    .the = de struik
    .article = de
    .is = is
    .alive = Ritsel, ritsel! Daar zit een egeltje.
# Not "vijver", which begins like "vijf".
space-house-pond = visvijver
    .the = de visvijver
    .article = de
    .is = is
    .alive = Spetter, spat! Het water is koud.
# Not "eendje", which sounds like "eentje".
space-house-duckling = eendenkuiken
    .the = het eendenkuiken
    .article = het
    .is = is
    .alive = Kwak, kwak! Tijd om te zwemmen.

## Balloons

sheet-balloons = ballonnen
    .the = de ballonnen
story-balloons = Hoog boven het Fluitjesdal heeft een ondeugende wind alle kleuren weggeblazen! Kom, we halen ze terug, dan kunnen de ballonnen vliegen.
picture-balloons =
    Daar gaan de ballonnen, hoog over de { FORM($mountain, "e") } berg!
    De { FORM($teddy, "e") } teddybeer zwaait vanuit zijn { FORM($basket, "e") } mand, en de { FORM($flag, "e") } vlag wappert in de wind.
    Naast hem zweeft het { FORM($piglet, "e") } biggetje, giechelend in een { $teacup } theekopje.

space-balloons-flag = vlag
    .the = de vlag
    .article = de
    .is = is
    .alive = Flap, flap, doet de wind!
space-balloons-cloud = wolk
    .the = de wolk
    .article = de
    .is = is
    .alive = Zo zacht als een kussen.
space-balloons-zigzag = zigzag
    .the = de zigzag
    .article = de
    .is = is
    .alive = Zoef, zoef, op en neer!
space-balloons-face = gezichtje
    .the = het gezichtje
    .article = het
    .is = is
    .alive = Hihi! De wind kietelt.
space-balloons-ribbon = strik
    .the = de strik
    .article = de
    .is = is
    .alive = Zo glad als zijde!
space-balloons-teddy = teddybeer
    .the = de teddybeer
    .article = de
    .is = is
    .alive = Hij geeft je een dikke knuffel.
space-balloons-basket = mand
    .the = de mand
    .article = de
    .is = is
    .alive = Kraak, kraak! Hou je goed vast.
space-balloons-diamonds = ruitjes
    .the = de ruitjes
    .article = de
    .is = zijn
    .alive = Ting, ting! Ze tinkelen tegen elkaar.
space-balloons-dots = bolletjes
    .the = de bolletjes
    .article = de
    .is = zijn
    .alive = Boing, boing! Ze stuiteren in het rond.
space-balloons-piglet = biggetje
    .the = het biggetje
    .article = het
    .is = is
    .alive = Knor, knor! Ik vlieg!
space-balloons-mountain = berg
    .the = de berg
    .article = de
    .is = is
    .alive = Joehoe! Hoor je de echo?
space-balloons-teacup = theekopje
    .the = het theekopje
    .article = het
    .is = is
    .alive = Slurp! Er zit warme chocolademelk in.

## Rainbow

sheet-rainbow = regenboog
    .the = de regenboog
story-rainbow = In Plassenland regende het zo hard dat alle kleuren uit de regenboog zijn gespoeld! Kom, we brengen ze terug, stukje voor stukje.
picture-rainbow =
    De regenboog loopt van wolk tot wolk!
    Een { FORM($kite, "e") } vlieger en een { FORM($rocket, "e") } raket racen eroverheen.
    Daaronder dobbert een { FORM($sailboat, "e") } zeilboot, en een { $fish } visje duikt omlaag om aan de { FORM($cupcake, "e") } cupcake te knabbelen.

group-rainbow-top = bovenste rij
    .the = de bovenste rij
group-rainbow-second = tweede rij
    .the = de tweede rij
group-rainbow-third = derde rij
    .the = de derde rij
group-rainbow-bottom = onderste rij
    .the = de onderste rij

space-rainbow-kite = vlieger
    .the = de vlieger
    .article = de
    .is = is
    .alive = Woesj! Hij trekt aan zijn touwtje.
space-rainbow-umbrella = paraplu
    .the = de paraplu
    .article = de
    .is = is
    .alive = Drup, drup! Wij blijven lekker droog.
space-rainbow-rocket = raket
    .the = de raket
    .article = de
    .is = is
    .alive = Rommel, rommel, daar gaat hij!
space-rainbow-banana = banaan
    .the = de banaan
    .article = de
    .is = is
    .alive = Lekker, zacht en zoet!
space-rainbow-sailboat = zeilboot
    .the = de zeilboot
    .article = de
    .is = is
    .alive = Ahoi! Hij schommelt op de golven.
space-rainbow-lollipop = lolly
    .the = de lolly
    .article = de
    .is = is
    .alive = Lik, lik! Wat een plakvingers.
space-rainbow-glasses = bril
    .the = de bril
    .article = de
    .is = is
    .alive = Oeps! Hij glijdt van je neus.
space-rainbow-drum = trommel
    .the = de trommel
    .article = de
    .is = is
    .alive = Boem, boem! Allemaal meestappen!
space-rainbow-fish = visje
    .the = het visje
    .article = het
    .is = is
    .alive = Plons! Het is nat en het spartelt.
# Not "kaars", which is one sound away from "paars".
space-rainbow-candle = kaarsje
    .the = het kaarsje
    .article = het
    .is = is
    .alive = Ah, het ruikt naar een verjaardag.
space-rainbow-snowman = sneeuwpop
    .the = de sneeuwpop
    .article = de
    .is = is
    .alive = Oei, wat een koude knuffel!
space-rainbow-pizza = pizza
    .the = de pizza
    .article = de
    .is = is
    .alive = Pas op, de kaas is heet!
space-rainbow-envelope = envelop
    .the = de envelop
    .article = de
    .is = is
    .alive = Ritsel, ritsel! Een brief voor jou.
space-rainbow-cupcake = cupcake
    .the = de cupcake
    .article = de
    .is = is
    .alive = Lekker! De spikkels knisperen.

## Flowers

sheet-flowers = bloemen
    .the = de bloemen
story-flowers = In de Kriebelwei sliepen de bloemen zo lang dat hun kleuren stilletjes zijn weggeslopen! Kom, we brengen ze terug, blaadje voor blaadje.
picture-flowers =
    De wei ruikt naar honing!
    Een { $ladybug } lieveheersbeestje klimt in de zonnebloem, en een { FORM($butterfly, "e") } vlinder danst op het madeliefje.
    De { FORM($snail, "e") } slak doet een dutje in de tulp, en de { FORM($caterpillar, "e") } rups kietelt de klaproos.

group-flowers-sunflower = zonnebloem
    .the = de zonnebloem
group-flowers-daisy = madeliefje
    .the = het madeliefje
group-flowers-tulip = tulp
    .the = de tulp
group-flowers-poppy = klaproos
    .the = de klaproos

space-flowers-ladybug = lieveheersbeestje
    .the = het lieveheersbeestje
    .article = het
    .is = is
    .alive = Zijn pootjes kriebelen op je hand.
space-flowers-acorn = eikeltje
    .the = het eikeltje
    .article = het
    .is = is
    .alive = Plok! Het valt op je muts.
space-flowers-carrot = wortel
    .the = de wortel
    .article = de
    .is = is
    .alive = Knaag, knaag! Een konijntje neemt een hap.
space-flowers-butterfly = vlinder
    .the = de vlinder
    .article = de
    .is = is
    .alive = Fladder, fladder, langs je oor!
space-flowers-raindrop = regendruppel
    .the = de regendruppel
    .article = de
    .is = is
    .alive = Plets! Precies op je neus.
space-flowers-strawberry = aardbei
    .the = de aardbei
    .article = de
    .is = is
    .alive = O, wat ruikt die zoet!
space-flowers-snail = slak
    .the = de slak
    .article = de
    .is = is
    .alive = Glibber, glibber, heel langzaam vooruit.
space-flowers-feather = veertje
    .the = het veertje
    .article = het
    .is = is
    .alive = Kiele, kiele, onder je kin!
space-flowers-cherries = kersen
    .the = de kersen
    .article = de
    .is = zijn
    .alive = Lekker! Zo zoet en sappig.
space-flowers-spider = spin
    .the = de spin
    .article = de
    .is = is
    .alive = Boing! Ze wipt op haar web.
space-flowers-mushroom = paddenstoel
    .the = de paddenstoel
    .article = de
    .is = is
    .alive = Plop! Zo zacht als een spons.
space-flowers-caterpillar = rups
    .the = de rups
    .article = de
    .is = is
    .alive = Smak, smak! Wat heeft die een honger.
