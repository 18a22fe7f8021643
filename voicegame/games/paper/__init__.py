"""What every game needs to make files to print."""
