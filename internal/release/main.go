// Release builds an archive with a static binary for each system:
//
//	go run ./internal/release [-o FOLDER] [-only OS/ARCH] VERSION
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	folder := flag.String("o", "dist", "where the archives go")
	only := flag.String("only", "", "build for this system alone")
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: go run ./internal/release [-o FOLDER] [-only OS/ARCH] VERSION")
	}
	targets := []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}
	if *only != "" {
		targets = []string{*only}
	}
	if err := release(flag.Arg(0), *folder, targets); err != nil {
		log.Fatal(err)
	}
}

func release(version, folder string, targets []string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var sums strings.Builder
	for _, target := range targets {
		system, arch, _ := strings.Cut(target, "/")
		name, archive, err := build(version, system, arch)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := os.WriteFile(filepath.Join(folder, name), archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

func goCommand(env []string, args ...string) ([]byte, error) {
	command := exec.CommandContext(context.Background(), "go", args...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	return command.Output()
}

func build(version, system, arch string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "orcx-release")
	if err != nil {
		return "", nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(stage)) }()
	name = fmt.Sprintf("orcx-%s-%s-%s", version, system, arch)
	inside := filepath.Join(stage, name)
	if _, err := goCommand([]string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + arch}, "build", "-trimpath", "-o", inside+"/",
		"-ldflags", "-s -w -X github.com/orcx/orcx/cli.version="+version, "."); err != nil {
		return "", nil, err
	}
	if err := addDocuments(inside); err != nil {
		return "", nil, err
	}
	if system == "windows" {
		archive, err = zipped(os.DirFS(stage))
		return name + ".zip", archive, err
	}
	archive, err = tarred(os.DirFS(stage))
	return name + ".tar.gz", archive, err
}

func addDocuments(folder string) error {
	add := func(name string) func([]byte, error) error {
		return func(text []byte, err error) error {
			return errors.Join(err, os.WriteFile(filepath.Join(folder, name), text, 0o644))
		}
	}
	return errors.Join(
		add("README.md")(os.ReadFile("README.md")), add("LICENSE")(os.ReadFile("LICENSE")), add("orcx.1")(goCommand(nil, "run", ".", "man")),
		os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")),
	)
}

func zipped(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	err := errors.Join(archive.AddFS(files), archive.Close())
	return out.Bytes(), err
}

func tarred(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	err := errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
	return out.Bytes(), err
}
