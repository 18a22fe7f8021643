"""From sentences to sound: voices, cues and the speech queue."""
