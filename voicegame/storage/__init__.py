"""Games, scores and settings that outlast the process. docs/reference/saves.md describes the format and each fault."""
