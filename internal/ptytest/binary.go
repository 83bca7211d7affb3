package ptytest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// binaryVariable passes the path of the built program from Main to the tests.
const binaryVariable = "ORCX_TEST_BINARY"

// Main builds orcx, runs a package's tests, and returns their exit status.
func Main(m *testing.M) int {
	folder, err := os.MkdirTemp("", "orcx-test")
	if err == nil {
		defer func() { _ = os.RemoveAll(folder) }() // it is only a temporary folder
		err = build(filepath.Join(folder, "orcx"))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return m.Run()
}

func build(path string) error {
	if output, err := exec.Command("go", "build", "-o", path, "github.com/orcx/orcx").CombinedOutput(); err != nil {
		return fmt.Errorf("building orcx: %w\n%s", err, output)
	}
	return os.Setenv(binaryVariable, path)
}

// Orcx is a command that runs the program that Main built.
func Orcx(args ...string) *exec.Cmd { return exec.Command(os.Getenv(binaryVariable), args...) }
