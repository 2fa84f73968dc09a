"""Time the marking of sixty files, with the twenty exercises of chapters 1 to 17.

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
        wrong = starter("1-17").replace("raise NotImplementedError", "return 7")
        for number in range(45, 60):
            Path(folder, f"{number}.py").write_text(wrong, encoding="utf-8")
        start = perf_counter()
        marks = [report.correct for report in check(folder, chapters="1-17")]
        seconds = perf_counter() - start
    assert sorted(marks) == [0] * 15 + [20] * 45
    print(f"Sixty files took {seconds:.1f} s.")


if __name__ == "__main__":
    main()
