import sys
from pathlib import Path

import leapers
import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_a_wrong_source_is_shrunk_and_its_mistake_named():
    report = leapers.judge("7562", EXAMPLES / "rejected.cpp")
    assert (report.verdict, report.mistake) == ("wrong-answer", "stale-state")
    assert report.expected == leapers.solve("7562", report.input) != report.actual


def test_the_rules_reach_the_judge(tmp_path):
    endless = tmp_path / "pasted.txt"
    endless.write_text("while True: pass")
    report = leapers.judge("knightl", endless, language="python", time_limit=0.1)
    assert report.verdict == "time-limit"
    report = leapers.judge("16948", [sys.executable, "-c", ""], site_rules=True)
    assert any("2 s and 512 MB" in note for note in report.notes)


@pytest.mark.parametrize(
    "rules", [{"time_limit": -1}, {"memory_limit_mb": 0}, {"seed": -1}, {"language": "cobol"}]
)
def test_bad_rules_are_refused(rules):
    with pytest.raises(ValueError):
        leapers.judge("7562", EXAMPLES / "rejected.cpp", **rules)


def test_a_missing_file_is_no_verdict():
    with pytest.raises(OSError, match=r"missing\.py"):
        leapers.judge("7562", "missing.py")


def test_a_problem_in_a_file_with_ones_own_tests_in_korean(tmp_path):
    zebra = EXAMPLES / "zebra.toml"
    assert leapers.solve(zebra, "1  3 4  1 1 3 4") == "1\n"
    (tmp_path / "mine.in").write_text("1\n3 4\n1 1 3 4\n")
    report = leapers.judge(zebra, [sys.executable, "-c", ""], tests=tmp_path, locale="ko")
    assert (report.mistake, report.passed) == ("no-output", 0)
    assert "출력" in report.likely_mistake
    assert "mine" in report.notes[0]
