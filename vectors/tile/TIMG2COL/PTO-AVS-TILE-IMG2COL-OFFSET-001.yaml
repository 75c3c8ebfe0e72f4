id: PTO-AVS-TILE-IMG2COL-OFFSET-001
summary: "TIMG2COL: mapping"
instruction: TIMG2COL
origin: avs fill, with the model's results
rule: A row is a batch, depth and output position, and a column is a channel group, filter tap and channel
tags: [version-specific]
given:
  tiles:
    T#1: {dtype: U8, rows: [1 2 3 4 5 6 7 8, 9 10 11 12 13 14 15 16, 17 18 19 20 21 22 23 24, _*8, _*8, _*8], feature_map: {layout: NC1HWC0, height: 4, width: 3, channels_per_group: 2, filter_height: 2, filter_width: 2, logical_channels: 2}}
run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
cases:
- name: from row 3, column 2
  expect: {tiles: {U#1: U8 shape=16x8 | 11 12 15 | 15 16 19}}
- name: from row 1, column 5
  run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 1, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 shape=16x8 | 10 | 14 | 16 | 20 | 22}}
- name: from row 3, column 2 of a full tile
  given:
    tiles:
      T#1: {dtype: U8, valid: [16, 8], cycle: [1], step: 1, feature_map: {layout: NC1HWC0, height: 4, width: 4, channels_per_group: 8, logical_channels: 8}}
  expect: {tiles: {U#1: U8 shape=16x8 | 27 28 29 | 35 36 37}}
