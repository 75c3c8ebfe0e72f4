id: PTO-AVS-TILE-TORS-TYPES-001
summary: "TORS: the types that it takes"
instruction: TORS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Each bit is the OR of the operands' bits
  cases:
  - name: S64 and any
    given:
      a0: 0x14b78b10289d2f3d
      tiles:
        T#1: {dtype: S64, shape: [2, 8], rows: [0xb3514d22aa16de4c 0xd9a4f636caebeba1 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff]}
    run: |
      BSTART.VEC TORS, S64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [0xb7f7cf32aa9fff7d 0xddb7ff36eaffefbd 0x14b78b10289d2f3d -1 0x14b78b10289d2f3d 0x7fffffffffffffff -1 0x14b78b10ffffffff]}
  - name: S32 and any
    given:
      a0: 0x5e24bd626caa32cc
      tiles:
        T#1: {dtype: S32, shape: [4, 8], rows: [0xe962c9ae 0xe0f9f1d2 0 -1 1 0x7fffffff -2 65535]}
    run: |
      BSTART.VEC TORS, S32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [4, 8], rows: [0xedeafbee 0xecfbf3de 0x6caa32cc -1 0x6caa32cd 0x7fffffff -2 0x6caaffff]}
  - name: S16 and any
    given:
      a0: 0x619542a2a5a688da
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-26304 6746 0 -1 1 32767 -2 255]}
    run: |
      BSTART.VEC TORS, S16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [-26150 -25894 -30502 -1 -30501 -1 -2 -30465], pad: 0}
  - name: S8 and any
    given:
      a0: 0x2a4ad556777c06ec
      tiles:
        T#1: {dtype: S8, shape: [16, 8], rows: [-19 -46 0 -1 1 127 -2 15]}
    run: |
      BSTART.VEC TORS, S8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], rows: [-19 -2 -20 -1 -19 -1 -2 -17]}
- rule: TORS takes these types
  cases:
  - name: U64 is accepted
    given:
      a0: 49
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [20 45]}
    run: |
      BSTART.VEC TORS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [8, 2], rows: [53 61]}
  - name: U32 is accepted
    given:
      a0: 46
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [18 42]}
    run: |
      BSTART.VEC TORS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], rows: [62 46]}
  - name: U16 is accepted
    given:
      a0: 21
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [33 26]}
    run: |
      BSTART.VEC TORS, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [32, 2], rows: [53 31]}
  - name: U8 is accepted
    given:
      a0: 46
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [10 50]}
    run: |
      BSTART.VEC TORS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [64, 2], rows: [46 62]}
- rule: TORS takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: FP32 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [1e-45]}
    run: |
      BSTART.VEC TORS, FP32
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
      BSTART.VEC TORS, HF32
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
      BSTART.VEC TORS, E8M0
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
      BSTART.VEC TORS, HiF8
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
      BSTART.VEC TORS, E2M1X2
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
      BSTART.VEC TORS, E1M2X2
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
      BSTART.VEC TORS, U4X2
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
      BSTART.VEC TORS, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
