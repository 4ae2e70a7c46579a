package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"golang.org/x/term"

	"github.com/sluice-ie/sluice/patterns/engine"
	"github.com/sluice-ie/sluice/templates"
	"github.com/sluice-ie/sluice/templates/output"
	"github.com/sluice-ie/sluice/templates/output/destination"
	"github.com/sluice-ie/sluice/templates/output/tables"
)

var extractFormats = []string{"jsonl", "csv", "tsv", "xlsx", "parquet", "html", "sqlite", "muc", "text"}

var kindsByFormat = map[string]destination.Kind{
	"jsonl": destination.Results, "csv": destination.ResultsCSV, "tsv": destination.ResultsTSV,
	"xlsx": destination.ResultsWorkbook, "parquet": destination.ResultsParquet, "html": destination.ResultsPage,
	"sqlite": destination.ResultsDatabase, "muc": destination.ResultsMUC, "text": destination.ResultsText,
}

// chooseFormat settles the format by the flag or the output's name, and refuses what does not go with it.
// It stays empty if neither says, since a terminal then gets text.
func (o *extractOptions) chooseFormat() error {
	name := destination.NameOf(o.output)
	for format, kind := range kindsByFormat {
		if o.format.value == "" && name.Format != "" && name.Format == kind.Format {
			o.format.value = format
		}
	}
	o.kind = kindsByFormat[cmp.Or(o.format.value, "jsonl")]
	switch binary := o.format.value == "xlsx" || o.format.value == "parquet"; {
	case o.format.value == "sqlite":
		return name.Check(o.kind)
	case o.format.value == "muc" && o.withText:
		return errors.New("the muc format has no place for --with-text")
	case binary && destination.IsStandardOutput(o.output) && isTerminal(os.Stdout):
		return fmt.Errorf("--format %s is not for a terminal: add -o events.%[1]s", o.format.value)
	case name.Format != "" && name.Format != destination.JSON:
		o.kind = o.kind.Or(destination.Results) // under such a name, these are results in the wrong format
	}
	return o.needsDatabase()
}

// A resultWriting is how one format is written.
type resultWriting struct {
	newWriter func() output.Writer    // for each worker; nil if workers have nothing to write
	inOrder   func(*templates.Result) // nil if there is nothing to do in order
}

func sharing(writer output.Writer) func() output.Writer {
	return func() output.Writer { return writer }
}

// startWriting sets an open run up for its format.
func (o *extractOptions) startWriting(pack *engine.Pack) (resultWriting, error) {
	table := output.NewTable(pack.Templates(), o.withText)
	switch o.format.value {
	case "muc":
		responses, err := output.NewMUC(pack.Templates())
		if err != nil {
			return resultWriting{}, usageError{err}
		}
		return resultWriting{newWriter: sharing(responses)}, nil
	case "csv":
		return o.startCSV(output.CSV{Table: table, Separator: ','}), nil
	case "tsv":
		return o.startCSV(output.CSV{Table: table, Separator: '\t'}), nil
	case "xlsx":
		workbook, err := tables.NewWorkbook(table, o.out)
		if err != nil {
			return resultWriting{}, err
		}
		return o.startTable(workbook), nil
	case "parquet":
		return o.startTable(tables.NewParquet(table, o.out)), nil
	case "html":
		page := &output.Page{Pack: pack.Name}
		o.opening, o.closing = page.Opening(), page.Closing
		return resultWriting{newWriter: sharing(page), inOrder: page.Note}, nil
	}
	return resultWriting{newWriter: o.newLineWriter}, nil
}

func (o *extractOptions) startCSV(writer output.CSV) resultWriting {
	o.opening = writer.Opening()
	return resultWriting{newWriter: sharing(writer)}
}

func (o *extractOptions) startTable(writer tables.Writer) resultWriting {
	o.finish = writer.Finish
	add := func(result *templates.Result) { o.out.Fail(writer.Add(result)) }
	return resultWriting{inOrder: add}
}

func (o *extractOptions) newLineWriter() output.Writer {
	file := o.out.File()
	if o.format.value == "jsonl" || o.format.value == "" && !isTerminal(file) {
		return &output.JSONLines{WithText: o.withText}
	}
	width, _, _ := term.GetSize(int(file.Fd())) // a file has no width, and is not wrapped
	return output.Text{Colour: takesColour(file), Width: width, WithText: o.withText}
}
