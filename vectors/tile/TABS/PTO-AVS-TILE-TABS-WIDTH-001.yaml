id: PTO-AVS-TILE-TABS-WIDTH-001
summary: "TABS: signed integers, unsigned integers"
instruction: TABS
origin: avs fill, with the model's results
rule: A float loses its sign bit and nothing else; a signed integer's magnitude wraps
cases:
- name: S64 corners
  given:
    tiles:
      T#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          0 1 -1 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000
          0xbcac8adb74ff9ece 0xb2e2ec330aff37a3 0x00000000ffffffff -2 -4 -8 -16 -32
          -64 -128 -256 -512 -1024 -2048 -4096 -8192
          -16384 -32768 -65536 -131072 -262144 -524288 0xfffffffffff00000 0xffffffffffe00000
          0xffffffffffc00000 0xffffffffff800000 0xffffffffff000000 0xfffffffffe000000 0xfffffffffc000000 0xfffffffff8000000 0xfffffffff0000000 0xffffffffe0000000
          0xffffffffc0000000 0xffffffff80000000 0xfffffffe00000000 0xfffffffc00000000 0xfffffff800000000 0xfffffff000000000 0xffffffe000000000 0xffffffc000000000
          0xffffff8000000000 0xffffff0000000000 0xfffffe0000000000 0xfffffc0000000000 0xfffff80000000000 0xfffff00000000000 0xffffe00000000000 0xffffc00000000000
          0xffff800000000000 0xffff000000000000 0xfffe000000000000 0xfffc000000000000 0xfff8000000000000 0xfff0000000000000 0xffe0000000000000 0xffc0000000000000
          0xff80000000000000 0xff00000000000000 0xfe00000000000000 0xfc00000000000000 0xf800000000000000 0xf000000000000000 0xe000000000000000 0xc000000000000000
          0x24292bd1d5eaaf95 0x5bd6d42e2a15506a 0 1 -1 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001
  run: |
    BSTART.VEC TABS, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 10, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          0 1 1 0x8000000000000000 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000000 0x0000000100000000
          0x435375248b006132 0x4d1d13ccf500c85d 0x00000000ffffffff 2 4 8 16 32
          64 128 256 512 1024 2048 4096 8192
          16384 32768 65536 131072 262144 524288 1048576 2097152
          4194304 8388608 0x0000000001000000 0x0000000002000000 0x0000000004000000 0x0000000008000000 0x0000000010000000 0x0000000020000000
          0x0000000040000000 0x0000000080000000 0x0000000200000000 0x0000000400000000 0x0000000800000000 0x0000001000000000 0x0000002000000000 0x0000004000000000
          0x0000008000000000 0x0000010000000000 0x0000020000000000 0x0000040000000000 0x0000080000000000 0x0000100000000000 0x0000200000000000 0x0000400000000000
          0x0000800000000000 0x0001000000000000 0x0002000000000000 0x0004000000000000 0x0008000000000000 0x0010000000000000 0x0020000000000000 0x0040000000000000
          0x0080000000000000 0x0100000000000000 0x0200000000000000 0x0400000000000000 0x0800000000000000 0x1000000000000000 0x2000000000000000 0x4000000000000000
          0x24292bd1d5eaaf95 0x5bd6d42e2a15506a 0 1 1 0x8000000000000000 0x7fffffffffffffff 0x7fffffffffffffff
- name: S32 corners
  given:
    tiles:
      T#1:
        dtype: S32
        shape: [8, 8]
        rows: |
          0 1 -1 0x80000000 0x7fffffff 0x80000001 65536 -65536
          0xc6083162 0xac0fee9a 65535 -2 -4 -8 -16 -32
          -64 -128 -256 -512 -1024 -2048 -4096 -8192
          -16384 -32768 -131072 -262144 -524288 0xfff00000 0xffe00000 0xffc00000
          0xff800000 0xff000000 0xfe000000 0xfc000000 0xf8000000 0xf0000000 0xe0000000 0xc0000000
          0x60dfa4c7 0x1f205b38 0 1 -1 0x80000000 0x7fffffff 0x80000001
  run: |
    BSTART.VEC TABS, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        shape: [8, 8]
        rows: |
          0 1 1 0x80000000 0x7fffffff 0x7fffffff 65536 65536
          0x39f7ce9e 0x53f01166 65535 2 4 8 16 32
          64 128 256 512 1024 2048 4096 8192
          16384 32768 131072 262144 524288 1048576 2097152 4194304
          8388608 0x01000000 0x02000000 0x04000000 0x08000000 0x10000000 0x20000000 0x40000000
          0x60dfa4c7 0x1f205b38 0 1 1 0x80000000 0x7fffffff 0x7fffffff
- name: S16 corners
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          0 1 -1 -32768 32767 -32767 256 -256
          -23836 -11951 255 -2 -4 -8 -16 -32
          -64 -128 -512 -1024 -2048 -4096 -8192 -16384
          27607 5160 0 1 -1 -32768 32767 -32767
  run: |
    BSTART.VEC TABS, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          0 1 1 -32768 32767 32767 256 256
          23836 11951 255 2 4 8 16 32
          64 128 512 1024 2048 4096 8192 16384
          27607 5160 0 1 1 -32768 32767 32767
- name: S8 corners
  given:
    tiles:
      T#1: {dtype: S8, shape: [32, 8], valid: [32, 8], cycle: 0, step: 1}
  run: |
    BSTART.VEC TABS, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 32, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        shape: [32, 8]
        rows: |
          0 1 2 3 4 5 6 7
          8 9 10 11 12 13 14 15
          16 17 18 19 20 21 22 23
          24 25 26 27 28 29 30 31
          32 33 34 35 36 37 38 39
          40 41 42 43 44 45 46 47
          48 49 50 51 52 53 54 55
          56 57 58 59 60 61 62 63
          64 65 66 67 68 69 70 71
          72 73 74 75 76 77 78 79
          80 81 82 83 84 85 86 87
          88 89 90 91 92 93 94 95
          96 97 98 99 100 101 102 103
          104 105 106 107 108 109 110 111
          112 113 114 115 116 117 118 119
          120 121 122 123 124 125 126 127
          -128 127 126 125 124 123 122 121
          120 119 118 117 116 115 114 113
          112 111 110 109 108 107 106 105
          104 103 102 101 100 99 98 97
          96 95 94 93 92 91 90 89
          88 87 86 85 84 83 82 81
          80 79 78 77 76 75 74 73
          72 71 70 69 68 67 66 65
          64 63 62 61 60 59 58 57
          56 55 54 53 52 51 50 49
          48 47 46 45 44 43 42 41
          40 39 38 37 36 35 34 33
          32 31 30 29 28 27 26 25
          24 23 22 21 20 19 18 17
          16 15 14 13 12 11 10 9
          8 7 6 5 4 3 2 1
- name: U64 corners
  given:
    tiles:
      T#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          0 1 0xffffffffffffffff 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000
          0x15b64ad67ae2f70e 0x50d56b28e2f269dc 0x00000000ffffffff 0xfffffffffffffffe 0xfffffffffffffffc 0xfffffffffffffff8 0xfffffffffffffff0 0xffffffffffffffe0
          0xffffffffffffffc0 0xffffffffffffff80 0xffffffffffffff00 0xfffffffffffffe00 0xfffffffffffffc00 0xfffffffffffff800 0xfffffffffffff000 0xffffffffffffe000
          0xffffffffffffc000 0xffffffffffff8000 0xffffffffffff0000 0xfffffffffffe0000 0xfffffffffffc0000 0xfffffffffff80000 0xfffffffffff00000 0xffffffffffe00000
          0xffffffffffc00000 0xffffffffff800000 0xffffffffff000000 0xfffffffffe000000 0xfffffffffc000000 0xfffffffff8000000 0xfffffffff0000000 0xffffffffe0000000
          0xffffffffc0000000 0xffffffff80000000 0xfffffffe00000000 0xfffffffc00000000 0xfffffff800000000 0xfffffff000000000 0xffffffe000000000 0xffffffc000000000
          0xffffff8000000000 0xffffff0000000000 0xfffffe0000000000 0xfffffc0000000000 0xfffff80000000000 0xfffff00000000000 0xffffe00000000000 0xffffc00000000000
          0xffff800000000000 0xffff000000000000 0xfffe000000000000 0xfffc000000000000 0xfff8000000000000 0xfff0000000000000 0xffe0000000000000 0xffc0000000000000
          0xff80000000000000 0xff00000000000000 0xfe00000000000000 0xfc00000000000000 0xf800000000000000 0xf000000000000000 0xe000000000000000 0xc000000000000000
          0x52153423134f078c 0x2deacbdcecb0f873 0 1 0xffffffffffffffff 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001
  run: |
    BSTART.VEC TABS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 10, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          0 1 0xffffffffffffffff 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000
          0x15b64ad67ae2f70e 0x50d56b28e2f269dc 0x00000000ffffffff 0xfffffffffffffffe 0xfffffffffffffffc 0xfffffffffffffff8 0xfffffffffffffff0 0xffffffffffffffe0
          0xffffffffffffffc0 0xffffffffffffff80 0xffffffffffffff00 0xfffffffffffffe00 0xfffffffffffffc00 0xfffffffffffff800 0xfffffffffffff000 0xffffffffffffe000
          0xffffffffffffc000 0xffffffffffff8000 0xffffffffffff0000 0xfffffffffffe0000 0xfffffffffffc0000 0xfffffffffff80000 0xfffffffffff00000 0xffffffffffe00000
          0xffffffffffc00000 0xffffffffff800000 0xffffffffff000000 0xfffffffffe000000 0xfffffffffc000000 0xfffffffff8000000 0xfffffffff0000000 0xffffffffe0000000
          0xffffffffc0000000 0xffffffff80000000 0xfffffffe00000000 0xfffffffc00000000 0xfffffff800000000 0xfffffff000000000 0xffffffe000000000 0xffffffc000000000
          0xffffff8000000000 0xffffff0000000000 0xfffffe0000000000 0xfffffc0000000000 0xfffff80000000000 0xfffff00000000000 0xffffe00000000000 0xffffc00000000000
          0xffff800000000000 0xffff000000000000 0xfffe000000000000 0xfffc000000000000 0xfff8000000000000 0xfff0000000000000 0xffe0000000000000 0xffc0000000000000
          0xff80000000000000 0xff00000000000000 0xfe00000000000000 0xfc00000000000000 0xf800000000000000 0xf000000000000000 0xe000000000000000 0xc000000000000000
          0x52153423134f078c 0x2deacbdcecb0f873 0 1 0xffffffffffffffff 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001
- name: U32 corners
  given:
    tiles:
      T#1:
        dtype: U32
        shape: [8, 8]
        rows: |
          0 1 0xffffffff 0x80000000 0x7fffffff 0x80000001 65536 0xffff0000
          0x4ce80ffd 0x69d3487f 65535 0xfffffffe 0xfffffffc 0xfffffff8 0xfffffff0 0xffffffe0
          0xffffffc0 0xffffff80 0xffffff00 0xfffffe00 0xfffffc00 0xfffff800 0xfffff000 0xffffe000
          0xffffc000 0xffff8000 0xfffe0000 0xfffc0000 0xfff80000 0xfff00000 0xffe00000 0xffc00000
          0xff800000 0xff000000 0xfe000000 0xfc000000 0xf8000000 0xf0000000 0xe0000000 0xc0000000
          0x510b4a87 0x2ef4b578 0 1 0xffffffff 0x80000000 0x7fffffff 0x80000001
  run: |
    BSTART.VEC TABS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        shape: [8, 8]
        rows: |
          0 1 0xffffffff 0x80000000 0x7fffffff 0x80000001 65536 0xffff0000
          0x4ce80ffd 0x69d3487f 65535 0xfffffffe 0xfffffffc 0xfffffff8 0xfffffff0 0xffffffe0
          0xffffffc0 0xffffff80 0xffffff00 0xfffffe00 0xfffffc00 0xfffff800 0xfffff000 0xffffe000
          0xffffc000 0xffff8000 0xfffe0000 0xfffc0000 0xfff80000 0xfff00000 0xffe00000 0xffc00000
          0xff800000 0xff000000 0xfe000000 0xfc000000 0xf8000000 0xf0000000 0xe0000000 0xc0000000
          0x510b4a87 0x2ef4b578 0 1 0xffffffff 0x80000000 0x7fffffff 0x80000001
- name: U16 corners
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          0 1 65535 32768 32767 32769 256 65280
          57172 36778 255 65534 65532 65528 65520 65504
          65472 65408 65024 64512 63488 61440 57344 49152
          17918 14849 0 1 65535 32768 32767 32769
  run: |
    BSTART.VEC TABS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          0 1 65535 32768 32767 32769 256 65280
          57172 36778 255 65534 65532 65528 65520 65504
          65472 65408 65024 64512 63488 61440 57344 49152
          17918 14849 0 1 65535 32768 32767 32769
- name: U8 corners
  given:
    tiles:
      T#1: {dtype: U8, shape: [32, 8], valid: [32, 8], cycle: 0, step: 1}
  run: |
    BSTART.VEC TABS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 32, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, shape: [32, 8], valid: [32, 8], cycle: 0, step: 1}
