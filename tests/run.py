"""Runs every test whose name contains TEXT, and ends with "N passed, N failed". Usage: run.py [TEXT]"""
import io
import json
import os
import re
import subprocess
import sys
import unittest
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

TESTS = Path(__file__).resolve().parent
sys.path.insert(0, str(TESTS / "e2e"))

from harness import BUILD, SANITIZED  # noqa: E402

# A sanitizer's report must not pass for a game's fault, which is also status 1.
# GCC 12's leak check crashes when a driver's thread-local block happens to start 16 bytes into a page.
os.environ["ASAN_OPTIONS"] = "exitcode=99:intercept_tls_get_addr=0"
os.environ["LSAN_OPTIONS"] = f"exitcode=99:print_suppressions=0:suppressions='{TESTS}/leaks.supp'"
os.environ["UBSAN_OPTIONS"] = "exitcode=99:print_stacktrace=1"

# No test may read or write the saves of whoever runs it.
os.environ["XDG_DATA_HOME"] = str(BUILD / "test-data")

# These wait out a limit, count memory, or repeat what other tests do. Under the sanitizers they would only be slower.
ONLY_OPTIMIZED = ("test_200_kills", "test_a_mod_lua_that_never_returns", "test_travel.Memory", "test_arena_art",
                  "test_garbage_is_collected", "test_garbage_does_not_count", "test_a_big_level_is_not_cut_short",
                  "test_by_default_a_loop_is_stopped", "test_crossing", "test_docs", "test_bench")

# One more than the cores, since tests of the network and of sound mostly wait.
WORKERS = (os.cpu_count() or 1) + 1


def run_unit_program(program):
    result = subprocess.run([program], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
    passed = len(re.findall(r"^\[ +OK \]", result.stdout, re.MULTILINE))
    started = len(re.findall(r"^\[ RUN +\]", result.stdout, re.MULTILINE))
    failed = max(started - passed, int(result.returncode != 0 or passed == 0))
    return passed, failed, result.stdout if failed else ""


def each_case(suite):
    for test in suite:
        yield from each_case(test) if isinstance(test, unittest.TestSuite) else [test]


def find_cases(text):
    found = unittest.defaultTestLoader.discover(str(TESTS / "e2e"))
    left_out = ONLY_OPTIMIZED if SANITIZED and not text else ()
    return [case for case in each_case(found) if text in case.id() and not any(part in case.id() for part in left_out)]


def run_case(number):
    log = io.StringIO()
    result = unittest.TextTestRunner(log).run(unittest.TestSuite([CASES[number]]))
    return (1, 0, "") if result.wasSuccessful() and not result.skipped else (0, 1, log.getvalue())


def load_cases(text):
    global CASES
    CASES = find_cases(text)


def main(text=""):
    listed = json.loads((BUILD / "meson-info/intro-tests.json").read_text())
    programs = [test["cmd"][0] for test in listed if text in test["cmd"][0].removeprefix(str(BUILD))]
    if not listed:
        sys.exit("The build has no unit tests: install cmocka, and configure it again.")
    passed = failed = 0
    with ProcessPoolExecutor(WORKERS, initializer=load_cases, initargs=(text,)) as pool:
        jobs = [pool.submit(run_unit_program, program) for program in programs]
        jobs += [pool.submit(run_case, number) for number in range(len(find_cases(text)))]
        for job in jobs:
            good, bad, log = job.result()
            passed, failed = passed + good, failed + bad
            print(f"\n{log}" if bad else ".", end="", flush=True)
    print(f"\n{passed} passed, {failed} failed")
    return int(failed > 0 or passed == 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
