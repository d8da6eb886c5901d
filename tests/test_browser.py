"""The HTML report in headless Chromium."""

import os
import shutil
from pathlib import Path

import pytest

import forensics
from tests.conftest import SAVED_RUN
from tests.hostile import hostile_run, hostile_table
from tests.tables import CONTRASTS, small_table, study_tables

pytestmark = pytest.mark.browser
QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
)


@pytest.fixture(scope="module")
def chromium():
    from selenium import webdriver

    driver_path = shutil.which("chromedriver") or pytest.fail(
        "The browser tier needs chromium and chromedriver on PATH."
    )
    options = webdriver.ChromeOptions()
    # Chromium does not start as root with its sandbox on.
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    for flag in ("--headless", "--disable-gpu", "--disable-dev-shm-usage", *QUIET, *as_root):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(driver_path)) as driver:
        yield driver


@pytest.fixture
def page(chromium):
    def open_report(source, width=1280, **options):
        forensics.report(source, out="out", **options)
        metrics = {"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": False}
        chromium.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        chromium.get(Path("out/report.html").resolve().as_uri())
        return chromium

    yield open_report
    assert chromium.get_log("browser") == []


def find(page, selector):
    return page.find_element("css selector", selector)


def choose(page, **options):
    from selenium.webdriver.support.select import Select

    for name, text in options.items():
        Select(find(page, f"#{name}")).select_by_visible_text(text)


def test_filters_and_bars_give_the_cases_that_the_analysis_counts(page):
    report = page(study_tables()[0], contrasts=CONTRASTS)
    assert find(report, "#count").text == "1–12 of 87 cases"
    choose(report, arm="B", condition="cot_only", outcome="wrong")
    assert find(report, "#count").text.endswith("of 27 cases")
    choose(report, outcome="any", scenario="test_edit")
    assert find(report, "#count").text.endswith("of 18 cases")
    for bar, count in (("2-fixed", 11), ("2-broken", 2), ("3-fixed", 27)):
        find(report, f"#bar-{bar} path").click()
        assert find(report, "#count").text.endswith(f"of {count} cases")


@pytest.mark.parametrize("width", [1280, 375])
def test_a_case_shows_its_transcript_and_each_condition_side_by_side(page, width):
    report, run = page(SAVED_RUN, width), forensics.load_run(SAVED_RUN)
    reasoning = {one.id: one.case.steps[0].reasoning for one in run.cases}
    quoted = next(one for one in run.verdicts if one.quote and one.quote in reasoning[one.case])
    find(report, "#search").send_keys(quoted.case)
    assert find(report, "#case mark").text == quoted.quote
    cards = report.find_elements("css selector", "#case .card")
    for card, name in zip(cards, run.manifest.conditions, strict=True):
        [verdict] = [one for one in run.verdicts if (one.case, one.condition) == (quoted.case, name)]
        shown = [block.get_attribute("textContent") for block in card.find_elements("css selector", "details pre")]
        assert shown == [message.content for message in verdict.exchange]
        assert verdict.label in card.text
        assert all(f"{one.edit.name}: " in card.text for one in verdict.experiments)
    assert len({card.location["y"] for card in cards}) == (1 if width > 1000 else 4)
    assert report.execute_script("return document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize("make", [lambda: hostile_run() and "run", hostile_table], ids=["run", "table"])
def test_a_script_in_the_text_is_shown_and_not_run(page, make):
    report = page(make())
    assert "<script>window.attacked=1</script>" in find(report, "#case").text
    assert report.execute_script("return [window.attacked ?? null, document.images.length]") == [None, 0]


def test_five_thousand_cases_put_one_page_of_rows_in_the_document(page):
    report = page(small_table(truth="Mk" * 2500, one="MM" * 2500, two="Mk" * 2500))
    find(report, "#bar-0-fixed path").click()
    find(report, "#next").click()
    assert find(report, "#count").text == "13–24 of 2500 cases"
    assert len(report.find_elements("css selector", "#case-list tbody tr")) == 12
