// Package compatibility_test holds the two promises to users: what a release stored opens whole, and the docs' Go examples work.
package compatibility_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"lampless/bitmap/format"
	"lampless/bitmap/generate"
	"lampless/bitmap/testworld"
	"lampless/game/link"
	"lampless/solver/replay"
)

var record = flag.Bool("record", false, "describe the entries of testdata/*/stored.jsonl that have no description yet")

// entry is a line of a release's stored.jsonl.
type entry struct {
	Open  string `json:"open"`            // an ID, a link from its #, or a file of the folder
	Gives any    `json:"gives,omitempty"` // in that release
}

func TestWhatEachReleaseStoredOpensWhole(t *testing.T) {
	lists, _ := filepath.Glob("testdata/*/stored.jsonl")
	if len(lists) == 0 {
		t.Fatal("testdata has no release")
	}
	for _, list := range lists {
		dir, entries := filepath.Dir(list), readEntries(t, list)
		for i, e := range entries {
			t.Run(fmt.Sprintf("%s/%d %.40s", filepath.Base(dir), i+1, e.Open), func(t *testing.T) {
				got, note := open(t, dir, e.Open)
				if *record && e.Gives == nil {
					entries[i].Gives = got
					return
				}
				want, described := asJSON(t, e.Gives).(description)
				if !described {
					t.Fatal("it has no description: see testdata/README.md")
				}
				if strings.Contains(note, "an earlier revision") {
					forgetImprovedRuns(want)
				} else if note != "" {
					t.Errorf("it opens with the note %q", note)
				}
				compare(t, "", asJSON(t, got), want)
			})
		}
		if *record {
			writeEntries(t, list, entries)
		}
	}
}

func open(t *testing.T, dir, name string) (d description, note string) {
	if strings.HasPrefix(name, "#") {
		l, err := link.Parse(name)
		check(t, err)
		return describeLink(t, l), l.Note
	}
	if generate.IsID(name) {
		return description{"maze": describeMaze(testworld.Of(t, name))}, ""
	}
	data := []byte(read(t, filepath.Join(dir, name)))
	if replay.Is(data) {
		recorded, result, err := replay.Decode(data, nil)
		check(t, err)
		return description{"maze": describeMaze(recorded.World()), "run": describeRun(recorded, result), "notes": describeNotes(recorded)}, ""
	}
	w, warnings, err := format.Read(data, format.Options{})
	check(t, err)
	return description{"maze": describeMaze(w), "warnings": len(warnings)}, ""
}

// forgetImprovedRuns keeps only the name of each solver whose moves may change, for a link that warns its reader of that.
func forgetImprovedRuns(want description) {
	runs := want["runs"].([]any)
	for i, run := range runs {
		if name := run.(description)["result"].(description)["solver"]; name == "prospector" || name == "prover" || name == "racer" {
			runs[i] = description{"result": description{"solver": name}}
		}
	}
}

// compare reports each part of want that got lacks or has changed. An object may have gained fields.
func compare(t *testing.T, path string, got, want any) {
	gotObject, _ := got.(description)
	gotList, _ := got.([]any)
	if object, ok := want.(description); ok {
		for name, value := range object {
			compare(t, path+"."+name, gotObject[name], value)
		}
	} else if list, ok := want.([]any); ok && len(list) == len(gotList) {
		for i, value := range list {
			compare(t, fmt.Sprintf("%s[%d]", path, i), gotList[i], value)
		}
	} else if !reflect.DeepEqual(got, want) {
		t.Errorf("%s is %v, and was %v", path, got, want)
	}
}

func readEntries(t *testing.T, path string) (entries []entry) {
	for line := range strings.Lines(read(t, path)) {
		var e entry
		check(t, json.Unmarshal([]byte(line), &e))
		entries = append(entries, e)
	}
	return entries
}

func writeEntries(t *testing.T, path string, entries []entry) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	for _, e := range entries {
		check(t, encoder.Encode(e))
	}
	check(t, os.WriteFile(path, text.Bytes(), 0o644))
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
