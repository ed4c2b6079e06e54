package bench

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"lampless/internal/output"
	"lampless/solver/replay"
	"lampless/solver/words"
)

// Traces saves in a folder the runs that [Options.Record] keeps.
type Traces struct {
	dir    string
	guard  *output.Guard
	saved  map[string]bool // by name, in lower case, since some systems tell no others apart
	logged bool            // one of them holds a log
}

// NewTraces makes the folder.
func NewTraces(dir string, guard *output.Guard) (*Traces, error) {
	return &Traces{dir: dir, guard: guard, saved: map[string]bool{}}, output.Folder(dir)
}

// Save writes a trial's traces, each under a name that no other run of this bench has.
func (f *Traces) Save(t *Trial) error {
	for _, a := range t.Attempts {
		if a.trace == nil {
			continue
		}
		stem := output.Stem(a.Maze) + "." + output.PlainName(a.Solver)
		name := stem + replay.Extension
		for n := 2; f.saved[strings.ToLower(name)]; n++ {
			name = fmt.Sprint(stem, "-", n, replay.Extension)
		}
		path := filepath.Join(f.dir, name)
		if err := f.guard.Write(path, output.Trace, a.trace); err != nil {
			return err
		}
		f.saved[strings.ToLower(name)], a.trace, a.tracePath = true, nil, path
		f.logged = f.logged || a.logged
	}
	return nil
}

// Print says what was saved, and which traces in the folder might be mistaken for this bench's.
func (f *Traces) Print(out io.Writer) {
	if len(f.saved) == 0 {
		fmt.Fprintf(out, "No trace was saved in %s\n", f.dir)
	} else {
		fmt.Fprintf(out, "Saved %s in %s\n", words.Count(len(f.saved), "trace"), f.dir)
	}
	if f.logged {
		fmt.Fprintln(out, "The traces hold what the programs printed; --log=false leaves that out")
	}
	var old []string
	files, _ := os.ReadDir(f.dir) // one that cannot be listed misleads nobody
	for _, file := range files {
		if name := file.Name(); filepath.Ext(name) == replay.Extension && !f.saved[strings.ToLower(name)] {
			old = append(old, strconv.Quote(name))
		}
	}
	const shown = 5
	if count := len(old); count > 0 {
		if count > shown {
			old = append(old[:shown], fmt.Sprint(count-shown, " more"))
		}
		fmt.Fprintf(out, "It still holds %s, which this bench did not make: %s\n", words.Count(count, "old trace"), words.List(old))
	}
}
