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
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP64, shape: [2, 8], rows: [0xfff0000000000001*6]}
  - name: FP32 and -snan
    given: {a0: 0xb172d8fbff800001}
    run: |
      BSTART.VEC TEXPANDS, FP32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [0xff800001*6]}
  - name: TF32 and -snan
    given: {a0: 0x2ea1a0ddff802000}
    run: |
      BSTART.VEC TEXPANDS, TF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [0xff802000*6]}
  - name: HF32 and -snan
    given: {a0: 0x36538fb4ff801000}
    run: |
      BSTART.VEC TEXPANDS, HF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [0xff801000*6]}
  - name: FP16 and -snan
    given: {a0: 0x18ff28442839fc01}
    run: |
      BSTART.VEC TEXPANDS, FP16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [0xfc01*6]}
  - name: BF16 and -snan
    given: {a0: 0xac297f3b860dff81}
    run: |
      BSTART.VEC TEXPANDS, BF16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [0xff81*6]}
  - name: E4M3 and -snan
    given: {a0: 0xa5f3a7d0b9e92dff}
    run: |
      BSTART.VEC TEXPANDS, E4M3
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [0xff*6]}
  - name: E5M2 and -snan
    given: {a0: 0xbab636d14e0a63fd}
    run: |
      BSTART.VEC TEXPANDS, E5M2
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [0xfd*6]}
  - name: S64 and any
    given: {a0: 0xefb43c26e097f4f3}
    run: |
      BSTART.VEC TEXPANDS, S64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S64, shape: [2, 8], rows: [0xefb43c26e097f4f3*6]}
  - name: S32 and any
    given: {a0: 0x9326116752f25404}
    run: |
      BSTART.VEC TEXPANDS, S32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [4, 8], rows: [0x52f25404*6]}
  - name: S16 and any
    given: {a0: 0x995968e13415e222}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-7646*6]}
  - name: S8 and any
    given: {a0: 0x1b911dd614d405d9}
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
        T#1: {dtype: S8, shape: [16, 8], rows: [-39*6]}
  - name: U64 and any
    given: {a0: 0x2c77ccb1c9b3b18f}
    run: |
      BSTART.VEC TEXPANDS, U64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U64, shape: [2, 8], rows: [0x2c77ccb1c9b3b18f*6]}
  - name: U32 and any
    given: {a0: 0xcdc35eeb4914328f}
    run: |
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [0x4914328f*6]}
  - name: U16 and any
    given: {a0: 0x94629d5ee3f73745}
    run: |
      BSTART.VEC TEXPANDS, U16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U16, shape: [8, 8], rows: [14149*6]}
  - name: U8 and any
    given: {a0: 0x70221e043d608858}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [88*6]}
- rule: TEXPANDS takes no other type
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    run: |
      BSTART.VEC TEXPANDS, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: HiF8 is refused
    run: |
      BSTART.VEC TEXPANDS, HiF8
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
