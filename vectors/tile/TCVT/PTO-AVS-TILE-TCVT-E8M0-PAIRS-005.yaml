id: PTO-AVS-TILE-TCVT-E8M0-PAIRS-005
summary: "TCVT: scale sources"
instruction: TCVT
origin: avs fill, with the model's results
rule: FP32, FP16 and BF16 convert to E8M0, and no other type does
expect: {fault: TileLegality}
cases:
- name: from FP64
  breaks: e8m0-source-type
  given: {tiles: {T#1: FP64 shape=128x1 | 1}}
  run: BSTART.VEC TCVT, FP64; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: from FP32
  given: {tiles: {T#1: FP32 shape=128x1 | 1}}
  run: BSTART.VEC TCVT, FP32; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E8M0 | 1}}
- name: from TF32
  breaks: e8m0-source-type
  given: {tiles: {T#1: TF32 shape=128x1 | 1}}
  run: BSTART.VEC TCVT, TF32; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: from HF32
  breaks: e8m0-source-type
  given: {tiles: {T#1: HF32 shape=128x1 | 1}}
  run: BSTART.VEC TCVT, HF32; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: from FP16
  given: {tiles: {T#1: FP16 shape=128x1 | 1}}
  run: BSTART.VEC TCVT, FP16; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E8M0 | 1}}
- name: from BF16
  given: {tiles: {T#1: BF16 shape=128x1 | 1}}
  run: BSTART.VEC TCVT, BF16; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E8M0 | 1}}
- name: from HiF8
  breaks: e8m0-source-type
  given: {tiles: {T#1: HiF8 | 1}}
  run: BSTART.VEC TCVT, HiF8; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: from E4M3
  breaks: e8m0-source-type
  given: {tiles: {T#1: E4M3 | 1}}
  run: BSTART.VEC TCVT, E4M3; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: from E5M2
  breaks: e8m0-source-type
  given: {tiles: {T#1: E5M2 | 1}}
  run: BSTART.VEC TCVT, E5M2; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: from E3M2
  breaks: e8m0-source-type
  given: {tiles: {T#1: E3M2 | 1}}
  run: BSTART.VEC TCVT, E3M2; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: from E2M3
  breaks: e8m0-source-type
  given: {tiles: {T#1: E2M3 | 1}}
  run: BSTART.VEC TCVT, E2M3; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: from E2M1X2
  breaks: e8m0-source-type
  given: {tiles: {T#1: E2M1X2 | 1}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
- name: from E1M2X2
  breaks: e8m0-source-type
  given: {tiles: {T#1: E1M2X2 | 1}}
  run: BSTART.VEC TCVT, E1M2X2; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
- name: from E8M0
  breaks: e8m0-source-type
  given: {tiles: {T#1: E8M0 | 1}}
  run: BSTART.VEC TCVT, E8M0; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: from HiF4X2
  breaks: e8m0-source-type
  given: {tiles: {T#1: HiF4X2 | 1}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
- name: from S64
  breaks: e8m0-source-type
  given: {tiles: {T#1: S64 shape=128x1 | 1}}
  run: BSTART.VEC TCVT, S64; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: from S32
  breaks: e8m0-source-type
  given: {tiles: {T#1: S32 shape=128x1 | 1}}
  run: BSTART.VEC TCVT, S32; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: from S16
  breaks: e8m0-source-type
  given: {tiles: {T#1: S16 shape=128x1 | 1}}
  run: BSTART.VEC TCVT, S16; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: from S8
  breaks: e8m0-source-type
  given: {tiles: {T#1: S8 | 1}}
  run: BSTART.VEC TCVT, S8; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: from S4X2
  breaks: e8m0-source-type
  given: {tiles: {T#1: S4X2 | 1}}
  run: BSTART.VEC TCVT, S4X2; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
- name: from U64
  breaks: e8m0-source-type
  given: {tiles: {T#1: U64 shape=128x1 | 1}}
  run: BSTART.VEC TCVT, U64; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: from U32
  breaks: e8m0-source-type
  given: {tiles: {T#1: U32 shape=128x1 | 1}}
  run: BSTART.VEC TCVT, U32; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: from U16
  breaks: e8m0-source-type
  given: {tiles: {T#1: U16 shape=128x1 | 1}}
  run: BSTART.VEC TCVT, U16; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: from U8
  breaks: e8m0-source-type
  given: {tiles: {T#1: U8 | 1}}
  run: BSTART.VEC TCVT, U8; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: from U4X2
  breaks: e8m0-source-type
  given: {tiles: {T#1: U4X2 | 1}}
  run: BSTART.VEC TCVT, U4X2; B.DATR E8M0, Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
