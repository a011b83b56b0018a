package train

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"hex/bot/internal/kernel"
	"hex/bot/internal/nn"
)

// The files in a run's folder.
const (
	weightsFile    = "weights.bin"
	checkpointFile = "checkpoint.gob"
)

// Version 1 has the same fields, but its examples lack the further targets and its weights are of version 1.
const checkpointVersion = 2

// A checkpoint is a run as it is saved.
type checkpoint struct {
	Version  int
	Progress Progress
	Seed     uint64
	Warm     bool
	Steps    int
	Examples []nn.Example
	// These are weights files.
	Model, Average, Mean, Square []byte
}

// models pairs the optimiser's models with their places in a checkpoint.
func (c *checkpoint) models(o *optimiser) map[*[]byte]**nn.Model {
	return map[*[]byte]**nn.Model{&c.Model: &o.model, &c.Average: &o.average, &c.Mean: &o.mean, &c.Square: &o.square}
}

// openRun resumes the run in c.Dir, or starts one there.
func openRun(c *Config) (*run, error) {
	path := filepath.Join(c.Dir, checkpointFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if _, err := os.Stat(filepath.Join(c.Dir, weightsFile)); err == nil {
			return nil, fmt.Errorf("%s has a %s but no run to resume, and training would overwrite it",
				c.Dir, weightsFile)
		}
		if err := os.MkdirAll(c.Dir, 0o755); err != nil {
			return nil, err
		}
		r := newRun(c)
		return r, r.save(c.Dir) // finds out now if the folder cannot be written
	}
	if err != nil {
		return nil, err
	}
	r, err := decodeRun(data)
	if err != nil {
		return nil, fmt.Errorf("cannot resume from %s: %w", path, err)
	}
	return r, nil
}

func decodeRun(data []byte) (*run, error) {
	var c checkpoint
	err := gob.NewDecoder(bytes.NewReader(data)).Decode(&c)
	if err != nil {
		return nil, err
	}
	if c.Version < 1 || c.Version > checkpointVersion {
		return nil, fmt.Errorf("it has version %d, and this program reads 1 to %d", c.Version, checkpointVersion)
	}
	o := &optimiser{isa: kernel.Best(), steps: c.Steps}
	for file, model := range c.models(o) {
		if *model, err = nn.ParseModel(*file); err != nil {
			return nil, err
		}
	}
	return &run{Progress: c.Progress, seed: c.Seed, warm: c.Warm, examples: c.Examples, learner: newLearner(o)}, nil
}

// save replaces each file whole, so that a crash leaves the last one usable.
func (r *run) save(dir string) (err error) {
	c := checkpoint{
		Version: checkpointVersion, Progress: r.Progress,
		Seed: r.seed, Warm: r.warm, Steps: r.steps, Examples: r.examples,
	}
	for file, model := range c.models(r.optimiser) {
		if *file, err = (*model).MarshalBinary(); err != nil {
			return err
		}
	}
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(&c); err != nil {
		return err
	}
	if err := atomic.WriteFile(filepath.Join(dir, checkpointFile), &data); err != nil {
		return err
	}
	return atomic.WriteFile(filepath.Join(dir, weightsFile), bytes.NewReader(c.Average))
}
