package control

// Camera does not depend on the size of the screen.
type Camera struct {
	// Turn counts quarter turns, from 0 to 3.
	Turn int `json:"turn"`
	// Zoom is 1 when the maze just fits. 0 fits a maze that is legible so, and follows the walker in any other.
	Zoom float64 `json:"zoom"`
	// X and Y lead from the maze's middle to the picture's, in widths and heights of the maze.
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Follow bool    `json:"follow"`
	// Spread draws the levels apart.
	Spread bool `json:"spread"`
	// Cut is how many levels, or storeys, show from the bottom. 0 shows all.
	Cut int `json:"cut"`
	// Orbit is a part of a further quarter turn, from 0 up to 1.
	Orbit float64 `json:"orbit,omitempty"`
	// Tilt runs from 0, the usual view, to 1, a plan from straight above.
	Tilt float64 `json:"tilt,omitempty"`
	// Known, with a Zoom of 0, frames what the solver knows, and eases out as that grows.
	Known bool `json:"known,omitempty"`
	// Close shows the ground near the walker in a mine or a tower, wherever that can show what is asked for. They begin so.
	// Zoom is then the close view's, with 0 for 1, and the map behind it is framed to suit the maze.
	Close bool `json:"close,omitempty"`
}

// Layers are the parts of the picture that can be switched on and off.
type Layers struct {
	Truth    bool `json:"truth"`             // the true maze as a ghost, and its shortest route
	Thinking bool `json:"thinking"`          // the solver's marks, distances and plan
	TopDown  bool `json:"topDown"`           // one level from above, beside the main view
	Bits     bool `json:"bits"`              // the bit inspector
	Memory   bool `json:"memory,omitempty"`  // the solver's own bytes, which take the place of the inspector's
	Fastest  bool `json:"fastest,omitempty"` // a micromouse's fastest route
}
