id: PTO-AVS-TILE-TRELU-SIGNED-001
summary: "TRELU: signed integers, unsigned integers"
instruction: TRELU
origin: avs fill, with the model's results
rule: Negative values and -0 become +0, and a NaN the canonical one
cases:
- name: S64 corners
  given:
    tiles:
      T#1: S64 valid=10x8 cycle | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000 0xcf2a0ffd4aeda09a 0xf2fdf4d91d7ad64a 0x00000000ffffffff -2 -4 -8 -16 -32 -64 -128 -256 -512 -1024 -2048 -4096 -8192 -16384 -32768 -65536 -131072 -262144 -524288 0xfffffffffff00000 0xffffffffffe00000 0xffffffffffc00000 0xffffffffff800000 0xffffffffff000000 0xfffffffffe000000 0xfffffffffc000000 0xfffffffff8000000 0xfffffffff0000000 0xffffffffe0000000 0xffffffffc0000000 0xffffffff80000000 0xfffffffe00000000 0xfffffffc00000000 0xfffffff800000000 0xfffffff000000000 0xffffffe000000000 0xffffffc000000000 0xffffff8000000000 0xffffff0000000000 0xfffffe0000000000 0xfffffc0000000000 0xfffff80000000000 0xfffff00000000000 0xffffe00000000000 0xffffc00000000000 0xffff800000000000 0xffff000000000000 0xfffe000000000000 0xfffc000000000000 0xfff8000000000000 0xfff0000000000000 0xffe0000000000000 0xffc0000000000000 0xff80000000000000 0xff00000000000000 0xfe00000000000000 0xfc00000000000000 0xf800000000000000 0xf000000000000000 0xe000000000000000 0xc000000000000000 0x1ce399e658a20b84 0x631c6619a75df47b
  run: BSTART.VEC TRELU, S64; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: S64 valid=10x8 cycle | 0 1 0 0 0x7fffffffffffffff 0 0x0000000100000000 0 0 0 0x00000000ffffffff 0*61 0x1ce399e658a20b84 0x631c6619a75df47b}}
- name: S32 corners
  given:
    tiles:
      T#1: S32 valid=6x8 cycle | 0 1 -1 0x80000000 0x7fffffff 0x80000001 65536 -65536 0xf8170e5e 0x20a32b2a 65535 -2 -4 -8 -16 -32 -64 -128 -256 -512 -1024 -2048 -4096 -8192 -16384 -32768 -131072 -262144 -524288 0xfff00000 0xffe00000 0xffc00000 0xff800000 0xff000000 0xfe000000 0xfc000000 0xf8000000 0xf0000000 0xe0000000 0xc0000000 0x5b3ccc9f 0x24c33360
  run: BSTART.VEC TRELU, S32; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: S32 valid=6x8 cycle | 0 1 0 0 0x7fffffff 0 65536 0 0 0x20a32b2a 65535 0*29 0x5b3ccc9f 0x24c33360}}
- name: S16 corners
  given:
    tiles:
      T#1: S16 valid=4x8 cycle | 0 1 -1 -32768 32767 -32767 256 -256 -27390 15498 255 -2 -4 -8 -16 -32 -64 -128 -512 -1024 -2048 -4096 -8192 -16384 1342 31425
  run: BSTART.VEC TRELU, S16; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 valid=4x8 cycle | 0 1 0 0 32767 0 256 0 0 15498 255 0*13 1342 31425}}
- name: S8 corners
  given: {tiles: {T#1: S8 valid=32x8 cycle step=1 | 0}}
  run: BSTART.VEC TRELU, S8; C.B.DIMI 8, 32, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    tiles:
      U#1: S8
       | 0 1 2 3 4 5 6 7
       | 8 9 10 11 12 13 14 15
       | 16 17 18 19 20 21 22 23
       | 24 25 26 27 28 29 30 31
       | 32 33 34 35 36 37 38 39
       | 40 41 42 43 44 45 46 47
       | 48 49 50 51 52 53 54 55
       | 56 57 58 59 60 61 62 63
       | 64 65 66 67 68 69 70 71
       | 72 73 74 75 76 77 78 79
       | 80 81 82 83 84 85 86 87
       | 88 89 90 91 92 93 94 95
       | 96 97 98 99 100 101 102 103
       | 104 105 106 107 108 109 110 111
       | 112 113 114 115 116 117 118 119
       | 120 121 122 123 124 125 126 127
       (| 0*8)*16
- name: U64 corners
  given:
    tiles:
      T#1: &tile1 U64 valid=10x8 cycle | 0 1 0xffffffffffffffff 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000 0x0023d720b5a27f3b 0x79f4501b81f8477f 0x00000000ffffffff 0xfffffffffffffffe 0xfffffffffffffffc 0xfffffffffffffff8 0xfffffffffffffff0 0xffffffffffffffe0 0xffffffffffffffc0 0xffffffffffffff80 0xffffffffffffff00 0xfffffffffffffe00 0xfffffffffffffc00 0xfffffffffffff800 0xfffffffffffff000 0xffffffffffffe000 0xffffffffffffc000 0xffffffffffff8000 0xffffffffffff0000 0xfffffffffffe0000 0xfffffffffffc0000 0xfffffffffff80000 0xfffffffffff00000 0xffffffffffe00000 0xffffffffffc00000 0xffffffffff800000 0xffffffffff000000 0xfffffffffe000000 0xfffffffffc000000 0xfffffffff8000000 0xfffffffff0000000 0xffffffffe0000000 0xffffffffc0000000 0xffffffff80000000 0xfffffffe00000000 0xfffffffc00000000 0xfffffff800000000 0xfffffff000000000 0xffffffe000000000 0xffffffc000000000 0xffffff8000000000 0xffffff0000000000 0xfffffe0000000000 0xfffffc0000000000 0xfffff80000000000 0xfffff00000000000 0xffffe00000000000 0xffffc00000000000 0xffff800000000000 0xffff000000000000 0xfffe000000000000 0xfffc000000000000 0xfff8000000000000 0xfff0000000000000 0xffe0000000000000 0xffc0000000000000 0xff80000000000000 0xff00000000000000 0xfe00000000000000 0xfc00000000000000 0xf800000000000000 0xf000000000000000 0xe000000000000000 0xc000000000000000 0x6c5d6fff3735c25a 0x13a29000c8ca3da5
  run: BSTART.VEC TRELU, U64; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    tiles:
      U#1: *tile1
- name: U32 corners
  given:
    tiles:
      T#1: &tile2 U32 valid=6x8 cycle | 0 1 0xffffffff 0x80000000 0x7fffffff 0x80000001 65536 0xffff0000 0xf6678826 0xd248ac3f 65535 0xfffffffe 0xfffffffc 0xfffffff8 0xfffffff0 0xffffffe0 0xffffffc0 0xffffff80 0xffffff00 0xfffffe00 0xfffffc00 0xfffff800 0xfffff000 0xffffe000 0xffffc000 0xffff8000 0xfffe0000 0xfffc0000 0xfff80000 0xfff00000 0xffe00000 0xffc00000 0xff800000 0xff000000 0xfe000000 0xfc000000 0xf8000000 0xf0000000 0xe0000000 0xc0000000 0x6772d7bf 0x188d2840
  run: BSTART.VEC TRELU, U32; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    tiles:
      U#1: *tile2
- name: U16 corners
  given:
    tiles:
      T#1: &tile3 U16 valid=4x8 cycle | 0 1 65535 32768 32767 32769 256 65280 37634 9860 255 65534 65532 65528 65520 65504 65472 65408 65024 64512 63488 61440 57344 49152 8132 24635
  run: BSTART.VEC TRELU, U16; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: *tile3
- name: U8 corners
  given: {tiles: {T#1: U8 valid=32x8 cycle step=1 | 0}}
  run: BSTART.VEC TRELU, U8; C.B.DIMI 8, 32, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: U8 valid=32x8 cycle step=1 | 0}}
