package store

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"hex/internal/live"
	"hex/internal/player"
	"hex/internal/room"
)

const (
	channel       = "hex_rooms"
	noticeVersion = "1" // the first byte of a payload; JSON follows it

	reconnectPause = 500 * time.Millisecond
	quietLimit     = 5 * time.Second // after which a connection must show that it is alive
)

// listen keeps a LISTEN connection open until ctx ends.
func (e *postgresEngine) listen(ctx context.Context, notify func(room.Notice)) {
	// The heartbeat logs an outage of the whole database. This logs a failure to
	// listen that lasts although the database answers, as behind some poolers.
	const attemptsBeforeWarning = 3
	down, unexplained := false, 0
	listening := func() {
		if unexplained >= attemptsBeforeWarning {
			e.log.Info("listening to other servers again")
		}
		down, unexplained = false, 0
		notify(room.Notice{All: true}) // for whatever happened while nobody listened
	}
	for {
		conn, err := e.connect(ctx)
		if err == nil {
			err = relay(ctx, conn, listening, notify)
			disconnect(conn)
		}
		if ctx.Err() != nil {
			return
		}
		if !down {
			notify(room.Notice{All: true}) // so that pages can say that rooms are away
			down = true
		}
		if e.answers(ctx) {
			unexplained++
			if unexplained == attemptsBeforeWarning {
				e.log.Warn("cannot listen to other servers, so their moves will not show here", "error", err)
			}
		}
		if !sleep(ctx, reconnectPause) {
			return
		}
	}
}

func (e *postgresEngine) answers(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	return e.unusable.Load() == nil && e.db.PingContext(ctx) == nil
}

// relay passes on notices until the connection fails, and returns why it did.
func relay(ctx context.Context, conn *pgx.Conn, listening func(), notify func(room.Notice)) error {
	// Listening twice is harmless, so the same statement serves as the sign of life.
	subscribe := func() error {
		ctx, cancel := context.WithTimeout(ctx, connectTimeout)
		defer cancel()
		_, err := conn.Exec(ctx, "LISTEN "+channel)
		return err
	}
	if err := subscribe(); err != nil {
		return err
	}
	listening()
	for {
		quiet, cancel := context.WithTimeout(ctx, quietLimit)
		notification, err := conn.WaitForNotification(quiet)
		cancel()
		switch {
		case err == nil:
			notify(unpackNotice(notification.Payload))
		case errors.Is(err, context.DeadlineExceeded): // which leaves the connection open
			err = subscribe()
		}
		if err != nil {
			return err
		}
	}
}

// A noticeRecord is a [room.Notice] as servers of different versions exchange it.
type noticeRecord struct {
	Rooms      []room.ID    `json:"rooms,omitzero"`
	Revision   int64        `json:"revision,omitzero"`
	Players    []player.Key `json:"players,omitzero"`
	Lobby      bool         `json:"lobby,omitzero"`
	All        bool         `json:"all,omitzero"`
	Tournament string       `json:"tournament,omitzero"`
	Topics     []live.Topic `json:"topics,omitzero"`
}

func packNotice(n room.Notice) string {
	text, _ := json.Marshal(noticeRecord(n)) // numbers and strings cannot fail
	return noticeVersion + string(text)
}

// unpackNotice takes what it cannot read as a reason for everybody to look again.
func unpackNotice(payload string) room.Notice {
	var n noticeRecord
	text, known := strings.CutPrefix(payload, noticeVersion)
	if !known || json.Unmarshal([]byte(text), &n) != nil {
		return room.Notice{All: true}
	}
	return room.Notice(n)
}
