package game

import (
	"image"
	"math"
	"math/bits"

	"github.com/hajimehoshi/ebiten/v2"
)

// A tile is 8×8 blocks, so that a set of them is one word: bit 8·row + column.
const (
	blockSide = 64
	tileSide  = 8 * blockSide
	allBlocks = math.MaxUint64
)

var wholeTile = image.Rect(0, 0, tileSide, tileSide)

// tile is a square of a sheet's pixels.
type tile struct {
	image *ebiten.Image
	// The blocks that are due are all painted before those that were damaged
	// later, or constant change in one place would starve the rest.
	due, damaged uint64
	// blank are those that have never been painted, and hold whatever the image held before.
	blank uint64
}

func (t *tile) markPainted(r image.Rectangle) {
	rest := ^blocks(r)
	t.due, t.damaged, t.blank = t.due&rest, t.damaged&rest, t.blank&rest
}

// blocks returns the bits of a rectangle of blocks.
func blocks(r image.Rectangle) (mask uint64) {
	for row := r.Min.Y; row < r.Max.Y; row++ {
		mask |= (1<<r.Dx() - 1) << (8*row + r.Min.X)
	}
	return mask
}

// blocksIn returns the blocks of a tile that overlap an area of its sheet.
func blocksIn(key image.Point, area image.Rectangle) uint64 {
	r := area.Sub(key.Mul(tileSide)).Intersect(wholeTile)
	return blocks(image.Rectangle{r.Min.Div(blockSide), r.Max.Add(image.Pt(blockSide-1, blockSide-1)).Div(blockSide)})
}

// lowestBlock returns the column and the row of a set's first block.
func lowestBlock(set uint64) image.Point {
	i := bits.TrailingZeros64(set)
	return image.Pt(i%8, i/8)
}

// patch returns a rectangle of at most so many of a set's blocks, grown from one of them.
func patch(set uint64, seed image.Point, most int) image.Rectangle {
	r := image.Rectangle{seed, seed.Add(image.Pt(1, 1))}
	for grew := true; grew; {
		grew = false
		for _, by := range [...]image.Rectangle{{Max: image.Pt(1, 0)}, {Max: image.Pt(0, 1)}, {Min: image.Pt(-1, 0)}, {Min: image.Pt(0, -1)}} {
			wider := image.Rectangle{r.Min.Add(by.Min), r.Max.Add(by.Max)}
			if wider.In(image.Rect(0, 0, 8, 8)) && wider.Dx()*wider.Dy() <= most && blocks(wider)&^set == 0 {
				r, grew = wider, true
			}
		}
	}
	return r
}

func blockPixels(r image.Rectangle) image.Rectangle {
	return image.Rectangle{r.Min.Mul(blockSide), r.Max.Mul(blockSide)}
}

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
