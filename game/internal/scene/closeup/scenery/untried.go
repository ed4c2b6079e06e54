package scenery

import (
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// drawUntried lights the ground of a column whose level cell is untried. Within the walker's reach a dark pool marks the cell, for its sign to stand over.
func (s *Scenery) drawUntried(c *litColumn, pile Pile) {
	centre := s.pen.Proj.Point(middle(c.Column, float32(pile.Level)-0.1))
	if !c.InReach || s.view.Moment.Ending != view.Going {
		if faint := paint.Fade(s.colors.Untried, c.seen*(0.25+0.35*c.warm)); !pile.Solid {
			s.pen.Glow(centre, 0.6, 0.45, paint.Fade(faint, 0.55))
			s.pen.Fill(faint, centre.By(0, -0.17), centre.By(0.1, -0.03), centre.By(0, 0.11), centre.By(-0.1, -0.03))
		}
		return
	}
	near := Opened(s.view, c.At)
	s.pen.Disc(middle(c.Column, float32(pile.Level)-0.1), 0.4*near, paint.Fade(s.colors.Opening, 0.7))
	s.pen.Glow(centre, 0.95, 0.7, paint.Fade(s.colors.Untried, 0.4*near))
}
