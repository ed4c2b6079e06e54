package assets

import "image/color"

// MinePalette is a theme's colours for the close view of a mine. What is near the walker is warm, what it
// remembers is blue, and what it does not know is hardly there. Each pair runs from far or shaded to near or lit.
type MinePalette struct {
	Unknown            [2]color.NRGBA
	Floor              [3]color.NRGBA // remembered, at the edge of the light, and underfoot
	RememberedRock     [2]color.NRGBA
	Rock, Hit          [2]color.NRGBA
	Lamplit            color.NRGBA // on a face of rock that is turned to the walker
	Sleeper, Rail, Ore [2]color.NRGBA
	Untried            color.NRGBA
}

var darkMine = MinePalette{
	Unknown: [2]color.NRGBA{rgb(0x171a30), rgb(0x33294a)}, Floor: [3]color.NRGBA{rgb(0x4a5890), rgb(0xd08a50), rgb(0xffe0a0)},
	RememberedRock: [2]color.NRGBA{rgb(0x1a1d40), rgb(0x56629c)}, Rock: [2]color.NRGBA{rgb(0x382a50), rgb(0x9f8aa6)},
	Hit: [2]color.NRGBA{rgb(0xa01c30), rgb(0xff7455)}, Lamplit: rgb(0xf4aa68),
	Sleeper: [2]color.NRGBA{rgb(0x2c3260), rgb(0xa05a2e)}, Rail: [2]color.NRGBA{rgb(0xb4c0f0), rgb(0x4c2c34)},
	Ore: [2]color.NRGBA{rgb(0x8fa0e0), rgb(0xffd34e)}, Untried: rgb(0x5cf2dc),
}

var lightMine = MinePalette{
	Unknown: [2]color.NRGBA{rgb(0xe6e4e4), rgb(0xe2d9d4)}, Floor: [3]color.NRGBA{rgb(0xaebfe2), rgb(0xeea25c), rgb(0xffd27a)},
	RememberedRock: [2]color.NRGBA{rgb(0x5f6c9e), rgb(0xb2bcdc)}, Rock: [2]color.NRGBA{rgb(0x453658), rgb(0xa896ae)},
	Hit: [2]color.NRGBA{rgb(0xa01c30), rgb(0xff7455)}, Lamplit: rgb(0xe8a56c),
	Sleeper: [2]color.NRGBA{rgb(0x7f8fbe), rgb(0xa05a2e)}, Rail: [2]color.NRGBA{rgb(0x44507e), rgb(0x4c2c34)},
	Ore: [2]color.NRGBA{rgb(0xe4eaff), rgb(0xffd34e)}, Untried: rgb(0x00857a),
}
