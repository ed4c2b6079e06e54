package picture

import (
	"cmp"
	"errors"
	"slices"

	"lampless/bitmap/world"
)

// read tries each part of the canvas that may be the maze, with either shade as solid, and returns the likeliest reading.
func (c *canvas) read(options Options) (*reading, error) {
	whole := newView(c, c.bounds)
	if whole.dark == whole.light {
		return nil, errors.New("this picture is all of one shade, so it shows no maze")
	}
	shades := []Shade{Dark, Light}
	if options.Solid != "" {
		shades = []Shade{options.Solid}
	}
	var mazes []*reading
	var grids []*blocks
	for _, v := range c.views(whole) {
		walls, b := v.fit(shades, options.Grid)
		if mazes = append(mazes, walls...); b != nil && !slices.ContainsFunc(mazes, (*reading).isThin) {
			grids = append(grids, b)
		}
	}
	if r := cmp.Or(walledGrid(grids, shades), likeliestWalls(mazes)); r != nil {
		return r, nil
	}
	if len(grids) == 0 && !options.Grid {
		return nil, ErrIrregular
	} else if len(grids) == 0 {
		grids = append(grids, whole.exactBlocks(whole.runs.unit))
	}
	// With no outer wall there is no telling a margin from open ground, nor which shade is which.
	r := grids[len(grids)-1].with(shades[0])
	r.Guessed = true
	return r, checkSize(r.Cols, r.Rows)
}

// fit returns the wall mazes that explain a view, or else the blocks that do. Where its pixels are plainly
// squares, any other fit must be of many cells that are much larger, as a few may fit by chance.
func (v *view) fit(shades []Shade, onlyBlocks bool) (mazes []*reading, b *blocks) {
	plain := v.plainBlocks(1)
	convinces := func(xs, ys axis, cells int) bool {
		return plain == nil || min(xs.cells, ys.cells) >= cells && xs.pitch > 3*plain.xs.pitch
	}
	for i := 0; i < len(shades) && !onlyBlocks; i++ {
		if r := v.asWalls(shades[i]); r != nil && convinces(r.xs, r.ys, 4) {
			mazes = append(mazes, r)
		}
	}
	if mazes != nil {
		return mazes, nil
	}
	if b = v.fittedBlocks(); b != nil && convinces(b.xs, b.ys, 6) {
		return nil, b
	}
	if plain == nil {
		return nil, v.plainBlocks(2)
	}
	return nil, plain
}

// views returns the parts of the canvas that may be the maze, the innermost first.
func (c *canvas) views(whole *view) (views []*view) {
	for _, f := range c.frames() {
		if whole.plainBlocks(1) != nil && !whole.isFine() && !c.isAlone(f.box, c.bounds, f.paper) {
			continue // a room in a larger grid
		}
		v := newView(c, f.box)
		if v.dark == v.light {
			continue
		}
		if views = append(views, v); !f.paper.near(v.dark) && !f.paper.near(v.light) {
			return views // the margin is neither solid nor open
		}
	}
	return append(views, whole)
}

// likeliestWalls prefers a way in and a way out, and thin walls to thick ones: a maze's ways are a maze too, but a leaky one.
func likeliestWalls(mazes []*reading) *reading {
	if mazes == nil {
		return nil
	}
	doubt := func(r *reading) (n int) {
		if n = len(r.Gaps); n <= 2 {
			n = 2 - n
		}
		if !r.isThin() {
			n += 2
		}
		if r.Solid == Light {
			n++
		}
		return n
	}
	r := slices.MinFunc(mazes, func(a, b *reading) int { return doubt(a) - doubt(b) })
	r.Guessed = r.Solid == Light || !r.isThin()
	return r
}

// walledGrid returns the first grid that has an outer wall, and a dark one before a light one, or else nil.
// It is sure only of dark walls round pale ways, since a colour map may give walls either end of its scale.
func walledGrid(grids []*blocks, shades []Shade) *reading {
	var walled []*reading
	for _, shade := range shades {
		for _, b := range grids {
			if world.CheckGridSize(b.xs.cells, b.ys.cells) != nil {
				continue
			}
			if r := b.with(shade); r.isWalledIn() && (shade == shades[0] || r.hasWays()) {
				walled = append(walled, r)
			}
		}
	}
	if walled == nil {
		return nil
	}
	r := walled[0]
	inDarkMargin := func(rival *reading) bool {
		return rival.Solid == Light && rival.Cols < r.Cols && min(rival.Cols, rival.Rows) > 5
	}
	rival := slices.IndexFunc(walled, inDarkMargin)
	if rival >= 0 && !r.hasWays() {
		r = walled[rival]
	}
	r.Guessed = r.Solid == Light || rival >= 0 || !r.view.light.isGrey() || !r.hasWays()
	return r
}
