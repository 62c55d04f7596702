"""What the reader settles by itself, because the words and the numbers agree."""

import codecs
import re

import pytest
from examples import Raw, csv_of, read, workbook

from purela import PurelaError, pca, read_csv, regress, write_scores
from purela.lessons import topics

pytestmark = pytest.mark.usefixtures("command_line_advice")

SAVED_BY_R = [
    [1, 2.5, 6.1],
    [2, 9.1, 19.0],
    [3, 4.2, 9.5],
    [4, 7.7, 16.3],
    [5, 1.3, 3.7],
    [6, 6.4, 13.9],
]
NAMES = ["Ana", "Luis", "Eva", "Juan", "Rosa", "Mar"]
MARKS = [[7, 8, 6], [5, 6, 9], [9, 7, 8], [4, 5, 5], [6, 9, 7], [8, 4, 6]]
CLASS = [["name", "math", "lang", "art"], *([name, *row] for name, row in zip(NAMES, MARKS))]


def file_of(text):
    return text.replace(" / ", "\n") + "\n"


def both_forms(grid):
    return csv_of(grid[1:], ",".join(grid[0])), workbook({"S": grid})


def said(table):
    return " ".join(table.notes)


@pytest.mark.parametrize("name", ["x1", "X1"])
def test_a_name_that_is_made_up_never_displaces_a_real_one(name):
    for content in both_forms([["", name, "y"], *SAVED_BY_R]):
        slope = regress(read(content), x="x1").coefficients[1]
        assert slope == pytest.approx(1.96400862, abs=5e-9)
        assert read(content, columns="x1,y").tolist()[0] == [2.5, 6.1]
        assert read(content, ignore="x1").columns == ("y",)
    assert read("a,a,a (2)\n1,2,3\n", columns="a (2)").tolist() == [[3]]
    fit = regress({"intercept": [1, 3, 2, 5], "y": [2, 6, 4, 11]})
    assert fit.coefficients["intercept"] == fit.coefficients[1]


def test_a_word_and_rising_whole_numbers_name_the_rows():
    rows = [(k, k * k % 7, k % 3) for k in (1, 2, 3, 5, 6, 7, 9, 10)]
    assert read(csv_of(rows, "obs,a,b")).columns == ("a", "b")
    assert len(read(csv_of(rows, "tube ID,tube OD,b")).columns) == 3
    assert read(csv_of(rows, "tube ID,a,b")).columns == ("a", "b")
    assert len(read(csv_of([(f"d{row[0]}", *row) for row in rows], "day,NO,NO2,O3")).columns) == 3


@pytest.mark.parametrize(
    "foot",
    [
        [[], ["Class mean", 6.5, 6.5, 6.83], ["SD", 1.87, 1.87, 1.47]],
        [["Highest", 9, 9, 9], ["Lowest", 4, 4, 5]],
        [["Promedios", 6.5, 6.5, 6.83]],
        [["SD", 1.87, 1.87, 1.47]],
        [["Nota mínima", 4, 4, 5], ["Nota máxima", 9, 9, 9], ["Nota media", 6.5, 6.5, 6.8]],
    ],
)
def test_summaries_are_set_aside(foot):
    for content in both_forms(CLASS + foot):
        result = pca(read(content))
        assert result.eigenvalues[0] == pytest.approx(1.35653986, abs=5e-9)
        assert "--rows all keeps" in said(result)


def test_a_mean_that_was_dragged_across_the_row_numbers():
    grid = [[k or "No", *row] for k, row in enumerate(CLASS)] + [[3.5, "Mean", 6.5, 6.5, 6.83]]
    assert read(both_forms(grid)[0]).tolist() == MARKS


def test_a_long_name_that_holds_such_a_word_is_data():
    text = "t,a,b / A,1,2 / B,3,4 / Queens of All Media,2,3 / C,5,9 / The Somme,4,1"
    assert len(read(file_of(text))) == 5


@pytest.mark.parametrize("levels", ["S N", "baja media", "SD ND"])
def test_a_category_whose_levels_are_such_words_raises_no_note(levels):
    rows = [(*row, level) for row, level in zip(MARKS, levels.split() * 3)]
    assert [note.key for note in read(csv_of(rows, "a,b,c,g")).notes] == ["groups"]


def test_a_formula_over_the_rows_above_is_a_word():
    def foot(formula, values):
        return [
            "",
            *(Raw("", f"<f>{formula.format(c)}</f><v>{x}</v>") for c, x in zip("BCD", values)),
        ]

    means = foot("AVERAGE({0}2:{0}$7)", [6.5, 6.5, 41 / 6])
    assert (
        read(workbook({"S": [*CLASS, means, foot("MAX({0}2:{0}7)", [9, 9, 9])]})).tolist() == MARKS
    )
    assert len(read(workbook({"S": [*CLASS, foot("{0}7+1", [9, 5, 7])]}))) == 7


@pytest.mark.parametrize("options", [{}, {"rows": "1-6"}])
def test_labels_under_a_variable_leave_it_a_variable(options):
    rows = [[a, b % 2, c] for a, b, c in MARKS]
    foot = [["", "count", 6], ["", "sum", 3], ["", "mean", 0.5]]
    assert read(csv_of(rows + foot, "a,b,c"), **options).tolist() == rows


def test_results_below_the_data_leave_a_variable():
    text = (
        "x,y / 2,1.1 / 4,2.3 / 5,3.2 / OUTPUT, / Multiple R,0.99 / R Square,0.98 / Observations,3"
    )
    assert read(file_of(text), rows="1-3").columns == ("x", "y")
    with pytest.raises(PurelaError, match="line 5, column 'x'"):
        read(file_of(text))


@pytest.mark.parametrize("last", ["5;11.2", "New South Wales 7 3"])
def test_a_row_under_another_separator_is_no_footnote(last):
    with pytest.raises(PurelaError, match="line 5"):
        read(file_of(f"x,y / 1.5,3 / 2,4.4 / 3,6 / {last}"))


def test_a_row_is_not_taken_for_a_footnote():
    text = (
        "City Lat Temp / Austin 30.3 21 / Boston 42.4 11 / Denver 39.7 10 / Salt Lake City 40.8 12"
    )
    with pytest.raises(PurelaError, match="5 cells on line 5"):
        read(file_of(text))


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (["0", "1"] * 100 + ["DK", "refused"], "DK,refused"),
        (["5", "not measured", "7", "not measured", "5", "7"], '"not measured"'),
        (["5.1", "7.2", "6.4", *["not measured"] * 4], '"not measured"'),
    ],
)
def test_a_variable_is_not_lost_to_a_few_words(run, saved, cells, words):
    path = saved(csv_of([(k * k % 11, cell) for k, cell in enumerate(cells)]))
    assert f"give --na {words};" in run("pca", path).refusal
    answer = run("pca", path, "--na", words.strip('"'), "--json").json
    assert (answer["columns"], answer["rows"]) == (["a", "b"], sum(c[0].isdigit() for c in cells))


def test_a_code_for_a_missing_value(run, saved):
    path = saved("a,b\n1,2\n-999,1\n4,3\n2,7\n")
    assert run("pca", path, "--na", "-999", "--json").json["left_out"] == [3]
    assert len(read("a;b\n1,5;2\n-99,90;1\n4;3\n", na="-99.9")) == 2
    assert len(pca({"a": [1, -999, 4, 2], "b": [2, 1, 3, "x"]}, na=[-999, "X"]).table) == 2


def test_one_group_with_several_spellings():
    def groups(*labels):
        return read(csv_of([(*row, label) for row, label in zip(MARKS, labels)], "a,b,c,g"))

    table = groups("setosa", "Setosa", "setosa.", "setosa", "virginica", "virginica")
    assert set(table.groups) == {"setosa", "virginica"}
    assert "Read Setosa and setosa. as setosa" in said(table)
    assert len(set(groups("AA", "Aa", "aa", "AA", "Aa", "aa").groups)) == 3


@pytest.mark.parametrize("drop", [2, -2])
def test_two_tables_side_by_side(drop):
    left, right = [["x", "y"], [1, 2], [2, 5], [4, 4], [3, 9]], [["t", "u", "v"], *MARKS[:5]]
    parts = [["", ""]] * -drop + left + [["", ""]] * 9, [[""] * 3] * drop + right + [[""] * 3] * 9
    for content in both_forms([[*a, "", *b] for a, b in zip(*parts)]):
        assert read(content, columns="x,y", missing="mean").tolist() == left[1:]
        assert read(content, columns="t,u,v", missing="error").tolist() == right[1:]
        with pytest.raises(PurelaError, match="--columns x,y"):
            read(content)


@pytest.mark.parametrize("unit", [" kg", ""])
def test_a_file_of_one_column_to_predict(run, saved, unit):
    fitted = saved(csv_of([(f"{w}{unit}", 2 * w + w % 2) for w in (1, 2, 4, 5)], "w,y"))

    def predict(text):
        return run("regress", fitted, "--predict", saved(file_of(text), "new.csv"))

    assert "is in g" in predict("w / 2500 g").refusal
    assert "1 name, but the rows have 2 cells" in predict("w / 2 500 / 3 500").refusal
    assert "In the new rows: Left out as a footnote" in predict("w / 3 / 6 / Source: us").out


def test_a_separator_at_the_end_of_every_line_but_the_last():
    for header in ("a;b;c;", "a;b;c"):
        assert read(file_of(f"{header} / 7;8;6; / 5;6;9; / 9;7;8")).tolist() == MARKS[:3]


def test_a_header_over_two_rows():
    top = [["Weight", "Sepal", "", "Height"], ["", "length", "width", ""]]
    for content in both_forms(top + [[k * k, *row] for k, row in enumerate(MARKS)]):
        assert read(content).columns == ("Weight", "length", "width", "Height")


@pytest.mark.parametrize(
    ("top", "names"),
    [
        ([["Name", "Sales", "", ""], ["", 2020, 2021, 2022]], ("2020", "2021", "2022")),
        ([["", "First", "", "Second"], ["Name", "a", "b", "a"]], ("First a", "b", "Second a")),
    ],
)
def test_a_name_that_is_merged_over_several(top, names):
    for content in both_forms(top + CLASS[1:]):
        assert (read(content).columns, read(content).tolist()) == (names, MARKS)


def test_values_to_predict_with_decimal_commas(run, saved):
    fitted, new = saved("w;y\n1,5;3\n2;4\n4;8,5\n"), saved("2,5\n3,5\n", "new.csv")
    assert run("regress", fitted, "--predict", new, "--json").json["predictions"]["x"] == [
        [2.5],
        [3.5],
    ]


def test_scores_from_a_workbook_open_in_excel_and_no_name_is_lost(run, tmp_path, saved):
    (tmp_path / "w.xlsx").write_bytes(workbook({"S": CLASS}))
    run("pca", "w.xlsx", "--scores", "t.csv")
    assert (tmp_path / "t.csv").read_bytes().startswith(codecs.BOM_UTF8 + b"name,PC1")
    path = saved(both_forms(CLASS)[0])
    names = ["李", "Ana"] * 3
    write_scores(pca(read_csv(path, encoding="cp1252"), label=names), tmp_path / "t.csv")
    assert read_csv(tmp_path / "t.csv").groups == tuple(names)


@pytest.mark.parametrize(
    ("typed", "key", "x"),
    [
        ("1,2|3; 2,4|6", "particular", [3, 0]),
        ("[1,2 | 3; 4,5 | 6]", "x", [-1, 2]),
        ("0,5 1|2,5; 1 1|3", "x", [1, 2]),
    ],
)
def test_a_bar_with_commas(run, typed, key, x):
    assert run("solve", typed, "--json").json[key] == x


def test_a_matrix_may_begin_with_a_minus_and_a_letter(run):
    assert run("rank", "-sqrt(2) 1; 2 -sqrt(2)", "--json").json["rank"] == 1
    assert run("rank", "-sqrt(2),1;2,1", "--json").json["rank"] == 2
    assert "no option -x" in run("rank", "1 2", "-x").refusal


@pytest.mark.parametrize("command", [name for name in topics.NAMES if name != "demo"])
def test_every_answer_shows_what_was_typed(run, command):
    operands = topics.definition_of(command).operands
    typed = (
        ["23 3; 3 29; 7 7"]
        if operands == "FILE"
        else ["23 3; 3 29", "17 19"][: len(operands.split())]
    )
    typed = ["2A", "A=23 3; 3 29"] if command == "calc" else typed
    assert re.search(r"23\D+3\b.*\n.* 3\D+29\b", run(command, *typed).out.replace("v₂", ""))


def test_so_do_a_covariance_matrix_and_a_refusal(run):
    assert "C = [ 23   3 ]" in run("pca", "--covariance", "23; 3 29", "--scale", "standard").out
    assert "Read as [1 2; 2 4] and [1; 3]." in run("solve", "1,2; 2,4", "1 3").refusal
