// Lesson 21: a judge passes some wrong answers and fails some right ones, so its pass rate is off.
import { box, chart, choice, clamp, explorer, handle, line, panel, percent, reading, slider, snap, text } from "./kit.js";

const SHARE = { range: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], format: percent(0) };
const FRAME = { left: 56, right: 320, top: 16, bottom: 196 };
const ROWS = [254, 274];
const PERFECT = { width: 1.5, dash: "6 4" };
const RATES = Array.from({ length: 99 }, (_, i) => (i + 1) / 100);

/** Both axes are shares. The upright label stands further out than the kit's, to clear the per cent signs. */
function shares(across, up) {
  const drawn = chart({ x: { ...SHARE, label: across }, y: SHARE, ...FRAME });
  const label = text(0, 0, up, { anchor: "middle", transform: `translate(11,${(FRAME.top + FRAME.bottom) / 2}) rotate(-90)` });
  return { ...drawn, axes: [drawn.axes, label] };
}

/** A panel whose horizontal axis is the true pass rate. */
const draggable = (x, about, ...marks) =>
  panel(
    { ...about, height: 282, along: "x", drag: (point) => ({ true_rate: clamp(snap(x.invert(point.x), 0.01), 0.01, 0.99) }) },
    marks,
  );

function answers({ recall, fpr }, rate) {
  const { x, y, axes, top, bottom } = shares("Share of answers", "Share passed");
  const kinds = [
    { from: 0, to: rate, cell: "tp", key: "recall", passed: recall, name: "Right" },
    { from: rate, to: 1, cell: "fp", key: "fpr", passed: fpr, name: "Wrong" },
  ];
  return draggable(
    x,
    {
      tab: "The answers",
      title: "Solid colour is passed: drag the line",
      label: "Right answers on the left and wrong ones on the right, each filled as far as the judge passes them",
    },
    axes,
    kinds.map(({ from, to, cell, key, passed, name }, i) => [
      box(x(from), top, x(to) - x(from), bottom - top, cell, 0.15),
      box(x(from), y(passed), x(to) - x(from), bottom - y(passed), cell, 0.9),
      box(56, ROWS[i] - 11, 16, 12, cell, 0.9),
      text(80, ROWS[i], [`${name} answers: it passes `, reading(key, passed, percent(0))]),
    ]),
    line([[x(rate), top], [x(rate), bottom]], null, { width: 1.5 }),
    handle(x(rate), top, "first"),
  );
}

function report({ recall, fpr }, rate, reported) {
  const { x, y, axes } = shares("True pass rate", "Judge's pass rate");
  return draggable(
    x,
    {
      tab: "The pass rate",
      title: "What the judge reports",
      label: "The judge's pass rate against the true one: a line that is flatter than a perfect judge's",
    },
    axes,
    line([[x(0), y(0)], [x(1), y(1)]], "baseline", PERFECT),
    line([[x(0), y(fpr)], [x(1), y(recall)]], "first", { width: 3 }),
    line([[x(rate), y(rate)], [x(rate), y(reported)]], null, { width: 1.5 }),
    handle(x(rate), y(reported), "first"),
    line([[56, ROWS[0] - 4], [84, ROWS[0] - 4]], "first", { width: 3 }),
    text(92, ROWS[0], ["This judge: ", reading("reported", reported, percent(0))]),
    line([[56, ROWS[1] - 4], [84, ROWS[1] - 4]], "baseline", PERFECT),
    text(92, ROWS[1], ["A perfect judge: ", reading("true", rate, percent(0))]),
  );
}

export default explorer(({ true_rate: rate, judge }, judges) => {
  const { recall, fpr } = judges[judge];
  const reported = rate * recall + (1 - rate) * fpr;
  const agreement = rate * recall + (1 - rate) * (1 - fpr);
  const chance = rate * reported + (1 - rate) * (1 - reported);
  return {
    controls: [
      slider("true_rate", "True pass rate", { values: RATES, format: percent(0), axis: shares() }),
      choice("judge", "Judge", Object.entries(judges).map(([key, { name }]) => [key, name])),
    ],
    panels: [answers(judges[judge], rate), report(judges[judge], rate, reported)],
    sentence: [
      "When ", reading("true", rate, percent(0)), " of answers are right, this judge passes ",
      reading("reported", reported, percent(0)), ". Its agreement with the truth is ",
      reading("agreement", agreement, percent(0)), ", and kappa is ", reading("kappa", (agreement - chance) / (1 - chance)), ".",
    ],
  };
});
