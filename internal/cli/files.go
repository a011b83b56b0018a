package cli

import (
	"fmt"
	"io"
	"os"

	"hex/bot"
)

// The limits of the files that commands read whole, so that naming a wrong one cannot use up the memory.
const (
	maxWeightsMiB  = 160 // the largest net, 32 blocks of 256 channels, takes 129
	maxOpeningsMiB = 4
)

// readNet reads a weights file. With no path it returns nil, the default net.
func readNet(path string) (*bot.Net, error) {
	if path == "" {
		return nil, nil
	}
	weights, err := readFileUpTo(path, maxWeightsMiB)
	if err != nil {
		return nil, err
	}
	net, err := bot.ParseNet(weights)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return net, nil
}

// readFileUpTo counts what it reads, since a pipe or a device states no size.
func readFileUpTo(path string, limitMiB int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	limit := limitMiB << 20
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if len(data) > limit {
		return nil, fmt.Errorf("%s is larger than %d MiB, the limit for this kind of file", path, limitMiB)
	}
	return data, err
}
