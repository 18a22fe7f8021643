usage-players-command = Die Spieler auf diesem Rechner auflisten, ihre Fortschritte zeigen oder sie vergessen.
