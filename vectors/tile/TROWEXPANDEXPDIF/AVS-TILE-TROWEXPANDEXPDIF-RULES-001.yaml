id: AVS-TILE-TROWEXPANDEXPDIF-RULES-001
summary: "TROWEXPANDEXPDIF: the zero mask; what it leaves alone; numeric flags; large tiles; padding; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
instruction: TROWEXPANDEXPDIF
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP16
      rows: |
        -3.5 0.5 1.25
        -2 3 -2.5
    U#1:
      dtype: FP16
      rows: |
        -3
        -1.75
run: |
  BSTART.SFU TROWEXPANDEXPDIF, FP16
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
          dtype: FP16
          rows: |
            -2.5 -0.5 -0.75
            2 1.5 -1.25
        U#1:
          dtype: FP16
          rows: |
            -1.25
            -0.75
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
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
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Nothing changes but the results
  tags: [numeric-profile]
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
          dtype: FP16
          rows: |
            -2.5 3 2
            -0.5 -3.5 -0.75
        T#2: {dtype: U8, rows: [1]}
        U#1:
          dtype: FP16
          rows: |
            -1.5
            -3.5
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          pe_mask: 1110
          ulps: 1
          rows: |
            0.368 90 33.125
            20.08 1 15.64
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      U#1: {dtype: FP32, rows: [inf], pad: snan}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, FP32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from 1.5: 1.5"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP32, rows: [1.5], pad: snan}
        U#1: {dtype: FP32, rows: [1.5], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [1], ulps: 1}
  - name: "no flag from nan: 1"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP32, rows: [1], pad: snan}
        U#1: {dtype: FP32, rows: [0x7fc00001], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [nan], ulps: 1}
  - name: "invalid from inf: inf"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP32, rows: [inf], pad: snan}
    expect:
      flags: invalid overflow
      tiles:
        M#1: {dtype: FP32, rows: [nan], ulps: 1}
  - name: "invalid from inf: snan"
    given:
      flags: inexact
      tiles:
        T#1: {dtype: FP32, rows: [snan], pad: snan}
    expect:
      flags: invalid inexact
      tiles:
        M#1: {dtype: FP32, rows: [nan], ulps: 1}
  - name: "inexact from eps+eps+eps+eps+eps+eps+eps: -9"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP32, rows: [-9], pad: snan}
        U#1: {dtype: FP32, rows: [0x34e00000], pad: snan}
    expect:
      flags: overflow inexact
      tiles:
        M#1: {dtype: FP32, rows: [0x39016791], ulps: 1}
  - name: "overflow and inexact from -max: max"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP32, rows: [0x7f7fffff], pad: snan}
        U#1: {dtype: FP32, rows: [0xff7fffff], pad: snan}
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        M#1: {dtype: FP32, rows: [inf], ulps: 1}
  - name: "underflow and inexact from eps+eps+eps+eps+eps+eps+eps: -max"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP32, rows: [0xff7fffff], pad: snan}
        U#1: {dtype: FP32, rows: [0x34e00000], pad: snan}
    expect:
      flags: divide-by-zero underflow inexact
      tiles:
        M#1: {dtype: FP32, rows: [0], ulps: 1}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: FP16, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [1.75 -2.5 0.5 -2 0.75]}
        U#1: {dtype: FP16, pe_mask: 1000, rows: [0.75]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP16, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [2.71875 0.0388 0.779 0.0639 1], ulps: 1}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -1.75 3 -3.5 1.5 2.5}
        U#1:
          dtype: FP16
          pe_mask: 0010
          rows: |
            2.5
            -1.75
            3
            2.5
            -1.75
            3
            2.5
            -1.75
            3
            2.5
            -1.75
            3
            2.5
            -1.75
            3
            2.5
            -1.75
            3
            2.5
            -1.75
            3
            2.5
            -1.75
            3
            2.5
            -1.75
            3
            2.5
            -1.75
            3
            2.5
            -1.75
            3
            2.5
            -1.75
            3
            2.5
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          shape: [64, 64]
          pe_mask: 0010
          valid: [37, 33]
          repeat: true
          ulps: 1
          rows: |
            0.01427 1.648 0.00248 0.368 1
            25.8 70.125 1 0x5739 0.1738
            1 0x1628 0.2231 0.6064 0.00865
            1 0.01427 1.648 0.00248 0.368
            0.1738 25.8 70.125 1 0x5739
            0.00865 1 0x1628 0.2231 0.6064
            0.368 1 0.01427 1.648 0.00248
            0x5739 0.1738 25.8 70.125 1
            0.6064 0.00865 1 0x1628 0.2231
            0.00248 0.368 1 0.01427 1.648
            1 0x5739 0.1738 25.8 70.125
            0.2231 0.6064 0.00865 1 0x1628
            1.648 0.00248 0.368 1 0.01427
            70.125 1 0x5739 0.1738 25.8
            0x1628 0.2231 0.6064 0.00865 1
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 1100
          rows: |
            2 1.75 -0.5 -2.5
            3.5 2 1.75 -0.5
            -2.5 3.5 2 1.75
            -0.5 -2.5 3.5 2
            1.75 -0.5 -2.5 3.5
            2 1.75 -0.5 -2.5
            3.5 2 1.75 -0.5
            -2.5 3.5 2 1.75
        U#1:
          dtype: FP32
          pe_mask: 1100
          rows: |
            3.5
            2
            1.75
            3.5
            2
            1.75
            3.5
            2
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP32
          pe_mask: 1100
          ulps: 1
          rows: |
            0x3e647c3c 0x3e31f1cc 0x3c960aae 0x3b227290
            0x408f69ff 1 0x3f475f7d 0x3da81c2e
            0x3c69b489 0x40b825b5 0x3fa45af2 1
            0x3c960aae 0x3b227290 1 0x3e647c3c
            0x3f475f7d 0x3da81c2e 0x3c360282 0x408f69ff
            0x3fa45af2 1 0x3dd7db8c 0x3c69b489
            1 0x3e647c3c 0x3e31f1cc 0x3c960aae
            0x3c360282 0x408f69ff 1 0x3f475f7d
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: FP32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 0.5 -3 -0.75 2 2.5}
        U#1:
          dtype: FP32
          shape: [512, 1]
          pe_mask: 0001
          valid: [267, 1]
          repeat: true
          rows: |
            2.5
            0.5
            -3
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP32
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP32
          shape: [512, 32]
          pe_mask: 0001
          valid: [267, 3]
          repeat: true
          ulps: 1
          rows: |
            0x3e0a9555 0x3b85ea53 0x3d1ed1b4
            0x408f69ff 0x40ec7326 1
            1 0x4117cdc4 0x431469c5
            1 0x3e0a9555 0x3b85ea53
            0x3e92b0c2 0x408f69ff 0x40ec7326
            0x42047639 1 0x4117cdc4
            0x3f1b4598 1 0x3e0a9555
            0x3cf76081 0x3e92b0c2 0x408f69ff
            0x4374b122 0x42047639 1
            0x3d1ed1b4 0x3f1b4598 1
            1 0x3cf76081 0x3e92b0c2
            0x431469c5 0x4374b122 0x42047639
            0x3b85ea53 0x3d1ed1b4 0x3f1b4598
            0x40ec7326 1 0x3cf76081
            0x4117cdc4 0x431469c5 0x4374b122
- rule: B.DATR chooses what lies outside the valid region
  tags: [numeric-profile]
  given:
    tiles:
      T#1:
        dtype: FP16
        pad: 65504
        rows: |
          2.5 0.75 -1.75
          3.5 -1.25 2
      U#1:
        dtype: FP16
        pad: 65504
        rows: |
          -2
          -3.5
  cases:
  - name: FP16 padded with Zero
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          pad: 0
          ulps: 1
          rows: |
            90 15.64 1.284
            1097 0x48be 244.75
  - name: FP16 padded with Max
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          pad: 65504
          ulps: 1
          rows: |
            90 15.64 1.284
            1097 0x48be 244.75
  - name: FP16 padded with Min
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          pad: -65504
          ulps: 1
          rows: |
            90 15.64 1.284
            1097 0x48be 244.75
  - name: FP16 padded with Null
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          ulps: 1
          rows: |
            90 15.64 1.284
            1097 0x48be 244.75
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: BF16 padded with Max
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-2.5]}
        U#1: {dtype: BF16, rows: [3]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: BF16, rows: [0.0041], pad: 3.39e38, ulps: 1}
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: FP16, rows: [-1.25]}
      U#1: {dtype: FP16, rows: [-2.5]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-1.25]}
        U#1: {dtype: FP16, rows: [-2.5]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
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
        T#1: {dtype: FP16, rows: [3.5 -0.5 1.75 -1.25]}
        U#1: {dtype: FP16, rows: [3.5]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP16, rows: [1 0.01831 0.1738 0.00865], ulps: 1}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            2.5 -0.75 3
            -1.5 1.25 -1.75
        U#1:
          dtype: FP16
          rows: |
            -2.5
            1.5
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [2 2.5]}
        U#1: {dtype: FP16, rows: [-0.75]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        U#1:
          dtype: FP16
          rows: |
            1.25
            -3.5
        T#1: none
  - name: second source unallocated
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0.5 -2.5 3
            0.75 1.25 -2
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
          dtype: FP16
          rows: |
            0.5 -2.5 3
            0.75 1.25 _
        U#1:
          dtype: FP16
          rows: |
            1.25
            -3.5
  - name: second source partly undefined
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0.5 -2.5 3
            0.75 1.25 -2
        U#1:
          dtype: FP16
          rows: |
            1.25
            _
- rule: The sources are row-major
  breaks: source-row-major
  given:
    tiles:
      T#1:
        dtype: FP16
        layout: ColumnMajor
        rows: |
          -0.5 1.75 2.5
          1.5 -1.25 -0.75
      U#1:
        dtype: FP16
        layout: ColumnMajor
        rows: |
          0.5
          -3
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        U#1:
          dtype: FP16
          rows: |
            0.5
            -3
  - name: second source column-major
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0.5 1.75 2.5
            1.5 -1.25 -0.75
  - name: every source column-major
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -3.5 0.5 1.25
            -2 3 -2.5
            -2 3 -2.5
  - name: second source with another valid row
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: FP16
          rows: |
            -3
            -1.75
            -1.75
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -3.5 0.5 1.25 1.25
            -2 3 -2.5 -2.5
  - name: second source with another valid column
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: FP16
          rows: |
            -3 -3
            -1.75 -1.75
  - name: second source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: FP16, rows: [-3], pad: 6e-8}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 8]
          rows: |
            -3.5 0.5 1.25
            -2 3 -2.5
  - name: second source with more physical columns
    breaks: source-columns
    given:
      tiles:
        U#1:
          dtype: FP16
          shape: [64, 2]
          rows: |
            -3
            -1.75
  - name: first source of BF16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -128 3.05e-5 0.03125
            -2 32 -8
  - name: second source of BF16
    breaks: source-type
    given:
      tiles:
        U#1:
          dtype: BF16
          rows: |
            -32
            -0.5
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: It is not enough that the sources agree
  breaks: source-type
  cases:
  - name: BSTART of BF16
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination has its source's physical rows
  breaks: destination-keeps-shape
  cases:
  - name: a larger destination
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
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
        U#1:
          dtype: FP16
          shape: [128, 1]
          rows: |
            -3
            -1.75
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          ulps: 1
          rows: |
            0.6064 33.125 70.125
            0.779 0x5739 0.4724
- rule: The destination holds its valid region, in a power of two of columns
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 64]
          rows: |
            0.75 -3 0.5
            1.5 2 -1.25
        U#1:
          dtype: FP16
          rows: |
            -2
            3
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
