"""What judging a model costs, beside one fit of the same table.

python -m tests.benchmarks.held_out
"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from timeit import timeit

from purelogreg import LogisticRegression, evaluate, read_csv
from purelogreg.evaluation import area_under, roc_curve
from tests.benchmarks.speed import write_table


def main():
    with TemporaryDirectory() as folder:
        write_table(Path(folder, "table.csv"), 100_000, 10)
        data = read_csv(Path(folder, "table.csv"))
    model = LogisticRegression().fit(data)
    scores = model.decision_function(data)
    jobs = {
        "the ROC curve and its area": lambda: area_under(roc_curve(data.y, scores)),
        "five-fold evaluate": lambda: evaluate(model, data),
    }
    for name, job in jobs.items():
        ratio = median(
            timeit(job, number=1) / timeit(lambda: model.fit(data), number=1)
            for _ in range(3)
        )
        print(f"On 100,000 rows × 10 features, {name} takes {ratio:.2f} fits.")
    rows, labels = [[0], [0], [1], [1]], [0, 1, 0, 1]
    model.fit(rows, labels, sample_weight=[700_000, 300_000, 400_000, 600_000])
    seconds = timeit(lambda: evaluate(model, rows, labels), number=5) / 5
    print(f"On 4 rows that stand for 2 million cases, it takes {seconds:.3f} s.")


if __name__ == "__main__":
    main()
