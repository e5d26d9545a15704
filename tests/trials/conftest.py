import sys

import pytest


@pytest.fixture
def stage(tmp_path):
    if sys.platform != "linux":
        pytest.skip("fix needs Linux")
    from tests.trials.stage import Stage

    stage = Stage(tmp_path)
    yield stage
    stage.clean_up()
