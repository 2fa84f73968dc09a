"""Time the marking of sixty files, with the exercises of every chapter.

python -m tests.benchmarks.marking
"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from purelogreg.tutor import check, starter

TESTS = Path(__file__).parents[1]
STYLES = [*TESTS.glob("tutor/answers/[a-z]*.py"), TESTS / "peers" / "numpy_answers.py"]


def main():
    with TemporaryDirectory() as folder:
        for number in range(45):
            shutil.copy(STYLES[number % 3], Path(folder, f"{number}.py"))
        # A wrong answer is the slowest, as it is compared with every known mistake.
        wrong = starter("all").replace("raise NotImplementedError", "return 7")
        for number in range(45, 60):
            Path(folder, f"{number}.py").write_text(wrong, encoding="utf-8")
        start = perf_counter()
        marks = [report.correct for report in check(folder, chapters="all")]
        seconds = perf_counter() - start
    assert sorted(marks) == [0] * 15 + [24] * 45
    print(f"Sixty files took {seconds:.1f} s.")


if __name__ == "__main__":
    main()
