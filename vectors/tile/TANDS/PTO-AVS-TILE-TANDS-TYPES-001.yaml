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
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [0x820a4222d0d6c724 0x42230002dc148506 0 0xcaeb4a22dcd6e726 0 0x4aeb4a22dcd6e726 0xcaeb4a22dcd6e726 0x00000000dcd6e726]}
  - name: S32 and any
    given:
      a0: 0xe1343867d5f9672f
      tiles:
        T#1: {dtype: S32, shape: [4, 8], rows: [0x47d9c80c 0xa8df7d0f 0 -1 1 0x7fffffff -2 65535]}
    run: |
      BSTART.VEC TANDS, S32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [4, 8], rows: [0x45d9400c 0x80d9650f 0 0xd5f9672f 1 0x55f9672f 0xd5f9672e 26415]}
  - name: S16 and any
    given:
      a0: 0x6a76554c19235fa2
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-12829 -22469 0 -1 1 32767 -2 255]}
    run: |
      BSTART.VEC TANDS, S16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [19874 2082 0 24482 0 24482 24482 162]}
  - name: S8 and any
    given:
      a0: 0xcd51981f1ba7c219
      tiles:
        T#1: {dtype: S8, shape: [16, 8], rows: [88 -4 0 -1 1 127 -2 15]}
    run: |
      BSTART.VEC TANDS, S8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], rows: [24 24 0 25 1 25 24 9]}
- rule: TANDS takes these types
  cases:
  - name: U64 is accepted
    given:
      a0: 12
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [10 54]}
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
        U#1: {dtype: U64, shape: [8, 2], rows: [8 4]}
  - name: U32 is accepted
    given:
      a0: 20
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [16 9]}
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
        U#1: {dtype: U32, shape: [16, 2], rows: [16 0]}
  - name: U16 is accepted
    given:
      a0: 22
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [48 32]}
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
        U#1: {dtype: U16, shape: [32, 2], rows: [16 0]}
  - name: U8 is accepted
    given:
      a0: 36
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [42 2]}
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
        U#1: {dtype: U8, shape: [64, 2], rows: [32 0]}
- rule: TANDS takes no other type
  expect: {fault: TileLegality}
  cases:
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
  - name: TF32 is refused
    given:
      a0: 0x2000
      tiles:
        T#1: {dtype: TF32, shape: [32, 1], rows: [1e-41]}
    run: |
      BSTART.VEC TANDS, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M3 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: E2M3, shape: [128, 1], rows: [0.125]}
    run: |
      BSTART.VEC TANDS, E2M3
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
  - name: E1M2X2 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: E1M2X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.VEC TANDS, E1M2X2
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
