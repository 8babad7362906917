// An oracle that shares no code with the module.
import * as fc from 'fast-check';

const anyPeg = { pegs: 3, connects: () => true };

export const towerOn = (peg, disks) => new Array(disks).fill(peg);

export const positionsOf = (disks) =>
  fc.array(fc.integer({ min: 0, max: 2 }), { minLength: disks, maxLength: disks });

export function allPositions(disks) {
  if (disks === 0) return [[]];
  return allPositions(disks - 1).flatMap((rest) => [0, 1, 2].map((peg) => [...rest, peg]));
}

export function movesFrom(position, rules = anyPeg) {
  return position.flatMap((from, index) => {
    const covered = position.slice(0, index);
    if (covered.includes(from)) return [];
    return [...Array(rules.pegs).keys()]
      .filter((to) => to !== from && !covered.includes(to) && rules.connects(from, to))
      .map((to) => ({ disk: index + 1, from, to }));
  });
}

/** The distance to every position, keyed by its pegs joined together. */
export function search(start, rules = anyPeg) {
  const distances = new Map([[start.join(''), 0]]);
  const queue = [start];
  for (const position of queue) {
    const further = distances.get(position.join('')) + 1;
    for (const { disk, to } of movesFrom(position, rules)) {
      const next = position.with(disk - 1, to);
      if (distances.has(next.join(''))) continue;
      distances.set(next.join(''), further);
      queue.push(next);
    }
  }
  return distances;
}

/** Every position on the way, the first among them. Throws at an illegal move. */
export function play(start, moves, rules = anyPeg) {
  const positions = [start];
  for (const { disk, from, to } of moves) {
    const position = positions.at(-1);
    const legal = movesFrom(position, rules).some(
      (move) => move.disk === disk && move.from === from && move.to === to,
    );
    if (!legal) throw new Error(`Disk ${disk} cannot go ${from} to ${to} in ${position}`);
    positions.push(position.with(disk - 1, to));
  }
  return positions;
}
