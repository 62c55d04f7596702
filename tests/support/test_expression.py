"""The parser of typed mathematics, on what people write and on what they do not."""

import random

import pytest

from purela import Matrix, PurelaError, calculate, equations, explain, quadratic_form

A, B = Matrix("1 2; 3 4"), Matrix("0 1; 1 1")
GIVEN = {"A": A, "B": B, "u": [1, 2, 2], "v": [3, 0, 4], "e1": [1, 0], "k": 3}


def value(text):
    return calculate(text, **GIVEN).value


@pytest.mark.parametrize(
    ("spellings", "expected"),
    [
        ("A'A;A^T A;A^TA;AᵀA;A^t*A;A^{T}·A;A’A;transpose(A) A;A**T @ A", [[10, 14], [14, 20]]),
        ("A^-1;A^(-1);A^{-1};A⁻¹;inv(A);inversa A;A**-1;(A^-T)'", [[-2, 1], [1.5, -0.5]]),
        ("A^2;A²;AA;A*A;A×A;A^(k - 1);[[1,2],[3,4]]^2", [[7, 10], [15, 22]]),
        ("A - 2I;A − 2 I_2;-2I + A;A + -2*I2;-(2I - A)", [[-1, 2], [3, 2]]),
        ("A/2;1/2 A;1/2A;0.5A;0,5A;.5A;½A;(1/2)A", A / 2),
        ("det A;det(A);|A|;detA;det AB / det B;determinante(A)", -2),
        ("tr A;trace(A);traza(A)", 5),
        ("u.v;u·v;u*v;dot(u, v);<u, v>;u'v;(1,2,2).(3,0,4);dot((1,2,2), v)", 11),
        ("u x v;u×v;uxv;cross(u,v);u∧v;-v x u", [8, 2, -6]),
        ("|u|;||u||;‖u‖;norm(u);norma u;sqrt(u.u);√9;norm((1,2,2))", 3),
        ("|u||v|;||u|| ||v||;|5u|;3|v|", 15),
        ("uv';u⊗v;outer(u, v)", [[3, 0, 4], [6, 0, 8], [6, 0, 8]]),
        ("proj(u, v);proy(u,v)", [1.32, 0, 1.76]),
        ("2e1;2e_1;2e₁;2e_{1};(2, 0)", [2, 0]),
        ("u·v×(0,1,0);u.v x (0,1,0);u x v.(0,1,0)", 2),
        ("u·v/‖u‖‖v‖;u.v/|u||v|;u.v/||u|| ||v||", 11 / 15),
        ("(u.v/v.v)v;(vv'/v'v)u;(u·v/v·v) v", [1.32, 0, 1.76]),
        ("e1.Ae1;Ae1.e1;e1'A e1", 1),
        ("-k^2;-(k^2);-k k;0 - 3^2", -9),
        ("8/2/2;8 - 4 - 2;2^-1 * 4;rank(A)", 2),
    ],
)
def test_every_spelling_has_the_same_value(spellings, expected):
    for text in spellings.split(";"):
        found = value(text)
        assert found.is_close(expected, 1e-15) if hasattr(found, "shape") else found == expected


def test_i_takes_its_order_from_what_it_stands_beside():
    C = [[1, 2, 3], [4, 5, 6]]
    assert calculate("IC + CI", C=C).value == 2 * Matrix(C)
    assert calculate("2I - C'C", C=C).value.shape == (3, 3)
    with pytest.raises(PurelaError, match="I3"):
        calculate("2I")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2A + Au", r"In Au, A is a 2x2 matrix and u is a vector of 3 entries \(3x1\)"),
        ("B(A + uv')", r"In A \+ uv', A is a 2x2 matrix and uv' is a 3x3 matrix"),
        ("A + 2", "2I"),
        ("uv", "u.v for the dot product"),
        ("A/B", "inverse"),
        ("e1 x e1", "3 entries"),
        ("det(u)", "square"),
        ("(uu')^-1", r"In \(uu'\)\^-1: The matrix is singular"),
        ("proj(u, 0v)", "no direction"),
        ("angle(u)", "2 arguments"),
        ("A + C", "Nothing is called 'C'"),
        ("A +", "stops too soon"),
        ("(A", "stops too soon"),
        ("A) + B", "'\\)' was not expected"),
        ("A 2", "'2' was not expected"),
        ("A^(1/2)", "whole number"),
        ("1/2√3", "above the line or below"),
        ("1/(k - 3)", "zero"),
        ("__import__('os')", "not expected"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(PurelaError, match=message):
        value(text)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("A" + " " * 2000, "too_long"),
        ("(" * 21 + "A" + ")" * 21, "too_deep"),
        ("-" * 900 + "A", "too_deep"),
        ("det " * 400 + "A", "too_deep"),
        ("A" + "+A" * 201, "too_many_operations"),
        ("A" + "'" * 1900, "too_many_operations"),
        ("A^1001", "whole_power"),
        ("9^9^9^9^9", "out_of_range"),
        ("I99999", "order"),
    ],
    ids=lambda x: x[:20],
)
def test_each_limit_is_a_refusal(text, key):
    with pytest.raises(PurelaError) as caught:
        value(text)
    assert caught.value.key == key


def test_the_limits_themselves_are_allowed():
    assert value("(" * 9 + "A" + ")" * 9) == A
    assert value("A" + "+A" * 200) == 201 * A
    assert "201" in str(explain(calculate("k" + "+k" * 200, k=1)))
    assert value("B^1000")[1, 1] == pytest.approx(7.033036771142282e208)


PIECES = (
    "A B u v k I x y 2 0 .5 1e3 ½ + - * / ^ ^-1 ' ( ) ( ) [ ] | ‖ , ; = < > ² √ det proj . _ \\ $"
)


@pytest.mark.parametrize("seed", range(6))
def test_any_text_gives_an_answer_or_a_refusal(seed):
    generator, answers = random.Random(seed), 0
    for _ in range(600):
        text = "".join(generator.choices([*PIECES.split(), " "], k=generator.randint(1, 7)))
        for read in (value, Matrix, quadratic_form, equations, lambda t: equations(f"{t} = x")):
            try:
                answers += read(text) is not None
            except PurelaError as error:
                assert error.text("es") != str(error)
    assert answers > 50


@pytest.mark.parametrize(
    ("text", "exact"),
    [("(1+sqrt(5))/2", "1/2+sqrt(5)/2"), ("1-√2", "1-sqrt(2)"), ("10^-3", "1/1000"), ("2^3", "8")],
)
def test_an_entry_may_be_an_expression(text, exact):
    assert str(Matrix(f"{text} 1; 1 {text}")[0, 0].exact) == exact


@pytest.mark.parametrize("text", ["2020-01-05", "1/5/2020", "12(3)", "3-4", "1½", "1.2.3"])
def test_but_a_date_or_a_range_is_no_entry(text):
    with pytest.raises(PurelaError, match="not a number"):
        Matrix(f"{text} 1")
