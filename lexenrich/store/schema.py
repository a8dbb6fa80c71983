"""The tables of a project file, and the views that say which of its decisions count."""

import sqlite3

APPLICATION_ID = int.from_bytes(b"LXEN")
FORMAT = 2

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

# Format 1 did not record what a decision's maker had seen. On one item, it let a later decision supersede the
# same annotator's, a resolution supersede anyone's, and a new synset's later definition replace the earlier.
_FORMAT_2 = """
ALTER TABLE log ADD COLUMN vals TEXT NOT NULL DEFAULT '';
ALTER TABLE log ADD COLUMN pos TEXT NOT NULL DEFAULT '';
ALTER TABLE log ADD COLUMN unreviewed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE log ADD COLUMN since TEXT NOT NULL DEFAULT '';
CREATE TABLE sight (
    later TEXT NOT NULL, earlier TEXT NOT NULL, supersedes INTEGER NOT NULL,
    PRIMARY KEY (later, earlier, supersedes)
);
CREATE INDEX sight_earlier ON sight (earlier);
CREATE TABLE anchors (
    wordnet TEXT NOT NULL, id TEXT NOT NULL, concept TEXT NOT NULL, PRIMARY KEY (wordnet, id)
) WITHOUT ROWID;
CREATE INDEX withdrawals_holds ON withdrawals (kind) WHERE kind IN ('hold', 'clash');
INSERT OR IGNORE INTO sight
SELECT later.id, d.id, later.annotator = d.annotator OR later.settles
FROM log d JOIN log later ON later.item = d.item AND later.wordnet = d.wordnet
WHERE (later.time, later.id) > (d.time, d.id) AND (
    later.annotator = d.annotator OR later.settles
    OR (later.wants AND d.wants AND later.definition != '' AND d.definition NOT IN ('', later.definition)));
"""

# Temporary, so that a file holds facts and each release brings its own reading of them.
# Each view answers through the indexes: the cost of a question does not grow with the log.
VIEWS = """
CREATE TEMP VIEW live AS SELECT * FROM log d
WHERE NOT EXISTS (SELECT 1 FROM withdrawals w WHERE w.grp = d.grp AND w.kind = 'undo');

CREATE TEMP VIEW standing AS SELECT * FROM live d
WHERE NOT EXISTS (
    SELECT 1 FROM sight s CROSS JOIN live later ON later.id = s.later AND later.wordnet = d.wordnet
    WHERE s.earlier = d.id AND s.supersedes);

CREATE TEMP VIEW clashes AS SELECT *,
    substr(rivals, 1, instr(rivals, ' ') - 1) AS own, substr(rivals, instr(rivals, ' ') + 1) AS rival
FROM withdrawals WHERE kind IN ('hold', 'clash');

CREATE TEMP VIEW holds AS SELECT * FROM clashes h WHERE CASE kind
    WHEN 'clash' THEN EXISTS (SELECT 1 FROM standing d WHERE d.id = h.own AND d.wordnet = h.wordnet)
        AND EXISTS (SELECT 1 FROM standing d WHERE d.id = h.rival AND d.wordnet = h.wordnet)
    ELSE NOT EXISTS (
        SELECT 1 FROM withdrawals w WHERE w.grp = h.grp AND w.kind = 'release' AND w.rivals = h.id) END;

CREATE TEMP VIEW disputed AS SELECT * FROM standing d
WHERE EXISTS (
    SELECT 1 FROM standing o WHERE o.item = d.item AND o.wordnet = d.wordnet AND o.seq != d.seq
    AND CASE
        WHEN d.wants AND o.wants
            THEN o.vals != d.vals OR (o.definition != '' AND d.definition NOT IN ('', o.definition))
        WHEN d.action = 'set' THEN o.wants != d.wants AND (o.vals, o.definition) = (d.vals, d.definition)
        ELSE o.wants != d.wants END
    AND NOT EXISTS (SELECT 1 FROM sight s WHERE s.later = d.id AND s.earlier = o.id)
    AND NOT EXISTS (SELECT 1 FROM sight s WHERE s.later = o.id AND s.earlier = d.id));

CREATE TEMP VIEW agreed AS SELECT * FROM standing d
WHERE NOT EXISTS (SELECT 1 FROM holds h WHERE h.grp = d.grp AND h.wordnet = d.wordnet)
AND CASE WHEN d.verdict IN ('accept', 'gap')
    THEN NOT EXISTS (
        SELECT 1 FROM disputed x WHERE x.grp = d.grp AND x.wordnet = d.wordnet AND x.verdict = 'accept')
    ELSE NOT EXISTS (SELECT 1 FROM disputed x WHERE x.seq = d.seq) END;
"""


def migrate(connection: sqlite3.Connection) -> None:
    """Bring a new or older file to this format, inside the caller's transaction."""
    import sqlite_utils  # it imports numpy, which a project that is up to date need not wait for

    migrations = sqlite_utils.Migrations("lexenrich")

    def protect(db: sqlite_utils.Database, *tables: str) -> None:
        for table in tables:
            for change in ("UPDATE", "DELETE"):
                db.execute(
                    f"CREATE TRIGGER {table}_no_{change.lower()} BEFORE {change} ON {table} "
                    "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
                )

    @migrations()
    def format_1(db: sqlite_utils.Database) -> None:
        db.executescript(_FORMAT_1)
        protect(db, "log", "withdrawals", "lists")
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute("PRAGMA user_version = 1")

    @migrations()
    def format_2(db: sqlite_utils.Database) -> None:
        db.executescript(_FORMAT_2)
        protect(db, "sight", "anchors")
        db.execute("PRAGMA user_version = 2")

    migrations.apply(sqlite_utils.Database(connection, execute_plugins=False))
