"""Runs servers and clients side by side, on loopback, and reads what they say as they say it."""
import itertools
import re
import subprocess
import threading

from harness import PROGRAM, GameTest, environment

PATIENCE_SECONDS = 120


class Process:
    """Its standard output and error are read together, into `lines`."""

    def __init__(self, command, env, stdin=subprocess.DEVNULL):
        self.lines = []
        self.address = None
        self._seen = 0
        self._has_ended = False
        self._news = threading.Condition()
        self.process = subprocess.Popen(list(map(str, command)), env=env, stdin=stdin, stdout=subprocess.PIPE,
                                        stderr=subprocess.STDOUT, text=True, errors="replace")
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with self.process.stdout as stream:
            for line in stream:
                with self._news:
                    self.lines.append(line.rstrip("\n"))
                    self._news.notify_all()
        with self._news:
            self._has_ended = True
            self._news.notify_all()

    @property
    def output(self):
        return "\n".join(self.lines)

    def wait_for(self, pattern):
        """The match in the next line that has one, after the last that was waited for."""
        found = None

        def look():
            nonlocal found
            while not found and self._seen < len(self.lines):
                found = re.search(pattern, self.lines[self._seen])
                self._seen += 1
            return found or self._has_ended

        with self._news:
            self._news.wait_for(look, PATIENCE_SECONDS)
        if not found:
            raise AssertionError(f"no line matched {pattern!r} in:\n{self.output[-8000:]}")
        return found

    def wait(self):
        """The exit status, once all of the output is read."""
        try:
            self.process.wait(PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            raise AssertionError(f"it did not exit, after:\n{self.output[-8000:]}") from None
        self._reader.join()
        return self.process.returncode

    def stop(self):
        self.process.terminate()
        return self.wait()

    def kill(self):
        self.process.kill()
        self.wait()


class NetTest(GameTest):
    def setUp(self):
        super().setUp()
        self._strangers = (f"stranger{number}" for number in itertools.count(1))

    def start(self, *arguments, user=None, env=None, program=PROGRAM, stdin=subprocess.DEVNULL):
        """Each user has a data folder, and so an identity. Without a name it is a new one."""
        data = self.scratch / "users" / (user or next(self._strangers))
        process = Process([program, *arguments], environment(XDG_DATA_HOME=str(data), **(env or {})), stdin)
        self.addCleanup(process.kill)
        return process

    def host(self, *options, headless=True, game=None, user="host", **extra):
        """Returns once it listens, at its `address`."""
        server = self.start(game or self.game, "--seed", 1, "--host", "127.0.0.1:0", *["--headless"] * headless,
                            *options, user=user, **extra)
        server.address = server.wait_for(r"^diorama: listening on (\S+)")[1]
        return server

    def join(self, server, *options, headless=True, game=None, **extra):
        return self.start(game or self.game, "--seed", 2, "--join", server.address, *["--headless"] * headless,
                          *options, **extra)
