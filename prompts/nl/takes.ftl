## voicegame players teach, and hear --player

usage-teach = Leer uit opnamen hoe NAME de woorden PHRASE zegt: alles wat je in het spel kunt typen. Op deze computer blijven kenmerken van de stem bewaard, nooit geluid. Wie dit uitvoert, geeft daar toestemming voor.
usage-hear-player = Luister zoals in de beurt van deze speler, met wat over die stem is geleerd.
not-a-player-name = De naam van een speler moet 1 tot { $most } afdrukbare tekens hebben, zonder komma, en mag niet “computer” zijn.
takes-learned =
    Ik heb geleerd hoe { $name } “{ $phrase }” zegt, uit { $count ->
        [one] één opname.
       *[other] { $count } opnamen.
    }
takes-disagree = Deze opnamen lijken niet op elkaar, dus kijk na of op elke opname hetzelfde woord staat.
takes-too-alike = “{ $phrase }” en “{ $other }” lijken te veel op elkaar, dus leer me een van de twee opnieuw met een andere klank.
takes-no-meaning = “{ $phrase }” betekent niets in het spel, dus geef iets op als ja, rood of 3.
takes-phrase-too-long = Wat je me leert, mag hoogstens { $most } tekens lang zijn.
takes-silent = Ik hoor geen stem op de opname { $file }.
takes-too-long = De opname { $file } is te lang: ik heb één woord of zinnetje nodig, van hoogstens { $seconds } seconden.
takes-clipped = De opname { $file } is zo hard dat het geluid vervormt.
takes-several-sounds = Op de opname { $file } staan verschillende geluiden, en ik heb maar één woord of zinnetje nodig.
takes-not-available = Met Vosk kan ik geen stem leren; daar is Parakeet of Whisper voor nodig.
takes-not-stored = Ik kan niet naar { $file } schrijven, dus ik heb niets geleerd.
takes-unreadable = Ik kan de geleerde stemmen in { $file } niet lezen.
takes-newer = Het bestand { $file } komt van een nieuwere voicegame, dus ik kan het pas gebruiken als je me bijwerkt.
takes-none = Ik heb de stem van { $name } niet in deze taal geleerd.
takes-other-model = Ik heb de stem van { $name } met een ander spraakmodel geleerd, dus ik kan die pas gebruiken als ik hem met dit model opnieuw leer.
