// Command write prints the licence texts of the site, for build.sh.
package main

import (
	"log"
	"os"

	"lampless/internal/licenses"
)

func main() {
	log.SetFlags(0)
	text, err := licenses.Gather()
	if err == nil {
		_, err = os.Stdout.Write(text)
	}
	if err != nil {
		log.Fatal(err)
	}
}
