package marks

import (
	"slices"

	"lampless/solver/grade"
)

// noHandin is the mistake of a student who has nothing that can be run.
const noHandin grade.Mistake = "nothing-to-run"

// Mistake is one kind, with the students who make it.
type Mistake struct {
	Text  string   `json:"text"`
	Names []string `json:"names"`
}

// Commonest returns a class's mistakes, the most frequent first.
func Commonest(marks []Mark) (mistakes []Mistake) {
	for _, m := range marks {
		for _, kind := range m.mistakes {
			text := kind.Title()
			if kind == noHandin {
				text = "Has nothing that can be run"
			}
			i := slices.IndexFunc(mistakes, func(known Mistake) bool { return known.Text == text })
			if i < 0 {
				i, mistakes = len(mistakes), append(mistakes, Mistake{Text: text})
			}
			if !slices.Contains(mistakes[i].Names, m.Name) {
				mistakes[i].Names = append(mistakes[i].Names, m.Name)
			}
		}
	}
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return len(b.Names) - len(a.Names) })
	return mistakes
}
