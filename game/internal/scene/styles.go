package scene

import (
	"lampless/bitmap/world"
	"lampless/game/internal/scene/labels"
	"lampless/game/internal/scene/lighting"
	"lampless/game/internal/scene/overlay"
	"lampless/game/internal/scene/terrain"
	"lampless/game/internal/scene/view"
)

// style is how a shape of world is drawn: what each part of the scene needs to be told.
type style struct {
	view     view.Style
	lighting lighting.Style
	terrain  terrain.Style
	rounding int // how often the ribbon's zigzags are smoothed
	overlay  overlay.Style
	labels   labels.Style
}

// styles has a row for each of [world.Shapes].
var styles = map[*world.Shape]*style{
	world.MineShape: {
		view: view.Style{
			Squash: 0.6, Corner: 0.36, // along its diagonal, its level diagonals would look upright
			Heights: view.LevelHeights, Stride: 1, Half: [2]float32{0.5, 0.5}, Ways: view.Compass[:], Large: 40_000, Sparse: true, KeyAbove: true,
		},
		lighting: lighting.Style{Arrange: lighting.ArrangeMine, Level: lighting.MineLevel},
		terrain:  terrain.Style{Point: terrain.Mine, Overhang: 1.2},
		rounding: 2, // since open caves let a way zigzag more
		overlay:  overlay.Style{Figure: overlay.Miner, Bump: overlay.BumpRock},
		labels:   labels.Style{Key: labels.MineKey, Scale: labels.LevelScale},
	},
	world.TowerShape: {
		view: view.Style{
			Squash: 0.46, Corner: 0.415, // along its diagonal, its ladders would stand behind each other
			Heights: view.StoreyHeights, Stride: 2, Half: thinWalls, Ways: view.Compass[:], Large: 12_000, KeyAbove: true,
		},
		lighting: lighting.Style{Arrange: lighting.ArrangeStoreys, Level: lighting.Storey},
		terrain:  terrain.Style{Point: terrain.Tower, Overhang: 1.8},
		rounding: 1,
		overlay:  overlay.Style{Figure: overlay.Miner, Bump: overlay.BumpWall},
		labels:   labels.Style{Key: labels.MineKey, Scale: labels.StoreyScale},
	},
	world.LevelsShape: {
		view: view.Style{
			Squash: 0.56, Corner: 0.2, // nearly square on, so that a stack is wide and its rows of numbers run across
			Heights: view.StoreyHeights, Stride: 2, Half: gridCells, Ways: view.Compass[:4], Large: 12_000, Flat: true, KeyAbove: true,
		},
		lighting: lighting.Style{Arrange: lighting.ArrangeStoreys, Level: lighting.Storey},
		terrain:  terrain.Style{Point: terrain.Levels, Overhang: 1.8, Trodden: 3, Behind: 2, Through: 2},
		overlay:  overlay.Style{Figure: overlay.Mouse, Bump: overlay.BumpWall},
		labels:   labels.Style{Key: labels.MazeKey, Scale: labels.StoreyScale},
	},
	world.WallMazeShape: {
		view:     view.Style{Squash: 0.66, Corner: 0.5, Heights: view.LevelHeights, Stride: 2, Half: thinWalls, Ways: view.Compass[:4], Large: 12_000, Flat: true},
		lighting: lighting.Style{Level: lighting.Storey},
		terrain:  terrain.Style{Point: terrain.Walls, Overhang: 1.8, Trodden: 3, Noted: 1},
		overlay:  overlay.Style{Figure: overlay.Mouse, Bump: overlay.BumpWall},
		labels:   labels.Style{Key: labels.MazeKey},
	},
	world.GridShape:     gridStyle(4),
	world.EightWayShape: gridStyle(8),
}

func gridStyle(ways int) *style {
	return &style{
		view: view.Style{
			Squash: 0.62, Corner: 0.5, Heights: view.LevelHeights, Stride: 2, Half: gridCells,
			Ways: view.Compass[:ways], Large: 12_000, Flat: true,
		},
		lighting: lighting.Style{Level: lighting.Storey},
		// A side tells of the block behind it, which hides a face of the next.
		terrain: terrain.Style{Point: terrain.Grid, Overhang: 3, Trodden: 3, Behind: 2},
		overlay: overlay.Style{Figure: overlay.Mouse, Bump: overlay.BumpWall},
		labels:  labels.Style{Key: labels.MazeKey},
	}
}

var (
	thinWalls = [2]float32{view.WallHalf, 1 - view.WallHalf}
	gridCells = [2]float32{view.GridLine, 1 - view.GridLine}
)
