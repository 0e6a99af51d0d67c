"""What a column's name says about its role."""

import re

_TRUTH = re.compile(
    r"y|class|labels?|target|outcome|(ground|y)?truth|y(true|test|actual)"
    r"|(true|actual|observed|gold|real)(y|class|labels?|values?)?"
)
_SCORE_WORDS = {"score", "scores", "prob", "probs", "proba", "probability", "probabilities", "p"}
_MODEL_WORDS = re.compile(r"preds?|predicted|predictions?|y?hat|forecast")
_NO_NAME = re.compile(r"(?is)y|true|p[\W_]?\d+|.{60,}")  # may be a label, an id or a sentence
_INDEX = re.compile(r"|x|id|index|row|unnamed\d+")
_ID = re.compile(
    r"(?!.*\b(class|label|category|target|fold|model|run)\b)(.* )?(uu)?id"
    r"|(patient|subject|participant|person|user|customer|student|speaker|question|query|prompt"
    r"|passage|document|conversation) ?(id|no|nr|number|name)?"
)


def name_key(name: str) -> str:
    """What names that differ only in case or spacing have in common."""
    return re.sub(r"[\s_]+", "", name).casefold()


def names_truth(name: str) -> bool:
    return bool(_TRUTH.fullmatch("".join(_words(name))))


def names_scores(name: str) -> bool:
    return bool(_SCORE_WORDS.intersection(_words(name)))


def names_a_model(name: str) -> bool:
    return names_scores(name) or any(map(_MODEL_WORDS.fullmatch, _words(name)))


def is_usual_name(name: str) -> bool:
    return not _NO_NAME.fullmatch(name) and (names_truth(name) or names_a_model(name))


def names_an_index(name: str) -> bool:
    return bool(_INDEX.fullmatch("".join(_words(name)))) or _words(name)[-1] == "id"


def names_an_id(name: str) -> bool:
    return bool(_ID.fullmatch(" ".join(_words(name))))


def _words(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return re.findall(r"[^\W\d_]+|\d+", spaced.casefold())
