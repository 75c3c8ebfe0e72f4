id: AVS-TILE-TEXPANDS-RULES-001
summary: "TEXPANDS: the zero mask; awkward scalars; every bit of its operands; missing and zero dimensions; default dimensions; operand shapes and types; invalid encodings; the destination's size"
instruction: TEXPANDS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 48}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=0000, <last>, ->T<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT mask=0000, <last>, ->T<128B>
      BSTOP
- rule: The broadcast bits are copied exactly
  cases:
  - name: FP16 with a scalar of -0
    given: {a0: 0xa7b3cc07faa8000}
    run: |
      BSTART.VEC TEXPANDS, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-0 -0 -0]}
  - name: FP32 with a scalar of tiny
    given: {a0: 0xcf237b5700000001}
    run: |
      BSTART.VEC TEXPANDS, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [1e-45 1e-45 1e-45]}
  - name: FP32 with a scalar of any
    given: {a0: 0x429afb314670a749}
    run: |
      BSTART.VEC TEXPANDS, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [0x4670a749 0x4670a749 0x4670a749]}
  - name: S16 with a scalar of top
    given: {a0: 0xf18aad1b22cc8000}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-32768 -32768 -32768]}
  - name: S64 with a scalar of half-1
    given: {a0: 0xffffffff}
    run: |
      BSTART.VEC TEXPANDS, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0x00000000ffffffff 0x00000000ffffffff 0x00000000ffffffff]}
- rule: Without B.IOR the scalar is zero
  cases:
  - name: no B.IOR
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [0 0 0, 0 0 0]}
- rule: Every bit of every operand counts
  run: |
    BSTART.VEC TEXPANDS, S64
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  cases:
  - name: alternate bits 1
    given: {a0: 0x5555555555555555}
    expect:
      tiles:
        T#1: {dtype: S64, shape: [2, 8], rows: [0x5555555555555555*6]}
  - name: alternate bits 2
    given: {a0: 0xaaaaaaaaaaaaaaaa}
    expect:
      tiles:
        T#1: {dtype: S64, shape: [2, 8], rows: [0xaaaaaaaaaaaaaaaa*6]}
- rule: A dimension that is given is not zero
  given: {a0: 0xffea}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  cases:
  - name: no LB0
    given: {a0: 0xffea}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given: {a0: 28}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [28*4]}
- rule: Nothing ties the physical rows of an operand of another shape
  cases:
  - name: a larger destination
    given: {a0: 25}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [25 25 25, 25 25 25]}
- rule: A scalar that is only copied may be any bits
  cases:
  - name: a raw scalar
    given: {a0: 0x3f801000}
    run: |
      BSTART.VEC TEXPANDS, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [0x3f801000 0x3f801000 0x3f801000, 0x3f801000 0x3f801000 0x3f801000]}
- rule: The destination holds its valid region, in a power of two of columns
  expect: {fault: TileAllocation}
  cases:
  - name: a destination too small
    given: {a0: 39}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: three physical columns
    given: {a0: 7}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: fewer physical columns than valid
    given: {a0: 0xffec}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
