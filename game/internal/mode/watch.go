package mode

import "lampless/game/internal/keys"

// Watch shows the chosen solvers. A race is watching several.
type Watch struct{ viewer }

var watchKeys = []keys.Binding{
	keys.Bind("Step back, forward", "ArrowLeft ArrowRight", keys.Command{Do: "step", N: -1}, keys.Command{Do: "step", N: 1}),
	keys.Bind("Faster, slower", "ArrowUp ArrowDown", keys.Command{Do: "faster", N: 1}, keys.Command{Do: "faster", N: -1}),
	keys.Bind("Inspect a cell", keys.ShiftArrows, keys.Along("move-cursor", 0)...),
	keys.Bind("Inspect higher, lower", "Shift+PageUp Shift+PageDown", keys.Command{Do: "move-cursor", N: 1}, keys.Command{Do: "move-cursor", N: -1}),
	keys.Bind("Go to when it was found", "Enter", keys.Command{Do: "act"}),
}
