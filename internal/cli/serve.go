package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"lampless/internal/site"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the web app to this computer",
		Long:  "Serve the web app and its lessons to this computer alone, until Ctrl-C.",
		Example: `  lampless serve
  lampless serve --port 9000`,
		Args: cobra.NoArgs,
	}
	port := cmd.Flags().Uint16("port", 8080, "listen on port `N`; 0 takes any that is free")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		files, err := site.Files()
		if err != nil {
			return err
		}
		listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", *port))
		if err != nil && !cmd.Flags().Changed("port") {
			listener, err = net.Listen("tcp", "127.0.0.1:0")
		}
		if err != nil {
			return fmt.Errorf("%w; try another --port", err)
		}
		server := &http.Server{Handler: site.Handler(files), ReadHeaderTimeout: 10 * time.Second}
		ctx, _, release := interruptible(cmd.Context())
		defer release()
		context.AfterFunc(ctx, func() { _ = server.Close() })
		fmt.Fprintf(cmd.OutOrStdout(), "Lampless is at http://%s/ until you press Ctrl-C.\n", listener.Addr())
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	}
	return cmd
}
