package scenery

import (
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// drawMist fills a column whose level cell is untried. Mist is soft where rock is sharp, and it glows within the walker's reach.
func (s *Scenery) drawMist(c *litColumn, pile Pile) {
	var near float32
	if c.InReach && s.view.Moment.Ending == view.Going {
		near = Opened(s.view, c.At)
	} else if pile.Solid {
		return
	}
	x, y, centre := c.At.X, c.At.Y, s.pen.Proj.Point(middle(c.Column, float32(pile.Level)-0.05))
	s.pen.Glow(centre, 0.95, 0.7, paint.Fade(s.colors.Mist[0], c.seen*(0.4+0.25*c.warm)))
	for i := 0; i < 3 && near > 0; i++ {
		at := centre.By(0.3*float32(i-1)+0.06*noise(x, y, 40+i), 0.1*noise(x, y, 44+i))
		s.pen.Glow(at, 0.62+0.12*float32(i%2), 0.56, paint.Fade(s.colors.Mist[1], 0.62*near))
	}
}
