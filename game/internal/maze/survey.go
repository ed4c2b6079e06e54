package maze

import (
	"lampless/bitmap/world"
	"lampless/game/internal/task"
)

// Survey is what the viewer may be shown and a solver never is.
type Survey struct {
	// Route is the shortest, or nil if there is no way out.
	Route []world.Pos
	// Pits can be reached and never left. They are there only WithPits.
	Pits     []world.Pos
	WithPits bool
}

// Surveyor works out surveys in slices, once they are asked for.
type Surveyor struct {
	// Task is the work under way.
	Task     *task.Task
	world    world.World
	withPits bool
	result   *Survey
}

// Ask returns the survey of a world, or nil while Task is still making it.
func (s *Surveyor) Ask(w world.World, withPits bool) *Survey {
	if w != s.world || withPits != s.withPits {
		s.Task.Cancel()
		*s = Surveyor{world: w, withPits: withPits}
		s.Task = task.New(func(t *task.Task) {
			survey := Survey{Route: w.Shortest(t.Progress), WithPits: withPits}
			if mine, isMine := w.(*world.Mine); isMine && withPits && survey.Route != nil {
				survey.Pits = mine.Pits(t.Progress)
			}
			s.result = &survey
		})
	}
	return s.result
}

// Close abandons any work, and lets go of the world.
func (s *Surveyor) Close() {
	s.Task.Cancel()
	*s = Surveyor{}
}
