// Package desktop puts the game in a window, laid out as the page is:
//
//	modes                        menus
//	the run's │ picture     │ a menu,
//	panel     │ console     │ if one is open
//	play bar
//
// The session holds what is shown. The window adds what only a desktop has: files, folders, and a program to build.
package desktop

import (
	"context"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"lampless/assets"
	"lampless/bitmap/format"
	"lampless/game"
	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/internal/ui"
	"lampless/solver/bridge"
)

// Options connect the window to what lies outside it.
type Options struct {
	// Open turns a path, an ID or a link into a command. A file goes by the name given.
	Open func(text, name string) (control.Command, error)
	// OpenInFolder is Open for one of a folder's files, which are all read as the command line says.
	OpenInFolder func(path, name string) (control.OpenFile, error)
	// Prepare takes from the session what a file's name asks for.
	Prepare func(path string, withLog bool) (Saving, error)
	// Size says how to read a dropped file: the size of bare wall bits, and any format that is insisted on.
	Size format.Options
	// File is the one that the session shows, and Folder the one that it is from, if that is to be stepped through. Either may be absent.
	File   string
	Folder *Folder
	// WithLog has Save offer to keep a program's log from the first.
	WithLog bool

	// Entered are the outside programs that are in the session already, and Enter puts another there.
	Entered []*bridge.Program
	Enter   func(*bridge.Program)

	Files    Recent[string]
	Programs Recent[Program]
}

// Recent is a list that outlasts the window, newest first.
type Recent[T any] interface {
	All() ([]T, error)
	Add(T) error
	Remove(T) error
}

// window is the [game.Host] of the desktop.
type window struct {
	*dialogs
	ctx   context.Context
	game  *game.Game
	title string
	begun bool
	quit  bool

	layout layout
	canvas canvas
	ui     *ui.UI // the last frame's
	input  input

	panel    panel
	menu     menu
	console  console
	notices  ui.Scroll
	preview  ui.Scroll
	files    files
	workshop workshop
}

func newWindow(ctx context.Context, session *app.Session, options Options) *window {
	w := &window{ctx: ctx}
	w.game = game.New(session, w)
	w.dialogs = &dialogs{remote: &remote{session, session.Status(), w.game.Repaint}, clipboard: systemClipboard{}}
	w.console.remote = w.remote
	w.files = files{dialogs: w.dialogs, options: &options}
	w.workshop = workshop{dialogs: w.dialogs, options: &options, console: &w.console}
	w.ui = ui.New(nil, image.Point{}, image.Point{}, assets.Colors(false))
	return w
}

// Run shows a session until its window is closed or the context ends. It must
// be called from the main goroutine. It fails if no window can be opened.
func Run(ctx context.Context, session *app.Session, options Options) error {
	w := newWindow(ctx, session, options)
	defer w.workshop.stop()
	ebiten.SetWindowTitle("Lampless")
	var screen image.Point
	if monitor := ebiten.Monitor(); monitor != nil {
		screen = image.Pt(monitor.Size())
	}
	size := firstSize(screen)
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(leastSize.X, leastSize.Y, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	return w.game.Run(&ebiten.RunGameOptions{X11ClassName: "Lampless", X11InstanceName: "lampless"})
}

// Layout implements [game.Host].
func (w *window) Layout(width, height float64) (pictureWidth, pictureHeight, ratio float64) {
	w.arrange(image.Pt(int(width), int(height)))
	return float64(w.layout.picture.Dx()), float64(w.layout.picture.Dy()), ebiten.Monitor().DeviceScaleFactor()
}

// Show implements [game.Host].
func (w *window) Show() {
	w.refresh()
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
}

// Draw implements [game.Host].
func (w *window) Draw(screen *ebiten.Image, density float64) { w.draw(w.canvas.on(screen, density)) }

func (w *window) draw(on ui.Canvas) {
	u := ui.New(on, w.layout.size, w.input.pointer, assets.Colors(w.status.Light))
	if w.layout.panel.Empty() || w.status.Maze == nil {
		w.noticesOverPicture(u)
	}
	if w.status.Maze != nil {
		w.console.follow()
		w.console.draw(u, w.layout.console)
		w.drawPanel(u)
		w.drawMenu(u)
		w.drawHeader(u)
		w.drawBar(u, w.layout.bar)
	}
	w.drawPreview(u)
	w.drawDialog(u)
	u.End()
	w.ui = u
}

// close asks first if that would lose the viewer's work.
func (w *window) close() {
	if w.files.writing != nil { // whose dialog is open, and has Cancel
		return
	}
	w.quit = !w.session.HasWork()
	lost := "Your walk or your quiz is not kept."
	if w.status.Edits.Unsaved {
		lost = "Your edits to this maze are not saved."
	}
	if w.dialog != nil && w.dialog.title == "Quit?" {
		return
	}
	w.dialog = &dialog{title: "Quit?", text: lost + " Quit all the same?", action: "Quit", back: w.dialog, accept: func() error {
		w.quit = true
		return nil
	}}
	w.repaint()
}
