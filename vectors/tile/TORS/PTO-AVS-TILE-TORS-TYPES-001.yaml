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
      a0: 0xe0f9f1d2141b3f66
      tiles:
        T#1: {dtype: S32, shape: [4, 8], rows: [0x6caa32cc 0xe962c9ae 0 -1 1 0x7fffffff -2 65535]}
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
        U#1: {dtype: S32, shape: [4, 8], rows: [0x7cbb3fee 0xfd7bffee 0x141b3f66 -1 0x141b3f67 0x7fffffff -2 0x141bffff]}
  - name: S16 and any
    given:
      a0: 0x1a5a994085e35e24
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [5561 -30502 0 -1 1 32767 -2 255]}
    run: |
      BSTART.VEC TORS, S16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [24509 -8450 24100 -1 24101 32767 -2 24319]}
  - name: S8 and any
    given:
      a0: 0xedbb69ec4d131a42
      tiles:
        T#1: {dtype: S8, shape: [16, 8], rows: [97 59 0 -1 1 127 -2 15]}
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
        U#1: {dtype: S8, shape: [16, 8], rows: [99 123 66 -1 67 127 -2 79]}
- rule: TORS takes these types
  cases:
  - name: U64 is accepted
    given:
      a0: 17
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [54 23]}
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
        U#1: {dtype: U64, shape: [8, 2], rows: [55 23]}
  - name: U32 is accepted
    given:
      a0: 58
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [50 49]}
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
        U#1: {dtype: U32, shape: [16, 2], rows: [58 59]}
  - name: U16 is accepted
    given:
      a0: 57
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [7 46]}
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
        U#1: {dtype: U16, shape: [32, 2], rows: [63 63]}
  - name: U8 is accepted
    given:
      a0: 44
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [21 19]}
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
        U#1: {dtype: U8, shape: [64, 2], rows: [61 63]}
- rule: TORS takes no other type
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: FP16 is refused
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [6e-8]}
    run: |
      BSTART.VEC TORS, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [5e-324]}
    run: |
      BSTART.VEC TORS, FP64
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
      BSTART.VEC TORS, E8M0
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
      BSTART.VEC TORS, E2M3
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
      BSTART.VEC TORS, HiF4X2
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
      BSTART.VEC TORS, E1M2X2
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
      BSTART.VEC TORS, S4X2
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
      BSTART.VEC TORS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
