id: PTO-AVS-TILE-TEXPANDS-PADDING-001
summary: "TEXPANDS: padding"
instruction: TEXPANDS
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {a0: 0xfc7d04bee91b0003}
expect: {tiles: {T#1: U16 pad=0 | 3 3 3}}
cases:
- name: U16 padded with Zero
  run: BSTART.VEC TEXPANDS, U16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: U16 padded with Max
  run: BSTART.VEC TEXPANDS, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 pad=65535 | 3 3 3}}
- name: U16 padded with Min
  run: BSTART.VEC TEXPANDS, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: U16 padded with Null
  run: BSTART.VEC TEXPANDS, U16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 | 3 3 3}}
- name: FP32 padded with Max
  given: {a0: 0xc6e631dd3f000000}
  run: BSTART.VEC TEXPANDS, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 pad=0x7f7fffff | 0.5 0.5 0.5}}
- name: FP16 padded with Min
  given: {a0: 0x6e1c66540e75c300}
  run: BSTART.VEC TEXPANDS, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP16 pad=-65504 | -3.5 -3.5 -3.5}}
- name: S16 padded with Max
  given: {a0: 0x388be4a92e1bffcb}
  run: BSTART.VEC TEXPANDS, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 pad=32767 | -53 -53 -53}}
- name: U32 padded with Min
  given: {a0: 0xe87cef2900000030}
  run: BSTART.VEC TEXPANDS, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U32 pad=0 | 48 48 48}}
- name: FP64 padded with Max
  given: {a0: 0x4004000000000000}
  run: BSTART.VEC TEXPANDS, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | 2.5 2.5 2.5}}
- name: U8 padded with Min
  given: {a0: 0xd07a4724710c8f28}
  run: BSTART.VEC TEXPANDS, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 pad=0 | 40 40 40}}
- name: HF32 padded with Max
  given: {a0: 0xe264d46d3fc00000}
  run: BSTART.VEC TEXPANDS, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: HF32 pad=0x7f7ff000 | 1.5 1.5 1.5}}
- name: TF32 padded with Min
  given: {a0: 0x81ca2e4b40000000}
  run: BSTART.VEC TEXPANDS, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: TF32 pad=0xff7fe000 | 2 2 2}}
- name: E4M3 padded with Max
  given: {a0: 0xad19f371ba60933e}
  run: BSTART.VEC TEXPANDS, E4M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E4M3 pad=448 | 1.75 1.75 1.75}}
- name: S32 padded with Min
  given: {a0: 0x6a57e7b7ffffffd6}
  run: BSTART.VEC TEXPANDS, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 pad=0x80000000 | -42 -42 -42}}
- name: S8 padded with Max
  given: {a0: 0xa94c80b56b01a10a}
  run: BSTART.VEC TEXPANDS, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S8 pad=127 | 10 10 10}}
- name: E5M2 padded with Min
  given: {a0: 0xd7fe905c935d7741}
  run: BSTART.VEC TEXPANDS, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E5M2 pad=-57344 | 2.5 2.5 2.5}}
- name: BF16 padded with Max
  given: {a0: 0x6a8239845c39bf00}
  run: BSTART.VEC TEXPANDS, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: BF16 pad=3.39e38 | -0.5 -0.5 -0.5}}
- name: U64 padded with Min
  given: {a0: 10}
  run: BSTART.VEC TEXPANDS, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U64 pad=0 | 10 10 10}}
- name: S64 padded with Max
  given: {a0: 55}
  run: BSTART.VEC TEXPANDS, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S64 pad=0x7fffffffffffffff | 55 55 55}}
