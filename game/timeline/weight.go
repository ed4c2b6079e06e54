package timeline

import (
	"math"
	"strconv"

	"lampless/game/internal/app"
	"lampless/game/internal/playback"
	"lampless/solver"
)

// Weight is the slider for the W of an A* that runs. [SetWeight] moves it.
type Weight struct {
	Value float64 `json:"value"`
	// The slider runs from 0 to Most, by Step.
	Most float64 `json:"most"`
	Step float64 `json:"step"`
	// Promise says what holds of the route at this W.
	Promise string `json:"promise"`
}

func weightStatus(a *app.App) *Weight {
	w, hasAStar := a.Roster.Weight()
	if !hasAStar || a.HasWalker() {
		return nil
	}
	status := &Weight{Value: float64(w) / 100, Most: max(5, math.Ceil(float64(w)/100)), Step: 0.1}
	switch {
	case w == 0:
		status.Promise = "No estimate: uniform-cost search"
	case status.Value <= 1:
		status.Promise = "Never too high: the cheapest route"
	default:
		status.Promise = "Costs at most " + w.String() + " × the cheapest"
	}
	return status
}

// setWeight runs the solvers again, and stays at the step that shows, or at the end.
func setWeight(a *app.App, c Command) error {
	w, err := solver.ParseWeight(strconv.FormatFloat(c.By, 'f', 2, 64))
	if err != nil {
		return err
	}
	if now, hasAStar := a.Roster.Weight(); hasAStar && now == w {
		return nil
	}
	step := a.Playback.Wanted()
	if a.Playback.Ended() {
		step = playback.End
	}
	if err := runChosen(a, a.Roster.SetWeight(w)); err != nil {
		return err
	}
	a.Playback.Seek(step)
	return nil
}
