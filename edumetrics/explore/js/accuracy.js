// Lesson 01: a crowd under three screens. The rarer the illness, the better doing nothing looks.
import { box, cases, chart, choice, clamp, dot, explorer, handle, line, panel, percent, reading, slider, snap, stops, text, whole, WIDTH } from "./kit.js";
import { metrics } from "./formulas.js";

const SCREENS = {
  never: { name: "Never flag", tint: "first" },
  always: { name: "Always flag", tint: "second", dash: "7 4" },
  model: { name: "Real model", tint: "third", dash: "9 3 2 3" },
};
const CELLS = { tp: "ill, found", fn: "ill, missed", fp: "well, false alarm", tn: "well, cleared" };
const [COLUMNS, ROWS] = [40, 25];
const GAP = WIDTH / COLUMNS;
const PERCENTS = Array.from({ length: 101 }, (_, i) => i);
const PREVALENCES = stops({ min: 0.01, max: 0.99, step: 0.01 });
const ACROSS_CROWD = { x: (share) => share * WIDTH, left: 0, right: WIDTH };

const countsAt = ({ tp, fp, fn, tn }, i) => ({ tp: tp[i], fp: fp[i], fn: fn[i], tn: tn[i] });
const toPrevalence = (share) => ({ prevalence: clamp(snap(share, 0.01), 0.01, 0.99) });

function crowd(counts, prevalence) {
  // People stand in columns with the ill on the left, so the edge between them can be dragged.
  const people = Object.keys(CELLS).flatMap((cell) => Array(counts[cell]).fill(cell));
  // Each column is drawn apart, so that a move repaints only those that change.
  const column = (_, i) =>
    Object.keys(CELLS).map((cell) => {
      const rows = [...Array(ROWS).keys()].filter((row) => people[i * ROWS + row] === cell);
      return cases(rows.map((row) => [(i + 0.5) * GAP, 14 + (row + 0.5) * GAP]), cell, 2.9);
    });
  const [edge, floor] = [prevalence * WIDTH, 14 + ROWS * GAP];
  return panel(
    {
      tab: "The crowd",
      title: "1,000 people: drag the line",
      label: "A crowd, with each person marked as found, missed, falsely alarmed or cleared",
      height: 290,
      along: "x",
      drag: ({ x }) => toPrevalence(x / WIDTH),
    },
    Array.from({ length: COLUMNS }, column),
    Object.entries(CELLS).map(([cell, meaning], i) => {
      const [x, y] = [6 + 150 * Math.floor(i / 2), floor + 26 + 22 * (i % 2)];
      return [
        cases([[x, y - 4]], cell, 4.5),
        text(x + 12, y, [reading(cell, counts[cell], whole), ` ${meaning}`]),
      ];
    }),
    line([[edge, 8], [edge, floor + 4]], null, { width: 1.5 }),
    handle(edge, 8, "first"),
  );
}

function race(data, { prevalence, screen }) {
  const share = { range: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], format: percent(0) };
  const { x, y, axes, top, bottom } = chart({
    x: { ...share, label: "Share of people who are ill" },
    y: { ...share, label: "Accuracy" },
    left: 52,
    top: 26,
    bottom: 190,
  });
  const accuracy = (key, i) => metrics(countsAt(data[key], i)).accuracy;
  const now = Math.round(100 * prevalence);
  const wins = PERCENTS.filter((i) => accuracy("model", i) > Math.max(accuracy("never", i), accuracy("always", i)));
  const shade = (from, to) => box(x(from), top, x(to) - x(from), bottom - top, "tn", 0.25);
  return panel(
    {
      tab: "Accuracy",
      title: "The accuracy of each screen",
      label: "Accuracy against the share of people who are ill, for the three screens",
      height: 290,
      along: "x",
      drag: (point) => toPrevalence(x.invert(point.x)),
    },
    shade(0, (wins[0] - 0.5) / 100),
    shade((wins.at(-1) + 0.5) / 100, 1),
    box(x(0), 0, 14, 11, "tn", 0.25),
    text(x(0) + 20, 10, "doing nothing beats the model", { size: 12, class: "em-muted" }),
    axes,
    line([[x(prevalence), top], [x(prevalence), bottom]], null, { width: 1 }),
    Object.entries(SCREENS).map(([key, { name, tint, dash }], i) => {
      const style = { dash, width: key === screen ? 3.5 : 1.8 };
      const row = 246 + 19 * i;
      return [
        line(PERCENTS.map((p) => [x(p / 100), y(accuracy(key, p))]), tint, style),
        dot(x(prevalence), y(accuracy(key, now)), tint),
        line([[52, row - 4], [84, row - 4]], tint, style),
        text(92, row, name),
        text(222, row, reading(key, accuracy(key, now), percent(1)), { anchor: "end" }),
        text(232, row, `finds ${data[key].tp[now]}`, { class: "em-muted" }),
      ];
    }),
    handle(x(prevalence), y(accuracy(screen, now)), SCREENS[screen].tint),
  );
}

export default explorer((state, data) => {
  const counts = countsAt(data[state.screen], Math.round(100 * state.prevalence));
  return {
    controls: [
      slider("prevalence", "Share of people who are ill", { values: PREVALENCES, format: percent(0), axis: ACROSS_CROWD }),
      choice("screen", "Screen", Object.entries(SCREENS).map(([key, { name }]) => [key, name])),
    ],
    panels: [crowd(counts, state.prevalence), race(data, state)],
    sentence: [
      { never: "Never flagging", always: "Always flagging", model: "The real model" }[state.screen],
      " is ", reading(state.screen, metrics(counts).accuracy, percent(1)), " accurate. It finds ",
      reading("tp", counts.tp, whole), " of the ", reading("ill", counts.tp + counts.fn, whole),
      " ill people, and raises ", reading("fp", counts.fp, whole), counts.fp === 1 ? " false alarm." : " false alarms.",
    ],
  };
});
