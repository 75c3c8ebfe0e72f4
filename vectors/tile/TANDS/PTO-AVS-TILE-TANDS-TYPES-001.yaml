id: PTO-AVS-TILE-TANDS-TYPES-001
summary: "TANDS: the types that it takes"
instruction: TANDS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Each bit is the AND of the operands' bits
  cases:
  - name: S64 and any
    given:
      a0: 0xcaeb4a22dcd6e726
      tiles:
        T#1: {dtype: S64, shape: [2, 8], rows: [0xb70ec222d2f7d7bc 0x46338406fd158597 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff]}
    run: |
      BSTART.VEC TANDS, S64
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [0x820a4222d0d6c724 0x42230002dc148506 0 0xcaeb4a22dcd6e726 0 0x4aeb4a22dcd6e726 0xcaeb4a22dcd6e726 0x00000000dcd6e726], pad: 0x7fffffffffffffff}
  - name: S32 and any
    given:
      a0: 0xcde38497a8df7d0f
      tiles:
        T#1: {dtype: S32, shape: [4, 8], rows: [0xe1343867 0x5fa241db 0 -1 1 0x7fffffff -2 65535]}
    run: |
      BSTART.VEC TANDS, S32
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [4, 8], rows: [0xa0143807 0x0882410b 0 0xa8df7d0f 1 0x28df7d0f 0xa8df7d0e 32015], pad: 0x7fffffff}
  - name: S16 and any
    given:
      a0: 0x1f1bfca0cb2a6a76
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [6472 22629 0 -1 1 32767 -2 255]}
    run: |
      BSTART.VEC TANDS, S16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [2112 18532 0 27254 0 27254 27254 118], pad: 0}
  - name: S8 and any
    given:
      a0: 0xdce581e0bf8703d2
      tiles:
        T#1: {dtype: S8, shape: [16, 8], rows: [47 -15 0 -1 1 127 -2 15]}
    run: |
      BSTART.VEC TANDS, S8
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], rows: [2 -48 0 -46 0 82 -46 2], pad: 0}
- rule: TANDS takes these types
  cases:
  - name: U64 is accepted
    given:
      a0: 3
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [19 44]}
    run: |
      BSTART.VEC TANDS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [8, 2], rows: [3 0]}
  - name: U32 is accepted
    given:
      a0: 2
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [28 38]}
    run: |
      BSTART.VEC TANDS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], rows: [0 2]}
  - name: U16 is accepted
    given:
      a0: 53
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [12 25]}
    run: |
      BSTART.VEC TANDS, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [32, 2], rows: [4 17]}
  - name: U8 is accepted
    given:
      a0: 55
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [54 2]}
    run: |
      BSTART.VEC TANDS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [64, 2], rows: [54 2]}
- rule: TANDS takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: HF32 is refused
    given:
      a0: 0x1000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [6e-42]}
    run: |
      BSTART.VEC TANDS, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP64 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [5e-324]}
    run: |
      BSTART.VEC TANDS, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E3M2 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
    run: |
      BSTART.VEC TANDS, E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF8 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: HiF8, shape: [128, 1], rows: [2e-7]}
    run: |
      BSTART.VEC TANDS, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: E2M1X2, shape: [256, 1], rows: [0.5]}
    run: |
      BSTART.VEC TANDS, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.VEC TANDS, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: U4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.VEC TANDS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.VEC TANDS, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
