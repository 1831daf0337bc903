"""KL, log-MGF, tilt and expectation together, on random distributions and a normal g. We and
the peers take seven turns; a figure is the median over them of the quickest of 15 rounds.
Fused NumPy shares one `exp` between the log-MGF and the tilt and guards
against no edge case. SciPy is `rel_entr`, `logsumexp` and `softmax`. The results must agree.
We are timed with a call for each of the four, and with `change_of_measure`, which shares the `exp`
too. From about 260,000 outcomes our loops use every core, so the longer case is also timed by the
processor time of all threads together. Through `calc`, a piped line calls a function that was defined
once; the figure includes reading the line and printing its result.
"""

import subprocess

import numpy as np
from scipy.special import logsumexp, rel_entr, softmax

LINES = {"four calls": "kl(rho, pi) + logmgf(pi, g) + tilt(pi, g)[1] + expect(rho, g)",
         "one call": "change_of_measure(rho, pi, g).slack"}


def fused(rho, pi, g):
    top = g.max()
    weights = pi * np.exp(g - top)
    total = weights.sum()
    return rho @ np.log(rho / pi), top + np.log(total), (weights / total)[0], rho @ g


def scipy(rho, pi, g):
    return rel_entr(rho, pi).sum(), logsumexp(g, b=pi), softmax(g + np.log(pi))[0], rho @ g


PEERS = (("fused NumPy", fused, 2), ("SciPy", scipy, 10))
TURNS = 7


def through_calc(bench, count, line, lines):
    """The further time for each line, once the vectors are made."""
    setup = (f"i = 1..{count}\nrho = normalize(1.1 + sin(i))\npi = normalize(1.1 + cos(3i))\n"
             f"g = 2 sin(7i)\nf(rho, pi, g) = {line}\n")
    once, often = (bench.run("calc", input=setup + "f(rho, pi, g)\n" * times, repeats=3).seconds
                   for times in (1, 1 + lines))
    return (often - once) / lines


def take_turn(bench, vectors, calls):
    """Our figures for each of LINES, and each peer's seconds."""
    out = subprocess.check_output([bench.build / "tests/bench/engine_loop", str(len(vectors[0])),
                                   str(calls)], input=np.concatenate(vectors).tobytes())
    return ([list(map(float, line.split())) for line in out.splitlines()],
            [bench.time(lambda: peer(*vectors), 15, max(calls // 10, 1)) for _, peer, _ in PEERS])


def measure(bench):
    random = np.random.default_rng(1)
    for count, calls in ((1000, 1000), (1000000, 2)):
        vectors = *random.dirichlet(np.ones(count), 2), random.normal(size=count)
        ours, theirs = (np.median(side, 0) for side in
                        zip(*(take_turn(bench, vectors, calls) for _ in range(TURNS))))
        for (how, line), (seconds, busy, *results) in zip(LINES.items(), ours):
            for (name, peer, ratio), figure in zip(PEERS, theirs):
                np.testing.assert_allclose(results, peer(*vectors), rtol=1e-9)
                bench.row(f"{count:,} outcomes, {how}", seconds, peer=name, theirs=figure,
                          ratio=ratio)
            if count > 1000:
                bench.row("in processor time", busy)
            bench.row("through calc", through_calc(bench, count, line, max(10 * calls, 50)),
                      peer=PEERS[0][0], theirs=theirs[0])
