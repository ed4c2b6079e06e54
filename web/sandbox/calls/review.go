package calls

import (
	"lampless/bitmap/world"
	"lampless/solver/grade"
	"lampless/solver/source"
)

// Maze is one as [source.Restore] takes it. A trap also says what it is About.
type Maze struct {
	Name  string `json:"name"`
	File  string `json:"file"`
	Moves int    `json:"moves,omitempty"`
	About string `json:"about,omitempty"`
}

// Review is what the checker says of a set of mazes, and not of one run.
type Review struct {
	Traps []Maze `json:"traps,omitempty"`
	// Lessons are those of [grade.Lessons].
	Lessons []int `json:"lessons,omitempty"`
}

// review returns the traps of a search beside some mazes, and the lessons among some verdicts.
func review(as string, mazes []Maze, verdicts []grade.Verdict) (r Review, err error) {
	var rubric grade.Rubric
	if rubric.As, err = grade.Find(as, world.KindWalls); err != nil {
		return r, err
	}
	beside := make([]source.Maze, len(mazes))
	for i, m := range mazes {
		if beside[i], err = source.Restore(m.Name, m.File, nil); err != nil {
			return r, err
		} else if beside[i], err = beside[i].WithMoves(m.Moves); err != nil {
			return r, err
		}
	}
	for _, trap := range rubric.Traps(beside) {
		r.Traps = append(r.Traps, Maze{Name: trap.Name, File: trap.Text(), About: grade.TrapAbout(trap.Name)})
	}
	r.Lessons = grade.Lessons(verdicts)
	return r, nil
}
