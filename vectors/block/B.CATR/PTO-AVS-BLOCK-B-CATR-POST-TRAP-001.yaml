id: PTO-AVS-BLOCK-B-CATR-POST-TRAP-001
summary: "B.CATR: post commit traps"
instruction: B.CATR
origin: avs fill, with the model's results
rule: The trap comes after a commit that succeeds, and its address is where control was to go
breaks: no-post-commit-trap
cases:
- name: falling through
  run: BSTART.STD FALL; B.CATR trap; addi zero, 7, ->a0; BSTOP
  expect: {fault: BundlePostCommit, address: 0x110, a0: 7}
- name: direct
  run: BSTART DIRECT, 0x480; B.CATR trap; BSTOP
  expect: {fault: BundlePostCommit, address: 0xa00}
- name: past the top
  given: {tpc: 0xfffffffffffffff6}
  run: BSTART.STD FALL; B.CATR trap; BSTOP
  expect: {fault: BundlePostCommit, address: 0x2}
- name: to below zero
  run: BSTART DIRECT, -0x100; B.CATR trap; BSTOP
  expect: {fault: BundlePostCommit, address: 0xffffffffffffff00}
- name: ended by a start
  run: BSTART.STD FALL; B.CATR trap; BSTART.SYS FALL
  expect: {fault: BundlePostCommit}
- name: in ring 2
  given: {ring: 2}
  run: BSTART.STD FALL; B.CATR trap; C.BSTOP
  expect: {fault: BundlePostCommit, address: 0x10a, ring: 1}
- name: to a vector
  given: {a0: 0xb34}
  run: BSTART.SYS FALL; B.CATR trap; ssrset a0, EVBASE_ACR0; BSTOP
  expect: {fault: BundlePostCommit, address: 0x110, tpc: 0xb34}
- name: a tile result is kept
  given: {a0: 0xa8aa46903d1f0014}
  run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.CATR trap; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: BundlePostCommit, address: 0x11a, tiles: {T#1: S16 | 20 21 22}}
- name: an illegal tile bundle gives its own fault
  breaks: dimensions-nonzero
  given: {a0: 0xa8aa46903d1f0014}
  run: BSTART.SFU TCI, S16; C.B.DIMI 0, 1, 4; B.CATR trap; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: TileLegality}
