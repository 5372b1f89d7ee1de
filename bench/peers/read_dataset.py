"""Reads every CSV file of a folder into numbers with pandas, and saves nothing."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pandas as pd
from timing import fastest, request

files = sorted(Path(request["folder"]).rglob("*.csv"))
threads = os.cpu_count()


def read_all() -> list[pd.DataFrame]:
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(partial(pd.read_csv, header=None), files))


if request["runs"]:
    print(json.dumps(fastest({f"pandas, {threads} threads": read_all})))
else:
    print(len(read_all()))
