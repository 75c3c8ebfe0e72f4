id: PTO-AVS-TILE-TQUANT-PADDING-001
summary: "TQUANT: descriptors"
instruction: TQUANT
origin: avs fill, with the model's results
rule: The destination's rows follow from its own capacity, and its padding is left undefined
given: {a0: 0x40800000, a1: 20, tiles: {T#1: FP32 | -3 -2 0.75 | -0.5 -3.5 -2.5}}
expect: {fault: TileLegality}
cases:
- name: a roomy destination
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: S8 shape=256x4 | 8 12 23 | 18 6 10}}
- name: a source whose padding is defined
  given: {tiles: {T#1: FP32 pad=0x7f7fffff | -3 -2 0.75 | -0.5 -3.5 -2.5}}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 8 12 23 | 18 6 10}}
- name: a small destination
  breaks: destination-holds-region
  given: {tiles: {T#1: FP32 shape=8x32 | 1 | 2 | 3 | 4 | 5}}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 1, 5, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {fault: TileAllocation}
- name: fewer valid columns
  breaks: source-region
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 2, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: fewer valid rows
  breaks: source-region
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
