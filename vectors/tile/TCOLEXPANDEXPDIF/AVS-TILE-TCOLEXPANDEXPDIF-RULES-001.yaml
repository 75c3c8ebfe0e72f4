id: AVS-TILE-TCOLEXPANDEXPDIF-RULES-001
summary: "TCOLEXPANDEXPDIF: the zero mask; numeric flags; a large tile; padding; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
instruction: TCOLEXPANDEXPDIF
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-1.25 2 -3, -2.5 -0.75 1.75]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [1.25 2.5 2]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TCOLEXPANDEXPDIF, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from -max: -inf"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [-inf], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [-65504], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [0], ulps: 1}
  - name: "no flag from 1.5: -nan"
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [0xfe01], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [1.5], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [nan], ulps: 1}
  - name: "invalid from inf: inf"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [inf], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [inf], pad: snan}
    expect:
      core_state: 0x300000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [nan], ulps: 1}
  - name: "invalid from inf: snan"
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [snan], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [inf], pad: snan}
    expect:
      core_state: 0x500000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [nan], ulps: 1}
  - name: "inexact from eps+eps+eps+eps+eps+eps+eps: 9"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [9], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [0x1b00], pad: snan}
    expect:
      core_state: 0x1200000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [8104], ulps: 1}
  - name: "overflow and inexact from -max: max"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [65504], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [-65504], pad: snan}
    expect:
      core_state: 0x1c00000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [inf], ulps: 1}
  - name: "underflow and inexact from eps+eps+eps+eps+eps+eps+eps: -max"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [-65504], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [0x1b00], pad: snan}
    expect:
      core_state: 0x1a00000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [0], ulps: 1}
- rule: Every valid element counts, however far from the first
  tags: [numeric-profile]
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -1.5 1.75 2.5 1.5}
        U#1: {dtype: FP32, shape: [1, 32], pe_mask: 0100, rows: [-0.75 3 0.5 -0.75 3 0.5 -0.75 3 0.5 -0.75 3 0.5 -0.75 3 0.5 -0.75 3 0.5 -0.75 3 0.5 -0.75 3 0.5 -0.75 3 0.5 -0.75 3 0.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        M#1: {dtype: FP32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 0x3ef1da07 0x3e92b0c2 0x40ec7326 0x4117cdc4 0x3c360282 0x405f61c7 0x41ce529e 0x3e647c3c 0x3e0a9555 0x4142eb7f 0x3f1b4598 0x402df854, ulps: 1}
- rule: B.DATR chooses what lies outside the valid region
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP16, shape: [16, 4], rows: [3 0.75 -3.5, -1.25 -2 2.5], pad: 65504}
      U#1: {dtype: FP16, shape: [16, 4], rows: [-3 -0.5 0.75], pad: 65504}
  cases:
  - name: FP16 padded with Zero
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [403.5 3.49 0.01427, 5.754 0.2231 5.754], pad: 0, ulps: 1}
  - name: FP16 padded with Max
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [403.5 3.49 0.01427, 5.754 0.2231 5.754], pad: 65504, ulps: 1}
  - name: FP16 padded with Min
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [403.5 3.49 0.01427, 5.754 0.2231 5.754], pad: -65504, ulps: 1}
  - name: FP16 padded with Null
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [403.5 3.49 0.01427, 5.754 0.2231 5.754], ulps: 1}
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Max
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [-2]}
        U#1: {dtype: FP32, shape: [32, 1], rows: [-2.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        M#1: {dtype: FP32, shape: [32, 1], rows: [0x3fd3094c], pad: 0x7f7fffff, ulps: 1}
- rule: A dimension that is given is not zero
  given:
    tiles:
      T#1: {dtype: FP16, shape: [64, 1], rows: [-0.5]}
      U#1: {dtype: FP16, shape: [64, 1], rows: [3]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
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
        T#1: {dtype: FP16, shape: [64, 1], rows: [-0.5]}
        U#1: {dtype: FP16, shape: [64, 1], rows: [3]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions, numeric-profile]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-1.5 3 0.5 1.25]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [1.25 -3.5 2.5 0.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [0.0639 665 0.1354 2.117], ulps: 1}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-2.5 3 -0.75, -3.5 2 1.25]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [1.75 -2.5 3.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1.75 -2.5]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [1.75 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.SFU TCOLEXPANDEXPDIF, FP16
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
        U#1: {dtype: FP16, shape: [16, 4], rows: [3.5 -3 2]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-2 0.5 -1.75, -1.5 -3.5 0.75]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TCOLEXPANDEXPDIF, FP16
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
        T#1: {dtype: FP16, shape: [16, 4], rows: [-2 0.5 -1.75, -1.5 -3.5 _]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [3.5 -3 2]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-2 0.5 -1.75, -1.5 -3.5 0.75]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [3.5 -3 _]}
- rule: The sources are row-major
  run: |
    BSTART.SFU TCOLEXPANDEXPDIF, FP16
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
        T#1: {dtype: FP16, shape: [16, 4], layout: ColumnMajor, rows: [-0.75 0.5 1.5, 3.5 -1.75 -2.5]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [-1.5 -2 -0.75]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-0.75 0.5 1.5, 3.5 -1.75 -2.5]}
        U#1: {dtype: FP16, shape: [16, 4], layout: ColumnMajor, rows: [-1.5 -2 -0.75]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], layout: ColumnMajor, rows: [-0.75 0.5 1.5, 3.5 -1.75 -2.5]}
        U#1: {dtype: FP16, shape: [16, 4], layout: ColumnMajor, rows: [-1.5 -2 -0.75]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.SFU TCOLEXPANDEXPDIF, FP16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-1.5 -3.5 0.75, -0.5 1.75 -1.25, -0.5 1.75 -1.25]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [3 -3.5 0.5]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-1.5 -3.5 0.75, -0.5 1.75 -1.25]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [3 -3.5 0.5, 3 -3.5 0.5]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-1.5 -3.5 0.75 0.75, -0.5 1.75 -1.25 -1.25]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [3 -3.5 0.5]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-1.5 -3.5 0.75, -0.5 1.75 -1.25]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [3 -3.5 0.5 0.5]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 8], rows: [-1.5 -3.5 0.75, -0.5 1.75 -1.25]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [3 -3.5 0.5]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-1.5 -3.5 0.75, -0.5 1.75 -1.25]}
        U#1: {dtype: FP16, shape: [16, 8], rows: [3 -3.5 0.5]}
  - name: first source of BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [-0.125 -128 0.00049, 0xb800 0.5 0xbd00]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [3 -3.5 0.5]}
  - name: second source of BF16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-1.5 -3.5 0.75, -0.5 1.75 -1.25]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [32 -128 3.05e-5]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-1.5 -3.5 0.75, -0.5 1.75 -1.25]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [3 -3.5 0.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of BF16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-1.5 -3.5 0.75, -0.5 1.75 -1.25]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [3 -3.5 0.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination has its source's physical rows
  cases:
  - name: a larger destination
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-1.5 -3.5 0.75, -0.5 1.75 -1.25]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [3 -3.5 0.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Nothing ties the physical rows of an operand of another shape
  tags: [numeric-profile]
  cases:
  - name: second source larger
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-1.5 -3.5 0.75, -0.5 1.75 -1.25]}
        U#1: {dtype: FP16, shape: [32, 4], rows: [3 -3.5 0.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [0.01111 1 1.284, 0.0302 190.625 0.1738], ulps: 1}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: FP16, shape: [2, 64], rows: [-2 1.25 -2.5, -3.5 -1.75 0.75]}
        U#1: {dtype: FP16, shape: [1, 64], rows: [-3 1.25 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
