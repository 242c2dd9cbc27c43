"""Runs a game with --dev, and saves files under it. A test waits for what the game says, never for the clock."""
import queue
import re
import subprocess
import threading

from PIL import Image

from harness import BUILD, PROGRAM, GameTest, environment

PATIENCE_SECONDS = 60


class LiveTest(GameTest):
    """Everything that the game prints or logs is in `self.heard`."""

    def launch(self, *options, env=None):
        self.process = self.enterContext(subprocess.Popen(
            [PROGRAM, self.game, "--seed", "1", "--dev", *map(str, options)], env=env or environment(), text=True,
            errors="replace", stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT))
        self.lines, self.heard = queue.Queue(), []
        reader = threading.Thread(target=self.read_lines)
        reader.start()
        self.addCleanup(reader.join)
        self.addCleanup(self.stop)

    def read_lines(self):
        for line in self.process.stdout:
            self.lines.put(line.rstrip("\n"))
        self.lines.put(None)

    def stop(self):
        self.process.terminate()
        self.assertEqual(self.process.wait(PATIENCE_SECONDS), 0, self.heard[-20:])

    def expect(self, pattern):
        """Skips to the next line that starts so."""
        for _ in range(60 * PATIENCE_SECONDS):
            try:
                line = self.lines.get(timeout=PATIENCE_SECONDS)
            except queue.Empty:
                line = None
            self.assertIsNotNone(line, f"never heard {pattern!r} in {self.heard[-20:]}")
            self.heard.append(line)
            if re.match(pattern, line):
                return line
        self.fail(f"never heard {pattern!r} in {self.heard[-20:]}")

    def save(self, name, content):
        """Returns the line that the reload logs."""
        self.write({name: content})
        return self.expect(f"diorama: reloaded {re.escape(name)}")

    def spoil(self, name, content):
        self.write({name: content})
        return self.expect(f"diorama: cannot reload {re.escape(name)}: ")


class DrawnTest(GameTest):
    """Runs frames one at a time under drive.c, with no display, so that a test can look at any of them."""

    def launch(self, *options, **extra):
        self.log = self.scratch / "log.txt"
        self.process = self.enterContext(subprocess.Popen(
            [BUILD / "tests/drive", self.game, "--seed", "1", "--dev", "--frames", "100000000", *map(str, options)],
            env=environment(**extra), stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=self.enterContext(self.log.open("w"))))
        self.addCleanup(self.stop)
        return self.frame()

    def stop(self):
        self.process.stdin.close()
        self.assertEqual(self.process.wait(PATIENCE_SECONDS), 0, self.log.read_text())

    def frame(self, size=(64, 64)):
        self.process.stdin.write(b"frame\ngrab %d %d\n" % size)
        self.process.stdin.flush()
        pixels = self.process.stdout.read(size[0] * size[1] * 4)
        self.assertTrue(pixels, self.log.read_text())
        return Image.frombytes("RGBA", size, pixels).transpose(Image.FLIP_TOP_BOTTOM).convert("RGB")

    def change(self, files, logged):
        """Returns the first frame after the game has logged that."""
        seen = self.log.read_text().count(logged)
        self.write(files)
        for _ in range(1000 * PATIENCE_SECONDS):
            frame = self.frame()
            if self.log.read_text().count(logged) > seen:
                return frame
        self.fail(f"never logged {logged!r}: {self.log.read_text()}")

    def save(self, name, content):
        return self.change({name: content}, f"reloaded {name}")

    def spoil(self, name, content):
        return self.change({name: content}, f"cannot reload {name}")
