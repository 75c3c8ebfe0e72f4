id: PTO-AVS-BLOCK-B-IOT-DECODE-001
summary: "B.IOT: encoding"
instruction: B.IOT
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 1, the fields of B.IOT N#8, N#6, mask=1000
    given:
      tiles:
        M#1: S16 | -57 32 -18 | -14 3 -7
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: S16 | -41 13 -45 | 54 19 -52
        N#7: U8 shape=16x8 | 54
        N#8: PRED shape=16x4 | 0 1 1 | 0 1 0
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT N#8, N#6, mask=1000; B.IOT M#1, mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=1000 | -57 13 -45 | -14 19 -7}}
  - name: form 1, the fields of B.IOT U#5, U#9, mask=1100, unused=3
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: PRED shape=16x4 | 1 0 0 | 1 1 0
        U#6: U8 shape=16x8 | 21
        U#7: U8 shape=16x8 | 22
        U#8: U8 shape=16x8 | 23
        U#9: S16 | 55 16 -53 | 22 32 10
        N#1: S16 | 17 -45 44 | -49 26 27
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT U#5, U#9, mask=1100, unused=3; B.IOT N#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1100 | 55 -45 44 | 22 32 27}}
  - name: form 1, the fields of B.IOT T#3, M#12, mask=1111, unused=2
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: PRED shape=16x4 | 1 1 1 | 0 0 0
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: U8 shape=16x8 | 39
        M#9: U8 shape=16x8 | 40
        M#10: U8 shape=16x8 | 41
        M#11: U8 shape=16x8 | 42
        M#12: S16 | 57 13 6 | 34 24 -18
        N#1: S16 | -21 56 58 | -43 27 -46
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#3, M#12, mask=1111, unused=2; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 57 13 6 | -43 27 -46}}
  - name: form 1, the fields of B.IOT M#14, T#12, mask=0000, unused=1
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: U8 shape=16x8 | 6
        T#8: U8 shape=16x8 | 7
        T#9: U8 shape=16x8 | 8
        T#10: U8 shape=16x8 | 9
        T#11: U8 shape=16x8 | 10
        T#12: S16 | 55 21 44 | -49 -22 -13
        U#1: S16 | -10 30 -38 | -6 -5 23
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: U8 shape=16x8 | 39
        M#9: U8 shape=16x8 | 40
        M#10: U8 shape=16x8 | 41
        M#11: U8 shape=16x8 | 42
        M#12: U8 shape=16x8 | 43
        M#13: U8 shape=16x8 | 44
        M#14: PRED shape=16x4 | 1 0 1 | 1 0 0
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT M#14, T#12, mask=0000, unused=1; B.IOT U#1, mask=0000, <last>, ->N<128B>; BSTOP
    expect: {}
  - name: form 1, the fields of B.IOT N#9, M#7, mask=0100, unused=2
    given:
      tiles:
        T#1: S16 | -47 -39 -40 | 37 -55 27
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: S16 | 2 -42 -37 | 15 -11 30
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: U8 shape=16x8 | 54
        N#8: U8 shape=16x8 | 55
        N#9: PRED shape=16x4 | 0 0 0 | 1 1 1
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT N#9, M#7, mask=0100, unused=2; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | -47 -39 -40 | 15 -11 30}}
  - name: form 1, the fields of B.IOT T#12, U#5, mask=1110, unused=1
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: U8 shape=16x8 | 6
        T#8: U8 shape=16x8 | 7
        T#9: U8 shape=16x8 | 8
        T#10: U8 shape=16x8 | 9
        T#11: U8 shape=16x8 | 10
        T#12: PRED shape=16x4 | 1 1 0 | 0 0 1
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: S16 | -11 33 -53 | -30 -25 -27
        N#1: S16 | 47 39 -51 | -43 -41 -58
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#12, U#5, mask=1110, unused=1; B.IOT N#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -11 33 -51 | -43 -41 -27}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {tiles: {T#1: PRED shape=16x4 | 1 0 0 | 1 0 1, U#1: S16 | -33 49 -6 | 39 -52 -44, N#1: S16 | -33 19 59 | -18 -53 27}}
  cases:
  - name: form 1, bit 3 inverted
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; 0x40004e1b
  - name: form 1, bit 4 inverted
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; 0x40004e03
  - name: form 1, bit 5 inverted
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; 0x40004e33
  - name: form 1, bit 6 inverted
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; 0x40004e53
  - name: form 1, bit 12 inverted
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; 0x40005e13
  - name: form 1, bit 13 inverted
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; 0x40006e13
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 2, the fields of B.IOT T#7, M#6, mask=1110, <last>, ->U<128B>
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: S16 | -22 12 -30 | -14 2 -27
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: S16 | -35 -15 -57 | -5 -14 47
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#7, M#6, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | 13 27 27 | -9 16 -74}}
  - name: form 2, the fields of B.IOT M#1, U#13, mask=0001, <last>, ->U<128B>
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: U8 shape=16x8 | 22
        U#8: U8 shape=16x8 | 23
        U#9: U8 shape=16x8 | 24
        U#10: U8 shape=16x8 | 25
        U#11: U8 shape=16x8 | 26
        U#12: U8 shape=16x8 | 27
        U#13: S16 | 35 52 -11 | 51 2 -49
        M#1: S16 | -6 -39 -38 | 35 -3 -18
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT M#1, U#13, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#14: S16 pe_mask=0001 | -41 -91 -27 | -16 -5 31}}
  - name: form 2, the fields of B.IOT T#14, M#11, mask=1000, <last>, ->M<128B>
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: U8 shape=16x8 | 6
        T#8: U8 shape=16x8 | 7
        T#9: U8 shape=16x8 | 8
        T#10: U8 shape=16x8 | 9
        T#11: U8 shape=16x8 | 10
        T#12: U8 shape=16x8 | 11
        T#13: U8 shape=16x8 | 12
        T#14: S16 | -47 -54 35 | -22 -4 50
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: U8 shape=16x8 | 39
        M#9: U8 shape=16x8 | 40
        M#10: U8 shape=16x8 | 41
        M#11: S16 | -22 43 -16 | -41 46 21
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#14, M#11, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#12: S16 pe_mask=1000 | -25 -97 51 | 19 -50 29}}
  - name: form 2, the fields of B.IOT N#7, U#10, mask=1000, <last>, ->N<128B>
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: U8 shape=16x8 | 22
        U#8: U8 shape=16x8 | 23
        U#9: U8 shape=16x8 | 24
        U#10: S16 | -12 39 31 | 20 -59 -34
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: S16 | 15 -57 -27 | -4 41 -28
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT N#7, U#10, mask=1000, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#8: S16 pe_mask=1000 | 27 -96 -58 | -24 100 6}}
  - name: form 2, the fields of B.IOT T#9, U#3, mask=1111, <last>, ->T<128B>
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: U8 shape=16x8 | 6
        T#8: U8 shape=16x8 | 7
        T#9: S16 | -51 -15 -19 | 29 28 16
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: S16 | -52 -19 -42 | 11 46 29
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#9, U#3, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#10: S16 | 1 4 23 | 18 -18 -13}}
  - name: form 2, the fields of B.IOT N#4, T#7, mask=0000, <last>, ->M<4KB>
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: S16 | -35 -20 16 | -6 -27 -17
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: S16 | 14 -32 33 | -30 10 -38
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT N#4, T#7, mask=0000, <last>, ->M<4KB>; BSTOP
    expect: {}
  - name: form 2, the fields of B.IOT U#10, M#2, mask=0100, <last>, ->T<128B>
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: U8 shape=16x8 | 22
        U#8: U8 shape=16x8 | 23
        U#9: U8 shape=16x8 | 24
        U#10: S16 | -30 5 -38 | -20 36 15
        M#1: U8 shape=16x8 | 32
        M#2: S16 | -59 50 3 | 53 -7 39
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT U#10, M#2, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | 29 -45 -41 | -73 43 -24}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {tiles: {T#1: S16 | -55 24 -38 | -36 -43 -5, U#1: S16 | -31 -37 -43 | -6 39 -11}}
  cases:
  - name: form 2, bit 3 inverted
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; 0x4008cf1b
  - name: form 2, bit 4 inverted
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; 0x4008cf03
  - name: form 2, bit 5 inverted
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; 0x4008cf33
  - name: form 2, bit 6 inverted
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; 0x4008cf53
  - name: form 2, bit 12 inverted
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; 0x4008df13
  - name: form 2, bit 13 inverted
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; 0x4008ef13
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {tiles: {T#1: S16 | -55 24 -38 | -36 -43 -5, U#1: S16 | -31 -37 -43 | -6 39 -11}}
  cases:
  - name: form 2, SizeCode of 11
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; 0x400dcf13
  - name: form 2, SizeCode of 12
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; 0x400e4f13
  - name: form 2, SizeCode of 13
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; 0x400ecf13
  - name: form 2, SizeCode of 14
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; 0x400f4f13
  - name: form 2, SizeCode of 15
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; 0x400fcf13
- rule: Each bit of each field is read from its own place
  given: {a0: 0x40e, a1: 8}
  cases:
  - name: form 3, the fields of B.IOT M#9, mask=0100, <last>, unused=2
    given:
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: U8 shape=16x8 | 39
        M#9: S16 | 26 21 4 | 45 9 -30
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#9, mask=0100, <last>, unused=2; BSTOP
    expect: {memory: {0x40e: 1a0015000400a5a5 2d000900e2ff}}
  - name: form 3, the fields of B.IOT T#4, mask=1111, <last>, unused=2
    given:
      a0: 0x41e
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: S16 | -22 -26 -39 | -55 -51 -40
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#4, mask=1111, <last>, unused=2; BSTOP
    expect: {memory: {0x41e: eaffe6ffd9ffa5a5 c9ffcdffd8ff}}
  - name: form 3, the fields of B.IOT M#14, mask=1000, <last>, unused=1
    given:
      a0: 0x416
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: U8 shape=16x8 | 39
        M#9: U8 shape=16x8 | 40
        M#10: U8 shape=16x8 | 41
        M#11: U8 shape=16x8 | 42
        M#12: U8 shape=16x8 | 43
        M#13: U8 shape=16x8 | 44
        M#14: S16 | 17 -21 50 | -29 -19 -6
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#14, mask=1000, <last>, unused=1; BSTOP
    expect: {memory: {0x416: 1100ebff3200a5a5 e3ffedfffaff}}
  - name: form 3, the fields of B.IOT N#7, mask=0010, <last>, unused=1
    given:
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: S16 | -23 3 46 | 14 6 -47
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT N#7, mask=0010, <last>, unused=1; BSTOP
    expect: {memory: {0x40e: e9ff03002e00a5a5 0e000600d1ff}}
  - name: form 3, the fields of B.IOT U#3, mask=0001, <last>, unused=1
    given:
      a0: 0x40a
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: S16 | 59 35 -36 | -21 -26 19
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#3, mask=0001, <last>, unused=1; BSTOP
    expect: {memory: {0x40a: 3b002300dcffa5a5 ebffe6ff1300}}
  - name: form 3, the fields of B.IOT U#14, mask=0001, <last>, unused=2
    given:
      a0: 0x43a
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: U8 shape=16x8 | 22
        U#8: U8 shape=16x8 | 23
        U#9: U8 shape=16x8 | 24
        U#10: U8 shape=16x8 | 25
        U#11: U8 shape=16x8 | 26
        U#12: U8 shape=16x8 | 27
        U#13: U8 shape=16x8 | 28
        U#14: S16 | 2 -4 -11 | 44 -7 -3
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#14, mask=0001, <last>, unused=2; BSTOP
    expect: {memory: {0x43a: 0200fcfff5ffa5a5 2c00f9fffdff}}
  - name: form 3, the fields of B.IOT U#12, mask=0000, <last>, unused=1
    given:
      a0: 0x412
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: U8 shape=16x8 | 22
        U#8: U8 shape=16x8 | 23
        U#9: U8 shape=16x8 | 24
        U#10: U8 shape=16x8 | 25
        U#11: U8 shape=16x8 | 26
        U#12: S16 | 58 -44 38 | -19 -34 52
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#12, mask=0000, <last>, unused=1; BSTOP
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x412, a1: 8, memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | -39 -56 9 | 49 -16 54}}
  cases:
  - name: form 3, bit 3 inverted
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x00085e1b
  - name: form 3, bit 4 inverted
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x00085e03
  - name: form 3, bit 5 inverted
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x00085e33
  - name: form 3, bit 6 inverted
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x00085e53
  - name: form 3, bit 13 inverted
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x00087e13
  - name: form 3, bit 14 inverted
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x00081e13
  - name: form 3, bit 26 inverted
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x04085e13
  - name: form 3, bit 27 inverted
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x08085e13
  - name: form 3, bit 28 inverted
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x10085e13
  - name: form 3, bit 29 inverted
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x20085e13
  - name: form 3, bit 30 inverted
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x40085e13
  - name: form 3, bit 31 inverted
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; 0x80085e13
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: form 4, the fields of B.IOT T#8, mask=1111, <last>, ->N<128B>
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: U8 shape=16x8 | 6
        T#8: S16 | -6 -30 -41 | 3 33 -55
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#8, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 5 29 40 | -4 -34 54}}
  - name: form 4, the fields of B.IOT U#9, mask=1100, <last>, ->U<128B>
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: U8 shape=16x8 | 22
        U#8: U8 shape=16x8 | 23
        U#9: S16 | 22 -38 11 | 7 -47 17
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT U#9, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#10: S16 pe_mask=1100 | -23 37 -12 | -8 46 -18}}
  - name: form 4, the fields of B.IOT M#2, mask=0000, <last>, ->N<8KB>
    given: {tiles: {M#1: U8 shape=16x8 | 32, M#2: S16 | -57 27 35 | 31 44 -9}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT M#2, mask=0000, <last>, ->N<8KB>; BSTOP
  - name: form 4, the fields of B.IOT U#8, mask=0000, <last>, ->T<16KB>
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: U8 shape=16x8 | 22
        U#8: S16 | 23 -11 -48 | 49 -21 55
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT U#8, mask=0000, <last>, ->T<16KB>; BSTOP
  - name: form 4, the fields of B.IOT M#13, mask=1110, <last>, ->T<128B>
    given:
      tiles:
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: U8 shape=16x8 | 39
        M#9: U8 shape=16x8 | 40
        M#10: U8 shape=16x8 | 41
        M#11: U8 shape=16x8 | 42
        M#12: U8 shape=16x8 | 43
        M#13: S16 | 36 21 -35 | -29 22 55
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT M#13, mask=1110, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=1110 | -37 -22 34 | 28 -23 -56}}
  - name: form 4, the fields of B.IOT N#11, mask=0010, <last>, ->M<128B>
    given:
      tiles:
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: U8 shape=16x8 | 54
        N#8: U8 shape=16x8 | 55
        N#9: U8 shape=16x8 | 56
        N#10: U8 shape=16x8 | 57
        N#11: S16 | 6 48 9 | -35 26 36
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT N#11, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 | -7 -49 -10 | 34 -27 -37}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {tiles: {T#1: S16 | -45 -49 21 | -17 3 -40}}
  cases:
  - name: form 4, bit 3 inverted
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x0008de9b
  - name: form 4, bit 4 inverted
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x0008de83
  - name: form 4, bit 5 inverted
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x0008deb3
  - name: form 4, bit 6 inverted
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x0008ded3
  - name: form 4, bit 13 inverted
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x0008fe93
  - name: form 4, bit 14 inverted
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x00089e93
  - name: form 4, bit 26 inverted
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x0408de93
  - name: form 4, bit 27 inverted
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x0808de93
  - name: form 4, bit 28 inverted
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x1008de93
  - name: form 4, bit 29 inverted
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x2008de93
  - name: form 4, bit 30 inverted
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x4008de93
  - name: form 4, bit 31 inverted
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x8008de93
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {tiles: {T#1: S16 | -45 -49 21 | -17 3 -40}}
  cases:
  - name: form 4, SizeCode of 11
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x000dde93
  - name: form 4, SizeCode of 12
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x000e5e93
  - name: form 4, SizeCode of 13
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x000ede93
  - name: form 4, SizeCode of 14
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x000f5e93
  - name: form 4, SizeCode of 15
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; 0x000fde93
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 5, the fields of B.IOT mask=1000, <last>, ->U<32KB>
    given: {a0: 0x24042c9e2fffdb}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1000, <last>, ->U<32KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x4 pe_mask=1000 | -37 -37 -37 | -37 -37 -37}}
  - name: form 5, the fields of B.IOT mask=1110, <last>, ->T<512B>
    given: {a0: 0x5520b423114fffee}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1110, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S16 shape=64x4 pe_mask=1110 | -18 -18 -18 | -18 -18 -18}}
  - name: form 5, the fields of B.IOT mask=1000, <last>, ->T<4KB>
    given: {a0: 0xb69e473aa1510013}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=512x4 pe_mask=1000 | 19 19 19 | 19 19 19}}
  - name: form 5, the fields of B.IOT mask=0001, <last>, ->N<1KB>
    given: {a0: 0x19d2936d26b5ffeb}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=0001, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=128x4 pe_mask=0001 | -21 -21 -21 | -21 -21 -21}}
  - name: form 5, the fields of B.IOT mask=0100, <last>, ->M<16KB>
    given: {a0: 0xd9cf8e69e17ffd8}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=0100, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=2048x4 pe_mask=0100 | -40 -40 -40 | -40 -40 -40}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x63806dbf99c9ffd2}
  cases:
  - name: form 5, bit 3 inverted
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x0008ef9b
  - name: form 5, bit 4 inverted
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x0008ef83
  - name: form 5, bit 5 inverted
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x0008efb3
  - name: form 5, bit 6 inverted
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x0008efd3
  - name: form 5, bit 12 inverted
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x0008ff93
  - name: form 5, bit 14 inverted
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x0008af93
  - name: form 5, bit 20 inverted
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x0018ef93
  - name: form 5, bit 21 inverted
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x0028ef93
  - name: form 5, bit 22 inverted
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x0048ef93
  - name: form 5, bit 23 inverted
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x0088ef93
  - name: form 5, bit 24 inverted
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x0108ef93
  - name: form 5, bit 25 inverted
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x0208ef93
  - name: form 5, bit 26 inverted
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x0408ef93
  - name: form 5, bit 27 inverted
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x0808ef93
  - name: form 5, bit 28 inverted
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x1008ef93
  - name: form 5, bit 29 inverted
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x2008ef93
  - name: form 5, bit 30 inverted
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x4008ef93
  - name: form 5, bit 31 inverted
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x8008ef93
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x63806dbf99c9ffd2}
  cases:
  - name: form 5, SizeCode of 0
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x00086f93
  - name: form 5, SizeCode of 11
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x000def93
  - name: form 5, SizeCode of 12
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x000e6f93
  - name: form 5, SizeCode of 13
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x000eef93
  - name: form 5, SizeCode of 14
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x000f6f93
  - name: form 5, SizeCode of 15
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; 0x000fef93
