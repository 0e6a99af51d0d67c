"""Lesson 19's explorer: the right result falls off the first page, and AUC hardly moves."""

import numpy as np
from matplotlib.figure import Figure

from .._shared.palette import COLORS
from .._shared.types import Array
from ..metrics import mean_reciprocal_rank, ndcg_score, recall_at_k, roc_auc_score
from ._base import Explorer, Number, one_of

_PAGE = 10
_RANKS = np.arange(1, 2 * _PAGE + 1)
_SIZES = (20, 100, 1000)
_LINES = {
    "auc": ("AUC", "first"),
    "recall": ("Recall@10", "baseline"),
    "ndcg": ("nDCG@10", "second"),
    "reciprocal": ("Reciprocal rank", "third"),
}


class RankingExplorer(Explorer):
    """One query has one relevant document. Move it down the results, and watch four metrics.

    A page holds ten results (lesson 19).

    Parameters
    ----------
    rank
        The place of the relevant document, from 1 to 20.
    n_documents
        How many documents are ranked: 20, 100 or 1000.

    Examples
    --------
    >>> RankingExplorer(rank=11)
    RankingExplorer(rank=11, n_documents=1000)
    """

    _script = "ranking"
    rank = Number(1, len(_RANKS), step=1)
    n_documents = one_of(*_SIZES)

    def __init__(self, *, rank: int = 3, n_documents: int = 1000) -> None:
        self._curves = {n: _at_each_rank(n) for n in _SIZES}
        data = {str(n): curves for n, curves in self._curves.items()}
        super().__init__(data, rank=rank, n_documents=n_documents)

    def _readings(self) -> dict[str, float]:
        curves, place = self._curves[self.n_documents], int(self.rank) - 1
        return {"rank": self.rank} | {name: float(curve[place]) for name, curve in curves.items()}

    def _draw_picture(self, figure: Figure) -> str:
        # A chart for each metric, since two of them often have the same value.
        charts, now = figure.subplots(2, 2, sharex=True, sharey=True), self._readings()
        for ax, (name, (title, tint)) in zip(charts.flat, _LINES.items(), strict=True):
            ax.axvspan(_PAGE + 0.5, _RANKS[-1] + 0.5, color=COLORS["tn"], alpha=0.2, lw=0)
            curve = self._curves[self.n_documents][name]
            x, y = _RANKS.astype(float), curve
            if name in ("recall", "ndcg"):  # straight down at the end of the page
                x = np.insert(x, _PAGE, [_PAGE + 0.5] * 2)
                y = np.insert(y, _PAGE, y[_PAGE - 1 : _PAGE + 1])
            ax.plot(x, y, "-", color=COLORS[tint])
            ax.plot(self.rank, now[name], "o", color=COLORS[tint])
            ax.set(title=f"{title}: {now[name]:.3f}", xlabel="Rank of the relevant document")
            ax.set(ylabel="Metric", xticks=[1, 5, 10, 15, 20], yticks=[0, 1], ylim=(-0.12, 1.12))
            ax.label_outer()
        charts[0, 1].text(1.5 * _PAGE + 0.5, 0.5, "second page", ha="center", va="center")
        figure.suptitle(f"One relevant document among {self.n_documents:,}, at rank {self.rank}")
        return (
            "Four metrics against the rank of the one relevant document. Recall@10 and nDCG@10 "
            f"drop to 0 after rank 10. At rank {self.rank} of {self.n_documents:,}, AUC is "
            f"{now['auc']:.3f} and nDCG@10 is {now['ndcg']:.3f}."
        )


def _at_each_rank(n_documents: int) -> dict[str, Array]:
    y_true = np.eye(len(_RANKS), n_documents)  # a query for each rank
    y_score = np.broadcast_to(-np.arange(n_documents), y_true.shape)
    curves = {
        "auc": [roc_auc_score(row, y_score[0]) for row in y_true],
        "recall": recall_at_k(y_true, y_score, k=_PAGE, per_query=True),
        "ndcg": ndcg_score(y_true, y_score, k=_PAGE, per_query=True),
        "reciprocal": mean_reciprocal_rank(y_true, y_score, per_query=True),
    }
    return {name: np.asarray(curve) for name, curve in curves.items()}
