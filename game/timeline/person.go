package timeline

import (
	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/game/internal/scene"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// person is the viewer as a solver, under the same referee as any other.
type person struct {
	moves  []world.Pos // asked for, and not yet made
	aim    int
	live   bool // the timeline keeps up with the moves
	gaveUp bool
	// Once the person has finished, the built-in solvers run for comparison.
	rivalry *task
	rivals  []referee.Result
}

func (s *Session) steer(c Command) {
	if s.mode != Playing {
		return
	}
	switch c.Do {
	case Walk:
		s.compose(0)
		s.walk(s.viewports[0].Scene.Direction(scene.Point{X: float32(c.X), Y: float32(c.Y)}), c.N)
	case Aim:
		if s.maze.world.Kind() == world.KindMine {
			s.person.aim = min(max(c.N, -1), 1)
		}
	case GiveUp:
		s.person.gaveUp = true
		s.seek(lastStep)
	}
}

func (s *Session) walk(way world.Pos, higher int) {
	if !s.solving() {
		return
	}
	if !s.person.live {
		s.seek(s.steps())
	}
	way.Z = min(max(s.person.aim+min(max(higher, -2), 2), -1), 1)
	s.person.moves, s.person.live = append(s.person.moves, way), true
}

// next waits for a move, or reports false if the person gives up.
func (p *person) next(wait func()) (world.Pos, bool) {
	for len(p.moves) == 0 && !p.gaveUp {
		wait()
	}
	if len(p.moves) == 0 {
		return world.Pos{}, false
	}
	move := p.moves[0]
	p.moves = p.moves[1:]
	return move, true
}

func (s *Session) personSolver() referee.Solver {
	p, m := &s.person, s.maze
	return referee.Solver{
		Name:  "you",
		About: "You are the walker. You know only what you have tried.",
		Mine: func(w *referee.Walker) error {
			for out := false; !out; {
				move, ok := p.next(w.Wait)
				if !ok {
					break
				}
				_, _, _, out = w.Move(move.X, move.Y, move.Z)
			}
			p.summonRivals(m)
			return nil
		},
		Walls: func(mouse *referee.Mouse) error {
			for blind := mouse.Blind(); !mouse.Map().Goal(mouse.Pose().At); {
				ways := map[world.Pos]bitmap.Dir{}
				for side := bitmap.North; side <= bitmap.West; side++ {
					blind.Wall(side)
					ways[world.Facing(side).Delta()] = side
				}
				move, ok := p.next(mouse.Wait)
				if !ok {
					break
				}
				blind.Move(ways[world.Pos{X: move.X, Y: move.Y}])
			}
			p.summonRivals(m)
			return nil
		},
	}
}

func (p *person) summonRivals(m *maze) {
	p.rivalry = newTask(func(t *task) {
		for _, solver := range referee.Solvers(m.world.Kind()) {
			options := referee.Options{Maze: m.name, MaxMoves: trace.MaxEvents, Continue: t.proceed}
			if !t.cancelled {
				p.rivals = append(p.rivals, referee.Run(m.world, solver, options))
			}
		}
	})
}
