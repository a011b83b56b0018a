package webdriver

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"
)

// OverHTTP has the driver at addr start a browser. Each command may take as long as limit.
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
		return post(client, sessions+"/"+answer.SessionID+c.path, parameters)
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
