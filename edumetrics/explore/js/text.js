// Lesson 14: three texts, read word by word. The judge never notices that one goes round in a loop.
import {
  box, chart, choice, clamp, color, dot, explorer, fixed, handle, line, panel, percent, reading, slider, stops, text,
  whole, WIDTH,
} from "./kit.js";

const TEXTS = {
  sensible: { name: "Sensible", tint: "first" },
  shuffled: { name: "Shuffled", tint: "second", dash: "7 4" },
  loop: { name: "Loop", tint: "third", dash: "9 3 2 3" },
};
const [LENGTH, COLUMNS, HEIGHT] = [11, 6, 351];
const [TILE, ROW, HEADING, BLOCK] = [WIDTH / COLUMNS, 46, 20, HEIGHT / 3];
const BAR = (TILE - 8) / 9; // the length of one unit of surprise

function wordAt(point, start) {
  // A drag stays in the text where it began.
  const block = clamp(Math.floor(start.y / BLOCK), 0, 2);
  const row = point.y - block * BLOCK > HEADING + ROW ? 1 : 0;
  const column = clamp(Math.floor(point.x / TILE), 0, COLUMNS - 1);
  return { text: Object.keys(TEXTS)[block], words_read: Math.min(LENGTH, row * COLUMNS + column + 1) };
}

function page({ texts }, state) {
  return panel(
    {
      tab: "The words",
      title: "Each word's surprise: drag along a text",
      label: "Three texts, with a bar over each word read that is longer the more it surprised the model",
      height: HEIGHT,
      along: "x",
      drag: wordAt,
    },
    Object.entries(TEXTS).map(([key, { name, tint }], block) => {
      const { words, surprise } = texts[key];
      const chosen = key === state.text;
      return [
        text(2, block * BLOCK + 13, name, { tint, "font-weight": 700 }),
        words.map((word, i) => {
          const [x, y] = [(i % COLUMNS) * TILE, block * BLOCK + HEADING + Math.floor(i / COLUMNS) * ROW];
          const [read, here] = [i < state.words_read, chosen && i === state.words_read - 1];
          const outline = { rx: 4, stroke: here && color(tint), "stroke-width": 2 };
          return [
            box(x + 1, y, TILE - 2, ROW - 2, read ? tint : "tn", read ? 0.14 : 0.07, outline),
            read && box(x + 4, y + 17, BAR * surprise[i], 9, tint, 1),
            read && text(x + 4, y + 13, fixed(1)(surprise[i]), { size: 12, class: "em-muted" }),
            text(x + TILE / 2, y + 39.5, word, { anchor: "middle", size: 12, class: !read && "em-muted" }),
          ];
        }),
      ];
    }),
  );
}

const PERPLEXITY = chart({
  x: { range: [1, LENGTH], ticks: [1, 3, 5, 7, 9, 11], label: "Words read" },
  y: { range: [1, 6000], ticks: [1, 10, 100, 1000], format: whole, log: true, label: "Perplexity" },
  left: 54,
  bottom: 248,
});

function race({ texts, vocabulary }, state) {
  const { x, y, axes, left, right, top, bottom } = PERPLEXITY;
  const now = state.words_read;
  return panel(
    {
      tab: "Perplexity",
      title: "Perplexity so far: lower wins",
      label: "The perplexity of each text against the number of words read",
      height: HEIGHT,
      along: "x",
      drag: (point) => ({ words_read: Math.round(x.invert(point.x)) }),
    },
    axes,
    line([[left, y(vocabulary)], [right, y(vocabulary)]], "baseline", { width: 1.5, dash: "2 3" }),
    text(right - 4, y(vocabulary) + 15, "blind guessing", { anchor: "end", size: 12, class: "em-muted" }),
    line([[x(now), top], [x(now), bottom]], null, { width: 1, opacity: 0.35 }),
    Object.entries(TEXTS).map(([key, { name, tint, dash }], i) => {
      const soFar = texts[key].perplexity.slice(0, now);
      const style = { dash, width: key === state.text ? 3.5 : 1.8 };
      const row = 305 + 19 * i;
      return [
        line(soFar.map((value, j) => [x(j + 1), y(value)]), tint, style),
        dot(x(now), y(soFar.at(-1)), tint),
        line([[left, row - 4], [left + 32, row - 4]], tint, style),
        text(left + 40, row, name),
        text(left + 170, row, reading(key, soFar.at(-1), fixed(1)), { anchor: "end" }),
      ];
    }),
    handle(x(now), y(texts[state.text].perplexity[now - 1]), TEXTS[state.text].tint),
  );
}

export default explorer((state, data) => {
  const { words, probability, surprise, perplexity } = data.texts[state.text];
  const i = state.words_read - 1;
  return {
    controls: [
      choice("text", "Text", Object.entries(TEXTS).map(([key, { name }]) => [key, name])),
      slider("words_read", "Words read", { values: stops({ min: 1, max: LENGTH }), axis: PERPLEXITY }),
    ],
    panels: [page(data, state), race(data, state)],
    sentence: [
      i ? `After “${words[i - 1]}”` : "At the start",
      `, the model gives ${words[i] === "." ? "a full stop" : `“${words[i]}”`} a chance of `,
      reading("probability", probability[i], percent(probability[i] < 0.01 ? 2 : 0)),
      ", which is a surprise of ", reading("surprise", surprise[i], fixed(1)),
      ". This text's perplexity so far is ", reading(state.text, perplexity[i], fixed(1)), ".",
    ],
  };
});
