package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/cmd/sluice/internal/keyfile"
	"github.com/sluice-ie/sluice/cmd/sluice/internal/service"
	"github.com/sluice-ie/sluice/cmd/sluice/internal/workbench"
	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/keys"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/engine"
)

// The workbench holds its stories in memory, with their analysis.
const (
	mostStories   = 20_000
	mostStoryText = 64 << 20
)

type serveOptions struct {
	inputFlags
	service.Config
	pack, addr string
	keys       []string
	follow     bool
}

func newServeCommand() *cobra.Command {
	var o serveOptions
	cmd := &cobra.Command{
		Use:   "serve [--pack NAME|PATH] [INPUT...]",
		Short: "Open the workbench, and serve extraction over HTTP",
		Long: `Serve gives a page for working on a pack with some stories, which follows each
save of the pack's files, and an HTTP service: see /openapi.json. The service
keeps the pack as it was first loaded, unless --follow is given.

It answers only this machine. For any other --addr, set SLUICE_TOKEN to a secret,
which every request must then bear as "Authorization: Bearer TOKEN".`,
		Example: `  sluice serve --pack deals corpora/samples
  sluice serve --pack ./recalls.toml --key key.jsonl news.csv
  curl 'localhost:8420/v1/extract?pack=deals' -d '{"text": "Norvik AS bought Delta Marine Ltd."}'`,
		RunE: func(cmd *cobra.Command, paths []string) error { return o.run(cmd.Context(), paths) },
	}
	flags := cmd.Flags()
	flags.StringVar(&o.pack, "pack", "deals", "the `NAME|PATH` of the pack to work on")
	flags.StringArrayVar(&o.keys, "key", nil,
		"edit the key in this `FILE`, and score each version of the pack against it; with no INPUT it gives the stories")
	flags.BoolVar(&o.follow, "follow", false, "let /v1 take up each save of the pack, as the page does")
	flags.StringVar(&o.addr, "addr", "localhost:8420", "listen on `HOST:PORT`")
	flags.IntVar(&o.Workers, "workers", runtime.GOMAXPROCS(0), "work on `N` documents at once")
	flags.Int64Var(&o.MaxBody, "max-body", 32, "refuse a request larger than this many `MB`")
	flags.IntVar(&o.MaxRequests, "max-requests", 256, "refuse a request when `N` are in hand")
	flags.DurationVar(&o.Timeout, "timeout", time.Minute, "give up on a request after this long")
	o.addInputFlags(cmd)
	return cmd
}

func (o *serveOptions) check() (err error) {
	switch o.Token = os.Getenv("SLUICE_TOKEN"); {
	case o.Workers < 1 || o.Workers > maxWorkers || o.MaxBody < 1 || o.MaxBody > largestDocument || o.MaxRequests < 1 || o.Timeout <= 0:
		return usageError{fmt.Errorf("--workers and --max-body must be from 1 to %d, and --max-requests and --timeout above 0", maxWorkers)}
	case o.Token == "" && !service.IsLoopback(o.addr):
		return usageError{fmt.Errorf("--addr %s is not localhost:PORT, so other machines may reach it; set SLUICE_TOKEN to a secret that they must send", o.addr)}
	}
	o.MaxBody <<= 20
	o.Reader, err = o.newReader()
	return err
}

func (o *serveOptions) run(ctx context.Context, paths []string) (err error) {
	if err := o.check(); err != nil {
		return err
	}
	setup := workbench.Setup{Path: o.pack, Follow: o.follow, Log: func(message string) { complain(os.Stderr, message) }}
	if setup.Pack, err = engine.Load(o.pack); err != nil {
		return usageError{err}
	}
	if err := o.setUpKey(&setup); err != nil {
		return err
	}
	if setup.Key != nil && len(paths) == 0 {
		paths = o.keys
	}
	if setup.Stories, err = readStories(o.Reader, paths); err != nil {
		return err
	}
	o.reportNotes()
	// The names of columns and the encoding are those of the inputs; a request is JSON.
	o.Reader.Fields, o.Reader.Encoding = news.Fields{}, nil
	if setup.Service, err = service.New(o.Config); err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", o.addr)
	if err != nil {
		return fmt.Errorf("%w; choose another --addr", err)
	}
	defer listener.Close()
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second interrupt does not wait
	bench, err := workbench.Open(ctx, setup)
	if err != nil {
		return err
	}
	complain(os.Stderr, "corrections are saved in "+bench.KeyPath())
	complain(os.Stderr, fmt.Sprintf("the pack %s, on %d of your stories: open http://%s", bench.Name(), len(setup.Stories), listener.Addr()))
	return setup.Service.Serve(ctx, listener)
}

func (o *serveOptions) setUpKey(setup *workbench.Setup) (err error) {
	settings, _ := os.UserConfigDir() // for a user with no home, the working folder stands in
	setup.KeyFolder, setup.KeyPaths, setup.Reader = filepath.Join(settings, "sluice", "keys"), o.keys, o.Reader
	switch {
	case len(o.keys) == 1 && keyfile.IsNew(o.keys[0]):
		complain(os.Stderr, o.keys[0]+" has no story yet, so it is a new key")
	case o.keys != nil:
		setup.Key, err = keys.Read(o.keys...)
	}
	return err
}

func readStories(reader news.Reader, paths []string) (stories []news.Document, err error) {
	size, failed := 0, false
	for d := range reader.Documents(input.List(paths...)) {
		if d.Err != nil {
			failed = true
			complain(os.Stderr, d.Err.Error())
			continue
		}
		if stories, size = append(stories, d), size+len(d.Text); len(stories) > mostStories || size > mostStoryText {
			return nil, fmt.Errorf("the workbench holds up to %d stories and %d MB; give it a sample", mostStories, mostStoryText>>20)
		}
	}
	if failed && stories == nil {
		return nil, errors.New("no story could be read")
	}
	return stories, nil
}
