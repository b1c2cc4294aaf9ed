"""The legs, their assembly and the sorting characters, judged by what Chromium paints."""

import base64
import io
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from matplotlib.image import imread
from playwright.sync_api import Error
from scipy import ndimage

MODULES = Path(__file__).resolve().parents[2] / "static/participant"
IDS = [f"{kind}{variant}" for kind in range(1, 17) for variant in "ab"]

# Lengths are in screen pixels, with the amoeba at the smallest size that participants see.
SHOWN = 440
# The canvas extends past the viewBox, so that ink which would be clipped shows up.
CANVAS = 500
Y, X = np.mgrid[:CANVAS, :CANVAS] - (CANVAS - 1) / 2
RADIUS = np.hypot(X, Y)
BEARING = np.arctan2(X, -Y)

RASTERISE = """async ([legs, keep, shown, size]) => {
  const svg = drawAmoeba(legs);
  for (const part of [...svg.children]) if (!part.matches(keep)) part.remove();
  const { x, y, width, height } = svg.viewBox.baseVal;
  svg.setAttribute("viewBox", [x, y, width, height].map((v) => (v * size) / shown).join(" "));
  const image = new Image();
  const markup = new XMLSerializer().serializeToString(svg);
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  canvas.getContext("2d").drawImage(image, 0, 0, size, size);
  return canvas.toDataURL().split(",")[1];
}"""


@pytest.fixture(scope="module")
def page(browser):
    page = browser.new_page()
    page.route("**/", lambda route: route.fulfill(body="", content_type="text/html"))
    page.route(
        "**/*.js",
        lambda route: route.fulfill(
            path=MODULES / route.request.url.rpartition("/")[2], content_type="text/javascript"
        ),
    )
    page.goto("http://drawings.test/")
    page.evaluate("async () => { window.drawAmoeba = (await import('/amoeba.js')).drawAmoeba; }")
    yield page
    page.close()


def painted(page, legs, keep):
    """The pixels covered by those parts of an amoeba that match the selector `keep`."""
    png = page.evaluate(RASTERISE, [legs, keep, SHOWN, CANVAS])
    return imread(io.BytesIO(base64.b64decode(png)))[..., 3] > 0.25


@pytest.fixture(scope="module")
def ink(page):
    return {leg: painted(page, [leg], "[data-leg]") for leg in IDS}


@pytest.fixture(scope="module")
def body(page):
    return painted(page, ["1a"], ".body")


@pytest.mark.parametrize("leg", IDS)
def test_leg_stays_inside_its_wedge_and_the_viewbox(ink, leg):
    clearance = RADIUS * np.sin(np.pi / 16 - np.abs(BEARING))
    assert clearance[ink[leg]].min() >= 2
    # The inscribed circle, because a leg can point in any direction.
    assert 0.97 * SHOWN / 2 < RADIUS[ink[leg]].max() <= SHOWN / 2


def test_legs_join_the_body_and_are_about_four_radii_long(ink, body):
    for leg in IDS:
        assert (ink[leg] & body).any(), leg
        assert RADIUS[ink[leg]].max() / RADIUS[body].max() - 1 == pytest.approx(4, abs=0.3), leg


def test_every_two_drawings_differ_even_when_mirrored(ink):
    # Ink counts only if it is clear of the other drawing's: a nudged copy is no new drawing.
    clear = {leg: ~ndimage.binary_dilation(ink[leg], iterations=2) for leg in IDS}

    def difference(a, b):
        return min(
            np.count_nonzero(ink[a] & view(clear[b]) | clear[a] & view(ink[b]))
            for view in (np.asarray, np.fliplr)
        )

    differences = {pair: difference(*pair) for pair in combinations(IDS, 2)}
    assert {pair: pixels for pair, pixels in differences.items() if pixels < 500} == {}


def test_kinds_carry_similar_amounts_of_ink(ink):
    weights = [ink[f"{kind}a"].sum() + ink[f"{kind}b"].sum() for kind in range(1, 17)]
    assert max(weights) < 2 * min(weights)


@pytest.mark.parametrize("count", [4, 10, 16])
def test_legs_are_evenly_spaced_clockwise_from_the_top(page, body, count):
    legs = IDS[::-2][:count]
    rim = ndimage.binary_dilation(body, iterations=6) & ~body
    for position, leg in enumerate(legs):
        root = painted(page, legs, f'[data-leg="{leg}"]') & rim
        bearing = np.degrees(np.arctan2(X[root].mean(), -Y[root].mean()))
        assert abs((bearing - 360 * position / count + 180) % 360 - 180) < 1, leg


def test_body_is_the_same_size_for_any_number_of_legs(page, body):
    assert np.array_equal(painted(page, IDS[::2], ".body"), body)


@pytest.mark.parametrize(
    ("legs", "message"),
    [
        ([], "1 to 16 legs, not 0"),
        (IDS[:17], "1 to 16 legs, not 17"),
        (["1a", "17a"], 'Unknown leg "17a"'),
    ],
)
def test_impossible_amoebas_are_refused(page, legs, message):
    with pytest.raises(Error, match=message):
        page.evaluate("(legs) => drawAmoeba(legs)", legs)


def test_the_eighty_characters_differ(page):
    count, closest = page.evaluate(
        """async () => {
          const { CHARACTERS } = await import("/sorting-characters.js");
          const inks = CHARACTERS.map(([, outline, solid]) => {
            const pen = new OffscreenCanvas(24, 24).getContext("2d");
            Object.assign(pen, { lineWidth: 2.3, lineCap: "round", lineJoin: "round" });
            pen.translate(2, 2);
            pen.stroke(new Path2D(outline));
            pen.fill(new Path2D(solid));
            return [...pen.getImageData(0, 0, 24, 24).data.filter((_, byte) => byte % 4 === 3)];
          });
          const total = (a, b, pick) => a.reduce((sum, ink, at) => sum + pick(ink, b[at]), 0);
          const pairs = inks.flatMap((a, i) => inks.slice(0, i).map((b, j) => (
            [total(a, b, Math.min) / total(a, b, Math.max), CHARACTERS[i][0], CHARACTERS[j][0]])));
          return [inks.length, pairs.sort((a, b) => b[0] - a[0]).slice(0, 5)];
        }"""
    )
    assert count == 80
    # The share of their ink that the two most alike have in common.
    assert closest[0][0] < 0.75, closest
