import random

import pytest
from examples import D, csv_of, read
from hypothesis import given
from hypothesis import strategies as st

from purela import PurelaError, fit_circle, pca, read_csv
from purela.tables import column
from purela.tables import table as table_module
from purela.tables import text as reading

pytestmark = pytest.mark.usefixtures("command_line_advice")

ROWS = [[1.5, 20.0], [2.25, 10.0], [-3.0, 45.5]]


@st.composite
def saved_tables(draw):
    """A table of numbers, and one of the ways in which it might have been saved."""
    flag, one_of = lambda: draw(st.booleans()), lambda *xs: draw(st.sampled_from(xs))
    m, generator = draw(st.integers(2, 5)), random.Random(draw(st.integers(0, 10**6)))
    rows = [
        [generator.randint(-99999, 99999) / 100 for _ in range(m)] for _ in range(one_of(3, 9, 140))
    ]
    separator, header = (
        one_of(",", ";", "\t", " ", "   "),
        one_of("none", "plain", "empty", "short"),
    )
    comma, spaced = flag(), not separator.strip(" ")
    quote, pad = flag() or (comma and separator == ","), "" if spaced else one_of("", " ")
    end = "" if spaced else one_of("", separator)

    def line(cells):
        return separator.join(pad + (f'"{c}"' if quote or not c else c) + pad for c in cells) + end

    names = [f"año{j}" for j in range(m)]
    lines = list(one_of([], ["My measurements", ""], ["# saved 2020, by hand"]))
    if flag() and not spaced:
        lines.insert(0, f"sep={separator}")
    if header != "none":
        lines.append(line([""] * (header == "empty") + names))
    for i, row in enumerate(rows):
        cells = [f"{x:.2f}".replace(".", "," if comma else ".") for x in row]
        lines.append(line([str(i + 1)] * (header in ("empty", "short")) + cells))
        lines += [one_of("", separator * (m - 1))] * (i == 1 and flag())
    text = one_of("", "\ufeff") + one_of("\n", "\r\n", "\r").join(lines) + one_of("", "\n")
    return text, rows, None if header == "none" else tuple(names)


@given(saved_tables())
def test_however_a_table_is_saved_the_same_numbers_come_back(case):
    text, rows, names = case
    table = read(text)
    assert table.tolist() == rows
    assert names in (None, table.columns)


@pytest.mark.parametrize(
    "text",
    [
        "a,b\n1.5,20\n2.25,10\n-3,45.5",
        "a;b\n1,5;20\n2,25;10\n−3;45,5\n",
        "1,5 20\n2,25 10\n-3 45,5\n",
        "a\t\tb\n1.5\t20\n2.25\t\t10\n-3\t45.5\n",
        "a|b\n1.5|20\n2.25|10\n-3|45.5\n",
        "# a b\n1.5e0 2e1\n2.25 10\n-3 45.5\n",
        "Part 7, gauge B\nOperator,Ana\nPoints,3\n\na,b\n1.5,20\n2.25,10\n-3,45.5\n",
        "Report,,\n,,\nname,a,b\n,(mm),(kg)\nx,1.5,20\ny,2.25,10\nz,-3,45.5\nTotal,0.75,75.5\n",
        "```csv\na,b\n1.5,20\n# 9,9\n2.25,10\n-3,45.5\n```\n",
        "a,b\n1.5,20\n2.25,10\n-3,45.5\nSource: our laboratory\n",
        "a,,b,\n1.5,,20,\n2.25,,10,\n-3,,45.5,\n,,,\n",
        'name,a,b\n"two\nlines",1.5,20\n"with, comma",2.25,10\n#3\0,-3,45.5\n',
        "name\ta\tb\nPlot 11\t1.5\t20\nPlot 12\t2.25\t10\nPlot 13\t-3\t45.5\n",
        "day,a,b\n2020_01,1.5,20\n2020_02,2.25,10\n2020_03,-3,45.5\n",
        "day;a;b\n01.02.2020;1,5;20\n02.02.2020;2,25;10\n03.02.2020;-3;45,5\n",
        ",0,1\n0,1.5,20\n1,2.25,10\n2,-3,45.5\n",
        "country,1990,2000\nChile,1.5,20\nPeru,2.25,10\nCuba,-3,45.5\n",
        "n,a,b\nx,1.5,20\ny,2.25,10\nz,-3,45.5\nMedia,0.25,25.17\nDesv,2.8,18\nFuente: INE,,\n",
        "n,a,b\nx,1.5,20\ny,2.25,10\nz,-3,45.5\nTotal nacional,0.75,75.5\n",
        "sector,a,b\nEnergy,1.5,20\nRetail,2.25,10\nMedia,-3,45.5\n",
        "state,a,b\nND,1.5,20\nOH,2.25,10\nSD,-3,45.5\n",
        "a;b\n1,5;20\n2,25;10\n-3;45,5\n;\nFuente INE;\n",
        "point,a,b\nunit,cubit,cubit\n1,1.5,20\n2,2.25,10\n3,-3,45.5\n",
        "id,a,b\n,degC,kPa\n1,1.5,20\n2,2.25,10\n3,-3,45.5\n",
        ",0,1\n5,1.5,20\n7,2.25,10\n12,-3,45.5\n",
        "n,a,b\nunit,1.5,20\nbox,2.25,10\nkit,-3,45.5\n",
        "no,1.5,20\nyes,2.25,10\nno,-3,45.5\n",
        "a,b,\n1,1.5,20,\n2,2.25,10,\n3,-3,45.5,\n",
        'n,a,b\n"one\n2,3,4",1.5,20\n"see 5,\n6,7,8 too" ,2.25,10\nz,-3,45.5\n',
        "a,b\n1.5,20\n2.25,10\n-3,45.5\n\x1a",
        "a,b\n1.5,20\n2.25,10\n-3,45.5\x1a",
        "a,b,\n1.5,20,\n2.25,10,7\n-3,45.5,\n",
        "a,b,,\n1.5,20,,\n2.25,10,,check\n-3,45.5,,\n",
        "a,b\n1.5%,$20\n2.25%,$10\n-3%,$45.50\n",
        "a;b\n1,5 €;20 kg\n2,25 €;10 kg\n-3 €;45,5 kg\n",
        "900 nm,902 nm\n1.5,20\n2.25,10\n-3,45.5\n",
        "n,a,b\nx,1.5,20\ny,2.25,10\nz,-3,45.5\nSource: INE, 2020\n",
        "a b\n1.5 20\n2.25 10\n-3 45.5\nSource: survey of 2020\n",
        "n,a,b\nx,1.5,20\ny,2.25,10\nz,-3,45.5\nFuente: INE, censo, anexo\n",
        "a,b,,what,value\n1.5,20,,mean,0.25\n2.25,10,,n,3\n-3,45.5,,,\n",
        "3\n1.5 20\n2.25 10\n-3 45.5\n",
    ],
)
def test_forms_that_people_use(text):
    assert read(text).tolist() == ROWS


def test_decimal_commas_and_thousands():
    assert read("peso;talla\n0,250;1,5\n1,125;2,75\n").tolist() == [[0.25, 1.5], [1.125, 2.75]]
    assert read("a;b\n1.234,5;2.500\n1\xa0000;7\n").tolist() == [[1234.5, 2500], [1000, 7]]
    assert read('a,b\n"1,234.5","2,500"\n1,7\n').tolist() == [[1234.5, 2500], [1, 7]]
    assert read("a;b\n1.250;2.500\n", decimal=".").tolist() == [[1.25, 2.5]]
    assert read("a;b\n1.250;2.500\n", decimal=",").tolist() == [[1250, 2500]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a;b\n1.250;2.500\n3.125;7\n", "--decimal"),
        ("a\tb\n1,250\t2\n3,125\t7\n", "--decimal"),
        ("x,y\n1,5,2,5\n3,5,4,5\n", "--separator"),
        ("peso\n1,5\n2,5\n", "--separator"),
        ("0,1,2\n.5,.2,.1\n.3,.1,.9\n.4,.8,.2\n", "--header"),
        ("0,1\n15.0,10.0\n10.0,15.0\n5.0,10.0\n", "--header"),
        (",101,87,203\nA,1,2,3\nB,4,5,7\n", "--header"),
        (
            "China,1400,9600,17000\nPeru,34,1285,240\nChile,19,756,300\nCuba,11,110,100\n",
            "--header",
        ),
        ("wine,280,315\nA,0.5,0.6\nB,0.3,0.8\nC,0.9,0.1\n", "--header"),
        ("0,1,2\n51,72,33\n84,25,96\n47,48,69\n", "--header"),
        ("x,5,2\n1,5,6\n2,3,8\n3,9,1\n", "--header yes"),
        ("0,1,2,3\n5,3,9,1\n2,8,1,1\n", "--header"),
        ("gene,0,6,24\nA,1.5,2.5,0.1\nB,0.3,9.1,2.2\n", "--header"),
        ("Alumno,1,2,3\nAna,5,7,4\nLuis,6,6,7\n", "--header"),
        ("n\ta\tb\nA\t1.234\t12\nB\t2.500\t15\nC\t987\t11\n", "--decimal"),
        ("n;p1;p2\nAna;NP;aus\nLuis;5;6\nEva;7;8\n", "line 2, column 'p1': 'NP'"),
        ("a,b\n<0.1,<0.2\n2,1\n3,5\n", "line 2, column 'a'"),
        ("c,r,a,b\nA,n,1,2\nB,s,2,1\nWashington, DC,s,4,4\n", "on line 4"),
        ("a,b\n1,3.5\n2,4.1 kg\n3,3.9 kg\n4,5.2 kg\n", "'4.1 kg'"),
        ("(5, 0)\n(0, 5)\n(-5, 0)\n", "brackets"),
        ("a,b\n1,2\n3\n4,5\n", "on line 3"),
        ("n,a,b\nx,1.5,20\ny,2.25,10\nz,-3,45.5\n,0.75,75.5\n", "--ignore-rows 4"),
        ("n,a,b\nAna,5,2\nBo,4,1\nCy,3,4\nDi,1,1\nEspaña,13,8\n", "--ignore-rows 5"),
        ("a,b\n1,2\n3,4\n5,6,7\n", "on line 4"),
        ("n,a,b\nx,1,2\ny,3,4\nz,5\n", "on line 4"),
        ("a,b\n1,2\nlost words\n4,5\n", "on line 3"),
        ('a,b,c\n1,2,x\n3,4,"y\n5,6,z\n7,8,w\n', "line 3 is not closed"),
        ("a,b\n1,2\n3,oops\n4,5\n", "line 3, column 'b': 'oops'"),
        ("a,b\noops,2\n3,4\n4,5\n", "line 2, column 'a': 'oops'"),
        ("1,oops\n3,4\n4,5\n", "line 1, column 2: 'oops'"),
        ("a,b\n1,2\n3,-Inf\n4,5\n", "line 3, column 'b'"),
        ("a,b\n1,2\n3,1e999\n4,5\n", "line 3, column 'b'"),
        ("a,b\n1,2\n3,1_0\n4,5\n", "'1_0'"),
        ("a,b\n1,12\n3,15%\n4,9\n", "'15%' differs in its unit"),
        ("a,b\n1,$12\n3,15\n4,$9\n", "'15' differs in its unit"),
        ("m;v\nA; 1.200\nB; 300\nC; 9.100\n", "--decimal"),
        ('m,v\nA,"$ 1,200"\nB,$ 300\n', "--decimal"),
        ("Nombre,Peso kg,Talla cm\nAna,ausente,retirada\nB,5,7\nC,2,9\n", "'ausente'"),
        ("Nombre,Peso,Talla\nAna,s/i,s/i\nB,5,7\nC,2,9\nD,1,1\n", "'s/i'"),
        ("masa,vol\n1.2a,2.3b\n4,5\n2,2\n", "'1.2a'"),
        ("a,b\n1,<1\n2,3\n3,<1\n4,5\n5,3\n6,5\n7,3\n", "'<1'"),
        ("a,b\n1,low\n2,0.7\n3,low\n4,0.5\n", "'low'"),
        ("a,b\n1,<0.1\n2,<0.1\n3,<0.1\n4,0.5\n", "'<0.1'"),
        ("a,b\n1,5\n2,6\n3,NP\n4,5\n5,7\n6,NP\n7,4\n8,6\n", "line 4, column 'b': 'NP'"),
        ("a;b\n1,5;1\n2.5;2\n3,5;4\n", "'2.5' has the other decimal mark"),
        ("a;b\n1,5;1.5\n2,5;2.5\n", "--ignore"),
        ("a,b,c\n1,2,3\n2,1,5\n4,4,4\n11:15,4,5,6\n", "on line 5"),
        ("n,a,b\nA,(12.5),(5.1)\nB,1,2\nC,3,1\n", r"line 2, column 'a': '\(12.5\)'"),
        ('a,b,c\n1,2,x\n3,4,"\n5,6,"\n7,8,w\n', "line 3 is not closed"),
        ("a,b\nx,y\n", "no rows with numbers"),
        ("\n\n", "empty"),
        ("PK\x03\x04 and so on", "save it as .xlsx or CSV"),
    ],
)
def test_what_cannot_be_read_rightly_is_refused_with_its_cause(text, message):
    with pytest.raises(PurelaError, match=message):
        read(text)


@pytest.mark.parametrize("years", ["1990,2000,2019", "2021,2020,2019"])
def test_a_header_of_years(years):
    assert read(f"pais,{years}\nA,1900,2100,2300\n").columns == tuple(years.split(","))
    assert len(read(f"Ana,{years}\nEva,1980,1999,2005\n")) == 2


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("Ana,1900,2100\nBo,1750,1800\nCy,2400,2300\nDi,2000,2200\n", (4, 2)),
        ("1,5,7\n2,5.5,6.1\n4,4.2,6.8\n3,4.9,7.2\n", (4, 3)),
        ("Ana,5,6,7\nBo,5.5,6.1,4.2\nCy,3.8,5.5,6.1\nDi,4.4,4.9,6.2\n", (4, 3)),
        ("0,1\n0.707,0.707\n-0.707,0.707\n0.6,-0.8\n", (4, 2)),
        ("0,1\n1,3\n2,5\n3,7\n", (4, 2)),
        (",4.5,6.1\n1,5.0,5.8\n3,4.1,7.2\n2,3.9,6.6\n", (3, 3)),
        ("country,2020\nA,5\nB,3\nC,9\n", (3, 1)),
        ("My data\n1;2\n2;1\n3;4\n", (3, 2)),
        ("My data\nL,h\n1,2\n2,1\n3,4\n", (3, 2)),
        ("g,a,b\ngood,1,2\npoor,2,1\ngood,3,5\naverage,5,3\naverage,4,4\n", (5, 2)),
        ("n,a,b\nAna,5,2\nBo,4,1\nCy,3,4\nMax,9,1\nAverage,5.25,2\n", (4, 2)),
        ("n,a,b\nAna,5,2\nBo,4,1\nCy,3,4\nMin,3,1\nMean,4,2.33\n", (3, 2)),
        ("a,b\n1,2\n2,1\n3,4\nTotal,7\n", (3, 2)),
        ("n,a,b\nA,1,2\nB,2,3\nC,4,1\nD,2,3\nMedia,2.3,2.3\nDE,1.3,1.0\nModa,2,3\n", (4, 2)),
        ("n,a,b\nA,1,2\nB,2,3\nC,4,1\nΣx,7,6\nQ1,1.5,1.5\nMax,4,3\n", (3, 2)),
        ("a,b\n1,2\n2,1\n3,3\n", (3, 2)),
        ("a,b\n0,0\n1,0\n0,1\n1,1\n", (4, 2)),
        ("n,a,b\nAna,5,2\nBo,4,1\nCy,3,4\nMax,5,4\n", (3, 2)),
        ("n,a,b\nAna,5,2\nBo,4,1\nCy,3,4\nMax,6,4\n", (4, 2)),
        ("n,a,b\nTotal,12,7\nAna,5,2\nBo,4,1\nCy,3,4\n", (3, 2)),
        ("n,a,rate\nAna,5,0.2\nBo,4,0.1\nCy,3,0.4\nTotal,12,0.21\n", (3, 2)),
        ("n,a,b\nAna,33.3,2\nBo,33.3,1\nCy,33.3,4\nTOTAL:,100.0,7\n", (3, 2)),
    ],
)
def test_the_first_and_last_rows_are_kept_if_they_are_data(text, shape):
    assert read(text).shape == shape


@pytest.mark.parametrize("text", ["a,b,g\n1,2,u\n2,1,v\n3,4,u\nNA,,v\n", "NA,NA\n1,2\n2,1\n3,4\n"])
def test_a_first_or_last_row_with_no_number_is_still_a_row(text):
    assert len(read(text, missing="mean")) == 4


def test_rows_in_python_may_have_labels_and_gaps_if_the_options_say_so():
    rows = [(x, y, "ab"[x % 2]) for x, y in [*D, (6, None)]]
    assert pca(rows, label=3).eigenvalues == pytest.approx([1.8, 0.2])
    assert pca(rows, missing="mean").eigenvalues == pytest.approx([1.604743, 0.395257], abs=5e-7)


def test_a_number_among_many_remarks_does_not_make_a_variable():
    assert read("a,b,c\n" + "1,2,fine\n2,1,\n" * 50 + "3,3,3\n").columns == ("a", "b")


def test_options_settle_what_is_ambiguous():
    text = "0,1,2\n.5,.2,.1\n.3,.1,.9\n.4,.8,.2\n"
    assert (len(read(text, header=True)), len(read(text, header=False))) == (3, 4)
    assert read("peso\n1,5\n2,5\n", separator=";").tolist() == [[1.5], [2.5]]
    assert read("9,9\n8,8\na,b\n1,2\n", skip=2).tolist() == [[1, 2]]


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_what_comes_late_in_a_long_file_is_treated_as_if_it_came_early(end):
    lines = ["a;b;c", *(f"{i};{i % 7};{'xy'[i % 2]}" for i in range(20_000))]
    lines[9000], lines[15_000], lines[19_000] = '1;2;"two\nlines"', "0,5;1;x", "5;NA;y"
    table = read(end.join([*lines, "Fuente: INE;;"]))
    assert (len(table), table.left_out, table.values[0][14_999]) == (19_999, (19_002,), 0.5)
    lines[19_500] = "5;oops;y"
    with pytest.raises(PurelaError, match="line 19502, column 'b'"):
        read(end.join(lines))


@pytest.mark.parametrize("cell", ["", "NA", "NaN", "n/a", ".", " null ", "#N/A", "?", "-"])
def test_a_missing_cell(cell):
    text = csv_of([*D, (6, cell)])
    result = pca(read(text))
    assert result.eigenvalues == pytest.approx([1.8, 0.2])
    assert "line 7" in result.notes[0]
    filled = pca(read(text, missing="mean")).eigenvalues
    assert filled == pytest.approx([1.604743, 0.395257], abs=5e-7)
    with pytest.raises(PurelaError, match="line 7, column 'b'"):
        read(text, missing="error")


def test_only_a_used_value_can_cost_a_row():
    text = "x,y,z,sex\n0,0,,m\n6,0,1,NA\n0,8,2,f\n"
    assert (len(read(text)), len(read(text, ignore="z"))) == (2, 3)
    assert fit_circle(read(text)).radius == pytest.approx(5)


@pytest.mark.parametrize("name", ["id", " ID ", "", "rownames", "Unnamed: 0", "sample_id"])
def test_an_identifier_names_the_rows(name):
    table = read(csv_of([(100 * x, x, y) for x, y in D], f"{name},a,b"))
    assert table.tolist() == list(map(list, D))
    assert table.row_names == ("100", "200", "300", "400", "500")


def test_what_only_looks_like_an_identifier_stays_a_variable():
    assert read(csv_of(D)).columns == ("a", "b")
    assert read("index,b\n1.52,1\n1.33,2\n").columns == ("index", "b")
    assert read("NO,O3\n12,31\n15,55\n").columns == ("NO", "O3")
    assert read("obs,pred\n10,11\n20,19\n31,33\n").columns == ("obs", "pred")
    assert read("obs,pred\n1,11\n2,19\n3,33\n").columns == ("pred",)
    assert "Kept as a variable" in read("id,b\n1,1\n1,2\n2,4\n").notes[0]
    assert read("id,b\n007,1\n008,2\n").row_names == ("007", "008")
    assert read("id,b\n7,1\n8,2\n", columns="id,b").columns == ("id", "b")


def test_choosing_columns():
    text = "Kind,Name, Long One ,b,c,d\n1,p,1,2,3,4\n1,q,2,3,4,9\n2,r,5,5,5,5\n"
    assert read(text, columns=["long one", 5]).columns == ("Long One", "c")
    assert read(text, columns="4-6", ignore="C").columns == ("b", "d")
    table = read(text, label=1)
    assert (table.groups, table.row_names, table.shape) == (
        ("1", "1", "2"),
        ("p", "q", "r"),
        (3, 4),
    )
    with pytest.raises(PurelaError, match=r"no column 'e'.*Kind, Name"):
        read(text, columns="e")
    assert read("a,a,a\n1,2,3\n").columns == ("a", "a (2)", "a (3)")


def test_the_columns_of_a_circle():
    assert fit_circle(read("t,Y,X\n1,0,0\n2,0,6\n4,8,0\n")).center == pytest.approx((3, 4))
    assert fit_circle(read("0 9 0\n6 9 0\n0 9 8\n")).center == pytest.approx((3, 4))
    three = read("e,n,h\n0,0,1\n6,0,2\n0,8,4\n")
    assert fit_circle(three, columns="n,e").center == pytest.approx((4, 3))
    with pytest.raises(PurelaError, match="--columns"):
        fit_circle(three)


def test_encodings(saved):
    path = saved("año;b\n1,5;2\n", encoding="cp1252")
    with pytest.raises(PurelaError, match="--encoding cp1252"):
        read_csv(path)
    assert read_csv(path, encoding="cp1252").columns == ("año", "b")
    assert read_csv(saved("año\tb\n1\t2\n", encoding="utf-16"), encoding="utf-16").shape == (1, 2)
    for encoding in ("klingon", "hex"):
        with pytest.raises(PurelaError, match="not a text encoding"):
            read_csv(path, encoding=encoding)


def test_a_file_past_the_limit_is_refused_before_its_cells_are_read(saved, monkeypatch):
    text = "a,b\n" + "1,2\n" * 5000
    for module in (table_module, reading):
        monkeypatch.setattr(module, "MOST_CELLS", 1000)
    with pytest.raises(PurelaError, match="limit"):
        read(text)
    monkeypatch.delattr(column.Column, "add_text")
    with pytest.raises(PurelaError, match="limit"):
        read_csv(saved(text))


def test_columns_in_a_dict_follow_the_same_rules():
    frame = {
        "id": range(6),
        "a": [1, 2, 3, 4, 5, 6],
        "b": [2, 1, 4.0, 3, 5, None],
        "g": list("xxyyxy"),
    }
    result = pca(frame)
    assert result.eigenvalues == pytest.approx([1.8, 0.2])
    assert (result.table.identifier, result.table.label) == ("id", "g")
    assert "row 6" in result.notes[0]
    assert result.transform({"B": [2], "A": [1], "other": [0]})[0] == result.scores[0]
    assert result.transform({"b": 2, "a": 1}) == result.scores[0]
    assert pca({"a": {0: 1, 1: 5}, "b": {0: 2, 1: 3}}).mean == (3, 2.5)
    assert len(pca({"n": ["x", "y", "Total"], "a": [1, 2, 3], "b": [4, 1, 5]}).table) == 2
    with pytest.raises(PurelaError, match="row 2, column 'a': 'x'"):
        pca({"a": [1, "x", 3], "b": [1, 2, 4]})
