// Package clock times a micromouse in seconds, as a contest does. It compares
// routes and programs, and does not simulate a robot. docs/clubs.md has the model.
//
// Times are worked out in integers, so they are the same on every platform.
package clock

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Robot is how a mouse drives. Its zero value stands for [DefaultRobot].
type Robot struct {
	Top    float64 // speed, in m/s
	Accel  float64 // and braking, in m/s²
	Corner float64 // the speed between one straight and the next
	Turn   float64 // seconds for each 45°
	Pivot  float64 // seconds to turn right round, or to recover from hitting a wall
	Cell   float64 // a cell's side, in m
}

// DefaultRobot returns a good full-size mouse.
func DefaultRobot() Robot {
	return Robot{Top: 3, Accel: 10, Corner: 1, Turn: 0.02, Pivot: 0.3, Cell: 0.18}
}

// OrDefault returns the robot that r stands for.
func (r Robot) OrDefault() Robot {
	if r == (Robot{}) {
		return DefaultRobot()
	}
	return r
}

// Setting is one of a robot's numbers.
type Setting struct {
	Name  string  `json:"name"`
	Label string  `json:"label"` // with its unit
	Value float64 `json:"value"`
	// The range keeps the integers from overflowing.
	Least float64 `json:"least"`
	Most  float64 `json:"most"`
}

// Settings lists the robot's numbers.
func (r Robot) Settings() []Setting {
	r = r.OrDefault()
	return []Setting{
		{"top", "Top speed, m/s", r.Top, 0.01, 100},
		{"accel", "Acceleration, m/s²", r.Accel, 0.01, 1000},
		{"corner", "Corner speed, m/s", r.Corner, 0, 100},
		{"turn", "A 45° turn, s", r.Turn, 0, 100},
		{"pivot", "Turning round, s", r.Pivot, 0, 100},
		{"cell", "A cell's side, m", r.Cell, 0.001, 1},
	}
}

// ParseRobot reads a list such as "top=4,accel=12". What it leaves out is as in [DefaultRobot].
func ParseRobot(list string) (Robot, error) {
	r := DefaultRobot()
	settings, values := r.Settings(), []*float64{&r.Top, &r.Accel, &r.Corner, &r.Turn, &r.Pivot, &r.Cell}
	for item := range strings.SplitSeq(strings.ToLower(list), ",") {
		name, text, _ := strings.Cut(strings.Replace(item, ":", "=", 1), "=")
		i := slices.IndexFunc(settings, func(s Setting) bool { return s.Name == strings.TrimSpace(name) })
		value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		switch {
		case strings.TrimSpace(item) == "":
		case i < 0:
			return Robot{}, fmt.Errorf("a robot has no setting %.20q; choose from top, accel, corner, turn, pivot, cell, as in top=4.5,accel=12", name)
		case err != nil:
			return Robot{}, fmt.Errorf("a robot's %s needs a number, not %.20q", settings[i].Name, text)
		default:
			*values[i] = value
		}
	}
	return r, r.check()
}

// Check refuses a robot that cannot be timed.
func (r Robot) Check() error { return r.OrDefault().check() }

func (r Robot) check() error {
	if r == (Robot{}) {
		return errors.New("a robot's settings cannot all be 0")
	}
	for _, s := range r.Settings() {
		if !(s.Least <= s.Value && s.Value <= s.Most) {
			return fmt.Errorf("a robot's %s is from %g to %g, not %g", s.Name, s.Least, s.Most, s.Value)
		}
	}
	switch m := newModel(r); {
	case m.corner > m.top:
		return fmt.Errorf("a robot's corner speed, %g, cannot be above its top speed, %g", r.Corner, r.Top)
	case m.corner*m.corner > m.accel*m.cell:
		return fmt.Errorf("this robot cannot reach its corner speed of %g in half a cell; set corner to %g or less, or raise accel",
			r.Corner, math.Floor(100*math.Sqrt(r.Accel*r.Cell))/100)
	}
	return nil
}

// String lists the settings that differ from the default, as [ParseRobot] takes them.
func (r Robot) String() string {
	var list []string
	usual := DefaultRobot().Settings()
	for i, s := range r.Settings() {
		if s != usual[i] {
			list = append(list, s.Name+"="+strconv.FormatFloat(s.Value, 'f', -1, 64))
		}
	}
	return strings.Join(list, ",")
}

// Speed returns the speed so many half-steps into a straight, which begins at rest or at the corner speed.
func (r Robot) Speed(s Straight, fromRest bool, halfSteps float64) float64 {
	r = r.OrDefault()
	stride, first := r.Cell/2, r.Corner
	if s.diagonal() {
		stride = r.Cell / math.Sqrt2
	}
	if fromRest {
		first = 0
	}
	after := func(speed, halfSteps float64) float64 { return math.Sqrt(speed*speed + 2*r.Accel*stride*halfSteps) }
	return min(r.Top, after(first, halfSteps), after(r.Corner, float64(s.HalfSteps)-halfSteps))
}
