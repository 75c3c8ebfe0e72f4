id: PTO-AVS-TILE-TFILLPAD-SCALAR-001
summary: "TFILLPAD: filler"
instruction: TFILLPAD
origin: avs fill, with the model's results
rule: The scalar's low bits fill all but the source's valid region, in a result that is no smaller
given: {a0: 0xaaaaaaaa, tiles: {T#1: U32 shape=4x8 pad=7 | 15 52 43 | 2 8 20}}
run: BSTART.SFU TFILLPAD, U32; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: 0x55555555 over the source's own padding
  given: {a0: 0x55555555}
  expect: {tiles: {U#1: U32 shape=4x8 pad=0x55555555 | 15 52 43 | 2 8 20}}
- name: 0xaaaaaaaa over the source's own padding
  expect: {tiles: {U#1: U32 shape=4x8 pad=0xaaaaaaaa | 15 52 43 | 2 8 20}}
- name: a larger result
  run: BSTART.SFU TFILLPAD, U32; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: U32 shape=8x16 pad=0xaaaaaaaa | 15 52 43 0xaaaaaaaa*6 | 2 8 20 0xaaaaaaaa*6 | 0xaaaaaaaa*9}}
- name: fewer valid columns
  breaks: padded-region-holds-source
  run: BSTART.SFU TFILLPAD, U32; C.B.DIMI 2, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: fewer valid rows
  breaks: padded-region-holds-source
  run: BSTART.SFU TFILLPAD, U32; C.B.DIMI 3, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: fewer physical rows
  breaks: padded-shape-holds-source
  run: BSTART.SFU TFILLPAD, U32; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: fewer physical columns
  breaks: padded-shape-holds-source
  run: BSTART.SFU TFILLPAD, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
