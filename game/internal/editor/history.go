package editor

import (
	"errors"
	"slices"
	"strings"

	"lampless/bitmap/world"
	"lampless/game/internal/maze"
	"lampless/solver/source"
)

// cacheBytes bounds the worlds that a history keeps at hand, at one bit a lattice point.
const cacheBytes = 32 << 20

// Suffix ends the name of a maze that has been edited.
const Suffix = " (edited)"

// History is a maze and the edits made to it. Version n is the maze after n edits.
//
// Every edit can be undone: only the edits themselves are kept for good, and a
// version that has left the cache is made again from an earlier one.
type History struct {
	log    Log
	opened *maze.Maze
	shown  *maze.Maze
	worlds []world.World // by version, or nil
	placed []world.Pos   // obstacles that came with a link, and so are not among the edits
}

// Log is all that a history holds beyond the maze as it was opened.
type Log struct {
	Edits []Edit `json:"edits"`
	Shown int    `json:"shown"` // the version
	Saved int    `json:"saved"` // the version that was last saved, or -1 if even version 0 is not safe
}

// NewHistory begins the history of a maze that is safe where it came from.
func NewHistory(m *maze.Maze) *History {
	return &History{opened: m, shown: m, worlds: []world.World{m.World}}
}

// Replay returns the history that has a log.
func Replay(opened *maze.Maze, log Log, progress world.Progress) (*History, error) {
	if log.Shown < 0 || log.Shown > len(log.Edits) {
		return nil, errors.New("the history has no such version")
	}
	h := NewHistory(opened)
	for i, e := range log.Edits {
		progress.Report(i, len(log.Edits))
		if err := h.Apply(e); err != nil {
			return nil, err
		}
	}
	h.log.Saved = log.Saved
	h.show(log.Shown)
	return h, nil
}

// Maze returns the version that shows.
func (h *History) Maze() *maze.Maze { return h.shown }

// Opened returns version 0.
func (h *History) Opened() *maze.Maze { return h.opened }

// Log returns what [Replay] needs. Its edits are shared: do not change them.
func (h *History) Log() Log { return h.log }

// Apply makes an edit to the version that shows, in place of any that were undone.
func (h *History) Apply(e Edit) error {
	w, err := e.apply(h.shown.World)
	if err != nil {
		return err
	}
	n := h.log.Shown
	if h.log.Saved > n {
		h.log.Saved = 0
	}
	h.log.Edits = append(slices.Clip(h.log.Edits[:n]), e)
	h.worlds = append(slices.Delete(h.worlds, n+1, len(h.worlds)), w)
	h.show(n + 1)
	return nil
}

// CanGo reports whether there are so many edits to redo or, below 0, to undo.
func (h *History) CanGo(by int) bool { return uint(h.log.Shown+by) <= uint(len(h.log.Edits)) }

// Go redoes or undoes edits, if it can.
func (h *History) Go(by int) {
	if h.CanGo(by) {
		h.show(h.log.Shown + by)
	}
}

// Unsaved reports whether the version that shows is kept nowhere else.
func (h *History) Unsaved() bool {
	return h.log.Shown != h.log.Saved && (h.log.Shown > 0 || h.log.Saved < 0)
}

// SetSaved says that the version that shows is safe, or else that none is.
func (h *History) SetSaved(saved bool) {
	if h.log.Saved = -1; saved {
		h.log.Saved = h.log.Shown
	}
}

// Adopt gives a wall maze the start and the goals of another, as an edit that needs no saving,
// and reports whether it did. It does so once, and not if the viewer has placed them.
func (h *History) Adopt(ends *world.WallMaze) bool {
	if source.Same(ends, h.shown.World) || slices.ContainsFunc(h.log.Edits, Edit.movesEnds) {
		return false
	}
	unsaved := h.Unsaved()
	err := h.Apply(Edit{At: ends.Start(), Goals: ends.Goals()})
	if !unsaved {
		h.SetSaved(true)
	}
	return err == nil
}

// SetMoves has every version of a grid walked 4 ways or 8. That is no edit: it leaves nothing to undo or to save.
func (h *History) SetMoves(moves int) error {
	m, err := h.opened.WithMoves(moves)
	if err != nil || m.World == h.opened.World {
		return err
	}
	clear(h.worlds)
	h.opened, h.worlds[0] = maze.New(m), m.World
	h.show(h.log.Shown)
	return nil
}

func (h *History) show(version int) {
	extent := h.opened.World.Extent()
	bytes := extent.X*extent.Y*extent.Z/8 + 1
	if h.opened.Shape.Blocks {
		bytes *= 20 // with each cell's cost, and its cost to the goal
	}
	reach := cacheBytes / 2 / bytes
	from := version
	for h.worlds[from] == nil {
		from--
	}
	w := h.worlds[from]
	for ; from < version; from++ {
		w, _ = h.log.Edits[from].apply(w) // it did so before
		if version-from <= reach {
			h.worlds[from+1] = w
		}
	}
	for i := 1; i < len(h.worlds); i++ {
		if max(i-version, version-i) > reach {
			h.worlds[i] = nil
		}
	}
	if h.log.Shown, h.shown = version, h.opened; version > 0 {
		h.shown = maze.New(source.Maze{Name: strings.TrimSuffix(h.opened.Name, Suffix) + Suffix, World: w})
	}
}
