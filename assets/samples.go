package assets

// The first scene is a run that is typical of prospector in a tower: nearest takes a quarter more moves.
// It is joined where a maze, a ladder, a shaft and a bump all show. A change to prospector calls for another look.
const (
	FirstMaze = "tower:8x6x2:56"
	FirstStep = 362
)

// Sample is a maze that the apps offer by name.
type Sample struct {
	Name, ID string
	// Speed is the moves a second at which its run is worth watching.
	Speed int
}

// Samples is in the order of a menu.
var Samples = []Sample{
	{"Small tower", FirstMaze, 8},
	{"Large tower", "tower:16x16x3:7", 32},
	{"Tunnels", "tunnels:32x32x16:1", 16},
	{"Caves", "caves:32x32x16:1", 16},
	{"Micromouse", "contest:16x16:2", 8},
	{"Large micromouse", "contest:32x32:1", 16},
	{"Grid with mud", "grid:20x12:1", 8},
	{"Large grid", "grid:48x30:1", 64},
	{"Mine with traps", "tunnels:24x24x12:5:traps", 16},
	{"Huge caves", "caves:128x128x64:1", 256},
}
