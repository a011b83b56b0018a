package bot

import (
	_ "embed"
	"sync"

	"hex/bot/internal/kernel"
	"hex/bot/internal/nn"
)

// A Net is the trained judgement of every level but Easy, Medium and Hard. It never
// changes, so searches may share it.
type Net struct {
	model *nn.Model
	fixed *nn.Net
}

// ParseNet reads a weights file, as written by [Train].
func ParseNet(weights []byte) (*Net, error) {
	model, err := nn.ParseModel(weights)
	if err != nil {
		return nil, err
	}
	return &Net{model: model, fixed: model.Quantise()}, nil
}

// Kernel names the instructions with which this machine runs a net, such as
// "avx2", or "go" if it has none that the assembly can use.
func Kernel() string { return kernel.Best().String() }

//go:embed weights.bin
var shippedWeights []byte

// shippedNet is parsed on first use, so that start-up does not pay for it.
var shippedNet = sync.OnceValue(func() *Net {
	net, err := ParseNet(shippedWeights)
	if err != nil {
		panic("bot: the embedded net: " + err.Error())
	}
	return net
})
