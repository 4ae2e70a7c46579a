//go:build !amd64

package fit

var sumRows, addToRows, multiply = sumRowsPortable, addToRowsPortable, multiplyPortable
