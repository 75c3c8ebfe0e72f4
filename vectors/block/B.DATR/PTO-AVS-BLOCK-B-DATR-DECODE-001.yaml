id: PTO-AVS-BLOCK-B-DATR-DECODE-001
summary: "B.DATR: encoding"
instruction: B.DATR
origin: avs fill, with the model's results
given: {tiles: {T#1: S32 shape=16x4 | -40 -30 -18 | -48 53 -11}}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of B.DATR Zero, GT
    given: {tiles: {T#1: S32 | -2 11 -45 | -21 -30 47, U#1: S32 | 15 -58 49 | 16 -59 3}}
    run: BSTART.VEC TCMP, S32; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=8x4 pad=0 | 0 1 0 | 0 1 1}}
  - name: the fields of B.DATR Min, LE
    given: {tiles: {T#1: S32 | 26 -8 -56 | 58 -35 -14, U#1: S32 | -4 8 34 | -48 -31 23}}
    run: BSTART.VEC TCMP, S32; B.DATR Min, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=8x4 pad=0 | 0 1 1 | 0 1 1}}
  - name: the fields of B.DATR Zero, NE
    given: {tiles: {T#1: S32 | 53 33 36 | 30 47 32, U#1: S32 | 20 -17 -7 | 19 -18 15}}
    run: BSTART.VEC TCMP, S32; B.DATR Zero, NE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=8x4 pad=0 | 1 1 1 | 1 1 1}}
  - name: the fields of B.DATR Max, GT
    given: {tiles: {T#1: S32 | -29 5 -52 | 18 -55 -56, U#1: S32 | 31 -35 -49 | -38 28 -13}}
    run: BSTART.VEC TCMP, S32; B.DATR Max, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=8x4 pad=1 | 0 1 0 | 1 0 0}}
  - name: the fields of B.DATR Null
    given: {tiles: {T#1: S32 | 21 49 -45 | -53 -28 -35, U#1: S32 | -39 58 -7 | -52 45 15}}
    run: BSTART.VEC TCMP, S32; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=8x4 | 0 0 0 | 0 0 0}}
  - name: the fields of B.DATR Null, NE
    given: {tiles: {T#1: S32 | -46 -26 35 | 24 14 45, U#1: S32 | -45 28 5 | -23 -11 6}}
    run: BSTART.VEC TCMP, S32; B.DATR Null, NE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=8x4 | 1 1 1 | 1 1 1}}
  - name: the fields of B.DATR S16, Zero
    given: {tiles: {T#1: S32 shape=16x4 | 19 49 52 | 53 -28 3}}
    run: BSTART.VEC TCVT, S32; B.DATR S16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=0 | 19 49 52 | 53 -28 3}}
  - name: the fields of B.DATR U32, Max, RTO, sat
    given: {tiles: {T#1: S32 | -50 -27 -33 | 12 40 15}}
    run: BSTART.VEC TCVT, S32; B.DATR U32, Max, RTO, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 0 0 0 | 12 40 15}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 2 inverted
    run: BSTART.VEC TCVT, S32; 0x01201027
  - name: bit 3 inverted
    run: BSTART.VEC TCVT, S32; 0x0120102b
  - name: bit 4 inverted
    run: BSTART.VEC TCVT, S32; 0x01201033
  - name: bit 5 inverted
    run: BSTART.VEC TCVT, S32; 0x01201003
  - name: bit 6 inverted
    run: BSTART.VEC TCVT, S32; 0x01201063
  - name: bit 12 inverted
    run: BSTART.VEC TCVT, S32; 0x01200023
  - name: bit 13 inverted
    run: BSTART.VEC TCVT, S32; 0x01203023
  - name: bit 14 inverted
    run: BSTART.VEC TCVT, S32; 0x01205023
  - name: bit 18 inverted
    run: BSTART.VEC TCVT, S32; 0x01241023
  - name: bit 19 inverted
    run: BSTART.VEC TCVT, S32; 0x01281023
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: Layout of 2
    run: BSTART.VEC TCVT, S32; 0x01201123
  - name: Layout of 5
    run: BSTART.VEC TCVT, S32; 0x012012a3
  - name: Layout of 7
    run: BSTART.VEC TCVT, S32; 0x012013a3
  - name: Layout of 10
    run: BSTART.VEC TCVT, S32; 0x01201523
  - name: Layout of 11
    run: BSTART.VEC TCVT, S32; 0x012015a3
  - name: Layout of 12
    run: BSTART.VEC TCVT, S32; 0x01201623
  - name: Layout of 13
    run: BSTART.VEC TCVT, S32; 0x012016a3
  - name: Layout of 14
    run: BSTART.VEC TCVT, S32; 0x01201723
  - name: Layout of 15
    run: BSTART.VEC TCVT, S32; 0x012017a3
  - name: Layout of 16
    run: BSTART.VEC TCVT, S32; 0x01201823
  - name: Layout of 19
    run: BSTART.VEC TCVT, S32; 0x012019a3
  - name: Layout of 29
    run: BSTART.VEC TCVT, S32; 0x01201ea3
  - name: Layout of 31
    run: BSTART.VEC TCVT, S32; 0x01201fa3
  - name: DataType of 15
    run: BSTART.VEC TCVT, S32; 0x00f01023
  - name: DataType of 21
    run: BSTART.VEC TCVT, S32; 0x01501023
  - name: DataType of 22
    run: BSTART.VEC TCVT, S32; 0x01601023
  - name: DataType of 23
    run: BSTART.VEC TCVT, S32; 0x01701023
  - name: DataType of 29
    run: BSTART.VEC TCVT, S32; 0x01d01023
  - name: DataType of 30
    run: BSTART.VEC TCVT, S32; 0x01e01023
  - name: CMode of 6
    run: BSTART.VEC TCVT, S32; 0xc1201023
  - name: CMode of 7
    run: BSTART.VEC TCVT, S32; 0xe1201023
