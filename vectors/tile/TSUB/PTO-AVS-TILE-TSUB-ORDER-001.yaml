id: PTO-AVS-TILE-TSUB-ORDER-001
summary: "TSUB: signed integers, unsigned integers"
instruction: TSUB
origin: avs fill, with the model's results
rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
cases:
- name: S64 corners
  given:
    tiles:
      T#1: S64
       | 0x87355b84ed312f86 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
       | 0x8000000000000000 0x7fffffffffffffff 1 -1 0x00000000ffffffff 0x0000000100000000 0xed41fc91d06a7908 3
       | -1 0 0x7fffffffffffffff 0x8000000000000000*2 0 -1 1
       | 0x609b8d7853469a77 -1 0 0x8000000000000000 0xaaaaaaaaaaaaaaaa 0xd555555555555556 0xaaaaaaaaaaaaaaac 0xd55555555555555a
       | 0xaaaaaaaaaaaaaab4 0xd55555555555556a 0xaaaaaaaaaaaaaad4 0xd5555555555555aa 0xaaaaaaaaaaaaab54 0xd5555555555556aa 0xaaaaaaaaaaaaad54 0xd555555555555aaa
       | 0xaaaaaaaaaaaab554 0xd555555555556aaa 0xaaaaaaaaaaaad554 0xd55555555555aaaa 0xaaaaaaaaaaab5554 0xd55555555556aaaa 0xaaaaaaaaaaad5554 0xd5555555555aaaaa
       | 0xaaaaaaaaaab55554 0xd5555555556aaaaa 0xaaaaaaaaaad55554 0xd555555555aaaaaa 0xaaaaaaaaab555554 0xd555555556aaaaaa 0xaaaaaaaaad555554 0xd55555555aaaaaaa
       | 0xaaaaaaaab5555554 0xd55555556aaaaaaa 0xaaaaaaaad5555554 0xd5555555aaaaaaaa 0xaaaaaaab55555554 0xd5555556aaaaaaaa 0xaaaaaaad55555554 0xd555555aaaaaaaaa
       | 0xaaaaaab555555554 0xd555556aaaaaaaaa 0xaaaaaad555555554 0xd55555aaaaaaaaaa 0xaaaaab5555555554 0xd55556aaaaaaaaaa 0xaaaaad5555555554 0xd5555aaaaaaaaaaa
       | 0xaaaab55555555554 0xd5556aaaaaaaaaaa 0xaaaad55555555554 0xd555aaaaaaaaaaaa 0xaaab555555555554 0xd556aaaaaaaaaaaa 0xaaad555555555554 0xd55aaaaaaaaaaaaa
       | 0xaab5555555555554 0xd56aaaaaaaaaaaaa 0xaad5555555555554 0xd5aaaaaaaaaaaaaa 0xab55555555555554 0xd6aaaaaaaaaaaaaa 0xad55555555555554 0xdaaaaaaaaaaaaaaa
       | 0xb555555555555554 0xeaaaaaaaaaaaaaaa 0xd555555555555554 0x2aaaaaaaaaaaaaaa 0 0 1 1
       | -1 0x7fffffffffffffff*2 0x8000000000000000 0x000000007fffffff 0x00000000ffffffff 0x0000000080000000 0xffffffff80000000
       | 0x0000000100000000 1 0x44d8a3ab091f9a83*2 0xbb275c54f6e0657c*2 0x87355b84ed312f86 0x8000000000000000
      U#1: S64
       | 0x8000000100000005*4 0x7fffffffffffffff*4
       | -1*4 0x0000000100000001*4
       | 1*4 0x8000000000000000*4
       | 0*4 (0x5555555555555555 0x2aaaaaaaaaaaaaab)*2
       (| (0x5555555555555555 0x2aaaaaaaaaaaaaab)*4)*7
       | (0x5555555555555555 0x2aaaaaaaaaaaaaab)*2 -1 0x7fffffffffffffff 0 1
       | 0x7fffffffffffffff 0 0x8000000000000000 0x7fffffffffffffff 1 1 0x0000000080000000 -1
       | 1 0x0000000100000000 (0x4c3e5f2209228d17 0xb3c1a0ddf6dd72e8)*2 0x8000000100000005*2
  run: BSTART.VEC TSUB, S64; C.B.DIMI 8, 14, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    tiles:
      M#1: S64
       | 0x07355b83ed312f81 0xfffffffefffffffb 0x7ffffffefffffffb 0x7ffffffefffffffa 0x8000000000000002 0 0x7fffffffffffffff 0x8000000100000000
       | 0x8000000000000001 0x8000000000000000 2 0 -2 -1 0xed41fc90d06a7907 0xffffffff00000002
       | -2 -1 0x7ffffffffffffffe 0x7fffffffffffffff 0 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001
       | 0x609b8d7853469a77 -1 0 0x8000000000000000 0x5555555555555555 0xaaaaaaaaaaaaaaab 0x5555555555555557 0xaaaaaaaaaaaaaaaf
       | 0x555555555555555f 0xaaaaaaaaaaaaaabf 0x555555555555557f 0xaaaaaaaaaaaaaaff 0x55555555555555ff 0xaaaaaaaaaaaaabff 0x55555555555557ff 0xaaaaaaaaaaaaafff
       | 0x5555555555555fff 0xaaaaaaaaaaaabfff 0x5555555555557fff 0xaaaaaaaaaaaaffff 0x555555555555ffff 0xaaaaaaaaaaabffff 0x555555555557ffff 0xaaaaaaaaaaafffff
       | 0x55555555555fffff 0xaaaaaaaaaabfffff 0x55555555557fffff 0xaaaaaaaaaaffffff 0x5555555555ffffff 0xaaaaaaaaabffffff 0x5555555557ffffff 0xaaaaaaaaafffffff
       | 0x555555555fffffff 0xaaaaaaaabfffffff 0x555555557fffffff 0xaaaaaaaaffffffff 0x55555555ffffffff 0xaaaaaaabffffffff 0x55555557ffffffff 0xaaaaaaafffffffff
       | 0x5555555fffffffff 0xaaaaaabfffffffff 0x5555557fffffffff 0xaaaaaaffffffffff 0x555555ffffffffff 0xaaaaabffffffffff 0x555557ffffffffff 0xaaaaafffffffffff
       | 0x55555fffffffffff 0xaaaabfffffffffff 0x55557fffffffffff 0xaaaaffffffffffff 0x5555ffffffffffff 0xaaabffffffffffff 0x5557ffffffffffff 0xaaafffffffffffff
       | 0x555fffffffffffff 0xaabfffffffffffff 0x557fffffffffffff 0xaaffffffffffffff 0x55ffffffffffffff 0xabffffffffffffff 0x57ffffffffffffff 0xafffffffffffffff
       | 0x5fffffffffffffff 0xbfffffffffffffff 0x7fffffffffffffff -1 1 0x8000000000000001 1 0
       | 0x8000000000000000 0x7fffffffffffffff -1 1 0x000000007ffffffe 0x00000000fffffffe 0 0xffffffff80000001
       | 0x00000000ffffffff 0xffffffff00000001 0xf89a4488fffd0d6c 0x911702cd1242279b 0x6ee8fd32edbdd865 0x0765bb770002f294 0x07355b83ed312f81 0xfffffffefffffffb
- name: S32 corners
  given:
    tiles:
      T#1: S32
       | 0x12feaed1 0x80000000 0 -1 1 0x7fffffff -2 65535
       | 0x80000000 0x7fffffff 1 -1 65535 65536 0x019ec6ad 3
       | -1 0 0x7fffffff 0x80000000*2 0 -1 1
       | 0xed349b2a -1 0 0x80000000 0xaaaaaaaa 0xd5555556 0xaaaaaaac 0xd555555a
       | 0xaaaaaab4 0xd555556a 0xaaaaaad4 0xd55555aa 0xaaaaab54 0xd55556aa 0xaaaaad54 0xd5555aaa
       | 0xaaaab554 0xd5556aaa 0xaaaad554 0xd555aaaa 0xaaab5554 0xd556aaaa 0xaaad5554 0xd55aaaaa
       | 0xaab55554 0xd56aaaaa 0xaad55554 0xd5aaaaaa 0xab555554 0xd6aaaaaa 0xad555554 0xdaaaaaaa
       | 0xb5555554 0xeaaaaaaa 0xd5555554 0x2aaaaaaa 0 0 1 1
       | -1 0x7fffffff*2 0x80000000 0x50fc7ede*2 0xaf038121*2
      U#1: S32
       | 0x80010005*4 0x7fffffff*4
       | -1*4 65537*4
       | 1*4 0x80000000*4
       | 0*4 (0x55555555 0x2aaaaaab)*2
       (| (0x55555555 0x2aaaaaab)*4)*3
       | (0x55555555 0x2aaaaaab)*2 -1 0x7fffffff 0 1
       | 0x7fffffff 0 0x80000000 0x7fffffff (0x7162d146 0x8e9d2eb9)*2
  run: BSTART.VEC TSUB, S32; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  expect:
    tiles:
      M#1: S32
       | 0x92fdaecc -65541 0x7ffefffb 0x7ffefffa 0x80000002 0 0x7fffffff 0x80010000
       | 0x80000001 0x80000000 2 0 -2 -1 0x019dc6ac -65534
       | -2 -1 0x7ffffffe 0x7fffffff 0 0x80000000 0x7fffffff 0x80000001
       | 0xed349b2a -1 0 0x80000000 0x55555555 0xaaaaaaab 0x55555557 0xaaaaaaaf
       | 0x5555555f 0xaaaaaabf 0x5555557f 0xaaaaaaff 0x555555ff 0xaaaaabff 0x555557ff 0xaaaaafff
       | 0x55555fff 0xaaaabfff 0x55557fff 0xaaaaffff 0x5555ffff 0xaaabffff 0x5557ffff 0xaaafffff
       | 0x555fffff 0xaabfffff 0x557fffff 0xaaffffff 0x55ffffff 0xabffffff 0x57ffffff 0xafffffff
       | 0x5fffffff 0xbfffffff 0x7fffffff -1 1 0x80000001 1 0
       | 0x80000000 0x7fffffff -1 1 0xdf99ad98 0xc25f5025 0x3da0afdb 0x20665268
- name: S16 corners
  given:
    tiles:
      T#1: S16
       | 28280 -32768 0 -1 1 32767 -2 255
       | -32768 32767 1 -1 255 256 5112 3
       | -1 0 32767 -32768 -32768 0 -1 1
       | 24004 -1 0 -32768 -21846 -10922 -21844 -10918
       | -21836 -10902 -21804 -10838 -21676 -10582 -21164 -9558
       | -19116 -5462 -10924 10922 0 0 1 1
       | -1 32767 32767 -32768 17842 17842 -17843 -17843
      U#1: S16
       | -32507*4 32767*4
       | -1*4 257*4
       | 1*4 -32768*4
       | 0*4 21845 10923 21845 10923
       | (21845 10923)*4
       | 21845 10923 21845 10923 -1 32767 0 1
       | 32767 0 -32768 32767 32610 -32611 32610 -32611
  run: BSTART.VEC TSUB, S16; C.B.DIMI 8, 7, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: S16
       | -4749 -261 32507 32506 -32766 0 32767 -32512
       | -32767 -32768 2 0 -2 -1 4855 -254
       | -2 -1 32766 32767 0 -32768 32767 -32767
       | 24004 -1 0 -32768 21845 -21845 21847 -21841
       | 21855 -21825 21887 -21761 22015 -21505 22527 -20481
       | 24575 -16385 32767 -1 1 -32767 1 0
       | -32768 32767 -1 1 -14768 -15083 15083 14768
- name: S8 corners
  given:
    tiles:
      T#1: S8
       | 69 -128 0 -1 1 127 -2 15
       | -128 127 1 -1 15 16 -36 3
       | -1 0 127 -128 -128 0 -1 1
       | 92 -1 0 -128 -86 -42 -84 -38
       | -76 -22 -44 42 0 0 1 1
       | -1 127 127 -128 68 68 -69 -69
      U#1: S8
       | -107*4 127*4
       | -1*4 17*4
       | 1*4 -128*4
       | 0*4 85 43 85 43
       | 85 43 85 43 -1 127 0 1
       | 127 0 -128 127 71 -72 71 -72
  run: BSTART.VEC TSUB, S8; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: S8
       | -80 -21 107 106 -126 0 127 -112
       | -127 -128 2 0 -2 -1 -53 -14
       | -2 -1 126 127 0 -128 127 -127
       | 92 -1 0 -128 85 -85 87 -81
       | 95 -65 127 -1 1 -127 1 0
       | -128 127 -1 1 -3 -116 116 3
- name: U64 corners
  given:
    tiles:
      T#1: U64
       | 0x6cc154c893e16b84 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
       | 0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff 0x00000000ffffffff 0x0000000100000000 0x16a9fda1c9a97719 3
       | 0xffffffffffffffff 0 0x7fffffffffffffff 0x8000000000000000*2 0 0xffffffffffffffff 1
       | 0x9ab9b4f39bd70eed 0xffffffffffffffff 0 0x8000000000000000 0xaaaaaaaaaaaaaaaa 0xd555555555555556 0xaaaaaaaaaaaaaaac 0xd55555555555555a
       | 0xaaaaaaaaaaaaaab4 0xd55555555555556a 0xaaaaaaaaaaaaaad4 0xd5555555555555aa 0xaaaaaaaaaaaaab54 0xd5555555555556aa 0xaaaaaaaaaaaaad54 0xd555555555555aaa
       | 0xaaaaaaaaaaaab554 0xd555555555556aaa 0xaaaaaaaaaaaad554 0xd55555555555aaaa 0xaaaaaaaaaaab5554 0xd55555555556aaaa 0xaaaaaaaaaaad5554 0xd5555555555aaaaa
       | 0xaaaaaaaaaab55554 0xd5555555556aaaaa 0xaaaaaaaaaad55554 0xd555555555aaaaaa 0xaaaaaaaaab555554 0xd555555556aaaaaa 0xaaaaaaaaad555554 0xd55555555aaaaaaa
       | 0xaaaaaaaab5555554 0xd55555556aaaaaaa 0xaaaaaaaad5555554 0xd5555555aaaaaaaa 0xaaaaaaab55555554 0xd5555556aaaaaaaa 0xaaaaaaad55555554 0xd555555aaaaaaaaa
       | 0xaaaaaab555555554 0xd555556aaaaaaaaa 0xaaaaaad555555554 0xd55555aaaaaaaaaa 0xaaaaab5555555554 0xd55556aaaaaaaaaa 0xaaaaad5555555554 0xd5555aaaaaaaaaaa
       | 0xaaaab55555555554 0xd5556aaaaaaaaaaa 0xaaaad55555555554 0xd555aaaaaaaaaaaa 0xaaab555555555554 0xd556aaaaaaaaaaaa 0xaaad555555555554 0xd55aaaaaaaaaaaaa
       | 0xaab5555555555554 0xd56aaaaaaaaaaaaa 0xaad5555555555554 0xd5aaaaaaaaaaaaaa 0xab55555555555554 0xd6aaaaaaaaaaaaaa 0xad55555555555554 0xdaaaaaaaaaaaaaaa
       | 0xb555555555555554 0xeaaaaaaaaaaaaaaa 0xd555555555555554 0x2aaaaaaaaaaaaaaa 0 0 1 1
       | 0xffffffffffffffff 0x7fffffffffffffff*2 0x8000000000000000 0x000000007fffffff 0x00000000ffffffff 0x0000000080000000 0xffffffff80000000
       | 0x0000000100000000 1 0x416feed5092311a3*2 0xbe90112af6dcee5c*2 0x6cc154c893e16b84 0x8000000000000000
      U#1: U64
       | 0x8000000100000005*4 0x7fffffffffffffff*4
       | 0xffffffffffffffff*4 0x0000000100000001*4
       | 1*4 0x8000000000000000*4
       | 0*4 (0x5555555555555555 0x2aaaaaaaaaaaaaab)*2
       (| (0x5555555555555555 0x2aaaaaaaaaaaaaab)*4)*7
       | (0x5555555555555555 0x2aaaaaaaaaaaaaab)*2 0xffffffffffffffff 0x7fffffffffffffff 0 1
       | 0x7fffffffffffffff 0 0x8000000000000000 0x7fffffffffffffff 1 1 0x0000000080000000 0xffffffffffffffff
       | 1 0x0000000100000000 (0x408dd0aa7a64012a 0xbf722f55859bfed5)*2 0x8000000100000005*2
  run: BSTART.VEC TSUB, U64; C.B.DIMI 8, 14, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    tiles:
      M#1: U64
       | 0xecc154c793e16b7f 0xfffffffefffffffb 0x7ffffffefffffffb 0x7ffffffefffffffa 0x8000000000000002 0 0x7fffffffffffffff 0x8000000100000000
       | 0x8000000000000001 0x8000000000000000 2 0 0xfffffffffffffffe 0xffffffffffffffff 0x16a9fda0c9a97718 0xffffffff00000002
       | 0xfffffffffffffffe 0xffffffffffffffff 0x7ffffffffffffffe 0x7fffffffffffffff 0 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001
       | 0x9ab9b4f39bd70eed 0xffffffffffffffff 0 0x8000000000000000 0x5555555555555555 0xaaaaaaaaaaaaaaab 0x5555555555555557 0xaaaaaaaaaaaaaaaf
       | 0x555555555555555f 0xaaaaaaaaaaaaaabf 0x555555555555557f 0xaaaaaaaaaaaaaaff 0x55555555555555ff 0xaaaaaaaaaaaaabff 0x55555555555557ff 0xaaaaaaaaaaaaafff
       | 0x5555555555555fff 0xaaaaaaaaaaaabfff 0x5555555555557fff 0xaaaaaaaaaaaaffff 0x555555555555ffff 0xaaaaaaaaaaabffff 0x555555555557ffff 0xaaaaaaaaaaafffff
       | 0x55555555555fffff 0xaaaaaaaaaabfffff 0x55555555557fffff 0xaaaaaaaaaaffffff 0x5555555555ffffff 0xaaaaaaaaabffffff 0x5555555557ffffff 0xaaaaaaaaafffffff
       | 0x555555555fffffff 0xaaaaaaaabfffffff 0x555555557fffffff 0xaaaaaaaaffffffff 0x55555555ffffffff 0xaaaaaaabffffffff 0x55555557ffffffff 0xaaaaaaafffffffff
       | 0x5555555fffffffff 0xaaaaaabfffffffff 0x5555557fffffffff 0xaaaaaaffffffffff 0x555555ffffffffff 0xaaaaabffffffffff 0x555557ffffffffff 0xaaaaafffffffffff
       | 0x55555fffffffffff 0xaaaabfffffffffff 0x55557fffffffffff 0xaaaaffffffffffff 0x5555ffffffffffff 0xaaabffffffffffff 0x5557ffffffffffff 0xaaafffffffffffff
       | 0x555fffffffffffff 0xaabfffffffffffff 0x557fffffffffffff 0xaaffffffffffffff 0x55ffffffffffffff 0xabffffffffffffff 0x57ffffffffffffff 0xafffffffffffffff
       | 0x5fffffffffffffff 0xbfffffffffffffff 0x7fffffffffffffff 0xffffffffffffffff 1 0x8000000000000001 1 0
       | 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 1 0x000000007ffffffe 0x00000000fffffffe 0 0xffffffff80000001
       | 0x00000000ffffffff 0xffffffff00000001 0x00e21e2a8ebf1079 0x81fdbf7f838712ce 0x7e0240807c78ed32 0xff1de1d57140ef87 0xecc154c793e16b7f 0xfffffffefffffffb
- name: U32 corners
  given:
    tiles:
      T#1: U32
       | 0x7d23f9a3 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
       | 0x80000000 0x7fffffff 1 0xffffffff 65535 65536 0x3b56afdd 3
       | 0xffffffff 0 0x7fffffff 0x80000000*2 0 0xffffffff 1
       | 0xc699f9df 0xffffffff 0 0x80000000 0xaaaaaaaa 0xd5555556 0xaaaaaaac 0xd555555a
       | 0xaaaaaab4 0xd555556a 0xaaaaaad4 0xd55555aa 0xaaaaab54 0xd55556aa 0xaaaaad54 0xd5555aaa
       | 0xaaaab554 0xd5556aaa 0xaaaad554 0xd555aaaa 0xaaab5554 0xd556aaaa 0xaaad5554 0xd55aaaaa
       | 0xaab55554 0xd56aaaaa 0xaad55554 0xd5aaaaaa 0xab555554 0xd6aaaaaa 0xad555554 0xdaaaaaaa
       | 0xb5555554 0xeaaaaaaa 0xd5555554 0x2aaaaaaa 0 0 1 1
       | 0xffffffff 0x7fffffff*2 0x80000000 0x78a802d1*2 0x8757fd2e*2
      U#1: U32
       | 0x80010005*4 0x7fffffff*4
       | 0xffffffff*4 65537*4
       | 1*4 0x80000000*4
       | 0*4 (0x55555555 0x2aaaaaab)*2
       (| (0x55555555 0x2aaaaaab)*4)*3
       | (0x55555555 0x2aaaaaab)*2 0xffffffff 0x7fffffff 0 1
       | 0x7fffffff 0 0x80000000 0x7fffffff (0x59515074 0xa6aeaf8b)*2
  run: BSTART.VEC TSUB, U32; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  expect:
    tiles:
      M#1: U32
       | 0xfd22f99e 0xfffefffb 0x7ffefffb 0x7ffefffa 0x80000002 0 0x7fffffff 0x80010000
       | 0x80000001 0x80000000 2 0 0xfffffffe 0xffffffff 0x3b55afdc 0xffff0002
       | 0xfffffffe 0xffffffff 0x7ffffffe 0x7fffffff 0 0x80000000 0x7fffffff 0x80000001
       | 0xc699f9df 0xffffffff 0 0x80000000 0x55555555 0xaaaaaaab 0x55555557 0xaaaaaaaf
       | 0x5555555f 0xaaaaaabf 0x5555557f 0xaaaaaaff 0x555555ff 0xaaaaabff 0x555557ff 0xaaaaafff
       | 0x55555fff 0xaaaabfff 0x55557fff 0xaaaaffff 0x5555ffff 0xaaabffff 0x5557ffff 0xaaafffff
       | 0x555fffff 0xaabfffff 0x557fffff 0xaaffffff 0x55ffffff 0xabffffff 0x57ffffff 0xafffffff
       | 0x5fffffff 0xbfffffff 0x7fffffff 0xffffffff 1 0x80000001 1 0
       | 0x80000000 0x7fffffff 0xffffffff 1 0x1f56b25d 0xd1f95346 0x2e06acba 0xe0a94da3
- name: U16 corners
  given:
    tiles:
      T#1: U16
       | 6211 32768 0 65535 1 32767 65534 255
       | 32768 32767 1 65535 255 256 22909 3
       | 65535 0 32767 32768 32768 0 65535 1
       | 49422 65535 0 32768 43690 54614 43692 54618
       | 43700 54634 43732 54698 43860 54954 44372 55978
       | 46420 60074 54612 10922 0 0 1 1
       | 65535 32767 32767 32768 24241 24241 41294 41294
      U#1: U16
       | 33029*4 32767*4
       | 65535*4 257*4
       | 1*4 32768*4
       | 0*4 21845 10923 21845 10923
       | (21845 10923)*4
       | 21845 10923 21845 10923 65535 32767 0 1
       | 32767 0 32768 32767 20249 45286 20249 45286
  run: BSTART.VEC TSUB, U16; C.B.DIMI 8, 7, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: U16
       | 38718 65275 32507 32506 32770 0 32767 33024
       | 32769 32768 2 0 65534 65535 22652 65282
       | 65534 65535 32766 32767 0 32768 32767 32769
       | 49422 65535 0 32768 21845 43691 21847 43695
       | 21855 43711 21887 43775 22015 44031 22527 45055
       | 24575 49151 32767 65535 1 32769 1 0
       | 32768 32767 65535 1 3992 44491 21045 61544
- name: U8 corners
  given:
    tiles:
      T#1: U8
       | 64 128 0 255 1 127 254 15
       | 128 127 1 255 15 16 247 3
       | 255 0 127 128 128 0 255 1
       | 57 255 0 128 170 214 172 218
       | 180 234 212 42 0 0 1 1
       | 255 127 127 128 100 100 155 155
      U#1: U8
       | 149*4 127*4
       | 255*4 17*4
       | 1*4 128*4
       | 0*4 85 43 85 43
       | 85 43 85 43 255 127 0 1
       | 127 0 128 127 120 135 120 135
  run: BSTART.VEC TSUB, U8; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: U8
       | 171 235 107 106 130 0 127 144
       | 129 128 2 0 254 255 230 242
       | 254 255 126 127 0 128 127 129
       | 57 255 0 128 85 171 87 175
       | 95 191 127 255 1 129 1 0
       | 128 127 255 1 236 221 35 20
