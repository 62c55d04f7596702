"""Optional cross-checks, which run where NumPy and pandas are installed."""

import pytest
from examples import IRIS, gaussian

import purela

np, pd = pytest.importorskip("numpy"), pytest.importorskip("pandas")


def test_arrays_go_in_and_come_out():
    X = np.array(gaussian(30, 4, 0))
    result = purela.pca(X, "center", keep=np.int64(2))
    assert np.allclose(result.eigenvalues, np.linalg.eigvalsh(np.cov(X.T))[::-1])
    assert np.asarray(result.transform(X)).shape == (30, 2)
    assert result.transform(X[0]) == result.scores[0]
    assert np.allclose(purela.least_squares(X, X[:, :1]).x, [1, 0, 0, 0])


@pytest.mark.parametrize("library", ["polars", "pyarrow"])
def test_other_frames_keep_their_names(library):
    module = pytest.importorskip(library)
    make = module.DataFrame if library == "polars" else module.table
    columns = {"a": [1, 2, 3, 4, 5], "b": [2.0, 1, 4, 3, 9], "g": list("xxyyx")}
    result = purela.pca(make(columns))
    assert (result.columns, result.table.label) == (("a", "b"), "g")
    assert result.transform(make(dict(reversed(columns.items())))) == result.scores
    assert purela.Matrix(make({"a": [1, 2], "b": [3, 4]})).tolist() == [[1, 3], [2, 4]]


def test_a_categorical_is_a_label():
    frame = pd.DataFrame({"a": [1, 2, 4, 3], 2019: [2, 1, 5, 5], "g": pd.Categorical([1, 2, 3, 1])})
    assert purela.pca(frame).table.groups == ("1", "2", "3", "1")
    assert purela.pca(frame, columns=[2019]).columns == ("2019",)
    assert len(purela.pca(frame, rows=np.array([1, 2, 3])).table) == 3
    years = pd.DataFrame(gaussian(5, 3, 0), columns=[2019, 2020, 2021])
    assert purela.pca(years).transform(years.iloc[0, ::-1]) == purela.pca(years).scores[0]


def test_a_data_frame_follows_the_rules_of_a_file():
    frame = (
        pd.read_csv(IRIS).convert_dtypes().assign(ID=range(150), big=lambda f: f.petal_width > 1)
    )
    assert purela.pca(frame).eigenvalues == purela.pca(purela.read_csv(IRIS)).eigenvalues
    frame.loc[3, "sepal_width"] = None
    result = purela.pca(frame.set_index("ID").rename(index="flower {}".format))
    assert (len(result.table), result.table.label) == (149, "species")
    assert result.table.row_names[3] == "flower 4"
    assert result.transform(frame.iloc[0, ::-1]) == result.scores[0]
    assert result.transform(frame.iloc[:2, ::-1]) == result.scores[:2]


def test_results_line_up_with_the_frame_that_they_came_from():
    frame = pd.read_csv(IRIS)
    frame.loc[3, "sepal_width"] = None
    for part in (frame, frame[frame.petal_width > 1], frame.rename(index="flower {}".format)):
        result = purela.pca(part, label=part.species.str.upper())
        joined = part.join(result.scores.to_pandas()).dropna()
        assert np.allclose(joined.PC1, np.array(result.transform(joined))[:, 0])
        assert list(result.table.groups) == list(joined.species.str.upper())
    assert list(result.loadings.to_pandas().index) == list(frame.columns[:4])
    assert result.explained.to_pandas()["PC2"] == result.explained[1]
    assert purela.example("iris").to_pandas().equals(pd.read_csv(IRIS))


def test_a_matrix_of_correlations_keeps_its_names():
    R = pd.read_csv(IRIS).iloc[:, :4].corr()
    for given in (R, R.where(np.tri(4, dtype=bool))):
        loading = purela.pca_from_covariance(given).loadings["petal_length", "PC1"]
        assert loading == pytest.approx(0.5804131)


def test_a_regression_of_series():
    frame = pd.read_csv(IRIS)
    line = purela.regress(frame.petal_length, frame.petal_width)
    assert (line.x, line.y) == (("petal_length",), "petal_width")
    assert np.allclose(
        line.coefficients, np.polyfit(frame.petal_length, frame.petal_width, 1)[::-1]
    )
    assert np.allclose(line.predict(frame.petal_length), line.fitted)
    assert np.allclose(line.predict(frame), line.fitted)
    plane = purela.regress(frame.iloc[:, :3].to_numpy(), frame.petal_width.to_numpy())
    assert plane.coefficients == purela.regress(frame, "petal_width").coefficients


def test_pandas_objects_are_paired_by_their_index():
    x, y = pd.Series([4, 3, 2, 1], name="x"), pd.Series([11, 8, 7, 5], name="y")
    frame, groups = pd.DataFrame({"one": 1, "x": x}), pd.Series(list("bbaa"))
    assert purela.regress(x, y.sort_values()).coefficients == (3, 1.9)
    assert purela.regress(frame[["x"]], y.sort_values()).coefficients == (3, 1.9)
    assert purela.regress({"x": x, "y": y.sort_values()}).coefficients == (3, 1.9)
    assert purela.least_squares(frame, y.sort_values()).x == (3, 1.9)
    assert purela.solve(frame[:2], y[:2].sort_values()) == (-1, 3)
    assert purela.pca(frame, label=groups.sort_values()).table.groups == tuple("bbaa")
    assert purela.regress({"x": {0: 1, 1: 2}, "y": {1: 7, 0: 5}}).coefficients == (3, 2)
    with pytest.raises(purela.PurelaError, match="paired by their index"):
        purela.regress(x, y.set_axis([5, 6, 7, 8]))


def test_a_whole_number_is_a_label_where_the_labels_are_whole_numbers():
    frame = pd.DataFrame(np.array(gaussian(9, 3, 0)), index=range(9, 0, -1))
    assert (purela.regress(frame, y=2).y, purela.regress(frame, y=2, x=[1]).x) == ("2", ("1",))
    assert "2" not in purela.pca(frame, ignore_rows=2).table.row_names
    assert purela.regress(frame.assign(k=frame[0] ** 2), y=2).y == "2"
    plain = frame.reset_index(drop=True)
    assert 3 not in purela.pca(plain, ignore_rows=plain.index[2:3]).table.numbers
    assert purela.regress(frame.index, frame[[1]]).rows == 9


@pytest.mark.parametrize("seed", range(20))
def test_the_rounding_of_float32_sets_the_rank(seed):
    random = np.random.default_rng(seed)
    B, C = (random.normal(size=shape).astype("float32") for shape in ((6, 3), (3, 4)))
    A, full = B @ C, random.normal(size=(6, 4)).astype("float32")
    for solver in (purela.eliminate, purela.svd, purela.lu, purela.subspaces):
        assert (solver(A).rank, solver(full).rank) == (3, 4)
    for given in (A + 100, pd.DataFrame(A)):
        assert [x > 0 for x in purela.pca(given).eigenvalues] == [True, True, True, False]
    assert purela.pca(full + 100).eigenvalues[3] > 0
    assert purela.pca_from_covariance(A.T @ A).eigenvalues[3] == 0
    for call in (purela.least_squares, purela.regress):
        assert call(full, B[:, 0])
        with pytest.raises(purela.PurelaError, match="dependent"):
            call(A, full[:, 0])
    with pytest.raises(purela.SingularError):
        purela.inverse(A[:4])


@pytest.mark.parametrize("kind", ["datetime64[ns]", "datetime64[D]", "timedelta64[D]"])
def test_dates_are_no_variable(kind):
    days = np.array([5, 9, 11, 40]).astype(kind)
    assert purela.pca({"t": days, "a": [2, 1, 4, 3], "b": [1, 5, 2, 2]}).columns == ("a", "b")
    for call in (lambda: purela.pca(np.c_[days, days]), lambda: purela.regress(days, [1, 2, 4, 5])):
        with pytest.raises(purela.PurelaError):
            call()


def test_arrays_of_pyarrow_and_lazy_frames():
    pa, pl = pytest.importorskip("pyarrow"), pytest.importorskip("polars")
    x, y = [1, 2, 3, 4, None], [5, 7, 8, 11, 3]
    assert purela.regress(pa.array(x), pa.chunked_array([y])).coefficients == (3, 1.9)
    assert purela.regress(pl.LazyFrame({"x": x, "y": y})).coefficients == (3, 1.9)
    assert purela.Vector(pa.array(y)) == tuple(y)
    for call in (purela.pca, purela.fit_circle, purela.Matrix, purela.Vector):
        with pytest.raises(purela.PurelaError):
            call(pa.array(x))
    with pytest.raises(purela.PurelaError):
        purela.Matrix(pl.LazyFrame({"x": x}))


@pytest.mark.parametrize("n", [2, 5, 9, 30, 200])
def test_the_eigenvalues_of_any_matrix_are_numpys(n):
    A = gaussian(n, n, n)
    gaps = abs(np.subtract.outer(np.array(purela.eigen(A).values), np.linalg.eigvals(np.array(A))))
    assert max(gaps.min(0).max(), gaps.min(1).max()) < 1e-10


def test_a_frame_may_have_its_observations_in_columns():
    frame = pd.read_csv(IRIS).iloc[:20, :4]
    result = purela.pca(frame.T, transpose=True)
    assert result.columns == tuple(frame.columns)
    assert result.eigenvalues == purela.pca(frame).eigenvalues
