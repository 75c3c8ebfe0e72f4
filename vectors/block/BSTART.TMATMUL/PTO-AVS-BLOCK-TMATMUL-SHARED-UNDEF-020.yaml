id: PTO-AVS-BLOCK-TMATMUL-SHARED-UNDEF-020
summary: "BSTART.TMATMUL: shared inputs"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
breaks: shared-input-allocated
run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: S1 is unallocated
  given: {tiles: {S2: U8 | 12}}
- name: S2 is unallocated
  given: {tiles: {S1: U8 | 31}}
