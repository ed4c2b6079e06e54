package maze

import (
	"lampless/bitmap/contest"
	"lampless/bitmap/world"
	"lampless/game/internal/task"
	"lampless/solver/clock"
)

// Request says what a survey is to hold beside the shortest route.
type Request struct {
	World world.World
	// Faults asks for a mine's pits, and Rules for the contest's rules that a wall maze breaks.
	Faults, Rules bool
	// Timed asks for the route that is the fastest for Robot.
	Timed bool
	Robot clock.Robot
}

// Survey is what the viewer may be shown and a solver never is.
type Survey struct {
	Request
	// Route is the shortest, or where cells have costs the cheapest, or nil if there is no way out.
	Route []world.Pos
	// Cost is the Route's where cells have costs, and elsewhere 0.
	Cost world.Length
	// Pits can be reached and never left.
	Pits     []world.Pos
	Breaches []contest.Breach
	Fastest  clock.Route
}

func (r Request) survey(progress world.Progress) *Survey {
	s := &Survey{Request: r, Route: world.CheapestRoute(r.World, progress)}
	if world.HasCosts(r.World) {
		s.Cost = world.Cheapest(r.World, progress)
	}
	switch w := r.World.(type) {
	case *world.Mine:
		if r.Faults && s.Route != nil {
			s.Pits = w.Pits(progress)
		}
	case *world.WallMaze:
		if r.Rules {
			s.Breaches = contest.Check(w, progress)
		}
		if r.Timed {
			s.Fastest, _ = clock.Fastest(w, r.Robot, progress)
		}
	}
	return s
}

// Surveyor works out surveys in slices, once they are asked for.
type Surveyor struct {
	// Task is the work under way.
	Task    *task.Task
	request Request
	result  *Survey
}

// Ask returns a survey, or nil while Task is still making it.
func (s *Surveyor) Ask(request Request) *Survey {
	if request != s.request {
		s.Task.Cancel()
		*s = Surveyor{request: request}
		s.Task = task.New(func(t *task.Task) { s.result = request.survey(t.Progress) })
	}
	return s.result
}

// Close abandons any work, and lets go of the world.
func (s *Surveyor) Close() {
	s.Task.Cancel()
	*s = Surveyor{}
}
