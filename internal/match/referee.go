package match

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"hex/hexgame"
	"hex/hexgame/record"
	"hex/internal/gtp"
)

// A referee runs the engines. Players are numbered as in Config.Players.
type referee struct {
	Config
	engines [2]Engine // nil until started
	score   Score
}

// A fault is a player's failure to play the game out.
type fault struct {
	player int
	cause  error
}

// seats says which player has each side.
type seats map[hexgame.Side]int

// play referees one game, in which the given player is First, and scores it.
func (r *referee) play(ctx context.Context, opening hexgame.Game, first int) (record.Record, error) {
	for player := range r.engines {
		if err := r.ready(ctx, player, opening.Rules().Size); err != nil {
			return record.Record{}, fmt.Errorf("%s: %w", r.Players[player].Name, err)
		}
	}
	seats := seats{hexgame.First: first, hexgame.Second: 1 - first}
	game, fault := r.playOut(ctx, opening, seats)
	if err := ctx.Err(); err != nil {
		return record.Record{}, err
	}
	result := record.Record{Game: game, First: r.Players[first].Name, Second: r.Players[1-first].Name}
	if fault == nil {
		r.score.addWin(seats, game.Winner())
		return result, nil
	}

	r.dismiss(fault.player) // its state is unknown
	if tally := &r.score.Players[fault.player]; errors.Is(fault.cause, gtp.ErrGone) {
		tally.Crashes++
	} else {
		tally.Forfeits++
	}
	loser := hexgame.Second
	if fault.player == first {
		loser = hexgame.First
	}
	var err error
	result.Comment = fmt.Sprintf("%s: %v", r.Players[fault.player].Name, fault.cause)
	result.Game, err = game.Lose(loser, hexgame.ByForfeit)
	return result, err
}

// ready gives a player an empty board, starting its engine if need be.
func (r *referee) ready(ctx context.Context, player, size int) error {
	wasRunning := r.engines[player] != nil
	if !wasRunning {
		engine, err := r.Players[player].Start()
		if err != nil {
			return err
		}
		r.engines[player] = engine
	}
	_, err := r.send(ctx, player, fmt.Sprintf("boardsize %d %d", size, size))
	if errors.Is(err, gtp.ErrRefused) { // some engines take only one number
		_, err = r.send(ctx, player, fmt.Sprintf("boardsize %d", size))
	}
	if err == nil {
		_, err = r.send(ctx, player, "clear_board")
	}
	if wasRunning && err != nil && ctx.Err() == nil { // it died or hung between games
		r.score.Players[player].Crashes++
		r.dismiss(player)
		return r.ready(ctx, player, size)
	}
	return err
}

// playOut returns the finished game, or the game so far and a fault.
func (r *referee) playOut(ctx context.Context, game hexgame.Game, seats seats) (hexgame.Game, *fault) {
	for ply := 1; ply <= game.Ply(); ply++ {
		for player := range r.engines {
			if err := r.tell(ctx, player, game.At(ply)); err != nil {
				return game, &fault{player, err}
			}
		}
	}
	for {
		mover := seats[game.Turn()]
		next, err := r.ask(ctx, mover, game)
		if err != nil {
			return game, &fault{mover, err}
		}
		if game = next; game.Over() {
			return game, nil
		}
		if err := r.tell(ctx, 1-mover, game); err != nil {
			return game, &fault{1 - mover, err}
		}
	}
}

// ask returns the game after the player's move.
func (r *referee) ask(ctx context.Context, player int, game hexgame.Game) (hexgame.Game, error) {
	start := r.Now()
	reply, err := r.send(ctx, player, "genmove "+gtp.Colour(game.Turn()))
	if err != nil {
		return game, err
	}
	r.score.Players[player].addMove(r.Now().Sub(start))
	if strings.EqualFold(reply, gtp.Resign) {
		return game.Resign(game.Turn())
	}
	cell, err := hexgame.ParseCell(reply)
	if err == nil {
		game, err = game.Play(hexgame.Place(cell))
	}
	if err != nil {
		return game, fmt.Errorf("illegal move: %w", err)
	}
	return game, nil
}

// tell passes the game's last move on to a player.
func (r *referee) tell(ctx context.Context, player int, game hexgame.Game) error {
	_, err := r.send(ctx, player, fmt.Sprintf("play %s %v", gtp.Colour(game.LastMover()), game.LastMove()))
	return err
}

func (r *referee) send(ctx context.Context, player int, command string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, r.Timeout)
	defer cancel()
	reply, err := r.engines[player].Send(ctx, command)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return "", fmt.Errorf("%s: no answer in %v", command, r.Timeout)
	case err != nil:
		return "", fmt.Errorf("%s: %w", command, err)
	}
	return reply, nil
}

func (r *referee) dismiss(player int) {
	if engine := r.engines[player]; engine != nil {
		engine.Close()
		r.engines[player] = nil
	}
}
