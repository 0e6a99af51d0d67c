// Lesson 19: the right result falls off the first page, and AUC hardly moves.
import {
  box, chart, choice, clamp, dot, explorer, fixed, handle, line, panel, reading, slider, text, whole, WIDTH,
} from "./kit.js";

const PAGE = 10;
const RANKS = Array.from({ length: 2 * PAGE }, (_, i) => i + 1);
const METRICS = {
  auc: { name: "AUC", tint: "first" },
  recall: { name: "Recall@10", tint: "baseline", stops: true },
  ndcg: { name: "nDCG@10", tint: "second", stops: true },
  reciprocal: { name: "Reciprocal rank", tint: "third" },
};
const HEIGHT = 300;
const [TOP, ROW, COLUMN] = [26, 24, WIDTH / 2];
const ACROSS = { range: [0.5, RANKS.length + 0.5], ticks: [1, 5, 10, 15, 20], label: "Rank of the relevant document" };
const AXIS = chart({ x: ACROSS, y: { range: [0, 1] }, left: 24, bottom: 262 });

function pages(rank, documents) {
  const rankAt = ({ x, y }) => (x < COLUMN ? 1 : PAGE + 1) + clamp(Math.floor((y - TOP) / ROW), 0, PAGE - 1);
  const corner = (place) => [place > PAGE ? COLUMN : 0, TOP + ROW * ((place - 1) % PAGE)];
  const [x, y] = corner(rank);
  const unseen = documents - RANKS.length;
  return panel(
    {
      tab: "The results",
      title: "The results: drag the relevant one",
      label: "Two pages of ten results, of which one is relevant",
      height: HEIGHT,
      drag: (point) => ({ rank: rankAt(point) }),
    },
    text(26, 15, "First page"),
    text(COLUMN + 26, 15, "Second page"),
    RANKS.map((place) => {
      const [left, top] = corner(place);
      const [tint, opacity] = place === rank ? ["positive", 0.35] : ["negative", place > PAGE ? 0.12 : 0.3];
      return [
        text(left + 20, top + 16, whole(place), { anchor: "end", class: "em-muted" }),
        box(left + 26, top + 2, COLUMN - 36, ROW - 4, tint, opacity, { rx: 4 }),
      ];
    }),
    text(x + 36, y + 16, "relevant"),
    handle(x + COLUMN - 28, y + ROW / 2, "positive"),
    text(COLUMN, 290, unseen ? `${whole(unseen)} more follow, and none is relevant.` : "There are no more documents.", { anchor: "middle" }),
  );
}

/** Each metric has a strip of its own, since two of them often have the same value. */
function metrics(rank, curves) {
  const { x, axes, left, right } = AXIS;
  const strip = ([key, { name, tint, stops }], i) => {
    const [top, bottom] = [22 + 65 * i, 60 + 65 * i];
    const { y } = chart({ x: ACROSS, y: { range: [0, 1] }, top, bottom });
    const value = curves[key][rank - 1];
    const points = RANKS.map((place) => [x(place), y(curves[key][place - 1])]);
    if (stops) points.splice(PAGE, 0, [x(PAGE + 0.5), points[PAGE - 1][1]], [x(PAGE + 0.5), points[PAGE][1]]);
    return [
      box(x(PAGE + 0.5), top, right - x(PAGE + 0.5), bottom - top, "tn", 0.18),
      [0, 1].map((tick) => [
        line([[left, y(tick)], [right, y(tick)]], "tn", { width: 1, opacity: 0.3 }),
        text(left - 9, y(tick) + 4, whole(tick), { anchor: "end", class: "em-muted", size: 12 }),
      ]),
      text(left + 24, top - 8, [`${name} `, reading(key, value, fixed(3))], { tint }),
      line([[x(rank), top], [x(rank), bottom]], null, { width: 1, opacity: 0.5 }),
      line(points, tint, { width: 2.5 }),
      (key === "ndcg" ? handle : dot)(x(rank), y(value), tint),
    ];
  };
  return panel(
    {
      tab: "The metrics",
      title: "The metrics (shaded: second page)",
      label: "AUC, recall at 10, nDCG at 10 and reciprocal rank, against the rank of the relevant document",
      height: HEIGHT,
      along: "x",
      drag: (point) => ({ rank: clamp(Math.round(x.invert(point.x)), 1, RANKS.length) }),
    },
    axes,
    Object.entries(METRICS).map(strip),
  );
}

export default explorer(({ rank, n_documents: documents }, data) => {
  const now = (key) => reading(key, data[documents][key][rank - 1], fixed(3));
  return {
    controls: [
      choice("n_documents", "Documents in all", Object.keys(data).map(Number).map((n) => [n, whole(n)])),
      slider("rank", "Rank of the relevant document", { values: RANKS, format: whole, axis: AXIS }),
    ],
    panels: [pages(rank, documents), metrics(rank, data[documents])],
    sentence: [
      "At rank ", reading("rank", rank, whole), ` of ${whole(documents)}, it is ${rank > PAGE ? "off" : "on"} the first page. `,
      "AUC is ", now("auc"), ", and nDCG@10 is ", now("ndcg"), ".",
    ],
  };
});
