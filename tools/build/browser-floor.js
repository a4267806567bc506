// Checks of code and styles against the oldest browsers. The published ESLint plugins either let
// `div.showPopover()` pass, or go by a Baseline year and so let `URL.canParse` pass. This rule asks
// the type checker what is used, and MDN's data who has it.
