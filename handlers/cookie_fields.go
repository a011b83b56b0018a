package handlers

import (
	"errors"
	"net/url"
)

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
