forms:
  space_the: space.the
  sheet_the: sheet.the
  player_dative: player.dative

rules:
  take: ich nehme | ich nehm | ich will | ich möchte | ich wähle | ich male | ich mache | nimm | mal | male | mach | nehmen wir
  paint: anmalen | malen | machen | nehmen | haben | an
  my: der | die | das | den | dem | mein | meine | meinen | meinem | meiner
  # The recogniser expects the right article, from space_the. Any other is understood too.
  a_space: <my> {space}
  in_color: <a_space> [in] {color} | {space} in {color}
  color_first: "[<der>|<ein>] {color}[e|en|er|es] [(auf|für) <my>] {space}"
  sheet: Bild | Blatt | Brett
  whose: "{owner:player}[e|en|em|er]"
  of_player: (von|bei|für) ({player_dative:player}|{player}) | (vom|beim) {player}
  rolled: ich habe | wir haben | es ist | das ist | ich würfle
  a_number: "[<ein>|die] [Zahl|Nummer] {number}"
  what_color: welche Farbe (hat|haben) | was für eine Farbe (hat|haben)
  save: speichern | behalten | drucken | ausdrucken | aufheben
  do_save: speichere | speicher | druck | drucke
  artwork: Bild | Bilder | Gemälde
  crayons: Stifte | Stiften | Buntstifte | Buntstiften | Papier | Malstifte | Filzstifte | Wachsmaler
  real: echte | echten | richtige | richtigen | eigene | eigenen
  choose: wähle | wählen | aussuchen | wählst
  field: das Feld | die Felder
  needs: braucht | brauchst | brauche
  how_many_left: was fehlt noch | wie viele [Felder] (fehlen|habe ich) [mir] noch
  what_fits: was passt | welche Felder (passen|gehen)
  describe_it: mein Blatt | (beschreib|beschreibe) [mir] das <sheet> | wie sieht (das|{owner:player}) <sheet> aus
  am_i_ahead: wer gewinnt | gewinne ich | wer hat gewonnen

answers:
  roll: |
    [<bitte>] [noch mal] (würfeln|Würfel|werfen)
    [ich] würfle
    [ich bin] bereit
    los [geht es]
  pick: |
    [<take>] [die Farbe|in] {color} [<paint>]
    [<take>] <der> {color}e [<paint>]
    [<take>] [<ein>|die] [Zahl|Nummer] {number} [<paint>]
    [<take>] [<ein>|die] {color}[e] [und|auf|für] [<ein>|die] [Zahl|Nummer] {number} [<paint>]
    [<take>] [<ein>|die] [Zahl|Nummer] {number} [und|in|mit] {color} [<paint>]
    [<take>] {space_the:space} [<paint>]
    [<take>] <a_space> [<paint>]
    [<take>] {space_the:space} in {color} [<paint>]
    [<take>] <in_color> [<paint>]
    [<take>] <color_first> [<paint>]
    <a_space> soll {color} (sein|werden)
  lone-space: |
    {space}
  any: |
    [ist] [mir] egal
    such du [was|etwas] aus
    (entscheide du|irgendeine|irgendwas)
    [ich] weiß [ich|es] nicht
    keine Ahnung
  dice: |
    [<rolled>] [<ein>] {face:first} [und] [<ein>] {face:second} [und] [<ein>] {number} [gewürfelt]
    <rolled> <a_number> [und] [<ein>] {face:first} [und] [<ein>] {face:second} [gewürfelt]
    [<rolled>] (zweimal|doppelt) {face:first} [und] [<ein>] {number} [gewürfelt]
  dice-pair: |
    [<rolled>] [<ein>] {face:first} [und] [<ein>] {face:second} [und] [<ein>] {number} [und] [<ein>] {number:other} [gewürfelt]
  another: |
    [<bitte>] [ein] (neues|anderes) Bild [anfangen|malen]
    ein (neues|anderes)
    noch ein Bild
  picture: |
    [<take>] [<der>] {sheet} [Bild] [<paint>]
    {sheet_the:sheet}
  done: |
    [ich bin|bin|wir sind|es ist|ist|alle|alles] [schon] fertig [gemalt]
    [ich habe es] geschafft
    (erledigt|ich bin so weit)
  name: |
    [ich bin|ich heiße] [der|das] {name}
  skip-copying: |
    [das] (überspringen|auslassen)
    (überspring das|haben wir schon|habe ich schon)

commands:
  board: |
    [lies|beschreib|beschreibe|wie ist|was ist auf] {owner:player}[em] <sheet> [vor]
    [lies|beschreib|beschreibe|wie ist|was ist auf] mein[em] <sheet> [vor]
    mein (Blatt|Brett)
    [lies|beschreib|beschreibe] das <sheet> <of_player> [vor]
    wie weit (ist|bist|bin) [der] {player}
    <describe_it>
  left: |
    was fehlt [mir] noch
    was ist [noch] (übrig|weiß)
    was fehlt [bei] {player_dative:player} noch
    <how_many_left>
  needs: |
    welche (Zahlen|Zahl) brauche ich [noch]
    was brauche ich [noch]
    (was|welche Zahlen) <needs> [der] {player} [noch]
  can-color: |
    was kann ich (anmalen|malen|nehmen)
    <what_fits>
  color-of: |
    <what_color> {space_the:space}
    <what_color> <a_space> [<of_player>]
    <what_color> <whose> {space}
  touches: |
    was (ist|liegt) neben <a_space>
    was berührt {space_the:space}
  describe: |
    (erzähl|erzähle) [mir] [etwas|was] (über|von) <a_space>
    erzähl [mir] [etwas|was] vom {space}
  last-dice: |
    was (habe ich|hast du|haben wir) gewürfelt
    was zeigen die Würfel
    was war der [letzte] Wurf
  ahead: |
    wer (liegt|ist) (vorne|vorn)
    wer (gewinnt|führt)
    <am_i_ahead>
  auto-dice: |
    (würfel|würfle) [du] für (mich|uns)
    [<bitte>] für (mich|uns) würfeln
    du würfelst
  ask-dice: |
    lass mich [selbst|selber] würfeln
    ich <will> (selbst|selber) würfeln
    [nimm|mit] deine[n] Würfel[n]
  real-dice: |
    [wir haben|ich habe|wir nehmen|mit] <real> Würfel[n] [spielen]
  choose-spaces: |
    ich wähle <field> [selbst|selber]
    (lass mich|ich will) <field> [selbst|selber] <choose>
  auto-spaces: |
    du wählst <field>
    such du <field> aus
  paper-on: |
    (wir haben|ich habe) [<real>] <crayons>
    [<bitte>] (mit|auf) [<real>] <crayons> [malen|spielen]
    Papiermodus [an]
  paper-off: |
    ohne <crayons> [weiterspielen|spielen]
    [wir haben|ich habe] (keine|kein) <crayons> [mehr]
    Papiermodus aus
  where: |
    wo ist (das|es)
    ich finde (das|es) nicht
  save-picture: |
    [<bitte>] [mein|das|unser|unsere|die|alle] <artwork> <save>
    [<bitte>] <whose> <artwork> <save>
    [<bitte>] das <artwork> <of_player> <save>
    <do_save> (mein|das|unser|unsere|die|alle) <artwork> [aus]
    <do_save> <whose> <artwork> [aus]
    [<bitte>] [das|es] speichern
    [<bitte>] mein[e|en] {sheet:drawn} <save>
  save-sheet: |
    [<bitte>|<do_save>|ich brauche|wir brauchen] [ein] leeres <sheet> [<save>|aus]
    [<bitte>|ich brauche|wir brauchen] [ein] leeres <sheet> mit [<der>] {sheet} [<save>]
    [<bitte>] [ein] Blatt (drucken|ausdrucken)
  join: |
    [noch] jemand (will|möchte) mitspielen
    (darf|kann) ich mitspielen
    noch ein Mitspieler
  leave: |
    {person:player} (hört auf|muss gehen|muss weg|spielt nicht mehr mit)
    jemand hört auf
    spielt ohne mich weiter
    [wir spielen] ohne {person:player} weiter
  back: |
    {person:player} ist (wieder da|zurück)
    jemand ist wieder da
  skip-turn: |
    {person:player} setzt [einmal] aus
    {person:player} überspringen
    aussetzen
    ich setze [einmal] aus
  goal: |
    [wir spielen|spielen wir] {goal}
  level: |
    spiel[e] {level}

lists:
  goal:
    team: als Team | alle gegen dich | im Team
    all: bis alle fertig sind | ohne Gewinner | kein Wettrennen
    race: jeder für sich | um die Wette
  # Colors that children ask for, but that are not in the game. "Weiß" alone is mostly "ich weiß".
  shade:
    any: rosa | pink | orange | schwarz | in weiß | weiße | braun | grau | gold | golden | silber | silbern | türkis | beige
      | magenta | ocker | hautfarbe | glitzer
  color:
    red: Roth
    purple: violett
  face:
    red: Roth
    purple: violett
    star: Sternchen | Sterne | Joker
  sheet:
    house: Häuschen
    balloons: Ballon | Luftballons | Heißluftballons
    flowers: Blume
  space:
    smoke: Qualm
    chimney: Kamin
    kitten: Katze
    wall: Hauswand | Mauer
    attic: Speicher | Dachfenster
    windows: Fenstern
    footpath: Weg
    door: Tür | Türe
    bush: Strauch
    pond: See
    duckling: Entchen
    flag: Flagge
    zigzag: Zickzack
    face: Gesicht | Smiley
    ribbon: Band | Fliege
    teddy: Teddybär | Bär
    diamonds: Diamant | Karos
    dots: Punkte | Pünktchen
    piglet: Schwein | Schweinchen
    teacup: Tasse
    kite: Drache
    umbrella: Regenschirm
    sailboat: Segelboot | Schiff | Boot
    lollipop: Lolli
    envelope: Brief | Umschlag
    cupcake: Muffin | Kuchen
    ladybug: Käfer
    carrot: Möhre
    raindrop: Tropfen
    cherries: Kirsche
