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
	Lamp    color.NRGBA    // what is pointed out: the cursor, a search's latest place, a wall that a program claims
	Walker  color.NRGBA
	Trail   color.NRGBA // the ribbon along the best known way
	Ink     color.NRGBA
	Faint   color.NRGBA
	Bump    color.NRGBA
	Climb   color.NRGBA
	Fall    color.NRGBA
	Exit    color.NRGBA
	Thought color.NRGBA
	Route   color.NRGBA

	Open, Block        color.NRGBA    // the cells of a grid
	Mud                [2]color.NRGBA // the cheapest, and the dearest
	Frontier, Expanded color.NRGBA    // a search's cells

	Mine *MinePalette

	Ghost float32 // the opacity of what the solver does not know; a pale ground needs more
}

// Dark is the default theme.
var Dark = Palette{
	Ground: rgb(0x0b0f17), Plate: rgb(0x161d2c), Outline: rgb(0x2f3b55), Shadow: rgb(0x0e131e), Shade: rgb(0x0a0d1f),
	Depths: [3]color.NRGBA{rgb(0x372a86), rgb(0x2b8cc9), rgb(0xb9f3e4)}, Wall: rgb(0xd3dbea), Rock: rgb(0xa8866a),
	Lamp: rgb(0xffb545), Walker: rgb(0xfff6e3), Trail: rgb(0xffc23d), Ink: rgb(0xf2f5fb), Faint: rgb(0x7f8dab),
	Bump: rgb(0xff5c47), Climb: rgb(0x8fdcff), Fall: rgb(0xff7ac6), Exit: rgb(0x7dffa8), Thought: rgb(0xc9f3ff), Route: rgb(0xb4ff5c),
	Open: rgb(0x1b2538), Block: rgb(0x707c96), Mud: [2]color.NRGBA{rgb(0x94703f), rgb(0x5e3512)}, Frontier: rgb(0xd6f6ff), Expanded: rgb(0x1f62a3),
	Mine: &darkMine, Ghost: 0.3,
}

// Light is the theme for print and bright rooms.
var Light = Palette{
	Ground: rgb(0xf6f4ee), Plate: rgb(0xe9e6dd), Outline: rgb(0xb9b6ad), Shadow: rgb(0xd9d5cb), Shade: rgb(0x262b4a),
	Depths: [3]color.NRGBA{rgb(0x4f3fb0), rgb(0x55a9e2), rgb(0xc4f5dc)}, Wall: rgb(0x4b5673), Rock: rgb(0x9a7556),
	Lamp: rgb(0xffc759), Walker: rgb(0xfffaf0), Trail: rgb(0xffab1a), Ink: rgb(0x1b2233), Faint: rgb(0x6c7385),
	Bump: rgb(0xd92b12), Climb: rgb(0x0b63b8), Fall: rgb(0xc2187a), Exit: rgb(0x0a8a43), Thought: rgb(0x1d3f73), Route: rgb(0x6b21a8),
	Open: rgb(0xfbfaf6), Block: rgb(0x62656e), Mud: [2]color.NRGBA{rgb(0xdcbb8e), rgb(0x7a4d22)}, Frontier: rgb(0x0b4fc0), Expanded: rgb(0xb3daf7),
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

// Helmet is the colour of the miner's helmet and the mouse's ears, in either theme.
var Helmet = rgb(0xff9d14)
