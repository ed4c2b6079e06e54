package assets

import "image/color"

// MinePalette is a theme's colours for the close view of a mine. What is near the walker is warm, what it
// remembers is cool, and what it does not know is hardly there. Each pair runs from far or shaded to near or lit.
type MinePalette struct {
	Unknown            [2]color.NRGBA
	Glow, Shadow       color.NRGBA    // on the unknown: round the walker, and behind a rock
	Floor              [3]color.NRGBA // remembered, at the edge of the light, and underfoot
	RememberedRock     [2]color.NRGBA
	Rock, Hit          [2]color.NRGBA
	Lamplit            color.NRGBA // on a face of rock that is turned to the walker
	Sleeper, Rail, Ore [2]color.NRGBA
	Crystal            [2]color.NRGBA // two hues
	Gem                [2]color.NRGBA // the sign of what is untried
	Untried, Opening   color.NRGBA    // its glow, and the dark round it
	Roof               color.NRGBA    // that hangs over the picture
}

var darkMine = MinePalette{
	Unknown: [2]color.NRGBA{rgb(0x12173a), rgb(0x2c2c62)}, Glow: color.NRGBA{0xe8, 0x70, 0x58, 0x70}, Shadow: color.NRGBA{0x0c, 0x08, 0x28, 0xa0},
	Floor:          [3]color.NRGBA{rgb(0x6664a8), rgb(0xe68c62), rgb(0xffe9ae)},
	RememberedRock: [2]color.NRGBA{rgb(0x20265c), rgb(0x6a7cc8)}, Rock: [2]color.NRGBA{rgb(0x3e2a62), rgb(0xb49ac4)},
	Hit: [2]color.NRGBA{rgb(0xb01838), rgb(0xff7a54)}, Lamplit: rgb(0xffb070),
	Sleeper: [2]color.NRGBA{rgb(0x38407e), rgb(0xb0622e)}, Rail: [2]color.NRGBA{rgb(0x1c2050), rgb(0x56303c)}, Crystal: [2]color.NRGBA{rgb(0x7a86ff), rgb(0xd27cff)},
	Ore: [2]color.NRGBA{rgb(0xb4c4ff), rgb(0xffdc54)}, Untried: rgb(0x6cffe4), Opening: rgb(0x083848),
	Gem: [2]color.NRGBA{rgb(0x2cc4bc), rgb(0x90ffea)}, Roof: rgb(0x070916),
}

var lightMine = MinePalette{
	Unknown: [2]color.NRGBA{rgb(0xdcdce8), rgb(0xf0ecf0)}, Glow: color.NRGBA{0xff, 0xb0, 0x70, 0x70}, Shadow: color.NRGBA{0x50, 0x40, 0x80, 0x50},
	Floor:          [3]color.NRGBA{rgb(0xa4b6e8), rgb(0xf09c54), rgb(0xffd676)},
	RememberedRock: [2]color.NRGBA{rgb(0x5f6ca8), rgb(0xb6c2ec)}, Rock: [2]color.NRGBA{rgb(0x483468), rgb(0xb49ec4)},
	Hit: [2]color.NRGBA{rgb(0xb01838), rgb(0xff7a54)}, Lamplit: rgb(0xf4ac70),
	Sleeper: [2]color.NRGBA{rgb(0x7f8fc8), rgb(0xb0622e)}, Rail: [2]color.NRGBA{rgb(0x44508a), rgb(0x56303c)}, Crystal: [2]color.NRGBA{rgb(0x98a2f0), rgb(0xcc9ce8)},
	Ore: [2]color.NRGBA{rgb(0xe4eaff), rgb(0xffdc54)}, Untried: rgb(0x00786e), Opening: rgb(0x083848),
	Gem: [2]color.NRGBA{rgb(0x2cc4bc), rgb(0x90ffea)}, Roof: rgb(0xf6f4ee),
}
