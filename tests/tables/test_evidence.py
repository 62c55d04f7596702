"""The reader sets aside only what the cells show to be no data, says so, and can be overruled."""

import pytest
from examples import IRIS, D, csv_of, read

from purela import PurelaError, Question, fit_circle, pca, read_csv, write_scores

pytestmark = pytest.mark.usefixtures("command_line_advice")

FIRMS = "Empresa,ventas,costos,plantilla\n" + "".join(
    f"{i},{row}\n"
    for i, row in enumerate(["12,9,30", "7,6,14", "15,10,41", "9,8,19", "14,12,33", "8,5,22"], 1)
)
CEREALS = (
    "name,calories,protein,sugars\nOats,110,6,1\nFlakes,100,2,2\nPuffs,110,2,3\nBran,110,6,3\n"
)
SUBTOTALS = "name,a,b\nA,1,2\nB,2,3\nSubtotal,3,5\nC,4,1\nD,2,2\nSubtotal,6,3\nTotal,9,8\n"


def said(table):
    return " ".join(table.notes)


def test_a_column_that_is_not_in_use_does_not_set_the_decimal_mark():
    text = 'x,y,note\n15.125,10.250,ok\n10.125,15.250,fine\n5.125,10.250,"3,4"\n10.125,5.250,redo\n'
    assert fit_circle(read(text)).radius == pytest.approx(5)
    assert "mark is the point, in numbers such as 15.125" in said(read(text))
    text = "fecha;masa;largo\n3.1;1,250;2,125\n4.1;3,400;1,375\n5.1;2,987;4,625\n"
    with pytest.raises(PurelaError, match="--decimal comma"):
        read(text)
    assert read(text, ignore="fecha").tolist()[0] == [1.25, 2.125]
    with pytest.raises(PurelaError, match="--decimal comma"):
        read('a,b\n15.125,1\n"3,4",2\n10.250,4\n')


def test_row_numbers_under_a_header_that_says_so_name_the_rows():
    result = pca(read(FIRMS.replace("Empresa", "Obs")))
    assert result.eigenvalues[0] == pytest.approx(2.74663418, abs=5e-9)
    assert "identify the rows: Obs (--columns keeps it)" in said(result)
    assert read(FIRMS.replace("Empresa", "Obs"), columns="all").shape == (6, 4)
    rows = [(i, i, *pair) for i, pair in enumerate([*D[::-1], (7, 7)])]
    assert read(csv_of(rows, ",Unnamed: 0,a,b")).columns == ("a", "b")


def test_a_counter_is_a_variable_if_it_is_late_or_needed():
    assert read(csv_of([(i, i * i) for i in range(9)])).shape == (9, 2)
    assert read(csv_of([(i * i, i, i % 4) for i in range(9)], "a,b,c")).shape == (9, 3)


@pytest.mark.parametrize(
    "text",
    [
        "OD,ID,length\n25.4,22.1,9\n31.8,27.9,5\n38.1,35.2,7\n",
        "OD,ID,length\n25,22,9\n32,28,5\n38,35,7\n",
        "ID,OD,length\n22.1,25,9\n27.9,32,5\n35.2,38,7\n",
        "NO,O3,CO\n1,31,5\n4,55,2\n9,20,7\n",
        "NO,O3,CO\n10,31,5\n20,55,2\n30,20,7\n",
        "index,a,b\n100,31,5\n104,55,2\n111,20,7\n",
    ],
)
def test_a_header_alone_makes_no_identifier(text):
    assert read(text).shape == (3, 3)


def test_a_word_alone_makes_no_total():
    result = pca(read(CEREALS + "Total,100,3,3\n"))
    assert result.eigenvalues[0] == pytest.approx(1.72739349, abs=5e-9)
    assert "line 6. To leave it out: --ignore-rows 5." in said(result)
    for word in ("average", "media"):
        table = read(f"g,a,b\nlow,1,2\nhigh,9,7\nlow,2,2\nhigh,8,9\n{word},4,6\n")
        assert len(table) == 5
        assert "--ignore-rows" in said(table)


def test_rows_that_add_up_are_left_out_wherever_they_stand():
    table = read(SUBTOTALS)
    assert (table.row_names, table.label) == (("A", "B", "C", "D"), None)
    assert "lines 4, 7 and 8 (--rows all keeps them)" in said(table)
    assert len(read(SUBTOTALS, rows="all")) == len(read(SUBTOTALS, rows="1-7")) == 7


def test_choosing_rows(run, saved):
    assert read(SUBTOTALS, rows="a,4-5").row_names == ("A", "C", "D")
    assert read(SUBTOTALS, ignore_rows=["B", 5]).row_names == ("A", "C")
    assert read_csv(IRIS, ignore_rows="setosa,150").numbers[::98] == (51, 149)
    assert pca(D, ignore_rows=5).mean == (2.5, 2.5)
    with pytest.raises(PurelaError, match="no row '9'"):
        read(SUBTOTALS, rows="9")
    path = saved("a,b\n1,2\n2,oops\n3\n4,1\n5,5\n")
    answer = run("pca", path, "--ignore-rows", "2", "--ignore-rows", "3", "--json").json
    assert (answer["rows"], answer["notes"][0]) == (3, "Left out as asked: lines 3 and 4.")


@pytest.mark.parametrize(
    ("top", "names"),
    [
        ("Lab 3,Group B,March\nm,V,h", ("m", "V", "h")),
        ("Masa,Largo,Tiempo\ng,m,s", ("Masa", "Largo", "Tiempo")),
        ("x,y,z\nm,m,m", ("x", "y", "z")),
        ("mass,volume,height\ng,mL,cm", ("mass", "volume", "height")),
        ("sample,Na,Nd", ("Na", "Nd")),
        ("Na,Nd,Nil", ("Na", "Nd", "Nil")),
    ],
)
def test_the_header_is_found(top, names):
    table = read(f"{top}\n1,2,3\n4,5,7\n2,2,9\n")
    assert (table.columns, len(table)) == (names, 3)


@pytest.mark.parametrize(
    "levels", ["4 f r 4 f 4", "4 4 f 4 r 4", "<25 25-29 >35 <25 >35 <25", "0 1 3+ 0 3+ 1", "1A 2A"]
)
def test_a_category_never_stops_an_analysis(levels):
    rows = [(*pair, level) for pair, level in zip(D * 2, levels.split() * 5)]
    table = read(csv_of(rows, "a,b,kind"))
    assert (table.columns, table.label) == (("a", "b"), "kind")


def test_a_sign_that_a_whole_column_shares_is_its_unit():
    result = pca(read("zona,tasa,ventas\nA,12%,30\nB,18%,41\nC,9%,28\nD,21%,39\n"))
    assert result.eigenvalues[0] == pytest.approx(1.93338095, abs=5e-9)
    assert "unit of tasa: %" in said(result)
    assert read('a,b\n"$1,200.50",1\n-$7.25,2\n$30,3\n').values[0].tolist() == [1200.5, -7.25, 30]


def test_plain_rows_are_taken_as_they_are():
    rows = [(i, i % 3 + 1, i % 4 + 1) for i in range(1, 8)]
    rows.append(tuple(map(sum, zip(*rows))))
    assert pca(rows).table.shape == pca(rows, missing="mean").table.shape == (8, 3)
    with pytest.raises(Question, match="row 8"):
        pca(dict(zip("abc", zip(*rows))))


def test_a_number_is_a_position_or_else_a_header():
    text = "pais,2019,2020\nA,1,2\nB,5,3\n"
    assert read(text, columns=[2019]).columns == read(text, columns=[2]).columns == ("2019",)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
def test_scores_are_written_as_the_input_was(saved, tmp_path, encoding):
    path = saved("año;a;b\nÑu;1,5;2\n-x;2,5;1\nEva;4;4,5\n", encoding=encoding)
    options = {} if encoding == "utf-8-sig" else {"encoding": encoding}
    result = pca(read_csv(path, **options), keep=1)
    write_scores(result, out := tmp_path / "scores.csv")
    assert out.read_bytes().startswith("año;PC1\nÑu;-0,".encode(encoding))
    assert read_csv(out, **options).tolist() == result.scores.tolist()


def test_a_second_file_keeps_its_own_mark_and_must_share_the_units(run, saved):
    fitted = saved("a;b\n1,5 kg;2\n2,25 kg;3\n4 kg;1,5\n")
    answer = run("pca", fitted, "--project", saved("a,b\n1.500,2\n", "n.csv"), "--json").json
    assert answer["projected"]["scores"] == answer["scores"][:1]
    assert "is in g" in run("pca", fitted, "--project", saved("a;b\n15 g;2\n", "n.csv")).refusal
    assert ".csv" in run("pca", fitted, "--scores", "scores.xlsx").refusal


def test_a_label_at_the_top_of_each_group_holds_for_the_group():
    text = "hoyo,x,y\nA,5,0\n,0,5\n,-5,0\n,0,-5\nB,22,0\n,20,2\n,18,0\n,20,-2\n"
    radii = [fit.radius for fit in fit_circle(read(text)).groups.values()]
    assert radii == pytest.approx([5, 2])


def test_advice_can_be_followed_in_any_shell(run):
    assert "double quotes" in run("eigen", "'2", "1;", "1", "2'").refusal
    assert "Left out as text: column 1." in said(read(",n,a,b\n" + "x,p,1,2\nx,q,2,1\n"))


@pytest.mark.parametrize("width", [200_001, 10_000_000])
def test_a_table_of_too_many_columns_is_refused(width):
    with pytest.raises(PurelaError, match="200,000 columns"):
        read("1," * width + "\n" + "2," * width)
