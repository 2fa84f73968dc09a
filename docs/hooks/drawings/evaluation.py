from statistics import fmean

from purelogreg.evaluation import area_under, calibration_curve, roc_curve
from purelogreg.loss import row_loss
from purelogreg.report._chart import BLUE, GREEN, GREY, ORANGE, Chart, add_rows
from purelogreg.sigmoid import sigmoid

from ._kit import INK, Frame, Slider, fixed, moving
from ._tumours import SCORES, UNIT, roc_chart, y

SEVEN_P = [0.9, 0.8, 0.7, 0.6, 0.4, 0.3, 0.1]
SEVEN_Y = [1, 1, 0, 1, 0, 1, 0]


@moving(passed=Slider("rows", range(8), 3, plays=True))
def staircase(passed: int) -> Frame:
    rows = Chart("probability p", UNIT, "label", (-0.5, 1.5))
    rows.y_ticks = {0: "0", 1: "1"}
    add_rows(rows, list(zip(SEVEN_P, SEVEN_Y)), SEVEN_Y)
    threshold = [1, *SEVEN_P][passed] - 0.05
    edge = [(threshold, -0.5), (threshold, 1.5)]
    rows.add("area", [*edge, (1.04, 1.5), (1.04, -0.5)], ORANGE, "we say yes")
    rows.add("line", edge, INK, "threshold")

    curve = roc_curve(SEVEN_Y, SEVEN_P)[: passed + 1]
    roc = roc_chart()
    roc.x_ticks = {0: "0", 1 / 3: "1/3", 2 / 3: "2/3", 1: "1"}
    roc.y_ticks = {0: "0", 1 / 4: "1/4", 2 / 4: "2/4", 3 / 4: "3/4", 1: "1"}
    roc.add("area", [*curve, (curve[-1][0], 0)], BLUE, "area so far")
    roc.add("line", curve, BLUE)
    roc.add("diamonds", curve[-1:], INK)
    caught = sum(SEVEN_Y[:passed])
    numbers = {"tp": str(caught), "fp": str(passed - caught)}
    return Frame([rows, roc], {**numbers, "boxes": f"{12 * area_under(curve):.0f}"})


@moving(factor=Slider("scores times", [0.1, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 5], 1))
def boldness(factor: float) -> Frame:
    scores = [factor * t for t in SCORES]
    p = [sigmoid(t) for t in scores]
    curve, roc = roc_curve(y, p), roc_chart()
    roc.add("area", [*curve, (1, 0)], BLUE, "AUC")
    roc.add("line", curve, BLUE, "ROC curve")
    honesty = Chart("mean probability in the bin", UNIT, "share malignant", UNIT)
    honesty.add("dashes", [(0, 0), (1, 1)], GREY, "calibrated")
    found = calibration_curve(y, p, 5)
    bins = [(mean, share) for mean, share, _ in found]
    honesty.add("line", bins, GREEN)
    honesty.add("diamonds", bins, GREEN, "a bin of tumours")
    loss = fmean(map(row_loss, scores, y))
    numbers = {"auc": fixed(area_under(curve), 3), "loss": fixed(loss, 3)}
    numbers["fewest"] = str(min(count for _, _, count in found))
    return Frame([roc, honesty], numbers)
