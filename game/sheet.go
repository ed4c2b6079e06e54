package game

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"lampless/game/internal/scene"
)

const (
	tileSide = 512
	// A tile is repainted in strips of so many pixels, so that one piece of work stays small in the largest mine.
	stripArea = tileSide * 128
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
	dirty image.Rectangle // in the tile's own pixels
	ready bool            // it has been painted all over at least once
}

var wholeTile = image.Rect(0, 0, tileSide, tileSide)

// tilePool spares the graphics driver from making an image for each tile that scrolls in.
type tilePool []*ebiten.Image

func (p *tilePool) take() *ebiten.Image {
	if last := len(*p) - 1; last >= 0 {
		img := (*p)[last]
		*p = (*p)[:last]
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
	index := func(pixel int) int { return int(math.Floor(float64(pixel) / tileSide)) }
	for y := index(area.Min.Y); y <= index(area.Max.Y-1); y++ {
		for x := index(area.Min.X); x <= index(area.Max.X-1); x++ {
			if key := image.Pt(x, y); s.tiles[key] == nil {
				s.tiles[key] = &tile{image: pool.take(), dirty: wholeTile}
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

func (s *sheet) damage(parts []scene.Rect, all bool) {
	for key, t := range s.tiles {
		if all {
			t.dirty = wholeTile
			continue
		}
		for _, part := range parts {
			t.dirty = t.dirty.Union(pixels(part, s.scale).Inset(-1).Sub(key.Mul(tileSide)).Intersect(wholeTile))
		}
	}
}

// next returns the dirty tile nearest to a pixel, or nil.
func (s *sheet) next(near image.Point) (key image.Point, next *tile) {
	best := math.MaxInt
	for k, t := range s.tiles {
		d := tileBounds(k).Min.Add(image.Pt(tileSide/2, tileSide/2)).Sub(near)
		if distance := d.X*d.X + d.Y*d.Y; !t.dirty.Empty() && distance < best {
			key, next, best = k, t, distance
		}
	}
	return key, next
}

// repaint paints one strip of a tile's dirty part, or all of it.
func (s *sheet) repaint(key image.Point, t *tile, sc *scene.Scene, m *mesh, inStrips bool) {
	strip := t.dirty
	if inStrips {
		strip.Max.Y = min(strip.Max.Y, strip.Min.Y+stripArea/strip.Dx())
	}
	t.dirty.Min.Y = strip.Max.Y
	t.ready = t.ready || t.dirty.Empty()

	area := scene.Rect{Min: point(strip.Min), Max: point(strip.Max)}
	m.fillRect(area, sc.Colors().Ground)
	sc.PaintTerrain(m, scene.Frame{Scale: s.scale, Origin: point(key.Mul(-tileSide)), Density: s.density}, area)
	target := t.image.RecyclableSubImage(strip)
	m.flush(target)
	target.Recycle()
}

// draw puts the tiles that are ready on the screen, stretched to a frame.
func (s *sheet) draw(screen *ebiten.Image, frame scene.Frame) {
	stretch := float64(frame.Scale / s.scale)
	for key, t := range s.tiles {
		if t.ready {
			var options ebiten.DrawImageOptions
			options.GeoM.Translate(float64(key.X*tileSide), float64(key.Y*tileSide))
			options.GeoM.Scale(stretch, stretch)
			options.GeoM.Translate(float64(frame.Origin.X), float64(frame.Origin.Y))
			options.Blend = ebiten.BlendCopy
			screen.DrawImage(t.image, &options)
		}
	}
}

func point(p image.Point) scene.Point { return scene.Point{X: float32(p.X), Y: float32(p.Y)} }
