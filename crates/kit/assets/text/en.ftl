key-space = Space
ui-back = Back
ui-choose = Choose
ui-skip = Skip
ui-on = On
ui-off = Off

refusal-stage = there is no stage “{ $stage }”; the stages are { $known }
refusal-option = there is no option “{ $name }”; the options are { $known }
refusal-no-options = there is no option “{ $name }”; this game has none
refusal-value = “{ $value }” is not a value for { $name }; expected { $expected }
refusal-no-files = this game reads no songs or maps
refusal-foreign = it is not a song or a map for this game
refusal-unreadable = it cannot be read: { $cause }
