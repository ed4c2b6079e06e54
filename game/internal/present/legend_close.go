package present

import (
	"lampless/assets"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// CloseLegend returns the signs of the close view.
func CloseLegend(look view.Look) []Sign {
	c := assets.Colors(look.Light)
	mine := c.Mine
	signs := []Sign{
		{"The walker", miner(c)},
		{"Floor near it", []Mark{tile(mine.Floor[2], 12)}},
		{"Floor that it remembers", []Mark{tile(mine.Floor[0], 12)}},
		{"Unknown", []Mark{tile(mine.Unknown[1], 12)}},
		{"Rock that it has hit", append(boulder(mine.Rock), cross(c.Ink, 3))},
		{"The rock just hit", boulder(mine.Hit)},
		{"Untried, level", []Mark{line(mine.Untried, 7, 8, 9, 4, 15, 4, 17, 8, 12, 13, 12, 16), line(mine.Untried, 12, 19, 12, 22)}},
		{"Untried, a level up", []Mark{fill(mine.Untried, 12, 6, 19, 18, 5, 18)}},
		{"Untried, a level down", []Mark{fill(mine.Untried, 12, 18, 5, 6, 19, 6)}},
		{"Untried, farther off", []Mark{fill(paint.Mix(mine.Unknown[1], mine.Untried, 0.6), 12, 5, 17, 12, 12, 19, 7, 12)}},
		{"Its last steps", []Mark{line(mine.Sleeper[1], 5, 19, 9, 14), line(mine.Sleeper[1], 15, 12, 19, 7)}},
		{"Best known way from the start", rails(mine.Sleeper[1], mine.Rail[0])},
		{"A step up or down", arrow(c.Climb, 12, 20, 0, -1)},
		{"A one-way drop", drop(c)},
		{"The boundary, where exits are", []Mark{line(c.Exit, 2, 16, 22, 8)}},
	}
	if look.Notes {
		signs = append(signs, Sign{"Its plan", []Mark{line(mine.Untried, 4, 6, 10, 12, 4, 18), line(mine.Untried, 14, 6, 20, 12, 14, 18)}})
	}
	return signs
}
