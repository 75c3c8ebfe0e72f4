id: AVS-TILE-TPARTMUL-RULES-001
summary: "TPARTMUL: the zero mask; sources of different sizes; the shape of its result; its sources and header; numeric flags"
instruction: TPARTMUL
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-56 15 52, -30 -42 -59]}
        U#1: {dtype: S16, shape: [16, 4], rows: [45 9]}
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TPARTMUL, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Where only one source is valid its element is copied, and the padding is undefined
  cases:
  - name: a narrower right
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-10 49 -8, 40 -54 48], pad: 7}
        U#1: {dtype: S16, shape: [16, 4], rows: [-32, 40], pad: 7}
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [320 49 -8, 1600 -54 48]}
  - name: a shorter right
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [13 -49, 8 -37, -6 -31], pad: 7}
        U#1: {dtype: S16, shape: [16, 4], rows: [-17 58, -36 59], pad: 7}
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-221 -2842, -288 -2183, -6 -31]}
  - name: a smaller left
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-34 7, 33 -55], pad: 7}
        U#1: {dtype: S16, shape: [16, 4], rows: [14 6 2 -34, 20 -41 38 -8, 29 50 47 -15], pad: 7}
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-476 42 2 -34, 660 2255 38 -8, 29 50 47 -15]}
- rule: A copied element keeps its bits, and raises no flag
  tags: [numeric-profile]
  cases:
  - name: a tail of NaNs
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [2]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [4 0xff800001 -0 0xffc00001]}
    run: |
      BSTART.SFU TPARTMUL, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [8 0xff800001 -0 0xffc00001]}
- rule: The result's shape comes from the dimensions, not from a source
  cases:
  - name: three physical shapes
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-48 -11 -38, 19 10 -57]}
        U#1: {dtype: S16, shape: [32, 2], rows: [18 -38]}
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [32, 8], rows: [-864 418 -38, 19 10 -57]}
- rule: A dimension that is given is not zero
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-37]}
      U#1: {dtype: S16, shape: [16, 4], rows: [-47]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  cases:
  - name: no LB0
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-37]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-47]}
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-44 34 47 33]}
        U#1: {dtype: S16, shape: [16, 4], rows: [30 40]}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-1320 1360 47 33]}
- rule: One source covers the result, and neither exceeds it
  expect: {fault: TileLegality}
  cases:
  - name: an uncovered corner
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [53 -49, 59 2]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-20 25 7]}
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: an uncovered row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-48 -11 -38, 19 10 -57]}
        U#1: {dtype: S16, shape: [16, 4], rows: [18 -38]}
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a taller left
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [12, -37, 32]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 45 51, -32 -21 37]}
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a taller right
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-43 -11 53, -26 27 -22]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-32, 20, -26]}
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a wider left
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-3 30 -34 49]}
        U#1: {dtype: S16, shape: [16, 4], rows: [49 -18 -26, -54 50 -19]}
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a wider right
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [22 -3 14, -27 -33 53]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-16 22 51 18]}
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: too few physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-48 -11 -38, 19 10 -57]}
        U#1: {dtype: S16, shape: [16, 4], rows: [18 -38]}
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The destination holds its valid region
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-48 -11 -38, 19 10 -57]}
        U#1: {dtype: S16, shape: [16, 4], rows: [18 -38]}
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The bundle has no B.DATR at all
  cases:
  - name: an empty B.DATR
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-53 24 15, -21 16 -12]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-48 40 -52, -25 56 47]}
    run: |
      BSTART.SFU TPARTMUL, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated
  run: |
    BSTART.SFU TPARTMUL, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-48 40 -52, -25 56 47]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-53 24 15, -21 16 -12]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TPARTMUL, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-53 24 15, -21 16 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-48 40 -52, -25 56 47]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-53 24 15, -21 16 -12]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-48 40 -52, -25 56 _]}
- rule: The sources are row-major
  run: |
    BSTART.SFU TPARTMUL, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-53 24 15, -21 16 -12]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-48 40 -52, -25 56 47]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-53 24 15, -21 16 -12]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-48 40 -52, -25 56 47]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-53 24 15, -21 16 -12]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-48 40 -52, -25 56 47]}
- rule: A source has elements, of the bundle's type
  run: |
    BSTART.SFU TPARTMUL, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65483 24 15, 65515 16 65524]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-48 40 -52, -25 56 47]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-53 24 15, -21 16 -12]}
        U#1: {dtype: U16, shape: [16, 4], rows: [65488 40 65484, 65511 56 47]}
  - name: first source empty
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], valid: [1, 0]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-48 40 -52, -25 56 47]}
  - name: second source empty
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-53 24 15, -21 16 -12]}
        U#1: {dtype: S16, shape: [16, 4], valid: [1, 0]}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TPARTMUL, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from inf: -tiny"
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [-6e-8], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [inf], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [-inf]}
  - name: "no flag from -nan: 1"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [1], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [0xfe01], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [nan]}
  - name: "invalid from inf: 0"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [0], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [inf], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [nan]}
  - name: "invalid from inf: snan"
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [snan], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [inf], pad: snan}
    expect:
      core_state: 0x500000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [nan]}
  - name: "inexact from 1.5: -(1+3ulp)"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [-1.003], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [1.5], pad: snan}
    expect:
      core_state: 0x1200000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [-1.504]}
  - name: "overflow and inexact from 1.5: max"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [65504], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [1.5], pad: snan}
    expect:
      core_state: 0x1600000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [inf]}
  - name: "underflow and inexact from tiny: -0.25"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [-0.25], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [6e-8], pad: snan}
    expect:
      core_state: 0x1a00000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [-0]}
