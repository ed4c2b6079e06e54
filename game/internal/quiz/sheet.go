package quiz

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lampless/bitmap/world"
)

// Sheet is a reader's answers about one run. Only the first at each step counts. The zero value is blank.
type Sheet struct {
	// Solver is whose run it is about.
	Solver string
	// Last is the latest answer, or nil.
	Last *Answer

	marks map[int]bool // by step: whether the first answer was right
}

// Answer is a place that was chosen at a step.
type Answer struct {
	Step int
	At   world.Pos
}

// Give judges an answer, and keeps it.
func (s *Sheet) Give(q *Question, at world.Pos) Verdict {
	verdict, _ := q.Judge(at)
	if _, marked := s.marks[q.Step]; !marked && verdict != NotAnOption {
		s.mark(q.Step, verdict == Right)
	}
	s.Last = &Answer{q.Step, at}
	return verdict
}

func (s *Sheet) mark(step int, right bool) {
	if s.marks == nil {
		s.marks = map[int]bool{}
	}
	s.marks[step] = right
}

// Score returns how many first answers were right, and how many there were.
func (s *Sheet) Score() (right, asked int) {
	for _, ok := range s.marks {
		if ok {
			right++
		}
	}
	return right, len(s.marks)
}

// String returns the answers as a link holds them, or "" if there are none. In "0rrw12r_12_3_5_0",
// the steps from 0 were right, right and wrong, and step 12 right; the latest answer was at step 12, at the point (3, 5, 0).
func (s *Sheet) String() string {
	if s.Last == nil {
		return ""
	}
	var text []byte
	for _, step := range slices.Sorted(maps.Keys(s.marks)) {
		if _, follows := s.marks[step-1]; !follows {
			text = strconv.AppendInt(text, int64(step), 10)
		}
		text = append(text, map[bool]byte{true: 'r', false: 'w'}[s.marks[step]])
	}
	return fmt.Sprintf("%s_%d_%d_%d_%d", text, s.Last.Step, s.Last.At.X, s.Last.At.Y, s.Last.At.Z)
}

var errGarbled = errors.New("the answers to the quiz are garbled")

// Parse is the inverse of [Sheet.String]. It leaves the Solver to its caller.
func Parse(text string) (s Sheet, err error) {
	if text == "" {
		return s, nil
	}
	parts := strings.Split(text, "_")
	var last [4]int
	if len(parts) != 1+len(last) {
		return Sheet{}, errGarbled
	}
	for i := range last {
		if last[i], err = strconv.Atoi(parts[1+i]); err != nil || last[i] < -1 || last[i] >= MaxSteps {
			return Sheet{}, errGarbled
		}
	}
	s.Last = &Answer{last[0], world.Pos{X: last[1], Y: last[2], Z: last[3]}}
	step, number := 0, 0
	for _, c := range parts[0] {
		switch {
		case '0' <= c && c <= '9':
			number = 10*number + int(c-'0')
			step = number
		case c == 'r' || c == 'w':
			s.mark(step, c == 'r')
			step, number = step+1, 0
		default:
			return Sheet{}, errGarbled
		}
		if step > MaxSteps {
			return Sheet{}, errGarbled
		}
	}
	return s, nil
}
