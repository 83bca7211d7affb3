package journeys

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// inBrowser loads a report at an address, presses keys, and gives what the page then holds, without its scripts.
func inBrowser(t *testing.T, path, address string, keys ...string) string {
	t.Helper()
	browser, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not installed")
	}
	page := filepath.Join(t.TempDir(), "report.html")
	succeeds(t, "report", path, "-o", page)
	script := "<script>"
	for _, key := range keys {
		script += `dispatchEvent(new KeyboardEvent("keydown", {key: "` + key + `"}));`
	}
	write(t, page, read(t, page)+script+`document.querySelectorAll("script, style").forEach((s) => s.remove()); document.body.append("at " + location.hash)</script>`)
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update",
		"--disable-sync", "--user-data-dir=" + t.TempDir(), "--dump-dom", "file://" + page + address,
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium does not start as root with its sandbox
	}
	dom, err := exec.CommandContext(t.Context(), browser, args...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(dom)
}

func TestTheReportStepsAndLinks(t *testing.T) {
	contains(t, inBrowser(t, sample("futures"), "#step-1", "ArrowRight", "l", "h", "t"),
		"step 2/", "at #step-2", `class="removed"`, "✓", `href="#step-3"`, `data-theme="dark"`)
	contains(t, inBrowser(t, sample("futures"), "", "]", "2"), "at #step-1-facts", `aria-label="futureness: Always"`, "<svg")
	contains(t, inBrowser(t, sample("kernel"), "#step-7-memory"), "A zs_mem", "D ws_mem", `class="merged"`)
}

func TestAProgramsTextStaysTextInTheReport(t *testing.T) {
	const markup = `</script><img src=x onerror=document.write(1)><!--`
	path := write(t, filepath.Join(t.TempDir(), "<i>.orc"), "Println(\""+markup+"\" + Rtime())")
	for _, address := range []string{"", "#step-1", "#step-0-run"} {
		dom := inBrowser(t, path, address)
		if contains(t, dom, "&lt;/script&gt;&lt;img", "&lt;i&gt;.orc"); strings.Contains(dom, "<img") || strings.Contains(dom, "<i>") {
			t.Errorf("markup got through at %q", address)
		}
	}
}
