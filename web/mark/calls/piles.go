package calls

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing/fstest"

	"lampless/course/handin"
	"lampless/course/marks"
)

// Pile is a kind of file that the marker gives.
type Pile string

// The piles, each named for what holds them on the command line.
const (
	Handins Pile = "handins"
	Mazes   Pile = "on"
	Modules Pile = "with"
)

type piles map[Pile]fstest.MapFS

// put takes a file by its path, which has forward slashes.
func (p piles) put(pile Pile, path string, data []byte) error {
	if !fs.ValidPath(path) {
		return fmt.Errorf("%s: a file cannot have that name", path)
	} else if p[pile][path] != nil {
		return fmt.Errorf("two of the files are named %s; put them in folders, or rename one", path)
	} else if p[pile] == nil {
		p[pile] = fstest.MapFS{}
	}
	p[pile][path] = &fstest.MapFile{Data: data, Mode: 0o644}
	return nil
}

func (p piles) clear(pile Pile) { delete(p, pile) }

// given returns the files and folders at the top of a pile, as the arguments of a command would name them.
func (p piles) given(pile Pile) (all []handin.Given) {
	entries, _ := p[pile].ReadDir(".")
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return strings.HasPrefix(e.Name(), ".") })
	for _, e := range entries {
		g := handin.Given{FS: p[pile], Name: e.Name()}
		if len(entries) > 1 {
			g.Prefix = g.Name
		}
		all = append(all, g)
	}
	return all
}

// class is all that is needed to mark.
type class struct {
	scheme            *marks.Scheme
	handins           []handin.Handin
	labels            [][]marks.Label // by hand-in and search
	warnings, skipped []string
}

func (p piles) open(s Settings) (c class, err error) {
	choices, warnings, err := s.choices(p[Mazes])
	if err != nil {
		return c, err
	}
	for _, g := range p.given(Modules) {
		modules, err := handin.Modules(g)
		if err != nil {
			return c, err
		}
		choices.With = append(choices.With, modules...)
	}
	if c.scheme, err = marks.NewScheme(choices); err != nil {
		if _, disagree := errors.AsType[marks.Disagreement](err); disagree {
			err = fmt.Errorf("%w; choose it under More settings", err)
		}
		return c, err
	}
	finder := c.scheme.Finder()
	for _, g := range p.given(Handins) {
		if err := finder.Add(g); err != nil {
			return c, err
		}
	}
	if p[Handins] != nil && !slices.ContainsFunc(finder.Handins, func(h handin.Handin) bool { return h.Script != "" }) {
		return c, errors.New("the hand-ins have no .py or .ipynb file to mark")
	}
	c.handins, c.labels, c.warnings, c.skipped = finder.Handins, c.scheme.Labels(finder.Handins), warnings, finder.Notes
	return c, nil
}
