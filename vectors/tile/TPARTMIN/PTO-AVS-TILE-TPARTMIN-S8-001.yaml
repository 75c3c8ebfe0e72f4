id: PTO-AVS-TILE-TPARTMIN-S8-001
summary: "TPARTMIN: signed integers"
instruction: TPARTMIN
origin: avs fill, with the model's results
rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
cases:
- name: S32 corners
  given:
    tiles:
      T#1:
        dtype: S32
        shape: [16, 8]
        rows: |
          0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
          65535 65537 1 -65536 0x7fffffff 0x7ffffffd 0x5c3cb227 -1
          0x80000000 0x7fffffff 0 -1 0 -1 1 0x80000000
          0x7fffffff 0x7fffffff 0x80000000 0 0x15555555 0x35555555 0x45555555 0x4d555555
          0x51555555 0x53555555 0x54555555 0x54d55555 0x55155555 0x55355555 0x55455555 0x554d5555
          0x55515555 0x55535555 0x55551555 0x55553555 0x55554555 0x55554d55 0x55555155 0x55555355
          0x55555455 0x555554d5 0x55555515 0x55555535 0x55555545 0x5555554d 0x55555551 0x55555553
          0x55555557 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5 0x55555655
          0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555
          0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555
          0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555 0 1 0x7fffffff
          0x80000000 -1 1 0x8aaaaaaa 0xa2aaaaaa 0xa8aaaaaa 0xaa2aaaaa 0xaa8aaaaa
          0xaaa2aaaa 0xaaa8aaaa 0xaaaa2aaa 0xaaaa8aaa 0xaaaaa2aa 0xaaaaa8aa 0xaaaaaa2a 0xaaaaaa8a
          0xaaaaaaa2 0xaaaaaaa8 0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa
          0xaaaaeaaa 0xaaabaaaa 0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa
          0xeaaaaaaa 0 1 0x7fffffff 0x80000000 -1 0x80000000 0x80000001
      U#1:
        dtype: S32
        shape: [16, 8]
        rows: |
          0x80000001*4 1*4
          65536*4 0x7ffffffe*4
          0x80000000*4 0*4
          0 1 1 65536 0x55555555*4
          0x55555555*8
          0x55555555*8
          0x55555555*8
          0x55555555*8
          0x55555555*8
          0x55555555*8
          0x55555555*5 0x7fffffff 0x7fffffff 0x7fffffff
          0x7fffffff 0x7fffffff 0x80000000 0xaaaaaaaa*5
          0xaaaaaaaa*8
          0xaaaaaaaa*8
          0xaaaaaaaa*8
          0xaaaaaaaa -1*5 0x80000001 0x80000001
  run: |
    BSTART.SFU TPARTMIN, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S32
        shape: [16, 8]
        rows: |
          0x80000000 0x80000001 0x80000001 0x80000001 -1 0 1 1
          65535 65536 1 -65536 0x7ffffffe 0x7ffffffd 0x5c3cb227 -1
          0x80000000*4 0 -1 0 0x80000000
          0 1 0x80000000 0 0x15555555 0x35555555 0x45555555 0x4d555555
          0x51555555 0x53555555 0x54555555 0x54d55555 0x55155555 0x55355555 0x55455555 0x554d5555
          0x55515555 0x55535555 0x55551555 0x55553555 0x55554555 0x55554d55 0x55555155 0x55555355
          0x55555455 0x555554d5 0x55555515 0x55555535 0x55555545 0x5555554d 0x55555551 0x55555553
          0x55555555*8
          0x55555555*8
          0x55555555*8
          0x55555555*5 0 1 0x7fffffff
          0x80000000 -1 0x80000000 0x8aaaaaaa 0xa2aaaaaa 0xa8aaaaaa 0xaa2aaaaa 0xaa8aaaaa
          0xaaa2aaaa 0xaaa8aaaa 0xaaaa2aaa 0xaaaa8aaa 0xaaaaa2aa 0xaaaaa8aa 0xaaaaaa2a 0xaaaaaa8a
          0xaaaaaaa2 0xaaaaaaa8 0xaaaaaaaa*6
          0xaaaaaaaa*8
          0xaaaaaaaa -1 -1 -1 0x80000000 -1 0x80000000 0x80000001
- name: S16 corners
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [16, 8]
        rows: |
          -32768 -32767 -32766 32767 -1 0 1 256
          255 257 1 -256 32767 32765 -21294 -1
          -32768 32767 0 -1 0 -1 1 -32768
          32767 32767 -32768 0 5461 13653 17749 19797
          20821 21333 21781 21813 21829 21837 21841 21843
          21847 21849 21853 21861 21877 21909 21973 22101
          22357 22869 23893 25941 30037 0 1 32767
          -32768 -1 1 -30038 -23894 -22358 -21974 -21878
          -21854 -21848 -21842 -21830 -21782 -21590 -20822 -17750
          -5462 0 1 32767 -32768 -1 -32768 -32767
      U#1:
        dtype: S16
        shape: [16, 8]
        rows: |
          -32767*4 1*4
          256*4 32766*4
          -32768*4 0*4
          0 1 1 256 21845*4
          21845*8
          21845*8
          21845*5 32767 32767 32767
          32767 32767 -32768 -21846*5
          -21846*8
          -21846 -1*5 -32767 -32767
  run: |
    BSTART.SFU TPARTMIN, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 10, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        shape: [16, 8]
        rows: |
          -32768 -32767 -32767 -32767 -1 0 1 1
          255 256 1 -256 32766 32765 -21294 -1
          -32768*4 0 -1 0 -32768
          0 1 -32768 0 5461 13653 17749 19797
          20821 21333 21781 21813 21829 21837 21841 21843
          21845*8
          21845*5 0 1 32767
          -32768 -1 -32768 -30038 -23894 -22358 -21974 -21878
          -21854 -21848 -21846*6
          -21846 -1 -1 -1 -32768 -1 -32768 -32767
- name: S8 corners
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          -128 -127 -126 127 -1 0 1 16
          15 17 1 -16 127 125 -22 -1
          -128 127 0 -1 0 -1 1 -128
          127 127 -128 0 21 53 81 83
          87 89 93 101 117 0 1 127
          -128 -1 1 -118 -94 -88 -82 -70
          -22 0 1 127 -128 -1 -128 -127
      U#1:
        dtype: S8
        rows: |
          -127*4 1*4
          16*4 126*4
          -128*4 0*4
          0 1 1 16 85*4
          85*5 127 127 127
          127 127 -128 -86*5
          -86 -1*5 -127 -127
  run: |
    BSTART.SFU TPARTMIN, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S8
        rows: |
          -128 -127 -127 -127 -1 0 1 1
          15 16 1 -16 126 125 -22 -1
          -128*4 0 -1 0 -128
          0 1 -128 0 21 53 81 83
          85*5 0 1 127
          -128 -1 -128 -118 -94 -88 -86 -86
          -86 -1 -1 -1 -128 -1 -128 -127
