package assets

// Patch is some parts of a figure in one ink, and within one dark outline if it is Outlined.
// A figure is a list of patches, in the order of painting.
type Patch struct {
	Ink      int
	Outlined bool
	Parts    []Part
}

// Part is one stroke of a figure, in units of the figure's size.
type Part struct {
	Form  int
	At    [6]float32
	Size  float32
	Out   [6]float32 // how a triangle's corners move to make its outline
	Joint int        // that lifts a line's end
	Fine  bool       // its outline is half as wide
}

// The forms of a part, and what its At and Size hold.
const (
	Line     = iota // x, y, x, y; the width
	Ball            // x, y; the radius
	Dome            // the upper half of a ball
	Oval            // x, y, the radius along y; the radius along x
	Triangle        // x, y, x, y, x, y
)

// The inks, and the joints.
const (
	Skin, Bright, Black       = 0, 1, 2
	LeftFoot, RightFoot, Hand = 1, 2, 3
)

type xy = [6]float32

// Miner faces the viewer. Its feet are at the origin, and y grows downwards.
var Miner = []Patch{
	{Skin, true, []Part{
		{Form: Line, At: xy{-0.12, -0.5, -0.14, -0.07}, Size: 0.17, Joint: LeftFoot},
		{Form: Line, At: xy{-0.2, -0.95, -0.42, 0}, Size: 0.13, Joint: Hand},
		{Form: Line, At: xy{0.12, -0.5, 0.14, -0.07}, Size: 0.17, Joint: RightFoot},
		{Form: Line, At: xy{0.2, -0.95, 0.42, 0}, Size: 0.13, Joint: Hand},
		{Form: Oval, At: xy{0, -0.75, 0.38}, Size: 0.28},
		{Form: Ball, At: xy{0, -1.36}, Size: 0.28},
	}},
	{Bright, true, []Part{{Form: Dome, At: xy{0, -1.42}, Size: 0.31}, {Form: Line, At: xy{-0.36, -1.42, 0.36, -1.42}, Size: 0.08, Fine: true}}},
}

// MinerFromAbove is its shoulders and its helmet.
var MinerFromAbove = []Patch{{Skin, true, []Part{{Form: Ball, Size: 0.45}}}, {Bright, false, []Part{{Form: Ball, Size: 0.27}}}}

// Mouse is in profile: its tail, body and snout, then its ear, eye and nose. x runs forwards, and y upwards.
var Mouse = []Patch{
	{Skin, true, []Part{
		{Form: Line, At: xy{-0.6, 0.25, -1, 0.35}, Size: 0.09},
		{Form: Line, At: xy{-1, 0.35, -1.15, 0.8}, Size: 0.07},
		{Form: Oval, At: xy{-0.12, 0.42, 0.42}, Size: 0.6},
		{Form: Triangle, At: xy{0.1, 0.8, 1, 0.24, 0.1, 0.04}, Out: xy{0, 1, 2, 0, 0, -1}},
	}},
	{Skin, true, []Part{{Form: Ball, At: xy{0.2, 0.88}, Size: 0.27, Fine: true}}},
	{Bright, false, []Part{{Form: Ball, At: xy{0.2, 0.88}, Size: 0.17}}},
	{Black, false, []Part{{Form: Ball, At: xy{0.56, 0.42}, Size: 0.065}}},
	{Bright, false, []Part{{Form: Ball, At: xy{0.98, 0.25}, Size: 0.09}}},
}

// MouseFromAbove is its tail, snout and body, then its nose and ears. x runs forwards, and y to its right.
var MouseFromAbove = []Patch{
	{Skin, true, []Part{
		{Form: Line, At: xy{-0.5, 0, -0.85, 0.12}, Size: 0.1},
		{Form: Line, At: xy{-0.85, 0.12, -1.1, -0.08}, Size: 0.08},
		{Form: Triangle, At: xy{0.9, 0, 0.1, 0.42, 0.1, -0.42}, Out: xy{2, 0, 0, 1, 0, -1}},
		{Form: Oval, At: xy{-0.1, 0, 0.48}, Size: 0.48},
		{Form: Ball, At: xy{-0.1, 0}, Size: 0.5},
	}},
	{Black, false, []Part{{Form: Ball, At: xy{0.88, 0}, Size: 0.12}}},
	{Bright, true, []Part{{Form: Ball, At: xy{0.28, -0.33}, Size: 0.22, Fine: true}}},
	{Bright, true, []Part{{Form: Ball, At: xy{0.28, 0.33}, Size: 0.22, Fine: true}}},
}
