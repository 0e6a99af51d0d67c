"""The ranking explorer, held to each metric's formula for one relevant document."""

import json
from math import log2

import pytest
from matplotlib.figure import Figure
from traitlets import TraitError

from edumetrics.explore import RankingExplorer


@pytest.mark.parametrize("n", [20, 100, 1000])
def test_python_and_the_script_have_the_formulas_values(n):
    explorer = RankingExplorer(n_documents=n)
    for rank in range(1, 21):
        explorer.rank = rank
        expected = {
            "auc": (n - rank) / (n - 1),
            "recall": float(rank <= 10),
            "ndcg": (rank <= 10) / log2(rank + 1),
            "reciprocal": 1 / rank,
        }
        sent = {name: curve[rank - 1] for name, curve in explorer._data[str(n)].items()}
        assert sent == pytest.approx(expected)
        assert explorer._readings() == pytest.approx(expected | {"rank": rank})


def test_the_data_is_small():
    assert len(json.dumps(RankingExplorer()._data)) < 5000


@pytest.mark.parametrize("bad", [{"rank": 0}, {"rank": 21}, {"rank": "3"}, {"n_documents": 50}])
def test_bad_input_is_refused(bad):
    with pytest.raises(TraitError, match=next(iter(bad))):
        RankingExplorer(**bad)


def test_in_the_picture_each_dot_has_a_chart_to_itself():
    figure = Figure()
    RankingExplorer(rank=1)._draw_picture(figure)  # where all four metrics are 1
    assert [sum(line.get_marker() == "o" for line in ax.lines) for ax in figure.axes] == [1] * 4
