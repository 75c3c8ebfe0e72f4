id: PTO-AVS-BLOCK-TROWARGMIN-DEST-001
summary: "TROWARGMIN: floats, signed integers"
instruction: TROWARGMIN
origin: avs fill, with the model's results
rule: The result is the lowest index of the least value
cases:
- name: FP32 lines of four
  given:
    tiles:
      T#1: FP32
       | -1 0xbf800001 -3 -2
       | 1 3 0x3f800001 3
       | -0 0 -0 0
       | 0 0 -0 -0
       | 0x7fc00001 2 -2 0xffc00001
       | 1e-45 -1e-45 0 3e-45
       | (0x7fc00001 0xffc00001)*2
       | -inf snan 0x7f7fffff inf
       | -inf*4
       | inf*4
       | 0x3f800001 1 0x3f800001 1
       | -1 -0 -3 -0
       | 0x7fc00001 -2 -1 0xffc00001
       | 0xffc00001 0x00800000 3e-45 1e-45
       | 0xff7fffff -inf -1 0
  run: BSTART.SFU TROWARGMIN, FP32; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: U32 | 2 | 0 | 0 | 2 | 2 | 1 | 0 | 0 | 0 | 0 | 1 | 2 | 1 | 3 | 1}}
- name: FP16 corners
  given:
    tiles:
      T#1: FP16
       | 0.7817 0.7817
       | 0.78125 0.7817
       | 0.7817 0.7827
       | 0.7817 0.7837
       | 0.7856 0.7817
       | 0.7896 0.7817
       | 0.7974 0.7817
       | 0.7817 0.7505
       | 0.7817 0.844
       | 0.7817 0.9067
       | 0.7817 0.5317
       | 1.563 0.7817
       | 0.1954 0.7817
       | 0.04886 0.7817
       | 0x1a41 0.7817
       | 0.7817 51232
       | -0.7817 0.7817
  run: BSTART.SFU TROWARGMIN, FP16; C.B.DIMI 2, 17, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 | 0 | 0 | 0 | 1 | 1 (| 1 | 1 | 0 | 0)*2 | 0 | 0 | 0}}
- name: S32 lines of four
  tags: [numeric-profile]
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
  run: BSTART.SFU TROWARGMIN, S32; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 | 2 | 2 | 2 | 2 | 0 | 0 | 0 | 3 | 2 | 0 | 0}}
- name: S16 corners
  tags: [numeric-profile]
  given:
    tiles:
      T#1: S16
       | 21844 21845
       | -21846 -21848
       | 21845 21841
       | -21846 -21854
       | 21829 21845
       | -21878 -21846
       | 21781 21845
       | -21846 -21974
       | 21845 21589
       | -22358 -21846
       | 20821 21845
       | -23894 -21846
       | 17749 21845
       | -30038 -21846
       | 21845 5461
       | -10923 21845
  run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 2, 16, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 | 1 (| 1 | 1 | 0 | 0 | 0)*2 | 0 | 0 | 1 | 0}}
