-- +goose Up

-- Games against the computer and on one screen, once they have ended or left their cookie.
CREATE TABLE games (
    player       TEXT    NOT NULL,
    id           TEXT    NOT NULL,
    revision     BIGINT  NOT NULL,
    finished     BOOLEAN NOT NULL,
    deleted      BOOLEAN NOT NULL, -- the row stays, emptied, so that no cookie brings the game back
    played       BIGINT  NOT NULL, -- the time of the last move, or of the deletion
    size         INTEGER NOT NULL,
    level        INTEGER NOT NULL, -- a bot.Level, or 0 between two people
    kind         TEXT    NOT NULL, -- an archive.Kind
    won          BOOLEAN NOT NULL,
    stored       BIGINT  NOT NULL,
    address_hash TEXT,             -- for a day
    record       TEXT    NOT NULL, -- its first byte is the format's version
    PRIMARY KEY (player, id)
);
CREATE INDEX games_in_list_order ON games (player, finished, played DESC, id) WHERE NOT deleted;
CREATE INDEX games_by_result ON games (player, size, level, kind, won) WHERE finished AND NOT deleted;
CREATE INDEX games_by_address ON games (address_hash, stored) WHERE address_hash IS NOT NULL;
CREATE INDEX games_by_deletion ON games (played) WHERE deleted;

-- Online games that one of their players has deleted.
CREATE TABLE hidden_rooms (
    player TEXT NOT NULL,
    room   TEXT NOT NULL,
    PRIMARY KEY (player, room)
);

-- When the game ended, since a later offer or a moved seat changes "updated".
ALTER TABLE rooms ADD COLUMN ended BIGINT;
UPDATE rooms SET ended = updated WHERE state IN ('finished', 'void');

-- The first byte of progress, sealed_successor and sealed is the format's version.
CREATE TABLE players (
    player           TEXT   NOT NULL PRIMARY KEY,
    active           BIGINT NOT NULL,
    progress         TEXT   NOT NULL DEFAULT '', -- shared by linked devices
    successor        TEXT   NOT NULL DEFAULT '', -- the player that this one was merged into
    sealed_successor TEXT   NOT NULL DEFAULT ''  -- that player's id, encrypted under this one's
);
CREATE INDEX players_by_activity ON players (active);

CREATE TABLE device_links (
    player      TEXT   NOT NULL PRIMARY KEY,
    secret_hash TEXT   NOT NULL UNIQUE,
    sealed      TEXT   NOT NULL, -- the player's id and name, encrypted under the secret; '' once used
    expires     BIGINT NOT NULL
);
