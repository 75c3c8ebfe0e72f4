id: AVS-TILE-TPARTMAX-RULES-001
summary: "TPARTMAX: the zero mask; sources of different sizes; the shape of its result; its sources and header; numeric flags"
instruction: TPARTMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-13 37 -23, 15 58 56]}
        U#1: {dtype: S16, shape: [16, 4], rows: [4 18]}
    run: |
      BSTART.SFU TPARTMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TPARTMAX, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Where only one source is valid its element is copied, and the padding is undefined
  cases:
  - name: a narrower right
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-5 -43 54, 40 46 30], pad: 7}
        U#1: {dtype: S16, shape: [16, 4], rows: [48, -53], pad: 7}
    run: |
      BSTART.SFU TPARTMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [48 -43 54, 40 46 30]}
  - name: a shorter right
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [39 -38, -54 -50, 26 44], pad: 7}
        U#1: {dtype: S16, shape: [16, 4], rows: [9 49, 32 -16], pad: 7}
    run: |
      BSTART.SFU TPARTMAX, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [39 49, 32 -16, 26 44]}
  - name: a smaller left
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [17 23, -6 43], pad: 7}
        U#1: {dtype: S16, shape: [16, 4], rows: [-51 5 49 -53, -26 -34 -14 -29, -54 -55 -25 43], pad: 7}
    run: |
      BSTART.SFU TPARTMAX, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [17 23 49 -53, -6 43 -14 -29, -54 -55 -25 43]}
- rule: A copied element keeps its bits, and raises no flag
  cases:
  - name: a tail of NaNs
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [2]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [4 0xff800001 -0 0xffc00001]}
    run: |
      BSTART.SFU TPARTMAX, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [4 0xff800001 -0 0xffc00001]}
- rule: The result's shape comes from the dimensions, not from a source
  cases:
  - name: three physical shapes
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-57 -58 -21, 49 50 -43]}
        U#1: {dtype: S16, shape: [32, 2], rows: [37 -34]}
    run: |
      BSTART.SFU TPARTMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [32, 8], rows: [37 -34 -21, 49 50 -43]}
- rule: A dimension that is given is not zero
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [32]}
      U#1: {dtype: S16, shape: [16, 4], rows: [-32]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TPARTMAX, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TPARTMAX, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TPARTMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [32]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-32]}
    run: |
      BSTART.SFU TPARTMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-8 -16 -41 -51]}
        U#1: {dtype: S16, shape: [16, 4], rows: [43 -30]}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [43 -16 -41 -51]}
- rule: One source covers the result, and neither exceeds it
  expect: {fault: TileLegality}
  cases:
  - name: an uncovered corner
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [18 45, -34 -6]}
        U#1: {dtype: S16, shape: [16, 4], rows: [20 53 -24]}
    run: |
      BSTART.SFU TPARTMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: an uncovered row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-57 -58 -21, 49 50 -43]}
        U#1: {dtype: S16, shape: [16, 4], rows: [37 -34]}
    run: |
      BSTART.SFU TPARTMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a taller left
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-44, 10, 7]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-55 -34 -21, -33 -30 -20]}
    run: |
      BSTART.SFU TPARTMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a taller right
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [37 16 38, 54 -7 -14]}
        U#1: {dtype: S16, shape: [16, 4], rows: [15, -5, -3]}
    run: |
      BSTART.SFU TPARTMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a wider left
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-10 30 13 19]}
        U#1: {dtype: S16, shape: [16, 4], rows: [43 51 -57, -49 54 -20]}
    run: |
      BSTART.SFU TPARTMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a wider right
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-36 14 12, 48 19 -33]}
        U#1: {dtype: S16, shape: [16, 4], rows: [22 48 -15 -17]}
    run: |
      BSTART.SFU TPARTMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: too few physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-57 -58 -21, 49 50 -43]}
        U#1: {dtype: S16, shape: [16, 4], rows: [37 -34]}
    run: |
      BSTART.SFU TPARTMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-57 -58 -21, 49 50 -43]}
        U#1: {dtype: S16, shape: [16, 4], rows: [37 -34]}
    run: |
      BSTART.SFU TPARTMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-8 -27 -36, -32 25 -15]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-5 33 -9, -49 -4 -57]}
    run: |
      BSTART.SFU TPARTMAX, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated
  run: |
    BSTART.SFU TPARTMAX, S16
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
        U#1: {dtype: S16, shape: [16, 4], rows: [-5 33 -9, -49 -4 -57]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-8 -27 -36, -32 25 -15]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TPARTMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-8 -27 -36, -32 25 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-5 33 -9, -49 -4 -57]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-8 -27 -36, -32 25 -15]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-5 33 -9, -49 -4 _]}
- rule: The sources are row-major
  run: |
    BSTART.SFU TPARTMAX, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-8 -27 -36, -32 25 -15]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-5 33 -9, -49 -4 -57]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-8 -27 -36, -32 25 -15]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-5 33 -9, -49 -4 -57]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-8 -27 -36, -32 25 -15]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-5 33 -9, -49 -4 -57]}
- rule: A source has elements, of the bundle's type
  run: |
    BSTART.SFU TPARTMAX, S16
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
        T#1: {dtype: U16, shape: [16, 4], rows: [65528 65509 65500, 65504 25 65521]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-5 33 -9, -49 -4 -57]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-8 -27 -36, -32 25 -15]}
        U#1: {dtype: U16, shape: [16, 4], rows: [65531 33 65527, 65487 65532 65479]}
  - name: first source empty
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], valid: [1, 0]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-5 33 -9, -49 -4 -57]}
  - name: second source empty
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-8 -27 -36, -32 25 -15]}
        U#1: {dtype: S16, shape: [16, 4], valid: [1, 0]}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.SFU TPARTMAX, BF16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from -0: -0"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [-0], pad: snan}
        U#1: {dtype: BF16, shape: [64, 1], rows: [-0], pad: snan}
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [64, 1], rows: [-0]}
  - name: "no flag from nan: 1"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [1], pad: snan}
        U#1: {dtype: BF16, shape: [64, 1], rows: [0x7fc1], pad: snan}
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [64, 1], rows: [1]}
  - name: "invalid from 0: snan"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [snan], pad: snan}
        U#1: {dtype: BF16, shape: [64, 1], rows: [0], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        M#1: {dtype: BF16, shape: [64, 1], rows: [0]}
  - name: "invalid from snan: inf"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [inf], pad: snan}
        U#1: {dtype: BF16, shape: [64, 1], rows: [snan], pad: snan}
    expect:
      core_state: 0x300000000
      tiles:
        M#1: {dtype: BF16, shape: [64, 1], rows: [inf]}
