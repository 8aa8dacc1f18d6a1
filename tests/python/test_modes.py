import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import foothill


def threes():
    return np.full(1024, 3, np.float32)


def test_a_finding_is_raised_each_time_and_only_in_the_block(racy):
    for _ in range(2):
        with pytest.raises(foothill.CheckError, match="MTE3_MTE2") as caught, foothill.check():
            racy(1, threes())
        (finding,) = pickle.loads(pickle.dumps(caught.value)).findings
        assert (finding.rule, finding.is_error, finding.kernel, finding.count) == ("race", True, "Square", 3)
        assert [(os.path.basename(party.file), party.line) for party in finding.parties] == [
            ("missing_wait.asc", 22),
            ("missing_wait.asc", 28),
        ]
    values = threes()
    racy(1, values)
    assert (values == 9).all()


def test_a_correct_kernel_and_the_operators_are_silent(examples):
    fixed = foothill.compile(examples / "missing_wait.asc", flags="-DFIXED")
    with foothill.check() as report:
        fixed.Square(1, threes())
        foothill.log(foothill.logspace(0, 1, 1001))
        foothill.slogdet(foothill.arange(75.0).reshape(3, 5, 5))
    assert report.findings == []


def test_rules_are_off_only_in_their_block(racy):
    with foothill.check():
        with foothill.check(disable="race"):
            racy(1, threes())
        with pytest.raises(foothill.CheckError):
            racy(1, threes())
    with pytest.raises(ValueError, match='"rase"'), foothill.check(disable=["rase"]):
        pass


def test_a_warning_is_a_python_warning_at_the_callers_line(tmp_path):
    source = tmp_path / "high.asc"
    source.write_text("""#include "kernel_operator.h"
        __global__ __vector__ void High(__gm__ float* x) {
            AscendC::TPipe pipe;
            AscendC::TBuf<AscendC::TPosition::VECCALC> buffer;
            pipe.InitBuffer(buffer, 190 * 1024);
        }""")
    high = foothill.compile(source).High
    with pytest.warns(foothill.CheckWarning, match="ub-reserve") as caught, foothill.check() as report:
        high(1, threes())
    assert caught[0].filename == __file__
    assert [finding.is_error for finding in report.findings] == [False]


def test_a_block_covers_the_threads_that_have_none(racy):
    with foothill.check(), ThreadPoolExecutor(1) as pool:
        assert isinstance(pool.submit(racy, 1, threes()).exception(), foothill.CheckError)


def test_each_thread_keeps_to_its_own_block(racy):
    both_open = threading.Barrier(2, timeout=60)

    def timed():
        with foothill.sim() as report:
            both_open.wait()
            racy(1, threes())
            both_open.wait()
        return len(report)

    with ThreadPoolExecutor(1) as pool, foothill.check():
        launches = pool.submit(timed)
        both_open.wait()
        with pytest.raises(foothill.CheckError):
            racy(1, threes())
        both_open.wait()
    assert launches.result() == 1


def test_sim_gives_each_launchs_time(racy):
    with foothill.sim() as report:
        racy(1, threes())
        foothill.log(np.ones(1 << 20, np.float32))
    racy(1, threes())
    small, large = report
    assert (small.kernel, small.chip, small.blocks, small.l2) == ("Square", "Ascend910B3", 1, "cold")
    assert 0 < small.vector_microseconds < small.microseconds < large.microseconds
    assert report.microseconds == small.microseconds + large.microseconds
    assert "Square" in str(report)


def test_sims_settings_last_as_long_as_the_block():
    def time(**settings):
        with foothill.sim(**settings) as report:
            foothill.log(np.ones(1 << 20, np.float32))
        return report.microseconds

    cold = time()
    assert time(l2="warm") < cold == time()
    with pytest.raises(ValueError, match="no_such"):
        time(parameters={"no_such": 1})


def test_the_chip_and_the_threads_can_be_set():
    chip, threads = foothill.get_chip(), foothill.get_threads()
    try:
        foothill.set_chip("ascend910b1")
        foothill.set_threads(3)
        with foothill.sim() as report:
            foothill.arange(10)
        assert (report[0].chip, foothill.get_threads()) == ("Ascend910B1", 3)
        with pytest.raises(ValueError, match="Ascend910B3"):
            foothill.set_chip("Ascend1")
    finally:
        foothill.set_chip(chip)
        foothill.set_threads(threads)


@pytest.mark.parametrize(("options", "status"), [([], 0), (["--foothill-check"], 1)])
def test_the_pytest_option_checks_a_whole_suite(tmp_path, examples, options, status):
    (tmp_path / "test_square.py").write_text(f"""
import foothill, numpy
def test_racy():
    foothill.compile({str(examples / "missing_wait.asc")!r}).Square(1, numpy.ones(1024, "float32"))
def test_sound():
    foothill.log([1.0])
""")
    environment = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-p", "pytest_foothill", tmp_path, *options]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert result.returncode == status
    assert ("1 failed, 1 passed" if status else "2 passed") in result.stdout
