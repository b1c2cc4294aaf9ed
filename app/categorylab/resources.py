"""Where the folders that are not Python packages live."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout keeps them at its top.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1]

STATIC = _ROOT / "static"
TEMPLATES = _ROOT / "templates"
MIGRATIONS = _ROOT / "migrations"
