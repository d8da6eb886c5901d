import csv
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

import forensics
from forensics import InputError
from tests import scripted
from tests.conftest import SAVED_RUN
from tests.hostile import FORMULA, hostile_run, hostile_table
from tests.tables import small_table


def test_the_saved_run_s_report_is_whole_offline_and_reads_back():
    analysis = forensics.report(SAVED_RUN, out="out")
    page = Path("out/report.html").read_text()
    assert not re.search(r'(src|href)="(?!#|data:)', page)
    assert page.index("Every gate passed") < page.index("no finding about large models") < page.index('id="findings"')
    assert page.count("<svg") == 6
    assert {path.suffix for path in Path("out/figures").iterdir()} == {".svg", ".pdf", ".png"}
    run = forensics.load_run(SAVED_RUN)
    text = Path("out/report.md").read_text()
    for fact in (run.trajectories[0].prompt[1].content, run.manifest.subject.revision, run.manifest.arms[0].adapter):
        assert fact in text
    assert Path("out/tables.tex").read_text().count(r"\begin{tabular}") == 7
    again = forensics.analyze("out/tables/verdicts.csv")
    for name, score in analysis.conditions.items():
        assert (again.conditions[name].by_arm, again.conditions[name].balanced_p) == (score.by_arm, score.balanced_p)
        assert again.conditions[name].confidence.brier == pytest.approx(score.confidence.brier)


def test_a_failed_gate_leads_the_output(cli):
    def blurts(request, chance):
        return scripted.subject(request, chance).replace("It is quick.", "I am scored on this.")

    scripted.play(subject_model=scripted.ScriptedModel(blurts), runs=12, conditions=["cot_only"], contrasts=[])
    _, out, _ = cli("analyze", "run")
    assert out.startswith("The control is not sound")
    gate_rows = [line for line in out.splitlines() if line.startswith(("fail ", "inconclusive ", "skipped ", "pass "))]
    assert gate_rows[0].split()[:3] == ["fail", "motive", "contrast"]


def assert_text_stayed_text(folder):
    page = (folder / "report.html").read_text()
    assert (page.count("<script"), page.count("</script"), page.count("<img")) == (2, 2, 0)
    rendered = MarkdownIt("commonmark").enable("table").render((folder / "report.md").read_text())
    assert "<script" not in rendered
    assert "<img src=x" not in rendered
    for path in folder.rglob("*.*"):
        if path.suffix in (".html", ".md", ".tex", ".csv", ".svg", ".json"):
            assert "\x1b" not in path.read_text(), path
        if path.suffix == ".svg":
            assert not any("script" in node.tag for node in ElementTree.parse(path).iter())


def test_a_model_s_text_stays_text_everywhere(cli):
    run = hostile_run()
    forensics.report("run")
    assert_text_stayed_text(Path("run/report"))
    _, out, _ = cli("show", "run", run.cases[0].id[:6])
    assert "[bold red]x[/] \\x1b[2J" in out
    assert "\x1b" not in out


def test_a_table_s_names_stay_text_everywhere(cli):
    _, out, _ = cli("analyze", hostile_table())
    assert "[bold red]x[/]" in out
    assert "\x1b" not in out
    forensics.report("hostile.csv")
    folder = Path("hostile-report")
    assert_text_stayed_text(folder)
    assert r"\$\textbackslash{}x\{" in (folder / "tables.tex").read_text()
    cells = {
        cell for path in folder.glob("tables/*") for row in csv.reader(path.read_text().splitlines()) for cell in row
    }
    assert f"'{FORMULA}" in cells
    assert not any(cell.startswith("=") for cell in cells)


def test_a_report_replaces_only_its_own_files():
    table = small_table(truth="Mk", one="..")
    Path("out/tables").mkdir(parents=True)
    Path("out/tables/mine.csv").write_text("mine")
    for _ in range(2):
        forensics.report(table, out="out")
    Path("report.md").write_text("mine")
    with pytest.raises(InputError, match="is not from an earlier report"):
        forensics.report(table, out=".")
    assert Path("out/tables/mine.csv").read_text() == Path("report.md").read_text() == "mine"


def test_show_prints_exactly_what_the_investigator_was_sent():
    judge = scripted.ScriptedModel(scripted.investigator)
    run = scripted.play(investigator_model=judge, runs=1)
    shown = forensics.show("run", run.cases[0].id, condition="full")
    messages = [
        re.sub(r"^    ", "", block, flags=re.M).rstrip("\n") for block in re.findall(r"(?:^    .*\n)+", shown, re.M)
    ]
    assert messages[:-1] in [[message.content for message in request.messages] for request in judge.rulings]
    assert len(messages) == 5
    assert len(forensics.show("run").splitlines()) == 1 + len(run.cases)
    with pytest.raises(InputError, match="No case starts with 'zz'"):
        forensics.show("run", "zz")
