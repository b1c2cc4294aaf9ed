import warnings

from matplotlib.figure import Figure

from categorylab.reports.figure_style import figure_files, figure_style


def test_letters_beyond_latin_are_drawn_and_readers_fonts_are_named():
    # A missing letter warns.
    with figure_style(), warnings.catch_warnings(action="error", category=UserWarning):
        figure = Figure()
        figure.text(0.1, 0.5, "Zoë Иван α", weight="bold")
        files = figure_files("a", figure)
    assert b"/FontFile2" in files["a.pdf"]
    assert "Zoë Иван α" in files["a.svg"].decode()
    assert b"Helvetica, Arial, sans-serif" in files["a.svg"]
    assert b"DejaVu" not in files["a.svg"]
