id: AVS-TILE-TEXPANDS-RULES-001
summary: "TEXPANDS: the zero mask; what it leaves alone; awkward scalars; every bit of its operands; missing and zero dimensions; default dimensions; operand shapes and types; invalid encodings; the destination's size"
instruction: TEXPANDS
origin: avs fill, with the model's results
run: |
  BSTART.VEC TEXPANDS, FP32
  C.B.DIMI 3, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT mask=1111, <last>, ->T<128B>
  BSTOP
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
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: 23
      a1: -3
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a}
      tiles:
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            23 23 23
            23 23 23
- rule: The broadcast bits are copied exactly
  cases:
  - name: FP64 with a scalar of tiny
    given: {a0: 1}
    run: |
      BSTART.VEC TEXPANDS, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP64, rows: [5e-324 5e-324 5e-324]}
  - name: FP32 with a scalar of -inf
    given: {a0: 0x7d9f3cc2ff800000}
    expect:
      tiles:
        T#1: {dtype: FP32, rows: [-inf -inf -inf]}
  - name: FP32 with a scalar of any
    given: {a0: 0x429afb314670a749}
    expect:
      tiles:
        T#1: {dtype: FP32, rows: [0x4670a749 0x4670a749 0x4670a749]}
  - name: S16 with a scalar of half-1
    given: {a0: 0xf18aad1b22cc00ff}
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
        T#1: {dtype: S16, rows: [255 255 255]}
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
        T#1:
          dtype: S16
          rows: |
            0 0 0
            0 0 0
- rule: Every bit of every operand counts
  run: |
    BSTART.VEC TEXPANDS, S64
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  cases:
  - name: alternate bits 1
    given: {a0: 0x5555555555555555}
    expect:
      tiles:
        T#1: {dtype: S64, rows: [0x5555555555555555 0x5555555555555555 0x5555555555555555]}
  - name: alternate bits 2
    given: {a0: 0xaaaaaaaaaaaaaaaa}
    expect:
      tiles:
        T#1: {dtype: S64, rows: [0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa]}
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given: {a0: 0xffcf}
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
  breaks: lb0-given
  cases:
  - name: no LB0
    given: {a0: 0xffcf}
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
    given: {a0: 0xffea}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, rows: [-22*4]}
- rule: Nothing ties the physical rows of an operand of another shape
  cases:
  - name: a larger destination
    given: {a0: 0xffdc}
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
        T#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            -36 -36 -36
            -36 -36 -36
- rule: A scalar that is only copied may be any bits
  cases:
  - name: a raw scalar
    given: {a0: 0x3f800800}
    run: |
      BSTART.VEC TEXPANDS, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0x3f800800 0x3f800800 0x3f800800
            0x3f800800 0x3f800800 0x3f800800
- rule: The destination holds its valid region, in a power of two of columns
  expect: {fault: TileAllocation}
  cases:
  - name: a destination too small
    breaks: destination-holds-region
    given: {a0: 0xffce}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: three physical columns
    breaks: destination-whole-rows
    given: {a0: 39}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: fewer physical columns than valid
    breaks: destination-holds-region
    given: {a0: 7}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
