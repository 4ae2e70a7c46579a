//go:build !amd64

package fit

var sumRows, addToRows = sumRowsPortable, addToRowsPortable
