package odds

import (
	"fmt"

	"lampless/solver/internal/chart"
)

// Knob is a weight that the tuner may turn, by about Step at a time.
type Knob struct {
	Name              string
	Least, Most, Step float64
}

// Knobs lists a terrain's weights. Within these bounds a probe's points fit in an int8.
var Knobs = []Knob{
	{"yield", 0, 6, 1}, {"crowded", 0, 20, 2}, {"near", 0, 6, 1}, {"beyond", 0, 6, 1}, {"floor", 0, 14, 1.5}, {"aimDown", 0, 6, 1},
	{"intoFloor", float64(lastResort + 1), float64(crackPoints - 1), 4}, {"intoRoof", float64(lastResort + 1), float64(crackPoints - 1), 4},
	{"toll", 0, 8, 1}, {"ambition", -10, 10, 1.5},
}

// Setting has a value for each of the Knobs, among passages and in open ground.
type Setting [2][10]int

// Current returns the setting in use.
func Current() (s Setting) {
	for i, w := range []*terrain{passages, openGround} {
		s[i] = [...]int{w.yield, w.crowded, w.near, w.beyond, w.floor, w.aimDown, int(w.intoFloor), int(w.intoRoof), w.toll, w.ambition}
	}
	return s
}

// Use changes the weights of every prospector, so none may be running.
func Use(s Setting) {
	of := func(v [10]int) *terrain {
		return newTerrain(weights{v[0], v[1], v[2], v[3], v[4], v[5], chart.Tag(v[6]), chart.Tag(v[7]), v[8], v[9]})
	}
	passages, openGround = of(s[0]), of(s[1])
}

// String writes the setting as terrain.go has it.
func (s Setting) String() (text string) {
	for i, name := range []string{"passages", "openGround"} {
		text += "\n" + name + " ="
		for j, knob := range Knobs {
			text += fmt.Sprintf(" %s: %d,", knob.Name, s[i][j])
		}
	}
	return text
}
