id: PTO-AVS-TILE-GMOV-COPY-001
summary: GMOV copies a peer's tile as it is
instruction: GMOV
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      rows: |
        35334 42228 9449
        10491 24679 60559
run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
cases:
- rule: Every element is copied with its definedness, and the source stays
  given:
    tiles:
      T#1:
        dtype: U16
        pad: 5
        rows: |
          3123 60198 34133
          47108 52063 46169
  cases:
  - name: undefined padding
    given:
      a0: 1
      tiles:
        T#1:
          dtype: U16
          rows: |
            20014 430 55943
            32752 44077 30532
    expect:
      tiles:
        N#1:
          dtype: U16
          rows: |
            20014 430 55943
            32752 44077 30532
  - name: U16, defined padding
    given: {a0: 1}
    expect:
      tiles:
        N#1:
          dtype: U16
          pad: 5
          rows: |
            3123 60198 34133
            47108 52063 46169
  - name: U16, partly defined padding
    given:
      a0: 1
      tiles:
        T#1:
          dtype: U16
          valid: [2, 3]
          rows: |
            3123 60198 34133 _
            47108 52063 46169 5
            5*4
    expect:
      tiles:
        N#1:
          dtype: U16
          valid: [2, 3]
          rows: |
            3123 60198 34133 _
            47108 52063 46169 5
            5*4
  - name: U4X2, defined padding
    given:
      a0: 3
      tiles:
        T#1:
          dtype: U4X2
          pad: 5
          rows: |
            1 12 10
            6 4 2
    run: BSTART.GMOV U4X2; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: U4X2
          pad: 5
          rows: |
            1 12 10
            6 4 2
  - name: U4X2, partly defined padding
    given:
      a0: 3
      tiles:
        T#1:
          dtype: U4X2
          valid: [2, 3]
          rows: |
            1 12 10 _
            6 4 2 5
            5*4
    run: BSTART.GMOV U4X2; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: U4X2
          valid: [2, 3]
          rows: |
            1 12 10 _
            6 4 2 5
            5*4
  - name: defined padding and B.DATR Zero
    given: {a0: 1}
    run: BSTART.GMOV U16; B.DATR Zero; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          pad: 5
          rows: |
            3123 60198 34133
            47108 52063 46169
  - name: ColumnMajor
    given:
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            0x770be646 0x1b113358 0x14053932
            0xc6f21ce3 0x33444577 0xca2cc7a6
    run: BSTART.GMOV U32; B.DATR ND2DN, Zero; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            0x770be646 0x1b113358 0x14053932
            0xc6f21ce3 0x33444577 0xca2cc7a6
  - name: ZN
    given:
      a0: 1
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            0x914c2985 0xa36c1a87 0xbd6c717a
            0xf2fbd441 0x0d2fc8d3 0x7db71388
    run: BSTART.GMOV U32; B.DATR ND2ZN, Zero; B.IOT T#1, mask=1111, <last>, ->N<512B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            0x914c2985 0xa36c1a87 0xbd6c717a
            0xf2fbd441 0x0d2fc8d3 0x7db71388
  - name: NZ
    given:
      a0: 2
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            0x7e5001b6 0x3a34f806 0x7639f12e
            0xdfb2ebd4 0xeb61dd7d 0x72281e9f
    run: BSTART.GMOV U32; B.DATR ND2NZ, Zero; B.IOT T#1, mask=1111, <last>, ->N<512B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            0x7e5001b6 0x3a34f806 0x7639f12e
            0xdfb2ebd4 0xeb61dd7d 0x72281e9f
  - name: a 4 KiB tile
    given:
      a0: 3
      tiles:
        T#1: {dtype: U32, shape: [32, 32], valid: [32, 31], cycle: 0x239f1eb9 0x998ba151 0x7afd0d53 0x0c98e583 0x88053620 0x635b2377 0x70d8181a}
    run: BSTART.GMOV U32; B.IOT T#1, mask=1111, <last>, ->N<4KB>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [32, 32], valid: [32, 31], cycle: 0x239f1eb9 0x998ba151 0x7afd0d53 0x0c98e583 0x88053620 0x635b2377 0x70d8181a}
  - name: 1 by 1
    given:
      a0: 1
      tiles:
        T#1: {dtype: U8, rows: [135]}
    run: BSTART.GMOV U8; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, rows: [135]}
  - name: 8 by 32
    given:
      a0: 2
      tiles:
        T#1: {dtype: U8, shape: [8, 32], valid: [8, 32], cycle: 236 77 19 97 14 198 129}
    run: BSTART.GMOV U8; B.IOT T#1, mask=1111, <last>, ->N<256B>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [8, 32], valid: [8, 32], cycle: 236 77 19 97 14 198 129}
  - name: 2 by 273
    given:
      a0: 3
      tiles:
        T#1: {dtype: U8, shape: [2, 512], valid: [2, 273], repeat: true, rows: [41 76 220 194 93 224 238]}
    run: BSTART.GMOV U8; B.IOT T#1, mask=1111, <last>, ->N<1KB>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [2, 512], valid: [2, 273], repeat: true, rows: [41 76 220 194 93 224 238]}
  - name: 273 by 2
    given:
      a0: 1
      tiles:
        T#1: {dtype: U8, shape: [512, 2], valid: [273, 2], cycle: 119 130 35 226 217 194 50}
    run: BSTART.GMOV U8; B.IOT T#1, mask=1111, <last>, ->N<1KB>; B.IOR a0; BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [512, 2], valid: [273, 2], cycle: 119 130 35 226 217 194 50}
- rule: "A move converts nothing: the destination has its source's type, size and layout"
  expect: {fault: TileLegality}
  cases:
  - name: another type of the same width
    breaks: source-type
    given: {a0: 1}
    run: BSTART.GMOV S16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: a larger size
    breaks: move-keeps-capacity
    given: {a0: 1}
    run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<256B>; B.IOR a0; BSTOP
  - name: a smaller size
    breaks: move-keeps-capacity
    given:
      a0: 2
      tiles:
        T#1:
          dtype: U16
          shape: [32, 4]
          rows: |
            40082 8576 24942
            62570 33240 29023
  - name: a column-major destination
    breaks: source-layout
    given: {a0: 1}
    run: BSTART.GMOV U16; B.DATR ND2DN, Zero; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
  - name: a column-major source
    breaks: source-layout
    given:
      a0: 1
      tiles:
        T#1:
          dtype: U16
          layout: ColumnMajor
          rows: |
            35334 42228 9449
            10491 24679 60559
  - name: a CUBE source
    breaks: source-indexable
    given:
      a0: 1
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            63701 8382 37199
            27072 3007 8176
