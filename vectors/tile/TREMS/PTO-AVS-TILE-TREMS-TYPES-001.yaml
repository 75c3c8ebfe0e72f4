id: PTO-AVS-TILE-TREMS-TYPES-001
summary: "TREMS: the types that it takes"
instruction: TREMS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The remainder of the left operand by the right has the sign of the right
  tags: [numeric-profile]
  cases:
  - name: FP64 and 1.5
    given:
      a0: 0x3ff8000000000000
      tiles:
        T#1: {dtype: FP64, shape: [2, 8], rows: [5 -5 1 -0.5 7 -7 0.5 -1.25]}
    run: |
      BSTART.SFU TREMS, FP64
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [2, 8], rows: [0.5 1*4 0.5 0.5 0.25], pad: 0xffefffffffffffff}
  - name: FP64 and -2
    given:
      a0: 0xc000000000000000
      tiles:
        T#1: {dtype: FP64, shape: [2, 8], rows: [5 -5 1 -0.5 7 -7 0.5 -1.25]}
    run: |
      BSTART.SFU TREMS, FP64
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [2, 8], rows: [-1 -1 -1 -0.5 -1 -1 -1.5 -1.25], pad: 0x7fefffffffffffff}
  - name: FP32 and 1.5
    given:
      a0: 0x6391f7bb3fc00000
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [5 -5 1 -0.5 7 -7 0.5 -1.25]}
    run: |
      BSTART.SFU TREMS, FP32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [4, 8], rows: [0.5 1*4 0.5 0.5 0.25], pad: 0}
  - name: FP32 and -2
    given:
      a0: 0x173cebadc0000000
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [5 -5 1 -0.5 7 -7 0.5 -1.25]}
    run: |
      BSTART.SFU TREMS, FP32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [4, 8], rows: [-1 -1 -1 -0.5 -1 -1 -1.5 -1.25], pad: 0}
  - name: TF32 and 1.5
    given:
      a0: 0x3764622c3fc00000
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [5 -5 1 -0.5 7 -7 0.5 -1.25]}
    run: |
      BSTART.SFU TREMS, TF32
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [4, 8], rows: [0.5 1*4 0.5 0.5 0.25], pad: 0x7f7fe000}
  - name: TF32 and -2
    given:
      a0: 0xd867d91c0000000
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [5 -5 1 -0.5 7 -7 0.5 -1.25]}
    run: |
      BSTART.SFU TREMS, TF32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [4, 8], rows: [-1 -1 -1 -0.5 -1 -1 -1.5 -1.25], pad: 0}
  - name: HF32 and 1.5
    given:
      a0: 0x10485023fc00000
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [5 -5 1 -0.5 7 -7 0.5 -1.25]}
    run: |
      BSTART.SFU TREMS, HF32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [4, 8], rows: [0.5 1*4 0.5 0.5 0.25], pad: 0}
  - name: HF32 and -2
    given:
      a0: 0xa4d1b389c0000000
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [5 -5 1 -0.5 7 -7 0.5 -1.25]}
    run: |
      BSTART.SFU TREMS, HF32
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [4, 8], rows: [-1 -1 -1 -0.5 -1 -1 -1.5 -1.25], pad: 0x7f7ff000}
  - name: FP16 and 1.5
    given:
      a0: 0x6bdd364c4fc63e00
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [5 -5 1 -0.5 7 -7 0.5 -1.25]}
    run: |
      BSTART.SFU TREMS, FP16
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [8, 8], rows: [0.5 1*4 0.5 0.5 0.25], pad: -65504}
  - name: FP16 and -2
    given:
      a0: 0xcb31e1cfb217c000
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [5 -5 1 -0.5 7 -7 0.5 -1.25]}
    run: |
      BSTART.SFU TREMS, FP16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [8, 8], rows: [-1 -1 -1 -0.5 -1 -1 -1.5 -1.25], pad: 0}
  - name: BF16 and 1.5
    given:
      a0: 0x64129f813cca3fc0
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [5 -5 1 -0.5 7 -7 0.5 -1.25]}
    run: |
      BSTART.SFU TREMS, BF16
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [8, 8], rows: [0.5 1*4 0.5 0.5 0.25], pad: 0xff7f}
  - name: BF16 and -2
    given:
      a0: 0x7d5b702c2260c000
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [5 -5 1 -0.5 7 -7 0.5 -1.25]}
    run: |
      BSTART.SFU TREMS, BF16
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [8, 8], rows: [-1 -1 -1 -0.5 -1 -1 -1.5 -1.25], pad: 0xff7f}
  - name: E4M3 and 1.5
    given:
      a0: 0xc3cc2c89ab01763c
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [5 -5 1 -0.5 7 -7 0.5 -1.25]}
    run: |
      BSTART.SFU TREMS, E4M3
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], rows: [0.5 1*4 0.5 0.5 0.25], pad: -448}
  - name: E4M3 and -2
    given:
      a0: 0x9c6712d63b0200c0
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [5 -5 1 -0.5 7 -7 0.5 -1.25]}
    run: |
      BSTART.SFU TREMS, E4M3
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], rows: [-1 -1 -1 -0.5 -1 -1 -1.5 -1.25], pad: 448}
  - name: E5M2 and 1.5
    given:
      a0: 0x59d8bdbd302ce63e
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [5 -5 1 -0.5 7 -7 0.5 -1.25]}
    run: |
      BSTART.SFU TREMS, E5M2
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], rows: [0.5 1*4 0.5 0.5 0.25], pad: 0}
  - name: E5M2 and -2
    given:
      a0: 0x2e0a86c5ae8a0dc0
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [5 -5 1 -0.5 7 -7 0.5 -1.25]}
    run: |
      BSTART.SFU TREMS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], rows: [-1 -1 -1 -0.5 -1 -1 -1.5 -1.25]}
- rule: The remainder of the left operand by the right has the sign of the right
  cases:
  - name: U64 and 3
    given:
      a0: 3
      tiles:
        T#1: {dtype: U64, shape: [2, 8], rows: [7 0xfffffffffffffff9 0x8000000000000000 0xaebf5706bfd3d4b3 8 0xfffffffffffffff8 6 0xfffffffffffffffe]}
    run: |
      BSTART.SFU TREMS, U64
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [2, 8], rows: [1 0 2 0 2 2 0 2], pad: 0}
  - name: U64 and -3
    given:
      a0: -3
      tiles:
        T#1: {dtype: U64, shape: [2, 8], rows: [7 0xfffffffffffffff9 0x8000000000000000 0x5c7a888eec1f33c3 8 0xfffffffffffffff8 6 0xfffffffffffffffe]}
    run: |
      BSTART.SFU TREMS, U64
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [2, 8], rows: [7 0xfffffffffffffff9 0x8000000000000000 0x5c7a888eec1f33c3 8 0xfffffffffffffff8 6 1], pad: 0xffffffffffffffff}
  - name: U32 and 3
    given:
      a0: 0xd8175b1d00000003
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [7 0xfffffff9 0x80000000 0x9fd1c0bb 8 0xfffffff8 6 0xfffffffe]}
    run: |
      BSTART.SFU TREMS, U32
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [4, 8], rows: [1 0 2 0 2 2 0 2], pad: 0xffffffff}
  - name: U32 and -3
    given:
      a0: 0x86b09b25fffffffd
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [7 0xfffffff9 0x80000000 0xf665bec7 8 0xfffffff8 6 0xfffffffe]}
    run: |
      BSTART.SFU TREMS, U32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [4, 8], rows: [7 0xfffffff9 0x80000000 0xf665bec7 8 0xfffffff8 6 1]}
  - name: U16 and 3
    given:
      a0: 0xd84f0a48287e0003
      tiles:
        T#1: {dtype: U16, shape: [8, 8], rows: [7 65529 32768 23620 8 65528 6 65534]}
    run: |
      BSTART.SFU TREMS, U16
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [8, 8], rows: [1 0 2 1 2 2 0 2], pad: 0}
  - name: U16 and -3
    given:
      a0: 0x8c7a1f35bb9dfffd
      tiles:
        T#1: {dtype: U16, shape: [8, 8], rows: [7 65529 32768 51132 8 65528 6 65534]}
    run: |
      BSTART.SFU TREMS, U16
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [8, 8], rows: [7 65529 32768 51132 8 65528 6 1], pad: 0}
  - name: U8 and 3
    given:
      a0: 0x67381d4e9e2a1a03
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [7 249 128 65 8 248 6 254]}
    run: |
      BSTART.SFU TREMS, U8
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], rows: [1 0 2*4 0 2], pad: 255}
  - name: U8 and -3
    given:
      a0: 0x958557631a9068fd
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [7 249 128 27 8 248 6 254]}
    run: |
      BSTART.SFU TREMS, U8
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], rows: [7 249 128 27 8 248 6 1], pad: 0}
- rule: TREMS takes these types
  cases:
  - name: S64 is accepted
    given:
      a0: 8
      tiles:
        T#1: {dtype: S64, shape: [8, 2], rows: [11 -54]}
    run: |
      BSTART.SFU TREMS, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [8, 2], rows: [3 2]}
  - name: S32 is accepted
    given:
      a0: 46
      tiles:
        T#1: {dtype: S32, shape: [16, 2], rows: [37 40]}
    run: |
      BSTART.SFU TREMS, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], rows: [37 40]}
  - name: S16 is accepted
    given:
      a0: 0xffdd
      tiles:
        T#1: {dtype: S16, shape: [32, 2], rows: [-52 -32]}
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [32, 2], rows: [-17 -32]}
  - name: S8 is accepted
    given:
      a0: 8
      tiles:
        T#1: {dtype: S8, shape: [64, 2], rows: [40 -34]}
    run: |
      BSTART.SFU TREMS, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [64, 2], rows: [0 6]}
- rule: TREMS takes no other type
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [1e-38]}
    run: |
      BSTART.SFU TREMS, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [128, 1], rows: [2e-7]}
    run: |
      BSTART.SFU TREMS, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.SFU TREMS, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, shape: [256, 1], rows: [0.5]}
    run: |
      BSTART.SFU TREMS, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.SFU TREMS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.SFU TREMS, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
