"""Prints the speed table of docs/benchmarks.md: each figure beside its baseline from the same run, and its target."""

import argparse
import gc
import os
import platform
import sys

import psutil

from benchmarks import caseload, first_release, growth, in_process, serving

GROUPS = {
    "statement": in_process.long_statement,
    "pictures": in_process.pictures,
    "start": serving.starting,
    "commands": first_release.cold_commands,
    "verdicts": serving.verdicts,
    "browsing": caseload.browsing,
    "caseload": caseload.many_clients,
    "search": in_process.manual_search,
    "growth": growth.tenfold,
    "bulk": in_process.bulk_check,
    "snap": in_process.snap_oracle,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(GROUPS)}; all, if none is given")
    names = parser.parse_args().names or list(GROUPS)
    if unknown := [name for name in names if name not in GROUPS]:
        parser.error(f"there is no benchmark called {unknown[0]}")
    gc.set_threshold(50_000, 20, 20)  # As in every process of the product. The baselines run under it too.
    memory = psutil.virtual_memory().total / 2**30
    print(f"{os.cpu_count()} {platform.machine()} cores, {memory:.0f} GB, Python {platform.python_version()}\n")
    print("| Work | Measured | Baseline | Target | Met |\n|---|---|---|---|---|")
    missed = False
    for name in names:
        for row in GROUPS[name]():
            print(row, flush=True)
            missed |= row.met is False
    sys.exit(missed)


if __name__ == "__main__":
    main()
