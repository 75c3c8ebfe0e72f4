id: AVS-TILE-TMATMUL-USUAL-TYPES-002
summary: "TMATMUL: large byte products"
instruction: TMATMUL
origin: avs fill, with the model's results
rule: Products of S8 past the size of any array are worked on to their last element
tags: [numeric-profile]
cases:
- name: S8 by S8, 1 by 261 by 11, mask 0010
  tags: [tile-capacity]
  given:
    tiles:
      U#1: S8 shape=32x12 layout=CUBE_M32 pe_mask=0010 | 58 -46 4 -52 27 -55 -34 58 -46 4 -52
      M#1: S8 shape=16x264 layout=CUBE_N8 pe_mask=0010 valid=11x261 repeat
       | 27 -35 -49 -43 9 -29 -15
       | -26 19 17 -28 -48 -36 30
       | 23 56 33 18 -46 5 59
       | 21 10 32 37 22 -3 -55
       | -53 -24 4 -25 -52 41 -2
  run: |
    BSTART.TMATMUL S8; B.FPATR Group80, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 11, ->LB2; B.IOT U#1, M#1, mask=0010, ->N<64KB>; B.IOT mask=0010, ->T<128B>; B.IOT mask=0010, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=0010 | 7321
      U#2: S32 pe_mask=0010 | 7321*4
      N#1: S32 shape=32x261 layout=CUBE_M32 pe_mask=0010 valid=1x261 repeat | -1518 1943 75 1062 -3221 6176 7321
- name: S8 by S8, 2 by 512 by 1, AB Shared, A transposed, mask 1100
  tags: [tile-capacity]
  given: {tiles: {S1: S8 | -31 22, S2: S8 valid=1x512 repeat | 46 -14 -56 -31 39 7 -57}}
  run: |
    BSTART.TMATMUL S8; B.FPATR RowMax, TransA; C.B.DIMI 2, ->LB0; B.DIM zero, 0x200, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, ->U<32KB>; B.IOT mask=1100, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      U#1: S32 shape=16x512 layout=CUBE_M16 pe_mask=1100 valid=2x512 repeat
       | -1426 434 1736 961 -1209 -217 1767
       | 1012 -308 -1232 -682 858 154 -1254
      M#1: S32 pe_mask=1100 | 1767 | 1012
- name: S8 by S8, 1 by 512 by 2, B Shared, B transposed, mask 1111
  tags: [tile-capacity]
  given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | -42 -14, S1: S8 valid=512x2 repeat | -41 -39 | 42 -35 | 3 -45 | -57 -9 | 11 -54 | 53 24 | 23 51}}
  run: |
    BSTART.TMATMUL S8; B.FPATR RowMax, MaxAbs, TransB; C.B.DIMI 1, ->LB0; B.DIM zero, 0x200, ->LB1; C.B.DIMI 2, ->LB2; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, ->M<32KB>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#1: S32 shape=16x512 layout=CUBE_M16 valid=1x512 repeat | 2268 -1274 504 2520 294 -2562 -1680, N#1: S32 | 2562}}
- name: S8 by S8, 1 by 512 by 1, AB Shared, AB transposed, mask 1100
  tags: [tile-capacity]
  given: {tiles: {U#1: S32 pe_mask=1100 | 49, S1: S8 | 14, S2: S8 valid=512x1 repeat | 13 | -58 | 40 | -5 | -48 | -16 | 18}}
  run: |
    BSTART.TMATMUL S8; B.FPATR RowMax, RowMaxInit, MaxAbs, TransA, TransB; C.B.DIMI 1, ->LB0; B.DIM zero, 0x200, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT U#1, mask=1100, ->M<32KB>; B.IOT mask=1100, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#1: S32 shape=16x512 layout=CUBE_M16 pe_mask=1100 valid=1x512 repeat | 182 -812 560 -70 -672 -224 252, N#1: S32 pe_mask=1100 | 812}}
- name: S8 by S8, 17 by 131 by 1, mask 1111
  tags: [tile-capacity]
  given:
    tiles:
      U#1: S8 shape=32x4 layout=CUBE_M32 valid=17x1 repeat | 58 | -54 | -28 | 36 | 24
      M#1: S8 shape=16x136 layout=CUBE_N8 valid=1x131 repeat | 18 -33 3 15 -55 -8 39
  run: BSTART.TMATMUL S8; B.FPATR Group80, GroupMax; C.B.DIMI 17, 131, 1; B.IOT U#1, M#1, mask=1111, ->N<32KB>; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: S32 valid=17x2 repeat | 2262 | 2970 | 1540 | 1404 | 936
      N#1: S32 shape=32x131 layout=CUBE_M32 valid=17x131 repeat
       | 1044 -1914 174 870 -3190 -464 2262
       | -972 1782 -162 -810 2970 432 -2106
       | -504 924 -84 -420 1540 224 -1092
       | 648 -1188 108 540 -1980 -288 1404
       | 432 -792 72 360 -1320 -192 936
- name: S8 by S8, 9 by 261 by 1, mask 0010
  tags: [tile-capacity]
  given:
    tiles:
      U#1: S8 shape=16x8 layout=CUBE_M16 pe_mask=0010 | -30 | 45 | 25 | -22 | 39 | -30 | 45 | 25 | -22
      M#1: S8 shape=16x264 layout=CUBE_N8 pe_mask=0010 valid=1x261 repeat | 53 57 42 -5 7 -34 56
  run: BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 9, ->LB0; B.DIM zero, 0x105, ->LB1; C.B.DIMI 1, ->LB2; B.IOT U#1, M#1, mask=0010, <last>, ->N<32KB>; BSTOP
  expect:
    tiles:
      N#1: S32 shape=16x262 layout=CUBE_M16 pe_mask=0010 valid=9x261 repeat
       | -1590 -1710 -1260 150 -210 1020 -1680
       | 2385 2565 1890 -225 315 -1530 2520
       | 1325 1425 1050 -125 175 -850 1400
       | -1166 -1254 -924 110 -154 748 -1232
       | 2067 2223 1638 -195 273 -1326 2184
- name: S8 by S8, 1 by 256 by 16, AB Shared, A transposed, mask 1100
  given:
    tiles:
      S1: S8 valid=16x1 repeat | -47 | 56 | -14 | -31 | 27 | -42 | -32
      S2: S8 valid=16x256 repeat
       | 59 53 -2 -28 -23 -31 55
       | 52 -9 -58 -47 -41 38 33
       | -39 -32 -3 -12 -44 37 -19
       | 6 24 -48 -25 -27 10 -5
       | 18 -20 -34 26 35 -15 -21
  run: |
    BSTART.TMATMUL S8; B.FPATR Group80, RowMax, GroupMax, TransA; C.B.DIMI 1, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 16, ->LB2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, ->U<16KB>; B.IOT mask=1100, ->M<128B>; B.IOT mask=1100, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#1: S32 shape=16x256 layout=CUBE_M16 pe_mask=1100 valid=1x256 repeat | 2239 -43 -1029 -78 2912 551 869
      M#1: S32 pe_mask=1100 | 2912
      N#1: S32 pe_mask=1100 | 2912*4
- name: S8 by S8, 2 by 256 by 4, B Shared, B transposed, mask 0001
  given:
    tiles:
      U#1: S8 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 23 -39 6 -21 | -25 -43 9 -38
      S1: S8 valid=256x4 repeat
       | -55 -4 15 40
       | 38 22 27 -7
       | 57 51 -2 -20
       | 32 41 -6 31
       | 11 46 35 -58
       | -16 42 39 -47
       | 12 37 -34 -29
  run: |
    BSTART.TMATMUL S8; B.FPATR Group80, RowMax, GroupMax, MaxAbs, TransB; C.B.DIMI 2, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 4, ->LB2; B.IOS S1, mask=0001; B.IOT U#1, mask=0001, ->M<16KB>; B.IOT mask=0001, ->N<128B>; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=0001 valid=2x4 repeat | 1859 | 3795
      M#1: S32 shape=16x256 layout=CUBE_M16 pe_mask=0001 valid=2x256 repeat
       | -1859 325 -270 -1550 -113 -785 -762
       | 162 -1387 -2876 -3795 266 731 -1095
      N#1: S32 pe_mask=0001 | 1859 | 3795
- name: S8 by S8, 16 by 256 by 1, AB Shared, AB transposed, mask 1110
  given:
    tiles:
      U#1: S32 pe_mask=1110 valid=16x1 repeat | -35 | 11 | 3 | 51 | -17
      S1: S8 valid=1x16 repeat | -45 -15 -10 17 -28
      S2: S8 valid=256x1 repeat | -55 | 25 | -51 | -22 | -6 | 8 | 50
  run: |
    BSTART.TMATMUL S8; B.FPATR Group80, RowMax, GroupMax, RowMaxInit, MaxAbs, TransA, TransB; C.B.DIMI 16, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT U#1, mask=1110, ->M<16KB>; B.IOT mask=1110, ->N<128B>; B.IOT mask=1110, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=1110 valid=16x4 repeat | 2475 | 825 | 550 | 935 | 1540
      M#1: S32 shape=16x256 layout=CUBE_M16 pe_mask=1110 valid=16x256 repeat
       | 2475 -1125 2295 990 270 -360 -2250
       | 825 -375 765 330 90 -120 -750
       | 550 -250 510 220 60 -80 -500
       | -935 425 -867 -374 -102 136 850
       | 1540 -700 1428 616 168 -224 -1400
      N#1: S32 pe_mask=1110 valid=16x1 repeat | 2475 | 825 | 550 | 935 | 1540
- name: S8 by S8, 1 by 11 by 261, mask 1110
  given:
    tiles:
      U#1: S8 shape=32x264 layout=CUBE_M32 pe_mask=1110 valid=1x261 repeat | 19 17 45 -28 -5 -8 42
      M#1: S8 shape=272x16 layout=CUBE_N8 pe_mask=1110 valid=261x11 repeat
       | 13 27 -28 -19 -37 48 -44
       | -29 9 -4 -39 -14 -25 -35
       | -50 -24 -18 -8 -57 -11 -40
       | -54 36 55 45 53 10 49
       | -7 17 -56 -43 -41 -34 -15
  run: BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 1, 11; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=1110, <last>, ->N<2KB>; BSTOP
  expect: {tiles: {N#1: S32 shape=32x11 layout=CUBE_M32 pe_mask=1110 | -79351 38571 -32097 -40432 -59828 -10550 -52286 -79351 38571 -32097 -40432}}
- name: S8 by S8, 17 by 67 by 1, mask 1110
  given:
    tiles:
      U#1: S8 shape=32x4 layout=CUBE_M32 pe_mask=1110 valid=17x1 repeat | -5 | -12 | -34 | -41 | -2
      M#1: S8 shape=16x72 layout=CUBE_N8 pe_mask=1110 valid=1x67 repeat | -42 -3 -35 -24 -46 -31 -40
  run: BSTART.TMATMUL S8; B.FPATR Group48, GroupMax, MaxAbs; C.B.DIMI 17, 67, 1; B.IOT U#1, M#1, mask=1110, ->N<16KB>; B.IOT mask=1110, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=1110 valid=17x2 repeat | 230 | 552 | 1564 | 1886 | 92
      N#1: S32 shape=32x67 layout=CUBE_M32 pe_mask=1110 valid=17x67 repeat
       | 210 15 175 120 230 155 200
       | 504 36 420 288 552 372 480
       | 1428 102 1190 816 1564 1054 1360
       | 1722 123 1435 984 1886 1271 1640
       | 84 6 70 48 92 62 80
- name: S8 by S8, 1 by 131 by 3, mask 1100
  given:
    tiles:
      U#1: S8 shape=16x8 layout=CUBE_M16 pe_mask=1100 | -41 -52 -35
      M#1: S8 shape=16x136 layout=CUBE_N8 pe_mask=1100 valid=3x131 repeat
       | 15 19 -58 26 21 -4 -39
       | -55 53 43 -48 10 -9 -49
       | 5 -14 -6 -13 35 -42 -17
  run: BSTART.TMATMUL S8; B.FPATR Group128, GroupMax, MaxAbs; C.B.DIMI 1, 131, 3; B.IOT U#1, M#1, mask=1100, ->N<16KB>; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 pe_mask=1100 | 4742 2606, N#1: S32 shape=16x132 layout=CUBE_M16 pe_mask=1100 valid=1x131 repeat | 2070 -3045 352 1885 -2606 2102 4742}}
- name: S8 by S8, 17 by 1 by 131, mask 1100
  given:
    tiles:
      U#1: S8 shape=32x132 layout=CUBE_M32 pe_mask=1100 valid=17x131 repeat
       | 21 45 -53 -23 12 8 -30
       | 34 25 -51 33 22 -47 56
       | 57 32 11 19 -6 -43 42
       | -16 -40 -44 2 -10 37 15
       | 36 -7 -55 58 9 -13 -31
      M#1: S8 shape=144x8 layout=CUBE_N8 pe_mask=1100 valid=131x1 repeat | 20 | 55 | -12 | 51 | 8
  run: BSTART.TMATMUL S8; B.FPATR RowMax, MaxAbs; C.B.DIMI 17, 1, 131; B.IOT U#1, M#1, mask=1100, ->N<128B>; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=1100 valid=17x1 repeat | 9690 | 37877 | 54882 | 29404 | 3972
      N#1: S32 shape=32x1 layout=CUBE_M32 pe_mask=1100 valid=17x1 repeat | -9690 | 37877 | 54882 | -29404 | -3972
- name: S8 by S8, 2 by 1 by 512, AB Shared, A transposed, mask 0001
  given: {tiles: {S1: S8 valid=512x2 repeat | 58 -15 | 32 -20 | -2 10 | -41 16 | -25 -46 | 30 7 | 9 35, S2: S8 valid=512x1 repeat | -42 | 44 | -35 | -33 | -22}}
  run: |
    BSTART.TMATMUL S8; B.FPATR RowMax, TransA; C.B.DIMI 2, 1; B.DIM zero, 0x200, ->LB2; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT mask=0001, ->U<128B>; B.IOT mask=0001, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | -77772 | 14299, M#1: S32 pe_mask=0001 | -77772 | 14299}}
- name: S8 by S8, 1 by 1 by 512, B Shared, B transposed, mask 1111
  given: {tiles: {U#1: S8 shape=16x512 layout=CUBE_M16 valid=1x512 repeat | -15 -4 -19 -41 36 52 10, M#1: S32 | -56, S1: S8 valid=1x512 repeat | -13 -49 -16 11 29}}
  run: |
    BSTART.TMATMUL S8; B.FPATR RowMax, RowMaxInit, MaxAbs, TransB; C.B.DIMI 1, 1; B.DIM zero, 0x200, ->LB2; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 | 8581, N#1: S32 shape=16x2 layout=CUBE_M16 | -8581}}
- name: S8 by S8, 1 by 2 by 512, AB Shared, AB transposed, mask 0001
  given: {tiles: {S1: S8 valid=512x1 repeat | 5 | 3 | -51 | -22 | 43 | 34 | -32, S2: S8 valid=2x512 repeat | -7 -4 25 52 -50 | 45 -19 -14 53 31}}
  run: |
    BSTART.TMATMUL S8; B.FPATR TransA, TransB; C.B.DIMI 1, 2; B.DIM zero, 0x200, ->LB2; B.IOS S1, mask=0001; B.IOS S2, mask=0001; B.IOT mask=0001, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | -7084 -25799}}
- name: S8 by S8, 2 by 128 by 2, AB Shared, AB transposed, mask 0100
  given: {tiles: {S1: S8 | 18 24 | 49 -38, S2: S8 valid=128x2 repeat | 47 38 | 14 -9 | 39 11 | -12 -49 | 21 40 | -6 17 | 3 -56}}
  run: |
    BSTART.TMATMUL S8; B.FPATR Group112, RowMax, GroupMax, TransA, TransB; C.B.DIMI 2, 128, 2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT mask=0100, ->U<8KB>; B.IOT mask=0100, ->M<128B>; B.IOT mask=0100, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      U#1: S32 shape=16x128 layout=CUBE_M16 pe_mask=0100 valid=2x128 repeat
       | 2708 -189 1241 -2617 2338 725 -2690
       | -316 678 518 1574 -1016 -790 2200
      M#1: S32 pe_mask=0100 | 2708 | 2200
      N#1: S32 pe_mask=0100 | 2708 2708 | 2200 2200
- name: S8 by S8, 1 by 128 by 4, B Shared, B transposed, mask 1111
  given:
    tiles:
      U#1: S8 shape=16x8 layout=CUBE_M16 | -14 -52 -51 -9
      M#1: S32 | -10
      S1: S8 valid=128x4 repeat
       | 59 37 25 -35
       | 57 -26 -44 -32
       | 30 28 -58 19
       | -47 -10 -56 -13
       | -8 45 50 -7
       | -24 -17 52 -48
       | -55 -38 -34 39
  run: |
    BSTART.TMATMUL S8; B.FPATR Group96, RowMax, GroupMax, RowMaxInit, TransB; C.B.DIMI 1, 128, 4; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, ->N<8KB>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: S32 | 4151, U#2: S32 | 4151 4151, N#1: S32 shape=16x128 layout=CUBE_M16 valid=1x128 repeat | -3710 3086 911 4151 -4715 -1000 4129}}
- name: S8 by S8, 2 by 128 by 16, AB Shared, A transposed, mask 1111
  given:
    tiles:
      U#1: S32 | 8 | -13
      S1: S8 valid=16x2 repeat | 10 17 | 41 3 | -2 -58 | 55 32 | 8 35 | 44 -43 | -15 39
      S2: S8 valid=16x128 repeat
       | -42 -49 54 43 -57 -5 46
       | -47 -39 -56 51 -30 14 -23
       | -15 26 -52 -33 17 -21 -2
       | -18 -10 11 -27 44 48 -22
       | 32 12 -4 -36 55 13 -37
  run: |
    BSTART.TMATMUL S8; B.FPATR Group96, RowMax, GroupMax, RowMaxInit, MaxAbs, TransA; C.B.DIMI 2, 128, 16; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, ->M<8KB>; B.IOT mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 | 9624 9624 | 6440 6440
      M#1: S32 shape=16x128 layout=CUBE_M16 valid=2x128 repeat
       | -9624 -7942 4319 3705 -4242 2730 3640
       | -4261 -6440 1380 5304 -1325 6271 -2595
      N#1: S32 | 9624 | 6440
- name: S8 by S8, 1 by 19 by 131, mask 1000
  given:
    tiles:
      U#1: S8 shape=16x136 layout=CUBE_M16 pe_mask=1000 valid=1x131 repeat | -34 -17 -24 53 -14 52 -13
      M#1: S8 shape=144x24 layout=CUBE_N8 pe_mask=1000 valid=131x19 repeat
       | 12 8 43 -47 -25 41 -34
       | 56 -17 -6 -27 39 49 9
       | 5 53 30 46 11 -44 -13
       | 55 14 51 26 28 -58 -7
       | -33 -31 4 35 -32 54 29
  run: |
    BSTART.TMATMUL S8; B.FPATR Group16, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 19, 131; B.IOT U#1, M#1, mask=1000, ->N<2KB>; B.IOT mask=1000, ->T<128B>; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=1000 | 6297
      U#2: S32 pe_mask=1000 | 6297 5610
      N#1: S32 shape=16x20 layout=CUBE_M16 pe_mask=1000 valid=1x19 repeat | -6297 2550 3138 3927 -5610 -2181 -1308
- name: S8 by S8, 1 by 67 by 37, mask 0010
  given:
    tiles:
      U#1: S8 shape=16x40 layout=CUBE_M16 pe_mask=0010 valid=1x37 repeat | 56 -48 8 -13 36 29 -4
      M#1: S8 shape=48x72 layout=CUBE_N8 pe_mask=0010 valid=37x67 repeat
       | 57 35 -52 -24 -47 13 -14
       | 21 18 -25 -11 42 -49 44
       | -27 -53 -37 -45 50 -17 -33
       | -59 4 -38 -6 -51 -23 -46
       | -10 36 -3 9 -19 8 32
  run: BSTART.TMATMUL S8; B.FPATR Group64, GroupMax, MaxAbs; C.B.DIMI 1, 67, 37; B.IOT U#1, M#1, mask=0010, ->N<8KB>; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 pe_mask=0010 | 11632 11632, N#1: S32 shape=16x68 layout=CUBE_M16 pe_mask=0010 valid=1x67 repeat | 1032 3656 -11632 -5744 -6248 -1272 -3984}}
- name: S8 by S8, 9 by 1 by 261, mask 1000
  given:
    tiles:
      U#1: S8 shape=16x264 layout=CUBE_M16 pe_mask=1000 valid=9x261 repeat
       | -35 42 49 -33 39 -12 51
       | 44 22 3 56 -17 -19 -26
       | 50 -2 -38 -46 43 10 -6
       | 18 21 23 4 25 15 -47
       | -40 -24 -13 -11 34 45 28
      M#1: S8 shape=272x8 layout=CUBE_N8 pe_mask=1000 valid=261x1 repeat | -32 | -24 | -23 | -50 | -31
  run: BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 9, 1; B.DIM zero, 0x105, ->LB2; B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | -119761 | -77526 | -13055 | -70146 | -20109 | -119761 | -77526 | -13055 | -70146}}
- name: S8 by S8, 1 by 67 by 19, mask 1111
  given:
    tiles:
      U#1: S8 shape=32x20 layout=CUBE_M32 valid=1x19 repeat | 12 15 -13 -37 2 -6 -32
      M#1: S8 shape=32x72 layout=CUBE_N8 valid=19x67 repeat
       | -24 9 7 -29 -48 -42 6
       | 56 51 12 41 3 -53 -58
       | 2 -15 49 17 10 47 22
       | -13 14 55 30 -28 35 43
       | 23 31 -4 27 -38 54 -50
  run: BSTART.TMATMUL S8; B.FPATR Group64, GroupMax; C.B.DIMI 1, 67, 19; B.IOT U#1, M#1, mask=1111, ->N<16KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 | 1662 -1609, N#1: S32 shape=32x67 layout=CUBE_M32 valid=1x67 repeat | -573 -1609 -5468 -2965 1662 -1678 -1726}}
- name: S8 by S8, 1 by 37 by 67, mask 1110
  given:
    tiles:
      U#1: S8 shape=16x72 layout=CUBE_M16 pe_mask=1110 valid=1x67 repeat | 11 7 31 -50 -35 -48 34
      M#1: S8 shape=80x40 layout=CUBE_N8 pe_mask=1110 valid=67x37 repeat
       | 20 -51 57 14 -26 32 2
       | 5 39 -38 -44 -28 29 4
       | -31 19 -11 24 46 -56 17
       | -33 -55 25 21 -40 27 53
       | 15 22 -9 3 59 37 34
  run: BSTART.TMATMUL S8; B.FPATR Group32, GroupMax; C.B.DIMI 1, 37, 67; B.IOT U#1, M#1, mask=1110, ->N<4KB>; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 pe_mask=1110 | -54 -123, N#1: S32 shape=16x38 layout=CUBE_M16 pe_mask=1110 valid=1x37 repeat | -779 -123 -1279 -54 -3416 -8822 -9017}}
- name: S8 by S8, 16 by 128 by 2, AB Shared, A transposed, mask 0100
  given:
    tiles:
      U#1: S32 pe_mask=0100 valid=16x1 repeat | -11 | 53 | 21 | 51 | -39
      S1: S8 valid=2x16 repeat | 31 -29 39 51 24 | 17 -14 -48 -50 11
      S2: S8 valid=2x128 repeat | -6 14 -33 39 15 28 -12 | 8 34 -42 45 -59 57 -7
  run: |
    BSTART.TMATMUL S8; B.FPATR RowMax, RowMaxInit, MaxAbs, TransA; C.B.DIMI 16, 128, 2; B.IOS S1, mask=0100; B.IOS S2, mask=0100; B.IOT U#1, mask=0100, ->M<8KB>; B.IOT mask=0100, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      M#1: S32 shape=16x128 layout=CUBE_M16 pe_mask=0100 valid=16x128 repeat
       | -50 1012 -1737 1974 -538 1837 -491
       | 62 -882 1545 -1761 391 -1610 446
       | -618 -1086 729 -639 3417 -1644 -132
       | -706 -986 417 -261 3715 -1422 -262
       | -56 710 -1254 1431 -289 1299 -365
      N#1: S32 pe_mask=0100 valid=16x1 repeat | 1974 | 1761 | 3417 | 3715 | 1431
- name: S8 by S8, 32 by 64 by 1, AB Shared, AB transposed, mask 1111
  given: {tiles: {S1: S8 valid=1x32 repeat | 36 42 14 -25 39, S2: S8 valid=64x1 repeat | -20 | -35 | 52 | 17 | -14 | -4 | -56}}
  run: BSTART.TMATMUL S8; B.FPATR TransA, TransB; C.B.DIMI 32, 64, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<8KB>; BSTOP
  expect:
    tiles:
      U#1: S32 shape=32x64 layout=CUBE_M32 valid=32x64 repeat
       | -720 -1260 1872 612 -504 -144 -2016
       | -840 -1470 2184 714 -588 -168 -2352
       | -280 -490 728 238 -196 -56 -784
       | 500 875 -1300 -425 350 100 1400
       | -780 -1365 2028 663 -546 -156 -2184
- name: S8 by S8, 1 by 16 by 256, B Shared, B transposed, mask 0001
  given:
    tiles:
      U#1: S8 shape=16x256 layout=CUBE_M16 pe_mask=0001 valid=1x256 repeat | 28 13 47 -5 -53 -16 34
      S1: S8 valid=16x256 repeat
       | 17 -35 47 -11 18
       | 14 -46 -21 -53 -16
       | -39 -29 33 15 -22
       | -27 10 -40 25 -20
       | 54 6 56 -24 37
       | -8 -19 4 -38 -43
       | 58 -13 -57 -3 32
  run: BSTART.TMATMUL S8; B.FPATR TransB; C.B.DIMI 1, 16; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=0001; B.IOT U#1, mask=0001, <last>, ->M<1KB>; BSTOP
  expect: {tiles: {M#1: S32 shape=16x16 layout=CUBE_M16 pe_mask=0001 valid=1x16 repeat | 13899 -44959 -13021 -19871 47790 -35639 1016}}
- name: S8 by S8, 2 by 64 by 16, B Shared, B transposed, mask 0010
  given:
    tiles:
      U#1: S8 shape=16x16 layout=CUBE_M16 pe_mask=0010 valid=2x16 repeat | -19 42 -33 7 31 39 59 | 55 -22 9 -24 26 52 -20
      S1: S8 valid=64x16 repeat
       | -49 46 11 -41 57
       | -44 -9 32 -59 25
       | 13 -52 -12 34 -37
       | 10 -22 -3 -55 8
       | -7 -38 -58 56 18
       | 50 21 -43 30 -31
       | -28 45 -23 -35 53
  run: BSTART.TMATMUL S8; B.FPATR TransB; C.B.DIMI 2, 64, 16; B.IOS S1, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<4KB>; BSTOP
  expect:
    tiles:
      M#1: S32 shape=16x64 layout=CUBE_M16 pe_mask=0010 valid=2x64 repeat
       | -3077 -11537 -1362 -8283 925 10672 -586
       | 5387 7316 -5341 4964 -8623 -7044 1984
- name: S8 by S8, 1 by 32 by 64, AB Shared, A transposed, mask 1111
  given:
    tiles:
      S1: S8 valid=64x1 repeat | -20 | 6 | -42 | 2 | -29 | 44 | 9
      S2: S8 valid=64x32 repeat
       | -41 2 56 -42 -9 22 12
       | -28 29 37 4 -14 40 23
       | -5 6 21 39 -20 -30 -51
       | 50 8 18 48 -55 46 -44
       | -54 43 -10 27 15 52 -19
  run: BSTART.TMATMUL S8; B.FPATR TransA; C.B.DIMI 1, 32, 64; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<2KB>; BSTOP
  expect: {tiles: {U#1: S32 shape=16x32 layout=CUBE_M16 valid=1x32 repeat | 1479 -6077 -5075 -7718 6245 -10630 5940}}
- name: S8 by S8, 1 by 32 by 64, AB Shared, AB transposed, mask 1110
  given:
    tiles:
      S1: S8 valid=64x1 repeat | 49 | 39 | -5 | 54 | -16 | 18 | -28
      S2: S8 valid=32x64 repeat
       | -59 55 36 -8 -13
       | 38 -31 -18 -28 2
       | -44 16 47 -29 -19
       | 52 -7 12 24 56
       | 25 -51 53 -37 43
       | -48 49 -3 -39 21
       | 33 32 -14 27 17
  run: |
    BSTART.TMATMUL S8; B.FPATR RowMax, MaxAbs, TransA, TransB; C.B.DIMI 1, 32, 64; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, ->U<2KB>; B.IOT mask=1110, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#1: S32 shape=16x32 layout=CUBE_M16 pe_mask=1110 valid=1x32 repeat | 40 -6156 -6039 30196 11246 -6903 18630, M#1: S32 pe_mask=1110 | 30196}}
- name: S8 by S8, 16 by 1 by 256, AB Shared, AB transposed, mask 1100
  given:
    tiles:
      S1: S8 valid=256x16 repeat
       | -45 37 -31 -2 14
       | -34 -8 -21 4 35
       | 30 7 43 5 50
       | -51 -52 -6 49 32
       | -54 -46 -19 -28 -22
       | 47 11 39 -57 -55
       | 13 -48 -18 15 -23
      S2: S8 valid=1x256 repeat | -7 -31 24 33 -12
  run: |
    BSTART.TMATMUL S8; B.FPATR RowMax, MaxAbs, TransA, TransB; C.B.DIMI 16, 1; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, ->U<128B>; B.IOT mask=1100, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      U#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=1100 valid=16x1 repeat | -6489 | -3543 | -333 | 892 | 4621
      M#1: S32 pe_mask=1100 valid=16x1 repeat | 6489 | 3543 | 333 | 892 | 4621
- name: S8 by S8, 32 by 1 by 128, AB Shared, A transposed, mask 1111
  given:
    tiles:
      S1: S8 valid=128x32 repeat
       | 51 -54 -16 38 10
       | -49 -41 -18 -19 37
       | 11 -4 21 -42 9
       | 6 -34 32 -17 -27
       | 59 -52 53 -15 -26
       | 25 44 -28 -48 58
       | 46 8 24 56 -20
      S2: S8 valid=128x1 repeat | -37 | -45 | 38 | 26 | 3
  run: |
    BSTART.TMATMUL S8; B.FPATR RowMax, MaxAbs, TransA; C.B.DIMI 32, 1, 128; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      U#1: S32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | -11216 | 8595 | -3604 | -2480 | -1918
      M#1: S32 valid=32x1 repeat | 11216 | 8595 | 3604 | 2480 | 1918
- name: S8 by S8, 2 by 2 by 256, AB Shared, A transposed, mask 1111
  given:
    tiles:
      U#1: S32 | 6 | -22
      S1: S8 valid=256x2 repeat
       | -8 14
       | -38 -23
       | 41 -22
       | -51 29
       | -57 45
       | 32 50
       | 58 -30
      S2: S8 valid=256x2 repeat | -54 33 | -24 -49 | -42 -20 | -10 31 | -2 -11
  run: |
    BSTART.TMATMUL S8; B.FPATR RowMax, RowMaxInit, MaxAbs, TransA; C.B.DIMI 2, 2; B.DIM zero, 0x100, ->LB2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#1: S32 shape=16x2 layout=CUBE_M16 | 21766 -2538 | -61732 -1297, N#1: S32 | 21766 | 61732}}
- name: S8 by S8, 1 by 64 by 32, AB Shared, A transposed, mask 0010
  given:
    tiles:
      S1: S8 valid=32x1 repeat | -12 | -16 | 56 | -48 | -33 | -34 | -2
      S2: S8 valid=32x64 repeat
       | -23 -14 -41 49 -47 34 25
       | -24 28 32 -11 -58 -16 19
       | -36 59 -9 -2 -56 22 -17
       | 53 10 3 46 26 12 -6
       | 44 -45 52 42 -18 35 -5
  run: |
    BSTART.TMATMUL S8; B.FPATR RowMax, TransA; C.B.DIMI 1, 64, 32; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, ->U<4KB>; B.IOT mask=0010, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#1: S32 shape=16x64 layout=CUBE_M16 pe_mask=0010 valid=1x64 repeat | -544 -1185 -3384 -9454 12617 -6539 -2199, M#1: S32 pe_mask=0010 | 12617}}
- name: S8 by S8, 1 by 32 by 128, B Shared, B transposed, mask 0001
  given:
    tiles:
      U#1: S8 shape=16x128 layout=CUBE_M16 pe_mask=0001 valid=1x128 repeat | 52 -4 -28 -13 -26 -33 -34
      S1: S8 valid=32x128 repeat
       | 37 30 24 -43 44
       | -2 45 -47 55 13
       | 52 -20 51 -10 -57
       | 41 8 58 -18 -3
       | 12 -22 -34 11 -33
       | -50 -31 59 40 -21
       | -46 -56 -26 -54 15
  run: |
    BSTART.TMATMUL S8; B.FPATR RowMax, MaxAbs, TransB; C.B.DIMI 1, 32, 128; B.IOS S1, mask=0001; B.IOT U#1, mask=0001, ->M<2KB>; B.IOT mask=0001, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#1: S32 shape=16x32 layout=CUBE_M16 pe_mask=0001 valid=1x32 repeat | -24973 -21716 -3553 -23837 18716 -265 51107, N#1: S32 pe_mask=0001 | 51107}}
- name: S8 by S8, 1 by 64 by 64, B Shared, B transposed, mask 1100
  given:
    tiles:
      U#1: S8 shape=16x64 layout=CUBE_M16 pe_mask=1100 valid=1x64 repeat | 22 -33 -48 -21 -6 -41 -17
      M#1: S32 pe_mask=1100 | -31
      S1: S8 valid=64x64 repeat
       | -2 -23 4 -37 29
       | 52 -57 30 49 -27
       | -40 -58 -18 19 -17
       | 3 -22 -32 56 50
       | 26 28 45 -54 39
       | 25 12 15 -46 -48
       | -35 34 16 -9 -6
  run: |
    BSTART.TMATMUL S8; B.FPATR Group48, RowMax, GroupMax, RowMaxInit, MaxAbs, TransB; C.B.DIMI 1, 64, 64; B.IOS S1, mask=1100; B.IOT U#1, M#1, mask=1100, ->N<4KB>; B.IOT mask=1100, ->T<128B>; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=1100 | 29515
      U#2: S32 pe_mask=1100 | 29515 29515
      N#1: S32 shape=16x64 layout=CUBE_M16 pe_mask=1100 valid=1x64 repeat | 7730 -11398 29515 -11554 -22350 9352 -1539
- name: S8 by S8, 9 by 37 by 1, mask 1110
  given:
    tiles:
      U#1: S8 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 44 | -40 | 2 | -47 | 13 | 44 | -40 | 2 | -47
      M#1: S8 shape=16x40 layout=CUBE_N8 pe_mask=1110 valid=1x37 repeat | -50 -54 -49 59 -44 -39 10
  run: BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 9, 37, 1; B.IOT U#1, M#1, mask=1110, <last>, ->N<4KB>; BSTOP
  expect:
    tiles:
      N#1: S32 shape=16x38 layout=CUBE_M16 pe_mask=1110 valid=9x37 repeat
       | -2200 -2376 -2156 2596 -1936 -1716 440
       | 2000 2160 1960 -2360 1760 1560 -400
       | -100 -108 -98 118 -88 -78 20
       | 2350 2538 2303 -2773 2068 1833 -470
       | -650 -702 -637 767 -572 -507 130
- name: S8 by S8, 16 by 2 by 128, AB Shared, AB transposed, mask 1000
  given:
    tiles:
      U#1: S32 pe_mask=1000 valid=16x1 repeat | 20 | -30 | -52 | 14 | 17
      S1: S8 valid=128x16 repeat
       | -37 -40 50 59 58
       | -51 -8 -23 -36 -52
       | -11 -56 32 41 -55
       | 12 44 -2 -5 4
       | -31 -39 33 35 -27
       | -9 -20 -22 54 -38
       | -15 46 -10 -25 -3
      S2: S8 valid=2x128 repeat | 8 -9 -38 -16 54 | -57 -44 -7 19 53
  run: |
    BSTART.TMATMUL S8; B.FPATR RowMax, RowMaxInit, MaxAbs, TransA, TransB; C.B.DIMI 16, 2, 128; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT U#1, mask=1000, ->M<128B>; B.IOT mask=1000, <last>, ->N<128B>; BSTOP
  expect:
    tiles:
      M#1: S32 shape=16x2 layout=CUBE_M16 pe_mask=1000 valid=16x2 repeat
       | 1187 21809
       | -4750 4060
       | 2756 -4827
       | 5749 -10582
       | 1856 13260
      N#1: S32 pe_mask=1000 valid=16x1 repeat | 21809 | 4750 | 4827 | 10582 | 13260
- name: S8 by S8, 17 by 19 by 1, mask 0010
  given:
    tiles:
      U#1: S8 shape=32x4 layout=CUBE_M32 pe_mask=0010 valid=17x1 repeat | -2 | -33 | -46 | -3 | -18
      M#1: S8 shape=16x24 layout=CUBE_N8 pe_mask=0010 valid=1x19 repeat | -47 -31 7 -54 5 -18 -10
  run: |
    BSTART.TMATMUL S8; B.FPATR Group16, RowMax, GroupMax, MaxAbs; C.B.DIMI 17, 19, 1; B.IOT U#1, M#1, mask=0010, ->N<4KB>; B.IOT mask=0010, ->T<128B>; B.IOT mask=0010, <last>, ->U<256B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=0010 valid=17x1 repeat | 108 | 1782 | 2484 | 162 | 972
      U#2: S32 pe_mask=0010 valid=17x2 repeat | 108 | 1782 | 2484 | 162 | 972
      N#1: S32 shape=32x19 layout=CUBE_M32 pe_mask=0010 valid=17x19 repeat
       | 94 62 -14 108 -10 36 20
       | 1551 1023 -231 1782 -165 594 330
       | 2162 1426 -322 2484 -230 828 460
       | 141 93 -21 162 -15 54 30
       | 846 558 -126 972 -90 324 180
- name: S8 by S8, 5 by 11 by 67, mask 0100
  given:
    tiles:
      U#1: S8 shape=16x72 layout=CUBE_M16 pe_mask=0100 valid=5x67 repeat
       | -29 31 -45 37 46 34 -16
       | -50 -53 -55 57 15 -9 -28
       | -19 -51 21 8 10 -36 39
       | 47 -30 25 -41 -7 27 33
       | -5 20 49 -24 48 22 2
      M#1: S8 shape=80x16 layout=CUBE_N8 pe_mask=0100 valid=67x11 repeat
       | 36 39 -54 51 8 45 -55
       | -37 16 46 33 -9 -38 -17
       | 59 -10 -15 -43 -42 26 -41
       | 40 -58 44 -12 -56 -5 -25
       | -4 -19 2 7 31 -47 28
  run: BSTART.TMATMUL S8; B.FPATR Group8, GroupMax, MaxAbs; C.B.DIMI 5, 11, 67; B.IOT U#1, M#1, mask=0100, ->N<1KB>; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=0100
       | 9576 6674
       | 28234 8123
       | 4578 2291
       | 12416 3680
       | 22178 10378
      N#1: S32 shape=16x12 layout=CUBE_M16 pe_mask=0100 valid=5x11 repeat
       | 6766 -1584 1894 6674 -3556 -3982 -9576
       | -23761 6968 -4981 -8123 17722 2923 28234
       | -4258 545 368 -2291 1003 2457 4578
       | 9617 -1333 1125 3680 -7149 -184 -12416
       | 17352 -5374 4900 10378 -12046 -5300 -22178
- name: S8 by S8, 9 by 32 by 11, mask 1110
  given:
    tiles:
      U#1: S8 shape=16x16 layout=CUBE_M16 pe_mask=1110 valid=9x11 repeat
       | -7 21 -36 58 33 28 -27
       | -14 -12 -35 24 -3 50 -32
       | -15 46 -59 -41 -52 45 40
       | 49 25 8 30 -19 51 -57
       | -10 26 -53 9 -42 -34 6
      M#1: S8 shape=16x32 layout=CUBE_N8 pe_mask=1110 valid=11x32 repeat
       | 40 34 -24 41 52 -49 14
       | -57 -50 3 -6 -11 -22 58
       | 21 -54 -17 20 38 -2 53
       | -10 48 27 -59 16 18 46
       | -19 12 -4 30 28 26 -43
  run: BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 9, 32, 11; B.IOT U#1, M#1, mask=1110, <last>, ->N<2KB>; BSTOP
  expect:
    tiles:
      N#1: S32 shape=16x32 layout=CUBE_M16 pe_mask=1110 valid=9x32 repeat
       | 1866 9064 962 -2336 3720 -2309 2242
       | 4481 7006 -263 -104 870 -2646 -2123
       | -4837 -1770 2359 -6072 -7358 -4001 5915
       | 7880 5450 -2656 3087 9850 -5076 5988
       | -3092 1152 3332 -7802 -6666 -703 3722
- name: S8 by S8, 17 by 1 by 37, mask 0100
  given:
    tiles:
      U#1: S8 shape=32x40 layout=CUBE_M32 pe_mask=0100 valid=17x37 repeat
       | -7 8 30 -20 -49 -12 13
       | -32 -26 -17 57 55 -54 47
       | 22 11 56 -31 35 -25 -51
       | 28 -50 -18 19 -33 10 58
       | 45 -42 -41 -53 -36 -4 29
      M#1: S8 shape=48x8 layout=CUBE_N8 pe_mask=0100 valid=37x1 repeat | 31 | -7 | -28 | -56 | -51
  run: BSTART.TMATMUL S8; B.FPATR RowMax, MaxAbs; C.B.DIMI 17, 1, 37; B.IOT U#1, M#1, mask=0100, ->N<128B>; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=0100 valid=17x1 repeat | 3834 | 4140 | 1282 | 336 | 13011
      N#1: S32 shape=32x1 layout=CUBE_M32 pe_mask=0100 valid=17x1 repeat | 3834 | -4140 | -1282 | -336 | 13011
- name: S8 by S8, 17 by 16 by 1, mask 0100
  given:
    tiles:
      U#1: S8 shape=32x4 layout=CUBE_M32 pe_mask=0100 valid=17x1 repeat | 43 | 16 | -9 | 35 | 31
      M#1: S8 shape=16x16 layout=CUBE_N8 pe_mask=0100 valid=1x16 repeat | -2 30 -53 -31 56 3 35
  run: BSTART.TMATMUL S8; B.FPATR RowMax, MaxAbs; C.B.DIMI 17, 16, 1; B.IOT U#1, M#1, mask=0100, ->N<2KB>; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=0100 valid=17x1 repeat | 2408 | 896 | 504 | 1960 | 1736
      N#1: S32 shape=32x16 layout=CUBE_M32 pe_mask=0100 valid=17x16 repeat
       | -86 1290 -2279 -1333 2408 129 1505
       | -32 480 -848 -496 896 48 560
       | 18 -270 477 279 -504 -27 -315
       | -70 1050 -1855 -1085 1960 105 1225
       | -62 930 -1643 -961 1736 93 1085
- name: S8 by S8, 2 by 32 by 16, AB Shared, AB transposed, mask 0010
  given:
    tiles:
      S1: S8 valid=16x2 repeat | -43 -2 | -59 26 | 51 -56 | 22 41 | 17 24 | 58 49 | -9 11
      S2: S8 valid=32x16 repeat
       | -29 57 12 15 -54
       | 33 -13 3 59 35
       | 53 -55 -25 -43 16
       | 31 -6 -44 -34 -9
       | 22 24 -51 -18 -46
       | 36 -40 56 45 -21
       | -17 -26 -58 -14 20
  run: BSTART.TMATMUL S8; B.FPATR TransA, TransB; C.B.DIMI 2, 32, 16; B.IOS S1, mask=0010; B.IOS S2, mask=0010; B.IOT mask=0010, <last>, ->U<2KB>; BSTOP
  expect:
    tiles:
      U#1: S32 shape=16x32 layout=CUBE_M16 pe_mask=0010 valid=2x32 repeat
       | -3517 -1704 2367 -1941 -5396 2349 -984
       | 3069 6354 -986 1218 4591 5384 -4774
- name: S8 by S8, 9 by 11 by 37, mask 1000
  given:
    tiles:
      U#1: S8 shape=32x40 layout=CUBE_M32 pe_mask=1000 valid=9x37 repeat
       | 51 37 -7 5 33 -41 13
       | 24 12 -23 21 31 44 16
       | 25 -19 -38 54 57 -10 -18
       | 52 -34 -55 -48 6 -32 2
       | 15 35 -26 49 -39 59 -14
      M#1: S8 shape=48x16 layout=CUBE_N8 pe_mask=1000 valid=37x11 repeat
       | -37 27 -22 15 44 48 57
       | 45 43 13 -8 -21 31 11
       | -40 17 -30 35 52 -26 16
       | 34 -59 -14 56 -20 5 29
       | 3 2 -25 10 -47 23 53
  run: BSTART.TMATMUL S8; B.FPATR Group8, GroupMax; C.B.DIMI 9, 11, 37; B.IOT U#1, M#1, mask=1000, ->N<2KB>; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=1000 valid=9x2 repeat
       | 18420 10297
       | 22250 13764
       | 9682 6035
       | 6916 6916
       | 14354 8477
      N#1: S32 shape=32x11 layout=CUBE_M32 pe_mask=1000 valid=9x11 repeat
       | 233 5698 -7739 10297 2195 10966 18420
       | 277 4914 -10122 13764 1804 11649 22250
       | -1525 1388 -4775 6035 1907 4742 9682
       | -3999 -3328 6916 -10720 2130 -7387 -15504
       | 1415 4280 -6037 8477 557 8204 14354
- name: S8 by S8, 1 by 19 by 32, mask 1000
  given:
    tiles:
      U#1: S8 shape=16x32 layout=CUBE_M16 pe_mask=1000 valid=1x32 repeat | -3 -43 25 59 27 31 21
      M#1: S8 shape=32x24 layout=CUBE_N8 pe_mask=1000 valid=32x19 repeat
       | 57 -34 20 -26 25 -2 -59
       | 51 9 -19 -40 -42 -39 6
       | 38 -18 14 28 -37 56 44
       | 35 30 33 -36 -8 21 -32
       | 48 -24 10 12 50 -53 55
  run: BSTART.TMATMUL S8; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, 19, 32; B.IOT U#1, M#1, mask=1000, ->N<2KB>; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 pe_mask=1000 | 23674, N#1: S32 shape=16x20 layout=CUBE_M16 pe_mask=1000 valid=1x19 repeat | 23674 -4269 5175 -7146 -1207 -3039 287}}
- name: S8 by S8, 1 by 16 by 16, mask 1111
  given:
    tiles:
      U#1: S8 shape=32x16 layout=CUBE_M32 valid=1x16 repeat | 40 -4 -38 -39 57 45 -3
      M#1: S8 shape=16x16 layout=CUBE_N8 valid=16x16 repeat
       | 30 -43 -29 37 -44 19 16
       | -23 6 -15 -38 -9 -36 45
       | 10 28 32 4 -7 -58 -49
       | 50 -53 52 5 55 40 12
       | -21 -51 -42 8 22 -27 -35
  run: BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 1, 16, 16; B.IOT U#1, M#1, mask=1111, <last>, ->N<2KB>; BSTOP
  expect: {tiles: {N#1: S32 shape=32x16 layout=CUBE_M32 valid=1x16 repeat | -2959 -761 -5334 84 -3859 -7161 -1998}}
- name: S8 by S8, 1 by 11 by 32, mask 1110
  given:
    tiles:
      U#1: S8 shape=32x32 layout=CUBE_M32 pe_mask=1110 valid=1x32 repeat | -53 -30 13 -55 32 -51 -43
      M#1: S8 shape=32x16 layout=CUBE_N8 pe_mask=1110 valid=32x11 repeat
       | -36 -4 27 21 34 26 -17
       | 8 59 -37 -49 -3 57 52
       | -19 39 -23 -41 58 -46 -40
       | 2 14 -51 -9 43 11 -15
       | 56 6 18 -13 -55 -29 54
  run: |
    BSTART.TMATMUL S8; B.FPATR Group8, RowMax, GroupMax; C.B.DIMI 1, 11, 32; B.IOT U#1, M#1, mask=1110, ->N<2KB>; B.IOT mask=1110, ->T<128B>; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      T#1: S32 pe_mask=1110 | 17311
      U#2: S32 pe_mask=1110 | 17311 17311
      N#1: S32 shape=32x11 layout=CUBE_M32 pe_mask=1110 | 1061 -21594 11251 17311 -16427 -2767 -3521 1061 -21594 11251 17311
