"""A form for choosing a file and its columns in a notebook."""

import contextlib
import html
import itertools
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from ..._shared.errors import UserError
from ...datasets import example_file
from .. import Report, report_on_file
from ..errors import quoted
from ..options import speaking_to
from ..read.files import open_table
from ..request import Request
from .boxes import READING, Boxes, labelled, row
from .transfer import Download, Upload

_WITHOUT_A_KERNEL = (
    "<p><i>In a running notebook, a form stands here: upload a CSV or xlsx file, choose its "
    "columns, and get its report. The file goes only to the computer that runs Jupyter.</i></p>"
)
_IN_COLAB = (
    "In Colab, a file that you upload goes to Google's computer.\n"
    "If the form or its report doesn't appear, or Upload does nothing, upload your file in the "
    'Files panel on the left. Then run em.report("predictions.csv") with your file\'s name.'
)
_CHOOSE = "Choose its columns, or let the report work them out."


class ReportForm(widgets.VBox):  # type: ignore[misc]
    """Upload a file of up to 1 GB, pick its columns, and get its report (lesson 15).

    Until a file is chosen it uses ``datasets.example_file()``. The report can be downloaded, or
    saved beside the notebook.

    Attributes
    ----------
    result
        The `Report` that is on show, or ``None``.
    """

    result: Report | None = None

    def __init__(self) -> None:
        self._source: Path | None = None
        self._boxes = Boxes()
        self._upload = Upload(
            on_start=self._await_upload,
            on_arrival=lambda file: self._use(file, file.name),
            on_failure=self._lack_file,
        )
        self._path = widgets.Text(continuous_update=False, **labelled("or a path"))
        self._download = Download(self._page)
        self._in_use, self._status, self._output = widgets.HTML(), widgets.HTML(), widgets.Output()
        make = widgets.Button(description="Make the report", button_style="primary")
        save = widgets.Button(description="Save beside the notebook", layout={"width": "auto"})
        self._keeping = row(self._download, save)

        self._path.observe(self._use_path, "value")
        for name, box in self._boxes.by_name.items():
            box.observe(self._read_again if name in READING else self._outdate, "value")
        make.on_click(self._make_report)
        save.on_click(self._save)
        top = [row(self._upload, self._path), self._in_use]
        bottom = [make, self._status, self._keeping, self._output]
        super().__init__([*top, *self._boxes.laid_out(), *bottom])

        self._use(example_file(), example_file().name)
        self._boxes.by_name["score"].value = ["logistic"]
        self._boxes.by_name["positive"].value = "bad"
        if "google.colab" in sys.modules:
            print(_IN_COLAB)  # outside the form, since Colab draws widgets in its own way

    def __repr__(self) -> str:
        return "ReportForm()"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return {**super()._repr_mimebundle_(**options), "text/html": _WITHOUT_A_KERNEL}

    def _lack_file(self, why: str) -> None:
        self._source = None
        self._show(None)
        self._boxes.reset()
        self._boxes.offer(())
        self._in_use.value = _as_status(why)

    def _await_upload(self, name: str) -> None:
        self._lack_file(f"Uploading {quoted(name)}…")
        self._path.value = ""

    def _use_path(self, change: Any) -> None:
        if path := change.new.strip().strip('"'):  # Windows copies a path in quotation marks
            self._upload.discard()
            self._lack_file("")
            with self._explaining():
                self._use(Path(path).expanduser(), path)

    def _use(self, source: Path, name: str) -> None:
        self._source = source
        self._in_use.value = _as_status(f"Using {quoted(name)}. {_CHOOSE}")
        self._read_again()

    def _read_again(self, _: object = None) -> None:
        self._show(None)
        columns: list[str] = []
        if self._source:
            with self._explaining():
                columns = open_table(self._source, Request(**self._boxes.reading())).names
        self._boxes.offer(columns)

    def _outdate(self, _: object) -> None:
        if self.result:
            self._show(None)
            self._say("The settings have changed, so make the report again.")

    def _make_report(self, _: object) -> None:
        self._show(None)
        if not self._source:
            self._say("There is no file yet. Upload one and wait until it arrives, or type a path.")
            return
        self._say("Working…")
        with self._explaining():
            self._show(report_on_file(self._source, self._boxes.request()))

    def _show(self, result: Report | None) -> None:
        outputs = []
        if result:
            bundle = {"text/html": result._repr_html_(), "text/plain": repr(result)}
            outputs.append({"output_type": "display_data", "data": bundle, "metadata": {}})
        self.result, self._output.outputs = result, tuple(outputs)
        self._keeping.layout.display = "flex" if result else "none"
        self._say("")

    def _names_for_page(self) -> Iterator[Path]:
        stem = self._source.stem if self._source else ""
        yield Path(f"{stem}-report.html")
        yield from (Path(f"{stem}-report-{number}.html") for number in itertools.count(2))

    def _save(self, _: object) -> None:
        if self.result:
            with self._explaining():
                path = next(path for path in self._names_for_page() if not path.exists())
                self.result.save_html(path)
                self._say(f"Saved as {path.resolve()}")

    def _page(self) -> tuple[str, bytes] | None:
        if self.result:
            with self._explaining(), tempfile.TemporaryDirectory() as folder:
                path = folder / next(self._names_for_page())
                self.result.save_html(path)
                return path.name, path.read_bytes()
        return None

    @contextlib.contextmanager
    def _explaining(self) -> Iterator[None]:
        """Show what goes wrong, since Jupyter hides the errors of a widget's callbacks."""
        try:
            with speaking_to("form"):
                yield
        except UserError as error:
            self._say(str(error))
        except Exception as error:
            self._say(f"That didn't work. {type(error).__name__}: {error}")

    def _say(self, message: str) -> None:
        self._status.value = _as_status(message)


def _as_status(message: str) -> str:
    look = 'class="mathjax_ignore tex2jax_ignore" style="line-height: 1.5; overflow-wrap: anywhere"'
    return f'<div role="status" {look}>{html.escape(message)}</div>'
