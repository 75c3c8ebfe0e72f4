id: PTO-AVS-TILE-TXOR-TYPES-001
summary: "TXOR: the types that it takes"
instruction: TXOR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Each bit is the XOR of the operands' bits
  cases:
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0 1 1 0xfad1a21d164ae0dd, 0x7fffffffffffffff 0x00000000ffffffff 0x8000000000000000 0x00000000ffffffff, 0x89599173b06f1615 0x0000000100000000 0x7fffffffffffffff 3, -1 -1 0x4623d27d7cd857a5 -2]}
        U#1: {dtype: S64, shape: [4, 4], rows: [0x46e2f06b24c66eeb -1 0x7fffffffffffffff 0x46e2f06b24c66eeb, -1 0x0000000100000001 -1 0x7fffffffffffffff, 0x0000000100000001 0x0000000100000001 0x7fffffffffffffff 0x0000000100000001, -1 0x46e2f06b24c66eeb 0x46e2f06b24c66eeb 0x7fffffffffffffff]}
    run: |
      BSTART.VEC TXOR, S64
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [4, 4], rows: [0x46e2f06b24c66eeb -2 0x7ffffffffffffffe 0xbc335276328c8e36, 0x8000000000000000 0x00000001fffffffe 0x7fffffffffffffff 0x7fffffff00000000, 0x89599172b06f1614 1 0 0x0000000100000002, 0 0xb91d0f94db399114 0x00c12216581e394e 0x8000000000000001]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [65535 1 -1 0, 0xf276cc9b -2 3 1, 0x3ce14714 0x872872f2 0x80000000 65536, 0x7fffffff 65535 -1 0x7fffffff]}
        U#1: {dtype: S32, shape: [8, 4], rows: [65537 -1 -1 0x2e4953a2, 0x2e4953a2 0x7fffffff 65537 0x7fffffff, 65537 0x2e4953a2 -1 65537, 0x7fffffff 0x7fffffff 0x2e4953a2 -1]}
    run: |
      BSTART.VEC TXOR, S32
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [131070 -2 0 0x2e4953a2, 0xdc3f9f39 0x80000001 65538 0x7ffffffe, 0x3ce04715 0xa9612150 0x7fffffff 1, 0 0x7fff0000 0xd1b6ac5d 0x80000000], pad: 0x7fffffff}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [1 1 256 -1, 0 -32768 255 -2, 32767 3 32767 -8466, 255 -1 -16227 -22914]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-1 32767 257 -4253, -4253 -1 257 32767, -1 257 32767 -4253, 32767 -1 257 -4253]}
    run: |
      BSTART.VEC TXOR, S16
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-2 32766 1 4252, -4253 32767 510 -32767, -32768 258 0 12685, 32512 0 -15972 18717], pad: -32768}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [127 -128 15 -2, 101 -1 15 -112, 1 16 -8 1, 0 -1 3 127]}
        U#1: {dtype: S8, shape: [32, 4], rows: [-1 -1 127 127, -10 -1 17 17, 127 17 -10 -1, -10 -10 17 127]}
    run: |
      BSTART.VEC TXOR, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [-128 127 112 -127, -109 0 30 -127, 126 1 14 -2, -10 9 18 0]}
- rule: TXOR takes these types
  cases:
  - name: U64 is accepted
    given:
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [8 55]}
        U#1: {dtype: U64, shape: [8, 2], rows: [41 18]}
    run: |
      BSTART.VEC TXOR, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [8, 2], rows: [33 37]}
  - name: U32 is accepted
    given:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [5 57]}
        U#1: {dtype: U32, shape: [16, 2], rows: [50 29]}
    run: |
      BSTART.VEC TXOR, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], rows: [55 36]}
  - name: U16 is accepted
    given:
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [2 42]}
        U#1: {dtype: U16, shape: [32, 2], rows: [6 9]}
    run: |
      BSTART.VEC TXOR, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [32, 2], rows: [4 35]}
  - name: U8 is accepted
    given:
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [2 50]}
        U#1: {dtype: U8, shape: [64, 2], rows: [39 51]}
    run: |
      BSTART.VEC TXOR, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [64, 2], rows: [37 1]}
- rule: TXOR takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [5e-324]}
        U#1: {dtype: FP64, shape: [16, 1], rows: [5e-324]}
    run: |
      BSTART.VEC TXOR, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HF32 is refused
    given:
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [6e-42]}
        U#1: {dtype: HF32, shape: [32, 1], rows: [6e-42]}
    run: |
      BSTART.VEC TXOR, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [128, 1], rows: [0.125]}
        U#1: {dtype: E2M3, shape: [128, 1], rows: [0.125]}
    run: |
      BSTART.VEC TXOR, E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [1e-38]}
        U#1: {dtype: E8M0, shape: [128, 1], rows: [1e-38]}
    run: |
      BSTART.VEC TXOR, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
      tiles:
        T#1: {dtype: E1M2X2, shape: [256, 1], rows: [0.25]}
        U#1: {dtype: E1M2X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.VEC TXOR, E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, shape: [256, 1], rows: [0.5]}
        U#1: {dtype: E2M1X2, shape: [256, 1], rows: [0.5]}
    run: |
      BSTART.VEC TXOR, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, shape: [256, 1], rows: [1]}
        U#1: {dtype: U4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.VEC TXOR, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
        U#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.VEC TXOR, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
