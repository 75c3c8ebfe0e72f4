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
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [0x4a8c0065c44e8900 72 -8 -8 8 0 -8 0xf503b4b06f2f4070], pad: 0}
  - name: S32 and W+3
    given:
      a0: 0xc7d079dc00000023
      tiles:
        T#1: {dtype: S32, shape: [4, 8], rows: [0xbd944b54 0x80000009 -1 0x7fffffff 1 0x80000000 0x7fffffff 0xc5717ded]}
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
        U#1: {dtype: S32, shape: [4, 8], rows: [0xeca25aa0 72 -8 -8 8 0 -8 0x2b8bef68]}
  - name: S16 and W+3
    given:
      a0: 0x910eaf346b700013
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [5516 -32759 -1 32767 1 -32768 32767 17627]}
    run: |
      BSTART.VEC TSHLS, S16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [-21408 72 -8 -8 8 0 -8 9944], pad: 0}
  - name: S8 and W+3
    given:
      a0: 0x313ce8d52500290b
      tiles:
        T#1: {dtype: S8, shape: [16, 8], rows: [-122 -119 -1 127 1 -128 127 93]}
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
        U#1: {dtype: S8, shape: [16, 8], rows: [48 72 -8 -8 8 0 -8 -24]}
- rule: TSHLS takes these types
  cases:
  - name: U64 is accepted
    given:
      a0: 28
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [46 39]}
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
        U#1: {dtype: U64, shape: [8, 2], rows: [0x00000002e0000000 0x0000000270000000]}
  - name: U32 is accepted
    given:
      a0: 58
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [59 22]}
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
        U#1: {dtype: U32, shape: [16, 2], rows: [0xec000000 0x58000000]}
  - name: U16 is accepted
    given:
      a0: 20
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [13 26]}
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
        U#1: {dtype: U16, shape: [32, 2], rows: [208 416]}
  - name: U8 is accepted
    given:
      a0: 10
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [2 37]}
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
        U#1: {dtype: U8, shape: [64, 2], rows: [8 148]}
- rule: TSHLS takes no other type
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: FP16 is refused
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [6e-8]}
    run: |
      BSTART.VEC TSHLS, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E5M2 is refused
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [2e-5]}
    run: |
      BSTART.VEC TSHLS, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [128, 1], rows: [0.125]}
    run: |
      BSTART.VEC TSHLS, E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E8M0 is refused
    given:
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
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.VEC TSHLS, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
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
  - name: U4X2 is refused
    given:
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
  - name: S4X2 is refused
    given:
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
