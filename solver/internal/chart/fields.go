package chart

import (
	"fmt"
	"reflect"
)

// Field is a run of bits in a cell's byte.
type Field struct {
	Bits          int // how many
	Name, Meaning string
}

// State is the broad sort of a cell.
type State uint8

// The states.
const (
	Unknown State = iota
	Rock
	Doubtful // a ledge or a brink
	Air
	Spot
	Met
)

// Describe takes a cell's byte apart, from its highest bit down.
func Describe(b byte) (State, []Field) {
	fixed := func(state State, meaning string) (State, []Field) {
		return state, []Field{{3, "State", "not a spot"}, {5, "Code", meaning}}
	}
	switch {
	case b < knownBit:
		return Unknown, []Field{
			{1, "State", "unknown"},
			{5, "Spots near", fmt.Sprint(Company(b).Near(), ", counting every second one")},
			{2, "Spots in reach", fmt.Sprint(Company(b).InReach())},
		}
	case b >= spot:
		return Spot, []Field{{2, "State", "a spot, where it has rested"}, {6, "Tag", Tag(b & tagBits).meaning()}}
	case b >= air:
		return Air, []Field{{3, "State", "air, to fall through"}, {5, "Code", "not used"}}
	case b == rock:
		return fixed(Rock, "rock")
	case b == overhead:
		return fixed(Doubtful, "untried, over known open ground")
	case b == brink:
		return fixed(Doubtful, "untried, probably a long fall")
	}
	return Met, []Field{{3, "State", "marked by its search for a way"}, {5, "Move", Move(b & moveBits).meaning()}}
}

var sideNames = [8]string{"east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east"}

func (t Tag) meaning() string {
	switch {
	case t < Spent:
		return "a dead end, with a signpost " + sideNames[t]
	case t == Spent:
		return "nothing left to try"
	case t == Untagged:
		return "not rated yet"
	}
	return fmt.Sprint("its best probe had ", int(t), " points")
}

func (m Move) meaning() string {
	if m >= drop {
		return "a fall"
	}
	return sideNames[m%8] + [...]string{", down", ", level", ", up"}[m/8]
}

// Byte returns what the chart holds for a cell.
func (c *Chart) Byte(cell Cell) byte { return c.cells[cell] }

// Footprint returns the bytes that the chart holds besides its cells.
func (c *Chart) Footprint() int {
	return int(reflect.TypeFor[Chart]().Size()) + cap(c.queue)*int(reflect.TypeFor[entry]().Size())
}
