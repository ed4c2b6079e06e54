package desktop

import (
	"fmt"
	"image"
	"math"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/internal/ui"
	"lampless/solver/words"
)

// snapPixels is how near to the mark of a fall a drag must come to land on it.
const snapPixels = 4

func byClock(s *app.Status) bool { return s.Clock != nil && s.Clock.Shown }

// drawBar draws the play bar along the window's foot.
func (r *remote) drawBar(u *ui.UI, area image.Rectangle) {
	s := &r.status
	u.Cover(area, u.Colors.Plate)
	rule(u, area.Min, area.Dx(), 0)
	row := area.Inset((barHeight - ui.RowHeight) / 2)
	u.Begin(row)
	button := func(icon ui.Icon, name string, c control.Command) {
		u.IconButton(u.Take(ui.RowHeight), icon, name, false, r.sends(c))
		u.At.X -= ui.Gap
	}
	button(ui.Restart, "Restart (Home)", control.Restart{})
	button(ui.Back, "Step back", control.Step{By: -1})
	u.At.X += ui.Gap
	icon, name := playButton(s)
	u.IconButton(u.Take(ui.RowHeight).Inset(-3), icon, name+" (Space)", s.Mode != control.Playing, r.sends(control.Play{}))
	button(ui.Forward, "Step forward", control.Step{By: 1})
	button(ui.Discovery, "Next discovery (K)", control.Discovery{})
	button(ui.End, "Go to the end (End)", control.End{})

	const speedWidth = 54
	last := *s
	last.Step = last.Steps
	placeWidth, left := u.Width(place(&last), ui.Small)+ui.Gap, u.At.X
	u.At.X = row.Max.X - placeWidth - speedWidth - 2*ui.RowHeight - ui.Gap
	r.drawScrubber(u, image.Rect(left+16, area.Min.Y+6, u.At.X-16, area.Max.Y-6))
	u.Centre(u.Take(placeWidth), place(s), ui.Small, u.Colors.Soft)
	button(ui.Minus, "Slower", control.Faster{By: -1})
	u.Label(speed(s), speedWidth)
	u.At.X -= ui.Gap
	button(ui.Plus, "Faster", control.Faster{By: 1})
}

// playButton is neither lit nor called Play while the viewer walks, since the mode's own button is both.
func playButton(s *app.Status) (icon ui.Icon, name string) {
	switch {
	case s.Playing:
		return ui.Pause, "Pause"
	case s.Mode == control.Playing:
		return ui.Play, "Replay"
	}
	return ui.Play, "Play"
}

func place(s *app.Status) string {
	if byClock(s) {
		return fmt.Sprintf("%.2f / %.2f s", float64(s.Step)/float64(s.Clock.StepsPerSecond), float64(s.Steps)/float64(s.Clock.StepsPerSecond))
	}
	return words.Number(s.Step) + " / " + words.Number(s.Steps)
}

func speed(s *app.Status) string {
	switch {
	case s.Speed == control.Instant:
		return "instant"
	case byClock(s):
		return fmt.Sprintf("%g×", float64(s.Speed)/float64(s.Clock.StepsPerSecond))
	}
	return fmt.Sprintf("%d / s", s.Speed)
}

// drawScrubber marks falls and findings over its rail, and each racer's runs in a lane of its own under it.
func (r *remote) drawScrubber(u *ui.UI, area image.Rectangle) {
	steps := float64(max(r.status.Steps, 1))
	along := u.Track(area, float64(r.status.Step)/steps, func(share float64) {
		r.do(control.Seek{Step: int(math.Round(share * steps)), Snap: snapPixels * steps / float64(area.Dx())})
	})
	at := func(step int) image.Point { return along(float64(step) / steps) }
	for lane, run := range r.session.Overviews(100) {
		for _, step := range run.Falls {
			u.Shape(at(step), 1, []float32{-3, -11, 0, -7, 3, -11}, false, u.Colors.Fall)
		}
		if run.Fatal > 0 {
			u.Icon(image.Rect(-8, -20, 8, -4).Add(at(run.Fatal)), ui.Cross, u.Colors.Bump)
		}
		for _, span := range run.Runs {
			if !span.Marked {
				continue
			}
			band, ink := image.Rect(at(span.From).X, 0, max(at(span.To).X-1, at(span.From).X+1), 3).Add(image.Pt(0, at(0).Y+8+4*lane)), u.Colors.Faint
			if span.Best {
				ink = u.Colors.Exit
			}
			u.Fill(band, ink)
			u.Tip(band.Inset(-1), r.byRacer(run.Solver, span.Label))
		}
	}
	u.Knob(at(r.status.Step))
	for _, f := range r.status.Findings {
		if mark := image.Rect(-7, -21, 7, -7).Add(at(f.At)); f.At >= 0 {
			u.Icon(mark, ui.Warning, u.Colors.Bump)
			u.Add(ui.Widget{Area: mark, Click: r.sends(control.SeekRun{Run: f.Run, Step: f.Step})})
			u.Tip(mark, r.byRacer(f.Solver, f.Text))
		}
	}
}

// byRacer says whose something is, if there are several.
func (r *remote) byRacer(solver, text string) string {
	if len(r.status.Runs) > 1 {
		return solver + ": " + text
	}
	return text
}
