id: AVS-TILE-TCMPS-RULES-001
summary: "TCMPS: the zero mask; awkward scalars; numeric flags; every bit of its operands; the default and reserved comparisons; padding; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TCMPS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xffcc}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-44 27 49, -40 -51 -52]}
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
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN
  cases:
  - name: FP64 with a scalar of -(1+ulp)
    given:
      a0: 0xbff0000000000001
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [-1 0xbff0000000000001 -inf 0xfff0000000000001]}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 4], rows: [1 1 0 0], pad: 0}
  - name: FP64 with a scalar of 0
    given:
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [-0 0 inf snan]}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 4], rows: [0 0 1 0], pad: 0}
  - name: FP64 with a scalar of nan
    given:
      a0: 0x7ff8000000000001
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [1 0xfff8000000000001 -inf 0x7ff8000000000001]}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 4], rows: [0*4], pad: 0}
  - name: FP32 with a scalar of snan
    given:
      a0: 0xe3c1ccd87f800001
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [-1 0x7f7fffff inf 0x7fc00001]}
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
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [8, 4], rows: [0*4], pad: 0}
  - name: FP32 with a scalar of 1+ulp
    given:
      a0: 0x2a0598e43f800001
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [1 0x3f800002 0x3f800001 0xffc00001]}
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 4], rows: [1 0 1 0], pad: 0}
  - name: S64 with a scalar of 1
    given:
      a0: 1
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [-1 0 1 0x0000000100000000]}
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 4], rows: [0 0 0 1], pad: 0}
  - name: S8 with a scalar of half
    given:
      a0: 0xec6b73de54dc0510
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [15 17 1 -16]}
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 4], rows: [0*4], pad: 0}
  - name: S8 with a scalar of top-2
    given:
      a0: 0x5b375f7fb394717e
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [127 125 35 -1]}
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 4], rows: [0 1 1 1], pad: 0}
- rule: Without B.IOR the scalar is zero
  cases:
  - name: no B.IOR
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [50 23 -28, 52 -59 -42]}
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
        U#1: {dtype: PRED, shape: [16, 4], rows: [1 1 0, 1 0 0], pad: 0}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.VEC TCMPS, FP64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: "no flag from 1+ulp: 1+2ulp"
    given:
      a0: 0x3ff0000000000001
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [0x3ff0000000000002], pad: snan}
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 1], rows: [0]}
  - name: "no flag from nan: 1"
    given:
      a0: 0x7ff8000000000001
      core_state: 0x400000000
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [1], pad: snan}
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 1], rows: [0]}
  - name: "invalid from -(1+ulp): -snan"
    given:
      a0: 0xbff0000000000001
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [0xfff0000000000001], pad: snan}
    expect:
      core_state: 0x300000000
      tiles:
        U#1: {dtype: PRED, shape: [16, 1], rows: [0]}
  - name: "invalid from snan: max"
    given:
      a0: 0x7ff0000000000001
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [0x7fefffffffffffff], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        U#1: {dtype: PRED, shape: [16, 1], rows: [0]}
- rule: Every bit of every operand counts
  given:
    tiles:
      T#1: {dtype: S64, shape: [2, 8], rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0x8000000000000000 0x7fffffffffffffff]}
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
  expect: {fault: IllegalInstruction, retired: 4}
  cases:
  - name: CMode 6
    given:
      a0: 49
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-20 -7 23, -14 -35 -49]}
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
      a0: 0xffcd
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-43 -53 41, -7 -59 42]}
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
      a0: 0x36464b717df11003
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [2 3 4]}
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
  given:
    a0: 0xffea
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [16 26 10, 3 -24 50], pad: 32767}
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
        U#1: {dtype: PRED, shape: [16, 4], rows: [1 1 1, 1 0 1], pad: 0}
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
        U#1: {dtype: PRED, shape: [16, 4], rows: [1 1 1, 1 0 1], pad: 1}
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
        U#1: {dtype: PRED, shape: [16, 4], rows: [1 1 1, 1 0 1], pad: 0}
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
        U#1: {dtype: PRED, shape: [16, 4], rows: [1 1 1, 1 0 1]}
- rule: A dimension that is given is not zero
  given:
    a0: 0xffe5
    tiles:
      T#1: {dtype: S16, shape: [64, 1], rows: [-6]}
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
  cases:
  - name: no LB0
    given:
      a0: 0xffe5
      tiles:
        T#1: {dtype: S16, shape: [64, 1], rows: [-6]}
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
      a0: 57
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [18 30 51 59]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 4], rows: [1 1 1 0], pad: 0}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      a0: 15
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-37 32 -21, 41 -35 -6]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      a0: 13
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [45 36]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  cases:
  - name: first source unallocated
    given: {a0: 39}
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
  cases:
  - name: first source partly undefined
    given:
      a0: 39
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-2 -35 -26, 56 29 _]}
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
  cases:
  - name: first source column-major
    given:
      a0: 23
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-33 -36 39, 32 -15 -31]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  given: {a0: 36}
  run: |
    BSTART.VEC TCMPS, S16
    B.DATR Zero, LT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [9 56 -33, 42 26 -43, 42 26 -43]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [9 56 -33 -33, 42 26 -43 -43]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [9 56 -33, 42 26 -43]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [9 56 65503, 42 26 65493]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      a0: 36
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [9 56 -33, 42 26 -43]}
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
      a0: 36
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [9 56 -33, 42 26 -43]}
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
        U#1: {dtype: PRED, shape: [16, 4], capacity: 256, rows: [1 0 1, 0 1 1], pad: 0}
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
    given:
      a0: 0xc0200000
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [3.5 -0.5 1.25, 1.5 3 0x3f800800]}
  - name: a scalar with a spare bit set
    given:
      a0: 0x3f800800
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [3.5 -0.5 1.25, 1.5 3 2]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      a0: 0xffdf
      tiles:
        T#1: {dtype: S16, shape: [2, 1024], rows: [-53 -42 -6, -2 -5 -43]}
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
