package present

// DefaultMaze is small enough to follow move by move.
const DefaultMaze = "tower:7x5x3:12"

// Sample is a maze that the apps offer by name.
type Sample struct {
	Name, ID string
	// Speed is the moves a second at which its run is worth watching.
	Speed int
}

// Samples is in the order of a menu.
var Samples = []Sample{
	{"Small tower", DefaultMaze, 8},
	{"16×16 tower", "tower:16x16x3:7", 32},
	{"Tunnels", "tunnels:32x32x16:1", 16},
	{"Caves", "caves:32x32x16:1", 16},
	{"Micromouse", "mouse:16x16:3", 8},
	{"32×32 mouse", "mouse:32x32:1", 16},
	{"With traps", "tunnels:24x24x12:5:traps", 16},
	{"Huge caves", "caves:128x128x64:1", 256},
}
