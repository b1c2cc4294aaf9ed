"""Times every feature through every interface, cold and warm, and prints the tables of the docs.

It fails if time or memory grows faster than the data, if a `--help` is slow, or if a second process
compiles anything. Given the name of another benchmark, it runs that one with any further options.
"""

import argparse
import subprocess
import sys
from pathlib import Path

from baseline import baseline
from features.catalogue import GROUPS
from features.designs import DESIGNS
from features.survey import Options, survey

OTHERS = {
    path.stem: path
    for path in sorted(Path(__file__).parent.glob("*.py"))
    if path != Path(__file__) and '"__main__"' in path.read_text(encoding="utf-8")
}


def _options() -> Options:
    parser = argparse.ArgumentParser(
        usage="%(prog)s [options]\n       %(prog)s NAME [its options]",
        description=__doc__,
        epilog=f"The other benchmarks: {', '.join(OTHERS)}.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--only", nargs="+", choices=GROUPS, default=GROUPS, metavar="FEATURE", help="Which")
    add("--tasks", nargs="+", choices=DESIGNS, default=list(DESIGNS), metavar="TASK", help="Which")
    add("--sizes", nargs="+", type=int, default=[10, 900, 9000], metavar="N", help="Participants")
    add("--seed", type=int, default=1, help="Draws the designs and the participants")
    add("--limit", type=float, default=60, help="Seconds after which a run is stopped")
    options = Options(**vars(parser.parse_args()))
    if min(options.sizes) < 10 or len(set(options.sizes)) < len(options.sizes):
        parser.error("the sizes must differ, and be 10 or more")
    return options


def main() -> int:
    if other := OTHERS.get("".join(sys.argv[1:2])):
        return subprocess.call([sys.executable, other, *sys.argv[2:]])
    options, seconds = _options(), baseline().seconds
    print(f"The baseline takes {seconds:.1f} s.", flush=True)
    faults = survey(options, seconds)
    print("", *(f"FAILED: {fault}" for fault in faults), sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
