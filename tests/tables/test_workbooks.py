import io
import zipfile

import pytest
from examples import D, Raw, read, workbook

from purela import PurelaError
from purela.tables import xlsx

pytestmark = pytest.mark.usefixtures("command_line_advice")

TABLE = [["a", "b"], *map(list, D)]


def changed(content, name, change):
    old = zipfile.ZipFile(io.BytesIO(content))
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if name in part else old.read(part))
    return file.getvalue()


def test_the_first_sheet_with_a_table_is_taken_and_the_others_are_named():
    book = workbook({"Cover": [["Year", 2020]], "Datos": TABLE, "More": TABLE[:4]})
    assert read(book).tolist() == TABLE[1:]
    assert (
        read(book).notes[0]
        == "Read the sheet Datos. The workbook also has Cover and More (--sheet)."
    )
    assert len(read(book, sheet="more")) == len(read(book, sheet=3)) == 3
    with pytest.raises(PurelaError, match="Cover, Datos and More"):
        read(book, sheet="Less")


def test_a_table_away_from_a1_keeps_the_rows_that_the_user_sees():
    rows = [["A title"], [], *([None, None, *row] for row in [*TABLE, [6, None]])]
    table = read(workbook({"S": rows}, corner=(4, 1)), columns="1,2")
    assert (table.columns, table.tolist(), table.left_out) == (("a", "b"), TABLE[1:], (12,))


def test_every_kind_of_cell():
    inline = Raw('t="inlineStr"', "<is><r><t>ma</t></r><r><t>sa</t></r><rPh><t>x</t></rPh></is>")
    rows = [
        ["day", "hour", inline, "rate", "done"],
        *(
            [
                Raw('s="1"', f"<v>{45000 + i}</v>"),
                Raw('s="2"', f"<v>0.{i}</v>"),
                Raw("", f"<f>1/3+{i}</f><v>{i}.125</v>"),
                Raw('s="3"', f"<v>0.12345{i}</v>") if i else Raw('t="e"', "<v>#N/A</v>"),
                Raw('t="b"', f"<v>{i % 2}</v>"),
            ]
            for i in range(4)
        ),
    ]
    table = read(workbook({"S": rows}))
    assert table.columns == ("masa", "rate")
    assert table.tolist() == [[1.125, 0.123451], [2.125, 0.123452], [3.125, 0.123453]]
    assert (table.row_names[0], table.groups[:2]) == ("2023-03-16", ("TRUE", "FALSE"))


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        (Raw('t="e"', "<f>1/0</f><v>#DIV/0!</v>"), "#DIV/0!"),
        (Raw('s="1"', "<v>45000</v>"), "2023-03-15"),
        ("12%", "12%"),
        (Raw("", "<f>A1*2</f><v/>"), "=A1"),
    ],
)
def test_a_cell_that_is_no_number_is_named(cell, text):
    with pytest.raises(PurelaError, match=f"row 7, column 'b': '{text}"):
        read(workbook({"S": [*TABLE, [6, cell]]}))


def test_the_decimal_mark_of_text_leaves_stored_numbers_alone():
    book = workbook({"S": [["a", "b"], [1.125, "2,5"], [2.25, 1.125], ["0,5", 3]]})
    assert read(book).tolist() == read(book, decimal="comma").tolist()
    assert read(book).tolist() == [[1.125, 2.5], [2.25, 1.125], [0.5, 3]]


def test_every_command_takes_a_workbook(run, tmp_path):
    sheets = {"Points": [["x", "y"], [0, 0], [6, 0], [0, 8]], "A": [[2, 1], [1, "1/2"]]}
    (tmp_path / "w.xlsx").write_bytes(workbook(sheets, corner=(2, 2)))
    assert run("circle", "w.xlsx", "--json").json["radius"] == pytest.approx(5)
    answer = run("pca", "w.xlsx", "--project", "w.xlsx", "--json").json
    assert answer["projected"]["scores"] == answer["scores"]
    assert run("eliminate", "w.xlsx", "--sheet", "A", "--json").json["rank"] == 1
    assert run("pca", "--covariance", "w.xlsx", "--sheet", "2", "--json").json["kept"] == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("part", ["sheet1", "sharedStrings", "workbook.xml"])
def test_xml_that_declares_entities_is_refused(part, encoding):
    def declaring(xml):
        return ('<!DOCTYPE a [<!ENTITY b "c">]>' + xml.decode()).encode(encoding)

    with pytest.raises(PurelaError, match="entities"):
        read(changed(workbook({"S": TABLE}), part, declaring))


def test_the_unpacked_size_has_a_limit(monkeypatch):
    monkeypatch.setattr(xlsx, "LARGEST", 2_000_000)
    with pytest.raises(PurelaError, match="limit of 2 MB"):
        read(changed(workbook({"S": TABLE}), "sheet1", lambda xml: xml + b" " * 2_000_000))


def test_other_spreadsheet_files_are_refused_with_advice():
    with zipfile.ZipFile(ods := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", "<a/>")
    book = workbook({"S": TABLE})
    cut = changed(book, "sheet1", lambda xml: xml[:-30])
    for content in (ods.getvalue(), b"\xd0\xcf\x11\xe0" + bytes(600), book[:-40], cut):
        with pytest.raises(PurelaError, match=r"save it as \.xlsx or CSV"):
            read(content)


def test_filtered_rows_are_read_and_noted():
    book = changed(
        workbook({"S": TABLE}), "sheet1", lambda xml: xml.replace(b'r="3"', b'r="3" hidden="1"')
    )
    assert read(book).tolist() == TABLE[1:]
    assert "Hidden or filtered in the workbook, and read all the same: row 3" in read(book).notes[0]


def test_formulas_that_were_never_calculated_are_not_zeros():
    rows = [["a", "b", "c"], *([*row, Raw("", "<f>A2*2</f><v>0</v>")] for row in D[::-1])]
    stale = b'<calcPr fullCalcOnLoad="1"/></workbook>'
    book = changed(
        workbook({"S": rows}), "workbook.xml", lambda xml: xml.replace(b"</workbook>", stale)
    )
    with pytest.raises(PurelaError, match=r"row 2, column 'c'.* Open the workbook .* and save it"):
        read(book)
    assert read(book, ignore="c").shape == (5, 2)
    assert read(workbook({"S": rows})).shape == (5, 3)


def test_a_duration_is_no_date():
    rows = [[Raw('s="2"', f"<v>{k + 0.25}</v>"), *row] for k, row in enumerate(D)]
    assert read(workbook({"S": [["t", "a", "b"], *rows]})).row_names[:2] == ("06:00:00", "30:00:00")


def test_a_stray_cell_far_to_the_right_costs_few_columns():
    rows = [["a", "b"], *([k % 7, k * k % 11] for k in range(4000)), [1, 2, "x"]]
    table = read(
        changed(workbook({"S": rows}), "sheet1", lambda xml: xml.replace(b"C4002", b"XFD4002"))
    )
    assert (table.shape, len(table.sheet.columns)) == ((4001, 2), 12)


def test_a_number_that_is_merged_downwards_holds_for_its_rows():
    book = workbook({"S": [["T", "rate"], [20, 1.5], [None, 1.7], [30, 2.5], [None, 2.4]]})
    merged = b'<mergeCells><mergeCell ref="A2:A3"/></mergeCells></worksheet>'
    table = read(changed(book, "sheet1", lambda xml: xml.replace(b"</worksheet>", merged)))
    assert table.tolist() == [[20, 1.5], [20, 1.7], [30, 2.5]]
