"""Follows docs/tutorial.md in a browser, for the journey's test and for the screenshots."""

import re

from playwright.sync_api import expect

import manual
from live_server import EMAIL, PASSWORD

PATIENCE = 240_000
_TEXT = " ".join(manual.text(manual.TUTORIAL).split())
# The tutorial prints every control in bold, and a value to give it straight after, as code.
CONTROLS = set(re.findall(r"\*\*(.+?)\*\*", _TEXT))
VALUES = dict(re.findall(r"\*\*([^*]+)\*\* (?:to|\|) `(.+?)`", _TEXT))
_DESIGN_TABLE = re.findall(r"\| \*\*(.+?)\*\* \|", _TEXT)


class Reader:
    """Uses only the controls that the tutorial names, and notes which."""

    def __init__(self, page, before_leaving=lambda page: None):
        self.page = page
        self.before_leaving = before_leaving
        self.used = set()

    def named(self, control):
        assert control in CONTROLS, f"the tutorial does not name {control}"
        self.used.add(control)
        return control

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=self.named(name), exact=True).click()

    def link(self, name):
        return self.page.get_by_role("link", name=self.named(name), exact=True).first

    def follow(self, name):
        self.before_leaving(self.page)
        self.link(name).click()
        self.page.wait_for_load_state()

    def field(self, label):
        return self.page.get_by_label(self.named(label), exact=True)

    def set(self, label):
        field = self.field(label)
        if field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(label=VALUES[label])
        else:
            field.fill(VALUES[label])

    def create_account(self, link, email=EMAIL):
        """An invitation has its email address already."""
        self.page.goto(link)
        if email:
            self.page.get_by_label("Email").fill(email)
        for label in ("Password", "Password again"):
            self.page.get_by_label(label, exact=True).fill(PASSWORD)
        self.press("Create account")

    def create_study(self):
        self.follow("New study")
        self.set("Name")
        self.press("Create study")

    def design(self, placeholder=r"\1"):
        self.press("Remove", within=self.page.get_by_role("group", name="Structure 2"))
        consent = self.field("Consent")
        consent.fill(re.sub(r"\[\[(.*?)\]\]", placeholder, consent.input_value()))
        for label in _DESIGN_TABLE:
            self.set(label)
        self.press("Save changes")
        expect(self.page.locator("main")).to_contain_text("Saved", timeout=PATIENCE)

    def preview(self):
        """Of the last page alone, since trials take four seconds each."""
        start = self.page.get_by_label("Start at")
        start.select_option(index=start.locator("option").count() - 1)
        with self.page.expect_popup() as preview:
            self.press("Preview")
        expect(preview.value.locator("#code")).to_be_visible(timeout=PATIENCE)
        preview.value.close()

    def simulate(self):
        self.set("How many")
        self.press("Simulate")
        job = self.page.locator("#bots-job")
        expect(job).to_contain_text("They have finished", timeout=PATIENCE)
