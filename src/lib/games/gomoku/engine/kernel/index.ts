// What the kernel offers its host. `../kernel-api.ts` gives the same list in TypeScript's types.
export {
  clear as clearBoard,
  isDead,
  place,
  setStone,
  shape,
  survey,
  tally,
  threat,
  undo,
} from './board/board';
export { isLegal } from './board/forbidden';
export { fivePoint, hasTwoFives, isWinningFourThree, mustDefend, plainWin } from './board/threats';
export { measureEmptyBoard, reset as resetFeatures } from './network/features';
export { rateMoves } from './network/policy';
export { evaluate } from './network/value';
export { adoptWeights, weights } from './network/weights';
export { nodes, open as openBudget, spent } from './search/budget';
export * from './search/margins';
export { defences, entries, nearStones, start as listStart } from './search/moves';
export { clear as clearRefutations } from './search/refutations';
export { markRoot, tryLaterMove, tryMove } from './search/search';
export {
  allocate as allocateTable,
  beginSearch,
  clear as clearTable,
  collectPost,
  deliverPost,
  post,
  rememberedMove,
} from './search/transpositions';
export { move as fourMove, solve as solveByFours } from './solve/four-solver';
export {
  forget as forgetFailures,
  isExhausted,
  move as threatMove,
  solve as solveByThreats,
} from './solve/threat-solver';
