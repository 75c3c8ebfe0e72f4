id: PTO-AVS-TILE-TNOT-WIDTH-001
summary: "TNOT: signed integers, unsigned integers"
instruction: TNOT
origin: avs fill, with the model's results
rule: Each bit is the NOT of the operands' bits
cases:
- name: S64 corners
  given:
    tiles:
      T#1: S64 valid=10x8 cycle | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000 0x3c5565176ab9f57c 0xf24c5b3ca872fef4 0x00000000ffffffff -2 -4 -8 -16 -32 -64 -128 -256 -512 -1024 -2048 -4096 -8192 -16384 -32768 -65536 -131072 -262144 -524288 0xfffffffffff00000 0xffffffffffe00000 0xffffffffffc00000 0xffffffffff800000 0xffffffffff000000 0xfffffffffe000000 0xfffffffffc000000 0xfffffffff8000000 0xfffffffff0000000 0xffffffffe0000000 0xffffffffc0000000 0xffffffff80000000 0xfffffffe00000000 0xfffffffc00000000 0xfffffff800000000 0xfffffff000000000 0xffffffe000000000 0xffffffc000000000 0xffffff8000000000 0xffffff0000000000 0xfffffe0000000000 0xfffffc0000000000 0xfffff80000000000 0xfffff00000000000 0xffffe00000000000 0xffffc00000000000 0xffff800000000000 0xffff000000000000 0xfffe000000000000 0xfffc000000000000 0xfff8000000000000 0xfff0000000000000 0xffe0000000000000 0xffc0000000000000 0xff80000000000000 0xff00000000000000 0xfe00000000000000 0xfc00000000000000 0xf800000000000000 0xf000000000000000 0xe000000000000000 0xc000000000000000 0x741230a02dd85fde 0x0bedcf5fd227a021
  run: BSTART.VEC TNOT, S64; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    tiles:
      U#1: S64 valid=10x8 cycle | -1 -2 0 0x7fffffffffffffff 0x8000000000000000 0x7ffffffffffffffe 0xfffffffeffffffff 0x00000000ffffffff 0xc3aa9ae895460a83 0x0db3a4c3578d010b 0xffffffff00000000 1 3 7 15 31 63 127 255 511 1023 2047 4095 8191 16383 32767 65535 131071 262143 524287 1048575 2097151 4194303 8388607 0x0000000000ffffff 0x0000000001ffffff 0x0000000003ffffff 0x0000000007ffffff 0x000000000fffffff 0x000000001fffffff 0x000000003fffffff 0x000000007fffffff 0x00000001ffffffff 0x00000003ffffffff 0x00000007ffffffff 0x0000000fffffffff 0x0000001fffffffff 0x0000003fffffffff 0x0000007fffffffff 0x000000ffffffffff 0x000001ffffffffff 0x000003ffffffffff 0x000007ffffffffff 0x00000fffffffffff 0x00001fffffffffff 0x00003fffffffffff 0x00007fffffffffff 0x0000ffffffffffff 0x0001ffffffffffff 0x0003ffffffffffff 0x0007ffffffffffff 0x000fffffffffffff 0x001fffffffffffff 0x003fffffffffffff 0x007fffffffffffff 0x00ffffffffffffff 0x01ffffffffffffff 0x03ffffffffffffff 0x07ffffffffffffff 0x0fffffffffffffff 0x1fffffffffffffff 0x3fffffffffffffff 0x8bedcf5fd227a021 0xf41230a02dd85fde
- name: S32 corners
  given:
    tiles:
      T#1: S32 valid=6x8 cycle | 0 1 -1 0x80000000 0x7fffffff 0x80000001 65536 -65536 0x9c741011 0x089760d5 65535 -2 -4 -8 -16 -32 -64 -128 -256 -512 -1024 -2048 -4096 -8192 -16384 -32768 -131072 -262144 -524288 0xfff00000 0xffe00000 0xffc00000 0xff800000 0xff000000 0xfe000000 0xfc000000 0xf8000000 0xf0000000 0xe0000000 0xc0000000 0x55342959 0x2acbd6a6
  run: BSTART.VEC TNOT, S32; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    tiles:
      U#1: S32 valid=6x8 cycle | -1 -2 0 0x7fffffff 0x80000000 0x7ffffffe -65537 65535 0x638befee 0xf7689f2a -65536 1 3 7 15 31 63 127 255 511 1023 2047 4095 8191 16383 32767 131071 262143 524287 1048575 2097151 4194303 8388607 0x00ffffff 0x01ffffff 0x03ffffff 0x07ffffff 0x0fffffff 0x1fffffff 0x3fffffff 0xaacbd6a6 0xd5342959
- name: S16 corners
  given:
    tiles:
      T#1: S16 valid=4x8 cycle | 0 1 -1 -32768 32767 -32767 256 -256 -6736 -14208 255 -2 -4 -8 -16 -32 -64 -128 -512 -1024 -2048 -4096 -8192 -16384 3666 29101
  run: BSTART.VEC TNOT, S16; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 valid=4x8 cycle | -1 -2 0 32767 -32768 32766 -257 255 6735 14207 -256 1 3 7 15 31 63 127 511 1023 2047 4095 8191 16383 -3667 -29102}}
- name: S8 corners
  given: {tiles: {T#1: S8 valid=32x8 cycle step=1 | 0}}
  run: BSTART.VEC TNOT, S8; C.B.DIMI 8, 32, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: S8 valid=32x8 cycle step=-1 | -1}}
- name: U64 corners
  given:
    tiles:
      T#1: U64 valid=10x8 cycle | 0 1 0xffffffffffffffff 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000 0x7f9ff40d96ecd8de 0xbd6b960e8f0b94a1 0x00000000ffffffff 0xfffffffffffffffe 0xfffffffffffffffc 0xfffffffffffffff8 0xfffffffffffffff0 0xffffffffffffffe0 0xffffffffffffffc0 0xffffffffffffff80 0xffffffffffffff00 0xfffffffffffffe00 0xfffffffffffffc00 0xfffffffffffff800 0xfffffffffffff000 0xffffffffffffe000 0xffffffffffffc000 0xffffffffffff8000 0xffffffffffff0000 0xfffffffffffe0000 0xfffffffffffc0000 0xfffffffffff80000 0xfffffffffff00000 0xffffffffffe00000 0xffffffffffc00000 0xffffffffff800000 0xffffffffff000000 0xfffffffffe000000 0xfffffffffc000000 0xfffffffff8000000 0xfffffffff0000000 0xffffffffe0000000 0xffffffffc0000000 0xffffffff80000000 0xfffffffe00000000 0xfffffffc00000000 0xfffffff800000000 0xfffffff000000000 0xffffffe000000000 0xffffffc000000000 0xffffff8000000000 0xffffff0000000000 0xfffffe0000000000 0xfffffc0000000000 0xfffff80000000000 0xfffff00000000000 0xffffe00000000000 0xffffc00000000000 0xffff800000000000 0xffff000000000000 0xfffe000000000000 0xfffc000000000000 0xfff8000000000000 0xfff0000000000000 0xffe0000000000000 0xffc0000000000000 0xff80000000000000 0xff00000000000000 0xfe00000000000000 0xfc00000000000000 0xf800000000000000 0xf000000000000000 0xe000000000000000 0xc000000000000000 0x3a7bb9f2d4af7ca9 0x4584460d2b508356
  run: BSTART.VEC TNOT, U64; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    tiles:
      U#1: U64 valid=10x8 cycle | 0xffffffffffffffff 0xfffffffffffffffe 0 0x7fffffffffffffff 0x8000000000000000 0x7ffffffffffffffe 0xfffffffeffffffff 0x00000000ffffffff 0x80600bf269132721 0x429469f170f46b5e 0xffffffff00000000 1 3 7 15 31 63 127 255 511 1023 2047 4095 8191 16383 32767 65535 131071 262143 524287 1048575 2097151 4194303 8388607 0x0000000000ffffff 0x0000000001ffffff 0x0000000003ffffff 0x0000000007ffffff 0x000000000fffffff 0x000000001fffffff 0x000000003fffffff 0x000000007fffffff 0x00000001ffffffff 0x00000003ffffffff 0x00000007ffffffff 0x0000000fffffffff 0x0000001fffffffff 0x0000003fffffffff 0x0000007fffffffff 0x000000ffffffffff 0x000001ffffffffff 0x000003ffffffffff 0x000007ffffffffff 0x00000fffffffffff 0x00001fffffffffff 0x00003fffffffffff 0x00007fffffffffff 0x0000ffffffffffff 0x0001ffffffffffff 0x0003ffffffffffff 0x0007ffffffffffff 0x000fffffffffffff 0x001fffffffffffff 0x003fffffffffffff 0x007fffffffffffff 0x00ffffffffffffff 0x01ffffffffffffff 0x03ffffffffffffff 0x07ffffffffffffff 0x0fffffffffffffff 0x1fffffffffffffff 0x3fffffffffffffff 0xc584460d2b508356 0xba7bb9f2d4af7ca9
- name: U32 corners
  given:
    tiles:
      T#1: U32 valid=6x8 cycle | 0 1 0xffffffff 0x80000000 0x7fffffff 0x80000001 65536 0xffff0000 0xde58da22 0x8038fa39 65535 0xfffffffe 0xfffffffc 0xfffffff8 0xfffffff0 0xffffffe0 0xffffffc0 0xffffff80 0xffffff00 0xfffffe00 0xfffffc00 0xfffff800 0xfffff000 0xffffe000 0xffffc000 0xffff8000 0xfffe0000 0xfffc0000 0xfff80000 0xfff00000 0xffe00000 0xffc00000 0xff800000 0xff000000 0xfe000000 0xfc000000 0xf8000000 0xf0000000 0xe0000000 0xc0000000 0x26d87d80 0x5927827f
  run: BSTART.VEC TNOT, U32; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    tiles:
      U#1: U32 valid=6x8 cycle | 0xffffffff 0xfffffffe 0 0x7fffffff 0x80000000 0x7ffffffe 0xfffeffff 65535 0x21a725dd 0x7fc705c6 0xffff0000 1 3 7 15 31 63 127 255 511 1023 2047 4095 8191 16383 32767 131071 262143 524287 1048575 2097151 4194303 8388607 0x00ffffff 0x01ffffff 0x03ffffff 0x07ffffff 0x0fffffff 0x1fffffff 0x3fffffff 0xd927827f 0xa6d87d80
- name: U16 corners
  given:
    tiles:
      T#1: U16 valid=4x8 cycle | 0 1 65535 32768 32767 32769 256 65280 47926 27308 255 65534 65532 65528 65520 65504 65472 65408 65024 64512 63488 61440 57344 49152 16464 16303
  run: BSTART.VEC TNOT, U16; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 valid=4x8 cycle | 65535 65534 0 32767 32768 32766 65279 255 17609 38227 65280 1 3 7 15 31 63 127 511 1023 2047 4095 8191 16383 49071 49232}}
- name: U8 corners
  given: {tiles: {T#1: U8 valid=32x8 cycle step=1 | 0}}
  run: BSTART.VEC TNOT, U8; C.B.DIMI 8, 32, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: U8 valid=32x8 cycle step=-1 | 255}}
