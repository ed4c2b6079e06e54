package runs

import (
	"errors"
	"fmt"
	"slices"

	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/solver"
	"lampless/solver/referee"
)

// Roster is who could run in the world, and who is chosen to. Each entrant has a name of its own.
type Roster struct {
	world   world.World
	outside []Entrant // programs and recordings
	chosen  []string  // some may not suit the world; none means the default
	race    []string  // the last choice of several
}

// SetWorld changes the world. Recordings made in another are kept, but cannot run.
func (r *Roster) SetWorld(w world.World) {
	r.world = w
	for i, e := range r.outside {
		r.outside[i].misplaced = e.Recording != nil && !r.suits(e.Recording)
	}
}

// All returns those who can run in the world, in the order of a menu.
func (r *Roster) All() (all []Entrant) {
	for _, s := range referee.Solvers(r.world.Kind()) {
		if !s.Explores || !s.Refuses(r.world) { // to a solver a wall maze is of a grid's kind
			all = append(all, Entrant{Solver: s, Builtin: true})
		}
	}
	for _, name := range slices.Concat(r.chosen, r.race) { // astar:W is listed only while it is in use
		if w, weighted := solver.WeightOf(name); weighted && index(all, name) < 0 && index(r.outside, name) < 0 {
			all = append(all, Entrant{Solver: referee.AStar(w), Builtin: true})
		}
	}
	for _, e := range r.outside {
		if e.Recording != nil && !e.misplaced || e.Solves(r.world.Kind()) {
			all = append(all, e)
		}
	}
	return all
}

// Lineup returns those of the chosen who can run, or else the default.
func (r *Roster) Lineup() []Entrant {
	if lineup := r.able(r.chosen); lineup != nil {
		return lineup
	}
	return r.able([]string{referee.Default(r.world).Name})
}

func (r *Roster) able(names []string) (able []Entrant) {
	all := r.All()
	for _, name := range names {
		if i := index(all, name); i >= 0 {
			able = append(able, all[i])
		}
	}
	return able
}

// Choose picks one entrant, several for a race, or none for the default.
func (r *Roster) Choose(names []string) error {
	if len(names) > control.MaxRacers {
		return fmt.Errorf("a race has at most %d solvers, not %d", control.MaxRacers, len(names))
	}
	names = slices.Clone(names)
	for i, name := range names {
		if index(r.All(), name) < 0 {
			solver, err := referee.Find(name, r.world.Kind()) // which forgives capitals, and words the error
			if err == nil && solver.Explores {
				err = world.CanExplore(r.world)
			}
			if err != nil {
				return err
			}
			names[i] = solver.Name
		}
	}
	r.set(names)
	return nil
}

func (r *Roster) set(names []string) {
	if r.chosen = names; len(names) > 1 {
		r.race = names
	}
}

// WhyOut says why one of the chosen cannot run, after an edit or in a new maze, or returns "" if it can or is not chosen.
func (r *Roster) WhyOut(name string, newMaze bool) string {
	if !slices.Contains(r.chosen, name) || index(r.All(), name) >= 0 {
		return ""
	}
	i := index(r.outside, name)
	if i < 0 || !r.outside[i].misplaced {
		return name + " cannot run in this maze, so it sits out."
	}
	if newMaze {
		return name + " sits out until you go back to " + r.outside[i].Recording.Result.Maze + "."
	}
	return name + " was recorded in another version of this maze, so it sits out."
}

// Join adds an entrant to the lineup, unless it is there.
func (r *Roster) Join(name string) error {
	names := Names(r.Lineup())
	switch {
	case slices.Contains(names, name):
		return nil
	case len(names) == control.MaxRacers:
		return fmt.Errorf("a race has room for %d; take one out first", control.MaxRacers)
	}
	return r.Choose(append(names, name))
}

// Toggle adds an entrant to the race, or takes it out.
func (r *Roster) Toggle(name string) error {
	lineup := r.Lineup()
	i := index(lineup, name)
	switch {
	case i < 0:
		return r.Join(name)
	case len(lineup) <= 2:
		return errors.New("a race needs two solvers; add another first")
	}
	return r.Choose(Names(slices.Delete(lineup, i, i+1)))
}

// Race goes back to the last race, with the present solver if there is room, or else pairs that with another.
func (r *Roster) Race() {
	names, present := Names(r.able(r.race)), r.Lineup()[0].Name
	if !slices.Contains(names, present) && len(names) < control.MaxRacers {
		names = slices.Insert(names, 0, present)
	}
	rivals := Names(slices.DeleteFunc(r.All(), func(e Entrant) bool { return e.Refuses(r.world) }))
	if r.Lineup()[0].Mapped { // a search is best compared with another
		rivals = []string{"bfs", "astar"}
	} else if r.Lineup()[0].Explores {
		rivals = []string{"replan", "dstar"}
	}
	for _, name := range rivals {
		if len(names) < 2 && name != present {
			names = append(names, name)
		}
	}
	r.set(names)
}

// Solo leaves the first of a race to run alone. Race brings the others back.
func (r *Roster) Solo() { r.set(Names(r.Lineup()[:1])) }

// LastRace returns the names that Race goes back to.
func (r *Roster) LastRace() []string { return r.race }

// SetLastRace is the inverse of LastRace.
func (r *Roster) SetLastRace(names []string) { r.race = names[:min(len(names), control.MaxRacers)] }
