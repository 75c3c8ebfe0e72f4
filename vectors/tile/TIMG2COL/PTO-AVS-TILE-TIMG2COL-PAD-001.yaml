id: PTO-AVS-TILE-TIMG2COL-PAD-001
summary: "TIMG2COL: borders"
instruction: TIMG2COL
origin: avs fill, with the model's results
rule: Outside the image and its logical channels stand the low bits of the map's padding
tags: [version-specific]
run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {tiles: {U#1: U8 | 1 2 3 7 238 238 | 4 5 6 10 238 238}}
cases:
- name: above and to the right
  given:
    tiles:
      T#1: {dtype: U8, rows: [1 2 3 4, _*4, _*4, _*4, _*4, _*4], feature_map: {layout: NC1HWC0, height: 2, width: 2, filter_height: 2, filter_width: 2, pad_right: 2, pad_top: 1, padding: 494}}
  expect:
    tiles:
      U#1: U8
       | 238 238 1 2
       | 238 238 2 238
       | 238*4
       | 1 2 3 4
       | 2 238 4 238
       | 238*4
- name: below and to the left
  given:
    tiles:
      T#1: {dtype: U8, rows: [1 2 3 4, _*4, _*4, _*4, _*4, _*4], feature_map: {layout: NC1HWC0, height: 2, width: 2, filter_height: 2, filter_width: 2, pad_left: 1, pad_bottom: 2, padding: 494}}
  expect:
    tiles:
      U#1: U8
       | 238 1 238 3
       | 1 2 3 4
       | 238 3 238 238
       | 3 4 238 238
       | 238*4
       | 238*4
- name: channels past the logical ones
  given:
    tiles:
      T#1: {dtype: U8, valid: [2, 6], rows: [1 2 3 4 5 6 7 8, 9 10 11 12 13 14 15 16], feature_map: {layout: NC1HWC0, channel_groups: 2, width: 2, channels_per_group: 3, logical_channels: 4, padding: 494}}
  run: &run1 BSTART.SFU TIMG2COL, U8; C.B.DIMI 0, 0, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: an undefined channel past them
  given:
    tiles:
      T#1: {dtype: U8, valid: [2, 6], rows: [1 2 3 4 5 6 7 8, 9 10 11 _ 13 14 15 16], feature_map: {layout: NC1HWC0, channel_groups: 2, width: 2, channels_per_group: 3, logical_channels: 4, padding: 494}}
  run: *run1
