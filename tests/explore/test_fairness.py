import numpy as np
import pytest
from matplotlib.figure import Figure
from traitlets import TraitError

import edumetrics as em
from edumetrics import datasets
from edumetrics.explore import FairnessExplorer


def test_its_counts_are_the_packages_at_every_threshold():
    census, explorer = datasets.load_census(), FairnessExplorer()
    is_woman = census.sex == "female"
    for threshold in explorer._data["thresholds"]:
        explorer.threshold = threshold
        invited = census.logistic >= np.where(is_woman, threshold, 0.5)
        by_group = em.counts_by_group(census.y_true, invited, is_woman)
        assert explorer.counts == {"female": by_group[True], "male": by_group[False]}


@pytest.mark.parametrize("rate", ["selection", "fpr", "recall", "precision"])
def test_making_one_rate_equal_leaves_the_others_apart(rate):
    explorer = FairnessExplorer()
    explorer.threshold = explorer._data["equal_at"][rate]
    gaps = {name: gap for name, gap in explorer._readings().items() if name.startswith("gap_")}
    assert gaps.pop(f"gap_{rate}") < 1
    assert min(gaps.values()) > 3


def test_a_threshold_out_of_range_is_refused():
    with pytest.raises(TraitError, match=r"from 0\.05 to 0\.6"):
        FairnessExplorer(threshold=0.9)


def test_the_pictures_gaps_can_be_read_from_its_scale():
    explorer, figure = FairnessExplorer(), Figure()
    explorer._draw_picture(figure)
    chart = figure.axes[1]
    (scale,) = chart.child_axes
    assert [label.get_text() for label in scale.get_yticklabels()] == ["+20", "0", "−20"] * 4
    curves = [line.get_ydata() for line in chart.lines if len(line.get_ydata()) > 2]
    rows = scale.get_yticks().reshape(4, 3)
    for gaps, curve, (high, zero, _) in zip(explorer._gaps.values(), curves, rows, strict=True):
        assert 0.2 * (curve - zero) / (high - zero) == pytest.approx(gaps)
