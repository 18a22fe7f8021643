# The recogniser expects each line without its optional parts, and with the first wording of each rule.

rules:
  de: de | het | die | dat
  hij: hij | het | ze | zij | ik | die | dat | je | we | mijn figuur | die van mij | de mijne
  doet: kan | heeft | heb | is | ben | doet | doe | kun | hebben | zijn
  mag: kun je | kan je | kunt je | wil je | mag ik | kan ik | mogen we | kunnen we | zullen we | laten we | ik wil [graag] | we willen
  praat: praat | spreek | doe | ga | zet het
  praten: praten | spreken
  beetje: wat | iets | een beetje | nog
  nog_eens: nog een keer | nog eens | nog een keertje | opnieuw
  in_language: in het | praat | schakel over (naar|op) [het] | verder in het
  sounds: geluidjes | geluiden | geluidseffecten | piepjes
  the_page: het plaatje | (het|mijn|ons) (plaatje|bord|speelbord|prentje) | de (plaatjes|pagina|prentjes) | plaatje
  yes_too: jazeker | jaja | jep | jup | yep | yes | yeah | ya | joa | jaha | mhm | uhu | zeker [weten|wel] | natuurlijk | tuurlijk
    | graag | inderdaad | precies | juist | absoluut | uiteraard | prima | [dat] is goed | goed | akkoord | welles | wel
    | dat is (juist|zo|waar) | ik denk ((het|'t) wel|van wel) | volgens mij wel | [goed] geraden | je hebt gelijk | ja (ik|het|'t|hij|ze)
  no_too: neu | nope | nah | nietes | fout | mis | niet | helemaal niet | echt niet | toch niet | nog niet | liever niet | zeker niet
    | natuurlijk niet | tuurlijk niet | absoluut niet | niet echt | niet waar | nooit | [dat] klopt niet
    | dat is (fout|niet waar|niet zo|niet juist) | ik denk ((het|'t) niet|van niet) | volgens mij niet
  unsure_too: "[dat] hangt ervan af | [dat] ligt eraan | ik twijfel | een beetje | ja en nee | [dat] zou kunnen | ik heb geen idee
    | [dat] weet ik [ook|echt|eigenlijk] niet [zeker|precies|zo goed] | [ik] weet [het|'t|dat] [ook|echt|eigenlijk] niet [zeker|precies|zo goed]
    | ik ben niet zeker | geen flauw idee | dat snap ik niet | overslaan | andere vraag"
  missed_it: wat (zei|zeg) je | wat was de vraag | ik (hoorde|verstond|hoor|versta) (je|het) niet | nog (eens|een keer|een keertje) | wablief | wablieft | watte
  lost: waar waren we [gebleven] | waar zijn we [gebleven] | wat vroeg je
  back: ik ben (er weer|terug) | we zijn (er weer|terug)
  hint_too: hint | wat (moet|zal) ik (vragen|kiezen) | ik weet niet wat ik moet (vragen|kiezen) | ik zit vast
  undo_too: terug | ik heb me vergist | ik vergiste me | ik heb een fout gemaakt | ik heb me bedacht
  pause_too: pauze | (bewaar het spel|sla het spel op|[het] spel opslaan) | ik moet (plassen|pipi doen|naar de wc|naar het toilet)
  goodbye_too: tot ziens | (ik moet|we moeten) [nu] (gaan|weg) | (daag|dada|doeg|salut|houdoe|welterusten|slaapwel|tot morgen)
  again_too: nog een keer spelen | [<mag>] <nog_eens>
  the_same: dezelfde | [ik wil] [<nog_eens>] (dezelfde|hetzelfde) [kleurplaat] [<nog_eens>] | nog een (rondje|ronde|potje)

# Understood only when the question asks for them.
answers:
  yes: |
    ja [hoor|graag|zeker|dat klopt]
    (jawel|klopt|oké)
    dat klopt
    <yes_too>
    dat <doet> <hij> [wel|zeker]
    [die] <doet> <hij> wel
  no: |
    nee [hoor|dank je|bedankt]
    <no_too>
    dat <doet> <hij> [helemaal|echt] niet
    [die] <doet> <hij> [helemaal|echt] niet
  again: |
    nog een keer spelen
    [<mag>] <nog_eens> spelen
    <again_too>
    <the_same>
  word-skip: |
    [deze|die] overslaan
    (sla over|volgende [woord])
  word-again: |
    (opnieuw|nog een keer)
    (dit|dat) woord <nog_eens>
  word-back: |
    terug
    [het] vorige [woord]
  new-player: |
    iemand anders
    ik ben (iemand anders|nieuw)
    [een] nieuwe speler
  no-name: |
    geen naam
    (zonder naam|als gast|gast) [spelen]
  unsure: |
    weet ik niet
    (weet niet|ik weet het niet|geen idee|misschien|soms)
    <unsure_too>

# Always understood.
commands:
  help: |
    help [me|mij]
    [ik heb] hulp [nodig]
    <mag> [me|mij] helpen
    wat moet ik [nu] doen
  options: |
    wat kan ik [allemaal|nog] (zeggen|doen|vragen)
    [wat zijn] [de|mijn] (keuzes|opties|mogelijkheden)
  repeat: |
    herhaal [dat|het|de vraag]
    [<mag>] [dat|het|de vraag] herhalen
    zeg [dat|het] nog (eens|een keer)
    <mag> [dat|het] <nog_eens> zeggen
    <missed_it>
  stop: |
    stop [met praten]
    (stil|wees stil|hou op|zwijg)
  pause: |
    [<mag>] [een] pauze [nemen|houden]
    wacht [even]
    [een] (momentje|moment|ogenblikje)
    <pause_too>
  continue: |
    [<mag>] (verder|doorgaan|verdergaan|doorspelen|verderspelen)
    [<mag>] verder (spelen|gaan|doen)
    (ga|speel|doe|we gaan) (verder|door|voort)
    <back>
  whose-turn: |
    wie is [er] [nu] aan de beurt
    ben ik [nu] aan de beurt
    is het (mijn beurt|aan mij)
    (aan wie is het|wie is er|wie mag er)
  what-happened: |
    wat is er [net] gebeurd
    wat gebeurde er
    <lost>
  board: |
    [lees|wat staat er op] mijn bord [voor]
    (wie|wat) (is|zijn) er [nog] over
  learn-voice: |
    leer mijn (stem|woorden) [kennen]
    [<mag>] mijn stem leren [kennen]
    leer hoe ik (praat|spreek)
  forget-voice: |
    (vergeet|wis|verwijder) mijn stem
    [<mag>] mijn stem (vergeten|wissen|verwijderen)
  better-model: |
    (haal|download|installeer|gebruik) het betere (model|spraakmodel) [op]
    [<mag>] het betere (model|spraakmodel) (halen|ophalen|downloaden)
  download-progress: |
    hoe (ver is|gaat het met) de download
    is de download [al] klaar
  stop-sharing: |
    stop [met] [het] delen
    [<mag>] stoppen met delen
    (delen (stoppen|uit)|niet meer delen)
    [de] tablet loskoppelen
  show-page: |
    laat [me|mij|ons] <the_page> zien
    (toon|open) [me|mij|ons] <the_page>
    [<mag>] <the_page> (zien|laten zien|tonen|openen)
  hint: |
    [geef [me|mij]|ik wil|mag ik|heb je] [een] (hint|tip)
    <mag> [me|mij] een (hint|tip) (geven|krijgen)
    <hint_too>
  score: |
    [wat is|zeg] de (stand|score)
    (stand|score|hoeveel staat het)
  rules: |
    [wat zijn|vertel|zeg] [de] (spelregels|regels)
    leg de (spelregels|regels) uit
    hoe (gaat|werkt) (het|dit) spel
    hoe speel je (dit|het)
  harder: |
    maak het moeilijker
  easier: |
    maak het (makkelijker|gemakkelijker)
  give-up: |
    ik geef [het] op
  new-game: |
    [<mag>] [een] (nieuw|ander) (spel|spelletje) [spelen|doen|beginnen]
    [<mag>] opnieuw beginnen
    (begin opnieuw|herbeginnen)
  undo: |
    [ga] [een (stap|stapje|zet)] terug
    (maak [dat|het] ongedaan|ongedaan maken)
    [ik] neem (dat|het) terug
    <undo_too>
  goodbye: |
    (tot ziens|doei|dag|afsluiten)
    [<mag>] stoppen [met spelen|met het spel]
    stop (met spelen|het spel)
    ik wil niet meer [spelen]
    <goodbye_too>
  settings: |
    [de] instellingen [veranderen|wijzigen]
  slower: |
    [<mag>|<praat>] [<beetje>] (langzamer|trager) [<praten>]
    [<praat>] (niet zo|te) (snel|vlug|rap)
  faster: |
    [<mag>|<praat>] [<beetje>] (sneller|vlugger|rapper) [<praten>]
    [<praat>] (niet zo|te) (langzaam|traag)
  much-faster: |
    [<mag>|<praat>] veel sneller [<praten>]
  louder: |
    [<mag>|<praat>] [<beetje>] (harder|luider) [<praten>]
    [<praat>] (niet zo|te) (zacht|stil)
  quieter: |
    [<mag>|<praat>] [<beetje>] (zachter|stiller) [<praten>]
    [<praat>] (niet zo|te) (hard|luid)
  say-more: |
    (zeg|vertel) meer
    [<mag>] meer (zeggen|uitleggen)
  say-less: |
    (zeg|praat) minder
    [<mag>] minder (zeggen|praten)
  other-voice: |
    [neem|gebruik] [een|de] (andere|volgende) stem
    verander [je|de] stem
  sounds-on: |
    [zet|doe] [de] <sounds> aan
  sounds-off: |
    [zet|doe] [de] <sounds> (uit|af)
  wait-longer: |
    wacht langer
    [geef (me|mij)] meer tijd
  wait-less: |
    (wacht korter|antwoord eerder)
  confirm-on: |
    altijd (navragen|bevestigen)
    vraag [het] altijd na
  confirm-off: |
    niet meer (navragen|bevestigen)
    stop met (navragen|bevestigen)
  listen-always: |
    altijd luisteren
    luister altijd
  listen-turns: |
    [laten we] om de beurt <praten>
  listen-push: |
    drukken om te praten
  switch-player: |
    [een] andere speler
    (wissel [van] speler|[van] speler wisselen)
    er speelt iemand anders
  wrong-name: |
    verkeerde naam
    zo heet ik niet
    dat is (niet mijn naam|mijn naam niet)
  progress: |
    hoe doe ik het
    hoe goed ben ik
    [wat zijn] mijn vorderingen
  contrast-high: |
    hoog contrast [aan]
  contrast-usual: |
    (normaal|gewoon) contrast
    hoog contrast uit
  child-settings: |
    (kindermodus|kinderstand)
  expert-settings: |
    (expertmodus|expert modus)
  usual-settings: |
    (normale|gewone) (modus|instellingen)
    instellingen herstellen
  language: |
    spreek {language}
    [<mag>] [in het] {language} (spreken|praten|spelen)
    <in_language> {language}
    {language_request:language}

lists:
  language:
    zh: Mandarijn
    nl: Vlaams
  number:
    1: één | eentje | één stip | één stipje | één oog | één oogje | één puntje
    2: twee | tweetje
    3: drie | drietje
    4: vier | fier | viertje
    5: vijf | vijfje
    6: zes | zesje
  level:
    easy: makkelijk | makkelijker | gemakkelijk | gemakkelijker
    normal: normaal
    best: moeilijk | moeilijker | op je best | zo goed als je kunt
