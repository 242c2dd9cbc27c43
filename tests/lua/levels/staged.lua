-- Whatever the running case has written out.
return require("support").staged
