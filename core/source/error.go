package source

import "fmt"

// Error refuses an input, naming the place and the cause.
type Error struct {
	Span    Span
	Message string
	cause   error
}

// Errorf makes an Error at a span.
func Errorf(at Span, format string, args ...any) *Error {
	return &Error{Span: at, Message: fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string {
	if e.Span.File == nil {
		return e.Message
	}
	return fmt.Sprintf("%s: %s", e.Span.Position(), e.Message)
}

func (p Position) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Col) }

// Unwrap gives the reason why a file could not be read, if that is the error.
func (e *Error) Unwrap() error { return e.cause }

// Catch is deferred, to turn a panic with an *Error into a returned error. It
// lets a recursive reader give up from any depth. Other panics go on.
func Catch(err *error) {
	switch thrown := recover().(type) {
	case nil:
	case *Error:
		*err = thrown
	default:
		panic(thrown)
	}
}
