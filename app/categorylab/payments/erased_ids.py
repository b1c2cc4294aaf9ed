"""Someone whose id was erased can still be paid: the platform has the id, and we have its hash."""

import re
from collections.abc import Sequence

from categorylab.store import identities
from categorylab.store.database import Connection, Row


def people_of(connection: Connection, records: Sequence[Row], pasted: str) -> dict[int, str | None]:
    """Each participant's id: the stored one, or else the one in `pasted` that fits their hash."""
    words = set(re.findall(r"\w[\w.@+-]*", pasted))
    # Platforms differ in the case in which their ids are hashed.
    spellings = {spelling for word in words for spelling in (word, word.lower(), word.upper())}
    recognised: dict[str, str] = {}
    for platform in {
        record.platform for record in records if record.platform and not record.person
    }:
        hashed = identities.hasher(connection, platform)
        recognised |= {hashed(spelling): spelling for spelling in spellings}
    return {each.participant: each.person or recognised.get(each.person_hash) for each in records}
