"""The page's Python, asked as its scripts ask it. .ci/test_page.py drives the page itself."""

import base64
import html
import io
import json
import re
import shlex
import zipfile

import page
import pytest
from examples import IRIS, D, csv_of, workbook
from page.job import READING, options_of
from page.shell import SCENES, shell
from page.words import catalogue

from purela.documents.document import Document
from purela.lessons.topics import NAMES

FIELDS = {"source": "example", "example": "iris", "command": "pca", "view": "report", "text": ""}


@pytest.fixture
def ask(run, tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")

    def ask(fields=(), upload=None, **request):
        fields = {**FIELDS, **dict(fields)}
        if upload is not None:
            (tmp_path / "upload").write_bytes(upload)
            fields = {"upload": "my data.csv", **fields, "source": "file"}
        text = json.dumps({"fields": fields, "tab": fields.get("tab", "analyse"), **request})
        return json.loads(page.respond(text, lambda *_: None))

    return ask


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", markup)).split())


def numbers(text):
    return re.findall(r"\d+\.\d+", str(text))


def typed(command, text, **more):
    fields = {name.replace("__", ".").replace("_", "-"): value for name, value in more.items()}
    return {"source": "text", "command": command, "text": text, **fields}


@pytest.mark.parametrize(
    "fields",
    [
        *({"command": command} for command in NAMES),
        {
            "pca.keep": "80%",
            "pca.flip": "2",
            "pca.axes": "1,3",
            "pca.scale": "center",
            "view": "brief",
        },
        {"role:sepal_width": "supplementary", "role:petal_width": "ignore", "pca.parallel": "on"},
        {"pca.project": "5 3 4 1", "pca.divisor": "n", "pca.sections": "4,5", "view": "lesson"},
        typed("pca", "name\tmass\tspan\nAna\t1,5\t2\nLuis\t2\t1\nEva\t3\t4,5\n"),
        typed("pca", "name a b; A 1 2; B 2 1; C 4 4"),
        typed("pca", "4\n1 3", pca__covariance="on", pca__scale="center"),
        typed("regress", "1 2; 2 5; 3 11; 4 17", regress__degree="2", regress__predict="-5"),
        typed("regress", IRIS.read_text()) | {"role:sepal_length": "y", "role:sepal_width": "x"},
        typed("circle", "0 0; 6 0; 0 8; 7 7.5", circle__method="qr"),
        typed("solve", "1 2 0 | 3\n2 4 1 | 8"),
        typed("solve", "1 2; 2 4", b="1 3", view="lesson"),
        typed("lstsq", "1 2; 2 4", b="1 3"),
        typed("inverse", "-1/3 2\n0.5 4", inverse__pivot="largest", view="lesson"),
        typed("qr", "1 1; 0 2; 1 5", qr__method="classical"),
        typed("svd", "3 0; 4 5", svd__keep="1", svd__digits="3"),
        typed("svd", "1 1; 0 1; 1 0", svd__full="on"),
        typed("calc", "k A^-1 u / 7", b="A = 1/3 2; 3 4\nu = (1, √2)\nk = 1/3", view="lesson"),
        typed("solve", "2x + 3y = 5\nx - y = 1/7"),
        typed("eliminate", "3 1 | 1; 6 2 | 2"),
        typed("lu", "3 1; 1 3", b="1 2"),
        typed("eigen", "3x^2 + 4xy + 6y^2", eigen__power="-2"),
        typed("eigen", "6 5; 1 2.5", eigen__solver="power", eigen__start="0 1"),
        typed("solve", "0.0001 1; 1 1", b="1 2", solve__arithmetic="3", solve__pivot="first"),
        typed("lstsq", "1 1; 1e-8 0; 0 1e-8", b="2 1e-8 1e-8", lstsq__arithmetic="float"),
        typed("pca", "a,19,22,6,3\nb,12,6,9,15", pca__transpose="on"),
    ],
    ids=lambda fields: " ".join(fields.values())[:40],
)
def test_the_command_and_the_python_that_are_shown_give_the_same(ask, run, fields):
    answer = ask(fields)["html"]
    assert (answer["refusal"], "<h1>" in answer["result"]) == ("", True)
    line, python = map(html.unescape, re.findall("<code>(.*?)</code>", answer["same"], re.S))
    printed = []
    exec(python, {"print": printed.append})
    assert all(isinstance(document, Document) for document in printed)
    assert numbers(run(*shlex.split(line)[1:]).out) == numbers(printed)
    assert set(
        numbers(words(printed[0].html().partition("<body>")[2].partition("<script")[0]))
    ) <= set(numbers(words(answer["result"])))


def test_a_refusal_names_the_control_and_the_control_mends_it(ask):
    data = "año;peso\n1,5;2\n2,5;1\n4;4\n".encode("cp1252")
    assert "“Encoding: cp1252 (Excel)”" in words(ask(upload=data)["html"]["refusal"])
    assert "«Codificación" in words(ask(upload=data, lang="es")["html"]["refusal"])
    answer = ask({".encoding": "cp1252"}, upload=data)["html"]
    assert (answer["refusal"], "año" in answer["table"]) == ("", True)
    assert "“Components to keep” takes a count" in words(ask({"pca.keep": "x"})["html"]["refusal"])
    assert "“Decimals” must be" in words(ask({"pca.digits": "99"})["html"]["refusal"])
    assert "Give some data" in ask(typed("eigen", " "))["html"]["refusal"]


def test_the_table_is_shown_even_when_its_analysis_is_refused(ask):
    fields = typed("regress", "a b c; 1 2 3; 2 1 5; 4 4 4; 5 2 1")
    answer = ask(fields)
    assert "“Role: response”" in words(answer["html"]["refusal"])
    assert 'name="role:c"' in answer["html"]["table"]
    assert answer["values"] == {}
    assert "a = " in ask({**fields, "role:a": "y"})["html"]["result"]


@pytest.mark.parametrize("action", ["example:eigen", "example:iris", ""])
def test_the_box_shows_what_is_in_use_and_typed_data_come_back(ask, action):
    fields = typed("solve", "7 8\n9 11", b="15 20")
    answer = ask(fields, None if action else b"1,2\n3,4", action=action)
    assert "7 8" not in answer["values"]["text"]
    assert "Back to what I typed" in answer["html"]["aside"]
    back = ask({**fields, **answer["values"], "command": "solve"}, action="back")
    assert back["values"] == {"source": "text", "text": "7 8\n9 11", "b": "15 20"}
    assert back["html"]["aside"] == ""


def test_a_counter_can_be_made_a_variable(ask):
    rows = csv_of([(i + 1, i * i % 5, i % 3) for i in range(7)], "n,a,b").encode()
    assert "“Columns to use: all”" in words(ask(upload=rows)["html"]["refusal"])
    assert "2 variables: a and b" in ask({"role:n": "label"}, upload=rows)["html"]["result"]
    fields = {"command": "regress", "role:b": "y", "role:n": "x"}
    assert "3 variables: n, a and b" in ask(fields, upload=rows)["html"]["result"]
    assert "3 variables: n, a and b" in ask({"role:n": "columns"}, upload=rows)["html"]["result"]


def test_a_workbook_and_the_downloads(ask):
    book = workbook({"s": [["a", "b"], *D]})

    def saved(kind):
        file = ask({"upload": "b.xlsx", "view": "brief"}, book, action=f"save:{kind}")["file"]
        return file["name"], base64.b64decode(file["base64"])

    assert saved("scores")[1].startswith(b"\xef\xbb\xbfrow,PC1,PC2\n1,-1.34164")
    assert saved("tex")[1].startswith(rb"\documentclass")
    assert "biplot.svg" in zipfile.ZipFile(io.BytesIO(saved("figures")[1])).namelist()
    assert saved("html")[0] == "pca.html"


def test_users_text_stays_text(ask):
    rows = csv_of([(x, y, f"<i>{x}") for x, y in D], '"<img src=x>""",</code>,<b>').encode()
    answers = [ask({"upload": "&para.csv", "role:<b>": "label"}, rows), ask({"pca.keep": "<s>"})]
    answers += [ask({"tab": "explore", "scene": s, "start": "mine"}, rows) for s in SCENES]
    markup = "".join(region for answer in answers for region in answer["html"].values())
    assert "&lt;img" in markup
    assert "&amp;para.csv" in markup
    assert not re.search("<img|<[ibs]>|&para", markup)


@pytest.mark.parametrize("lang", ["en", "es"])
def test_every_option_has_a_control_with_a_name(lang):
    markup = shell(lang, {"version": "1"})
    for command in NAMES:
        assert all(f'name="{command}.{name}"' in markup for name in options_of(command))
    assert all(f'name=".{name}"' in markup for name in READING)
    assert list(catalogue(lang)) == list(catalogue("en"))


class Scene:
    def __init__(self, ask, name, **fields):
        self.ask, self.fields = ask, {"tab": "explore", "scene": name, "start": "example", **fields}
        self.text = self.do("")

    def do(self, action, knob=None, **request):
        self.fields |= {action: str(knob)} if knob is not None else {}
        answer = self.ask(self.fields, action=action, **request)
        self.fields |= answer["values"]
        return words("".join(answer["html"].values()))


def test_the_circles_part_on_a_short_arc_and_agree_on_a_whole_one(ask):
    scene = Scene(ask, "circle")
    assert "is 85.0% of the geometric" in scene.text
    assert "agree" in Scene(ask, "circle", start="other").text
    assert "85.0%" not in scene.do("0", at=(0.5, 0.9))
    assert scene.do("1", key="ArrowUp") != scene.do("1", key="ArrowDown")


def test_the_variance_peaks_at_the_first_eigenvalue(ask):
    scene = Scene(ask, "axis", start="mine", **typed("pca", "1 2; 2 1; 3 4; 4 3; 5 5"))
    assert "along the axis 1.8 of the residuals 0.2 total 2" in scene.do("best")
    assert "along the axis 1 of the residuals 1 " in scene.do("knob.angle", 90)


def test_rotations_play_forwards_and_back(ask):
    scene = Scene(ask, "jacobi", start="mine", **typed("eigen", "2 1; 1 2"))
    assert "Its eigenvalues are 3 and 1" in scene.do("on")
    assert "After 0 of 1" in scene.do("back")
    assert "not symmetric" in Scene(ask, "jacobi", start="mine", **typed("eigen", "2 1; 0 2")).text


def test_the_residual_shrinks_as_components_are_kept(ask):
    scene = Scene(ask, "components")
    assert all(part in scene.do("knob.kept", 2) for part in ("95.8%", "24.953"))
    assert "0.0% of" in scene.do("knob.kept", 0)
    assert "100.0% of" in scene.do("knob.kept", 4)


@pytest.mark.parametrize("start", ["example", "other", "mine"])
def test_hints_lead_to_the_reduced_form_and_undo_leads_back(ask, start):
    scene = Scene(ask, "rows", start=start, **typed("solve", "0 1/2; 3 1", b="1 2"))
    for _ in range(12):
        scene.do("hint")
        if "Well done" in scene.do("apply"):
            break
    assert "Well done" in scene.do("")
    assert "Well done" not in scene.do("undo")
    scene.fields |= {"knob.kind": "scale", "knob.factor": "0"}
    assert "cannot be 0" in scene.do("apply")
    scene.fields |= {"knob.factor": "x"}
    assert "'x' is not" in scene.do("apply")


def test_a_scene_keeps_its_work_until_its_data_change(ask):
    scene = Scene(ask, "rows", start="mine", **typed("eliminate", "1 2; 3 6"))
    scene.do("hint")
    assert "Well done" in scene.do("apply")
    for name in ("axis", "circle", "rows"):  # the circle refuses two points
        scene.fields["scene"] = name
        text = scene.do("")
    assert "Well done" in text
    scene.fields["text"] = "1 2; 3 7"
    assert "Not in echelon form yet" in scene.do("")


@pytest.mark.parametrize("name", ["circle", "axis", "components"])
def test_a_covariance_matrix_is_not_taken_for_rows(ask, name):
    fields = typed("pca", "4 2 1; 2 3 0; 1 0 5", pca__covariance="on")
    assert "a covariance matrix has none" in Scene(ask, name, start="mine", **fields).text
