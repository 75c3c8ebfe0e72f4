id: PTO-AVS-TILE-TMOV-DEFINED-001
summary: A local TMOV copies elements and their definedness
instruction: TMOV
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      rows: |
        58636 29941 27933
        4040 7007 65163
run: |
  BSTART.TMOV U16
  B.DIM zero, 3, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->N<128B>
  BSTOP
cases:
- rule: Every element is copied with its definedness, and the source stays
  given:
    tiles:
      T#1:
        dtype: U16
        pad: 5
        rows: |
          37059 56225 6060
          37253 39858 63867
  cases:
  - name: undefined padding
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            1694 54655 19806
            43052 9535 48635
    expect:
      tiles:
        N#1:
          dtype: U16
          rows: |
            1694 54655 19806
            43052 9535 48635
  - name: U16, defined padding
    expect:
      tiles:
        N#1:
          dtype: U16
          pad: 5
          rows: |
            37059 56225 6060
            37253 39858 63867
  - name: U16, partly defined padding
    given:
      tiles:
        T#1:
          dtype: U16
          valid: [2, 3]
          rows: |
            37059 56225 6060 _
            37253 39858 63867 5
            5*4
    expect:
      tiles:
        N#1:
          dtype: U16
          valid: [2, 3]
          rows: |
            37059 56225 6060 _
            37253 39858 63867 5
            5*4
  - name: U4X2, defined padding
    given:
      tiles:
        T#1:
          dtype: U4X2
          pad: 5
          rows: |
            11 13 9
            12 10 8
    run: |
      BSTART.TMOV U4X2
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U4X2
          pad: 5
          rows: |
            11 13 9
            12 10 8
  - name: U4X2, partly defined padding
    given:
      tiles:
        T#1:
          dtype: U4X2
          valid: [2, 3]
          rows: |
            11 13 9 _
            12 10 8 5
            5*4
    run: |
      BSTART.TMOV U4X2
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U4X2
          valid: [2, 3]
          rows: |
            11 13 9 _
            12 10 8 5
            5*4
  - name: defined padding and B.DATR Zero
    run: |
      BSTART.TMOV U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          pad: 5
          rows: |
            37059 56225 6060
            37253 39858 63867
  - name: ColumnMajor
    given:
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            0x2af5c687 0xb3e31440 0x28c72950
            0x11b2e849 0xe97d766c 0x7ea39b36
    run: |
      BSTART.TMOV U32
      B.DATR ND2DN, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            0x2af5c687 0xb3e31440 0x28c72950
            0x11b2e849 0xe97d766c 0x7ea39b36
  - name: ZN
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            0xdf2a0307 0x1747dd6c 0x307f4ca2
            0xcec79171 0xc07c4cd3 0xf11c32e1
    run: |
      BSTART.TMOV U32
      B.DATR ND2ZN, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            0xdf2a0307 0x1747dd6c 0x307f4ca2
            0xcec79171 0xc07c4cd3 0xf11c32e1
  - name: NZ
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            0xe34cf029 0xded19f22 0x85dae840
            0xf2b10bb1 0xd24c11c5 0x1a57b126
    run: |
      BSTART.TMOV U32
      B.DATR ND2NZ, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            0xe34cf029 0xded19f22 0x85dae840
            0xf2b10bb1 0xd24c11c5 0x1a57b126
  - name: a 4 KiB tile
    given:
      tiles:
        T#1: {dtype: U32, shape: [32, 32], valid: [32, 31], cycle: 0x07ec6482 0x4dd1395e 0x31704b68 0x1d0efb1e 0x8cf8f4c0 0x11f4a45f 0xa42531ed}
    run: |
      BSTART.TMOV U32
      B.DIM zero, 31, ->LB0
      B.DIM zero, 32, ->LB1
      B.DIM zero, 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<4KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [32, 32], valid: [32, 31], cycle: 0x07ec6482 0x4dd1395e 0x31704b68 0x1d0efb1e 0x8cf8f4c0 0x11f4a45f 0xa42531ed}
  - name: 1 by 1
    given:
      tiles:
        T#1: {dtype: U8, rows: [122]}
    run: |
      BSTART.TMOV U8
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, rows: [122]}
  - name: 8 by 32
    given:
      tiles:
        T#1: {dtype: U8, shape: [8, 32], valid: [8, 32], cycle: 15 189 211 171 2 65 16}
    run: |
      BSTART.TMOV U8
      B.DIM zero, 32, ->LB0
      B.DIM zero, 8, ->LB1
      B.DIM zero, 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [8, 32], valid: [8, 32], cycle: 15 189 211 171 2 65 16}
  - name: 2 by 273
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], valid: [2, 273], repeat: true, rows: [238 9 131 213 12 79 183]}
    run: |
      BSTART.TMOV U8
      B.DIM zero, 0x111, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [2, 512], valid: [2, 273], repeat: true, rows: [238 9 131 213 12 79 183]}
  - name: 273 by 2
    given:
      tiles:
        T#1: {dtype: U8, shape: [512, 2], valid: [273, 2], cycle: 191 75 67 197 82 30 190}
    run: |
      BSTART.TMOV U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 0x111, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [512, 2], valid: [273, 2], cycle: 191 75 67 197 82 30 190}
- rule: "A move converts nothing: the destination has its source's type, size and layout"
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          24081 11487 53437
          53879 63843 46853
  expect: {fault: TileLegality}
  cases:
  - name: another type of the same width
    breaks: destination-keeps-type
    run: |
      BSTART.TMOV S16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a larger size
    breaks: destination-keeps-shape
    run: |
      BSTART.TMOV U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<256B>
      BSTOP
  - name: a smaller size
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [32, 4]
          rows: |
            32260 29831 12745
            42399 39386 487
  - name: a column-major destination
    breaks: move-keeps-layout
    run: |
      BSTART.TMOV U16
      B.DATR ND2DN, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a column-major source
    breaks: move-keeps-layout
    given:
      tiles:
        T#1:
          dtype: U16
          layout: ColumnMajor
          rows: |
            24081 11487 53437
            53879 63843 46853
  - name: a CUBE source
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            64588 45275 63773
            51425 58279 22206
- rule: The source is a numeric tile of the bundle's dimensions
  expect: {fault: TileLegality}
  cases:
  - name: LB0 2
    breaks: move-keeps-region
    run: |
      BSTART.TMOV U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: LB1 1
    breaks: move-keeps-region
    run: |
      BSTART.TMOV U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: LB2 8
    breaks: destination-keeps-shape
    run: |
      BSTART.TMOV U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: LB0 4
    breaks: move-keeps-region
    run: |
      BSTART.TMOV U16
      B.DIM zero, 4, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: LB1 3
    breaks: move-keeps-region
    run: |
      BSTART.TMOV U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a predicate
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            1 0 1
            0 0 1
    run: |
      BSTART.TMOV U8
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
- rule: The destination holds the valid region
  breaks: destination-holds-region
  cases:
  - name: LB1 17
    run: |
      BSTART.TMOV U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 17, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The dimensions are the source's by default
  tags: [default-dimensions]
  cases:
  - name: none
    run: BSTART.TMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          rows: |
            58636 29941 27933
            4040 7007 65163
