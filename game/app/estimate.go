package app

import (
	"slices"

	"lampless/bitmap/world"
	"lampless/game/internal/runs"
	"lampless/solver"
)

// EstimateStatus is the choice of the searches' h, which [control.SetEstimate] makes.
type EstimateStatus struct {
	Name    string   `json:"name"`
	Choices []Choice `json:"choices"`
	// Hint says what the chosen one is, and whether it can be too high.
	Hint string `json:"hint"`
}

var estimateHints = map[world.Estimate]string{
	"":              "The least that the way could cost with nothing in it.",
	world.Manhattan: "The way in straight moves.",
	world.Octile:    "The way in diagonal moves, and then straight ones.",
	world.Euclid:    "The length of a straight line.",
	world.Zero:      "No estimate at all.",
}

func estimateStatus(a *application) *EstimateStatus {
	estimates := func(e runs.Entrant) bool {
		search, _ := solver.SearchNamed(e.Name)
		return e.Builtin && e.Mapped && search.Rank.H > 0
	}
	chosen := a.runs.Estimate
	if a.hasWalker() || chosen == "" && !slices.ContainsFunc(a.roster.Lineup(), estimates) {
		return nil
	}
	status := &EstimateStatus{Name: string(chosen), Choices: []Choice{{"", "usual"}}, Hint: estimateHints[chosen] + " It is never too high."}
	for _, e := range world.Estimates {
		status.Choices = append(status.Choices, Choice{string(e), string(e)})
	}
	if !chosen.Admissible(a.maze().Shape) {
		status.Hint = estimateHints[chosen] + " Here that can be too high, so A* may miss the cheapest route."
	}
	return status
}

func setEstimate(a *application, name string) error {
	estimate, err := world.ParseEstimate(name)
	if err != nil || estimate == a.runs.Estimate {
		return err
	}
	return a.ifAgreed(quizScore, func() error {
		return keepingStep(a, func() error {
			a.runs.Estimate = estimate
			a.clearAnswers("")
			a.startRuns()
			return nil
		})
	})
}

func setMoves(a *application, moves int) error {
	if w, err := world.WithMoves(a.maze().World, moves); err != nil || w == a.maze().World {
		return err
	}
	return keepingStep(a, func() error {
		return a.changeVersion(func() error { return a.history.SetMoves(moves) })
	})
}
