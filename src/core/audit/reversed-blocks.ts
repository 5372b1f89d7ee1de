import { addRows, rowsTimes } from '../math/byte-rows.ts';
import { argMax } from '../math/statistics.ts';
import { dot } from '../math/symmetric.ts';
import { routesOf } from '../models/motion/routes.ts';
import { oppositeOf, orderedLabels } from '../walks/labels.ts';
import type { Walk } from '../walks/walk.ts';
import { counted } from '../words.ts';
import { type Finding, type Fix, findingOn, relabelling } from './finding.ts';

export interface OrderedWalk {
  walk: Walk;
  /** Such as "Volunteer 3" or "Recording 12". */
  group: string;
  /** The motion features that change sign when a walk is reversed. */
  order: Int8Array;
}

/** One group's walks along one route, both ways. */
interface Block {
  members: OrderedWalk[];
  /** 1 for each member that is labelled forward, and −1 for the rest. */
  ways: number[];
  /** What forward looks like if its labels are right; of unit length. */
  heading: Float32Array;
}

interface Reversals {
  findings: Finding[];
  /** The walks that the findings' first fixes would turn round. */
  reversed: Set<Walk>;
}

const FEWEST_WALKS = 3;
/** A cosine. Blocks that have nothing in common stay nearer to 0. */
const OPPOSED = -0.1;
/** The share of a block's walks that must each point the wrong way; fewer are single mistakes. */
const NEARLY_ALL = 0.8;
const POWER_ITERATIONS = 20;

/** `moved` are the walks that were recorded with the rig in an unusual position. */
export function findReversedBlocks(walks: readonly OrderedWalk[], moved: ReadonlySet<Walk>): Reversals {
  const result: Reversals = { findings: [], reversed: new Set() };
  for (const forward of routesOf(orderedLabels(walks.map(({ walk }) => walk.label))).forward) {
    const backward = oppositeOf(forward);
    if (!backward) continue;
    const along = walks.filter(({ walk }) => walk.label === forward || walk.label === backward);
    const blocks = [...Map.groupBy(along, ({ group }) => group).values()]
      .filter(({ length }) => length >= FEWEST_WALKS)
      .map((members) => blockOf(members, forward));
    const opposed = opposedBlocks(blocks);
    const sound = blocks.filter((block) => !opposed.includes(block));
    for (const block of opposed) {
      result.findings.push(findingFor(block, sound, [forward, backward], moved));
      for (const { walk } of block.members) result.reversed.add(walk);
    }
  }
  return result;
}

function blockOf(members: OrderedWalk[], forward: string): Block {
  const ways = members.map(({ walk }) => (walk.label === forward ? 1 : -1));
  const total = new Float32Array(members[0]!.order.length);
  addRows(
    total,
    members.map(({ order }) => order),
    ways,
  );
  return { members, ways, heading: unit(total) };
}

/** Only the disagreement can be seen, so the smaller side is the one to doubt. */
function opposedBlocks(blocks: readonly Block[]): Block[] {
  if (blocks.length < 2) return [];
  const axis = principalHeading(blocks);
  const along = blocks.filter(({ heading }) => dot(heading, axis) >= 0);
  const against = blocks.filter(({ heading }) => dot(heading, axis) < 0);
  const [many, few] = along.length >= against.length ? [along, against] : [against, along];
  const consensus = blend(many, () => 1);
  return few.filter((block) => pointsAgainst(block, consensus));
}

/** The line along which the blocks lie, whichever way each points: their first principal component. */
function principalHeading(blocks: readonly Block[]): Float32Array {
  let axis = blocks[0]!.heading;
  for (let step = 0; step < POWER_ITERATIONS; step++)
    axis = blend(blocks, ({ heading }) => dot(heading, axis));
  return axis;
}

function blend(blocks: readonly Block[], weightOf: (block: Block) => number): Float32Array {
  const total = new Float32Array(blocks[0]!.heading.length);
  for (const block of blocks) {
    const weight = weightOf(block);
    for (let i = 0; i < total.length; i++) total[i]! += weight * block.heading[i]!;
  }
  return unit(total);
}

function pointsAgainst({ members, ways, heading }: Block, consensus: Float32Array): boolean {
  const leanings = rowsTimes(
    members.map(({ order }) => order),
    consensus,
  );
  const against = leanings.filter((leaning, index) => leaning * ways[index]! < 0).length;
  return dot(heading, consensus) <= OPPOSED && against >= NEARLY_ALL * members.length;
}

function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

function findingFor(
  block: Block,
  sound: readonly Block[],
  labels: [string, string],
  moved: ReadonlySet<Walk>,
): Finding {
  const mirror = sound[argMax(sound.map(({ heading }) => -dot(heading, block.heading)))]!;
  const undecided = sound.length === 1;
  const pair = labels.join(' and ');
  const message = [
    `The ${pair} walks of ${nameOf(block)} are the mirror image of those of ${nameOf(mirror)}`,
    undecided
      ? '. One of the two probably has them swapped; it takes a third to tell which.'
      : `, and run against the rest of the room. The labels of ${nameOf(block)}’s ${counted(block.members.length, 'walk')} were probably swapped.`,
    block.members.some(({ walk }) => moved.has(walk))
      ? ' The rig seems to have moved as well, which could be the cause.'
      : '',
  ].join('');
  const swap = (one: Block): Fix =>
    relabelling(`Swap ${pair} for ${nameOf(one)}`, walksOf(one), ({ label }) => oppositeOf(label)!);
  const fixes = (undecided ? [block, mirror] : [block]).map(swap);
  return findingOn([block, mirror].flatMap(walksOf), 'reversed-block', message, fixes);
}

function walksOf({ members }: Block): Walk[] {
  return members.map(({ walk }) => walk);
}

function nameOf({ members }: Block): string {
  return members[0]!.group.replace(/^./, (first) => first.toLowerCase());
}
