id: PTO-AVS-TILE-TROWMAX-U16-DECODED-001
summary: "TROWMAX: unsigned integers"
instruction: TROWMAX
origin: avs fill, with the model's results
rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
cases:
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
       | 21845 21844
       | 43688 43690
       | 21841 21845
       | 43690 43682
       | 21829 21845
       | 43690 43658
       | 21845 21781
       | 43690 43562
       | 21845 21589
       | 43178 43690
       | 20821 21845
       | 41642 43690
       | 21845 17749
       | 35498 43690
       | 5461 21845
       | 10922 43690
  run: BSTART.SFU TROWMAX, U16; C.B.DIMI 2, 16, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 valid=16x1 repeat | 21845 | 43690}}
