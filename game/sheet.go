package game

import (
	"image"
	"iter"
	"math"
	"math/bits"

	"github.com/hajimehoshi/ebiten/v2"

	"lampless/game/internal/scene"
)

// A tile is 8×8 blocks, so that one word says which of them need painting: bit 8·row + column.
const (
	blockSide = 64
	tileSide  = 8 * blockSide
	allBlocks = math.MaxUint64
)

// sheet is a scene's terrain at one scale, as tiles of pixels. Its origin is
// the scene's, so a camera that pans only shifts the tiles.
type sheet struct {
	scale   float32
	density float32
	tiles   map[image.Point]*tile
}

type tile struct {
	image *ebiten.Image
	// The blocks that are due are all painted before those that were damaged
	// later, or constant change in one place would starve the rest.
	due, damaged uint64
}

var wholeTile = image.Rect(0, 0, tileSide, tileSide)

// tilePool spares the graphics driver from making an image for each tile that scrolls in.
type tilePool []*ebiten.Image

func (p *tilePool) take() *ebiten.Image {
	if last := len(*p) - 1; last >= 0 {
		img := (*p)[last]
		*p = (*p)[:last]
		img.Clear()
		return img
	}
	return ebiten.NewImageWithOptions(wholeTile, &ebiten.NewImageOptions{Unmanaged: true})
}

// pixels returns the smallest rectangle of whole pixels around r.
func pixels(r scene.Rect, scale float32) image.Rectangle {
	floor := func(v float32) int { return int(math.Floor(float64(v * scale))) }
	return image.Rect(floor(r.Min.X), floor(r.Min.Y), -floor(-r.Max.X), -floor(-r.Max.Y))
}

func tileBounds(key image.Point) image.Rectangle { return wholeTile.Add(key.Mul(tileSide)) }

// cover gives the sheet the tiles that overlap an area, and no others but those just beside it.
func (s *sheet) cover(area image.Rectangle, pool *tilePool) {
	s.release(area.Inset(-tileSide/4), pool)
	if s.tiles == nil {
		s.tiles = map[image.Point]*tile{}
	}
	for key := range tilesIn(area) {
		if s.tiles[key] == nil {
			s.tiles[key] = &tile{image: pool.take(), due: allBlocks}
		}
	}
}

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

// release gives back the tiles that lie outside an area.
func (s *sheet) release(keep image.Rectangle, pool *tilePool) {
	for key, t := range s.tiles {
		if !tileBounds(key).Overlaps(keep) {
			*pool = append(*pool, t.image)
			delete(s.tiles, key)
		}
	}
}

// blocks returns the bits of a rectangle of blocks.
func blocks(r image.Rectangle) (mask uint64) {
	for row := r.Min.Y; row < r.Max.Y; row++ {
		mask |= (1<<r.Dx() - 1) << (8*row + r.Min.X)
	}
	return mask
}

func (s *sheet) damage(parts []scene.Rect, all bool) {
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
				r := area.Sub(key.Mul(tileSide)).Intersect(wholeTile)
				t.damaged |= blocks(image.Rectangle{r.Min.Div(blockSide), r.Max.Add(image.Pt(blockSide-1, blockSide-1)).Div(blockSide)})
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

// next returns the tile nearest to a pixel that has blocks due, or nil.
func (s *sheet) next(near image.Point) (key image.Point, next *tile) {
	best := math.MaxInt
	for k, t := range s.tiles {
		d := tileBounds(k).Min.Add(image.Pt(tileSide/2, tileSide/2)).Sub(near)
		if distance := d.X*d.X + d.Y*d.Y; t.due != 0 && distance < best {
			key, next, best = k, t, distance
		}
	}
	return key, next
}

// take returns a rectangle of at most so many of the blocks that are due, which then no longer are.
func (t *tile) take(most int) image.Rectangle {
	first := bits.TrailingZeros64(t.due)
	r := image.Rect(0, 0, 1, 1).Add(image.Pt(first%8, first/8))
	for grew := true; grew; {
		grew = false
		for _, by := range []image.Point{{1, 0}, {0, 1}} {
			wider := image.Rectangle{r.Min, r.Max.Add(by)}
			if max(wider.Max.X, wider.Max.Y) <= 8 && wider.Dx()*wider.Dy() <= most && blocks(wider)&^t.due == 0 {
				r, grew = wider, true
			}
		}
	}
	t.due, t.damaged = t.due&^blocks(r), t.damaged&^blocks(r)
	return image.Rectangle{r.Min.Mul(blockSide), r.Max.Mul(blockSide)}
}

// repaint paints at most so many of a tile's blocks.
func (s *sheet) repaint(key image.Point, t *tile, most int, sc *scene.Scene, m *mesh) {
	piece := t.take(most)
	area := scene.Rect{Min: point(piece.Min), Max: point(piece.Max)}
	m.target = t.image.RecyclableSubImage(piece)
	m.fillRect(area, sc.Colors().Ground)
	sc.PaintTerrain(m, scene.Frame{Scale: s.scale, Origin: point(key.Mul(-tileSide)), Density: s.density}, area)
	m.flush()
	m.target.Recycle()
}

// draw puts the tiles on the screen, stretched to a frame. What is yet to be painted is clear.
func (s *sheet) draw(screen *ebiten.Image, frame scene.Frame) {
	stretch := float64(frame.Scale / s.scale)
	for key, t := range s.tiles {
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(float64(key.X*tileSide), float64(key.Y*tileSide))
		options.GeoM.Scale(stretch, stretch)
		options.GeoM.Translate(float64(frame.Origin.X), float64(frame.Origin.Y))
		screen.DrawImage(t.image, &options)
	}
}

func point(p image.Point) scene.Point { return scene.Point{X: float32(p.X), Y: float32(p.Y)} }
