-- +goose Up

-- When a player's event stream last came to a room and left it. A player without script has no row.
CREATE TABLE attendance (
    room     TEXT   NOT NULL,
    player   TEXT   NOT NULL,
    arrived  BIGINT NOT NULL,
    departed BIGINT NOT NULL, -- 0 until they have left once
    PRIMARY KEY (room, player)
);
