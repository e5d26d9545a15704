"""A GitHub with one issue. Every exchange with its REST API is checked against the OpenAPI description."""

import re
from dataclasses import dataclass
from urllib.parse import unquote

from tests.bot import contract, shapes
from tests.bot.servers import Reply, Server, redirect

REPOSITORY, NUMBER, AUTHOR = "acme/serving", 7, "reporter"
WORKFLOW = "github-actions[bot]"
TOKEN = "a-token-for-the-tests"
_NOT_FOUND = Reply(404, {"message": "Not Found"})
_BY_ID = "/repositories/42"


@dataclass
class _Fault:
    method: str
    path_end: str
    reply: Reply
    times: int
    takes_effect: bool


class FakeGitHub(Server):
    """`base` is `/api/v3` on Enterprise Server, and nothing on github.com's API host."""

    def __init__(self, base="/api/v3"):
        super().__init__()
        self.base, self.api = base, self.url + base
        self.login, self.is_renamed = WORKFLOW, False
        self.comments, self.gists, self.roles, self.violations = [], {}, {}, []
        self.issue = shapes.issue(
            f"{self.api}/repos/{REPOSITORY}",
            f"{self.url}/{REPOSITORY}/issues/{NUMBER}",
            NUMBER,
            shapes.user(self.api, AUTHOR),
        )
        self._faults, self._last_id = [], 100

    @property
    def writes(self):
        return [each.method for each in self.requests if each.method != "GET" and "graphql" not in each.path]

    @property
    def answers(self):
        return [
            each["body"] for each in self.comments if each["user"] and each["user"]["login"] == self.login
        ]

    @property
    def answer(self):
        (only,) = self.answers
        return only

    @property
    def labels(self):
        return [each["name"] for each in self.issue["labels"]]

    def comment(self, login, body, association="NONE", time=shapes.SOON_AFTER):
        self._last_id += 1
        author = shapes.user(self.api, login)
        self.comments.append(shapes.comment(self.issue, self._last_id, author, body, association, time))
        return self.comments[-1]

    def attach(self, name, content):
        return self.serve(f"/user-attachments/files/{len(self.files) + 1}/{name}", content)

    def fail(self, method, path_end, status, message="No", headers=None, times=1, takes_effect=False):
        reply = Reply(status, {"message": message}, headers or {})
        self._faults.append(_Fault(method, path_end, reply, times, takes_effect))

    def fail_graphql(self, error, headers=None, times=1):
        reply = Reply(200, {"errors": [error]}, headers or {})
        self._faults.append(_Fault("POST", "/graphql", reply, times, False))

    def respond(self, request):
        if request.path == f"{self.base.removesuffix('/v3')}/graphql":
            return self._fault(request, None) or Reply(200, {"data": {"viewer": {"login": self.login}}})
        path = request.path.removeprefix(self.base)
        if not request.path.startswith(self.base) or not re.match(
            r"/(repos|repositories|gists)/|/user$", path
        ):
            return super().respond(request)
        if path.startswith(_BY_ID):
            path, scripted = path.replace(_BY_ID, f"/repos/{REPOSITORY}"), None
        elif self.is_renamed and path.startswith("/repos/"):
            moved = self.api + path.replace(f"/repos/{REPOSITORY}", _BY_ID)
            scripted = redirect(moved, 301 if request.method == "GET" else 307)
        else:
            scripted = None
        scripted = scripted or self._fault(request, path)
        reply = scripted or self._route(request, path)
        if not {"user-agent", "x-github-api-version"} <= set(request.headers):
            self.violations.append(f"{path}: a required header is missing")
        if request.method != "GET" and request.headers.get("authorization") != f"Bearer {TOKEN}":
            self.violations.append(f"{path}: a write without the token")
        if contract.DESCRIPTION:
            self.violations += contract.violations(request, path, reply, bool(scripted))
        return reply

    def _fault(self, request, path):
        for fault in self._faults:
            if fault.times and fault.method == request.method and request.path.endswith(fault.path_end):
                fault.times -= 1
                if fault.takes_effect:
                    self._route(request, path)
                return fault.reply
        return None

    def _route(self, request, path):
        match [request.method, *path.removeprefix(f"/repos/{REPOSITORY}").split("/")[1:]]:
            case ["GET", "user"] if self.login.endswith("[bot]"):
                return Reply(403, {"message": "Resource not accessible by integration"})
            case ["GET", "user"]:
                return Reply(200, shapes.profile(self.api, self.login))
            case ["GET", "gists", *name] if "/".join(name) in self.gists:
                return Reply(200, {"files": self.gists["/".join(name)]})
            case ["GET", "collaborators", login, "permission"]:
                role = self.roles.get(login, "read")
                return Reply(
                    200, {"permission": role.replace("triage", "read"), "role_name": role, "user": None}
                )
            case [method, "issues", "comments", number]:
                return self._change_comment(request, int(number))
            case [method, "issues", number, *rest] if number == str(NUMBER):
                return self._on_issue(request, [method, *rest])
        return _NOT_FOUND

    def _on_issue(self, request, route):
        match route:
            case ["GET"]:
                return Reply(200, self.issue)
            case ["GET", "comments"]:
                size, page = (
                    min(100, int(request.query.get("per_page", 30))),
                    int(request.query.get("page", 1)),
                )
                link = f'<{self.api}{_BY_ID}/issues/{NUMBER}/comments?per_page={size}&page={page + 1}>; rel="next"'
                more = {"Link": link} if page * size < len(self.comments) else {}
                return Reply(200, self.comments[(page - 1) * size : page * size], more)
            case ["POST", "comments"] if len(request.json["body"]) > 65536:
                return Reply(422, {"message": "Validation Failed", "documentation_url": self.url})
            case ["POST", "comments"]:
                return Reply(201, self.comment(self.login, request.json["body"]))
            case ["POST", "labels"]:
                self.issue["labels"] += [shapes.label(self.issue, name) for name in request.json["labels"]]
                return Reply(200, self.issue["labels"])
            case ["DELETE", "labels", name] if unquote(name) in self.labels:
                del self.issue["labels"][self.labels.index(unquote(name))]
                return Reply(200, self.issue["labels"])
        return _NOT_FOUND

    def _change_comment(self, request, number):
        comment = next(each for each in self.comments if each["id"] == number)
        if comment["user"]["login"] != self.login:
            self.violations.append("changed someone else's comment")
        if request.method == "DELETE":
            self.comments.remove(comment)
            return Reply(204)
        comment["body"] = request.json["body"]
        return Reply(200, comment)
