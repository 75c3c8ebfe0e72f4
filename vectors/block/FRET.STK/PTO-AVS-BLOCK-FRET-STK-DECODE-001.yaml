id: PTO-AVS-BLOCK-FRET-STK-DECODE-001
summary: "FRET.STK: encoding"
instruction: FRET.STK
origin: avs fill, with the model's results
given: {sp: 0xffffffffffffdf10}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of FRET.STK [ra ~ a3], sp!, 0x4838
    given: {sp: 0xffffffffffffbfc8, memory: {0x768: 5100000000000000 7900000000000000 9500000000000000 5e00000000000000 a800000000000000 c600000000000000 3500000000000000 3600000000000000 ef00000000000000 b900000000000000 2100000000000000 fe00000000000000 2400000000000000 d300000000000000 f600000000000000 f400000000000000 9d00000000000000 a22932b2ead74173 440b}}
    run: FRET.STK [ra ~ a3], sp!, 0x4838
    expect: {tpc: 0xb44, sp: 0x800, a0: 0xa8, a1: 94, a2: 0x95, a3: 121, ra: 0xb44, s0: 0x7341d7eab23229a2, s1: 0x9d, s2: 0xf4, s3: 0xf6, s4: 0xd3, s5: 36, s6: 0xfe, s7: 33, s8: 0xb9, x0: 0xef, x1: 54, x2: 53, x3: 0xc6}
  - name: the fields of FRET.STK [ra ~ a5], sp!, 0x1480
    given: {sp: 0xfffffffffffff380, memory: {0x758: 5400000000000000 5f00000000000000 fb00000000000000 8d00000000000000 7000000000000000 5400000000000000 ba00000000000000 b000000000000000 ae00000000000000 ec00000000000000 2f00000000000000 5900000000000000 ff00000000000000 3800000000000000 e500000000000000 c700000000000000 1f00000000000000 4600000000000000 0a00000000000000 0fa03aaff14a9074 6e0b}}
    run: FRET.STK [ra ~ a5], sp!, 0x1480
    expect: {tpc: 0xb6e, sp: 0x800, a0: 0xba, a1: 84, a2: 112, a3: 0x8d, a4: 0xfb, a5: 95, ra: 0xb6e, s0: 0x74904af1af3aa00f, s1: 10, s2: 70, s3: 31, s4: 0xc7, s5: 0xe5, s6: 56, s7: 0xff, s8: 89, x0: 47, x1: 0xec, x2: 0xae, x3: 0xb0}
  - name: the fields of FRET.STK [ra ~ a7], sp!, 0x6428
    given: {sp: 0xffffffffffffa3d8, memory: {0x748: 5e00000000000000 7d00000000000000 4500000000000000 d900000000000000 5f00000000000000 8800000000000000 6900000000000000 df00000000000000 2600000000000000 e900000000000000 df00000000000000 4700000000000000 1700000000000000 a800000000000000 4200000000000000 0600000000000000 ee00000000000000 8a00000000000000 8800000000000000 ea00000000000000 c300000000000000 6b063f6aa19f4846 260b}}
    run: FRET.STK [ra ~ a7], sp!, 0x6428
    expect: {tpc: 0xb26, sp: 0x800, a0: 38, a1: 0xdf, a2: 105, a3: 0x88, a4: 95, a5: 0xd9, a6: 69, a7: 125, ra: 0xb26, s0: 0x46489fa16a3f066b, s1: 0xc3, s2: 0xea, s3: 0x88, s4: 0x8a, s5: 0xee, s6: 6, s7: 66, s8: 0xa8, x0: 23, x1: 71, x2: 0xdf, x3: 0xe9}
  - name: the fields of FRET.STK [ra ~ x0], sp!, 0x2ee0
    given: {sp: 0xffffffffffffd920, memory: {0x7a0: e700000000000000 8800000000000000 b600000000000000 4d00000000000000 4200000000000000 6500000000000000 6d00000000000000 1d00000000000000 4400000000000000 3400000000000000 d7fd334dc8c4e171 0c0a}}
    run: FRET.STK [ra ~ x0], sp!, 0x2ee0
    expect: {tpc: 0xa0c, sp: 0x800, ra: 0xa0c, s0: 0x71e1c4c84d33fdd7, s1: 52, s2: 68, s3: 29, s4: 109, s5: 101, s6: 66, s7: 77, s8: 0xb6, x0: 0x88}
  - name: the fields of FRET.STK [ra ~ s1], sp!, 0x13c0
    given: {sp: 0xfffffffffffff440, memory: {0x7e0: c300000000000000 c400000000000000 bcb4ceaeda2f7057 180a}}
    run: FRET.STK [ra ~ s1], sp!, 0x13c0
    expect: {tpc: 0xa18, sp: 0x800, ra: 0xa18, s0: 0x57702fdaaeceb4bc, s1: 0xc4}
  - name: the fields of FRET.STK [ra ~ a2], sp!, 0x958
    given: {sp: 0xfffffffffffffea8, memory: {0x770: e600000000000000 0300000000000000 ac00000000000000 0100000000000000 0900000000000000 6a00000000000000 0e00000000000000 0f00000000000000 5000000000000000 dd00000000000000 ac00000000000000 0100000000000000 e400000000000000 3900000000000000 4900000000000000 9d00000000000000 210b72bc1b21936d 5c0b}}
    run: FRET.STK [ra ~ a2], sp!, 0x958
    expect: {tpc: 0xb5c, sp: 0x800, a0: 1, a1: 0xac, a2: 3, ra: 0xb5c, s0: 0x6d93211bbc720b21, s1: 0x9d, s2: 73, s3: 57, s4: 0xe4, s5: 1, s6: 0xac, s7: 0xdd, s8: 80, x0: 15, x1: 14, x2: 106, x3: 9}
  - name: the fields of FRET.STK [ra ~ a0], sp!, 0x7310
    given: {sp: 0xffffffffffff94f0, memory: {0x780: a500000000000000 5f00000000000000 5d00000000000000 0100000000000000 3800000000000000 8e00000000000000 ae00000000000000 c000000000000000 5600000000000000 4400000000000000 6d00000000000000 d300000000000000 6100000000000000 8d00000000000000 b2b0d46d7c84726c 5a0b}}
    run: FRET.STK [ra ~ a0], sp!, 0x7310
    expect: {tpc: 0xb5a, sp: 0x800, a0: 95, ra: 0xb5a, s0: 0x6c72847c6dd4b0b2, s1: 0x8d, s2: 97, s3: 0xd3, s4: 109, s5: 68, s6: 86, s7: 0xc0, s8: 0xae, x0: 0x8e, x1: 56, x2: 1, x3: 93}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {memory: {0x7f0: daa9bc83e3dba668 4c0b}}
  cases:
  - name: bit 1 inverted
    run: 0x3ca53543
  - name: bit 2 inverted
    run: 0x3ca53545
  - name: bit 3 inverted
    run: 0x3ca53549
  - name: bit 4 inverted
    run: 0x3ca53551
  - name: bit 5 inverted
    run: 0x3ca53561
  - name: bit 6 inverted
    run: 0x3ca53501
  - name: bit 14 inverted
    run: 0x3ca57541
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {memory: {0x7f0: daa9bc83e3dba668 4c0b}}
  cases:
  - name: DstBegin of 0
    run: 0x3ca03541
  - name: DstBegin of 1
    run: 0x3ca0b541
  - name: DstBegin of 2
    run: 0x3ca13541
  - name: DstBegin of 3
    run: 0x3ca1b541
  - name: DstBegin of 4
    run: 0x3ca23541
  - name: DstBegin of 5
    run: 0x3ca2b541
  - name: DstBegin of 6
    run: 0x3ca33541
  - name: DstBegin of 7
    run: 0x3ca3b541
  - name: DstBegin of 8
    run: 0x3ca43541
  - name: DstBegin of 9
    run: 0x3ca4b541
  - name: DstBegin of 11
    run: 0x3ca5b541
  - name: DstBegin of 12
    run: 0x3ca63541
  - name: DstBegin of 13
    run: 0x3ca6b541
  - name: DstBegin of 14
    run: 0x3ca73541
  - name: DstBegin of 15
    run: 0x3ca7b541
  - name: DstBegin of 16
    run: 0x3ca83541
  - name: DstBegin of 17
    run: 0x3ca8b541
  - name: DstBegin of 18
    run: 0x3ca93541
  - name: DstBegin of 19
    run: 0x3ca9b541
  - name: DstBegin of 20
    run: 0x3caa3541
  - name: DstBegin of 21
    run: 0x3caab541
  - name: DstBegin of 22
    run: 0x3cab3541
  - name: DstBegin of 23
    run: 0x3cabb541
  - name: DstBegin of 24
    run: 0x3cac3541
  - name: DstBegin of 25
    run: 0x3cacb541
  - name: DstBegin of 26
    run: 0x3cad3541
  - name: DstBegin of 27
    run: 0x3cadb541
  - name: DstBegin of 28
    run: 0x3cae3541
  - name: DstBegin of 29
    run: 0x3caeb541
  - name: DstBegin of 30
    run: 0x3caf3541
  - name: DstBegin of 31
    run: 0x3cafb541
  - name: DstEnd of 0
    run: 0x3c053541
  - name: DstEnd of 1
    run: 0x3c153541
  - name: DstEnd of 24
    run: 0x3d853541
  - name: DstEnd of 25
    run: 0x3d953541
  - name: DstEnd of 26
    run: 0x3da53541
  - name: DstEnd of 27
    run: 0x3db53541
  - name: DstEnd of 28
    run: 0x3dc53541
  - name: DstEnd of 29
    run: 0x3dd53541
  - name: DstEnd of 30
    run: 0x3de53541
  - name: DstEnd of 31
    run: 0x3df53541
