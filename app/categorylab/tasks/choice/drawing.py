"""How a stimulus looks: SVG shapes on a square from 0 to 100, which `choice-task.js` draws."""

from typing import Literal, get_args
from unicodedata import east_asian_width

from categorylab.validation import Json

Shape = Json
Tag = Literal["circle", "ellipse", "line", "path", "polygon", "polyline", "rect"]


def shape(tag: Tag, **attributes: str | float) -> Shape:
    """With SVG's own attributes, written with underscores: `stroke_width=2`."""
    if tag not in get_args(Tag):
        raise ValueError(f"there is no shape {tag!r}. Choose from {', '.join(get_args(Tag))}")
    return {"tag": tag, "attributes": _hyphenated(attributes)}


def words(text: str, **attributes: str | float) -> Shape:
    """One line, centred on `x` and `y`. Unless given a size, a long one shrinks to fit."""
    centred: Json = {"x": 50, "y": 50, "text_anchor": "middle", "dominant_baseline": "central"}
    size = round(96 / max(9.6, sum(map(_widest, text))), 2)
    every = centred | {"font_size": f"{size:g}"} | attributes
    return {"tag": "text", "attributes": _hyphenated(every), "text": text}


def require_shapes(picture: object) -> None:
    shapes = picture if isinstance(picture, list | tuple) else [None]
    if not all(isinstance(each, dict) and "tag" in each for each in shapes):
        raise ValueError(f"picture must return a list of shape() and words(), not {picture!r}")


def _widest(character: str) -> float:
    """Roughly, in ems, since the font is the participant's own."""
    if character in "mwMW" or east_asian_width(character) in "WF":
        return 1
    return 0.8 if character.isupper() else 0.65


def _hyphenated(attributes: Json) -> dict[str, str]:
    if "style" in attributes:
        raise ValueError("browsers are told to ignore style. Give attributes, such as fill")
    return {name.replace("_", "-"): str(value) for name, value in sorted(attributes.items())}
