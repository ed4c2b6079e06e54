package app

import (
	"math"
	"strconv"

	"lampless/bitmap/world"
	"lampless/game/internal/playback"
	"lampless/solver"
)

// Weight is the slider for the W of an A* that runs. [control.SetWeight] moves it.
type Weight struct {
	Value float64 `json:"value"`
	// The slider runs from 0 to Most, by Step.
	Most float64 `json:"most"`
	Step float64 `json:"step"`
	// Promise says what holds of the route at this W.
	Promise string `json:"promise"`
}

func weightStatus(a *application) *Weight {
	w, hasAStar := a.roster.Weight()
	if !hasAStar || a.hasWalker() {
		return nil
	}
	status := &Weight{Value: float64(w) / 100, Most: max(5, math.Ceil(float64(w)/100)), Step: 0.1}
	switch {
	case w == 0 || a.runs.Estimate == world.Zero:
		status.Promise = "No estimate: uniform-cost search"
	case !a.runs.Estimate.Admissible(a.maze().Shape):
		status.Promise = "h can be too high: no promise"
	case status.Value <= 1:
		status.Promise = "Never too high: the cheapest route"
	default:
		status.Promise = "Costs at most " + w.String() + " × the cheapest"
	}
	return status
}

func setWeight(a *application, weight float64) error {
	w, err := solver.ParseWeight(strconv.FormatFloat(weight, 'f', 2, 64))
	if err != nil {
		return err
	}
	if now, hasAStar := a.roster.Weight(); hasAStar && now == w {
		return nil
	}
	return keepingStep(a, func() error { return runChosen(a, a.roster.SetWeight(w)) })
}

// keepingStep makes a change that runs the solvers again, and stays at the step that shows, or at the end.
func keepingStep(a *application, change func() error) error {
	step := a.playback.Wanted()
	if a.playback.Ended() {
		step = playback.End
	}
	if err := change(); err != nil {
		return err
	}
	a.playback.Seek(max(step, a.mode.firstStep()))
	return nil
}
