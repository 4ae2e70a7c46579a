package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/patterns/engine"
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
type dateFlag struct{ news.Date }

func (d *dateFlag) String() string { return doc.Date(d.Date).String() }

func (d *dateFlag) Type() string { return "YYYY-MM-DD" }

func (d *dateFlag) Set(value string) (err error) {
	d.Date, err = news.ParseDate(value)
	return err
}

// A betaFlag is a flag that takes the weight of recall in F.
type betaFlag float64

func (b *betaFlag) String() string { return fmt.Sprint(float64(*b)) }

func (b *betaFlag) Type() string { return "B" }

func (b *betaFlag) Set(value string) error {
	beta, err := strconv.ParseFloat(value, 64)
	if inRange := beta > 0 && beta <= 1000; err != nil || !inRange { // NaN is out of range too
		return errors.New("--beta must be above 0 and at most 1000")
	}
	*b = betaFlag(beta)
	return nil
}

func addBetaFlag(cmd *cobra.Command, beta *float64) {
	*beta = 1
	cmd.Flags().Var((*betaFlag)(beta), "beta", "weigh recall `B` times as much as precision in F")
}

func addKeyFlag(cmd *cobra.Command, keys *[]string) {
	cmd.Flags().StringArrayVar(keys, "key", nil, "the right answers: a `FILE` or folder; repeat it to pool several")
}

// requireFlags refuses a command line that lacks any of the flags.
func requireFlags(cmd *cobra.Command, names ...string) {
	for _, name := range names {
		cobra.CheckErr(cmd.MarkFlagRequired(name))
	}
}

func addPackFlag(cmd *cobra.Command, pack *string) {
	cmd.Flags().StringVar(pack, "pack", "", "what to look for: `NAME|PATH` of a TOML file or folder, or of a built-in pack ("+strings.Join(engine.BuiltIn(), ", ")+")")
	requireFlags(cmd, "pack")
}
