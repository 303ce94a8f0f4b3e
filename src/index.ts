export { AskEach } from './core/logic/askEach.ts';
export { type ExplainOptions, type Explanation, objections, type Outcome } from './core/logic/explanation.ts';
export { type Decider, type Logic, logic, LogicError, type LogicName } from './core/logic/logic.ts';
export { type ChainOptions, LogicBooleanMixin, type Member } from './core/logic/LogicBooleanMixin.ts';
export { RuleEngine, type RuleSet } from './core/logic/RuleEngine.ts';
export { createEngine } from './core/logic/ruleSets.ts';

export type { InputFile } from './formats/files.ts';
export { InputError, type Place } from './formats/InputError.ts';
export { LIMITS } from './formats/limits.ts';

export { adjudicate, type AdjudicateOptions } from './core/provinces/adjudication/adjudicate.ts';
export { describeEnding, describeResult } from './core/provinces/adjudication/describe.ts';
export type {
  Adjudication,
  Capture,
  Cause,
  Clash,
  Ending,
  OrderResult,
  Status,
  Strength,
} from './core/provinces/adjudication/results.ts';
export { type CaseFile, type CaseText, parseCaseFile, readCaseFile } from './formats/cases/readCaseFile.ts';
export { type CaseRun, describeDifference, type Difference, runCase } from './formats/cases/runCase.ts';
export { writeCase } from './formats/cases/writeCase.ts';
export { formatTurn, parseTurn, type TurnItem } from './formats/orders/parseTurn.ts';

export { type Board, pipsOf, type Terrain, type Tile } from './core/hexes/board.ts';
export { createDealer, DealError, generateBoard } from './core/hexes/generate.ts';
export type { Corner, Edge, Hex } from './core/hexes/grid.ts';
export type { Condition } from './core/hexes/house/condition.ts';
export { EXAMPLE_HOUSE_RULES, type HouseRule } from './core/hexes/house/houseRule.ts';
export { type CornerSpot, type EdgeSpot, type HexSpot, type Spot, spotAt } from './core/hexes/layout.ts';
export { longestRoad } from './core/hexes/longestRoad.ts';
export { rankByYield, resourceShares } from './core/hexes/odds.ts';
export { noPieces, type Pieces } from './core/hexes/pieces.ts';
export { chainOf, legalSpots, placed, type PlacementId } from './core/hexes/placements.ts';
export {
  type CornerQuestion,
  type EdgeQuestion,
  type HexPosition,
  type HexQuestion,
  positionOf,
  type SpotQuestion,
} from './core/hexes/position.ts';
export { HEX_CHAINS } from './core/hexes/rules/chains.ts';
export { LogicPlaceInitialSettlement } from './core/hexes/rules/standard.ts';
export {
  createHexEngine,
  HEX_RULE_SETS,
  type HexRules,
  plainRules,
  type Scenario,
} from './core/hexes/scenario.ts';
export { bestBoard } from './core/hexes/search.ts';
export { archipelago, roundIsland } from './core/hexes/shapes.ts';
export { checkBoard } from './checks/hexes/checkBoard.ts';
export type { BoardFile } from './formats/hexes/boardFile.ts';
export { writeBoardJson } from './formats/hexes/boardJson.ts';
export { readPositionFile } from './formats/hexes/positionFile.ts';
export { isBoardFile } from './formats/hexes/isBoardFile.ts';
export { readBoardFile } from './formats/hexes/readBoardFile.ts';
export {
  type BoardReport,
  inspectBoard,
  listSpots,
  measureFairness,
  type SpotsReport,
} from './formats/hexes/reports.ts';
export { writePioneers } from './formats/hexes/writePioneers.ts';

export type { Fix, FixableProblem } from './checks/problem.ts';
export { type CheckOptions, checkPack } from './checks/provinces/checkPack.ts';
export type { PackProblem } from './checks/provinces/ProblemList.ts';
export { balanceOf, type PowerReach } from './core/provinces/balance.ts';
export { type RuleChange, ruleChanges } from './core/provinces/ruleChanges.ts';
export { editFiles } from './formats/editFiles.ts';
export { forJdip, zipPack } from './formats/variants/jdip/edit/exportPack.ts';
export type { ClassPrefix } from './formats/variants/jdip/edit/respell.ts';
export { Border, type BorderOrder } from './core/provinces/Border.ts';
export { type BorderAttributes, InvalidBorderException } from './core/provinces/borderAttributes.ts';
export { isLegal, judge, type Verdict } from './core/provinces/judge.ts';
export { buildOptions, type Options, optionsFor } from './core/provinces/legalOrders.ts';
export type { Order, OrderType, Unit, UnitType } from './core/provinces/order.ts';
export { formatPhase, type Phase, stepPhase } from './core/provinces/phase.ts';
export type { Piece } from './core/provinces/piece.ts';
export type { Location, Province, ProvinceMap } from './core/provinces/ProvinceMap.ts';
export { reachOf } from './core/provinces/reach.ts';
export {
  type OrderQuestion,
  PROVINCE_CHAINS,
  type TransitQuestion,
} from './core/provinces/rules/question.ts';
export { PROVINCE_RULE_SETS, provinceEngine } from './core/provinces/rules/ruleSets.ts';
export { Situation } from './core/provinces/Situation.ts';
export type { Position, Power, Variant } from './core/provinces/variant.ts';
export { findVariant, refusalOf } from './formats/variants/chooseVariant.ts';
export { convertPack } from './formats/variants/convert.ts';
export { reviewGame } from './formats/games/reviewReport.ts';
export { openPack } from './formats/variants/formats.ts';
export { sortFiles } from './formats/variants/sortFiles.ts';
export { findPacks } from './formats/variants/jdip/findPacks.ts';
export { type Pack, type PackVariant, readPack } from './formats/variants/jdip/readPack.ts';
export { readVariantFile } from './formats/variants/rulescope/readVariantFile.ts';
export type { PackFiles } from './formats/variants/VariantFormat.ts';
export { explainOrder, inspectVariant, listBorders, listOrders } from './formats/variants/reports.ts';
export { formatOrder } from './formats/orders/formatOrder.ts';
export { NotationError } from './formats/orders/NotationError.ts';
export { parseOrder } from './formats/orders/parseOrder.ts';
export { parsePhase } from './formats/orders/phaseText.ts';
export { parseUnits } from './formats/orders/unitText.ts';
export type { Problem } from './formats/problem.ts';
