id: PTO-AVS-TILE-TEXPANDS-TYPES-001
summary: "TEXPANDS: the types that it takes"
instruction: TEXPANDS
origin: avs fill, with the model's results
run: |
  BSTART.VEC TEXPANDS, FP64
  C.B.DIMI 3, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- rule: The broadcast bits are copied exactly
  cases:
  - name: FP64 and -snan
    given: {a0: 0xfff0000000000001}
    expect:
      tiles:
        T#1: {dtype: FP64, rows: [0xfff0000000000001 0xfff0000000000001 0xfff0000000000001]}
  - name: FP64 and -0
    given: {a0: 0x8000000000000000}
    expect:
      tiles:
        T#1: {dtype: FP64, rows: [-0 -0 -0]}
  - name: FP32 and -snan
    given: {a0: 0x43d789baff800001}
    run: |
      BSTART.VEC TEXPANDS, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, rows: [0xff800001 0xff800001 0xff800001]}
  - name: FP32 and -0
    given: {a0: 0x8a33916c80000000}
    run: |
      BSTART.VEC TEXPANDS, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, rows: [-0 -0 -0]}
  - name: TF32 and -snan
    given: {a0: 0x2ea1a0ddff802000}
    run: |
      BSTART.VEC TEXPANDS, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: TF32, rows: [0xff802000 0xff802000 0xff802000]}
  - name: TF32 and -0
    given: {a0: 0x9aec0c3880000000}
    run: |
      BSTART.VEC TEXPANDS, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: TF32, rows: [-0 -0 -0]}
  - name: HF32 and -snan
    given: {a0: 0xf3c69c71ff801000}
    run: |
      BSTART.VEC TEXPANDS, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HF32, rows: [0xff801000 0xff801000 0xff801000]}
  - name: HF32 and -0
    given: {a0: 0x2844283980000000}
    run: |
      BSTART.VEC TEXPANDS, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HF32, rows: [-0 -0 -0]}
  - name: FP16 and -snan
    given: {a0: 0xc7b86ab49bf1fc01}
    run: |
      BSTART.VEC TEXPANDS, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, rows: [0xfc01 0xfc01 0xfc01]}
  - name: FP16 and -0
    given: {a0: 0x6520ac290cf68000}
    run: |
      BSTART.VEC TEXPANDS, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, rows: [-0 -0 -0]}
  - name: BF16 and -snan
    given: {a0: 0xa5f3d0b9e92dff81}
    run: |
      BSTART.VEC TEXPANDS, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, rows: [0xff81 0xff81 0xff81]}
  - name: BF16 and -0
    given: {a0: 0xd14e2787e15b8000}
    run: |
      BSTART.VEC TEXPANDS, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, rows: [-0 -0 -0]}
  - name: E4M3 and -snan
    given: {a0: 0xefb43ce097f4f3ff}
    run: |
      BSTART.VEC TEXPANDS, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E4M3, rows: [0xff 0xff 0xff]}
  - name: E4M3 and -0
    given: {a0: 0x888d09c74b121f80}
    run: |
      BSTART.VEC TEXPANDS, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E4M3, rows: [-0 -0 -0]}
  - name: E5M2 and -snan
    given: {a0: 0x31985c52f25404fd}
    run: |
      BSTART.VEC TEXPANDS, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E5M2, rows: [0xfd 0xfd 0xfd]}
  - name: E5M2 and -0
    given: {a0: 0xe222ee9326116780}
    run: |
      BSTART.VEC TEXPANDS, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E5M2, rows: [-0 -0 -0]}
  - name: S64 and any
    given: {a0: 0xd7fa89a3329398a7}
    run: |
      BSTART.VEC TEXPANDS, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S64, rows: [0xd7fa89a3329398a7 0xd7fa89a3329398a7 0xd7fa89a3329398a7]}
  - name: S64 and top+1
    given: {a0: 0x8000000000000001}
    run: |
      BSTART.VEC TEXPANDS, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S64, rows: [0x8000000000000001 0x8000000000000001 0x8000000000000001]}
  - name: S32 and any
    given: {a0: 0x1b911d7343184f7d}
    run: |
      BSTART.VEC TEXPANDS, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, rows: [0x43184f7d 0x43184f7d 0x43184f7d]}
  - name: S32 and top+1
    given: {a0: 0x2c77ccb180000001}
    run: |
      BSTART.VEC TEXPANDS, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, rows: [0x80000001 0x80000001 0x80000001]}
  - name: S16 and any
    given: {a0: 0x9026ceac2826c12c}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, rows: [-16084 -16084 -16084]}
  - name: S16 and top+1
    given: {a0: 0x4bd4fd9b17168001}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, rows: [-32767 -32767 -32767]}
  - name: S8 and any
    given: {a0: 0xc38e0628737b12cd}
    run: |
      BSTART.VEC TEXPANDS, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S8, rows: [-51 -51 -51]}
  - name: S8 and top+1
    given: {a0: 0x5885b29462cbd281}
    run: |
      BSTART.VEC TEXPANDS, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S8, rows: [-127 -127 -127]}
  - name: U64 and any
    given: {a0: 0x5d1255c1c9c5ae2e}
    run: |
      BSTART.VEC TEXPANDS, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U64, rows: [0x5d1255c1c9c5ae2e 0x5d1255c1c9c5ae2e 0x5d1255c1c9c5ae2e]}
  - name: U64 and top+1
    given: {a0: 0x8000000000000001}
    run: |
      BSTART.VEC TEXPANDS, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U64, rows: [0x8000000000000001 0x8000000000000001 0x8000000000000001]}
  - name: U32 and any
    given: {a0: 0xa5608338e0889bc6}
    run: |
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [0xe0889bc6 0xe0889bc6 0xe0889bc6]}
  - name: U32 and top+1
    given: {a0: 0xda9bf12680000001}
    run: |
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [0x80000001 0x80000001 0x80000001]}
  - name: U16 and any
    given: {a0: 0x498e2c1738936a10}
    run: |
      BSTART.VEC TEXPANDS, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U16, rows: [27152 27152 27152]}
  - name: U16 and top+1
    given: {a0: 0xa4a35c386aae8001}
    run: |
      BSTART.VEC TEXPANDS, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U16, rows: [32769 32769 32769]}
  - name: U8 and any
    given: {a0: 0x681d2f83471d8c6a}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [106 106 106]}
  - name: U8 and top+1
    given: {a0: 0x90dc002da6646581}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [129 129 129]}
- rule: TEXPANDS takes no other type
  breaks: type-accepted
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    run: |
      BSTART.VEC TEXPANDS, E3M2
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
  - name: S4X2 is refused
    run: |
      BSTART.VEC TEXPANDS, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
