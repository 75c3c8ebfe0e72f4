id: PTO-AVS-TILE-IMG2COL-RANGE-001
summary: "TIMG2COL: feature maps"
instruction: TIMG2COL
origin: avs fill, with the model's results
rule: The source has a sound feature map, whose matrix holds the window
tags: [version-specific]
breaks: image-window-fits
expect: {fault: TileLegality}
cases:
- name: past the last row
  given:
    tiles:
      T#1: {dtype: U8, valid: [2, 8], cycle: [1], step: 1, feature_map: {layout: NC1HWC0, width: 3, channels_per_group: 4, filter_width: 2, logical_channels: 4}}
  run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 2, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: past the last row of a stride
  given:
    tiles:
      T#1: {dtype: U8, valid: [3, 4], rows: [1 2 3 4, 5 6 7 8, 9 10 11 12, 13 14 15 16, 17 18 19 20, 21 22 23 24], feature_map: {layout: NC1HWC0, height: 6, channels_per_group: 4, stride_height: 2, logical_channels: 4}}
  run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 2, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: past the last column
  given:
    tiles:
      T#1: {dtype: U8, rows: [1 2, 3 4, 5 6, 7 8, 9 10, 11 12, 13 14, 15 16, _ _, _ _, _ _, _ _], feature_map: {layout: NC1HWC0, height: 4, width: 4, filter_width: 2}}
  run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
