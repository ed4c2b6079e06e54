package present

import (
	"image/color"

	"lampless/assets"
	"lampless/game/internal/scene/paint"
)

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

func tileOutline(c color.NRGBA) Mark { return line(c, 1, 12, 12, 7, 23, 12, 12, 17, 1, 12) }

func wall(c color.NRGBA) Mark { return fill(c, 3, 14, 21, 5, 21, 11, 3, 20) }

func slope(c color.NRGBA) Mark { return line(c, 2, 17, 22, 7) }

func numeral(c color.NRGBA) Mark { return line(c, 8, 6, 16, 6, 11, 18) }

func card(c color.NRGBA) []Mark {
	return []Mark{line(c, 6, 3, 18, 3, 21, 6, 21, 18, 18, 21, 6, 21, 3, 18, 3, 6, 6, 3)}
}

func miner(c *assets.Palette) []Mark {
	return []Mark{fill(c.Walker, 9, 6, 15, 6, 16, 14, 14, 22, 10, 22, 8, 14), fill(c.Lamp, 7, 7, 9, 2, 15, 2, 17, 7)}
}

func drop(c *assets.Palette) []Mark {
	return []Mark{chevron(c.Fall, 3, 4), chevron(c.Fall, 10, 4), chevron(c.Fall, 17, 4)}
}

func boulder(shades [2]color.NRGBA) []Mark {
	return []Mark{
		fill(paint.Mix(shades[0], shades[1], 0.55), 2, 18, 3, 8, 14, 11, 13, 22),
		fill(paint.Mix(shades[0], shades[1], 0.3), 13, 22, 14, 11, 21, 7, 22, 17),
		fill(shades[1], 3, 8, 8, 2, 16, 2, 21, 7, 14, 11),
	}
}

func rails(sleeper, rail color.NRGBA) []Mark {
	return []Mark{
		line(sleeper, 5, 5, 5, 19), line(sleeper, 12, 5, 12, 19), line(sleeper, 19, 5, 19, 19),
		line(rail, 1, 8, 23, 8), line(rail, 1, 16, 23, 16),
	}
}
