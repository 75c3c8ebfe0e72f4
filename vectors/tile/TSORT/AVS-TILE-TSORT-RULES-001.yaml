id: AVS-TILE-TSORT-RULES-001
summary: "TSORT: the zero mask; what it leaves alone; large tiles; its source and direction"
instruction: TSORT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP32
      rows: |
        1 3 2
        5 4 6
run: |
  BSTART.SFU TSORT, FP32
  C.B.DIMI 4, ->LB0
  B.IOR a0
  B.IOT T#1, mask=1111, ->U<128B>
  B.IOT mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 1}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, ->U<128B>
      B.IOT mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    given:
      tiles:
        T#1: none
    run: |
      BSTART.SFU TSORT, FP32
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, ->U<128B>
      B.IOT mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: 1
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
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1110, ->U<128B>
      B.IOT mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          pe_mask: 1110
          rows: |
            3 2 1
            6 5 4
        M#1:
          dtype: U32
          pe_mask: 1110
          rows: |
            1 2 0
            2 0 1
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: FP16, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 0.5 2 2.5 1.75 3}
    run: |
      BSTART.SFU TSORT, FP16
      C.B.DIMI 3, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1000, ->U<2KB>
      B.IOT mask=1000, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 0.5 2 2.5 0.5 1.75 3 1.75 2 2.5 0.5 2 3 1.75 2.5 3}
        M#1: {dtype: U32, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 0 1 2 2 0 1 2 0 1 1 2 0 1 0 2}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 3.5 1.75 1.5 0.75 2}
    run: |
      BSTART.SFU TSORT, FP16
      C.B.DIMI 3, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0010, ->U<8KB>
      B.IOT mask=0010, <last>, ->M<16KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 1.5 1.75 3.5 0.75 2 3.5 0.75 1.5 1.75 1.75 2 3.5 0.75 1.5 2}
        M#1: {dtype: U32, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 2 1 0 0 1 2 2 1 0 2 0 1 1 0 2}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 1100
          rows: |
            1.5 -1.75 3 -0.5
            -2 1.5 -1.75 3
            -0.5 -2 1.5 -1.75
            3 -0.5 -2 1.5
            -1.75 3 -0.5 -2
            1.5 -1.75 3 -0.5
            -2 1.5 -1.75 3
            -0.5 -2 1.5 -1.75
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 3, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1100, ->U<128B>
      B.IOT mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          pe_mask: 1100
          rows: |
            -1.75 1.5 3 -0.5
            -2 -1.75 1.5 3
            -2 -0.5 1.5 -1.75
            -2 -0.5 3 1.5
            -1.75 -0.5 3 -2
            -1.75 1.5 3 -0.5
            -2 -1.75 1.5 3
            -2 -0.5 1.5 -1.75
        M#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            1 0 2 0
            0 2 1 0
            1 0 2 0
            2 1 0 0
            0 2 1 0
            1 0 2 0
            0 2 1 0
            1 0 2 0
- rule: Without B.IOR the order is ascending
  cases:
  - name: no B.IOR
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            1 2 3
            4 5 6
        M#1:
          dtype: U32
          rows: |
            0 2 1
            1 0 2
- rule: Only the valid elements are read
  cases:
  - name: signalling NaNs in the padding
    given:
      a0: 1
      tiles:
        T#1:
          dtype: FP32
          pad: snan
          rows: |
            1 3 2
            5 4 6
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            3 2 1
            6 5 4
        M#1:
          dtype: U32
          rows: |
            1 2 0
            2 0 1
- rule: The GPR that chooses a direction is exactly 0 or 1
  breaks: direction-boolean
  expect: {fault: TileLegality}
  cases:
  - name: bit 1
    given: {a0: 3}
  - name: bit 2
    given: {a0: 5}
  - name: bit 3
    given: {a0: 9}
  - name: bit 4
    given: {a0: 17}
  - name: bit 5
    given: {a0: 33}
  - name: bit 6
    given: {a0: 65}
  - name: bit 7
    given: {a0: 0x81}
  - name: bit 8
    given: {a0: 0x101}
  - name: bit 9
    given: {a0: 0x201}
  - name: bit 10
    given: {a0: 0x401}
  - name: bit 11
    given: {a0: 0x801}
  - name: bit 12
    given: {a0: 0x1001}
  - name: bit 13
    given: {a0: 0x2001}
  - name: bit 14
    given: {a0: 0x4001}
  - name: bit 15
    given: {a0: 0x8001}
  - name: bit 16
    given: {a0: 0x10001}
  - name: bit 17
    given: {a0: 0x20001}
  - name: bit 18
    given: {a0: 0x40001}
  - name: bit 19
    given: {a0: 0x80001}
  - name: bit 20
    given: {a0: 0x100001}
  - name: bit 21
    given: {a0: 0x200001}
  - name: bit 22
    given: {a0: 0x400001}
  - name: bit 23
    given: {a0: 0x800001}
  - name: bit 24
    given: {a0: 0x1000001}
  - name: bit 25
    given: {a0: 0x2000001}
  - name: bit 26
    given: {a0: 0x4000001}
  - name: bit 27
    given: {a0: 0x8000001}
  - name: bit 28
    given: {a0: 0x10000001}
  - name: bit 29
    given: {a0: 0x20000001}
  - name: bit 30
    given: {a0: 0x40000001}
  - name: bit 31
    given: {a0: 0x80000001}
  - name: bit 32
    given: {a0: 0x100000001}
  - name: bit 33
    given: {a0: 0x200000001}
  - name: bit 34
    given: {a0: 0x400000001}
  - name: bit 35
    given: {a0: 0x800000001}
  - name: bit 36
    given: {a0: 0x1000000001}
  - name: bit 37
    given: {a0: 0x2000000001}
  - name: bit 38
    given: {a0: 0x4000000001}
  - name: bit 39
    given: {a0: 0x8000000001}
  - name: bit 40
    given: {a0: 0x10000000001}
  - name: bit 41
    given: {a0: 0x20000000001}
  - name: bit 42
    given: {a0: 0x40000000001}
  - name: bit 43
    given: {a0: 0x80000000001}
  - name: bit 44
    given: {a0: 0x100000000001}
  - name: bit 45
    given: {a0: 0x200000000001}
  - name: bit 46
    given: {a0: 0x400000000001}
  - name: bit 47
    given: {a0: 0x800000000001}
  - name: bit 48
    given: {a0: 0x1000000000001}
  - name: bit 49
    given: {a0: 0x2000000000001}
  - name: bit 50
    given: {a0: 0x4000000000001}
  - name: bit 51
    given: {a0: 0x8000000000001}
  - name: bit 52
    given: {a0: 0x10000000000001}
  - name: bit 53
    given: {a0: 0x20000000000001}
  - name: bit 54
    given: {a0: 0x40000000000001}
  - name: bit 55
    given: {a0: 0x80000000000001}
  - name: bit 56
    given: {a0: 0x100000000000001}
  - name: bit 57
    given: {a0: 0x200000000000001}
  - name: bit 58
    given: {a0: 0x400000000000001}
  - name: bit 59
    given: {a0: 0x800000000000001}
  - name: bit 60
    given: {a0: 0x1000000000000001}
  - name: bit 61
    given: {a0: 0x2000000000000001}
  - name: bit 62
    given: {a0: 0x4000000000000001}
  - name: bit 63
    given: {a0: 0x8000000000000001}
- rule: A source is allocated
  breaks: source-allocated
  cases:
  - name: first source unallocated
    given:
      a0: 1
      tiles:
        T#1: none
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: first source partly undefined
    given:
      a0: 1
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1 3 2
            5 4 _
    expect: {fault: TileLegality}
- rule: The sources are row-major
  breaks: source-row-major
  cases:
  - name: first source column-major
    given:
      a0: 1
      tiles:
        T#1:
          dtype: FP32
          layout: ColumnMajor
          rows: |
            1 3 2
            5 4 6
    expect: {fault: TileLegality}
- rule: A source has elements, of the bundle's type
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: first source of TF32
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1 3 2
            5 4 6
  - name: first source empty
    breaks: source-not-empty
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], valid: [1, 0]}
