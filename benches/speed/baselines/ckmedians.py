"""Reads K and the positions; prints the total and the seconds of one call."""

import sys
import time

import ckwrap
import numpy as np

k, *positions = map(int, sys.stdin.read().split())
x = np.array(positions, dtype=float)
times: list[float] = []
while len(times) < 15 and sum(times) < 1:
    start = time.perf_counter()
    result = ckwrap.ckmedians(x, k)
    times.append(time.perf_counter() - start)
print(round(np.abs(x - result.centers[result.labels]).sum()), np.median(times))
