"""A folder with the stand-in installed as vLLM 0.32.0, and `fix` run on it."""

import json
import os
import shlex
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from tests.live.processes import TRIAGE, Process, environment, wait_until
from tests.logs import info, worker_failed
from tests.real_vllm.lab import free_port

OPTIONS = "--seed 7 --max-logprobs 5 --block-size 32 --stream-interval 2 --enable-sleep-mode"
NO_DRIVER = "RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU and installed a driver"


def fault(*given, said="RuntimeError: the flux is unbalanced", **more):
    """By default, one that no signature knows and whose traceback points at nothing."""
    return {"given": given, "log": worker_failed(said), **more}


class Stage:
    def __init__(self, folder):
        self.folder, self.port, self.model = folder, free_port(), "org/model"
        self._processes = []
        (folder / "bin").mkdir()
        (folder / "site" / "vllm-0.32.0.dist-info").mkdir(parents=True)
        program = folder / "bin" / "vllm"
        program.write_text(f"#!{sys.executable} -S\n{(Path(__file__).parent / 'stand_in.py').read_text()}")
        program.chmod(0o755)
        self.variables = environment(
            PATH=f"{folder / 'bin'}:{os.environ['PATH']}", TMPDIR=str(folder), HOME=str(folder), COLUMNS="110"
        )
        self.variables["PYTHONPATH"] += f":{folder / 'site'}"
        self.set()

    def set(self, *faults, **scene):
        scene = {"opening": info("vLLM API server version 0.32.0"), "faults": faults, **scene}
        (self.folder / "scene.json").write_text(json.dumps(scene))

    def command(self, options="", before=""):
        return f"{before} vllm serve {self.model} --host 127.0.0.1 --port {self.port} {options}".strip()

    def start(self, options="", *own, before="", program=TRIAGE, terminal=(), **variables):
        words = [*program, "fix", *map(str, own), "--", *shlex.split(self.command(options, before))]
        self._processes.append(Process(words, terminal, env=self.variables | variables, cwd=self.folder))
        return self._processes[-1]

    def finish(self, process):
        wait_until(lambda: process.popen.poll() is not None, "the search", patience=300)
        return process.wait()

    def run(self, *arguments, **more):
        process = self.start(*arguments, **more)
        return self.finish(process), process.stdout.text, process.stderr.text

    def fix(self, options="", *own, **more):
        return self.report(self.start(options, "--format", "json", *own, **more))

    def report(self, process):
        status = self.finish(process)
        assert process.stdout.reports, process.stderr.text
        report = process.stdout.reports[-1]
        assert status == (0 if report["cured"] else 2 if report["stopped_by"] == "fault" else 1)
        starts = self.noted("starts")
        commands = {json.dumps([each["words"], each["variables"]], sort_keys=True) for each in starts}
        assert len(commands) == len(starts), "a command was started twice"
        assert not any(each["left"] for each in starts), "an attempt met processes of an earlier one"
        assert not self.living()
        return report

    def noted(self, name):
        path = self.folder / f"{name}.jsonl"
        return list(map(json.loads, path.read_text().split("\n")[:-1])) if path.exists() else []

    def living(self):
        """Its own processes, known by their program and not by a pid alone."""
        found = []
        for pid in self.noted("pids"):
            with suppress(psutil.Error):
                process = psutil.Process(pid)
                found += [process] * (str(self.folder / "bin" / "vllm") in process.cmdline())
        return found

    def clean_up(self):
        for process in self._processes:
            process.clean_up()
        for process in self.living():
            process.kill()


def changes(report):
    return [(each["action"], each["name"], each["value"]) for each in report["changes"]]


def outcomes(report):
    return [each["outcome"] for each in report["attempts"]]
