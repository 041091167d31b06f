package source

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"
)

// Decode reads UTF-8, UTF-16 or UTF-32 with any kind of line end. It reports
// false, with a problem, for anything else: a code page cannot be told from its bytes.
func Decode(path string, data []byte) (f *File, ok bool) {
	if wide := wideEncoding(data); wide != nil {
		data, _ = wide.NewDecoder().Bytes(data) // these decoders never fail
	}
	data = bytes.TrimLeft(data, "\ufeff")
	data = bytes.TrimRight(data, "\x1a") // the old DOS mark for the end of a file
	if bytes.IndexByte(data, '\r') >= 0 {
		for _, end := range []string{"\r\r\n", "\r\n", "\r"} {
			data = bytes.ReplaceAll(data, []byte(end), []byte("\n"))
		}
	}
	if !bytes.HasSuffix(data, []byte("\n")) {
		data = append(data[:len(data):len(data)], '\n')
	}
	f = &File{Path: path, Text: data}
	switch {
	case bytes.IndexByte(data, 0) >= 0 || bytes.HasPrefix(data, []byte(`{\rtf`)):
		f.Text = nil
		f.Errorf(0, "this is not plain text, but perhaps a word processor's file; save it as plain text in UTF-8")
	case !utf8.Valid(data):
		at := firstInvalid(data)
		f.Errorf(at, "the byte 0x%X is not UTF-8, so the file is probably in an old encoding such as ANSI or Windows-1252; save it again as UTF-8", data[at])
	default:
		f.Text, ok = norm.NFC.Bytes(data), true
	}
	return f, ok
}

// wideEncoding knows UTF-16 and UTF-32 by their byte-order mark, and UTF-16
// without one by a first character from ASCII.
func wideEncoding(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	even := len(data) >= 2 && len(data)%2 == 0
	switch {
	case starts("\xff\xfe\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case starts("\xff\xfe"), even && data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case starts("\xfe\xff"), even && data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

func firstInvalid(data []byte) (offset int) {
	for {
		r, size := utf8.DecodeRune(data[offset:])
		if r == utf8.RuneError && size <= 1 {
			return offset
		}
		offset += size
	}
}
