package desktop

import (
	"errors"
	"image"
	"time"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"lampless/game/internal/ui"
)

// input is what must be remembered from one frame's input to the next.
type input struct {
	pointer   image.Point
	held      *ui.Widget // pressed, and not yet let go
	inPicture bool       // the button went down in the picture
	clicked   image.Rectangle
	clickedAt time.Time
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
	w.followWork()
	for _, key := range w.input.keys() {
		w.press(key)
		w.repaint()
	}
	w.followPointer()
	w.files.drop(ebiten.DroppedFiles())
	return nil
}

// followWork looks in on all that goes on beside the window.
func (w *window) followWork() {
	if !w.begun { // not before now, so that nothing is remembered by a window that never opened
		w.begun = true
		w.files.begin()
		w.workshop.recallProgram()
	}
	w.files.followOpening()
	w.files.followWriting()
	w.workshop.followBuild()
}

type systemClipboard struct{}

var errNoClipboard = errors.New("to copy and paste, install xclip, xsel or wl-clipboard")

func (systemClipboard) Read() (string, error) {
	if clipboard.Unsupported {
		return "", errNoClipboard
	}
	text, _ := clipboard.ReadAll() // it fails if there is no text to paste
	return text, nil
}

func (systemClipboard) Write(text string) error {
	if clipboard.Unsupported {
		return errNoClipboard
	}
	return clipboard.WriteAll(text)
}
