module lampless

go 1.26.0

ignore node_modules

require golang.org/x/text v0.44.0
