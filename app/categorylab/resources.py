"""Where the folders that are not Python packages live."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout keeps them at its top.
IN_CHECKOUT = not (_PACKAGE / "templates").is_dir()
_ROOT = _PACKAGE.parents[1] if IN_CHECKOUT else _PACKAGE

STATIC = _ROOT / "static"
TEMPLATES = _ROOT / "templates"
MIGRATIONS = _ROOT / "migrations"
