id: PTO-AVS-TILE-TROWMAX-U16-001
summary: "TROWMAX: unsigned integers"
instruction: TROWMAX
origin: avs fill, with the model's results
rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
cases:
- name: U64 lines of four
  given:
    tiles:
      T#1: U64
       | 0x8000000000000000 1 0x7fffffffffffffff 0xffffffffffffffff
       | 0xfffffffffffffffe 0xffffffffffffffff 0xfffffffffffffffd 0xffffffffffffffff
       | 0x8000000000000001 0x8000000000000002 0x8000000000000000*2
       | 0x7ffffffffffffffe 0x7fffffffffffffff 0x7ffffffffffffffd 0x7fffffffffffffff
       | 3 0x0000000100000000 1 1
       | 0x8000000000000000*4
       | 0x7fffffffffffffff*4
       | 4 5 6 7
       | 7 6 5 4
       | 0xffffffffffffffff 2 0xfffffffffffffffb 3
       | 0*4
       | 0xffffffffffffffff*4
  run: BSTART.SFU TROWMAX, U64; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U64 (| 0xffffffffffffffff)*2 | 0x8000000000000002 | 0x7fffffffffffffff | 0x0000000100000000 | 0x8000000000000000 | 0x7fffffffffffffff | 7 | 7 | 0xffffffffffffffff | 0 | 0xffffffffffffffff
- name: U64 corners
  given:
    tiles:
      T#1: U64
       | 0x5555555555555555 0x5555555555555554
       | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaa8
       | 0x5555555555555555 0x5555555555555551
       | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaa2
       | 0x5555555555555545 0x5555555555555555
       | 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555515 0x5555555555555555
       | 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555455 0x5555555555555555
       | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaa8aa
       | 0x5555555555555555 0x5555555555555155
       | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaa2aa
       | 0x5555555555554555 0x5555555555555555
       | 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555551555 0x5555555555555555
       | 0xaaaaaaaaaaaa2aaa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555555 0x5555555555545555
       | 0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555515555 0x5555555555555555
       | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaa2aaaa
       | 0x5555555555555555 0x5555555555455555
       | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaa8aaaaa
       | 0x5555555555155555 0x5555555555555555
       | 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555555554555555 0x5555555555555555
       | 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555555 0x5555555551555555
       | 0xaaaaaaaaa2aaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555555 0x5555555545555555
       | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaa8aaaaaaa
       | 0x5555555515555555 0x5555555555555555
       | 0xaaaaaaaa2aaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555555 0x5555555455555555
       | 0xaaaaaaa8aaaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555555 0x5555555155555555
       | 0xaaaaaaa2aaaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555554555555555 0x5555555555555555
       | 0xaaaaaaaaaaaaaaaa 0xaaaaaa8aaaaaaaaa
       | 0x5555555555555555 0x5555551555555555
       | 0xaaaaaa2aaaaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555545555555555 0x5555555555555555
       | 0xaaaaa8aaaaaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555515555555555 0x5555555555555555
       | 0xaaaaaaaaaaaaaaaa 0xaaaaa2aaaaaaaaaa
       | 0x5555455555555555 0x5555555555555555
       | 0xaaaa8aaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555555 0x5555155555555555
       | 0xaaaa2aaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5554555555555555 0x5555555555555555
       | 0xaaa8aaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5551555555555555 0x5555555555555555
       | 0xaaaaaaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa
       | 0x5555555555555555 0x5545555555555555
       | 0xaaaaaaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa
       | 0x5515555555555555 0x5555555555555555
       | 0xaa2aaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5455555555555555 0x5555555555555555
       | 0xaaaaaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa
       | 0x5555555555555555 0x5155555555555555
       | 0xaaaaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa
       | 0x4555555555555555 0x5555555555555555
       | 0x8aaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555555 0x1555555555555555
       | 0xaaaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
  run: BSTART.SFU TROWMAX, U64; C.B.DIMI 2, 64, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: U64 valid=64x1 repeat | 0x5555555555555555 | 0xaaaaaaaaaaaaaaaa}}
- name: U32 lines of four
  given:
    tiles:
      T#1: U32
       | 0x80000000 1 0x7fffffff 0xffffffff
       | 0xfffffffe 0xffffffff 0xfffffffd 0xffffffff
       | 0x80000001 0x80000002 0x80000000*2
       | 0x7ffffffe 0x7fffffff 0x7ffffffd 0x7fffffff
       | 3 65536 1 1
       | 0x80000000*4
       | 0x7fffffff*4
       | 4 5 6 7
       | 7 6 5 4
       | 0xffffffff 2 0xfffffffb 3
       | 0*4
       | 0xffffffff*4
  run: BSTART.SFU TROWMAX, U32; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0xffffffff | 0xffffffff | 0x80000002 | 0x7fffffff | 65536 | 0x80000000 | 0x7fffffff | 7 | 7 | 0xffffffff | 0 | 0xffffffff}}
- name: U32 corners
  given:
    tiles:
      T#1: U32
       | 0x55555554 0x55555555
       | 0xaaaaaaa8 0xaaaaaaaa
       | 0x55555555 0x55555551
       | 0xaaaaaaa2 0xaaaaaaaa
       | 0x55555545 0x55555555
       | 0xaaaaaaaa 0xaaaaaa8a
       | 0x55555515 0x55555555
       | 0xaaaaaa2a 0xaaaaaaaa
       | 0x55555555 0x55555455
       | 0xaaaaa8aa 0xaaaaaaaa
       | 0x55555555 0x55555155
       | 0xaaaaa2aa 0xaaaaaaaa
       | 0x55555555 0x55554555
       | 0xaaaa8aaa 0xaaaaaaaa
       | 0x55555555 0x55551555
       | 0xaaaaaaaa 0xaaaa2aaa
       | 0x55545555 0x55555555
       | 0xaaaaaaaa 0xaaa8aaaa
       | 0x55515555 0x55555555
       | 0xaaa2aaaa 0xaaaaaaaa
       | 0x55455555 0x55555555
       | 0xaaaaaaaa 0xaa8aaaaa
       | 0x55555555 0x55155555
       | 0xaa2aaaaa 0xaaaaaaaa
       | 0x55555555 0x54555555
       | 0xaaaaaaaa 0xa8aaaaaa
       | 0x51555555 0x55555555
       | 0xaaaaaaaa 0xa2aaaaaa
       | 0x55555555 0x45555555
       | 0x8aaaaaaa 0xaaaaaaaa
       | 0x15555555 0x55555555
       | 0x2aaaaaaa 0xaaaaaaaa
  run: BSTART.SFU TROWMAX, U32; C.B.DIMI 2, 32, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 valid=32x1 repeat | 0x55555555 | 0xaaaaaaaa}}
- name: U16 lines of four
  given:
    tiles:
      T#1: U16
       | 32768 1 32767 65535
       | 65534 65535 65533 65535
       | 32769 32770 32768 32768
       | 32766 32767 32765 32767
       | 3 256 1 1
       | 32768*4
       | 32767*4
       | 4 5 6 7
       | 7 6 5 4
       | 65535 2 65531 3
       | 0*4
       | 65535*4
  run: BSTART.SFU TROWMAX, U16; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 65535 | 65535 | 32770 | 32767 | 256 | 32768 | 32767 | 7 | 7 | 65535 | 0 | 65535}}
- name: U16 corners
  given:
    tiles:
      T#1: U16
       | 21844 21845
       | 43688 43690
       | 21845 21841
       | 43690 43682
       | 21829 21845
       | 43658 43690
       | 21781 21845
       | 43562 43690
       | 21845 21589
       | 43690 43178
       | 21845 20821
       | 43690 41642
       | 21845 17749
       | 35498 43690
       | 21845 5461
       | 10922 43690
  run: BSTART.SFU TROWMAX, U16; C.B.DIMI 2, 16, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 valid=16x1 repeat | 21845 | 43690}}
- name: U8 lines of four
  given:
    tiles:
      T#1: U8
       | 128 1 127 255
       | 254 255 253 255
       | 129 130 128 128
       | 126 127 125 127
       | 3 16 1 1
       | 128*4
       | 127*4
       | 4 5 6 7
       | 7 6 5 4
       | 255 2 251 3
       | 0*4
       | 255*4
  run: BSTART.SFU TROWMAX, U8; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 255 | 255 | 130 | 127 | 16 | 128 | 127 | 7 | 7 | 255 | 0 | 255}}
- name: U8 corners
  given:
    tiles:
      T#1: U8
       | 84 85
       | 168 170
       | 81 85
       | 170 162
       | 85 69
       | 138 170
       | 85 21
       | 42 170
  run: BSTART.SFU TROWMAX, U8; C.B.DIMI 2, 8, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 valid=8x1 repeat | 85 | 170}}
