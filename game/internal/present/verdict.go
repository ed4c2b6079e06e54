package present

import (
	"lampless/game/internal/maze"
	"lampless/solver/words"
)

// Verdict says whether an edited maze has a way out, and of any pits. trouble is set if it is unsound.
func Verdict(s *maze.Survey) (text string, trouble bool) {
	if s.Route == nil {
		return "There is no way out.", true
	}
	text = "The shortest route is " + words.Count(len(s.Route)-1, "move") + "."
	if s.Cost > 0 {
		text = "The cheapest route costs " + words.Cost(s.Cost) + "."
	}
	if len(s.Pits) > 0 {
		text += " The mine is unfair: " + words.Count(len(s.Pits), "spot") + ", crossed out, can be reached and never left."
	}
	return text, len(s.Pits) > 0
}

// Rules is how an edited maze stands with the rules of a micromouse contest.
type Rules struct {
	Summary string `json:"summary"`
	// Broken has a sentence for each rule that it breaks, errors first.
	Broken []string `json:"broken"`
}

// ContestRules words a survey's breaches, or returns nil for a maze that the rules do not apply to.
func ContestRules(s *maze.Survey) *Rules {
	if !s.Rules {
		return nil
	}
	rules, errorCount := &Rules{Summary: "Contest rules: all kept"}, 0
	for _, b := range s.Breaches {
		level := "Warning: "
		if b.Error {
			level, errorCount = "Error: ", errorCount+1
		}
		rules.Broken = append(rules.Broken, level+b.Text+".")
	}
	var counts []string
	if errorCount > 0 {
		counts = append(counts, words.Count(errorCount, "error"))
	}
	if warnings := len(rules.Broken) - errorCount; warnings > 0 {
		counts = append(counts, words.Count(warnings, "warning"))
	}
	if counts != nil {
		rules.Summary = "Contest rules: " + words.List(counts)
	}
	return rules
}
