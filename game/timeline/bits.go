package timeline

import (
	"encoding/hex"
	"errors"

	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/game/internal/editor"
)

// Bits is the bit inspector: the bytes that hold the walls of a maze, or of one storey.
type Bits struct {
	Cols    int    `json:"cols"`
	Rows    int    `json:"rows"`
	Storey  int    `json:"storey"` // from 0
	Storeys int    `json:"storeys"`
	Hex     string `json:"hex"`
	// Split is how many of the bytes are the horizontal array.
	Split int `json:"split"`
	// Pointed is the wall under the cursor, unless that is the outer wall, which is not stored.
	Pointed *Bit `json:"pointed,omitempty"`
}

// Bit is the address of a wall: the one north or east of a cell.
type Bit struct {
	Col   int    `json:"col"`
	Row   int    `json:"row"`
	Array string `json:"array"` // horizontal or vertical
	Index int    `json:"index"` // within the array
	Byte  int    `json:"byte"`  // within all the bytes
	Bit   int    `json:"bit"`
	Set   bool   `json:"set"`
}

// inspectedWalls returns the walls whose bits show, and their lattice level.
func (s *Session) inspectedWalls() (walls *bitmap.Walls, z int) {
	if mine, isMine := s.maze.world.(*world.Mine); isMine {
		return mine.Storeys()[s.cursor.storey].Walls, 2*s.cursor.storey + 1
	}
	return s.maze.world.(*world.WallMaze).Walls(), 0
}

func horizontalBytes(walls *bitmap.Walls) int { return ((walls.Rows()-1)*walls.Cols() + 7) / 8 }

func (s *Session) bits() *Bits {
	if !s.layers.Bits || !s.maze.hasWalls() {
		return nil
	}
	walls, z := s.inspectedWalls()
	bits := &Bits{
		Cols: walls.Cols(), Rows: walls.Rows(), Storey: s.cursor.storey, Storeys: s.maze.levels(),
		Hex: hex.EncodeToString(walls.Bytes()), Split: horizontalBytes(walls),
	}
	p := s.cursor.at
	cell, side := world.SideAt(p)
	cell, side = cell.Next(side), side.Turn(2)
	if at, stored := walls.Locate(cell.Row, cell.Col, side); stored && s.cursor.shown && p.Z == z && (p.X+p.Y)%2 == 1 {
		bits.Pointed = &Bit{cell.Col, cell.Row, "horizontal", at.Index, at.Byte, int(at.Bit), walls.ExistWall(cell.Row, cell.Col, side)}
		if at.Vertical {
			bits.Pointed.Array = "vertical"
		}
	}
	return bits
}

func (s *Session) inspectBits(c Command) error {
	if !s.maze.hasWalls() {
		return errors.New("only towers and wall mazes have wall bits")
	}
	if c.Do == BitsStorey {
		s.cursor = cursor{storey: min(max(c.N, 0), s.maze.levels()-1)}
		return nil
	}
	s.cursor.at, s.cursor.shown = s.wallOfBit(c.N)
	s.cursor.pinned = false
	if c.Do == FlipBit && s.cursor.shown {
		return s.apply(editor.Tools(s.maze.world)[0], s.cursor.at)
	}
	return nil
}

// wallOfBit is the inverse of [bitmap.Walls.Locate]. Padding stands for no wall.
func (s *Session) wallOfBit(n int) (world.Pos, bool) {
	walls, z := s.inspectedWalls()
	cell, side := world.Cell{Col: n % walls.Cols(), Row: n / walls.Cols()}, bitmap.North
	if i := n - 8*horizontalBytes(walls); i >= 0 {
		cell, side = world.Cell{Col: i / walls.Rows(), Row: i % walls.Rows()}, bitmap.East
	}
	if _, stored := walls.Locate(cell.Row, cell.Col, side); !stored {
		return world.Pos{}, false
	}
	return cell.Edge(side).Up(z), true
}
