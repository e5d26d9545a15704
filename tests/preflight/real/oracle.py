"""Run by vLLM's own Python: for each command on stdin, say where the real vLLM refuses it."""

import argparse
import contextlib
import io
import json
import sys

from vllm.engine.arg_utils import AsyncEngineArgs
from vllm.entrypoints.cli.serve import ServeSubcommand
from vllm.entrypoints.launchers.launcher import validate_api_server_args
from vllm.model_executor.model_loader import get_model_loader
from vllm.utils.argparse_utils import FlexibleArgumentParser

parser = FlexibleArgumentParser()
serve = ServeSubcommand()
server_parser = serve.subparser_init(parser.add_subparsers(dest="subparser"))


def describe_flags():
    return [
        {
            "names": action.option_strings,
            "is_switch": action.nargs == 0,
            "is_list": action.nargs in ("+", "*"),
            "choices": [str(each) for each in action.choices or ()],
        }
        for action in server_parser._actions
        if action.option_strings and not isinstance(action, argparse._HelpAction)
    ]


def refusal(words, goes_on):
    stage = "parser"
    try:
        with contextlib.redirect_stderr(io.StringIO()), contextlib.redirect_stdout(io.StringIO()):
            arguments = parser.parse_args(words)
            stage = "config"
            if goes_on:
                arguments.model = arguments.model_tag
                serve.validate(arguments)
                engine = AsyncEngineArgs.from_cli_args(arguments)
                get_model_loader(engine.create_engine_config().load_config)
                validate_api_server_args(arguments)
    except (Exception, SystemExit):
        return stage
    return None


with open(sys.argv[1], "w", buffering=1) as answers:
    print(json.dumps(describe_flags()), file=answers)
    for line in sys.stdin:
        print(json.dumps(refusal(*json.loads(line))), file=answers)
