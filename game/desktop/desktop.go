// Package desktop puts the game in a window, with a panel for its commands.
package desktop

import (
	"context"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"lampless/bitmap/format"
	"lampless/game"
	"lampless/game/app"
	"lampless/game/control"
)

// The layout, in the viewer's pixels.
const (
	panelWidth = 300
	barHeight  = 76
)

// Options connect the window to what lies outside it.
type Options struct {
	// Open turns what the viewer typed, such as an ID or a path, into a command.
	Open func(text string) (control.Command, error)
	// Prepare takes from the session what a file's name asks for.
	Prepare func(path string) (Saving, error)
	// Size says how to read a dropped file: the size of bare wall bits, and any format that is insisted on.
	Size format.Options
	// Program is nil unless an outside program is among the solvers.
	Program *Program
}

// Program is the window's hold on an outside program.
type Program struct {
	// Reset presses the Reset button of the mms protocol.
	Reset func()
	// Log is where its standard error should be copied to.
	Log Log
}

// window is the [game.Host] of the desktop.
type window struct {
	Options
	ctx     context.Context
	session *app.Session
	game    *game.Game
	status  app.Status
	title   string

	size                image.Point
	hidePanel, showCode bool
	scroll, panelHeight int
	writing             *writing
	dialog              *dialog
	widgets             []widget
	input               input
	painter             painter
	logSerial           int
	quit                bool
}

// Run shows a session until its window is closed or the context ends. It must
// be called from the main goroutine. It fails if no window can be opened.
func Run(ctx context.Context, session *app.Session, options Options) error {
	w := &window{Options: options, ctx: ctx, session: session, status: session.Status()}
	w.game = game.New(session, w)
	ebiten.SetWindowTitle("Lampless")
	var screen image.Point
	if monitor := ebiten.Monitor(); monitor != nil {
		screen = image.Pt(monitor.Size())
	}
	size := firstSize(screen)
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(640, 420, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	return w.game.Run(&ebiten.RunGameOptions{X11ClassName: "Lampless", X11InstanceName: "lampless"})
}

// firstSize leaves room on a small screen for a title bar and a task bar. A screen of no size is one that is not known.
func firstSize(screen image.Point) image.Point {
	size := image.Pt(1200, 780)
	if screen.X > 0 && screen.Y > 0 {
		size = image.Pt(min(size.X, screen.X-40), min(size.Y, screen.Y-110))
	}
	return size
}

// Layout implements [game.Host].
func (w *window) Layout(width, height float64) (pictureWidth, pictureHeight, ratio float64) {
	w.size = image.Pt(int(width), int(height))
	picture := w.picture().Size()
	return float64(picture.X), float64(picture.Y), ebiten.Monitor().DeviceScaleFactor()
}

func (w *window) picture() image.Rectangle {
	r := image.Rect(0, 0, w.size.X, w.size.Y-barHeight)
	if !w.hidePanel {
		r.Max.X -= panelWidth
	}
	return r
}

// Show implements [game.Host].
func (w *window) Show() {
	w.status = w.session.Status()
	title := "Lampless"
	if maze := w.status.Maze; maze != nil {
		title = maze.Name + " – " + title
		for i := len(w.status.Runs) - 1; i >= 0 && w.status.Ended; i-- {
			run := w.status.Runs[i]
			title = run.Solver + ": " + string(run.Result.Outcome) + " – " + title
		}
	}
	if title != w.title {
		w.title = title
		ebiten.SetWindowTitle(title)
	}
	w.game.Repaint()
}

// Draw implements [game.Host].
func (w *window) Draw(screen *ebiten.Image, density float64) {
	u := ui{painter: w.painter.on(screen, density, w.status.Light), pointer: w.input.pointer, widgets: w.widgets[:0]}
	w.drawNotices(&u)
	w.drawBar(&u)
	if !w.hidePanel {
		w.drawPanel(&u)
	}
	w.drawPreview(&u)
	w.drawDialog(&u)
	w.widgets = u.widgets
}

// do sends a command. Its error, if any, comes back as the status's message.
func (w *window) do(c control.Command) { _ = w.session.Do(c) }

func (w *window) sends(c control.Command) func() { return func() { w.do(c) } }
