"""Reads and writes recordings as docs/formats.md describes them, with none of the engine's code."""
import re
import struct
import zlib

HEADER = b"DIOPLAY\n\1\0\0\0"


def count(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + count(number >> 7)


def data(content):
    return count(len(content)) + content + b"\0"


def named(letter, name, number=0, content=b""):
    """A fact or an answer."""
    return letter + name + b"\0" + count(2 * number) + data(content)


def block(entries):
    packed = zlib.compress(entries)
    return struct.pack("<II", len(packed), len(entries)) + packed


def entries_of(file):
    entries, at = b"", len(HEADER)
    while at < len(file):
        size, = struct.unpack_from("<I", file, at)
        entries += zlib.decompress(file[at + 8:at + 8 + size])
        at += 8 + size
    return entries


def ending(log):
    """The ticks and the hash that a recording or a replay has logged."""
    log = log.decode() if isinstance(log, bytes) else log
    ticks, whole = re.search(r"^diorama: re(?:corded|played) (\d+) ticks.*, hash (\w{16})$", log, re.M).groups()
    return int(ticks), whole
