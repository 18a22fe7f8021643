"""Finding, fetching and checking model files."""
