from math import dist, log10

from purelogreg.linalg import Vector
from purelogreg.newton import hessian, newton_direction
from purelogreg.optimizer import gradient_descent
from purelogreg.report._chart import BLUE, GREEN, ORANGE, Chart

from ._kit import Frame, Slider, bracketed, fixed, moving
from ._pencil import BEST, J, X, add_path, gradient_of_J, map_of_the_loss

RATE = 5  # of the descent that Newton races


def slope(w1: Vector) -> Vector:
    return gradient_of_J([BEST[0], *w1])[1:]


def curvature(w1: Vector) -> float:
    return hessian([BEST[0], *w1], X)[1][1]


def direction(w1: Vector) -> Vector:
    return newton_direction(slope(w1), [[curvature(w1)]])


@moving(
    start=Slider("start w₁", [-1, -0.5, 0, 0.5, 3, 3.5], -0.5),
    step=Slider("step", range(6), 0, plays=True),
)
def parabola(start: float, step: int) -> Frame:
    *_, (here,), (after,) = gradient_descent(direction, [start], 1, step + 1)
    (walker,) = gradient_descent(slope, [start], RATE, step)[-1]
    height, (g,), H = J([BEST[0], here]), slope([here]), curvature([here])

    def guess(w1: float) -> float:
        return height + g * (w1 - here) + H * (w1 - here) ** 2 / 2

    chart = Chart("weight w₁", (-1.6, 4.4), "loss J", (0.25, 1.35))
    chart.add("line", chart.graph(lambda w1: J([BEST[0], w1])), GREEN, "J")
    chart.add("dashes", chart.graph(guess), BLUE, "parabola")
    chart.add("arrow", [(after, 0.27), (after, guess(after))], BLUE)
    chart.add("diamonds", [(here, height)], BLUE, "Newton")
    chart.add("dots", [(walker, J([BEST[0], walker]))], ORANGE, "descent")
    numbers = {"w": fixed(here, 4), "g": bracketed(g, 4), "H": fixed(H, 4)}
    numbers |= {"new": fixed(after, 4), "descent": fixed(walker, 4)}
    return Frame([chart], {**numbers, "best": fixed(BEST[1], 4)})


@moving(step=Slider("step", range(16), 2, plays=True))
def race(step: int) -> Frame:
    def both_weights(w: Vector) -> Vector:
        return newton_direction(gradient_of_J(w), hessian(w, X))

    surface = map_of_the_loss(close_up=True)
    distances = Chart("step", (-0.5, 15.5), "distance from the best weights", (-13, 1))
    distances.y_ticks = {0: "1", -3: "10⁻³", -6: "10⁻⁶", -9: "10⁻⁹", -12: "10⁻¹²"}
    numbers = {"best": fixed(BEST[1], 9)}
    for name, colour, path in [
        ("descent", ORANGE, gradient_descent(gradient_of_J, [0, 0], RATE, step)),
        # After four steps, only rounding error is left.
        ("Newton", BLUE, gradient_descent(both_weights, [0, 0], 1, min(step, 4))),
    ]:
        add_path(surface, path, colour, name)
        gaps = [log10(dist(w, BEST)) for w in path]
        add_path(distances, list(enumerate(gaps)), colour, name)
        numbers[name] = fixed(path[-1][1], 9)
    return Frame([surface, distances], numbers)
