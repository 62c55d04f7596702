import pytest

from purela import Matrix, PurelaError, Vector, least_squares, normal_equations, qr, solve


def test_every_operation_is_rounded():
    x = Vector([1000, 2, 0.1245]).digits(3)
    assert (x[0] + 4 + 4, x[1] / 3, x[2], x[:2].norm()) == (1000, 0.667, 0.125, 1000)
    assert Matrix([[1, 1, 1]]).digits(2) @ [10, 0.4, 0.4] == [10]


def test_a_small_pivot_is_the_textbooks_disaster():
    A, b = Matrix([[0.0001, 1], [1, 1]]).digits(3), [1, 2]
    assert solve(A, b, pivot="first") == [0, 1]
    assert solve(A, b) == solve(A, b, pivot="largest") == [1, 1]


def test_the_normal_equations_lose_what_qr_keeps():
    A = Matrix([[1, 1], [0.001, 0], [0, 0.001]])
    b = A @ [1, 1]
    assert least_squares(A.digits(4), b).x.is_close([1, 1], 2e-3)
    with pytest.raises(PurelaError, match="least_squares"):
        normal_equations(A.digits(4), b)


def test_the_answer_is_in_those_digits():
    Q, R = qr(Matrix([[1, 2], [3, 4], [5, 7]]).digits(3))
    assert all(float(f"{a:.3g}") == a for row in (*Q, *R) for a in row)
    assert (Q.T @ Q).is_close(Matrix.identity(2), 0.03)


@pytest.mark.parametrize("t", [0, 101, 2.5, "3"])
def test_the_digits_have_a_limit(t):
    with pytest.raises(PurelaError, match="1 to 100"):
        Vector([1]).digits(t)


def test_there_may_be_more_digits_than_a_float_has():
    third, root = Vector("1/3 sqrt(2)").digits(30)
    assert str(third.value) == "0." + "3" * 30
    assert str(root.value) == "1.41421356237309504880168872421"
    assert (3 * third - 1, root * root - 2) == (-1e-30, 0)
    assert solve(Matrix("1e-20 1; 1 1").digits(30), [1, 2], pivot="first") == [1, 1]
