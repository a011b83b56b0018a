package e2e

import (
	"context"
	"encoding/json"

	"github.com/chromedp/chromedp"
)

// A driver does what every browser can be told to do.
type driver interface {
	Navigate(address string) error
	// Evaluate decodes the value of the script's last statement into result.
	Evaluate(script string, result any) error
	Click(x, y float64) error
	// Type takes characters, and the keys of package kb.
	Type(keys string) error
}

// devTools drives Chromium.
type devTools struct{ ctx context.Context }

func (d devTools) Navigate(address string) error {
	return chromedp.Do(d.ctx, chromedp.Navigate(address))
}
func (d devTools) Click(x, y float64) error { return chromedp.Do(d.ctx, chromedp.MouseClickXY(x, y)) }
func (d devTools) Type(keys string) error   { return chromedp.Do(d.ctx, chromedp.KeyEvent(keys)) }

func (d devTools) Evaluate(script string, result any) error {
	value, err := chromedp.Run(d.ctx, chromedp.Evaluate[[]byte](script, chromedp.EvalAwaitPromise))
	if err != nil {
		return err
	}
	return json.Unmarshal(value, result)
}
