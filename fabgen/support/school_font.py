"""The house font with a and g as children write them."""

import io
from functools import cache

from fontTools.ttLib import TTFont

from fabgen.support.resources import default_font

_SINGLE_STOREY = {"a": "a.ss04", "g": "g.ss04"}


@cache
def school_font_data(bold: bool) -> bytes:
    """Returns the house font with the outlines of a and g swapped for their school forms.

    The font's own feature would change a and g alone, while this changes ä, ą and ğ too.
    """
    font = TTFont(default_font(bold), recalcBBoxes=False, recalcTimestamp=False)
    glyphs, metrics = font["glyf"], font["hmtx"]
    for name in font.getBestCmap().values():
        base = next(iter(glyphs.glyphs[name].getComponentNames(glyphs)), name)
        if base in _SINGLE_STOREY:
            metrics[name] = metrics[_SINGLE_STOREY[base]]
            if name == base:
                glyphs[name] = glyphs[_SINGLE_STOREY[base]]
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()
