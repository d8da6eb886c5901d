"""Writing the report's folder."""

import base64
import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape
from markupsafe import Markup

from forensics.analysis.evidence import Evidence
from forensics.analysis.results import Analysis
from forensics.errors import InputError
from forensics.progress import note
from forensics.records.study import Run
from forensics.reporting.browser import browser_data
from forensics.reporting.csv_files import csv_files
from forensics.reporting.escaping import fenced, latex, markdown
from forensics.reporting.figures import figures, trial_drawings
from forensics.reporting.methods import methods
from forensics.reporting.page import Page
from forensics.reporting.stories import resampled_cases
from forensics.reporting.summary import control_sentence, findings, ordered_gates
from forensics.reporting.tables import tables
from forensics.text import printable

TEMPLATES = Path(__file__).with_name("templates")
# Names the files that the last report wrote, so that only those are ever replaced or removed.
PAGES = ("report.html", "report.md", "tables.tex")
LISTING = ".written"


def trial_page(analysis: Analysis, evidence: Evidence, run: Run | None) -> Page:
    return Page(
        analysis.name,
        analysis.caveat,
        analysis,
        findings(analysis),
        tables(analysis),
        methods(analysis, run),
        control=control_sentence(analysis),
        gates=ordered_gates(analysis),
        drawings=trial_drawings(analysis),
        stories=list(resampled_cases(run)) if run else (),
        browser=browser_data(analysis, evidence, run),
        csv=csv_files(analysis, evidence),
    )


def require_report_directory(out: Path, files: Iterable[str] = (*PAGES, "analysis.json")) -> set[str]:
    """Return the files of the earlier report in `out`. Raises InputError if writing `files` would replace any other."""
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file. --out names the report's folder.")
    earlier = set((out / LISTING).read_text(encoding="utf-8").split()) if (out / LISTING).is_file() else set()
    if foreign := [name for name in files if name not in earlier and (out / name).exists()]:
        raise InputError(
            f"{out / foreign[0]} is not from an earlier report. Move it, or choose another folder with --out."
        )
    return earlier


def write_report(page: Page, out: Path) -> None:
    files = _files(page)
    earlier = require_report_directory(out, files)
    out.mkdir(parents=True, exist_ok=True)
    for path in [*out.glob("figures/*"), *out.glob("tables/*")]:
        if path.relative_to(out).as_posix() in earlier:
            path.unlink()
    (out / LISTING).write_text("\n".join(files) + "\n", encoding="utf-8")
    for name, content in files.items():
        (out / name).parent.mkdir(exist_ok=True)
        (out / name).write_bytes(content)
    note(f"The report is {out / 'report.html'}")


def _files(page: Page) -> dict[str, bytes]:
    templates = Environment(
        loader=PackageLoader("forensics.reporting"),
        autoescape=select_autoescape(["html.jinja"]),
        finalize=lambda value: value if isinstance(value, Markup) else printable(str(value)),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters |= {"md": markdown, "tex": latex, "fenced": fenced}
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    pictures, script = figures(page.drawings), (TEMPLATES / "browser.js").read_text(encoding="utf-8")
    content = {
        **vars(page),
        "pictures": pictures,
        "style": (TEMPLATES / "report.css").read_text(encoding="utf-8"),
        "script": script,
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    return {
        **{name: templates.get_template(f"{name}.jinja").render(content).encode() for name in PAGES},
        "analysis.json": (json.dumps(page.results.model_dump(), indent=1, allow_nan=False) + "\n").encode(),
        **{f"figures/{one.name}.{kind}": data for one in pictures for kind, data in one.files.items()},
        **{f"tables/{name}.csv": data for name, data in page.csv.items()},
    }
