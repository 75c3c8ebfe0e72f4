id: PTO-AVS-TILE-TMAXS-UNSIGNED-001
summary: "TMAXS: unsigned integers"
instruction: TMAXS
origin: avs fill, with the model's results
rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
given: {tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
run: BSTART.VEC TMAXS, U32; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
cases:
- name: U64 corners, with scalar 1
  given:
    a0: 0x8000000000000001
    tiles:
      T#1: &tile1 U64
       | 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000
       | 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0xc7d72539d0b94970 0x8000000000000000 0x8000000000000001 0x8000000000000002
  run: &run2 BSTART.VEC TMAXS, U64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U64
       | 0x8000000000000001*2 0x8000000000000002 0x8000000000000001 0xffffffffffffffff 0x8000000000000001*3
       | 0x8000000000000001*2 0xffffffff00000000 0x8000000000000001 0xc7d72539d0b94970 0x8000000000000001*2 0x8000000000000002
- name: U64 corners, with scalar 2
  given:
    tiles:
      T#1: *tile1
  run: *run2
  expect:
    tiles:
      U#1: *tile1
- name: U64 corners, with scalar 3
  given:
    a0: 0x5555555555555555
    tiles:
      T#1: U64
       | 0x1555555555555555 0x3555555555555555 0x4555555555555555 0x4d55555555555555 0x5155555555555555 0x5355555555555555 0x5455555555555555 0x54d5555555555555
       | 0x5515555555555555 0x5535555555555555 0x5545555555555555 0x554d555555555555 0x5551555555555555 0x5553555555555555 0x5554555555555555 0x5554d55555555555
       | 0x5555155555555555 0x5555355555555555 0x5555455555555555 0x55554d5555555555 0x5555515555555555 0x5555535555555555 0x5555545555555555 0x555554d555555555
       | 0x5555551555555555 0x5555553555555555 0x5555554555555555 0x5555554d55555555 0x5555555155555555 0x5555555355555555 0x5555555455555555 0x55555554d5555555
       | 0x5555555515555555 0x5555555535555555 0x5555555545555555 0x555555554d555555 0x5555555551555555 0x5555555553555555 0x5555555554555555 0x5555555554d55555
       | 0x5555555555155555 0x5555555555355555 0x5555555555455555 0x55555555554d5555 0x5555555555515555 0x5555555555535555 0x5555555555545555 0x555555555554d555
       | 0x5555555555551555 0x5555555555553555 0x5555555555554555 0x5555555555554d55 0x5555555555555155 0x5555555555555355 0x5555555555555455 0x55555555555554d5
       | 0x5555555555555515 0x5555555555555535 0x5555555555555545 0x555555555555554d 0x5555555555555551 0x5555555555555553 0x5555555555555557 0x5555555555555559
       | 0x555555555555555d 0x5555555555555565 0x5555555555555575 0x5555555555555595 0x55555555555555d5 0x5555555555555655 0x5555555555555755 0x5555555555555955
       | 0x5555555555555d55 0x5555555555556555 0x5555555555557555 0x5555555555559555 0x555555555555d555 0x5555555555565555 0x5555555555575555 0x5555555555595555
       | 0x55555555555d5555 0x5555555555655555 0x5555555555755555 0x5555555555955555 0x5555555555d55555 0x5555555556555555 0x5555555557555555 0x5555555559555555
       | 0x555555555d555555 0x5555555565555555 0x5555555575555555 0x5555555595555555 0x55555555d5555555 0x5555555655555555 0x5555555755555555 0x5555555955555555
       | 0x5555555d55555555 0x5555556555555555 0x5555557555555555 0x5555559555555555 0x555555d555555555 0x5555565555555555 0x5555575555555555 0x5555595555555555
       | 0x55555d5555555555 0x5555655555555555 0x5555755555555555 0x5555955555555555 0x5555d55555555555 0x5556555555555555 0x5557555555555555 0x5559555555555555
       | 0x555d555555555555 0x5565555555555555 0x5575555555555555 0x5595555555555555 0x55d5555555555555 0x5655555555555555 0x5755555555555555 0x5955555555555555
       | 0x5d55555555555555 0x6555555555555555 0x7555555555555555 0x1555555555555555 0x3555555555555555 0x4555555555555555 0x4d55555555555555 0x5155555555555555
  run: BSTART.VEC TMAXS, U64; C.B.DIMI 8, 16, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    tiles:
      U#1: U64
       (| 0x5555555555555555*8)*7
       | 0x5555555555555555*6 0x5555555555555557 0x5555555555555559
       | 0x555555555555555d 0x5555555555555565 0x5555555555555575 0x5555555555555595 0x55555555555555d5 0x5555555555555655 0x5555555555555755 0x5555555555555955
       | 0x5555555555555d55 0x5555555555556555 0x5555555555557555 0x5555555555559555 0x555555555555d555 0x5555555555565555 0x5555555555575555 0x5555555555595555
       | 0x55555555555d5555 0x5555555555655555 0x5555555555755555 0x5555555555955555 0x5555555555d55555 0x5555555556555555 0x5555555557555555 0x5555555559555555
       | 0x555555555d555555 0x5555555565555555 0x5555555575555555 0x5555555595555555 0x55555555d5555555 0x5555555655555555 0x5555555755555555 0x5555555955555555
       | 0x5555555d55555555 0x5555556555555555 0x5555557555555555 0x5555559555555555 0x555555d555555555 0x5555565555555555 0x5555575555555555 0x5555595555555555
       | 0x55555d5555555555 0x5555655555555555 0x5555755555555555 0x5555955555555555 0x5555d55555555555 0x5556555555555555 0x5557555555555555 0x5559555555555555
       | 0x555d555555555555 0x5565555555555555 0x5575555555555555 0x5595555555555555 0x55d5555555555555 0x5655555555555555 0x5755555555555555 0x5955555555555555
       | 0x5d55555555555555 0x6555555555555555 0x7555555555555555 0x5555555555555555*5
- name: U64 corners, with scalar 4
  given: {a0: 0x8000000000000000, tiles: {T#1: &tile3 U64 | 0 1 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff}}
  run: &run4 BSTART.VEC TMAXS, U64; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0x8000000000000000*4 0xffffffffffffffff}}
- name: U64 corners, with scalar 5
  given:
    a0: 0xaaaaaaaaaaaaaaaa
    tiles:
      T#1: U64
       | 0x8aaaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaaa8aaaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
       | 0xaaaa8aaaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaaa2aaaaaaaaa 0xaaaaaa8aaaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaaa8aaaaaaaa 0xaaaaaaaa2aaaaaaa
       | 0xaaaaaaaa8aaaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaaa2aaa
       | 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaae
       | 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa 0xaaaaaaaaaaabaaaa 0xaaaaaaaaaaaeaaaa
       | 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa 0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa
       | 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa 0xaaabaaaaaaaaaaaa 0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa
       | 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa 0x8aaaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa
  run: BSTART.VEC TMAXS, U64; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    tiles:
      U#1: U64
       (| 0xaaaaaaaaaaaaaaaa*8)*3
       | 0xaaaaaaaaaaaaaaaa*7 0xaaaaaaaaaaaaaaae
       | 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa 0xaaaaaaaaaaabaaaa 0xaaaaaaaaaaaeaaaa
       | 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa 0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa
       | 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa 0xaaabaaaaaaaaaaaa 0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa
       | 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa*3
- name: U64 corners, with scalar 6
  given: {a0: -1, tiles: {T#1: *tile3}}
  run: *run4
  expect: {tiles: {U#1: U64 | 0xffffffffffffffff*5}}
- name: U32 corners, with scalar 1
  given:
    a0: 0x432b907580000001
    tiles:
      T#1: &tile5 U32
       | 0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
       | 65535 65537 0xffff0000 0x7ffffffd 0x282de4e8 0x80000000 0x80000001 0x80000002
  run: &run6 BSTART.VEC TMAXS, U32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U32
       | 0x80000001*2 0x80000002 0x80000001 0xffffffff 0x80000001*3
       | 0x80000001*2 0xffff0000 0x80000001*4 0x80000002
- name: U32 corners, with scalar 2
  given:
    a0: 0xbd55f00d00000001
    tiles:
      T#1: *tile5
  run: *run6
  expect:
    tiles:
      U#1: U32
       | 0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 1 1 65536
       | 65535 65537 0xffff0000 0x7ffffffd 0x282de4e8 0x80000000 0x80000001 0x80000002
- name: U32 corners, with scalar 3
  given: {a0: 0x9e78dfb100000000}
  expect: {tiles: {U#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
- name: U32 corners, with scalar 4
  given:
    a0: 0xba1ba01b55555555
    tiles:
      T#1: U32 valid=8x8 cycle | 0x15555555 0x35555555 0x45555555 0x4d555555 0x51555555 0x53555555 0x54555555 0x54d55555 0x55155555 0x55355555 0x55455555 0x554d5555 0x55515555 0x55535555 0x55545555 0x55551555 0x55553555 0x55554555 0x55554d55 0x55555155 0x55555355 0x55555455 0x555554d5 0x55555515 0x55555535 0x55555545 0x5555554d 0x55555551 0x55555553 0x55555557 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5 0x55555655 0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555 0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555 0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555
  run: BSTART.VEC TMAXS, U32; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    tiles:
      U#1: U32 valid=8x8 cycle | 0x55555555*29 0x55555557 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5 0x55555655 0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555 0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555 0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555
- name: U32 corners, with scalar 5
  given: {a0: 0xc3aad1897fffffff}
  expect: {tiles: {U#1: U32 | 0x7fffffff*3 0x80000000 0xffffffff}}
- name: U32 corners, with scalar 6
  given: {a0: 0x5d099da580000000}
  expect: {tiles: {U#1: U32 | 0x80000000*4 0xffffffff}}
- name: U32 corners, with scalar 7
  given:
    a0: 0x2128ac89aaaaaaaa
    tiles:
      T#1: U32
       | 0x8aaaaaaa 0xa2aaaaaa 0xa8aaaaaa 0xaa2aaaaa 0xaa8aaaaa 0xaaa2aaaa 0xaaa8aaaa 0xaaaa2aaa
       | 0xaaaa8aaa 0xaaaaa2aa 0xaaaaa8aa 0xaaaaaa2a 0xaaaaaa8a 0xaaaaaaa2 0xaaaaaaa8 0xaaaaaaae
       | 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa 0xaaaeaaaa 0xaabaaaaa
       | 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa 0x8aaaaaaa 0xa2aaaaaa 0xa8aaaaaa
  run: BSTART.VEC TMAXS, U32; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U32
       | 0xaaaaaaaa*8
       | 0xaaaaaaaa*7 0xaaaaaaae
       | 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa 0xaaaeaaaa 0xaabaaaaa
       | 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa 0xaaaaaaaa*3
- name: U32 corners, with scalar 8
  given: {a0: 0x66efca7ffffffff}
  expect: {tiles: {U#1: U32 | 0xffffffff*5}}
- name: U16 corners, with scalar 1
  given:
    a0: 0x2dfade00d9918001
    tiles:
      T#1: &tile7 U16
       | 32768 32769 32770 32767 65535 0 1 256
       | 255 257 65280 32765 27938 32768 32769 32770
  run: &run8 BSTART.VEC TMAXS, U16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: U16
       | 32769 32769 32770 32769 65535 32769 32769 32769
       | 32769 32769 65280 32769*4 32770
- name: U16 corners, with scalar 2
  given:
    a0: 0xc0ffa586fe5f0100
    tiles:
      T#1: *tile7
  run: *run8
  expect:
    tiles:
      U#1: U16
       | 32768 32769 32770 32767 65535 256 256 256
       | 256 257 65280 32765 27938 32768 32769 32770
- name: U16 corners, with scalar 3
  given:
    a0: 0x8be8da90f80f5555
    tiles:
      T#1: U16 valid=4x8 cycle | 5461 13653 17749 19797 20821 21333 21781 21813 21829 21837 21841 21843 21847 21849 21853 21861 21877 21909 21973 22101 22357 22869 23893 25941 30037 54613
  run: BSTART.VEC TMAXS, U16; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 valid=4x8 cycle | 21845*12 21847 21849 21853 21861 21877 21909 21973 22101 22357 22869 23893 25941 30037 54613}}
- name: U16 corners, with scalar 4
  given: {a0: 0x418a05ae5bed8000, tiles: {T#1: U16 | 0 1 32767 32768 65535}}
  run: &run9 BSTART.VEC TMAXS, U16; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 32768*4 65535}}
- name: U16 corners, with scalar 5
  given:
    a0: 0x1c5182f89a1faaaa
    tiles:
      T#1: U16
       | 35498 41642 43178 43562 43658 43682 43688 43694
       | 43706 43754 43946 44714 47786 60074 35498 41642
  run: *run8
  expect:
    tiles:
      U#1: U16
       | 43690*7 43694
       | 43706 43754 43946 44714 47786 60074 43690 43690
- name: U16 corners, with scalar 6
  given: {a0: 0x632972c6e2d9ffff, tiles: {T#1: U16 | 0 1 32767 32768 65535}}
  run: *run9
  expect: {tiles: {U#1: U16 | 65535*5}}
- name: U8 corners, with scalar 1
  given: {a0: 0x71270024f607a181, tiles: {T#1: &tile10 U8 | 128 129 130 127 255 0 1 16 | 15 17 240 125 41 128 129 130}}
  run: &run11 BSTART.VEC TMAXS, U8; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 129 129 130 129 255 129 129 129 | 129 129 240 129*4 130}}
- name: U8 corners, with scalar 2
  given: {a0: 0xd65bed20637ef17e, tiles: {T#1: *tile10}}
  run: *run11
  expect:
    tiles:
      U#1: U8
       | 128 129 130 127 255 126 126 126
       | 126 126 240 126 126 128 129 130
- name: U8 corners, with scalar 3
  given: {a0: 0xdc17e32bd10b7f55, tiles: {T#1: U8 | 21 53 69 77 81 83 87 89 | 93 101 117 213 21 53 69 77}}
  run: *run11
  expect: {tiles: {U#1: U8 | 85*6 87 89 | 93 101 117 213 85*4}}
- name: U8 corners, with scalar 4
  given: {a0: 0x1fe7166b1e21e380, tiles: {T#1: U8 | 0 1 127 128 255}}
  run: &run12 BSTART.VEC TMAXS, U8; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 128*4 255}}
- name: U8 corners, with scalar 5
  given: {a0: 0x7415c60076e04baa, tiles: {T#1: U8 | 138 162 168 174 186 234}}
  run: BSTART.VEC TMAXS, U8; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 170 170 170 174 186 234}}
- name: U8 corners, with scalar 6
  given: {a0: 0x69eb90f3b4b1bfff, tiles: {T#1: U8 | 0 1 127 128 255}}
  run: *run12
  expect: {tiles: {U#1: U8 | 255*5}}
