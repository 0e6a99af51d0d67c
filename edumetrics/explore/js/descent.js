// Lesson 10: two walkers leave one start. The staircase holds one still unless its nudge is wide; the other rolls down the log loss.
import {
  cases, chart, choice, clamp, color, dot, explorer, fixed, h, handle, line, panel, percent, reading, slider, snap, text,
} from "./kit.js";

const CUT = { range: [8, 24], ticks: [8, 12, 16, 20, 24], label: "Cut: flag this radius or more" };
const FRAME = { left: 52, top: 22, bottom: 186 };
const HEIGHT = 338;
const ROWS = [{ name: "benign", y: 276, cells: ["tn", "fp"] }, { name: "malignant", y: 248, cells: ["fn", "tp"] }];

const ring = (x, y, r = 9) =>
  h("circle", { cx: x, cy: y, r, fill: "none", stroke: color("second"), "stroke-width": 2.5 });
const square = (x, y) =>
  h("rect", { x: x - 5, y: y - 5, width: 10, height: 10, fill: color("first"), stroke: "currentColor" });

/** The tumours along the same axis, with the verdicts that this cut gives them. */
function tumours({ radius, y_true }, cut, x, tint) {
  return [
    ROWS.map(({ name, y, cells }, label) => [
      text(0, y + 4, name, { size: 12, class: "em-muted" }),
      cells.map((cell, flagged) => {
        const chosen = (r, i) => y_true[i] === label && Number(r >= cut) === flagged;
        return cases(radius.flatMap((r, i) => (chosen(r, i) ? [[x(r), y + 3.5 * ((i % 5) - 2)]] : [])), cell, 2.8);
      }),
    ]),
    text(52, 330, "Filled tumours are flagged; hollow ones are not.", { size: 12, class: "em-muted" }),
    line([[x(cut), 234], [x(cut), 290]], tint, { width: 2 }),
  ];
}

/** What both panels share: the start, which can be dragged, and the tumours. */
function surface({ tab, title, label, up, cut, tint }, data, start, marks) {
  const { x, y, axes, top, bottom } = chart({ x: CUT, y: up, ...FRAME });
  const drag = (point) => ({ start: clamp(snap(x.invert(point.x), 0.5), data.starts[0], data.starts.at(-1)) });
  return panel(
    { tab, title, label, height: HEIGHT, along: "x", drag },
    axes,
    line([[x(start), top - 8], [x(start), bottom]], null, { width: 1, dash: "3 3" }),
    handle(x(start), top - 10, "baseline"),
    text(x(start) + (start > 16 ? -17 : 17), top - 6, "drag the start", {
      size: 12,
      class: "em-muted",
      anchor: start > 16 ? "end" : "start",
    }),
    marks(x, y),
    tumours(data, cut, x, tint),
  );
}

function staircase(data, { start, steps }, walk) {
  const { cut, height } = data.stairs;
  const options = {
    tab: "Error rate",
    title: "The error rate",
    label: "The error rate against the cut: a staircase, with both models marked on it",
    up: { range: [0, 0.8], ticks: [0, 0.2, 0.4, 0.6, 0.8], format: percent(0), label: "Error rate" },
    cut: walk.stuck_cut[steps],
    tint: "first",
  };
  return surface(options, data, start, (x, y) => [
    line(cut.slice(1).flatMap((end, i) => [cut[i], end].map((at) => [x(at), y(height[i + 1])])), "baseline"),
    walk.cut.slice(0, steps).map((at, i) => dot(x(at), y(walk.error[i]), "second", 2.2)),
    walk.stuck_cut.slice(0, steps).map((at, i) => dot(x(at), y(walk.stuck_error[i]), "first", 2.2)),
    ring(x(walk.cut[steps]), y(walk.error[steps])),
    square(x(walk.stuck_cut[steps]), y(walk.stuck_error[steps])),
    square(14, 308),
    text(26, 312, "Trained on error rate", { size: 12 }),
    ring(186, 308, 5.5),
    text(198, 312, "Trained on log loss", { size: 12 }),
  ]);
}

function bowl(data, { start, steps }, walk) {
  const { cut, height } = data.bowl;
  const options = {
    tab: "Log loss",
    title: "The log loss",
    label: "Log loss against the cut: a smooth bowl, with the steps of the model trained on it",
    up: { range: [0, 3], ticks: [0, 1, 2, 3], label: "Log loss" },
    cut: walk.cut[steps],
    tint: "second",
  };
  return surface(options, data, start, (x, y) => [
    line(cut.map((at, i) => [x(at), y(height[i])]), "baseline"),
    walk.cut.slice(0, steps + 1).map((at, i) => dot(x(at), y(walk.loss[i]), "second", 3)),
    ring(x(walk.cut[steps]), y(walk.loss[steps])),
    ring(14, 308, 5.5),
    text(26, 312, ["Trained on log loss, which is now ", reading("loss", walk.loss[steps], fixed(3))], { size: 12 }),
  ]);
}

export default explorer((state, data) => {
  const { stuck_cuts, cut, loss } = data.walks[data.starts.indexOf(state.start)];
  const stuck_cut = stuck_cuts[data.nudges.indexOf(state.nudge)];
  const errorRate = (at) => data.radius.filter((r, i) => Number(r >= at) !== data.y_true[i]).length / data.radius.length;
  const walk = { stuck_cut, stuck_error: stuck_cut.map(errorRate), cut, error: cut.map(errorRate), loss };
  const now = (name, format) => reading(name, walk[name][state.steps], format);
  return {
    controls: [
      slider("start", "Starting cut", { values: data.starts, format: fixed(1), axis: chart({ x: CUT, y: { range: [0, 1] }, ...FRAME }) }),
      slider("steps", "Steps taken", { max: walk.cut.length - 1, step: 1 }),
      choice("nudge", "Error rate's nudge", data.nudges.map((nudge, i) => [nudge, i ? String(nudge) : "Tiny"])),
    ],
    panels: [staircase(data, state, walk), bowl(data, state, walk)],
    sentence: [
      "Trained on error rate: cut ", now("stuck_cut", fixed(1)), ", with ", now("stuck_error", percent(1)),
      " wrong. Trained on log loss: cut ", now("cut", fixed(1)), ", with ",
      now("error", percent(1)), " wrong.",
    ],
  };
});
