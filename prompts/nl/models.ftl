## Fetching. These are spoken on a first run.

models-fetching =
    { $kind ->
        [piper] Ik haal een mooiere stem op.
       *[other] Ik haal het spraakmodel op, zodat ik je kan verstaan.
    } Dat is { $megabytes } megabyte, en het hoeft maar één keer.
models-progress = { $percent } procent.
models-ready =
    { $kind ->
        [piper] De stem is klaar.
       *[other] Het spraakmodel is klaar.
    }
models-voice-failed = Ik kan de mooiere stem niet ophalen, dus ik praat met de stem van deze computer.
models-waiting = Het spel haalt in een ander venster hetzelfde model op, dus daar wacht ik op.

## The better speech model

models-gigabytes = { $gigabytes } gigabyte
models-better-offer = Er is een beter spraakmodel, waarmee ik je makkelijker versta. Het is een download van { models-gigabytes }, en intussen kunnen we gewoon verder spelen.
models-better-question = Zal ik het ophalen?
models-better-confirm = Het is een grote download. Zal ik het betere spraakmodel ophalen?
models-better-declined = Goed. Wil je het later toch, zeg dan “haal het betere model”.
models-better-fetching = Ik haal het betere spraakmodel op: { models-gigabytes }. Je kunt vragen “hoe ver is de download”.
models-better-progress = De download is op { $percent } procent.
models-better-preparing = De download is binnen, en ik maak het model klaar.
models-better-stalled = { $why } Ik blijf het proberen.
models-better-ready = Het betere spraakmodel is klaar, en daar luister ik nu mee.
models-better-failed = Ik kan het betere spraakmodel niet ophalen. { $why } Ik blijf het kleine gebruiken.
models-better-broken = Het betere spraakmodel laadt niet, dus ik gebruik het kleine. Voer voicegame doctor uit om het te herstellen.
models-better-in-use = Ik luister al met het betere spraakmodel.
models-better-not-fetching = Ik ben niets aan het downloaden. Je kunt “haal het betere model” zeggen.
models-better-none = Voor deze taal heb ik geen beter spraakmodel.
models-better-overruled = Ik ben gestart met een gekozen herkenner of model, dus daar blijf ik bij.

## Problems

models-no-network = Ik kan { $host } niet bereiken om het model op te halen, dus kijk de internetverbinding na.
models-cut-off = De download breekt steeds af, maar gaat de volgende keer op dezelfde plek verder.
models-refused = Ik kan het model niet ophalen, want { $host } antwoordde met fout { $status }.
models-bad-timeout = Ik kan het model niet ophalen, want HF_HUB_DOWNLOAD_TIMEOUT of HF_HUB_ETAG_TIMEOUT is geen geheel getal.
models-bad-hash = De download van { $file } was niet het bestand dat ik verwachtte, dus ik heb hem weggegooid.
models-no-room = Voor het model is nog { $megabytes } megabyte extra vrije ruimte op de schijf nodig.
models-no-memory = Daar is een computer met minstens { $megabytes } megabyte geheugen voor nodig.
models-disk-full = De schijf is vol, dus ik kan het model niet opslaan.
models-cannot-write = Ik kan geen modellen opslaan in { $folder }, dus zet VOICEGAME_MODELS op een map waarin ik mag schrijven.
models-unusable = Het model { $name } is beschadigd, of van een soort die ik niet kan gebruiken.
models-unknown = Er is geen model dat { $name } heet; de modellen zijn { $known }.
models-none-for-language = Ik heb geen { $engine }-model voor deze taal.
models-not-a-recogniser = In { $folder } staat geen volledig model van Parakeet, Whisper of Vosk.
models-other-engine = Het model in { $folder } is voor { $found }, niet voor { $wanted }.
models-vosk-missing = Ik heb geen Vosk-model voor het { LANGUAGE($language) }, dus ik zou je niet verstaan. Voer voicegame models uit om er een te vinden.
voices-none-for-language = Deze computer heeft geen stem voor het { LANGUAGE($language) }. Voeg er een toe bij de spraakinstellingen, of geef met de optie voice een Piper-stem op.
voices-not-a-voice = { $file } is geen Piper-stem: dat is een .onnx-bestand met zijn .onnx.json ernaast.
voices-other-language = De stem { $file } spreekt { LANGUAGE($speaks) }, geen { LANGUAGE($language) }.
voices-no-system-voice = Ik kan de eigen stem van deze computer niet starten; op Linux is daar het pakket espeak-ng voor nodig.

## voicegame models

usage-models = Installeer, toon of verwijder spraakmodellen en stemmen.
usage-models-install = Haal de genoemde modellen op, of zonder naam alles wat nodig is om zo goed mogelijk te spelen.
usage-models-small = Laat, als er geen naam is gegeven, het betere spraakmodel weg.
usage-models-list = Toon de modellen, en welke geïnstalleerd zijn.
usage-models-remove = Verwijder de genoemde modellen.

models-kind =
    { $kind ->
        [parakeet] Parakeet-spraakmodel
        [whisper] Whisper-spraakmodel
        [vosk] Vosk-spraakmodel
       *[piper] Piper-stem
    }
models-entry =
    { $name }: { $state ->
        [installed] geïnstalleerd
       *[absent] niet geïnstalleerd
    }. { models-kind }, download van { $megabytes } MB, licentie { $licence }.
models-credit = Met dank aan: { $credit }.
models-own-entry = { $name }: je eigen { models-kind }, in { $folder }.
models-home = Opgehaalde modellen staan in { $folder }.
models-already-installed = { $name } is al geïnstalleerd.
models-nothing-missing = De standaardmodellen zijn al geïnstalleerd.
models-needs-natural = Installeer voicegame met de extra natural om deze stem te gebruiken.
models-removed = { $name } is verwijderd.
models-not-installed = Er staat geen { $name } in { $folder }.
