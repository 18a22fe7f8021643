usage-doctor = Check the devices, models, voices and saves, and say how to mend each fault.

doctor-microphones = Microphones: { $names }.
doctor-speakers = Speakers: { $names }.
doctor-devices-frozen = The sound system doesn't answer. Unplug the device and plug it in again, or restart the computer.
doctor-no-portaudio = Sound needs PortAudio. On Linux, install the package libportaudio2.
doctor-no-microphone = No microphone works. Plug one in, and let this program use it in the system's privacy settings.
doctor-no-speaker = No speaker works. Plug one in, and choose it in the system's sound settings.
doctor-microphone-absent = I can't find the microphone { $name }. Plug it in, or start with the option --microphone default.
doctor-speaker-absent = I can't find the speaker { $name }. Plug it in, or start with the option --speaker default.

doctor-model-whole = The model { $name } is undamaged.
doctor-model-unchecked = I have no hashes for the model { $name }, so I can't check its files.
doctor-model-damaged = The model { $name } is damaged, in { $files }. Run voicegame models remove { $name }, then voicegame models install { $name }.
doctor-own-model-damaged = The model { $name } is damaged, in { $files }. Replace it with a fresh copy.
doctor-no-model = No speech model is installed. Connect to the internet and run voicegame models install.
doctor-recogniser-works = The speech recogniser works, with { $name }.
doctor-better-model = A better speech model can be had, as a download of { models-gigabytes }. To fetch it, run voicegame models install.
doctor-recogniser-broken = { $why } Remove the model and install it again, with voicegame models.

doctor-voice-works = { $kind ->
    [natural] The natural voice works.
   *[system] This computer's own voice works.
}
doctor-voice-broken = { $kind ->
    [natural] The natural voice doesn't work. Remove it and install it again, with voicegame models.
   *[system] This computer's own voice doesn't work. On Linux, install the package espeak-ng. Elsewhere, add a voice in the system's speech settings.
}

doctor-saves-work = I can save games in { $folder }.
doctor-saves-full = The disk is full, so I can't save games. Free some space.
doctor-saves-busy = Another program is holding the saved games. Close other copies of the game.
doctor-saves-damaged = The saved games in { $folder } are damaged. Move saves.db out of that folder to start afresh.
doctor-saves-newer = The saved games are from a newer voicegame. Update this one.
doctor-saves-unwritable = I can't save games in { $folder }. Make it writable, or set VOICEGAME_HOME to another folder.

doctor-log = I write errors to { $file }. Nothing that anyone says goes in there.

doctor-say-something = Now the microphone. Please say something.
doctor-heard = The microphone works. I heard: { $words }
doctor-heard-speech = The microphone works. I heard someone speak.
doctor-only-zeros = The microphone gave no sound at all. Check its mute switch, and the system's sound and privacy settings.
doctor-no-speech = I heard sound, but no speech. Come closer, turn the microphone up, or choose another with the option --microphone.

doctor-verdict = { $faults ->
    [0] Everything works.
    [one] I found one fault.
   *[other] I found { $faults } faults.
}
