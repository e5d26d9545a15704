"""The bot answers hangs, and asks for exactly the dump that it lacks."""

from tests.bot.fake_github import AUTHOR
from tests.bot.logs import pasted
from tests.logs import info, logged, ready, start

STARTING = start() + info("Starting to load model org/model...", "Worker_TP0 pid=40")
WAITING = "No available shared memory broadcast block found in 60 seconds."
STALLED = ready() + "".join(
    logged(WAITING, level="INFO", time=f"10-01 08:{minute:02}:00", origin="shm_broadcast.py:7")
    for minute in range(1, 25)
)
STACKS = "".join(
    f'Process {40 + rank}: VLLM::Worker_TP{rank}\nPython v3.12.1 (/venv/bin/python)\n\nThread {40 + rank} (idle): "MainThread"\n'
    "    all_reduce (torch/distributed/distributed_c10d.py:9)\n    execute_model (vllm/v1/worker/gpu_worker.py:7)\n"
    for rank in range(2)
)
STATES = "  PID  PPID STAT %CPU COMMAND\n   40     2 Sl    0.0 VLLM::Worker_TP0\n   41     2 Tl    0.0 VLLM::Worker_TP1\n"


def asked_for(answer):
    request = answer.partition("What is missing")[2].partition("<details>")[0]
    return ["py-spy dump" in request, "ps -eo" in request]


def test_each_dump_is_asked_for_until_it_is_there(workflow, github):
    workflow.opened(pasted(STALLED))
    assert "Stalled" in github.answer
    assert asked_for(github.answer) == [True, True]
    workflow.edited(pasted(STALLED) + pasted(STACKS))
    assert asked_for(github.answer) == [False, True]
    workflow.edited(pasted(STALLED) + pasted(STATES))
    assert "Worker_TP1 is stopped" in github.answer.replace("`", "")
    assert asked_for(github.answer) == [False, False]


def test_a_dump_in_a_later_comment_joins_the_log(workflow, github):
    workflow.opened(pasted(STALLED))
    workflow.commented(AUTHOR, pasted(STACKS))
    assert "all_reduce" in github.answer
    assert asked_for(github.answer) == [False, True]


def test_a_start_that_only_ends_is_answered_where_the_author_says_it_hangs(workflow, github):
    assert workflow.opened(pasted(STARTING)).result == "silent"
    github.issue["title"] = "Stuck while loading"
    workflow.edited(pasted(STARTING))
    assert "never became ready" in github.answer
    assert asked_for(github.answer) == [True, True]
