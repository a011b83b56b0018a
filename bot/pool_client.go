package bot

import "context"

type clientKey struct{}

// WithClient names the client on whose behalf a [Pool] is asked, such as a network address.
// Callers with no name count as one client.
func WithClient(ctx context.Context, name string) context.Context {
	return context.WithValue(ctx, clientKey{}, name)
}
