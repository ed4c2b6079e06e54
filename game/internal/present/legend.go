package present

import (
	"image/color"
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

// IconGrid is the side of an icon.
const IconGrid = 24

// Mark is a part of an icon: a convex polygon, or a line through points. They are x and y in turn.
type Mark struct {
	Color  color.NRGBA `json:"color"`
	Filled bool        `json:"filled"`
	Points []int       `json:"points"`
}

func fill(c color.NRGBA, points ...int) Mark { return Mark{c, true, points} }

func line(c color.NRGBA, points ...int) Mark { return Mark{c, false, points} }

// tile is a floor whose middle is at the height y.
func tile(c color.NRGBA, y int) Mark { return fill(c, 1, y, 12, y-5, 23, y, 12, y+5) }

func cross(c color.NRGBA, half int) Mark {
	return line(c, 12-half, 12-half, 12+half, 12+half, 12, 12, 12-half, 12+half, 12+half, 12-half)
}

func chevron(c color.NRGBA, y, down int) Mark { return line(c, 7, y, 12, y+down, 17, y) }

func dashes(c color.NRGBA) []Mark {
	return []Mark{line(c, 2, 17, 6, 15), line(c, 10, 13, 14, 11), line(c, 18, 9, 22, 7)}
}

// arrow points from x, y along dx, dy, each of which is -1, 0 or 1.
func arrow(c color.NRGBA, x, y, dx, dy int) []Mark {
	neckX, neckY := x+9*dx, y+9*dy
	return []Mark{line(c, x, y, neckX, neckY), fill(c, neckX-4*dy, neckY+4*dx, x+16*dx, y+16*dy, neckX+4*dy, neckY-4*dx)}
}

func square(c color.NRGBA) Mark { return fill(c, 3, 3, 21, 3, 21, 21, 3, 21) }

func miner(c *assets.Palette) []Mark {
	return []Mark{fill(c.Walker, 9, 6, 15, 6, 16, 14, 14, 22, 10, 22, 8, 14), fill(c.Lamp, 7, 7, 9, 2, 15, 2, 17, 7)}
}

func drop(c *assets.Palette) []Mark {
	return []Mark{chevron(c.Fall, 3, 4), chevron(c.Fall, 10, 4), chevron(c.Fall, 17, 4)}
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
	sign(!look.Editing && plain, "Unknown", tile(c.Plate, 12), line(c.Outline, 1, 12, 12, 7, 23, 12, 12, 17, 1, 12))
	sign(shape.Gravity, "Floor, lighter when higher", tile(c.Depths[0], 18), tile(c.Depths[1], 12), tile(c.Depths[2], 6))
	sign(!shape.Walls, "Floor far overhead, as glass", line(c.Depths[2], 1, 12, 12, 7, 23, 12, 12, 17, 1, 12))
	sign(!shape.Walls, "Rock that it has found", fill(c.Rock, 4, 10, 10, 4, 19, 7, 21, 17, 12, 21, 4, 18))
	sign(shape.Climbs(), "An open cell", tile(paint.WalkwayColor(c), 12))
	sign(shape.Blocks, "A block", square(c.Block))
	sign(world.HasMud(m.World), "Mud, darker when it costs more", fill(c.Mud[0], 3, 3, 12, 3, 12, 21, 3, 21), fill(c.Mud[1], 12, 3, 21, 3, 21, 21, 12, 21))
	sign(m.HasBits(), "A wall that it has found", fill(c.Wall, 3, 14, 21, 5, 21, 11, 3, 20))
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
	sign(look.Notes && shape.Axes == 2 && plain, "Distance, as it reckons", line(c.Ink, 8, 6, 16, 6, 11, 18))
	sign(look.Notes && shape.Axes == 2 && cast.Outside && plain, "A wall in its own map", fill(c.Declared, 3, 14, 21, 5, 21, 11, 3, 20))
	sign(look.Notes && shape.Axes == 2 && cast.Outside && plain, "A false wall in its map", line(c.Bump, 2, 12, 22, 12), cross(c.Bump, 6))
	if cards {
		signs = append(signs, searchSigns(c, cast.Searches, cast.TooHigh)...)
	}
	guided := look.Route && !(cards && look.Editing)
	sign(guided && !world.HasCosts(m.World), "The shortest route", line(c.Route, 2, 17, 22, 7))
	sign(guided && world.HasCosts(m.World), "The cheapest route", line(c.Route, 2, 17, 22, 7))
	sign(look.Fastest, "The fastest route, wider when faster", line(paint.SpeedColor(c, 0), 2, 17, 11, 12), fill(paint.SpeedColor(c, 1), 10, 11, 21, 3, 23, 10, 11, 14))
	sign(look.Editing && shape.Gravity, "A pit, never to be left", tile(c.Bump, 12), cross(c.Ink, 4))
	return signs
}

// ExplorerLegend returns the signs of an explorer's picture. back is set for D* Lite.
func ExplorerLegend(m *maze.Maze, look view.Look, back bool) []Sign {
	c := assets.Colors(look.Light)
	card := func(c color.NRGBA) []Mark {
		return []Mark{line(c, 6, 3, 18, 3, 21, 6, 21, 18, 18, 21, 6, 21, 3, 18, 3, 6, 6, 3)}
	}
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
		Sign{"Its plan", []Mark{line(c.Route, 2, 17, 22, 7)}},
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
		{"On the frontier", []Mark{line(c.Frontier, 6, 3, 18, 3, 21, 6, 21, 18, 18, 21, 6, 21, 3, 18, 3, 6, 6, 3)}},
		{"Expanded", []Mark{square(c.Expanded[1])}},
		{"The way to the latest cell, and at last the route", []Mark{square(c.Way)}},
		{"Towards the cell's parent", []Mark{fill(c.Ink, 7, 12, 16, 6, 16, 18)}},
	}
	for i, rank := range ranks {
		if !slices.Contains(ranks[:i], rank) {
			signs = append(signs, Sign{"Large: " + labels.NumbersOf(rank), []Mark{line(c.Ink, 8, 6, 16, 6, 11, 18)}})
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
