package web

import (
	"errors"
	"net/url"
)

// payloadSerializer stores a session's one value as it is. Gob, the default,
// would cost more time and space than the value itself.
type payloadSerializer struct{}

type payloadKey struct{}

func payloadOf(values map[any]any) []byte {
	payload, _ := values[payloadKey{}].([]byte)
	return payload
}

func (payloadSerializer) Serialize(values any) ([]byte, error) {
	return payloadOf(values.(map[any]any)), nil
}

func (payloadSerializer) Deserialize(payload []byte, values any) error {
	(*values.(*map[any]any))[payloadKey{}] = payload
	return nil
}

const fieldsVersion = 1

// fields is the format of the small cookies: a version byte, then a query string.
type fields url.Values

func (f fields) get(name string) string { return url.Values(f).Get(name) }

func (f fields) MarshalBinary() ([]byte, error) {
	return append([]byte{fieldsVersion}, url.Values(f).Encode()...), nil
}

func (f *fields) UnmarshalBinary(data []byte) error {
	if len(data) == 0 || data[0] != fieldsVersion {
		return errors.New("unknown version of a cookie")
	}
	values, err := url.ParseQuery(string(data[1:]))
	*f = fields(values)
	return err
}

// loadFields gives no fields for a cookie that is absent or unreadable, so that the defaults serve.
func (r *Request) loadFields(name string) fields {
	var stored fields
	if r.LoadCookie(name, &stored) != nil {
		return nil
	}
	return stored
}
