# The recogniser expects each line without its optional parts, and with the first wording of each rule.

rules:
  der: der | die | das | den | dem
  ein: ein | eine | einen | ne
  es: sie | es | er | ich | man | die | der | das | meine Figur | meins | wir
  tut: hat | habe | haben | ist | bin | kann | tut | tue | mag | macht | gibt
  bitte: kannst du | können wir | kann ich | darf ich | lass uns | ich will | ich möchte | wir wollen
  sprich: sprich | rede | red | mach
  sprechen: sprechen | reden | machen
  etwas: etwas | ein bisschen | bisschen | noch
  not: nicht | keine | keinen | keins
  will: will | möchte | mag
  in_language: auf | rede | wechsle zu | weiter auf
  sounds: Geräusche | Töne | Sounds
  the_page: das Bild | (das|mein|unser) (Bild|Brett|Spielbrett) | die (Bilder|Seite) | Bild
  yes_too: richtig | jo | joa | jaa | jaja | jep | jup | jupp | jawohl | yeah | yes | ya | mhm | natürlich | sicher | gern | gerne
    | gut | in Ordnung | einverstanden | auf jeden Fall | na klar | alles klar | na gut | (das|es) stimmt | das ist richtig
     | ich (glaube|glaub|denke) schon | (glaube|glaub) schon | erraten | du hast recht
    | noch eine Runde | noch mal spielen
  no_too: falsch | ne | nine | nicht | gar nicht | überhaupt nicht | doch nicht | eher nicht | leider (nicht|nein) | noch nicht
    | lieber nicht | natürlich nicht | nie | niemals | auf keinen Fall | keine | keinen | [das] stimmt (nicht|gar nicht)
    | das ist (falsch|nicht richtig) | [ich] (glaube|glaub|denke) nicht
  unsure_too: kommt darauf an | das kommt darauf an | [ich] [bin] [mir] nicht sicher | ein bisschen | jein | teils teils | kann sein
    | [das] weiß ich [auch|gar] nicht [so] [genau] | [ich] weiß [es|das] [auch|gar] nicht [so] [genau] | ich habe keine Ahnung
    | das verstehe ich nicht | überspringen | andere Frage
  missed_it: was hast du gesagt | (was|wie) war die Frage | ich habe (dich|das) nicht gehört
  lost: wo waren wir | wo sind wir [gerade] | was hast du gefragt
  back: ich bin wieder da | wir sind wieder da
  hint_too: Tipp | was soll ich (fragen|nehmen) | ich weiß nicht was ich fragen soll | mir fällt nichts ein
  undo_too: rückgängig | ich habe mich (vertan|geirrt) | ich habe einen Fehler gemacht
  pause_too: Pause | [das] Spiel speichern | ich muss [mal] (aufs Klo|Pipi|auf die Toilette)
  goodbye_too: tschüss | (ich muss|wir müssen) [jetzt] (gehen|los)
  the_same: das gleiche | [ich will] [noch mal] (das gleiche|dasselbe) [Bild] [noch mal]

# Understood only when the question asks for them.
answers:
  yes: |
    ja [bitte|doch|genau|klar|gerne]
    (doch|genau|stimmt|klar|okay)
    <yes_too>
    [das|die] <tut> <es> [doch|wohl|auch]
  no: |
    nein [danke]
    (nee|nö)
    <no_too>
    [das|die] <tut> <es> [gar|doch|auch] <not>
  again: |
    noch mal das gleiche
    <the_same>
  word-skip: |
    [das] (überspringen|auslassen)
    (weiter|nächstes Wort)
  word-again: |
    (noch mal|nochmal)
    das Wort noch mal
  word-back: |
    zurück
    [das] (vorige|vorherige) Wort
  new-player: |
    jemand anderes
    [ich bin] (jemand anders|jemand Neues|neu)
    [ein] neuer Spieler
  no-name: |
    ohne Namen [spielen]
    (kein Name|Gast|als Gast)
  unsure: |
    weiß ich nicht
    (weiß nicht|ich weiß nicht|keine Ahnung|vielleicht|manchmal)
    <unsure_too>

# Always understood.
commands:
  help: |
    Hilfe
    hilf mir
    ich brauche Hilfe
    kannst du [mir] helfen
    was (soll|muss) ich [jetzt] (tun|machen)
  options: |
    was kann ich [alles|noch] (sagen|machen|fragen)
    [welche] (Befehle|Möglichkeiten) [gibt es|habe ich]
  repeat: |
    [<bitte>] [das|die Frage] wiederholen
    (wiederhole|wiederhol) [das|die Frage]
    [sag] [das|es] noch (mal|einmal)
    [<bitte>] [das] noch mal sagen
    wie bitte
    <missed_it>
  stop: |
    stopp
    (halt|Ruhe|sei still|hör auf) [zu reden]
  pause: |
    [<bitte>] [eine] Pause [machen]
    (mach|ich brauche) [eine] Pause
    (warte|Moment) [mal|kurz]
    einen Moment
    <pause_too>
  continue: |
    [<bitte>] (weiter|weiterspielen|weitermachen|fortsetzen)
    (mach|spiel) weiter
    weiter geht es
    <back>
  whose-turn: |
    wer ist [jetzt] dran
    bin ich [jetzt] dran
    wer ist an der Reihe
  what-happened: |
    was war los
    was ist [gerade] passiert
    <lost>
  board: |
    [lies|was ist auf] mein[em] Brett [vor]
    (wer|was) ist [noch] übrig
  learn-voice: |
    (lern|lerne) meine (Stimme|Wörter) [kennen]
    [<bitte>] meine Stimme (lernen|kennenlernen)
    (lern|lerne) wie ich (spreche|rede)
  forget-voice: |
    (vergiss|lösch|lösche) meine Stimme
    [<bitte>] meine Stimme (vergessen|löschen)
  better-model: |
    (hol|hole|lade|installiere) das bessere (Modell|Sprachmodell) [herunter]
    [<bitte>] das bessere (Modell|Sprachmodell) (holen|laden|herunterladen)
  download-progress: |
    wie (weit ist|läuft) der Download
    ist der Download fertig
  stop-sharing: |
    [die] Freigabe (beenden|stoppen|aus)
    (beende|stoppe) [die] Freigabe
    (Teilen beenden|nicht mehr teilen|hör auf zu teilen)
    [das] Tablet trennen
  show-page: |
    zeig[e] [mir|uns] <the_page>
    [<bitte>] [mir|uns] <the_page> (zeigen|sehen|öffnen)
  hint: |
    [gib mir|ich brauche|ich will|ich möchte|hast du] [<ein>] (Tipp|Hinweis)
    kannst du mir <ein> Tipp geben
    <hint_too>
  score: |
    [wie ist|sag mir] [<der>] (Spielstand|Punktestand)
    wie steht es
  rules: |
    [erklär|erkläre|sag|wie sind|wie gehen] [mir] [die] (Regeln|Spielregeln)
    wie geht das Spiel
    wie spielt man [das]
  harder: |
    mach es schwerer
  easier: |
    mach es leichter
  give-up: |
    ich gebe auf
  new-game: |
    [<bitte>] [ein] (neues|anderes) Spiel [spielen|anfangen]
    [<bitte>] [noch mal] neu (anfangen|starten)
    [<bitte>] [noch mal] von vorne [anfangen]
    fang neu an
  undo: |
    [geh] [einen Schritt] zurück
    [mach das] rückgängig [machen]
    (nimm|ich nehme) das zurück
    [<bitte>] [das] zurücknehmen
    <undo_too>
    das war falsch
  goodbye: |
    (tschüss|Ende|tschau|auf Wiedersehen|gute Nacht)
    [<bitte>] [das] [Spiel] (beenden|aufhören)
    ich <will> nicht mehr [spielen]
    ich habe keine Lust mehr
    <goodbye_too>
  settings: |
    [die] Einstellungen [ändern]
    welche Einstellungen gibt es
  slower: |
    [<bitte>|<sprich>] [<etwas>] langsamer [<sprechen>]
    [<sprich>] (nicht so|zu) schnell
  faster: |
    [<bitte>|<sprich>] [<etwas>] schneller [<sprechen>]
    [<sprich>] (nicht so|zu) langsam
  much-faster: |
    [<bitte>|<sprich>] viel schneller [<sprechen>]
  louder: |
    [<bitte>|<sprich>] [<etwas>] lauter [<sprechen>]
    [<sprich>] (nicht so|zu) leise
  quieter: |
    [<bitte>|<sprich>] [<etwas>] leiser [<sprechen>]
    [<sprich>] (nicht so|zu) laut
  say-more: |
    (sag|erklär) mehr
    [<bitte>] mehr (sagen|erklären)
  say-less: |
    (sag|rede) weniger
    [<bitte>] weniger (sagen|reden)
  other-voice: |
    [nimm] [eine|die] (andere|nächste) Stimme
    [die] Stimme wechseln
  sounds-on: |
    [mach|schalte] [die] <sounds> (an|ein)
  sounds-off: |
    [mach|schalte] [die] <sounds> aus
  wait-longer: |
    warte länger
    [gib mir|lass mir|ich brauche] mehr Zeit
  wait-less: |
    (warte kürzer|antworte früher)
  confirm-on: |
    immer nachfragen
    frag immer nach
  confirm-off: |
    nicht [mehr|immer] nachfragen
    frag nicht [mehr|immer] nach
  listen-always: |
    immer zuhören
    hör immer zu
  listen-turns: |
    [lass uns] abwechselnd (sprechen|reden)
  listen-push: |
    drücken zum Sprechen
    Sprechtaste
  switch-player: |
    Spieler wechseln
    (Spielerwechsel|anderer Spieler)
    (wechsle|wechsel) [den] Spieler
  wrong-name: |
    falscher Name
    so heiße ich nicht
    das ist nicht mein Name
  progress: |
    wie mache ich mich
    wie gut bin ich
    [wie sind] meine Fortschritte
  contrast-high: |
    hoher Kontrast [an]
  contrast-usual: |
    normaler Kontrast
    hoher Kontrast aus
  child-settings: |
    Kindermodus
  expert-settings: |
    (Profimodus|Expertenmodus)
  usual-settings: |
    Normalmodus
    Einstellungen zurücksetzen
  language: |
    sprich [auf] {language}
    [<bitte>] [auf] {language} (sprechen|reden|spielen)
    <in_language> {language}
    {language_request:language}

lists:
  language:
    zh: Mandarin
  number:
    1: eins | einser
    2: zwei | zwo | zweier
    3: drei | dreier
    4: vier | fier | vierer
    5: fünf | fünfer
    6: sechs | sechser
  level:
    easy: leichter | leicht | einfach | einfacher
    normal: normal
    best: schwerer | schwer | besser | so gut du kannst
