"""The whole `cards` command, on libraries of 500 and 5,000 different creatures."""

import subprocess
import sys

from tests.bench.measuring import HOME, library_of, timed

if __name__ == "__main__":
    for count in map(int, sys.argv[1:] or (500, 5000)):
        command = [
            sys.executable,
            "-m",
            "designer",
            "cards",
            library_of(count),
            "-o",
            HOME / "a.pdf",
        ]
        seconds, _ = timed(lambda c=command: subprocess.run(c, capture_output=True, check=True))
        print(f"{count:,} cards: {seconds:.1f} s")
