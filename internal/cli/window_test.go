package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/spf13/cobra"

	"lampless/game/timeline"
)

func TestTheWindowSavesByEndingAndOpensWhatItSaved(t *testing.T) {
	loader, dir := newLoader(new(cobra.Command)), t.TempDir()
	session := timeline.New()
	defer session.Close()
	if err := loader.show(session, "mouse:5x5:1"); err != nil {
		t.Fatal(err)
	}
	_ = session.Do(timeline.Command{Do: timeline.FlipBit, N: 3})
	session.Settle()
	for _, test := range []struct {
		name, holds string
		unsaved     bool
	}{
		{"a.svg", "<svg", true}, {"a.PNG", "PNG", true}, {"a.trace", "", true},
		{"a.hex", "", true}, // it cannot hold the size
		{"a.txt", "+---+", false},
	} {
		path := filepath.Join(dir, test.name)
		_, err := saveSession(session, path)
		data, _ := os.ReadFile(path)
		if unsaved := session.Status().Edits.Unsaved; err != nil || len(data) == 0 || !bytes.Contains(data, []byte(test.holds)) || unsaved != test.unsaved {
			t.Errorf("%s: %v, %d bytes, unsaved %t", test.name, err, len(data), unsaved)
		}
	}
	if _, err := saveSession(session, filepath.Join(dir, "a.mine")); err == nil {
		t.Error("a wall maze was saved as a mine")
	}
	for _, name := range []string{"a.txt", "a.trace"} {
		other := timeline.New()
		if err := loader.show(other, filepath.Join(dir, name)); err != nil || other.State().File != session.State().File {
			t.Errorf("%s: %v\n%s", name, err, other.State().File)
		}
		other.Close()
	}
}
