// Package assets holds what Lampless shows and is not code: the palettes, the figures, the letters and the samples.
package assets

import "image/color"

// Palette is a theme's colours. Height runs from dark to light as well as
// through hues, and each accent goes with a shape of its own, so that nothing
// rests on telling two hues apart.
type Palette struct {
	Ground  color.NRGBA // the unknown
	Plate   color.NRGBA // the maze's footprint
	Outline color.NRGBA
	Shadow  color.NRGBA    // cast on the plate
	Shade   color.NRGBA    // what the sides of things are darkened with
	Depths  [3]color.NRGBA // floors: well below the walker, about level with it, and well above
	Wall    color.NRGBA    // of a tower or a wall maze
	Rock    color.NRGBA    // of a mine
	Lamp    color.NRGBA    // what is pointed out: the cursor, a search's latest place
	Walker  color.NRGBA
	Trail   color.NRGBA // the ribbon along the best known way in a mine
	Ink     color.NRGBA
	Faint   color.NRGBA
	Bump    color.NRGBA
	Climb   color.NRGBA
	Fall    color.NRGBA
	Exit    color.NRGBA
	Thought color.NRGBA
	Route   color.NRGBA

	Open, Block color.NRGBA    // the cells of a grid
	Mud         [2]color.NRGBA // the cheapest, and the dearest
	Declared    color.NRGBA    // the top of a wall in a program's own map, which must show beside Way
	LitStone    color.NRGBA    // the top of a wall beside the lamp
	Way         color.NRGBA    // the floor of a flat maze along the best known way
	Lit         color.NRGBA    // words about that way's end
	Glow        color.NRGBA    // the floor where a mouse's numbers are least
	Frontier    color.NRGBA    // what is yet to be tried
	Expanded    [2]color.NRGBA // where a solver has been: near the start, and far from it

	// InView, Seen and Unseen are the floors of an explorer.
	InView, Seen, Unseen color.NRGBA
	Mine                 *MinePalette

	Ghost float32 // the opacity of what the solver does not know; a pale ground needs more
}

// Dark is the default theme.
var Dark = Palette{
	Ground: rgb(0x0b0f17), Plate: rgb(0x161d2c), Outline: rgb(0x2f3b55), Shadow: rgb(0x0e131e), Shade: rgb(0x0a0d1f),
	Depths: [3]color.NRGBA{rgb(0x372a86), rgb(0x2b8cc9), rgb(0xb9f3e4)}, Wall: rgb(0xf4dcec), Rock: rgb(0xa8866a),
	Lamp: rgb(0xffb545), Walker: rgb(0xfff6e3), Trail: rgb(0xffc23d), Ink: rgb(0xf2f5fb), Faint: rgb(0x7f8dab),
	Bump: rgb(0xff5c47), Climb: rgb(0x8fdcff), Fall: rgb(0xff7ac6), Exit: rgb(0x7dffa8), Thought: rgb(0xc9f3ff), Route: rgb(0xb4ff5c),
	Open: rgb(0x181a42), Block: rgb(0xb4a2d8), Declared: rgb(0x8fe6ff), LitStone: rgb(0xffe6d2), Mud: [2]color.NRGBA{rgb(0x9c6838), rgb(0x7c4426)},
	Way: rgb(0xd88f42), Lit: rgb(0xffd08a), Glow: rgb(0x5c3e8c), Frontier: darkMine.Untried, Expanded: [2]color.NRGBA{rgb(0x363c8c), rgb(0x6462bc)},
	InView: rgb(0x5f7f9c), Seen: rgb(0x33445e), Unseen: rgb(0x090b1a),
	Mine: &darkMine, Ghost: 0.3,
}

// Light is the theme for print and bright rooms.
var Light = Palette{
	Ground: rgb(0xf6f4ee), Plate: rgb(0xe9e6dd), Outline: rgb(0xb9b6ad), Shadow: rgb(0xd9d5cb), Shade: rgb(0x262b4a),
	Depths: [3]color.NRGBA{rgb(0x4f3fb0), rgb(0x55a9e2), rgb(0xc4f5dc)}, Wall: rgb(0x5b4a6e), Rock: rgb(0x9a7556),
	Lamp: rgb(0xffc759), Walker: rgb(0xfffaf0), Trail: rgb(0xffab1a), Ink: rgb(0x1b2233), Faint: rgb(0x6c7385),
	Bump: rgb(0xd92b12), Climb: rgb(0x0b63b8), Fall: rgb(0xc2187a), Exit: rgb(0x0a8a43), Thought: rgb(0x1d3f73), Route: rgb(0x6b21a8),
	Open: rgb(0xfbfaf6), Block: rgb(0x8070a8), Declared: rgb(0x0b63b8), LitStone: rgb(0xb0607a), Mud: [2]color.NRGBA{rgb(0xd2b48e), rgb(0x7a5232)},
	Way: rgb(0xffc45c), Lit: rgb(0x96500a), Glow: rgb(0xecd0f0), Frontier: lightMine.Untried, Expanded: [2]color.NRGBA{rgb(0xcdd6f6), rgb(0xa4aeec)},
	InView: rgb(0xfff3c8), Seen: rgb(0xfbfaf6), Unseen: rgb(0xb9bcc9),
	Mine: &lightMine, Ghost: 0.42,
}

// Colors returns the dark or the light palette.
func Colors(lightTheme bool) *Palette {
	if lightTheme {
		return &Light
	}
	return &Dark
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

// Helmet is the colour of the miner's helmet, in either theme.
var Helmet = rgb(0xff9d14)
