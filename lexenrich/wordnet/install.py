"""Installs wordnets in wn's store."""

from pathlib import Path

from lexenrich.files import data_folder
from lexenrich.records import Lexicon, Progress, quiet
from lexenrich.wordnet import catalogue

OFFERS = (
    ("oewn:2024", "Open English WordNet, 120,000 synsets (download)"),
    ("omw-pt", "OpenWordnet-PT, with the English wordnet whose links it borrows (download)"),
    ("own-pt", "OpenWordnet-PT, with links and definitions of its own (download)"),
    ("starter-en", "A small English wordnet to try things on (bundled)"),
    ("starter-pt", "A small Portuguese wordnet to try things on (bundled)"),
)


def install(source: str | Path, progress: Progress = quiet) -> list[Lexicon]:
    from lexenrich.wordnet.lmf_reader import read_lexicons, specifier
    from lexenrich.wordnet.transaction import insert, transaction
    from lexenrich.wordnet.unpack import read_errors

    names = {"starter": ["starter-en", "starter-pt"], "starter-en": ["starter-en"]}
    names["starter-pt"] = names["starter"]
    paths = [data_folder("lexicons") / f"{n}.xml" for n in names.get(str(source), [])] or [Path(source)]
    with read_errors(Path(source)):
        lexicons = [lexicon for path in paths for lexicon in read_lexicons(path, progress)]
    with transaction() as db:
        for lexicon in lexicons:
            if not db.execute("SELECT 1 FROM lexicons WHERE specifier = ?", [specifier(lexicon)]).fetchone():
                insert(db, lexicon, str(source), progress)
        db.commit()
    found = [catalogue.find_lexicon(specifier(lexicon)) for lexicon in lexicons]
    return found[1:] if source == "starter-pt" else found
