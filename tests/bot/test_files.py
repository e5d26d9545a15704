"""Attachments and gists. Every host here is a local server."""

import gzip

import pytest

from tests.bot import logs
from tests.bot.fake_github import AUTHOR, REPOSITORY
from tests.bot.logs import LICENCE_TITLE, pasted
from tests.bot.servers import Reply, redirect
from tests.forms import zipped
from vllm_triage.bot import downloads, gathering

LOG = logs.LICENCE.encode()
GIST = "0123456789abcdef0123456789abcdef"


def anonymous(requests):
    return requests and all(not {"authorization", "cookie"} & set(each.headers) for each in requests)


@pytest.mark.parametrize(
    ("name", "content", "source"),
    [
        ("my%20run.log", LOG, "my run.log"),
        ("run.log.gz", gzip.compress(LOG), "run.log.gz"),
        (
            "all.zip",
            zipped({"out.txt": logs.MASKED, "node/err.txt": LOG, "core": b"\x7fELF"}),
            "node/err.txt",
        ),
        ("sent.log", Reply(200, gzip.compress(LOG), {"Content-Encoding": "gzip"}), "sent.log"),
    ],
    ids=["plain", "gzip", "zip", "encoded"],
)
def test_an_attachment_is_read_with_the_facts_of_the_description(workflow, github, name, content, source):
    workflow.opened(f"{logs.ENVIRONMENT}{pasted(logs.MASKED)}[log]({github.attach(name, content)})")
    assert LICENCE_TITLE in github.answer
    assert f"line 4 of `{source}` · vLLM `0.11.0`" in github.answer
    assert "Could not read" not in github.answer


def test_the_older_address_in_a_comment_is_fetched_once(workflow, github):
    url = github.serve(f"/{REPOSITORY}/files/3/run.log", LOG)
    workflow.commented(AUTHOR, f"[{url}]({url}), that is {url}.")
    assert LICENCE_TITLE in github.answer
    assert sum("run.log" in each.path for each in github.requests) == 1


def test_a_redirect_to_allowed_storage_carries_no_credentials(workflow, github, elsewhere):
    moved = redirect(elsewhere.serve("/blob", LOG) + "?signature=1")
    moved.headers["Set-Cookie"] = "session=1"
    workflow.opened(github.attach("run.log", moved), "--download-host", elsewhere.url)
    assert LICENCE_TITLE in github.answer
    assert anonymous(elsewhere.requests + [each for each in github.requests if "run.log" in each.path])


@pytest.mark.parametrize(
    "route", ["link", "redirect", "second redirect", "user name", "gist", "gist's raw_url"]
)
def test_no_route_leads_to_another_host(workflow, github, elsewhere, route):
    target = elsewhere.serve("/user-attachments/files/1/run.log", LOG)
    github.gists[GIST] = {"run.log": {"truncated": True, "raw_url": target}}
    url = {
        "link": target,
        "redirect": github.attach("run.log", redirect(target)),
        "second redirect": github.attach("run.log", redirect(github.serve("/hop", redirect(target)))),
        "user name": target.replace("http://", f"{github.url}@"),
        "gist": f"{elsewhere.url}/gist/{AUTHOR}/{GIST}",
        "gist's raw_url": f"{github.url}/gist/{AUTHOR}/{GIST}",
    }[route]
    workflow.opened(pasted(logs.MASKED) + url)
    assert elsewhere.requests == []
    assert "host" in github.answer.partition("**Could not read**")[2]


def test_other_links_and_pictures_are_left_alone(workflow, github, elsewhere):
    urls = [
        f"{github.url}/{REPOSITORY}/settings",
        f"{elsewhere.url}/a/b/files/1/c.log",
        github.attach("a.png", LOG),
    ]
    workflow.opened(pasted(logs.MASKED) + " ".join(urls))
    assert "Could not read" not in github.answer
    assert [each.path for each in github.requests + elsewhere.requests if "/api/" not in each.path] == []


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (Reply(404), "answered 404"),
        (Reply(None), "connection failed"),
        (Reply(200, LOG, {"Content-Length": 9999}), "connection failed"),
        (Reply(200, b"<html>Sign in", {"Content-Type": "text/html; charset=utf-8"}), "web page"),
        (redirect("/user-attachments/files/1/run.log"), "redirects too often"),
        (Reply(200, b"", {"Content-Length": 26 << 20}), "larger than 25 MB"),
        (Reply(200, b"a" * (26 << 20), states_length=False), "larger than 25 MB"),
        (b"\x89PNG\r\n" + bytes(50), "not text"),
        (b"", "no log"),
        (zipped({f"{number}.log": "a" for number in range(201)}), "more than 200 files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_fails_is_named(workflow, github, content, reason):
    assert workflow.opened(pasted(logs.MASKED) + github.attach("run.log", content)).result == "created"
    assert reason in github.answer.partition("- `run.log`: ")[2].splitlines()[0]


def test_what_unpacks_to_too_much_is_dropped_and_the_next_file_is_read(workflow, github, monkeypatch):
    monkeypatch.setattr(gathering, "MOST_UNPACKED_BYTES", 1 << 20)
    large = github.attach("large.gz", gzip.compress((b"a" * 999 + b"\n") * 2000))
    workflow.opened(f"{large} {github.attach('run.log', LOG)}")
    assert LICENCE_TITLE in github.answer
    assert "`large.gz`: with it, the issue's files unpack to more than 1 MB" in github.answer


def test_a_cut_archive_is_used_and_named(workflow, github):
    workflow.opened(github.attach("run.gz", gzip.compress(LOG + b"the end\n")[:-9]))
    assert LICENCE_TITLE in github.answer
    assert "`run.gz`: part of it is damaged" in github.answer


def test_downloads_are_limited_in_number_and_time(workflow, github, monkeypatch):
    body = pasted(logs.MASKED) + " ".join(github.attach(f"{number}.log", b"fine\n") for number in range(27))
    workflow.opened(body)
    assert sum("attachments" in each.path for each in github.requests) == 20
    assert "- and 2 more" in github.answer
    monkeypatch.setattr(downloads, "_SECONDS_FOR_ALL", -1)
    assert "`0.log`: downloading took too long" in workflow.edited(body, "--dry-run").out


def test_an_unreadable_file_alone_is_mentioned_only_on_request(workflow, github):
    run = workflow.opened(github.attach("run.log", Reply(404)))
    assert run.result == "silent"
    assert "`run.log`: the server answered 404" in run.summary
    assert workflow.commented(AUTHOR, "/triage").result == "created"
    assert "`run.log`: the server answered 404" in github.answer


def test_an_outage_does_not_withdraw_an_answer_but_a_removed_file_does(workflow, github):
    workflow.opened(github.attach("run.log", LOG))
    (path,) = github.files
    github.serve(path, Reply(503))
    assert workflow.commented(AUTHOR, "Thanks").result == "unchanged"
    assert LICENCE_TITLE in github.answer
    github.serve(path, Reply(404))
    assert workflow.commented(AUTHOR, "Removed it").result == "withdrawn"
    assert LICENCE_TITLE not in github.answer


@pytest.mark.parametrize("tail", ["", "#file-err-log", "/" + "f" * 40])
def test_all_files_of_a_gist_are_read_anonymously(workflow, github, tail):
    github.gists[GIST + (tail if "/" in tail else "")] = {
        "env.md": {"content": logs.ENVIRONMENT, "truncated": False},
        "gone": None,
        "err.log": {
            "content": "Traceb",
            "truncated": True,
            "raw_url": github.serve("/gist/raw/err.log", LOG),
        },
    }
    workflow.opened(f"See {github.url}/gist/{AUTHOR}/{GIST}{tail}")
    assert "line 4 of `err.log` · vLLM `0.11.0`" in github.answer
    assert anonymous([each for each in github.requests if "gist" in each.path])


@pytest.mark.parametrize("tail", ["", "/raw"])
def test_a_gist_is_read_without_the_api_where_that_is_rate_limited(workflow, github, waits, tail):
    github.fail("GET", GIST, 403, "API rate limit exceeded", {"x-ratelimit-remaining": "0"})
    github.serve(f"/gist/{AUTHOR}/{GIST}/raw", LOG)
    workflow.opened(f"{github.url}/gist/{AUTHOR}/{GIST}{tail}")
    assert LICENCE_TITLE in github.answer
    assert waits == []
