"""Timing, simulated inputs and Markdown tables, for all the benchmarks."""

import platform
import random
import sys
import time

PYTHON = f"{platform.python_implementation()} {platform.python_version()}"


def best_times(jobs, seconds=1.0, rounds=5):
    """The least time of each job. They take turns, so that a busy moment hurts all alike."""
    best, start, done = [float("inf")] * len(jobs), time.perf_counter(), 0
    while done < rounds or time.perf_counter() - start < seconds:
        for k, job in enumerate(jobs):
            before = time.perf_counter()
            job()
            best[k] = min(best[k], time.perf_counter() - before)
        done += 1
    return best


def simulated_rows(n, m, seed):
    """Three hidden factors and noise, in variables of unlike means and spreads."""
    gauss = random.Random(seed).gauss
    columns = [([gauss(0, 1) for _ in range(3)], gauss(0, 50), 2 ** gauss(0, 1)) for _ in range(m)]
    for _ in range(n):
        f, g, h = gauss(0, 1), gauss(0, 1), gauss(0, 1)
        yield [mean + s * (a * f + b * g + c * h + gauss(0, 1)) for (a, b, c), mean, s in columns]


def write_table(path, rows, m):
    with open(path, "w") as file:
        file.write(",".join(f"v{j + 1}" for j in range(m)) + "\n")
        file.writelines(",".join(f"{x:.6f}" for x in row) + "\n" for row in rows)
    return str(path)


def duration(seconds):
    return f"{seconds:.2f} s" if seconds >= 1 else f"{1000 * seconds:.3g} ms"


def table(title, header, rows):
    print(f"\n### {title}\n\n| " + " | ".join(header) + " |\n|" + "---|" * len(header))
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |")
        sys.stdout.flush()
