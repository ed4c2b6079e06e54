//go:build site && !js

package main

import (
	"embed"

	"lampless/internal/site"
)

//go:embed dist/web
var built embed.FS

func init() { site.Install(built, "dist/web") }
