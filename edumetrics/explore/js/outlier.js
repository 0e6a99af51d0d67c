// Lesson 07: ten errors, raised to the power p. The larger p is, the more one of them owns the loss.
import {
  box, chart, clamp, color, explorer, fixed, h, handle, line, panel, pathOf, percent, reading,
  slider, snap, stops, text, whole, WIDTH,
} from "./kit.js";
import { lpError } from "./formulas.js";

const HEIGHT = 304;
const PLOT = { top: 28, bottom: 236 };
const [HEAD, FOOT] = [14, HEIGHT - 8];
const SMALL = { size: 12, class: "em-muted" };
// The loss is the mean of the powers, and the error is its root. Only at p = 1 are they one number.
const NAMES = { 1: { loss: "MAE", error: "MAE" }, 2: { loss: "MSE", error: "RMSE" } };
const UNNAMED = { loss: "Lp loss", error: "Lp error" };

const sum = (values) => values.reduce((total, value) => total + value, 0);
const amount = (value) => (value >= 1000 || Number.isInteger(value) ? whole : fixed(1))(value);
/** No trip is ever all of the loss or none of it, though rounding would say so. */
const shareOf = (share) => [(share >= 0.995 || share < 0.005) && "almost ", reading("share", share, percent(0))];

/** The edges of the trips' shares when they are stacked from 0 to 1, with the last trip lowest. */
function stack(sizes, p) {
  const edges = [0];
  for (const size of sizes.toReversed()) edges.push(edges.at(-1) + size ** p);
  return edges.map((edge) => edge / edges.at(-1));
}

const tripsChart = ({ usual, outlier: { max } }) =>
  chart({
    x: { range: [0, max], ticks: [0, 10, 20, 30], label: "Error, in minutes" },
    y: { range: [usual.length + 1.2, -0.5], label: "Trip" },
    right: 232,
    ...PLOT,
  });

const sharesChart = ({ p: { min, max } }) =>
  chart({ x: { range: [min, max], ticks: [1, 2, 3, 4, 5, 6], label: "Power p" }, y: { range: [0, 1] }, left: 62, ...PLOT });

function trips({ sizes, p, error, names }, data) {
  const { x, y, axes, left, top, bottom } = tripsChart(data);
  const { min, max } = data.outlier;
  const last = sizes.length - 1;
  const rowOf = (i) => y(i === last ? i + 0.3 : i); // the handle needs more room than a bar
  return panel(
    {
      tab: "The errors",
      title: "Ten errors: drag the last",
      label: "A bar for each trip's error, that error to the power p, and a line at the Lp error",
      height: HEIGHT,
      along: "x",
      drag: (point) => ({ outlier: clamp(Math.round(x.invert(point.x)), min, max) }),
    },
    axes,
    text(WIDTH - 4, HEAD, `to the power ${p}`, { ...SMALL, anchor: "end" }),
    sizes.map((size, i) => {
      const [row, tint] = [rowOf(i), i === last ? "fn" : "tn"];
      return [
        box(left, row - 7, WIDTH - left, 14, tint, 0.08, { rx: 2 }),
        text(left - 9, row + 4, i + 1, { ...SMALL, anchor: "end" }),
        box(left, row - 7, x(size) - left, 14, tint, i === last ? 1 : 0.75, { rx: 2 }),
        text(WIDTH - 4, row + 4, reading(`power-${i}`, size ** p, amount), { anchor: "end", size: 12, tint }),
      ];
    }),
    line([[x(error), top - 8], [x(error), bottom]], "second", { width: 2.5 }),
    text(x(error), HEAD, names.error, { anchor: "middle", tint: "second", "font-weight": 600 }),
    handle(x(sizes[last]), rowOf(last), "fn"),
    text(WIDTH / 2, FOOT, [
      `${names.error}, the ${p === 1 ? "mean size" : "root of the loss"}: `, reading("error", error, fixed(1)), " minutes",
    ], { anchor: "middle", tint: "second" }),
  );
}

function shares({ sizes, p, share, loss, names }, data) {
  const { x, y, axes, left, right } = sharesChart(data);
  const powers = stops(data.p);
  const stacks = powers.map((power) => stack(sizes, power));
  const edge = (i) => powers.map((power, j) => [x(power), y(stacks[j][i])]);
  const area = (to, tint, opacity) =>
    h("path", { d: `${pathOf(edge(1))}V${y(to)}H${left}Z`, fill: color(tint), "fill-opacity": opacity });
  const now = stack(sizes, p);
  const worstOther = sizes.indexOf(Math.max(...sizes.slice(0, -1)));
  const overtaken = sizes[worstOther] > sizes.at(-1);
  return panel(
    {
      tab: "Shares of the loss",
      title: "Shares of the loss: drag p",
      label: "Each trip's share of the loss at every power, as ten stacked bands",
      height: HEIGHT,
      along: "x",
      drag: (point) => ({ p: snap(x.invert(point.x), data.p.step) }),
    },
    axes,
    [0, 0.5, 1].map((tick) => text(left - 12, y(tick) + 4, percent(0)(tick), { ...SMALL, anchor: "end" })),
    text(0, 0, "Share of the loss", { anchor: "middle", transform: `translate(12,${y(0.5)}) rotate(-90)` }),
    area(0, "fn", 0.28),
    area(1, "tn", 0.16),
    sizes.slice(2).map((_, i) => line(edge(i + 2), "tn", { width: 1, opacity: 0.6 })),
    line([[left, y(0.5)], [right, y(0.5)]], "baseline", { width: 1, dash: "2 4" }),
    line(edge(1), "fn", { width: 2.5 }),
    // The present power, as one bar cut into ten.
    sizes.map((_, i) => {
      const tall = y(now[i]) - y(now[i + 1]);
      return box(x(p) - 6, y(now[i + 1]), 12, tall - Math.min(1, tall / 4), i ? "tn" : "fn", 1);
    }),
    handle(x(p), y(share), "first"),
    text(left - 6, HEAD, ["trip ten ", shareOf(share)], { tint: "fn" }),
    text(right - 14, HEAD, overtaken ? `trip ${worstOther + 1} is largest` : "the other nine", { anchor: "end", tint: "tn" }),
    text(WIDTH / 2, FOOT, [`${names.loss}, the mean of the powers: `, reading("loss", loss, amount)], { anchor: "middle" }),
  );
}

export default explorer(({ outlier, p }, data) => {
  const sizes = [...data.usual, outlier];
  const total = sum(sizes.map((size) => size ** p));
  const [share, loss, error] = [outlier ** p / total, total / sizes.length, lpError(sizes, p)];
  const names = NAMES[p] ?? UNNAMED;
  const now = { sizes, p, share, loss, error, names };
  return {
    controls: [
      slider("outlier", "Trip ten's error, in minutes", { values: stops(data.outlier), axis: tripsChart(data) }),
      slider("p", "Power p", { values: stops(data.p), axis: sharesChart(data) }),
    ],
    panels: [trips(now, data), shares(now, data)],
    sentence: [
      `At p = ${p}, one trip in ten, wrong by ${outlier} minute${outlier === 1 ? "" : "s"}, makes up `,
      shareOf(share), ` of the loss${NAMES[p] ? ` (${names.loss})` : ""}.`,
    ],
  };
});
