id: PTO-AVS-TILE-TSHLS-TYPES-001
summary: "TSHLS: the types that it takes"
instruction: TSHLS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The left operand shifts left by the right, modulo the element's width
  cases:
  - name: S64 and W+3
    given:
      a0: 67
      tiles:
        T#1: {dtype: S64, shape: [2, 8], rows: [0xc951800cb889d120 0x8000000000000009 -1 0x7fffffffffffffff 1 0x8000000000000000 0x7fffffffffffffff 0xfea076960de5e80e]}
    run: |
      BSTART.VEC TSHLS, S64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [0x4a8c0065c44e8900 72 -8 -8 8 0 -8 0xf503b4b06f2f4070]}
  - name: S32 and W+3
    given:
      a0: 0xc5717ded00000023
      tiles:
        T#1: {dtype: S32, shape: [4, 8], rows: [0x33e50613 0x80000009 -1 0x7fffffff 1 0x80000000 0x7fffffff 0xbd944b54]}
    run: |
      BSTART.VEC TSHLS, S32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [4, 8], rows: [0x9f283098 72 -8 -8 8 0 -8 0xeca25aa0]}
  - name: S16 and W+3
    given:
      a0: 0xfc9eba3dd65d0013
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-14384 -32759 -1 32767 1 -32768 32767 -19076]}
    run: |
      BSTART.VEC TSHLS, S16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [16000 72 -8 -8 8 0 -8 -21536]}
  - name: S8 and W+3
    given:
      a0: 0xc049019de194960b
      tiles:
        T#1: {dtype: S8, shape: [16, 8], rows: [-75 -119 -1 127 1 -128 127 -28]}
    run: |
      BSTART.VEC TSHLS, S8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], rows: [-88 72 -8 -8 8 0 -8 32]}
- rule: TSHLS takes these types
  cases:
  - name: U64 is accepted
    given:
      a0: 45
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [58 40]}
    run: |
      BSTART.VEC TSHLS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [8, 2], rows: [0x0007400000000000 0x0005000000000000]}
  - name: U32 is accepted
    given:
      a0: 6
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [35 25]}
    run: |
      BSTART.VEC TSHLS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], rows: [2240 1600]}
  - name: U16 is accepted
    given:
      a0: 12
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [38 14]}
    run: |
      BSTART.VEC TSHLS, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [32, 2], rows: [24576 57344]}
  - name: U8 is accepted
    given:
      a0: 31
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [39 50]}
    run: |
      BSTART.VEC TSHLS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [64, 2], rows: [128 0]}
- rule: TSHLS takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: E4M3 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: E4M3, shape: [128, 1], rows: [0x01]}
    run: |
      BSTART.VEC TSHLS, E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HF32 is refused
    given:
      a0: 0x1000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [6e-42]}
    run: |
      BSTART.VEC TSHLS, HF32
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
      BSTART.VEC TSHLS, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E8M0 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [1e-38]}
    run: |
      BSTART.VEC TSHLS, E8M0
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
      BSTART.VEC TSHLS, E1M2X2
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
      BSTART.VEC TSHLS, E2M1X2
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
      BSTART.VEC TSHLS, S4X2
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
      BSTART.VEC TSHLS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
