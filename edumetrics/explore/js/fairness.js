// Lesson 18: four rates for women and men. Each becomes equal at a different threshold.
import { box, chart, choice, explorer, fixed, h, handle, indexOf, line, panel, percent, reading, slider, text, toThreshold } from "./kit.js";
import { metrics } from "./formulas.js";

const RATES = {
  selection: { name: "Selection rate", short: "Selection", among: "people invited" },
  fpr: { name: "False positive rate", short: "FPR", among: "low earners invited" },
  recall: { name: "Recall", short: "Recall", among: "high earners invited" },
  precision: { name: "Precision", short: "Precision", among: "invitations that are right" },
};
const TINTS = { women: "first", men: "second" };
const [ROW, HEIGHT] = [64, 284];
const ABOUT_EQUAL = 1; // in points: the thresholds move in steps, so a gap is never exactly 0
const GAP_TICKS = { "+20": 20, 0: 0, "−20": -20 };
const PER_POINT = 0.7;

const ratesOf = (counts) => {
  const all = metrics(counts);
  return { ...all, selection: (counts.tp + counts.fp) / all.total };
};
const womenAt = ({ women: { tp, fp, fn, tn } }, i) => ratesOf({ tp: tp[i], fp: fp[i], fn: fn[i], tn: tn[i] });

function bars(rates, gaps) {
  const [left, full] = [54, 230];
  return panel(
    { tab: "The rates", title: "Four shares, within each sex", label: "Bars of four rates, for women and for men", height: HEIGHT },
    Object.entries(RATES).map(([key, { name, among }], i) => {
      const top = 4 + (ROW + 6) * i;
      return [
        box(-4, top - 3, 346, ROW, "tn", gaps[key] < ABOUT_EQUAL ? 0.22 : 0, { rx: 5 }),
        text(0, top + 12, [h("b", { "font-weight": 700 }, name), `: ${among}`]),
        Object.entries(TINTS).map(([who, tint], j) => {
          const [y, share] = [top + 20 + 19 * j, rates[who][key]];
          return [
            text(left - 6, y + 12, who, { anchor: "end", tint }),
            box(left, y, full * share, 16, tint, 0.9),
            text(left + full * share + 5, y + 13, reading(`${who}_${key}`, share, percent(1))),
          ];
        }),
        text(336, top + 44, gaps[key] < ABOUT_EQUAL ? "≈" : "", { anchor: "end", size: 22 }),
      ];
    }),
  );
}

const thresholdAxis = ({ thresholds }) =>
  chart({
    x: { range: [thresholds[0], thresholds.at(-1)], ticks: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6], label: "Women's threshold" },
    y: { range: [0, 1] },
    left: 68,
    right: 284,
    top: 12,
    bottom: 246,
  });

function crossings(data, threshold, men) {
  const { thresholds } = data;
  const { x, axes, left, right, top, bottom } = thresholdAxis(data);
  const women = thresholds.map((_, i) => womenAt(data, i));
  return panel(
    {
      tab: "The gaps",
      title: "Women (solid) against men (dashed)",
      label: "The gap in each rate against the women's threshold. Each is 0 at a different threshold.",
      height: HEIGHT,
      along: "x",
      drag: (point) => toThreshold(data, x.invert(point.x)),
    },
    axes,
    Object.entries(RATES).map(([key, { short }], i) => {
      const zero = 42 + 56 * i;
      const y = (points) => zero - PER_POINT * points;
      const curve = thresholds.map((t, j) => [x(t), y(100 * (women[j][key] - men[key]))]);
      return [
        text(left - 8, zero + 4, short, { anchor: "end" }),
        box(left, y(20), right - left, y(-20) - y(20), "tn", 0.13),
        Object.entries(GAP_TICKS).map(([name, points]) => [
          line([[right, y(points)], [right + 4, y(points)]], "tn", { width: 1 }),
          text(right + 33, y(points) + 4, name, { anchor: "end", class: "em-muted", size: 12 }),
        ]),
        line([[left, zero], [right, zero]], "second", { width: 1.5, dash: "4 3" }),
        line(curve, "first", { width: 2.5 }),
        h("circle", { cx: x(data.equal_at[key]), cy: zero, r: 6, fill: "none", stroke: "currentColor", "stroke-width": 2 }),
      ];
    }),
    text(0, 0, "Women minus men (points)", { anchor: "middle", transform: `translate(335,${(top + bottom) / 2}) rotate(-90)` }),
    line([[x(threshold), top], [x(threshold), bottom]], null, { width: 1 }),
    handle(x(threshold), top, "first"),
  );
}

export default explorer(({ threshold }, data) => {
  const rates = { women: womenAt(data, indexOf(data, threshold)), men: ratesOf(data.men) };
  const keys = Object.keys(RATES);
  const gaps = Object.fromEntries(keys.map((key) => [key, 100 * Math.abs(rates.women[key] - rates.men[key])]));
  const ranked = [...keys].sort((a, b) => gaps[a] - gaps[b]);
  const gap = (key) => [RATES[key].name.toLowerCase(), ": ", reading(`gap_${key}`, gaps[key], fixed(1)), " points"];
  const widest = ranked.at(-1);
  return {
    controls: [
      choice("threshold", "Make equal", keys.map((key) => [data.equal_at[key], RATES[key].short])),
      slider("threshold", "Women's threshold (men's is 0.5)", { values: data.thresholds, axis: thresholdAxis(data) }),
    ],
    panels: [bars(rates, gaps), crossings(data, threshold, rates.men)],
    sentence: [
      "The smallest gap is in ", gap(ranked[0]), ". The largest is in ", gap(widest),
      `, higher for ${rates.women[widest] > rates.men[widest] ? "women" : "men"}.`,
    ],
  };
});
