"""The command line, and the loop that joins everything."""
