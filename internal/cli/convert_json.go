package cli

import (
	"encoding/json"
	"io"

	"hex/hexgame"
	"hex/hexgame/record"
)

type recordJSON struct {
	Size   int        `json:"size"`
	Setup  *setupJSON `json:"setup,omitempty"`
	Turn   string     `json:"turn,omitempty"` // in the starting position
	Moves  []string   `json:"moves"`
	First  string     `json:"first"`
	Second string     `json:"second"`
	Winner string     `json:"winner"`
	Ending string     `json:"ending"`
}

type setupJSON struct {
	First  []string `json:"first"`
	Second []string `json:"second"`
}

func writeRecordJSON(out io.Writer, r record.Record) error {
	g := r.Game
	game := recordJSON{
		Size: g.Rules().Size, Moves: names(g.Moves()), First: r.First, Second: r.Second, Ending: g.Ending().String(),
	}
	if g.HasSetup() {
		start := g.Start()
		game.Setup = &setupJSON{names(start.Owned(hexgame.First)), names(start.Owned(hexgame.Second))}
		game.Turn = start.Turn().String()
	}
	if g.Over() {
		game.Winner = g.Winner().String()
	}
	return json.NewEncoder(out).Encode(game)
}
