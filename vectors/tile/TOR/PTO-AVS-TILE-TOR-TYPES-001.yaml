id: PTO-AVS-TILE-TOR-TYPES-001
summary: "TOR: the types that it takes"
instruction: TOR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Each bit is the OR of the operands' bits
  cases:
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0x7fffffffffffffff -1 0x0000000100000000 0x00000000ffffffff, 0x8c24e35cbff00cda 0 0x8000000000000000 1, 3 0x7fffffffffffffff 0xb83752533b57285f -2, 1 0xb2e113f3785f6b78 0x00000000ffffffff -1]}
        U#1: {dtype: S64, shape: [4, 4], rows: [-1 0x5c7ef5e865b47859 0x0000000100000001 0x7fffffffffffffff, 0x5c7ef5e865b47859 0x5c7ef5e865b47859 -1 0x7fffffffffffffff, 0x0000000100000001 0x7fffffffffffffff 0x5c7ef5e865b47859 0x7fffffffffffffff, -1 0x0000000100000001 0x0000000100000001 -1]}
    run: |
      BSTART.VEC TOR, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [4, 4], rows: [-1 -1 0x0000000100000001 0x7fffffffffffffff, 0xdc7ef7fcfff47cdb 0x5c7ef5e865b47859 -1 0x7fffffffffffffff, 0x0000000100000003 0x7fffffffffffffff 0xfc7ff7fb7ff7785f -1, -1 0xb2e113f3785f6b79 0x00000001ffffffff -1]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [1 -2 0xb96c4dff 65535, 0 65536 0x7fffffff 65535, 1 0x662ccca5 0x80000000 -1, 0xa48f9af6 0x7fffffff 3 -1]}
        U#1: {dtype: S32, shape: [8, 4], rows: [0x7fffffff 0x7fffffff 65537 0x7fffffff, 0x632a40c0 65537 0x7fffffff 65537, -1 0x632a40c0 -1 0x632a40c0, 0x632a40c0 -1 65537 -1]}
    run: |
      BSTART.VEC TOR, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0x7fffffff -1 0xb96d4dff 0x7fffffff, 0x632a40c0 65537 0x7fffffff 131071, -1 0x672ecce5 -1 -1, 0xe7afdaf6 -1 65539 -1]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [256 -1243 19226 -1, -32768 255 -1 -2, 255 11680 32767 0, 1 32767 3 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [257 19822 19822 19822, -1 32767 -1 32767, 257 257 -1 19822, -1 32767 257 32767]}
    run: |
      BSTART.VEC TOR, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [257 -145 20350 -1, -1 32767 -1 -1, 511 11681 -1 19822, -1 32767 259 32767]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [0 1 3 0, 15 1 -2 -128, 127 15 -1 127, 21 1 16 -1]}
        U#1: {dtype: S8, shape: [32, 4], rows: [17 127 17 -120, 127 -1 127 -1, -1 17 -1 127, -120 -120 17 -120]}
    run: |
      BSTART.VEC TOR, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [17 127 19 -120, 127 -1 -1 -1, -1 31 -1 127, -99 -119 17 -1]}
- rule: TOR takes these types
  cases:
  - name: U64 is accepted
    given:
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [5 30]}
        U#1: {dtype: U64, shape: [8, 2], rows: [11 9]}
    run: |
      BSTART.VEC TOR, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [8, 2], rows: [15 31]}
  - name: U32 is accepted
    given:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [19 48]}
        U#1: {dtype: U32, shape: [16, 2], rows: [24 58]}
    run: |
      BSTART.VEC TOR, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], rows: [27 58]}
  - name: U16 is accepted
    given:
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [10 2]}
        U#1: {dtype: U16, shape: [32, 2], rows: [58 40]}
    run: |
      BSTART.VEC TOR, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [32, 2], rows: [58 42]}
  - name: U8 is accepted
    given:
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [41 14]}
        U#1: {dtype: U8, shape: [64, 2], rows: [41 23]}
    run: |
      BSTART.VEC TOR, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [64, 2], rows: [41 31]}
- rule: TOR takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: FP32 is refused
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [1e-45]}
        U#1: {dtype: FP32, shape: [32, 1], rows: [1e-45]}
    run: |
      BSTART.VEC TOR, FP32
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
      BSTART.VEC TOR, E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [128, 1], rows: [2e-7]}
        U#1: {dtype: HiF8, shape: [128, 1], rows: [2e-7]}
    run: |
      BSTART.VEC TOR, HiF8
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
      BSTART.VEC TOR, E8M0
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
      BSTART.VEC TOR, HiF4X2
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
      BSTART.VEC TOR, E1M2X2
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
      BSTART.VEC TOR, U4X2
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
      BSTART.VEC TOR, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
