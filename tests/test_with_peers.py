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
