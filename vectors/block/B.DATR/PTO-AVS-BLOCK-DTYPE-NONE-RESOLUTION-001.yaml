id: PTO-AVS-BLOCK-DTYPE-NONE-RESOLUTION-001
summary: "B.DATR: omitted type"
instruction: B.DATR
origin: avs fill, with the model's results
rule: Without B.DATR, or with code 31, the result has the type that BSTART names
expect: {tiles: {U#1: S32 | 47 -13 -46 | -55 -34 -35}}
cases:
- name: S32 without B.DATR
  given: {a0: 0xf0e7a79700000021}
  run: BSTART.SFU TCI, S32; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 | 33 34 35}}
- name: S16 without B.DATR
  given: {a0: 0xefa570fd49ed0015}
  run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 21 22 23}}
- name: U16 without B.DATR
  given: {a0: 0xb3d8d35bd8870031}
  run: BSTART.SFU TCI, U16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 | 49 50 51}}
- name: a conversion without B.DATR
  given: {tiles: {T#1: S32 | 47 -13 -46 | -55 -34 -35}}
  run: BSTART.VEC TCVT, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: a conversion with code 31
  given: {tiles: {T#1: S32 | 47 -13 -46 | -55 -34 -35}}
  run: BSTART.VEC TCVT, S32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 pad=0 | 47 -13 -46 | -55 -34 -35}}
- name: after another bundle
  given: {tiles: {T#1: S32 | 47 -13 -46 | -55 -34 -35}}
  run: BSTART.STD FALL; B.DATR S16, Zero; BSTART.VEC TCVT, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
