-- +goose Up

-- One row. See room.Uptime.
CREATE TABLE uptime (
    alive    BIGINT NOT NULL,
    downtime BIGINT NOT NULL
);

-- Version 1 wrote no heartbeat. Its last sign of life is its latest change to a
-- room, or its latest renewal of a lease, which ran for 12 seconds.
INSERT INTO uptime (alive, downtime)
SELECT COALESCE(MAX(seen), 0), 0 FROM (
    SELECT MAX(updated) AS seen FROM rooms
    UNION ALL
    SELECT MAX(expires) - 12000 FROM leases
) AS signs;

-- The part of uptime.downtime that the room's deadline has counted.
ALTER TABLE rooms ADD COLUMN downtime BIGINT NOT NULL DEFAULT 0;

-- See room.Deadlines. Only a clock in minutes allows less than 20 hours for a move.
ALTER TABLE rooms ADD COLUMN minute_clock BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE rooms SET minute_clock = TRUE WHERE state = 'playing' AND deadline - updated < 72000000;
CREATE INDEX rooms_by_minute_clock ON rooms (minute_clock) WHERE minute_clock = TRUE;

-- A server of version 1 that is still running would judge deadlines without
-- giving time back, and store seat secrets. It uses one of these two names to
-- read or write any room, so from here on it answers that rooms are unavailable.
ALTER TABLE rooms RENAME COLUMN address TO address_hash;
ALTER TABLE visits RENAME TO presence;

CREATE TABLE settings (
    name  TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL -- its first byte is the format's version
);
