id: PTO-AVS-TILE-TMINS-TYPES-001
summary: "TMINS: types"
instruction: TMINS
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: ordinary FP64
  given:
    a0: 0x4008000000000000
    tiles:
      T#1: {dtype: FP64, rows: [-2.5 1.5]}
  run: |
    BSTART.VEC TMINS, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP64, rows: [-2.5 1.5]}
- name: ordinary FP32
  given:
    a0: 0x4fd5b835bf400000
    tiles:
      T#1: {dtype: FP32, rows: [-1.25 -0.75]}
  run: |
    BSTART.VEC TMINS, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [-1.25 -0.75]}
- name: ordinary TF32
  given:
    a0: 0x920928b53fe00000
    tiles:
      T#1: {dtype: TF32, rows: [1.5 -0.5]}
  run: |
    BSTART.VEC TMINS, TF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: TF32, rows: [1.5 -0.5]}
- name: ordinary HF32
  given:
    a0: 0x47e4abd5c0000000
    tiles:
      T#1: {dtype: HF32, rows: [-0.5 1.75]}
  run: |
    BSTART.VEC TMINS, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: HF32, rows: [-2 -2]}
- name: ordinary FP16
  given:
    a0: 0xea06a67ec7393d00
    tiles:
      T#1: {dtype: FP16, rows: [3 1.5]}
  run: |
    BSTART.VEC TMINS, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, rows: [1.25 1.25]}
- name: ordinary BF16
  given:
    a0: 0xbb46e7b08f493fc0
    tiles:
      T#1: {dtype: BF16, rows: [1.25 -3]}
  run: |
    BSTART.VEC TMINS, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: BF16, rows: [1.25 -3]}
- name: HiF8 is refused
  breaks: type-accepted
  given:
    a0: 0xd5b273c2576a6b10
    tiles:
      T#1: {dtype: HiF8, rows: [3 -1.5]}
  run: |
    BSTART.VEC TMINS, HiF8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary E4M3
  given:
    a0: 0xb4ae7be151d8493c
    tiles:
      T#1: {dtype: E4M3, rows: [-3 -2]}
  run: |
    BSTART.VEC TMINS, E4M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E4M3, rows: [-3 -2]}
- name: ordinary E5M2
  given:
    a0: 0x5fcbff7c74befbbe
    tiles:
      T#1: {dtype: E5M2, rows: [-2 3.5]}
  run: |
    BSTART.VEC TMINS, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E5M2, rows: [-2 -1.5]}
- name: E3M2 is refused
  breaks: type-accepted
  given:
    a0: 0xb6894f11c2db410f
    tiles:
      T#1: {dtype: E3M2, rows: [2 1.75]}
  run: |
    BSTART.VEC TMINS, E3M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E2M3 is refused
  breaks: type-accepted
  given:
    a0: 0x9b610c391dcb4734
    tiles:
      T#1: {dtype: E2M3, rows: [-0.75 3]}
  run: |
    BSTART.VEC TMINS, E2M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E2M1X2 is refused
  breaks: type-accepted
  given:
    a0: 0x939b42b70beb8591
    tiles:
      T#1: {dtype: E2M1X2, rows: [-1 -4]}
  run: |
    BSTART.VEC TMINS, E2M1X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E1M2X2 is refused
  breaks: type-accepted
  given:
    a0: 0x12ef8cbbad96339f
    tiles:
      T#1: {dtype: E1M2X2, rows: [-1.75 1.75]}
  run: |
    BSTART.VEC TMINS, E1M2X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E8M0 is refused
  breaks: type-accepted
  given:
    a0: 0x44c9f526edda181
    tiles:
      T#1: {dtype: E8M0, rows: [1 4]}
  run: |
    BSTART.VEC TMINS, E8M0
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: HiF4X2 is refused
  breaks: type-accepted
  given:
    a0: 0xefc2b48307920473
    tiles:
      T#1: {dtype: HiF4X2, rows: [-1.75 1.25]}
  run: |
    BSTART.VEC TMINS, HiF4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary S64
  given:
    a0: 24
    tiles:
      T#1: {dtype: S64, rows: [13 -45]}
  run: |
    BSTART.VEC TMINS, S64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, rows: [13 -45]}
- name: ordinary S32
  given:
    a0: 0x56a3a781fffffff5
    tiles:
      T#1: {dtype: S32, rows: [18 -7]}
  run: |
    BSTART.VEC TMINS, S32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [-11 -11]}
- name: ordinary S16
  given:
    a0: 0x793a080dd8a1ffcb
    tiles:
      T#1: {dtype: S16, rows: [-22 -30]}
  run: |
    BSTART.VEC TMINS, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [-53 -53]}
- name: ordinary S8
  given:
    a0: 0xc2b0ed503c1ecb3b
    tiles:
      T#1: {dtype: S8, rows: [6 32]}
  run: |
    BSTART.VEC TMINS, S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [6 32]}
- name: S4X2 is refused
  breaks: type-accepted
  given:
    a0: 0xfbf24a37ee091f36
    tiles:
      T#1: {dtype: S4X2, rows: [-6 2]}
  run: |
    BSTART.VEC TMINS, S4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary U64
  given:
    a0: 54
    tiles:
      T#1: {dtype: U64, rows: [49 48]}
  run: |
    BSTART.VEC TMINS, U64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [49 48]}
- name: ordinary U32
  given:
    a0: 0xd4a5e9f300000008
    tiles:
      T#1: {dtype: U32, rows: [42 15]}
  run: |
    BSTART.VEC TMINS, U32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [8 8]}
- name: ordinary U16
  given:
    a0: 0xcdcb82fa8a31001c
    tiles:
      T#1: {dtype: U16, rows: [25 3]}
  run: |
    BSTART.VEC TMINS, U16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [25 3]}
- name: ordinary U8
  given:
    a0: 0x98e5191da592730c
    tiles:
      T#1: {dtype: U8, rows: [29 43]}
  run: |
    BSTART.VEC TMINS, U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [12 12]}
- name: U4X2 is refused
  breaks: type-accepted
  given:
    a0: 0x95eeb984f7e3d2b4
    tiles:
      T#1: {dtype: U4X2, rows: [10 5]}
  run: |
    BSTART.VEC TMINS, U4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
