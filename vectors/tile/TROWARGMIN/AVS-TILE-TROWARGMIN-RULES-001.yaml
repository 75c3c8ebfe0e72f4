id: AVS-TILE-TROWARGMIN-RULES-001
summary: "TROWARGMIN: the zero mask; numeric flags; lines of one element; every bit of its operands; a large tile; padding; missing and zero dimensions; default dimensions; unreadable sources; source layouts"
instruction: TROWARGMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [57 37 52, 12 3 13]}
    run: |
      BSTART.SFU TROWARGMIN, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TROWARGMIN, U16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.SFU TROWARGMIN, BF16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: no flag from -0 0 -0 0
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [-0 0 -0 0], pad: snan}
    expect:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], rows: [0]}
  - name: no flag from nan 2 -2 -nan
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [0x7fc1 2 -2 0xffc1], pad: snan}
    expect:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], rows: [2]}
  - name: invalid from -inf snan max inf
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [-inf snan 3.39e38 inf], pad: snan}
    expect:
      core_state: 0x500000000
      tiles:
        U#1: {dtype: U32, shape: [32, 1], rows: [0]}
- rule: "A line of one element is still reduced: a sum starts from +0, and a NaN comes out canonical"
  cases:
  - name: lines of one
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [-0, 1.5, 0xffc00001]}
    run: |
      BSTART.SFU TROWARGMIN, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], rows: [0, 0, 0]}
- rule: Every bit of every operand counts
  cases:
  - name: a difference in each bit
    given:
      tiles:
        T#1: {dtype: U32, shape: [32, 2], rows: [1 0, 2 0, 4 0, 8 0, 16 0, 32 0, 64 0, 128 0, 256 0, 512 0, 1024 0, 2048 0, 4096 0, 8192 0, 16384 0, 32768 0, 65536 0, 131072 0, 262144 0, 524288 0, 1048576 0, 2097152 0, 4194304 0, 8388608 0, 0x01000000 0, 0x02000000 0, 0x04000000 0, 0x08000000 0, 0x10000000 0, 0x20000000 0, 0x40000000 0, 0x80000000 0]}
    run: |
      BSTART.SFU TROWARGMIN, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], rows: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
  - name: each bit of an index
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 256], rows: [5*85 1 5*170, 5*170 1 5*85]}
    run: |
      BSTART.SFU TROWARGMIN, U8
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], rows: [85, 170]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: U32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 29 58 13 49 43 7 33}
    run: |
      BSTART.SFU TROWARGMIN, U32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], pe_mask: 0100, rows: [5, 3, 1, 6, 4, 2, 0, 5, 3, 1, 6, 4, 2, 0, 5, 3, 1, 6, 4, 2, 0, 5, 3, 1, 6, 4, 2, 0, 5, 3, 1]}
  - name: a line of 300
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
    expect:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], rows: [298]}
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [36 24 42, 50 40 14], pad: 0}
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
        U#1: {dtype: U32, shape: [32, 1], rows: [1, 2], pad: 0}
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
        U#1: {dtype: U32, shape: [32, 1], rows: [1, 2], pad: 0xffffffff}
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
        U#1: {dtype: U32, shape: [32, 1], rows: [1, 2], pad: 0}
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
        U#1: {dtype: U32, shape: [32, 1], rows: [1, 2]}
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: S16 padded with Max
    given:
      tiles:
        T#1: {dtype: S16, shape: [64, 1], rows: [-45]}
    run: |
      BSTART.SFU TROWARGMIN, S16
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], rows: [0], pad: 0xffffffff}
- rule: A dimension that is given is not zero
  given:
    tiles:
      T#1: {dtype: U16, shape: [64, 1], rows: [24]}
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
  cases:
  - name: no LB0
    given:
      tiles:
        T#1: {dtype: U16, shape: [64, 1], rows: [24]}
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
        T#1: {dtype: U16, shape: [16, 4], rows: [38 36 28 7]}
    run: BSTART.SFU TROWARGMIN, U16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], rows: [3]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [37 23 28, 33 25 49]}
    run: |
      BSTART.SFU TROWARGMIN, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [41 23]}
    run: |
      BSTART.SFU TROWARGMIN, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  cases:
  - name: first source unallocated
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
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [45 7 53, 4 3 _]}
    run: |
      BSTART.SFU TROWARGMIN, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources are row-major
  cases:
  - name: first source column-major
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], layout: ColumnMajor, rows: [22 41 53, 51 13 27]}
    run: |
      BSTART.SFU TROWARGMIN, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
