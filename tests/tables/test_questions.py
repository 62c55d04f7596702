"""Where the numbers alone suggest another reading, the reader asks. Each answer can be pasted."""

import pickle
import random
from contextlib import suppress
from statistics import mean, stdev

import pytest
from examples import csv_of, read, seeds, workbook
from hypothesis import given, settings

from purela import PurelaError, Question, pca, regress

HOURS = "hours,sleep,score / 1,7,52 / 2,6,55 / 3,8,63 / 4,5,64 / 5,7,72 / 6,6,75 / 7,8,83 / 8,6,84"
MARKS = (
    "name,math,lang,art / Ana,7,8,6 / Luis,5,6,9 / Eva,9,7,8 / Juan,4,5,5 / Rosa,6,9,7 / Mar,8,4,6"
)
CORRELATIONS = "1 0.6 0.3 / 0.6 1 0.5 / 0.3 0.5 1"


@pytest.fixture
def answered(run, saved):
    """The options that a command offers on a file, and its JSON with each of them pasted."""

    def answered(text, command, *options):
        words = (command, saved(text.replace(" / ", "\n")), *options, "--json")
        answers = run(*words).answers
        return [" ".join(each) for each in answers], *(run(*words, *a).json for a in answers)

    return answered


def test_a_variable_that_happens_to_count(answered):
    options, kept, apart = answered(HOURS, "regress", "--y", "score")
    assert options == ["--columns all", "--label hours"]
    assert kept["coefficients"] == pytest.approx([36.51891074, 4.87518911, 1.51588502], abs=5e-9)
    assert apart["x"] == ["sleep"]
    _, kept, apart = answered(HOURS.replace("hours", "hours of study"), "pca")
    assert (len(kept["columns"]), apart["columns"]) == (3, ["sleep", "score"])


def test_no_question_is_asked_of_what_the_user_has_chosen(run, saved):
    path = saved(HOURS.replace(" / ", "\n"))
    assert run("regress", path, "--y", "score", "--x", "hours", "--json").json["x"] == ["hours"]
    assert run("regress", path, "--y", "hours", "--json").json["x"] == ["sleep", "score"]
    assert run("pca", path, "--ignore", "sleep", "--json").json["columns"] == ["hours", "score"]
    assert run("pca", path, "--supplementary", "hours").status == 0


def test_an_answer_does_not_bring_back_what_was_surely_set_aside(answered):
    rows = [f"{7 * k % 11},{row}" for k, row in enumerate(HOURS.split(" / "))]
    text = " / ".join(["id,hours,sleep,score", *rows[1:]])
    assert answered(text, "pca")[1]["columns"] == ["hours", "sleep", "score"]
    text = "n,a,b / A,1,2 / B,2,4 / Subtotal,3,6 / C,4,1 / D,5,2 / E,12,9"
    assert answered(text, "pca")[1]["row_names"] == list("ABCDE")
    assert answered(HOURS.replace("sleep", "all"), "pca")[1]["columns"] == ["hours", "all", "score"]


def test_data_that_happen_to_add_up(answered):
    text = "conc,abs / 1,0.051 / 2,0.099 / 3,0.151 / 4,0.200 / 10,0.501"
    options, kept, apart = answered(text, "regress")
    assert options == ["--rows all", "--ignore-rows 5"]
    assert (kept["coefficients"][1], apart["rows"]) == (pytest.approx(0.05008), 4)


@pytest.mark.parametrize(
    "foot",
    [
        ",6.5,6.5,6.83",
        "Overall,6.5,6.5,6.8 / Spread,1.87,1.87,1.47",
        "World,39,39,41",
        ",39,39.2,41",
    ],
)
def test_a_summary_with_no_word(answered, foot):
    _, kept, apart = answered(f"{MARKS} / {foot}", "pca")
    assert kept["rows"] == 7 + foot.count("/")
    assert apart["eigenvalues"][0] == pytest.approx(1.35653986, abs=5e-9)


@pytest.mark.parametrize("place", ["Ana", "Juan"])
def test_a_total_with_no_word_may_stand_anywhere_and_hold_a_rate(answered, place):
    _, _, apart = answered(MARKS.replace(place, f"World,39,39,6.9 / {place}"), "pca")
    assert apart["eigenvalues"][0] == pytest.approx(1.35653986, abs=5e-9)


def test_rows_below_a_summary(answered):
    _, kept, apart = answered(f"{MARKS} / Nota media,6.5,6.5,6.83 / Aprobados,5,5,6", "pca")
    assert (kept["row_names"][-2:], apart["rows"]) == (["Mar", "Aprobados"], 6)


@pytest.mark.parametrize("total", ["", " / Total,80,53"])
def test_subtotals_with_no_word(answered, total):
    text = "m,a,b / E,10,7 / F,12,9 / M,15,8 / T1,37,24 / A,11,6 / Y,14,10 / J,18,13 / T2,43,29"
    assert answered(text + total, "pca")[2]["row_names"] == list("EFMAYJ")


def test_a_triangle_is_not_taken_for_rows_with_gaps(run, saved):
    assert run("pca", saved(",a,b,c\na,1,,\nb,.6,1,\nc,.3,.5,1\n")).answers[0] == ["--covariance"]


def test_named_columns_past_a_blank_one(answered):
    _, one, first = answered("a,b,,c,d / 1,2,,5,1 / 3,1,,2,2 / 2,5,,4,7 / 7,4,,,", "pca")
    assert (one["columns"], one["rows"]) == (list("abcd"), 3)
    assert (first["columns"], first["rows"]) == (list("ab"), 4)


@pytest.mark.parametrize("last", ["980", "2,000"])
def test_thousands_or_decimals(answered, last):
    text = f"city;pop;area / A;1,250;12 / B;3,400;15 / C;12,500;19 / D;{last};11"
    _, decimals, thousands = answered(text, "pca")
    assert thousands["mean"][0] == (17150 + int(last.replace(",", ""))) / 4
    assert decimals["mean"][0] == pytest.approx((17.15 + float(last.replace(",", "."))) / 4)


@pytest.mark.parametrize("text", [CORRELATIONS, ",a,b,c / a,1,.6,.3 / b,.6,1,.5 / c,.3,.5,1"])
def test_a_matrix_is_not_taken_for_rows(answered, run, text):
    options, matrix, rows = answered(text, "pca")
    assert (options, rows["rows"]) == (["--covariance", "--rows all"], 3)
    assert matrix["eigenvalues"][0] == pytest.approx(1.94378083, abs=5e-9)
    assert run("pca", CORRELATIONS.replace(" /", ";")).answers[0] == ["--covariance"]
    assert run("pca", "1 5; 5 2").status == 0  # no covariance matrix has a negative eigenvalue


def test_in_python_a_question_has_keywords_and_its_choices_as_data():
    with pytest.raises(Question, match="pca_from_covariance"):
        pca(read(CORRELATIONS.replace(" / ", "\n")))
    with pytest.raises(Question, match='columns="all"') as asked:
        regress(read(HOURS.replace(" / ", "\n")), y="score")
    question = pickle.loads(pickle.dumps(asked.value))
    assert [each[1:] for each in question.choices] == [("columns", "all"), ("label", "hours")]
    assert "¿Es una variable?\n  Sí" in question.text("es")


@pytest.mark.parametrize("name", ["$(a)", "`b`", 'c"d', "e,f", "-g", "3"])
def test_a_name_that_a_shell_would_change_is_never_offered_for_pasting(answered, name):
    quoted = '"' + name.replace('"', '""') + '"'
    options, _, apart = answered(HOURS.replace("hours", quoted), "pca")
    assert options[1] == f"--label {3 if name == '3' else 1}"
    assert apart["columns"] == ["sleep", "score"]


def test_a_designed_experiment_raises_no_question():
    design = [(a, b, 0) for a in (-1, 1) for b in (-1, 1)] + [(0, 0, 0), (1, 0, 1), (-1, 0, -1)]
    rows = [(*point, 10 + k * k % 7) for k, point in enumerate([*design, (0, 0, 0)])]
    assert read(csv_of(rows, "t,p,q,y")).shape == (8, 4)


def saved_table(seed):
    """Numbers, and a file that holds them among the things that people add to a table."""
    pick = random.Random(seed)
    one_of, n, m = pick.choice, pick.choice([4, 5, 7, 12, 130]), pick.randint(2, 4)
    decimals, top = one_of([0, 1, 2, 3]), one_of([9, 500, 90_000])
    numbers = [[round(pick.uniform(-top / 5, top), decimals) for _ in range(m)] for _ in range(n)]
    series = one_of([None, None, lambda i: i + 1, lambda i: 5 * i, lambda i: 2 ** (i % 12)])
    numbers = [[float(series(i)), *row[1:]] if series else row for i, row in enumerate(numbers)]
    rows, header = [list(row) for row in numbers], [f"año{j}" for j in range(m)]
    kind, start = one_of(["", "names", "counter"]), one_of([0, 1])
    if kind:
        header = [one_of(["", "Empresa", "obs", "X", "t"]), *header]
        rows = [[f"firm {i}" if kind == "names" else i + start, *row] for i, row in enumerate(rows)]
    if extra := one_of([None, ["ok", "3,4", "redo", "fine"], ["4", "f", "r"], ["<25", "25-29"]]):
        header, rows = [*header, "kind"], [[*r, extra[i % len(extra)]] for i, r in enumerate(rows)]

    def summary(words, part, statistic):
        values = (round(statistic(column), decimals + 2) for column in zip(*part))
        return [*[one_of(words)] * bool(kind), *values, *[""] * bool(extra)]

    if kind and pick.random() < 0.2:
        rows.insert(2, summary(["Subtotal"], numbers[:2], sum))
        rows.append(summary(["Subtotal"], numbers[2:], sum))
    unworded = ["", *["World", "Razem"] * (kind == "names")]
    foot = [
        summary(["Total", "Suma de todos", *unworded], numbers, sum),
        summary(["Promedios", "Class mean", *unworded], numbers, mean),
        summary(["SD", "Desv. típica", *unworded], numbers, stdev),
    ]
    rows += one_of([[], [], foot[:1], foot[1:2], foot[:2], foot[1:], foot])
    above = one_of([[], [["Survey of 2020"], []], [["Lab 3", "Group B"], []]])
    grid = [*above, header, *rows, *one_of([[], [[], ["Source: our own survey"]]])]
    if pick.random() < 0.25:
        return workbook({"Notes": [["Read me"]], "Data": grid}, corner=(3, 2)), numbers
    separator, mark = one_of([",", ";", "\t", "|"]), one_of(".,")
    grouping, padded = one_of(["", "", ","]), pick.random() < 0.5

    def cell(x):
        if isinstance(x, float):
            x = f"{x:{grouping}.{decimals if x == round(x, decimals) else decimals + 2}f}"
            x = x.translate({46: 44, 44: 46}) if mark == "," else x
        return f'"{x}"' if separator in str(x) else str(x)

    lines = ([*row, *[""] * (len(header) - len(row)) * padded] for row in grid)
    return one_of(["\n", "\r\n"]).join(separator.join(map(cell, row)) for row in lines), numbers


def readings(content, **options):
    """The table that comes back, or each that some answers to the questions lead to."""
    try:
        yield read(content, **options)
    except Question as question:
        for _, option, value in question.choices:
            keyword = option.replace("-", "_")
            value = (
                f"{options[keyword]},{value}"
                if keyword == "ignore_rows" and keyword in options
                else value
            )
            assert options.get(keyword) != value
            with suppress(PurelaError):  # the wrong decimal mark may make mistakes of some cells
                yield from readings(content, **{**options, keyword: value})


@settings(max_examples=8 * settings().max_examples)
@given(seeds)
def test_a_saved_table_comes_back_whole_or_raises_a_question_whose_answer_gives_it(seed):
    content, numbers = saved_table(seed)
    tables = list(readings(content))
    if numbers not in [table.tolist() for table in tables]:
        # Whole numbers such as 1,253 alone are just like decimals, and the note names the mark.
        assert all(x % 1 == 0 for row in numbers for x in row)
        assert "The decimal mark is the" in " ".join(tables[0].notes)
        other = readings(content, decimal={".": ",", ",": "."}[tables[0].mark])
        assert numbers in [table.tolist() for table in other]
