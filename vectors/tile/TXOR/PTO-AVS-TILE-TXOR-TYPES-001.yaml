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
        T#1: {dtype: S32, shape: [8, 4], rows: [65535 -2 1 -1, 0 0x2e4953a2 0x872872f2 65535, 1 0x7fffffff -1 0xf276cc9b, 65536 0x80000000 0x7fffffff 3]}
        U#1: {dtype: S32, shape: [8, 4], rows: [0x7fffffff 0x7fffffff -1 -1, 0x2b7009af 0x2b7009af 65537 65537, 0x7fffffff -1 0x2b7009af 0x2b7009af, 65537 -1 0x7fffffff 65537]}
    run: |
      BSTART.VEC TXOR, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0x7fff0000 0x80000001 -2 0, 0x2b7009af 0x05395a0d 0x872972f3 131070, 0x7ffffffe 0x80000000 0xd48ff650 0xd906c534, 1 0x7fffffff 0 65538]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [255 1 256 1, 32767 -6993 -1 0, 32767 -2 255 5932, -30502 -32768 3 -1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [257 32767 257 -1, 32767 257 -26188 -26188, -1 32767 32767 -26188, -26188 -1 257 -1]}
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [510 32766 1 -2, 0 -6738 26187 -26188, -32768 -32767 32512 -29032, 4462 32767 258 0]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [15 127 1 -128, 15 -2 114 -10, 1 127 16 -1, 0 -1 45 3]}
        U#1: {dtype: S8, shape: [32, 4], rows: [17 -1 127 -1, 127 127 -3 17, -1 127 17 -1, -3 -3 -3 17]}
    run: |
      BSTART.VEC TXOR, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [30 -128 126 127, 112 -127 -113 -25, -2 0 1 0, -3 2 -48 18]}
- rule: TXOR takes these types
  cases:
  - name: U64 is accepted
    given:
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [59 57]}
        U#1: {dtype: U64, shape: [8, 2], rows: [43 35]}
    run: |
      BSTART.VEC TXOR, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [8, 2], rows: [16 26]}
  - name: U32 is accepted
    given:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [9 8]}
        U#1: {dtype: U32, shape: [16, 2], rows: [32 41]}
    run: |
      BSTART.VEC TXOR, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], rows: [41 33]}
  - name: U16 is accepted
    given:
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [17 5]}
        U#1: {dtype: U16, shape: [32, 2], rows: [23 50]}
    run: |
      BSTART.VEC TXOR, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [32, 2], rows: [6 55]}
  - name: U8 is accepted
    given:
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [51 2]}
        U#1: {dtype: U8, shape: [64, 2], rows: [6 9]}
    run: |
      BSTART.VEC TXOR, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [64, 2], rows: [53 11]}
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
  - name: E4M3 is refused
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [128, 1], rows: [0x01]}
        U#1: {dtype: E4M3, shape: [128, 1], rows: [0x01]}
    run: |
      BSTART.VEC TXOR, E4M3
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
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
        U#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.VEC TXOR, HiF4X2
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
