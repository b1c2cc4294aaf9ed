"""Opens a zip without trusting it. Nothing is ever unpacked to disk."""

import io
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from categorylab.datasets.given_file import MAX_MEGABYTES, GivenFile, too_large
from categorylab.errors import InputError

MAX_MEMBERS = 1000
_DIRECTORY_ENTRY = b"PK\x01\x02"


def is_zip(file: GivenFile) -> bool:
    return file.content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


class Archive:
    def __init__(self, file: GivenFile) -> None:
        self._name = file.name
        # Counted before the list of members is parsed, which is slow for a million of them.
        if file.content.count(_DIRECTORY_ENTRY) > MAX_MEMBERS:
            raise InputError(f"{file.name} holds too many files: the limit is {MAX_MEMBERS:,}.")
        with self._explained():
            self._zip = zipfile.ZipFile(io.BytesIO(file.content))
        if sum(member.file_size for member in self._zip.infolist()) > MAX_MEGABYTES * 1_000_000:
            raise too_large(file.name)

    def paths(self) -> list[str]:
        return self._zip.namelist()

    def read(self, path: str) -> bytes:
        member = self._zip.getinfo(path)
        with self._explained():
            # Python unpacks the other methods with no bound on memory.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise NotImplementedError
            with self._zip.open(member) as opened:
                # With a size, since the stated one may be false. One more makes it check the sum.
                return opened.read(member.file_size + 1)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (
            *(zipfile.BadZipFile, zlib.error, struct.error),
            *(RuntimeError, ValueError, OverflowError, EOFError, OSError),
        ):
            raise InputError(
                f"{self._name} is damaged, has a password or is packed in an unusual way. "
                "Download it again, or unpack it and zip the files again."
            ) from None
