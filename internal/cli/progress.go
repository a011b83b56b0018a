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
