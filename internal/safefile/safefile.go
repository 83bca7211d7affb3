// Package safefile writes a file so that nothing is lost.
package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/orcx/orcx/core/source"
)

// Write replaces the file at path in one move, so a failure leaves it whole. It
// refuses to replace one of the inputs.
func Write(path string, data []byte, inputs []*source.File) error {
	mode := fs.FileMode(0o644)
	if existing, err := os.Stat(path); err == nil {
		for _, input := range inputs {
			if info, err := os.Stat(input.Name); err == nil && os.SameFile(info, existing) {
				return fmt.Errorf("%s is an input, and orcx never overwrites one; choose another name", path)
			}
		}
		if !existing.Mode().IsRegular() {
			return explained(path, os.WriteFile(path, data, mode))
		}
		mode = existing.Mode().Perm()
	}
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	return explained(path, replace(target, data, mode))
}

func replace(path string, data []byte, mode fs.FileMode) error {
	draft, err := os.CreateTemp(filepath.Dir(path), ".orcx-*")
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	for _, step := range []error{draft.Close(), os.Chmod(draft.Name(), mode)} {
		if err == nil {
			err = step
		}
	}
	if err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first error is the one to report
	}
	return err
}

// explained names the user's path, and not the draft's.
func explained(path string, err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
