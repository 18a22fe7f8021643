"""Learning how a player speaks, and playing with the few words that they taught."""
