"""Checks the files under prompts/. docs/languages.md says what it finds."""
