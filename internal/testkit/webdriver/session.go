// Package webdriver is the little of W3C WebDriver that the browser tests need.
// WebKit takes the commands over HTTP. Firefox takes the same ones over Marionette, its own
// transport, so it needs no driver program, of which Debian has none.
package webdriver

import (
	"encoding/json"
	"fmt"
	"math"
)

// An Object is a JSON object.
type Object = map[string]any

// A command has one name on each transport.
type command struct{ path, marionette string }

var (
	navigate       = command{"/url", "WebDriver:Navigate"}
	executeScript  = command{"/execute/sync", "WebDriver:ExecuteScript"}
	performActions = command{"/actions", "WebDriver:PerformActions"}
)

// A Session controls one tab. It ends when its browser does.
type Session struct {
	// Browser is its name and version.
	Browser string
	send    func(c command, parameters Object) (value json.RawMessage, err error)
}

// newSessionAnswer is the same on both transports.
type newSessionAnswer struct {
	SessionID    string
	Capabilities struct{ BrowserName, BrowserVersion string }
}

func (a newSessionAnswer) browser() string {
	return a.Capabilities.BrowserName + " " + a.Capabilities.BrowserVersion
}

// A failure is a browser's reason for refusing a command.
type failure struct {
	Code    string `json:"error"`
	Message string
}

func (f *failure) Error() string { return fmt.Sprintf("webdriver: %s: %s", f.Code, f.Message) }

// Navigate returns when the page has loaded.
func (s *Session) Navigate(address string) error {
	_, err := s.send(navigate, Object{"url": address})
	return err
}

// Evaluate runs a script in the page, and decodes the value of its last statement into result.
// The page's policy must allow eval.
func (s *Session) Evaluate(script string, result any) error {
	value, err := s.send(executeScript, Object{"script": "return eval(arguments[0])", "args": []string{script}})
	if err != nil {
		return err
	}
	return json.Unmarshal(value, result)
}

// Click clicks the mouse at a point of the viewport, in CSS pixels.
func (s *Session) Click(x, y float64) error {
	return s.perform("pointer", []Object{
		{"type": "pointerMove", "x": math.Round(x), "y": math.Round(y), "duration": 0},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerUp", "button": 0},
	})
}

// Keys that have no character, as Type takes them.
const (
	Enter      = "\ue006"
	Escape     = "\ue00c"
	ArrowLeft  = "\ue012"
	ArrowUp    = "\ue013"
	ArrowRight = "\ue014"
	ArrowDown  = "\ue015"
)

// Type presses and releases each key.
func (s *Session) Type(keys string) error {
	var actions []Object
	for _, key := range keys {
		actions = append(actions,
			Object{"type": "keyDown", "value": string(key)}, Object{"type": "keyUp", "value": string(key)})
	}
	return s.perform("key", actions)
}

func (s *Session) perform(device string, actions []Object) error {
	_, err := s.send(performActions, Object{"actions": []Object{{"type": device, "id": device, "actions": actions}}})
	return err
}
