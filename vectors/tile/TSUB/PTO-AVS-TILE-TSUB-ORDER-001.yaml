id: PTO-AVS-TILE-TSUB-ORDER-001
summary: "TSUB: signed integers, unsigned integers"
instruction: TSUB
origin: avs fill, with the model's results
rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
cases:
- name: S64 corners
  given:
    tiles:
      T#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          0xde1ae1bc901a6fd0 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
          0x8000000000000000 0x7fffffffffffffff 1 -1 0x00000000ffffffff 0x0000000100000000 0x13628eae091f9a83 3
          -1 0 0x7fffffffffffffff 0x8000000000000000 0x8000000000000000 0 -1 1
          0xd652a77d9b2bc6a8 -1 0 0x8000000000000000 0xaaaaaaaaaaaaaaaa 0xd555555555555556 0xaaaaaaaaaaaaaaac 0xd55555555555555a
          0xaaaaaaaaaaaaaab4 0xd55555555555556a 0xaaaaaaaaaaaaaad4 0xd5555555555555aa 0xaaaaaaaaaaaaab54 0xd5555555555556aa 0xaaaaaaaaaaaaad54 0xd555555555555aaa
          0xaaaaaaaaaaaab554 0xd555555555556aaa 0xaaaaaaaaaaaad554 0xd55555555555aaaa 0xaaaaaaaaaaab5554 0xd55555555556aaaa 0xaaaaaaaaaaad5554 0xd5555555555aaaaa
          0xaaaaaaaaaab55554 0xd5555555556aaaaa 0xaaaaaaaaaad55554 0xd555555555aaaaaa 0xaaaaaaaaab555554 0xd555555556aaaaaa 0xaaaaaaaaad555554 0xd55555555aaaaaaa
          0xaaaaaaaab5555554 0xd55555556aaaaaaa 0xaaaaaaaad5555554 0xd5555555aaaaaaaa 0xaaaaaaab55555554 0xd5555556aaaaaaaa 0xaaaaaaad55555554 0xd555555aaaaaaaaa
          0xaaaaaab555555554 0xd555556aaaaaaaaa 0xaaaaaad555555554 0xd55555aaaaaaaaaa 0xaaaaab5555555554 0xd55556aaaaaaaaaa 0xaaaaad5555555554 0xd5555aaaaaaaaaaa
          0xaaaab55555555554 0xd5556aaaaaaaaaaa 0xaaaad55555555554 0xd555aaaaaaaaaaaa 0xaaab555555555554 0xd556aaaaaaaaaaaa 0xaaad555555555554 0xd55aaaaaaaaaaaaa
          0xaab5555555555554 0xd56aaaaaaaaaaaaa 0xaad5555555555554 0xd5aaaaaaaaaaaaaa 0xab55555555555554 0xd6aaaaaaaaaaaaaa 0xad55555555555554 0xdaaaaaaaaaaaaaaa
          0xb555555555555554 0xeaaaaaaaaaaaaaaa 0xd555555555555554 0x2aaaaaaaaaaaaaaa 0 0 1 1
          -1 0x7fffffffffffffff 0x7fffffffffffffff 0x8000000000000000 0x000000007fffffff 0x00000000ffffffff 0x0000000080000000 0xffffffff80000000
          0x0000000100000000 1 0x7b507f24d06a7908 0x7b507f24d06a7908 0x84af80db2f9586f7 0x84af80db2f9586f7 0xde1ae1bc901a6fd0 0x8000000000000000
      U#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          0x8000000100000005*4 0x7fffffffffffffff*4
          -1*4 0x0000000100000001*4
          1*4 0x8000000000000000*4
          0*4 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab
          0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab
          0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab
          0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab
          0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab
          0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab
          0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab
          0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab
          0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab -1 0x7fffffffffffffff 0 1
          0x7fffffffffffffff 0 0x8000000000000000 0x7fffffffffffffff 1 1 0x0000000080000000 -1
          1 0x0000000100000000 0x704dc6bc53469a77 0x8fb23943acb96588 0x704dc6bc53469a77 0x8fb23943acb96588 0x8000000100000005 0x8000000100000005
  run: |
    BSTART.VEC TSUB, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 14, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          0x5e1ae1bb901a6fcb 0xfffffffefffffffb 0x7ffffffefffffffb 0x7ffffffefffffffa 0x8000000000000002 0 0x7fffffffffffffff 0x8000000100000000
          0x8000000000000001 0x8000000000000000 2 0 -2 -1 0x13628ead091f9a82 0xffffffff00000002
          -2 -1 0x7ffffffffffffffe 0x7fffffffffffffff 0 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001
          0xd652a77d9b2bc6a8 -1 0 0x8000000000000000 0x5555555555555555 0xaaaaaaaaaaaaaaab 0x5555555555555557 0xaaaaaaaaaaaaaaaf
          0x555555555555555f 0xaaaaaaaaaaaaaabf 0x555555555555557f 0xaaaaaaaaaaaaaaff 0x55555555555555ff 0xaaaaaaaaaaaaabff 0x55555555555557ff 0xaaaaaaaaaaaaafff
          0x5555555555555fff 0xaaaaaaaaaaaabfff 0x5555555555557fff 0xaaaaaaaaaaaaffff 0x555555555555ffff 0xaaaaaaaaaaabffff 0x555555555557ffff 0xaaaaaaaaaaafffff
          0x55555555555fffff 0xaaaaaaaaaabfffff 0x55555555557fffff 0xaaaaaaaaaaffffff 0x5555555555ffffff 0xaaaaaaaaabffffff 0x5555555557ffffff 0xaaaaaaaaafffffff
          0x555555555fffffff 0xaaaaaaaabfffffff 0x555555557fffffff 0xaaaaaaaaffffffff 0x55555555ffffffff 0xaaaaaaabffffffff 0x55555557ffffffff 0xaaaaaaafffffffff
          0x5555555fffffffff 0xaaaaaabfffffffff 0x5555557fffffffff 0xaaaaaaffffffffff 0x555555ffffffffff 0xaaaaabffffffffff 0x555557ffffffffff 0xaaaaafffffffffff
          0x55555fffffffffff 0xaaaabfffffffffff 0x55557fffffffffff 0xaaaaffffffffffff 0x5555ffffffffffff 0xaaabffffffffffff 0x5557ffffffffffff 0xaaafffffffffffff
          0x555fffffffffffff 0xaabfffffffffffff 0x557fffffffffffff 0xaaffffffffffffff 0x55ffffffffffffff 0xabffffffffffffff 0x57ffffffffffffff 0xafffffffffffffff
          0x5fffffffffffffff 0xbfffffffffffffff 0x7fffffffffffffff -1 1 0x8000000000000001 1 0
          0x8000000000000000 0x7fffffffffffffff -1 1 0x000000007ffffffe 0x00000000fffffffe 0 0xffffffff80000001
          0x00000000ffffffff 0xffffffff00000001 0x0b02b8687d23de91 0xeb9e45e123b11380 0x1461ba1edc4eec80 0xf4fd479782dc216f 0x5e1ae1bb901a6fcb 0xfffffffefffffffb
- name: S32 corners
  given:
    tiles:
      T#1:
        dtype: S32
        shape: [16, 8]
        rows: |
          0x019ec6ad 0x80000000 0 -1 1 0x7fffffff -2 65535
          0x80000000 0x7fffffff 1 -1 65535 65536 0xed349b2a 3
          -1 0 0x7fffffff 0x80000000 0x80000000 0 -1 1
          0x9c4134ba -1 0 0x80000000 0xaaaaaaaa 0xd5555556 0xaaaaaaac 0xd555555a
          0xaaaaaab4 0xd555556a 0xaaaaaad4 0xd55555aa 0xaaaaab54 0xd55556aa 0xaaaaad54 0xd5555aaa
          0xaaaab554 0xd5556aaa 0xaaaad554 0xd555aaaa 0xaaab5554 0xd556aaaa 0xaaad5554 0xd55aaaaa
          0xaab55554 0xd56aaaaa 0xaad55554 0xd5aaaaaa 0xab555554 0xd6aaaaaa 0xad555554 0xdaaaaaaa
          0xb5555554 0xeaaaaaaa 0xd5555554 0x2aaaaaaa 0 0 1 1
          -1 0x7fffffff 0x7fffffff 0x80000000 0x461f2f91 0x461f2f91 0xb9e0d06e 0xb9e0d06e
      U#1:
        dtype: S32
        shape: [16, 8]
        rows: |
          0x80010005*4 0x7fffffff*4
          -1*4 65537*4
          1*4 0x80000000*4
          0*4 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab
          0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab
          0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab
          0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab
          0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab -1 0x7fffffff 0 1
          0x7fffffff 0 0x80000000 0x7fffffff 0x497f5768 0xb680a897 0x497f5768 0xb680a897
  run: |
    BSTART.VEC TSUB, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 9, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S32
        shape: [16, 8]
        rows: |
          0x819dc6a8 -65541 0x7ffefffb 0x7ffefffa 0x80000002 0 0x7fffffff 0x80010000
          0x80000001 0x80000000 2 0 -2 -1 0xed339b29 -65534
          -2 -1 0x7ffffffe 0x7fffffff 0 0x80000000 0x7fffffff 0x80000001
          0x9c4134ba -1 0 0x80000000 0x55555555 0xaaaaaaab 0x55555557 0xaaaaaaaf
          0x5555555f 0xaaaaaabf 0x5555557f 0xaaaaaaff 0x555555ff 0xaaaaabff 0x555557ff 0xaaaaafff
          0x55555fff 0xaaaabfff 0x55557fff 0xaaaaffff 0x5555ffff 0xaaabffff 0x5557ffff 0xaaafffff
          0x555fffff 0xaabfffff 0x557fffff 0xaaffffff 0x55ffffff 0xabffffff 0x57ffffff 0xafffffff
          0x5fffffff 0xbfffffff 0x7fffffff -1 1 0x80000001 1 0
          0x80000000 0x7fffffff -1 1 0xfc9fd829 0x8f9e86fa 0x70617906 0x036027d7
- name: S16 corners
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          28280 -32768 0 -1 1 32767 -2 255
          -32768 32767 1 -1 255 256 5112 3
          -1 0 32767 -32768 -32768 0 -1 1
          24004 -1 0 -32768 -21846 -10922 -21844 -10918
          -21836 -10902 -21804 -10838 -21676 -10582 -21164 -9558
          -19116 -5462 -10924 10922 0 0 1 1
          -1 32767 32767 -32768 32595 32595 -32596 -32596
      U#1:
        dtype: S16
        rows: |
          -32507*4 32767*4
          -1*4 257*4
          1*4 -32768*4
          0*4 21845 10923 21845 10923
          21845 10923 21845 10923 21845 10923 21845 10923
          21845 10923 21845 10923 -1 32767 0 1
          32767 0 -32768 32767 29026 -29027 29026 -29027
  run: |
    BSTART.VEC TSUB, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          -4749 -261 32507 32506 -32766 0 32767 -32512
          -32767 -32768 2 0 -2 -1 4855 -254
          -2 -1 32766 32767 0 -32768 32767 -32767
          24004 -1 0 -32768 21845 -21845 21847 -21841
          21855 -21825 21887 -21761 22015 -21505 22527 -20481
          24575 -16385 32767 -1 1 -32767 1 0
          -32768 32767 -1 1 3569 -3914 3914 -3569
- name: S8 corners
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          69 -128 0 -1 1 127 -2 15
          -128 127 1 -1 15 16 -36 3
          -1 0 127 -128 -128 0 -1 1
          92 -1 0 -128 -86 -42 -84 -38
          -76 -22 -44 42 0 0 1 1
          -1 127 127 -128 69 69 -70 -70
      U#1:
        dtype: S8
        rows: |
          -107*4 127*4
          -1*4 17*4
          1*4 -128*4
          0*4 85 43 85 43
          85 43 85 43 -1 127 0 1
          127 0 -128 127 127 -128 127 -128
  run: |
    BSTART.VEC TSUB, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S8
        rows: |
          -80 -21 107 106 -126 0 127 -112
          -127 -128 2 0 -2 -1 -53 -14
          -2 -1 126 127 0 -128 127 -127
          92 -1 0 -128 85 -85 87 -81
          95 -65 127 -1 1 -127 1 0
          -128 127 -1 1 -58 -59 59 58
- name: U64 corners
  given:
    tiles:
      T#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          0x05bfbb54092311a3 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
          0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff 0x00000000ffffffff 0x0000000100000000 0x949e5e0904c87757 3
          0xffffffffffffffff 0 0x7fffffffffffffff 0x8000000000000000 0x8000000000000000 0 0xffffffffffffffff 1
          0xb421b810438b69b6 0xffffffffffffffff 0 0x8000000000000000 0xaaaaaaaaaaaaaaaa 0xd555555555555556 0xaaaaaaaaaaaaaaac 0xd55555555555555a
          0xaaaaaaaaaaaaaab4 0xd55555555555556a 0xaaaaaaaaaaaaaad4 0xd5555555555555aa 0xaaaaaaaaaaaaab54 0xd5555555555556aa 0xaaaaaaaaaaaaad54 0xd555555555555aaa
          0xaaaaaaaaaaaab554 0xd555555555556aaa 0xaaaaaaaaaaaad554 0xd55555555555aaaa 0xaaaaaaaaaaab5554 0xd55555555556aaaa 0xaaaaaaaaaaad5554 0xd5555555555aaaaa
          0xaaaaaaaaaab55554 0xd5555555556aaaaa 0xaaaaaaaaaad55554 0xd555555555aaaaaa 0xaaaaaaaaab555554 0xd555555556aaaaaa 0xaaaaaaaaad555554 0xd55555555aaaaaaa
          0xaaaaaaaab5555554 0xd55555556aaaaaaa 0xaaaaaaaad5555554 0xd5555555aaaaaaaa 0xaaaaaaab55555554 0xd5555556aaaaaaaa 0xaaaaaaad55555554 0xd555555aaaaaaaaa
          0xaaaaaab555555554 0xd555556aaaaaaaaa 0xaaaaaad555555554 0xd55555aaaaaaaaaa 0xaaaaab5555555554 0xd55556aaaaaaaaaa 0xaaaaad5555555554 0xd5555aaaaaaaaaaa
          0xaaaab55555555554 0xd5556aaaaaaaaaaa 0xaaaad55555555554 0xd555aaaaaaaaaaaa 0xaaab555555555554 0xd556aaaaaaaaaaaa 0xaaad555555555554 0xd55aaaaaaaaaaaaa
          0xaab5555555555554 0xd56aaaaaaaaaaaaa 0xaad5555555555554 0xd5aaaaaaaaaaaaaa 0xab55555555555554 0xd6aaaaaaaaaaaaaa 0xad55555555555554 0xdaaaaaaaaaaaaaaa
          0xb555555555555554 0xeaaaaaaaaaaaaaaa 0xd555555555555554 0x2aaaaaaaaaaaaaaa 0 0 1 1
          0xffffffffffffffff 0x7fffffffffffffff 0x7fffffffffffffff 0x8000000000000000 0x000000007fffffff 0x00000000ffffffff 0x0000000080000000 0xffffffff80000000
          0x0000000100000000 1 0x45aa7f68c9a97719 0x45aa7f68c9a97719 0xba558097365688e6 0xba558097365688e6 0x05bfbb54092311a3 0x8000000000000000
      U#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          0x8000000100000005*4 0x7fffffffffffffff*4
          0xffffffffffffffff*4 0x0000000100000001*4
          1*4 0x8000000000000000*4
          0*4 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab
          0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab
          0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab
          0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab
          0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab
          0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab
          0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab
          0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab
          0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0xffffffffffffffff 0x7fffffffffffffff 0 1
          0x7fffffffffffffff 0 0x8000000000000000 0x7fffffffffffffff 1 1 0x0000000080000000 0xffffffffffffffff
          1 0x0000000100000000 0x5f4ed42fd0ce8e0e 0xa0b12bd02f3171f1 0x5f4ed42fd0ce8e0e 0xa0b12bd02f3171f1 0x8000000100000005 0x8000000100000005
  run: |
    BSTART.VEC TSUB, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 14, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          0x85bfbb530923119e 0xfffffffefffffffb 0x7ffffffefffffffb 0x7ffffffefffffffa 0x8000000000000002 0 0x7fffffffffffffff 0x8000000100000000
          0x8000000000000001 0x8000000000000000 2 0 0xfffffffffffffffe 0xffffffffffffffff 0x949e5e0804c87756 0xffffffff00000002
          0xfffffffffffffffe 0xffffffffffffffff 0x7ffffffffffffffe 0x7fffffffffffffff 0 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001
          0xb421b810438b69b6 0xffffffffffffffff 0 0x8000000000000000 0x5555555555555555 0xaaaaaaaaaaaaaaab 0x5555555555555557 0xaaaaaaaaaaaaaaaf
          0x555555555555555f 0xaaaaaaaaaaaaaabf 0x555555555555557f 0xaaaaaaaaaaaaaaff 0x55555555555555ff 0xaaaaaaaaaaaaabff 0x55555555555557ff 0xaaaaaaaaaaaaafff
          0x5555555555555fff 0xaaaaaaaaaaaabfff 0x5555555555557fff 0xaaaaaaaaaaaaffff 0x555555555555ffff 0xaaaaaaaaaaabffff 0x555555555557ffff 0xaaaaaaaaaaafffff
          0x55555555555fffff 0xaaaaaaaaaabfffff 0x55555555557fffff 0xaaaaaaaaaaffffff 0x5555555555ffffff 0xaaaaaaaaabffffff 0x5555555557ffffff 0xaaaaaaaaafffffff
          0x555555555fffffff 0xaaaaaaaabfffffff 0x555555557fffffff 0xaaaaaaaaffffffff 0x55555555ffffffff 0xaaaaaaabffffffff 0x55555557ffffffff 0xaaaaaaafffffffff
          0x5555555fffffffff 0xaaaaaabfffffffff 0x5555557fffffffff 0xaaaaaaffffffffff 0x555555ffffffffff 0xaaaaabffffffffff 0x555557ffffffffff 0xaaaaafffffffffff
          0x55555fffffffffff 0xaaaabfffffffffff 0x55557fffffffffff 0xaaaaffffffffffff 0x5555ffffffffffff 0xaaabffffffffffff 0x5557ffffffffffff 0xaaafffffffffffff
          0x555fffffffffffff 0xaabfffffffffffff 0x557fffffffffffff 0xaaffffffffffffff 0x55ffffffffffffff 0xabffffffffffffff 0x57ffffffffffffff 0xafffffffffffffff
          0x5fffffffffffffff 0xbfffffffffffffff 0x7fffffffffffffff 0xffffffffffffffff 1 0x8000000000000001 1 0
          0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 1 0x000000007ffffffe 0x00000000fffffffe 0 0xffffffff80000001
          0x00000000ffffffff 0xffffffff00000001 0xe65bab38f8dae90b 0xa4f953989a780528 0x5b06ac676587fad8 0x19a454c7072516f5 0x85bfbb530923119e 0xfffffffefffffffb
- name: U32 corners
  given:
    tiles:
      T#1:
        dtype: U32
        shape: [16, 8]
        rows: |
          0x011ba155 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
          0x80000000 0x7fffffff 1 0xffffffff 65535 65536 0x7d23f9a3 3
          0xffffffff 0 0x7fffffff 0x80000000 0x80000000 0 0xffffffff 1
          0x3b56afdd 0xffffffff 0 0x80000000 0xaaaaaaaa 0xd5555556 0xaaaaaaac 0xd555555a
          0xaaaaaab4 0xd555556a 0xaaaaaad4 0xd55555aa 0xaaaaab54 0xd55556aa 0xaaaaad54 0xd5555aaa
          0xaaaab554 0xd5556aaa 0xaaaad554 0xd555aaaa 0xaaab5554 0xd556aaaa 0xaaad5554 0xd55aaaaa
          0xaab55554 0xd56aaaaa 0xaad55554 0xd5aaaaaa 0xab555554 0xd6aaaaaa 0xad555554 0xdaaaaaaa
          0xb5555554 0xeaaaaaaa 0xd5555554 0x2aaaaaaa 0 0 1 1
          0xffffffff 0x7fffffff 0x7fffffff 0x80000000 0x6df69ba6 0x6df69ba6 0x92096459 0x92096459
      U#1:
        dtype: U32
        shape: [16, 8]
        rows: |
          0x80010005*4 0x7fffffff*4
          0xffffffff*4 65537*4
          1*4 0x80000000*4
          0*4 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab
          0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab
          0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab
          0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab
          0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0xffffffff 0x7fffffff 0 1
          0x7fffffff 0 0x80000000 0x7fffffff 0x7d320095 0x82cdff6a 0x7d320095 0x82cdff6a
  run: |
    BSTART.VEC TSUB, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 9, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U32
        shape: [16, 8]
        rows: |
          0x811aa150 0xfffefffb 0x7ffefffb 0x7ffefffa 0x80000002 0 0x7fffffff 0x80010000
          0x80000001 0x80000000 2 0 0xfffffffe 0xffffffff 0x7d22f9a2 0xffff0002
          0xfffffffe 0xffffffff 0x7ffffffe 0x7fffffff 0 0x80000000 0x7fffffff 0x80000001
          0x3b56afdd 0xffffffff 0 0x80000000 0x55555555 0xaaaaaaab 0x55555557 0xaaaaaaaf
          0x5555555f 0xaaaaaabf 0x5555557f 0xaaaaaaff 0x555555ff 0xaaaaabff 0x555557ff 0xaaaaafff
          0x55555fff 0xaaaabfff 0x55557fff 0xaaaaffff 0x5555ffff 0xaaabffff 0x5557ffff 0xaaafffff
          0x555fffff 0xaabfffff 0x557fffff 0xaaffffff 0x55ffffff 0xabffffff 0x57ffffff 0xafffffff
          0x5fffffff 0xbfffffff 0x7fffffff 0xffffffff 1 0x80000001 1 0
          0x80000000 0x7fffffff 0xffffffff 1 0xf0c49b11 0xeb289c3c 0x14d763c4 0x0f3b64ef
- name: U16 corners
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          6211 32768 0 65535 1 32767 65534 255
          32768 32767 1 65535 255 256 22909 3
          65535 0 32767 32768 32768 0 65535 1
          49422 65535 0 32768 43690 54614 43692 54618
          43700 54634 43732 54698 43860 54954 44372 55978
          46420 60074 54612 10922 0 0 1 1
          65535 32767 32767 32768 23686 23686 41849 41849
      U#1:
        dtype: U16
        rows: |
          33029*4 32767*4
          65535*4 257*4
          1*4 32768*4
          0*4 21845 10923 21845 10923
          21845 10923 21845 10923 21845 10923 21845 10923
          21845 10923 21845 10923 65535 32767 0 1
          32767 0 32768 32767 22865 42670 22865 42670
  run: |
    BSTART.VEC TSUB, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U16
        rows: |
          38718 65275 32507 32506 32770 0 32767 33024
          32769 32768 2 0 65534 65535 22652 65282
          65534 65535 32766 32767 0 32768 32767 32769
          49422 65535 0 32768 21845 43691 21847 43695
          21855 43711 21887 43775 22015 44031 22527 45055
          24575 49151 32767 65535 1 32769 1 0
          32768 32767 65535 1 821 46552 18984 64715
- name: U8 corners
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          64 128 0 255 1 127 254 15
          128 127 1 255 15 16 247 3
          255 0 127 128 128 0 255 1
          57 255 0 128 170 214 172 218
          180 234 212 42 0 0 1 1
          255 127 127 128 94 94 161 161
      U#1:
        dtype: U8
        rows: |
          149*4 127*4
          255*4 17*4
          1*4 128*4
          0*4 85 43 85 43
          85 43 85 43 255 127 0 1
          127 0 128 127 79 176 79 176
  run: |
    BSTART.VEC TSUB, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U8
        rows: |
          171 235 107 106 130 0 127 144
          129 128 2 0 254 255 230 242
          254 255 126 127 0 128 127 129
          57 255 0 128 85 171 87 175
          95 191 127 255 1 129 1 0
          128 127 255 1 15 174 82 241
