package desktop

import (
	"regexp"
	"slices"
	"strings"

	"lampless/game/app"
	"lampless/game/internal/keys"
	"lampless/game/internal/ui"
)

var keyLabels = strings.NewReplacer(
	keys.ShiftArrows, "Shift+arrows", "Shift+PageUp Shift+PageDown", "Shift+PgUp, PgDn",
	"ArrowUp", "↑", "ArrowDown", "↓", "ArrowLeft", "←", "ArrowRight", "→", "PageUp", "PgUp", "PageDown", "PgDn")

var letter = regexp.MustCompile(`\b[a-z]\b`)

// keysText writes keys as their caps have them.
func keysText(names []string) string {
	return letter.ReplaceAllStringFunc(keyLabels.Replace(strings.Join(names, " ")), strings.ToUpper)
}

func (r *remote) drawHelp(u *ui.UI) {
	const keysWidth = 104
	u.Hint("Drag to turn and tilt the maze or, once zoomed in on the map, to pan. With Shift a drag does the other. " +
		"Scroll to zoom. Click a cell to see when it became known.")
	u.Section("Keys in this mode")
	for _, binding := range slices.Concat(windowKeys, app.Bindings(r.status.Mode)) {
		top := u.At.Y
		u.Within(0, u.Column.Dx()-keysWidth+ui.Gap, func() { u.Text(keysText(binding.Keys), ui.Small, u.Colors.Lit) })
		bottom := u.At.Y
		u.At.Y = top
		u.Within(keysWidth, 0, func() { u.Text(binding.Help, ui.Small, u.Colors.Ink) })
		u.At.Y = max(u.At.Y, bottom)
	}
	u.Section("Legend")
	r.drawLegend(u)
}
