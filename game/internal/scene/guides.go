package scene

import "lampless/bitmap/world"

// guides are what the viewer may be shown and the solver never is.
type guides struct {
	// route is the shortest route in pieces that span at most one level, each from the point that draws it.
	route map[world.Pos][]world.Pos
	exit  world.Pos // where the route ends
	pits  map[world.Pos]bool
	Contest
}

// SetGuides gives the shortest route, shown if the look asks for it, and the pits to be marked.
func (s *Scene) SetGuides(route, pits []world.Pos) {
	s.guides = guides{route: map[world.Pos][]world.Pos{}, pits: map[world.Pos]bool{}}
	for i := 1; i < len(route); i++ {
		s.addToRoute(route[i-1], route[i])
		s.guides.exit = route[i]
	}
	for _, pit := range pits {
		s.guides.pits[pit] = true
	}
	s.redrawAll()
}

func (s *Scene) addToRoute(from, to world.Pos) {
	add := func(owner, end world.Pos) { s.guides.route[owner] = append(s.guides.route[owner], end) }
	if s.style == blocks && abs(to.Z-from.Z) == 1 { // a stair, whose upper block is painted last
		if from.Z < to.Z {
			from, to = to, from
		}
		add(from, to)
		return
	}
	corner := s.corner(from, to)
	if corner.Z == from.Z {
		add(from, corner)
	} else {
		add(to, corner)
	}
	for corner.Z = min(from.Z, to.Z); corner.Z < max(from.Z, to.Z); corner.Z++ {
		add(corner, corner.Up(1))
	}
}

// guide draws a point's share of the guides.
func (d *drawing) guide(p world.Pos) {
	if d.look.Unknown == Unseen {
		return
	}
	at := d.proj.floor(p)
	if d.guides.pits[p] {
		halfX, halfY := d.half(p)
		d.pens[decals].tile(at, halfX, halfY, fade(d.colors.Bump, 0.45))
		d.pens[decals].cross(d.proj.point(at), 0.2, 0.09, d.colors.Ink)
	}
	if !d.look.Route || d.look.Editing && d.showsSearch() { // where the search shows its own
		return
	}
	for _, end := range d.guides.route[p] {
		pass := decals
		if end.Z > p.Z || d.showsSearchPlan() { // or the next cell's card would cover it
			pass = raised
		}
		d.pens[pass].line(d.proj.point(at), d.Place(end), 0.15*d.signScale(), d.colors.Route)
	}
}
