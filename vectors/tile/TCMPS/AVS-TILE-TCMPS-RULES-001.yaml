id: AVS-TILE-TCMPS-RULES-001
summary: "TCMPS: the zero mask; what it leaves alone; awkward scalars; numeric flags; every bit of its operands; the default and reserved comparisons; padding; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TCMPS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 32767
      rows: |
        -40 54 -2
        25 -59 -31
run: |
  BSTART.VEC TCMPS, S16
  B.DATR Zero, LT
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xffcc}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -44 27 49
            -40 -51 -52
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    given:
      tiles:
        T#1: none
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: 59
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
        T#1:
          dtype: S16
          rows: |
            58 43 -35
            5 -44 4
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 4]
          pe_mask: 1110
          pad: 0
          rows: |
            1 1 1
            1 1 1
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN
  run: |
    BSTART.VEC TCMPS, FP64
    B.DATR Zero, GT
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: FP64 with a scalar of 1+ulp
    given:
      a0: 0x3ff0000000000001
      tiles:
        T#1: {dtype: FP64, rows: [1 0x3ff0000000000002 0x3ff0000000000001 0xfff8000000000001]}
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 4], rows: [0 1 0 0], pad: 0}
  - name: FP32 with a scalar of 0
    given:
      a0: 0x7fb3947100000000
      tiles:
        T#1: {dtype: FP32, rows: [-0 0 inf snan]}
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [8, 4], rows: [0*4], pad: 0}
  - name: FP16 with a scalar of nan
    given:
      a0: 0x5730c1633d797e01
      tiles:
        T#1: {dtype: FP16, rows: [1 0xfe01 -inf 0x7e01]}
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 4], rows: [0*4], pad: 0}
  - name: FP64 with a scalar of snan
    given:
      a0: 0x7ff0000000000001
      tiles:
        T#1: {dtype: FP64, rows: [-1 0x7fefffffffffffff inf 0x7ff8000000000001]}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [4, 4], rows: [0*4], pad: 0}
  - name: FP32 with a scalar of tiny
    given:
      a0: 0xa316b12b00000001
      tiles:
        T#1: {dtype: FP32, rows: [0 1 3e-45 0xff7fffff]}
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 4], rows: [0 1 1 0], pad: 0}
  - name: FP32 with a scalar of inf
    given:
      a0: 0xa9adb0a17f800000
      tiles:
        T#1: {dtype: FP32, rows: [0x7f7fffff inf -inf 0x7fc00001]}
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 4], rows: [0 1 0 0], pad: 0}
  - name: S32 with a scalar of half
    given:
      a0: 0x1ca567100010000
      tiles:
        T#1: {dtype: S32, rows: [65535 65537 1 -65536]}
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 4], rows: [0 1 0 0], pad: 0}
  - name: S64 with a scalar of top-2
    given:
      a0: 0x7ffffffffffffffe
      tiles:
        T#1: {dtype: S64, rows: [0x7fffffffffffffff 0x7ffffffffffffffd 0x88d37e09d8f1d21a -1]}
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 4], rows: [1 0 0 0], pad: 0}
- rule: Without B.IOR the scalar is zero
  cases:
  - name: no B.IOR
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            56 -23 13
            26 -50 -58
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1 0 1
            1 0 0
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.VEC TCMPS, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: "no flag from -(1+ulp): -(1+ulp)"
    given:
      a0: 0xaad687c065a6bc01
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP16, rows: [-1.001], pad: snan}
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [64, 1], rows: [1]}
  - name: "no flag from nan: 1"
    given:
      a0: 0x84d2566c56507e01
      flags: inexact
      tiles:
        T#1: {dtype: FP16, rows: [1], pad: snan}
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [64, 1], rows: [0]}
  - name: "invalid from 0: snan"
    given:
      a0: 0xd35be61a9f6c0000
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP16, rows: [snan], pad: snan}
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: PRED, shape: [64, 1], rows: [0]}
  - name: "invalid from snan: max"
    given:
      a0: 0x22386135457f7c01
      flags: underflow
      tiles:
        T#1: {dtype: FP16, rows: [65504], pad: snan}
    expect:
      flags: invalid underflow
      tiles:
        U#1: {dtype: PRED, shape: [64, 1], rows: [0]}
- rule: Every bit of every operand counts
  given:
    tiles:
      T#1: {dtype: S64, rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0x8000000000000000 0x7fffffffffffffff]}
  run: |
    BSTART.VEC TCMPS, S64
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: alternate bits 1
    given: {a0: 0x5555555555555555}
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [1 0*5]}
  - name: alternate bits 2
    given: {a0: 0xaaaaaaaaaaaaaaaa}
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [0 1 0*4]}
- rule: CMode 6 and 7 are reserved
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction, retired: 4}
  cases:
  - name: CMode 6
    given:
      a0: 35
      tiles:
        T#1:
          dtype: S16
          rows: |
            23 -47 8
            34 42 15
    run: |
      BSTART.VEC TCMPS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      0xc1f01023
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: CMode 7
    given:
      a0: 32
      tiles:
        T#1:
          dtype: S16
          rows: |
            29 8 -39
            -56 -14 -22
    run: |
      BSTART.VEC TCMPS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      0xe1f01023
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: Without B.DATR the comparison is EQ
  cases:
  - name: no CMode
    given:
      a0: 0xdebac7ba6de73a03
      tiles:
        T#1: {dtype: S8, rows: [2 3 4]}
    run: |
      BSTART.VEC TCMPS, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 4], rows: [0 1 0]}
- rule: B.DATR chooses what lies outside the valid region
  given: {a0: 43}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0 1 0
            0 0 0
  - name: S16 padded with Max
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Max, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 4]
          pad: 1
          rows: |
            0 1 0
            0 0 0
  - name: S16 padded with Min
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Min, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0 1 0
            0 0 0
  - name: S16 padded with Null
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Null, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 4]
          rows: |
            0 1 0
            0 0 0
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    a0: 37
    tiles:
      T#1: {dtype: S16, rows: [9]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    given:
      a0: 37
      tiles:
        T#1: {dtype: S16, rows: [9]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      a0: 5
      tiles:
        T#1: {dtype: S16, rows: [-17 6 -54 -5]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1 1], pad: 0}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    breaks: source-region
    given:
      a0: 19
      tiles:
        T#1:
          dtype: S16
          rows: |
            -56 7 -29
            28 12 38
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      a0: 0xffd8
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [42 -6]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  breaks: source-allocated
  cases:
  - name: first source unallocated
    given:
      a0: 22
      tiles:
        T#1: none
    run: |
      BSTART.VEC TCMPS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: first source partly undefined
    given:
      a0: 22
      tiles:
        T#1:
          dtype: S16
          rows: |
            -46 -55 12
            -50 23 _
    run: |
      BSTART.VEC TCMPS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources are row-major
  breaks: source-row-major
  cases:
  - name: first source column-major
    given:
      a0: 40
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -41 -4 26
            -55 15 -28
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  given: {a0: 0xffed}
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            4 32 49
            47 -34 -38
            47 -34 -38
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            4 32 49 49
            47 -34 -38 -38
  - name: first source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        T#1: {dtype: S16, rows: [4 32 49], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            4 32 49
            47 -34 -38
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            4 32 49
            47 65502 65498
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    given:
      a0: 0xffed
      tiles:
        T#1:
          dtype: S16
          rows: |
            4 32 49
            47 -34 -38
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Nothing ties the physical rows of an operand of another shape
  cases:
  - name: a larger destination
    given:
      a0: 0xffed
      tiles:
        T#1:
          dtype: S16
          rows: |
            4 32 49
            47 -34 -38
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: PRED
          shape: [16, 4]
          capacity: 256
          pad: 0
          rows: |
            0 0 0
            0 1 1
- rule: The low bits of a HF32 number are zero
  run: |
    BSTART.VEC TCMPS, HF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with a spare bit set
    breaks: source-encodings-valid
    given:
      a0: 0x3f400000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -2 3 -0.5
            0.75 3.5 0x3f800001
  - name: a scalar with a spare bit set
    breaks: scalar-encoding-valid
    given:
      a0: 0x3f800001
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -2 3 -0.5
            0.75 3.5 -1.5
- rule: The destination holds its valid region, in a power of two of columns
  breaks: destination-whole-rows
  cases:
  - name: a destination too small
    given:
      a0: 0xffd0
      tiles:
        T#1:
          dtype: S16
          shape: [2, 1024]
          rows: |
            -18 -56 35
            2 -54 -53
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x400, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
