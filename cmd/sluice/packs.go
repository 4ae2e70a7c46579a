package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/cascade/view"
	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/templates"
)

func newPacksCommand() *cobra.Command {
	list := func(cmd *cobra.Command, _ []string) error { return listPacks(cmd.OutOrStdout()) }
	cmd := &cobra.Command{
		Use: "packs", Short: "List, show and export the built-in packs", Args: cobra.NoArgs, RunE: list,
		Example: "  sluice packs\n  sluice packs show deals\n  sluice packs export deals my-deals\n  sluice packs schema > pack.schema.json",
	}
	cmd.AddCommand(&cobra.Command{
		Use: "list", Short: "List the built-in packs", Args: cobra.NoArgs, RunE: list,
	}, &cobra.Command{
		Use: "show NAME|PATH", Short: "Show a pack's templates and patterns", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return showPack(cmd.OutOrStdout(), args[0]) },
	}, &cobra.Command{
		Use: "export NAME [FOLDER]", Short: "Copy a built-in pack into a new folder, by default of its name", Args: cobra.RangeArgs(1, 2), ValidArgs: engine.BuiltIn(),
		RunE: func(_ *cobra.Command, args []string) error { return exportPack(args[0], args[len(args)-1]) },
	}, &cobra.Command{
		Use: "schema", Short: "Print the JSON Schema of pack files, for editors", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := io.WriteString(cmd.OutOrStdout(), engine.JSONSchema)
			return err
		},
	})
	return cmd
}

func listPacks(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, name := range engine.BuiltIn() {
		pack, err := engine.LoadRules(name)
		if err != nil {
			return err
		}
		fmt.Fprintf(table, "%s\t%s\n", name, pack.Description)
	}
	return table.Flush()
}

func showPack(out io.Writer, name string) error {
	pack, err := engine.LoadRules(name)
	if err != nil {
		return usageError{err}
	}
	text := strings.TrimSuffix(pack.Name+": "+pack.Description, ": ") + "\n"
	for _, schema := range pack.Templates() {
		text += "\nTemplate " + schema.Name + "\n"
		for _, slot := range schema.Slots {
			text += fmt.Sprintf("  %s\t%s\n", slot.Name, describeSlot(&slot))
		}
	}
	text += "\nPatterns\n"
	for _, rule := range pack.Rules() {
		text += fmt.Sprintf("  %s\t%s\n", rule.Name, rule.Text)
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, view.Printable(text))
	return table.Flush()
}

func describeSlot(slot *templates.Slot) string {
	text := slot.Type.String()
	if slot.Many {
		text += ", many"
	}
	if slot.Required {
		text += ", required"
	}
	for _, more := range []string{strings.Join(slot.Choices, ", "), slot.Description} {
		text = strings.TrimSuffix(text+": "+more, ": ")
	}
	return text
}

func exportPack(name, folder string) error {
	if !slices.Contains(engine.BuiltIn(), name) {
		return usageError{fmt.Errorf("%q is not built in; the built-in packs are %s", name, strings.Join(engine.BuiltIn(), ", "))}
	}
	files, err := engine.BuiltInFiles(name)
	if err != nil {
		return err
	}
	if _, err := newFolder(folder); err != nil {
		return err
	}
	if err := os.CopyFS(folder, files); err != nil {
		return err
	}
	complain(os.Stderr, "wrote "+folder+"; use it with --pack "+asPackPath(folder))
	return nil
}
