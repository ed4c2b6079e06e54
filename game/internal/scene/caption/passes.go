package caption

import (
	"lampless/game/internal/scene/view"
	"lampless/solver"
	"lampless/solver/words"
)

// passHeading names the pass of an iterative-deepening search, and its bound.
func passHeading(v *view.View) string {
	pass := v.Progress.Pass
	return "Pass " + words.Number(pass.Number) + ", with the bound at " + pass.Bound.Decimals(2)
}

// passReckoning sets the place just expanded against that bound, or says that the pass is over.
func passReckoning(v *view.View) string {
	at, notes := v.Motion.Event.At, v.Trace.Notes()
	line := "Expanded " + words.Place(v.World, at)
	switch g, numbered := v.Number(at); {
	case notes.CellNoteAt(v.World.Start(), v.Moment.Step).Mark == solver.Frontier:
		return "Nothing more is within the bound: raise it, and begin again"
	case !numbered || v.Shape.Gravity: // whose notes do not say what the bound is on
		return line
	case v.Progress.Rank.H > 0:
		return line + ", with f = g + h = " + v.Total(at, g)
	default:
		return line + ", at depth " + g.String()
	}
}
