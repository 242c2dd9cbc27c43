"""The benchmark still runs, and its workloads do what their names say. Its times are nobody's business here."""
import subprocess
import sys
import unittest

from harness import ROOT


def trial(*parts):
    return subprocess.run([sys.executable, ROOT / "tests/bench/run.py", "--trial", *parts], capture_output=True,
                          text=True, timeout=300)


class Bench(unittest.TestCase):
    def rows(self, *parts):
        """The last row of each name."""
        result = trial(*parts)
        self.assertEqual(result.returncode, 0, result.stderr)
        rows = [line.strip("| ").split(" | ") for line in result.stdout.splitlines() if line.startswith("|")]
        return {name: cells for name, *cells in rows}

    def test_each_workload_draws(self):
        workloads = ("bridges", "turned", "particles", "tiles", "chase", "crossing", "arena")
        rows = self.rows(*workloads)
        for workload in workloads:
            self.assertGreater(int(rows[workload][1].replace(",", "")), 0, workload)

    def test_growth_is_taken_between_counts(self):
        rows = self.rows("crowd", "heroes")
        self.assertEqual([rows["crowd"][:2], rows["heroes"][:2]], [["100,000", "1,000,000"], ["1,000", "10,000"]])

    def test_alternate_filters_take_a_call_a_sprite(self):
        rows = self.rows("batching")
        self.assertEqual([rows["Batched"][0], rows["A call each"][0]], ["1", "10"])

    def test_the_other_parts_print_their_tables(self):
        rows = self.rows("real", "love", "actors", "starting", "loading", "online")
        self.assertLessEqual({"1,024²", "Bytes each, in Lua", "starter", "4,096², zlib", "All in view"}, set(rows))

    def test_an_unknown_part_is_refused(self):
        result = trial("crowds")
        self.assertEqual(result.returncode, 2)
        self.assertIn("unknown part crowds; there are crowd, bridges", result.stderr)
