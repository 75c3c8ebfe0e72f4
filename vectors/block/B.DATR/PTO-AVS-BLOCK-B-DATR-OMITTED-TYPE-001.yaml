id: PTO-AVS-BLOCK-B-DATR-OMITTED-TYPE-001
summary: "B.DATR: omitted type"
instruction: B.DATR
origin: avs fill, with the model's results
rule: Without B.DATR, or with code 31, the result has the type that BSTART names
expect: {tiles: {U#1: S32 | -31 16 -35 | 48 24 3}}
cases:
- name: S32 without B.DATR
  given: {a0: 0x406c27dfffffff4}
  run: BSTART.SFU TCI, S32; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 | -12 -11 -10}}
- name: S16 without B.DATR
  given: {a0: 0x56fe0bd0730fffe3}
  run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | -29 -28 -27}}
- name: U16 without B.DATR
  given: {a0: 0xdb0838c4a26f002a}
  run: BSTART.SFU TCI, U16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 | 42 43 44}}
- name: a conversion without B.DATR
  given: {tiles: {T#1: S32 | -31 16 -35 | 48 24 3}}
  run: BSTART.VEC TCVT, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: a conversion with code 31
  given: {tiles: {T#1: S32 | -31 16 -35 | 48 24 3}}
  run: BSTART.VEC TCVT, S32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 pad=0 | -31 16 -35 | 48 24 3}}
- name: after another bundle
  given: {tiles: {T#1: S32 | -31 16 -35 | 48 24 3}}
  run: BSTART.STD FALL; B.DATR S16, Zero; BSTART.VEC TCVT, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
