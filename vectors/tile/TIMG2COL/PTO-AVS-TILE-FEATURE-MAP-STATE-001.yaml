id: PTO-AVS-TILE-FEATURE-MAP-STATE-001
summary: "TIMG2COL: feature maps, mapping"
instruction: TIMG2COL
origin: avs fill, with the model's results
run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
cases:
- rule: The source has a sound feature map, whose matrix holds the window
  tags: [version-specific]
  cases:
  - name: no feature map
    breaks: feature-map-given
    given: {tiles: {T#1: U8 | 1 2 3 4 | 5 6 7 8 | 9 10 11 12 | _*4}}
    expect: {fault: TileLegality}
- rule: A row is a batch, depth and output position, and a column is a channel group, filter tap and channel
  tags: [version-specific]
  cases:
  - name: a filter of 2 by 2
    given: {tiles: {T#1: {dtype: U8, rows: [1 2 3 4, 5 6 7 8, 9 10 11 12, _*4], feature_map: {layout: NC1HWC0, height: 3, width: 3, filter_height: 2, filter_width: 2}}}}
    expect: {tiles: {U#1: U8 | 1 2 4 5 | 2 3 5 6 | 4 5 7 8 | 5 6 8 9}}
