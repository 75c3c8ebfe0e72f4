id: PTO-AVS-TILE-TROWMIN-S8-001
summary: "TROWMIN: signed integers"
instruction: TROWMIN
origin: avs fill, with the model's results
rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
cases:
- name: S64 lines of four
  given:
    tiles:
      T#1: S64
       | 0x8000000000000000 1 0x7fffffffffffffff -1
       | -2 -1 -3 -1
       | 0x8000000000000001 0x8000000000000002 0x8000000000000000*2
       | 0x7ffffffffffffffe 0x7fffffffffffffff 0x7ffffffffffffffd 0x7fffffffffffffff
       | 3 0x0000000100000000 1 1
       | 0x8000000000000000*4
       | 0x7fffffffffffffff*4
       | 4 5 6 7
       | 7 6 5 4
       | -1 2 -5 3
       | 0*4
       | -1*4
  run: BSTART.SFU TROWMIN, S64; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 0x8000000000000000 | -3 | 0x8000000000000000 | 0x7ffffffffffffffd | 1 | 0x8000000000000000 | 0x7fffffffffffffff | 4 | 4 | -5 | 0 | -1}}
- name: S64 corners
  given:
    tiles:
      T#1: S64
       | 0x5555555555555554 0x5555555555555555
       | 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555555 0x5555555555555551
       | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaa2
       | 0x5555555555555545 0x5555555555555555
       | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaa8a
       | 0x5555555555555515 0x5555555555555555
       | 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555555 0x5555555555555455
       | 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555155 0x5555555555555555
       | 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555555 0x5555555555554555
       | 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555555 0x5555555555551555
       | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaa2aaa
       | 0x5555555555545555 0x5555555555555555
       | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaa8aaaa
       | 0x5555555555515555 0x5555555555555555
       | 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555555 0x5555555555455555
       | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaa8aaaaa
       | 0x5555555555155555 0x5555555555555555
       | 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555555 0x5555555554555555
       | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaa8aaaaaa
       | 0x5555555555555555 0x5555555551555555
       | 0xaaaaaaaaa2aaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555555 0x5555555545555555
       | 0xaaaaaaaa8aaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555555 0x5555555515555555
       | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaa2aaaaaaa
       | 0x5555555555555555 0x5555555455555555
       | 0xaaaaaaa8aaaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555555 0x5555555155555555
       | 0xaaaaaaaaaaaaaaaa 0xaaaaaaa2aaaaaaaa
       | 0x5555554555555555 0x5555555555555555
       | 0xaaaaaa8aaaaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555551555555555 0x5555555555555555
       | 0xaaaaaa2aaaaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555555 0x5555545555555555
       | 0xaaaaaaaaaaaaaaaa 0xaaaaa8aaaaaaaaaa
       | 0x5555555555555555 0x5555515555555555
       | 0xaaaaa2aaaaaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555455555555555 0x5555555555555555
       | 0xaaaaaaaaaaaaaaaa 0xaaaa8aaaaaaaaaaa
       | 0x5555155555555555 0x5555555555555555
       | 0xaaaa2aaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5554555555555555 0x5555555555555555
       | 0xaaaaaaaaaaaaaaaa 0xaaa8aaaaaaaaaaaa
       | 0x5551555555555555 0x5555555555555555
       | 0xaaa2aaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5545555555555555 0x5555555555555555
       | 0xaa8aaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555555 0x5515555555555555
       | 0xaaaaaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa
       | 0x5555555555555555 0x5455555555555555
       | 0xa8aaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5155555555555555 0x5555555555555555
       | 0xaaaaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa
       | 0x4555555555555555 0x5555555555555555
       | 0x8aaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
       | 0x5555555555555555 0x1555555555555555
       | 0x5555555555555555 0xd555555555555555
  run: BSTART.SFU TROWMIN, S64; C.B.DIMI 2, 64, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    tiles:
      U#1: S64 | 0x5555555555555554 | 0xaaaaaaaaaaaaaaa8 | 0x5555555555555551 | 0xaaaaaaaaaaaaaaa2 | 0x5555555555555545 | 0xaaaaaaaaaaaaaa8a | 0x5555555555555515 | 0xaaaaaaaaaaaaaa2a | 0x5555555555555455 | 0xaaaaaaaaaaaaa8aa | 0x5555555555555155 | 0xaaaaaaaaaaaaa2aa | 0x5555555555554555 | 0xaaaaaaaaaaaa8aaa | 0x5555555555551555 | 0xaaaaaaaaaaaa2aaa | 0x5555555555545555 | 0xaaaaaaaaaaa8aaaa | 0x5555555555515555 | 0xaaaaaaaaaaa2aaaa | 0x5555555555455555 | 0xaaaaaaaaaa8aaaaa | 0x5555555555155555 | 0xaaaaaaaaaa2aaaaa | 0x5555555554555555 | 0xaaaaaaaaa8aaaaaa | 0x5555555551555555 | 0xaaaaaaaaa2aaaaaa | 0x5555555545555555 | 0xaaaaaaaa8aaaaaaa | 0x5555555515555555 | 0xaaaaaaaa2aaaaaaa | 0x5555555455555555 | 0xaaaaaaa8aaaaaaaa | 0x5555555155555555 | 0xaaaaaaa2aaaaaaaa | 0x5555554555555555 | 0xaaaaaa8aaaaaaaaa | 0x5555551555555555 | 0xaaaaaa2aaaaaaaaa | 0x5555545555555555 | 0xaaaaa8aaaaaaaaaa | 0x5555515555555555 | 0xaaaaa2aaaaaaaaaa | 0x5555455555555555 | 0xaaaa8aaaaaaaaaaa | 0x5555155555555555 | 0xaaaa2aaaaaaaaaaa | 0x5554555555555555 | 0xaaa8aaaaaaaaaaaa | 0x5551555555555555 | 0xaaa2aaaaaaaaaaaa | 0x5545555555555555 | 0xaa8aaaaaaaaaaaaa | 0x5515555555555555 | 0xaa2aaaaaaaaaaaaa | 0x5455555555555555 | 0xa8aaaaaaaaaaaaaa | 0x5155555555555555 | 0xa2aaaaaaaaaaaaaa | 0x4555555555555555 | 0x8aaaaaaaaaaaaaaa | 0x1555555555555555 | 0xd555555555555555
- name: S32 lines of four
  given:
    tiles:
      T#1: S32
       | 0x80000000 1 0x7fffffff -1
       | -2 -1 -3 -1
       | 0x80000001 0x80000002 0x80000000*2
       | 0x7ffffffe 0x7fffffff 0x7ffffffd 0x7fffffff
       | 3 65536 1 1
       | 0x80000000*4
       | 0x7fffffff*4
       | 4 5 6 7
       | 7 6 5 4
       | -1 2 -5 3
       | 0*4
       | -1*4
  run: BSTART.SFU TROWMIN, S32; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 0x80000000 | -3 | 0x80000000 | 0x7ffffffd | 1 | 0x80000000 | 0x7fffffff | 4 | 4 | -5 | 0 | -1}}
- name: S32 corners
  given:
    tiles:
      T#1: S32
       | 0x55555554 0x55555555
       | 0xaaaaaaaa 0xaaaaaaa8
       | 0x55555551 0x55555555
       | 0xaaaaaaa2 0xaaaaaaaa
       | 0x55555555 0x55555545
       | 0xaaaaaaaa 0xaaaaaa8a
       | 0x55555515 0x55555555
       | 0xaaaaaaaa 0xaaaaaa2a
       | 0x55555455 0x55555555
       | 0xaaaaaaaa 0xaaaaa8aa
       | 0x55555155 0x55555555
       | 0xaaaaaaaa 0xaaaaa2aa
       | 0x55554555 0x55555555
       | 0xaaaaaaaa 0xaaaa8aaa
       | 0x55555555 0x55551555
       | 0xaaaa2aaa 0xaaaaaaaa
       | 0x55555555 0x55545555
       | 0xaaaaaaaa 0xaaa8aaaa
       | 0x55515555 0x55555555
       | 0xaaaaaaaa 0xaaa2aaaa
       | 0x55555555 0x55455555
       | 0xaa8aaaaa 0xaaaaaaaa
       | 0x55555555 0x55155555
       | 0xaa2aaaaa 0xaaaaaaaa
       | 0x54555555 0x55555555
       | 0xaaaaaaaa 0xa8aaaaaa
       | 0x55555555 0x51555555
       | 0xa2aaaaaa 0xaaaaaaaa
       | 0x55555555 0x45555555
       | 0xaaaaaaaa 0x8aaaaaaa
       | 0x55555555 0x15555555
       | 0xd5555555 0x55555555
  run: BSTART.SFU TROWMIN, S32; C.B.DIMI 2, 32, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: S32 | 0x55555554 | 0xaaaaaaa8 | 0x55555551 | 0xaaaaaaa2 | 0x55555545 | 0xaaaaaa8a | 0x55555515 | 0xaaaaaa2a | 0x55555455 | 0xaaaaa8aa | 0x55555155 | 0xaaaaa2aa | 0x55554555 | 0xaaaa8aaa | 0x55551555 | 0xaaaa2aaa | 0x55545555 | 0xaaa8aaaa | 0x55515555 | 0xaaa2aaaa | 0x55455555 | 0xaa8aaaaa | 0x55155555 | 0xaa2aaaaa | 0x54555555 | 0xa8aaaaaa | 0x51555555 | 0xa2aaaaaa | 0x45555555 | 0x8aaaaaaa | 0x15555555 | 0xd5555555
- name: S16 lines of four
  given:
    tiles:
      T#1: S16
       | -32768 1 32767 -1
       | -2 -1 -3 -1
       | -32767 -32766 -32768 -32768
       | 32766 32767 32765 32767
       | 3 256 1 1
       | -32768*4
       | 32767*4
       | 4 5 6 7
       | 7 6 5 4
       | -1 2 -5 3
       | 0*4
       | -1*4
  run: BSTART.SFU TROWMIN, S16; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -32768 | -3 | -32768 | 32765 | 1 | -32768 | 32767 | 4 | 4 | -5 | 0 | -1}}
- name: S16 corners
  given:
    tiles:
      T#1: S16
       | 21845 21844
       | -21848 -21846
       | 21841 21845
       | -21846 -21854
       | 21829 21845
       | -21878 -21846
       | 21781 21845
       | -21846 -21974
       | 21589 21845
       | -21846 -22358
       | 21845 20821
       | -21846 -23894
       | 17749 21845
       | -21846 -30038
       | 5461 21845
       | -10923 21845
  run: BSTART.SFU TROWMIN, S16; C.B.DIMI 2, 16, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 21844 | -21848 | 21841 | -21854 | 21829 | -21878 | 21781 | -21974 | 21589 | -22358 | 20821 | -23894 | 17749 | -30038 | 5461 | -10923}}
- name: S8 lines of four
  given:
    tiles:
      T#1: S8
       | -128 1 127 -1
       | -2 -1 -3 -1
       | -127 -126 -128 -128
       | 126 127 125 127
       | 3 16 1 1
       | -128*4
       | 127*4
       | 4 5 6 7
       | 7 6 5 4
       | -1 2 -5 3
       | 0*4
       | -1*4
  run: BSTART.SFU TROWMIN, S8; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | -128 | -3 | -128 | 125 | 1 | -128 | 127 | 4 | 4 | -5 | 0 | -1}}
- name: S8 corners
  given:
    tiles:
      T#1: S8
       | 85 84
       | -86 -88
       | 85 81
       | -94 -86
       | 85 69
       | -118 -86
       | 85 21
       | -43 85
  run: BSTART.SFU TROWMIN, S8; C.B.DIMI 2, 8, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 84 | -88 | 81 | -94 | 69 | -118 | 21 | -43}}
