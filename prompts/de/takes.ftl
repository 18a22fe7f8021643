## voicegame players teach, and hear --player

usage-teach = Lernt aus Aufnahmen, wie NAME die PHRASE sagt. Das kann alles sein, was man im Spiel tippen kann. Merkmale der Stimme bleiben auf diesem Computer, nie der Ton. Der Aufruf gilt als Einwilligung.
usage-hear-player = Hört wie im Zug dieser Person, mit dem, was von ihrer Stimme gelernt wurde.
not-a-player-name = Ein Name braucht 1 bis { $most } druckbare Zeichen ohne Komma und darf nicht „computer“ sein.
takes-learned =
    { $count ->
        [one] Ich habe aus einem Beispiel gelernt, wie { $name } „{ $phrase }“ sagt.
       *[other] Ich habe aus { $count } Beispielen gelernt, wie { $name } „{ $phrase }“ sagt.
    }
takes-disagree = Diese Beispiele klingen verschieden. Bitte prüfe, ob in jedem dasselbe Wort zu hören ist.
takes-too-alike = „{ $phrase }“ und „{ $other }“ klingen zu ähnlich. Bitte bring mir eins davon mit einem anderen Laut bei.
takes-no-meaning = „{ $phrase }“ bedeutet im Spiel nichts; nimm etwas wie ja, rot oder 3.
takes-phrase-too-long = Eine Phrase zum Lernen hat höchstens { $most } Zeichen.
takes-silent = In der Aufnahme { $file } höre ich keine Stimme.
takes-too-long = Die Aufnahme { $file } ist zu lang: Ich brauche ein Wort oder einen Satz von bis zu { $seconds } Sekunden.
takes-clipped = Die Aufnahme { $file } ist so laut, dass sie verzerrt ist.
takes-several-sounds = In der Aufnahme { $file } sind mehrere verschiedene Laute, und ich brauche nur ein Wort oder einen Satz.
takes-not-available = Mit Vosk kann ich keine Stimme lernen; dafür brauche ich Parakeet oder Whisper.
takes-not-stored = Ich kann { $file } nicht schreiben und habe deshalb nichts gelernt.
takes-unreadable = Ich kann die gelernten Stimmen in { $file } nicht lesen.
takes-newer = Die Datei { $file } stammt von einem neueren voicegame; ich kann sie erst nach einem Update benutzen.
takes-none = Die Stimme von { $name } habe ich in dieser Sprache nicht gelernt.
takes-other-model = Die Stimme von { $name } habe ich mit einem anderen Sprachmodell gelernt; bring sie mir mit diesem noch einmal bei.
