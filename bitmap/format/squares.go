package format

import (
	"errors"
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// charLegend is how a dialect writes the squares of a grid, at one character each.
type charLegend struct {
	solid, open, start, goal string
	costs                    bool // the digits 1 to 9 are costs
	// want names the characters in a message. If it is empty, any other is an open square.
	want string
}

// squares is a block grid on its way from a file, whose ends may not be known yet.
type squares struct {
	cols, rows int
	costs      []uint8 // as [world.NewGrid] takes them
	start      mark
	goals      []world.Cell
}

// parseSquares reads rows that start at an offset, the north one first. A short row is open to its end.
func parseSquares(rows []line, offset int, key charLegend) (*squares, error) {
	s := &squares{rows: len(rows)}
	for _, l := range rows {
		s.cols = max(s.cols, len(l.text)-offset)
	}
	if err := world.CheckSize(s.cols, s.rows); err != nil {
		return nil, err
	}
	s.costs = make([]uint8, s.cols*s.rows)
	for i, l := range rows {
		for col := range s.cols {
			cell, cost := world.Cell{Col: col, Row: s.rows - 1 - i}, uint8(1)
			switch char := upper(l.at(offset + col)); {
			case isIn(char, key.solid):
				cost = 0
			case isIn(char, key.start):
				if err := s.start.claim(mark{char, cell, l}); err != nil {
					return nil, err
				}
			case isIn(char, key.goal):
				s.goals = append(s.goals, cell)
			case key.costs && '1' <= char && char <= '9':
				cost = char - '0'
			case !isIn(char, key.open) && key.want != "":
				return nil, l.unexpected(offset+col, key.want)
			}
			s.costs[cell.Row*s.cols+col] = cost
		}
	}
	return s, nil
}

// unmarked returns the open squares that are no ends, and those of them that are in the border, in reading order.
func (s *squares) unmarked() (open, border []world.Cell) {
	free := slices.Clone(s.costs)
	for _, goal := range s.goals {
		free[goal.Row*s.cols+goal.Col] = 0
	}
	for row := s.rows - 1; row >= 0; row-- {
		for col := range s.cols {
			if cell := (world.Cell{Col: col, Row: row}); free[row*s.cols+col] > 0 && (s.start.char == 0 || cell != s.start.cell) {
				if open = append(open, cell); col == 0 || col == s.cols-1 || row == 0 || row == s.rows-1 {
					border = append(border, cell)
				}
			}
		}
	}
	return open, border
}

// checkLastRow warns of a grid that has a solid border on three sides, and breaks off on the last.
func (r *reader) checkLastRow(s *squares) {
	var open gaps
	_, border := s.unmarked()
	for _, cell := range border {
		if cell.Row == 0 && cell.Col > 0 && cell.Col < s.cols-1 {
			open[bitmap.South]++
		} else {
			open[bitmap.North]++
		}
	}
	if side, _ := open.widest(); side == bitmap.South && s.rows > 1 && open.torn() {
		r.warnCutOff(side, open[side], s.cols, s.rows)
	}
}

// fromSquares makes the grid. Ends that are not marked are the gaps in the border,
// if there are just enough of them, and otherwise the first and the last open square.
func (r *reader) fromSquares(s *squares) (world.World, error) {
	start, goals := s.start.cell, s.goals
	lacksStart, lacksGoal := s.start.char == 0, goals == nil
	if lacksStart || lacksGoal {
		ends, border := s.unmarked()
		byGaps := len(border) == 1 && lacksStart != lacksGoal || len(border) == 2 && lacksStart == lacksGoal
		switch {
		case byGaps:
			ends = border
		case ends == nil && lacksStart && lacksGoal:
			return nil, errors.New("the grid has no open square")
		case ends == nil:
			ends = append(slices.Clip(goals), start)
		}
		if lacksStart {
			if start = ends[0]; !byGaps {
				r.warn("no start is marked, so it is the first open square, %v", start).Remedy = Remedy{SetStart, "", "%s moves it"}
			}
		}
		if lacksGoal {
			if goals = ends[len(ends)-1:]; !byGaps {
				r.warn("no goal is marked, so it is the last open square, %v", goals[0]).Remedy = Remedy{SetGoal, "", "%s moves it"}
			}
		}
	}
	return world.NewGrid(s.cols, s.rows, s.costs, start, goals)
}

// fromRows makes a grid of rows as people type them, and warns if they break off.
func (r *reader) fromRows(rows []line, offset int, key charLegend) (world.World, error) {
	s, err := parseSquares(rows, offset, key)
	if err != nil {
		return nil, err
	}
	r.checkLastRow(s)
	return r.fromSquares(s)
}

// commonIndent returns the space that all rows start with.
func commonIndent(rows []line) string {
	indent := rows[0].indent()
	for _, l := range rows {
		for len(l.text) < len(indent) || l.text[:len(indent)] != indent {
			indent = indent[:len(indent)-1]
		}
	}
	return indent
}
