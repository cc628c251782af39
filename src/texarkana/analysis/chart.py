"""A simulation's findings, as a chart."""

from reportlab.graphics import renderPDF, renderSVG
from reportlab.graphics.charts.lineplots import LinePlot
from reportlab.graphics.shapes import Drawing, Rect, String
from reportlab.graphics.widgets.markers import Marker
from reportlab.lib.colors import HexColor, white

from texarkana.analysis.report import TITLES
from texarkana.analysis.simulate import OVER_SESSIONS, Summary

_COLOURS = {"cautious": HexColor("#1d569b"), "bold": HexColor("#b3451a")}
_PANEL_WIDTH, _PANEL_HEIGHT = 230, 175


def as_chart(summary: Summary, ending: str) -> bytes:
    drawing = Drawing(3 * _PANEL_WIDTH, 2 * _PANEL_HEIGHT)
    paper = Rect(0, 0, drawing.width, drawing.height)
    paper.setProperties({"fillColor": white, "strokeColor": None})
    drawing.add(paper)
    for place, measure in enumerate(OVER_SESSIONS):
        x, y = place % 3 * _PANEL_WIDTH + 40, (1 - place // 3) * _PANEL_HEIGHT + 25
        drawing.add(_panel(summary, measure, x, y))
        drawing.add(
            String(x, y + _PANEL_HEIGHT - 45, f"{TITLES[measure]}, by session", fontSize=12)
        )
    x, y = 2 * _PANEL_WIDTH + 30, _PANEL_HEIGHT - 40
    for row, (bot, found) in enumerate(summary.bots.items()):
        label = f"The {bot} bot: {found.success['all'].mean:.0%} of tests won"
        drawing.add(String(x, y - 20 * row, label, fontSize=12, fillColor=_COLOURS[bot]))
    notes = (
        f"{summary.campaigns:,} campaigns.",
        "Dashes mark 95% margins.",
        "All but Woe are for one PC.",
    )
    for row, note in enumerate(notes):
        drawing.add(String(x, y - 50 - 14 * row, note, fontSize=10))
    written: str | bytes = (renderPDF if ending == ".pdf" else renderSVG).drawToString(drawing)
    return written.encode() if isinstance(written, str) else written


def _panel(summary: Summary, measure: str, x: int, y: int) -> LinePlot:
    plot = LinePlot()
    plot.x, plot.y, plot.width, plot.height = x, y, _PANEL_WIDTH - 60, _PANEL_HEIGHT - 55
    lines: list[list[tuple[int, float]]] = []
    for bot, found in summary.bots.items():
        estimates = [session[measure] for session in found.sessions]
        for side in (0, -1, 1):
            style = plot.lines[len(lines)]
            style.strokeColor, style.strokeWidth = _COLOURS[bot], 0.5 if side else 2
            style.strokeDashArray = (2, 2) if side else None
            if not side:  # so that a single session shows too
                style.symbol = Marker(kind="FilledCircle", size=4, fillColor=_COLOURS[bot])
            lines.append([(n, e.mean + side * (e.margin or 0)) for n, e in enumerate(estimates, 1)])
    plot.data = lines
    sessions = len(lines[0])
    plot.xValueAxis.valueMin, plot.xValueAxis.valueMax = 0.5, sessions + 0.5
    plot.xValueAxis.valueSteps = list(range(1, sessions + 1, 1 + sessions // 12))
    plot.yValueAxis.valueMin = 0
    plot.yValueAxis.valueMax = 1.1 * max(0.05, *(height for line in lines for _, height in line))
    plot.yValueAxis.labelTextFormat = "{:.0%}".format if measure == "exhausted" else "{:g}".format
    return plot
