"""The art and sounds that any game can read as "builtin/...", and that a new game starts with."""
