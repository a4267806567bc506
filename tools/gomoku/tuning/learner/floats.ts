// Arithmetic on runs of 32-bit floats, four at a time. Arguments of type `usize` are addresses.

export function addScaled(sum: usize, addend: usize, factor: f32, count: i32): void {
  const factors = f32x4.splat(factor);
  for (let at: usize = 0; at < <usize>count * 4; at += 16) {
    v128.store(
      sum + at,
      f32x4.add(v128.load(sum + at), f32x4.mul(v128.load(addend + at), factors)),
    );
  }
}

export function dot(one: usize, other: usize, count: i32): f32 {
  let sums = f32x4.splat(0);
  for (let at: usize = 0; at < <usize>count * 4; at += 16) {
    sums = f32x4.add(sums, f32x4.mul(v128.load(one + at), v128.load(other + at)));
  }
  sums = f32x4.add(sums, f32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
}

export function addTo(sum: usize, addend: v128): void {
  v128.store(sum, f32x4.add(v128.load(sum), addend));
}

export function zero(run: usize, count: i32): void {
  memory.fill(run, 0, count * 4);
}
