-- Format version 3. Times are seconds since 1970, UTC.

CREATE TABLE IF NOT EXISTS campaigns (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    kind       TEXT NOT NULL,  -- campaign, or practice for a throwaway
    created_at INTEGER NOT NULL,
    imported   INTEGER NOT NULL DEFAULT 0  -- 1 if it was created from a campaign file
);

-- The campaign itself. Rows are only ever added, and the key stops two writers forking it.
CREATE TABLE IF NOT EXISTS entries (
    campaign   TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    seat       TEXT NOT NULL,
    command_id TEXT,
    at         INTEGER NOT NULL,
    facts      TEXT NOT NULL,  -- JSON
    PRIMARY KEY (campaign, number)
) WITHOUT ROWID;
CREATE UNIQUE INDEX IF NOT EXISTS entries_by_command ON entries (campaign, seat, command_id);

CREATE TABLE IF NOT EXISTS tokens (
    hash     TEXT PRIMARY KEY,  -- SHA-256
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    seat     TEXT NOT NULL,
    kind     TEXT NOT NULL,  -- device, script, or a link that works once
    serial   INTEGER NOT NULL DEFAULT 0  -- rises with each token of a seat
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS tokens_by_seat ON tokens (campaign, seat);

-- Devices coming and going, to be announced to the table.
CREATE TABLE IF NOT EXISTS sign_ins (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    seat     TEXT NOT NULL,
    event    TEXT NOT NULL,  -- joined, replaced or signed_out
    at       INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS sign_ins_by_campaign ON sign_ins (campaign);

-- What people write. It lies outside the facts, and is never rewound.
CREATE TABLE IF NOT EXISTS documents (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    kind     TEXT NOT NULL,  -- one of those in kinds.py
    owner    TEXT NOT NULL,  -- a seat, or empty
    id       TEXT NOT NULL,
    position INTEGER NOT NULL,
    revision TEXT NOT NULL,
    body     TEXT NOT NULL,  -- JSON
    PRIMARY KEY (campaign, kind, owner, id)
);

CREATE TABLE IF NOT EXISTS switches (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    name     TEXT NOT NULL,  -- paused or invitation
    value    TEXT NOT NULL,
    PRIMARY KEY (campaign, name)
);

CREATE TABLE IF NOT EXISTS settings (
    name TEXT PRIMARY KEY,
    body TEXT NOT NULL  -- JSON
);
