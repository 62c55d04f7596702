"""A matrix in a file is read whole, or refused."""

import io
from math import sqrt

import pytest

from purela import PurelaError
from purela.tables.matrix_file import read_matrix
from purela.tables.sheet import Form

pytestmark = pytest.mark.usefixtures("command_line_advice")


def read(text):
    return read_matrix(io.StringIO(text.replace(" / ", "\n")), Form())


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("sqrt(2) 1 0 / sqrt(3) 4 1 / 1 2 2", [[sqrt(2), 1, 0], [sqrt(3), 4, 1], [1, 2, 2]]),
        ("½ ¼ / 1 2 / 3 4", [[0.5, 0.25], [1, 2], [3, 4]]),
        ("(-1),(-2) / 3,4 / 5,6", [[-1, -2], [3, 4], [5, 6]]),
        ("1 2; / 3 4; / 5 6", [[1, 2], [3, 4], [5, 6]]),
        ("1, 2; / 3, 4;", [[1, 2], [3, 4]]),
        ("1;2,5; / 3;4;", [[1, 2.5], [3, 4]]),
        ("[1 2; /  3 4]", [[1, 2], [3, 4]]),
        ("(1, 2) / (3, 4)", [[1, 2], [3, 4]]),
        (r"1 & 2 \\ / 3 & 4", [[1, 2], [3, 4]]),
        ("1/2\t-√4 / 3\t4", [[0.5, -2], [3, 4]]),
        ("0,1,2 / 1,5,7 / 1,6,9", [[0, 1, 2], [1, 5, 7], [1, 6, 9]]),
        ("\ufeff1 2 / 3 4 / \x1a", [[1, 2], [3, 4]]),
    ],
)
def test_every_entry_is_kept(text, rows):
    matrix, _, notes, *_ = read(text)
    assert (matrix.tolist(), notes) == (rows, [])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("a,b / 1,5 / 2,7", "a comment: line 1"),
        ("id,b / 1,5 / 2,7", "a comment: line 1"),
        ("Matrix A / # typed in / 1 5 / 2 7", "lines 1 and 2"),
        ("Matrix / [[1, 5], [2, 7]]", "line 1"),
        ("A = / 1 5 / 2 7 / Fuente: libro", "lines 1 and 4"),
        ("Año,2019,2020 / p,1,5 / q,2,7", "line 1"),
        ("p 1 5 / q 2 7", "the names of its rows: p and q"),
        (",0,1 / 0,1,5 / 1,2,7", "the names of its rows: 0 and 1"),
        ('"V1" "V2" / "1" 1 5 / "2" 2 7', "the names of its rows: 1 and 2"),
    ],
)
def test_words_about_it_are_left_out_and_said(text, said):
    matrix, _, notes, *_ = read(text)
    assert matrix.tolist() == [[1, 5], [2, 7]]
    assert said in " ".join(notes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cos(1) 1 / sin(1) 4", r"line 1, column 1: 'cos\(1\)'"),
        (",2,3 / 4,5,6 / 7,8,10", "--header"),
        ("pi 1 / 2 4", "'pi'"),
        ("x 1 / 2 4", "'x'"),
        ("1,2 / 3,NA / 5,6", "line 2, column 2: 'NA'"),
        ("1,,2 / 3,4,5", "line 1, column 2"),
        ("1 2 / 3 4 / Total 6", "'Total'"),
        ("1 2 3 / 4 5", "line 2 the matrix has 2 entries"),
        ("3 / 1 2 / 4 5", "line 2 the matrix has 2 entries"),
        ("1.250;2 / 3;4", "--decimal"),
    ],
)
def test_anything_else_is_refused_by_name(text, message):
    with pytest.raises(PurelaError, match=message):
        read(text)


def test_the_report_and_the_json_say_what_was_left_out(run, saved):
    path = saved("a,b\n2,1\n1,3\n")
    assert "Left out of the matrix" in run("inverse", path).out
    assert "A: Left out of the matrix" in run("solve", path, "1 2", "--json").json["notes"][0]
