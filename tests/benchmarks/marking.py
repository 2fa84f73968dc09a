"""Time the marking of a class, on the exercises of every chapter.

python -m tests.benchmarks.marking
"""

import resource
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from purelogreg.tutor import check, gradebook
from tests.tutor import classes

TESTS = Path(__file__).parents[1]
STYLES = [*TESTS.glob("tutor/answers/[a-z]*.py"), TESTS / "peers" / "numpy_answers.py"]


def timed(title, path):
    start = perf_counter()
    reports = check(path, chapters="all")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{title}: {perf_counter() - start:.1f} s, and {peak:.0f} MB so far")
    return reports


def one_file_each(folder):
    """A wrong answer is the slowest, as it is compared with every known mistake."""
    for number in range(45):
        shutil.copy(STYLES[number % 3], Path(folder, f"{number}.py"))
    for number in range(45, 60):
        Path(folder, f"{number}.py").write_text(classes.WRONG, encoding="utf-8")
    marks = [r.points / len(r.verdicts) for r in timed("60 files", folder)]
    assert sorted(marks) == [0] * 15 + [1] * 45


def from_a_system(folder, system, size):
    path = Path(folder, "class.zip")
    path.write_bytes(classes.zipped(system, size))
    reports = timed(f"{size} students from {system.__name__}", path)
    expected = classes.points(size, len(reports[0].verdicts))
    assert not any(report.held for report in reports)
    assert len(reports) == size and {r.id: r.points for r in reports} == expected
    return gradebook(reports)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        one_file_each(folder)
        for system in classes.SYSTEMS:
            assert from_a_system(folder, system, 60) == from_a_system(
                folder, system, 60
            )
        from_a_system(folder, classes.canvas, 600)
