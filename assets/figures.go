package assets

import "image/color"

// Patch is some parts of a figure in one ink, and within one dark outline if it is Outlined.
// A figure is a list of patches, in the order of painting.
type Patch struct {
	Ink      int
	Outlined bool
	Parts    []Part
}

// Part is one stroke of a figure, in units of the figure's size.
type Part struct {
	Form int
	At   [6]float32
	Size float32
	Out  [6]float32 // how a triangle's corners move to make its outline
	Fine bool       // its outline is half as wide
}

// The forms of a part, and what its At and Size hold.
const (
	Line     = iota // x, y, x, y; the width
	Ball            // x, y; the radius
	Oval            // x, y, the radius along y; the radius along x
	Triangle        // x, y, x, y, x, y
)

// The inks.
const (
	Skin  = iota // the theme's Walker
	Black        // the theme's Shade
	Bright
	Wood
	Pink
	Rind
	Curd
	Fur
	Inks
)

// FixedInks are those that no theme changes.
var FixedInks = [Inks]color.NRGBA{
	Bright: Helmet, Wood: rgb(0xc07a3e),
	Pink: rgb(0xff8fa8), Rind: rgb(0xf2b01e), Curd: rgb(0xffe566), Fur: rgb(0xdcc8d8),
}

type xy = [6]float32

// MinerFromAbove is its shoulders and its helmet.
var MinerFromAbove = []Patch{{Skin, true, []Part{{Form: Ball, Size: 0.45}}}, {Bright, false, []Part{{Form: Ball, Size: 0.27}}}}

// Mouse is in profile: its tail and feet, far ear, body and head, near ear, eye and nose. x runs forwards, and y upwards.
var Mouse = []Patch{
	{Pink, true, []Part{
		{Form: Line, At: xy{-0.6, 0.2, -0.9, 0.24}, Size: 0.09, Fine: true},
		{Form: Line, At: xy{-0.9, 0.24, -1.04, 0.48}, Size: 0.08, Fine: true},
		{Form: Line, At: xy{-1.04, 0.48, -0.96, 0.76}, Size: 0.06, Fine: true},
		{Form: Oval, At: xy{-0.26, -0.04, 0.08}, Size: 0.17, Fine: true},
		{Form: Oval, At: xy{0.3, 0.06, 0.07}, Size: 0.13, Fine: true},
	}},
	{Skin, true, []Part{{Form: Ball, At: xy{0.52, 0.86}, Size: 0.22}}},
	{Pink, false, []Part{{Form: Ball, At: xy{0.54, 0.86}, Size: 0.13}}},
	{Skin, true, []Part{
		{Form: Oval, At: xy{-0.18, 0.38, 0.39}, Size: 0.52},
		{Form: Ball, At: xy{0.36, 0.46}, Size: 0.31},
		{Form: Triangle, At: xy{0.5, 0.73, 0.96, 0.3, 0.42, 0.16}, Out: xy{0.5, 1, 2, -0.5, 0, -1}},
	}},
	{Fur, false, []Part{{Form: Oval, At: xy{-0.2, 0.26, 0.26}, Size: 0.45}}},
	{Skin, false, []Part{{Form: Oval, At: xy{-0.12, 0.42, 0.27}, Size: 0.46}}},
	{Skin, true, []Part{{Form: Ball, At: xy{0.1, 0.84}, Size: 0.29, Fine: true}}},
	{Pink, false, []Part{{Form: Ball, At: xy{0.11, 0.83}, Size: 0.19}}},
	{Black, false, []Part{{Form: Ball, At: xy{0.54, 0.48}, Size: 0.075}}},
	{Pink, true, []Part{{Form: Ball, At: xy{0.94, 0.31}, Size: 0.08, Fine: true}}},
}

// MouseFromAbove is its tail, body and snout, then its ears, nose and eyes. x runs forwards, and y to its right.
var MouseFromAbove = []Patch{
	{Pink, true, []Part{{Form: Line, At: xy{-0.5, 0, -0.85, 0.06}, Size: 0.1}, {Form: Line, At: xy{-0.85, 0.06, -0.95, 0.42}, Size: 0.08}}},
	{Skin, true, []Part{
		{Form: Triangle, At: xy{0.9, 0, 0.1, 0.42, 0.1, -0.42}, Out: xy{2, 0, 0, 1, 0, -1}},
		{Form: Ball, At: xy{0.05, 0}, Size: 0.43},
		{Form: Ball, At: xy{-0.22, 0}, Size: 0.46},
	}},
	{Pink, true, []Part{{Form: Ball, At: xy{0.2, -0.4}, Size: 0.24}, {Form: Ball, At: xy{0.2, 0.4}, Size: 0.24}, {Form: Ball, At: xy{0.88, 0}, Size: 0.08, Fine: true}}},
	{Black, false, []Part{{Form: Ball, At: xy{0.52, -0.12}, Size: 0.06}, {Form: Ball, At: xy{0.52, 0.12}, Size: 0.06}}},
}

// Cheese is the prize at a mouse's goal: a wedge about the origin, with y downwards.
var Cheese = []Patch{
	{Rind, true, []Part{
		{Form: Triangle, At: xy{-0.8, 0.02, 0.8, -0.16, 0.8, 0.44}, Out: xy{-1, -1, 1, -1, 1, 1}},
		{Form: Triangle, At: xy{-0.8, 0, 0.8, 0.42, -0.8, 0.56}, Out: xy{-1, -1, 1, 1, -1, 1}},
		{Form: Triangle, At: xy{-0.8, 0.02, 0.3, -0.62, 0.8, -0.16}, Out: xy{-1, -0.6, 0, -1.3, 1, -0.5}},
	}},
	{Curd, false, []Part{{Form: Triangle, At: xy{-0.8, 0.02, 0.3, -0.62, 0.8, -0.16}}}},
	{Rind, false, []Part{{Form: Oval, At: xy{0.22, -0.3, 0.07}, Size: 0.14}}},
	{Wood, false, []Part{{Form: Ball, At: xy{-0.42, 0.27}, Size: 0.11}, {Form: Ball, At: xy{0.04, 0.14}, Size: 0.08}, {Form: Ball, At: xy{0.46, 0.18}, Size: 0.14}}},
}
