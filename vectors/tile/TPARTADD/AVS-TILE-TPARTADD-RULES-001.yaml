id: AVS-TILE-TPARTADD-RULES-001
summary: "TPARTADD: the zero mask; what it leaves alone; S8 and U8 in the overlap; its sources and header; large tiles; numeric flags"
instruction: TPARTADD
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -3 -44 40
        29 20 -23
    U#1:
      dtype: S16
      rows: |
        -31 50 18
        -40 -42 -56
run: |
  BSTART.SFU TPARTADD, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            15 46 -25
            53 -43 -4
        U#1: {dtype: S16, shape: [16, 4], rows: [-50 -15]}
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    given:
      tiles:
        T#1: none
        U#1: none
    run: |
      BSTART.SFU TPARTADD, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: -2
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
            19 3 28
            26 -27 -38
        T#2: {dtype: U8, rows: [1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [8 -33]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            27 -30 28
            26 -27 -38
- rule: The overlap is computed in the type's own width and signedness, and the rest is copied
  cases:
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [-128 1 -1 127 -125]}
        U#1: {dtype: S8, rows: [3 -2 -1 -128]}
    run: |
      BSTART.SFU TPARTADD, S8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-125 -1 -2 -1 -125]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [128 1 255 127 131]}
        U#1: {dtype: U8, rows: [3 254 255 128]}
    run: |
      BSTART.SFU TPARTADD, U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [131 255 254 255 131]}
- rule: The bundle has no B.DATR at all
  breaks: no-datr
  cases:
  - name: an empty B.DATR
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
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        T#1: none
  - name: second source unallocated
    given:
      tiles:
        U#1: none
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -3 -44 40
            29 20 _
  - name: second source partly undefined
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -31 50 18
            -40 -42 _
- rule: The sources are row-major
  breaks: source-row-major
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -3 -44 40
            29 20 -23
  - name: second source column-major
    given:
      tiles:
        U#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -31 50 18
            -40 -42 -56
  - name: every source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -3 -44 40
            29 20 -23
        U#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -31 50 18
            -40 -42 -56
- rule: A source has elements, of the bundle's type
  expect: {fault: TileLegality}
  cases:
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            65533 65492 40
            29 20 65513
  - name: second source of U16
    breaks: source-type
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            65505 50 18
            65496 65494 65480
  - name: first source empty
    breaks: source-not-empty
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], valid: [1, 0]}
  - name: second source empty
    breaks: source-not-empty
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], valid: [1, 0]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 9 53 16 28 48}
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 48 9 53 16 28}
    run: |
      BSTART.SFU TPARTADD, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 57 62 69 44 76}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 2 3.5 0.5 1.5 -1.25}
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -1.25 2 3.5 0.5 1.5}
    run: |
      BSTART.SFU TPARTADD, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 0.75 5.5 4 2 0.25}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            42 10 15 37
            47 42 10 15
            37 47 42 10
            15 37 47 42
            10 15 37 47
            42 10 15 37
            47 42 10 15
            37 47 42 10
        U#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            47 42 10 15
            37 47 42 10
            15 37 47 42
            10 15 37 47
            42 10 15 37
            47 42 10 15
            37 47 42 10
            15 37 47 42
    run: |
      BSTART.SFU TPARTADD, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            89 52 25 52
            84 89 52 25
            52 84 89 52
            25 52 84 89
            52 25 52 84
            89 52 25 52
            84 89 52 25
            52 84 89 52
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 24 45 37 54 16}
        U#1: {dtype: U32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 16 24 45 37 54}
    run: |
      BSTART.SFU TPARTADD, U32
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 40 69 82 91 70}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      U#1: {dtype: FP32, rows: [0x7f7fffff], pad: snan}
  run: |
    BSTART.SFU TPARTADD, FP32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from -0: 1.5"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP32, rows: [1.5], pad: snan}
        U#1: {dtype: FP32, rows: [-0], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [1.5]}
  - name: "no flag from -nan: 0"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP32, rows: [0], pad: snan}
        U#1: {dtype: FP32, rows: [0xffc00001], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
  - name: "invalid from -inf: inf"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP32, rows: [inf], pad: snan}
        U#1: {dtype: FP32, rows: [-inf], pad: snan}
    expect:
      flags: invalid overflow
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
  - name: "invalid from max: snan"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP32, rows: [snan], pad: snan}
    expect:
      flags: invalid overflow
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
  - name: "inexact from eps: 1+ulp"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP32, rows: [0x3f800001], pad: snan}
        U#1: {dtype: FP32, rows: [0x33800000], pad: snan}
    expect:
      flags: underflow inexact
      tiles:
        M#1: {dtype: FP32, rows: [0x3f800002]}
  - name: "overflow and inexact from max: max"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP32, rows: [0x7f7fffff], pad: snan}
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: {dtype: FP32, rows: [inf]}
