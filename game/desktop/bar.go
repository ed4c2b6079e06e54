package desktop

import (
	"fmt"
	"image"
	"image/color"

	"lampless/game/control"
)

// snapPixels is how near to the mark of a fall a drag must come to land on it.
const snapPixels = 4

// drawBar draws the play bar under the picture.
func (w *window) drawBar(u *ui) {
	picture, s := w.picture(), &w.status
	bar := image.Rect(0, picture.Max.Y, picture.Max.X, w.size.Y)
	u.cover(bar, u.colors.Plate)
	w.drawScrubber(u, image.Rect(16, bar.Min.Y+6, bar.Max.X-16, bar.Min.Y+34))

	u.begin(image.Rect(16, bar.Min.Y+40, 2*w.size.X, bar.Max.Y))
	u.wideButton(60, map[bool]string{false: "Play", true: "Pause"}[s.Playing], true, w.sends(control.Play{}))
	u.button("←", false, w.sends(control.Step{By: -1}))
	u.button("→", false, w.sends(control.Step{By: 1}))
	if bar.Dx() > 720 {
		u.button("Next discovery", false, w.sends(control.Discovery{}))
		u.button("Restart", false, w.sends(control.Restart{}))
	}
	u.take(8)
	u.button("−", false, w.sends(control.Faster{By: -1}))
	if s.Speed == control.Instant {
		u.label("instant", 64)
	} else if byClock(s) {
		u.label(fmt.Sprintf("%g×", float64(s.Speed)/float64(s.Clock.StepsPerSecond)), 64)
	} else {
		u.label(fmt.Sprintf("%d a sec", s.Speed), 64)
	}
	u.button("+", false, w.sends(control.Faster{By: 1}))

	if s.Maze != nil && s.Maze.Shape.Gravity {
		u.take(8)
		u.button("Close-up", s.Camera.Close, w.sends(control.Close{On: new(true)}))
		u.button("Map", !s.Camera.Close, w.sends(control.Close{On: new(false)}))
	}

	place := fmt.Sprintf("step %d of %d", s.Step, s.Steps)
	if byClock(s) {
		place = fmt.Sprintf("%.2f s of %.2f", float64(s.Step)/float64(s.Clock.StepsPerSecond), float64(s.Steps)/float64(s.Clock.StepsPerSecond))
	}
	if w.hidePanel {
		place = "Tab shows the panel  ·  " + place
	}
	if x := bar.Max.X - 16 - u.width(place, body); x > u.at.X {
		u.write(image.Pt(x, u.at.Y+3), place, body, u.colors.Faint)
	}
}

func (w *window) drawScrubber(u *ui, area image.Rectangle) {
	steps, middle := max(w.status.Steps, 1), area.Min.Y+area.Dy()/2
	x := func(step int) int { return area.Min.X + step*area.Dx()/steps }
	u.fill(image.Rect(area.Min.X, middle-2, area.Max.X, middle+2), u.colors.Outline)
	u.fill(image.Rect(area.Min.X, middle-2, x(w.status.Step), middle+2), u.colors.Lamp)
	for _, run := range w.session.Overviews(100) {
		for _, step := range run.Falls {
			u.stroke(image.Pt(x(step), middle-6), u.colors.Fall, -3, -4, 0, 0, 3, -4)
		}
		if run.Fatal > 0 {
			u.stroke(image.Pt(x(run.Fatal), middle+9), u.colors.Bump, -4, -4, 4, 4, 0, 0, -4, 4, 4, -4)
		}
	}
	u.plate(image.Rect(-4, -8, 4, 8).Add(image.Pt(x(w.status.Step), middle)), u.colors.Ink)
	u.widgets = append(u.widgets, widget{area: area.Inset(-4), drag: func(to image.Point) {
		w.do(control.Seek{Step: min((to.X-area.Min.X)*steps/area.Dx(), steps), Snap: snapPixels * float64(steps) / float64(area.Dx())})
	}})
}

// drawNotices stacks cards in the picture's top left corner: work under way, a message, a cell.
// A verdict would cover a corner of the maze for good, so it is a card only while there is no panel to hold it.
func (w *window) drawNotices(u *ui) {
	s, top := &w.status, w.status.Margins.Top+8
	card := func(text string, edge color.Color, action string, c control.Command) {
		width := min(240, w.picture().Dx()-48)
		height := len(u.wrap(text, body, width))*body.lineHeight() + 16
		if action != "" {
			height += buttonHeight + gap
		}
		area := image.Rect(12, top, 12+width+24, top+height)
		u.cover(area, u.colors.Plate)
		u.fill(image.Rect(area.Min.X, area.Min.Y, area.Min.X+3, area.Max.Y), edge)
		u.begin(image.Rect(24, top+8, 24+width, area.Max.Y))
		if u.text(text, body, u.colors.Ink); action != "" {
			u.button(action, false, w.sends(c))
		}
		top += height + 8
	}
	if s.Busy != nil && s.Busy.Loading {
		card(fmt.Sprintf("%s: %.0f%%", s.Busy.Text, 100*s.Busy.Done), u.colors.Lamp, "Cancel", control.Cancel{})
	} else if s.Busy != nil {
		card(fmt.Sprintf("%s: %d steps so far", s.Busy.Text, s.Steps), u.colors.Lamp, "Stop", control.Cancel{})
	}
	if s.Message.Text != "" {
		card(s.Message.Text, u.soundness(s.Message.Problem), "Close", control.Dismiss{})
	}
	if w.hidePanel && s.Edits.Verdict != "" {
		card(s.Edits.Verdict, u.soundness(s.Edits.Trouble), "", nil)
	} else if w.hidePanel && len(s.Runs) == 1 && s.Ended {
		card(s.Runs[0].Ending, u.soundness(s.Runs[0].Trouble), "", nil)
	}
	if in := s.Inspected; in != nil && s.Mode != control.Editing {
		action := ""
		if in.Pinned && in.Since >= 0 {
			action = fmt.Sprintf("Go to step %d", in.Since)
		}
		card(in.Place+". "+in.Knows+". "+in.Note, u.colors.Faint, action, control.Act{})
	}
}
