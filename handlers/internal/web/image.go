package web

import "net/http"

// SendImage sends a picture to be shown, where [Request.Download] would have it saved.
func (r *Request) SendImage(contentType string, data []byte) error {
	return r.c.Blob(http.StatusOK, contentType, data)
}
