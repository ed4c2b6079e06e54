package scene

import (
	"slices"
	"strconv"

	"lampless/bitmap/world"
)

// nameFall labels the longest fall of the best known way, unless the walker has only just made it.
func (a *annotation) nameFall() {
	a.knots()
	places, longest, levels := a.ribbon.places, 0, 1
	for i := 2; i < len(places); i++ {
		if drop := places[i].Z - places[i-1].Z; drop > levels && a.shows(places[i-1]) {
			longest, levels = i, drop
		}
	}
	if longest == 0 {
		return
	}
	landing := places[longest-1]
	if at := a.frame.Pixel(a.Place(landing).Towards(a.Place(landing.Up(levels)), 0.3)); a.free(Rect{at, at}) {
		a.callout(at, longStem, "a drop of "+strconv.Itoa(levels)+" levels", a.colors.Fall)
	}
}

// nameLevels numbers the crests and the troughs of the best known way, and then its longest level stretches.
// That ties the gauge's colours to the ground, and tells apart the parts that cross in the picture.
func (a *annotation) nameLevels() {
	const shortest, most = 4, 4
	a.knots()
	type stretch struct {
		middle world.Pos
		length int
		words  string
	}
	var stretches []stretch
	places := a.ribbon.places
	for from, to := 0, 0; from < len(places); from = to {
		z := places[from].Z
		for to < len(places) && places[to].Z == z {
			to++
		}
		s := stretch{places[(from+to)/2], to - from, "level "}
		if from > 0 && to < len(places) && (places[from-1].Z > z) == (places[to].Z > z) {
			s.length += abs(a.motion.place().Z-z) + abs(a.world.Start().Z-z)
			if s.words = "up to level "; places[to].Z > z {
				s.words = "down to level "
			}
		}
		if s.length >= shortest {
			stretches = append(stretches, s)
		}
	}
	slices.SortStableFunc(stretches, func(p, q stretch) int { return q.length - p.length })
	named := []int{a.motion.place().Z, a.world.Start().Z}
	for _, s := range stretches {
		p := s.middle
		isNew := !slices.ContainsFunc(named[2:], func(z int) bool { return abs(z-p.Z) < 2 }) && !slices.Contains(named, p.Z)
		if at := a.frame.Pixel(a.Place(p)); len(named) < 2+most && isNew && a.shows(p) && a.free(Rect{at, at}) {
			a.callout(at, longStem, s.words+strconv.Itoa(p.Z), mix(a.colors.Outline, a.colors.Faint, 0.35))
			named = append(named, p.Z)
		}
	}
}
