id: AVS-TILE-TROWARGMIN-RULES-001
summary: "TROWARGMIN: the zero mask; numeric flags; lines of one element; a large tile; padding; missing and zero dimensions; default dimensions; unreadable sources; source layouts"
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
- rule: A dimension that is given is not zero
  given:
    tiles:
      T#1: {dtype: U16, shape: [64, 1], rows: [37]}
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
        T#1: {dtype: U16, shape: [64, 1], rows: [37]}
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
        T#1: {dtype: U16, shape: [16, 4], rows: [45 50 40 24]}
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
        T#1: {dtype: U16, shape: [16, 4], rows: [20 31 37, 23 21 57]}
    run: |
      BSTART.SFU TROWARGMIN, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [35 22]}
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
        T#1: {dtype: U16, shape: [16, 4], rows: [41 23 20, 45 11 _]}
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
        T#1: {dtype: U16, shape: [16, 4], layout: ColumnMajor, rows: [14 33 15, 3 22 41]}
    run: |
      BSTART.SFU TROWARGMIN, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
