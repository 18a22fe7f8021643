"""Scripted conversations, played through the same detection, recognition and dialogue as live play."""
