## Sound files

recording-missing = I can't find the recording { $file }.
recording-empty = The recording { $file } has no sound in it.
recording-unreadable = I can't read { $file } as a sound file.
recording-cut-off = The recording { $file } is cut off before its end.
recording-too-long = The recording { $file } is too large: I take up to { $minutes } minutes of ordinary stereo sound.
recording-cannot-write = I can't write the recording { $file }.

## Devices and engines

sound-no-device = I can't find a microphone or a speaker, so we will play by keyboard. Plug them in, and I will notice.
sound-no-microphone = I can't find a microphone, so we will play by keyboard. Plug one in, and I will notice.
sound-no-speaker = I can't find a speaker, so I will only print my words. Plug one in, and I will notice.
sound-no-portaudio = Sound needs PortAudio, which on Linux is the package libportaudio2, so we will play by keyboard.
sound-no-runtime = Windows can't load a part of the game. Install the Microsoft Visual C++ Redistributable for x64, then start me again.
sound-device-lost = The sound device has stopped working, so we will go on by keyboard. Check its plug, and I will notice when it is back.
sound-microphone-lost = The microphone has stopped working, so we will go on by keyboard. Check its plug, and I will notice when it is back.
sound-speaker-lost = The speaker has stopped working, so I will only print my words. Check its plug, and I will notice when it is back.
sound-back = The sound is working now.
sound-hearing-back = I can hear you now.
sound-microphone-silent = I hear nothing at all from the microphone. If you are talking, check that it isn't muted. You can type, too.
sound-microphone-absent = I can't find the microphone { $name }, so I am using the usual one.
sound-speaker-absent = I can't find the speaker { $name }, so I am using the usual one.
sound-model-broken = { $why } It may be damaged, so we will play by keyboard. To mend it, run voicegame doctor.
sound-recogniser-failing = { $why } I will keep trying, and you can use the keyboard. If this goes on, run voicegame doctor.
sound-other-voice = My usual voice isn't working, so I am using this one. To mend it, run voicegame doctor.
sound-no-voice = My voice isn't working, so I will only print my words. To mend it, run voicegame doctor.
sound-offline = I have no speech model and can't reach the internet to fetch one, so we will play by keyboard.
sound-keyboard-instead = { $why } We will play by keyboard.
sound-take-turns = I can't listen while I talk here. Let's take turns: speak when I have finished.
sound-push-to-talk = Press Enter each time you want to speak.
sound-unknown-words = { $count ->
    [one] This speech model can't hear the word { $words }, so please type it.
   *[other] This speech model can't hear { $count } of our words, such as { $words }, so please type those.
}
sound-missed = Sorry, I missed that. Please say it again.
engine-failed = The speech engine stopped working.

## Options

usage-microphone = Part of the microphone's name, or "default". It is remembered.
usage-speaker = Part of the speaker's name, or "default". It is remembered.
