package scene

import (
	"lampless/game/internal/scene/caption"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/labels"
)

// layout shares a viewport between its words and its picture. A racer's has one of three:
//
//	┌───────────┐   ┌───────────┐   ┌─────┬───────┐
//	│   name    │   │name  event│   │name │       │
//	│   maze    │   │   maze    │   │event│ maze  │
//	│event      │   │           │   │     │       │
//	└───────────┘   └───────────┘   └─────┴───────┘
type layout struct {
	heading, room geom.Rect
	brief         bool // the heading says what has happened, so the room has no band for that
}

// named is the first of those. Its heading is lower in a small area, which needs all its room.
func named(area geom.Rect) layout {
	size := area.Size()
	return headed(area, min(min(max(min(size.X, size.Y)/9, 20), 30), size.Y/2), false)
}

func headed(area geom.Rect, height float32, brief bool) layout {
	l := layout{area, area, brief}
	l.heading.Max.Y, l.room.Min.Y = area.Min.Y+height, area.Min.Y+height
	return l
}

// roomiest returns the layout in which a maze of some size is largest. Only a small area gives up its band.
func roomiest(area geom.Rect, maze geom.Point) layout {
	const worthwhile = 1.04
	best, size := named(area), area.Size()
	if min(size.X, size.Y) >= 290 || size.Y < 40 {
		return best
	}
	beside, width := layout{area, area, true}, min(max(0.27*size.X, 96), 150)
	beside.heading.Max.X, beside.room.Min.X = area.Min.X+width, area.Min.X+width
	for _, l := range [...]layout{headed(area, 20, true), beside} {
		if l.scale(maze) > worthwhile*best.scale(maze) {
			best = l
		}
	}
	return best
}

// band returns the strip along the room's foot that says what has happened. It may be empty.
func (l layout) band() geom.Rect {
	band := caption.Band(l.room)
	if l.brief {
		band.Min.Y = band.Max.Y
	}
	return band
}

// scale returns that at which a plan of some size fits between the key and the band.
func (l layout) scale(maze geom.Point) float32 {
	return min(l.room.Size().X/maze.X, (l.band().Min.Y-l.room.Min.Y-labels.KeyHeight(l.room))/maze.Y)
}

// RacerScale returns the scale at which a flat maze's plan, of some size with its axes, fits a racer's viewport.
func RacerScale(viewport, maze geom.Point) float32 {
	return roomiest(geom.Rect{Max: viewport}, maze).scale(maze)
}

func (v Viewport) layout() layout {
	switch shown := v.Scene.View; {
	case v.Caption == "":
		return layout{room: v.Area}
	case shown.Style.Flat && !shown.Look.TopDown: // a close view has a band of its own
		return roomiest(v.Area, shown.Bounds().Size())
	}
	return named(v.Area)
}
