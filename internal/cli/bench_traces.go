package cli

import (
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"unicode"

	"lampless/solver/replay"
)

// traceFolder is the flag --traces.
type traceFolder struct {
	dir   string
	lock  sync.Mutex
	taken map[string]bool // the names given out, in lower case, since some systems tell no others apart
}

// save writes the runs of a trial that went wrong, and both runs of each regression.
func (f *traceFolder) save(t *trial) error {
	wanted := map[*attempt]bool{}
	for _, s := range t.regressions {
		wanted[s.run], wanted[s.baseline] = true, true
	}
	for _, a := range t.attempts {
		recorded := a.trace
		if a.trace = nil; recorded == nil || a.unstarted || !wanted[a] && !a.wentWrong() {
			continue
		}
		a.traceFile = f.claim(fileStem(a.Maze) + "." + plainName(a.Solver))
		if err := saveTrace(a.traceFile, recorded, a.Result); err != nil {
			return err
		}
	}
	return nil
}

// claim returns a path that no other run of this bench has.
func (f *traceFolder) claim(stem string) string {
	f.lock.Lock()
	defer f.lock.Unlock()
	name := stem
	for n := 2; f.taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprint(stem, "-", n)
	}
	f.taken[strings.ToLower(name)] = true
	return filepath.Join(f.dir, name+replay.Extension)
}

// fileStem makes the name of a maze, which is a path or an ID, fit for the start of another file's.
func fileStem(name string) string {
	return plainName(strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)))
}

func plainName(name string) string {
	const longest = 60
	plain := []rune(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !plainInName(r) }), "-"))
	return strings.TrimLeft(string(plain[max(len(plain)-longest, 0):]), ".-")
}

func plainInName(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("._-", r)
}
