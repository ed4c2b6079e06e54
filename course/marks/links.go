package marks

import (
	"cmp"
	"fmt"
	"slices"

	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/solver/referee"
	"lampless/solver/source"
)

// followLinks takes from the links each setting that bears on a solver's marks, unless the marker has chosen it.
// A link that leaves one out sets the usual, since that is what its readers get.
func (c *Choices) followLinks(as referee.Solver) (err error) {
	var senses, moves []int
	var estimates []string
	for i, m := range c.Mazes {
		link, linked := c.Links[i]
		if !linked {
			continue
		}
		senses = append(senses, cmp.Or(link.Sense, world.DefaultSense))
		estimates = append(estimates, cmp.Or(unusualEstimate(world.Estimate(link.Estimate), m), usualEstimate))
		if isGridID(m) {
			moves = append(moves, world.GridMoves(m.World))
		}
	}
	if c.Sense == 0 && as.Explores && senses != nil {
		c.Sense, err = senses[0], agree("sense", senses)
	}
	if c.Estimate == "" && as.Mapped && estimates != nil {
		if err = agree("estimate", estimates); estimates[0] != usualEstimate {
			c.Estimate = world.Estimate(estimates[0])
		}
	}
	return cmp.Or(err, c.lendMoves(moves))
}

// lendMoves has the grids of bare IDs walked as those of the links are, since an ID cannot say. A link or a file keeps its own moves.
func (c *Choices) lendMoves(moves []int) error {
	c.Mazes = slices.Clone(c.Mazes)
	for i, m := range c.Mazes {
		if _, linked := c.Links[i]; !linked && isGridID(m) && moves != nil {
			if err := agree("moves", moves); err != nil {
				return err
			}
			c.Mazes[i], _ = m.WithMoves(moves[0]) // which any flat grid can have
		}
	}
	return nil
}

func isGridID(m source.Maze) bool { return m.ID != nil && world.GridMoves(m.World) > 0 }

// Links has the state of each maze that was given as a link, by its index in [Choices.Mazes].
type Links map[int]control.State

// Disagreement is the error for links that differ in a setting which must serve every maze. A host adds how to choose it.
type Disagreement struct{ Setting, One, Other string }

func (d Disagreement) Error() string {
	return fmt.Sprintf("the links disagree on the %s: one has %s and another %s, and a marking takes only one", d.Setting, d.One, d.Other)
}

func agree[T comparable](setting string, values []T) error {
	if i := slices.IndexFunc(values, func(v T) bool { return v != values[0] }); i >= 0 {
		return Disagreement{setting, fmt.Sprint(values[0]), fmt.Sprint(values[i])}
	}
	return nil
}
