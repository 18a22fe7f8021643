"""From microphone frames to utterances: echo cancelling, speech detection and collecting."""
