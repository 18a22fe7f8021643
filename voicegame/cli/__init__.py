"""The command line: one file for each command. A game brings its own."""
