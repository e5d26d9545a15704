"""One comment for each issue, kept true, and about the author's logs alone."""

import pytest

from tests.bot import logs, shapes
from tests.bot.fake_github import AUTHOR, WORKFLOW
from tests.bot.logs import LICENCE_TITLE, QUOTA_TITLE, pasted


def quoted(text):
    return "".join(f"> {line}\r\n" for line in text.splitlines())


def test_created_left_alone_corrected_withdrawn_and_restored(workflow, github):
    assert workflow.opened(pasted(logs.LICENCE)).result == "created"
    assert workflow.edited(pasted(logs.LICENCE) + "Thanks!").result == "unchanged"
    assert github.writes == ["POST"]
    assert workflow.edited(pasted(logs.QUOTA)).result == "updated"
    assert QUOTA_TITLE in github.answer
    assert workflow.edited(None).result == "withdrawn"
    assert "withdrawn" in github.answer
    assert "quota" not in github.answer
    assert workflow.edited("Never mind.").result == "unchanged"
    assert workflow.edited(pasted(logs.LICENCE)).result == "updated"
    assert github.writes == ["POST", "PATCH", "PATCH", "PATCH"]


def test_found_on_a_later_page_behind_forged_markers(workflow, github):
    github.comment("forger", "<!-- vllm-triage -->\nmine")
    github.comment("other[bot]", "<!-- vllm-triage -->\nmine")
    for number in range(100):
        github.comment("passer-by", f"+{number}")
    github.comment(WORKFLOW, "Another workflow quotes <!-- vllm-triage --> here.")
    assert workflow.opened(pasted(logs.MASKED)).result == "created"
    assert workflow.commented(AUTHOR, pasted(logs.QUOTA)).result == "updated"
    assert len(github.answers) == 2
    assert QUOTA_TITLE in github.answers[1]


@pytest.mark.parametrize("github", ["/api/v3", ""], indirect=True, ids=["enterprise", "hosted"])
@pytest.mark.parametrize("login", ["our-app[bot]", "machine-user"])
def test_knows_itself_under_other_tokens(workflow, github, login):
    github.login = login
    github.comment(WORKFLOW, "<!-- vllm-triage -->\nnot this one")
    workflow.opened(pasted(logs.LICENCE))
    assert workflow.edited(pasted(logs.QUOTA)).result == "updated"
    assert QUOTA_TITLE in github.answer


def test_assumes_the_workflows_name_where_it_cannot_ask(workflow, github):
    github.fail("POST", "/graphql", 403)
    workflow.opened(pasted(logs.LICENCE))
    assert workflow.edited(pasted(logs.QUOTA)).result == "updated"


@pytest.mark.parametrize(
    ("error", "headers", "is_updated"),
    [
        ({"type": "RATE_LIMITED", "message": "API rate limit exceeded"}, {"retry-after": "1"}, True),
        ({"type": "RATE_LIMITED", "message": "API rate limit exceeded"}, {"retry-after": "99999"}, False),
        ({"message": "Something went wrong"}, {}, False),
    ],
)
def test_a_graphql_error_with_status_200_makes_no_second_comment(
    workflow, github, error, headers, is_updated
):
    github.login = "our-app[bot]"
    workflow.opened(pasted(logs.LICENCE))
    github.fail_graphql(error, headers)
    assert workflow.edited(pasted(logs.QUOTA)).status == (0 if is_updated else 2)
    assert (QUOTA_TITLE in github.answer) is is_updated


def test_does_not_feed_on_itself_under_the_authors_own_token(workflow, github):
    github.login = AUTHOR
    workflow.opened(pasted(logs.LICENCE))
    assert (
        workflow.fire("issue_comment", {"action": "created", "comment": github.comments[0]}).result
        == "skipped"
    )
    assert workflow.edited("Solved.").result == "withdrawn"


def test_a_copy_from_a_race_is_removed(workflow, github):
    workflow.opened(pasted(logs.LICENCE))
    github.comment(WORKFLOW, github.answer)
    workflow.edited(pasted(logs.QUOTA))
    assert QUOTA_TITLE in github.answer


def test_the_log_that_was_asked_for_replaces_the_question(workflow, github):
    workflow.opened(logs.ENVIRONMENT + pasted(logs.MASKED))
    assert workflow.commented(AUTHOR, pasted(logs.UNKNOWN), time=shapes.DAYS_LATER).result == "updated"
    assert "the widget is upside down" in github.answer
    assert "line 7 of `author's comment 1` · vLLM `0.11.0`" in github.answer


def test_a_later_environment_dump_supplies_facts(workflow, github):
    workflow.opened(pasted(logs.LICENCE))
    assert "names no vLLM version" in github.answer
    assert workflow.commented(AUTHOR, logs.ENVIRONMENT).result == "updated"
    assert "vLLM `0.11.0`" in github.answer


def test_the_newest_failure_worth_an_answer_is_answered(workflow, github):
    workflow.opened(pasted(logs.LICENCE))
    assert workflow.commented(AUTHOR, pasted(logs.MASKED)).result == "unchanged"
    assert workflow.commented(AUTHOR, pasted(logs.UNKNOWN), "--located", "never").result == "unchanged"
    assert workflow.commented(AUTHOR, "Fixed, but now:\n" + pasted(logs.QUOTA)).result == "updated"
    assert QUOTA_TITLE in github.answer
    assert "licence" not in github.answer


def test_does_not_ask_for_a_cause_that_is_already_there(workflow):
    workflow.opened(pasted(logs.UNKNOWN))
    assert workflow.commented(AUTHOR, pasted(logs.MASKED)).result == "silent"


def test_follows_a_comment_that_is_edited_and_then_deleted(workflow, github):
    workflow.commented(AUTHOR, pasted(logs.LICENCE))
    comment = github.comments[0]
    comment["body"] = pasted(logs.QUOTA)
    assert workflow.fire("issue_comment", {"action": "edited", "comment": comment}).result == "updated"
    github.comments.remove(comment)
    assert workflow.fire("issue_comment", {"action": "deleted", "comment": comment}).result == "withdrawn"


def test_other_peoples_logs_stay_out_even_when_the_author_quotes_them(workflow, github):
    workflow.opened(pasted(logs.MASKED))
    theirs = f"Same here:\n{pasted(logs.QUOTA)}{github.attach('theirs.log', logs.LICENCE.encode())}"
    github.comment("passer-by", theirs)
    assert workflow.commented(AUTHOR, quoted(theirs) + "\r\nMine looks different.").result == "unchanged"
    assert not any("theirs" in each.path for each in github.requests)


def test_a_quote_of_the_bot_does_not_keep_its_answer_alive(workflow, github):
    workflow.opened(pasted(logs.LICENCE))
    workflow.commented(AUTHOR, quoted(github.answer) + "\nWrong log, sorry.")
    assert workflow.edited("Wrong log.").result == "withdrawn"


def test_the_authors_own_log_counts_when_pasted_as_a_quote(workflow, github):
    workflow.opened(pasted(logs.MASKED))
    assert workflow.commented(AUTHOR, quoted(logs.LICENCE)).result == "updated"
    assert workflow.commented(AUTHOR, "/triage").result == "unchanged"
    assert LICENCE_TITLE in github.answer


def test_the_label_follows_the_diagnosis_and_leaves_others_alone(workflow, github, waits):
    options = ("--labels", "--label-prefix", "crash --> a/")
    github.issue["labels"].append(shapes.label(github.issue, "bug"))
    workflow.opened(pasted(logs.LICENCE), *options)
    assert (github.labels, waits) == (["bug", "crash --> a/communication"], [1])
    workflow.edited(pasted(logs.QUOTA), *options)
    assert github.labels == ["bug", "crash --> a/host-resources"]
    workflow.edited(pasted(logs.BURIED), *options)
    assert github.labels == ["bug"]


def test_a_label_that_was_taken_off_stays_off(workflow, github):
    workflow.opened(pasted(logs.LICENCE), "--labels")
    github.issue["labels"].clear()
    workflow.edited("More:\n" + pasted(logs.LICENCE), "--labels")
    assert github.labels == []


def test_a_refused_label_costs_no_comment_and_is_tried_again(workflow, github):
    github.fail("POST", "/labels", 403)
    run = workflow.opened(pasted(logs.LICENCE), "--labels")
    assert (run.result, github.labels) == ("created", [])
    assert "The label was not changed" in run.out
    workflow.commented(AUTHOR, "/triage", "--labels")
    assert github.labels == ["triage:communication"]
