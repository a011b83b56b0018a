package webdriver

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"
)

// scriptLimit is short, so that a test that polls can ask again. WebKit may never answer a script
// that it was sent as Back changed the page.
const scriptLimit = 10 * time.Second

// OverHTTP has the driver at addr start a browser. Each command but a script may take as long as limit.
func OverHTTP(addr string, capabilities Object, limit time.Duration) (*Session, error) {
	client, sessions := &http.Client{Timeout: limit}, "http://"+addr+"/session"
	value, err := post(client, sessions, Object{"capabilities": Object{"alwaysMatch": capabilities}})
	if err != nil {
		return nil, err
	}
	var answer newSessionAnswer
	if err := json.Unmarshal(value, &answer); err != nil {
		return nil, err
	}
	send := func(c command, parameters Object) (json.RawMessage, error) {
		address := sessions + "/" + answer.SessionID + c.path
		if c == executeScript {
			return post(&http.Client{Timeout: scriptLimit}, address, parameters)
		}
		return post(client, address, parameters)
	}
	return &Session{Browser: answer.browser(), send: send}, nil
}

func post(client *http.Client, address string, parameters Object) (json.RawMessage, error) {
	body, err := json.Marshal(parameters)
	if err != nil {
		return nil, err
	}
	response, err := client.Post(address, "application/json", bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return nil, err
	}
	if response.StatusCode == http.StatusOK {
		return answer.Value, nil
	}
	var refusal failure
	if err := json.Unmarshal(answer.Value, &refusal); err != nil {
		return nil, err
	}
	return nil, &refusal
}
