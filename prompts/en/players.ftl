usage-players-command = List the players on this machine, show their progress, or forget them.
