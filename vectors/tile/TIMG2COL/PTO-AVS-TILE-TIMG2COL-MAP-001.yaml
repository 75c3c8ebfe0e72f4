id: PTO-AVS-TILE-TIMG2COL-MAP-001
summary: "TIMG2COL: where each element of an image goes"
instruction: TIMG2COL
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A row is a batch, depth and output position, and a column is a channel group, filter tap and channel
  tags: [version-specific]
  cases:
  - name: a filter of 2 by 3
    given:
      tiles:
        T#1: {dtype: U8, shape: [16, 8], valid: [4, 6], rows: [1 2 3 4 5 6 7 8, 9 10 11 12 13 14 15 16, _*8, _*8], feature_map: {layout: NC1HWC0, height: 3, width: 4, filter_height: 2, filter_width: 3}}
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], rows: [1 2 3 5 6 7, 2 3 4 6 7 8, 5 6 7 9 10 11, 6 7 8 10 11 12]}
  - name: strides
    given:
      tiles:
        T#1: {dtype: U8, shape: [64, 2], valid: [4, 2], rows: [1 2, 3 4, 5 6, 7 8, 9 10, 11 12, 13 14, 15 16, 17 18, 19 20, 21 22, 23 24, 25 26, 27 28, 29 30], feature_map: {layout: NC1HWC0, height: 6, width: 5, filter_width: 2, stride_height: 3, stride_width: 2}}
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [64, 2], rows: [1 2, 3 4, 16 17, 18 19]}
  - name: dilations
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], valid: [4, 4], rows: [1 2 3 4, 5 6 7 8, 9 10 11 12, 13 14 15 16, 17 18 19 20], feature_map: {layout: NC1HWC0, height: 4, width: 5, filter_height: 2, filter_width: 2, dilation_height: 2, dilation_width: 3}}
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [32, 4], rows: [1 4 11 14, 2 5 12 15, 6 9 16 19, 7 10 17 20]}
  - name: channels
    given:
      tiles:
        T#1: {dtype: U8, shape: [8, 16], valid: [4, 12], rows: [1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16, 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32, 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48, _*16], feature_map: {layout: NC1HWC0, channel_groups: 3, height: 2, width: 3, channels_per_group: 2, filter_width: 2, logical_channels: 6}}
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [8, 16], rows: [1 2 3 4 13 14 15 16 25 26 27 28, 3 4 5 6 15 16 17 18 27 28 29 30, 7 8 9 10 19 20 21 22 31 32 33 34, 9 10 11 12 21 22 23 24 33 34 35 36]}
  - name: batches
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [1 2 3 4, 5 6 7 8, 9 10 11 12, 13 14 15 16, 17 18 19 20, 21 22 23 24], feature_map: {layout: NC1HWC0, batches: 3, channel_groups: 2, height: 2, width: 2, filter_height: 2, logical_channels: 2}}
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [32, 4], rows: [1 3 5 7, 2 4 6 8, 9 11 13 15, 10 12 14 16, 17 19 21 23, 18 20 22 24]}
  - name: depth
    given:
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [1 2, 3 4, 5 6, 7 8, 9 10, 11 12, 13 14, 15 16, 17 18, 19 20, 21 22, 23 24], feature_map: {layout: NDC1HWC0, batches: 2, depth: 3, channel_groups: 2, width: 2, logical_channels: 2}}
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [64, 2], rows: [1 3, 2 4, 5 7, 6 8, 9 11, 10 12, 13 15, 14 16, 17 19, 18 20, 21 23, 22 24]}
- rule: The window starts at row LB0 and column LB1
  tags: [version-specific]
  given:
    tiles:
      T#1: {dtype: U8, shape: [16, 8], rows: [1 2 3 4 5 6 7 8, 9 10 11 12 13 14 15 16, 17 18 19 20 21 22 23 24, _*8, _*8, _*8], feature_map: {layout: NC1HWC0, height: 4, width: 3, channels_per_group: 2, filter_height: 2, filter_width: 2, logical_channels: 2}}
  cases:
  - name: from row 3, column 2
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], rows: [11 12 15, 15 16 19]}
  - name: from row 1, column 5
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], rows: [10, 14, 16, 20, 22]}
