import sys

import pytest

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture
def start():
    from tests.live.processes import Process

    started = []

    def start(words, **options):
        started.append(Process(words, **options))
        return started[-1]

    yield start
    for process in started:
        process.clean_up()


@pytest.fixture
def stacks(start):
    from tests.live.stand_ins import can_take_stacks

    if not can_take_stacks(start):
        pytest.skip("needs py-spy, and the right to read other processes")
