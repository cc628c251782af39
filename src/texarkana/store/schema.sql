-- Format version 1. Times are seconds since 1970, UTC.

CREATE TABLE campaigns (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    kind       TEXT NOT NULL,  -- campaign, or a throwaway: demo or practice
    created_at INTEGER NOT NULL
);

-- The campaign itself. Rows are only ever added, and the key stops two writers forking it.
CREATE TABLE entries (
    campaign   TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    seat       TEXT NOT NULL,
    command_id TEXT,
    at         INTEGER NOT NULL,
    facts      TEXT NOT NULL,  -- JSON
    PRIMARY KEY (campaign, number)
) WITHOUT ROWID;
CREATE UNIQUE INDEX entries_by_command ON entries (campaign, seat, command_id);

CREATE TABLE tokens (
    hash     TEXT PRIMARY KEY,  -- SHA-256
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    seat     TEXT NOT NULL,
    kind     TEXT NOT NULL  -- device, script, or a link that works once
) WITHOUT ROWID;
CREATE INDEX tokens_by_seat ON tokens (campaign, seat);

-- Devices coming and going, to be announced to the table.
CREATE TABLE sign_ins (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    seat     TEXT NOT NULL,
    event    TEXT NOT NULL,  -- joined, replaced or signed_out
    at       INTEGER NOT NULL
);
CREATE INDEX sign_ins_by_campaign ON sign_ins (campaign);

-- What lies outside the facts and is never rewound: notes, whispers, NPCs and the like.
CREATE TABLE papers (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    name     TEXT NOT NULL,
    body     TEXT NOT NULL,  -- JSON
    PRIMARY KEY (campaign, name)
);

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    body TEXT NOT NULL  -- JSON
);
