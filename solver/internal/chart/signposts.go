package chart

// A large mine fills with spent ground, and each long search would flood it all again. So a long search
// leaves signposts in the dead ends that it has seen to the end. Later ones leave a signposted spot
// only the way that it shows: they do not enter a dead end, and they go straight out of one.
//
//	>  >  >  .  .  .  G        the walker began at the left, and found G
//	   ^     .     ^
//	   ^  <  .                 . is still searched: it leads to G, or to
//	         ?                 ?, where the search had not got further
//
// A signpost is a tag below [Spent]: the side of a [Move].

// shows returns the moves that a search by signposts may take from a spot with this tag.
func (t Tag) shows() Moves {
	if t < Spent {
		return eachTarget << t
	}
	return AllMoves
}

// putUpSignposts is for a search by signedWays, before its walk. Every cell that it has expanded is spent, and every move of
// its tree can be retraced. So the cells that stay open still join all that is not spent, and every signpost leads to them.
func (c *Chart) putUpSignposts() {
	const leadsOn = moveBits + 1 // in a met cell: it is waiting, or on the way to one that is
	cells, queue := c.cells, c.queue
	for _, e := range queue[c.head:] {
		cells[e.cell()] |= leadsOn
	}
	// Going back through the queue, the branches that lead on join up. Once they are one, the rest is the walker's own dead end.
	branches, tag := len(queue)-c.head, Spent
	for i := len(queue) - 1; i > 0; i-- {
		cell := queue[i].cell()
		entering := c.moveAt(cell)
		if cells[cell]&leadsOn == 0 {
			queue[i].setTag(Tag(entering.Back(0) % 8))
			continue
		}
		if i < c.head {
			queue[i].setTag(tag)
		}
		if branches == 1 {
			tag = Tag(entering % 8)
		}
		previous := &cells[cell-c.offset[entering]]
		if *previous&leadsOn != 0 {
			branches--
		}
		*previous |= leadsOn
	}
	queue[0].setTag(tag)
}
