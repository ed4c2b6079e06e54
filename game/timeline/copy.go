package timeline

import (
	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// LoadRun shows a finished run that is already in memory, with its maze.
func (s *Session) LoadRun(t *trace.Trace, result referee.Result) {
	l := loaded{maze: &maze{name: result.Maze, world: t.World()}, recording: &entrant{trace: t, result: result}}
	s.load(result.Maze, func(world.Progress) (loaded, error) { return l, nil }, nil)
}

// Copy returns a paused session that watches the same runs in the same way, and can be
// played and resized without disturbing this one. It is nil until every run has finished.
func (s *Session) Copy() *Session {
	if s.maze == nil || s.solving() {
		return nil
	}
	c := New()
	c.maze, c.layers, c.light = s.maze, s.layers, s.light
	c.playback.step, c.playback.speed = s.playback.step, s.playback.speed
	c.editing.reset(s.maze)
	c.setCamera(s.camera.Camera)
	for _, r := range s.runs {
		c.runs = append(c.runs, &run{name: r.name, about: r.about, builtin: r.builtin, trace: r.trace, result: r.result})
	}
	return c
}
