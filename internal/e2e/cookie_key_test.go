package e2e

import (
	"strings"
	"testing"

	"hex/internal/testkit/pgtest"
)

const (
	otherSecret   = "another secret, which the database has not seen"
	secretWarning = "cookie key is not the one"
)

func TestOnlyAStartWithTheWrongSecretWarns(t *testing.T) {
	server := startServer(t, "--secret", sharedSecret)
	for _, args := range [][]string{
		{"--secret", otherSecret},
		{"--secret", sharedSecret},
		{"--secret", otherSecret, "--old-secret", sharedSecret},
		{"--secret", otherSecret},
	} {
		server.kill()
		server.args = args
		server.start()
	}
	server.kill() // which waits for the rest of the log
	if got := strings.Count(server.log.String(), secretWarning); got != 1 {
		t.Errorf("the server warned %d times, want once", got)
	}
}

func TestTheSecretIsCheckedOncePostgreSQLIsUp(t *testing.T) {
	postgres := pgtest.New(t)
	url := postgres.NewDatabase(t)
	startServer(t, "--database-url", url, "--secret", sharedSecret).kill()
	postgres.Stop(t)
	server := startServer(t, "--database-url", url, "--secret", otherSecret)
	postgres.Start(t)
	warned := func() bool { return strings.Contains(server.log.String(), secretWarning) }
	await(t, warned, func() string { return "the server did not warn" })
}
