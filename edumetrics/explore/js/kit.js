// The drawing kit that all explorers share. An explorer is a function from its state to a
// description of what to show; the kit keeps the page in step with that, and handles input.
import { axisHandlers, dragHandlers, shareKeys, shareTouches } from "./input.js";

/** Every panel is this many units wide: about one pixel each, on a phone or in half a page. */
export const WIDTH = 340;
const SVG = "http://www.w3.org/2000/svg";
const SYNC_MS = 120;

// Describing elements

/** An element. Strings become text nodes, so a user's text is never read as markup. */
export const h = (tag, attributes, ...children) => ({
  tag,
  attributes,
  children: children.flat(Infinity).filter((child) => child || child === 0),
});

function update(parent, children, inSvg = false) {
  const nodes = (parent.drawn ??= []);
  children.forEach((child, i) => {
    const isText = typeof child !== "object";
    const tag = isText ? "#text" : inSvg && child.tag === "b" ? "tspan" : child.tag;
    let node = nodes[i];
    // Reusing nodes keeps focus and pointer capture, and lets CSS transitions run.
    if (node?.drawnAs !== tag) {
      const fresh = isText
        ? document.createTextNode("")
        : inSvg || tag === "svg"
          ? document.createElementNS(SVG, tag)
          : document.createElement(tag);
      node ? node.replaceWith(fresh) : parent.append(fresh);
      node = nodes[i] = Object.assign(fresh, { drawnAs: tag });
    }
    if (isText) {
      if (node.data !== String(child)) node.data = child;
    } else {
      setAttributes(node, child.attributes);
      update(node, child.children, inSvg || tag === "svg");
    }
  });
  while (nodes.length > children.length) nodes.pop().remove();
}

function setAttributes(node, attributes) {
  const before = node.described ?? {};
  for (const name in { ...before, ...attributes }) {
    const value = attributes[name];
    if (name === "value" && attributes.type === "number" && value === before.value) continue; // it may be half typed
    if (name.startsWith("on") || name === "value" || name === "checked") node[name] = value;
    else if (value === before[name]) continue;
    else if (value == null || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  node.described = attributes;
}

// Numbers

const formatter = (write) => (value) =>
  Number.isNaN(value) || value === null
    ? "undefined"
    : Number.isFinite(value)
      ? write(value).replace(/^-(?=[0.]*%?$)/, "").replace("-", "−")
      : "infinite";
export const fixed = (digits) => formatter((value) => value.toFixed(digits));
export const percent = (digits) => formatter((value) => `${(100 * value).toFixed(digits)}%`);
export const whole = formatter((value) => Math.round(value).toLocaleString("en-US"));
// A threshold such as 1/6 never ends, so beyond twelve digits it is cut short and says so.
export const exact = formatter((v) => (Number(v.toPrecision(12)) === v ? String(v) : `≈${Number(v.toPrecision(6))}`));
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
/** The nearest multiple of `step`, without the float error that would put 0.3 above 0.3. */
export const snap = (value, step) => Number((Math.round(value / step) * step).toPrecision(12));
/** Every value from `min` to `max`, for a slider that stands over an axis. */
export const stops = ({ min, max, step = 1 }) =>
  Array.from({ length: Math.round((max - min) / step) + 1 }, (_, i) => snap(min + i * step, step));
export const nearestIndex = (values, target) =>
  values.reduce((best, v, i) => (Math.abs(v - target) < Math.abs(values[best] - target) ? i : best), 0);

/** A number on show, in a sentence or in SVG text. Tests compare it with Python's, by name. */
export const reading = (name, value, format = fixed(2)) =>
  h("b", { "data-reading": name }, format(value));

// Marks

export const color = (name) => `var(--em-${name})`;
/** The same colour, pulled towards the page's text colour so that it can be read as text. */
export const ink = (name) => `color-mix(in srgb, ${color(name)} 62%, currentColor)`;

export const text = (x, y, content, { anchor = "start", tint, size, ...rest } = {}) => {
  const style = `${tint ? `fill:${ink(tint)};` : ""}${size ? `font-size:${size}px` : ""}`;
  return h("text", { x, y, "text-anchor": anchor, style, ...rest }, content);
};

const tenths = (value) => Math.round(10 * value) / 10; // several times faster than toFixed

/** Points within a pixel of the last one are left out: they can't be seen, but cost as much. */
export function pathOf(points) {
  let [path, lastX, lastY] = ["", Infinity, Infinity];
  points.forEach(([x, y], i) => {
    if (Math.abs(x - lastX) + Math.abs(y - lastY) < 1 && i < points.length - 1) return;
    path += `${i ? "L" : "M"}${tenths(x)},${tenths(y)}`;
    [lastX, lastY] = [x, y];
  });
  return path;
}

export const line = (points, tint, { width = 2, dash, opacity, ...rest } = {}) =>
  h("path", {
    d: pathOf(points),
    fill: "none",
    stroke: tint ? color(tint) : "currentColor",
    "stroke-width": width,
    "stroke-dasharray": dash,
    "stroke-opacity": opacity, // plain opacity would give each line a layer of its own to paint
    "stroke-linejoin": "round",
    ...rest,
  });

export const box = (x, y, width, height, tint, opacity = 0.2, rest = {}) =>
  h("rect", { x, y, width, height, fill: color(tint), "fill-opacity": opacity, ...rest });

export const dot = (x, y, tint, r = 4) => h("circle", { cx: x, cy: y, r, fill: color(tint) });

/** A point that asks to be dragged. */
export const handle = (x, y, tint) =>
  h(
    "g",
    { transform: `translate(${x},${y})`, "data-handle": "" },
    h("circle", { r: 20, fill: "transparent" }), // room for a fingertip
    h("circle", { r: 13, fill: color(tint), "fill-opacity": 0.25 }),
    h("circle", { r: 6, fill: color(tint), stroke: "currentColor", "stroke-width": 1.5 }),
  );

/** Cases of one cell. Real positives are diamonds, and flagged cases are filled in. */
export function cases(points, cell, r = 3.2) {
  const d = r * 1.25;
  const shape =
    cell === "tp" || cell === "fn"
      ? `m0,${-d}l${d},${d}l${-d},${d}l${-d},${-d}z`
      : `m${-r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0z`;
  return h("path", {
    d: points.map(([x, y]) => `M${tenths(x)},${tenths(y)}${shape}`).join(""),
    fill: color(cell),
    "fill-opacity": cell === "tp" || cell === "fp" ? 1 : 0.12,
    stroke: color(cell),
    "stroke-width": cell === "fn" ? 1.5 : 0.9,
  });
}

export const LAYOUT = [["tn", "fp"], ["fn", "tp"]];

/** The 2×2 table in its usual places, with a reading for each count. `dim` lists cells to fade. */
export function matrix(counts, { x = 0, y = 0, width = WIDTH, height = 110, dim = [] } = {}) {
  const [left, top] = [x + 62, y + 18];
  const [w, tall] = [(width - 62) / 2, (height - 18) / 2];
  const small = { class: "em-muted", size: 12 };
  return LAYOUT.map((row, i) => [
    text(left + (i + 0.5) * w, y + 12, i ? "flagged" : "not flagged", { ...small, anchor: "middle" }),
    text(left - 6, top + (i + 0.5) * tall + 4, i ? "positive" : "negative", { ...small, anchor: "end" }),
    row.map((cell, j) => [
      box(left + j * w + 1.5, top + i * tall + 1.5, w - 3, tall - 3, cell, dim.includes(cell) ? 0 : 0.22, {
        rx: 4,
        stroke: color(cell),
        "stroke-dasharray": dim.includes(cell) && "3 3",
      }),
      text(
        left + (j + 0.5) * w,
        top + (i + 0.5) * tall + 5,
        [`${cell.toUpperCase()} `, reading(cell, counts[cell], whole)],
        { anchor: "middle" },
      ),
    ]),
  ]);
}

// Charts

function scale([low, high], [from, to], log) {
  const [forward, back] = log ? [Math.log, Math.exp] : [(v) => v, (v) => v];
  const [a, b] = [forward(low), forward(high)];
  const place = (value) => from + ((forward(value) - a) / (b - a)) * (to - from);
  place.invert = (position) => back(a + clamp((position - from) / (to - from), 0, 1) * (b - a));
  return place;
}

/** Scales and axes. Each axis is `{ range, ticks, label, format, log }`; `invert` stays in range. */
export function chart({ x: across, y: up, left = 48, right = WIDTH - 16, top = 12, bottom = 220 }) {
  const x = scale(across.range, [left, right], across.log);
  const y = scale(up.range, [bottom, top], up.log);
  const tick = { class: "em-muted", size: 12 };
  const axes = [
    (up.ticks ?? []).map((v) => [
      line([[left, y(v)], [right, y(v)]], "tn", { width: 1, opacity: 0.25 }),
      text(left - 7, y(v) + 4, (up.format ?? exact)(v), { ...tick, anchor: "end" }),
    ]),
    (across.ticks ?? []).map((v) => [
      line([[x(v), bottom], [x(v), bottom + 4]], "tn", { width: 1 }),
      text(x(v), bottom + 17, (across.format ?? exact)(v), { ...tick, anchor: "middle" }),
    ]),
    line([[left, bottom], [right, bottom]], "tn", { width: 1 }),
    text((left + right) / 2, bottom + 34, across.label, { anchor: "middle" }),
    text(0, 0, up.label, {
      anchor: "middle",
      transform: `translate(${Math.max(10, left - 42)},${(top + bottom) / 2}) rotate(-90)`,
    }),
  ];
  return { x, y, axes, left, right, top, bottom };
}

// Panels and controls. Each takes `set`, which changes the state, once the explorer is on a page.

/**
 * One view. `drag(point, start)` returns the change of state for a pointer at `point`; `start` is
 * where it went down. `along` picks the cursor. A phone shows one view at a time, chosen by `tab`.
 */
export const panel = ({ tab, title, label, height = 260, drag, along, role = "img" }, ...marks) => {
  const draw = (set) => {
    const dragging = drag && { ...dragHandlers((point, start) => set(drag(point, start) ?? {})), "data-drag": along ?? "xy" };
    const placed = marks.flat(Infinity).map((mark) => (typeof mark === "function" ? mark(set) : mark));
    return [
      h("div", { class: "em-panel-title" }, title),
      h("svg", { viewBox: `0 0 ${WIDTH} ${height}`, role, "aria-label": label, ...dragging }, placed),
    ];
  };
  return { tab, draw };
};

/** Marks that work as a button, in a panel whose `role` is "group". */
export const pressable = (change, ...marks) => (set) => {
  const onkeydown = (event) => {
    if (!["Enter", " "].includes(event.key) || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    set(change);
  };
  return h("g", { role: "button", tabindex: 0, onclick: () => set(change), onkeydown }, marks);
};

/**
 * A range input over `min`, `max` and `step`, or over a list of `values`. `change` maps to state.
 * Given an `axis` from the panel below, as `{ x, left, right }`, its thumb stands over the value there.
 */
export const slider = (key, label, options) => (set, state) => {
  const { values, axis, landmarks = [], min = 0, max = 1, step = 0.01, format = exact } = options;
  const { value = state[key], change = (v) => ({ [key]: v }) } = options;
  const range = values
    ? { min: 0, max: values.length - 1, step: 1, value: nearestIndex(values, value) }
    : { min, max, step, value };
  const oninput = ({ target }) => set(change(values ? values[target.value] : Number(target.value)));
  const place = (v) => clamp((100 * (axis.x(v) - axis.left)) / (axis.right - axis.left), 0, 100);
  const aligned = axis && {
    max: 100,
    step: "any",
    value: place(value),
    style: `--from:${(100 * axis.left) / WIDTH}%;--to:${(100 * axis.right) / WIDTH}%`,
    ...axisHandlers(() => values.map(place), range.value, landmarks, (i) => set(change(values[i]))),
  };
  return h(
    "label",
    { class: axis ? "em-slider em-aligned" : "em-slider" },
    h("span", {}, label, ": ", h("b", { "aria-hidden": "true" }, format(value))),
    h("input", { type: "range", ...range, "aria-valuetext": format(value), oninput, ...aligned }),
  );
};

/** A slider over some usual `values`, and a box that takes any amount from 0 up. */
export const amountField = (key, label, values) => (set, state) => {
  const amounts = [...new Set([...values, state[key]])].sort((a, b) => a - b);
  const { children: [, range] } = slider(key, label, { values: amounts })(set, state);
  // Anything else is put back, so that the box never shows a price that isn't in use.
  const onchange = ({ target }) => (target.valueAsNumber >= 0 ? set({ [key]: target.valueAsNumber }) : (target.value = state[key]));
  const onkeyup = (event) => void (event.key === "Enter" && onchange(event)); // in JupyterLab, Enter gives no change event
  return h(
    "div",
    { class: "em-slider" },
    h("label", {}, `${label}: `, h("input", { type: "number", min: 0, step: "any", value: state[key], onchange, onkeyup })),
    h("input", { ...range.attributes, "aria-label": label }),
  );
};

/** Radio buttons, from pairs of a value and its label. */
export const choice = (key, label, options) => (set, state, id) =>
  h(
    "div",
    { class: "em-choice", role: "radiogroup", "aria-label": label },
    h("span", {}, label),
    options.map(([value, name]) => {
      const input = { type: "radio", name: `${id}-${key}`, checked: state[key] === value };
      return h("label", {}, h("input", { ...input, onchange: () => set({ [key]: value }) }), name);
    }),
  );

export const button = (label, change) => (set) =>
  h("button", { type: "button", onclick: () => set(change) }, label);

// Reading what Sweep.as_data sends. Thresholds ascend, and every count is exact.

export const countsAt = ({ tp, fp, positives, negatives }, i) => ({
  tp: tp[i],
  fp: fp[i],
  fn: positives - tp[i],
  tn: negatives - fp[i],
});

export const indexOf = (data, threshold) => nearestIndex(data.thresholds, threshold);

/** The change of state for a pointer at this score. */
export const toThreshold = (data, score) => ({ threshold: data.thresholds[indexOf(data, score)] });

/** Arrow keys stop at the last threshold that misses nobody, and at the first with no false alarm. */
export const thresholdSlider = (data, axis) =>
  slider("threshold", "Threshold", {
    values: data.thresholds,
    axis,
    landmarks: [data.tp.lastIndexOf(data.positives), data.fp.indexOf(0)],
  });

// The widget

/** A widget, from `view(state, data)`, which returns `{ controls, buttons, panels, sentence }`. */
export const explorer = (view) => ({
  render({ model, el }) {
    const initial = model.get("_initial");
    const id = `em-${Math.random().toString(36).slice(2)}`;
    const root = el.appendChild(document.createElement("div"));
    root.className = "em-live";
    // A drag is drawn at once, and Python hears of it a few times a second: a message for every
    // frame would keep the kernel and the page busy.
    let [unsent, timer, syncing] = [{}, null, false];
    let shown = 0; // the panel on a phone
    const present = () => ({ ...Object.fromEntries(Object.keys(initial).map((key) => [key, model.get(key)])), ...unsent });

    const tab = ({ tab: name }, i) =>
      h("button", { type: "button", "aria-pressed": String(i === shown), onclick: () => draw((shown = i)) }, name);

    function draw() {
      if (syncing) return;
      const state = present();
      const { controls, buttons = [], panels, sentence } = view(state, model.get("_data"));
      const place = (parts) => parts.filter(Boolean).map((part) => part(set, state, id));
      root.dataset.state = JSON.stringify(state);
      update(root, [
        h("div", { class: "em-controls" }, place(controls)),
        h("div", { class: "em-tabs", role: "group", "aria-label": "Picture to show" }, panels.map(tab)),
        h(
          "div",
          { class: "em-panels" },
          panels.map((part, i) => h("div", { class: i === shown ? "em-panel em-shown" : "em-panel" }, part.draw(set))),
        ),
        h(
          "div",
          { class: "em-foot" },
          h("div", { class: "em-sentence", role: "status" }, sentence),
          h("div", { class: "em-buttons" }, place([...buttons, button("Reset", initial)])),
          h("div", { class: "em-keys" }, "Arrow keys move a slider. Page Up, Page Down, Home and End jump. Shift and an arrow take the smallest step."),
        ),
      ]);
    }

    function set(change) {
      Object.assign(unsent, change);
      draw();
      if (!timer) sync();
    }

    function sync() {
      clearTimeout(timer);
      timer = null;
      if (!Object.keys(unsent).length) return;
      syncing = true;
      for (const [key, value] of Object.entries(unsent)) model.set(key, value);
      [unsent, timer, syncing] = [{}, setTimeout(sync, SYNC_MS), false];
      model.save_changes();
    }

    // Once the hand lets go, Python must be up to date: the next thing may be to run a cell.
    for (const ending of ["change", "click", "pointerup", "keyup"]) root.addEventListener(ending, sync);
    shareTouches(root, () => {
      const before = present();
      return () => set(before);
    });
    const releaseKeys = shareKeys(root);

    model.on("change", draw);
    draw();
    return () => {
      model.off("change", draw);
      releaseKeys();
    };
  },
});
