package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"lampless/internal/site"
)

func siteCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "site FOLDER",
		Short:   "Write the web app, its lessons and the tag's script, to publish beside your pages",
		Example: "  lampless site notes/lampless",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return usageError(cmd, errors.New("site takes the folder to write, such as notes/lampless"))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			files, err := site.Files()
			if err != nil {
				return err
			}
			if err := writeSite(args[0], files); err != nil {
				return err
			}
			fmt.Fprintf(cmd.ErrOrStderr(), "Wrote the site. For live figures, a page loads %s.\n", filepath.Join(args[0], "lampless.js"))
			return nil
		},
	}
}

// writeSite takes only a new or empty folder, so that it neither replaces a user's file nor mixes two releases.
func writeSite(folder string, files fs.FS) error {
	if entries, _ := os.ReadDir(folder); len(entries) > 0 {
		return fmt.Errorf("%s already has files; name a new folder, or remove an older copy of the site first", folder)
	}
	if exists(folder) && !isFolder(folder) {
		return fmt.Errorf("%s is a file here; run this in the folder of your pages, or name another folder", folder)
	}
	return os.CopyFS(folder, files)
}
