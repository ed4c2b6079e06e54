package desktop

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// input is what must be remembered from one frame's input to the next.
type input struct {
	pointer   image.Point
	held      *widget // pressed, and not yet let go
	inPicture bool    // the button went down in the picture
	repeating ebiten.Key
	repeatAt  time.Time
}

// Input implements [game.Host].
func (w *window) Input() error {
	if ebiten.IsWindowBeingClosed() {
		w.close()
	}
	if w.quit || w.ctx.Err() != nil {
		return ebiten.Termination
	}
	if w.followWriting() {
		w.game.Repaint()
	}
	for _, key := range w.input.keys() {
		w.press(key)
		w.game.Repaint()
	}
	w.followPointer()
	w.drop(ebiten.DroppedFiles())
	if w.Program != nil {
		if _, serial := w.Program.Log.tail(); serial != w.logSerial {
			w.logSerial = serial
			w.game.Repaint()
		}
	}
	return nil
}
