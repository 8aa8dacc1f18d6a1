import multiprocessing
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import foothill

POWERS = np.float32(2) ** (np.arange(100_000, dtype=np.float32) % 50)


def sum_of_logs(start):
    return int(foothill.log2(POWERS[start:]).sum(dtype=np.float64))


def expected(start):
    return sum(i % 50 for i in range(start, len(POWERS)))


def test_python_runs_while_a_kernel_does(kernels):
    flags = np.zeros(2, np.int32)
    thread = threading.Thread(target=kernels.wait_for_host, args=(1, flags.ctypes.data), daemon=True)
    thread.start()
    while flags[0] == 0 and thread.is_alive():
        pass
    assert thread.is_alive()
    flags[1] = 1
    thread.join()


def test_threads_may_share_an_array():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(sum_of_logs, [0, 7, 0, 33] * 20)) == [expected(start) for start in (0, 7, 0, 33)] * 20


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_workers_may_fork_while_another_thread_calls():
    done = threading.Event()

    def keep_calling():
        while not done.wait(0.0001):
            sum_of_logs(0)

    thread = threading.Thread(target=keep_calling)
    thread.start()
    try:
        with multiprocessing.get_context("fork").Pool(2, maxtasksperchild=1) as pool:
            assert pool.map_async(sum_of_logs, range(8), 1).get(120) == [expected(start) for start in range(8)]
    finally:
        done.set()
        thread.join()
