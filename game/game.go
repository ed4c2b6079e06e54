// Package game shows an [app.Session] with Ebiten. The desktop window and
// the browser each put their own controls around it.
package game

import (
	"cmp"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lampless/game/app"
)

// A slice of work between frames is short, since input and the next frame wait for it.
const workSlice = 5 * time.Millisecond

// hurriedStatus is how often the host is shown the status of a fast run in a large maze. Nobody reads it any faster.
const hurriedStatus = 100 * time.Millisecond

// Host is what surrounds the picture.
type Host interface {
	// Layout is given the screen's size in the viewer's pixels. It returns the
	// size of the picture, which lies at the top left unless [Game.Place] says otherwise, and the screen's pixel ratio.
	Layout(width, height float64) (pictureWidth, pictureHeight, ratio float64)
	// Input passes on whatever the viewer has done. An error ends the game.
	Input() error
	// Show is called when the session's status has changed.
	Show()
	// Draw paints the host's controls over each new picture, on a screen with so
	// many pixels to one of the viewer's.
	Draw(screen *ebiten.Image, density float64)
}

// Stats measure the Go code's work since the game began.
type Stats struct {
	Ticks  int           // updates
	Frames int           // of them, those that drew
	Busy   time.Duration // spent in Update, Draw and Work
}

// Game is an [ebiten.Game].
type Game struct {
	session   *app.Session
	host      Host
	renderer  renderer
	density   float64
	size      [2]float64
	watch     stopwatch
	smoothing smoothing
	stale     bool
	drew      bool // in the last frame
	working   bool // between frames
	// unshown is set while the host has yet to be shown the status, which it last was so long ago.
	unshown    bool
	sinceShown time.Duration
	stats      Stats
}

// New returns the game of a session.
func New(session *app.Session, host Host) *Game {
	return &Game{session: session, host: host, density: 1}
}

// Run runs the game until its window closes or its host fails. It must be called from the main goroutine.
func (g *Game) Run(options *ebiten.RunGameOptions) error {
	ebiten.SetScreenClearedEveryFrame(false) // so that a still picture costs nothing
	ebiten.SetTPS(ebiten.SyncWithFPS)        // so that a slow frame is not followed by several budgets of work
	return ebiten.RunGameWithOptions(g, options)
}

// Repaint has the next frame drawn afresh, for a change in the host's controls.
func (g *Game) Repaint() { g.stale = true }

// Place puts the picture's top left corner at one of the viewer's pixels.
func (g *Game) Place(corner image.Point) { g.renderer.corner = corner }

// Density returns the screen's pixels to one of the viewer's, in which Ebiten gives the cursor's position.
// It changes when smoothing does, a moment before [Host.Draw] is told.
func (g *Game) Density() float64 { return g.density }

// Stats returns the measurements so far.
func (g *Game) Stats() Stats { return g.stats }

// Update implements [ebiten.Game].
func (g *Game) Update() error {
	now := time.Now()
	defer g.charge(now)
	frame := g.watch.lap(now, g.stats.Busy)
	g.stats.Ticks++
	if err := g.host.Input(); err != nil {
		return err
	}
	if frame.slow() { // or else work that is rationed by the frame would crawl
		g.session.Work(slowWait)
	}
	if g.drew {
		g.renderer.frameWait = frame.waited
	}
	g.smoothing.observe(frame, g.advance(frame.elapsed))
	return nil
}

// advance lets time pass in the session, shows its status, and reports whether the picture has changed.
func (g *Game) advance(elapsed time.Duration) (moved bool) {
	picture, status := g.session.Update(elapsed.Seconds())
	g.stale = g.stale || picture
	// A step brings new ground to draw, so in a smooth animation its status waits for the next frame, which has less to do.
	waits := status && !g.unshown && g.drew && g.renderer.frameWait <= slowWait && elapsed > 0
	g.unshown, g.sinceShown = g.unshown || status, g.sinceShown+elapsed
	if g.renderer.hurried() {
		waits = g.sinceShown < hurriedStatus
	}
	if g.renderer.showedStatus = g.unshown && !waits; g.renderer.showedStatus {
		g.unshown, g.sinceShown = false, 0
		g.host.Show()
	}
	return picture
}

// Work does a slice of whatever the session has to generate or solve, and reports whether to call it again.
// It is for a host that has time between frames, and must not be called during one.
func (g *Game) Work() (more bool) {
	defer g.charge(time.Now())
	if more = g.session.Work(workSlice); g.working && !more {
		g.advance(0) // since the next frame may be long in coming
	}
	g.working = more
	return more
}

// Draw implements [ebiten.Game].
func (g *Game) Draw(screen *ebiten.Image) {
	if g.drew = g.stale; !g.stale {
		return
	}
	defer g.charge(time.Now())
	g.stats.Frames++
	g.stale = !g.renderer.draw(screen, g.session.Viewports(), float32(g.density), time.Now())
	g.host.Draw(screen, g.density)
}

// DrawFinalScreen implements [ebiten.FinalScreenDrawer]. It differs from Ebiten's
// own in not blending, which an opaque picture has no need of and a machine with no GPU pays for.
func (g *Game) DrawFinalScreen(screen ebiten.FinalScreen, picture *ebiten.Image, fit ebiten.GeoM) {
	options := ebiten.DrawImageOptions{GeoM: fit, Blend: ebiten.BlendCopy}
	if scale := fit.Element(0, 0); scale < 0.99 || scale > 1.01 { // a fractional pixel ratio alone leaves it just off 1
		options.Filter, options.DisableMipmaps = ebiten.FilterLinear, true
	}
	screen.DrawImage(picture, &options)
}

func (g *Game) charge(began time.Time) { g.stats.Busy += time.Since(began) }

// LayoutF implements [ebiten.LayoutFer].
func (g *Game) LayoutF(width, height float64) (float64, float64) {
	width, height = max(width, 1), max(height, 1)
	pictureWidth, pictureHeight, ratio := g.host.Layout(width, height)
	g.session.Resize(pictureWidth, pictureHeight)
	density := g.smoothing.density(width, height, ratio, cmp.Or(ebiten.MaxImageSize(), 2048)) // the least that WebGL 2 allows, until it is known
	if size := [2]float64{width, height}; size != g.size || density != g.density {
		g.size, g.density, g.stale = size, density, true
	}
	return width * density, height * density
}

// Layout implements [ebiten.Game], which calls LayoutF instead.
func (g *Game) Layout(width, height int) (int, int) { return width, height }
