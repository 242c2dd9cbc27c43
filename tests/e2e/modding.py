"""What the tests of mods and zips share."""
import io
import warnings
import zipfile

from PIL import Image

from editors import EditorTest


def as_bytes(content):
    if isinstance(content, Image.Image):
        stream = io.BytesIO()
        content.save(stream, "PNG")
        return stream.getvalue()
    return content if isinstance(content, bytes) else content.encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """`files` is a dict or a list of pairs. A name is written as it is, or is a ZipInfo."""
    stream = io.BytesIO()
    with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(stream, "w") as archive:
        for name, content in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, as_bytes(content), method)
    return stream.getvalue()


def under(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


class ModTest(EditorTest):
    def install(self, name, files=None, manifest=None):
        """Puts a folder in the game's mods/."""
        files = {"notes.txt": "", **(files or {})}
        if manifest is not None:
            files["mod.lua"] = f"return {{ {manifest} }}"
        self.write(under(f"mods/{name}", files))

    def start(self, script="", view=(32, 32), level="map"):
        super().start(script, view, level)
        if not list(self.game.glob("levels/*")):
            self.write({"levels/map.lua": "return {}"})
