"""How a stimulus looks: SVG shapes on a square from 0 to 100, which `choice-task.js` draws."""

from typing import Literal, get_args

from categorylab.validation import Json

Shape = Json
Tag = Literal["circle", "ellipse", "line", "path", "polygon", "polyline", "rect"]


def shape(tag: Tag, **attributes: str | float) -> Shape:
    """With SVG's own attributes, written with underscores: `stroke_width=2`."""
    if tag not in get_args(Tag):
        raise ValueError(f"there is no shape {tag!r}. Choose from {', '.join(get_args(Tag))}")
    return {"tag": tag, "attributes": _hyphenated(attributes)}


def words(text: str, **attributes: str | float) -> Shape:
    """One line, centred on `x` and `y`."""
    centred: Json = {"x": 50, "y": 50, "text_anchor": "middle", "dominant_baseline": "central"}
    every = centred | {"font_size": 10} | attributes
    return {"tag": "text", "attributes": _hyphenated(every), "text": text}


def _hyphenated(attributes: Json) -> dict[str, str]:
    return {name.replace("_", "-"): str(value) for name, value in sorted(attributes.items())}
