package cli

import (
	"cmp"
	"fmt"
	"strings"

	"lampless/bitmap/generate"
	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/link"
)

// show loads a MAZE argument into a session, and returns once it is there. A file goes by the name given.
func (l *loader) show(session *app.Session, arg, name string) error {
	command := l.command
	if l.changesMazes() {
		command = l.changedMazeCommand
	}
	l.showOpening(arg)
	defer meterOf(l.cmd).rest()
	c, err := command(arg, name)
	if err != nil {
		return err
	}
	return asFlags.Explain(cmp.Or(session.Do(c), session.Wait()))
}

// changesMazes reports whether --solid, --start, --goal or --moves is given.
func (l *loader) changesMazes() bool {
	return l.options.MovesEnds() || l.options.Solid != "" || l.options.Moves != 0
}

// fileCommand opens a file under those flags, and leaves the solvers and the view as they are.
func (l *loader) fileCommand(path, name string) (control.OpenFile, error) {
	if !l.changesMazes() {
		data, err := l.read(path)
		return l.openFile(name, data), err
	}
	m, err := l.load(path)
	if err != nil {
		return control.OpenFile{}, err
	}
	return control.OpenFile{Name: name, Data: []byte(m.Text())}, nil
}

// changedMazeCommand is [loader.command] under --solid, --start, --goal and --moves. Of a link it keeps all but the runs that were made in the maze as it was.
func (l *loader) changedMazeCommand(arg, name string) (control.Command, error) {
	m, err := l.load(arg)
	if err != nil {
		return nil, err
	}
	state := cmp.Or(m.state, &control.State{Maze: name})
	state.File, state.Moves, state.Recordings, state.Walk = m.Text(), m.Moves(), nil, ""
	return control.Restore{State: *state}, nil
}

// join enters saved runs in the race that a session shows.
func (l *loader) join(session *app.Session, paths []string) error {
	for _, path := range paths {
		data, err := l.read(path)
		if err != nil {
			return err
		}
		if err := cmp.Or(session.Do(control.Join{Name: path, Data: data}), session.Wait()); err != nil {
			return fmt.Errorf("%s: %s", path, strings.TrimPrefix(err.Error(), path+": "))
		}
	}
	return nil
}

// savedRuns names those in the race of a state.
func savedRuns(state control.State) (names []string) {
	for _, r := range state.Recordings {
		names = append(names, r.Name)
	}
	return names
}

// command is [loader.open] for a session, which does the slow part itself, without freezing its window.
func (l *loader) command(arg, name string) (control.Command, error) {
	switch {
	case strings.TrimSpace(arg) == "":
		return nil, errBlankMaze
	case isLink(arg):
		parsed, err := link.Parse(arg)
		if parsed.Code != "" {
			parsed.Note = strings.TrimSpace(parsed.Note + " " + codeLeftOut)
		}
		return control.Restore{State: parsed.State, Note: parsed.Note}, err
	case isID(arg):
		_, err := generate.Parse(arg)
		return control.Open{ID: arg}, err
	}
	data, err := l.read(arg)
	if l.race {
		return control.Drop{Files: []control.File{{Name: name, Data: data}}, Cols: l.options.Cols, Rows: l.options.Rows, Format: l.options.Format}, err
	}
	return l.openFile(name, data), err
}

func (l *loader) openFile(name string, data []byte) control.OpenFile {
	return control.OpenFile{Name: name, Data: data, Cols: l.options.Cols, Rows: l.options.Rows, Format: l.options.Format}
}
