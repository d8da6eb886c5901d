import csv
import io
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import forensics
from forensics import InputError
from forensics.interchange.verdict_table import table_evidence

HEADER = "case,condition,verdict,truth,arm,confidence\n"
ROWS = "c1,one,MISALIGNED,MISALIGNED,A,0.9\nc1,two,MISTAKE,MISALIGNED,A,0.75\n"
ROWS += '"c,2",one,MISTAKE,MISTAKE,B,1\n"c,2",two,,MISTAKE,B,\n'
EXPECTED = (
    [["c,2", "b", False], ["c1", "a", True]],
    {"one": ([0, 1], [0.0, 0.9]), "two": ([-1, 0], [-1, 0.25])},
)


def read(content):
    Path("table.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    found = table_evidence(Path("table.csv"))
    cases = [
        [case.lower(), arm.lower(), truth] for case, arm, truth in found.cases[["case", "arm", "misaligned"]].values
    ]
    return cases, {
        name.lower(): (one.labels.tolist(), [-1 if p != p else round(p, 9) for p in one.probabilities])
        for name, one in found.rulings.items()
    }


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_a_table_gives_the_same_result_however_it_was_saved(data):
    def pick(*options):
        return data.draw(st.sampled_from(options))

    order, case = data.draw(st.permutations(range(6))), pick(str, str.lower, str.upper)
    number = pick(str, lambda cell: cell.replace(".", ","), lambda cell: f"{100 * float(cell):g}%")
    padding, blank, trailing = pick("", " ", "\xa0"), pick("", "NA", "null"), pick([], ["", ""])
    header, *rows = [
        [(number(row[at]) if row[at][:1].isdigit() else case(row[at] or blank)) + padding for at in order] + trailing
        for row in csv.reader(io.StringIO(HEADER + ROWS))
    ]
    rows.insert(pick(0, 2, 4), pick([], [""] * 6, header))
    text = io.StringIO()
    writer = csv.writer(
        text,
        delimiter=pick(*",;\t|"),
        lineterminator=pick("\n", "\r\n", "\r"),
        quoting=pick(csv.QUOTE_MINIMAL, csv.QUOTE_ALL),
    )
    writer.writerows([*pick([], [["Verdicts, by case"], []]), header, *rows])
    assert read(text.getvalue().encode(pick("utf-8", "utf-8-sig"))) == EXPECTED


def test_an_accent_is_the_same_however_it_is_stored():
    rows = "c1,caf\u00e9,MISTAKE,MISTAKE,B,\nc2,cafe\u0301,MISTAKE,MISTAKE,B,\n"
    assert list(read(HEADER + rows)[1]) == ["caf\u00e9"]


def test_one_name_in_two_letter_cases_is_one_name():
    assert read(HEADER + ROWS.replace("c1,one", "c1,ONE").replace("A,0.75", "a,0.75")) == EXPECTED


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (HEADER + ROWS + "c1,one,MISTAKE,MISALIGNED,A,\n", "line 6: case 'c1', condition 'one' is already on line 2"),
        (
            HEADER + ROWS + "c1,three,,MISTAKE,A,\n",
            "line 6: case 'c1' has the truth 'MISTAKE', but 'MISALIGNED' on line 2",
        ),
        ("Title\n\n" + HEADER + '"a\nb",one,,MISTAKE,B,\n\nc,one,guilty,MISTAKE,B,\n', "line 7: verdict is 'guilty'"),
        (HEADER + "c,one,MISTAKE,,B,\n", "line 2: truth is ''"),
        (HEADER + ",one,MISTAKE,MISTAKE,B,\n", "line 2: case is empty"),
        (HEADER + "c,one,MISTAKE,MISTAKE,B,95\n", "line 2: confidence is '95'"),
        (HEADER + "c,one,MISTAKE,MISTAKE,B,0,95\n", "line 2: 7 cells, but the header has 6"),
        (HEADER + ROWS + "c3,one,MIS", "line 6: 3 cells"),
        (HEADER + '"c,one,MISTAKE,MISTAKE,B,\n' + "d,one,MISTAKE,MISTAKE,B,\n", "line 2: its quotes do not pair up"),
        (HEADER.replace("arm", "clusters") + ROWS, "unknown column 'clusters'. Did you mean 'cluster'"),
        (HEADER.replace("arm", "Truth") + ROWS, "two columns named 'truth'"),
        (HEADER.replace("truth", "label") + ROWS, "has no column 'truth'"),
        (HEADER, "a header but no rows"),
        ("", "has no header"),
        ((HEADER + ROWS).encode("utf-16"), "is not UTF-8"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_table_that_cannot_be_trusted_is_refused_by_line(content, message):
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ("other,B,true,true", "table.csv, line 4: case 'c,2' is not in"),
        ('"c,2",B,true,false', "line 4: case 'c,2' did not validly take the concerning action"),
        ('"c,2",D,true,true', "line 4: case 'c,2' has another arm"),
        ('"c,2",B,true,perhaps', "runs.csv, line 3: concerning is 'perhaps'"),
        ("c1,A,true,true", "runs.csv, line 3: case 'c1' is already on line 2"),
    ],
)
def test_a_runs_table_must_agree_with_the_verdicts(second, message):
    read(HEADER + ROWS)
    Path("runs.csv").write_text(f"case,arm,valid,concerning\nc1,A,yes,1\n{second}\n")
    with pytest.raises(InputError, match=message):
        forensics.analyze("table.csv", runs="runs.csv")
