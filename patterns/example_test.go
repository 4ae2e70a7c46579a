package patterns_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/sluice-ie/sluice/patterns"
)

func Example() {
	pack, err := patterns.Load("deals")
	if err != nil {
		log.Fatal(err)
	}
	result, err := pack.Extract(patterns.Document{Date: "2024-03-06", Text: "Delta Marine Ltd was bought by Norvik AS on Monday for $1.2 billion."})
	if err != nil {
		log.Fatal(err)
	}
	for _, event := range result.Events {
		fmt.Println(event.Template, event.Status)
		for _, slot := range []string{"purchaser", "acquired", "price", "date"} {
			for _, fill := range event.Slots[slot] {
				fmt.Printf("%s: %q at %d is %s\n", slot, fill.Text, fill.Start, fill.Value)
			}
		}
	}
	// Output:
	// acquisition occurred
	// purchaser: "Norvik AS" at 31 is Norvik AS
	// acquired: "Delta Marine Ltd" at 0 is Delta Marine Ltd
	// price: "$1.2 billion" at 55 is 1200000000
	// date: "Monday" at 44 is 2024-03-04
}

const recalls = `
[classes]
goods = ["toaster", "car"]

[templates.recall.slots]
company = { type = "entity" }
product = { type = "entity" }
units   = { type = "number" }

[[patterns]]
name     = "recall"
template = "recall"
clause   = '<company> recall <product:goods>'
set      = { units = 'product.count' }
`

func ExampleParse() {
	pack, err := patterns.Parse("recalls", recalls)
	if err != nil {
		log.Fatal(err)
	}
	result, err := pack.Extract(patterns.Document{Text: "Some 40,000 toasters were recalled by Acme Corp. last week."})
	if err != nil {
		log.Fatal(err)
	}
	slots := result.Events[0].Slots
	if units, ok := slots["units"][0].Value.Number(); ok {
		fmt.Println(slots["company"][0].Text, units/1000, "thousand")
	}
	// Output: Acme Corp. 40 thousand
}

func ExampleParse_mistake() {
	_, err := patterns.Parse("recalls", strings.Replace(recalls, ":goods", ":good", 1))
	fmt.Println(err)
	// Output: recalls:13:39: unknown class "good"; did you mean "goods"?
}

func ExamplePack_With() {
	pack, err := patterns.Parse("recalls", recalls)
	if err != nil {
		log.Fatal(err)
	}
	result, err := pack.With(patterns.Options{AllStatuses: true}).Extract(patterns.Document{Text: "Acme Corp. did not recall the cars."})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Events[0].Status)
	// Output: negated
}

func ExamplePack_Explain() {
	pack, err := patterns.Parse("recalls", recalls)
	if err != nil {
		log.Fatal(err)
	}
	result, err := pack.Explain(patterns.Document{Text: "Acme Corp. had a bad week. It recalled 300 cars."})
	if err != nil {
		log.Fatal(err)
	}
	why := result.Events[0].Slots["company"][0].Why
	fmt.Println(why.Where, why.Rule)
	fmt.Println(why.Antecedent)
	// Output:
	// recalls:13 <company> recall <product:goods>
	// "It" stands for "Acme Corp." in sentence 1
}

func ExampleRead() {
	pack, err := patterns.Load("outbreaks")
	if err != nil {
		log.Fatal(err)
	}
	for document, err := range patterns.Read("../corpora/samples/outbreak-cholera.txt", "missing.csv") {
		if err != nil {
			fmt.Println("cannot read", document.ID)
			continue
		}
		result, err := pack.Extract(document)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result.Events[0].Slots["disease"][0].Value)
	}
	// Output:
	// Cholera
	// cannot read missing.csv
}

func ExampleReadFrom() {
	table := strings.NewReader("Story,Published,Desk\nNorvik AS bought Delta Marine.,6 March 2024,Oslo\n")
	for document, err := range patterns.ReadFrom("news.csv", table) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(document.ID, document.Date, string(document.Meta), document.Text)
	}
	// Output: news.csv:1 2024-03-06 {"Desk":"Oslo"} Norvik AS bought Delta Marine.
}
