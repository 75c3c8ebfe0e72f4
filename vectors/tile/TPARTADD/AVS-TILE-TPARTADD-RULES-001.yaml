id: AVS-TILE-TPARTADD-RULES-001
summary: "TPARTADD: the zero mask; S8 and U8 in the overlap; its sources and header; numeric flags"
instruction: TPARTADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [15 46 -25, 53 -43 -4]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-50 -15]}
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TPARTADD, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: The overlap is computed in the type's own width and signedness, and the rest is copied
  cases:
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [16, 8], rows: [-128 1 -1 127 -125]}
        U#1: {dtype: S8, shape: [32, 4], rows: [3 -2 -1 -128]}
    run: |
      BSTART.SFU TPARTADD, S8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [16, 8], rows: [-125 -1 -2 -1 -125]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [128 1 255 127 131]}
        U#1: {dtype: U8, shape: [32, 4], rows: [3 254 255 128]}
    run: |
      BSTART.SFU TPARTADD, U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], rows: [131 255 254 255 131]}
- rule: The bundle has no B.DATR at all
  cases:
  - name: an empty B.DATR
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [19 3 28, 26 -27 -38]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 33 -26, 19 -44 -3]}
    run: |
      BSTART.SFU TPARTADD, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated
  run: |
    BSTART.SFU TPARTADD, S16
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
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 33 -26, 19 -44 -3]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [19 3 28, 26 -27 -38]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TPARTADD, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [19 3 28, 26 -27 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 33 -26, 19 -44 -3]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [19 3 28, 26 -27 -38]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 33 -26, 19 -44 _]}
- rule: The sources are row-major
  run: |
    BSTART.SFU TPARTADD, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [19 3 28, 26 -27 -38]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 33 -26, 19 -44 -3]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [19 3 28, 26 -27 -38]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-8 33 -26, 19 -44 -3]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [19 3 28, 26 -27 -38]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-8 33 -26, 19 -44 -3]}
- rule: A source has elements, of the bundle's type
  run: |
    BSTART.SFU TPARTADD, S16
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
        T#1: {dtype: U16, shape: [16, 4], rows: [19 3 28, 26 65509 65498]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 33 -26, 19 -44 -3]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [19 3 28, 26 -27 -38]}
        U#1: {dtype: U16, shape: [16, 4], rows: [65528 33 65510, 19 65492 65533]}
  - name: first source empty
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], valid: [1, 0]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-8 33 -26, 19 -44 -3]}
  - name: second source empty
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [19 3 28, 26 -27 -38]}
        U#1: {dtype: S16, shape: [16, 4], valid: [1, 0]}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TPARTADD, FP32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from -0: inf"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [inf], pad: snan}
        U#1: {dtype: FP32, shape: [32, 1], rows: [-0], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 1], rows: [inf]}
  - name: "no flag from -inf: nan"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [0x7fc00001], pad: snan}
        U#1: {dtype: FP32, shape: [32, 1], rows: [-inf], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 1], rows: [nan]}
  - name: "invalid from -inf: inf"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [inf], pad: snan}
        U#1: {dtype: FP32, shape: [32, 1], rows: [-inf], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        M#1: {dtype: FP32, shape: [32, 1], rows: [nan]}
  - name: "invalid from -nan: snan"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [snan], pad: snan}
        U#1: {dtype: FP32, shape: [32, 1], rows: [0xffc00001], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        M#1: {dtype: FP32, shape: [32, 1], rows: [nan]}
  - name: "inexact from eps: 1+ulp"
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [0x3f800001], pad: snan}
        U#1: {dtype: FP32, shape: [32, 1], rows: [0x33800000], pad: snan}
    expect:
      core_state: 0x1400000000
      tiles:
        M#1: {dtype: FP32, shape: [32, 1], rows: [0x3f800002]}
  - name: "overflow and inexact from max: max"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [0x7f7fffff], pad: snan}
        U#1: {dtype: FP32, shape: [32, 1], rows: [0x7f7fffff], pad: snan}
    expect:
      core_state: 0x1600000000
      tiles:
        M#1: {dtype: FP32, shape: [32, 1], rows: [inf]}
