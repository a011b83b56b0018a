-- Every migration runs on both SQLite and PostgreSQL, and never changes once released.

-- +goose Up

-- Times are milliseconds since 1970. Players and addresses are hashes.
CREATE TABLE rooms (
    id            TEXT    NOT NULL PRIMARY KEY,
    revision      BIGINT  NOT NULL,
    state         TEXT    NOT NULL,
    listed        BOOLEAN NOT NULL,
    first_player  TEXT    NOT NULL, -- '' for an empty seat
    second_player TEXT    NOT NULL,
    mover         TEXT    NOT NULL, -- the player to move, or ''
    address       TEXT,             -- the creator's, only while the room waits
    deadline      BIGINT,
    created       BIGINT  NOT NULL,
    updated       BIGINT  NOT NULL,
    record        TEXT    NOT NULL  -- the rest; its first byte is the format's version
);
CREATE INDEX rooms_by_state ON rooms (state, updated);
CREATE INDEX rooms_by_first_player ON rooms (first_player);
CREATE INDEX rooms_by_second_player ON rooms (second_player);
CREATE INDEX rooms_by_address ON rooms (address) WHERE address IS NOT NULL;
CREATE INDEX rooms_by_deadline ON rooms (deadline) WHERE deadline IS NOT NULL;

CREATE TABLE leases (
    server  TEXT   NOT NULL PRIMARY KEY,
    expires BIGINT NOT NULL
);

CREATE TABLE visits (
    room   TEXT NOT NULL,
    player TEXT NOT NULL,
    server TEXT NOT NULL,
    PRIMARY KEY (room, player, server)
);
