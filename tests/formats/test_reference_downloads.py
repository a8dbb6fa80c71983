"""Adding Wiktionary by its id, from a server on loopback."""

import gzip
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from wiktionary import ENGLISH, entry, lines

from lexenrich.errors import InputError
from lexenrich.references import installed
from lexenrich.references.folder import references_folder
from lexenrich.references.install import install, list_references
from lexenrich.references.offers import DOWNLOADS

EXTRACT = gzip.compress(ENGLISH)


class Handler(BaseHTTPRequestHandler):
    """Serves `server.data`. Each request takes a number off `server.cuts`, and gets only so many bytes."""

    def do_GET(self):
        site = self.server
        if site.data is None:
            return self.send_error(404)
        tag, start = f'"{zlib.crc32(site.data)}"', 0
        if site.ranges and self.headers["If-Range"] == tag:
            start = int(self.headers["Range"].removeprefix("bytes=").removesuffix("-"))
        size, body = len(site.data), site.data[start:]
        self.send_response(200 if not start else 206 if body else 416)
        if start:
            self.send_header("Content-Range", f"bytes {f'{start}-{size - 1}' if body else '*'}/{size}")
        self.send_header("ETag", tag)
        self.send_header("Content-Length", len(body))
        self.end_headers()
        body = body[: site.cuts.pop(0)] if site.cuts else body
        site.sent += len(body)
        return self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def site(store, data_folder, monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.data, server.cuts, server.ranges, server.sent = EXTRACT, [], True, 0
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    for name, download in DOWNLOADS.items():
        monkeypatch.setitem(
            DOWNLOADS, name, download._replace(url=f"http://127.0.0.1:{server.server_port}/x")
        )
    yield server
    server.shutdown()
    server.server_close()


def files():
    return sorted(file.name for file in references_folder().iterdir() if file.name != ".lock")


def break_off(site):
    site.cuts = [100, 0]
    with pytest.raises(InputError, match=r"^wiktionary-en could not be downloaded .* from where it stopped"):
        install("wiktionary-en")
    assert list_references() == []


def test_an_id_is_downloaded_with_progress_and_only_the_reference_is_kept(site):
    heard = []
    (reference,) = install("Wiktionary-EN", lambda *report: heard.append(report))
    assert (reference.name, len(installed("en").dictionary("en"))) == ("wiktionary-en", 8)
    assert ("Downloading wiktionary-en", len(EXTRACT), len(EXTRACT)) in heard
    assert files() == ["wiktionary-en.reference"]


def test_a_connection_that_keeps_breaking_fetches_each_byte_once(site):
    site.cuts = [100, 50, 1]
    install("wiktionary-en")
    assert site.sent == len(EXTRACT)


def test_the_next_add_goes_on_from_where_a_download_stopped(site):
    break_off(site)
    install("wiktionary-en")
    assert (site.sent, len(installed("en").dictionary("en"))) == (len(EXTRACT), 8)


def test_an_interrupted_reading_is_not_downloaded_again(site):
    def interrupt(task, done, total):
        if task.startswith("Reading"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        install("wiktionary-en", interrupt)
    install("wiktionary-en")
    assert site.sent == len(EXTRACT)


def test_a_newer_extract_is_not_joined_to_half_of_an_older(site):
    break_off(site)
    site.data = gzip.compress(ENGLISH + lines(entry("cat", "noun", "A feline.")), 1)
    install("wiktionary-en")
    assert installed("en").dictionary("en").senses("cat")[0].gloss == "A feline."


def test_a_server_that_cannot_resume_sends_the_whole_again(site):
    site.ranges, site.cuts = False, [100] * 50
    with pytest.raises(InputError, match="could not be downloaded"):
        install("wiktionary-en")
    assert site.sent == 200
    site.cuts = []
    assert install("wiktionary-en")[0].contents == "8 senses and 2 translations"


@pytest.mark.parametrize(
    ("data", "cause"), [(None, "404"), (b"<html>Sign in</html>", "Download the file again")]
)
def test_a_missing_or_wrong_file_is_one_line_and_leaves_nothing(site, data, cause):
    site.data = data
    with pytest.raises(InputError, match=cause) as raised:
        install("wiktionary-en")
    assert ("\n" in str(raised.value), files()) == (False, [])


def test_an_installed_id_is_downloaded_again_only_to_replace_it(site):
    install("wiktionary-en")
    site.data, news = gzip.compress(lines(entry("cat", "noun", "A feline."))), []
    install("wiktionary-en", notify=news.append)
    install("wiktionary-en", replace=True, notify=news.append)
    assert news == ["wiktionary-en is already installed.", "Replaced the old wiktionary-en."]
    assert installed("en").dictionary("en").words() == ["cat"]
