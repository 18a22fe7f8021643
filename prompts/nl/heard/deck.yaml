# The words of a home-made deck's spreadsheet. Excel writes WAAR and ONWAAR. The English file explains each table.

columns:
  name: naam | namen | figuur | figuren
  description: beschrijving | omschrijving | beschrijvingen
  picture: plaatje | afbeelding | foto | prentje | emoji
  things: dier | dieren | diernaam | diersoort | ding | dingen | voorwerp | fruit | voertuig
  sex: geslacht
  notes: notitie | notities | opmerking | opmerkingen | commentaar | toelichting | bron
  total: totaal | som | gemiddelde | aantal

facts:
  yes: ja | j | waar | wel | klopt
  no: nee | neen | n | onwaar | niet
  sometimes: soms | s | misschien | beetje | een beetje | hangt ervan af | onbekend
  mark: x
  cross: ×
  none: geen | zonder | nvt | n.v.t.

numbers: geen | één | twee | drie | vier | vijf | zes | zeven | acht | negen | tien | elf | twaalf

words:
  aspects: kleur | lengte | vorm | grootte | type | stijl
  adjectives: groot | klein | oud | jong | lang | kort | rood | blauw | groen | geel | bruin | zwart | wit | grijs | blond | roze
    | oranje | paars | steil | donker | licht | dik | dun | rond | snel | langzaam | traag | wild | tam | zoet | zuur | stil | zwaar
    | kaal | zacht | hard | lief | eng | slim | sterk | warm | koud | echt | blij | boos | getrouwd | volwassen | uitgestorven | gestreept
    | gevlekt | gekruld | (?!\w*tuig)\w{2,}(?:ig|lijk|isch|baar|zaam|loos|ief)
  verbs: leeft | woont | eet | houdt | speelt | legt | geeft | maakt | rijdt | gaat | drinkt | slaapt | werkt | komt | groeit
    | vliegt | zwemt | blaft | spint | klimt | springt | huppelt | lacht | zingt | steekt | bijt | jaagt | loopt | praat | spreekt
    | zegt | lust | kruipt | rent | past | zit | miauwt | knaagt
  beings: \w*(?:dier|eter|vogel|vis|kind|held) | leraar | juf | meester | leerling | jongen | man | vrouw | meisje | baby | insect
    | reptiel | amfibie | volwassene
  counted: \w*(?:baard|hoed|staart|snavel|schild|slurf|sjaal|mond|vlecht|helm|nek|motor|pony|ring|rok|hond|broer|bril|muts|neus|ketting|das|pet|strik|kroon|masker|kat|zus|jas|vacht|jurk|gewei|band|doek|hemd|gezicht|tatoeage|piercing|auto|huis|fiets|snor|stuur|bel|schil|pit|knot|trui|broek|litteken|hoorn)

names: |
  voornaam|diernaam|persoon|wie => yes

telltale: |
  (?:heeft|draagt|kan|kun|<verbs>) .+|is (?:het|hij|zij|ze|een) .+ => yes
  .*(?:haar|haren|ogen|\bbril|baard|\bsnor|poten|kleur|geslacht|mannelijk|vrouwelijk|vacht|vleugels|veren|grootte|staart|leefgebied|hoed) => yes

sentences: |
  (?:\w+ )+(?:het|hij|zij|ze|je|jij|dit|deze|er)\b.*(?<!in het water)(?<!op het land) => yes
  (?:is|heeft|kan|kun|draagt|<verbs>) (?:het|hij|zij|ze|je|jij|dit|deze|zijn)\b.* => yes
  (?!(?:heeft|is|kan|draagt|<verbs>) )\S+(?: \S+){3,} => yes

open: |
  (?:hoeveel|aantal) (\w+).* => aantal \1
  (?:welke?|wat voor) (\w+) (?:heeft|is) \w+ => \1
  waar (?:leeft|woont) .+ => leefgebied
  wat eet .+ => voedsel
  hoe groot .+ => grootte

grouped: |
  (?:haar|haren)=(<aspects>) => haar\1
  ogen=(<aspects>) => oog\1
  (haar|ogen)=(<adjectives>) => \1 \2

other_sex: |
  (?:is )?(?:een )?(?:man|mannelijk) => vrouw
  (?:is )?(?:een )?(?:vrouw|vrouwelijk) => man

counted: |
  aantal (.+) => \1
  \w*(?:poten|benen|voeten|vleugels|wielen|armen|ogen|hoorns|vinnen|deuren|kinderen|broers|zussen|tanden|hoeken|snaren|bulten) => \g<0>

counts: |
  (.+)=geen => heeft \1
  poten=één => Heeft het één poot?
  benen=één => Heeft het één been?
  ogen=één => Heeft het één oog?
  zussen=één => Heeft het één zus?
  (kind|wiel|arm|deur|bult|voet|tand|hoek|vleugel|hoorn|broer)(?:eren|en|s)=één => Heeft het één \1?
  (.+)=één => Heeft het \1, en wel precies één?
  (.+)=(.+) => Heeft het \2 \1?

denied: |
  (?:geen|zonder|niet) .+|niets|niks|nooit => yes

values: |
  (.+)=\1 => \1
  geslacht=(?:m|mannelijk) => man
  geslacht=(?:[vf]|vrouwelijk) => vrouw
  geslacht=j => jongen
  geslacht=(.+) => \1
  (?:haar|haren|kapsel).*=(kaal|krullen|vlecht|vlechten|paardenstaart|staart|knot) => \1
  (?:haar|haren|haar<aspects>|kapsel|kleur haar)=(\w+)(?: haar)? => heeft \1 haar
  (?:ogen|oogkleur|kleur ogen)=(\w+)(?: ogen)? => ogen \1
  (neus|huid|vacht|staart|oren)(?:s?<aspects>)?=(<adjectives>) => \1 \2
  grootte=(?:middel|gemiddeld) => Is het middelgroot?
  (?:kleur|grootte|formaat|vorm|lengte|leeftijd|snelheid|smaak)=(\D+) => is \1
  (?:\w*soort|type|\w*klasse|\w*groep|categorie|beroep|rol)=(.+) => Is het een \1?
  (?:leefgebied|woonplaats|plek|leeft|leeft in|woont|woont in)=(water|bos|oerwoud|gras|huis) => Leeft het in het \1?
  (?:leefgebied|woonplaats|plek|leeft|leeft in|woont|woont in)=(zee|oceaan|woestijn|jungle|lucht|tuin|rivier|vijver|sloot|stal|stad|bergen|dierentuin) => Leeft het in de \1?
  (?:leefgebied|woonplaats|plek|leeft|woont)=(land|ijs) => Leeft het op het \1?
  (?:leefgebied|woonplaats|plek|leeft|woont)=(boerderij|savanne|noordpool|zuidpool) => Leeft het op de \1?
  (?:leefgebied|woonplaats)=(.+) => Woont het in \1?
  (?:werelddeel|continent|land|herkomst)=(.+) => Komt het uit \1?
  (?:voedsel|voer|eten|dieet)=(\w+(?:eter|voor)) => Is het een \1?
  (?:voedsel|voer|eten|dieet|eet)=(.+) => Eet het \1?
  materiaal=(.+) => Is het van \1?
  (?:accessoires?|hoofddeksel|kleding|sieraden|draagt)=(.+) => draagt \1
  geluid=(.+) => Zegt het \1?
  (<verbs>(?: \w+)?)=(.+) => \1 \2
any_value: |
  (\w*(?:haren|schoenen|poten|benen|oren|ogen|brauwen|wangen|lippen|'s))=(.+) => Zijn zijn \1 \2?
  (.+)=(.+) => Is zijn \1 \2?

# The rules for "ogen blauw" give the adjective its ending.
reworded: |
  brildrager => bril
  eieren => legt eieren
  (vliegen|zwemmen|klimmen|springen|praten|lopen|rennen|zingen) => kan \1
  haar (<adjectives>) => \1 haar
  (ogen|oren|neus|huid|vacht|staart) (r|gr)oo([dt]) => \2o\3e \1
  (ogen|oren|neus|huid|vacht|staart) geel => gele \1
  (ogen|oren|neus|huid|vacht|staart) grijs => grijze \1
  (ogen|oren|neus|huid|vacht|staart) (wi|di|du)([tkn]) => \2\3\3e \1
  (ogen|oren|neus|huid|vacht|staart) (blauw|groen|bruin|zwart|klein|lang|kort|donker|licht|rond|zacht|paars|roz|oranj)e? => \2e \1

vague: |
  kan het .+ zijn\?? => yes

headings: |
  (?:(?:het|hij|zij|ze) )?(?:heeft|met) (.+) => Heeft het {\1}?
  (?:(?:het|hij|zij|ze) )?draagt (.+) => Draagt het {\1}?
  (?:(?:het|hij|zij|ze) )?(?:is )?(<beings>) => Is het een \1?
  (?:(?:het|hij|zij|ze) )?(is|kan|was|<verbs>)\b(.*) => \1 het\2?
  (?:niet|heel|erg|een|van|uit|in|op) .+|.+ dan .+|<adjectives> => Is het \g<0>?
  .+ => Heeft het {\g<0>}?

indefinite: |
  (?:g?een|één|de|het|veel|twee|drie|vier) .+ => \g<0>
  (?:\w+ )?<counted> => een \g<0>

# For a thing that is not under `nouns`. A diminutive is a het-word; of other nouns the article is unknown.
any_noun: |
  (?:een|de|het) .+ => none
  .+[^n]je => het
  \w+(?:dier|paard|varken|schaap|hert|zwijn|tuig|schip|boek|huis) => het
  \w+(?:vis|vogel|beer|hond|kat|muis|aap|slang|auto|wagen|boot|bal|bes|appel|machine) => de

nouns:
  de: aal aap adelaar alpaca arend bever bij beer buffel cavia cheeta chimpansee das dinosaurus dino dolfijn draak duif eekhoorn
    eend eenhoorn egel ezel flamingo gans geit giraf giraffe goudvis gorilla haai haan haas hagedis hamster hond hommel hyena
    ijsbeer inktvis kameel kameleon kanarie kangoeroe kat kever kikker kip koala koe krab kreeft krokodil kwal lama leeuw libel
    meeuw merel mier mol mug muis mus neushoorn octopus olifant ooievaar orka otter pad panda panter papegaai parkiet pauw
    pelikaan pinguïn poes pony puppy rat rups schildpad slak slang specht spin sprinkhaan stier struisvogel tijger uil vis
    vleermuis vlieg vlinder vogel vos walrus walvis wasbeer wesp wolf worm zebra zeehond zeester zwaan
    aardappel aardbei ananas appel banaan citroen druif kers kiwi komkommer mango meloen peer perzik pruim sinaasappel tomaat
    ui wortel boterham pizza taart ambulance auto boot bus fiets helikopter motor raket step taxi tractor tram trein vrachtwagen
    bal ballon bank beker bloem boom computer deur doos fles fluit gitaar hamer hoed kaars klok koelkast lamp lepel paraplu pen
    piano pop robot schaar schoen sleutel sok stoel tafel tandenborstel teddybeer telefoon televisie theepot trommel vlieger vork
    astronaut boer clown cowboy dokter fee heks kabouter koning koningin piloot piraat prins prinses ridder sneeuwpop tovenaar
    zeemeermin
  het: hert kalf konijn kuiken lam lieveheersbeestje luipaard nijlpaard paard rendier schaap stokstaartje varken veulen
    zeepaardje zwijn brood ei ijsje koekje schip vliegtuig bed boek bord glas huis kopje kussen mes potlood raam monster spook
