import csv
import io
import os
import subprocess
import sys

import pytest
from examples import IRIS, ROOT, D, csv_of

import purela
from purela.cli import terminal
from purela.lessons.topics import NAMES
from purela.saving import Output, write_all


def process(*words, **options):
    variables = {**os.environ, "PYTHONPATH": str(ROOT), **options.pop("env", {})}
    command = [sys.executable, "-m", "purela", *map(str, words)]
    return subprocess.Popen(
        command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options
    )


def test_the_demo(run):
    text = run("demo").out
    assert all(part in text for part in ("12.4997766468", "2.91849782", "Biplot", "PᵀP = I"))
    assert max(map(len, text.splitlines())) <= 80


def test_json_has_the_promised_keys(run):
    answer = run("pca", "--example", "--keep", "95%", "--parallel", "--json").json
    keys = "columns rows mean scale covariance eigenvalues explained kept loadings checks notes"
    assert set(keys.split()) | {"correlations", "row_cos2", "unusual"} <= set(answer)
    assert (answer["rows"], answer["kept"], answer["suggestions"]["parallel"]) == (150, 2, 1)
    assert answer["loadings"] == purela.pca(purela.example(), keep=2).loadings.tolist()
    answer = run("circle", "--example", "--method", "taubin", "--json").json
    assert {"points", "center", "radius", "radius_error", "rms", "algebraic", "notes"} <= set(
        answer
    )


def test_json_of_a_long_table_says_what_it_leaves_out(run, saved):
    path = saved(csv_of(D * 500))
    assert "--full" in run("pca", path, "--json").json["notes"][-1]
    assert len(run("pca", path, "--json", "--full").json["scores"]) == 2500


def test_the_report_opens_with_what_was_read(run, saved):
    path = saved("id,a,b,kind,remark\n1,1,2,x,p\n2,2,,y,q\n3,3,4,x,r\n4,5,1,y,s\n")
    opening = " ".join(run("pca", path).out.split("\n\n")[0].split())
    for part in (
        "3 rows and 2 variables",
        "named by column id",
        "column kind",
        "text: remark",
        "line 3",
    ):
        assert part in opening


def test_exercises(run, saved):
    assert run("solve", "-1,2;3,4", "-5,5", "--json").json["x"] == [3, -1]
    assert run("solve", "2 0; 0 4", "0,5; 1,5", "--json").json["x"] == [0.25, 0.375]
    assert run("lstsq", saved("1 0\n1 1\n1 2\n"), saved("b\n1\n2\n6\n", "b.csv"), "--json").json[
        "x"
    ] == [0.5, 2.5]
    assert run("eigen", saved("[[2,1],[1,2]]"), "--json").json["values"] == [3, 1]
    assert run("eigen", saved(",a,b\na,2,1\nb,1,2\n"), "--json").json["values"] == [3, 1]
    assert (
        run("determinant", saved("# A\na b\n1/2 1\n1/4 2\n"), "--json").json["determinant"] == 0.75
    )
    assert run("eliminate", saved("0 1 2 3\n0 2 4 6\n"), "--json").json["rank"] == 1
    assert run("determinant", "-1/2", "--json").json["determinant"] == -0.5
    assert run("eliminate", "1 2; 2 4", "--json").json["rank"] == 1
    assert "[ 0  0.4 ]" in run("qr", "[[3,1],[4,2]]", "--method", "gram-schmidt").out
    assert "-0.5" in run("inverse", "3 1; 4 2").out


@pytest.mark.parametrize(
    ("text", "options"),
    [("9 9\n1/2 1\n", "--skip 1"), ("9 9\n1/2 1\n", "--header yes"), ("1|2\n", "--separator |")],
)
def test_options_for_reading_apply_to_every_matrix_file(run, saved, text, options):
    assert run("eliminate", saved(text), *options.split(), "--json").json["reduced"] == [[1, 2]]


def test_a_singular_system_still_gets_its_lesson(run):
    ran = run("solve", "1 2; 2 4", "3 7", "--explain")
    assert (ran.status, "R₂ ← R₂ - 2R₁" in ran.out, "no solution" in ran.err) == (2, True, True)


REFUSED = [
    (["pca", "absent.csv"], "no such file"),
    (["pca", "."], "folder"),
    (["pca"], "one FILE"),
    (["pac"], "not a command"),
    (["pca", IRIS, "--kep", "2"], "no option --kep"),
    (["pca", IRIS, "--keep"], "--keep lacks its value"),
    (["pca", IRIS, "--keep", "many"], "'many'"),
    (["pca", IRIS, "--keep", "nan"], "'nan'"),
    (["pca", IRIS, "--keep", "9"], "from 1 to 4"),
    (["pca", IRIS, "--flip", "x"], "no component 'x'"),
    (["pca", IRIS, "--axes", "1,1", "--json"], "two different"),
    (["pca", IRIS, "--digits", "-1"], "whole number"),
    (["pca", IRIS, "--scale", "big"], "standard, center"),
    (["pca", IRIS, "--plot", "pie"], "biplot"),
    (["pca", IRIS, "--columns", "species"], "no numbers"),
    (["pca", IRIS, "--output", "a.pdf"], ".html"),
    (["pca", IRIS, "--projected", "a.csv"], "--project"),
    (["pca", "--covariance", "1 0; 0 1", "--scores", "a.csv"], "--covariance"),
    (["circle", IRIS], "--columns"),
    (["eigen", "1 2; 3 4", "--solver", "jacobi"], "entry (1, 2) is 2, but entry (2, 1) is 3"),
    (["eigen", "1 2; 3 4", "--solver", "jacobi"], "Without --solver"),
    (["qr", "1; 2; 3; 4", "--svg", "figures"], "no picture"),
    (["eigen", "1", "2"], "quotes"),
    (["eigen", "matrix.txt"], "no such file"),
    (["solve", "1 2; 2 4", "3 7"], "no solution: A has rank 1"),
    (["qr", "1 2; 2 4; 3 6", "--method", "gram-schmidt"], "column 2"),
]


@pytest.mark.parametrize(("words", "message"), REFUSED)
def test_a_refusal_is_one_message_in_the_users_language(run, words, message):
    english = run(*words).refusal
    assert message in english
    assert run("--lang", "es", *words[:1], "--lang", "es", *words[1:]).refusal != english


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("command", ["", *NAMES])
def test_help_has_examples_and_fits(run, command, lang):
    text = run(*command.split(), "--help", "--lang", lang).out
    assert f"\n  purela {command}" in text
    assert max(map(len, text.splitlines())) <= 80


def test_version(run):
    assert run("--version").out == f"purela {purela.__version__}\n"


def test_minus_zero_is_never_printed(run, saved):
    path = saved(csv_of([(-1, 1), (-1e-17, -2), (1, 1)]))
    assert "-0.0000" not in run("pca", path, "--digits", "4", "--explain").out


def test_figures_scores_and_projections_are_written(run, saved, tmp_path):
    fitted = saved(
        csv_of(
            [(n, x, 100 * y) for n, (x, y) in zip(["=1+1", "-3", "@c", "d", "e"], D)], "name,a,b"
        )
    )
    new = saved("B;name;A\n600;new;6\n;gap;1\n", "new.csv")
    outputs = [
        "--scores",
        "s.csv",
        "--reconstruction",
        "r.csv",
        "--projected",
        "p.csv",
        "--svg",
        "f",
    ]
    ran = run("pca", fitted, "--keep", "1", "--project", new, *outputs)
    assert "2.683282" in ran.out
    assert "line 3" in ran.out
    rows = list(csv.reader(io.StringIO((tmp_path / "s.csv").read_text())))
    assert [row[0] for row in rows] == ["name", "'=1+1", "-3", "'@c", "d", "e"]
    assert float(rows[1][1]) == pytest.approx(-1.341641)
    assert purela.read_csv(tmp_path / "r.csv").tolist()[4] == pytest.approx([5, 500])
    assert purela.read_csv(tmp_path / "p.csv").row_names == ("new",)
    assert len(list((tmp_path / "f").glob("*.svg"))) == 12


def test_a_second_file_is_read_as_the_first_was(run, saved):
    fitted = saved("n\t1\t2\nA\t1.500,5\t2\nB\t2.500,5\t1\nC\t3.500\t5\n")
    new = saved("n\t1\t2\nC\t3.500\t5\nD\t3.500\t\n", "new.csv")
    answer = run("pca", fitted, "--header", "yes", "--project", new, "--json").json
    assert answer["projected"]["scores"] == answer["scores"][2:]
    gap = saved("a,b\n3,\n", "gap.csv")
    answer = run("pca", saved(csv_of(D)), "--project", gap, "--missing", "mean", "--json").json
    assert answer["projected"]["scores"] == [[0, 0]]
    assert "In " + str(new) in run("pca", IRIS, "--project", new).refusal


def test_a_list_that_is_given_twice_is_one_list(run):
    answer = run("pca", IRIS, "--ignore", "1", "--ignore", "2", "--json").json
    assert answer["columns"] == ["petal_length", "petal_width"]


def test_an_output_never_replaces_an_input(run, saved, tmp_path):
    path, figure = saved(csv_of(D), "table.txt"), saved(csv_of(D), "scree.svg")
    os.link(path, tmp_path / "link.txt")
    for words in (
        ["--scores", "./table.txt"],
        ["--output", "link.txt"],
        ["--scores", "out/../table.txt"],
    ):
        assert "never replaces an input" in run("pca", path, *words).refusal
    assert "never replaces an input" in run("pca", figure, "--svg", ".").refusal
    assert (
        "Two outputs" in run("pca", path, "--scores", "a.csv", "--reconstruction", "a.csv").refusal
    )
    result = purela.pca(purela.read_csv(path))
    for save in (purela.explain(result).save, lambda path: purela.write_scores(result, path)):
        with pytest.raises(purela.PurelaError, match="never replaces"):
            save(path)
    assert path.read_text() == figure.read_text() == csv_of(D)


def test_a_failed_write_leaves_earlier_files_whole(saved, tmp_path):
    def failing():
        yield "half"
        raise OSError(28, "No space left on device")

    first, second = saved("one", "first.txt"), saved("two", "second.txt")
    with pytest.raises(purela.PurelaError, match=r"No space left.*No output was written"):
        write_all([Output(str(first), ["new"]), Output(str(second), failing())])
    assert {path.read_text() for path in tmp_path.iterdir()} == {"one", "two"}


@pytest.mark.parametrize("name", ["folder/", "", ".", "absent/..", "absent/."])
@pytest.mark.parametrize("option", ["--scores", "--reconstruction"])
def test_an_output_must_name_a_file(run, tmp_path, option, name):
    assert "name of a file" in run("pca", IRIS, option, name).refusal
    assert not list(tmp_path.iterdir())


def test_a_failure_among_several_outputs_says_which_were_written(run, monkeypatch, tmp_path):
    def replace(draft, path, really=os.replace):
        if path.endswith("r.csv"):
            raise PermissionError
        really(draft, path)

    monkeypatch.setattr(os, "replace", replace)
    refusal = run("pca", IRIS, "--scores", "s.csv", "--reconstruction", "r.csv").refusal
    assert "Cannot write r.csv" in refusal
    assert "Already written: s.csv." in refusal
    assert [path.name for path in tmp_path.iterdir()] == ["s.csv"]


def test_a_long_list_of_components_is_refused_at_its_first_fault(run):
    assert "no component 5" in run("pca", IRIS, "--flip", "1-999999999," * 5000).refusal


def test_control_c_ends_quietly(run, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("purela.cli.output.write_all", interrupted)
    assert run("demo") == (130, "", "")


def test_a_closed_pipe_ends_quietly():
    with process("demo", "--explain") as child:
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 0)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_narrow_consoles_and_standard_input(encoding):
    text = csv_of(D, "tamaño,长度").encode()
    options = {"stdin": subprocess.PIPE, "env": {"PYTHONIOENCODING": encoding}}
    with process("pca", "-", "--explain", "--lang", "es", **options) as child:
        out, err = child.communicate(text)
    assert (child.returncode, err) == (0, b"")
    assert ("tamaño" if encoding == "cp1252" else "tamano") in out.decode(encoding)
    assert b"P^T P = I" in out


def test_progress_shows_only_on_a_terminal_and_is_wiped(run, monkeypatch):
    monkeypatch.setattr(terminal, "PATIENCE", 0)
    assert run("pca", IRIS).err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    *drawn, last, _ = run("pca", IRIS).err.split("\r")
    assert "% reading" in drawn[1]
    assert last.isspace()
