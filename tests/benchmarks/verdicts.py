"""Time the verdicts on the slowest answers that fit within the limits.

python -m tests.benchmarks.verdicts
"""

from random import Random
from time import perf_counter

from purelogreg.tutor import question

PIECES = ["p^p^p^p", "log p", "1/2x", "e^-tx", "u", "u'", "d/dw ", "f(u)", "σ(1-σ)"]
PIECES += ["p^1e99", "e^e^t", "cosh(t)^p", "f''(f(t))", "d/du u", "+", "(p)"]


def filled(piece, width=198):
    return piece * (width // len(piece))


def answers():
    definitions = "u = p^p^p^p^p^p^p^p\nf(t) = u^u\n"
    yield "a symbol used forty times", definitions + "u+" * 39 + "u"
    chain = [f"k{n + 1} = " + filled(f"k{n} ", 190) for n in range(29)]
    yield "symbols made of symbols", "\n".join(["k0 = p^p", *chain[:-1], "k28'' = 1"])
    calls = [f"f{n + 1}(t) = f{n}(t+1) + f{n}(t+2)" for n in range(28)]
    yield "functions of functions", "\n".join(["f0(t) = t", *calls, "f28(t)"])
    yield "many statements", (filled("p=p,") + "\n") * 30
    yield "many sides", (filled("p=") + "p\n") * 30
    yield "unknown letters", (filled("c+k=k+c,") + "\n") * 30
    yield "many words", (filled("so we ") + "p\n") * 30
    yield "a long name", (filled("ab_c ") + "=\n") * 30
    for piece in PIECES:
        half = filled(piece, 95)
        yield f"true lines of {piece}", definitions + f"{half} p = {half} p\n" * 28
        yield f"a false line of {piece}", definitions + filled(piece) + "p"
    rng = Random(0)
    for k in range(200):
        half = "".join(rng.choices(PIECES, k=rng.randint(2, 12)))[:95]
        yield f"mixture {k}", definitions + f"{half} = {half}\n" * 27 + half


if __name__ == "__main__":
    times = []
    for title, typed in answers():
        start = perf_counter()
        status = question("row-gradient").check(typed).status
        times.append((perf_counter() - start, title, status))
    for seconds, title, status in sorted(times)[-5:]:
        print(f"{seconds:.2f} s: {title} ({status})")
