"""Checks the files under prompts/. docs/development/extending.md says what it finds."""
