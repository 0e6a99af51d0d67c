"""A table, however it was saved, is read back exactly or refused with the cause."""

import csv
import gzip
import io
import json
import random
import re
import shlex
import sys
import tracemalloc
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest

import edumetrics as em
from edumetrics._cli import main
from edumetrics._report import errors, report_on_file
from edumetrics._report.errors import ReportError
from edumetrics._report.read import sheets
from edumetrics._report.read.cases import read_cases
from edumetrics._report.read.files import open_table
from edumetrics._report.read.numbers import number_or_nan, parse_numbers
from edumetrics._report.request import Request

TRUTH = [True, False, False, True, False]
SCORES = [0.75, 0.25, 0.125, 0.5, 0.625]


def read(content, name="", **options):
    request = Request(**options)
    data = content.encode() if isinstance(content, str) else content
    return read_cases(open_table(data, request, name), request)


def assert_reads(content, truth=TRUTH, scores=SCORES, **options):
    cases = read(content, **options)
    assert cases.truth.tolist() == list(truth)
    assert cases.models[0].values.tolist() == list(scores)
    return cases


def workbook(**rows_by_name):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in rows_by_name.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("seed", range(300))
def test_a_table_in_any_mix_of_habits_reads_back(seed):
    rng = random.Random(seed)
    truth = [True, False] + [rng.random() < 0.4 for _ in range(rng.randint(4, 40))]
    thousandths = [rng.randint(1, 999) for _ in truth]
    labels = rng.choice(
        [("0", "1"), ("0.0", "1.0"), ("FALSE", "TRUE"), ("No", "Yes"), ("sûr", "très mal")]
    )
    form = rng.choice([lambda k: f"0.{k:03}", lambda k: f"{k / 10}%", lambda k: f"{k / 1000:.4E}"])
    mark = rng.choice(".,")
    header = [rng.choice([str, str.upper, str.title])(name) for name in ("truth", "score")]
    rows = [header] + [
        [rng.choice([str, str.lower])(labels[y]).replace(".", mark), form(k).replace(".", mark)]
        for y, k in zip(truth, thousandths, strict=True)
    ]
    delimiter = rng.choice(",;\t ")
    if rng.random() < 0.3:
        rows = [[*row, 'a, b; "c"\nd' if i else "note"] for i, row in enumerate(rows)]
    if rng.random() < 0.3 and delimiter != " ":
        rows = [["", *row[:1], "", *row[1:], ""] for row in rows]
    elif rng.random() < 0.5:  # an index, named as pandas or R would
        rows = [rng.choice([[""], []]) + rows[0]] + [
            [str(i), *r] for i, r in enumerate(rows[1:], 1)
        ]
    pad = [""] * (len(rows[-1]) - 1) if rng.random() < 0.5 and delimiter != " " else []
    rows.insert(rng.randint(2, len(rows)), pad)
    rows = rng.choice([[], [["Results, May 2020", *pad], pad]]) + rows
    text = io.StringIO()
    csv.writer(
        text,
        delimiter=delimiter,
        lineterminator=rng.choice(["\n", "\r\n", "\r"]),
        quoting=rng.choice(
            [csv.QUOTE_ALL, csv.QUOTE_MINIMAL]
            if "note" not in rows[0] + rows[2]
            else [csv.QUOTE_ALL]
        ),
    ).writerows(rows)
    encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
    flags = rng.choice([{}, {"truth": "truth", "scores": ["score"]}])
    cases = read(
        text.getvalue().encode(encoding), positive="Très mal" if "sûr" in labels else None, **flags
    )
    assert cases.truth.tolist() == truth
    assert cases.models[0].values.tolist() == [k / 1000 for k in thousandths]


@pytest.mark.parametrize("options", [{}, {"sep": ";", "decimal": ","}, {"sep": " "}, {"sep": "\t"}])
@pytest.mark.parametrize("index", [True, False])
@pytest.mark.parametrize("header", [True, False])
def test_pandas(options, index, header):
    frame = pd.DataFrame({"y_true": TRUTH, "y_score": SCORES})
    assert_reads(frame.to_csv(index=index, header=header, **options))


@pytest.mark.parametrize("index", [True, False])
def test_pandas_with_unnamed_columns_and_as_xlsx(index):
    frame, file = pd.DataFrame(np.column_stack([TRUTH, SCORES])), io.BytesIO()
    assert assert_reads(frame.to_csv(index=index)).models[0].name == "1"
    frame.set_axis(["truth", "score"], axis=1).to_excel(file, index=index, startrow=2, startcol=1)
    assert_reads(file.getvalue())


@pytest.mark.parametrize("delimiter", " ,")
@pytest.mark.parametrize("header", ["", "a{}b", "My run, of last week\na{}b"])
def test_numpy(delimiter, header):
    file = io.BytesIO()
    np.savetxt(
        file, np.column_stack([TRUTH, SCORES]), delimiter=delimiter, header=header.format(delimiter)
    )
    assert assert_reads(file.getvalue()).models[0].name == ("b" if header else "column 2")


def test_a_title_with_usual_names_is_no_header():
    assert read("Truth and score\ny pred\na b\nb c\nc c\n").classes == ["a", "b", "c"]


def test_a_workbook_gives_the_sheet_that_fits():
    rows = [["Report"], [], ["Truth", "Score"], *zip(TRUTH, SCORES, strict=True)]
    cases = assert_reads(workbook(About=[["made by", "me"], ["on", "Monday"]], Data=rows))
    assert "Read the sheet 'Data'." in cases.notes
    with pytest.raises(ReportError, match="'Train', 'Test'"):
        read(workbook(Train=rows, Test=rows))


def test_many_distinct_values_and_a_fault_far_down():
    scores = np.random.default_rng(0).random(25_000).tolist()
    lines = ["truth;score", *(f"{i % 2};{s!r}".replace(".", ",") for i, s in enumerate(scores))]
    assert_reads("\n".join(lines), [i % 2 == 1 for i in range(25_000)], scores)
    for line in (5, 24_000):
        with pytest.raises(ReportError, match=f"'oops' on line {line + 1},"):
            read("\n".join([*lines[:line], "1;oops", *lines[line:]]))


@pytest.mark.parametrize(
    ("cell", "mark", "value"),
    [
        ("1,234", ",", 1.234),
        ("1,234", ".", 1234),
        ("1.234", ",", 1234),
        ("1.234", None, 1.234),
        ("1.234,5", ".", 1234.5),
        ("1,234,567", None, 1234567),
        ("−3,5 %", None, -0.035),
        ("1\u00a0234,5", None, 1234.5),
        ("35%", None, 0.35),
        ("0,123", None, 0.123),
        ("-$154,600.00", None, -154600),
        ("12,5 €", None, 12.5),
    ],
)
def test_numbers(cell, mark, value):
    assert number_or_nan(cell, mark) == parse_numbers(cell, mark)[0] == value


def test_merged_spellings_and_dropped_rows_are_reported():
    content = "truth,pred\nYes,1\nyes ,0\nNo,0\nNA,1\nNo,\n"
    with pytest.raises(ReportError, match=r"'truth' on line 5; 'pred' on line 6.*--drop-missing"):
        read(content)
    cases = assert_reads(content, [True, True, False], [True, False, False], drop_missing=True)
    assert "Dropped 2 of 5 rows" in " ".join(cases.notes)
    assert "Merged 'Yes', 'yes ', '1' into one class." in cases.notes


def test_none_can_be_one_of_many_classes():
    cases = read("y,pred\nNone,mild\nmild,None\nbad,bad\n", positive="None", task="multiclass")
    assert cases.classes == ["bad", "mild", "None"]


def test_na_is_a_class_if_it_is_named_as_the_positive_one():
    assert_reads(
        "truth,pred\nNA,NA\nEU,NA\nEU,EU\n",
        [True, False, False],
        [True, True, False],
        positive="NA",
    )


@pytest.mark.parametrize(
    ("content", "task"),
    [
        ("actual,predicted\n1.5,2\n3,4\n5,5\n", "regression"),
        ("actual,predicted\n1,2.5\n3,4\n5,5\n", "regression"),
        ("label,prediction\ncat,cat\ndog,eel\neel,eel\n", "multiclass"),
        ("true,pred\ntrue,true\nfalse,true\nfalse,false\n", "binary"),
        ("id,age,target,prob\n1,50,1,0.5\n2,60,0,0.2\n", "binary"),
    ],
)
def test_the_task_is_inferred_where_there_is_one_reading(content, task):
    cases = read(content)
    assert (cases.task, len(cases.truth), len(cases.models)) == (task, content.count("\n") - 1, 1)
    assert cases.notes[0].startswith(f"Read as a {task} task")


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("a,b,c\n1,0,0.5\n0,1,0.2\n", {}, "candidates are 'a', 'b', 'c'. Add --truth"),
        ("y,prob_0,prob_1\n1,0.9,0.6\n0,0.8,0.7\n", {}, "'prob_0', 'prob_1'. Add --score"),
        ("y,label,pred\n1,1,1\n", {}, "holds the truth"),
        ("y,pred\n1,1\n2,3\n3,3\n", {}, "--task multiclass or --task regression"),
        ("y,score\nill,0.9\nwell,0.2\n", {}, "--positive .?ill.? or --positive .?well"),
        ("y,score\nill,0.9\nwell,0.2\n", {"positive": "sick"}, "No class is called 'sick'"),
        ("y,score\n1,0.9\n", {"scores": ["p"]}, "no column 'p'. The columns are 'y', 'score'"),
        ("y,p,p\n1,0.9,0.1\n", {"scores": ["p"]}, "2 columns are called 'p'"),
        ("y,p\n1,0.9\n0,0.1\n", {"preds": ["p"]}, "fraction on line 2.*--score"),
        ("y,p\n1,.9\n0,.1\n1,.8\n0,.3\n2,.5\n", {"scores": ["p"]}, "'2' on line 6"),
        ("y,score\n1,0,35\n0,0,25\n1,0,75\n", {}, "Line 2 has 3 cells"),
        ('y,score,note\n1,0.9,"a\nb"\n0,high,c\n', {}, "'high' on line 4"),
        ('y,score\n1,0.9\n0,"0.1\n1,0.5\n', {}, "Line 3 can't be split"),
        ("y,pred\na,b\nb,c\ny,pred\nc,c\n", {}, "Line 4 repeats the header"),
        ("y;pred\n1,234;1,250\n2,500;2,750\n3,100;3,200\n", {}, "decimal or thousands"),
        ("y,pred\n1.5,2\n2.5,inf\n", {}, "inf on line 3"),
        ("y,pred\n1.5,2\n2.5,1_0\n", {}, "'1_0' on line 3"),
        ("y,pred\n1.5,2\n2.5,3\n", {"threshold": 2}, "A threshold needs scores"),
        ("y,pred\n" + "".join(f"c{i},c1\n" for i in range(1001)), {}, "more than 1,000 classes"),
        ("y,pred\né,é\n".encode() + "é,a\n".encode("cp1252"), {}, "one word in two encodings"),
        ("id,y,pred\na,1.5,2\nb,2.5,3\nTotal,4,5\n", {}, "Line 4 is marked 'Total'"),
        ("y,pred\na,b\nb,a\nc,c\nTotal,3\n", {}, "Line 5 is marked 'Total'"),
        ("y,score\nNone,0.1\nfraud,0.9\n", {"positive": "fraud"}, "'None' looks like the other"),
        ("y,pred\nNone,mild\nmild,None\nbad,bad\n", {}, "If 'None' is a class"),
        ("y,score\n" + "1,\n,0.5\n0,0.2\n" * 5, {}, "joined on two indexes"),
        (
            "y,pred\n" + "".join(f"{i} kg,{i + 1} kg\n" for i in range(30)),
            {},
            "classes or quantities",
        ),
        ("a,b\nyes,low\n" + "yes,0.2\nno,0.1\n" * 9, {}, "'low' on line 2"),
        ("y,score\n", {}, "no rows"),
        ("", {}, "no table"),
        ('[{"y": 1, "score": 0.5}]', {}, "This is JSON"),
        (b"PAR1\x00\x00", {}, "Parquet"),
        (b"\xd0\xcf\x11\xe0\x00", {}, r"\.xls"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_refusal_names_the_cause(content, options, message):
    with pytest.raises(ReportError, match=message):
        read(content, **options)


def test_the_limits(monkeypatch):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 100_000)
    monkeypatch.setattr(errors, "MAX_BYTES", 50_000)
    monkeypatch.setattr(errors, "MAX_ROWS", 10)
    for content, message in (
        (packed.getvalue(), "Unpacked, the file is over the limit"),
        ("y,pred\n" + "1,1\n" * 20_000, "The file is over the limit"),
        ("y,pred\n" + "1,1\n" * 11, "more than 10 rows"),
    ):
        with pytest.raises(ReportError, match=message):
            read(content)
    assert len(read("y,pred\n" + "1,1\n" * 10).truth) == 10


def test_arbitrary_bytes_give_a_report_or_a_refusal(quick):
    rng, outcomes = random.Random(0), set()
    pieces = [
        *'0110011,,,;\t \n\n\n\r"#%-e',
        "0.5",
        "1,5",
        "NA",
        "yes",
        "inf",
        "1e400",
        "y",
        "pred",
        "score",
        "é",
    ]
    seeds = [
        b"y,score\n1,0.9\n0,0.2\n1,0.4\n",
        b"y;pred\n1,5;2\n2,5;3\n",
        b"y pred\na b\nb c\nc c\n",
    ]
    book = workbook(Data=[["y", "pred"], [1, 0], [0, 0]])
    for i in range(2500):
        content = bytearray(rng.choice(seeds) if i % 25 else book)
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(content))
            piece = rng.choice(pieces).encode() if rng.random() < 0.95 else rng.randbytes(2)
            content[at : at + rng.randint(0, 3)] = piece
        options = rng.choice(
            [{}, {"drop_missing": True}, {"task": "regression"}, {"positive": "NA"}]
        )
        try:
            result = report_on_file(
                rng.randbytes(i) if i % 40 == 1 else bytes(content), Request(**options)
            )
            outcomes.add(result.to_dict()["task"] if repr(result) else None)
        except ReportError:
            outcomes.add("refused")
    assert outcomes == {"binary", "multiclass", "regression", "refused"}


@pytest.mark.parametrize(
    "content",
    ["y,pred,remark\na,a,\nb,c,\nc,b,average\n", "y,pred\na,a\nb,b\naverage,b\n"],
    ids=["a remark", "a class"],
)
def test_the_word_average_alone_makes_no_row_of_totals(content):
    assert len(read(content).truth) == 3


def test_a_point_that_may_mark_thousands_gets_a_note():
    assert "'3.271' in 'y' as a decimal" in read("y;pred\n3.271;3.387\n936;6.597\n").notes[1]
    assert read("y;pred\n3.271;3.387\n0.936;6.597\n").notes[1:] == ["Took ';' as the separator."]


def test_a_replacement_character_is_good_utf_8():
    content = "remark,y,score\n\ufffd,sûr,0.2\n,mûr,0.9\n"
    assert_reads(content, [False, True], [0.2, 0.9], positive="mûr")


def test_minus_is_a_class_beside_plus():
    assert_reads("y,score\n-,0.2\n+,0.9\n", [False, True], [0.2, 0.9], positive="+")


def in_python(*data, **arguments):
    return em.report(*data, **arguments)._results.cases


def rewritten(book, part, old, new):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as source, zipfile.ZipFile(out, "w") as copy:
        for name in source.namelist():
            content = source.read(name)
            copy.writestr(name, re.sub(old, new, content) if part in name else content)
    return out.getvalue()


@pytest.mark.parametrize("sep", ",;\t")
@pytest.mark.parametrize("unnamed", [1, 2])
def test_unnamed_last_columns_shift_nothing(sep, unnamed):
    rows = ["1,10,12", "2,20,19", "3,30,33", "4,40.5,40"]
    text = "\n".join(["id,actual,predicted" + "," * unnamed, *(r + ",2" * unnamed for r in rows)])
    assert_reads(text.replace(",", sep), [10, 20, 30, 40.5], [12, 19, 33, 40])
    book = workbook(Data=[line.split(",") for line in text.splitlines()])
    assert_reads(book, [10, 20, 30, 40.5], [12, 19, 33, 40])


CONFIDENT = "1,1,0.9\n1,1,0.8\n1,1,0.7\n1,0,0.6\n0,1,0.6\n0,0,0.7\n0,0,0.8\n0,0,0.95\n"


@pytest.mark.parametrize(
    ("header", "options", "message"),
    [
        ("target,prediction_label,prediction_score", {}, "confidence"),
        ("target,prediction_label,prediction_score", {"scores": ["prediction_score"]}, "confid"),
        ("Purchase,Label,Score", {}, "holds the truth.*'Purchase', 'Label'"),
        ("Purchase,Label,Score", {"truth": "Purchase"}, "confidence"),
    ],
)
def test_a_confidence_is_not_taken_for_a_score(header, options, message):
    with pytest.raises(ReportError, match=message):
        read(f"{header}\n{CONFIDENT}", **options)
    assert read(f"{header}\n{CONFIDENT}", **options, threshold=0.7).models[-1].are_scores
    assert read(f"{header}\n{CONFIDENT}0,0,0.1\n", **options).models[-1].are_scores


@pytest.mark.parametrize("sep", "\t|,;")
def test_stray_quotation_marks_hide_no_rows(sep):
    text = (
        'text,label,pred\nfine,1,1\n"starts a quote,0,1\nplain,1,0\nends a quote",0,0\nlast,1,1\n'
    )
    cases = read(text.replace(",", sep))
    if sep in "\t|":
        assert cases.truth.tolist() == [True, False, True, False, True]
    else:
        assert "Quotation marks join line 3 and the next into one row." in cases.notes


@pytest.mark.parametrize("stored", [b"", b"0"])
def test_formulas_need_their_results(stored):
    book = workbook(Data=[["y", "x", "pred"], [1, 0.9, "=B2>0.5"], [0, 0.2, "=B3>0.5"]])
    empty = rb"<v ?/>|<v></v>"
    with pytest.raises(ReportError, match="formulas in 'pred'"):
        read(rewritten(book, "sheet1", empty, b"<v>%s</v>" % stored))
    assert read(book, scores=["x"]).models[0].values.tolist() == [0.9, 0.2]
    assert_reads(rewritten(book, "sheet1", empty, b"<v>1</v>"), [True, False], [True, True])


def test_a_strict_workbook_is_named():
    usual = rb"schemas.openxmlformats.org/spreadsheetml/2006"
    book = workbook(Data=[["y", "pred"], [1, 0]])
    with pytest.raises(ReportError, match="Strict Open XML"):
        read(rewritten(book, "xl/", usual, b"purl.oclc.org/ooxml/spreadsheetml"))


@pytest.mark.parametrize("header", ["patient,actual,predicted", "patient,a,b"])
@pytest.mark.parametrize("labels", [("yes", "no"), ("true", "false"), ("y", "n")])
def test_ids_that_look_like_names_are_cases(header, labels):
    text = header + "".join(f"\nP{i:03},{labels[i % 2]},{labels[i % 3 > 0]}" for i in range(200))
    _, truth, pred = header.split(",")
    assert len(read(text, truth=truth, preds=[pred]).truth) == 200
    assert open_table(text.encode(), Request()).names == header.split(",")


@pytest.mark.parametrize("last", ["1.499;1.499", "1.499;1.499,5", "1.499;0.5"])
@pytest.mark.parametrize("header", ["actual;predicted\n", "a;b\n", ""])
def test_neither_row_order_nor_batches_change_the_reading(monkeypatch, header, last):
    rows = [f"{i:,};{i:,}".replace(",", ".") for i in range(500, 1499)] + [last]
    truth, pred = header.strip().split(";") if header else "12"
    results = []
    for cells, step in ((2000, 1), (2000, -1), (7, 1)):
        monkeypatch.setattr(sheets, "BATCH_CELLS", cells)
        cases = read(header + "\n".join(rows[::step]), truth=truth, preds=[pred], task="regression")
        results.append((cases.truth[::step].tolist(), cases.notes))
    assert results[0] == results[1] == results[2]
    assert results[0][0][-1] == (1499 if "," in last else 1.499)
    assert ("as a decimal" in str(results[0][1])) == (last == "1.499;1.499")


def test_options_overrule_what_is_assumed():
    assert_reads("y;pred\n1.234;2.500\n", [1234], [2500], decimal=",", task="regression")
    assert_reads("y;pred\n1,234;2,500\n", [1.234], [2.5], decimal=",")
    assert_reads("y:score\n1:0.9\n0:0.2\n", [True, False], [0.9, 0.2], sep=":")
    book = workbook(Train=[["y", "score"], [1, 0.9]], Test=[["y", "score"], [1, 0.7]])
    assert_reads(book, [True], [0.7], sheet="test")
    russian = "y,pred\nда,да\nнет,да\n".encode("cp1251")
    assert read(russian, encoding="cp1251", positive="да").classes == ["нет", "да"]
    assert "encoding cp1252" in str(read(russian, task="multiclass").notes)
    for bad in ({"encoding": "utf-8"}, {"encoding": "?"}, {"sheet": "a"}, {"sep": "ab"}):
        with pytest.raises(ReportError, match=f"--{next(iter(bad))}"):
            read(russian, **bad)


@pytest.mark.parametrize("labels", [["3.1", "3.10", "3.2"], ["7", "007", "1e3"], ["1", "1.0", "2"]])
def test_texts_from_python_are_not_numbers(labels):
    cases = in_python(truth=labels, pred=[labels[1], labels[0], labels[2]], task="multiclass")
    assert sorted(cases.classes) == sorted(labels)
    assert (cases.truth == cases.models[0].values).tolist() == [False, False, True]


@pytest.mark.parametrize("label", ["می\u200cرود", "a\u3000b", "a\u00a0b", "a b"])
def test_the_suggested_positive_can_be_pasted(label):
    text = f"y,score\n{label},0.9\n0,0.2\n"
    with pytest.raises(ReportError) as refusal:
        read(text)
    pasted = shlex.split(str(refusal.value).rpartition("--positive")[2].rstrip("."))[0]
    assert_reads(text, [True, False], [0.9, 0.2], positive=pasted)


def test_long_cells_long_lines_and_wide_tables():
    assert_reads(f"y,score,text\n1,0.9,{'word ' * 27_000}\n0,0.2,b\n", [True, False], [0.9, 0.2])
    with pytest.raises(ReportError, match="its own line"):
        read("0.5," * 1_000_000)
    wide = ("y,score" + ",x" * 5000 + ("\n1,0.4" + ",0.25" * 5000) * 400).encode()
    read("y,score\n1,0.4")  # so that imports don't count
    tracemalloc.start()
    try:
        assert len(read(wide).truth) == 400
        assert tracemalloc.get_traced_memory()[1] < 3 * len(wide)
    finally:
        tracemalloc.stop()


def test_other_formats_give_the_same_cases_within_the_same_limits(monkeypatch, capsys):
    frame = pd.DataFrame({"y": TRUTH * 400, "score": SCORES * 400})
    text, lines = frame.to_csv().encode(), frame.to_json(orient="records", lines=True).encode()
    files = {"a.csv.gz": gzip.compress(text), "a.jsonl": lines, "a.parquet": frame.to_parquet()}
    files["a.jsonl.gz"] = gzip.compress(lines)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text)))
    assert main(["report", "-", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["rows"] == 2000
    for name, content in files.items():
        assert_reads(content, TRUTH * 400, SCORES * 400, name=name)
        with pytest.raises(ReportError, match=r"damaged|not one JSON"):
            read(content[:-9], name)
        for limit, size in (("MAX_BYTES", 10_000), ("MAX_ROWS", 1999)):
            with monkeypatch.context() as patch, pytest.raises(ReportError, match="the limit"):
                patch.setattr(errors, limit, size)
                read(content, name)
    with pytest.raises(ReportError, match="'score' on line 3"):
        read('{"y": 1, "score": 0.5}\n\n{"y": 0}\n')


def test_groups_subgroups_and_weights():
    text = "y,score,who,sex,w\n1,.9,007,f,2\n0,.2,7,m,1\n1,.4,007,m,.5\n0,.1,8,x,0\n0,.3,,f,1\n"
    options = {"group": "who", "by": "sex", "weight": "w"}
    with pytest.raises(ReportError, match="'who' on line 6"):
        read(text, **options)
    cases = read(text, drop_missing=True, **options)
    assert cases.groups.codes.tolist() == [0, 1, 0] and cases.weights.tolist() == [2, 1, 0.5]
    assert (cases.subgroups.names, cases.subgroups.codes.tolist()) == (["f", "m"], [0, 1, 1])
    assert "Left out 1 row of weight 0." in cases.notes and cases.unused == []
    for bad in ("-1", "inf", "heavy"):
        with pytest.raises(ReportError, match=f"{bad}'? on line 3"):
            read(f"y,score,w\n1,.9,1\n0,.2,{bad}\n", weight="w")
    with pytest.raises(ValueError, match=r"over 50 values.*argument group"):
        em.report(truth=[0, 1] * 30, score=[0.2, 0.7] * 30, by=range(60))


@pytest.mark.parametrize("patients", [30, 12_000])
def test_an_unused_id_that_repeats_is_noticed(patients):
    rows = (f"\n{i},P{i // 2},{i % 5},{i % 2},0.4" for i in range(2 * patients))
    text = "id,patient,age,y,score" + "".join(rows)
    cases, grouped = read(text), read(text, group="patient")
    assert (cases.repeated_ids, cases.unused) == ({"patient": patients}, ["id", "patient", "age"])
    assert not grouped.repeated_ids and grouped.groups.codes.max() == patients - 1


TABLE = [[0.7, 0.2, 0.1], [0.25, 0.25, 0.5], [0.1, 0.6, 0.3]]


@pytest.mark.parametrize("prefix", ["", "prob_", "p_", ".pred_"])
@pytest.mark.parametrize("labels", [["ant", "bee", "cat"], ["0", "1", "2"]])
@pytest.mark.parametrize("is_named", [False, True])
def test_columns_named_after_classes_are_one_model(prefix, labels, is_named):
    names = [prefix + label for label in labels]
    frame = pd.DataFrame(TABLE, columns=names)[names[::-1]].assign(y=labels, age=[5, 9, 7])
    options = {"scores": names} if is_named else {}
    (model,) = read(frame.to_csv(index=False), **options).models
    assert model.probabilities == pytest.approx(np.array(TABLE))
    assert model.values.tolist() == [0, 2, 1]
    with pytest.raises(ReportError, match=r"line 2.*sum to 1\.2"):
        read(frame.replace(0.7, 0.9).to_csv(index=False), **options)


def test_rounding_and_a_class_that_the_truth_lacks():
    cases = read("y,p_a,p_b,p_c\na,0.33,0.33,0.33\nb,0.11,0.68,0.22\n")
    assert cases.classes == ["a", "b", "c"]
    assert cases.models[0].probabilities.sum(axis=1) == pytest.approx(1)


@pytest.mark.parametrize("options", [{}, {"truth": "y_true", "scores": ["spam"]}])
def test_two_columns_give_the_positive_class(options):
    cases = read("y_true,ham,spam\nham,0.2,0.8\nspam,0.4,0.6\n", positive="spam", **options)
    assert [model.values.tolist() for model in cases.models] == [[0.8, 0.6]]


def test_tables_from_python():
    truth = ["a", "B", "c"]  # scikit-learn sorts capitals first
    cases = in_python(truth=truth, score=np.array(TABLE))
    assert cases.models[0].probabilities == pytest.approx(np.array(TABLE)[:, [1, 0, 2]])
    assert "'B', 'a', 'c', the classes in sorted order" in " ".join(cases.notes)
    cases = in_python(truth=truth, score={"mine": pd.DataFrame(TABLE, columns=["c", "B", "a"])})
    assert cases.models[0].probabilities == pytest.approx(np.array(TABLE)[:, ::-1])
    assert cases.models[0].name == "mine"
    assert in_python(truth=[0, 1], score=[[0.9, 0.1], [0.2, 0.8]]).models[0].values[1] == 0.8


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_alone_is_refused_with_no_warning(encoding, caplog):
    with pytest.raises(ReportError, match="no table here"):
        read("\ufeff".encode(encoding))
    assert not caplog.records


def test_no_byte_is_replaced(caplog):
    with pytest.raises(ReportError, match="can't be read"):
        read(gzip.compress(bytes(range(256)), mtime=0))
    assert not caplog.records
    assert len(read(b"y,pred\n\x81,\x81\n\x8d,\x8f\n\x8f,\x8d\n").classes) == 3


def test_scores_that_are_each_named_are_each_a_model():
    cases = read("y,p0,p1\n0,0.75,0.25\n1,0.5,0.5\n", scores=["p0", "p1"])
    assert {m.name: m.values.tolist() for m in cases.models} == {
        "p0": [0.75, 0.5],
        "p1": [0.25, 0.5],
    }
    names = ["rf", "rt", "rn"]  # they end like false, true and no
    cases = in_python(truth=TRUTH, score=dict.fromkeys(names, SCORES))
    assert [model.name for model in cases.models] == names


def test_a_table_of_two_columns_is_never_two_models():
    table = pd.DataFrame({False: [0.75, 0.5], True: [0.25, 0.5]})
    (model,) = in_python(truth=[False, True], score=table).models
    assert model.values.tolist() == [0.25, 0.5]
    with pytest.raises(ValueError, match="has 2 columns, but the truth has 1"):
        em.report(truth=[1, 1], score=table.to_numpy())


@pytest.mark.parametrize(
    ("truth", "pred"),
    [(["0", "1", "2"], ["0.0", "1.0", "1.0"]), ([0, 1, 2], pd.Series(list(np.c_[[0, 1, 1]])))],
)
def test_labels_match_across_types(truth, pred):
    cases = in_python(truth=truth, pred=pred, task="multiclass")
    assert (cases.truth.tolist(), cases.models[0].values.tolist()) == ([0, 1, 2], [0, 1, 1])


def test_quantities_given_as_text():
    def mae(**arguments):
        return em.report(**arguments).to_dict()["models"]["pred"]["metrics"]["mae"]["estimate"]

    assert mae(truth=[f"{i}.50" for i in range(30)], pred=[f"{i + 1}.5" for i in range(30)]) == 1
    assert mae(truth=["1,5", "3,125", "4,5"], pred=["1,625", "3,250", "4,625"]) == 0.125
    assert mae(truth=["1,500", "3,125"], pred=["1,625", "3,250"], decimal=",") == 0.125


@pytest.mark.parametrize("error", ["#NV", "#WERT!", "#¡VALOR!", "#NOM?", "#N/D", "#ДЕЛ/0!"])
def test_a_spreadsheet_error_in_another_language_is_no_class(error):
    with pytest.raises(ReportError, match=r"missing.*line 4"):
        read(f"y;pred\na;a\nb;#win!\nc;{error}\n")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"y": [0, 1], "pred": [0, 1]}', "This is JSON"),
        ('{"y": {"0": 0, "1": 1}, "pred": {"0": 0, "1": 1}}', "This is JSON"),
        ('{"y": 0, "probs": [0.9, 0.1]}\n{"y": 1, "probs": [0.2, 0.8]}', "not a number"),
    ],
)
def test_json_with_lists_is_refused(content, cause):
    with pytest.raises(ReportError, match=cause):
        read(content)


@pytest.mark.parametrize("kinds", [["f4", "f8"], ["f8", "f4"], ["f4", "f4"]])
def test_fractional_labels_match_across_precisions(kinds):
    truth, pred = map(np.array, ([0.1, 0.2, 0.3], [0.1, 0.3, 0.3]), kinds)
    for other in (pred, pred.astype(float), pred.tolist()):
        cases = in_python(truth=truth, pred=other, task="multiclass")
        assert cases.classes == ["0.1", "0.2", "0.3"]
        assert cases.models[0].values.tolist() == [0, 2, 2]


def test_a_table_of_probabilities_in_float16():
    table, truth = np.random.default_rng(0).dirichlet([1, 1, 1], 300), list("abc") * 100
    halves = table.astype(np.float16)
    text = "y,a,b,c" + "".join(
        f"\n{y},{','.join(map(str, row))}" for y, row in zip(truth, halves, strict=True)
    )
    for cases in (in_python(truth=truth, score=halves), read(text)):
        assert cases.models[0].probabilities == pytest.approx(table, abs=1e-3)
    for short in (halves * np.float16(0.99), table * 0.999):
        with pytest.raises(ValueError, match="sums to 1"):
            em.report(truth=truth, score=short)


@pytest.mark.parametrize(("yes", "no"), [("TRUE", "FALSE"), ("True", "False")])
def test_weights_may_be_true_and_false(yes, no):
    text = f"y,score,w\n1,.9,{yes}\n0,.2,{no}\n0,.4,{yes}\n1,.3,\n"
    cases = assert_reads(text, [True, False], [0.9, 0.4], weight="w", drop_missing=True)
    assert cases.weights.tolist() == [1, 1] and "Left out 1 row of weight 0." in cases.notes
    with pytest.raises(ReportError, match=f"'{yes}' on line 2"):
        read(text.replace(no, "0.5"), weight="w", drop_missing=True)


@pytest.mark.parametrize("name", ["NA", "None"])
def test_a_subgroup_may_be_called_na(name):
    text = f"y,score,area\n1,.9,{name}\n0,.2,EU\n0,.4,{name}\n1,.3,\n"
    cases = read(text, by="area", drop_missing=True)
    assert (cases.subgroups.names, cases.subgroups.codes.tolist()) == (["EU", name], [1, 0, 1])
    assert f"Read '{name}' in 'area' as a subgroup" in str(cases.notes)
    with pytest.raises(ReportError, match="'area' on lines 2, 4, 5"):
        read(text, group="area")
    with pytest.raises(ValueError, match="on positions 1, 2"):
        em.report(truth=[0, 1, 1], score=[0.2, 0.7, 0.6], by=[name, None, np.nan])


@pytest.mark.parametrize("rows", [["1", "2", "3"], ["0", "1", "2"], ["Ann", "Bo", "Cy"]])
def test_row_names_are_found_after_a_spreadsheet_has_padded_the_header(rows):
    table = [["actual", "predicted"], *zip(rows, [10, 20, 40.5], [12, 19, 33], strict=True)]
    text = "actual,predicted,\n" + "".join(f"{a},{b},{c}\n" for a, b, c in table[1:])
    for content in (text, workbook(Data=table)):
        assert "as row names" in str(assert_reads(content, [10, 20, 40.5], [12, 19, 33]).notes)


def test_an_unnamed_column_after_quantities_is_left_out_with_a_note():
    cases = assert_reads(
        "actual,predicted,\n10,12,2\n20,19,1\n40.5,40,3\n", [10, 20, 40.5], [12, 19, 40]
    )
    assert "Left out the cells to the right of the last name." in cases.notes


@pytest.mark.parametrize("title", ["", "My results\n", "# made on Monday, by me\n"])
def test_a_name_that_is_also_a_label_is_still_a_header(title):
    assert_reads(title + "y,p\nn,0.25\ny,0.75\ny,0.5\n", [False, True, True], [0.25, 0.75, 0.5])


def test_scores_given_as_text_leave_0_and_1_their_meaning():
    cases = in_python(truth=["0.0", "1.0", "1.0"], score=["2.5e-01", "1.00e+00", "5e-01"])
    assert cases.truth.tolist() == [False, True, True]
    assert cases.models[0].values.tolist() == [0.25, 1, 0.5]


def test_many_ids_that_repeat_are_noticed_in_a_frame_too():
    ids = [f"P{i // 2}" for i in range(24_000)]
    frame = pd.DataFrame({"patient": ids, "y": [0, 1] * 12_000, "score": 0.4})
    assert in_python(frame).repeated_ids == {"patient": 12_000}


@pytest.mark.filterwarnings("error")
def test_a_fraction_beside_an_infinity_is_refused_with_no_warning():
    with pytest.raises(ReportError, match="fraction on line 3"):
        read("y,p\n1,inf\n0,0.5\n1,0.25\n", preds=["p"])


@pytest.mark.parametrize("options", [{}, {"truth": "y", "scores": ["score"]}])
@pytest.mark.parametrize("labels", [("0", "1"), ("no", "yes")])
def test_cases_above_the_header_are_not_skipped_as_titles(labels, options):
    cases = "{},0.25\n{},0.75\n".format(*labels)
    with pytest.raises(ReportError, match="Line 3 looks like the header, but has cases above it"):
        read(f"{cases.replace('5', '4')}y,score\n{cases}", **options)
    titled = read(f"seed,42\nfolds,5\ny,score\n{cases}", **options)
    assert titled.models[0].values.tolist() == [0.25, 0.75]
