"""Draws all of Crossing's art. From the repository's root: /usr/bin/python3 -m tools.crossing_art"""
