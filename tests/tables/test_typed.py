import pytest

from purela import PurelaError
from purela.tables.typed import typed_matrix

pytestmark = pytest.mark.usefixtures("command_line_advice")


@pytest.mark.parametrize(
    "text",
    [
        "3 1; 4 2",
        "3,1;4,2",
        "3, 1; 4, 2;",
        "[3 1; 4 2]",
        "[[3,1],[4,2]]",
        "[[3, 1], [4, 2]]",
        "[[3 1]\n [4 2]]",
        "((3, 1), (4, 2))",
        "{{3,1},{4,2}}",
        "3 1\r\n4 2\r\n",
        r"3 & 1 \\ 4 & 2",
        "6/2 1; 4 1/0.5",
        "(3) (1); (4) (2)",
        "3, 1; 4,2",
        "√9 ½/(1/2); 2sqrt(4) -(-4)/√4",
        "[[3,0 1,0],[4,0 2,0]]",
        "6/2;1\n4;2",
        "3,0 1; 4 2,00",
        "'3 1; 4 2'",
    ],
)
def test_ways_to_type_one_matrix(text):
    assert typed_matrix(text).tolist() == [[3, 1], [4, 2]]


def test_signs_fractions_and_commas():
    assert typed_matrix("-1/3 −2,5e1").tolist() == [[-1 / 3, -25]]
    assert typed_matrix("0,5; 1,5", column_of=2).tolist() == [[0.5], [1.5]]
    assert typed_matrix("0,5; 1,5", decimal=",").tolist() == [[0.5], [1.5]]
    assert typed_matrix("1,125 2; 3 4").tolist() == [[1.125, 2], [3, 4]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 2; 3", "Row 2 has 1 entry"),
        ("1 x", "'x' is not a number"),
        ("1 2, 3 4", "two ways"),
        ("1 2 / 3 4", "'/'"),
        ("[1 2; 3 4]'", "not a number"),
        ("2(3) 1; 1 1", r"'2\(3\)'"),
        ("(2)(3) 1", "not a number"),
        ("1/2√3", "not a number"),
        ("sqrt(-1)", "not a number"),
        ("1/0", "'1/0'"),
        ("nan 1", "'nan'"),
        ("1,05; 2,5", "--decimal"),
        ("", "at least one"),
    ],
)
def test_mistakes(text, message):
    with pytest.raises(PurelaError, match=message):
        typed_matrix(text)
