"""The one cache that the readers share: logs repeat their lines, and memory must stay bounded."""

from __future__ import annotations

from typing import TypeVar

Item = TypeVar("Item")

LONGEST_KEY = 400
_MOST_KEYS = 4096


class Recent(dict[str, Item]):
    """A plain dict to look things up in, which forgets everything once it is full."""

    def keep(self, key: str, item: Item) -> Item:
        if len(key) <= LONGEST_KEY:
            if len(self) >= _MOST_KEYS:
                self.clear()
            self[key] = item
        return item

    def __deepcopy__(self, memo: object) -> Recent[Item]:
        return Recent()
