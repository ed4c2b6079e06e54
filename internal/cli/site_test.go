package cli

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheSiteIsWrittenOnlyWhereNothingIs(t *testing.T) {
	inFolder(t, map[string]string{"notes/week3.html": "mine", "program": "mine"})
	files := fstest.MapFS{"lampless.js": {Data: []byte("tag")}, "solver/python.bin": {Data: []byte("python")}}
	if err := writeSite("notes/lampless", files); err != nil {
		t.Fatal(err)
	}
	if data, err := os.ReadFile("notes/lampless/solver/python.bin"); string(data) != "python" {
		t.Errorf("%q, %v", data, err)
	}
	for folder, want := range map[string]string{"notes": "already has files", "notes/lampless": "already has files", "program": "is a file here"} {
		if err := writeSite(folder, files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", folder, err)
		}
	}
	if entries, _ := os.ReadDir("notes"); len(entries) != 2 {
		t.Errorf("the notes now hold %v", entries)
	}
}
