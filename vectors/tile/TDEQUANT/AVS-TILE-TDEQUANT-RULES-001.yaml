id: AVS-TILE-TDEQUANT-RULES-001
summary: "TDEQUANT: the zero mask; omitted and zero fields; legal multipliers and zero points; the padding; large tiles; what it leaves alone"
instruction: TDEQUANT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S8
      rows: |
        16 43 45
        -56 39 -20
run: |
  BSTART.SFU TDEQUANT, S8
  B.DATR FP32, Zero
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0, a1
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a1: 0x3e7}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -10 7 33
            -3 -2 43
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    given:
      tiles:
        T#1: none
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0, a1
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: Without B.IOR the multiplier is 1 and the zero point 0
  cases:
  - name: no B.IOR, with the GPRs set
    given:
      a0: 0x40800000
      a1: 20
      tiles:
        T#1:
          dtype: S8
          rows: |
            11 -41 -26
            -58 -29 2
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            11 -41 -26
            -58 -29 2
- rule: A zero point from the zero register is 0
  cases:
  - name: the zero register
    given:
      a0: 0x40000000
      tiles:
        T#1:
          dtype: S8
          rows: |
            11 -41 -26
            -58 -29 2
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            22 -82 -52
            -116 -58 4
- rule: An empty B.IOR reads a multiplier of zero
  breaks: multiplier-positive
  cases:
  - name: an empty B.IOR
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            11 -41 -26
            -58 -29 2
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    a0: 0x40800000
    a1: 20
    tiles:
      T#1: {dtype: S8, rows: [13]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    given:
      a0: 0x40800000
      a1: 20
      tiles:
        T#1: {dtype: S8, rows: [13]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      a0: 0x40800000
      a1: 20
      tiles:
        T#1: {dtype: S8, rows: [26 20 -11 3]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 4, ->LB0
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [24 0 -124 -68]}
- rule: The multiplier is positive and finite
  breaks: multiplier-positive
  given: {a1: 1}
  expect: {fault: TileLegality}
  cases:
  - name: 0
  - name: "-0"
    given: {a0: 0x80000000}
  - name: "-1"
    given: {a0: 0xbf800000}
  - name: "-tiny"
    given: {a0: 0x80000001}
  - name: inf
    given: {a0: 0x7f800000}
  - name: nan
    given: {a0: 0x7fc00001}
- rule: The whole GPR holds a zero point in the integer type's range
  breaks: zero-point-in-range
  given: {a0: 0x3f800000}
  expect: {fault: TileLegality}
  cases:
  - name: 128 for S8
    given:
      a1: 0x80
      tiles:
        T#1:
          dtype: S8
          rows: |
            45 57 32
            4 -25 -38
  - name: "-129 for S8"
    given:
      a1: -129
      tiles:
        T#1:
          dtype: S8
          rows: |
            45 42 53
            -38 -50 -22
  - name: 255 for S8
    given:
      a1: 0xff
      tiles:
        T#1:
          dtype: S8
          rows: |
            20 56 -24
            27 19 37
  - name: 4294967296 for S8
    given:
      a1: 0x100000000
      tiles:
        T#1:
          dtype: S8
          rows: |
            -5 -59 -41
            -25 15 -43
  - name: 256 for U8
    given:
      a1: 0x100
      tiles:
        T#1:
          dtype: U8
          rows: |
            17 49 50
            55 27 37
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: "-1 for U8"
    given:
      a1: -1
      tiles:
        T#1:
          dtype: U8
          rows: |
            52 13 50
            12 3 7
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: 9223372036854775808 for U8
    given:
      a1: 0x8000000000000000
      tiles:
        T#1:
          dtype: U8
          rows: |
            59 5 52
            49 43 44
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: Any such zero point will do, and only the multiplier's low 32 bits are read
  cases:
  - name: "-128 for S8"
    given:
      a0: 0x3f800000
      a1: -128
      tiles:
        T#1:
          dtype: S8
          rows: |
            -38 -30 -12
            50 -48 23
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            90 98 116
            178 80 151
  - name: 127 for S8
    given:
      a0: 0x3f800000
      a1: 127
      tiles:
        T#1:
          dtype: S8
          rows: |
            57 49 20
            56 42 41
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            -70 -78 -107
            -71 -85 -86
  - name: 0 for U8
    given:
      a0: 0x3f800000
      tiles:
        T#1:
          dtype: U8
          rows: |
            52 44 53
            5 25 23
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            52 44 53
            5 25 23
  - name: 255 for U8
    given:
      a0: 0x3f800000
      a1: 0xff
      tiles:
        T#1:
          dtype: U8
          rows: |
            16 19 56
            29 7 57
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            -239 -236 -199
            -226 -248 -198
  - name: a multiplier with its upper half set
    given: {a0: 0xffffffff407fffff}
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x427fffff 0x432bffff 0x4333ffff
            0xc35fffff 0x431bffff 0xc29fffff
- rule: The padding is left undefined, though B.DATR's field says Zero, and raises no flag
  given: {a0: 0x40800000, a1: 20}
  expect:
    tiles:
      U#1:
        dtype: FP32
        rows: |
          36 60 92
          -188 -180 4
  cases:
  - name: an undefined source padding
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            29 35 43
            -27 -25 21
  - name: a defined source padding
    given:
      tiles:
        T#1:
          dtype: S8
          pad: 127
          rows: |
            29 35 43
            -27 -25 21
- rule: No padding can be chosen
  breaks: attributes-apply
  given:
    a0: 0x40800000
    a1: 20
    tiles:
      T#1:
        dtype: S8
        rows: |
          29 35 43
          -27 -25 21
  expect: {fault: TileLegality}
  cases:
  - name: Max
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: Min
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: Null
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  given: {a0: 0x40800000, a1: 20}
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: S8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 31 20 53 -21 10}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 44 0 132 -164 -40}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: S8, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -50 43 -51 31 -59}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>, ->U<16KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -280 92 -284 44 -316}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S8
          pe_mask: 1100
          rows: |
            3 14 51 10
            24 3 14 51
            10 24 3 14
            51 10 24 3
            14 51 10 24
            3 14 51 10
            24 3 14 51
            10 24 3 14
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          pe_mask: 1100
          rows: |
            -68 -24 124 -40
            16 -68 -24 124
            -40 16 -68 -24
            124 -40 16 -68
            -24 124 -40 16
            -68 -24 124 -40
            16 -68 -24 124
            -40 16 -68 -24
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      a0: 0x40800000
      a1: 20
      tiles:
        T#1: {dtype: S8, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 52 -53 -54 30 -34}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 128 -292 -296 40 -216}
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: 0x40800000
      a1: 20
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
          dtype: S8
          rows: |
            -59 -3 58
            5 -51 27
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          pe_mask: 1110
          rows: |
            -316 -92 152
            -60 -284 28
