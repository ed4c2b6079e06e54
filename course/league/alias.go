package league

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

var (
	minerals = strings.Fields(`Agate Amber Basalt Beryl Brass Bronze Chalk Cobalt Copper Coral Crystal Emerald Flint Garnet Golden Granite
		Iron Jade Jasper Marble Mica Nickel Onyx Opal Pearl Pewter Quartz Ruby Silver Slate Topaz Zinc`)
	animals = strings.Fields(`Badger Beaver Bison Crane Cricket Dolphin Eagle Falcon Ferret Finch Firefly Fox Gecko Hare Hedgehog Heron
		Ibis Kestrel Koala Lark Lemur Lynx Marmot Marten Meerkat Mole Moth Newt Ocelot Orca Osprey Otter
		Owl Panda Penguin Puffin Raven Robin Seal Sparrow Stoat Swift Tapir Tiger Toucan Walrus Wombat Wren`)
)

// NewAlias draws one that is not taken. It owes nothing to the student's name or place in the class, so neither can be worked out from it.
func NewAlias(taken map[string]bool) string {
	for {
		alias := minerals[rand.N(len(minerals))] + " " + animals[rand.N(len(animals))]
		if len(taken) > len(minerals)*len(animals)/2 {
			alias += fmt.Sprint(" ", 2+rand.N(len(taken)))
		}
		if !taken[alias] {
			return alias
		}
	}
}
