-- +goose Up

-- See study.Row. The content comes last, so that SQLite reads the other columns without passing over it.
CREATE TABLE studies (
    id           TEXT    NOT NULL PRIMARY KEY,
    owner        TEXT    NOT NULL,
    revision     BIGINT  NOT NULL,
    title        TEXT    NOT NULL,
    size         INTEGER NOT NULL,
    created      BIGINT  NOT NULL,
    updated      BIGINT  NOT NULL,
    address_hash TEXT,            -- only while the study counts against its address
    content      BYTEA   NOT NULL -- its first byte is the format's version
);
CREATE INDEX studies_by_owner ON studies (owner, updated);
CREATE INDEX studies_by_address ON studies (address_hash, created) WHERE address_hash IS NOT NULL;
