"""Adding by id, from a server on loopback that stands in for every host in wn's index."""

import gzip
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
import wn
from miniature import english, portuguese, save

from lexenrich.errors import InputError, NotFoundError
from lexenrich.references.offers import offers
from lexenrich.wordnet import catalogue
from lexenrich.wordnet.install import OFFERS, install, language_of


@pytest.fixture
def site(store, tmp_path, monkeypatch):
    folder = tmp_path / "site"
    folder.mkdir()
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder))
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(wn.config, "_projects", {})
    spanish = portuguese().replace("omw-pt", "omw-es").replace('language="pt"', 'language="es"')
    for id, text in ("omw-en", english()), ("omw-pt", portuguese()), ("omw-es", spanish):
        save(folder, f"{id}.gz", gzip.compress(text.encode()))
        wn.config.add_project(id)
        wn.config.add_project_version(id, "1", f"http://127.0.0.1:{server.server_port}/{id}.gz")
    yield folder
    server.shutdown()
    server.server_close()


def test_an_id_is_downloaded_with_the_wordnet_that_it_requires(site):
    tasks = set()
    (lexicon,) = install("omw-pt", lambda task, done, total: tasks.add(task))
    assert lexicon.specifier == "omw-pt:1"
    assert catalogue.open_view("omw-pt").resolve("i3").english == ("dog", "hound")
    assert {"Downloading omw-en:1", "Reading omw-pt:1", "Adding omw-pt:1"} <= tasks


def test_a_sister_is_downloaded_without_the_english_wordnet(site):
    for _ in range(2):
        install("omw-es")
    assert [lexicon.id for lexicon in catalogue.installed()] == ["omw-es"]


def test_own_pt_is_downloaded_with_the_english_wordnet_that_fills_its_holes(site):
    (url,) = wn.config.get_project_info("omw-en")["resource_urls"]
    own = portuguese().replace('<Requires ref="omw-en" version="1"/>', "").replace("omw-pt", "own-pt")
    save(site, "own-pt.gz", own)
    save(site, "new.gz", english().replace('version="1"', 'version="2.0"'))
    wn.config.add_project("own-pt")
    wn.config.add_project_version("own-pt", "1", url.replace("omw-en", "own-pt"))
    wn.config.add_project_version("omw-en", "2.0", url.replace("omw-en", "new"))
    assert [lexicon.id for lexicon in install("own-pt")] == ["own-pt"]
    assert catalogue.open_view("own-pt").lexicon.pivot == "omw-en:2.0"


def test_an_installed_id_needs_no_server(site):
    install("omw-en:1")
    for file in *site.iterdir(), *wn.config.downloads_directory.iterdir():
        file.unlink()
    news = []
    install("OMW-EN", notify=news.append)
    assert news == ["omw-en:1 is already installed."]


def test_a_failed_download_is_one_line_and_installs_nothing(site):
    (site / "omw-en.gz").unlink()
    with pytest.raises(InputError, match=r"^omw-en:1 could not be downloaded \(.*404.*\)\. .*add FILE$"):
        install("omw-pt")
    assert catalogue.installed() == []


def test_half_a_download_left_by_a_kill_is_fetched_again(site):
    (url,) = wn.config.get_project_info("omw-en")["resource_urls"]
    wn.config.get_cache_path(url).write_bytes((site / "omw-en.gz").read_bytes()[:200])
    assert [lexicon.specifier for lexicon in install("omw-en")] == ["omw-en:1"]


def test_an_unknown_version_lists_the_known(site):
    with pytest.raises(NotFoundError, match=r"Versions of omw-en: 1\."):
        install("omw-en:7")


def test_a_folder_that_is_only_named_like_a_wordnet_does_not_hide_it(site, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "omw-en").mkdir()
    assert [lexicon.specifier for lexicon in install("omw-en")] == ["omw-en:1"]


def test_starter_adds_both_starters(store):
    assert [(x.specifier, x.language) for x in install("starter")] == [
        ("starter-en:1.0", "en"),
        ("starter-pt:1.0", "pt"),
    ]


def test_every_download_on_offer_is_in_the_index_of_wn():
    languages = [wn.config.get_project_info(id)["language"] for id, text in OFFERS if "download" in text]
    assert languages == [language_of(id) for id, text in OFFERS if "download" in text] == ["en", "pt", "pt"]
    assert OFFERS[0][0] == "oewn:2025"
    sisters = [offer.name for offer in offers("pt") if offer.name.startswith("omw-")]
    assert [wn.config.get_project_info(id)["language"] for id in sisters] == ["es", "gl", "ca", "it", "fr"]
