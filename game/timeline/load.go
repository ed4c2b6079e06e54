package timeline

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lampless/bitmap/format"
	"lampless/bitmap/generate"
	"lampless/bitmap/world"
	"lampless/solver/replay"
)

// loaded is what a source yields.
type loaded struct {
	maze      *maze
	recording *entrant
	warnings  []string
}

type source func(world.Progress) (loaded, error)

// loading is a maze on its way. The old one stays until it has come.
type loading struct {
	name      string
	task      *task
	result    loaded
	err       error
	command   Command // that asked for a file
	joins     bool    // the result is a recording that joins the runs
	then      func() error
	postponed []Command
}

func generated(id generate.ID) source {
	return func(progress world.Progress) (loaded, error) {
		w, err := id.World(progress)
		return loaded{maze: &maze{name: id.String(), id: &id, world: w}}, err
	}
}

func readFile(name string, data []byte, options format.Options) source {
	return func(progress world.Progress) (l loaded, err error) {
		l.maze = &maze{name: name}
		if replay.Is(data) {
			l.recording = new(entrant)
			if l.recording.trace, l.recording.result, err = replay.Decode(data, progress); err == nil {
				l.maze.world, l.maze.name = l.recording.trace.World(), l.recording.result.Maze
				l.maze.id = l.maze.provenID(progress)
			}
		} else {
			l.maze.world, l.warnings, err = format.Read(data, options)
		}
		if err != nil && name != "" {
			err = fmt.Errorf("%s: %w", name, err)
		}
		return l, err
	}
}

// Load shows a maze that is already in memory. If its name is an ID, it must be that ID's maze.
func (s *Session) Load(name string, w world.World) {
	m := &maze{name: name, world: w}
	if id, err := generate.Parse(name); err == nil {
		m.id = &id
	}
	s.load(name, func(world.Progress) (loaded, error) { return loaded{maze: m}, nil }, nil)
}

func (s *Session) replaceMaze(c Command) error {
	// A trace may be of this very maze, which is not known until it is read.
	if s.editing.unsaved() && !c.Force && !(c.Do == OpenFile && replay.Is(c.Data)) {
		s.editing.held = &c
		return nil
	}
	switch c.Do {
	case Restore:
		return s.restore(c.State, c.Text)
	case OpenFile:
		s.load(c.Text, readFile(c.Text, c.Data, format.Options{Cols: c.N, Rows: c.To}), nil)
		s.loading.command = c
		return nil
	case NewMaze:
		c.Text = s.nextID()
	}
	id, err := generate.Parse(c.Text)
	if err == nil {
		s.load(id.String(), generated(id), nil)
	}
	return err
}

// nextID names another maze of the kind that is shown, or on its way.
func (s *Session) nextID() string {
	name := DefaultMaze
	switch {
	case s.loading != nil && generate.IsID(s.loading.name):
		name = s.loading.name
	case s.maze == nil:
	case s.editing.opened.id != nil:
		name = s.editing.opened.name
	case s.maze.world.Kind() == world.KindWalls:
		name = "mouse:16x16:0"
	case !s.maze.isTower():
		name = "tunnels:32x32x16:0"
	}
	id, err := generate.Parse(name)
	if err != nil {
		return DefaultMaze
	}
	id.Seed++
	return id.String()
}

func (s *Session) join(data []byte) {
	s.load("the run", readFile("", data, format.Options{}), nil)
	s.loading.joins = true
}

func (s *Session) load(name string, from source, then func() error) {
	s.cancelLoading()
	l := &loading{name: name, then: then}
	l.task = newTask(func(t *task) {
		t.progress(0, 1)
		l.result, l.err = from(t.progress)
	})
	s.loading, s.editing.held, s.message.Text, s.touched = l, nil, "", true
}

func (s *Session) cancelLoading() {
	if s.loading != nil {
		s.loading.task.cancel()
		s.loading = nil
	}
}

func (s *Session) finishLoading() {
	l := s.loading
	s.loading = nil
	err := l.err
	if err == nil {
		err = s.install(l)
	}
	if err != nil {
		s.Say(err.Error(), true)
		return
	}
	if len(l.result.warnings) > 0 {
		s.Say(l.name+": "+strings.Join(l.result.warnings, "; "), false)
	}
	if l.then != nil {
		if err := l.then(); err != nil {
			s.Say(err.Error(), true)
		}
	}
	for _, c := range l.postponed {
		_ = s.Do(c) // the error is shown
	}
}

func (s *Session) install(l *loading) error {
	m, recording := l.result.maze, l.result.recording
	same := recording != nil && s.maze != nil && bytes.Equal(m.text(), s.maze.text())
	switch {
	case l.joins && !same:
		return errors.New("that run is of another maze, so it cannot join this race")
	case !same && s.editing.unsaved() && recording != nil && !l.command.Force:
		s.editing.held = &l.command
		return nil
	case !same:
		s.resetCamera(m)
		s.editing.reset(m)
		s.setMaze(m)
	}
	if recording != nil {
		s.admit(*recording, l.joins)
	} else {
		s.startRuns()
	}
	return nil
}

// setMaze forgets what belonged to the maze before. The runs are yet to be started.
func (s *Session) setMaze(m *maze) {
	s.maze = m
	s.guests = slices.DeleteFunc(s.guests, func(e entrant) bool { return e.trace != nil })
	if !s.cursor.at.In(m.world.Extent()) {
		s.cursor = cursor{}
	}
}

func (s *Session) cancel() {
	if s.loading != nil {
		s.cancelLoading()
		return
	}
	for _, r := range s.runs {
		r.task.cancel()
	}
}
