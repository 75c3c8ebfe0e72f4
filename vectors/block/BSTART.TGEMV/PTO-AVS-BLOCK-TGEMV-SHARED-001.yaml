id: PTO-AVS-BLOCK-TGEMV-SHARED-001
summary: "BSTART.TGEMV: local operands"
instruction: BSTART.TGEMV
origin: avs fill, with the model's results
rule: A matrix-vector product has local operands alone
breaks: vector-product-local
expect: {fault: TileLegality}
cases:
- name: B Shared
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 4, S1: U8 | 41}}
  run: BSTART.TGEMV U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: AB Shared
  given: {tiles: {S1: U8 | 22, S2: U8 | 8}}
  run: BSTART.TGEMV U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
