"""Takes part in Chromium, knowing only what is on the screen."""

QUICK = {"blank_ms": 50, "feedback_ms": 150}
KEYS = "fj"
NAMES = ("bivimia", "lorifen")
RIGHT_ANSWERS = ("Their legs", "No, and the task will be hard", "They stay the same")
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"

# Feedback can be over before a test could look, so the page notes each phase as it is shown.
_RECORDER = """
window.seen = [];
new MutationObserver(() => {
  const stage = document.querySelector(".stage");
  const phase = stage?.dataset.phase;
  if (!["stimulus", "feedback"].includes(phase)) return;
  const read = (selector) => stage.querySelector(selector).textContent;
  const trial = Number.parseInt(read("#status-trial"));
  if (seen.at(-1)?.phase === phase && seen.at(-1).trial === trial) return;
  const parts = stage.querySelectorAll(".amoeba, button, .timer, .status, .controls");
  const root = document.documentElement;
  seen.push({
    phase,
    trial,
    legs: [...stage.querySelectorAll("[data-leg]")].map((leg) => leg.dataset.leg),
    category: read(".category"),
    verdict: read(".verdict"),
    points: Number(read("#status-points")),
    body: stage.querySelector(".body").getAttribute("fill"),
    timer: !stage.querySelector(".timer").hidden,
    boxes: [...parts].map((part) => part.getBoundingClientRect().toJSON()),
    scrolls: root.scrollHeight > innerHeight || root.scrollWidth > innerWidth,
  });
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-phase"] });
"""


def legs_by_position(row):
    """A stored trial's legs, in the order in which they are drawn."""
    placed = zip(map(int, row["positions"].split()), row["legs"].split(), strict=True)
    return [leg for _, leg in sorted(placed)]


class BrowserParticipant:
    def __init__(self, context):
        self.context = context
        self.page = context.new_page()
        self.page.add_init_script(_RECORDER)

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).click()

    def at(self, screen):
        self.page.wait_for_selector(f"main.{screen}")

    def continue_from(self, screen):
        self.at(screen)
        self.press("Continue")

    def consent(self, link):
        self.page.goto(link)
        self.press("I agree")

    def answer_check(self, answers=RIGHT_ANSWERS):
        self.at("comprehension")
        for answer in answers:
            self.page.get_by_label(answer).check()
        self.press("Continue")

    def reach_task(self, link):
        self.consent(link)
        self.continue_from("demographics")
        self.continue_from("instructions")
        self.answer_check()

    def begin(self, link):
        """For a study that asks no questions first."""
        self.consent(link)
        self.continue_from("instructions")

    def await_phase(self, phase, trial):
        self.page.wait_for_function(
            "([phase, trial]) => window.seen?.some((s) => s.phase === phase && s.trial === trial)",
            arg=[phase, trial],
        )

    def await_stimulus(self, trial):
        self.await_phase("stimulus", trial)
        self.await_frames()

    def await_frames(self):
        # A press before the frame that displays the stimulus is rightly ignored.
        self.page.evaluate(
            "async () => { for (const _ of 'ab') await new Promise(requestAnimationFrame) }"
        )

    def respond(self, trial, choice=0, how="keyboard"):
        self.await_stimulus(trial)
        if how == "keyboard":
            self.page.keyboard.press(KEYS[choice])
        else:
            button = self.page.get_by_role("button", name=NAMES[choice])
            button.tap() if how == "touch" else button.click()

    def play(self, first, last, trials_per_block=20):
        for trial in range(first, last + 1):
            self.respond(trial, trial % 2)
            if trial % trials_per_block == 0:
                self.continue_from("rest")

    def finish(self):
        self.continue_from("closing")
        return self.page.inner_text("#code")

    def seen(self, phase):
        return [entry for entry in self.page.evaluate("seen") if entry["phase"] == phase]
