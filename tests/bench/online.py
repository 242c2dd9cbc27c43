"""A dedicated server and its bot clients, each a real process, on loopback."""
import json
import os
import re
import subprocess
from pathlib import Path

from rig import HERE, PROGRAM, print_heading, print_row

GAME = HERE / "match"
CLIENTS, ACTORS, TICKS, TICK_RATE = 32, 1_000, 1_200, 60
PLACES = {"Spread out": (4096, 4096), "All in view": (640, 360)}


def wait_for(server, pattern):
    for line in server.stdout:
        if found := re.search(pattern, line):
            return found
    raise RuntimeError(f"the server ended before it said {pattern!r}")


def processor_ms(process):
    return int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]) / 1e6


def measure(rig, width, height):
    """The server's own figures, its processor time for each tick of a full match, and what it sent each client."""
    stats, ticks, seats = rig.scratch / "server.json", rig.frames(TICKS), rig.count(CLIENTS)
    url = f"?count={rig.count(ACTORS)}?clients={seats}?ticks={ticks}?width={width}?height={height}"
    server = subprocess.Popen([PROGRAM, GAME, "--headless", "--seed", "1", "--host", "127.0.0.1:0", "--level", url,
                               "--stats", stats], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                              env=rig.environment())
    clients = []
    try:
        address = wait_for(server, r"listening on (\S+)")[1]
        # The clients would be on machines of their own, so they give way to the server.
        clients = [subprocess.Popen([PROGRAM, GAME, "--headless", "--seed", str(seed), "--join", address],
                                    stderr=subprocess.DEVNULL, env=rig.environment(), preexec_fn=lambda: os.nice(19))
                   for seed in range(seats)]
        wait_for(server, "^full")
        started = processor_ms(server)
        client_seconds = int(wait_for(server, r"^done\s+(\d+)")[1]) / TICK_RATE
        ms = (processor_ms(server) - started) / ticks
    finally:
        for process in [server, *clients]:
            process.terminate()
        server.communicate()
        for client in clients:
            client.wait()
    figures = json.loads(stats.read_text())
    return figures["tick_ms"], ms, figures["bytes_sent"] / client_seconds / 1000


def print_table(rig):
    print_heading([f"{CLIENTS} clients, {ACTORS:,} actors"], ["Server's median tick, ms", "99th percentile",
                  "Processor time a tick, ms", "KB/s to each client, joining included"])
    for name, size in PLACES.items():
        tick, ms, kilobytes = measure(rig, *size)
        print_row(name, f"{tick['p50']:.2f}", f"{tick['p99']:.2f}", f"{ms:.2f}", f"{kilobytes:.1f}")
