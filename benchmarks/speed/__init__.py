"""How long a player waits, and what the game costs the machine."""
