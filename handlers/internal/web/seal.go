package web

import (
	"encoding/json"

	"github.com/gorilla/securecookie"
)

// Seal makes a value unreadable and unforgeable, for a trip through the browser outside a cookie.
func (r *Request) Seal(purpose string, value any) (string, error) {
	payload, err := json.Marshal(value)
	if err != nil {
		return "", err
	}
	return r.site.Cookies.store.Codecs[0].Encode(purpose, map[any]any{payloadKey{}: payload})
}

// Unseal reads what was sealed for the same purpose into value.
func (r *Request) Unseal(purpose, sealed string, value any) error {
	values := map[any]any{}
	if err := securecookie.DecodeMulti(purpose, sealed, &values, r.site.Cookies.store.Codecs...); err != nil {
		return err
	}
	return json.Unmarshal(payloadOf(values), value)
}
