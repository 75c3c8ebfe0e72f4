id: PTO-AVS-TILE-THISTOGRAM-BUNDLE-001
summary: "THISTOGRAM: counts shape"
instruction: THISTOGRAM
origin: avs fill, with the model's results
rule: The result has 256 counts of U32 for each valid row, and undefined padding
given: {tiles: {T#1: U16 | 258 769 | 1280 1280 | 65024 0, U#1: U8 | 0}}
cases:
- name: three rows
  run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
  expect: {tiles: {M#1: U32 | 0 1 1 2*253 | 0*5 2*251 | 1*254 2 2}}
- name: a destination too small
  breaks: destination-holds-region
  run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
  expect: {fault: TileAllocation}
