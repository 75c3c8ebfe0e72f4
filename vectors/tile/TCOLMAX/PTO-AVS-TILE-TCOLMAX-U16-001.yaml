id: PTO-AVS-TILE-TCOLMAX-U16-001
summary: "TCOLMAX: unsigned integers"
instruction: TCOLMAX
origin: avs fill, with the model's results
rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
cases:
- name: U64 lines of four
  given:
    tiles:
      T#1: U64
       | 0x8000000000000000 0xfffffffffffffffe 0x8000000000000001 0x7ffffffffffffffe 3 0x8000000000000000 0x7fffffffffffffff 4 7 0xffffffffffffffff 0 0xffffffffffffffff
       | 1 0xffffffffffffffff 0x8000000000000002 0x7fffffffffffffff 0x0000000100000000 0x8000000000000000 0x7fffffffffffffff 5 6 2 0 0xffffffffffffffff
       | 0x7fffffffffffffff 0xfffffffffffffffd 0x8000000000000000 0x7ffffffffffffffd 1 0x8000000000000000 0x7fffffffffffffff 6 5 0xfffffffffffffffb 0 0xffffffffffffffff
       | 0xffffffffffffffff*2 0x8000000000000000 0x7fffffffffffffff 1 0x8000000000000000 0x7fffffffffffffff 7 4 3 0 0xffffffffffffffff
  run: BSTART.SFU TCOLMAX, U64; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U64 | 0xffffffffffffffff*2 0x8000000000000002 0x7fffffffffffffff 0x0000000100000000 0x8000000000000000 0x7fffffffffffffff 7 7 0xffffffffffffffff 0 0xffffffffffffffff
- name: U64 corners
  given:
    tiles:
      T#1: U64
       | 0x5555555555555555 0xaaaaaaaaaaaaaaa8 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555545 0xaaaaaaaaaaaaaaaa 0x5555555555555515 0xaaaaaaaaaaaaaaaa 0x5555555555555455 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaa2aa 0x5555555555554555 0xaaaaaaaaaaaa8aaa 0x5555555555551555 0xaaaaaaaaaaaa2aaa 0x5555555555545555 0xaaaaaaaaaaa8aaaa 0x5555555555515555 0xaaaaaaaaaaa2aaaa 0x5555555555455555 0xaaaaaaaaaa8aaaaa 0x5555555555555555 0xaaaaaaaaaa2aaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555551555555 0xaaaaaaaaa2aaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555515555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaa8aaaaaaaa 0x5555555155555555 0xaaaaaaaaaaaaaaaa 0x5555554555555555 0xaaaaaaaaaaaaaaaa 0x5555551555555555 0xaaaaaa2aaaaaaaaa 0x5555545555555555 0xaaaaa8aaaaaaaaaa 0x5555515555555555 0xaaaaa2aaaaaaaaaa (0x5555555555555555 0xaaaaaaaaaaaaaaaa)*2 0x5554555555555555 0xaaaaaaaaaaaaaaaa 0x5551555555555555 0xaaa2aaaaaaaaaaaa 0x5555555555555555 0xaa8aaaaaaaaaaaaa 0x5515555555555555 0xaa2aaaaaaaaaaaaa 0x5455555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xa2aaaaaaaaaaaaaa 0x5555555555555555 0x8aaaaaaaaaaaaaaa 0x1555555555555555 0x2aaaaaaaaaaaaaaa
       | 0x5555555555555554 0xaaaaaaaaaaaaaaaa 0x5555555555555551 0xaaaaaaaaaaaaaaa2 0x5555555555555555 0xaaaaaaaaaaaaaa8a 0x5555555555555555 0xaaaaaaaaaaaaaa2a 0x5555555555555555 0xaaaaaaaaaaaaa8aa 0x5555555555555155 (0xaaaaaaaaaaaaaaaa 0x5555555555555555)*5 0xaaaaaaaaaaaaaaaa 0x5555555555155555 0xaaaaaaaaaaaaaaaa 0x5555555554555555 0xaaaaaaaaa8aaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555545555555 0xaaaaaaaa8aaaaaaa 0x5555555555555555 0xaaaaaaaa2aaaaaaa 0x5555555455555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaa2aaaaaaaa 0x5555555555555555 0xaaaaaa8aaaaaaaaa (0x5555555555555555 0xaaaaaaaaaaaaaaaa)*3 0x5555455555555555 0xaaaa8aaaaaaaaaaa 0x5555155555555555 0xaaaa2aaaaaaaaaaa 0x5555555555555555 0xaaa8aaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5545555555555555 (0xaaaaaaaaaaaaaaaa 0x5555555555555555)*2 0xa8aaaaaaaaaaaaaa 0x5155555555555555 0xaaaaaaaaaaaaaaaa 0x4555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
  run: BSTART.SFU TCOLMAX, U64; C.B.DIMI 64, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: U64 valid=1x64 repeat | 0x5555555555555555 0xaaaaaaaaaaaaaaaa}}
- name: U32 lines of four
  given:
    tiles:
      T#1: U32
       | 0x80000000 0xfffffffe 0x80000001 0x7ffffffe 3 0x80000000 0x7fffffff 4 7 0xffffffff 0 0xffffffff
       | 1 0xffffffff 0x80000002 0x7fffffff 65536 0x80000000 0x7fffffff 5 6 2 0 0xffffffff
       | 0x7fffffff 0xfffffffd 0x80000000 0x7ffffffd 1 0x80000000 0x7fffffff 6 5 0xfffffffb 0 0xffffffff
       | 0xffffffff*2 0x80000000 0x7fffffff 1 0x80000000 0x7fffffff 7 4 3 0 0xffffffff
  run: BSTART.SFU TCOLMAX, U32; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0xffffffff*2 0x80000002 0x7fffffff 65536 0x80000000 0x7fffffff 7 7 0xffffffff 0 0xffffffff}}
- name: U32 corners
  given:
    tiles:
      T#1: U32
       | 0x55555555 0xaaaaaaa8 0x55555551 0xaaaaaaa2 0x55555555 0xaaaaaa8a 0x55555515 0xaaaaaaaa 0x55555455 0xaaaaaaaa 0x55555155 0xaaaaa2aa 0x55554555 0xaaaa8aaa 0x55555555 0xaaaaaaaa 0x55545555 0xaaaaaaaa 0x55515555 0xaaa2aaaa 0x55555555 0xaa8aaaaa 0x55555555 0xaa2aaaaa 0x54555555 0xaaaaaaaa 0x51555555 0xa2aaaaaa 0x55555555 0x8aaaaaaa 0x15555555 0xaaaaaaaa
       | 0x55555554 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555545 0xaaaaaaaa 0x55555555 0xaaaaaa2a 0x55555555 0xaaaaa8aa (0x55555555 0xaaaaaaaa)*2 0x55551555 0xaaaa2aaa 0x55555555 0xaaa8aaaa 0x55555555 0xaaaaaaaa 0x55455555 0xaaaaaaaa 0x55155555 0xaaaaaaaa 0x55555555 0xa8aaaaaa 0x55555555 0xaaaaaaaa 0x45555555 0xaaaaaaaa 0x55555555 0x2aaaaaaa
  run: BSTART.SFU TCOLMAX, U32; C.B.DIMI 32, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 valid=1x32 repeat | 0x55555555 0xaaaaaaaa}}
- name: U16 lines of four
  given:
    tiles:
      T#1: U16
       | 32768 65534 32769 32766 3 32768 32767 4 7 65535 0 65535
       | 1 65535 32770 32767 256 32768 32767 5 6 2 0 65535
       | 32767 65533 32768 32765 1 32768 32767 6 5 65531 0 65535
       | 65535 65535 32768 32767 1 32768 32767 7 4 3 0 65535
  run: BSTART.SFU TCOLMAX, U16; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 65535 65535 32770 32767 256 32768 32767 7 7 65535 0 65535}}
- name: U16 corners
  given:
    tiles:
      T#1: U16
       | 21845 43690 21845 43682 21845 43658 21845 43690 21845 43178 21845 41642 21845 35498 21845 43690
       | 21844 43688 21841 43690 21829 43690 21781 43562 21589 43690 20821 43690 17749 43690 5461 10922
  run: BSTART.SFU TCOLMAX, U16; C.B.DIMI 16, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 valid=1x16 repeat | 21845 43690}}
- name: U8 lines of four
  given:
    tiles:
      T#1: U8
       | 128 254 129 126 3 128 127 4 7 255 0 255
       | 1 255 130 127 16 128 127 5 6 2 0 255
       | 127 253 128 125 1 128 127 6 5 251 0 255
       | 255 255 128 127 1 128 127 7 4 3 0 255
  run: BSTART.SFU TCOLMAX, U8; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 255 255 130 127 16 128 127 7 7 255 0 255}}
- name: U8 corners
  given: {tiles: {T#1: U8 | 84 170 81 162 69 170 21 42 | 85 168 85 170 85 138 85 170}}
  run: BSTART.SFU TCOLMAX, U8; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 valid=1x8 repeat | 85 170}}
