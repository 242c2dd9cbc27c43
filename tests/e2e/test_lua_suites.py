"""Runs each case of tests/lua/suites as a test of its own, in a fresh process."""
import re
import unittest

from harness import ROOT, run

GAME = ROOT / "tests" / "lua"
MOST_TICKS = 100_000


def make_test(case, seed):
    def test(self):
        result = run(GAME, "--headless", "--seed", seed, "--frames", MOST_TICKS, "--level", f"?case={case}")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(result.stdout.splitlines()[-1:], ["finished"], "the case did not reach its end")
    return test


def make_suite(path):
    tests = {}
    for name in re.findall(r"^function cases\.(\w+)", path.read_text(), re.MULTILINE):
        if path.stem == "random_mix":
            tests.update({f"test_{name}_seed_{seed}": make_test(f"random_mix.{name}", seed) for seed in (1, 2, 3)})
        else:
            tests[f"test_{name}"] = make_test(f"{path.stem}.{name}", 1)
    assert tests, f"{path} has no cases"
    return type(path.stem.title().replace("_", ""), (unittest.TestCase,), tests)


globals().update({suite.__name__: suite for suite in map(make_suite, sorted(GAME.glob("suites/*.lua")))})
