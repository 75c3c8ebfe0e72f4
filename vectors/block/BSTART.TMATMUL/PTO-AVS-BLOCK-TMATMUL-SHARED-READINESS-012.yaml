id: PTO-AVS-BLOCK-TMATMUL-SHARED-READINESS-012
summary: "BSTART.TMATMUL: shared inputs"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
breaks: shared-input-published
given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 25 38 | 17 8}}
run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: a Shared input unpublished
  given: {tiles: {S1: U8 published=false | 47 26 33 19 | 48 58 40 42}}
- name: a Shared input of three PEs
  given: {tiles: {S1: U8 pe_mask=1110 | 47 26 33 19 | 48 58 40 42}}
