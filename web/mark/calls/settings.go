package calls

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"
	"time"

	"lampless/bitmap/format"
	"lampless/bitmap/generate"
	"lampless/bitmap/world"
	"lampless/course/marks"
	"lampless/game/control"
	"lampless/game/link"
	"lampless/solver/source"
)

// Settings are the page's fields as they were typed. Each is the flag of grade that has its name, and may be "".
type Settings struct {
	As string `json:"as"`
	// On has IDs, ranges of them and links, with spaces between.
	On       string `json:"on"`
	Moves    string `json:"moves"`
	Estimate string `json:"estimate"`
	Sense    string `json:"sense"`
	Timeout  string `json:"timeout"`
	Within   string `json:"within"`
	Names    string `json:"names"`
	Solid    string `json:"solid"`
	Start    string `json:"start"`
	// Goal has semicolons between several.
	Goal   string `json:"goal"`
	Format string `json:"format"`
	Size   string `json:"size"`
}

// choices also returns what had to be assumed to read the mazes.
func (s Settings) choices(mazeFiles fstest.MapFS) (c marks.Choices, warnings []string, err error) {
	c.As = strings.FieldsFunc(s.As, func(r rune) bool { return r == ',' || r == ' ' })
	c.Names = s.Names == "names"
	if c.Estimate, err = world.ParseEstimate(s.Estimate); err != nil {
		return c, nil, err
	}
	if s.Sense != "" {
		if c.Sense, err = world.ParseSense(s.Sense); err != nil {
			return c, nil, err
		}
	}
	if s.Within != "" {
		if c.Within, err = strconv.ParseFloat(s.Within, 64); err != nil || !(c.Within > 0) {
			return c, nil, errors.New("the limit on moves is a number above 0, such as 1.5")
		}
	}
	if s.Timeout != "" {
		limit, err := time.ParseDuration(s.Timeout + "s")
		if c.Timeout = &limit; err != nil || limit < 0 {
			return c, nil, errors.New("the time limit is a number of seconds, or 0 for none")
		}
	}
	c.Links = marks.Links{}
	if c.Mazes, err = s.mazes(mazeFiles, c.Links); err != nil {
		return c, nil, asFields.Explain(err)
	}
	for _, m := range c.Mazes {
		for _, text := range asFields.Warnings(m.Warnings) {
			warnings = append(warnings, m.Name+": "+text)
		}
	}
	return c, warnings, nil
}

// asFields words a remedy by the label of its field.
var asFields format.Wording = func(r format.Remedy) string {
	field := "“" + strings.ToUpper(string(r.Setting[:1])) + string(r.Setting[1:]) + "” under More settings"
	if r.Value == "" {
		return field
	}
	return r.Value + " as " + field
}

func (s Settings) reading() (o format.Options, err error) {
	o = format.Options{Solid: s.Solid, Start: s.Start, Format: s.Format, Goals: strings.FieldsFunc(s.Goal, func(r rune) bool { return r == ';' })}
	if o.Moves, err = strconv.Atoi(cmp.Or(s.Moves, "0")); err != nil {
		return o, errors.New("a grid has 4 or 8 moves")
	}
	if s.Size == "" {
		return o, nil
	} else if _, err := fmt.Sscanf(strings.ToLower(s.Size)+"\n", "%dx%d\n", &o.Cols, &o.Rows); err != nil {
		return o, errors.New("the size is columns and rows, such as 32x32")
	}
	return o, world.CheckSize(o.Cols, o.Rows)
}

// mazes returns those that are typed, and then those in files. It fills in the links.
func (s Settings) mazes(files fstest.MapFS, links marks.Links) (mazes []source.Maze, err error) {
	reading, err := s.reading()
	if err != nil {
		return nil, err
	}
	names, err := s.mazeNames()
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		m, state, err := typedMaze(name)
		if err != nil {
			return nil, err
		} else if m, err = m.With(reading); err != nil {
			return nil, fmt.Errorf("%s: %w", m.Name, err)
		} else if state != nil {
			links[len(mazes)] = *state
		}
		mazes = append(mazes, m)
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		m, err := source.Read(name, files[name].Data, reading, nil)
		if err == nil && m.Run != nil { // a trace, which the options did not read
			m, err = m.With(reading)
		}
		if err != nil {
			return nil, err
		}
		mazes = append(mazes, m)
	}
	return mazes, nil
}

// mazeNames spells out the ranges.
func (s Settings) mazeNames() (names []string, err error) {
	for word := range strings.FieldsSeq(s.On) {
		if link.Is(word) {
			names = append(names, word)
			continue
		}
		for name := range strings.FieldsFuncSeq(word, func(r rune) bool { return r == ',' || r == ';' }) {
			if !generate.IsRange(name) {
				names = append(names, name)
				continue
			}
			ids, err := generate.ParseRange(name, marks.MostMazes)
			if err != nil {
				return nil, err
			}
			for _, id := range ids {
				names = append(names, id.String())
			}
		}
	}
	return names, nil
}

// typedMaze also returns the state, if the name is a link.
func typedMaze(name string) (m source.Maze, state *control.State, err error) {
	if generate.IsID(name) && !link.Is(name) {
		m, err = source.Generate(name, nil)
		return m, nil, err
	} else if !link.Is(name) {
		return m, nil, fmt.Errorf("%.40q is no maze; type an ID such as grid:20x12:1, a range such as grid:20x12:1-10, or a link from the app", name)
	}
	l, err := link.Parse(name)
	if err != nil {
		return m, nil, err
	}
	if m, err = source.Restore(l.State.Maze, l.State.File, nil); err != nil {
		return m, nil, fmt.Errorf("the link's maze: %w", err)
	}
	m.Name = cmp.Or(m.Name, "link")
	m, err = m.WithMoves(l.State.Moves)
	return m, &l.State, err
}
