package review

import (
	"crypto/sha256"
	"fmt"

	"hex/hexgame"
)

// Keys are hashes, so that what is remembered of a long game is as small as of a short one.
type (
	positionKey [sha256.Size]byte
	gameKey     [sha256.Size]byte
)

type verdictKey struct {
	position positionKey
	effort   effort
}

type sideKey struct {
	game gameKey
	side hexgame.Side
}

// keyOfPosition is the same whatever the order in which the stones came.
func keyOfPosition(pos hexgame.Position) positionKey {
	data := fmt.Append(nil, pos.Turn(), pos.CanSwap(), offersSwap(pos))
	for c := range hexgame.Cells(pos.Size()) {
		data = append(data, byte(pos.At(c)))
	}
	return sha256.Sum256(data)
}

// offersSwap reports whether the next stone could be swapped.
func offersSwap(pos hexgame.Position) bool {
	next, err := pos.Play(hexgame.Place(hexgame.Cell{Letter: 1, Number: 1}))
	return err == nil && next.CanSwap()
}

func keyOfGame(game hexgame.Game) gameKey {
	start := keyOfPosition(game.Start())
	return sha256.Sum256(fmt.Append(start[:], game.Moves(), game.Winner()))
}
