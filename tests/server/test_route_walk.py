"""Every dashboard route, as every kind of person."""

import io
import re
import zipfile
from html.parser import HTMLParser
from urllib.parse import urldefrag

import pytest

import furnished_lab
from furnished_lab import HOSTILE, FurnishedLab
from http_researcher import Stranger, csrf_token
from who_may import LEAST

RANKS = ["stranger", "member", "viewer", "editor", "owner", "administrator"]


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with FurnishedLab(tmp_path_factory.mktemp("lab")) as furnished:
        yield furnished


def path_of(lab, pattern, study=None):
    """With something real for each variable, so that a 404 can only be a refusal."""
    values = {
        "name": (study or lab.amoebas).name,
        "number": 1,
        "invitation": 1,
        "account": lab.people["viewer"].id,
        "action": "granted",
        "status": "closed",
        "texts_version": lab.amoebas.definition.texts_version,
        "job_id": lab.job.id,
        "file": "report.html" if "results" in pattern else "participants.csv",
        "filename": "css/bootstrap.min.css" if "bootstrap" in pattern else "icon.svg",
        "key": lab.import_key,
        "token": lab.invitation,
    }
    return re.sub(r"<(\w+)>", lambda found: str(values[found[1]]), pattern)


class Visitor:
    """Sends the same cookie every time, so that no request affects the next."""

    def __init__(self, lab, rank):
        person = lab.people.get(rank) or Stranger(lab)
        self.token = csrf_token(person.get("/login"))
        self._cookie = f"categorylab={person.http.cookies['categorylab']}"
        self._http = Stranger(lab).http

    def send(self, method, path, token=None):
        data = {"csrf_token": token} if token else None
        return self._http.request(method, path, data=data, headers={"Cookie": self._cookie})


def test_the_table_has_every_route_and_no_other(lab):
    routes = {
        (method, re.sub(r"<[^>]*:", "<", rule.rule))
        for rule in lab.app.url_map.iter_rules()
        if not rule.endpoint.startswith("participant.")
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    assert routes ^ LEAST.keys() == set()


def refusal_due(rank, pattern, least):
    if least == "nobody":
        return 404
    if rank == "stranger":
        return None if least == "stranger" else "log in"
    if least == "uploader":
        return None if rank == "owner" else 404
    if rank == "member" and "<name>" in pattern:
        return 404  # They are not told that the study exists.
    return 403 if RANKS.index(rank) < RANKS.index(least) else None


def refusal_in(reply):
    if re.match(r"/login\b", reply.headers.get("Location", "")) and reply.url.path != "/logout":
        return "log in"
    if reply.status_code == 400 and reply.request.method == "POST":  # An empty form got through.
        return "CSRF" if "Nothing was changed. Go back" in reply.text else None
    return reply.status_code if reply.is_error else None


@pytest.mark.parametrize("rank", RANKS)
def test_each_person_reaches_what_the_table_says_and_a_refusal_changes_nothing(lab, rank):
    visitor, wrong = Visitor(lab, rank), []
    for (method, pattern), least in LEAST.items():
        due = refusal_due(rank, pattern, least)
        for each in [method, "HEAD"] if method == "GET" and due else [method]:
            found = refusal_in(visitor.send(each, path_of(lab, pattern), visitor.token))
            if found != due:
                wrong.append((each, pattern, f"{found} instead of {due}"))
        if not due:
            lab.undo_changes()
        elif changed := lab.undo_changes():
            wrong.append((method, pattern, f"changed {changed}"))
    assert wrong == []


def test_no_post_works_without_this_logins_csrf_token(lab):
    administrator, other = Visitor(lab, "administrator"), Visitor(lab, "member")
    posts = [path_of(lab, pattern) for method, pattern in LEAST if method == "POST"]
    for token in (None, other.token):
        assert [
            p for p in posts if refusal_in(administrator.send("POST", p, token)) != "CSRF"
        ] == []
    assert lab.undo_changes() == []


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.links, self.injected, self.inline = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        targets = [given.get(name) or "" for name in ("href", "src", "action", "formaction")]
        self.links += [urldefrag(url).url for url in targets[:2] if url.startswith("/")]
        if "x-evil" in (tag, *given) or any(url.startswith("javascript:") for url in targets):
            self.injected.append(self.get_starttag_text())
        runs = tag == "script" and "src" not in given and given.get("type") != "application/json"
        if runs or any(name.startswith("on") for name in given):
            self.injected.append(self.get_starttag_text())
        if tag == "style" or "style" in given:
            self.inline.append(self.get_starttag_text())


def crawl(lab, rank, *, follow=True, studies=None):
    """The reply to every GET route, and to every link that leads on from one, by path."""
    visitor, replies, seen = Visitor(lab, rank), {}, set()
    waiting = [
        path_of(lab, pattern, study)
        for method, pattern in LEAST
        for study in studies or (lab.amoebas, lab.sorts)
        if method == "GET"
    ]
    for path in waiting:
        # Sorting and filtering give the same page in too many ways: one of each is enough.
        shape = re.sub(r"\b(sort|order|status|cell|flag|excluded)=[^&]*", r"\1", path)
        if shape in seen or "static/" in path:
            continue
        seen.add(shape)
        reply = replies[path] = visitor.send("GET", path)
        assert reply.status_code < 500, path
        if follow and is_page(reply):
            waiting += Page(reply.text).links
    return replies


def is_page(reply):
    return reply.headers["Content-Type"].startswith(("text/html", "image/svg"))


def everything_in(reply):
    parts = [str(reply.headers).encode(), reply.content]
    if zipfile.is_zipfile(content := io.BytesIO(reply.content)):
        with zipfile.ZipFile(content) as archive:
            parts += map(archive.read, archive.namelist())
    return b"".join(parts).decode(errors="replace").lower()


def holding(replies, secrets):
    texts = {path: everything_in(reply) for path, reply in replies.items()}
    return [(path, each) for path in texts for each in secrets if each.lower() in texts[path]]


@pytest.fixture(scope="module")
def everything(lab):
    replies = crawl(lab, "administrator")
    lab.changed_by_looking = set(lab.undo_changes())
    return replies


def test_a_get_changes_nothing_but_the_log_and_the_queue_of_drawings(lab, everything):
    assert lab.changed_by_looking == {"activity", "jobs"}


def test_a_viewer_gets_no_id_code_or_secret_and_nobody_gets_a_token(lab, everything):
    sessions = lab.sessions(lab.amoebas)
    codes = [each["completion_code"] for each in sessions if each["kind"] == "live"]
    codes += [furnished_lab.PROLIFIC_CODE, furnished_lab.CONNECT_CODE]
    editors = [*lab.platform_ids, *codes, furnished_lab.SONA_TOKEN, furnished_lab.EXIT_KEY]
    nobodys = [furnished_lab.PROLIFIC_TOKEN, *(each["token"] for each in sessions)]
    nobodys += [
        row["value"] for row in lab.sql("SELECT * FROM installation") if "key" in row["name"]
    ]
    replies = crawl(lab, "viewer")
    lab.undo_changes()
    assert holding(replies, editors + nobodys) == []
    assert holding(everything, nobodys) == []
    # The same search does find them, for someone who may see them.
    found = {each for _, each in holding(everything, editors)}
    assert found >= {*codes, lab.platform_ids[0], furnished_lab.SONA_TOKEN, furnished_lab.EXIT_KEY}


def test_numbers_from_one_study_open_nothing_through_another(lab):
    replies = crawl(lab, "member", follow=False, studies=[lab.elsewhere])
    del replies[f"/join/{lab.invitation}"]
    lab.undo_changes()
    assert holding(replies, ["x-evil", lab.amoebas.name, *lab.platform_ids]) == []


def test_hostile_text_stays_text_and_every_page_forbids_inline_scripts(lab, everything):
    pages = {path: reply for path, reply in everything.items() if is_page(reply)}
    asked = f"/studies/{lab.amoebas.name}/participants?search={HOSTILE}&cell={HOSTILE}"
    for path in (asked, f"/login?next={HOSTILE}", f"/studies/{HOSTILE}", lab.amoebas.pilot_path):
        pages[path] = Visitor(lab, "owner").send("GET", path)
    wrong = []
    for path, reply in pages.items():
        page, policy = Page(reply.text), reply.headers["Content-Security-Policy"]
        assert re.match(r"default-src '(self|none)';", policy), path
        assert "script-src" not in policy, path
        wrong += [(path, tag) for tag in page.injected]
        if "style-src 'unsafe-inline'" not in policy:
            wrong += [(path, tag) for tag in page.inline]
    assert wrong == []
    assert sum("x-evil" in reply.text for reply in pages.values()) > 30
    assert Page(f"<p title='{HOSTILE}'>").injected


def test_scripts_that_draw_a_page_keep_hostile_text_as_text(lab, browser):
    with browser.new_context() as context:
        page = lab.people["administrator"].page(context)
        for study in (lab.amoebas, lab.sorts):
            paths = [f"/studies/{study.name}{each}" for each in ("/design", "/participants/1")]
            for path in [*paths, study.pilot_path]:
                page.goto(lab.url + path, wait_until="networkidle")
                assert "x-evil" in page.inner_text("body"), path
                assert page.locator("x-evil, [x-evil], [href^=javascript]").count() == 0, path
    lab.undo_changes()
