package app

import (
	"slices"

	"lampless/game/control"
)

const racing = "race"

// Activities lists what [control.Begin] takes: the modes, with a race beside watching.
func Activities() (all []Choice) {
	for _, kind := range modes {
		all = append(all, Choice{string(kind.name), kind.label})
	}
	return slices.Insert(all, 1, Choice{racing, "Race"})
}

func activity(a *application) string {
	if a.isWatching() && len(a.runs.All) > 1 {
		return racing
	}
	return string(a.mode.name())
}

// begin is a press of one of the mode buttons. Watching and racing begin to play, and only a race has several solvers.
func begin(a *application, name string) error {
	switch {
	case name == activity(a):
		return nil
	case name == racing:
		a.roster.Race()
		a.watch()
		a.startRuns()
	default:
		if err := a.switchTo(control.Mode(name)); err != nil {
			return err
		}
		if len(a.roster.Lineup()) > 1 {
			a.roster.Solo()
			a.startRuns()
		}
	}
	if a.isWatching() {
		a.playback.Play()
	}
	return nil
}

// runChosen starts the solvers that were just chosen, unless choosing failed.
func runChosen(a *application, choosing error) error {
	if choosing != nil {
		return choosing
	}
	if a.hasWalker() {
		a.watch()
	}
	a.startRuns()
	return nil
}
