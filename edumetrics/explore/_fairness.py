"""Lesson 18's explorer: make one rate equal for women and men, and another comes apart."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from .. import datasets
from .._shared.palette import COLORS
from .._shared.types import Array, Value
from ..metrics import Counts
from ._base import Explorer, Number

_THRESHOLDS = np.arange(5, 61) / 100
_MENS_THRESHOLD = 0.5
_ROWS_PER_UNIT = 1.3  # in the picture, the height of a gap of 100 points
_NAMES = {
    "selection": "Selection rate",
    "fpr": "False positive rate",
    "recall": "Recall",
    "precision": "Precision",
}


class FairnessExplorer(Explorer):
    """Four rates for women and for men, as the women's threshold moves (lesson 18).

    The scores are ``datasets.load_census().logistic``, and the men's threshold stays at 0.5.

    Parameters
    ----------
    threshold
        The women's threshold, from 0.05 to 0.6 in steps of 0.01.

    Examples
    --------
    >>> FairnessExplorer(threshold=0.5).counts["female"]
    Counts(tp=319, fp=107, fn=271, tn=4724)
    """

    _script = "fairness"
    threshold = Number(0.05, 0.6, step=0.01)

    def __init__(self, *, threshold: float = 0.5) -> None:
        census = datasets.load_census()
        self._women, men = (
            _sweep(census.y_true[rows], census.logistic[rows])
            for rows in (census.sex == "female", census.sex == "male")
        )
        self._men = men[_place(_MENS_THRESHOLD)]
        women_rates, men_rates = _rates(self._women), _rates(self._men)
        self._gaps = {rate: np.asarray(women_rates[rate] - men_rates[rate]) for rate in _NAMES}
        self._equal_at = {rate: _first_crossing(gaps) for rate, gaps in self._gaps.items()}
        data = {
            "thresholds": _THRESHOLDS,
            "women": vars(self._women),
            "men": vars(self._men),
            "equal_at": self._equal_at,
        }
        super().__init__(data, threshold=threshold)

    @property
    def counts(self) -> dict[str, Counts]:
        """The counts of each sex, as `counts_by_group` gives them."""
        return {"female": self._women[_place(self.threshold)], "male": self._men}

    def _readings(self) -> dict[str, float]:
        women, men = map(_rates, self.counts.values())
        readings = {}
        for rate in _NAMES:
            readings[f"women_{rate}"] = float(women[rate])
            readings[f"men_{rate}"] = float(men[rate])
            readings[f"gap_{rate}"] = 100 * abs(float(women[rate] - men[rate]))
        return readings

    def _draw_picture(self, figure: Figure) -> str:
        bars, chart = figure.subplots(1, 2)
        now, rows = self._readings(), np.arange(len(_NAMES))
        for who, shift, color in (("women", -0.2, "first"), ("men", 0.2, "second")):
            shares = [now[f"{who}_{rate}"] for rate in _NAMES]
            drawn = bars.barh(rows + shift, shares, 0.38, color=COLORS[color])
            bars.bar_label(drawn, [f"{share:.0%} {who}" for share in shares], padding=3, size=9)
        bars.set_yticks(rows, _NAMES.values())
        bars.set(title="Four rates", xlabel="Rate", xlim=(0, 1.25), xticks=[0, 0.5, 1])
        bars.xaxis.set_major_formatter(PercentFormatter(1))
        bars.invert_yaxis()
        band = 0.2 * _ROWS_PER_UNIT
        # As in the live chart, each rate has a row, with the men's value as its dashed line.
        for row, (rate, gaps) in enumerate(self._gaps.items()):
            chart.axhspan(row - band, row + band, color=COLORS["tn"], alpha=0.13, lw=0)
            chart.axhline(row, color=COLORS["second"], ls="--", lw=1.2)
            chart.plot(_THRESHOLDS, row - _ROWS_PER_UNIT * gaps, "-", color=COLORS["first"])
            chart.plot(self._equal_at[rate], row, "ko", mfc="white")
        chart.axvline(self.threshold, color=COLORS["baseline"], lw=1)
        chart.set_yticks(rows, ["Selection", "FPR", "Recall", "Precision"])
        chart.set_title("Women (solid) and men")
        chart.grid(False, axis="y")
        scale = chart.secondary_yaxis("right", ylabel="Women minus men (points)")
        ticks = np.add.outer(rows, [-band, 0, band]).ravel()
        scale.set_yticks(ticks, ["+20", "0", "−20"] * len(rows), size=9)
        chart.set_xlabel(f"Women's threshold (now {self.threshold:g})")
        chart.set_ylim(bars.get_ylim()[0] + 0.15, bars.get_ylim()[1])
        return (
            f"With the women's threshold at {self.threshold:g}, recall is "
            f"{now['women_recall']:.0%} for women and {now['men_recall']:.0%} for men. A chart "
            "shows that each of four rates becomes equal at a different threshold."
        )


def _sweep(y_true: Array, scores: Array) -> Counts:
    flagged = scores[:, np.newaxis] >= _THRESHOLDS
    positives, negatives = flagged[y_true == 1], flagged[y_true == 0]
    tp, fp = positives.sum(axis=0), negatives.sum(axis=0)
    return Counts(tp=tp, fp=fp, fn=len(positives) - tp, tn=len(negatives) - fp)


def _rates(counts: Counts) -> dict[str, Value]:
    return {
        "selection": (counts.tp + counts.fp) / counts.total,
        "fpr": counts.fpr,
        "recall": counts.recall,
        "precision": counts.precision,
    }


def _place(threshold: float) -> int:
    return int(np.abs(_THRESHOLDS - threshold).argmin())


def _first_crossing(gaps: Array) -> float:
    """Of the two thresholds between which the gap first changes sign, the one nearer to equal."""
    after = int(np.argmax(np.sign(gaps) != np.sign(gaps[0])))
    return float(_THRESHOLDS[min(after - 1, after, key=lambda place: abs(gaps[place]))])
