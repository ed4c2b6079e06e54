package game

import (
	"image"
	"math/rand/v2"
	"testing"

	"lampless/game/internal/scene/geom"
)

func TestPiecesCoverExactlyTheDamagedBlocks(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 7))
	for range 300 {
		key, most := image.Pt(-1, 2), r.IntN(70)
		s := sheet{scale: 2, tiles: map[image.Point]*tile{key: {}}}
		var parts []geom.Rect
		for range 1 + r.IntN(4) {
			corner := geom.Pt(r.Float32()*400-350, 450+r.Float32()*400)
			parts = append(parts, geom.Rect{Min: corner, Max: corner.Add(geom.Pt(r.Float32()*150, r.Float32()*150))})
		}
		s.damage(parts, false)
		s.promote()
		painted := map[image.Point]int{}
		for s.tiles[key].due != 0 {
			next, _ := s.next(wholeTile.Add(key.Mul(tileSide)), image.Pt(-r.IntN(500), 1200), most)
			piece := next.blocks
			s.tiles[key].markPainted(piece)
			if n := piece.Dx() * piece.Dy(); n > max(most, 1) {
				t.Fatalf("a piece of %d blocks, where %d are allowed", n, most)
			}
			for i := range 64 {
				if block := image.Pt(i%8, i/8); block.In(piece) {
					painted[block]++
				}
			}
		}
		for i := range 64 {
			block, want := image.Pt(i%8, i/8), 0
			area := image.Rect(0, 0, blockSide, blockSide).Add(block.Mul(blockSide)).Add(key.Mul(tileSide))
			for _, part := range parts {
				if pixels(part, s.scale).Inset(-1).Overlaps(area) {
					want = 1
				}
			}
			if painted[block] != want {
				t.Fatalf("block %v was painted %d times, not %d", block, painted[block], want)
			}
		}
	}
}

func TestAPieceIsQuarteredOnlyIfItHasOldPixels(t *testing.T) {
	block := piece{blocks: image.Rect(2, 3, 3, 4)}
	for blank, want := range map[uint64]int{0: 4, allBlocks: 1} {
		s := sheet{tiles: map[image.Point]*tile{{}: {due: allBlocks, blank: blank}}}
		s.owe(block, true)
		var bounds image.Rectangle
		area := 0
		for _, part := range s.owed {
			bounds, area = bounds.Union(part.pixels), area+part.pixels.Dx()*part.pixels.Dy()
		}
		if len(s.owed) != want || bounds != blockPixels(block.blocks) || area != blockSide*blockSide {
			t.Errorf("with the blank blocks %x it owes %v", blank, s.owed)
		}
	}
}
