"""Drawing the art of `art.json`, which the page uses too, on a PDF canvas."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from reportlab.lib.colors import Color
from reportlab.pdfgen.canvas import Canvas
from svg.path import Close, Line, Move, parse_path

_STEPS_IN_A_CURVE = 16
ART: dict[str, Any] = json.loads((files(__package__) / "art.json").read_bytes())


class Pen:
    """Draws in SVG's way, with y running down. In `outline`, shapes are left unfilled."""

    def __init__(self, canvas: Canvas, ink: Color, paper: Color, outline: bool) -> None:
        self.canvas, self.ink, self.paper, self.outline = canvas, ink, paper, outline

    def shape(self, path: str, *, hollow: bool = False, scale: float = 1) -> None:
        canvas = self.canvas
        drawn = canvas.beginPath()
        for first, *rest in outlines_of(path):
            drawn.moveTo(first.real, -first.imag)
            for point in rest:
                drawn.lineTo(point.real, -point.imag)
            drawn.close()
        canvas.setStrokeColor(self.ink)
        canvas.setLineWidth(0.7 / scale)
        canvas.setFillColor(self.paper if hollow or self.outline else self.ink)
        canvas.drawPath(drawn, stroke=self.outline, fill=1)  # fills even-odd, as the art needs

    def pip(self, suit: str, x: float, y: float, size: float, *, hollow: bool = False) -> None:
        self.canvas.saveState()
        self.canvas.translate(x - size / 2, size / 2 - y)
        self.canvas.scale(size / 24, size / 24)
        self.shape(ART["emblems"][suit], hollow=hollow, scale=size / 24)
        self.canvas.restoreState()

    def middle(self, rank: str, suit: str) -> None:
        """The picture or the pips, between heights 38 and 116 of a card of 100 by 140."""
        if rank == "A":
            self.pip(suit, 50, 79, 58)
        elif rank in ART["hats"]:
            self.shape(ART["bust"])
            self.shape(ART["hats"][rank])
            self.shape(ART["eyes"], hollow=True)
            self.pip(suit, 50, 103, 17, hollow=True)
        else:
            outer, middle = ART["pips"][rank]
            for x, heights in ((26, outer), (50, middle), (74, outer)):
                for y in heights:
                    self.pip(suit, x, y, 17 if len(outer) > 3 else 21)


@cache
def outlines_of(path: str) -> list[list[complex]]:
    outlines: list[list[complex]] = []
    for segment in parse_path(path):
        if isinstance(segment, Move):
            outlines.append([])
        steps = 1 if isinstance(segment, Move | Line | Close) else _STEPS_IN_A_CURVE
        outlines[-1] += [segment.point(step / steps) for step in range(1, steps + 1)]
    return outlines
