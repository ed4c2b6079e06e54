package preview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/solver/words"
)

// Import is what a host shows of a [Preview]. It waits for [control.Confirm] or [control.Dismiss].
type Import struct {
	Name string `json:"name"`
	// Note says what was guessed, or left out.
	Note    string           `json:"note"`
	Sheet   Sheet            `json:"sheet"`
	Values  []Value          `json:"values"`
	Placing control.Endpoint `json:"placing"`
	// Moves is 4 or 8, or 0 where there is no choice.
	Moves int `json:"moves"`
	// Verdict tells of the route. Trouble is set if there is none, and Unusable if there is not even a maze.
	Verdict  string `json:"verdict"`
	Trouble  bool   `json:"trouble"`
	Unusable bool   `json:"unusable"`
}

// Value is one of the file's, for [control.FlipSolid].
type Value struct {
	Name  string `json:"name"`
	Text  string `json:"text"`
	Solid bool   `json:"solid"`
}

// Status returns what shows. It is shared: do not change it.
func (p *Preview) Status() *Import { return p.status }

func (p *Preview) describe() *Import {
	g, w := p.reading, p.maze.World
	status := &Import{Name: p.file.Name, Note: strings.Join(append(slices.Clip(p.notes), p.guessedEnds()...), " "), Placing: p.placing}
	for _, value := range p.values {
		status.Values = append(status.Values, Value{value, cmp.Or(strings.TrimSpace(value), "blank"), slices.Contains(g.Solid, value)})
	}
	if p.problem != nil {
		status.Sheet, status.Verdict, status.Trouble, status.Unusable = newLayout(g, nil).draw(), p.sentence(p.problem.Error()), true, true
		return status
	}
	status.Moves = world.GridMoves(w)
	status.Sheet, status.Verdict = newLayout(g, w).draw(), size(w)+", with no route from the start to the goal."
	if route := w.Shortest(nil); route != nil {
		status.Verdict = size(w) + ". The shortest route takes " + words.Count(len(route)-1, "move") + "."
	} else {
		status.Trouble = true
	}
	return status
}

func (p *Preview) guessedEnds() []string {
	switch start, goal := slices.Contains(p.reading.Guessed, format.SetStart), slices.Contains(p.reading.Guessed, format.SetGoal); {
	case start && goal:
		return []string{"The start and the goal are guesses."}
	case start:
		return []string{"The start is a guess."}
	case goal:
		return []string{"The goal is a guess."}
	}
	return nil
}

func size(w world.World) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(w.Size()), "[]"), " ", "×") + " cells"
}

// sentence makes one of a reader's message, less the file's name.
func (p *Preview) sentence(text string) string {
	text = strings.TrimPrefix(text, p.file.Name+": ")
	first, length := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[length:] + "."
}
