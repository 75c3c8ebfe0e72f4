id: PTO-AVS-TILE-TNOT-DATR-001
summary: "TNOT: attributes"
instruction: TNOT
origin: avs fill, with the model's results
rule: A B.DATR field that does not apply must keep its default
breaks: attributes-apply
expect: {fault: TileLegality}
cases:
- name: B.DATR with a layout, in U64
  given: {tiles: {T#1: U64 | 54 33 58 | 9 57 6}}
  run: BSTART.VEC TNOT, U64; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with a type, in S64
  given: {tiles: {T#1: S64 | 20 -32 -45 | -21 -5 -6}}
  run: BSTART.VEC TNOT, S64; B.DATR S64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with a comparison, in U16
  given: {tiles: {T#1: U16 | 31 37 12 | 35 11 8}}
  run: BSTART.VEC TNOT, U16; B.DATR Zero, NE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with a rounding mode, in S16
  given: {tiles: {T#1: S16 | -8 -17 -38 | 56 -29 21}}
  run: BSTART.VEC TNOT, S16; B.DATR Zero, RHB; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with saturation, in U32
  given: {tiles: {T#1: U32 | 3 21 35 | 7 42 16}}
  run: BSTART.VEC TNOT, U32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with canonical NaNs, in S8
  given: {tiles: {T#1: S8 | 27 18 -32 | 13 41 -5}}
  run: BSTART.VEC TNOT, S8; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
