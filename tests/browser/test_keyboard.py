"""Each thing that a lesson says to try takes a few keys, and sliders stand over their axes."""

import numpy as np
import pytest

from edumetrics import datasets, explore
from tests.browser.driving import assert_shows_pythons_values, show, state_of

FEW = 12
KEYS = {"<": "ArrowLeft", ">": "ArrowRight", "-": "PageDown", "+": "PageUp", "H": "Home"}
KEYS |= {"E": "End", ",": "Shift+ArrowLeft", ".": "Shift+ArrowRight", "!": "Enter", "_": "Space"}
TUMOURS = datasets.load_tumours()
BENIGN, MALIGNANT = (TUMOURS.two_features[TUMOURS.y_true == label] for label in (0, 1))
# The explorer, the keys for each control, and what must then hold.
TASKS = [
    ("Accuracy", {"Share of people": "E"}, lambda e: e.prevalence == 0.99),
    ("Matrix", {"Mistakes in all": "E", "Trade": "H"}, lambda e: e.counts.tp == 0),
    ("Threshold", {"Threshold": "---<<<<<"}, lambda e: 0.95 < e.counts.recall < 0.96),
    (
        "Threshold",
        {"Threshold": "+++>>>>>>>"},
        lambda e: (e.counts.fp, e.counts.fn) == (0, np.sum(BENIGN.max() >= MALIGNANT)),
    ),
    ("Threshold", {"Prevalence": "-----<"}, lambda e: e.prevalence == 0.01),
    ("Means", {"Precision": "---", "Recall": "++++"}, lambda e: e.precision == e.recall == 0.6),
    ("Swap", {"True negatives": "+"}, lambda e: e.tn == e.tp),
    ("Swap", {"True positives": "--", "True neg": "E"}, lambda e: (e.tp, e.tn) == (5, 200)),
    (
        "Roc",
        {"Threshold": "--<<<<<"},
        lambda e: (e.counts.fn, e.counts.fp) == (0, np.sum(MALIGNANT.min() <= BENIGN)),
    ),
    ("Outlier", {"Trip ten": "E<<<"}, lambda e: e.outlier == 27),
    ("Cost", {"Price of a miss": ">>>"}, lambda e: e.per_fn == 20),
    ("Cost", {"Best F1": "!"}, lambda e: e.threshold == 0.348),
    ("Cost", {"Least cost": "_"}, lambda e: e.threshold == e.cheapest_threshold),
    ("Cost", {"Threshold": "H>>"}, lambda e: e.counts.fn == 1),
    ("Confidence", {"Confidence": "+++"}, lambda e: e.confidence == 1),
    ("Descent", {"Starting cut": ">>>>", "Steps": "E"}, lambda e: (e.start, e.steps) == (12, 30)),
    (
        "Averages",
        {"Batteries among": "E", "Share": "H"},
        lambda e: (e.n_rare, e.recall) == (300, 0),
    ),
    (
        "Interval",
        {"Next miss": "!"},
        lambda e: e._readings()["low"] > e.true_accuracy or e._readings()["high"] < e.true_accuracy,
    ),
    ("Winner", {"Models tried": "H>>"}, lambda e: e.tries == 3),
    ("Text", {"Words read": "E"}, lambda e: e.words_read == 11),
    ("Split", {"Random rows": ">", "Test row": ">"}, lambda e: e.hold_out == "speakers"),
    ("Forecast", {"Horizon": ">>>>>>"}, lambda e: e.horizon == 7),
    ("Fairness", {"Selection": ">>"}, lambda e: e.threshold == 0.4),
    ("Fairness", {"threshold": "H+>>"}, lambda e: e.threshold == 0.12),
    ("Ranking", {"Rank": ">>>>>>>>", "1,000": "<<"}, lambda e: (e.rank, e.n_documents) == (11, 20)),
    ("Benchmark", {"Questions": "H>"}, lambda e: e.per_note == 2),
    ("Judge", {"True pass rate": "H"}, lambda e: e.true_rate == 0.01),
    ("Judge", {"True pass rate": "-"}, lambda e: e.true_rate == 0.4),
    ("Judge", {"True pass rate": "+"}, lambda e: e.true_rate == 0.6),
]
# The explorer, a slider, and which of its pictures has that slider's axis.
ALIGNED = [
    ("Accuracy", "Share of people", 0),
    ("Threshold", "Threshold", 0),
    ("Roc", "Threshold", 0),
    ("Outlier", "Trip ten", 0),
    ("Outlier", "Power p", 1),
    ("Cost", "Threshold", 0),
    ("Descent", "Starting cut", 0),
    ("Interval", "Test set to follow", 0),
    ("Interval", "Cases in each", 1),
    ("Winner", "Models tried", 0),
    ("Text", "Words read", 1),
    ("Forecast", "Horizon", 0),
    ("Fairness", "threshold", 1),
    ("Ranking", "Rank", 1),
    ("Judge", "True pass rate", 0),
]
# How far the thumb's centre is from a picture's handle, or else its dot, in pixels.
MISALIGNMENT = """(input, svg) => {
  const track = input.getBoundingClientRect();
  const share = (input.value - input.min) / (input.max - input.min);
  const point = svg.querySelector("[data-handle]") ?? svg.querySelector("circle");
  const mark = point.getBoundingClientRect();
  return track.x + 10 + (track.width - 20) * share - (mark.x + mark.width / 2);
}"""


@pytest.mark.parametrize(("name", "presses", "is_done"), TASKS)
def test_a_task_takes_a_few_keys(desk, name, presses, is_done):
    twin = getattr(explore, f"{name}Explorer")()
    (live,) = show(desk, twin)
    assert not is_done(twin) and len("".join(presses.values())) <= FEW
    for label, keys in presses.items():
        control = live.get_by_role("button" if keys in "!_" else "slider", name=label)
        control.or_(live.get_by_role("radio", name=label)).focus()
        for key in keys:
            desk.keyboard.press(KEYS[key])
    assert_shows_pythons_values(live, twin)
    assert is_done(twin), twin


def test_shift_reaches_every_threshold_and_no_key_gets_stuck(desk):
    twin = explore.RocExplorer()
    (live,) = show(desk, twin)
    thresholds, slider = twin._data["thresholds"], live.get_by_role("slider")
    for step, threshold in enumerate(thresholds[: thresholds.index(0.5)][:-4:-1]):
        slider.press("Shift+ArrowLeft")
        assert state_of(live)["threshold"] == threshold, step
    slider.press("End")
    assert state_of(live)["threshold"] == thresholds[-1]


@pytest.mark.parametrize("n_cases", [20, 100, 1000])
def test_arrow_keys_stop_at_each_new_winner(desk, n_cases):
    twin = explore.WinnerExplorer(tries=1, n_cases=n_cases)
    (live,) = show(desk, twin)
    slider, winners = live.get_by_role("slider"), set(twin._leaders[n_cases] + 1)
    for key, end in (("ArrowRight", 1000), ("ArrowLeft", 1)):
        stops = [state_of(live)["tries"]]
        while stops[-1] != end:
            slider.press(key)
            stops.append(state_of(live)["tries"])
            assert stops[-1] != stops[-2]
        assert winners <= set(stops)


@pytest.mark.parametrize(("name", "label", "picture"), ALIGNED)
def test_the_slider_stands_over_the_axis(desk, phone, name, label, picture):
    for page in (desk, phone):
        (live,) = show(page, getattr(explore, f"{name}Explorer")())
        if page is phone:
            live.locator(".em-tabs button").nth(picture).click()
        svg = live.locator(".em-panel > svg").nth(picture).element_handle()
        slider, places = live.get_by_role("slider", name=label), set()
        for share in (0.2, 0.42, 0.7):  # near a value, even on a slider with only eight
            slider.press("End")  # a click on the thumb itself would not move it
            slider.click(position={"x": share * slider.bounding_box()["width"], "y": 14})
            assert abs(slider.evaluate(MISALIGNMENT, svg)) < 1.5
            places.add(round(float(slider.input_value()) / 100 - share, 1))
        assert places == {0}


def test_a_drag_into_the_shaded_box_finds_more_with_less_accuracy(new_page):
    page, twin = new_page(), explore.MatrixExplorer()
    (live,) = show(page, twin)
    before, picture = twin.counts, live.locator("svg").last
    shade = picture.locator("rect").first.bounding_box()
    picture.locator("[data-handle]").hover()
    page.mouse.down()
    page.mouse.move(shade["x"] + shade["width"] - 2, shade["y"] + 0.75 * shade["height"])
    page.mouse.up()
    assert_shows_pythons_values(live, twin)
    after = twin.counts
    assert (after.accuracy, after.tp - before.tp, after.fp - before.fp) == (0.82, 8, 16)


@pytest.mark.parametrize(
    "prices", [("100", "1900"), ("0.07", "0.35"), ("0", "2500000"), ("0", "0")]
)
def test_any_price_can_be_typed(desk, prices):
    twin = explore.CostExplorer()
    (live,) = show(desk, twin)
    boxes = live.get_by_role("spinbutton").all()
    for box, price in zip(boxes, prices, strict=True):
        box.fill(price)
        box.press("Enter")
    assert_shows_pythons_values(live, twin)
    assert (twin.per_fp, twin.per_fn) == tuple(map(float, prices))
    boxes[0].fill("-3")
    live.get_by_role("slider", name="Threshold").dispatch_event("input")  # a redraw while typing
    assert boxes[0].input_value() == "-3"
    boxes[0].press("Enter")
    assert boxes[0].input_value() == prices[0] and state_of(live)["per_fp"] == twin.per_fp
