package timeline

import (
	"fmt"
	"slices"

	"lampless/bitmap/world"
	"lampless/game/internal/editor"
)

// The versions kept for undoing take at most so many bytes, at one bit a lattice point.
const undoBytes = 64 << 20

// history is the versions of a maze that edits have made.
type history struct {
	opened   *maze
	versions []*maze
	current  int
	saved    *maze
	tool     int
	held     *Command // it would lose unsaved edits, and waits to be confirmed
}

func (h *history) reset(m *maze) { *h = history{opened: m, versions: []*maze{m}, saved: m} }

func (h *history) unsaved() bool {
	return h.opened != nil && h.versions[h.current] != h.saved && (h.versions[h.current] != h.opened || h.saved == nil)
}

func (h *history) push(m *maze) {
	extent := m.world.Extent()
	most := min(undoBytes/(extent.X*extent.Y*extent.Z/8+1), 1000)
	h.versions = append(slices.Delete(h.versions, h.current+1, len(h.versions)), m)
	h.versions = slices.Delete(h.versions, 0, max(len(h.versions)-most, 0))
	h.current = len(h.versions) - 1
}

func (s *Session) tool() editor.Tool { return editor.Tools(s.maze.world)[s.editing.tool] }

func (s *Session) edit(c Command) error {
	h, tools := &s.editing, editor.Tools(s.maze.world)
	switch {
	case c.Do == SetTool && c.Text == "":
		h.tool = (h.tool + 1) % len(tools)
	case c.Do == SetTool:
		i := slices.IndexFunc(tools, func(t editor.Tool) bool { return t.Name == c.Text })
		if i < 0 {
			return fmt.Errorf("this maze has no tool %.40q", c.Text)
		}
		h.tool = i
	case c.Do == Saved && c.On != nil && !*c.On:
		h.saved = nil
	case c.Do == Saved:
		h.saved = s.maze
	case c.Do == Undo && h.current > 0:
		h.current--
		s.showVersion()
	case c.Do == Redo && h.current < len(h.versions)-1:
		h.current++
		s.showVersion()
	}
	return nil
}

func (s *Session) apply(tool editor.Tool, at world.Pos) error {
	w, err := tool.Apply(s.maze.world, at)
	if err != nil {
		return err
	}
	s.editing.push(&maze{name: s.editing.opened.name + " (edited)", world: w})
	s.showVersion()
	return nil
}

// showVersion reruns the solvers on the current version, and keeps the cameras where they are.
func (s *Session) showVersion() {
	step := s.playback.step
	s.setMaze(s.editing.versions[s.editing.current])
	s.startRuns()
	if s.mode == Watching {
		s.seek(step)
	}
	s.message.Text = ""
}

func (s *Session) confirm() error {
	if s.editing.held == nil {
		return nil
	}
	c := *s.editing.held
	s.editing.held, c.Force = nil, true
	return s.replaceMaze(c)
}

func (s *Session) dismiss() {
	if s.editing.held == nil {
		s.message.Text, s.cursor.shown, s.cursor.pinned = "", false, false
	}
	s.editing.held = nil
}
