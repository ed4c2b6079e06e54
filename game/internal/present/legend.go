package present

import (
	"slices"

	"lampless/assets"
	"lampless/bitmap/world"
	"lampless/game/internal/maze"
	"lampless/game/internal/scene/labels"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver"
	"lampless/solver/words"
)

// Sign is an entry of the legend.
type Sign struct {
	Text string `json:"text"`
	Icon []Mark `json:"icon"`
}

// Cast is what kinds of run are on screen.
type Cast struct {
	Blind bool
	// Outside is set if a run is not a built-in solver's.
	Outside bool
	// Searches has what each search with a map orders its frontier by.
	Searches []solver.Rank
	// TooHigh is set if the estimate of one of them can be.
	TooHigh bool
}

// Legend returns the signs that a maze's map can show under a look.
func Legend(m *maze.Maze, look view.Look, cast Cast) (signs []Sign) {
	c := assets.Colors(look.Light)
	shape, walker := m.Shape, "The "+words.For(m.World).Walker
	cards := look.Notes && !shape.Gravity && cast.Searches != nil
	plain := cast.Blind || !cards // some run has the usual signs
	sign := func(shown bool, text string, icon ...Mark) {
		if shown {
			signs = append(signs, Sign{text, icon})
		}
	}
	sign(shape.Gravity, walker, miner(c)...)
	sign(!shape.Gravity, walker, fill(c.Walker, 22, 15, 11, 18, 5, 15, 5, 10, 12, 7), fill(assets.FixedInks[assets.Pink], 11, 8, 14, 5, 17, 8, 14, 11))
	sign(!look.Editing && plain, "Unknown", tile(c.Plate, 12), tileOutline(c.Outline))
	sign(shape.Gravity, "Floor, lighter when higher", tile(c.Depths[0], 18), tile(c.Depths[1], 12), tile(c.Depths[2], 6))
	sign(!shape.Walls, "Floor far overhead, as glass", tileOutline(c.Depths[2]))
	sign(!shape.Walls, "Rock that it has found", fill(c.Rock, 4, 10, 10, 4, 19, 7, 21, 17, 12, 21, 4, 18))
	sign(shape.Climbs(), "An open cell", tile(paint.WalkwayColor(c), 12))
	sign(shape.Blocks, "A block", square(c.Block))
	sign(world.HasMud(m.World), "Mud, darker when it costs more", fill(c.Mud[0], 3, 3, 12, 3, 12, 21, 3, 21), fill(c.Mud[1], 12, 3, 21, 3, 21, 21, 12, 21))
	sign(m.HasBits(), "A wall that it has found", wall(c.Wall))
	sign(shape.Gravity, "The move that it just tried", arrow(c.Ink, 4, 18, 1, -1)...)
	sign(plain, "A bump", fill(c.Bump, 12, 2, 21, 17, 3, 17), fill(c.Bump, 12, 22, 3, 7, 21, 7))
	sign(shape.Storeys, "A ladder", line(c.Climb, 8, 2, 8, 22), line(c.Climb, 16, 2, 16, 22), line(c.Climb, 8, 6, 16, 6, 16, 12, 8, 12, 8, 18, 16, 18))
	sign(shape.Gravity && !shape.Storeys, "A climb", arrow(c.Climb, 12, 20, 0, -1)...)
	sign(shape.Gravity, "A one-way drop", drop(c)...)
	sign(!look.Editing && shape.Gravity, "Best known way from the start", line(c.Trail, 2, 17, 11, 12, 16, 15, 22, 7))
	sign(!look.Editing && !shape.Gravity && plain, "Best known way from the start", square(c.Way))
	sign(!look.Editing && !shape.Gravity && plain, "Visited", square(c.Expanded[0]))
	sign(shape.Gravity, "The boundary, where exits are", dashes(c.Exit)...)
	sign(shape.Gravity, "An exit", line(c.Exit, 7, 3, 7, 22), fill(c.Exit, 7, 2, 20, 7, 7, 12))
	sign(!shape.Gravity, "The goal", fill(assets.FixedInks[assets.Rind], 5, 12, 15, 6, 19, 10, 19, 16, 5, 17))
	sign(look.Notes && shape.Gravity, "Its plan", dashes(c.Thought)...)
	sign(look.Notes && shape.Axes == 2 && plain, "Its plan", dashes(c.Ink)...)
	sign(look.Notes && plain, "Still to try", fill(c.Frontier, 7, 12, 12, 9, 17, 12, 12, 15))
	sign(look.Notes && shape.Axes == 2 && plain, "Distance, as it reckons", numeral(c.Ink))
	sign(look.Notes && shape.Axes == 2 && cast.Outside && plain, "A wall in its own map", wall(c.Declared))
	sign(look.Notes && shape.Axes == 2 && cast.Outside && plain, "A false wall in its map", line(c.Bump, 2, 12, 22, 12), cross(c.Bump, 6))
	if cards {
		signs = append(signs, searchSigns(c, cast.Searches, cast.TooHigh)...)
	}
	guided := look.Route && !(cards && look.Editing)
	sign(guided && !world.HasCosts(m.World), "The shortest route", slope(c.Route))
	sign(guided && world.HasCosts(m.World), "The cheapest route", slope(c.Route))
	sign(look.Fastest, "The fastest route, wider when faster", line(paint.SpeedColor(c, 0), 2, 17, 11, 12), fill(paint.SpeedColor(c, 1), 10, 11, 21, 3, 23, 10, 11, 14))
	sign(look.Editing && shape.Gravity, "A pit, never to be left", tile(c.Bump, 12), cross(c.Ink, 4))
	return signs
}

// ExplorerLegend returns the signs of an explorer's picture. back is set for D* Lite.
func ExplorerLegend(m *maze.Maze, look view.Look, back bool) []Sign {
	c := assets.Colors(look.Light)
	signs := []Sign{
		{"In view", []Mark{square(c.InView)}},
		{"Seen before", []Mark{square(c.Seen)}},
		{"Unseen, and taken to be open", []Mark{square(c.Unseen), line(c.Faint, 3, 3, 21, 3, 21, 21, 3, 21, 3, 3)}},
		{"A block", []Mark{square(c.Block)}},
	}
	if world.HasMud(m.World) {
		signs = append(signs, Sign{"Mud, darker when it costs more", []Mark{square(c.Mud[0])}})
	}
	if !look.Notes {
		return signs
	}
	signs = append(signs,
		Sign{"Its plan", []Mark{slope(c.Route)}},
		Sign{"What has spoilt the plan", []Mark{cross(c.Bump, 7)}},
		Sign{"Expanded by the last search", []Mark{square(paint.SearchedColor(c))}})
	if back {
		return append(signs, Sign{"g, above, is more than rhs: to be lowered", card(c.Frontier)}, Sign{"g is less than rhs: out of date", card(c.Fall)})
	}
	return append(signs, Sign{"On the frontier", card(c.Frontier)})
}

// searchSigns are those of the cards that searches with a map lay on a wall maze.
func searchSigns(c *assets.Palette, ranks []solver.Rank, tooHigh bool) []Sign {
	signs := []Sign{
		{"On the frontier", card(c.Frontier)},
		{"Expanded", []Mark{square(c.Expanded[1])}},
		{"The way to the latest cell, and at last the route", []Mark{square(c.Way)}},
		{"Towards the cell's parent", []Mark{fill(c.Ink, 7, 12, 16, 6, 16, 18)}},
	}
	for i, rank := range ranks {
		if !slices.Contains(ranks[:i], rank) {
			signs = append(signs, Sign{"Large: " + labels.NumbersOf(rank), []Mark{numeral(c.Ink)}})
		}
	}
	if slices.ContainsFunc(ranks, func(r solver.Rank) bool { return r.H > 0 }) {
		signs = append(signs, Sign{"Small: g at the left, h at the right", []Mark{line(c.Ink, 3, 4, 8, 4, 5, 11), line(c.Ink, 16, 4, 21, 4, 18, 11)}})
	}
	if tooHigh {
		signs = append(signs, Sign{"W·h is more than the true cost", []Mark{fill(c.Bump, 20, 6, 20, 20, 6, 20)}})
	}
	return signs
}
