id: PTO-AVS-BLOCK-B-IOS-CONSUMER-001
summary: "B.IOS: loaded sizes"
instruction: B.IOS
origin: avs fill, with the model's results
rule: A load fills the rows that the size holds, and no more
given: {a0: 0x47c, a1: 12}
expect: {fault: TileLegality}
cases:
- name: the last row of 128 bytes
  given: {memory: {0x478: a5a5a5a516000000 2b000000a5a5a5a5 0a00000007000000 a5a5a5a538000000 06000000a5a5a5a5 290000002a000000 a5a5a5a5}}
  run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {tiles: {S37: U32 shape=4x8 | 22 43 | 10 7 | 56 6 | 41 42}}
- name: a row past 128 bytes
  breaks: shared-destination-fits
  given: {memory: {0x478: a5a5a5a516000000 2b000000a5a5a5a5 0a00000007000000 a5a5a5a538000000 06000000a5a5a5a5 290000002a000000 a5a5a5a5}}
  run: BSTART.TLOAD U32; C.B.DIMI 2, 5, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
- name: the last row of 256 KiB
  tags: [tile-capacity]
  given: {a0: 0x438, a1: 16, memory: {0x430: a5a5a5a5a5a5a5a5 2300000000000000 a5a5a5a5a5a5a5a5 1c00000000000000 a5a5a5a5a5a5a5a5 2a00000000000000 a5a5a5a5a5a5a5a5 1000000000000000 a5a5a5a5a5a5a5a5 0c00000000000000 a5a5a5a5a5a5a5a5 2300000000000000 a5a5a5a5a5a5a5a5 1c00000000000000 a5a5a5a5a5a5a5a5 2a00000000000000 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD U64; C.B.DIMI 1, 8; B.DIM zero, 0x1000, ->LB2; B.IOR a0, a1; B.IOS mask=0001, ->S37<256KB>; BSTOP
  expect: {tiles: {S37: U64 shape=8x4096 pe_mask=0001 (| _)*6 | 28 | 42}}
- name: a row past 256 KiB
  breaks: shared-destination-fits
  given: {a0: 0x438, a1: 16, memory: {0x430: a5a5a5a5a5a5a5a5 2300000000000000 a5a5a5a5a5a5a5a5 1c00000000000000 a5a5a5a5a5a5a5a5 2a00000000000000 a5a5a5a5a5a5a5a5 1000000000000000 a5a5a5a5a5a5a5a5 0c00000000000000 a5a5a5a5a5a5a5a5 2300000000000000 a5a5a5a5a5a5a5a5 1c00000000000000 a5a5a5a5a5a5a5a5 2a00000000000000 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD U64; C.B.DIMI 1, 9; B.DIM zero, 0x1000, ->LB2; B.IOR a0, a1; B.IOS mask=0001, ->S37<256KB>; BSTOP
