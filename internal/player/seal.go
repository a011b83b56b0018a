package player

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/base64"
	"strings"
)

const sealVersion = "1"

// Seal encrypts text so that only a holder of id can read it. The id's [Key] does not open it.
func (id ID) Seal(text string) string {
	return sealVersion + base64.RawURLEncoding.EncodeToString(id.cipher().Seal(nil, nil, []byte(text), nil))
}

// Unseal returns the text that id sealed, or false if sealed is anything else.
func (id ID) Unseal(sealed string) (text string, ok bool) {
	encoded, known := strings.CutPrefix(sealed, sealVersion)
	encrypted, err := base64.RawURLEncoding.DecodeString(encoded)
	if !known || err != nil {
		return "", false
	}
	plain, err := id.cipher().Open(nil, nil, encrypted, nil)
	return string(plain), err == nil
}

func (id ID) cipher() cipher.AEAD {
	// Each of these fails only for a length that is not used here.
	key, _ := hkdf.Key(sha256.New, []byte(id), nil, "hex player seal 1", 32)
	block, _ := aes.NewCipher(key)
	aead, _ := cipher.NewGCMWithRandomNonce(block)
	return aead
}
