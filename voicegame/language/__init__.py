"""Text to intents and messages to text, from the files in prompts/."""
