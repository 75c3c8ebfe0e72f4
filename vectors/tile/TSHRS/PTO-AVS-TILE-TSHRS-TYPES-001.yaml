id: PTO-AVS-TILE-TSHRS-TYPES-001
summary: "TSHRS: types"
instruction: TSHRS
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: FP64 is refused
  breaks: type-accepted
  given:
    a0: 0x3ff4000000000000
    tiles:
      T#1: {dtype: FP64, rows: [0.75 -1.5]}
  run: |
    BSTART.VEC TSHRS, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: FP32 is refused
  breaks: type-accepted
  given:
    a0: 0x2d470c59bf000000
    tiles:
      T#1: {dtype: FP32, rows: [0.5 -1.25]}
  run: |
    BSTART.VEC TSHRS, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: TF32 is refused
  breaks: type-accepted
  given:
    a0: 0x9a5c1a1740200000
    tiles:
      T#1: {dtype: TF32, rows: [1.25 -2.5]}
  run: |
    BSTART.VEC TSHRS, TF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: HF32 is refused
  breaks: type-accepted
  given:
    a0: 0x74559797c0000000
    tiles:
      T#1: {dtype: HF32, rows: [-1.25 3]}
  run: |
    BSTART.VEC TSHRS, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: FP16 is refused
  breaks: type-accepted
  given:
    a0: 0xa993209772914200
    tiles:
      T#1: {dtype: FP16, rows: [-2 -0.75]}
  run: |
    BSTART.VEC TSHRS, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: BF16 is refused
  breaks: type-accepted
  given:
    a0: 0xeb1fa7560cf34040
    tiles:
      T#1: {dtype: BF16, rows: [-0.75 3.5]}
  run: |
    BSTART.VEC TSHRS, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: HiF8 is refused
  breaks: type-accepted
  given:
    a0: 0xeb96ba4b9e19cd18
    tiles:
      T#1: {dtype: HiF8, rows: [-0.5 1.25]}
  run: |
    BSTART.VEC TSHRS, HiF8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E4M3 is refused
  breaks: type-accepted
  given:
    a0: 0x4f070524b333adbc
    tiles:
      T#1: {dtype: E4M3, rows: [-0.75 1.25]}
  run: |
    BSTART.VEC TSHRS, E4M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E5M2 is refused
  breaks: type-accepted
  given:
    a0: 0x4f0acce59f52cdba
    tiles:
      T#1: {dtype: E5M2, rows: [0.5 -1.5]}
  run: |
    BSTART.VEC TSHRS, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E3M2 is refused
  breaks: type-accepted
  given:
    a0: 0xf316a5ff749d1b32
    tiles:
      T#1: {dtype: E3M2, rows: [-3 -0.5]}
  run: |
    BSTART.VEC TSHRS, E3M2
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
    a0: 0xe48d927f6070bb0e
    tiles:
      T#1: {dtype: E2M3, rows: [2.5 -3.5]}
  run: |
    BSTART.VEC TSHRS, E2M3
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
    a0: 0xccfda9894db3d2d1
    tiles:
      T#1: {dtype: E2M1X2, rows: [1.5 1]}
  run: |
    BSTART.VEC TSHRS, E2M1X2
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
    a0: 0x4c078ecf2fa9119f
    tiles:
      T#1: {dtype: E1M2X2, rows: [-0.5 -1.75]}
  run: |
    BSTART.VEC TSHRS, E1M2X2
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
    a0: 0x675720607d26c580
    tiles:
      T#1: {dtype: E8M0, rows: [2 4]}
  run: |
    BSTART.VEC TSHRS, E8M0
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
    a0: 0x55f4742c99fc067f
    tiles:
      T#1: {dtype: HiF4X2, rows: [1.5 1.75]}
  run: |
    BSTART.VEC TSHRS, HiF4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary S64
  given:
    a0: 14
    tiles:
      T#1: {dtype: S64, rows: [17 -22]}
  run: |
    BSTART.VEC TSHRS, S64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, rows: [0 -1]}
- name: ordinary S32
  given:
    a0: 0x9f72e45900000037
    tiles:
      T#1: {dtype: S32, rows: [45 35]}
  run: |
    BSTART.VEC TSHRS, S32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [0 0]}
- name: ordinary S16
  given:
    a0: 0x56b4de43f8bbffc8
    tiles:
      T#1: {dtype: S16, rows: [45 8]}
  run: |
    BSTART.VEC TSHRS, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [0 0]}
- name: ordinary S8
  given:
    a0: 0x92a01971790c8b10
    tiles:
      T#1: {dtype: S8, rows: [4 -32]}
  run: |
    BSTART.VEC TSHRS, S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [4 -32]}
- name: S4X2 is refused
  breaks: type-accepted
  given:
    a0: 0xbf0ae8319727b033
    tiles:
      T#1: {dtype: S4X2, rows: [-5 -6]}
  run: |
    BSTART.VEC TSHRS, S4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary U64
  given:
    a0: 51
    tiles:
      T#1: {dtype: U64, rows: [53 33]}
  run: |
    BSTART.VEC TSHRS, U64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0 0]}
- name: ordinary U32
  given:
    a0: 0x8fc51dcf00000020
    tiles:
      T#1: {dtype: U32, rows: [13 40]}
  run: |
    BSTART.VEC TSHRS, U32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [13 40]}
- name: ordinary U16
  given:
    a0: 0xfeb6e901791f0010
    tiles:
      T#1: {dtype: U16, rows: [33 49]}
  run: |
    BSTART.VEC TSHRS, U16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [33 49]}
- name: ordinary U8
  given:
    a0: 0x8f4140fee4aa6732
    tiles:
      T#1: {dtype: U8, rows: [30 44]}
  run: |
    BSTART.VEC TSHRS, U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [7 11]}
- name: U4X2 is refused
  breaks: type-accepted
  given:
    a0: 0x89216491fc8b8735
    tiles:
      T#1: {dtype: U4X2, rows: [6 11]}
  run: |
    BSTART.VEC TSHRS, U4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
