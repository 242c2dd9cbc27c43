"""An X server for one test, with real key and mouse events."""
import os
import subprocess
import time

from PIL import ImageGrab

from harness import GameTest, environment

PATIENCE_SECONDS = 60
SCREEN = (800, 600)


class DesktopTest(GameTest):
    def setUp(self):
        super().setUp()
        # Xvfb picks a free display, and writes its number when it is ready.
        reading, writing = os.pipe()
        self.start(["Xvfb", "-displayfd", str(writing), "-nolisten", "tcp", "-noreset", "-screen", "0",
                    f"{SCREEN[0]}x{SCREEN[1]}x24"], pass_fds=[writing], stderr=subprocess.DEVNULL)
        os.close(writing)
        with os.fdopen(reading) as announcement:
            self.display = ":" + announcement.readline().strip()
        self.env = environment(DISPLAY=self.display, SDL_VIDEODRIVER="x11")

    def start(self, command, **options):
        process = self.enterContext(subprocess.Popen(command, **options))
        self.addCleanup(process.terminate)
        return process

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True, capture_output=True, text=True,
                              timeout=PATIENCE_SECONDS).stdout.strip()

    def wait_for_screen(self, holds):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds(screen := ImageGrab.grab(xdisplay=self.display).convert("RGB")):
            self.assertLess(time.monotonic(), deadline, "the screen never showed it")
            time.sleep(0.05)
        return screen
