"""Wherever the controls stand, labels and marks can be read."""

from itertools import combinations
from math import dist

import numpy as np
import pytest

from edumetrics import datasets, explore
from tests.browser.driving import show, state_of

LOANS = datasets.load_credit()
EXPLORERS = {name: getattr(explore, name) for name in explore.__all__} | {
    "equal prices": lambda: explore.CostExplorer(per_fn=1),
    "real prices": lambda: explore.CostExplorer(per_fp=100, per_fn=1900),
    "own loans": lambda: explore.CostExplorer(LOANS.y_true, LOANS.logistic, threshold=1 / 6),
}
# Moves each slider along its length in turn, and lists the labels that were crossed.
CROSSED = """root => {
  const found = new Map();
  const isSolid = ({ stroke, strokeOpacity, strokeWidth }) =>
    stroke !== "none" && strokeOpacity > 0.6 && parseFloat(strokeWidth) >= 1.5;
  const isInside = ({ x, y, width, height }) => point =>
    point.x > x && point.x < x + width && Math.abs(point.y - y - 0.53 * height) < 0.25 * height;
  function inspect(svg) {
    const labels = [...svg.querySelectorAll("text")].filter(text => text.textContent.trim());
    const marks = [...svg.querySelectorAll("path, [data-handle] circle:last-child")]
      .filter(mark => isSolid(getComputedStyle(mark)));
    const boxes = new Map([...labels, ...marks].map(each => [each, each.getBoundingClientRect()]));
    function pointsOf(label) {
      const { x, y, width, height } = label.getBBox(), toScreen = label.getScreenCTM(), points = [];
      for (let a = x + 1; a < x + width - 1; a += 1.4)
        for (const share of [0.35, 0.55, 0.72])
          points.push(new DOMPoint(a, y + share * height).matrixTransform(toScreen));
      return points;
    }
    for (const label of labels) {
      const box = boxes.get(label);
      let points;
      const isNear = other => {
        const { left, right, top, bottom } = boxes.get(other);
        if (left > box.right + 3 || right < box.left - 3) return false;
        return top <= box.bottom + 3 && bottom >= box.top - 3;
      };
      const hits = (other, holds) => {
        const back = other.getScreenCTM().inverse();
        return (points ??= pointsOf(label)).some(point => holds(point.matrixTransform(back)));
      };
      const isOnItsHandle = label.previousSibling?.matches("rect[data-handle]");
      const byMark = !isOnItsHandle
        && marks.some(m => isNear(m) && hits(m, point => m.isPointInStroke(point)));
      const byLabel = labels.some(l => l !== label && isNear(l) && hits(l, isInside(l.getBBox())));
      if (byMark || byLabel) found.set(label.textContent, root.dataset.state);
    }
  }
  for (const choice of [null, ...root.querySelectorAll("[type=radio]")])
    for (const input of root.querySelectorAll("[type=range]")) {
      choice?.click();
      for (let i = 0; i <= 16; i++) {
        input.value = Number(input.min) + (i / 16) * (input.max - input.min);
        input.dispatchEvent(new Event("input", { bubbles: true }));
        root.querySelectorAll("svg").forEach(inspect);
      }
      [...root.querySelectorAll("button")].at(-1).click();
    }
  return [...found];
}"""


@pytest.mark.parametrize("name", EXPLORERS)
def test_nothing_crosses_a_label(desk, name):
    (live,) = show(desk, EXPLORERS[name]())
    desk.emulate_media(reduced_motion="reduce")
    assert not live.evaluate(CROSSED)


# The space, in pixels, between each upright label and the nearest text on its right.
CLEARANCES = """root => [...root.querySelectorAll("text[transform*='(-90)']")].flatMap(label => {
  const own = label.getBoundingClientRect();
  return [...label.ownerSVGElement.querySelectorAll("text")]
    .filter(other => other.textContent)
    .map(other => other.getBoundingClientRect())
    .filter(box => box.top < own.bottom && box.bottom > own.top && box.right > own.right)
    .map(box => [label.textContent, box.left - own.right]);
})"""


@pytest.mark.parametrize("name", explore.__all__)
def test_an_upright_label_stands_clear_of_its_ticks(desk, name):
    (live,) = show(desk, EXPLORERS[name]())
    assert not [label for label, space in live.evaluate(CLEARANCES) if label and space < 5]


CENTRES = """nodes => nodes.map(node => node.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])"""
ENDS = """paths => paths.map(path => [0, path.getTotalLength()]
  .map(along => path.getPointAtLength(along).matrixTransform(path.getScreenCTM()).y))"""


def test_each_gap_between_the_sexes_can_be_read_from_its_scale(desk):
    twin = explore.FairnessExplorer()
    (live,) = show(desk, twin)
    picture = live.locator("svg").last
    lows, highs = (picture.get_by_text(tick).evaluate_all(CENTRES) for tick in ("−20", "+20"))
    curves = picture.locator("path[stroke-width='2.5']").evaluate_all(ENDS)
    for gaps, ends, (_, low), (_, high) in zip(
        twin._gaps.values(), curves, lows, highs, strict=True
    ):
        read = -20 + 40 * (np.array(ends) - low) / (high - low)
        assert read == pytest.approx(100 * gaps[[0, -1]], abs=1.5)


@pytest.mark.parametrize("n_documents", [20, 100, 1000])
def test_no_ranking_metric_hides_anothers_dot(desk, n_documents):
    (live,) = show(desk, explore.RankingExplorer(rank=1, n_documents=n_documents))
    dots = live.locator("svg").last.locator(":scope > circle, [data-handle]")
    for rank in range(1, 21):
        centres = dots.evaluate_all(CENTRES)
        assert state_of(live)["rank"] == rank and len(centres) >= 4
        assert min(dist(a, b) for a, b in combinations(centres, 2)) > 20, rank
        live.get_by_role("slider").press("ArrowRight")


def test_the_models_dot_shows_where_the_seasonal_average_is_as_good(desk):
    (live,) = show(desk, explore.ForecastExplorer(horizon=7))
    model = live.locator("svg").first.locator("circle[fill*=first]")
    model.hover(timeout=5000)  # which fails if another mark lies over its centre
