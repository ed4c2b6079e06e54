package game

import (
	"image"
	"iter"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/terrain"
)

// sheet is a scene's terrain at one scale, as tiles of pixels. Its origin is
// the scene's, so a camera that pans only shifts the tiles.
type sheet struct {
	scale   float32
	density float32
	tiles   map[image.Point]*tile
	// owed are parts of a piece that counts as painted, and are yet to be.
	owed []part
}

// pixels returns the smallest rectangle of whole pixels around r.
func pixels(r geom.Rect, scale float32) image.Rectangle {
	floor := func(v float32) int { return int(math.Floor(float64(v * scale))) }
	return image.Rect(floor(r.Min.X), floor(r.Min.Y), -floor(-r.Max.X), -floor(-r.Max.Y))
}

func point(p image.Point) geom.Point { return geom.Pt(float32(p.X), float32(p.Y)) }

func rect(r image.Rectangle) geom.Rect { return geom.Rect{Min: point(r.Min), Max: point(r.Max)} }

// tilesIn yields the keys of the tiles that overlap an area.
func tilesIn(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		index := func(pixel int) int { return int(math.Floor(float64(pixel) / tileSide)) }
		for y := index(area.Min.Y); y <= index(area.Max.Y-1); y++ {
			for x := index(area.Min.X); x <= index(area.Max.X-1); x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// cover gives the sheet the tiles that overlap an area, and no others but those just beside it.
func (s *sheet) cover(area image.Rectangle, pool *tilePool) {
	s.release(area.Inset(-tileSide/4), pool)
	if s.tiles == nil {
		s.tiles = map[image.Point]*tile{}
	}
	for key := range tilesIn(area) {
		if s.tiles[key] == nil {
			s.tiles[key] = &tile{image: pool.take(), due: allBlocks, blank: allBlocks}
		}
	}
}

// release gives back the tiles that lie outside an area.
func (s *sheet) release(keep image.Rectangle, pool *tilePool) {
	for key, t := range s.tiles {
		if blocksIn(key, keep) == 0 {
			*pool = append(*pool, t.image)
			delete(s.tiles, key)
		}
	}
}

// discard gives back all the tiles.
func (s *sheet) discard(pool *tilePool) {
	s.release(image.Rectangle{}, pool)
	s.owed = nil
}

func (s *sheet) damage(parts []geom.Rect, all bool) {
	if all {
		for _, t := range s.tiles {
			t.due, t.damaged = allBlocks, 0
		}
		return
	}
	for _, part := range parts {
		area := pixels(part, s.scale).Inset(-1)
		for key := range tilesIn(area) {
			if t := s.tiles[key]; t != nil {
				t.damaged |= blocksIn(key, area)
			}
		}
	}
}

// promote makes all damage due.
func (s *sheet) promote() {
	for _, t := range s.tiles {
		t.due, t.damaged = t.due|t.damaged, 0
	}
}

// hasPainted reports whether all of a part of the scene has been painted, however long ago.
func (s *sheet) hasPainted(within geom.Rect) bool {
	return s.hasNone(within, func(t *tile) uint64 { return t.blank })
}

// blankWithin returns the bounds of all that has never been painted in a part of the scene.
func (s *sheet) blankWithin(within geom.Rect) geom.Rect {
	if len(s.tiles) == 0 {
		return within
	}
	area, blank := pixels(within, s.scale), image.Rectangle{}
	for key := range tilesIn(area) {
		set := blocksIn(key, area)
		if t := s.tiles[key]; t != nil {
			set &= t.blank
		}
		for ; set != 0; set &= set - 1 {
			corner := key.Mul(tileSide).Add(lowestBlock(set).Mul(blockSide))
			blank = blank.Union(image.Rect(0, 0, blockSide, blockSide).Add(corner))
		}
	}
	return s.inScene(blank.Inset(-1))
}

func (s *sheet) inScene(r image.Rectangle) geom.Rect { return rect(r).Mul(1 / s.scale) }

// isCurrent reports whether all of a part of the scene is painted as it is now.
func (s *sheet) isCurrent(within geom.Rect) bool {
	return s.hasNone(within, func(t *tile) uint64 { return t.due | t.damaged })
}

func (s *sheet) hasNone(within geom.Rect, flawed func(*tile) uint64) bool {
	area := pixels(within, s.scale)
	for key := range tilesIn(area) {
		if t := s.tiles[key]; t == nil || flawed(t)&blocksIn(key, area) != 0 {
			return false
		}
	}
	return len(s.tiles) > 0
}

// piece is a rectangle of one tile's blocks.
type piece struct {
	key    image.Point
	blocks image.Rectangle
}

// part is a rectangle of one tile's pixels.
type part struct {
	key    image.Point
	pixels image.Rectangle
}

// shows returns the part of the scene that a piece shows.
func (s *sheet) shows(p piece) geom.Rect {
	return s.inScene(blockPixels(p.blocks).Add(p.key.Mul(tileSide)))
}

// next returns at most so many of the blocks that are due within an area, from the one nearest to a pixel.
func (s *sheet) next(within image.Rectangle, near image.Point, most int) (p piece, found bool) {
	var seed image.Point
	best := math.MaxInt
	for key, t := range s.tiles {
		for due := t.due & blocksIn(key, within); due != 0; due &= due - 1 {
			block := lowestBlock(due)
			d := key.Mul(tileSide).Add(block.Mul(blockSide)).Add(image.Pt(blockSide/2, blockSide/2)).Sub(near)
			if distance := d.X*d.X + d.Y*d.Y; distance < best {
				p.key, seed, best = key, block, distance
			}
		}
	}
	if best == math.MaxInt {
		return p, false
	}
	p.blocks = patch(s.tiles[p.key].due&blocksIn(p.key, within), seed, most)
	return p, true
}

// owe takes on a piece, to be painted whole or, if that is asked for and it has old pixels to show meanwhile, by quarters.
func (s *sheet) owe(p piece, quartered bool) {
	t, area := s.tiles[p.key], blockPixels(p.blocks)
	quartered = quartered && t.blank&blocks(p.blocks) == 0
	if t.markPainted(p.blocks); !quartered {
		s.owed = append(s.owed, part{p.key, area})
		return
	}
	middle := area.Min.Add(area.Size().Div(2))
	for _, corner := range [...]image.Point{area.Min, {area.Max.X, area.Min.Y}, {area.Min.X, area.Max.Y}, area.Max} {
		s.owed = append(s.owed, part{p.key, image.Rectangle{middle, corner}.Canon()})
	}
}

// paint paints one of the parts that are owed.
func (s *sheet) paint(ground *terrain.Terrain, m *mesh) {
	p := s.owed[len(s.owed)-1]
	t, area := s.tiles[p.key], p.pixels
	if s.owed = s.owed[:len(s.owed)-1]; t == nil { // it has scrolled out
		return
	}
	m.target, m.shift = t.image.RecyclableSubImage(area), geom.Point{}
	m.fillRect(rect(area), ground.Colors.Ground)
	if area.Add(p.key.Mul(tileSide)).Overlaps(pixels(ground.Reach(), s.scale)) {
		ground.Paint(m, geom.Frame{Scale: s.scale, Origin: point(p.key.Mul(-tileSide)), Density: s.density}, rect(area))
	}
	m.flush()
	m.target.Recycle()
}

// draw copies what has been painted to the screen, stretched to a frame.
func (s *sheet) draw(screen *ebiten.Image, frame geom.Frame) {
	stretch := frame.Scale / s.scale
	var vertices []ebiten.Vertex
	var indices []uint32
	for key, t := range s.tiles {
		vertices, indices = vertices[:0], indices[:0]
		for painted := ^t.blank; painted != 0; {
			r := patch(painted, lowestBlock(painted), 64)
			painted &^= blocks(r)
			r = blockPixels(r)
			first := uint32(len(vertices))
			indices = append(indices, first, first+1, first+2, first, first+2, first+3)
			for _, corner := range [...]image.Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}} {
				from, to := point(corner), point(corner.Add(key.Mul(tileSide))).Mul(stretch).Add(frame.Origin)
				vertices = append(vertices, ebiten.Vertex{SrcX: from.X, SrcY: from.Y, DstX: to.X, DstY: to.Y, ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1})
			}
		}
		if len(vertices) > 0 {
			screen.DrawTriangles32(vertices, indices, t.image, &ebiten.DrawTrianglesOptions{Blend: ebiten.BlendCopy})
		}
	}
}
