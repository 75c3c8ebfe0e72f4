id: PTO-AVS-TILE-TSORT-KERNEL-001
summary: "TSORT: groups"
instruction: TSORT
origin: avs fill, with the model's results
rule: Each group of each row is sorted alone, and an index counts from its group's start
cases:
- name: a group of three and a trailing one
  given: {tiles: {T#1: FP32 | 3 1 2 5 4}}
  run: BSTART.SFU TSORT, FP32; C.B.DIMI 3, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | 1 2 3 4 5, M#1: U32 | 1 2 0 1 0}}
