id: PTO-AVS-BLOCK-TCOLSUM-DEST-001
summary: "TCOLSUM: selector"
instruction: TCOLSUM
origin: avs fill, with the model's results
rule: Its selector names the operation, for any hands, registers and PEs
cases:
- name: the usual registers
  given: {tiles: {T#1: S16 | 57 -35 -29 | 54 30 44}}
  run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 111 -5 15}}
- name: other registers
  given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: S16 pe_mask=0100 | 57 -35 -29 | 54 30 44}}
  run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 3, 2, 4; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pe_mask=0100 | 111 -5 15}}
