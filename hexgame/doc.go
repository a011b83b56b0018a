// Package hexgame holds the rules of Hex as immutable values.
//
// There is one frame of coordinates. A cell is a letter and a number, a1 to
// s19, and a1 is an acute corner. [First] joins number 1 to the last number;
// [Second] joins letter a to the last letter. The swap mirrors the first stone
// and gives it to Second, so each side keeps its edges and turns keep alternating.
//
// A [Game] starts from a [Position], which is usually the empty board, and a pass
// is a move. So ask [Game.Mover] who made a move, rather than counting.
//
// No method changes its receiver, so values may be shared between goroutines
// and between variations of a game.
package hexgame
