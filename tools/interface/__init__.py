"""Reads the framework's annotations, and writes the editor's definitions, the reference and the list of names."""
