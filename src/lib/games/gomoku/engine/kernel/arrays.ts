// The kernel allocates nothing: each array lies at an address fixed when it is compiled.

/** The array at an address from `memory.data`. Its indexes are not checked, and it has no length. */
export function arrayAt<Element>(address: usize): StaticArray<Element> {
  return changetype<StaticArray<Element>>(address);
}

export function addressOf<Element>(array: StaticArray<Element>, index: i32 = 0): usize {
  return changetype<usize>(array) + <usize>index * sizeof<Element>();
}
