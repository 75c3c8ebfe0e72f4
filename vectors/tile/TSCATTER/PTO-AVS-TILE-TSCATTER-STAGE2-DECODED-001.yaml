id: PTO-AVS-TILE-TSCATTER-STAGE2-DECODED-001
summary: "TSCATTER: the types of its indices; indices past the valid rows; every bit of an index"
instruction: TSCATTER
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: S16, shape: [8, 8], rows: [7]}
run: |
  BSTART.SFU TSCATTER, S16
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: Indices are integers of 16 bits or more, whatever the values' type
  run: |
    BSTART.SFU TSCATTER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: S64 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            19 -32
            -46 -47
        U#1:
          dtype: S64
          rows: |
            0 2
            1 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pad: 0
          rows: |
            19 0
            -46 -47
            0 -32
  - name: S32 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            12 -9
            -34 -8
        U#1:
          dtype: S32
          rows: |
            0 2
            2 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pad: 0
          rows: |
            12 0
            0 -8
            -34 -9
  - name: S16 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -23 24
            -59 25
        U#1:
          dtype: S16
          rows: |
            1 2
            2 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pad: 0
          rows: |
            0 0
            -23 25
            -59 24
  - name: U64 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -26 6
            -33 12
        U#1:
          dtype: U64
          rows: |
            1 2
            2 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pad: 0
          rows: |
            0 0
            -26 12
            -33 6
  - name: U32 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            22 17
            -55 45
        U#1:
          dtype: U32
          rows: |
            2 2
            1 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pad: 0
          rows: |
            0 0
            -55 45
            22 17
  - name: U16 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -38 -46
            54 -43
        U#1:
          dtype: U16
          rows: |
            0 2
            2 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pad: 0
          rows: |
            -38 0
            0 -43
            54 -46
- rule: Indices have no other type
  breaks: row-index-type
  run: |
    BSTART.SFU TSCATTER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: U8 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            21 56
            -32 33
        U#1:
          dtype: U8
          rows: |
            1 2
            2 1
  - name: S8 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            43 -16
            44 -39
        U#1:
          dtype: S8
          rows: |
            1 2
            0 1
  - name: FP16 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            33 -5
            -11 28
        U#1:
          dtype: FP16
          rows: |
            6e-8 1e-7
            1e-7 6e-8
  - name: BF16 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -47 -46
            -39 -57
        U#1:
          dtype: BF16
          rows: |
            0 2e-40
            9e-41 9e-41
  - name: FP32 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            4 11
            -18 58
        U#1:
          dtype: FP32
          rows: |
            0 3e-45
            1e-45 1e-45
  - name: FP64 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            8 -42
            26 20
        U#1:
          dtype: FP64
          rows: |
            1e-323 1e-323
            5e-324 5e-324
- rule: An index, at its full width, is one of the valid rows
  breaks: index-in-range
  run: |
    BSTART.SFU TSCATTER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: the first row past the valid ones
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -35 -9
            -32 -7
        U#1:
          dtype: U16
          rows: |
            1 2
            0 3
  - name: row 1 in the low byte
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            51 19
            -5 31
        U#1:
          dtype: S16
          rows: |
            1 2
            2 257
  - name: row 1 in the low 16 bits
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -40 49
            33 -31
        U#1:
          dtype: U32
          rows: |
            1 2
            2 65537
- rule: No bit of an index is ignored
  breaks: index-in-range
  expect: {fault: TileLegality}
  cases:
  - name: bit 0
    given:
      tiles:
        U#1: {dtype: U64, rows: [1]}
  - name: bit 1
    given:
      tiles:
        U#1: {dtype: U64, rows: [2]}
  - name: bit 2
    given:
      tiles:
        U#1: {dtype: U64, rows: [4]}
  - name: bit 3
    given:
      tiles:
        U#1: {dtype: U64, rows: [8]}
  - name: bit 4
    given:
      tiles:
        U#1: {dtype: U64, rows: [16]}
  - name: bit 5
    given:
      tiles:
        U#1: {dtype: U64, rows: [32]}
  - name: bit 6
    given:
      tiles:
        U#1: {dtype: U64, rows: [64]}
  - name: bit 7
    given:
      tiles:
        U#1: {dtype: U64, rows: [128]}
  - name: bit 8
    given:
      tiles:
        U#1: {dtype: U64, rows: [256]}
  - name: bit 9
    given:
      tiles:
        U#1: {dtype: U64, rows: [512]}
  - name: bit 10
    given:
      tiles:
        U#1: {dtype: U64, rows: [1024]}
  - name: bit 11
    given:
      tiles:
        U#1: {dtype: U64, rows: [2048]}
  - name: bit 12
    given:
      tiles:
        U#1: {dtype: U64, rows: [4096]}
  - name: bit 13
    given:
      tiles:
        U#1: {dtype: U64, rows: [8192]}
  - name: bit 14
    given:
      tiles:
        U#1: {dtype: U64, rows: [16384]}
  - name: bit 15
    given:
      tiles:
        U#1: {dtype: U64, rows: [32768]}
  - name: bit 16
    given:
      tiles:
        U#1: {dtype: U64, rows: [65536]}
  - name: bit 17
    given:
      tiles:
        U#1: {dtype: U64, rows: [131072]}
  - name: bit 18
    given:
      tiles:
        U#1: {dtype: U64, rows: [262144]}
  - name: bit 19
    given:
      tiles:
        U#1: {dtype: U64, rows: [524288]}
  - name: bit 20
    given:
      tiles:
        U#1: {dtype: U64, rows: [1048576]}
  - name: bit 21
    given:
      tiles:
        U#1: {dtype: U64, rows: [2097152]}
  - name: bit 22
    given:
      tiles:
        U#1: {dtype: U64, rows: [4194304]}
  - name: bit 23
    given:
      tiles:
        U#1: {dtype: U64, rows: [8388608]}
  - name: bit 24
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000000001000000]}
  - name: bit 25
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000000002000000]}
  - name: bit 26
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000000004000000]}
  - name: bit 27
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000000008000000]}
  - name: bit 28
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000000010000000]}
  - name: bit 29
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000000020000000]}
  - name: bit 30
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000000040000000]}
  - name: bit 31
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000000080000000]}
  - name: bit 32
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000000100000000]}
  - name: bit 33
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000000200000000]}
  - name: bit 34
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000000400000000]}
  - name: bit 35
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000000800000000]}
  - name: bit 36
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000001000000000]}
  - name: bit 37
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000002000000000]}
  - name: bit 38
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000004000000000]}
  - name: bit 39
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000008000000000]}
  - name: bit 40
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000010000000000]}
  - name: bit 41
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000020000000000]}
  - name: bit 42
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000040000000000]}
  - name: bit 43
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000080000000000]}
  - name: bit 44
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000100000000000]}
  - name: bit 45
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000200000000000]}
  - name: bit 46
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000400000000000]}
  - name: bit 47
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0000800000000000]}
  - name: bit 48
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0001000000000000]}
  - name: bit 49
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0002000000000000]}
  - name: bit 50
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0004000000000000]}
  - name: bit 51
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0008000000000000]}
  - name: bit 52
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0010000000000000]}
  - name: bit 53
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0020000000000000]}
  - name: bit 54
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0040000000000000]}
  - name: bit 55
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0080000000000000]}
  - name: bit 56
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0100000000000000]}
  - name: bit 57
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0200000000000000]}
  - name: bit 58
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0400000000000000]}
  - name: bit 59
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x0800000000000000]}
  - name: bit 60
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x1000000000000000]}
  - name: bit 61
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x2000000000000000]}
  - name: bit 62
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x4000000000000000]}
  - name: bit 63
    given:
      tiles:
        U#1: {dtype: U64, rows: [0x8000000000000000]}
