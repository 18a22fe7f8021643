## Fetching. These are spoken on a first run.

models-fetching =
    { $kind ->
        [piper] I am fetching a nicer voice.
       *[other] I am fetching the speech model, so that I can understand you.
    } It is { $megabytes ->
        [one] one megabyte
       *[other] { $megabytes } megabytes
    }, and I only need to fetch it once.
models-progress = { $percent } percent.
models-ready =
    { $kind ->
        [piper] The voice is ready.
       *[other] The speech model is ready.
    }
models-voice-failed = I can't get the nicer voice, so I will speak with this computer's own.
models-waiting = Another copy of the game is fetching the same model, so I am waiting for it.

## The better speech model

models-gigabytes =
    { $gigabytes } { $gigabytes ->
        [one] gigabyte
       *[other] gigabytes
    }
models-better-offer = There is a better speech model, with which I would understand you more easily. It is a download of { models-gigabytes }, and we can play on meanwhile.
models-better-question = Shall I fetch it?
models-better-confirm = It is a big download. Shall I fetch the better speech model?
models-better-declined = All right. If you want it later, say "get the better model".
models-better-fetching = I am fetching the better speech model: { models-gigabytes }. You can ask "how is the download going".
models-better-progress = The download is at { $percent } percent.
models-better-preparing = The download is complete, and I am getting the model ready.
models-better-stalled = { $why } I will keep trying.
models-better-ready = The better speech model is ready, and I am listening with it now.
models-better-failed = I can't get the better speech model. { $why } I will stay with the small one.
models-better-broken = The better speech model doesn't load, so I am using the small one. To mend it, run voicegame doctor.
models-better-in-use = I am already listening with the better speech model.
models-better-not-fetching = I am not downloading anything. You can say "get the better model".
models-better-none = I have no better speech model for this language.
models-better-overruled = I was started with a chosen engine or model, so I will keep to that one.

## Problems

models-no-network = I cannot reach { $host } to fetch the model, so please check the internet connection.
models-cut-off = The download keeps breaking off, but it will go on from the same place next time.
models-refused = I cannot fetch the model, because { $host } answered with error { $status }.
models-bad-timeout = I cannot fetch the model, because HF_HUB_DOWNLOAD_TIMEOUT or HF_HUB_ETAG_TIMEOUT is not a whole number.
models-bad-hash = The download of { $file } was not the file I expected, so I threw it away.
models-no-room =
    The disk needs { $megabytes ->
        [one] one more megabyte
       *[other] { $megabytes } more megabytes
    } of free space for the model.
models-no-memory = It needs a computer with at least { $megabytes } megabytes of memory.
models-disk-full = The disk is full, so I cannot store the model.
models-cannot-write = I cannot store models in { $folder }, so please set VOICEGAME_MODELS to a folder that I can write to.
models-unusable = The model { $name } is damaged, or is not a kind that I can use.
models-unknown = There is no model called { $name }; the models are { $known }.
models-none-for-language = I have no { $engine } model for this language.
models-not-a-recogniser = There is no complete Parakeet, Whisper or Vosk model in { $folder }.
models-other-engine = The model in { $folder } is for { $found }, not for { $wanted }.
models-vosk-missing = I have no Vosk model for { LANGUAGE($language) }, so I could not understand you. To find one, run voicegame models.
voices-none-for-language = This computer has no { LANGUAGE($language) } voice. Please add one in its speech settings, or name a Piper voice with the option voice.
voices-not-a-voice = { $file } is not a Piper voice: that is an .onnx file with its .onnx.json beside it.
voices-other-language = The voice { $file } speaks { LANGUAGE($speaks) }, not { LANGUAGE($language) }.
voices-no-system-voice = I cannot start this computer's own voice; on Linux, it needs the package espeak-ng.

## voicegame models

usage-models = Install, list or remove speech models and voices.
usage-models-install = Fetch the named models, or with no name all that the best play needs.
usage-models-small = With no name, leave out the better speech model.
usage-models-list = List the models and say which are installed.
usage-models-remove = Delete the named models.

models-kind =
    { $kind ->
        [parakeet] Parakeet speech model
        [whisper] Whisper speech model
        [vosk] Vosk speech model
       *[piper] Piper voice
    }
models-entry =
    { $name }: { $state ->
        [installed] installed
       *[absent] not installed
    }. { models-kind }, { $megabytes } MB to fetch, licence { $licence }.
models-credit = Credit: { $credit }.
models-own-entry = { $name }: your own { models-kind }, in { $folder }.
models-home = Fetched models are kept in { $folder }.
models-already-installed = { $name } is already installed.
models-nothing-missing = The default models are already installed.
models-needs-natural = To use this voice, install voicegame with its extra called natural.
models-removed = Removed { $name }.
models-not-installed = There is no { $name } in { $folder }.
