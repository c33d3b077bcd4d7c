"""The offline judge."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, fields

from leapers import _native


@dataclass(frozen=True)
class Report:
    """What the judge found. The fields are the keys of the command's JSON."""

    __module__ = "leapers"

    verdict: str
    mistake: str | None
    likely_mistake: str | None
    detail: str | None
    input: str | None
    expected: str | None
    actual: str | None
    path: list[list[int]] | None
    stderr: str
    line: dict[str, int | str] | None
    notes: list[str]
    passed: int
    skipped: int
    slowest: dict[str, float | str] | None
    total: int = 0


def judge(
    problem: str | os.PathLike[str],
    solution: str | os.PathLike[str] | Sequence[str],
    *,
    time_limit: float | None = None,
    memory_limit_mb: int | None = None,
    language: str | None = None,
    site_rules: bool = False,
    seed: int = 0,
    tests: str | os.PathLike[str] | None = None,
    locale: str = "en",
) -> Report:
    """Test a source file, a project's folder or a command in a list, and shrink its first failure.

    ``problem`` may be a ``.toml`` file. ``tests`` is a folder of ``NAME.in`` files, which run
    first. With ``locale="ko"`` the report's sentences are in Korean.

    The solution runs with your own rights, so judge only programs that you trust.

    >>> import sys
    >>> report = judge("boj-16948", [sys.executable, "-c", ""])
    >>> report.verdict, report.mistake
    ('wrong-answer', 'no-output')
    """
    if memory_limit_mb is not None and memory_limit_mb < 1:
        raise ValueError("memory_limit_mb must be at least 1")
    if seed < 0:
        raise ValueError("seed cannot be negative")
    judged = os.fspath(solution) if isinstance(solution, str | os.PathLike) else list(solution)
    folder = None if tests is None else os.fspath(tests)
    rules = (time_limit, memory_limit_mb, language, site_rules, seed, folder, locale)
    report = json.loads(_native.judge(os.fspath(problem), judged, rules))
    return Report(**{field.name: report[field.name] for field in fields(Report)})
