"""The parts of GitHub's issues and comments that the bot reads. Replies and events share these shapes."""

from __future__ import annotations

from typing import TypeVar

from pydantic import AwareDatetime, BaseModel, ValidationError

from vllm_triage.bot.errors import BotError

Model = TypeVar("Model", bound=BaseModel)


class Person(BaseModel):
    """A GitHub account."""

    login: str
    type: str = "User"

    @property
    def is_bot(self) -> bool:
        return self.type == "Bot" or self.login.endswith("[bot]")


class Post(BaseModel):
    """An issue's description, or a comment. `user` is None where the account was deleted."""

    id: int | None = None
    url: str = ""
    html_url: str = ""
    body: str | None = None
    user: Person | None = None
    author_association: str | None = None
    created_at: AwareDatetime | None = None
    updated_at: AwareDatetime | None = None

    @property
    def text(self) -> str:
        return (self.body or "").replace("\r\n", "\n")

    def is_by(self, person: Person | None) -> bool:
        if not self.user or not person:
            return False
        # All deleted accounts are shown as the one user "ghost".
        return self.user.login.lower() == person.login.lower() != "ghost"


class Label(BaseModel):
    """A label on an issue."""

    name: str = ""


class Issue(Post):
    """An issue, whose body is its first post."""

    number: int
    title: str = ""
    comments_url: str = ""
    state: str = "open"
    locked: bool = False
    labels: list[Label | str] = []
    pull_request: dict[str, object] | None = None

    @property
    def label_names(self) -> set[str]:
        return {each if isinstance(each, str) else each.name for each in self.labels}


def parse(model: type[Model], data: object, what: str) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "top level"
        raise BotError(f"{what} is not as GitHub describes it ({place}: {first['msg']})") from None
