"""The pytest option --foothill-check. pytest loads this for every run, so it imports foothill only when asked."""

from __future__ import annotations

from contextlib import ExitStack

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("foothill").addoption(
        "--foothill-check",
        action="store_true",
        help="run every kernel under Foothill's checker, in the programs that tests start too",
    )


def pytest_configure(config: pytest.Config) -> None:
    if not config.getoption("--foothill-check"):
        return
    import foothill

    stack = ExitStack()
    config.add_cleanup(stack.close)
    stack.enter_context(foothill.check())
    stack.enter_context(pytest.MonkeyPatch.context()).setenv("FOOTHILL_MODE", "check")


def pytest_report_header(config: pytest.Config) -> list[str]:
    return ["foothill: check mode"] if config.getoption("--foothill-check") else []
