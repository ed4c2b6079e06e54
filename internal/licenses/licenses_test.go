package licenses

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEachBuildGetsTheTextsOfWhatItLinks(t *testing.T) {
	t.Chdir("../..")
	n := notices{}
	if err := n.addGo(site); err != nil {
		t.Fatal(err)
	}
	text := string(n.text())
	for _, want := range []string{"Go's runtime", "The Go Authors", "hajimehoshi/ebiten/v2 v", "Apache License", "Bigelow & Holmes"} {
		if !strings.Contains(text, want) {
			t.Errorf("the site's texts lack %q", want)
		}
	}
	if strings.Contains(text, "spf13/cobra") {
		t.Error("the site's texts name cobra, which it does not link")
	}
}

func TestAPackageWithNoLicenceStopsTheBuild(t *testing.T) {
	dir := t.TempDir()
	write := func(path, text string) {
		path = filepath.Join(dir, path)
		if os.MkdirAll(filepath.Dir(path), 0o777) != nil || os.WriteFile(path, []byte(text), 0o666) != nil {
			t.Fatal("cannot write", path)
		}
	}
	write("package-lock.json", `{"packages": {"": {}, "node_modules/tool": {"dev": true}, "node_modules/part": {"version": "1.0"}}}`)
	write("node_modules/part/license.js", "code")
	n := notices{}
	if err := n.addNPM(dir); err == nil || !strings.Contains(err.Error(), "part has no licence") {
		t.Errorf("without a licence: %v", err)
	}
	write("licenses/part/LICENSE-lacking.txt", "Other terms.")
	if err := n.addNPM(dir); err != nil || len(n["Other terms."]) != 1 {
		t.Errorf("with a text of ours: %v:\n%s", err, n.text())
	}
	write("node_modules/part/LICENSE.md", "Some terms.")
	if err := n.addNPM(dir); err != nil || !strings.Contains(string(n.text()), "part 1.0\n") || len(n["Some terms."]) != 1 {
		t.Errorf("%v:\n%s", err, n.text())
	}
}
