id: AVS-TILE-TIMG2COL-RULES-001
summary: "TIMG2COL: the zero mask; what it leaves alone; its source and its window"
instruction: TIMG2COL
origin: avs fill, with the model's results
run: |
  BSTART.SFU TIMG2COL, U8
  C.B.DIMI 0, ->LB0
  C.B.DIMI 0, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  tags: [version-specific]
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: U8
          feature_map: {layout: NC1HWC0, height: 3, width: 3, filter_height: 2, filter_width: 2}
          rows: |
            1 2 3 4
            5 6 7 8
            9 10 11 12
            _*4
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TIMG2COL, U8
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: Nothing changes but the results
  tags: [version-specific]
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
          dtype: U8
          feature_map: {layout: NC1HWC0, height: 3, width: 3, filter_height: 2, filter_width: 2}
          rows: |
            1 2 3 4
            5 6 7 8
            9 10 11 12
            _*4
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          pe_mask: 1110
          rows: |
            1 2 4 5
            2 3 5 6
            4 5 7 8
            5 6 8 9
- rule: The source has the bundle's type, a sound feature map and the elements that are read
  tags: [version-specific]
  expect: {fault: TileLegality}
  cases:
  - name: no feature map
    breaks: feature-map-given
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            1 2 3 4
            5 6 7 8
            9 10 11 12
            _*4
  - name: transposed
    breaks: feature-map-not-transposed
    given:
      tiles:
        T#1:
          dtype: U8
          feature_map: {layout: NC1HWC0, height: 3, width: 3, filter_height: 2, filter_width: 2, transposed: True}
          rows: |
            1 2 3 4
            5 6 7 8
            9 10 11 12
            _*4
  - name: a depth in NC1HWC0
    breaks: feature-map-depth
    given:
      tiles:
        T#1:
          dtype: U8
          feature_map: {layout: NC1HWC0, depth: 2, height: 3, width: 3, filter_height: 2, filter_width: 2}
          rows: |
            1 2 3 4
            5 6 7 8
            9 10 11 12
            _*4
  - name: a logical channel too many
    breaks: feature-map-holds-channels
    given:
      tiles:
        T#1:
          dtype: U8
          feature_map: {layout: NC1HWC0, height: 3, width: 3, filter_height: 2, filter_width: 2, logical_channels: 2}
          rows: |
            1 2 3 4
            5 6 7 8
            9 10 11 12
            _*4
  - name: an image larger than its tile
    breaks: feature-map-fits
    given:
      tiles:
        T#1:
          dtype: U8
          feature_map: {layout: NC1HWC0, batches: 15, height: 3, width: 3, filter_height: 2, filter_width: 2}
          rows: |
            1 2 3 4
            5 6 7 8
            9 10 11 12
            _*4
  - name: a filter larger than the image
    breaks: image-window-fits
    given:
      tiles:
        T#1:
          dtype: U8
          feature_map: {layout: NC1HWC0, height: 3, width: 3, filter_height: 4, filter_width: 2}
          rows: |
            1 2 3 4
            5 6 7 8
            9 10 11 12
            _*4
- rule: The source has the bundle's type, a sound feature map and the elements that are read
  tags: [undefined-elements, version-specific]
  breaks: image-window-defined
  cases:
  - name: an undefined element
    given:
      tiles:
        T#1:
          dtype: U8
          feature_map: {layout: NC1HWC0, height: 3, width: 3, filter_height: 2, filter_width: 2}
          rows: |
            1 2 3 4
            5 6 7 8
            _ 10 11 12
            _*4
    expect: {fault: TileLegality}
- rule: The source has the bundle's type, a sound feature map and the elements that are read
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: first source of S8
    given:
      tiles:
        T#1:
          dtype: S8
          feature_map: {layout: NC1HWC0, height: 3, width: 3, filter_height: 2, filter_width: 2}
          rows: |
            1 2 3 4
            5 6 7 8
            9 10 11 12
            0*4
    expect: {fault: TileLegality}
- rule: The window lies within the matrix
  tags: [version-specific]
  breaks: image-window-fits
  expect: {fault: TileLegality}
  cases:
  - name: past the last row
    given:
      tiles:
        T#1:
          dtype: U8
          feature_map: {layout: NC1HWC0, width: 3, channels_per_group: 4, filter_width: 2, logical_channels: 4}
          rows: |
            1 2 3 4 5 6 7 8
            9 10 11 12 13 14 15 16
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: past the last row of a stride
    given:
      tiles:
        T#1:
          dtype: U8
          valid: [3, 4]
          feature_map: {layout: NC1HWC0, height: 6, channels_per_group: 4, stride_height: 2, logical_channels: 4}
          rows: |
            1 2 3 4
            5 6 7 8
            9 10 11 12
            13 14 15 16
            17 18 19 20
            21 22 23 24
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: past the last column
    given:
      tiles:
        T#1:
          dtype: U8
          feature_map: {layout: NC1HWC0, height: 4, width: 4, filter_width: 2}
          rows: |
            1 2
            3 4
            5 6
            7 8
            9 10
            11 12
            13 14
            15 16
            _ _
            _ _
            _ _
            _ _
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  tags: [version-specific]
  breaks: source-allocated
  cases:
  - name: first source unallocated
    expect: {fault: TileLegality}
- rule: The sources are row-major
  tags: [version-specific]
  breaks: feature-map-row-major
  cases:
  - name: first source column-major
    given:
      tiles:
        T#1:
          dtype: U8
          layout: ColumnMajor
          feature_map: {layout: NC1HWC0, height: 3, width: 3, filter_height: 2, filter_width: 2}
          rows: |
            1 2 3 4
            5 6 7 8
            9 10 11 12
            _*4
    expect: {fault: TileLegality}
- rule: The destination holds the window
  tags: [version-specific]
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1:
          dtype: U8
          feature_map: {layout: NC1HWC0, height: 3, width: 3, filter_height: 2, filter_width: 2}
          rows: |
            1 2 3 4
            5 6 7 8
            9 10 11 12
            _*4
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
