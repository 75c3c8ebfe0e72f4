id: PTO-AVS-TILE-TSHR-SIGNED-001
summary: "TSHR: signed integers, unsigned integers"
instruction: TSHR
origin: avs fill, with the model's results
rule: The left operand shifts right by the right, modulo the element's width, and a signed one keeps its sign
cases:
- name: S64 corners, part 1
  given:
    tiles:
      T#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          0x4ba9a59a7d2aef84 0x8000000000000009 -1 0x7fffffffffffffff 1 0x8000000000000000 0x7fffffffffffffff 0x51ced6b2d3d88b52
          0xa765289c76ee00fb 0x8000000000000000 1 -2 0x61f7c9ba4c32c724 -8 0x0000000100000000 6
          0xa6f24924d0133796 0x8000000000000000 1 5 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3
          0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3
          0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3
          0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3
          0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3
          0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3
          0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3
          0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3
          0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d 0x9481ec163b59f6f3 0x6b7e13e9c4a6090d*4
          0x6b7e13e9c4a6090d*8
          0x6b7e13e9c4a6090d*8
          0x6b7e13e9c4a6090d*8
          0x6b7e13e9c4a6090d*8
          0x6b7e13e9c4a6090d*8
      U#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          67*4 -1*4
          64*4 0x8000000000000002*4
          0*5 1 2 3
          4 5 6 7 8 9 10 11
          12 13 14 15 16 17 18 19
          20 21 22 23 24 25 26 27
          28 29 30 31 32 33 34 35
          36 37 38 39 40 41 42 43
          44 45 46 47 48 49 50 51
          52 53 54 55 56 57 58 59
          60 61 62 63 65 129 257 513
          1025 2049 4097 8193 16385 32769 65537 131073
          262145 524289 1048577 2097153 4194305 8388609 0x0000000001000001 0x0000000002000001
          0x0000000004000001 0x0000000008000001 0x0000000010000001 0x0000000020000001 0x0000000040000001 0x0000000080000001 0x0000000100000001 0x0000000200000001
          0x0000000400000001 0x0000000800000001 0x0000001000000001 0x0000002000000001 0x0000004000000001 0x0000008000000001 0x0000010000000001 0x0000020000000001
          0x0000040000000001 0x0000080000000001 0x0000100000000001 0x0000200000000001 0x0000400000000001 0x0000800000000001 0x0001000000000001 0x0002000000000001
  run: |
    BSTART.VEC TSHR, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          0x097534b34fa55df0 0xf000000000000001 -1 0x0fffffffffffffff 0 -1 0 0
          0xa765289c76ee00fb 0x8000000000000000 1 -2 0x187df26e930cb1c9 -2 0x0000000040000000 1
          0xa6f24924d0133796 0x8000000000000000 1 5 0x6b7e13e9c4a6090d 0xca40f60b1dacfb79 0x1adf84fa71298243 0xf2903d82c76b3ede
          0x06b7e13e9c4a6090 0xfca40f60b1dacfb7 0x01adf84fa7129824 0xff2903d82c76b3ed 0x006b7e13e9c4a609 0xffca40f60b1dacfb 0x001adf84fa712982 0xfff2903d82c76b3e
          0x0006b7e13e9c4a60 0xfffca40f60b1dacf 0x0001adf84fa71298 0xffff2903d82c76b3 0x00006b7e13e9c4a6 0xffffca40f60b1dac 0x00001adf84fa7129 0xfffff2903d82c76b
          0x000006b7e13e9c4a 0xfffffca40f60b1da 0x000001adf84fa712 0xffffff2903d82c76 0x0000006b7e13e9c4 0xffffffca40f60b1d 0x0000001adf84fa71 0xfffffff2903d82c7
          0x00000006b7e13e9c 0xfffffffca40f60b1 0x00000001adf84fa7 0xffffffff2903d82c 0x000000006b7e13e9 0xffffffffca40f60b 0x000000001adf84fa 0xfffffffff2903d82
          0x0000000006b7e13e 0xfffffffffca40f60 0x0000000001adf84f 0xffffffffff2903d8 7044627 0xffffffffffca40f6 1761156 -880579
          440289 -220145 110072 -55037 27518 -13760 6879 -3440
          1719 -860 429 -215 107 -54 26 -14
          6 -4 1 -1 0x35bf09f4e2530486*4
          0x35bf09f4e2530486*8
          0x35bf09f4e2530486*8
          0x35bf09f4e2530486*8
          0x35bf09f4e2530486*8
          0x35bf09f4e2530486*8
- name: S64 corners, part 2
  given:
    tiles:
      T#1:
        dtype: S64
        rows: |
          0x6b7e13e9c4a6090d*8
          0x6b7e13e9c4a6090d*8
      U#1:
        dtype: S64
        rows: |
          0x0004000000000001 0x0008000000000001 0x0010000000000001 0x0020000000000001 0x0040000000000001 0x0080000000000001 0x0100000000000001 0x0200000000000001
          0x0400000000000001 0x0800000000000001 0x1000000000000001 0x2000000000000001 0x4000000000000001 0x8000000000000001 0x0004000000000001 0x0008000000000001
  run: |
    BSTART.VEC TSHR, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S64
        rows: |
          0x35bf09f4e2530486*8
          0x35bf09f4e2530486*8
- name: S32 corners
  given:
    tiles:
      T#1:
        dtype: S32
        shape: [16, 8]
        rows: |
          0xe0f2eda6 0x80000009 -1 0x7fffffff 1 0x80000000 0x7fffffff 0xd2e644f0
          0xac28190b 0x80000000 1 -2 0xcb30e1c1 -8 65536 6
          0x504df866 0x80000000 1 5 0xeeebc2f1 0x11143d0f 0xeeebc2f1 0x11143d0f
          0xeeebc2f1 0x11143d0f 0xeeebc2f1 0x11143d0f 0xeeebc2f1 0x11143d0f 0xeeebc2f1 0x11143d0f
          0xeeebc2f1 0x11143d0f 0xeeebc2f1 0x11143d0f 0xeeebc2f1 0x11143d0f 0xeeebc2f1 0x11143d0f
          0xeeebc2f1 0x11143d0f 0xeeebc2f1 0x11143d0f 0xeeebc2f1 0x11143d0f 0xeeebc2f1 0x11143d0f
          0xeeebc2f1 0x11143d0f 0xeeebc2f1 0x11143d0f 0xeeebc2f1*4
          0xeeebc2f1*8
          0xeeebc2f1*8
          0xeeebc2f1*7 0xe0f2eda6
      U#1:
        dtype: S32
        shape: [16, 8]
        rows: |
          35*4 -1*4
          32*4 0x80000002*4
          0*5 1 2 3
          4 5 6 7 8 9 10 11
          12 13 14 15 16 17 18 19
          20 21 22 23 24 25 26 27
          28 29 30 31 33 65 129 257
          513 1025 2049 4097 8193 16385 32769 65537
          131073 262145 524289 1048577 2097153 4194305 8388609 0x01000001
          0x02000001 0x04000001 0x08000001 0x10000001 0x20000001 0x40000001 0x80000001 35
  run: |
    BSTART.VEC TSHR, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 10, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S32
        shape: [16, 8]
        rows: |
          0xfc1e5db4 0xf0000001 -1 0x0fffffff 0 -1 0 -1
          0xac28190b 0x80000000 1 -2 0xf2cc3870 -2 16384 1
          0x504df866 0x80000000 1 5 0xeeebc2f1 0x088a1e87 0xfbbaf0bc 0x022287a1
          0xfeeebc2f 8954344 0xffbbaf0b 2238586 0xffeeebc2 559646 -279824 139911
          -69956 34977 -17489 8744 -4373 2186 -1094 546
          -274 136 -69 34 -18 8 -5 2
          -2 0 -1 0 0xf775e178*4
          0xf775e178*8
          0xf775e178*8
          0xf775e178*7 0xfc1e5db4
- name: S16 corners
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          12891 -32759 -1 32767 1 -32768 32767 3627
          20112 -32768 1 -2 -3252 -8 256 6
          26230 -32768 1 5 14999 -14999 14999 -14999
          14999 -14999 14999 -14999 14999 -14999 14999 -14999
          14999 -14999 14999 -14999 14999*4
          14999*8
      U#1:
        dtype: S16
        rows: |
          19*4 -1*4
          16*4 -32766*4
          0*5 1 2 3
          4 5 6 7 8 9 10 11
          12 13 14 15 17 33 65 129
          257 513 1025 2049 4097 8193 16385 -32767
  run: |
    BSTART.VEC TSHR, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          1611 -4095 -1 4095 0 -1 0 0
          20112 -32768 1 -2 -813 -2 64 1
          26230 -32768 1 5 14999 -7500 3749 -1875
          937 -469 234 -118 58 -30 14 -8
          3 -2 0 -1 7499*4
          7499*8
- name: S8 corners
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          -50 -119 -1 127 1 -128 127 -116
          24 -128 1 -2 -45 -8 16 6
          15 -128 1 5 109 -109 109 -109
          109 -109 109 -109 109*4
          109 -50 -119 -1 127 1 -128 127
      U#1:
        dtype: S8
        rows: |
          11*4 -1*4
          8*4 -126*4
          0*5 1 2 3
          4 5 6 7 9 17 33 65
          -127 11*4 -1 -1 -1
  run: |
    BSTART.VEC TSHR, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S8
        rows: |
          -7 -15 -1 15 0 -1 0 -1
          24 -128 1 -2 -12 -2 4 1
          15 -128 1 5 109 -55 27 -14
          6 -4 1 -1 54*4
          54 -7 -15 -1 15 0 -1 0
- name: U64 corners, part 1
  given:
    tiles:
      T#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          0x307d0c2a9070e27e 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0x7fffffffffffffff 0xe7e1aa44c10a7244
          0xbee9205a30b3ab3a 0x8000000000000000 1 0xfffffffffffffffe 0xd80056b07fb7ad35 0xfffffffffffffff8 0x0000000100000000 6
          0xb4b90970a548fbfe 0x8000000000000000 1 5 0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1
          0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1
          0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1
          0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1
          0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1
          0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1
          0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1
          0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1
          0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f 0x82b316aee459e9b1 0x7d4ce9511ba6164f*4
          0x7d4ce9511ba6164f*8
          0x7d4ce9511ba6164f*8
          0x7d4ce9511ba6164f*8
          0x7d4ce9511ba6164f*8
          0x7d4ce9511ba6164f*8
      U#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          67*4 0xffffffffffffffff*4
          64*4 0x8000000000000002*4
          0*5 1 2 3
          4 5 6 7 8 9 10 11
          12 13 14 15 16 17 18 19
          20 21 22 23 24 25 26 27
          28 29 30 31 32 33 34 35
          36 37 38 39 40 41 42 43
          44 45 46 47 48 49 50 51
          52 53 54 55 56 57 58 59
          60 61 62 63 65 129 257 513
          1025 2049 4097 8193 16385 32769 65537 131073
          262145 524289 1048577 2097153 4194305 8388609 0x0000000001000001 0x0000000002000001
          0x0000000004000001 0x0000000008000001 0x0000000010000001 0x0000000020000001 0x0000000040000001 0x0000000080000001 0x0000000100000001 0x0000000200000001
          0x0000000400000001 0x0000000800000001 0x0000001000000001 0x0000002000000001 0x0000004000000001 0x0000008000000001 0x0000010000000001 0x0000020000000001
          0x0000040000000001 0x0000080000000001 0x0000100000000001 0x0000200000000001 0x0000400000000001 0x0000800000000001 0x0001000000000001 0x0002000000000001
  run: |
    BSTART.VEC TSHR, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          0x060fa185520e1c4f 0x1000000000000001 0x1fffffffffffffff 0x0fffffffffffffff 0 1 0 1
          0xbee9205a30b3ab3a 0x8000000000000000 1 0xfffffffffffffffe 0x360015ac1fedeb4d 0x3ffffffffffffffe 0x0000000040000000 1
          0xb4b90970a548fbfe 0x8000000000000000 1 5 0x7d4ce9511ba6164f 0x41598b57722cf4d8 0x1f533a5446e98593 0x105662d5dc8b3d36
          0x07d4ce9511ba6164 0x041598b57722cf4d 0x01f533a5446e9859 0x0105662d5dc8b3d3 0x007d4ce9511ba616 0x0041598b57722cf4 0x001f533a5446e985 0x00105662d5dc8b3d
          0x0007d4ce9511ba61 0x00041598b57722cf 0x0001f533a5446e98 0x000105662d5dc8b3 0x00007d4ce9511ba6 0x000041598b57722c 0x00001f533a5446e9 0x0000105662d5dc8b
          0x000007d4ce9511ba 0x0000041598b57722 0x000001f533a5446e 0x00000105662d5dc8 0x0000007d4ce9511b 0x00000041598b5772 0x0000001f533a5446 0x000000105662d5dc
          0x00000007d4ce9511 0x000000041598b577 0x00000001f533a544 0x0000000105662d5d 0x000000007d4ce951 0x0000000041598b57 0x000000001f533a54 0x00000000105662d5
          0x0000000007d4ce95 0x00000000041598b5 0x0000000001f533a5 0x000000000105662d 8211689 4282763 2052922 1070690
          513230 267672 128307 66918 32076 16729 8019 4182
          2004 1045 501 261 125 65 31 16
          7 4 1 1 0x3ea674a88dd30b27*4
          0x3ea674a88dd30b27*8
          0x3ea674a88dd30b27*8
          0x3ea674a88dd30b27*8
          0x3ea674a88dd30b27*8
          0x3ea674a88dd30b27*8
- name: U64 corners, part 2
  given:
    tiles:
      T#1:
        dtype: U64
        rows: |
          0x7d4ce9511ba6164f*8
          0x7d4ce9511ba6164f*8
      U#1:
        dtype: U64
        rows: |
          0x0004000000000001 0x0008000000000001 0x0010000000000001 0x0020000000000001 0x0040000000000001 0x0080000000000001 0x0100000000000001 0x0200000000000001
          0x0400000000000001 0x0800000000000001 0x1000000000000001 0x2000000000000001 0x4000000000000001 0x8000000000000001 0x0004000000000001 0x0008000000000001
  run: |
    BSTART.VEC TSHR, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U64
        rows: |
          0x3ea674a88dd30b27*8
          0x3ea674a88dd30b27*8
- name: U32 corners
  given:
    tiles:
      T#1:
        dtype: U32
        shape: [16, 8]
        rows: |
          0x3c04c37a 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0x7fffffff 0x55ed2eec
          0xdba875ca 0x80000000 1 0xfffffffe 0x2bb6ebe9 0xfffffff8 65536 6
          0x1b20f150 0x80000000 1 5 0xca6a6159 0x35959ea7 0xca6a6159 0x35959ea7
          0xca6a6159 0x35959ea7 0xca6a6159 0x35959ea7 0xca6a6159 0x35959ea7 0xca6a6159 0x35959ea7
          0xca6a6159 0x35959ea7 0xca6a6159 0x35959ea7 0xca6a6159 0x35959ea7 0xca6a6159 0x35959ea7
          0xca6a6159 0x35959ea7 0xca6a6159 0x35959ea7 0xca6a6159 0x35959ea7 0xca6a6159 0x35959ea7
          0xca6a6159 0x35959ea7 0xca6a6159 0x35959ea7 0xca6a6159*4
          0xca6a6159*8
          0xca6a6159*8
          0xca6a6159*7 0x3c04c37a
      U#1:
        dtype: U32
        shape: [16, 8]
        rows: |
          35*4 0xffffffff*4
          32*4 0x80000002*4
          0*5 1 2 3
          4 5 6 7 8 9 10 11
          12 13 14 15 16 17 18 19
          20 21 22 23 24 25 26 27
          28 29 30 31 33 65 129 257
          513 1025 2049 4097 8193 16385 32769 65537
          131073 262145 524289 1048577 2097153 4194305 8388609 0x01000001
          0x02000001 0x04000001 0x08000001 0x10000001 0x20000001 0x40000001 0x80000001 35
  run: |
    BSTART.VEC TSHR, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 10, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U32
        shape: [16, 8]
        rows: |
          0x0780986f 0x10000001 0x1fffffff 0x0fffffff 0 1 0 0
          0xdba875ca 0x80000000 1 0xfffffffe 0x0aedbafa 0x3ffffffe 16384 1
          0x1b20f150 0x80000000 1 5 0xca6a6159 0x1acacf53 0x329a9856 0x06b2b3d4
          0x0ca6a615 0x01acacf5 0x0329a985 7023421 0x00ca6a61 1755855 3316376 438963
          829094 109740 207273 27435 51818 6858 12954 1714
          3238 428 809 107 202 26 50 6
          12 1 3 0 0x653530ac*4
          0x653530ac*8
          0x653530ac*8
          0x653530ac*7 0x0780986f
- name: U16 corners
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          61148 32777 65535 32767 1 32768 32767 56077
          43841 32768 1 65534 52119 65528 256 6
          57920 32768 1 5 453 65083 453 65083
          453 65083 453 65083 453 65083 453 65083
          453 65083 453 65083 453*4
          453*8
      U#1:
        dtype: U16
        rows: |
          19*4 65535*4
          16*4 32770*4
          0*5 1 2 3
          4 5 6 7 8 9 10 11
          12 13 14 15 17 33 65 129
          257 513 1025 2049 4097 8193 16385 32769
  run: |
    BSTART.VEC TSHR, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U16
        rows: |
          7643 4097 8191 4095 0 1 0 1
          43841 32768 1 65534 13029 16382 64 1
          57920 32768 1 5 453 32541 113 8135
          28 2033 7 508 1 127 0 31
          0 7 0 1 226*4
          226*8
- name: U8 corners
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          106 137 255 127 1 128 127 236
          237 128 1 254 54 248 16 6
          97 128 1 5 149 107 149 107
          149 107 149 107 149*4
          149 106 137 255 127 1 128 127
      U#1:
        dtype: U8
        rows: |
          11*4 255*4
          8*4 130*4
          0*5 1 2 3
          4 5 6 7 9 17 33 65
          129 11*4 255 255 255
  run: |
    BSTART.VEC TSHR, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U8
        rows: |
          13 17 31 15 0 1 0 1
          237 128 1 254 13 62 4 1
          97 128 1 5 149 53 37 13
          9 3 2 0 74*4
          74 13 17 31 15 0 1 0
