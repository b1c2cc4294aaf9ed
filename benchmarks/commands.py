"""Whole commands as a researcher types them, start-up included and compilation left out.

Run as `python benchmarks/commands.py [--people 90]`. Times are also given as multiples of the plain
simulation loop's, from the same run.
"""

import argparse
import subprocess
import sys
import time

from harness import BASELINES, Server, installation


def main(people: int, server: Server) -> None:
    def run(command: str) -> str:
        return str(server.run(*command.split()).stdout)

    baseline = float(subprocess.check_output([sys.executable, BASELINES / "plain_simulation.py"]))
    print(f"{baseline:6.1f} s  1.00×  the baseline")

    def measure(label: str, command: str) -> None:
        start = time.perf_counter()
        run(command)
        seconds = time.perf_counter() - start
        print(f"{seconds:6.1f} s {seconds / baseline:5.2f}×  {label}", flush=True)

    measure("--help", "--help")
    for preset, count in (("amoeba-structure", people), ("sorting", max(2, people // 5))):
        run(f"simulate {preset} --runs 1 --out warm.csv")
        warm = run(f"study create {preset} --name warm-{preset}").strip()
        run(f"bots {warm} --count 2")
        run(f"analyze warm-{preset} --kind simulated --runs 1 --out warm")
        link = run(f"study create {preset} --name {preset}").strip()
        measure(f"{preset}: simulate", f"simulate {preset} --out curves.csv")
        measure(f"{preset}: {count} bots", f"bots {link} --count {count}")
        measure(f"{preset}: export", f"export {preset} --kind simulated --out data")
        for label in ("analyze", "analyze again"):
            measure(f"{preset}: {label}", f"analyze {preset} --kind simulated --out results")
    measure("amoeba-structure: recover", "recover amoeba-structure --out recovery")
    measure("amoeba-structure: power", "power amoeba-structure --out power")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=90)
    with installation() as (running, _):
        main(parser.parse_args().people, running)
