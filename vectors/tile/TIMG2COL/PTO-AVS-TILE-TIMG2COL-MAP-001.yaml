id: PTO-AVS-TILE-TIMG2COL-MAP-001
summary: "TIMG2COL: mapping"
instruction: TIMG2COL
origin: avs fill, with the model's results
rule: A row is a batch, depth and output position, and a column is a channel group, filter tap and channel
tags: [version-specific]
given:
  tiles:
    T#1: {dtype: U8, rows: [1 2 3 4 5 6 7 8, 9 10 11 12 13 14 15 16, 17 18 19 20 21 22 23 24, _*8, _*8, _*8], feature_map: {layout: NC1HWC0, height: 4, width: 3, channels_per_group: 2, filter_height: 2, filter_width: 2, logical_channels: 2}}
run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
cases:
- name: a filter of 2 by 2
  given: {tiles: {T#1: {dtype: U8, rows: [1 2 3 4, 5 6 7 8, 9 10 11 12, _*4], feature_map: {layout: NC1HWC0, height: 3, width: 3, filter_height: 2, filter_width: 2}}}}
  expect: {tiles: {U#1: U8 | 1 2 4 5 | 2 3 5 6 | 4 5 7 8 | 5 6 8 9}}
- name: a filter of 2 by 3
  given:
    tiles:
      T#1: {dtype: U8, valid: [4, 6], rows: [1 2 3 4 5 6 7 8, 9 10 11 12 13 14 15 16, _*8, _*8], feature_map: {layout: NC1HWC0, height: 3, width: 4, filter_height: 2, filter_width: 3}}
  run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 0, 0, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 1 2 3 5 6 7 | 2 3 4 6 7 8 | 5 6 7 9 10 11 | 6 7 8 10 11 12}}
- name: strides
  given:
    tiles:
      T#1: {dtype: U8, valid: [4, 2], rows: [1 2, 3 4, 5 6, 7 8, 9 10, 11 12, 13 14, 15 16, 17 18, 19 20, 21 22, 23 24, 25 26, 27 28, 29 30], feature_map: {layout: NC1HWC0, height: 6, width: 5, filter_width: 2, stride_height: 3, stride_width: 2}}
  run: &run1 BSTART.SFU TIMG2COL, U8; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 1 2 | 3 4 | 16 17 | 18 19}}
- name: dilations
  given:
    tiles:
      T#1: {dtype: U8, valid: [4, 4], rows: [1 2 3 4, 5 6 7 8, 9 10 11 12, 13 14 15 16, 17 18 19 20], feature_map: {layout: NC1HWC0, height: 4, width: 5, filter_height: 2, filter_width: 2, dilation_height: 2, dilation_width: 3}}
  expect: {tiles: {U#1: U8 | 1 4 11 14 | 2 5 12 15 | 6 9 16 19 | 7 10 17 20}}
- name: channels
  given:
    tiles:
      T#1: {dtype: U8, valid: [4, 12], rows: [1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16, 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32, 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48, _*16], feature_map: {layout: NC1HWC0, channel_groups: 3, height: 2, width: 3, channels_per_group: 2, filter_width: 2, logical_channels: 6}}
  run: &run2 BSTART.SFU TIMG2COL, U8; C.B.DIMI 0, 0, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U8
       | 1 2 3 4 13 14 15 16 25 26 27 28
       | 3 4 5 6 15 16 17 18 27 28 29 30
       | 7 8 9 10 19 20 21 22 31 32 33 34
       | 9 10 11 12 21 22 23 24 33 34 35 36
- name: batches
  given:
    tiles:
      T#1: {dtype: U8, valid: [6, 4], cycle: [1], step: 1, feature_map: {layout: NC1HWC0, batches: 3, channel_groups: 2, height: 2, width: 2, filter_height: 2, logical_channels: 2}}
  expect:
    tiles:
      U#1: U8
       | 1 3 5 7
       | 2 4 6 8
       | 9 11 13 15
       | 10 12 14 16
       | 17 19 21 23
       | 18 20 22 24
- name: a large matrix
  given:
    tiles:
      T#1: {dtype: U8, valid: [24, 20], rows: [1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32, 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64, 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96, 97 98 99 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126 127 128, 129 130 131 132 133 134 135 136 137 138 139 140 141 142 143 144 145 146 147 148 149 150 151 152 153 154 155 156 157 158 159 160, 161 162 163 164 165 166 167 168 169 170 171 172 173 174 175 176 177 178 179 180 181 182 183 184 185 186 187 188 189 190 191 192, _*32, _*32, _*32, _*32, _*32, _*32, _*32, _*32, _*32, _*32, _*32, _*32, _*32, _*32, _*32, _*32, _*32, _*32], feature_map: {layout: NC1HWC0, height: 7, width: 5, channels_per_group: 5, filter_height: 2, filter_width: 2, logical_channels: 5}}
  run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 0, 0, 32; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    tiles:
      U#1: U8
       | 1 2 3 4 5 6 7 8 9 10 26 27 28 29 30 31 32 33 34 35
       | 6 7 8 9 10 11 12 13 14 15 31 32 33 34 35 36 37 38 39 40
       | 11 12 13 14 15 16 17 18 19 20 36 37 38 39 40 41 42 43 44 45
       | 16 17 18 19 20 21 22 23 24 25 41 42 43 44 45 46 47 48 49 50
       | 26 27 28 29 30 31 32 33 34 35 51 52 53 54 55 56 57 58 59 60
       | 31 32 33 34 35 36 37 38 39 40 56 57 58 59 60 61 62 63 64 65
       | 36 37 38 39 40 41 42 43 44 45 61 62 63 64 65 66 67 68 69 70
       | 41 42 43 44 45 46 47 48 49 50 66 67 68 69 70 71 72 73 74 75
       | 51 52 53 54 55 56 57 58 59 60 76 77 78 79 80 81 82 83 84 85
       | 56 57 58 59 60 61 62 63 64 65 81 82 83 84 85 86 87 88 89 90
       | 61 62 63 64 65 66 67 68 69 70 86 87 88 89 90 91 92 93 94 95
       | 66 67 68 69 70 71 72 73 74 75 91 92 93 94 95 96 97 98 99 100
       | 76 77 78 79 80 81 82 83 84 85 101 102 103 104 105 106 107 108 109 110
       | 81 82 83 84 85 86 87 88 89 90 106 107 108 109 110 111 112 113 114 115
       | 86 87 88 89 90 91 92 93 94 95 111 112 113 114 115 116 117 118 119 120
       | 91 92 93 94 95 96 97 98 99 100 116 117 118 119 120 121 122 123 124 125
       | 101 102 103 104 105 106 107 108 109 110 126 127 128 129 130 131 132 133 134 135
       | 106 107 108 109 110 111 112 113 114 115 131 132 133 134 135 136 137 138 139 140
       | 111 112 113 114 115 116 117 118 119 120 136 137 138 139 140 141 142 143 144 145
       | 116 117 118 119 120 121 122 123 124 125 141 142 143 144 145 146 147 148 149 150
       | 126 127 128 129 130 131 132 133 134 135 151 152 153 154 155 156 157 158 159 160
       | 131 132 133 134 135 136 137 138 139 140 156 157 158 159 160 161 162 163 164 165
       | 136 137 138 139 140 141 142 143 144 145 161 162 163 164 165 166 167 168 169 170
       | 141 142 143 144 145 146 147 148 149 150 166 167 168 169 170 171 172 173 174 175
- name: depth
  given:
    tiles:
      T#1: {dtype: U8, valid: [12, 2], cycle: [1], step: 1, feature_map: {layout: NDC1HWC0, batches: 2, depth: 3, channel_groups: 2, width: 2, logical_channels: 2}}
  run: *run1
  expect:
    tiles:
      U#1: U8
       | 1 3
       | 2 4
       | 5 7
       | 6 8
       | 9 11
       | 10 12
       | 13 15
       | 14 16
       | 17 19
       | 18 20
       | 21 23
       | 22 24
- name: all of these at once
  given:
    tiles:
      T#1: {dtype: U8, valid: [4, 16], cycle: [1], step: 1, feature_map: {layout: NDC1HWC0, batches: 2, depth: 2, channel_groups: 2, height: 2, width: 2, channels_per_group: 2, filter_height: 2, filter_width: 2, stride_height: 2, stride_width: 2, dilation_height: 2, dilation_width: 2, pad_left: 1, pad_right: 1, pad_top: 1, pad_bottom: 1, logical_channels: 4, padding: 494}}
  run: *run2
  expect:
    tiles:
      U#1: U8
       | 238*6 7 8 238*6 15 16
       | 238*6 23 24 238*6 31 32
       | 238*6 39 40 238*6 47 48
       | 238*6 55 56 238*6 63 64
- name: from row 3, column 2
  run: &run3 BSTART.SFU TIMG2COL, U8; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 shape=16x8 | 11 12 15 | 15 16 19}}
- name: from row 1, column 5
  run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 1, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 shape=16x8 | 10 | 14 | 16 | 20 | 22}}
- name: from row 3, column 2 of a full tile
  given:
    tiles:
      T#1: {dtype: U8, valid: [16, 8], cycle: [1], step: 1, feature_map: {layout: NC1HWC0, height: 4, width: 4, channels_per_group: 8, logical_channels: 8}}
  run: *run3
  expect: {tiles: {U#1: U8 shape=16x8 | 27 28 29 | 35 36 37}}
