"""What the sample games' art is drawn and written with."""
