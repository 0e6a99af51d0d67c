// Lesson 13: the best of many coins climbs on the test set that chose it, and nowhere else.
import {
  box, chart, choice, color, dot, explorer, h, handle, line, panel, percent, reading, slider, text, whole,
} from "./kit.js";

const TRIES = Array.from({ length: 1000 }, (_, i) => i + 1);
const TRIES_AXIS = { range: [0.7, TRIES.at(-1)], ticks: [1, 10, 100, 1000], format: whole, log: true };
const FRAME = { left: 52, top: 12, bottom: 212 };
const HEIGHT = 294;
const FRESH_LINE = { width: 2.5, dash: "6 3" };

function race({ test, fresh, leaders, winner, tries, accuracy }) {
  const { x, y, axes, top, bottom } = chart({ x: { ...TRIES_AXIS, label: "Models tried" }, y: accuracy, ...FRAME });
  // Each leader holds its place until the next one arrives.
  const steps = (scores) =>
    leaders.flatMap((model, i) => [model + 1, (leaders[i + 1] ?? tries - 1) + 1].map((k) => [x(k), y(scores[model])]));
  const models = h("path", {
    d: test.map((score, i) => `M${x(i + 1).toFixed(1)},${y(score).toFixed(1)}h0`).join(""),
    stroke: color("tn"),
    "stroke-width": tries > 100 ? 3 : 5,
    "stroke-linecap": "round",
    opacity: tries > 100 ? 0.5 : 0.8,
  });
  return panel(
    {
      tab: "The contest",
      title: "Each dot is a model: drag sideways",
      label: "Each model's test accuracy, and the winner's test and fresh accuracies as more are tried",
      height: HEIGHT,
      along: "x",
      drag: (point) => ({ tries: Math.round(x.invert(point.x)) }),
    },
    axes,
    line([[x(tries), top], [x(tries), bottom]], null, { width: 1, opacity: 0.5 }),
    models,
    line(steps(fresh), "second", FRESH_LINE),
    line(steps(test), "first", { width: 2.5 }),
    handle(x(tries), y(test[winner]), "first"),
    line([[52, 264], [80, 264]], "first", { width: 2.5 }),
    text(88, 268, "winner so far, on the test cases"),
    line([[52, 283], [80, 283]], "second", FRESH_LINE),
    text(88, 287, "the same model, on fresh cases"),
  );
}

/** A sideways histogram, with a bar for each whole percent. `side` is −1 for left and 1 for right. */
function pile(scores, y, base, side) {
  const tally = Array(101).fill(0);
  for (const score of scores) tally[Math.round(100 * score)] += 1;
  const unit = Math.min(9, 80 / Math.max(...tally));
  const thickness = 0.85 * (y(0.5) - y(0.51));
  return tally.map((count, i) => {
    const length = Math.max(2, count * unit);
    return count > 0 && box(side < 0 ? base - length : base, y(i / 100) - thickness / 2, length, thickness, "tn", 0.9);
  });
}

function retest({ test, fresh, winner, accuracy }, testCases, freshCases) {
  const { y, axes, top, bottom } = chart({ x: { range: [0, 1] }, y: accuracy, ...FRAME });
  const [before, after] = [[138, y(test[winner])], [238, y(fresh[winner])]];
  const column = ([at], cases, name, score, tint) => [
    line([[at, top], [at, bottom]], "tn", { width: 1 }),
    text(at, bottom + 17, whole(cases), { anchor: "middle" }),
    text(at, bottom + 34, `${name} cases`, { anchor: "middle" }),
    text(at, 268, reading(name, score, percent(1)), { anchor: "middle", tint, size: 15 }),
  ];
  return panel(
    {
      tab: "Tested again",
      title: "The same models, tested again",
      label: "The spread of accuracies on the test cases and on fresh cases, with a line that follows the winner",
      height: HEIGHT,
    },
    axes,
    pile(test, y, before[0], -1),
    pile(fresh, y, after[0], 1),
    column(before, testCases, "test", test[winner], "first"),
    column(after, freshCases, "fresh", fresh[winner], "second"),
    text(52, 268, "Winner"),
    text(52, 287, "A longer bar holds more models.", { class: "em-muted", size: 12 }),
    line([before, after], null, { width: 1.5 }),
    dot(...before, "first", 5.5),
    dot(...after, "second", 5.5),
  );
}

export default explorer(({ tries, n_cases: cases }, data) => {
  const [test, fresh] = [data.sizes[cases].test, data.fresh].map((scores) => scores.slice(0, tries));
  const leaders = data.sizes[cases].leaders.filter((model) => model < tries);
  const winner = leaders.at(-1);
  const { ticks } = data.sizes[cases];
  const accuracy = { range: [ticks[0], ticks.at(-1)], ticks, format: percent(0), label: "Accuracy" };
  const contest = { test, fresh, leaders, winner, tries, accuracy };
  return {
    controls: [
      slider("tries", "Models tried", {
        values: TRIES,
        format: whole,
        axis: chart({ x: TRIES_AXIS, y: accuracy, ...FRAME }),
        landmarks: data.sizes[cases].leaders, // arrow keys stop at each new winner
      }),
      choice("n_cases", "Test cases", Object.keys(data.sizes).map(Number).map((n) => [n, whole(n)])),
    ],
    panels: [race(contest), retest(contest, cases, data.freshCases)],
    sentence: [
      tries > 1 ? ["The best of ", reading("tries", tries, whole), " coins"] : "A single coin",
      " is ", reading("test", test[winner], percent(1)), ` accurate on the ${whole(cases)} test cases. `,
      "On fresh cases it is ", reading("fresh", fresh[winner], percent(1)), " accurate.",
    ],
  };
});
