"""An error answer's body, as curl or a script prints it."""

import json

import pytest

from tests.logs import start, worker_failed
from vllm_triage import InputError, triage

ERROR = {"message": 'The "flux" is odd.', "type": "BadRequestError", "param": "stop", "code": 400}
NESTED = json.dumps({"error": ERROR}, separators=(",", ":"))
SPREAD = json.dumps({"error": ERROR}, indent=2)


@pytest.mark.parametrize(
    "text",
    [
        NESTED,
        f"{NESTED}\n",
        f"400 {NESTED}\n",
        f"data: {NESTED}\n\ndata: [DONE]\n",
        f"$ curl 127.0.0.1:8000/v1/completions -d @body.json\n{NESTED}\n",
        f"{ {'error': ERROR} }\n",
        json.dumps({"object": "error", **ERROR}),
        f'{{"id":"vllm-1a","custom_id":"b","response":{{"status_code":400,"body":null}},"error":{NESTED}}}',
        SPREAD,
        SPREAD.replace("\n", "\r\n"),
        SPREAD.replace("{", "\x1b[1;39m{\x1b[0m").replace('"error"', '\x1b[34;1m"error"\x1b[0m'),
        f"$ curl -s 127.0.0.1:8000/v1/completions -d @body.json | jq\n{SPREAD}\n$ \n",
        f"It answers:\n```json\n{SPREAD}\n```\n",
        f"{SPREAD}\n" * 4,
        json.dumps({"object": "error", **ERROR}, indent=4),
    ],
)
def test_the_body_is_read_as_the_error_that_it_holds(text):
    root = triage(text).root_cause
    assert (root.exception, root.message) == ("BadRequestError", 'The "flux" is odd. (parameter=stop)')
    assert root.category == "request"
    assert "`stop`" in root.fixes[0].summary


def test_a_type_that_is_no_class_name_is_no_exception():
    root = triage(json.dumps({"error": ERROR | {"type": "Bad Gateway", "message": "One:\n  two"}})).root_cause
    assert (root.exception, root.message) == (None, "One:\n  two (parameter=stop)")


def test_a_body_within_a_logged_prompt_is_no_failure():
    line = f"INFO 05-01 10:00:00 [logger.py:1] Received request a-1: prompt: 'Explain {NESTED}'\n"
    assert triage(start("0.32.0") + line).verdict == "no_failure"


def test_an_exception_that_the_answer_quotes_does_not_replace_it():
    said = "1 validation error:\n  {'type': 'value_error', 'loc': 'body', 'msg': 'Value error, Send one flux', 'input': '', 'ctx': ValueError('x')}"
    root = triage(json.dumps({"error": ERROR | {"type": "Bad Request", "message": said}})).root_cause
    assert root.fixes[0].summary == "Change the request as the server asks: Send one flux."


def test_a_spread_body_and_the_lines_below_it_keep_their_numbers():
    assert triage(f"$ curl\n{SPREAD}\n").root_cause.line == 2
    assert triage(f"$ curl\n{SPREAD}\n{worker_failed('KeyError: 1')}").root_cause.line == 14


def test_other_spread_data_is_still_refused():
    with pytest.raises(InputError, match="no field holds"):
        triage(json.dumps({"object": "list", "data": [{"id": "org/model"}]}, indent=2))


def test_a_body_in_anthropics_form_is_an_answer():
    body = '{"type":"error","error":{"type":"invalid_request_error","message":"stop is odd"}}'
    root = triage(body + "\n").root_cause
    assert (root.exception, root.message, root.category) == ("BadRequestError", "stop is odd", "request")
