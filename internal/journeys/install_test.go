package journeys

import (
	"debug/elf"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/orcx/orcx/internal/ptytest"
)

func tool(t *testing.T, folder string, env []string, name string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), name, args...)
	command.Dir, command.Env = folder, append(os.Environ(), env...)
	said, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", name, args, err, said)
	}
	return strings.TrimSpace(string(said))
}

// standsAlone uses the prelude, the samples and the lessons from an empty folder.
func standsAlone(t *testing.T, binary string) {
	t.Helper()
	contains(t, tool(t, t.TempDir(), nil, binary, "run", program(t, "sum(map(abs, [-1, 2]))")), "3")
	for command, shows := range map[string]string{"explore": "val width", "learn": "val tea"} {
		run := exec.Command(binary, command)
		run.Dir = t.TempDir()
		ptytest.Start(t, 100, 30, run).See(shows)
	}
}

func TestAReleaseArchiveRunsAnywhere(t *testing.T) {
	t.Parallel()
	folder, name := t.TempDir(), "orcx-v9.9.9-"+runtime.GOOS+"-"+runtime.GOARCH
	tool(t, root, nil, "go", "run", "./internal/release", "-o", folder, "-only", runtime.GOOS+"/"+runtime.GOARCH, "v9.9.9")
	tool(t, folder, nil, "tar", "xzf", name+".tar.gz")
	binary := filepath.Join(folder, name, "orcx")
	if file, err := elf.Open(binary); err == nil && file.Section(".interp") != nil {
		t.Error("the binary is not static")
	}
	contains(t, tool(t, folder, nil, binary, "--version"), "v9.9.9")
	contains(t, read(t, filepath.Join(folder, name, "orcx.1")), ".SS why FILE", `\-\-passes`)
	standsAlone(t, binary)
}

func TestGoInstallFromAGitURL(t *testing.T) {
	t.Parallel()
	checkout, err := filepath.Abs(root)
	if _, missing := os.Stat(filepath.Join(checkout, ".git")); err != nil || missing != nil {
		t.Skip("this is not a git checkout")
	}
	folder := t.TempDir()
	tool(t, folder, nil, "git", "init", "-q", "-b", "main", "repository")
	tool(t, filepath.Join(folder, "repository"), nil, "git", "pull", "-q", "--update-shallow", checkout, "HEAD")
	// The other modules come from this machine's cache, so nothing is fetched.
	tool(t, folder, []string{
		"GOBIN=" + folder, "GOMODCACHE=" + filepath.Join(folder, "modules"), "GOFLAGS=-modcacherw", "GOSUMDB=off", "GONOPROXY=github.com/orcx",
		"GOPROXY=file://" + tool(t, root, nil, "go", "env", "GOMODCACHE") + "/cache/download", "CGO_ENABLED=0",
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://" + folder + "/repository.insteadOf", "GIT_CONFIG_VALUE_0=https://github.com/orcx/orcx",
	}, "go", "install", "-trimpath", "github.com/orcx/orcx@main")
	contains(t, tool(t, folder, nil, filepath.Join(folder, "orcx"), "--version"), "orcx version v0.")
	standsAlone(t, filepath.Join(folder, "orcx"))
}

func TestCompletionsKnowTheRules(t *testing.T) {
	contains(t, succeeds(t, "completion", "bash"), "__start_orcx")
	contains(t, succeeds(t, "__complete", "opt", "--disable", "inline,fu"), "inline,future-elim")
	contains(t, succeeds(t, "__complete", "rules", ""), "mem-merge")
}
