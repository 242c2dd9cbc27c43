"""The three pieces. The fight and the title are in D minor, and the shop in its relative, F major."""

from . import instruments as band
from .score import Song, accompany, melody
from .waves import Wave


def title() -> Wave:
    """A music box in an empty street, over a heartbeat."""
    first_chords, second_chords = "Dm Bb Gm A Dm F Gm A ", "Bb F Gm Dm Gm Dm Eb A"
    chords = first_chords + second_chords
    first = """A4:2 D5:2 F5:3 E5 | D5:6 F4:2 | G4:2 Bb4:2 D5:3 C5 | A4:4 C#5:2 E5:2 |
               A4:2 D5:2 F5:3 G5 | A5:6 F5:2 | G5:2 F5 E5 D5:2 Bb4:2 | C#5:6 -:2"""
    second = """F5:3 G5 F5:2 D5:2 | C5:4 A4:2 C5:2 | D5:3 E5 D5:2 Bb4:2 | A4:6 -:2 |
                Bb4:2 D5:2 G5:4 | F5:2 E5:2 D5:4 | Eb5:3 G5 Bb4:4 | A4:2 E5:2 C#5:4"""
    song = Song(16, 80, room_seconds=2.8)
    song.play(band.music_box, melody(first) + melody(second, 8), -20, room=0.5, echo=0.3)
    song.play(band.horn, melody(second, 8, transpose=-12), -26, pan=0.25, room=0.6)
    song.play(band.strings, accompany(chords, "*:8", "F3"), -27, pan=-0.2, room=0.7)
    song.play(band.pluck, accompany(chords, "0 2 3 4 3 2 3 2", "A2"), -29, pan=0.4, room=0.4)
    song.play(band.round_bass, accompany(chords, "0:6 0:2", "A1"), -25)
    song.drum(band.kick(), ["Xx......Xx......"] * 16, -29, room=0.1)
    song.drum(band.tom(), ["."] * 7 + ["............x.xX"] + ["....X..."] * 7 + ["........X...x.xX"], -29, room=0.8)
    song.drum(band.hat(), ["..x...x."] * 8 + ["x.Xxx.Xx"] * 8, -43, pan=-0.4, room=0.3)
    return song.finish(-23)


def fight() -> Wave:
    """A riff, a verse, a chorus, and the verse again on horns."""
    verse_chords, chorus_chords = "Dm Dm Bb C Dm Dm Gm A ", "Bb C Dm Dm Bb C A A "
    chords = verse_chords * 2 + chorus_chords + verse_chords
    verse = """D5:3 E5 F5:2 A4:2 | D5:2 F5 E5 D5:2 C5:2 | D5:3 Bb4 F4:2 Bb4:2 | C5:2 E5:2 G5:3 E5 |
               F5:3 E5 D5:2 A4:2 | D5 E5 F5:2 A5:3 F5 | G5:3 F5 D5:2 Bb4:2 | A4:2 C#5:2 E5:4"""
    chorus = """F5:6 D5 F5 | G5:3 E5:3 C5:2 | A5:6 G5 F5 | E5:2 F5:2 D5:4 |
                F5:3 G5 Bb5:4 | C6:3 Bb5 G5:4 | A5:3 G5 F5:2 E5:2 | C#5:4 E5:2 -:2"""
    ripple = " ".join(f"{tone}:.5" for tone in "0232423202324353")
    song = Song(32, 144)
    song.play(band.lead, melody(verse, 8) + melody(chorus, 16), -21.5, room=0.3, echo=0.28)
    song.play(band.horn, melody(verse, 24, transpose=-12), -21.5, room=0.4)
    song.play(band.horn, accompany(verse_chords, "* -:2 * -:2 *:2", "A3"), -25, pan=-0.25, room=0.4)
    song.play(band.strings, accompany(chorus_chords + verse_chords, "*:8", "A3", 16), -28, pan=-0.35, room=0.5)
    song.play(band.pluck, accompany(chords, ripple, "G3"), -29, pan=0.4, room=0.2)
    song.play(band.growl_bass, accompany(chords, "0 0 3 0 0 3 0 2", "A1"), -22.5)
    song.drum(band.kick(), ["X.....X.X.x....."] * 16 + ["X.X.X.X."] * 8 + ["X.....X.X.x....."] * 8, -24)
    song.drum(band.snare(), (["..X...X."] * 7 + ["....X...xxX.XxXX"]) * 4, -23, room=0.25)
    song.drum(band.hat(), ["xXxXxXxX"] * 16 + ["xxXxxxXxxxXxxxXx"] * 8 + ["xXxXxXxX"] * 8, -33, pan=0.3)
    song.drum(band.tom(), (["."] * 3 + ["............x.XX"]) * 8, -31, pan=-0.3, room=0.3)
    song.drum(band.cymbal(), (["X"] + ["."] * 7) * 4, -32, pan=-0.2)
    return song.finish(-24)


def shop() -> Wave:
    """A small combo, with a swing."""
    chords = "Fmaj7 Dm7 Gm7 C7 Am7 D7 Gm7 C7 Bbmaj7 Bbm6 Am7 D7 Gm7 C7 Fmaj7 C7"
    tune = """A4 C5 E5:3 C5 A4:2 | F5:3 D5 A4:2 -:2 | Bb4 D5 F5:3 D5 Bb4:2 | E5:3 C5 G4:2 -:2 |
              C5 E5 G5:3 E5 C5:2 | F#5:2 A5 F#5 D5:2 C5:2 | Bb4:2 D5 F5:2 E5 D5:2 | C5:5 -:3 |
              D5 F5 A5:4 F5:2 | G5:3 F5 Db5:4 | C5 E5 G5:4 E5:2 | F#5:3 D5 A4:4 |
              Bb4 D5 G5:2 F5:2 D5:2 | E5:2 G5 E5 C5:2 Bb4:2 | A4 G4 F4:5 - | -:4 G4 Bb4 C5 Bb4"""
    song = Song(16, 108, swing=0.28, room_seconds=1.2)
    song.play(band.vibraphone, melody(tune), -20, pan=0.15, room=0.35)
    song.play(band.electric_piano, accompany(chords, "*:2 - * -:2 * -", "G3"), -25, pan=-0.35, room=0.25)
    song.play(band.round_bass, accompany(chords, "0:2 1:2 2:2 4 2", "A1"), -23)
    song.drum(band.kick(), ["X..xX..."] * 16, -32)
    song.drum(band.brush(), (["..X...X."] * 3 + ["..X..xXx"]) * 4, -33, room=0.2)
    song.drum(band.hat(), ["X.XxX.Xx"] * 16, -38, pan=0.35, room=0.2)
    return song.finish(-24)


PIECES = {"music_title": title, "music_fight": fight, "music_shop": shop}
