id: PTO-AVS-TILE-TREMS-SIGNED-001
summary: "TREMS: signed integers, unsigned integers"
instruction: TREMS
origin: avs fill, with the model's results
rule: The remainder of the left operand by the right has the sign of the right
given:
  tiles:
    T#1:
      dtype: S64
      shape: [4, 8]
      rows: |
        8 -8 6 -2 0x8000000000000000 0x7fffffffffffffff -1 0
        7 -7 0x3ef007ad7a8db723 0x0f43f3a68d33bc36 0x93c9e755c5801771 0x0000000100000000 0xb3c0e22f6a406335 0x7ffffffffffffffc
        0x7ffffffffffffffd 0x7ffffffffffffffe -4 -5 8 -8 6 -2
run: |
  BSTART.SFU TREMS, S64
  C.B.DIMI 8, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<256B>
  BSTOP
cases:
- name: S64 every bit, with scalar 1
  given:
    a0: 0xffffffffe0682f29
    tiles:
      T#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0x81219eb85bb06352 8 -8 6 -2 0x8000000000000000 0x7fffffffffffffff -1
          0 7 -7 0x3ef007ad7a8db723 0x0f43f3a68d33bc36 0x93c9e755c5801771 0x0000000100000000 0xb3c0e22f6a406335
          0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe -4 -5 0x81219eb85bb06352 8 -8
  expect:
    tiles:
      U#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0xfffffffffcd65e2a 0xffffffffe0682f31 -8 0xffffffffe0682f2f -2 0xfffffffff4c690d4 0xffffffffeba19e54 -1
          0 0xffffffffe0682f30 -7 0xffffffffe1e55857 0xfffffffffe21d3b2 0xffffffffe74aa37a 0xffffffffe3a9a871 0xffffffffeed3df4f
          0xffffffffeba19e51 0xffffffffeba19e52 0xffffffffeba19e53 -4 -5 0xfffffffffcd65e2a 0xffffffffe0682f31 -8
- name: S64 every bit, with scalar 2
  given:
    a0: -19
    tiles:
      T#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0x97da90ce1de4e980 8 -8 6 -2 0x8000000000000000 0x7fffffffffffffff -1
          0 7 -7 0x3ef007ad7a8db723 0x0f43f3a68d33bc36 0x93c9e755c5801771 0x0000000100000000 0xb3c0e22f6a406335
          0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe -4 -5 0x97da90ce1de4e980 8 -8
  expect:
    tiles:
      U#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          -15 -11 -8 -13 -2 -18 -2 -1
          0 -12 -7 -17 -14 -2 -13 -6
          -5 -4 -3 -4 -5 -15 -11 -8
- name: S64 awkward scalar 1
  given: {a0: -3}
  expect:
    tiles:
      U#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          -1 -2 0 -2 -2 -2 -1 0
          -2 -1 0 -2 -1 -2 -1 -2
          -1 0 -1 -2 -1 -2 0 -2
- name: S64 awkward scalar 2
  given: {a0: -1}
  expect:
    tiles:
      U#1:
        dtype: S64
        shape: [4, 8]
        rows: |
          0*8
          0*8
          0*8
- name: S32 every bit, with scalar 1
  given:
    a0: 0x2fef5767fdf7dd8d
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x4924d82c 8 -8 6 -2 0x80000000 0x7fffffff -1
          0 7 -7 0x3f456b55 0x53622df2 0x16146fd3 65536 0x6084b304
          0x7ffffffc 0x7ffffffd 0x7ffffffe -4 -5 0x4924d82c 8 -8
  run: |
    BSTART.SFU TREMS, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          0 0xfdf7dd95 -8 0xfdf7dd93 -2 0xfdf857da -31310 -1
          0 0xfdf7dd94 -7 0xfe411cf5 0xfe0c8714 0xffbaf4e2 0xfdf8dd8d 0xfefe3d74
          -31313 -31312 -31311 -4 -5 0 0xfdf7dd95 -8
- name: S32 every bit, with scalar 2
  given:
    a0: 0x9d2dced500074009
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x83c8e5cf 8 -8 6 -2 0x80000000 0x7fffffff -1
          0 7 -7 0x3f456b55 0x53622df2 0x16146fd3 65536 0x6084b304
          0x7ffffffc 0x7ffffffd 0x7ffffffe -4 -5 0x83c8e5cf 8 -8
  run: |
    BSTART.SFU TREMS, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          1 8 475137 6 475143 171752 303392 475144
          0 7 475138 40139 116338 300144 65536 15156
          303389 303390 303391 475141 475140 1 8 475137
- name: S32 awkward scalar 1
  given:
    a0: 0x40e4ffb9fffffffd
    tiles:
      T#1:
        dtype: S32
        rows: |
          8 -8 6 -2 0x80000000 0x7fffffff -1 0
          7 -7 0x3f456b55 0x53622df2 0x16146fd3 65536 0x6084b304 0x7ffffffc
          0x7ffffffd 0x7ffffffe -4 -5 8 -8 6 -2
  run: |
    BSTART.SFU TREMS, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          -1 -2 0 -2 -2 -2 -1 0
          -2 -1 0 0 -2 -2 0 -2
          -1 0 -1 -2 -1 -2 0 -2
- name: S32 awkward scalar 3
  given:
    a0: 0xa6e0e92100000003
    tiles:
      T#1:
        dtype: S32
        rows: |
          8 -8 6 -2 0x80000000 0x7fffffff -1 0
          7 -7 0x3f456b55 0x53622df2 0x16146fd3 65536 0x6084b304 0x7ffffffc
          0x7ffffffd 0x7ffffffe -4 -5 8 -8 6 -2
  run: |
    BSTART.SFU TREMS, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          2 1 0 1 1 1 2 0
          1 2 0 0 1 1 0 1
          2 0 2 1 2 1 0 1
- name: S16 every bit, with scalar 1
  given:
    a0: 0xb87c84ffbf97000b
    tiles:
      T#1:
        dtype: S16
        rows: |
          32593 8 -8 6 -2 -32768 32767 -1
          0 7 -7 -27439 2665 28653 256 -18017
          32764 32765 32766 -4 -5 32593 8 -8
  run: |
    BSTART.SFU TREMS, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          0 8 3 6 9 1 9 10
          0 7 4 6 3 9 3 1
          6 7 8 7 6 0 8 3
- name: S16 every bit, with scalar 2
  given:
    a0: 0x53696c566e5fe651
    tiles:
      T#1:
        dtype: S16
        rows: |
          -26300 8 -8 6 -2 -32768 32767 -1
          0 7 -7 -27439 2665 28653 256 -18017
          32764 32765 32766 -4 -5 -26300 8 -8
  run: |
    BSTART.SFU TREMS, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          0 -6567 -8 -6569 -2 -6468 -108 -1
          0 -6568 -7 -1139 -3910 -4222 -6319 -4867
          -111 -110 -109 -4 -5 0 -6567 -8
- name: S16 awkward scalar 1
  given:
    a0: 0x3b11acce6ec3fffd
    tiles:
      T#1:
        dtype: S16
        rows: |
          8 -8 6 -2 -32768 32767 -1 0
          7 -7 -27439 2665 28653 256 -18017 32764
          32765 32766 -4 -5 8 -8 6 -2
  run: |
    BSTART.SFU TREMS, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          -1 -2 0 -2 -2 -2 -1 0
          -2 -1 -1 -2 0 -2 -2 -2
          -1 0 -1 -2 -1 -2 0 -2
- name: S16 awkward scalar 4
  given:
    a0: 0x4b2114fc36158000
    tiles:
      T#1:
        dtype: S16
        rows: |
          8 -8 6 -2 -32768 32767 -1 0
          7 -7 -27439 2665 28653 256 -18017 32764
          32765 32766 -4 -5 8 -8 6 -2
  run: |
    BSTART.SFU TREMS, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          -32760 -8 -32762 -2 0 -1 -1 0
          -32761 -7 -27439 -30103 -4115 -32512 -18017 -4
          -3 -2 -4 -5 -32760 -8 -32762 -2
- name: S8 every bit, with scalar 1
  given:
    a0: 0xc62aa813ca70ad6b
    tiles:
      T#1:
        dtype: S8
        rows: |
          -127 8 -8 6 -2 -128 127 -1
          0 7 -7 34 -30 110 16 -62
          124 125 126 -4 -5 -127 8 -8
  run: |
    BSTART.SFU TREMS, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          87 8 99 6 105 86 20 106
          0 7 100 34 77 3 16 45
          17 18 19 103 102 87 8 99
- name: S8 every bit, with scalar 2
  given:
    a0: 0xea2f6ae60f8c3705
    tiles:
      T#1:
        dtype: S8
        rows: |
          -103 8 -8 6 -2 -128 127 -1
          0 7 -7 34 -30 110 16 -62
          124 125 126 -4 -5 -103 8 -8
  run: |
    BSTART.SFU TREMS, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          2 3 2 1 3 2 2 4
          0 2 3 4 0 0 1 3
          4 0 1 1 0 2 3 2
- name: S8 awkward scalar 1
  given:
    a0: 0x570d8f2f8e9cdbfd
    tiles:
      T#1:
        dtype: S8
        rows: |
          8 -8 6 -2 -128 127 -1 0
          7 -7 34 -30 110 16 -62 124
          125 126 -4 -5 8 -8 6 -2
  run: |
    BSTART.SFU TREMS, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          -1 -2 0 -2 -2 -2 -1 0
          -2 -1 -2 0 -1 -2 -2 -2
          -1 0 -1 -2 -1 -2 0 -2
- name: S8 awkward scalar 5
  given:
    a0: 0xfb96e6e306c9c111
    tiles:
      T#1:
        dtype: S8
        rows: |
          8 -8 6 -2 -128 127 -1 0
          7 -7 34 -30 110 16 -62 124
          125 126 -4 -5 8 -8 6 -2
  run: |
    BSTART.SFU TREMS, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          8 9 6 15 8 8 16 0
          7 10 0 4 8 16 6 5
          6 7 13 12 8 9 6 15
- name: U64 every bit, with scalar 1
  given:
    a0: 0x7995f7d
    tiles:
      T#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          0xf8ee45f09ffffe47 8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff
          0 7 0xfffffffffffffff9 0x0a2274454d7c5da3 0x7f2a5015f7ec1746 0xc03589de5df44ab1 0x0000000100000000 0x83af0ceb0b3f67a5
          0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe 0xfffffffffffffffc 0xfffffffffffffffb 0xf8ee45f09ffffe47 8 0xfffffffffffffff8
  run: |
    BSTART.SFU TREMS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          0x0000000006f55d4b 8 0x0000000003456e1f 6 0x0000000003456e25 0x00000000056f66d2 0x00000000056f66d1 0x0000000003456e26
          0 7 0x0000000003456e20 0x0000000004641100 0x0000000005f89c11 0x0000000001a0fb23 0x00000000053ab0e3 0x000000000220a047
          0x00000000056f66ce 0x00000000056f66cf 0x00000000056f66d0 0x0000000003456e23 0x0000000003456e22 0x0000000006f55d4b 8 0x0000000003456e1f
- name: U64 every bit, with scalar 2
  given:
    a0: 93
    tiles:
      T#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          0xe797c1948c96c294 8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff
          0 7 0xfffffffffffffff9 0x0a2274454d7c5da3 0x7f2a5015f7ec1746 0xc03589de5df44ab1 0x0000000100000000 0x83af0ceb0b3f67a5
          0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe 0xfffffffffffffffc 0xfffffffffffffffb 0xe797c1948c96c294 8 0xfffffffffffffff8
  run: |
    BSTART.SFU TREMS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          92 8 8 6 14 8 7 15
          0 7 9 2 69 52 4 61
          4 5 6 12 11 92 8 8
- name: U64 awkward scalar 1
  given:
    a0: -3
    tiles:
      T#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0
          7 0xfffffffffffffff9 0x0a2274454d7c5da3 0x7f2a5015f7ec1746 0xc03589de5df44ab1 0x0000000100000000 0x83af0ceb0b3f67a5 0x7ffffffffffffffc
          0x7ffffffffffffffd 0x7ffffffffffffffe 0xfffffffffffffffc 0xfffffffffffffffb 8 0xfffffffffffffff8 6 0xfffffffffffffffe
  run: |
    BSTART.SFU TREMS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          8 0xfffffffffffffff8 6 1 0x8000000000000000 0x7fffffffffffffff 2 0
          7 0xfffffffffffffff9 0x0a2274454d7c5da3 0x7f2a5015f7ec1746 0xc03589de5df44ab1 0x0000000100000000 0x83af0ceb0b3f67a5 0x7ffffffffffffffc
          0x7ffffffffffffffd 0x7ffffffffffffffe 0xfffffffffffffffc 0xfffffffffffffffb 8 0xfffffffffffffff8 6 1
- name: U64 awkward scalar 6
  given:
    a0: 1
    tiles:
      T#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0
          7 0xfffffffffffffff9 0x0a2274454d7c5da3 0x7f2a5015f7ec1746 0xc03589de5df44ab1 0x0000000100000000 0x83af0ceb0b3f67a5 0x7ffffffffffffffc
          0x7ffffffffffffffd 0x7ffffffffffffffe 0xfffffffffffffffc 0xfffffffffffffffb 8 0xfffffffffffffff8 6 0xfffffffffffffffe
  run: |
    BSTART.SFU TREMS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        shape: [4, 8]
        rows: |
          0*8
          0*8
          0*8
- name: U32 every bit, with scalar 1
  given:
    a0: 0xc667b92d02c2caa9
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xdfa21f78 8 0xfffffff8 6 0xfffffffe 0x80000000 0x7fffffff 0xffffffff
          0 7 0xfffffff9 0x330c4d4e 0xcaf33cd9 0xec2eec10 65536 0x79a3d9dd
          0x7ffffffc 0x7ffffffd 0x7ffffffe 0xfffffffc 0xfffffffb 0xdfa21f78 8 0xfffffff8
  run: |
    BSTART.SFU TREMS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          0x02c2caa8 8 0x01ff2b3c 6 0x01ff2b42 0x00ff95a2 0x00ff95a1 0x01ff2b43
          0 7 0x01ff2b3d 0x015a0d6c 0x016772a8 0x0181a1f3 65536 2688209
          0x00ff959e 0x00ff959f 0x00ff95a0 0x01ff2b40 0x01ff2b3f 0x02c2caa8 8 0x01ff2b3c
- name: U32 every bit, with scalar 2
  given:
    a0: 0xe902206b00000005
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xbade1a1a 8 0xfffffff8 6 0xfffffffe 0x80000000 0x7fffffff 0xffffffff
          0 7 0xfffffff9 0x330c4d4e 0xcaf33cd9 0xec2eec10 65536 0x79a3d9dd
          0x7ffffffc 0x7ffffffd 0x7ffffffe 0xfffffffc 0xfffffffb 0xbade1a1a 8 0xfffffff8
  run: |
    BSTART.SFU TREMS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          0 3 3 1 4 3 2 0
          0 2 4 3 2 4 1 2
          4 0 1 2 1 0 3 3
- name: U32 awkward scalar 1
  given:
    a0: 0x46af0b01fffffffd
    tiles:
      T#1:
        dtype: U32
        rows: |
          8 0xfffffff8 6 0xfffffffe 0x80000000 0x7fffffff 0xffffffff 0
          7 0xfffffff9 0x330c4d4e 0xcaf33cd9 0xec2eec10 65536 0x79a3d9dd 0x7ffffffc
          0x7ffffffd 0x7ffffffe 0xfffffffc 0xfffffffb 8 0xfffffff8 6 0xfffffffe
  run: |
    BSTART.SFU TREMS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          8 0xfffffff8 6 1 0x80000000 0x7fffffff 2 0
          7 0xfffffff9 0x330c4d4e 0xcaf33cd9 0xec2eec10 65536 0x79a3d9dd 0x7ffffffc
          0x7ffffffd 0x7ffffffe 0xfffffffc 0xfffffffb 8 0xfffffff8 6 1
- name: U32 awkward scalar 7
  given:
    a0: 0x9b6d9a677ffffffd
    tiles:
      T#1:
        dtype: U32
        rows: |
          8 0xfffffff8 6 0xfffffffe 0x80000000 0x7fffffff 0xffffffff 0
          7 0xfffffff9 0x330c4d4e 0xcaf33cd9 0xec2eec10 65536 0x79a3d9dd 0x7ffffffc
          0x7ffffffd 0x7ffffffe 0xfffffffc 0xfffffffb 8 0xfffffff8 6 0xfffffffe
  run: |
    BSTART.SFU TREMS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          8 0x7ffffffb 6 4 3 2 5 0
          7 0x7ffffffc 0x330c4d4e 0x4af33cdc 0x6c2eec13 65536 0x79a3d9dd 0x7ffffffc
          0 1 2 1 8 0x7ffffffb 6 4
- name: U16 every bit, with scalar 1
  given:
    a0: 0xda72efc6d33b0003
    tiles:
      T#1:
        dtype: U16
        rows: |
          50565 8 65528 6 65534 32768 32767 65535
          0 7 65529 34654 59163 65277 256 21938
          32764 32765 32766 65532 65531 50565 8 65528
  run: |
    BSTART.SFU TREMS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          0 2 2 0 2 2 1 0
          0 1 0 1 0 0 1 2
          1 2 0 0 2 0 2 2
- name: U16 every bit, with scalar 2
  given:
    a0: 0xb03541322bcb05a5
    tiles:
      T#1:
        dtype: U16
        rows: |
          56355 8 65528 6 65534 32768 32767 65535
          0 7 65529 34654 59163 65277 256 21938
          32764 32765 32766 65532 65531 56355 8 65528
  run: |
    BSTART.SFU TREMS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          0 8 503 6 509 978 977 510
          0 7 504 1419 1363 252 256 263
          974 975 976 507 506 0 8 503
- name: U16 awkward scalar 1
  given:
    a0: 0x61963b9a294ffffd
    tiles:
      T#1:
        dtype: U16
        rows: |
          8 65528 6 65534 32768 32767 65535 0
          7 65529 34654 59163 65277 256 21938 32764
          32765 32766 65532 65531 8 65528 6 65534
  run: |
    BSTART.SFU TREMS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          8 65528 6 1 32768 32767 2 0
          7 65529 34654 59163 65277 256 21938 32764
          32765 32766 65532 65531 8 65528 6 1
- name: U16 awkward scalar 8
  given:
    a0: 0x94975d0a96e10004
    tiles:
      T#1:
        dtype: U16
        rows: |
          8 65528 6 65534 32768 32767 65535 0
          7 65529 34654 59163 65277 256 21938 32764
          32765 32766 65532 65531 8 65528 6 65534
  run: |
    BSTART.SFU TREMS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          0 0 2 2 0 3 3 0
          3 1 2 3 1 0 2 0
          1 2 0 3 0 0 2 2
- name: U8 every bit, with scalar 1
  given:
    a0: 0xeef406a3da941f33
    tiles:
      T#1:
        dtype: U8
        rows: |
          204 8 248 6 254 128 127 255
          0 7 249 62 169 10 16 70
          124 125 126 252 251 204 8 248
  run: |
    BSTART.SFU TREMS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          0 8 44 6 50 26 25 0
          0 7 45 11 16 10 16 19
          22 23 24 48 47 0 8 44
- name: U8 every bit, with scalar 2
  given:
    a0: 0xce77e8f80c64ff03
    tiles:
      T#1:
        dtype: U8
        rows: |
          255 8 248 6 254 128 127 255
          0 7 249 62 169 10 16 70
          124 125 126 252 251 255 8 248
  run: |
    BSTART.SFU TREMS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          0 2 2 0 2 2 1 0
          0 1 0 2 1*4
          1 2 0 0 2 0 2 2
- name: U8 awkward scalar 1
  given:
    a0: 0x227fd644e33ef3fd
    tiles:
      T#1:
        dtype: U8
        rows: |
          8 248 6 254 128 127 255 0
          7 249 62 169 10 16 70 124
          125 126 252 251 8 248 6 254
  run: |
    BSTART.SFU TREMS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          8 248 6 1 128 127 2 0
          7 249 62 169 10 16 70 124
          125 126 252 251 8 248 6 1
- name: U8 awkward scalar 2
  given:
    a0: 0x130ea4ba708871ff
    tiles:
      T#1:
        dtype: U8
        rows: |
          8 248 6 254 128 127 255 0
          7 249 62 169 10 16 70 124
          125 126 252 251 8 248 6 254
  run: |
    BSTART.SFU TREMS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          8 248 6 254 128 127 0 0
          7 249 62 169 10 16 70 124
          125 126 252 251 8 248 6 254
