id: PTO-AVS-TILE-TSUBS-ORDER-001
summary: "TSUBS: signed integers, unsigned integers"
instruction: TSUBS
origin: avs fill, with the model's results
rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
given:
  tiles:
    T#1:
      dtype: S64
      rows: |
        0xaa19a6949958fcaa 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
        0x0000000100000000 0x6cb0f565d4828c74 3 0x0a9a0df5c4db81b1 0xaa19a6949958fcaa 0x8000000000000000 0 -1
run: |
  BSTART.VEC TSUBS, S16
  C.B.DIMI 8, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: S64 every bit, with scalar 1
  given:
    a0: 0x2aaaaaaaaaaaaaab
    tiles:
      T#1:
        dtype: S64
        shape: [8, 8]
        rows: |
          0xd555555555555556 0xd55555555555555a 0xd55555555555556a 0xd5555555555555aa 0xd5555555555556aa 0xd555555555555aaa 0xd555555555556aaa 0xd55555555555aaaa
          0xd55555555556aaaa 0xd5555555555aaaaa 0xd5555555556aaaaa 0xd555555555aaaaaa 0xd555555556aaaaaa 0xd55555555aaaaaaa 0xd55555556aaaaaaa 0xd5555555aaaaaaaa
          0xd5555556aaaaaaaa 0xd555555aaaaaaaaa 0xd555556aaaaaaaaa 0xd55555aaaaaaaaaa 0xd55556aaaaaaaaaa 0xd5555aaaaaaaaaaa 0xd5556aaaaaaaaaaa 0xd555aaaaaaaaaaaa
          0xd556aaaaaaaaaaaa 0xd55aaaaaaaaaaaaa 0xd56aaaaaaaaaaaaa 0xd5aaaaaaaaaaaaaa 0xd6aaaaaaaaaaaaaa 0xdaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
          0xaa19a6949958fcaa 0x8000000000000000 0 -1 0xd555555555555556 0xd55555555555555a 0xd55555555555556a 0xd5555555555555aa
  run: |
    BSTART.VEC TSUBS, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S64
        shape: [8, 8]
        rows: |
          0xaaaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaaf 0xaaaaaaaaaaaaaabf 0xaaaaaaaaaaaaaaff 0xaaaaaaaaaaaaabff 0xaaaaaaaaaaaaafff 0xaaaaaaaaaaaabfff 0xaaaaaaaaaaaaffff
          0xaaaaaaaaaaabffff 0xaaaaaaaaaaafffff 0xaaaaaaaaaabfffff 0xaaaaaaaaaaffffff 0xaaaaaaaaabffffff 0xaaaaaaaaafffffff 0xaaaaaaaabfffffff 0xaaaaaaaaffffffff
          0xaaaaaaabffffffff 0xaaaaaaafffffffff 0xaaaaaabfffffffff 0xaaaaaaffffffffff 0xaaaaabffffffffff 0xaaaaafffffffffff 0xaaaabfffffffffff 0xaaaaffffffffffff
          0xaaabffffffffffff 0xaaafffffffffffff 0xaabfffffffffffff 0xaaffffffffffffff 0xabffffffffffffff 0xafffffffffffffff 0xbfffffffffffffff -1
          0x7f6efbe9eeae51ff 0x5555555555555555 0xd555555555555555 0xd555555555555554 0xaaaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaaf 0xaaaaaaaaaaaaaabf 0xaaaaaaaaaaaaaaff
- name: S64 every bit, with scalar 2
  given:
    a0: 0x5555555555555555
    tiles:
      T#1:
        dtype: S64
        shape: [8, 8]
        rows: |
          0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaac 0xaaaaaaaaaaaaaab4 0xaaaaaaaaaaaaaad4 0xaaaaaaaaaaaaab54 0xaaaaaaaaaaaaad54 0xaaaaaaaaaaaab554 0xaaaaaaaaaaaad554
          0xaaaaaaaaaaab5554 0xaaaaaaaaaaad5554 0xaaaaaaaaaab55554 0xaaaaaaaaaad55554 0xaaaaaaaaab555554 0xaaaaaaaaad555554 0xaaaaaaaab5555554 0xaaaaaaaad5555554
          0xaaaaaaab55555554 0xaaaaaaad55555554 0xaaaaaab555555554 0xaaaaaad555555554 0xaaaaab5555555554 0xaaaaad5555555554 0xaaaab55555555554 0xaaaad55555555554
          0xaaab555555555554 0xaaad555555555554 0xaab5555555555554 0xaad5555555555554 0xab55555555555554 0xad55555555555554 0xb555555555555554 0xd555555555555554
          0xaa19a6949958fcaa 0x8000000000000000 0 -1 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaac 0xaaaaaaaaaaaaaab4 0xaaaaaaaaaaaaaad4
  run: |
    BSTART.VEC TSUBS, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S64
        shape: [8, 8]
        rows: |
          0x5555555555555555 0x5555555555555557 0x555555555555555f 0x555555555555557f 0x55555555555555ff 0x55555555555557ff 0x5555555555555fff 0x5555555555557fff
          0x555555555555ffff 0x555555555557ffff 0x55555555555fffff 0x55555555557fffff 0x5555555555ffffff 0x5555555557ffffff 0x555555555fffffff 0x555555557fffffff
          0x55555555ffffffff 0x55555557ffffffff 0x5555555fffffffff 0x5555557fffffffff 0x555555ffffffffff 0x555557ffffffffff 0x55555fffffffffff 0x55557fffffffffff
          0x5555ffffffffffff 0x5557ffffffffffff 0x555fffffffffffff 0x557fffffffffffff 0x55ffffffffffffff 0x57ffffffffffffff 0x5fffffffffffffff 0x7fffffffffffffff
          0x54c4513f4403a755 0x2aaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0x5555555555555557 0x555555555555555f 0x555555555555557f
- name: S64 awkward scalar 1
  given: {a0: 0x8000000100000005}
  run: |
    BSTART.VEC TSUBS, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          0x2a19a6939958fca5 0xfffffffefffffffb 0x7ffffffefffffffb 0x7ffffffefffffffa 0x7ffffffefffffffc 0xfffffffefffffffa 0x7ffffffefffffff9 0x7ffffffffffffffa
          0x7ffffffffffffffb 0xecb0f564d4828c6f 0x7ffffffefffffffe 0x8a9a0df4c4db81ac 0x2a19a6939958fca5 0xfffffffefffffffb 0x7ffffffefffffffb 0x7ffffffefffffffa
- name: S64 awkward scalar 2
  given: {a0: 0x7fffffffffffffff}
  run: |
    BSTART.VEC TSUBS, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          0x2a19a6949958fcab 1 0x8000000000000001 0x8000000000000000 0x8000000000000002 0 0x7fffffffffffffff 0x8000000100000000
          0x8000000100000001 0xecb0f565d4828c75 0x8000000000000004 0x8a9a0df5c4db81b2 0x2a19a6949958fcab 1 0x8000000000000001 0x8000000000000000
- name: S32 every bit, with scalar 1
  given:
    a0: 0xd93911332aaaaaab
    tiles:
      T#1:
        dtype: S32
        rows: |
          0xd5555556 0xd555555a 0xd555556a 0xd55555aa 0xd55556aa 0xd5555aaa 0xd5556aaa 0xd555aaaa
          0xd556aaaa 0xd55aaaaa 0xd56aaaaa 0xd5aaaaaa 0xd6aaaaaa 0xdaaaaaaa 0xeaaaaaaa 0x2aaaaaaa
          0x4d8b4d4e 0x80000000 0 -1 0xd5555556 0xd555555a 0xd555556a 0xd55555aa
  run: |
    BSTART.VEC TSUBS, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          0xaaaaaaab 0xaaaaaaaf 0xaaaaaabf 0xaaaaaaff 0xaaaaabff 0xaaaaafff 0xaaaabfff 0xaaaaffff
          0xaaabffff 0xaaafffff 0xaabfffff 0xaaffffff 0xabffffff 0xafffffff 0xbfffffff -1
          0x22e0a2a3 0x55555555 0xd5555555 0xd5555554 0xaaaaaaab 0xaaaaaaaf 0xaaaaaabf 0xaaaaaaff
- name: S32 every bit, with scalar 2
  given:
    a0: 0xfd79051955555555
    tiles:
      T#1:
        dtype: S32
        rows: |
          0xaaaaaaaa 0xaaaaaaac 0xaaaaaab4 0xaaaaaad4 0xaaaaab54 0xaaaaad54 0xaaaab554 0xaaaad554
          0xaaab5554 0xaaad5554 0xaab55554 0xaad55554 0xab555554 0xad555554 0xb5555554 0xd5555554
          0x4d8b4d4e 0x80000000 0 -1 0xaaaaaaaa 0xaaaaaaac 0xaaaaaab4 0xaaaaaad4
  run: |
    BSTART.VEC TSUBS, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          0x55555555 0x55555557 0x5555555f 0x5555557f 0x555555ff 0x555557ff 0x55555fff 0x55557fff
          0x5555ffff 0x5557ffff 0x555fffff 0x557fffff 0x55ffffff 0x57ffffff 0x5fffffff 0x7fffffff
          0xf835f7f9 0x2aaaaaab 0xaaaaaaab 0xaaaaaaaa 0x55555555 0x55555557 0x5555555f 0x5555557f
- name: S32 awkward scalar 1
  given:
    a0: 0x2dc4169b80010005
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x4d8b4d4e 0x80000000 0 -1 1 0x7fffffff -2 65535
          65536 0x5f6db099 3 0xea5863af 0x4d8b4d4e 0x80000000 0 -1
  run: |
    BSTART.VEC TSUBS, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          0xcd8a4d49 -65541 0x7ffefffb 0x7ffefffa 0x7ffefffc -65542 0x7ffefff9 0x7ffffffa
          0x7ffffffb 0xdf6cb094 0x7ffefffe 0x6a5763aa 0xcd8a4d49 -65541 0x7ffefffb 0x7ffefffa
- name: S32 awkward scalar 3
  given:
    a0: 0x3adeb431ffffffff
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x4d8b4d4e 0x80000000 0 -1 1 0x7fffffff -2 65535
          65536 0x5f6db099 3 0xea5863af 0x4d8b4d4e 0x80000000 0 -1
  run: |
    BSTART.VEC TSUBS, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          0x4d8b4d4f 0x80000001 1 0 2 0x80000000 -1 65536
          65537 0x5f6db09a 4 0xea5863b0 0x4d8b4d4f 0x80000001 1 0
- name: S16 every bit, with scalar 1
  given:
    a0: 0xd0505f39d4a55555
    tiles:
      T#1:
        dtype: S16
        rows: |
          -21846 -21844 -21836 -21804 -21676 -21164 -19116 -10924
          27146 -32768 0 -1 -21846 -21844 -21836 -21804
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          21845 21847 21855 21887 22015 22527 24575 32767
          5301 10923 -21845 -21846 21845 21847 21855 21887
- name: S16 every bit, with scalar 2
  given:
    a0: 0x836799f2f0512aab
    tiles:
      T#1:
        dtype: S16
        rows: |
          -10922 -10918 -10902 -10838 -10582 -9558 -5462 10922
          27146 -32768 0 -1 -10922 -10918 -10902 -10838
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          -21845 -21841 -21825 -21761 -21505 -20481 -16385 -1
          16223 21845 -10923 -10924 -21845 -21841 -21825 -21761
- name: S16 awkward scalar 1
  given:
    a0: 0x12835f0ffd6d8105
    tiles:
      T#1:
        dtype: S16
        rows: |
          27146 -32768 0 -1 1 32767 -2 255
          256 -22014 3 -27142 27146 -32768 0 -1
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          -5883 -261 32507 32506 32508 -262 32505 32762
          32763 10493 32510 5365 -5883 -261 32507 32506
- name: S16 awkward scalar 4
  given:
    a0: 0xad78232e917d0101
    tiles:
      T#1:
        dtype: S16
        rows: |
          27146 -32768 0 -1 1 32767 -2 255
          256 -22014 3 -27142 27146 -32768 0 -1
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          26889 32511 -257 -258 -256 32510 -259 -2
          -1 -22271 -254 -27399 26889 32511 -257 -258
- name: S8 every bit, with scalar 1
  given:
    a0: 0xca3d3985b885c500
    tiles:
      T#1:
        dtype: S8
        rows: |
          0 1 -1 127 -128 44 -128 0
          -1 0 1 -1 127 -128 44 -128
  run: |
    BSTART.VEC TSUBS, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          0 1 -1 127 -128 44 -128 0
          -1 0 1 -1 127 -128 44 -128
- name: S8 every bit, with scalar 2
  given:
    a0: 0x99cda7dda601ef01
    tiles:
      T#1:
        dtype: S8
        rows: |
          0 1 -1 127 -128 44 -128 0
          -1 0 1 -1 127 -128 44 -128
  run: |
    BSTART.VEC TSUBS, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          -1 0 -2 126 127 43 127 -1
          -2 -1 0 -2 126 127 43 127
- name: S8 awkward scalar 1
  given:
    a0: 0x1ca9ccff52a88995
    tiles:
      T#1:
        dtype: S8
        rows: |
          44 -128 0 -1 1 127 -2 15
          16 -108 3 118 44 -128 0 -1
  run: |
    BSTART.VEC TSUBS, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          -105 -21 107 106 108 -22 105 122
          123 -1 110 -31 -105 -21 107 106
- name: S8 awkward scalar 5
  given:
    a0: 0xdd2c9cc877ea0701
    tiles:
      T#1:
        dtype: S8
        rows: |
          44 -128 0 -1 1 127 -2 15
          16 -108 3 118 44 -128 0 -1
  run: |
    BSTART.VEC TSUBS, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          43 127 -1 -2 0 126 -3 14
          15 -109 2 117 43 127 -1 -2
- name: U64 every bit, with scalar 1
  given:
    a0: 0x2aaaaaaaaaaaaaab
    tiles:
      T#1:
        dtype: U64
        shape: [8, 8]
        rows: |
          0xd555555555555556 0xd55555555555555a 0xd55555555555556a 0xd5555555555555aa 0xd5555555555556aa 0xd555555555555aaa 0xd555555555556aaa 0xd55555555555aaaa
          0xd55555555556aaaa 0xd5555555555aaaaa 0xd5555555556aaaaa 0xd555555555aaaaaa 0xd555555556aaaaaa 0xd55555555aaaaaaa 0xd55555556aaaaaaa 0xd5555555aaaaaaaa
          0xd5555556aaaaaaaa 0xd555555aaaaaaaaa 0xd555556aaaaaaaaa 0xd55555aaaaaaaaaa 0xd55556aaaaaaaaaa 0xd5555aaaaaaaaaaa 0xd5556aaaaaaaaaaa 0xd555aaaaaaaaaaaa
          0xd556aaaaaaaaaaaa 0xd55aaaaaaaaaaaaa 0xd56aaaaaaaaaaaaa 0xd5aaaaaaaaaaaaaa 0xd6aaaaaaaaaaaaaa 0xdaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
          0x21e1dff195b4350d 0x8000000000000000 0 0xffffffffffffffff 0xd555555555555556 0xd55555555555555a 0xd55555555555556a 0xd5555555555555aa
  run: |
    BSTART.VEC TSUBS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        shape: [8, 8]
        rows: |
          0xaaaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaaf 0xaaaaaaaaaaaaaabf 0xaaaaaaaaaaaaaaff 0xaaaaaaaaaaaaabff 0xaaaaaaaaaaaaafff 0xaaaaaaaaaaaabfff 0xaaaaaaaaaaaaffff
          0xaaaaaaaaaaabffff 0xaaaaaaaaaaafffff 0xaaaaaaaaaabfffff 0xaaaaaaaaaaffffff 0xaaaaaaaaabffffff 0xaaaaaaaaafffffff 0xaaaaaaaabfffffff 0xaaaaaaaaffffffff
          0xaaaaaaabffffffff 0xaaaaaaafffffffff 0xaaaaaabfffffffff 0xaaaaaaffffffffff 0xaaaaabffffffffff 0xaaaaafffffffffff 0xaaaabfffffffffff 0xaaaaffffffffffff
          0xaaabffffffffffff 0xaaafffffffffffff 0xaabfffffffffffff 0xaaffffffffffffff 0xabffffffffffffff 0xafffffffffffffff 0xbfffffffffffffff 0xffffffffffffffff
          0xf7373546eb098a62 0x5555555555555555 0xd555555555555555 0xd555555555555554 0xaaaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaaf 0xaaaaaaaaaaaaaabf 0xaaaaaaaaaaaaaaff
- name: U64 every bit, with scalar 2
  given:
    a0: 0x5555555555555555
    tiles:
      T#1:
        dtype: U64
        shape: [8, 8]
        rows: |
          0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaac 0xaaaaaaaaaaaaaab4 0xaaaaaaaaaaaaaad4 0xaaaaaaaaaaaaab54 0xaaaaaaaaaaaaad54 0xaaaaaaaaaaaab554 0xaaaaaaaaaaaad554
          0xaaaaaaaaaaab5554 0xaaaaaaaaaaad5554 0xaaaaaaaaaab55554 0xaaaaaaaaaad55554 0xaaaaaaaaab555554 0xaaaaaaaaad555554 0xaaaaaaaab5555554 0xaaaaaaaad5555554
          0xaaaaaaab55555554 0xaaaaaaad55555554 0xaaaaaab555555554 0xaaaaaad555555554 0xaaaaab5555555554 0xaaaaad5555555554 0xaaaab55555555554 0xaaaad55555555554
          0xaaab555555555554 0xaaad555555555554 0xaab5555555555554 0xaad5555555555554 0xab55555555555554 0xad55555555555554 0xb555555555555554 0xd555555555555554
          0x21e1dff195b4350d 0x8000000000000000 0 0xffffffffffffffff 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaac 0xaaaaaaaaaaaaaab4 0xaaaaaaaaaaaaaad4
  run: |
    BSTART.VEC TSUBS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        shape: [8, 8]
        rows: |
          0x5555555555555555 0x5555555555555557 0x555555555555555f 0x555555555555557f 0x55555555555555ff 0x55555555555557ff 0x5555555555555fff 0x5555555555557fff
          0x555555555555ffff 0x555555555557ffff 0x55555555555fffff 0x55555555557fffff 0x5555555555ffffff 0x5555555557ffffff 0x555555555fffffff 0x555555557fffffff
          0x55555555ffffffff 0x55555557ffffffff 0x5555555fffffffff 0x5555557fffffffff 0x555555ffffffffff 0x555557ffffffffff 0x55555fffffffffff 0x55557fffffffffff
          0x5555ffffffffffff 0x5557ffffffffffff 0x555fffffffffffff 0x557fffffffffffff 0x55ffffffffffffff 0x57ffffffffffffff 0x5fffffffffffffff 0x7fffffffffffffff
          0xcc8c8a9c405edfb8 0x2aaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0x5555555555555557 0x555555555555555f 0x555555555555557f
- name: U64 awkward scalar 1
  given:
    a0: 0x8000000100000005
    tiles:
      T#1:
        dtype: U64
        rows: |
          0x21e1dff195b4350d 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
          0x0000000100000000 0x8d0dd3e25dc2da3c 3 0x9c7d8562c5a924ea 0x21e1dff195b4350d 0x8000000000000000 0 0xffffffffffffffff
  run: |
    BSTART.VEC TSUBS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        rows: |
          0xa1e1dff095b43508 0xfffffffefffffffb 0x7ffffffefffffffb 0x7ffffffefffffffa 0x7ffffffefffffffc 0xfffffffefffffffa 0x7ffffffefffffff9 0x7ffffffffffffffa
          0x7ffffffffffffffb 0x0d0dd3e15dc2da37 0x7ffffffefffffffe 0x1c7d8561c5a924e5 0xa1e1dff095b43508 0xfffffffefffffffb 0x7ffffffefffffffb 0x7ffffffefffffffa
- name: U64 awkward scalar 6
  given:
    a0: 0x8000000000000000
    tiles:
      T#1:
        dtype: U64
        rows: |
          0x21e1dff195b4350d 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
          0x0000000100000000 0x8d0dd3e25dc2da3c 3 0x9c7d8562c5a924ea 0x21e1dff195b4350d 0x8000000000000000 0 0xffffffffffffffff
  run: |
    BSTART.VEC TSUBS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        rows: |
          0xa1e1dff195b4350d 0 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001 0xffffffffffffffff 0x7ffffffffffffffe 0x80000000ffffffff
          0x8000000100000000 0x0d0dd3e25dc2da3c 0x8000000000000003 0x1c7d8562c5a924ea 0xa1e1dff195b4350d 0 0x8000000000000000 0x7fffffffffffffff
- name: U32 every bit, with scalar 1
  given:
    a0: 0xe77b46f555555555
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xaaaaaaaa 0xaaaaaaac 0xaaaaaab4 0xaaaaaad4 0xaaaaab54 0xaaaaad54 0xaaaab554 0xaaaad554
          0xaaab5554 0xaaad5554 0xaab55554 0xaad55554 0xab555554 0xad555554 0xb5555554 0xd5555554
          0x18f9c8ab 0x80000000 0 0xffffffff 0xaaaaaaaa 0xaaaaaaac 0xaaaaaab4 0xaaaaaad4
  run: |
    BSTART.VEC TSUBS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          0x55555555 0x55555557 0x5555555f 0x5555557f 0x555555ff 0x555557ff 0x55555fff 0x55557fff
          0x5555ffff 0x5557ffff 0x555fffff 0x557fffff 0x55ffffff 0x57ffffff 0x5fffffff 0x7fffffff
          0xc3a47356 0x2aaaaaab 0xaaaaaaab 0xaaaaaaaa 0x55555555 0x55555557 0x5555555f 0x5555557f
- name: U32 every bit, with scalar 2
  given:
    a0: 0xd5c5590f2aaaaaab
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xd5555556 0xd555555a 0xd555556a 0xd55555aa 0xd55556aa 0xd5555aaa 0xd5556aaa 0xd555aaaa
          0xd556aaaa 0xd55aaaaa 0xd56aaaaa 0xd5aaaaaa 0xd6aaaaaa 0xdaaaaaaa 0xeaaaaaaa 0x2aaaaaaa
          0x18f9c8ab 0x80000000 0 0xffffffff 0xd5555556 0xd555555a 0xd555556a 0xd55555aa
  run: |
    BSTART.VEC TSUBS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          0xaaaaaaab 0xaaaaaaaf 0xaaaaaabf 0xaaaaaaff 0xaaaaabff 0xaaaaafff 0xaaaabfff 0xaaaaffff
          0xaaabffff 0xaaafffff 0xaabfffff 0xaaffffff 0xabffffff 0xafffffff 0xbfffffff 0xffffffff
          0xee4f1e00 0x55555555 0xd5555555 0xd5555554 0xaaaaaaab 0xaaaaaaaf 0xaaaaaabf 0xaaaaaaff
- name: U32 awkward scalar 1
  given:
    a0: 0x3482bb1f80010005
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x18f9c8ab 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
          65536 0x83f5e614 3 0xff68c262 0x18f9c8ab 0x80000000 0 0xffffffff
  run: |
    BSTART.VEC TSUBS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          0x98f8c8a6 0xfffefffb 0x7ffefffb 0x7ffefffa 0x7ffefffc 0xfffefffa 0x7ffefff9 0x7ffffffa
          0x7ffffffb 0x03f4e60f 0x7ffefffe 0x7f67c25d 0x98f8c8a6 0xfffefffb 0x7ffefffb 0x7ffefffa
- name: U32 awkward scalar 7
  given:
    a0: 0xcdf24d0500000000
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x18f9c8ab 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
          65536 0x83f5e614 3 0xff68c262 0x18f9c8ab 0x80000000 0 0xffffffff
  run: |
    BSTART.VEC TSUBS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          0x18f9c8ab 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
          65536 0x83f5e614 3 0xff68c262 0x18f9c8ab 0x80000000 0 0xffffffff
- name: U16 every bit, with scalar 1
  given:
    a0: 0xf0304102cca92aab
    tiles:
      T#1:
        dtype: U16
        rows: |
          54614 54618 54634 54698 54954 55978 60074 10922
          11974 32768 0 65535 54614 54618 54634 54698
  run: |
    BSTART.VEC TSUBS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          43691 43695 43711 43775 44031 45055 49151 65535
          1051 21845 54613 54612 43691 43695 43711 43775
- name: U16 every bit, with scalar 2
  given:
    a0: 0xd64affc1ed0f5555
    tiles:
      T#1:
        dtype: U16
        rows: |
          43690 43692 43700 43732 43860 44372 46420 54612
          11974 32768 0 65535 43690 43692 43700 43732
  run: |
    BSTART.VEC TSUBS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          21845 21847 21855 21887 22015 22527 24575 32767
          55665 10923 43691 43690 21845 21847 21855 21887
- name: U16 awkward scalar 1
  given:
    a0: 0x3fc9ac5dc4a18105
    tiles:
      T#1:
        dtype: U16
        rows: |
          11974 32768 0 65535 1 32767 65534 255
          256 64916 3 35491 11974 32768 0 65535
  run: |
    BSTART.VEC TSUBS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          44481 65275 32507 32506 32508 65274 32505 32762
          32763 31887 32510 2462 44481 65275 32507 32506
- name: U16 awkward scalar 2
  given:
    a0: 0x9f30f8bf23e97fff
    tiles:
      T#1:
        dtype: U16
        rows: |
          11974 32768 0 65535 1 32767 65534 255
          256 64916 3 35491 11974 32768 0 65535
  run: |
    BSTART.VEC TSUBS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          44743 1 32769 32768 32770 0 32767 33024
          33025 32149 32772 2724 44743 1 32769 32768
- name: U8 every bit, with scalar 1
  given:
    a0: 0xbad9c46a01a8b500
    tiles:
      T#1:
        dtype: U8
        rows: |
          0 1 255 127 128 27 128 0
          255 0 1 255 127 128 27 128
  run: |
    BSTART.VEC TSUBS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          0 1 255 127 128 27 128 0
          255 0 1 255 127 128 27 128
- name: U8 every bit, with scalar 2
  given:
    a0: 0x167be62b310e7180
    tiles:
      T#1:
        dtype: U8
        rows: |
          0 1 255 127 128 27 128 0
          255 0 1 255 127 128 27 128
  run: |
    BSTART.VEC TSUBS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          128 129 127 255 0 155 0 128
          127 128 129 127 255 0 155 0
- name: U8 awkward scalar 1
  given:
    a0: 0x1ff80301ddfa3595
    tiles:
      T#1:
        dtype: U8
        rows: |
          27 128 0 255 1 127 254 15
          16 227 3 148 27 128 0 255
  run: |
    BSTART.VEC TSUBS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          134 235 107 106 108 234 105 122
          123 78 110 255 134 235 107 106
- name: U8 awkward scalar 3
  given:
    a0: 0x58f9d850a597ffff
    tiles:
      T#1:
        dtype: U8
        rows: |
          27 128 0 255 1 127 254 15
          16 227 3 148 27 128 0 255
  run: |
    BSTART.VEC TSUBS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          28 129 1 0 2 128 255 16
          17 228 4 149 28 129 1 0
