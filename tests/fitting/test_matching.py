"""Rows that were read separately mean the same to a model, or are refused."""

from io import StringIO

import pytest
from pytest import approx

from purelogreg import DataError, LogisticRegression, evaluate, read_csv

# Ward a is cured 1 time in 4, ward b 1 in 2, and ward c 3 in 4.
A, B = "a,no\n" * 3 + "a,yes\n", "b,no\nb,yes\n"
C = "c,yes\n" * 3 + "c,no\n"


def read(rows, **options):
    return read_csv(StringIO("ward,cured\n" + rows), **options)


def test_a_level_that_the_model_never_saw_is_refused():
    """Both tables have the one column ward=c, but its 0 means a here and b there."""
    model = LogisticRegression().fit(read(A + C))
    for use in (
        model.predict,
        model.score,
        lambda new: evaluate(model, read(A + C), new),
    ):
        with pytest.raises(DataError, match='holds "b", but the model knows only "a"'):
            use(read(B + C))


def test_known_levels_are_coded_as_the_models_were():
    model = LogisticRegression().fit(read(A + B + C))
    chances = [p for _, p in model.predict_proba(read(B.upper() + C))]
    assert chances == approx([1 / 2] * 2 + [3 / 4] * 4)


def test_labels_keep_their_meaning_whichever_is_positive():
    data, flipped = read(A + C), read(A + C, positive="no")
    model = LogisticRegression().fit(data)
    assert model.score(flipped) == model.score(flipped, flipped.y) == 0.75
    assert evaluate(model, data, flipped).confusion == (3, 1, 1, 3)
    words = [data.labels[y_i] for y_i in data.y]
    assert LogisticRegression().fit(data.X, words).score(flipped) == 0.75


def test_other_labels_are_refused():
    model = LogisticRegression().fit(read(A + C))
    with pytest.raises(DataError, match='labels "maybe", "yes"'):
        model.score(read((A + C).replace("no", "maybe")))


def test_one_label_against_the_rest_matches_a_table_with_fewer_others():
    model = LogisticRegression().fit(read(A + C + "a,unsure\n", positive="yes"))
    assert model.score(read(A + C)) == 0.75


def test_a_missing_column_is_named():
    model = LogisticRegression().fit(read(A + C))
    with pytest.raises(DataError, match='"dose".*"ward=c".*read_like'):
        model.predict(read_csv(StringIO("dose,cured\n1,no\n2,yes\n")))
