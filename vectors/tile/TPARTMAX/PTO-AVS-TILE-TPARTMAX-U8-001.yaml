id: PTO-AVS-TILE-TPARTMAX-U8-001
summary: "TPARTMAX: unsigned integers"
instruction: TPARTMAX
origin: avs fill, with the model's results
rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
cases:
- name: U32 corners
  given:
    tiles:
      T#1: U32
       | 0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
       | 65535 65537 1 0xffff0000 0x7fffffff 0x7ffffffd 0x85c89c53 0xffffffff
       | 0x80000000 0x7fffffff 0 0xffffffff 0 0xffffffff 1 0x80000000
       | 0x7fffffff*2 0x80000000 0 0x15555555 0x35555555 0x45555555 0x4d555555
       | 0x51555555 0x53555555 0x54555555 0x54d55555 0x55155555 0x55355555 0x55455555 0x554d5555
       | 0x55515555 0x55535555 0x55551555 0x55553555 0x55554555 0x55554d55 0x55555155 0x55555355
       | 0x55555455 0x555554d5 0x55555515 0x55555535 0x55555545 0x5555554d 0x55555551 0x55555553
       | 0x55555557 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5 0x55555655
       | 0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555
       | 0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555
       | 0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555 0 1 0x7fffffff
       | 0x80000000 0xffffffff 1 0x8aaaaaaa 0xa2aaaaaa 0xa8aaaaaa 0xaa2aaaaa 0xaa8aaaaa
       | 0xaaa2aaaa 0xaaa8aaaa 0xaaaa2aaa 0xaaaa8aaa 0xaaaaa2aa 0xaaaaa8aa 0xaaaaaa2a 0xaaaaaa8a
       | 0xaaaaaaa2 0xaaaaaaa8 0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa
       | 0xaaaaeaaa 0xaaabaaaa 0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa
       | 0xeaaaaaaa 0 1 0x7fffffff 0x80000000 0xffffffff 0x80000000 0x80000001
      U#1: U32
       | 0x80000001*4 1*4
       | 65536*4 0x7ffffffe*4
       | 0x80000000*4 0*4
       | 0 1 1 65536 0x55555555*4
       (| 0x55555555*8)*6
       | 0x55555555*5 0x7fffffff*3
       | 0x7fffffff*2 0x80000000 0xaaaaaaaa*5
       (| 0xaaaaaaaa*8)*3
       | 0xaaaaaaaa 0xffffffff*5 0x80000001*2
  run: BSTART.SFU TPARTMAX, U32; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  expect:
    tiles:
      M#1: U32
       | 0x80000001*2 0x80000002 0x80000001 0xffffffff 1 1 65536
       | 65536 65537 65536 0xffff0000 0x7fffffff 0x7ffffffe 0x85c89c53 0xffffffff
       | 0x80000000*3 0xffffffff 0 0xffffffff 1 0x80000000
       | 0x7fffffff*2 0x80000000 65536 0x55555555*4
       (| 0x55555555*8)*3
       | 0x55555557 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5 0x55555655
       | 0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555
       | 0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555
       | 0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555 0x7fffffff*3
       | 0x80000000 0xffffffff 0x80000000 0xaaaaaaaa*5
       | 0xaaaaaaaa*8
       | 0xaaaaaaaa*2 0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa
       | 0xaaaaeaaa 0xaaabaaaa 0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa
       | 0xeaaaaaaa 0xffffffff*5 0x80000001*2
- name: U16 corners
  given:
    tiles:
      T#1: U16
       | 32768 32769 32770 32767 65535 0 1 256
       | 255 257 1 65280 32767 32765 29510 65535
       | 32768 32767 0 65535 0 65535 1 32768
       | 32767 32767 32768 0 5461 13653 17749 19797
       | 20821 21333 21781 21813 21829 21837 21841 21843
       | 21847 21849 21853 21861 21877 21909 21973 22101
       | 22357 22869 23893 25941 30037 0 1 32767
       | 32768 65535 1 35498 41642 43178 43562 43658
       | 43682 43688 43694 43706 43754 43946 44714 47786
       | 60074 0 1 32767 32768 65535 32768 32769
      U#1: U16
       | 32769*4 1*4
       | 256*4 32766*4
       | 32768*4 0*4
       | 0 1 1 256 21845*4
       | 21845*8
       | 21845*8
       | 21845*5 32767 32767 32767
       | 32767 32767 32768 43690*5
       | 43690*8
       | 43690 65535*5 32769 32769
  run: BSTART.SFU TPARTMAX, U16; C.B.DIMI 8, 10, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect:
    tiles:
      M#1: U16
       | 32769 32769 32770 32769 65535 1 1 256
       | 256 257 256 65280 32767 32766 32766 65535
       | 32768 32768 32768 65535 0 65535 1 32768
       | 32767 32767 32768 256 21845*4
       | 21845*8
       | 21847 21849 21853 21861 21877 21909 21973 22101
       | 22357 22869 23893 25941 30037 32767 32767 32767
       | 32768 65535 32768 43690*5
       | 43690 43690 43694 43706 43754 43946 44714 47786
       | 60074 65535*5 32769 32769
- name: U8 corners
  given:
    tiles:
      T#1: U8
       | 128 129 130 127 255 0 1 16
       | 15 17 1 240 127 125 67 255
       | 128 127 0 255 0 255 1 128
       | 127 127 128 0 21 53 81 83
       | 87 89 93 101 117 0 1 127
       | 128 255 1 138 162 168 174 186
       | 234 0 1 127 128 255 128 129
      U#1: U8
       | 129*4 1*4
       | 16*4 126*4
       | 128*4 0*4
       | 0 1 1 16 85*4
       | 85*5 127 127 127
       | 127 127 128 170*5
       | 170 255*5 129 129
  run: BSTART.SFU TPARTMAX, U8; C.B.DIMI 8, 7, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: U8
       | 129 129 130 129 255 1 1 16
       | 16 17 16 240 127 126 126 255
       | 128 128 128 255 0 255 1 128
       | 127 127 128 16 85*4
       | 87 89 93 101 117 127 127 127
       | 128 255 128 170 170 170 174 186
       | 234 255*5 129 129
