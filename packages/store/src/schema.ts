/** "IMUN": marks the file as ours, so that another program's database is never written to. */
export const APPLICATION_ID = 0x494d554e

export interface Migration {
  /** The oldest schema whose code can still use the file afterwards. Migrations only add, so this rarely rises. */
  oldestSchema: number
  script: string
}

const FIRST = `
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE projects (
  n INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, path TEXT NOT NULL, origin TEXT, born REAL,
  sessions INTEGER NOT NULL DEFAULT 0, paused INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE project_keys (key TEXT PRIMARY KEY, project INTEGER NOT NULL) WITHOUT ROWID;

CREATE TABLE sessions (
  n INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, project INTEGER NOT NULL, host TEXT NOT NULL,
  root TEXT NOT NULL, title TEXT NOT NULL DEFAULT '', ordinal INTEGER NOT NULL, firstAt INTEGER NOT NULL, lastAt INTEGER NOT NULL,
  turn INTEGER NOT NULL DEFAULT 0, workedTurn INTEGER NOT NULL DEFAULT 0, seq INTEGER NOT NULL DEFAULT 0,
  distilledSeq INTEGER NOT NULL DEFAULT 0, failedSeq INTEGER NOT NULL DEFAULT 0,
  warm INTEGER NOT NULL DEFAULT 0, sealedAt INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX sessions_by_project ON sessions (project, lastAt);
CREATE INDEX warm_sessions ON sessions (warm) WHERE warm > 0;
CREATE TABLE steps (session INTEGER NOT NULL, seq INTEGER NOT NULL, data TEXT NOT NULL, PRIMARY KEY (session, seq));
CREATE TABLE seen_calls (session INTEGER NOT NULL, key INTEGER NOT NULL, PRIMARY KEY (session, key)) WITHOUT ROWID;

CREATE TABLE jobs (
  n INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, subject INTEGER NOT NULL, project INTEGER NOT NULL,
  attempts INTEGER NOT NULL DEFAULT 0, due INTEGER NOT NULL DEFAULT 0, UNIQUE (kind, subject)
);

CREATE TABLE antibodies (
  n INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, project INTEGER NOT NULL, status TEXT NOT NULL,
  origin TEXT NOT NULL, "trigger" TEXT NOT NULL, symptom TEXT NOT NULL, advice TEXT NOT NULL, adviceZh TEXT NOT NULL,
  signatures TEXT NOT NULL, calls TEXT NOT NULL, fix TEXT NOT NULL, fixKey TEXT NOT NULL, confidence TEXT NOT NULL,
  weight REAL NOT NULL, rank REAL NOT NULL, risk TEXT NOT NULL, imported INTEGER NOT NULL, taughtIn TEXT NOT NULL,
  retiredFor TEXT NOT NULL, replacedBy TEXT NOT NULL, copiedFrom TEXT NOT NULL, verdict TEXT NOT NULL,
  sessions INTEGER NOT NULL, lastOrdinal INTEGER NOT NULL, matches INTEGER NOT NULL, shown INTEGER NOT NULL,
  chars INTEGER NOT NULL, held INTEGER NOT NULL, failed INTEGER NOT NULL, ignored INTEGER NOT NULL,
  strikes INTEGER NOT NULL, createdAt INTEGER NOT NULL, learnedAt INTEGER NOT NULL
);
CREATE INDEX antibodies_by_rank ON antibodies (project, status, rank DESC);
CREATE INDEX antibodies_by_age ON antibodies (project, status, createdAt);
CREATE INDEX antibodies_by_advice ON antibodies (project, advice);
CREATE INDEX antibodies_by_fix ON antibodies (fixKey, project);
CREATE INDEX antibody_copies ON antibodies (copiedFrom);
CREATE TABLE antibody_signatures (
  project INTEGER NOT NULL, signature TEXT NOT NULL, antibody INTEGER NOT NULL,
  PRIMARY KEY (project, signature, antibody)
) WITHOUT ROWID;
CREATE TABLE evidence (
  antibody INTEGER NOT NULL, session TEXT NOT NULL, fixKey TEXT NOT NULL, turn INTEGER NOT NULL, at INTEGER NOT NULL,
  data TEXT NOT NULL, PRIMARY KEY (antibody, session, fixKey)
);
CREATE INDEX evidence_by_session ON evidence (session, turn);
CREATE TABLE tombstones (project INTEGER NOT NULL, key TEXT NOT NULL, PRIMARY KEY (project, key)) WITHOUT ROWID;

CREATE TABLE postings (
  project INTEGER NOT NULL, term TEXT NOT NULL, antibody INTEGER NOT NULL, PRIMARY KEY (project, term, antibody)
) WITHOUT ROWID;
CREATE TABLE term_counts (
  project INTEGER NOT NULL, term TEXT NOT NULL, count INTEGER NOT NULL, PRIMARY KEY (project, term)
) WITHOUT ROWID;
CREATE TABLE antibody_terms (antibody INTEGER PRIMARY KEY, project INTEGER NOT NULL, terms TEXT NOT NULL);

CREATE TABLE showings (
  n INTEGER PRIMARY KEY, antibody INTEGER NOT NULL, session INTEGER NOT NULL, at INTEGER NOT NULL,
  moment TEXT NOT NULL, reason TEXT NOT NULL, chars INTEGER NOT NULL
);
CREATE INDEX showings_by_antibody ON showings (antibody);
CREATE TABLE trials (
  session INTEGER NOT NULL, antibody INTEGER NOT NULL, seq INTEGER NOT NULL,
  verdict TEXT NOT NULL DEFAULT 'untested', blame TEXT NOT NULL DEFAULT '', PRIMARY KEY (session, antibody)
) WITHOUT ROWID;

CREATE TABLE errors (
  n INTEGER PRIMARY KEY AUTOINCREMENT, project INTEGER NOT NULL, signature TEXT NOT NULL, kind TEXT NOT NULL,
  name TEXT NOT NULL, line TEXT NOT NULL, bare INTEGER NOT NULL, count INTEGER NOT NULL, sessions INTEGER NOT NULL,
  firstSession INTEGER NOT NULL, firstAt INTEGER NOT NULL, lastAt INTEGER NOT NULL, UNIQUE (project, signature)
);
CREATE TABLE error_sessions (error INTEGER NOT NULL, session INTEGER NOT NULL, PRIMARY KEY (error, session)) WITHOUT ROWID;
CREATE TABLE occurrences (
  n INTEGER PRIMARY KEY, error INTEGER NOT NULL, session INTEGER NOT NULL, turn INTEGER NOT NULL, at INTEGER NOT NULL
);
CREATE INDEX occurrences_by_session ON occurrences (session, turn);
CREATE INDEX occurrences_by_time ON occurrences (at);
CREATE TABLE days (
  project INTEGER NOT NULL, day TEXT NOT NULL, calls INTEGER NOT NULL, failures INTEGER NOT NULL,
  repeats INTEGER NOT NULL, injections INTEGER NOT NULL, chars INTEGER NOT NULL, PRIMARY KEY (project, day)
) WITHOUT ROWID;

CREATE TABLE retros (
  n INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, project INTEGER NOT NULL, session INTEGER NOT NULL,
  turn INTEGER NOT NULL, at INTEGER NOT NULL, skeleton INTEGER NOT NULL, title TEXT NOT NULL, done TEXT NOT NULL,
  cause TEXT NOT NULL, fix TEXT NOT NULL, lesson TEXT NOT NULL, essence TEXT NOT NULL, tags TEXT NOT NULL,
  antibody TEXT NOT NULL
);
CREATE INDEX retros_by_session ON retros (session, turn);
CREATE INDEX retros_by_project ON retros (project, at);
CREATE TABLE retro_errors (error INTEGER NOT NULL, retro INTEGER NOT NULL, PRIMARY KEY (error, retro)) WITHOUT ROWID;
CREATE INDEX retro_errors_by_retro ON retro_errors (retro);
`

/** Entry N takes a file from schema N to N + 1. A released entry never changes. */
export const MIGRATIONS: Migration[] = [{ oldestSchema: 1, script: FIRST }]
