// The network's sizes, and where each of its parts begins in `network.bin`, which is one array of
// 16-bit integers. docs/engine.md describes the parts.
import { ROLES } from './grid';
import { SHAPES } from './shapes';

/** A cell has this many features from each side's point of view. */
export const CHANNELS = 32;
export const FEATURES = 2 * CHANNELS;
/** Features are squared and summed over the board, two to a sum. */
export const POOLS = FEATURES / 2;
export const NEURONS = 32;

/** The windows of a line that differ by more than a mirror. */
export const ROWS = (63 * 64) / 2;
/** Offsets between two cells, up to symmetry; those beyond five cells count as five. */
export const OFFSETS = 21;
/** A move's second look takes in cells this far along its lines, and this many channels of each side. */
export const DISTANCES = 4;
export const NEIGHBOUR_CHANNELS = 8;
/** Moves within this many ratings of the best get that second look. */
export const CONTENDERS_WITHIN = 112;

/** Features, pools and neurons have this many bits after the point, and so do the first two parts. */
export const VALUE_BITS = 8;
/** All other parts have this many. */
export const WEIGHT_BITS = 10;
/** A pool is its sum divided by two to this power. */
export const POOL_SHRINK = 2;

/** By row and feature. The first half of the features is the view of the window's owner. */
export const ROW_FEATURES = 0;
/** By role, shape and feature. One more role at the end is added to them all. */
export const SHAPE_FEATURES = ROW_FEATURES + ROWS * FEATURES;
/** By neuron and pool. */
export const FIRST_WEIGHTS = SHAPE_FEATURES + (ROLES + 1) * SHAPES * FEATURES;
/** By role, whether it is defending, and neuron. */
export const FIRST_BIASES = FIRST_WEIGHTS + NEURONS * POOLS;
export const SECOND_WEIGHTS = FIRST_BIASES + ROLES * 2 * NEURONS;
export const SECOND_BIASES = SECOND_WEIGHTS + NEURONS * NEURONS;
export const SCORE_WEIGHTS = SECOND_BIASES + NEURONS;
/** By feature and neuron of the first layer: what the policy prizes in this position. */
export const TASTE_WEIGHTS = SCORE_WEIGHTS + NEURONS;
/** By whether it is defending, and feature. */
export const TASTE_BIASES = TASTE_WEIGHTS + FEATURES * NEURONS;
/** By the mover or the opponent, their shape on a line, the distance, and both sides' channels. */
export const NEIGHBOUR_WEIGHTS = TASTE_BIASES + 2 * FEATURES;
export const NEIGHBOUR_BLOCK = DISTANCES * 2 * NEIGHBOUR_CHANNELS;
/** By whether it is defending, the last stone or the one before, and the offset from it. */
export const OFFSET_WEIGHTS = NEIGHBOUR_WEIGHTS + 2 * SHAPES * NEIGHBOUR_BLOCK;
export const WEIGHTS = OFFSET_WEIGHTS + 2 * 2 * OFFSETS;
