import pytest

from vllm_triage.parsing.reading.lines import LineReader
from vllm_triage.parsing.tokenizer import collector_prefixes
from vllm_triage.parsing.tokenizer.records import label_processes
from vllm_triage.parsing.tokenizer.tokenizer import Tokenizer


def tokenize(text):
    tokenizer = Tokenizer()
    lines = LineReader("log").feed(text.encode(), final=True)
    records = [each for number, host, line, _ in lines for each in tokenizer.records(number, host, line)]
    labels = label_processes({head.process for _, head, _ in records})
    return [(labels[head.process], head.level, body.strip()) for _, head, body in records]


@pytest.mark.parametrize(
    ("line", "process", "level"),
    [
        ("INFO 04-06 06:44:35 worker.py:61] text", "main", "INFO"),
        ("ERROR 04-06 06:44:35 [core.py:61] text", "EngineCore", "ERROR"),
        ("DEBUG 04-06 06:44:35 [model_executor/.../utils/fp8_utils.py:9] text", "main", "DEBUG"),
        ("(VllmWorkerProcess pid=9) WARNING 04-06 06:44:35 worker.py:61] text", "VllmWorkerProcess", "WARNING"),
        ("(VllmWorker rank=2 pid=9) text", "VllmWorker rank=2", ""),
        ("(VllmWorker PP0_TP1 pid=9) text", "VllmWorker PP0_TP1", ""),
        ("(EngineCore_DP0 pid=1) (Worker_DP0_TP1_EP1 pid=2) text", "Worker_DP0_TP1_EP1", ""),
        ("(EngineCore pid=1) (RayWorkerWrapper pid=2, ip=10.0.0.2) text [repeated 3x across cluster]", "10.0.0.2/RayWorkerWrapper", ""),
        ("(pid=4) text", "pid 4", ""),
        ("(raylet) text", "raylet", ""),
        ("\x1b[1;36m(APIServer pid=1)\x1b[0;0m \x1b[32mINFO\x1b[0m \x1b[90m04-06 06:44:35\x1b[0m [a.py:1] text", "APIServer", "INFO"),
        ("[1;36m(ApiServer_0 pid=1)[0;0m text", "ApiServer_0", ""),
        ("^[[36m(RayWorkerProc pid=1)^[[0m text", "RayWorkerProc", ""),
        ("(RustFrontend pid=1) TRACE 11-08 19:12:01 [file.rs:10] text", "RustFrontend", "DEBUG"),
        ("[rank5]: text", "rank5", ""),
        ("[rank0]:[W503 08:11:23.111382367 ProcessGroupNCCL.cpp:1496] text", "rank0", "WARNING"),
        ("[rank0]:[E ProcessGroupNCCL.cpp:563] text", "rank0", "ERROR"),
        ("W0503 08:11:23.111000 1234 torch/run.py:12] text", "main", "WARNING"),
        ("ERROR:    text", "main", "ERROR"),
        ("2025-04-29 00:53:54,412\tINFO compiled_dag_node.py:2109 -- text", "main", "INFO"),
        ("2025-04-29 00:53:54 | ERROR | stderr | text", "main", "ERROR"),
        ('{"asctime": "2026-11-08 19:12:01,839", "levelname": "ERROR", "name": "vllm", "process": 3, "vllm_process_name": "Worker_TP1", "message": "text"}', "Worker_TP1", "ERROR"),
        ("[pod/vllm-0/server] (APIServer pid=1) text", "vllm-0/server/APIServer", ""),
        ("0: (APIServer pid=1) text", "task 0/APIServer", ""),
    ],
)  # fmt: skip
def test_prefix_and_header(line, process, level):
    assert tokenize(line) == [(process, level, "text")]


def test_a_renamed_worker_is_one_process():
    records = tokenize(
        "(Worker pid=2) one\n(Worker_TP0 pid=2) two\n(Worker pid=2) (Worker_TP0 pid=2) three\n"
    )
    assert {process for process, _, _ in records} == {"Worker_TP0"}


def test_a_pid_that_repeats_across_nodes_is_two_processes():
    records = tokenize("(RayWorkerWrapper pid=2) a\n(RayWorkerWrapper pid=2, ip=10.0.0.2) b\n")
    assert [process for process, _, _ in records] == ["RayWorkerWrapper", "10.0.0.2/RayWorkerWrapper"]


def test_an_nccl_line_goes_to_the_worker_with_its_pid():
    records = tokenize("(Worker_TP3 pid=584) up\nnode:584:2512 [3] misc/shm.cc:72 NCCL WARN no room\n")
    assert records[1] == ("Worker_TP3", "WARNING", "NCCL WARN no room")


def test_a_bare_traceback_goes_to_the_process_announced_above_it():
    log = (
        "(EngineCore pid=2) up\nProcess EngineCore:\nTraceback (most recent call last):\nKeyError: 1\nlater\n"
    )
    assert [process for process, _, _ in tokenize(log)] == ["EngineCore"] * 4 + ["main"]


def test_an_announced_process_does_not_take_the_chain_of_a_later_traceback():
    dump = "Traceback (most recent call last):\nKeyError: 1\n"
    log = f"Process Process-1:\n{dump}{dump}During handling of the above exception, another exception occurred:\n{dump}"
    assert [process for process, _, _ in tokenize(log)] == ["Process-1"] * 3 + ["main"] * 5


def test_each_announced_process_gets_its_own_traceback():
    dump = "Traceback (most recent call last):\nKeyError: 1\n"
    log = f"Process Process-1:\n{dump}Process Process-2:\n{dump}"
    assert [process for process, _, _ in tokenize(log)] == ["Process-1"] * 3 + ["Process-2"] * 3


def test_a_record_glued_to_a_progress_bar_is_split_off():
    log = "Loading: 10%|#  | 1/9\rLoading: 20%|## | 2/9(Worker_TP1 pid=3) ERROR 04-06 06:44:35 [a.py:1] text\n\n"
    assert tokenize(log)[2] == ("Worker_TP1", "ERROR", "text")


def test_a_custom_logging_prefix_keeps_the_process():
    log = "(Worker_TP1 pid=3) blue-ERROR 04-06 06:44:35 [a.py:1] text\n"
    assert tokenize(log)[-1] == ("Worker_TP1", "ERROR", "text")


def test_a_native_crash_keeps_the_process_of_its_prefix():
    assert tokenize("(Worker pid=3) Fatal Python error: Aborted\n")[0][0] == "Worker"


def test_a_stray_bracket_is_not_learned_as_a_lead():
    assert tokenize("[(A pid=1) a\n[(A pid=1) b\n[rank0]: text\n")[-1] == ("rank0", "", "text")


def test_only_so_many_leads_are_adopted_and_later_ones_are_still_taken_off(monkeypatch):
    monkeypatch.setattr(collector_prefixes, "_MOST_ADOPTIONS", 1)
    leads = collector_prefixes.CollectorPrefixes()
    assert [leads.learn(each) for each in ("one ", "one ", "two ", "two ")] == [False, True, False, True]
    assert leads.pattern.match("one x")
    assert not leads.pattern.match("two x")
