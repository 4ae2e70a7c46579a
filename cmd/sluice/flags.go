package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/internal/cascade/doc"
	"github.com/sluice-ie/sluice/internal/corpora"
	"github.com/sluice-ie/sluice/internal/patterns"
)

// A choice is a flag that takes one of a few words.
type choice struct {
	value   string
	allowed []string
}

func (c *choice) String() string { return c.value }

func (c *choice) Type() string { return strings.Join(c.allowed, "|") }

func (c *choice) Set(value string) error {
	if !slices.Contains(c.allowed, value) {
		return fmt.Errorf("choose one of %s", strings.Join(c.allowed, ", "))
	}
	c.value = value
	return nil
}

// A dateFlag is a flag that takes an ISO date.
type dateFlag struct{ corpora.Date }

func (d *dateFlag) String() string { return doc.Date(d.Date).String() }

func (d *dateFlag) Type() string { return "YYYY-MM-DD" }

func (d *dateFlag) Set(value string) (err error) {
	d.Date, err = corpora.ParseDate(value)
	return err
}

// requireFlags refuses a command line that lacks any of the flags.
func requireFlags(cmd *cobra.Command, names ...string) {
	for _, name := range names {
		cobra.CheckErr(cmd.MarkFlagRequired(name))
	}
}

func addPackFlag(cmd *cobra.Command, pack *string) {
	cmd.Flags().StringVar(pack, "pack", "", "what to look for: `NAME|PATH` of a TOML file or folder, or of a built-in pack ("+strings.Join(patterns.BuiltIn(), ", ")+")")
	requireFlags(cmd, "pack")
}
