id: PTO-AVS-BLOCK-TSTORE-UNDEF-001
summary: "BSTART.TSTORE: unwritten"
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
rule: What no PE has written is stored as any value, from the least capacity that fits
given: {a0: 0x402}
run: BSTART.TSTORE U16; C.B.DIMI 2, 4, 16; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
expect: {fault: TileLegality}
cases:
- name: an unallocated register
  given: {a1: 6, memory: {0x400: (a5)*26}}
  expect: {memory: {0x402: xxxxxxxxa5a5xxxx xxxxa5a5xxxxxxxx a5a5xxxxxxxx}}
- name: a quarter of 128 bytes
  given: {a0: 0x436, a1: 6, memory: {0x434: (a5)*26}}
  run: BSTART.TSTORE.SPART U16; C.B.DIMI 2, 4, 16; B.IOR a0, a1; B.IOS S37, mask=0100; BSTOP
  expect: {memory: {0x43c: xxxxxxxx}}
- name: a quarter of 256 bytes
  given: {a0: 0x40a, a1: 6, memory: {0x408: (a5)*32}}
  run: BSTART.TSTORE.SPART U16; C.B.DIMI 2, 5, 16; B.IOR a0, a1; B.IOS S37, mask=0100; BSTOP
  expect: {memory: {0x416: xxxxxxxxa5a5xxxx xxxx}}
- name: two quarters unwritten
  given: {a1: 6, memory: {0x400: (a5)*26}, tiles: {S37: U16 shape=4x16 pe_mask=1100 valid=4x2 published=false | 64545 1321 5*14 | 65444 16019 5*14 | _*16 | _*16}}
  expect: {memory: {0x402: 21fc2905a5a5a4ff 933ea5a5xxxxxxxx a5a5xxxxxxxx}}
- name: no dimensions
  tags: [default-dimensions]
  given: {a1: 6, memory: {0x400: (a5)*26}}
  run: BSTART.TSTORE U16; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {memory: {0x402: xxxx}}
- name: a misaligned address
  breaks: access-aligned
  given: {a0: 0x401, a1: 6, memory: {0x400: (a5)*26}}
  run: BSTART.TSTORE U16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  expect: {fault: DataAlignment, address: 0x401}
- name: no capacity fits 512 KiB
  breaks: shared-dimensions-fit
  given: {a0: 0x400, a1: 8, memory: {0x400: (a5)*26}}
  run: BSTART.TSTORE U64; C.B.DIMI 1, 2; B.DIM zero, 0x8000, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
- name: no capacity fits 65,535 rows
  breaks: shared-dimensions-fit
  given: {a0: 0x400, memory: {0x400: (a5)*26}}
  run: BSTART.TSTORE U8; C.B.DIMI 1, ->LB0; B.DIM zero, 0xffff, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
- name: no capacity fits three columns
  breaks: shared-dimensions-fit
  given: {a1: 6, memory: {0x400: (a5)*26}}
  run: BSTART.TSTORE U16; C.B.DIMI 2, 4, 3; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
- name: no capacity fits more valid columns than physical
  breaks: shared-dimensions-fit
  given: {a1: 6, memory: {0x400: (a5)*26}}
  run: BSTART.TSTORE U16; C.B.DIMI 2, 4, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
