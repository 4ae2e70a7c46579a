package main

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// patience is how long a write may hold up an interrupt, as one to a pipe that nobody reads would for ever.
const patience = 2 * time.Second

// onInterrupt tidies up before a signal ends the program.
func onInterrupt(tidy func()) {
	interrupts := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(interrupts, s)
		}
	}
	go func() {
		number, _ := (<-interrupts).(syscall.Signal)
		exit := func() { os.Exit(128 + int(number)) }
		time.AfterFunc(patience, exit)
		tidy()
		exit()
	}()
}
