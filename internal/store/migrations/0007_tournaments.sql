-- +goose Up

-- See tournament.Tournament. The record comes last, so that SQLite reads the other columns without passing over it.
CREATE TABLE tournaments (
    id           TEXT    NOT NULL PRIMARY KEY,
    revision     BIGINT  NOT NULL,
    state        TEXT    NOT NULL,
    title        TEXT    NOT NULL,
    format       TEXT    NOT NULL,
    entrants     INTEGER NOT NULL,
    rounds       INTEGER NOT NULL,
    due          BIGINT,           -- when a server should look at it although no room has ended
    expires      BIGINT  NOT NULL,
    created      BIGINT  NOT NULL,
    address_hash TEXT,             -- for a day
    record       TEXT    NOT NULL  -- all of it; its first byte is the format's version
);
CREATE INDEX tournaments_by_due ON tournaments (due) WHERE due IS NOT NULL;
CREATE INDEX tournaments_by_expiry ON tournaments (expires);
CREATE INDEX tournaments_by_address ON tournaments (address_hash, created) WHERE address_hash IS NOT NULL;

-- The devices of organisers and entrants, as the record has them.
CREATE TABLE tournament_players (
    player     TEXT    NOT NULL,
    tournament TEXT    NOT NULL,
    organiser  BOOLEAN NOT NULL,
    PRIMARY KEY (player, tournament)
);
CREATE INDEX tournament_players_by_tournament ON tournament_players (tournament);

-- The rooms whose results the record has yet to take in.
CREATE TABLE awaited_rooms (
    tournament TEXT NOT NULL,
    room       TEXT NOT NULL,
    PRIMARY KEY (tournament, room)
);
