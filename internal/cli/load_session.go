package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"lampless/bitmap/generate"
	"lampless/game/link"
	"lampless/game/timeline"
)

// show loads a MAZE argument into a session, and returns once it is there. A file goes by the name given.
func (l *loader) show(session *timeline.Session, arg, name string) error {
	command := l.command
	if l.ends.given() {
		command = l.commandWithEnds
	}
	l.showOpening(arg)
	defer meterOf(l.cmd).rest()
	c, err := command(arg, name)
	if err != nil {
		return err
	}
	return cmp.Or(session.Do(c), session.Wait())
}

// commandWithEnds is [loader.command] under --start and --goal. Of a link it keeps all but the runs that were made in the maze as it was.
func (l *loader) commandWithEnds(arg, name string) (timeline.Command, error) {
	m, err := l.load(arg)
	if err != nil {
		return timeline.Command{}, err
	}
	state := cmp.Or(m.state, &timeline.State{Maze: name})
	state.File, state.Recordings, state.Walk = m.Text(), nil, ""
	return timeline.Command{Do: timeline.Restore, State: state}, nil
}

// join enters saved runs in the race that a session shows.
func (l *loader) join(session *timeline.Session, paths []string) error {
	for _, path := range paths {
		data, err := l.read(path)
		if err != nil {
			return err
		}
		if err := cmp.Or(session.Do(timeline.Command{Do: timeline.Join, Data: data}), session.Wait()); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}

// command is [loader.open] for a session, which does the slow part itself, without freezing its window.
func (l *loader) command(arg, name string) (timeline.Command, error) {
	switch {
	case strings.TrimSpace(arg) == "":
		return timeline.Command{}, errors.New("give a file or an ID")
	case isLink(arg):
		parsed, err := link.Parse(arg)
		if parsed.Code != "" {
			parsed.Note = strings.TrimSpace(parsed.Note + " " + codeLeftOut)
		}
		return timeline.Command{Do: timeline.Restore, State: &parsed.State, Text: parsed.Note}, err
	case isID(arg):
		_, err := generate.Parse(arg)
		return timeline.Command{Do: timeline.Open, Text: arg}, err
	}
	data, err := l.read(arg)
	return timeline.Command{Do: timeline.OpenFile, Text: name, Data: data, N: l.size.Cols, To: l.size.Rows, Names: []string{string(l.format)}}, err
}
