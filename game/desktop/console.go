package desktop

import (
	"image"
	"image/color"
	"math"
	"regexp"
	"slices"
	"strings"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/internal/ui"
	"lampless/solver/words"
)

// console is the strip under the picture, with what a build has printed and each racer's log. It shows only if there is any.
type console struct {
	*remote
	build   []string
	failure string // why the last build led to no run
	logs    []app.Log
	// logged is whether there are logs, or were before the runs that have just begun. It keeps the picture's size through a rerun.
	logged bool

	showsBuild bool
	racer      int // among the logs
	folded     bool
	scroll     ui.Scroll
	step       int
	// toError has the next frame scroll to the build's first error.
	toError bool
}

const (
	consoleHead = ui.RowHeight + 6
	bottom      = math.MaxInt32 // an offset that scrolls to the end
)

// follow keeps the log's last line in sight.
func (c *console) follow() {
	s := &c.status
	lines := func(logs []app.Log) (n int) {
		for _, log := range logs {
			n += log.Earlier + len(log.Lines)
		}
		return n
	}
	if s.Logs != nil && !c.showsBuild && (s.Step != c.step || lines(s.Logs) != lines(c.logs)) {
		c.scroll.Offset = bottom
	}
	c.logs, c.logged, c.step = s.Logs, s.Logs != nil || c.logged && s.Busy != nil, s.Step
}

// showBuild follows one that is under way.
func (c *console) showBuild(lines []string) {
	c.build, c.failure, c.showsBuild, c.scroll.Offset = lines, "", true, bottom
}

// endBuild is told why no run follows, or "". The output of a build that went well is kept only for its warnings.
func (c *console) endBuild(lines []string, failure string) {
	failed := failure != ""
	if !failed && !slices.ContainsFunc(lines, warningWord.MatchString) {
		lines = nil
	}
	c.build, c.failure, c.showsBuild, c.toError, c.folded = lines, failure, failed, failed || !c.logged, c.folded && !failed
}

func (c *console) hasBuild() bool { return c.build != nil || c.failure != "" }

// height returns how much of the picture's room it takes.
func (c *console) height(room int) int {
	lines := min(max(room/90, 3), 12)
	switch {
	case !c.hasBuild() && !c.logged:
		return 0
	case c.folded:
		return consoleHead
	case c.showsBuild && c.failure != "":
		lines = max(lines, min(len(c.build)+2, room/2/ui.Code.Height()))
	}
	return consoleHead + lines*ui.Code.Height() + ui.Gap
}

func (c *console) draw(u *ui.UI, area image.Rectangle) {
	if area.Empty() {
		return
	}
	u.Cover(area, u.Colors.Plate)
	rule(u, area.Min, area.Dx(), 0)
	showsBuild := c.hasBuild() && (c.showsBuild || !c.logged)
	c.racer = min(c.racer, max(len(c.logs)-1, 0))
	c.drawHead(u, image.Rect(area.Min.X+ui.Gap, area.Min.Y+4, area.Max.X-ui.Gap, area.Min.Y+consoleHead), showsBuild)
	if area.Min.Y += consoleHead; c.folded {
		return
	}
	inner := image.Pt(margin.X, 0)
	area.Max.Y -= ui.Gap // which leaves whole lines
	if c.toError {
		first := max(slices.IndexFunc(c.build, errorWord.MatchString)-1, 0) // the line before may name the function
		c.scroll.Offset, c.toError = u.Measure(area.Dx()-2*inner.X, func() { drawOutput(u, c.build[:first]) }), false
	}
	u.Scrolled(&c.scroll, area, inner, func() {
		if showsBuild {
			drawOutput(u, c.build)
			if c.failure != "" {
				u.Listing(c.failure, 0, func() color.Color { return u.Colors.Bump })
			}
		} else if c.logs != nil {
			c.drawLog(u, c.logs[c.racer])
		}
	})
}

func (c *console) drawHead(u *ui.UI, head image.Rectangle, showsBuild bool) {
	var tabs []ui.Choice
	if c.hasBuild() {
		tabs = append(tabs, ui.Choice{Label: "Build", On: showsBuild, Click: func() { c.showsBuild, c.folded, c.toError = true, false, true }})
	}
	for i, log := range c.logs {
		name := "Log"
		if len(c.status.Runs) > 1 {
			name = u.Shorten(log.Solver, ui.Body, (head.Dx()-100)/len(c.logs)-20)
		}
		tabs = append(tabs, ui.Choice{Label: name, On: !showsBuild && c.racer == i, Click: func() {
			c.showsBuild, c.racer, c.folded, c.scroll.Offset = false, i, false, bottom
		}})
	}
	u.Begin(head)
	u.Tabs(tabs...)
	icon, name := ui.Down, "Fold away"
	if c.folded {
		icon, name = ui.Up, "Unfold"
	}
	u.IconButton(square(head.Max.X, head.Min.Y), icon, name, false, func() { c.folded = !c.folded })
}

var (
	errorWord   = regexp.MustCompile(`(?i)\berror\b|undefined|not found`)
	warningWord = regexp.MustCompile(`(?i)\bwarning\b`)
)

func drawOutput(u *ui.UI, lines []string) {
	for _, line := range lines {
		u.Listing(line, 0, func() color.Color {
			if errorWord.MatchString(line) {
				return u.Colors.Bump
			} else if warningWord.MatchString(line) {
				return u.Colors.Lit
			}
			return u.Colors.Ink
		})
	}
}

// drawLog numbers each step's first line. A click on a line goes to its step.
func (c *console) drawLog(u *ui.UI, log app.Log) {
	gutter := u.Width(strings.Repeat("0", len(words.Number(c.status.Steps))+2), ui.Code)
	row := func(label, text string, ink color.Color, step int) {
		area := u.Listing(text, gutter, func() color.Color { return ink })
		if u.Add(ui.Widget{Area: area, Click: c.sends(control.SeekRun{Run: log.Run, Step: step})}) {
			u.Fill(image.Rect(area.Min.X-8, area.Min.Y, area.Min.X-6, area.Max.Y), u.Colors.Trail)
		}
		u.Write(area.Min, label, ui.Code, u.Colors.Faint)
	}
	if log.Earlier > 0 {
		row("", "… "+words.Count(log.Earlier, "earlier line"), u.Colors.Faint, max(log.Lines[0].Step-1, 0))
	}
	for i, line := range log.Lines {
		label, ink := "", u.Colors.Soft
		if i == 0 || line.Step != log.Lines[i-1].Step {
			label = words.Number(line.Step)
		}
		if line.Remark {
			ink = u.Colors.Lit
		} else if line.Now {
			ink = u.Colors.Ink
		}
		row(label, line.Text, ink, line.Step)
	}
	if log.Later > 0 {
		row("", "… "+words.Count(log.Later, "line")+" to come, from step "+words.Number(log.Next), u.Colors.Faint, log.Next)
	}
}
