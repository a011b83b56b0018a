package record

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// invisibles replaces the unseen characters that editors, mail and web pages add to text.
var invisibles = strings.NewReplacer(
	"\u2028", "\n", "\u0085", "\n", "\u00a0", " ", "\u202f", " ",
	"\ufeff", "", "\u200b", "", "\u2060", "", "\u00ad", "", "\x1a", "")

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// tidy takes out what was added to a record on its way here.
func tidy(text string) string {
	if strings.Contains(text, "\x1b") {
		text = terminalColour.ReplaceAllString(text, "")
	}
	return unquote(invisibles.Replace(text))
}

var terminalColour = regexp.MustCompile(`\x1b\[[\d;]*[mK]`)

// decode returns data as UTF-8 with plain line ends, and whether it is text at all.
func decode(data []byte) (string, bool) {
	if e := detectEncoding(data); e != nil {
		data, _ = e.NewDecoder().Bytes(data) // decoders replace what they cannot read
	}
	text := strings.TrimPrefix(strings.TrimRight(decodeStrayBytes(data), "\x00"), "\ufeff")
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	isDocument := strings.HasPrefix(text, `{\rtf`) || strings.HasPrefix(text, "%PDF")
	return text, !isDocument && !strings.Contains(text, "\x00")
}

var declaredCharset = regexp.MustCompile(`(?i)CA\[\s*([\w-]{1,20})\s*\]`)

// detectEncoding returns nil for UTF-8 and Latin-1. It trusts the bytes before SGF's CA,
// which stays as it was when a file is pasted or saved again.
func detectEncoding(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	var zeros [2]int // at even and odd offsets
	sample := data[:min(len(data), 256)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch many := len(sample) / 4; {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), zeros[1] > many && zeros[0] < many:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case starts("\xfe\xff"), zeros[0] > many && zeros[1] < many:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data):
		return nil
	}
	if declared := declaredCharset.FindSubmatch(data); declared != nil {
		e, _ := htmlindex.Get(string(declared[1])) // an unknown name gives nil, and then no name
		if name, _ := htmlindex.Name(e); !strings.HasPrefix(name, "utf") && name != "replacement" {
			return e
		}
	}
	return nil
}

// decodeStrayBytes reads stray bytes as Windows-1252, which includes Latin-1. Going
// byte by byte suits collections that were joined from files of both kinds.
func decodeStrayBytes(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	var text strings.Builder
	for len(data) > 0 {
		c, width := utf8.DecodeRune(data)
		if c == utf8.RuneError && width == 1 {
			c = charmap.Windows1252.DecodeByte(data[0])
		}
		text.WriteRune(c)
		data = data[width:]
	}
	return text.String()
}

// unquote removes the marks that a reply puts before each line.
func unquote(text string) string {
	var plain strings.Builder
	plain.Grow(len(text))
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, ">") {
			line = strings.TrimLeft(line, "> ")
		}
		plain.WriteString(line)
	}
	return plain.String()
}
