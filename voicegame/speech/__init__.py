"""Devices, turn detection, recognisers, voices and model files. Knows no game."""
