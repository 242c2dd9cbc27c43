"""Draws all of Arena's pictures and its font. Run `python3 -m tools.arena_art` from the root."""
