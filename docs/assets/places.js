// Format 1 saved an edited example under its page and its place on that page.
// These are the names of the cells that stood there. This is a record of commit
// d376720: leave it as it is when a cell is added, moved or removed.

const FORMAT_1_PLACES = new Map([
  ["01-sigmoid:1", "sigmoid-values"],
  ["02-probability:1", "shuttle-odds"],
  ["03-likelihood:1", "likelihood-of-weights"],
  ["04-loss:1", "loss-of-each-row"],
  ["05-gradient:1", "formula-and-nudge"],
  ["06-vectorized:1", "loop-and-matrix"],
  ["07-optimizer:1", "training-script"],
  ["08-margin:1", "two-equal-losses"],
  ["09-penalty:1", "penalized-descent"],
  ["10-newton:1", "newton-steps"],
  ["11-uncertainty:1", "interval-and-p-value"],
  ["12-decision:1", "cheapest-threshold"],
  ["13-evaluation:1", "area-and-calibration"],
  ["14-features:1", "grams-or-kilograms"],
  ["15-validation:1", "choosing-c"],
  ["16-stochastic:1", "batch-size"],
  ["17-softmax:1", "three-species"],
  ["capstone:1", "capstone"],
  ["your-data:1", "your-csv"],
]);
