package playback

import (
	"slices"

	"lampless/game/control"
)

// Fastest is in moves a second.
const Fastest = 1_000_000

// Followable is the most moves a second at which the eye can keep up with a walker that is seen close up.
const Followable = 16

// Speeds are those that a menu offers, slowest first.
var Speeds = []int{1, 2, 4, 8, 16, 32, 64, 256, 1024, 4096, control.Instant}

// Speed is in moves a second.
type Speed struct {
	Now int
	// Chosen is the viewer's own. Now goes back to it after a maze that suggested another.
	Chosen int
}

// Choose takes the viewer's own speed.
func (s *Speed) Choose(speed int) {
	s.Suggest(speed)
	s.Chosen = s.Now
}

// Suggest sets the speed for the present maze alone.
func (s *Speed) Suggest(speed int) { s.Now = min(max(speed, 0), Fastest) }

// Shift chooses the speed so many places on, or back, in [Speeds].
func (s *Speed) Shift(places int) {
	i := slices.IndexFunc(Speeds, func(speed int) bool { return speed == control.Instant || s.Now != control.Instant && speed >= s.Now })
	s.Choose(Speeds[min(max(i+min(places, len(Speeds)), 0), len(Speeds)-1)])
}
