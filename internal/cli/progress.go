package cli

import (
	"io"

	"github.com/schollz/progressbar/v3"
)

// newGamesBar returns a progress bar for a run of games, some already done.
func newGamesBar(w io.Writer, done, total int) *progressbar.ProgressBar {
	bar := progressbar.NewOptions(total,
		progressbar.OptionSetWriter(w),
		progressbar.OptionSetWidth(15),
		progressbar.OptionShowCount(),
		progressbar.OptionShowElapsedTimeOnFinish(),
	)
	_ = bar.Set(done) // fails only beyond the total
	return bar
}

// newSpinner returns a progress display for work of unknown length. It shows
// nothing until it is first set.
func newSpinner(w io.Writer) *progressbar.ProgressBar {
	return progressbar.NewOptions(-1,
		progressbar.OptionSetWriter(w),
		progressbar.OptionShowCount(),
		progressbar.OptionSetSpinnerChangeInterval(0),
	)
}
