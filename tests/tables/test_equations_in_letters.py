import pytest

from purela import PurelaError, equations, quadratic_form


@pytest.mark.parametrize(
    "text",
    [
        "2x + 3y = 5; x - y = 1",
        "2x+3y=5,x-y=1",
        "2x + 3y = 5, x - y = 1",
        "2*x + 3*y = 5\r\n x − y = 1\r\n",
        "3y + 2x - 5 = 0; x = y + 1",
        "2(x + y) + y = 5; (2x - 2y)/2 = 1",
        "{2,0x + 3y = 5; x - y = 1,0}",
        r"2x + 3y &= 5 \\ x - y &= 1",
        "sqrt(4)x + 3y = 5e0; 1/2x + x/2 - y = 1",
    ],
)
def test_ways_to_write_one_system(text):
    assert equations(text) == ([[2, 3], [1, -1]], [5, 1], ("x", "y"))


@pytest.mark.parametrize(
    ("text", "unknowns"),
    [
        ("z + y = 1; w + x = 2", "x y z w"),
        ("x10 + x_2 + x₁ = 1", "x1 x2 x10"),
        ("pears + 2apples = 3; apples - pears = 0", "pears apples"),
        ("d + 2e+3f = 1", "d e f"),
        ("I1 - I2 + F_x = 0", "I1 I2 F_x"),
        ("1e-4x + y = 1", "x y"),
    ],
)
def test_the_unknowns_and_their_order(text, unknowns):
    assert equations(text).unknowns == tuple(unknowns.split())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("xy = 1; x + y = 2", "not linear"),
        ("kx + y = 1; x + ky = 2", "product k · x"),
        ("x^2 + y = 1", "not linear"),
        ("sin(x) = 1", "not linear"),
        ("1/x + y = 1", "dividing line"),
        ("x^3 = 1", "too high"),
        ("x + y", "one = sign"),
        ("x = y = 2", "one = sign"),
        ("x + y =", "stops too soon"),
        ("1 = 2", "no unknown"),
        ("x + y = 10,000; x - y = 620", "thousands"),
        ("x + y = 10.000; 0,05x = 620", "thousands"),
    ],
)
def test_what_is_not_a_linear_system_is_refused(text, message):
    with pytest.raises(PurelaError, match=message):
        equations(text)


@pytest.mark.parametrize(
    "text",
    [
        "3x^2 + 4xy + 6y^2",
        "3x² + 4yx + 6y²",
        "Q(x, y) = 3*x**2 + 4*x*y + 6*y**2",
        "3x_1^2 + 4x_1x_2 + 6x_2^2 = 1",
        "(x + 2y)^2 + 2(x^2 + y^2)",
        "3a^2 + 4ab + 6b^2",
    ],
)
def test_ways_to_write_one_form(text):
    assert quadratic_form(text).A == [[3, 2], [2, 6]]


@pytest.mark.parametrize("text", ["x^2 + y", "x^2 + 1", "3x2 + 4xy", "x^2 = y^2"])
def test_a_form_has_only_terms_of_degree_2(text):
    with pytest.raises(PurelaError, match="degree 2"):
        quadratic_form(text)


def test_a_decimal_mark_settles_the_thousands():
    assert equations("0.5x = 1,200,000", "point") == equations("0,5x = 1.200.000", "comma")
    assert equations("0.5x = 1,200,000", "point")[:2] == ([[0.5]], [1200000])
