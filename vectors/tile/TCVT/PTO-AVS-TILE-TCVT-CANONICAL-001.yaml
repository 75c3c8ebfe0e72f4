id: PTO-AVS-TILE-TCVT-CANONICAL-001
summary: "TCVT: canonicalize"
instruction: TCVT
origin: avs fill, with the model's results
rule: Canonicalize is set for a source inside the CUBE, and for no other
given: {tiles: {T#1: S32 | -56 -57 -34 | 18 -31 -40}}
expect: {fault: TileLegality}
cases:
- name: an ordinary source without it
  run: BSTART.VEC TCVT, S32; B.DATR U32, Null; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U32
       | 0xffffffc8 0xffffffc7 0xffffffde
       | 18 0xffffffe1 0xffffffd8
- name: an ordinary source with it
  breaks: canonicalize-clear
  run: BSTART.VEC TCVT, S32; B.DATR U32, Null, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: a CUBE source without it
  breaks: source-indexable
  given: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | -56 -57 -34 | 18 -31 -40}}
  run: BSTART.VEC TCVT, S32; B.DATR U32, Null; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
