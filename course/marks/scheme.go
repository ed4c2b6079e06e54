// Package marks turns a class's hand-ins into marks, pages of feedback and marks.csv. It holds every rule of marking and
// starts no process, so the command line and the browser agree: each only brings a [Runner].
package marks

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"lampless/bitmap/world"
	"lampless/course/handin"
	"lampless/course/league"
	"lampless/solver/grade"
	"lampless/solver/referee"
	"lampless/solver/source"
)

// MostMazes keeps a slip in a range of seeds from filling the memory.
const MostMazes = 1000

// Choices are what a marker sets.
type Choices struct {
	// As names the searches that the hand-ins are meant to be, or the blind solvers to compare them with. Each gets a row.
	As    []string
	Mazes []source.Maze
	// Links set the Estimate and the Sense where those are left out, and the moves of the grids that are given by ID.
	Links Links
	// Estimate is what a hand-in's problem.estimate gives, and so what its order is checked by.
	Estimate world.Estimate
	// Sense is how many cells an explorer sees, or 0 for the usual.
	Sense int
	// Within, unless 0, fails a blind run that takes more than so many times the moves of As.
	Within float64
	// Timeout is a hand-in's processor time for one maze, or 0 for no limit. If it is nil, the time grows with the maze.
	Timeout *time.Duration
	// With are the course's own modules, which each hand-in gets.
	With []handin.File
	// Names puts the students' names in the league table, in place of their aliases.
	Names bool
}

// SplitSearches reads a list such as "bfs, astar:2", for [Choices.As].
func SplitSearches(list string) []string {
	return strings.Split(strings.ReplaceAll(list, " ", ""), ",")
}

// Scheme is how a class is marked. Any number of goroutines may use it.
type Scheme struct {
	Choices
	papers []paper
}

// paper is the marking of one search.
type paper struct {
	grade.Rubric
	mazes  []source.Maze  // the marker's, and then the traps
	league *league.League // nil if it has none
	rules  Rules
}

// blind reports whether its solvers neither have the map nor plan over one.
func (p paper) blind() bool { return !p.As.Mapped && !p.As.Explores }

// NewScheme checks a marker's choices.
func NewScheme(c Choices) (*Scheme, error) {
	switch {
	case len(c.As) == 0 || slices.Contains(c.As, ""):
		return nil, errors.New("name a solver to mark against, such as astar, or several, such as bfs,astar")
	case len(c.Mazes) == 0:
		return nil, errors.New("there is no maze to mark on")
	case len(c.Mazes) > MostMazes:
		return nil, fmt.Errorf("there are %d mazes, and the limit is %d", len(c.Mazes), MostMazes)
	}
	first, err := grade.Find(c.As[0], c.Mazes[0].World.Kind())
	if err == nil {
		err = c.followLinks(first) // the others must be of its kind
	}
	if err != nil {
		return nil, err
	}
	s := &Scheme{Choices: c}
	for _, name := range c.As {
		p := paper{Rubric: grade.Rubric{Within: c.Within, Sense: c.Sense}}
		for _, m := range c.Mazes {
			var err error
			if p.As, err = grade.Find(name, m.World.Kind()); err != nil {
				return nil, err
			} else if p.As.Refuses(m.World) && p.As.Explores {
				return nil, fmt.Errorf("%s: %w", m.Name, world.CanExplore(m.World))
			}
		}
		switch {
		case slices.Contains(s.Searches(), p.As.Name):
			return nil, fmt.Errorf("%s is named twice", p.As.Name)
		case s.papers != nil && s.papers[0].As.Explores != p.As.Explores:
			return nil, fmt.Errorf("of %s and %s only one is an explorer, so mark them apart", s.papers[0].As.Name, p.As.Name)
		case c.Sense > 0 && !p.As.Explores:
			return nil, fmt.Errorf("a sense goes with an explorer, such as replan, and not with %s", p.As.Name)
		case s.papers != nil && s.papers[0].As.Mapped != p.As.Mapped:
			return nil, fmt.Errorf("of %s and %s one has the map and one is blind, so mark them apart", s.papers[0].As.Name, p.As.Name)
		case c.Within > 0 && !p.blind():
			return nil, fmt.Errorf("a limit on moves goes with a blind solver, such as flood, and not with %s", p.As.Name)
		}
		p.mazes = slices.Concat(c.Mazes, p.Traps(c.Mazes))
		p.league, p.rules = c.newLeague(p), c.rules(p)
		s.papers = append(s.papers, p)
	}
	return s, nil
}

// Searches returns the names of the solvers that are marked against, as the marks spell them.
func (s *Scheme) Searches() (names []string) {
	for _, p := range s.papers {
		names = append(names, p.As.Name)
	}
	return names
}

// paper returns that of one of the Searches.
func (s *Scheme) paper(search string) paper { return s.papers[slices.Index(s.Searches(), search)] }

// Rules returns those under which one of the Searches is marked.
func (s *Scheme) Rules(search string) Rules { return s.paper(search).rules }

// Total returns how many mazes one of the Searches is marked on, or 0 if it is not among them.
func (s *Scheme) Total(search string) int {
	if i := slices.Index(s.Searches(), search); i >= 0 {
		return len(s.papers[i].mazes)
	}
	return 0
}

// entry returns the name of the function that a hand-in must have.
func (s *Scheme) entry() string {
	if s.papers[0].As.Mapped {
		return "search"
	}
	return "solve"
}

// Counts returns the headings of the counts that go with a mark.
func (s *Scheme) Counts() []string {
	switch p := s.papers[0]; {
	case p.blind():
		return []string{"moves", "par"}
	case p.As.Explores && slices.ContainsFunc(s.papers, paper.MarksOrder):
		return []string{"route", "best", "order", "expanded", parExpandedHeading}
	case p.As.Explores:
		return []string{"route", "best", "expanded", parExpandedHeading}
	}
	return []string{"route", "best", "order", "expanded"}
}

// Finder returns one that looks for the scheme's kind of hand-in.
func (s *Scheme) Finder() *handin.Finder { return handin.NewFinder(s.entry()) }

// Warnings say how the choices could give marks that were not earned, or withhold some that were.
func (s *Scheme) Warnings() (warnings []string) {
	for _, p := range s.papers {
		if i := slices.IndexFunc(p.mazes, func(m source.Maze) bool { return p.Outgrows(m.World, s.Estimate) }); i >= 0 {
			warnings = append(warnings, "a right "+p.As.Name+" that remembers only its own path cannot finish "+p.mazes[i].Name+" in time; use smaller mazes, such as grid:6x4:1-10")
		}
		for _, other := range referee.Solvers(world.KindWalls) {
			tells := func(m source.Maze) bool {
				options := p.Options(m, s.Estimate)
				return !p.Check(options.Trace, referee.Run(m.World, other, options)).Passed()
			}
			if p.As.Mapped && other.Mapped && p.MarksOrder() && (grade.Rubric{As: other}).MarksOrder() && other.Name != p.As.Name && !slices.ContainsFunc(p.mazes, tells) {
				warnings = append(warnings, other.Name+" would pass all these mazes as "+p.As.Name+"; add some that tell them apart, such as grid:20x12:1-10")
			}
		}
	}
	for _, module := range s.Finder().Solutions(s.With) {
		warnings = append(warnings, module.Path()+" has a "+s.entry()+", which any hand-in could import")
	}
	return warnings
}

// limit returns a hand-in's processor time for a maze, or 0 for no limit.
func (s *Scheme) limit(w world.World) time.Duration {
	if s.Timeout != nil {
		return *s.Timeout
	}
	return (2*time.Second + time.Duration(world.Cells(w))*time.Millisecond/2).Truncate(100 * time.Millisecond)
}
