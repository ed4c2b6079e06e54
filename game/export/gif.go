package export

import (
	"bytes"
	"cmp"
	"fmt"
	"image"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/internal/playback"
)

// The bounds of a GIF, which keep it to a size that a slide or a chat will take.
const (
	maxGIFSide = 1600
	maxGIFSize = 10 << 20 // bytes
)

// Times, in the hundredths of a second that a GIF counts in.
const (
	longestPlay    = 1800
	mapFrameTime   = 6
	closeFrameTime = 8
	slowestFrame   = 100
	firstHold      = 60
	lastHold       = 200
)

// Film says what part of a run a GIF shows, and how.
type Film struct {
	Width, Height int
	// From and To are the first and the last step. A nil To is the end.
	From int
	To   *int
	// Progress, if not nil, is told of each frame. An error from it ends the work.
	Progress func(done, total int) error
}

// GIF returns a state's runs as an animation that loops, in its mode and through its camera. It plays at the state's
// speed, or as much faster as it takes to stay within [longestPlay], and with fewer frames a second if it would pass [maxGIFSize].
func GIF(state control.State, film Film) ([]byte, error) {
	r, err := newReel(state, film)
	if err != nil {
		return nil, err
	}
	defer r.session.Close()
	for r.frameTime <= slowestFrame {
		file, err := r.record()
		if err != nil {
			return nil, err
		}
		if file.size <= maxGIFSize {
			return file.data, nil
		}
		r.frameTime = r.frameTime*(file.size/1024)/(maxGIFSize/1024)*6/5 + 1
	}
	return nil, fmt.Errorf("this GIF would be past the limit of %d MiB; make it smaller, or keep its camera still", maxGIFSize>>20)
}

// reel is a GIF in the making.
type reel struct {
	Film
	to          int // the last step
	session     *app.Session
	camera      *control.Camera
	speed       int // that was asked for
	frameTime   int
	last, spare *frame // the one before the last lends its memory to the next
}

func newReel(state control.State, film Film) (*reel, error) {
	if min(film.Width, film.Height) < 1 || max(film.Width, film.Height) > maxGIFSide {
		return nil, fmt.Errorf("a GIF's side is from 1 to %d pixels, and this one would be %dx%d", maxGIFSide, film.Width, film.Height)
	}
	session, err := app.NewFrom(state, float64(film.Width), float64(film.Height))
	if err != nil {
		return nil, err
	}
	status := session.Status()
	r := &reel{Film: film, session: session, camera: session.State().Camera, to: status.Steps, speed: cmp.Or(status.Speed, playback.Fastest), frameTime: mapFrameTime}
	if film.To != nil {
		r.to = min(*film.To, r.to)
	}
	if r.From < 0 || r.From > r.to {
		session.Close()
		return nil, fmt.Errorf("the first step, %d, is not from 0 to the last, %d", r.From, r.to)
	}
	if r.rewind() {
		r.frameTime = closeFrameTime
	}
	return r, nil
}

func (r *reel) record() (*gifFile, error) {
	speed, total := r.pace()
	colors := r.palette(speed, total)
	file := &gifFile{config: image.Config{ColorModel: colors.model(), Width: r.Width, Height: r.Height}}
	var shown *image.Paletted // it is written once it is known how long it stays
	delay := firstHold
	var before *image.RGBA
	for done := range r.play(speed) {
		img := r.frame()
		if change := difference(before, img, colors); change != nil {
			if shown != nil {
				file.add(shown, delay)
				delay = 0
			}
			shown = change
		}
		delay += r.frameTime
		before = img
		if r.Progress != nil {
			if err := r.Progress(done+1, total); err != nil {
				return nil, err
			}
		}
	}
	file.add(shown, delay+lastHold)
	return file, file.close()
}

// palette surveys moments spread over the film.
func (r *reel) palette(speed, frames int) *palette {
	const moments = 12
	seen := census{}
	for frame := range r.play(speed) {
		if frame%(frames/moments+1) == 0 || frame == frames-1 {
			seen.add(r.frame())
		}
	}
	return seen.palette()
}

func (r *reel) frame() *image.RGBA {
	next := cmp.Or(r.spare, new(frame))
	_ = next.picture.take(r.session) // it has a maze, or newReel would have failed
	next.paint(1, 3, r.last)
	r.last, r.spare = next, r.last
	return next.image
}

// difference returns the part of a frame that has changed, with the rest of it transparent, or nil if nothing has.
func difference(before, after *image.RGBA, colors *palette) *image.Paletted {
	changed := func(i int) bool { return before == nil || pixelAt(before.Pix, i) != pixelAt(after.Pix, i) }
	var bounds image.Rectangle
	for y := range after.Rect.Dy() {
		row, left, right := y*after.Stride, 0, after.Rect.Dx()
		if before != nil && bytes.Equal(before.Pix[row:row+after.Stride], after.Pix[row:row+after.Stride]) {
			continue
		}
		for !changed(row + 4*left) {
			left++
		}
		for !changed(row + 4*(right-1)) {
			right--
		}
		bounds = bounds.Union(image.Rect(left, y, right, y+1))
	}
	if bounds.Empty() {
		return nil
	}
	change := image.NewPaletted(bounds, nil)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			index := colors.transparent()
			if i := after.PixOffset(x, y); changed(i) {
				index = colors.index(pixelAt(after.Pix, i))
			}
			change.SetColorIndex(x, y, index)
		}
	}
	return change
}
