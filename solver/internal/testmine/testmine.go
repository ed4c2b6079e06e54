// Package testmine digs many kinds of fair mine, on which the tests and
// benchmarks measure the blind solvers. The product does not link it.
package testmine

import (
	"iter"
	"math/rand/v2"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// Family is one way of digging.
type Family struct {
	Name string
	dig  func(*site)
}

// Exit is a kind of place for a way out.
type Exit int

// The kinds of exit.
const (
	Door  Exit = iota // in a side, level with a resting cell and square to it
	Crack             // in a side, one move of any kind from a resting cell
	Floor
	Roof
)

// Sealed is a mine with no way out, in which the walker can always return to the start.
type Sealed struct {
	*world.Mine
	// Exits lists, by kind, the boundary cells that would be exits if they were dug.
	Exits [4][]world.Pos
}

// Mine returns the mine of a seed. Even seeds have one exit and odd ones four. Of
// ten such pairs, four have doors, four cracks, one holes in the floor and one in the roof.
func (f Family) Mine(seed uint64) *world.Mine {
	return f.Draft(seed).Open([]Exit{Door, Crack, Door, Crack, Floor, Door, Crack, Door, Crack, Roof}[seed/2%10], seed)
}

// Draft returns the mine of a seed, about 32×32×15, before any exit is dug.
func (f Family) Draft(seed uint64) Sealed {
	rng := rand.New(rand.NewPCG(seed, 1))
	return f.Sealed(world.Pos{X: 25 + rng.IntN(16), Y: 25 + rng.IntN(16), Z: 11 + rng.IntN(9)}, seed)
}

// Open digs one exit of a kind, or four for an odd seed. Where the mine has no place for that kind, it digs cracks.
func (s Sealed) Open(kind Exit, seed uint64) *world.Mine {
	rng, rock, exits := rand.New(rand.NewPCG(seed, 3)), s.Voxels(), s.Exits[kind]
	if len(exits) == 0 {
		exits = s.Exits[Crack]
	}
	for range 1 + 3*(seed%2) {
		p := exits[rng.IntN(len(exits))]
		rock.Set(p.X, p.Y, p.Z, false)
	}
	return mustMine(rock, s.Start())
}

// Sealed returns the mine of a size and a seed, before any exit is dug.
func (f Family) Sealed(size world.Pos, seed uint64) Sealed {
	rng := rand.New(rand.NewPCG(seed, 2))
	for {
		s := &site{Rand: rng, size: size, rock: bitmap.NewVoxels(size.X, size.Y, size.Z)}
		s.rock.Fill(true)
		f.dig(s)
		if mine, spots := s.fillPits(); len(spots) >= size.X*size.Y/4 {
			if sealed := findExits(mine, spots); len(sealed.Exits[Door]) > 0 {
				return sealed
			}
		}
	}
}

func findExits(mine *world.Mine, spots []world.Pos) Sealed {
	sealed, size := Sealed{Mine: mine}, mine.Extent()
	var listed [4]map[world.Pos]bool
	add := func(kind Exit, p world.Pos) {
		if listed[kind] == nil {
			listed[kind] = map[world.Pos]bool{}
		}
		if !listed[kind][p] {
			listed[kind][p], sealed.Exits[kind] = true, append(sealed.Exits[kind], p)
		}
	}
	for _, spot := range spots {
		for d := range box(world.Pos{X: -1, Y: -1, Z: -1}, world.Pos{X: 3, Y: 3, Z: 3}) {
			switch p := spot.Add(d); {
			case !mine.Goal(p) || d.X == 0 && d.Y == 0:
			case p.Z == 0:
				add(Floor, p)
			case p.Z == size.Z-1:
				if mine.Rock(p.Up(-1)) {
					add(Roof, p)
				}
			default:
				add(Crack, p)
				if d.Z == 0 && d.X*d.Y == 0 {
					add(Door, p)
				}
			}
		}
	}
	return sealed
}

// site is rock being dug.
type site struct {
	*rand.Rand
	size world.Pos
	rock *bitmap.Voxels
}

func (s *site) inside(p world.Pos) bool {
	return min(p.X, p.Y, p.Z) > 0 && p.Add(world.Pos{X: 1, Y: 1, Z: 1}).In(s.size)
}

func (s *site) open(p world.Pos) bool { return !s.rock.At(p.X, p.Y, p.Z) }

func (s *site) fill(p world.Pos) { s.rock.Set(p.X, p.Y, p.Z, true) }

// dig opens a cell, unless it is on the boundary.
func (s *site) dig(p world.Pos) { s.rock.Set(p.X, p.Y, p.Z, !s.inside(p)) }

func (s *site) digBox(corner, size world.Pos) {
	for p := range box(corner, size) {
		s.dig(p)
	}
}

func (s *site) between(low, high int) int { return low + s.IntN(high-low+1) }

func (s *site) percent(chance int) bool { return s.IntN(100) < chance }

func (s *site) volume() int { return s.size.X * s.size.Y * s.size.Z }

func (s *site) centre() world.Pos {
	return world.Pos{X: s.size.X / 2, Y: s.size.Y / 2, Z: s.size.Z / 2}
}

func (s *site) anywhere() world.Pos {
	return world.Pos{X: s.between(1, s.size.X-2), Y: s.between(1, s.size.Y-2), Z: s.between(1, s.size.Z-2)}
}

// compass lists the level steps: the four square ones, then the diagonals.
var compass = [8]world.Pos{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}}

func box(corner, size world.Pos) iter.Seq[world.Pos] {
	return func(yield func(world.Pos) bool) {
		for z := range size.Z {
			for y := range size.Y {
				for x := range size.X {
					if !yield(corner.Add(world.Pos{X: x, Y: y, Z: z})) {
						return
					}
				}
			}
		}
	}
}

// fillPits starts the walker near the centre, and fills every place that it
// could reach and not come back from. It returns the resting cells within reach.
func (s *site) fillPits() (*world.Mine, []world.Pos) {
	start, best := s.centre(), -1
	for p := range box(world.Pos{}, s.size) {
		d := p.Sub(s.centre())
		if far := d.X*d.X + d.Y*d.Y + d.Z*d.Z; s.open(p) && (best < 0 || far < best) {
			start, best = p, far
		}
	}
	s.dig(start)
	for {
		mine := mustMine(s.rock, start)
		spots, canReturn := survey(mine)
		fair := true
		for i, p := range spots {
			if !canReturn[i] {
				s.fill(p)
				fair = false
			}
		}
		if fair {
			return mine, spots
		}
	}
}

// survey returns the resting cells within reach, and from which of them the start is within reach.
func survey(mine *world.Mine) (spots []world.Pos, canReturn []bool) {
	spots = []world.Pos{mine.Start()}
	index, sources := map[world.Pos]int{mine.Start(): 0}, [][]int{nil}
	var next []world.Pos
	for i := 0; i < len(spots); i++ {
		next = mine.Neighbours(next[:0], spots[i])
		for _, to := range next {
			j, met := index[to]
			if !met {
				j, index[to] = len(spots), len(spots)
				spots, sources = append(spots, to), append(sources, nil)
			}
			sources[j] = append(sources[j], i)
		}
	}
	canReturn = make([]bool, len(spots))
	for stack := []int{0}; len(stack) > 0; {
		i := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; !canReturn[i] {
			canReturn[i], stack = true, append(stack, sources[i]...)
		}
	}
	return spots, canReturn
}

func mustMine(rock *bitmap.Voxels, start world.Pos) *world.Mine {
	mine, err := world.NewMine(rock, start)
	if err != nil {
		panic(err)
	}
	return mine
}
