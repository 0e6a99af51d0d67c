// Lesson 17: the further ahead, the worse the naive forecast, and the closer the model to the seasonal average.
import { chart, choice, color, dot, explorer, fixed, h, handle, line, panel, reading, slider, text, whole } from "./kit.js";

const FORECASTS = {
  model: { name: "Model", tint: "first" },
  naive: { name: "Naive", tint: "second", dash: "7 4", phrase: "the naive forecast" },
  seasonal: { name: "Seasonal average", tint: "third", dash: "9 3 2 3", phrase: "the seasonal average" },
};
const FRAME = { left: 52, top: 12, bottom: 196 };
const HEIGHT = 298;
const HORIZONS = Array.from({ length: 14 }, (_, i) => i + 1);

const days = (n) => `${n} ${n === 1 ? "day" : "days"}`;
const rowOf = (i) => 252 + 19 * i;
const key = (i, name, tint, style) => [line([[52, rowOf(i) - 4], [84, rowOf(i) - 4]], tint, style), text(92, rowOf(i), name)];
// From a few days on, the seasonal average is as good as the model, and a dot would hide the model's.
const ring = (cx, cy, tint) => h("circle", { cx, cy, r: 7.5, fill: "none", stroke: color(tint), "stroke-width": 2 });

function month(data, { horizon, baseline }) {
  const { x, y, axes } = chart({
    x: { range: [0, 32], ticks: [1, 8, 15, 22, 29], format: whole, label: "Day of May 2014" },
    y: { range: [8, 32], ticks: [10, 15, 20, 25, 30], format: whole, label: "Temperature (°C)" },
    ...FRAME,
  });
  const points = (highs) => highs.map((high, i) => [x(i + 1), y(high)]);
  const real = { width: 1.2 };
  return panel(
    {
      tab: "One month",
      title: `One month, forecast ${days(horizon)} ahead`,
      label: "The real temperatures of one month, with the forecasts of the model and of the baseline",
      height: HEIGHT,
    },
    axes,
    line(points(data.real), null, real),
    key(0, "Real", null, real),
    ["model", baseline].map((which, i) => {
      const { name, tint, dash } = FORECASTS[which];
      const style = { dash, width: 2.5 };
      return [line(points(data.month[which][horizon - 1]), tint, style), key(i + 1, name, tint, style)];
    }),
  );
}

const ERRORS = chart({
  x: { range: [0.6, 14.4], ticks: [1, 2, 3, 5, 7, 10, 14], format: whole, label: "Horizon (days)" },
  y: { range: [0, 4.5], ticks: [0, 1, 2, 3, 4], format: whole, label: "MAE (°C)" },
  ...FRAME,
});

function errors({ mae }, { horizon, baseline }) {
  const { x, y, axes, top, bottom } = ERRORS;
  const now = (which) => mae[which][horizon - 1];
  return panel(
    {
      tab: "The error",
      title: "The error over two years: drag sideways",
      label: "Mean absolute error against the horizon, for the model and both baselines",
      height: HEIGHT,
      along: "x",
      drag: (point) => ({ horizon: Math.round(x.invert(point.x)) }),
    },
    axes,
    line([[x(horizon), top], [x(horizon), bottom]], null, { width: 1, opacity: 0.5 }),
    Object.entries(FORECASTS).map(([which, { name, tint, dash }], i) => {
      const style = { dash, width: which === "model" || which === baseline ? 3 : 1.5 };
      return [
        line(mae[which].map((error, day) => [x(day + 1), y(error)]), tint, style),
        (which === "seasonal" ? ring : dot)(x(horizon), y(now(which)), tint),
        key(i, name, tint, style),
        text(280, rowOf(i), reading(which, now(which), fixed(2)), { anchor: "end" }),
      ];
    }).reverse(), // the model on top
    handle(x(horizon), y(0.5), "baseline"),
  );
}

export default explorer((state, data) => {
  const { horizon, baseline } = state;
  const [ours, theirs] = ["model", baseline].map((which) => data.mae[which][horizon - 1]);
  return {
    controls: [
      slider("horizon", "Horizon", { values: HORIZONS, format: days, axis: ERRORS }),
      choice("baseline", "Baseline", ["naive", "seasonal"].map((which) => [which, FORECASTS[which].name])),
    ],
    panels: [errors(data, state), month(data, state)],
    sentence: [
      `${days(horizon)} ahead, the model's MAE is `, reading("model", ours), "\u00a0°C, against ", reading(baseline, theirs),
      `\u00a0°C for ${FORECASTS[baseline].phrase}. The model's gain is `, reading("gain", theirs - ours), "\u00a0°C.",
    ],
  };
});
