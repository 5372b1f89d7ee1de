"""What the Python peers share. They are timed as bench/harness/timing.ts times Walkwave."""

import json
import sys
from collections.abc import Callable
from statistics import median
from timeit import repeat

request = json.loads(sys.argv[1])


def fastest(ways: dict[str, Callable[[], object]]) -> dict:
    """The way with the lowest median time, each after one run that is not counted."""
    seconds = {name: median(repeat(work, number=1, repeat=request["runs"] + 1)[1:]) for name, work in ways.items()}
    name = min(seconds, key=seconds.get)
    return {"name": name, "value": seconds[name]}
