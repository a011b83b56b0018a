package web

import (
	"errors"
	"net/url"
	"regexp"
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

var escapedNonASCII = regexp.MustCompile(`(?:%[89A-F][0-9A-F])+`)

// MarshalBinary leaves other scripts unescaped. At three times the size, a long sentence would not fit in a cookie.
func (f fields) MarshalBinary() ([]byte, error) {
	query := escapedNonASCII.ReplaceAllStringFunc(url.Values(f).Encode(), func(escaped string) string {
		text, _ := url.QueryUnescape(escaped) // the pattern allows only good escapes
		return text
	})
	return append([]byte{fieldsVersion}, query...), nil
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
