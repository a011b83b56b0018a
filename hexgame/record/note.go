package record

import "slices"

// A Note is something that whoever brought a record should be told about its reading.
type Note uint8

// The notes.
const (
	SizeGuessed       Note = iota + 1 // neither the record nor the options gave one
	SizeIgnored                       // the record has a size, and the options another
	VariationsDropped                 // only the main line was read
	TextSkipped                       // words that might have been moves were passed over
	SidesSwapped                      // the players exchanged colours, so later moves were mirrored
	SwapUnclear                       // a swap that may have been of sides was read as one of pieces
	WhiteFirst                        // White began, so the game was mirrored
	ResultByStart                     // after SidesSwapped, the result was taken to name the starting colours
	ResultOverruled                   // the stated result disagrees with the moves, which were trusted
	ResultUnread                      // the stated result was not understood
	EndingGuessed                     // a win with no chain and no reason was taken for a resignation
	VariationCut                      // a variation was read only up to a fault
	MarksDropped                      // marks or labels that are not on a cell of the board were left out
	OutOfTurn                         // a side moves twice running, which a game shows as a pass by the other
	DigitJoined                       // a digit on the line after a link was taken for the end of its last cell
	RestDamaged                       // the text is damaged after the main line, and no variation beyond that was read
)

type notes []Note

func (n *notes) add(note Note) {
	if !slices.Contains(*n, note) {
		*n = append(*n, note)
	}
}
