"""Synthesizes Arena's effects and music."""
