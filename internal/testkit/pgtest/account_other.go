//go:build !unix

package pgtest

import "syscall"

// An account is whom the server runs as: here, always the current user.
type account struct{}

func unprivileged(string) (account, error) { return account{}, nil }

func (account) attributes() *syscall.SysProcAttr { return nil }
