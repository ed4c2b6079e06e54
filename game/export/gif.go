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
	MaxFrames  = longestPlay / frameTime
	MaxGIFSide = 1600
	MaxGIFSize = 10 << 20 // bytes
)

// Times, in the hundredths of a second that a GIF counts in.
const (
	longestPlay  = 1800
	frameTime    = 6
	slowestFrame = 100
	firstHold    = 60
	lastHold     = 200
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

// GIFOf returns a state's runs as an animation that loops, in its mode and through its camera. It plays at the state's
// speed, or as much faster as it takes to stay within [MaxFrames], and with fewer frames a second if it would pass [MaxGIFSize].
func GIFOf(state control.State, film Film) ([]byte, error) {
	if min(film.Width, film.Height) < 1 || max(film.Width, film.Height) > MaxGIFSide {
		return nil, fmt.Errorf("a GIF's side is from 1 to %d pixels, and this one would be %dx%d", MaxGIFSide, film.Width, film.Height)
	}
	twin, err := app.NewFrom(state, float64(film.Width), float64(film.Height))
	if err != nil {
		return nil, err
	}
	defer twin.Close()
	status := twin.Status()
	r := reel{Film: film, session: twin, to: status.Steps, speed: cmp.Or(status.Speed, playback.Fastest), frameTime: frameTime}
	if film.To != nil {
		r.to = min(*film.To, r.to)
	}
	if r.From < 0 || r.From > r.to {
		return nil, fmt.Errorf("the first step, %d, is not from 0 to the last, %d", r.From, r.to)
	}
	for r.frameTime <= slowestFrame {
		file, err := r.record()
		if err != nil {
			return nil, err
		}
		if file.size <= MaxGIFSize {
			return file.data, nil
		}
		r.frameTime = r.frameTime*(file.size/1024)/(MaxGIFSize/1024)*6/5 + 1
	}
	return nil, fmt.Errorf("this GIF would be past the limit of %d MiB; make it smaller, or keep its camera still", MaxGIFSize>>20)
}

// reel is a GIF in the making.
type reel struct {
	Film
	to          int // the last step
	session     *app.Session
	speed       int // that was asked for
	frameTime   int
	last, spare *frame // the one before the last lends its memory to the next
}

func (r *reel) record() (*gifFile, error) {
	colors := r.palette()
	file := &gifFile{config: image.Config{ColorModel: colors.model(), Width: r.Width, Height: r.Height}}
	var shown *image.Paletted // it is written once it is known how long it stays
	delay := firstHold
	var before *image.RGBA
	speed, total := r.pace()
	r.rewind(speed)
	for done := range total {
		if done == total-1 {
			r.seek(r.to)
		} else if done > 0 {
			r.tick()
		}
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

// pace finds a speed at which the run fits, by playing it unseen, since moves differ in how long they last.
func (r *reel) pace() (speed, frames int) {
	// Not even a run of bumps, the briefest of moves, fits at less.
	speed = max(r.speed, (r.to-r.From)*100/(5*longestPlay))
	for {
		r.rewind(speed)
		step := r.From
		for frames = 1; step < r.to && frames < longestPlay/r.frameTime-1; frames++ {
			r.tick()
			step = r.session.Status().Step
		}
		if step >= r.to {
			return speed, frames + 1 // the last frame shows the last move finished
		}
		speed = int(1.1*float64(speed)*float64(r.to-r.From)/float64(max(step-r.From, 1))) + 1
	}
}

// palette surveys moments spread over the run.
func (r *reel) palette() *palette {
	const moments = 8
	seen := census{}
	for i := range moments + 1 {
		r.seek(r.From + (r.to-r.From)*i/moments)
		seen.add(r.frame())
	}
	return seen.palette()
}

// send carries out commands that cannot fail.
func (r *reel) send(commands ...control.Command) {
	for _, c := range commands {
		_ = r.session.Do(c)
	}
}

func (r *reel) seek(step int) {
	r.send(control.Play{On: new(false)}, control.Seek{Step: step})
	r.session.Settle()
}

func (r *reel) rewind(speed int) {
	r.seek(r.From)
	r.send(
		control.Speed{Rate: speed},
		control.Loop{On: new(true), From: r.From, To: r.to}, // so as not to run past the last step
		control.Play{On: new(r.From < r.to)},
	)
}

func (r *reel) tick() { r.session.Update(float64(r.frameTime) / 100) }

func (r *reel) frame() *image.RGBA {
	next := cmp.Or(r.spare, new(frame))
	_ = next.picture.take(r.session) // it has a maze, since the original had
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
