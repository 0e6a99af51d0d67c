"""Lesson 17's explorer: the baseline to beat depends on how far ahead you forecast."""

import numpy as np
from matplotlib.figure import Figure

from .. import datasets
from .._shared.palette import COLORS
from ..metrics import mean_absolute_error
from ._base import Explorer, Number, one_of

_BASELINES = {"naive": "naive", "seasonal": "seasonal average"}
_LINES = {"model": ("first", "-"), "naive": ("second", "--"), "seasonal": ("third", "-.")}


class ForecastExplorer(Explorer):
    """A model's forecasts of Seattle's daily high, against two baselines, at each horizon.

    One picture shows a month of ``datasets.load_weather()``. The errors are those of all its 730
    days (lesson 17).

    Parameters
    ----------
    horizon
        How many days ahead each forecast is made, from 1 to 14.
    baseline
        What the model is compared with: ``"naive"`` or ``"seasonal"``.

    Examples
    --------
    >>> round(ForecastExplorer(horizon=7, baseline="seasonal").gain, 2)
    0.04
    """

    _script = "forecast"
    horizon = Number(1, 14, step=1)
    baseline = one_of(*_BASELINES)

    def __init__(self, *, horizon: int = 1, baseline: str = "naive") -> None:
        weather = datasets.load_weather()
        # Each list has an entry for every horizon, from 1.
        forecasts = {
            "model": list(weather.model.values()),
            "naive": list(weather.naive.values()),
            "seasonal": list(weather.seasonal.values()),
        }
        shown = (weather.year == 2014) & (weather.month == 5)
        self._real = weather.y_true[shown]
        self._month = {name: np.array(rows)[:, shown] for name, rows in forecasts.items()}
        self._mae = {
            name: [mean_absolute_error(weather.y_true, row) for row in rows]
            for name, rows in forecasts.items()
        }
        data = {"real": self._real, "month": self._month, "mae": self._mae}
        super().__init__(data, horizon=horizon, baseline=baseline)

    @property
    def gain(self) -> float:
        """The baseline's MAE minus the model's, in °C. Above 0, the model is the better one."""
        return self._mae_of(self.baseline) - self._mae_of("model")

    def _mae_of(self, name: str) -> float:
        return self._mae[name][int(self.horizon) - 1]

    def _readings(self) -> dict[str, float]:
        return {name: self._mae_of(name) for name in _LINES} | {"gain": self.gain}

    def _draw_picture(self, figure: Figure) -> str:
        chart, month = figure.subplots(1, 2)
        days = np.arange(1, len(self._real) + 1)
        month.plot(days, self._real, "k.-", linewidth=1, label="real")
        for name, (tint, dash) in _LINES.items():
            color, errors = COLORS[tint], self._mae[name]
            if name in ("model", self.baseline):
                month.plot(days, self._month[name][int(self.horizon) - 1], dash, color=color)
            label = _BASELINES.get(name, name)
            chart.plot(range(1, len(errors) + 1), errors, dash, color=color, label=label)
            size, fill = (11, "none") if name == "seasonal" else (6, color)  # a ring hides no dot
            chart.plot(self.horizon, self._mae_of(name), "o", color=color, ms=size, mfc=fill)
        ahead = f"{self.horizon} {'day' if self.horizon == 1 else 'days'} ahead"
        month.set(title=f"One month, {ahead}", xlabel="Day of May 2014", ylabel="Temperature (°C)")
        chart.set(title="The error over two years", xlabel="Horizon (days)", ylabel="MAE (°C)")
        chart.set(ylim=(0, 4.5), xticks=[1, 2, 3, 5, 7, 10, 14])
        figure.legend(loc="outside lower center", ncols=4)
        return (
            "As the horizon grows, the naive forecast's error passes the seasonal average's, and "
            f"the model's rises to meet it. {ahead}, the model's MAE is "
            f"{self._mae_of('model'):.2f} °C, against {self._mae_of(self.baseline):.2f} °C for "
            f"the {self.baseline} baseline."
        )
