id: PTO-AVS-TILE-TSUBS-ORDER-001
summary: "TSUBS: signed integers, unsigned integers"
instruction: TSUBS
origin: avs fill, with the model's results
rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
given: {a0: 0x8000000100000005, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
run: BSTART.VEC TSUBS, S32; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
cases:
- name: S64 corners, with scalar 1
  given:
    tiles:
      T#1: &tile1 S64
       | 0xaa19a6949958fcaa 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
       | 0x0000000100000000 0x6cb0f565d4828c74 3 0x0a9a0df5c4db81b1 0xaa19a6949958fcaa 0x8000000000000000 0 -1
  run: &run2 BSTART.VEC TSUBS, S64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S64
       | 0x2a19a6939958fca5 0xfffffffefffffffb 0x7ffffffefffffffb 0x7ffffffefffffffa 0x7ffffffefffffffc 0xfffffffefffffffa 0x7ffffffefffffff9 0x7ffffffffffffffa
       | 0x7ffffffffffffffb 0xecb0f564d4828c6f 0x7ffffffefffffffe 0x8a9a0df4c4db81ac 0x2a19a6939958fca5 0xfffffffefffffffb 0x7ffffffefffffffb 0x7ffffffefffffffa
- name: S64 corners, with scalar 2
  given:
    a0: 0x7fffffffffffffff
    tiles:
      T#1: *tile1
  run: *run2
  expect:
    tiles:
      U#1: S64
       | 0x2a19a6949958fcab 1 0x8000000000000001 0x8000000000000000 0x8000000000000002 0 0x7fffffffffffffff 0x8000000100000000
       | 0x8000000100000001 0xecb0f565d4828c75 0x8000000000000004 0x8a9a0df5c4db81b2 0x2a19a6949958fcab 1 0x8000000000000001 0x8000000000000000
- name: S64 corners, with scalar 3
  given:
    a0: 1
    tiles:
      T#1: S64
       | 0 4 8 32 64 128 256 512
       | 1024 2048 4096 8192 16384 32768 65536 131072
       | 262144 524288 1048576 2097152 4194304 8388608 0x0000000001000000 0x0000000002000000
       | 0x0000000004000000 0x0000000008000000 0x0000000010000000 0x0000000020000000 0x0000000040000000 0x0000000080000000 0x0000000100000000 0x0000000200000000
       | 0x0000000400000000 0x0000000800000000 0x0000001000000000 0x0000002000000000 0x0000004000000000 0x0000008000000000 0x0000010000000000 0x0000020000000000
       | 0x0000040000000000 0x0000080000000000 0x0000100000000000 0x0000200000000000 0x0000400000000000 0x0000800000000000 0x0001000000000000 0x0002000000000000
       | 0x0004000000000000 0x0008000000000000 0x0010000000000000 0x0020000000000000 0x0040000000000000 0x0080000000000000 0x0100000000000000 0x0200000000000000
       | 0x0400000000000000 0x0800000000000000 0x1000000000000000 0x2000000000000000 0x4000000000000000 0 4 8
  run: BSTART.VEC TSUBS, S64; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    tiles:
      U#1: S64
       | -1 3 7 31 63 127 255 511
       | 1023 2047 4095 8191 16383 32767 65535 131071
       | 262143 524287 1048575 2097151 4194303 8388607 0x0000000000ffffff 0x0000000001ffffff
       | 0x0000000003ffffff 0x0000000007ffffff 0x000000000fffffff 0x000000001fffffff 0x000000003fffffff 0x000000007fffffff 0x00000000ffffffff 0x00000001ffffffff
       | 0x00000003ffffffff 0x00000007ffffffff 0x0000000fffffffff 0x0000001fffffffff 0x0000003fffffffff 0x0000007fffffffff 0x000000ffffffffff 0x000001ffffffffff
       | 0x000003ffffffffff 0x000007ffffffffff 0x00000fffffffffff 0x00001fffffffffff 0x00003fffffffffff 0x00007fffffffffff 0x0000ffffffffffff 0x0001ffffffffffff
       | 0x0003ffffffffffff 0x0007ffffffffffff 0x000fffffffffffff 0x001fffffffffffff 0x003fffffffffffff 0x007fffffffffffff 0x00ffffffffffffff 0x01ffffffffffffff
       | 0x03ffffffffffffff 0x07ffffffffffffff 0x0fffffffffffffff 0x1fffffffffffffff 0x3fffffffffffffff -1 3 7
- name: S64 corners, with scalar 4
  given: {a0: 0x8000000000000000, tiles: {T#1: &tile3 S64 | 0 1 0x7fffffffffffffff 0x8000000000000000 -1}}
  run: &run4 BSTART.VEC TSUBS, S64; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 0x8000000000000000 0x8000000000000001 -1 0 0x7fffffffffffffff}}
- name: S64 corners, with scalar 5
  given: {a0: -1, tiles: {T#1: *tile3}}
  run: *run4
  expect: {tiles: {U#1: S64 | 1 2 0x8000000000000000 0x8000000000000001 0}}
- name: S32 corners, with scalar 1
  given:
    a0: 0x65ec279380010005
    tiles:
      T#1: &tile5 S32
       | 0x6082f721 0x80000000 0 -1 1 0x7fffffff -2 65535
       | 65536 0xc2c71db1 3 0xe335e970 0x6082f721 0x80000000 0 -1
  run: &run6 BSTART.VEC TSUBS, S32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S32
       | 0xe081f71c -65541 0x7ffefffb 0x7ffefffa 0x7ffefffc -65542 0x7ffefff9 0x7ffffffa
       | 0x7ffffffb 0x42c61dac 0x7ffefffe 0x6334e96b 0xe081f71c -65541 0x7ffefffb 0x7ffefffa
- name: S32 corners, with scalar 2
  given:
    a0: 0x77c7d9abffffffff
    tiles:
      T#1: *tile5
  run: *run6
  expect:
    tiles:
      U#1: S32
       | 0x6082f722 0x80000001 1 0 2 0x80000000 -1 65536
       | 65537 0xc2c71db2 4 0xe335e971 0x6082f722 0x80000001 1 0
- name: S32 corners, with scalar 3
  given: {a0: 0xdc8eba5100000000}
  expect: {tiles: {U#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
- name: S32 corners, with scalar 4
  given:
    a0: 0xcd8b4d4f00000001
    tiles:
      T#1: S32
       | 0 1 4 8 64 256 512 1024
       | 2048 4096 8192 16384 32768 65536 131072 262144
       | 524288 1048576 2097152 4194304 8388608 0x01000000 0x02000000 0x04000000
       | 0x08000000 0x10000000 0x20000000 0x40000000 0x7fffffff 0x80000000 -128 -1
  run: BSTART.VEC TSUBS, S32; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S32
       | -1 0 3 7 63 255 511 1023
       | 2047 4095 8191 16383 32767 65535 131071 262143
       | 524287 1048575 2097151 4194303 8388607 0x00ffffff 0x01ffffff 0x03ffffff
       | 0x07ffffff 0x0fffffff 0x1fffffff 0x3fffffff 0x7ffffffe 0x7fffffff -129 -2
- name: S32 corners, with scalar 5
  given: {a0: 0xea5863af7fffffff}
  expect: {tiles: {U#1: S32 | 0x80000001 0x80000002 0 1 0x80000000}}
- name: S32 corners, with scalar 6
  given: {a0: 0x487769c380000000}
  expect: {tiles: {U#1: S32 | 0x80000000 0x80000001 -1 0 0x7fffffff}}
- name: S16 corners, with scalar 1
  given:
    a0: 0x55520c33dc338105
    tiles:
      T#1: &tile7 S16
       | -18982 -32768 0 -1 1 32767 -2 255
       | 256 13496 3 -20147 -18982 -32768 0 -1
  run: &run8 BSTART.VEC TSUBS, S16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S16
       | 13525 -261 32507 32506 32508 -262 32505 32762
       | 32763 -19533 32510 12360 13525 -261 32507 32506
- name: S16 corners, with scalar 2
  given:
    a0: 0xc6478069b6bb0101
    tiles:
      T#1: *tile7
  run: *run8
  expect:
    tiles:
      U#1: S16
       | -19239 32511 -257 -258 -256 32510 -259 -2
       | -1 13239 -254 -20404 -19239 32511 -257 -258
- name: S16 corners, with scalar 3
  given:
    a0: 0xe601a61e855b0001
    tiles:
      T#1: S16
       | 4 16 32 64 128 256 512 1024
       | 2048 4096 8192 16384 -32768 4 16 32
  run: *run8
  expect:
    tiles:
      U#1: S16
       | 3 15 31 63 127 255 511 1023
       | 2047 4095 8191 16383 32767 3 15 31
- name: S16 corners, with scalar 4
  given: {a0: 0x58dccb50e8598000, tiles: {T#1: S16 | 0 1 32767 -32768 -1}}
  run: &run9 BSTART.VEC TSUBS, S16; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -32768 -32767 -1 0 32767}}
- name: S16 corners, with scalar 5
  given: {a0: 0x937858b447fffff, tiles: {T#1: S16 | 0 1 32767 -32768 -1}}
  run: *run9
  expect: {tiles: {U#1: S16 | 1 2 -32768 -32767 0}}
- name: S8 corners, with scalar 1
  given: {a0: 0x6a2af2aca2f01795, tiles: {T#1: S8 | -39 -128 0 -1 1 127 -2 15 | 16 70 3 -3 -39 -128 0 -1}}
  run: &run10 BSTART.VEC TSUBS, S8; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S8
       | 68 -21 107 106 108 -22 105 122
       | 123 -79 110 104 68 -21 107 106
- name: S8 corners, with scalar 2
  given: {a0: 0xa178f17fdf746901, tiles: {T#1: S8 | -39 -128 0 -1 1 127 -2 15 | 16 70 3 -3 4 32 64 -39}}
  run: *run10
  expect: {tiles: {U#1: S8 | -40 127 -1 -2 0 126 -3 14 | 15 69 2 -4 3 31 63 -40}}
- name: S8 corners, with scalar 3
  given: {a0: 0x8c23e6ecda74b80, tiles: {T#1: S8 | 0 1 127 -128 -1}}
  run: &run11 BSTART.VEC TSUBS, S8; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | -128 -127 -1 0 127}}
- name: S8 corners, with scalar 4
  given: {a0: 0xfee2af205909dff, tiles: {T#1: S8 | 0 1 127 -128 -1}}
  run: *run11
  expect: {tiles: {U#1: S8 | 1 2 -128 -127 0}}
- name: U64 corners, with scalar 1
  given:
    tiles:
      T#1: &tile12 U64
       | 0x21e1dff195b4350d 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
       | 0x0000000100000000 0x8d0dd3e25dc2da3c 3 0x9c7d8562c5a924ea 0x21e1dff195b4350d 0x8000000000000000 0 0xffffffffffffffff
  run: &run13 BSTART.VEC TSUBS, U64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U64
       | 0xa1e1dff095b43508 0xfffffffefffffffb 0x7ffffffefffffffb 0x7ffffffefffffffa 0x7ffffffefffffffc 0xfffffffefffffffa 0x7ffffffefffffff9 0x7ffffffffffffffa
       | 0x7ffffffffffffffb 0x0d0dd3e15dc2da37 0x7ffffffefffffffe 0x1c7d8561c5a924e5 0xa1e1dff095b43508 0xfffffffefffffffb 0x7ffffffefffffffb 0x7ffffffefffffffa
- name: U64 corners, with scalar 2
  given:
    a0: 0x8000000000000000
    tiles:
      T#1: *tile12
  run: *run13
  expect:
    tiles:
      U#1: U64
       | 0xa1e1dff195b4350d 0 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001 0xffffffffffffffff 0x7ffffffffffffffe 0x80000000ffffffff
       | 0x8000000100000000 0x0d0dd3e25dc2da3c 0x8000000000000003 0x1c7d8562c5a924ea 0xa1e1dff195b4350d 0 0x8000000000000000 0x7fffffffffffffff
- name: U64 corners, with scalar 3
  given:
    a0: 1
    tiles:
      T#1: U64
       | 0 4 32 64 128 256 512 1024
       | 2048 4096 8192 16384 32768 65536 131072 262144
       | 524288 1048576 2097152 4194304 8388608 0x0000000001000000 0x0000000002000000 0x0000000004000000
       | 0x0000000008000000 0x0000000010000000 0x0000000020000000 0x0000000040000000 0x0000000080000000 0x0000000100000000 0x0000000200000000 0x0000000400000000
       | 0x0000000800000000 0x0000001000000000 0x0000002000000000 0x0000004000000000 0x0000008000000000 0x0000010000000000 0x0000020000000000 0x0000040000000000
       | 0x0000080000000000 0x0000100000000000 0x0000200000000000 0x0000400000000000 0x0000800000000000 0x0001000000000000 0x0002000000000000 0x0004000000000000
       | 0x0008000000000000 0x0010000000000000 0x0020000000000000 0x0040000000000000 0x0080000000000000 0x0100000000000000 0x0200000000000000 0x0400000000000000
       | 0x0800000000000000 0x1000000000000000 0x2000000000000000 0x4000000000000000 0x8000000000000000 0xfffffffffffffff0 0 4
  run: BSTART.VEC TSUBS, U64; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    tiles:
      U#1: U64
       | 0xffffffffffffffff 3 31 63 127 255 511 1023
       | 2047 4095 8191 16383 32767 65535 131071 262143
       | 524287 1048575 2097151 4194303 8388607 0x0000000000ffffff 0x0000000001ffffff 0x0000000003ffffff
       | 0x0000000007ffffff 0x000000000fffffff 0x000000001fffffff 0x000000003fffffff 0x000000007fffffff 0x00000000ffffffff 0x00000001ffffffff 0x00000003ffffffff
       | 0x00000007ffffffff 0x0000000fffffffff 0x0000001fffffffff 0x0000003fffffffff 0x0000007fffffffff 0x000000ffffffffff 0x000001ffffffffff 0x000003ffffffffff
       | 0x000007ffffffffff 0x00000fffffffffff 0x00001fffffffffff 0x00003fffffffffff 0x00007fffffffffff 0x0000ffffffffffff 0x0001ffffffffffff 0x0003ffffffffffff
       | 0x0007ffffffffffff 0x000fffffffffffff 0x001fffffffffffff 0x003fffffffffffff 0x007fffffffffffff 0x00ffffffffffffff 0x01ffffffffffffff 0x03ffffffffffffff
       | 0x07ffffffffffffff 0x0fffffffffffffff 0x1fffffffffffffff 0x3fffffffffffffff 0x7fffffffffffffff 0xffffffffffffffef 0xffffffffffffffff 3
- name: U64 corners, with scalar 4
  given: {a0: -1, tiles: {T#1: U64 | 0 1 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff}}
  run: BSTART.VEC TSUBS, U64; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 1 2 0x8000000000000000 0x8000000000000001 0}}
- name: U32 corners, with scalar 1
  given:
    a0: 0x70a88d6980010005
    tiles:
      T#1: &tile14 U32
       | 0x4e7d90c2 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
       | 65536 0xea74d5b0 3 0x01672b32 0x4e7d90c2 0x80000000 0 0xffffffff
  run: &run15 BSTART.VEC TSUBS, U32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U32
       | 0xce7c90bd 0xfffefffb 0x7ffefffb 0x7ffefffa 0x7ffefffc 0xfffefffa 0x7ffefff9 0x7ffffffa
       | 0x7ffffffb 0x6a73d5ab 0x7ffefffe 0x81662b2d 0xce7c90bd 0xfffefffb 0x7ffefffb 0x7ffefffa
- name: U32 corners, with scalar 2
  given:
    a0: 0xe8f0944100000000
    tiles:
      T#1: *tile14
  run: *run15
  expect:
    tiles:
      U#1: *tile14
- name: U32 corners, with scalar 3
  given:
    a0: 0x91eacb8900000001
    tiles:
      T#1: U32 valid=5x8 cycle | 0 1 4 8 32 64 128 256 512 1024 2048 4096 8192 16384 32768 65536 131072 262144 524288 1048576 2097152 4194304 8388608 0x01000000 0x02000000 0x04000000 0x08000000 0x10000000 0x20000000 0x40000000 0x7fffffff 0x80000000 0xffffffff
  run: BSTART.VEC TSUBS, U32; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    tiles:
      U#1: U32 valid=5x8 cycle | 0xffffffff 0 3 7 31 63 127 255 511 1023 2047 4095 8191 16383 32767 65535 131071 262143 524287 1048575 2097151 4194303 8388607 0x00ffffff 0x01ffffff 0x03ffffff 0x07ffffff 0x0fffffff 0x1fffffff 0x3fffffff 0x7ffffffe 0x7fffffff 0xfffffffe
- name: U32 corners, with scalar 4
  given: {a0: 0x82494ae77fffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
  run: &run16 BSTART.VEC TSUBS, U32; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0x80000001 0x80000002 0 1 0x80000000}}
- name: U32 corners, with scalar 5
  given: {a0: 0x98d74a980000000, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
  run: *run16
  expect: {tiles: {U#1: U32 | 0x80000000 0x80000001 0xffffffff 0 0x7fffffff}}
- name: U32 corners, with scalar 6
  given: {a0: 0x29269159ffffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
  run: *run16
  expect: {tiles: {U#1: U32 | 1 2 0x80000000 0x80000001 0}}
- name: U16 corners, with scalar 1
  given:
    a0: 0x29f42edc34818105
    tiles:
      T#1: &tile17 U16
       | 22579 32768 0 65535 1 32767 65534 255
       | 256 6393 3 33781 22579 32768 0 65535
  run: &run18 BSTART.VEC TSUBS, U16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U16
       | 55086 65275 32507 32506 32508 65274 32505 32762
       | 32763 38900 32510 752 55086 65275 32507 32506
- name: U16 corners, with scalar 2
  given:
    a0: 0xd391c181b9a97fff
    tiles:
      T#1: *tile17
  run: *run18
  expect:
    tiles:
      U#1: U16
       | 55348 1 32769 32768 32770 0 32767 33024
       | 33025 39162 32772 1014 55348 1 32769 32768
- name: U16 corners, with scalar 3
  given:
    a0: 0xc0d37b8d3ee90001
    tiles:
      T#1: U16
       | 0 4 16 32 64 128 256 512
       | 1024 2048 4096 8192 16384 0 4 16
  run: *run18
  expect:
    tiles:
      U#1: U16
       | 65535 3 15 31 63 127 255 511
       | 1023 2047 4095 8191 16383 65535 3 15
- name: U16 corners, with scalar 4
  given: {a0: 0x166a03d8368d8000, tiles: {T#1: U16 | 0 1 32767 32768 65535}}
  run: &run19 BSTART.VEC TSUBS, U16; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 32768 32769 65535 0 32767}}
- name: U16 corners, with scalar 5
  given: {a0: 0x3101f220b26fffff, tiles: {T#1: U16 | 0 1 32767 32768 65535}}
  run: *run19
  expect: {tiles: {U#1: U16 | 1 2 32768 32769 0}}
- name: U8 corners, with scalar 1
  given: {a0: 0x3482bb1fdfdd9795, tiles: {T#1: &tile20 U8 | 106 128 0 255 1 127 254 15 | 16 95 3 209 106 128 0 255}}
  run: &run21 BSTART.VEC TSUBS, U8; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U8
       | 213 235 107 106 108 234 105 122
       | 123 202 110 60 213 235 107 106
- name: U8 corners, with scalar 2
  given: {a0: 0x4df24d04d1f8f3ff, tiles: {T#1: *tile20}}
  run: *run21
  expect: {tiles: {U#1: U8 | 107 129 1 0 2 128 255 16 | 17 96 4 210 107 129 1 0}}
- name: U8 corners, with scalar 3
  given: {a0: 0xfd944f1b2ec62f01, tiles: {T#1: U8 | 0 4 64 128 240}}
  run: &run22 BSTART.VEC TSUBS, U8; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 255 3 63 127 239}}
- name: U8 corners, with scalar 4
  given: {a0: 0x512719038aa39d80, tiles: {T#1: U8 | 0 1 127 128 255}}
  run: *run22
  expect: {tiles: {U#1: U8 | 128 129 255 0 127}}
