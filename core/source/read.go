package source

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxFileSize is the most bytes that one input may hold.
const MaxFileSize = 32 << 20

// Read loads and decodes the file at path. Every error is an *Error.
func Read(path string) (*File, error) {
	if Extension(path) == ".fut" {
		return nil, fileError(path, "this is Futhark source, and orcx reads the compiler's dump of it: "+
			"make a .fut_gpu_mem file with `futhark dev`, as docs/futhark.md shows, and open that")
	}
	input, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer input.Close() //nolint:errcheck // Closing a file that was only read loses nothing.
	if info, err := input.Stat(); err == nil && info.IsDir() {
		return nil, fileError(path, "this is a folder: name a .orc, .orcir or .fut_gpu_mem file in it")
	}
	return ReadFrom(path, input)
}

// ReadFrom loads and decodes a stream, such as standard input.
func ReadFrom(name string, input io.Reader) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(input, MaxFileSize+1))
	if err != nil {
		return nil, unreadable(name, err)
	}
	return Decode(name, data)
}

// Decode makes a File of UTF-8 bytes, or of UTF-16 that starts with its mark.
// The mark is dropped and CRLF becomes LF.
func Decode(name string, data []byte) (*File, error) {
	if len(data) > MaxFileSize {
		return nil, fileError(name, "this file is larger than the file size limit of %d MiB", MaxFileSize>>20)
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, unreadable(name, err)
	}
	text := strings.ReplaceAll(string(decoded), "\r\n", "\n")
	file := &File{Name: name, Text: text}
	switch {
	case strings.ContainsRune(text, 0):
		return nil, fileError(name, "this is a binary file, or UTF-16 with no byte-order mark: give orcx a text file saved as UTF-8")
	case !utf8.ValidString(text):
		at := firstInvalidByte(text)
		return nil, Errorf(Span{file, at, at + 1}, "the byte 0x%02X is not UTF-8: save the file as UTF-8", text[at])
	case strings.TrimSpace(text) == "":
		empty := fileError(name, "this file is empty: write a program in it, such as `1 | 2`")
		empty.cause = ErrEmpty
		return nil, empty
	}
	return file, nil
}

// ErrEmpty is the cause of the *Error for a file with nothing but white space.
var ErrEmpty = errors.New("empty file")

func firstInvalidByte(text string) int32 {
	for at, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[at:], string(utf8.RuneError)) {
			return int32(at)
		}
	}
	return -1
}

// fileError is about a file as a whole, so it points at the start and shows no line.
func fileError(name, format string, args ...any) *Error {
	return Errorf(Span{File: &File{Name: name}}, format, args...)
}

func unreadable(name string, err error) *Error {
	var pathError *fs.PathError
	if errors.As(err, &pathError) {
		err = pathError.Err
	}
	refusal := fileError(name, "cannot read this file: %v", err)
	refusal.cause = err
	return refusal
}
