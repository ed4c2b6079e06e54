package chart

import (
	"testing"

	"lampless/bitmap/world"
)

func TestBrinksHangOverKnownGroundOnly(t *testing.T) {
	c := New(world.Pos{X: 3, Y: 3, Z: 6}, world.Pos{X: 8, Y: 8, Z: 10}, nil, make([]byte, 8*8*10))
	shelf, target := c.Here, world.Pos{X: 4, Y: 3, Z: 5}
	for _, floor := range []world.Pos{{X: 4, Y: 4, Z: 1}, {X: 2, Y: 3, Z: 1}} { // beside the fall, and behind the shelf
		c.land(c.Cell(floor), floor)
	}
	c.land(c.Cell(target), world.Pos{X: 4, Y: 3, Z: 1})
	before := c.Unknown(shelf)

	c.MarkBrinks(target)
	want := before & Where(func(step world.Pos) bool { return step.X == 1 && step.Y >= 0 })
	if after := c.Unknown(shelf); c.Brinks(shelf) != want || after != before&^want || want == 0 {
		t.Errorf("the brinks are %024b, and unknown %024b; want %024b, and the rest of %024b", c.Brinks(shelf), after, want, before)
	}
}

func TestOnlyLedgesOverGroundOutOfReachAreOpened(t *testing.T) {
	c := New(world.Pos{X: 3, Y: 3, Z: 6}, world.Pos{X: 8, Y: 8, Z: 10}, nil, make([]byte, 8*8*10))
	shelf := c.At
	// Both columns are known up to just under the shelf's lowest targets. Only the western one has a way into it.
	for _, x := range []int{2, 4} {
		c.land(c.Cell(world.Pos{X: x, Y: 3, Z: 4}), world.Pos{X: x, Y: 3, Z: 1})
	}
	c.land(c.Cell(world.Pos{X: 2, Y: 4, Z: 5}), world.Pos{X: 2, Y: 4, Z: 5})
	c.land(c.Cell(shelf), shelf)
	c.SetTag(c.Here, Spent)

	east := Down & Where(func(step world.Pos) bool { return step.X == 1 && step.Y == 0 })
	if opened := c.OpenLedges(); !opened || c.Brinks(c.Here) != east || c.Ledges(c.Here) == 0 || c.Tag() != Untagged {
		t.Errorf("opened: %t; the brinks are %024b, the ledges %024b and the tag %d", opened, c.Brinks(c.Here), c.Ledges(c.Here), c.Tag())
	}
}
