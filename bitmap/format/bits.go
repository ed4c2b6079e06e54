package format

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// classicSide is the size of a contest maze, and of wall bytes that come with no size.
const classicSide = 16

// wallBytes returns how many bytes hold the walls of a maze of the size that is given.
func (r *reader) wallBytes() int {
	if r.sized() {
		return bitmap.WallBytes(r.Rows, r.Cols)
	}
	return bitmap.WallBytes(classicSide, classicSide)
}

// mayBeBinary allows for wall bytes that happen to hold no control character, and so pass for text.
func (r *reader) mayBeBinary() bool { return !r.isText || !utf8.Valid(r.data) }

// likeBits is sure only if a size is given, since any bytes of the right length would pass.
func (r *reader) likeBits() sureness {
	fits := len(r.data) == r.wallBytes()
	switch {
	case fits && r.sized() && r.likePicture() == 0 && !r.opens((*reader).num, (*reader).c, (*reader).hex) &&
		!(slices.ContainsFunc(r.lines, isPosts) && r.opens((*reader).wallText)):
		return 2 * declared
	case (fits || r.sized()) && r.mayBeBinary():
		return byLength
	}
	return 0
}

func (r *reader) rawBits() (world.World, error) { return r.bits(r.data) }

func (r *reader) bits(data []byte) (world.World, error) {
	cols, rows := r.Cols, r.Rows
	if !r.sized() {
		cols, rows = classicSide, classicSide
		if want := r.wallBytes(); len(data) != want {
			err := fmt.Errorf("found %d wall bytes, and a 16x16 maze has %d", len(data), want)
			return nil, remediable{err, []Remedy{{SetSize, "", "any other size needs %s"}}}
		}
	}
	walls, err := bitmap.WallsFromBytes(rows, cols, data)
	if err != nil {
		return nil, err
	}
	return world.NewWallMaze(walls, world.Cell{}, nil)
}

func writeBits(m *world.WallMaze) []byte { return m.Walls().Bytes() }
