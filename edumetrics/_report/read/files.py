"""Open a file, or its bytes, as a table. A library reads each format."""

import contextlib
import csv
import gzip
import io
import json
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from ..cases import Places
from ..errors import ReportError, require_few_rows, require_small
from ..options import option
from ..request import Request
from .numbers import spelled
from .sheets import Sheet, text_sheet
from .tables import ArrayTable, SheetTable, Table

_FORMATS = "Save it as CSV, JSON Lines, .xlsx or Parquet (named .parquet; gzip is named .gz)."
_UNPACKED = "Unpacked, the file"


def open_table(source: Path | bytes, request: Request, name: str = "") -> Table:
    """``name`` is that of a file which is given as its bytes."""
    data, name = (_bytes_of(source), source.name) if isinstance(source, Path) else (source, name)
    require_small(len(data), "The file")
    if name.lower().endswith(".gz"):
        with _damaged("gzip"), gzip.open(io.BytesIO(data)) as packed:
            data = read_all(packed, _UNPACKED)
    if name.lower().removesuffix(".gz").endswith((".parquet", ".pq")):
        return _parquet(data)
    with _damaged("xlsx"):
        if zipfile.is_zipfile(file := io.BytesIO(data)):
            return SheetTable(list(_workbook(file)), request)
    if request.sheet is not None:
        raise ReportError(f"Only a workbook has sheets. Leave out {option('sheet')}.")
    data, encoding = _in_utf_8(data, request.encoding)
    if b"\0" in data:
        raise ReportError(f"This file is damaged, or of a kind that can't be read. {_FORMATS}")
    if other := re.match(rb'(?i)\s*(?:(\[\s*[\[{"\d\]])|<(\?xml|!doctype|html|table))', data):
        raise ReportError(f"This is {'JSON' if other[1] else 'HTML or XML'}. {_FORMATS}")
    require_few_rows((data.count(b"\n") or data.count(b"\r")) - 1000)  # titles are not cases
    is_json = re.match(rb'\s*\{\s*["}]', data)
    table = _json_lines(data) if is_json else SheetTable([text_sheet(data, request.sep)], request)
    if not (request.encoding or encoding.startswith("utf-8")):
        table.notes["text"] = f"Assumed the encoding {encoding}. If not, give {option('encoding')}."
    return table


def _in_utf_8(raw: bytes, encoding: str | None) -> tuple[bytes, str]:
    from bs4 import UnicodeDammit

    if encoding is None:
        # Latin-1 takes any bytes, so none are replaced. The library warns if there is no text.
        likely = [json.detect_encoding(raw), "cp1252", "latin-1"]
        read = UnicodeDammit(raw.ljust(5), user_encodings=likely)
        return (read.unicode_markup or "").encode(errors="replace"), read.original_encoding or ""
    try:
        return raw.decode(encoding).removeprefix("\ufeff").encode(), encoding
    except (LookupError, ValueError) as error:
        raise ReportError(f"Can't use {option('encoding', encoding)}: {error}.") from error


def _bytes_of(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise ReportError(f"{path} is a folder or a pipe. Give the path of a file.")
        require_small(path.stat().st_size, "The file")
        return path.read_bytes()
    except OSError as error:
        raise ReportError(f"Can't read {path}: {error.strerror}. Check the path.") from error


def read_all(stream: Any, what: str) -> bytes:
    """A stream's bytes. It is left as soon as it passes the limit."""
    whole = io.BytesIO()
    while whole.write(stream.read(1 << 20)):
        require_small(whole.tell(), what)
    return whole.getvalue()


@contextlib.contextmanager
def _damaged(kind: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about a workbook's styles
            yield
    except (ReportError, MemoryError):
        raise
    except Exception as error:  # a damaged file fails in many ways
        raise ReportError(f"This is no {kind} file, or it is damaged. {_FORMATS}") from error


def _json_lines(data: bytes) -> Table:
    columns, lines = defaultdict[str, dict[int, Any]](dict), list[int]()
    for number, line in (each for each in enumerate(io.BytesIO(data), 1) if each[1].strip()):
        try:
            for name, value in json.loads(line).items():
                columns[name][number] = value
        except (ValueError, AttributeError, RecursionError) as error:
            raise ReportError(f"Line {number} is not one JSON object. {_FORMATS}") from error
        lines.append(number)
    if len(lines) == 1 and any(isinstance(c[lines[0]], list | dict) for c in columns.values()):
        raise ReportError(f"This is JSON, with all cases on one line. {_FORMATS}")
    places = Places("line", np.array(lines))
    return ArrayTable([*columns], lambda n: np.fromiter(map(columns[n].get, lines), object), places)


def _parquet(data: bytes) -> Table:
    try:
        from pyarrow import BufferReader, parquet
    except ModuleNotFoundError as error:
        advice = "Parquet needs the extra edumetrics[parquet]. Run: python -m pip install pyarrow"
        raise ReportError(advice) from error

    def column(name: str) -> Any:
        parts, size = [], 0
        with _damaged("Parquet"):
            for batch in file.iter_batches(1000, columns=[name]):
                require_small(size := size + batch.nbytes, _UNPACKED)
                part = batch[name]  # with a gap, numpy would round long ids to floats
                parts.append(np.array(part.tolist(), object) if part.null_count else part)
            return np.concatenate(parts or [[]])

    with _damaged("Parquet"):
        file = parquet.ParquetFile(BufferReader(data))
        require_few_rows(rows := file.metadata.num_rows)
        return ArrayTable(file.schema_arrow.names, column, Places("row", np.arange(rows) + 1))


def _workbook(file: io.BytesIO) -> Iterator[Sheet]:
    from openpyxl import load_workbook

    def rows(sheet: Any) -> Any:
        sheet.reset_dimensions()  # some programs state a size that is too small
        return sheet.iter_rows(values_only=True)

    archive = zipfile.ZipFile(file)
    require_small(sum(member.file_size for member in archive.infolist()), _UNPACKED)
    if b"purl.oclc.org/ooxml/spreadsheetml" in (about := archive.read("xl/workbook.xml")):
        raise ReportError("This workbook is Strict Open XML. Save it as an ordinary xlsx, or CSV.")
    # A program that can't calculate asks the spreadsheet to, and stores 0 or nothing meanwhile.
    has_formulas = (re.search(b"<f[ >]", archive.read(part)) for part in archive.namelist())
    is_stale = re.search(b'fullCalcOnLoad="[1t]', about) and any(has_formulas)
    written = load_workbook(file, read_only=True) if is_stale else None
    sheets = load_workbook(file, read_only=True, data_only=True).worksheets
    for sheet in (sheet for sheet in sheets if sheet.sheet_state == "visible"):
        text, stored = io.StringIO(), defaultdict[int, bool](bool)
        writer, formulas = csv.writer(text), rows(written[sheet.title]) if written else iter(())
        for number, row in enumerate(rows(sheet)):
            writer.writerow([re.sub("[\r\n]", " ", spelled(value)) for value in row])
            require_few_rows(number)
            require_small(text.tell(), _UNPACKED)
            for i, (value, formula) in enumerate(zip(row, next(formulas, ()), strict=False)):
                if value != formula:
                    stored[i] |= bool(value)
        stale = [i for i in stored if not stored[i]]
        yield Sheet(text.getvalue().encode(), name=sheet.title, word="row", uncalculated=stale)
