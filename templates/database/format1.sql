-- Format 1. Offsets count Unicode code points, and end is exclusive.
CREATE TABLE runs (
  run       INTEGER PRIMARY KEY,
  pack      TEXT NOT NULL,
  pack_hash TEXT NOT NULL,
  version   TEXT NOT NULL
);
CREATE TABLE documents (
  document INTEGER PRIMARY KEY,
  pack     TEXT NOT NULL,
  id       TEXT NOT NULL,
  copy     INTEGER NOT NULL, -- from 1, where several documents have one id
  run      INTEGER NOT NULL REFERENCES runs,
  source   TEXT,
  date     TEXT,
  title    TEXT,
  english  INTEGER NOT NULL,
  error    TEXT,
  meta     TEXT,
  text     TEXT,
  digest   BLOB,
  UNIQUE (pack, id, copy)
);
CREATE TABLE events (
  event       INTEGER PRIMARY KEY,
  document    INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
  id          TEXT NOT NULL,
  template    TEXT NOT NULL,
  status      TEXT NOT NULL,
  confidence  REAL,
  reported_by TEXT
);
CREATE TABLE evidence (
  event   INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
  start   INTEGER NOT NULL,
  "end"   INTEGER NOT NULL,
  text    TEXT NOT NULL,
  "trigger" TEXT NOT NULL,
  PRIMARY KEY (event, start)
) WITHOUT ROWID;
CREATE TABLE fills (
  event            INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
  slot             TEXT NOT NULL,
  position         INTEGER NOT NULL, -- in its slot, from 1
  text             TEXT,
  start            INTEGER,
  "end"            INTEGER,
  value_text       TEXT,
  value_text_end   TEXT,
  value_number     NUMERIC,
  value_number_end NUMERIC,
  unit             TEXT,
  qualifier        TEXT,
  per              TEXT,
  entity           INTEGER,
  mention          TEXT,
  about            TEXT,
  pattern          TEXT,
  PRIMARY KEY (event, slot, position)
) WITHOUT ROWID;
CREATE INDEX events_of_document ON events (document);
