package assets

// The first scene is a run that is typical of prospector: it takes 0.6 of nearest's moves. It is joined where rock, rails and untried
// openings all show, just before three climbs and a fall. A change to prospector calls for another look.
const (
	FirstMaze  = "tunnels:20x20x10:7"
	FirstStep  = 84
	FirstSpeed = 2 // at which each bump can be seen
)

// Sample is a maze that the apps offer by name.
type Sample struct {
	Name, ID string
	// Speed is the moves a second at which its run is worth watching. The large ones go so fast that they play on the map.
	Speed int
	// Glimpse is the step that its thumbnail shows close up, or 0 for the map of its whole run.
	Glimpse int
}

// Samples is in the order of a menu.
var Samples = []Sample{
	{"Small mine", FirstMaze, FirstSpeed, FirstStep},
	{"Caves", "caves:20x20x10:2", 4, 52},
	{"Small tower", "tower:8x6x2:56", 4, 362},
	{"Large tower", "tower:16x16x3:7", 32, 0},
	{"Micromouse", "contest:16x16:2", 8, 0},
	{"Large micromouse", "contest:32x32:1", 16, 0},
	{"Grid with mud", "grid:20x12:1", 8, 0},
	{"3D grid", "levels:8x6x3:1", 8, 0},
	{"Mine with traps", "tunnels:24x24x12:5:traps", 4, 60},
	{"Huge caves", "caves:128x128x64:1", 256, 0},
}
