package main

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sluice-ie/sluice/patterns/engine"
)

// anyPack is how help spells an argument that is a built-in pack, a file or a folder.
const anyPack = "NAME|PATH"

// addCompletions goes by a command's own help, so that a new flag or command completes with no more said.
func addCompletions(cmd *cobra.Command) {
	if strings.HasSuffix(cmd.Use, cmd.Name()+" "+anyPack) {
		cmd.ValidArgsFunction = completePack
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if c, ok := flag.Value.(*choice); ok {
			cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(c.allowed, cobra.ShellCompDirectiveNoFileComp)))
		} else if argument, _ := pflag.UnquoteUsage(flag); argument == anyPack {
			cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag.Name, completePack))
		}
	})
	for _, sub := range cmd.Commands() {
		addCompletions(sub)
	}
}

// completePack offers only the names that fit, since a shell turns to files when it is offered none.
func completePack(_ *cobra.Command, _ []string, typed string) (names []string, _ cobra.ShellCompDirective) {
	for _, name := range engine.BuiltIn() {
		if strings.HasPrefix(name, typed) {
			names = append(names, name)
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}
