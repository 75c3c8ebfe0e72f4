id: PTO-AVS-BLOCK-B-IOT-SCHEMAS-001
summary: "B.IOT: schemas, source names"
instruction: B.IOT
origin: avs fill, with the model's results
run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The bindings give just the operation's sources in order, and then its destination
  cases:
  - name: TEXPANDS
    given: {a0: 0x45f7914a6fffda}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -38 -38 -38 | -38 -38 -38}}
  - name: TSTORE
    given: {a0: 0x416, a1: 8, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | -58 16 29 | -51 -34 -33}}
    expect: {memory: {0x416: c6ff10001d00a5a5 cdffdeffdfff}}
  - name: TNOT
    given: {tiles: {T#1: S16 | -36 -20 7 | -48 43 -10}}
    run: &run1 BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 35 19 -8 | 47 -44 9}}
  - name: TSUB
    given: {tiles: {T#1: S16 | -26 49 12 | -57 -18 21, U#1: S16 | 20 -51 -35 | 56 29 -11}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -46 100 47 | -113 -47 32}}
  - name: TSEL
    given: {tiles: {T#1: PRED shape=16x4 | 0 1 0 | 0 1 1, U#1: S16 | 19 -36 -2 | 50 -35 22, M#1: S16 | -24 -52 34 | 16 47 7}}
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -24 -36 34 | 16 -35 22}}
  - name: a source too many
    breaks: source-count
    given: {tiles: {T#1: S16 | 48 -21 -23 | -32 47 -44, U#1: S16 | -2 32 -29 | -59 43 -44}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a source too few
    breaks: source-count
    given: {tiles: {T#1: S16 | 48 -21 -23 | -32 47 -44, U#1: S16 | -2 32 -29 | -59 43 -44}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: the first source bound apart
    breaks: bindings-packed
    given: {tiles: {T#1: S16 | 48 -21 -23 | -32 47 -44, U#1: S16 | -2 32 -29 | -59 43 -44}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few
    breaks: destination-count
    given: {tiles: {T#1: S16 | 48 -21 -23 | -32 47 -44, U#1: S16 | -2 32 -29 | -59 43 -44}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last
    breaks: final-iot-last
    given: {tiles: {T#1: S16 | 48 -21 -23 | -32 47 -44, U#1: S16 | -2 32 -29 | -59 43 -44}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many
    breaks: no-shared-binding
    given: {tiles: {T#1: S16 | 48 -21 -23 | -32 47 -44, U#1: S16 | -2 32 -29 | -59 43 -44}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: INSERT with 0 sources
    breaks: shared-move-no-local-destination
    run: BSTART.TMOV.L2S.INSERT U8; B.IOT mask=1111, <last>, ->N<128B>
  - name: INSERT with 1 sources
    breaks: shared-move-no-local-destination
    run: BSTART.TMOV.L2S.INSERT U8; B.IOT T#1, mask=1111, <last>, ->N<128B>
  - name: INSERT with 2 sources
    breaks: shared-move-no-local-destination
    run: BSTART.TMOV.L2S.INSERT U8; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
  - name: PUBLISH with 0 sources
    breaks: shared-move-no-local-destination
    run: BSTART.TMOV.L2S.PUBLISH U8; B.IOT mask=1111, <last>, ->N<128B>
  - name: PUBLISH with 1 sources
    breaks: shared-move-no-local-destination
    run: BSTART.TMOV.L2S.PUBLISH U8; B.IOT T#1, mask=1111, <last>, ->N<128B>
  - name: PUBLISH with 2 sources
    breaks: shared-move-no-local-destination
    run: BSTART.TMOV.L2S.PUBLISH U8; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
- rule: A source field names any of the 64 tile registers
  cases:
  - name: form 1, T#1 and M#16
    given:
      tiles:
        T#1: PRED shape=16x4 | 0 1 1 | 1 0 0
        U#1: S16 | 40 27 30 | 22 20 -42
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
        M#14: U8 shape=16x8 | 45
        M#15: U8 shape=16x8 | 46
        M#16: S16 | 6 27 4 | 55 20 28
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, M#16, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 40 27 4 | 55 20 -42}}
  - name: form 1, T#2 and M#15
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: PRED shape=16x4 | 1 0 0 | 1 0 1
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
        M#14: U8 shape=16x8 | 45
        M#15: S16 | -34 55 59 | 28 41 26
        N#1: S16 | -47 5 55 | -20 45 -46
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#2, M#15, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -34 5 55 | 28 45 26}}
  - name: form 1, T#3 and M#14
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: PRED shape=16x4 | 0 0 0 | 1 1 1
        U#1: S16 | -56 -33 37 | -35 38 -20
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
        M#14: S16 | -38 28 46 | -51 48 -50
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#3, M#14, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -56 -33 37 | -51 48 -50}}
  - name: form 1, T#4 and M#13
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: PRED shape=16x4 | 0 1 1 | 1 0 0
        U#1: S16 | 43 57 -27 | 12 -32 45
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
        M#13: S16 | 53 -10 -35 | -8 15 -40
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#4, M#13, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 43 -10 -35 | -8 -32 45}}
  - name: form 1, T#5 and M#12
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: PRED shape=16x4 | 1 0 0 | 1 0 1
        U#1: S16 | -21 49 44 | -34 -30 11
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
        M#12: S16 | 56 -25 -32 | -31 59 8
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#5, M#12, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 56 49 44 | -31 -30 8}}
  - name: form 1, T#6 and M#11
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: PRED shape=16x4 | 1 1 0 | 0 0 1
        U#1: S16 | -53 7 -20 | 9 25 -43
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
        M#11: S16 | -31 55 5 | 16 19 -25
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#6, M#11, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -31 55 -20 | 9 25 -25}}
  - name: form 1, T#7 and M#10
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: PRED shape=16x4 | 1 1 1 | 0 0 0
        U#1: S16 | -30 8 59 | -58 34 14
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: U8 shape=16x8 | 39
        M#9: U8 shape=16x8 | 40
        M#10: S16 | 43 29 -40 | -34 -6 -55
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#7, M#10, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 43 29 -40 | -58 34 14}}
  - name: form 1, T#8 and M#9
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: U8 shape=16x8 | 6
        T#8: PRED shape=16x4 | 0 1 0 | 0 1 1
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: U8 shape=16x8 | 39
        M#9: S16 | -29 -40 46 | 52 -33 34
        N#1: S16 | -34 -13 58 | -6 4 -37
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#8, M#9, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -34 -40 58 | -6 -33 34}}
  - name: form 1, T#9 and M#8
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
        T#9: PRED shape=16x4 | 1 0 1 | 1 0 0
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: S16 | 40 58 31 | -11 29 30
        N#1: S16 | 16 -17 50 | -35 37 -14
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#9, M#8, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 40 -17 31 | -11 37 -14}}
  - name: form 1, T#10 and M#7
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
        T#10: PRED shape=16x4 | 0 1 1 | 0 0 1
        U#1: S16 | -52 -8 -44 | 32 6 22
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: S16 | -37 -19 -2 | 17 -11 27
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#10, M#7, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -52 -19 -2 | 32 6 27}}
  - name: form 1, T#11 and M#6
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
        T#11: PRED shape=16x4 | 0 0 0 | 1 1 1
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: S16 | 27 15 -34 | 40 21 -56
        N#1: S16 | -38 -13 -33 | -42 28 -19
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#11, M#6, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -38 -13 -33 | 40 21 -56}}
  - name: form 1, T#12 and M#5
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
        T#12: PRED shape=16x4 | 0 1 0 | 0 1 1
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: S16 | 10 11 -15 | -18 -12 46
        N#1: S16 | 40 59 35 | -14 -12 -11
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#12, M#5, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 40 11 35 | -14 -12 46}}
  - name: form 1, T#13 and M#4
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
        T#13: PRED shape=16x4 | 1 1 0 | 1 0 0
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: S16 | 19 -9 51 | -43 12 -5
        N#1: S16 | -20 47 -59 | 5 24 37
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#13, M#4, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 19 -9 -59 | -43 24 37}}
  - name: form 1, T#14 and M#3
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
        T#14: PRED shape=16x4 | 1 1 0 | 0 1 0
        U#1: S16 | 17 41 54 | -37 -55 42
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: S16 | -45 -41 49 | -26 7 -54
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#14, M#3, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -45 -41 54 | -37 7 42}}
  - name: form 1, T#15 and M#2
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
        T#14: U8 shape=16x8 | 13
        T#15: PRED shape=16x4 | 0 1 0 | 1 0 1
        U#1: S16 | 2 54 47 | 23 35 33
        M#1: U8 shape=16x8 | 32
        M#2: S16 | -3 -43 10 | -36 -44 16
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#15, M#2, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 2 -43 47 | -36 35 16}}
  - name: form 1, T#16 and M#1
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
        T#14: U8 shape=16x8 | 13
        T#15: U8 shape=16x8 | 14
        T#16: PRED shape=16x4 | 0 0 1 | 1 1 0
        M#1: S16 | -20 11 28 | -10 -6 -23
        N#1: S16 | -34 -12 6 | -16 -29 27
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#16, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -34 -12 28 | -10 -6 27}}
  - name: form 1, U#1 and N#16
    given:
      tiles:
        T#1: S16 | -19 29 -20 | -41 -4 5
        U#1: PRED shape=16x4 | 0 1 0 | 0 1 1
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: U8 shape=16x8 | 60
        N#14: U8 shape=16x8 | 61
        N#15: U8 shape=16x8 | 62
        N#16: S16 | -47 11 -53 | -5 13 14
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT U#1, N#16, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -19 11 -20 | -41 13 14}}
  - name: form 1, U#2 and N#15
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: PRED shape=16x4 | 0 0 1 | 1 1 0
        M#1: S16 | -32 -28 21 | -53 -38 35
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: U8 shape=16x8 | 60
        N#14: U8 shape=16x8 | 61
        N#15: S16 | 35 3 -42 | 36 -30 -34
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT U#2, N#15, mask=1111; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -32 -28 -42 | 36 -30 35}}
  - name: form 1, U#3 and N#14
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: PRED shape=16x4 | 1 0 1 | 1 0 0
        M#1: S16 | 22 -58 3 | -16 25 8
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: U8 shape=16x8 | 60
        N#14: S16 | -6 41 22 | -9 -31 8
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT U#3, N#14, mask=1111; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -6 -58 22 | -9 25 8}}
  - name: form 1, U#4 and N#13
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: PRED shape=16x4 | 1 0 1 | 1 0 0
        M#1: S16 | 14 -7 29 | -57 27 -25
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: S16 | -15 16 55 | -23 29 -2
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT U#4, N#13, mask=1111; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -15 -7 55 | -23 27 -25}}
  - name: form 1, U#5 and N#12
    given:
      tiles:
        T#1: S16 | 23 18 24 | 45 -3 -10
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: PRED shape=16x4 | 0 0 0 | 1 1 1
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
        N#11: U8 shape=16x8 | 58
        N#12: S16 | -48 41 12 | 54 57 28
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT U#5, N#12, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 23 18 24 | 54 57 28}}
  - name: form 1, U#6 and N#11
    given:
      tiles:
        T#1: S16 | 4 43 36 | 47 -35 12
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: PRED shape=16x4 | 1 1 0 | 0 1 0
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
        N#11: S16 | 52 55 7 | 20 -26 31
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT U#6, N#11, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 52 55 36 | 47 -26 12}}
  - name: form 1, U#7 and N#10
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: PRED shape=16x4 | 1 1 0 | 1 0 0
        M#1: S16 | -49 -40 -54 | -16 -44 -59
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: U8 shape=16x8 | 54
        N#8: U8 shape=16x8 | 55
        N#9: U8 shape=16x8 | 56
        N#10: S16 | 20 -46 26 | 50 32 18
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT U#7, N#10, mask=1111; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 20 -46 -54 | 50 -44 -59}}
  - name: form 1, U#8 and N#9
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: U8 shape=16x8 | 22
        U#8: PRED shape=16x4 | 0 0 1 | 1 0 1
        M#1: S16 | 46 -13 7 | 33 -51 11
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: U8 shape=16x8 | 54
        N#8: U8 shape=16x8 | 55
        N#9: S16 | 50 38 -28 | -20 57 13
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT U#8, N#9, mask=1111; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 46 -13 -28 | -20 -51 13}}
  - name: form 1, U#9 and N#8
    given:
      tiles:
        T#1: S16 | 39 11 32 | 33 -48 -6
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: U8 shape=16x8 | 22
        U#8: U8 shape=16x8 | 23
        U#9: PRED shape=16x4 | 0 1 0 | 1 0 1
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: U8 shape=16x8 | 54
        N#8: S16 | 17 -34 -48 | -38 56 -58
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT U#9, N#8, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 39 -34 32 | -38 -48 -58}}
  - name: form 1, U#10 and N#7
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
        U#10: PRED shape=16x4 | 1 1 0 | 1 0 0
        M#1: S16 | 16 17 -12 | -36 -49 22
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: S16 | 50 -44 -2 | -55 14 -6
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT U#10, N#7, mask=1111; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 50 -44 -12 | -55 -49 22}}
  - name: form 1, U#11 and N#6
    given:
      tiles:
        T#1: S16 | -28 -20 -53 | 40 -17 14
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
        U#11: PRED shape=16x4 | 0 0 1 | 1 0 1
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: S16 | 41 26 -50 | 39 -55 -4
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT U#11, N#6, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -28 -20 -50 | 39 -17 -4}}
  - name: form 1, U#12 and N#5
    given:
      tiles:
        T#1: S16 | -48 -55 -38 | 45 40 -15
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
        U#12: PRED shape=16x4 | 1 0 1 | 0 0 1
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: S16 | 30 36 49 | -28 50 -24
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT U#12, N#5, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 30 -55 49 | 45 40 -24}}
  - name: form 1, U#13 and N#4
    given:
      tiles:
        T#1: S16 | -49 23 -59 | 34 -51 -14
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
        U#13: PRED shape=16x4 | 1 0 0 | 0 1 1
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: S16 | -53 -49 22 | -26 -17 37
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT U#13, N#4, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -53 23 -59 | 34 -17 37}}
  - name: form 1, U#14 and N#3
    given:
      tiles:
        T#1: S16 | 27 26 -25 | -50 20 -46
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
        U#14: PRED shape=16x4 | 1 1 0 | 1 0 0
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: S16 | -39 49 38 | 11 -46 -31
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT U#14, N#3, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -39 49 -25 | 11 20 -46}}
  - name: form 1, U#15 and N#2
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
        U#13: U8 shape=16x8 | 28
        U#14: U8 shape=16x8 | 29
        U#15: PRED shape=16x4 | 1 0 1 | 1 0 0
        M#1: S16 | 50 51 -13 | 46 38 44
        N#1: U8 shape=16x8 | 48
        N#2: S16 | 53 33 2 | 41 11 39
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT U#15, N#2, mask=1111; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 53 51 2 | 41 38 44}}
  - name: form 1, U#16 and N#1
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
        U#13: U8 shape=16x8 | 28
        U#14: U8 shape=16x8 | 29
        U#15: U8 shape=16x8 | 30
        U#16: PRED shape=16x4 | 0 1 0 | 1 0 1
        M#1: S16 | 49 -46 -11 | 14 -9 -43
        N#1: S16 | -10 32 -16 | 52 -49 25
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT U#16, N#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 49 32 -11 | 52 -9 25}}
  - name: form 1, M#1 and T#16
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
        T#14: U8 shape=16x8 | 13
        T#15: U8 shape=16x8 | 14
        T#16: S16 | 4 42 44 | 38 11 -34
        U#1: S16 | 7 40 22 | -58 -26 47
        M#1: PRED shape=16x4 | 1 0 1 | 1 0 0
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT M#1, T#16, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 4 40 44 | 38 -26 47}}
  - name: form 1, M#2 and T#15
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
        T#14: U8 shape=16x8 | 13
        T#15: S16 | 36 25 35 | 42 43 -11
        M#1: U8 shape=16x8 | 32
        M#2: PRED shape=16x4 | 1 1 0 | 0 1 0
        N#1: S16 | -45 6 -32 | 22 20 -3
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT M#2, T#15, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 36 25 -32 | 22 43 -3}}
  - name: form 1, M#3 and T#14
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
        T#14: S16 | -36 -38 46 | -44 55 58
        U#1: S16 | -22 45 8 | -20 42 -59
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: PRED shape=16x4 | 0 1 1 | 0 1 0
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT M#3, T#14, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -22 -38 46 | -20 55 -59}}
  - name: form 1, M#4 and T#13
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
        T#13: S16 | 45 -25 2 | 57 -24 26
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: PRED shape=16x4 | 0 1 1 | 0 0 1
        N#1: S16 | 29 14 23 | -26 7 10
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT M#4, T#13, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 29 -25 2 | -26 7 26}}
  - name: form 1, M#5 and T#12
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
        T#12: S16 | 38 41 -36 | -46 -30 4
        U#1: S16 | 40 41 -27 | -35 -55 59
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: PRED shape=16x4 | 1 1 0 | 0 1 0
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT M#5, T#12, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 38 41 -27 | -35 -30 59}}
  - name: form 1, M#6 and T#11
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
        T#11: S16 | 24 -30 39 | -45 49 -31
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: PRED shape=16x4 | 0 0 1 | 1 1 0
        N#1: S16 | -6 -8 -12 | -34 53 -2
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT M#6, T#11, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -6 -8 39 | -45 49 -2}}
  - name: form 1, M#7 and T#10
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
        T#10: S16 | 49 -54 -51 | -55 -53 40
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: PRED shape=16x4 | 1 0 1 | 1 0 0
        N#1: S16 | -42 -37 20 | 59 14 47
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT M#7, T#10, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 49 -37 -51 | -55 14 47}}
  - name: form 1, M#8 and T#9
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
        T#9: S16 | -39 58 17 | -43 -55 29
        U#1: S16 | 59 27 9 | 6 34 -14
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: PRED shape=16x4 | 1 1 0 | 0 1 0
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT M#8, T#9, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -39 58 9 | 6 -55 -14}}
  - name: form 1, M#9 and T#8
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: U8 shape=16x8 | 6
        T#8: S16 | 2 53 41 | 47 -20 42
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: U8 shape=16x8 | 39
        M#9: PRED shape=16x4 | 0 0 1 | 1 0 1
        N#1: S16 | 8 40 32 | -20 -24 21
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT M#9, T#8, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 8 40 41 | 47 -24 42}}
  - name: form 1, M#10 and T#7
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: S16 | 36 -55 9 | -20 54 14
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: U8 shape=16x8 | 39
        M#9: U8 shape=16x8 | 40
        M#10: PRED shape=16x4 | 1 0 1 | 1 0 0
        N#1: S16 | 48 23 -6 | 13 -56 -17
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT M#10, T#7, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 36 23 9 | -20 -56 -17}}
  - name: form 1, M#11 and T#6
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: S16 | -55 19 -8 | -11 -48 -2
        U#1: S16 | 48 35 18 | -31 26 -43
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
        M#11: PRED shape=16x4 | 0 1 1 | 0 1 0
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT M#11, T#6, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 48 19 -8 | -31 -48 -43}}
  - name: form 1, M#12 and T#5
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: S16 | -27 -15 5 | 39 24 56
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
        M#12: PRED shape=16x4 | 1 1 0 | 0 1 0
        N#1: S16 | -10 11 13 | 45 -12 -2
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT M#12, T#5, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -27 -15 13 | 45 24 -2}}
  - name: form 1, M#13 and T#4
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: S16 | 36 -8 -51 | 22 33 12
        U#1: S16 | -7 -21 57 | -33 -47 18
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
        M#13: PRED shape=16x4 | 1 0 1 | 0 1 0
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT M#13, T#4, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 36 -21 -51 | -33 33 18}}
  - name: form 1, M#14 and T#3
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: S16 | 39 -57 25 | 30 45 -17
        U#1: S16 | 57 41 21 | 18 -22 51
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
        M#14: PRED shape=16x4 | 1 0 0 | 1 1 0
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT M#14, T#3, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 39 41 21 | 30 45 51}}
  - name: form 1, M#15 and T#2
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: S16 | 48 -18 49 | 4 41 19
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
        M#14: U8 shape=16x8 | 45
        M#15: PRED shape=16x4 | 0 1 1 | 1 0 0
        N#1: S16 | -57 30 21 | -49 47 4
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT M#15, T#2, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -57 -18 49 | 4 47 4}}
  - name: form 1, M#16 and T#1
    given:
      tiles:
        T#1: S16 | -42 30 54 | 51 26 13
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
        M#14: U8 shape=16x8 | 45
        M#15: U8 shape=16x8 | 46
        M#16: PRED shape=16x4 | 1 0 1 | 0 0 1
        N#1: S16 | -22 55 37 | -54 -12 13
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT M#16, T#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -42 55 54 | -54 -12 13}}
  - name: form 1, N#1 and U#16
    given:
      tiles:
        T#1: S16 | 5 -29 41 | -49 23 -9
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
        U#14: U8 shape=16x8 | 29
        U#15: U8 shape=16x8 | 30
        U#16: S16 | -18 -52 7 | -16 -30 -51
        N#1: PRED shape=16x4 | 0 0 1 | 1 1 0
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT N#1, U#16, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 5 -29 7 | -16 -30 -9}}
  - name: form 1, N#2 and U#15
    given:
      tiles:
        T#1: S16 | 54 -9 -42 | -33 -12 4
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
        U#14: U8 shape=16x8 | 29
        U#15: S16 | -26 -8 -22 | 5 -31 -17
        N#1: U8 shape=16x8 | 48
        N#2: PRED shape=16x4 | 0 1 1 | 1 0 0
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT N#2, U#15, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 54 -8 -22 | 5 -12 4}}
  - name: form 1, N#3 and U#14
    given:
      tiles:
        T#1: S16 | 46 26 -56 | 23 43 -45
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
        U#14: S16 | -34 54 -37 | 53 -8 -39
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: PRED shape=16x4 | 1 0 1 | 0 1 0
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT N#3, U#14, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -34 26 -37 | 23 -8 -45}}
  - name: form 1, N#4 and U#13
    given:
      tiles:
        T#1: S16 | 30 16 -20 | -17 38 13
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
        U#13: S16 | 12 49 -17 | -5 -52 -42
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: PRED shape=16x4 | 0 0 0 | 1 1 1
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT N#4, U#13, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 30 16 -20 | -5 -52 -42}}
  - name: form 1, N#5 and U#12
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
        U#12: S16 | 9 -36 10 | -14 -35 29
        M#1: S16 | -35 -5 23 | 56 -7 42
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: PRED shape=16x4 | 0 1 0 | 1 0 1
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT N#5, U#12, mask=1111; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -35 -36 23 | -14 -7 29}}
  - name: form 1, N#6 and U#11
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
        U#11: S16 | 11 -31 54 | 37 -3 6
        M#1: S16 | 58 52 -5 | -20 47 16
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: PRED shape=16x4 | 1 0 0 | 1 0 1
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT N#6, U#11, mask=1111; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 11 52 -5 | 37 47 6}}
  - name: form 1, N#7 and U#10
    given:
      tiles:
        T#1: S16 | -51 52 31 | -27 -21 -5
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: U8 shape=16x8 | 22
        U#8: U8 shape=16x8 | 23
        U#9: U8 shape=16x8 | 24
        U#10: S16 | 47 -59 -29 | 28 25 22
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: PRED shape=16x4 | 0 1 1 | 0 1 0
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT N#7, U#10, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -51 -59 -29 | -27 25 -5}}
  - name: form 1, N#8 and U#9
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
        U#9: S16 | 41 17 18 | 5 46 3
        M#1: S16 | -19 -57 -20 | -50 41 13
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: U8 shape=16x8 | 54
        N#8: PRED shape=16x4 | 1 1 1 | 0 0 0
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT N#8, U#9, mask=1111; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 41 17 18 | -50 41 13}}
  - name: form 1, N#9 and U#8
    given:
      tiles:
        T#1: S16 | -26 58 -2 | 15 12 36
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: U8 shape=16x8 | 22
        U#8: S16 | 24 13 11 | 5 -21 -28
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: U8 shape=16x8 | 54
        N#8: U8 shape=16x8 | 55
        N#9: PRED shape=16x4 | 1 0 0 | 0 1 1
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT N#9, U#8, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 24 58 -2 | 15 -21 -28}}
  - name: form 1, N#10 and U#7
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: S16 | -38 -56 48 | -10 50 -20
        M#1: S16 | 5 22 56 | -24 34 26
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: U8 shape=16x8 | 54
        N#8: U8 shape=16x8 | 55
        N#9: U8 shape=16x8 | 56
        N#10: PRED shape=16x4 | 0 1 1 | 0 1 0
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT N#10, U#7, mask=1111; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 5 -56 48 | -24 50 26}}
  - name: form 1, N#11 and U#6
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: S16 | -51 -14 -28 | -27 30 -29
        M#1: S16 | -28 -43 59 | 38 24 -37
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
        N#11: PRED shape=16x4 | 0 0 1 | 1 0 1
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT N#11, U#6, mask=1111; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -28 -43 -28 | -27 24 -29}}
  - name: form 1, N#12 and U#5
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: S16 | 30 -49 -45 | 21 12 -39
        M#1: S16 | 5 7 43 | -21 46 4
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
        N#11: U8 shape=16x8 | 58
        N#12: PRED shape=16x4 | 0 1 0 | 1 1 0
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT N#12, U#5, mask=1111; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 5 -49 43 | 21 12 4}}
  - name: form 1, N#13 and U#4
    given:
      tiles:
        T#1: S16 | 52 40 -51 | -32 47 -48
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: S16 | 2 16 -34 | -52 7 59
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: PRED shape=16x4 | 1 0 1 | 1 0 0
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT N#13, U#4, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 2 40 -34 | -52 47 -48}}
  - name: form 1, N#14 and U#3
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: S16 | -8 -11 57 | 4 -55 -28
        M#1: S16 | 45 3 9 | 43 -50 20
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: U8 shape=16x8 | 60
        N#14: PRED shape=16x4 | 1 0 1 | 0 0 1
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT N#14, U#3, mask=1111; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -8 3 57 | 43 -50 -28}}
  - name: form 1, N#15 and U#2
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: S16 | -22 9 49 | 28 -34 -14
        M#1: S16 | -50 -5 45 | -10 7 8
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: U8 shape=16x8 | 60
        N#14: U8 shape=16x8 | 61
        N#15: PRED shape=16x4 | 0 1 0 | 0 1 1
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT N#15, U#2, mask=1111; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -50 9 45 | -10 -34 -14}}
  - name: form 1, N#16 and U#1
    given:
      tiles:
        T#1: S16 | 53 -17 -9 | 5 -34 39
        U#1: S16 | 3 -52 54 | -12 33 36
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: U8 shape=16x8 | 60
        N#14: U8 shape=16x8 | 61
        N#15: U8 shape=16x8 | 62
        N#16: PRED shape=16x4 | 1 0 0 | 0 1 1
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT N#16, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 3 -17 -9 | 5 33 36}}
  - name: form 2, T#1 and M#16
    given:
      tiles:
        T#1: S16 | -8 23 -36 | -18 16 -32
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
        M#14: U8 shape=16x8 | 45
        M#15: U8 shape=16x8 | 46
        M#16: S16 | -22 8 -49 | -17 26 -6
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, M#16, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 14 15 13 | -1 -10 -26}}
  - name: form 2, T#2 and M#15
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: S16 | -46 22 -37 | -41 38 -34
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
        M#14: U8 shape=16x8 | 45
        M#15: S16 | 35 17 14 | 10 -50 46
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#2, M#15, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -81 5 -51 | -51 88 -80}}
  - name: form 2, T#3 and M#14
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: S16 | 36 34 55 | 4 49 56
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
        M#14: S16 | 13 56 52 | 49 9 -22
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#3, M#14, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 23 -22 3 | -45 40 78}}
  - name: form 2, T#4 and M#13
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: S16 | 26 50 16 | -38 -42 15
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
        M#13: S16 | -35 -4 6 | -42 34 25
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#4, M#13, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 61 54 10 | 4 -76 -10}}
  - name: form 2, T#5 and M#12
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: S16 | -14 -27 8 | 17 33 -54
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
        M#12: S16 | -27 10 11 | -50 20 -14
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#5, M#12, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 13 -37 -3 | 67 13 -40}}
  - name: form 2, T#6 and M#11
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: S16 | 21 -6 -7 | 43 -22 -9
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
        M#11: S16 | 22 -57 24 | 21 36 50
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#6, M#11, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -1 51 -31 | 22 -58 -59}}
  - name: form 2, T#7 and M#10
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: S16 | 57 -21 18 | 30 -28 51
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: U8 shape=16x8 | 39
        M#9: U8 shape=16x8 | 40
        M#10: S16 | 18 5 34 | -55 -57 31
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#7, M#10, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 39 -26 -16 | 85 29 20}}
  - name: form 2, T#8 and M#9
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: U8 shape=16x8 | 6
        T#8: S16 | -15 34 -26 | -48 -13 -21
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: U8 shape=16x8 | 39
        M#9: S16 | -43 34 55 | 45 -30 -32
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#8, M#9, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 28 0 -81 | -93 17 11}}
  - name: form 2, T#9 and M#8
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
        T#9: S16 | 12 40 -38 | 58 -26 29
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: S16 | -38 55 -42 | -41 46 -26
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#9, M#8, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 50 -15 4 | 99 -72 55}}
  - name: form 2, T#10 and M#7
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
        T#10: S16 | 25 21 -29 | 49 -19 3
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: S16 | -27 -40 4 | 49 -28 -42
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#10, M#7, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 52 61 -33 | 0 9 45}}
  - name: form 2, T#11 and M#6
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
        T#11: S16 | -10 -12 49 | -20 23 36
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: S16 | 12 -49 36 | -28 45 32
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#11, M#6, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -22 37 13 | 8 -22 4}}
  - name: form 2, T#12 and M#5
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
        T#12: S16 | -49 10 40 | 57 15 -52
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: S16 | -10 17 58 | 51 34 -31
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#12, M#5, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -39 -7 -18 | 6 -19 -21}}
  - name: form 2, T#13 and M#4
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
        T#13: S16 | -51 -53 -5 | -25 26 36
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: S16 | -56 28 -14 | -32 20 -46
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#13, M#4, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 5 -81 9 | 7 6 82}}
  - name: form 2, T#14 and M#3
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
        T#14: S16 | 55 12 -41 | -48 -9 36
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: S16 | -52 29 22 | -38 32 31
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#14, M#3, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 107 -17 -63 | -10 -41 5}}
  - name: form 2, T#15 and M#2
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
        T#14: U8 shape=16x8 | 13
        T#15: S16 | 23 24 -34 | 29 44 -18
        M#1: U8 shape=16x8 | 32
        M#2: S16 | -58 41 -37 | -28 47 -20
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#15, M#2, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 81 -17 3 | 57 -3 2}}
  - name: form 2, T#16 and M#1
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
        T#14: U8 shape=16x8 | 13
        T#15: U8 shape=16x8 | 14
        T#16: S16 | 21 -52 -24 | -49 56 29
        M#1: S16 | -41 -11 -19 | -21 2 -47
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#16, M#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 62 -41 -5 | -28 54 76}}
  - name: form 2, U#1 and N#16
    given:
      tiles:
        U#1: S16 | -36 31 41 | -13 -14 -48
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: U8 shape=16x8 | 60
        N#14: U8 shape=16x8 | 61
        N#15: U8 shape=16x8 | 62
        N#16: S16 | 47 20 40 | 5 15 28
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT U#1, N#16, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -83 11 1 | -18 -29 -76}}
  - name: form 2, U#2 and N#15
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: S16 | -9 22 -43 | -51 -11 -53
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: U8 shape=16x8 | 60
        N#14: U8 shape=16x8 | 61
        N#15: S16 | -15 -30 -49 | 34 41 -35
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT U#2, N#15, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 6 52 6 | -85 -52 -18}}
  - name: form 2, U#3 and N#14
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: S16 | -48 31 43 | 30 -53 51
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: U8 shape=16x8 | 60
        N#14: S16 | -29 28 3 | -58 -2 -13
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT U#3, N#14, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -19 3 40 | 88 -51 64}}
  - name: form 2, U#4 and N#13
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: S16 | 8 4 29 | -13 -56 -35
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: S16 | 10 31 -16 | -43 -33 42
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT U#4, N#13, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -2 -27 45 | 30 -23 -77}}
  - name: form 2, U#5 and N#12
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: S16 | -42 38 43 | 8 -11 16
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
        N#11: U8 shape=16x8 | 58
        N#12: S16 | 22 -5 -38 | 9 54 -7
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT U#5, N#12, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -64 43 81 | -1 -65 23}}
  - name: form 2, U#6 and N#11
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: S16 | -59 52 -27 | 8 -2 -42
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
        N#11: S16 | -53 -26 16 | -41 11 -42
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT U#6, N#11, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -6 78 -43 | 49 -13 0}}
  - name: form 2, U#7 and N#10
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: S16 | -44 2 37 | -5 -11 -3
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: U8 shape=16x8 | 54
        N#8: U8 shape=16x8 | 55
        N#9: U8 shape=16x8 | 56
        N#10: S16 | -10 36 -47 | -37 -27 9
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT U#7, N#10, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -34 -34 84 | 32 16 -12}}
  - name: form 2, U#8 and N#9
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: U8 shape=16x8 | 22
        U#8: S16 | 44 45 -23 | -28 -43 5
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: U8 shape=16x8 | 54
        N#8: U8 shape=16x8 | 55
        N#9: S16 | -35 25 -4 | 2 16 -43
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT U#8, N#9, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 79 20 -19 | -30 -59 48}}
  - name: form 2, U#9 and N#8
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
        U#9: S16 | -59 -9 -45 | 24 -11 -44
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: U8 shape=16x8 | 54
        N#8: S16 | 30 -45 55 | 3 -53 -34
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT U#9, N#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -89 36 -100 | 21 42 -10}}
  - name: form 2, U#10 and N#7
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
        U#10: S16 | 50 53 -52 | -26 18 32
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: S16 | -18 10 3 | 53 -40 41
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT U#10, N#7, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 68 43 -55 | -79 58 -9}}
  - name: form 2, U#11 and N#6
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
        U#11: S16 | 40 44 -58 | -6 43 -27
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: S16 | -26 -44 8 | -28 -27 -52
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT U#11, N#6, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 66 88 -66 | 22 70 25}}
  - name: form 2, U#12 and N#5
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
        U#12: S16 | 3 -51 40 | -17 36 33
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: S16 | 26 -33 -29 | 16 -28 -23
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT U#12, N#5, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -23 -18 69 | -33 64 56}}
  - name: form 2, U#13 and N#4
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
        U#13: S16 | 34 18 4 | 35 -26 -49
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: S16 | 23 -13 59 | -30 -21 45
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT U#13, N#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 11 31 -55 | 65 -5 -94}}
  - name: form 2, U#14 and N#3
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
        U#13: U8 shape=16x8 | 28
        U#14: S16 | 48 -26 12 | 2 -8 -57
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: S16 | -50 -57 -35 | 13 5 52
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT U#14, N#3, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 98 31 47 | -11 -13 -109}}
  - name: form 2, U#15 and N#2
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
        U#13: U8 shape=16x8 | 28
        U#14: U8 shape=16x8 | 29
        U#15: S16 | 43 -35 -16 | -29 53 -36
        N#1: U8 shape=16x8 | 48
        N#2: S16 | 17 18 -53 | 47 15 -43
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT U#15, N#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 26 -53 37 | -76 38 7}}
  - name: form 2, U#16 and N#1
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
        U#13: U8 shape=16x8 | 28
        U#14: U8 shape=16x8 | 29
        U#15: U8 shape=16x8 | 30
        U#16: S16 | -40 18 -41 | 13 29 -3
        N#1: S16 | -34 50 49 | -40 8 53
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT U#16, N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -6 -32 -90 | 53 21 -56}}
  - name: form 2, M#1 and T#16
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
        T#14: U8 shape=16x8 | 13
        T#15: U8 shape=16x8 | 14
        T#16: S16 | -44 -34 11 | -45 -30 10
        M#1: S16 | -57 28 58 | 47 -14 -53
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT M#1, T#16, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -13 62 47 | 92 16 -63}}
  - name: form 2, M#2 and T#15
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
        T#14: U8 shape=16x8 | 13
        T#15: S16 | 33 -24 -41 | 4 6 -53
        M#1: U8 shape=16x8 | 32
        M#2: S16 | 33 53 14 | -9 25 35
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT M#2, T#15, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 0 77 55 | -13 19 88}}
  - name: form 2, M#3 and T#14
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
        T#14: S16 | -18 -52 41 | -50 -2 7
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: S16 | -8 13 -19 | 59 -30 20
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT M#3, T#14, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 10 65 -60 | 109 -28 13}}
  - name: form 2, M#4 and T#13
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
        T#13: S16 | 23 -42 -9 | -48 52 45
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: S16 | 5 24 -52 | 53 -54 48
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT M#4, T#13, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -18 66 -43 | 101 -106 3}}
  - name: form 2, M#5 and T#12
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
        T#12: S16 | 52 -40 11 | 41 -39 -8
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: S16 | -32 43 30 | -31 -54 21
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT M#5, T#12, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -84 83 19 | -72 -15 29}}
  - name: form 2, M#6 and T#11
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
        T#11: S16 | 18 -29 -17 | 7 36 -32
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: S16 | -40 39 -58 | 43 -46 6
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT M#6, T#11, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -58 68 -41 | 36 -82 38}}
  - name: form 2, M#7 and T#10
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
        T#10: S16 | -48 34 16 | -8 -15 19
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: S16 | 19 49 -32 | 22 55 -43
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT M#7, T#10, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 67 15 -48 | 30 70 -62}}
  - name: form 2, M#8 and T#9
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
        T#9: S16 | -42 -25 3 | 52 14 -24
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: S16 | -19 12 37 | 47 8 -45
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT M#8, T#9, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 23 37 34 | -5 -6 -21}}
  - name: form 2, M#9 and T#8
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: U8 shape=16x8 | 6
        T#8: S16 | 19 7 -57 | -49 -3 39
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: U8 shape=16x8 | 39
        M#9: S16 | 29 -59 18 | -33 -51 49
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT M#9, T#8, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 10 -66 75 | 16 -48 10}}
  - name: form 2, M#10 and T#7
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: S16 | -36 8 20 | -43 37 -27
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: U8 shape=16x8 | 39
        M#9: U8 shape=16x8 | 40
        M#10: S16 | -9 -30 40 | 46 -50 12
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT M#10, T#7, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 27 -38 20 | 89 -87 39}}
  - name: form 2, M#11 and T#6
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: S16 | 59 35 -48 | 52 26 47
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
        M#11: S16 | -32 56 12 | -58 -35 3
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT M#11, T#6, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -91 21 60 | -110 -61 -44}}
  - name: form 2, M#12 and T#5
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: S16 | -2 -46 -53 | 51 32 3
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
        M#12: S16 | 22 7 40 | 18 -50 -54
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT M#12, T#5, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 24 53 93 | -33 -82 -57}}
  - name: form 2, M#13 and T#4
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: S16 | -55 -15 47 | 37 -31 -35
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
        M#13: S16 | -26 14 25 | 18 30 -36
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT M#13, T#4, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 29 29 -22 | -19 61 -1}}
  - name: form 2, M#14 and T#3
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: S16 | 13 12 -51 | -21 -55 -20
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
        M#14: S16 | 32 -56 52 | 19 12 35
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT M#14, T#3, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 19 -68 103 | 40 67 55}}
  - name: form 2, M#15 and T#2
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: S16 | 26 51 -40 | -5 -52 46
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
        M#14: U8 shape=16x8 | 45
        M#15: S16 | -19 53 -36 | 28 38 43
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT M#15, T#2, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -45 2 4 | 33 90 -3}}
  - name: form 2, M#16 and T#1
    given:
      tiles:
        T#1: S16 | -53 24 11 | -3 33 23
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
        M#14: U8 shape=16x8 | 45
        M#15: U8 shape=16x8 | 46
        M#16: S16 | 4 19 -55 | 12 -52 2
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT M#16, T#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 57 -5 -66 | 15 -85 -21}}
  - name: form 2, N#1 and U#16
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
        U#13: U8 shape=16x8 | 28
        U#14: U8 shape=16x8 | 29
        U#15: U8 shape=16x8 | 30
        U#16: S16 | 41 -44 33 | -54 20 -46
        N#1: S16 | 31 -39 -6 | -45 13 5
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT N#1, U#16, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -10 5 -39 | 9 -7 51}}
  - name: form 2, N#2 and U#15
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
        U#13: U8 shape=16x8 | 28
        U#14: U8 shape=16x8 | 29
        U#15: S16 | -47 13 -57 | -52 56 -27
        N#1: U8 shape=16x8 | 48
        N#2: S16 | 39 21 41 | 58 -27 -57
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT N#2, U#15, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 86 8 98 | 110 -83 -30}}
  - name: form 2, N#3 and U#14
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
        U#13: U8 shape=16x8 | 28
        U#14: S16 | -59 51 58 | -37 3 23
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: S16 | 36 -14 -48 | -33 2 -18
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT N#3, U#14, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 95 -65 -106 | 4 -1 -41}}
  - name: form 2, N#4 and U#13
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
        U#13: S16 | 30 -57 51 | 32 46 -12
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: S16 | 54 11 -29 | -56 12 42
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT N#4, U#13, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 24 68 -80 | -88 -34 54}}
  - name: form 2, N#5 and U#12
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
        U#12: S16 | 34 -32 18 | 35 -49 -54
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: S16 | -51 29 41 | -52 57 49
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT N#5, U#12, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -85 61 23 | -87 106 103}}
  - name: form 2, N#6 and U#11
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
        U#11: S16 | -41 -55 -28 | 16 4 29
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: S16 | -9 -51 49 | -44 50 -5
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT N#6, U#11, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 32 4 77 | -60 46 -34}}
  - name: form 2, N#7 and U#10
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
        U#10: S16 | -37 -10 14 | 30 32 -46
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: S16 | -52 26 19 | 16 -34 59
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT N#7, U#10, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -15 36 5 | -14 -66 105}}
  - name: form 2, N#8 and U#9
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
        U#9: S16 | 22 59 37 | -10 -50 -52
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: U8 shape=16x8 | 54
        N#8: S16 | -21 16 10 | 40 -7 -56
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT N#8, U#9, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -43 -43 -27 | 50 43 -4}}
  - name: form 2, N#9 and U#8
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: U8 shape=16x8 | 22
        U#8: S16 | 23 -30 4 | 45 6 12
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: U8 shape=16x8 | 54
        N#8: U8 shape=16x8 | 55
        N#9: S16 | 37 -52 -58 | 46 8 27
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT N#9, U#8, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 14 -22 -62 | 1 2 15}}
  - name: form 2, N#10 and U#7
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: S16 | 53 -6 -39 | 19 -50 -33
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: U8 shape=16x8 | 54
        N#8: U8 shape=16x8 | 55
        N#9: U8 shape=16x8 | 56
        N#10: S16 | -30 -56 -17 | 24 33 -18
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT N#10, U#7, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -83 -50 22 | 5 83 15}}
  - name: form 2, N#11 and U#6
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: S16 | 41 -12 31 | -18 -16 -51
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
        N#11: S16 | -56 -48 -21 | 31 -15 55
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT N#11, U#6, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -97 -36 -52 | 49 1 106}}
  - name: form 2, N#12 and U#5
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: S16 | -55 49 6 | 28 46 20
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
        N#11: U8 shape=16x8 | 58
        N#12: S16 | -17 -7 -53 | 55 35 38
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT N#12, U#5, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 38 -56 -59 | 27 -11 18}}
  - name: form 2, N#13 and U#4
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: S16 | -11 -22 -17 | -15 29 20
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: S16 | 29 -12 -7 | -57 19 49
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT N#13, U#4, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 40 10 10 | -42 -10 29}}
  - name: form 2, N#14 and U#3
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: S16 | -38 27 -12 | -31 -10 46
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: U8 shape=16x8 | 60
        N#14: S16 | 7 39 11 | -54 56 47
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT N#14, U#3, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 45 12 23 | -23 66 1}}
  - name: form 2, N#15 and U#2
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: S16 | 43 18 16 | 45 42 44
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: U8 shape=16x8 | 60
        N#14: U8 shape=16x8 | 61
        N#15: S16 | 4 13 50 | -3 -28 38
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT N#15, U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -39 -5 34 | -48 -70 -6}}
  - name: form 2, N#16 and U#1
    given:
      tiles:
        U#1: S16 | -40 -29 43 | 50 -21 9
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: U8 shape=16x8 | 60
        N#14: U8 shape=16x8 | 61
        N#15: U8 shape=16x8 | 62
        N#16: S16 | 49 54 59 | -23 3 13
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT N#16, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 89 83 16 | -73 24 4}}
  - name: form 3, T#1
    given: {a0: 0x42a, a1: 8, memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | 2 -53 -46 | 30 -25 35}}
    expect: {memory: {0x42a: 0200cbffd2ffa5a5 1e00e7ff2300}}
  - name: form 3, T#2
    given: {a0: 0x41a, a1: 8, memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U8 shape=16x8 | 0, T#2: S16 | 56 -16 -42 | -33 -12 40}}
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#2, mask=1111, <last>; BSTOP
    expect: {memory: {0x41a: 3800f0ffd6ffa5a5 dffff4ff2800}}
  - name: form 3, T#3
    given:
      a0: 0x402
      a1: 8
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: S16 | 23 8 -16 | -52 -22 59
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#3, mask=1111, <last>; BSTOP
    expect: {memory: {0x402: 17000800f0ffa5a5 ccffeaff3b00}}
  - name: form 3, T#4
    given:
      a0: 0x40a
      a1: 8
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: S16 | -36 51 22 | 34 -13 31
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#4, mask=1111, <last>; BSTOP
    expect: {memory: {0x40a: dcff33001600a5a5 2200f3ff1f00}}
  - name: form 3, T#5
    given:
      a0: 0x43e
      a1: 8
      memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: S16 | -12 37 -39 | 51 -46 -44
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#5, mask=1111, <last>; BSTOP
    expect: {memory: {0x43e: f4ff2500d9ffa5a5 3300d2ffd4ff}}
  - name: form 3, T#6
    given:
      a0: 0x40a
      a1: 8
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: S16 | 48 16 -8 | -43 45 -18
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#6, mask=1111, <last>; BSTOP
    expect: {memory: {0x40a: 30001000f8ffa5a5 d5ff2d00eeff}}
  - name: form 3, T#7
    given:
      a0: 0x406
      a1: 8
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: S16 | 38 35 -34 | -58 -16 -11
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#7, mask=1111, <last>; BSTOP
    expect: {memory: {0x406: 26002300deffa5a5 c6fff0fff5ff}}
  - name: form 3, T#8
    given:
      a0: 0x426
      a1: 8
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: U8 shape=16x8 | 6
        T#8: S16 | 8 -30 2 | 45 40 35
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#8, mask=1111, <last>; BSTOP
    expect: {memory: {0x426: 0800e2ff0200a5a5 2d0028002300}}
  - name: form 3, T#9
    given:
      a0: 0x402
      a1: 8
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: U8 shape=16x8 | 6
        T#8: U8 shape=16x8 | 7
        T#9: S16 | 3 46 55 | 13 4 38
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#9, mask=1111, <last>; BSTOP
    expect: {memory: {0x402: 03002e003700a5a5 0d0004002600}}
  - name: form 3, T#10
    given:
      a0: 0x426
      a1: 8
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        T#10: S16 | 46 -29 -37 | 18 32 -39
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#10, mask=1111, <last>; BSTOP
    expect: {memory: {0x426: 2e00e3ffdbffa5a5 12002000d9ff}}
  - name: form 3, T#11
    given:
      a0: 0x416
      a1: 8
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        T#11: S16 | -10 41 -2 | 55 45 -8
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#11, mask=1111, <last>; BSTOP
    expect: {memory: {0x416: f6ff2900feffa5a5 37002d00f8ff}}
  - name: form 3, T#12
    given:
      a0: 0x40a
      a1: 8
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        T#12: S16 | 52 -40 -35 | 17 48 -45
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#12, mask=1111, <last>; BSTOP
    expect: {memory: {0x40a: 3400d8ffddffa5a5 11003000d3ff}}
  - name: form 3, T#13
    given:
      a0: 0x422
      a1: 8
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        T#13: S16 | -28 36 12 | 4 -33 29
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#13, mask=1111, <last>; BSTOP
    expect: {memory: {0x422: e4ff24000c00a5a5 0400dfff1d00}}
  - name: form 3, T#14
    given:
      a0: 0x43e
      a1: 8
      memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        T#14: S16 | -55 -50 16 | -26 -27 52
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#14, mask=1111, <last>; BSTOP
    expect: {memory: {0x43e: c9ffceff1000a5a5 e6ffe5ff3400}}
  - name: form 3, T#15
    given:
      a0: 0x412
      a1: 8
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        T#14: U8 shape=16x8 | 13
        T#15: S16 | 45 -31 -30 | -13 -52 -46
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#15, mask=1111, <last>; BSTOP
    expect: {memory: {0x412: 2d00e1ffe2ffa5a5 f3ffccffd2ff}}
  - name: form 3, T#16
    given:
      a0: 0x426
      a1: 8
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        T#14: U8 shape=16x8 | 13
        T#15: U8 shape=16x8 | 14
        T#16: S16 | 50 45 -15 | -29 9 6
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#16, mask=1111, <last>; BSTOP
    expect: {memory: {0x426: 32002d00f1ffa5a5 e3ff09000600}}
  - name: form 3, U#1
    given: {a0: 0x41e, a1: 8, memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {U#1: S16 | -36 8 53 | -43 25 45}}
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41e: dcff08003500a5a5 d5ff19002d00}}
  - name: form 3, U#2
    given: {a0: 0x41e, a1: 8, memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {U#1: U8 shape=16x8 | 16, U#2: S16 | -40 26 13 | -54 10 17}}
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#2, mask=1111, <last>; BSTOP
    expect: {memory: {0x41e: d8ff1a000d00a5a5 caff0a001100}}
  - name: form 3, U#3
    given:
      a0: 0x406
      a1: 8
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: S16 | 3 -14 -46 | -30 -19 34
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#3, mask=1111, <last>; BSTOP
    expect: {memory: {0x406: 0300f2ffd2ffa5a5 e2ffedff2200}}
  - name: form 3, U#4
    given:
      a0: 0x416
      a1: 8
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: S16 | -7 53 -27 | 10 -43 -40
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#4, mask=1111, <last>; BSTOP
    expect: {memory: {0x416: f9ff3500e5ffa5a5 0a00d5ffd8ff}}
  - name: form 3, U#5
    given:
      a0: 0x406
      a1: 8
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: S16 | 39 36 -7 | 18 29 -10
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#5, mask=1111, <last>; BSTOP
    expect: {memory: {0x406: 27002400f9ffa5a5 12001d00f6ff}}
  - name: form 3, U#6
    given:
      a0: 0x416
      a1: 8
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: S16 | 42 43 24 | 36 -10 -34
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#6, mask=1111, <last>; BSTOP
    expect: {memory: {0x416: 2a002b001800a5a5 2400f6ffdeff}}
  - name: form 3, U#7
    given:
      a0: 0x406
      a1: 8
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: S16 | -49 -41 -15 | -3 -37 32
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#7, mask=1111, <last>; BSTOP
    expect: {memory: {0x406: cfffd7fff1ffa5a5 fdffdbff2000}}
  - name: form 3, U#8
    given:
      a0: 0x42e
      a1: 8
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: U8 shape=16x8 | 22
        U#8: S16 | 20 -45 24 | 40 55 -39
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#8, mask=1111, <last>; BSTOP
    expect: {memory: {0x42e: 1400d3ff1800a5a5 28003700d9ff}}
  - name: form 3, U#9
    given:
      a0: 0x422
      a1: 8
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: U8 shape=16x8 | 22
        U#8: U8 shape=16x8 | 23
        U#9: S16 | 50 -2 -10 | 27 39 -7
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#9, mask=1111, <last>; BSTOP
    expect: {memory: {0x422: 3200fefff6ffa5a5 1b002700f9ff}}
  - name: form 3, U#10
    given:
      a0: 0x43e
      a1: 8
      memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        U#10: S16 | 33 30 -28 | 41 10 -24
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#10, mask=1111, <last>; BSTOP
    expect: {memory: {0x43e: 21001e00e4ffa5a5 29000a00e8ff}}
  - name: form 3, U#11
    given:
      a0: 0x43e
      a1: 8
      memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        U#11: S16 | 20 48 -51 | 22 -35 -24
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#11, mask=1111, <last>; BSTOP
    expect: {memory: {0x43e: 14003000cdffa5a5 1600ddffe8ff}}
  - name: form 3, U#12
    given:
      a0: 0x41e
      a1: 8
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        U#12: S16 | -7 43 -12 | -22 -16 30
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#12, mask=1111, <last>; BSTOP
    expect: {memory: {0x41e: f9ff2b00f4ffa5a5 eafff0ff1e00}}
  - name: form 3, U#13
    given:
      a0: 0x432
      a1: 8
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        U#13: S16 | -12 38 27 | 37 9 -55
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#13, mask=1111, <last>; BSTOP
    expect: {memory: {0x432: f4ff26001b00a5a5 25000900c9ff}}
  - name: form 3, U#14
    given:
      a0: 0x43e
      a1: 8
      memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        U#14: S16 | 13 49 11 | 52 6 -9
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#14, mask=1111, <last>; BSTOP
    expect: {memory: {0x43e: 0d0031000b00a5a5 34000600f7ff}}
  - name: form 3, U#15
    given:
      a0: 0x436
      a1: 8
      memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        U#14: U8 shape=16x8 | 29
        U#15: S16 | -23 -41 -27 | 51 16 26
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#15, mask=1111, <last>; BSTOP
    expect: {memory: {0x436: e9ffd7ffe5ffa5a5 330010001a00}}
  - name: form 3, U#16
    given:
      a0: 0x432
      a1: 8
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        U#14: U8 shape=16x8 | 29
        U#15: U8 shape=16x8 | 30
        U#16: S16 | 34 21 7 | 50 -38 -36
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#16, mask=1111, <last>; BSTOP
    expect: {memory: {0x432: 220015000700a5a5 3200daffdcff}}
  - name: form 3, M#1
    given: {a0: 0x422, a1: 8, memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {M#1: S16 | -12 -35 -3 | -38 -30 -18}}
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x422: f4ffddfffdffa5a5 daffe2ffeeff}}
  - name: form 3, M#2
    given: {a0: 0x42e, a1: 8, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {M#1: U8 shape=16x8 | 32, M#2: S16 | -50 48 -53 | 58 -37 -29}}
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#2, mask=1111, <last>; BSTOP
    expect: {memory: {0x42e: ceff3000cbffa5a5 3a00dbffe3ff}}
  - name: form 3, M#3
    given:
      a0: 0x43a
      a1: 8
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: S16 | -36 -44 10 | -32 -11 22
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#3, mask=1111, <last>; BSTOP
    expect: {memory: {0x43a: dcffd4ff0a00a5a5 e0fff5ff1600}}
  - name: form 3, M#4
    given:
      a0: 0x42e
      a1: 8
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: S16 | -42 -51 -3 | 58 57 -5
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#4, mask=1111, <last>; BSTOP
    expect: {memory: {0x42e: d6ffcdfffdffa5a5 3a003900fbff}}
  - name: form 3, M#5
    given:
      a0: 0x40a
      a1: 8
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: S16 | 35 -17 -49 | -36 13 23
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#5, mask=1111, <last>; BSTOP
    expect: {memory: {0x40a: 2300efffcfffa5a5 dcff0d001700}}
  - name: form 3, M#6
    given:
      a0: 0x406
      a1: 8
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: S16 | -47 49 -15 | 55 7 -13
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#6, mask=1111, <last>; BSTOP
    expect: {memory: {0x406: d1ff3100f1ffa5a5 37000700f3ff}}
  - name: form 3, M#7
    given:
      a0: 0x40a
      a1: 8
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: S16 | 38 37 48 | -35 10 -30
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#7, mask=1111, <last>; BSTOP
    expect: {memory: {0x40a: 260025003000a5a5 ddff0a00e2ff}}
  - name: form 3, M#8
    given:
      a0: 0x40a
      a1: 8
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: S16 | -7 21 -23 | 51 27 46
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#8, mask=1111, <last>; BSTOP
    expect: {memory: {0x40a: f9ff1500e9ffa5a5 33001b002e00}}
  - name: form 3, M#9
    given:
      a0: 0x412
      a1: 8
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: U8 shape=16x8 | 39
        M#9: S16 | 51 15 -9 | 53 4 -48
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#9, mask=1111, <last>; BSTOP
    expect: {memory: {0x412: 33000f00f7ffa5a5 35000400d0ff}}
  - name: form 3, M#10
    given:
      a0: 0x406
      a1: 8
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        M#10: S16 | -12 17 -26 | -45 -44 -6
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#10, mask=1111, <last>; BSTOP
    expect: {memory: {0x406: f4ff1100e6ffa5a5 d3ffd4fffaff}}
  - name: form 3, M#11
    given:
      a0: 0x406
      a1: 8
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        M#11: S16 | -5 -12 58 | 19 26 -4
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#11, mask=1111, <last>; BSTOP
    expect: {memory: {0x406: fbfff4ff3a00a5a5 13001a00fcff}}
  - name: form 3, M#12
    given:
      a0: 0x402
      a1: 8
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        M#12: S16 | 28 -36 19 | 35 15 -12
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#12, mask=1111, <last>; BSTOP
    expect: {memory: {0x402: 1c00dcff1300a5a5 23000f00f4ff}}
  - name: form 3, M#13
    given:
      a0: 0x41a
      a1: 8
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        M#13: S16 | 21 -53 -34 | 27 -50 52
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#13, mask=1111, <last>; BSTOP
    expect: {memory: {0x41a: 1500cbffdeffa5a5 1b00ceff3400}}
  - name: form 3, M#14
    given:
      a0: 0x41a
      a1: 8
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        M#14: S16 | 19 -44 30 | 4 3 41
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#14, mask=1111, <last>; BSTOP
    expect: {memory: {0x41a: 1300d4ff1e00a5a5 040003002900}}
  - name: form 3, M#15
    given:
      a0: 0x40a
      a1: 8
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        M#14: U8 shape=16x8 | 45
        M#15: S16 | -41 12 -47 | -58 -30 27
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#15, mask=1111, <last>; BSTOP
    expect: {memory: {0x40a: d7ff0c00d1ffa5a5 c6ffe2ff1b00}}
  - name: form 3, M#16
    given:
      a0: 0x42e
      a1: 8
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        M#14: U8 shape=16x8 | 45
        M#15: U8 shape=16x8 | 46
        M#16: S16 | 40 20 18 | -56 -55 12
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#16, mask=1111, <last>; BSTOP
    expect: {memory: {0x42e: 280014001200a5a5 c8ffc9ff0c00}}
  - name: form 3, N#1
    given: {a0: 0x40e, a1: 8, memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {N#1: S16 | -19 -21 -24 | 26 44 28}}
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40e: edffebffe8ffa5a5 1a002c001c00}}
  - name: form 3, N#2
    given: {a0: 0x43a, a1: 8, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {N#1: U8 shape=16x8 | 48, N#2: S16 | 34 -56 -25 | 54 -2 -13}}
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT N#2, mask=1111, <last>; BSTOP
    expect: {memory: {0x43a: 2200c8ffe7ffa5a5 3600fefff3ff}}
  - name: form 3, N#3
    given:
      a0: 0x412
      a1: 8
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: S16 | 52 16 -35 | 4 -18 44
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT N#3, mask=1111, <last>; BSTOP
    expect: {memory: {0x412: 34001000ddffa5a5 0400eeff2c00}}
  - name: form 3, N#4
    given:
      a0: 0x426
      a1: 8
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: S16 | 58 8 6 | 21 54 -41
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT N#4, mask=1111, <last>; BSTOP
    expect: {memory: {0x426: 3a0008000600a5a5 15003600d7ff}}
  - name: form 3, N#5
    given:
      a0: 0x416
      a1: 8
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: S16 | 32 6 40 | -29 50 -14
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT N#5, mask=1111, <last>; BSTOP
    expect: {memory: {0x416: 200006002800a5a5 e3ff3200f2ff}}
  - name: form 3, N#6
    given:
      a0: 0x426
      a1: 8
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: S16 | 25 -15 59 | 10 -49 2
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT N#6, mask=1111, <last>; BSTOP
    expect: {memory: {0x426: 1900f1ff3b00a5a5 0a00cfff0200}}
  - name: form 3, N#7
    given:
      a0: 0x426
      a1: 8
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: S16 | -35 17 -30 | 12 -2 -15
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT N#7, mask=1111, <last>; BSTOP
    expect: {memory: {0x426: ddff1100e2ffa5a5 0c00fefff1ff}}
  - name: form 3, N#8
    given:
      a0: 0x402
      a1: 8
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: U8 shape=16x8 | 54
        N#8: S16 | 5 17 26 | -52 -59 -3
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT N#8, mask=1111, <last>; BSTOP
    expect: {memory: {0x402: 050011001a00a5a5 ccffc5fffdff}}
  - name: form 3, N#9
    given:
      a0: 0x436
      a1: 8
      memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: U8 shape=16x8 | 54
        N#8: U8 shape=16x8 | 55
        N#9: S16 | 48 -51 -55 | 32 11 -19
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT N#9, mask=1111, <last>; BSTOP
    expect: {memory: {0x436: 3000cdffc9ffa5a5 20000b00edff}}
  - name: form 3, N#10
    given:
      a0: 0x43a
      a1: 8
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        N#10: S16 | 42 21 4 | 46 58 -32
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT N#10, mask=1111, <last>; BSTOP
    expect: {memory: {0x43a: 2a0015000400a5a5 2e003a00e0ff}}
  - name: form 3, N#11
    given:
      a0: 0x432
      a1: 8
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        N#11: S16 | 2 -58 -50 | -14 -38 -10
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT N#11, mask=1111, <last>; BSTOP
    expect: {memory: {0x432: 0200c6ffceffa5a5 f2ffdafff6ff}}
  - name: form 3, N#12
    given:
      a0: 0x432
      a1: 8
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        N#11: U8 shape=16x8 | 58
        N#12: S16 | -31 7 -51 | 6 -54 -29
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT N#12, mask=1111, <last>; BSTOP
    expect: {memory: {0x432: e1ff0700cdffa5a5 0600caffe3ff}}
  - name: form 3, N#13
    given:
      a0: 0x43e
      a1: 8
      memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: S16 | -11 24 41 | -48 -25 58
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT N#13, mask=1111, <last>; BSTOP
    expect: {memory: {0x43e: f5ff18002900a5a5 d0ffe7ff3a00}}
  - name: form 3, N#14
    given:
      a0: 0x43a
      a1: 8
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: U8 shape=16x8 | 60
        N#14: S16 | -59 -43 26 | -15 -24 -56
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT N#14, mask=1111, <last>; BSTOP
    expect: {memory: {0x43a: c5ffd5ff1a00a5a5 f1ffe8ffc8ff}}
  - name: form 3, N#15
    given:
      a0: 0x402
      a1: 8
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: U8 shape=16x8 | 60
        N#14: U8 shape=16x8 | 61
        N#15: S16 | 8 -50 29 | 38 11 47
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT N#15, mask=1111, <last>; BSTOP
    expect: {memory: {0x402: 0800ceff1d00a5a5 26000b002f00}}
  - name: form 3, N#16
    given:
      a0: 0x436
      a1: 8
      memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: U8 shape=16x8 | 60
        N#14: U8 shape=16x8 | 61
        N#15: U8 shape=16x8 | 62
        N#16: S16 | -51 -31 -19 | 38 24 -41
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT N#16, mask=1111, <last>; BSTOP
    expect: {memory: {0x436: cdffe1ffedffa5a5 26001800d7ff}}
  - name: form 4, T#1
    given: {tiles: {T#1: S16 | -21 30 23 | -39 32 -20}}
    run: *run1
    expect: {tiles: {U#1: S16 | 20 -31 -24 | 38 -33 19}}
  - name: form 4, T#2
    given: {tiles: {T#1: U8 shape=16x8 | 0, T#2: S16 | -39 -2 -54 | 24 48 53}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#2, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 38 1 53 | -25 -49 -54}}
  - name: form 4, T#3
    given: {tiles: {T#1: U8 shape=16x8 | 0, T#2: U8 shape=16x8 | 1, T#3: S16 | -53 -37 -11 | -44 15 -36}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#3, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 52 36 10 | 43 -16 35}}
  - name: form 4, T#4
    given: {tiles: {T#1: U8 shape=16x8 | 0, T#2: U8 shape=16x8 | 1, T#3: U8 shape=16x8 | 2, T#4: S16 | -58 14 52 | -45 12 46}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#4, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 57 -15 -53 | 44 -13 -47}}
  - name: form 4, T#5
    given: {tiles: {T#1: U8 shape=16x8 | 0, T#2: U8 shape=16x8 | 1, T#3: U8 shape=16x8 | 2, T#4: U8 shape=16x8 | 3, T#5: S16 | -28 11 -25 | -27 -19 32}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#5, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 27 -12 24 | 26 18 -33}}
  - name: form 4, T#6
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: S16 | 18 -52 -32 | -53 42 45
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#6, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -19 51 31 | 52 -43 -46}}
  - name: form 4, T#7
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: S16 | -52 42 -57 | -23 -24 59
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#7, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 51 -43 56 | 22 23 -60}}
  - name: form 4, T#8
    given:
      tiles:
        T#1: U8 shape=16x8 | 0
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 2
        T#4: U8 shape=16x8 | 3
        T#5: U8 shape=16x8 | 4
        T#6: U8 shape=16x8 | 5
        T#7: U8 shape=16x8 | 6
        T#8: S16 | 45 -44 -7 | -21 14 25
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#8, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -46 43 6 | 20 -15 -26}}
  - name: form 4, T#9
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
        T#9: S16 | 31 56 -45 | -23 51 -21
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#9, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -32 -57 44 | 22 -52 20}}
  - name: form 4, T#10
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
        T#10: S16 | -57 -51 -8 | 18 -35 49
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#10, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 56 50 7 | -19 34 -50}}
  - name: form 4, T#11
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
        T#11: S16 | -2 -48 58 | -27 31 34
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#11, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 1 47 -59 | 26 -32 -35}}
  - name: form 4, T#12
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
        T#12: S16 | -46 26 -9 | -50 -8 58
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#12, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 45 -27 8 | 49 7 -59}}
  - name: form 4, T#13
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
        T#13: S16 | 36 39 -6 | -25 -15 -51
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#13, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -37 -40 5 | 24 14 50}}
  - name: form 4, T#14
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
        T#14: S16 | 53 41 51 | 47 9 36
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#14, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -54 -42 -52 | -48 -10 -37}}
  - name: form 4, T#15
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
        T#14: U8 shape=16x8 | 13
        T#15: S16 | -37 -7 11 | -32 46 -25
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#15, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 36 6 -12 | 31 -47 24}}
  - name: form 4, T#16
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
        T#14: U8 shape=16x8 | 13
        T#15: U8 shape=16x8 | 14
        T#16: S16 | -29 35 -53 | 48 41 23
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#16, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 28 -36 52 | -49 -42 -24}}
  - name: form 4, U#1
    given: {tiles: {U#1: S16 | 21 -59 -7 | 18 54 -50}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT U#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -22 58 6 | -19 -55 49}}
  - name: form 4, U#2
    given: {tiles: {U#1: U8 shape=16x8 | 16, U#2: S16 | -14 -4 -24 | -53 56 57}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT U#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 13 3 23 | 52 -57 -58}}
  - name: form 4, U#3
    given: {tiles: {U#1: U8 shape=16x8 | 16, U#2: U8 shape=16x8 | 17, U#3: S16 | -41 -32 6 | -7 -2 -51}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT U#3, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 40 31 -7 | 6 1 50}}
  - name: form 4, U#4
    given: {tiles: {U#1: U8 shape=16x8 | 16, U#2: U8 shape=16x8 | 17, U#3: U8 shape=16x8 | 18, U#4: S16 | 57 12 55 | 26 56 -49}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT U#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -58 -13 -56 | -27 -57 48}}
  - name: form 4, U#5
    given: {tiles: {U#1: U8 shape=16x8 | 16, U#2: U8 shape=16x8 | 17, U#3: U8 shape=16x8 | 18, U#4: U8 shape=16x8 | 19, U#5: S16 | -20 -24 6 | 42 -15 37}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT U#5, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 19 23 -7 | -43 14 -38}}
  - name: form 4, U#6
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: S16 | -14 40 -59 | 24 -23 17
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT U#6, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 13 -41 58 | -25 22 -18}}
  - name: form 4, U#7
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: S16 | 50 8 -53 | -21 45 54
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT U#7, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -51 -9 52 | 20 -46 -55}}
  - name: form 4, U#8
    given:
      tiles:
        U#1: U8 shape=16x8 | 16
        U#2: U8 shape=16x8 | 17
        U#3: U8 shape=16x8 | 18
        U#4: U8 shape=16x8 | 19
        U#5: U8 shape=16x8 | 20
        U#6: U8 shape=16x8 | 21
        U#7: U8 shape=16x8 | 22
        U#8: S16 | -35 4 -48 | 57 -28 50
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT U#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 34 -5 47 | -58 27 -51}}
  - name: form 4, U#9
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
        U#9: S16 | 19 -11 27 | 43 31 48
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT U#9, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -20 10 -28 | -44 -32 -49}}
  - name: form 4, U#10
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
        U#10: S16 | 42 5 -16 | -36 -24 -46
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT U#10, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -43 -6 15 | 35 23 45}}
  - name: form 4, U#11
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
        U#11: S16 | -16 -17 -6 | -32 -52 36
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT U#11, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 15 16 5 | 31 51 -37}}
  - name: form 4, U#12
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
        U#12: S16 | -2 -26 -59 | 57 -38 56
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT U#12, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 1 25 58 | -58 37 -57}}
  - name: form 4, U#13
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
        U#13: S16 | 22 -20 38 | -53 -40 -3
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT U#13, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -23 19 -39 | 52 39 2}}
  - name: form 4, U#14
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
        U#13: U8 shape=16x8 | 28
        U#14: S16 | -3 -7 -2 | 49 -29 34
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT U#14, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 2 6 1 | -50 28 -35}}
  - name: form 4, U#15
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
        U#13: U8 shape=16x8 | 28
        U#14: U8 shape=16x8 | 29
        U#15: S16 | -26 -58 -35 | -19 43 -7
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT U#15, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 25 57 34 | 18 -44 6}}
  - name: form 4, U#16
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
        U#13: U8 shape=16x8 | 28
        U#14: U8 shape=16x8 | 29
        U#15: U8 shape=16x8 | 30
        U#16: S16 | -37 33 41 | 57 11 27
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT U#16, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 36 -34 -42 | -58 -12 -28}}
  - name: form 4, M#1
    given: {tiles: {M#1: S16 | -47 -26 11 | 18 13 -3}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 46 25 -12 | -19 -14 2}}
  - name: form 4, M#2
    given: {tiles: {M#1: U8 shape=16x8 | 32, M#2: S16 | 57 -43 -34 | 48 19 -6}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT M#2, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -58 42 33 | -49 -20 5}}
  - name: form 4, M#3
    given: {tiles: {M#1: U8 shape=16x8 | 32, M#2: U8 shape=16x8 | 33, M#3: S16 | -48 -21 -5 | -23 10 -44}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 47 20 4 | 22 -11 43}}
  - name: form 4, M#4
    given: {tiles: {M#1: U8 shape=16x8 | 32, M#2: U8 shape=16x8 | 33, M#3: U8 shape=16x8 | 34, M#4: S16 | 8 6 -49 | 59 -48 13}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -9 -7 48 | -60 47 -14}}
  - name: form 4, M#5
    given: {tiles: {M#1: U8 shape=16x8 | 32, M#2: U8 shape=16x8 | 33, M#3: U8 shape=16x8 | 34, M#4: U8 shape=16x8 | 35, M#5: S16 | -37 55 -54 | 40 38 2}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT M#5, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 36 -56 53 | -41 -39 -3}}
  - name: form 4, M#6
    given:
      tiles:
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: S16 | -7 8 -49 | -26 5 -43
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT M#6, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 6 -9 48 | 25 -6 42}}
  - name: form 4, M#7
    given:
      tiles:
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: S16 | 27 54 53 | 16 26 -19
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT M#7, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -28 -55 -54 | -17 -27 18}}
  - name: form 4, M#8
    given:
      tiles:
        M#1: U8 shape=16x8 | 32
        M#2: U8 shape=16x8 | 33
        M#3: U8 shape=16x8 | 34
        M#4: U8 shape=16x8 | 35
        M#5: U8 shape=16x8 | 36
        M#6: U8 shape=16x8 | 37
        M#7: U8 shape=16x8 | 38
        M#8: S16 | 43 -7 -5 | -8 -2 40
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT M#8, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -44 6 4 | 7 1 -41}}
  - name: form 4, M#9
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
        M#9: S16 | -28 10 -46 | 39 27 -32
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT M#9, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 27 -11 45 | -40 -28 31}}
  - name: form 4, M#10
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
        M#10: S16 | 51 22 3 | -14 -54 49
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT M#10, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -52 -23 -4 | 13 53 -50}}
  - name: form 4, M#11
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
        M#11: S16 | 52 -2 43 | -34 36 -58
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT M#11, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -53 1 -44 | 33 -37 57}}
  - name: form 4, M#12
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
        M#12: S16 | 13 -8 15 | -43 14 54
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT M#12, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -14 7 -16 | 42 -15 -55}}
  - name: form 4, M#13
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
        M#13: S16 | 28 8 7 | 34 50 -6
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT M#13, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -29 -9 -8 | -35 -51 5}}
  - name: form 4, M#14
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
        M#13: U8 shape=16x8 | 44
        M#14: S16 | 31 20 11 | -44 4 -34
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT M#14, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -32 -21 -12 | 43 -5 33}}
  - name: form 4, M#15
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
        M#13: U8 shape=16x8 | 44
        M#14: U8 shape=16x8 | 45
        M#15: S16 | -26 -50 21 | 24 18 -7
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT M#15, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 25 49 -22 | -25 -19 6}}
  - name: form 4, M#16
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
        M#13: U8 shape=16x8 | 44
        M#14: U8 shape=16x8 | 45
        M#15: U8 shape=16x8 | 46
        M#16: S16 | 44 38 -37 | 30 -15 -9
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT M#16, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -45 -39 36 | -31 14 8}}
  - name: form 4, N#1
    given: {tiles: {N#1: S16 | 38 -49 -41 | -15 -46 23}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT N#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -39 48 40 | 14 45 -24}}
  - name: form 4, N#2
    given: {tiles: {N#1: U8 shape=16x8 | 48, N#2: S16 | 36 -59 29 | -23 -53 34}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT N#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -37 58 -30 | 22 52 -35}}
  - name: form 4, N#3
    given: {tiles: {N#1: U8 shape=16x8 | 48, N#2: U8 shape=16x8 | 49, N#3: S16 | 32 -51 -20 | 10 4 45}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT N#3, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -33 50 19 | -11 -5 -46}}
  - name: form 4, N#4
    given: {tiles: {N#1: U8 shape=16x8 | 48, N#2: U8 shape=16x8 | 49, N#3: U8 shape=16x8 | 50, N#4: S16 | 11 -49 6 | -55 4 -22}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT N#4, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -12 48 -7 | 54 -5 21}}
  - name: form 4, N#5
    given: {tiles: {N#1: U8 shape=16x8 | 48, N#2: U8 shape=16x8 | 49, N#3: U8 shape=16x8 | 50, N#4: U8 shape=16x8 | 51, N#5: S16 | -8 4 44 | 41 -37 -59}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT N#5, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 7 -5 -45 | -42 36 58}}
  - name: form 4, N#6
    given:
      tiles:
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: S16 | -17 -8 -23 | -28 44 9
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT N#6, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 16 7 22 | 27 -45 -10}}
  - name: form 4, N#7
    given:
      tiles:
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: S16 | -25 5 2 | 3 15 58
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT N#7, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 24 -6 -3 | -4 -16 -59}}
  - name: form 4, N#8
    given:
      tiles:
        N#1: U8 shape=16x8 | 48
        N#2: U8 shape=16x8 | 49
        N#3: U8 shape=16x8 | 50
        N#4: U8 shape=16x8 | 51
        N#5: U8 shape=16x8 | 52
        N#6: U8 shape=16x8 | 53
        N#7: U8 shape=16x8 | 54
        N#8: S16 | -9 -27 37 | -43 -33 56
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT N#8, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 8 26 -38 | 42 32 -57}}
  - name: form 4, N#9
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
        N#9: S16 | 27 32 -11 | 58 46 19
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT N#9, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -28 -33 10 | -59 -47 -20}}
  - name: form 4, N#10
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
        N#10: S16 | 43 -50 49 | 58 11 23
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT N#10, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -44 49 -50 | -59 -12 -24}}
  - name: form 4, N#11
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
        N#11: S16 | -33 -22 56 | -35 54 40
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT N#11, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 32 21 -57 | 34 -55 -41}}
  - name: form 4, N#12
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
        N#11: U8 shape=16x8 | 58
        N#12: S16 | 10 47 -57 | 51 -45 19
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT N#12, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -11 -48 56 | -52 44 -20}}
  - name: form 4, N#13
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: S16 | -57 -45 -6 | 23 38 -26
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT N#13, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 56 44 5 | -24 -39 25}}
  - name: form 4, N#14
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: U8 shape=16x8 | 60
        N#14: S16 | -36 -10 -34 | -51 48 -21
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT N#14, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 35 9 33 | 50 -49 20}}
  - name: form 4, N#15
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: U8 shape=16x8 | 60
        N#14: U8 shape=16x8 | 61
        N#15: S16 | 20 15 -46 | -56 33 -38
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT N#15, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -21 -16 45 | 55 -34 37}}
  - name: form 4, N#16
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
        N#11: U8 shape=16x8 | 58
        N#12: U8 shape=16x8 | 59
        N#13: U8 shape=16x8 | 60
        N#14: U8 shape=16x8 | 61
        N#15: U8 shape=16x8 | 62
        N#16: S16 | -58 -54 36 | -42 -28 14
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT N#16, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 57 53 -37 | 41 27 -15}}
