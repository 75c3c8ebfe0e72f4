id: AVS-TILE-TCOLARGMAX-RULES-001
summary: "TCOLARGMAX: the zero mask; what it leaves alone; numeric flags; lines of one element; every bit of its operands; large tiles; the type of its indices; padding; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
instruction: TCOLARGMAX
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      pad: 65535
      rows: |
        17 39 32
        34 18 22
run: |
  BSTART.SFU TCOLARGMAX, U16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            18 37 39
            35 36 48
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    given:
      tiles:
        T#1: none
    run: |
      BSTART.SFU TCOLARGMAX, U16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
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
          dtype: U16
          rows: |
            47 48 57
            30 52 38
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, pe_mask: 1110, rows: [0 1 0]}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  given: {flags: overflow}
  run: |
    BSTART.SFU TCOLARGMAX, BF16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: no flag from -0 0 -0 0
    given:
      tiles:
        T#1:
          dtype: BF16
          pad: snan
          rows: |
            -0
            0
            -0
            0
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1]}
  - name: no flag from nan -nan nan -nan
    given:
      tiles:
        T#1:
          dtype: BF16
          pad: snan
          rows: |
            0x7fc1
            0xffc1
            0x7fc1
            0xffc1
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0]}
  - name: invalid from -inf snan max inf
    given:
      tiles:
        T#1:
          dtype: BF16
          pad: snan
          rows: |
            -inf
            snan
            3.39e38
            inf
    expect:
      flags: invalid overflow
      tiles:
        U#1: {dtype: U32, rows: [3]}
- rule: "A line of one element is still reduced: a sum starts from +0, and a NaN comes out canonical"
  cases:
  - name: lines of one
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-0 1.5 0xffc00001]}
    run: |
      BSTART.SFU TCOLARGMAX, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0 0 0]}
- rule: Every bit of every operand counts
  cases:
  - name: a difference in each bit
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          rows: |
            0*32
            1 2 4 8 16 32 64 128 256 512 1024 2048 4096 8192 16384 32768 65536 131072 262144 524288 1048576 2097152 4194304 8388608 0x01000000 0x02000000 0x04000000 0x08000000 0x10000000 0x20000000 0x40000000 0x80000000
    run: |
      BSTART.SFU TCOLARGMAX, U32
      C.B.DIMI 32, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1*32]}
  - name: each bit of an index
    given:
      tiles:
        T#1: {dtype: U8, shape: [256, 2], valid: [256, 2], cycle: 5*170 9}
    run: |
      BSTART.SFU TCOLARGMAX, U8
      C.B.DIMI 2, ->LB0
      B.DIM zero, 0x100, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [85 170]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 25 18 47 22 55}
    run: |
      BSTART.SFU TCOLARGMAX, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [0 1 0 0 0]}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -1.75 -0.75 -2.5 3.5 2}
    run: |
      BSTART.SFU TCOLARGMAX, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [1, 64], pe_mask: 0010, rows: [1 4 2 0 3 1 4 2 0 3 1 4 2 0 3 1 4 2 0 3 1 4 2 0 3 1 4 2 0 3 1 4 2]}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            47 43 10 22
            16 47 43 10
            22 16 47 43
            10 22 16 47
            43 10 22 16
            47 43 10 22
            16 47 43 10
            22 16 47 43
    run: |
      BSTART.SFU TCOLARGMAX, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, pe_mask: 1100, rows: [0 1 2 3]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 4 12 28 33 7}
    run: |
      BSTART.SFU TCOLARGMAX, U32
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [1, 32], pe_mask: 0001, rows: [1 4 2]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  expect:
    tiles:
      U#1: {dtype: U32, rows: [297]}
  cases:
  - name: a line of 300 U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [512, 1]
          rows: |
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            5
            9
            3
            7
    run: |
      BSTART.SFU TCOLARGMAX, U8
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x12c, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a line of 300 FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [512, 1]
          rows: |
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            9
            0.5
            3
    run: |
      BSTART.SFU TCOLARGMAX, FP32
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x12c, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The indices are U32, one for each line, whatever the source's type
  cases:
  - name: indices of U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            9 22 4
            15 45 13
    run: |
      BSTART.SFU TCOLARGMAX, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1 1 1]}
  - name: indices of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1.25 2 -3
            -1.5 -0.75 1.75
    run: |
      BSTART.SFU TCOLARGMAX, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0 0 1]}
- rule: B.DATR cannot choose the indices' type
  breaks: attributes-apply
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          7 59 51
          31 45 5
  expect: {fault: TileLegality}
  cases:
  - name: indices asked for in S16
    run: |
      BSTART.SFU TCOLARGMAX, U16
      B.DATR S16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: indices asked for in FP32
    run: |
      BSTART.SFU TCOLARGMAX, U16
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: B.DATR chooses what lies outside the valid region
  cases:
  - name: U16 padded with Zero
    run: |
      BSTART.SFU TCOLARGMAX, U16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1 0 0], pad: 0}
  - name: U16 padded with Max
    run: |
      BSTART.SFU TCOLARGMAX, U16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1 0 0], pad: 0xffffffff}
  - name: U16 padded with Min
    run: |
      BSTART.SFU TCOLARGMAX, U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1 0 0], pad: 0}
  - name: U16 padded with Null
    run: |
      BSTART.SFU TCOLARGMAX, U16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1 0 0]}
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: S32 padded with Min
    given:
      tiles:
        T#1: {dtype: S32, rows: [20]}
    run: |
      BSTART.SFU TCOLARGMAX, S32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0], pad: 0}
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: U16, rows: [15]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    given:
      tiles:
        T#1: {dtype: U16, rows: [15]}
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: U16, rows: [40 44 3 13]}
    run: BSTART.SFU TCOLARGMAX, U16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0*4]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            24 53 42
            16 46 3
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [9 40]}
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  breaks: source-allocated
  cases:
  - name: first source unallocated
    given:
      tiles:
        T#1: none
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            34 26 30
            54 3 _
    expect: {fault: TileLegality}
- rule: The sources are row-major
  breaks: source-row-major
  cases:
  - name: first source column-major
    given:
      tiles:
        T#1:
          dtype: U16
          layout: ColumnMajor
          rows: |
            16 46 40
            19 45 22
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            54 4 57
            2 8 29
            2 8 29
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            54 4 57 57
            2 8 29 29
  - name: first source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        T#1: {dtype: U16, rows: [54 4 57], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            54 4 57
            2 8 29
  - name: first source of S16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            54 4 57
            2 8 29
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            54 4 57
            2 8 29
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Nothing ties the physical rows of an operand of another shape
  cases:
  - name: a larger destination
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            54 4 57
            2 8 29
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], rows: [0 1 0]}
- rule: The destination holds its valid region, in a power of two of columns
  breaks: destination-whole-rows
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2, 128]
          rows: |
            2 6 32
            56 35 57
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
