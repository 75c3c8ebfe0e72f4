id: PTO-AVS-BLOCK-B-IOT-CONSUMER-001
summary: "B.IOT: loaded sizes"
instruction: B.IOT
origin: avs fill, with the model's results
rule: A load's destination has the size that B.IOT gives, which must hold its shape
given: {a0: 0x41e, a1: 8, memory: {0x41c: a5a529000a003800 a5a502000b000700 a5a5}}
expect: {fault: TileAllocation}
cases:
- name: 128B
  run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 pe_mask=0001 | 41 10 56 | 2 11 7}}
- name: 64KB
  run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<64KB>; BSTOP
  expect: {tiles: {T#1: U16 shape=8192x4 pe_mask=0001 | 41 10 56 | 2 11 7}}
- name: a row too many for 128B
  breaks: destination-holds-region
  run: BSTART.TLOAD U16; C.B.DIMI 3, 17, 4; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
- name: a row too wide for 64KB
  breaks: destination-whole-rows
  run: BSTART.TLOAD U32; C.B.DIMI 1, 1; B.DIM zero, 0x8000, ->LB2; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<64KB>; BSTOP
