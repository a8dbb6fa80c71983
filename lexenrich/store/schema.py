"""The tables of a project file, and the views that say which of its decisions count."""

import sqlite3

APPLICATION_ID = int.from_bytes(b"LXEN")
FORMAT = 1

_FORMAT_1 = """
CREATE TABLE log (
    seq INTEGER PRIMARY KEY, wordnet TEXT NOT NULL, id TEXT NOT NULL, grp TEXT NOT NULL,
    action TEXT NOT NULL, relation TEXT NOT NULL, source TEXT NOT NULL, target TEXT, lemma TEXT NOT NULL,
    source_lemma TEXT NOT NULL, hypernym TEXT, definition TEXT NOT NULL, example TEXT NOT NULL,
    verdict TEXT NOT NULL, annotator TEXT NOT NULL, time TEXT NOT NULL, note TEXT NOT NULL,
    score REAL, model TEXT NOT NULL, ranker TEXT NOT NULL, list TEXT REFERENCES lists (id),
    typed INTEGER NOT NULL, settles INTEGER NOT NULL, item TEXT NOT NULL, wants INTEGER
);
CREATE UNIQUE INDEX log_id ON log (id, wordnet);
CREATE INDEX log_group ON log (grp);
CREATE INDEX log_item ON log (item);
CREATE INDEX log_source ON log (source);
CREATE INDEX log_target ON log (target) WHERE target IS NOT NULL;
CREATE INDEX log_time ON log (time);
CREATE TABLE withdrawals (
    seq INTEGER PRIMARY KEY, wordnet TEXT NOT NULL, id TEXT NOT NULL UNIQUE, grp TEXT NOT NULL,
    kind TEXT NOT NULL, annotator TEXT NOT NULL, time TEXT NOT NULL, note TEXT NOT NULL, rivals TEXT NOT NULL
);
CREATE INDEX withdrawals_group ON withdrawals (grp);
CREATE TABLE lists (id TEXT PRIMARY KEY, candidates TEXT NOT NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE probes (
    relation TEXT NOT NULL, version INTEGER NOT NULL, created TEXT NOT NULL, live INTEGER NOT NULL,
    body TEXT NOT NULL, PRIMARY KEY (relation, version)
);
"""

# Temporary, so that a file holds facts and each release brings its own reading of them.
# Each view answers through the indexes: the cost of a question does not grow with the log.
VIEWS = """
CREATE TEMP VIEW live AS SELECT * FROM log d
WHERE NOT EXISTS (SELECT 1 FROM withdrawals w WHERE w.grp = d.grp AND w.kind = 'undo');

CREATE TEMP VIEW standing AS SELECT * FROM live d
WHERE NOT EXISTS (
    SELECT 1 FROM live later WHERE later.item = d.item AND later.wordnet = d.wordnet
    AND (later.time, later.id) > (d.time, d.id) AND (later.annotator = d.annotator OR later.settles));

CREATE TEMP VIEW disputed AS SELECT * FROM standing d
WHERE EXISTS (
    SELECT 1 FROM standing o WHERE o.item = d.item AND o.wordnet = d.wordnet AND o.wants != d.wants);

CREATE TEMP VIEW agreed AS SELECT * FROM standing d
WHERE CASE WHEN d.verdict IN ('accept', 'gap')
    THEN NOT EXISTS (
        SELECT 1 FROM disputed x WHERE x.grp = d.grp AND x.wordnet = d.wordnet AND x.verdict = 'accept')
    AND NOT EXISTS (SELECT 1 FROM withdrawals w WHERE w.grp = d.grp AND w.wordnet = d.wordnet)
    ELSE NOT EXISTS (SELECT 1 FROM disputed x WHERE x.seq = d.seq) END;
"""


def migrate(connection: sqlite3.Connection) -> None:
    """Bring a new or older file to this format, inside the caller's transaction."""
    import sqlite_utils  # it imports numpy, which a project that is up to date need not wait for

    migrations = sqlite_utils.Migrations("lexenrich")

    @migrations()
    def format_1(db: sqlite_utils.Database) -> None:
        db.executescript(_FORMAT_1)
        for table in ("log", "withdrawals", "lists"):
            for change in ("UPDATE", "DELETE"):
                db.execute(
                    f"CREATE TRIGGER {table}_no_{change.lower()} BEFORE {change} ON {table} "
                    "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
                )
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute("PRAGMA user_version = 1")

    migrations.apply(sqlite_utils.Database(connection, execute_plugins=False))
