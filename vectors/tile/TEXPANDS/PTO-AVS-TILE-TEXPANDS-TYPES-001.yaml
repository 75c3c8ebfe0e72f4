id: PTO-AVS-TILE-TEXPANDS-TYPES-001
summary: "TEXPANDS: the types that it takes"
instruction: TEXPANDS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The broadcast bits are copied exactly
  cases:
  - name: FP64 and -snan
    given: {a0: 0xfff0000000000001}
    run: |
      BSTART.VEC TEXPANDS, FP64
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP64, shape: [2, 8], rows: [0xfff0000000000001*6], pad: 0x7fefffffffffffff}
  - name: FP32 and -snan
    given: {a0: 0x784e1a41ff800001}
    run: |
      BSTART.VEC TEXPANDS, FP32
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [0xff800001*6], pad: 0}
  - name: TF32 and -snan
    given: {a0: 0x36538fb4ff802000}
    run: |
      BSTART.VEC TEXPANDS, TF32
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [0xff802000*6], pad: 0}
  - name: HF32 and -snan
    given: {a0: 0xc7b82948ff801000}
    run: |
      BSTART.VEC TEXPANDS, HF32
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [0xff801000*6], pad: 0xff7ff000}
  - name: FP16 and -snan
    given: {a0: 0xd0b9db0ea294fc01}
    run: |
      BSTART.VEC TEXPANDS, FP16
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [0xfc01*6], pad: 0}
  - name: BF16 and -snan
    given: {a0: 0xefb4e097f4f3ff81}
    run: |
      BSTART.VEC TEXPANDS, BF16
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [0xff81*6], pad: 3.39e38}
  - name: E4M3 and -snan
    given: {a0: 0x52f254f83d5d18ff}
    run: |
      BSTART.VEC TEXPANDS, E4M3
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [0xff*6], pad: 0}
  - name: E5M2 and -snan
    given: {a0: 0x329398e222ee5ffd}
    run: |
      BSTART.VEC TEXPANDS, E5M2
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [0xfd*6], pad: -57344}
  - name: S64 and any
    given: {a0: 0xd9374ada9959efaa}
    run: |
      BSTART.VEC TEXPANDS, S64
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S64, shape: [2, 8], rows: [0xd9374ada9959efaa*6], pad: 0}
  - name: S32 and any
    given: {a0: 0x9026ed71c12ccc94}
    run: |
      BSTART.VEC TEXPANDS, S32
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [4, 8], rows: [0xc12ccc94*6], pad: 0x7fffffff}
  - name: S16 and any
    given: {a0: 0x287337454b2bfd9b}
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-613*6], pad: 32767}
  - name: S8 and any
    given: {a0: 0x649d2f70221ef9c9}
    run: |
      BSTART.VEC TEXPANDS, S8
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S8, shape: [16, 8], rows: [-55*6]}
  - name: U64 and any
    given: {a0: 0x2414288de0889bc6}
    run: |
      BSTART.VEC TEXPANDS, U64
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U64, shape: [2, 8], rows: [0x2414288de0889bc6*6], pad: 0}
  - name: U32 and any
    given: {a0: 0x5c386aae2c173893}
    run: |
      BSTART.VEC TEXPANDS, U32
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [0x2c173893*6], pad: 0}
  - name: U16 and any
    given: {a0: 0x2da6ede3bd1d322b}
    run: |
      BSTART.VEC TEXPANDS, U16
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U16, shape: [8, 8], rows: [12843*6], pad: 0}
  - name: U8 and any
    given: {a0: 0xf28fbec509363e04}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [4*6], pad: 0}
- rule: TEXPANDS takes no other type
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 is refused
    run: |
      BSTART.VEC TEXPANDS, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E2M3 is refused
    run: |
      BSTART.VEC TEXPANDS, E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E2M1X2 is refused
    run: |
      BSTART.VEC TEXPANDS, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E1M2X2 is refused
    run: |
      BSTART.VEC TEXPANDS, E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U4X2 is refused
    run: |
      BSTART.VEC TEXPANDS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S4X2 is refused
    run: |
      BSTART.VEC TEXPANDS, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
