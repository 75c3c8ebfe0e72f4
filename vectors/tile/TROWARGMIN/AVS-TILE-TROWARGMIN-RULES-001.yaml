id: AVS-TILE-TROWARGMIN-RULES-001
summary: "TROWARGMIN: the zero mask; what it leaves alone; numeric flags; lines of one element; every bit of its operands; large tiles; padding; missing and zero dimensions; default dimensions; unreadable sources; source layouts"
instruction: TROWARGMIN
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      pad: 0
      rows: |
        42 56 31
        18 57 20
run: |
  BSTART.SFU TROWARGMIN, FP16
  C.B.DIMI 4, ->LB0
  C.B.DIMI 1, ->LB1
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
            57 37 52
            12 3 13
    run: |
      BSTART.SFU TROWARGMIN, U16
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
      BSTART.SFU TROWARGMIN, U16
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
            43 10 49
            21 29 23
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TROWARGMIN, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          pe_mask: 1110
          rows: |
            1
            0
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  cases:
  - name: no flag from -0 0 -0 0
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP16, rows: [-0 0 -0 0], pad: snan}
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0]}
  - name: no flag from nan -nan nan -nan
    given:
      flags: inexact
      tiles:
        T#1: {dtype: FP16, rows: [0x7e01 0xfe01 0x7e01 0xfe01], pad: snan}
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0]}
  - name: invalid from -inf snan max inf
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP16, rows: [-inf snan 65504 inf], pad: snan}
    expect:
      flags: invalid overflow
      tiles:
        U#1: {dtype: U32, rows: [0]}
- rule: "A line of one element is still reduced: a sum starts from +0, and a NaN comes out canonical"
  cases:
  - name: lines of one
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -0
            1.5
            0xffc00001
    run: |
      BSTART.SFU TROWARGMIN, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0
            0
            0
- rule: Every bit of every operand counts
  cases:
  - name: a difference in each bit
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          rows: |
            1 0
            2 0
            4 0
            8 0
            16 0
            32 0
            64 0
            128 0
            256 0
            512 0
            1024 0
            2048 0
            4096 0
            8192 0
            16384 0
            32768 0
            65536 0
            131072 0
            262144 0
            524288 0
            1048576 0
            2097152 0
            4194304 0
            8388608 0
            0x01000000 0
            0x02000000 0
            0x04000000 0
            0x08000000 0
            0x10000000 0
            0x20000000 0
            0x40000000 0
            0x80000000 0
    run: |
      BSTART.SFU TROWARGMIN, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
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
  - name: each bit of an index
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [2, 256]
          rows: |
            5*85 1 5*170
            5*170 1 5*85
    run: |
      BSTART.SFU TROWARGMIN, U8
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            85
            170
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 34 33 50 6 43}
    run: |
      BSTART.SFU TROWARGMIN, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          pe_mask: 1000
          rows: |
            3
            0
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 2 -0.5 -1.25 -3 2.5}
    run: |
      BSTART.SFU TROWARGMIN, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [64, 1]
          pe_mask: 0010
          rows: |
            3
            0
            2
            4
            1
            3
            0
            2
            4
            1
            3
            0
            2
            4
            1
            3
            0
            2
            4
            1
            3
            0
            2
            4
            1
            3
            0
            2
            4
            1
            3
            0
            2
            4
            1
            3
            0
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            46 51 13 37
            38 46 51 13
            37 38 46 51
            13 37 38 46
            51 13 37 38
            46 51 13 37
            38 46 51 13
            37 38 46 51
    run: |
      BSTART.SFU TROWARGMIN, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            2
            3
            0
            0
            1
            2
            3
            0
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 6 56 55 12 4}
    run: |
      BSTART.SFU TROWARGMIN, U32
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [512, 1]
          pe_mask: 0001
          valid: [267, 1]
          repeat: true
          rows: |
            0
            1
            2
            0
            2
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  expect:
    tiles:
      U#1: {dtype: U32, rows: [298]}
  cases:
  - name: a line of 300 U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [1, 512], rows: [5*297 9 3 7]}
    run: |
      BSTART.SFU TROWARGMIN, U8
      B.DIM zero, 0x12c, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a line of 300 FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 512], rows: [1*297 9 0.5 3]}
    run: |
      BSTART.SFU TROWARGMIN, FP32
      B.DIM zero, 0x12c, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: B.DATR chooses what lies outside the valid region
  cases:
  - name: U16 padded with Zero
    run: |
      BSTART.SFU TROWARGMIN, U16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          pad: 0
          rows: |
            2
            0
  - name: U16 padded with Max
    run: |
      BSTART.SFU TROWARGMIN, U16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          pad: 0xffffffff
          rows: |
            2
            0
  - name: U16 padded with Min
    run: |
      BSTART.SFU TROWARGMIN, U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          pad: 0
          rows: |
            2
            0
  - name: U16 padded with Null
    run: |
      BSTART.SFU TROWARGMIN, U16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            2
            0
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: FP16 padded with Min
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-1.5]}
    run: |
      BSTART.SFU TROWARGMIN, FP16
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
      T#1: {dtype: U16, rows: [18]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TROWARGMIN, U16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TROWARGMIN, U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TROWARGMIN, U16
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
        T#1: {dtype: U16, rows: [18]}
    run: |
      BSTART.SFU TROWARGMIN, U16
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
        T#1: {dtype: U16, rows: [57 51 36 24]}
    run: BSTART.SFU TROWARGMIN, U16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [3]}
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
            6 45 2
            24 55 19
    run: |
      BSTART.SFU TROWARGMIN, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [36 28]}
    run: |
      BSTART.SFU TROWARGMIN, U16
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
    run: |
      BSTART.SFU TROWARGMIN, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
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
            31 37 23
            21 58 _
    run: |
      BSTART.SFU TROWARGMIN, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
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
            22 19 11
            52 51 41
    run: |
      BSTART.SFU TROWARGMIN, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
