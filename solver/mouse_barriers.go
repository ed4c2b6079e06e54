package solver

import (
	"lampless/bitmap"
	"lampless/bitmap/world"
)

// barriers sorts a maze's posts into sets that known walls join, by union-find. Only a wall
// between two posts of one set makes a ring, so only such a wall can part two cells for good.
type barriers struct {
	cols   int
	parent []int32 // by post, row·(cols+1) + col. Post 0 stands for the whole outer wall.
}

func newBarriers(rows, cols int) barriers {
	b := barriers{cols, make([]int32, (rows+1)*(cols+1))}
	for row := 1; row < rows; row++ {
		for col := 1; col < cols; col++ {
			b.parent[row*(cols+1)+col] = int32(row*(cols+1) + col)
		}
	}
	return b
}

// add puts in a new wall, and reports whether its posts were apart.
func (b barriers) add(cell world.Cell, side bitmap.Dir) bool {
	edge := cell.Edge(side) // its posts are half a cell either way, at even coordinates
	from, to := b.root(edge.X/2, edge.Y/2), b.root((edge.X+1)/2, (edge.Y+1)/2)
	b.parent[max(from, to)] = min(from, to)
	return from != to
}

func (b barriers) root(col, row int) int32 {
	post := int32(row*(b.cols+1) + col)
	for b.parent[post] != post {
		b.parent[post] = b.parent[b.parent[post]]
		post = b.parent[post]
	}
	return post
}
