// Lesson 12: many test sets for one model. More cases narrow the intervals, and about as many still miss.
import {
  button, chart, color, dot, explorer, fixed, h, handle, line, nearestIndex, panel, pathOf, percent, reading, slider,
  stops, text, whole,
} from "./kit.js";
import { mean } from "./formulas.js";

const FRAME = { left: 52, top: 40, bottom: 250 };
const HEIGHT = 290;
const USUAL_SIZE = 100;

/** By size and then by test set: the score, its limits, and whether they contain the truth. */
function results({ sizes, accuracies, right, limits }, truth) {
  return right[accuracies.indexOf(truth)].map((counts, i) =>
    counts.map((count) => {
      const [low, high] = limits[i][count];
      return { right: count, score: count / sizes[i], low, high, caught: low <= truth && truth <= high };
    }),
  );
}

/** A scale that just holds these intervals. */
function accuracyAxis(sets) {
  const lowest = 100 * Math.min(...sets.map(({ low }) => low));
  const highest = 100 * Math.max(...sets.map(({ high }) => high));
  const step = highest - lowest > 30 ? 10 : 5;
  const [floor, ceiling] = [step * Math.floor(lowest / step), step * Math.ceil(highest / step)];
  const ticks = Array.from({ length: (ceiling - floor) / step + 1 }, (_, i) => (floor + i * step) / 100);
  return { range: [floor / 100, ceiling / 100], ticks, format: percent(0), label: "Accuracy" };
}

const truthLine = (from, to, y) => line([[from, y], [to, y]], null, { width: 1.5, dash: "6 4" });
const cross = (x, y) => `M${x - 3},${y - 3}l6,6m0,-6l-6,6`;
const strokes = (paths, tint, width) =>
  h("path", { d: paths.join(""), fill: "none", stroke: color(tint), "stroke-width": width });

function chosenBar(x, y, { low, high, score }) {
  return [
    line([[x, y(low)], [x, y(high)]], "first", { width: 4 }),
    [low, high].map((limit) => line([[x - 6, y(limit)], [x + 6, y(limit)]], "first")),
    dot(x, y(score), "first", 4),
  ];
}

const setsChart = (sets, up) =>
  chart({ x: { range: [0, sets.length + 1], ticks: [1, 25, 50, 75, 100], label: "Test set" }, y: up, ...FRAME });

function sizesChart(sizes, up) {
  const ticks = sizes.filter((_, i) => i % 2 === 0);
  const range = [sizes[0] / 1.2, sizes.at(-1) * 1.2];
  return chart({ x: { range, ticks, log: true, format: whole, label: "Cases in the test set" }, y: up, ...FRAME });
}

function many(sets, up, { n_cases: size, true_accuracy, test_set }) {
  const { x, y, axes, left, right, top, bottom } = setsChart(sets, up);
  const placed = sets.map((set, i) => ({ ...set, number: i + 1, at: x(i + 1) }));
  const [hits, misses] = [true, false].map((caught) => placed.filter((set) => set.caught === caught));
  const bar = ({ at, low, high }) => pathOf([[at, y(low)], [at, y(high)]]);
  // The bars are thin, so anywhere in the row of crosses picks the nearest miss.
  const pick = (point) => {
    const targets = point.y < top && misses.length ? misses : placed;
    return targets[nearestIndex(targets.map(({ at }) => at), point.x)].number;
  };
  return panel(
    {
      tab: "100 test sets",
      title: `100 test sets of ${whole(size)} cases: pick one`,
      label: "The interval from each test set, with a cross above those that miss the true accuracy",
      height: HEIGHT,
      along: "x",
      drag: (point) => ({ test_set: pick(point) }),
    },
    axes,
    truthLine(left, left + 26, 9),
    text(left + 32, 13, "true accuracy"),
    strokes([cross(200, 9)], "fn", 1.8),
    text(209, 13, [reading("missed", misses.length, whole), misses.length === 1 ? " misses it" : " miss it"]),
    line([[x(test_set), top], [x(test_set), bottom]], "first", { width: 1, opacity: 0.5 }),
    strokes(hits.map(bar), "tn", 1),
    strokes(misses.map(bar), "fn", 2.2),
    strokes(misses.map(({ at }) => cross(at, top - 9)), "fn", 1.8),
    truthLine(left, right, y(true_accuracy)),
    chosenBar(x(test_set), y, sets[test_set - 1]),
  );
}

function funnel(path, sizes, up, { n_cases: size, true_accuracy, test_set }) {
  const { x, y, axes, left, right, top, bottom } = sizesChart(sizes, up);
  const edge = (key) => path.map((set, i) => [x(sizes[i]), y(set[key])]);
  const shade = (points) => h("path", { d: `${pathOf(points)}z`, fill: color("first"), "fill-opacity": 0.22 });
  return panel(
    {
      tab: "One, as it grows",
      title: `Test set ${test_set} as it grows: drag the size`,
      label: "One test set's score and interval against its size: a funnel that narrows",
      height: HEIGHT,
      along: "x",
      drag: (point) => ({ n_cases: sizes[nearestIndex(sizes.map((n) => x(n)), point.x)] }),
    },
    axes,
    line([[left, 9], [left + 26, 9]], "first", { width: 1.5 }),
    text(left + 32, 13, "its score"),
    shade([[170, 3], [196, 3], [196, 15], [170, 15]]),
    text(202, 13, "its 95% interval"),
    shade([...edge("high"), ...edge("low").reverse()]),
    line(edge("score"), "first", { width: 1.5 }),
    truthLine(left, right, y(true_accuracy)),
    line([[x(size), top], [x(size), bottom]], "first", { width: 1, opacity: 0.5 }),
    chosenBar(x(size), y, path[sizes.indexOf(size)]),
    handle(x(size), bottom - 12, "first"),
  );
}

export default explorer((state, data) => {
  const bySize = results(data, state.true_accuracy);
  const sets = bySize[data.sizes.indexOf(state.n_cases)];
  const path = bySize.map((all) => all[state.test_set - 1]);
  // The scale holds still from the usual size upwards, so that narrowing can be seen.
  const up = accuracyAxis(bySize.slice(data.sizes.indexOf(Math.min(state.n_cases, USUAL_SIZE))).flat());
  const chosen = sets[state.test_set - 1];
  const misses = sets.flatMap(({ caught }, i) => (caught ? [] : [i + 1]));
  const nextMiss = misses.find((number) => number > state.test_set) ?? misses[0] ?? state.test_set;
  return {
    controls: [
      slider("test_set", "Test set to follow", { values: stops({ min: 1, max: sets.length }), axis: setsChart(sets, up) }),
      slider("n_cases", "Cases in each test set", { values: data.sizes, format: whole, axis: sizesChart(data.sizes, up) }),
      slider("true_accuracy", "True accuracy", { values: data.accuracies, format: percent(0) }),
    ],
    buttons: [button("Next miss", { test_set: nextMiss })],
    panels: [many(sets, up, state), funnel(path, data.sizes, accuracyAxis(path), state)],
    sentence: [
      `Test set ${state.test_set} has `, reading("right", chosen.right, whole), ` right of ${whole(state.n_cases)}. `,
      "Its interval, ", reading("low", chosen.low, percent(1)), " to ", reading("high", chosen.high, percent(1)),
      chosen.caught ? ", catches" : ", misses", " the truth. In all, ",
      reading("caught", sets.filter(({ caught }) => caught).length, whole), " of the 100 intervals catch it. ",
      "On average they are ", reading("width", 100 * mean(sets.map(({ low, high }) => high - low)), fixed(1)),
      " points wide.",
    ],
  };
});
