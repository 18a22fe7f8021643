usage-players-command = Lister les joueurs de cette machine, montrer leurs progrès ou les oublier.
