"""The whole `sheet --kit` command, for each shipped adventure."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from designer.model import shipped

if __name__ == "__main__":
    for path in sorted(shipped.BESTIARY.glob("*/adventures/*.yaml")):
        times = []
        for _ in range(5):
            with tempfile.TemporaryDirectory() as folder:
                flags, start = ("--kit", "-o", Path(folder, "kit.pdf")), time.perf_counter()
                command = [sys.executable, "-m", "designer", "sheet", path, *flags]
                subprocess.run(command, capture_output=True, check=True)
                times.append(time.perf_counter() - start)
        print(f"{path.stem}: {median(times):.1f} s, {max(times):.1f} s at worst")
