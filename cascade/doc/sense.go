package doc

// Sense is the broad meaning of a common noun, by its commonest use.
type Sense uint8

// The senses, with examples.
const (
	NoSense           Sense = iota
	PersonSense             // judge, people
	OrganizationSense       // company, army
	GroupSense              // crowd, series
	LocationSense           // town, river
	StructureSense          // bridge, office
	VehicleSense            // bus
	ArtifactSense           // toaster
	SubstanceSense          // oil, rice
	LifeSense               // animals and plants
	BodySense               // leg
	TimeSense               // week
	QuantitySense           // dozen, kilometre
	PossessionSense         // stake, debt
	ActSense                // sale, visit
	EventSense              // flood, crash
	StateSense              // cholera, peace
	MessageSense            // report
	AbstractSense           // idea, size
	NumSenses
)

var senseNames = [NumSenses]string{
	"", "person", "organization", "group", "location", "structure", "vehicle", "artifact", "substance", "life", "body",
	"time", "quantity", "possession", "act", "event", "state", "message", "abstract",
}

func (s Sense) String() string { return senseNames[s] }

var kindSenses = [NumKinds]Sense{
	Person: PersonSense, Organization: OrganizationSense, Location: LocationSense, Nationality: PersonSense,
	DateName: TimeSense, Time: TimeSense, Money: PossessionSense, Percent: QuantitySense,
}

// Sense is the sense of the common nouns that mean the same kind of thing as a name.
func (k Kind) Sense() Sense { return kindSenses[k] }
