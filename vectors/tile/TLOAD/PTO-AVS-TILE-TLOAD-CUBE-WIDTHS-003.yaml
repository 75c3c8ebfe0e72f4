id: PTO-AVS-TILE-TLOAD-CUBE-WIDTHS-003
summary: "TLOAD: cells"
instruction: TLOAD
origin: avs fill, with the model's results
rule: A CUBE tile has the cells of 128 bytes that cover its valid region, whatever its size
given: {a1: 12}
cases:
- name: ragged cells of U32, CUBE_M16
  given: {a0: 0x444, a1: 16, memory: {0x440: a5a5a5a506887239 0db272c9d51e213e a5a5a5a5d6c58cc9 c7d32975dc6a6102 a5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2M16, Max; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U32 shape=16x4 layout=CUBE_M16 pad=0xffffffff
       | 0x39728806 0xc972b20d 0x3e211ed5
       | 0xc98cc5d6 0x7529d3c7 0x02616adc
- name: ragged cells of U32, CUBE_M32
  given: {a0: 0x47c, memory: {0x478: a5a5a5a57ba51101 6d6b2c66a5a5a5a5 7157e7c4d7d12d32 a5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2M32, Min; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U32 shape=32x2 layout=CUBE_M32 pad=0 | 0x0111a57b 0x662c6b6d | 0xc4e75771 0x322dd1d7}}
- name: ragged cells of U32, CUBE_N8
  given: {a0: 0x43c, memory: {0x438: a5a5a5a5adb813ff 3d6da3ada5a5a5a5 7d941c6322b89e3a a5a5a5a5fc6241f1 d1d09215a5a5a5a5 5671803d350b45fb a5a5a5a5f9cfa675 0f7b0410a5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2N8, Null; C.B.DIMI 2, 5; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U32 shape=8x8 layout=CUBE_N8
       | 0xff13b8ad 0xada36d3d
       | 0x631c947d 0x3a9eb822
       | 0xf14162fc 0x1592d0d1
       | 0x3d807156 0xfb450b35
       | 0x75a6cff9 0x10047b0f
- name: ragged cells of U16, CUBE_M16
  given: {a0: 0x426, memory: {0x424: a5a52fca094c5955 85f7542ea5a5802d 3432afee849e6407 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Min; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U16 shape=16x8 layout=CUBE_M16 pad=0
       | 51759 19465 21849 63365 11860
       | 11648 12852 61103 40580 1892
- name: ragged cells of U16, CUBE_M32
  given: {a0: 0x402, a1: 8, memory: {0x400: a5a5c35e3164a959 a5a5e846f70226b2 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M32, Null; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U16 shape=32x4 layout=CUBE_M32 | 24259 25649 22953 | 18152 759 45606}}
- name: ragged cells of U16, CUBE_N8
  given: {a0: 0x41e, a1: 6, memory: {0x41c: a5a5afe2ebfaa5a5 00283289a5a59658 17a7a5a5b4561d25 a5a519ef543ca5a5 afe2ebfaa5a50028 3289a5a5965817a7 a5a5b4561d25a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2N8, Zero; C.B.DIMI 2, 9; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U16 shape=16x8 layout=CUBE_N8 valid=9x2 repeat pad=0
       | 58031 64235
       | 10240 35122
       | 22678 42775
       | 22196 9501
       | 61209 15444
- name: ragged cells of U8, CUBE_M16
  given: {a0: 0x409, a1: 10, memory: {0x408: a503bea1cd8abb38 03bea5c80e0d7b7d b8b3c80ea5}}
  run: BSTART.TLOAD U8; B.DATR ND2M16, Null; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U8 shape=16x16 layout=CUBE_M16
       | 3 190 161 205 138 187 56 3 190
       | 200 14 13 123 125 184 179 200 14
- name: ragged cells of U8, CUBE_M32
  given: {a0: 0x407, a1: 6, memory: {0x406: a543fdad782ea5ab b5141e17a5}}
  run: BSTART.TLOAD U8; B.DATR ND2M32, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x8 layout=CUBE_M32 pad=0 | 67 253 173 120 46 | 171 181 20 30 23}}
- name: ragged cells of U8, CUBE_N8
  given: {a0: 0x419, a1: 3, memory: {0x418: (a5226ea53a08a509 f6a51d0aa537bd)*3 a5226ea53a08a5}}
  run: BSTART.TLOAD U8; B.DATR ND2N8, Max; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x8 layout=CUBE_N8 valid=17x2 repeat pad=255 | 34 110 | 58 8 | 9 246 | 29 10 | 55 189}}
- name: ragged cells of U4X2, CUBE_M16
  given: {a0: 0x417, a1: 10, memory: {0x416: a552f6b324653f4b 52a6a51a7295ae21 57e91aa2a5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2M16, Zero; C.B.DIMI 17, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U4X2 shape=16x32 layout=CUBE_M16 valid=2x17 repeat pad=0 | 2 5 6 15 3 11 4 | 10 1 2 7 5 9 14}}
- name: ragged cells of U4X2, CUBE_M32
  given: {a0: 0x40f, a1: 6, memory: {0x40e: a56b9de5b8a6a52c a76fc5a2a5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2M32, Max; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U4X2 shape=32x16 layout=CUBE_M32 pad=15 | 11 6 13 9 5 14 8 11 6 | 12 2 7 10 15 6 5 12 2}}
- name: ragged cells of U4X2, CUBE_N8
  given: {a0: 0x41f, a1: 2, memory: {0x41e: (a51fa52ba5e7a5ad a569)*6 a51fa52ba5e7a5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2N8, Min; C.B.DIMI 2, 33; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U4X2 shape=64x8 layout=CUBE_N8 valid=33x2 repeat pad=0 | 15 1 | 11 2 | 7 14 | 13 10 | 9 6}}
