"""Takes the sorting task in Chromium, knowing only what is on the screen."""

from browser_participant import BrowserParticipant
from categorylab.tasks.sorting.encoding import decode_numbers

ONE_SORT = {
    "supervision": ["unsupervised"],
    "coherence": [0.8],
    "shapes": [{"categories": 2, "items_per_category": 2}],
    "practice": False,
    "blank_ms": 0,
}
NO_FORMS = {"demographics": [], "comprehension": [], "closing": []}

# Measured from what is drawn, in the board's units, once nothing is sliding into place.
READ_BOARD = """async () => {
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  const board = document.querySelector(".board").getBoundingClientRect();
  const units = (pixels) => Math.round((pixels * 1000) / board.width);
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const characters = (node) => all("[data-character]", node).map((c) => +c.dataset.character);
  const drawn = (selector) => all(selector).map((node) => [node, node.getBoundingClientRect()]);
  return {
    items: drawn(".item").map(([node, at]) => ({
      x: units(at.x + at.width / 2 - board.x),
      y: units(at.y + at.height / 2 - board.y),
      badge: node.textContent,
      characters: characters(node),
    })),
    boxes: drawn(".box")
      .map(([node, at]) => ({
        number: +node.textContent,
        x: units(at.x - board.x),
        y: units(at.y - board.y),
        width: units(at.width),
        height: units(at.height),
      }))
      .sort((a, b) => a.number - b.number),
    asked: all(".asked .drawing").map(characters),
  };
}"""


class BrowserSorter(BrowserParticipant):
    touch = None

    def start(self, link, phase="sort"):
        self.begin(link)
        return self.await_stage(phase)

    def await_stage(self, *phases):
        selector = ", ".join(f".stage[data-phase={phase}]:not([inert])" for phase in phases)
        phase = self.page.wait_for_selector(selector).get_attribute("data-phase")
        self.await_frames()
        return phase

    def screen(self):
        return self.page.evaluate(READ_BOARD)

    def badges(self):
        return [item["badge"] for item in self.screen()["items"]]

    def centre(self, index):
        item = self.screen()["items"][index]
        return item["x"], item["y"]

    def pixels(self, *points):
        board = self.page.evaluate("document.querySelector('.board').getBoundingClientRect()")
        scale = board["width"] / 1000
        return [(board["x"] + x * scale, board["y"] + y * scale) for x, y in points]

    def use_touch(self):
        self.touch = self.context.new_cdp_session(self.page)

    def fingers(self, event, *points):
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(self.pixels(*points))]
        self.touch.send("Input.dispatchTouchEvent", {"type": event, "touchPoints": touches})

    def drag(self, start, end, release=True):
        if self.touch:
            self.fingers("touchStart", start)
            self.fingers("touchMove", end)
            if release:
                self.fingers("touchEnd")
            return
        start, end = self.pixels(start, end)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end)
        if release:
            self.page.mouse.up()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def sort_in_fours(self):
        """By the first character, which agrees with the truth on some trials and not on others."""
        items = sorted(self.screen()["items"], key=lambda item: item["characters"])
        for rank, item in enumerate(items):
            group, place = divmod(rank, 4)
            to = (250 * group + 66 + 118 * (place % 2), 400 + 120 * (place // 2))
            self.drag((item["x"], item["y"]), to)
        for group in range(len(items) // 4):
            self.drag((250 * group + 20, 320), (250 * group + 230, 600))

    def practise(self, press=None):
        press = press or self.press
        self.await_stage("practice")
        self.drag(self.centre(0), (200, 400))
        self.drag((100, 300), (300, 500))
        self.drag((120, 320), (170, 340))
        self.drag((350, 520), (420, 560))
        press("Remove box")
        press("Undo")
        self.drag((900, 220), (300, 20))
        press("Continue")

    def hand_in(self):
        """Presses Continue, and returns what was on screen."""
        seen = self.screen()
        self.press("Continue")
        self.await_stage("question")
        return seen

    def answer(self, question, choice):
        self.page.get_by_text(f"Question {question} of 2").wait_for()
        self.await_stage("question")
        seen = self.screen()
        self.page.get_by_role("button", name=f"Option {choice}").click()
        return seen


def assert_stored_as_seen(server, study, seen, trial=1, start=None, replay=True):
    def rows(table):
        return [row for row in server.rows(table, study) if row["trial"] == trial]

    def places(rows):
        return {
            (row["piece"], row["number"]): [row.get(name) for name in ("x", "y", "width", "height")]
            for row in rows
        }

    layout = rows("sorting_layouts")
    items = [row for row in layout if row["piece"] == "item"]
    on_screen = [item | {"piece": "item", "number": n} for n, item in enumerate(seen["items"], 1)]
    assert places(layout) == places(on_screen + [box | {"piece": "box"} for box in seen["boxes"]])
    badges = [int(item["badge"]) for item in seen["items"]]
    (sort,) = rows("sorting_sorts")
    assert list(decode_numbers(sort["groups"])) == [row["box"] for row in items] == badges
    if start:
        starts = [(item["x"], item["y"]) for item in start["items"]]
        assert [(row["start_x"], row["start_y"]) for row in items] == starts
    if replay:
        moves = sorted(rows("sorting_moves"), key=lambda row: row["line"])
        first = [row | {"x": row["start_x"], "y": row["start_y"]} for row in layout]
        assert places(layout) == {
            piece: place for piece, place in places(first + moves).items() if place[0] is not None
        }
        assert [row["end_ms"] for row in moves] == sorted(row["end_ms"] for row in moves)
