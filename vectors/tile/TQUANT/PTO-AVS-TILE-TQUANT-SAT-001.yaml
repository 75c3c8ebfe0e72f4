id: PTO-AVS-TILE-TQUANT-SAT-001
summary: "TQUANT: saturation"
instruction: TQUANT
origin: avs fill, with the model's results
rule: The rounded sum wraps, or with Sat is clamped; a NaN gives the indefinite value, or zero
given:
  a0: 0x3f000000
  a1: 3
  tiles:
    T#1: FP32
     | -12 -11.5 -11 -10.5 -10 -9.5 -9 -8.5
     | -8 -7.5 -7 -6.5 -6 -5.5 -5 -4.5
     | -4 -3.5 -3 -2.5 -2 -1.5 -1 -0.5
     | -268 -267.5 -267 -266.5 -266 -265.5 -265 -264.5
     | -264 -263.5 -263 -262.5 -262 -261.5 -261 -260.5
     | 246 246.5 247 247.5 248 248.5 249 249.5
     | 250 250.5 251 251.5 252 252.5 253 253.5
run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {flags: invalid, tiles: {U#1: S8 | 3 -128}}
cases:
- name: each edge of S8, RNE
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RNE; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8
       | -3 -3 -2*5 -1
       | -1 -1 0*5 1
       | 1 1 2*5 3
       | 125 125 126*5 127
       | 127 127 -128*5 -127
       | 126 126 126 127 127 127 -128 -128
       | -128 -128 -128 -127 -127 -127 -126 -126
- name: each edge of S8, RTZ
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RTZ; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8
       | -3 -2*4 -1 -1 -1
       | -1 0*7
       | 1*4 2*4
       | 125 126*4 127 127 127
       | 127 -128*4 -127 -127 -127
       | 126*4 127*4
       | -128*4 -127*4
- name: each edge of S8, RDN
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RTM; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8
       | -3*4 -2*4
       | -1*4 0*4
       | 1*4 2*4
       | 125*4 126*4
       | 127*4 -128*4
       | 126*4 127*4
       | -128*4 -127*4
- name: each edge of S8, RUP
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RTP; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8
       | -3 -2*4 -1 -1 -1
       | -1 0*4 1 1 1
       | 1 2*4 3 3 3
       | 125 126*4 127 127 127
       | 127 -128*4 -127 -127 -127
       | 126 127*4 -128 -128 -128
       | -128 -127*4 -126 -126 -126
- name: each edge of S8, RNA
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RNA; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8
       | -3 -3 -3 -2*4 -1
       | -1 -1 -1 0 0 0 1 1
       | 1 1 2*4 3 3
       | 125 125 125 126*4 127
       | 127 127 127 -128*4 -127
       | 126 126 127*4 -128 -128
       | -128 -128 -127*4 -126 -126
- name: each edge of S8, RTO
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RTO; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8
       | -3*4 -2 -1 -1 -1
       | -1*4 0 1 1 1
       | 1*4 2 3 3 3
       | 125*4 126 127 127 127
       | 127*4 -128 -127 -127 -127
       | 126 127*7
       | -128 -127*7
- name: each edge of S8, RHB
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RHB; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8
       | -3 -3 -2*4 -1 -1
       | -1 -1 0*4 1 1
       | 1 1 2*4 3 3
       | 125 125 126*4 127 127
       | 127 127 -128*4 -127 -127
       | 126 126 127*4 -128 -128
       | -128 -128 -127*4 -126 -126
- name: sums to S8
  given:
    a0: 0x3f800000
    a1: 1
    tiles:
      T#1: &tile1 FP32
       | 126 127 126.5 254 255 254.5
       | -1 -2 -129 -130 -300 0x62800000
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 6, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: S8 | 127 -128 -128 -1 0 0 | 0 -1 -128 127 -43 1}}
- name: nan to S8
  tags: [numeric-profile]
  given: {a0: 0x3f800000, a1: 1, tiles: {T#1: FP32 | 2 0x7fc00001}}
- name: "-snan to S8"
  tags: [numeric-profile]
  given: {a0: 0x3f800000, a1: 1, tiles: {T#1: FP32 | 2 0xff800001}}
- name: inf -inf to S8
  tags: [numeric-profile]
  given: {a0: 0x3f800000, a1: 1, tiles: {T#1: FP32 | 2 inf -inf}}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: S8 | 3 -128 -128}}
- name: each edge of S8 with Sat, RNE
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RNE, sat; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8
       | -3 -3 -2*5 -1
       | -1 -1 0*5 1
       | 1 1 2*5 3
       | -128*8
       | -128*7 -127
       | 126 126 126 127*5
       | 127*8
- name: each edge of S8 with Sat, RTZ
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RTZ, sat; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8
       | -3 -2*4 -1 -1 -1
       | -1 0*7
       | 1*4 2*4
       | -128*8
       | -128*5 -127 -127 -127
       | 126*4 127*4
       | 127*8
- name: each edge of S8 with Sat, RDN
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RTM, sat; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8
       | -3*4 -2*4
       | -1*4 0*4
       | 1*4 2*4
       | -128*8
       | -128*8
       | 126*4 127*4
       | 127*8
- name: each edge of S8 with Sat, RUP
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RTP, sat; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8
       | -3 -2*4 -1 -1 -1
       | -1 0*4 1 1 1
       | 1 2*4 3 3 3
       | -128*8
       | -128*5 -127 -127 -127
       | 126 127*7
       | 127*8
- name: each edge of S8 with Sat, RNA
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RNA, sat; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8
       | -3 -3 -3 -2*4 -1
       | -1 -1 -1 0 0 0 1 1
       | 1 1 2*4 3 3
       | -128*8
       | -128*7 -127
       | 126 126 127*6
       | 127*8
- name: each edge of S8 with Sat, RTO
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RTO, sat; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8
       | -3*4 -2 -1 -1 -1
       | -1*4 0 1 1 1
       | 1*4 2 3 3 3
       | -128*8
       | -128*5 -127 -127 -127
       | 126 127*7
       | 127*8
- name: each edge of S8 with Sat, RHB
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RHB, sat; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: S8
       | -3 -3 -2*4 -1 -1
       | -1 -1 0*4 1 1
       | 1 1 2*4 3 3
       | -128*8
       | -128*6 -127 -127
       | 126 126 127*6
       | 127*8
- name: sums to S8 with Sat
  given:
    a0: 0x3f800000
    a1: 1
    tiles:
      T#1: *tile1
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, sat; C.B.DIMI 6, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: S8 | 127*6 | 0 -1 -128 -128 -128 127}}
- name: nan to S8 with Sat
  given: {a0: 0x3f800000, a1: 1, tiles: {T#1: FP32 | 2 0x7fc00001}}
  run: &run2 BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, sat; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: S8 | 3 0}}
- name: "-snan to S8 with Sat"
  given: {a0: 0x3f800000, a1: 1, tiles: {T#1: FP32 | 2 0xff800001}}
  run: *run2
  expect: {flags: invalid, tiles: {U#1: S8 | 3 0}}
- name: inf -inf to S8 with Sat
  given: {a0: 0x3f800000, a1: 1, tiles: {T#1: FP32 | 2 inf -inf}}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, sat; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: S8 | 3 127 -128}}
- name: each edge of U8, RNE
  given:
    tiles:
      T#1: &tile3 FP32
       | -12 -11.5 -11 -10.5 -10 -9.5 -9 -8.5
       | -8 -7.5 -7 -6.5 -6 -5.5 -5 -4.5
       | -4 -3.5 -3 -2.5 -2 -1.5 -1 -0.5
       | -12 -11.5 -11 -10.5 -10 -9.5 -9 -8.5
       | -8 -7.5 -7 -6.5 -6 -5.5 -5 -4.5
       | 502 502.5 503 503.5 504 504.5 505 505.5
       | 506 506.5 507 507.5 508 508.5 509 509.5
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RNE; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8
       | 253 253 254*5 255
       | 255 255 0*5 1
       | 1 1 2*5 3
       | 253 253 254*5 255
       | 255 255 0*5 1
       | 254 254 254 255 255 255 0 0
       | 0 0 0 1 1 1 2 2
- name: each edge of U8, RTZ
  given:
    tiles:
      T#1: *tile3
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RTZ; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8
       | 253 254*4 255 255 255
       | 255 0*7
       | 1*4 2*4
       | 253 254*4 255 255 255
       | 255 0*7
       | 254*4 255*4
       | 0*4 1*4
- name: each edge of U8, RDN
  given:
    tiles:
      T#1: *tile3
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RTM; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8
       | 253*4 254*4
       | 255*4 0*4
       | 1*4 2*4
       | 253*4 254*4
       | 255*4 0*4
       | 254*4 255*4
       | 0*4 1*4
- name: each edge of U8, RUP
  given:
    tiles:
      T#1: *tile3
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RTP; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8
       | 253 254*4 255 255 255
       | 255 0*4 1 1 1
       | 1 2*4 3 3 3
       | 253 254*4 255 255 255
       | 255 0*4 1 1 1
       | 254 255*4 0 0 0
       | 0 1*4 2 2 2
- name: each edge of U8, RNA
  given:
    tiles:
      T#1: *tile3
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RNA; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8
       | 253 253 253 254*4 255
       | 255 255 255 0 0 0 1 1
       | 1 1 2*4 3 3
       | 253 253 253 254*4 255
       | 255 255 255 0 0 0 1 1
       | 254 254 255*4 0 0
       | 0 0 1*4 2 2
- name: each edge of U8, RTO
  given:
    tiles:
      T#1: *tile3
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RTO; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8
       | 253*4 254 255 255 255
       | 255*4 0 1 1 1
       | 1*4 2 3 3 3
       | 253*4 254 255 255 255
       | 255*4 0 1 1 1
       | 254 255*7
       | 0 1*7
- name: each edge of U8, RHB
  given:
    tiles:
      T#1: *tile3
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RHB; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8
       | 253 253 254*4 255 255
       | 255 255 0*4 1 1
       | 1 1 2*4 3 3
       | 253 253 254*4 255 255
       | 255 255 0*4 1 1
       | 254 254 255*4 0 0
       | 0 0 1*4 2 2
- name: sums to U8
  given:
    a0: 0x3f800000
    a1: 1
    tiles:
      T#1: *tile1
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 6, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U8 | 127 128 128 255 0 0 | 0 255 128 127 213 1}}
- name: nan to U8
  tags: [numeric-profile]
  given: {a0: 0x3f800000, a1: 1, tiles: {T#1: FP32 | 2 0x7fc00001}}
  run: &run4 BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: U8 | 3 255}}
- name: "-snan to U8"
  tags: [numeric-profile]
  given: {a0: 0x3f800000, a1: 1, tiles: {T#1: FP32 | 2 0xff800001}}
  run: *run4
  expect: {flags: invalid, tiles: {U#1: U8 | 3 255}}
- name: inf -inf to U8
  tags: [numeric-profile]
  given: {a0: 0x3f800000, a1: 1, tiles: {T#1: FP32 | 2 inf -inf}}
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: U8 | 3 255 255}}
- name: each edge of U8 with Sat, RNE
  given:
    tiles:
      T#1: *tile3
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RNE, sat; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8
       | 0*8
       | 0*7 1
       | 1 1 2*5 3
       | 0*8
       | 0*7 1
       | 254 254 254 255*5
       | 255*8
- name: each edge of U8 with Sat, RTZ
  given:
    tiles:
      T#1: *tile3
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RTZ, sat; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: &tile5 U8 | 0*8 | 0*8 | 1*4 2*4 | 0*8 | 0*8 | 254*4 255*4 | 255*8}}
- name: each edge of U8 with Sat, RDN
  given:
    tiles:
      T#1: *tile3
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RTM, sat; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: *tile5}}
- name: each edge of U8 with Sat, RUP
  given:
    tiles:
      T#1: *tile3
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RTP, sat; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8
       | 0*8
       | 0*5 1 1 1
       | 1 2*4 3 3 3
       | 0*8
       | 0*5 1 1 1
       | 254 255*7
       | 255*8
- name: each edge of U8 with Sat, RNA
  given:
    tiles:
      T#1: *tile3
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RNA, sat; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: &tile6 U8
       | 0*8
       | 0*6 1 1
       | 1 1 2*4 3 3
       | 0*8
       | 0*6 1 1
       | 254 254 255*6
       | 255*8
- name: each edge of U8 with Sat, RTO
  given:
    tiles:
      T#1: *tile3
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RTO, sat; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: U8
       | 0*8
       | 0*5 1 1 1
       | 1*4 2 3 3 3
       | 0*8
       | 0*5 1 1 1
       | 254 255*7
       | 255*8
- name: each edge of U8 with Sat, RHB
  given:
    tiles:
      T#1: *tile3
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RHB, sat; C.B.DIMI 8, 7, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      U#1: *tile6
- name: sums to U8 with Sat
  given:
    a0: 0x3f800000
    a1: 1
    tiles:
      T#1: *tile1
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, sat; C.B.DIMI 6, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U8 | 127 128 128 255 255 255 | 0*5 255}}
- name: nan to U8 with Sat
  given: {a0: 0x3f800000, a1: 1, tiles: {T#1: FP32 | 2 0x7fc00001}}
  run: &run7 BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, sat; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: U8 | 3 0}}
- name: "-snan to U8 with Sat"
  given: {a0: 0x3f800000, a1: 1, tiles: {T#1: FP32 | 2 0xff800001}}
  run: *run7
  expect: {flags: invalid, tiles: {U#1: U8 | 3 0}}
- name: inf -inf to U8 with Sat
  given: {a0: 0x3f800000, a1: 1, tiles: {T#1: FP32 | 2 inf -inf}}
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, sat; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U8 | 3 255 0}}
