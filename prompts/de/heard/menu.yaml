rules:
  want: ich will | ich möchte | wir wollen | lass uns | wir spielen | spielen wir | können wir | ich nehme
  play: spielen | machen | malen
  people: Leute | Leuten | Spieler | Spielern | Kinder | Kindern | Personen | Menschen
  article: das | der | die | den | dem | ein | eine | einen | eins
  named: ich bin | ich heiße | ich will | ich möchte | ich nehme | das ist | das war
  you_pick: such du aus | entscheide du | [ist] [mir] egal | [ich] weiß [ich|es] nicht | keine Ahnung
  with_family: mehr Leute | [<want>] (mit|ich und) <relative> [und <relative>] [<play>]
  relative: Mama | [mein|meine|meinem|meiner] (Mama|Papa|Oma|Opa|Bruder|Schwester|Freund|Freundin)

answers:
  game: |
    [<want>] [das Spiel] {game} [<play>]
  about-game: |
    (was ist|erklär mir|wie geht|wie spielt man) [das Spiel] {game}
  any: |
    <you_pick>
  hello: |
    (hallo|hi|guten Tag|guten Morgen|guten Abend|moin|servus) [du|Computer]
  wake: |
    lass uns [was|etwas|ein Spiel] spielen
  with-you: |
    [<want>] (mit dir|gegen dich) [<play>]
    [<want>] (mit mir|mit dem Computer|gegen den Computer|zusammen) [<play>]
    (du und ich|wir beide|Computer)
  alone: |
    [<want>] [ganz] (allein|alleine) [<play>]
    nur ich
  usual: |
    das normale Spiel
    [<want>] [<article>] ((normal|normale|normales) [Spiel]|große|großes) [<play>]
    [<want>] [mit] [<article>|den] {deck} [<play>]
  little: |
    ein kleines
    [<want>] [<article>] (klein|kleine|kleines) [Spiel] [<play>]
  guesser: |
    [nur] {guesser} [rate|rätst|raten|rät|soll raten|sollst raten|will raten]
  more-people: |
    [<want>] [eins] [mit] mehr <people> [<play>]
    [<want>] mit (Freunden|mehreren|meiner Familie) [<play>]
    <with_family>
  people: |
    [<want>|wir sind] [mit] {number} <people> [<play>]
    [<want>|wir sind] {group:number} [<play>]
  computers: |
    [<want>] [ja] [mit|gegen] {number} Computer[n] [<play>]
  count: |
    [wir sind] {number} [<people>]
    [wir sind] {group:number}
  name: |
    [<named>] [<article>] {name} [sein|heißen]
  picture: |
    [<want>] [<article>] {sheet} [Bild] [<play>]
    [<want>] [<article>] {variant} [Bild] [<play>]
    [<want>] [<article>] {variant} {sheet} [<play>]
    [<want>] [<article>] {length} [{variant}] {sheet} [<play>]
    {sheet} {length}

lists:
  deck:
    default: normalen Figuren | normale Figuren
    animals: Tiere | Tieren
    home: Sachen von zu Hause | Haushaltssachen
    mixed: alle Figuren | allen Figuren
    farm: Bauernhoftiere | Bauernhoftieren | Haustiere | Haustieren
    people: Gesichter | Gesichtern
    big: große Spiel | großes Spiel | sechzig Figuren
  company:
    with-you: mit dir | gegen dich | mit dem Computer | gegen den Computer
    alone: allein | alleine | nur ich | für mich
  guesser:
    people: ich
    computer: du | der Computer
    both: wir beide | beide | wir | abwechselnd
  group:
    2: zu zweit
    3: zu dritt
    4: zu viert
  game:
    what-am-i: wer bin ich | raten | Ratespiel | das erste
    color-it: Bunticus | Buntikuss | bunti Kuss | malen | ausmalen | Malspiel | das zweite
  name:
    Dolphin: Delphin
    Kangaroo: Känguruh
  sheet:
    house: Haus | Häuschen
    balloons: Ballons | Ballon | Luftballons | Heißluftballons
    rainbow: Regenbogen
    flowers: Blumen | Blume
  variant:
    1: leichtes | leicht[e|er|en] | einfach[e|er|en|es]
    2: kniffliges | knifflig[e|er|en] | schwer[e|er|en|es] | schwierig[e|er|en|es]
  length:
    quick: kurzes | kurz[e|er|en] | schnell[e|er|en|es]
    full: ganzes | ganz[e|er|en] | lang[e|er|en|es]
