id: PTO-AVS-TILE-TEXTRACT-STATIC-001
summary: "TEXTRACT: selector, bindings, attributes"
instruction: TEXTRACT
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  tags: [version-specific]
  cases:
  - name: the usual registers
    given:
      tiles:
        T#1: S16
         | -45 -27 -13 3 11
         | -7 -47 -22 15 -53
         | -39 -14 -30 -36 10
         | -43 -2 8 -42 38
         | -17 6 33 20 -37
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 8 -42 38 | 33 20 -37}}
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: S16 pe_mask=0100
         | -45 -27 -13 3 11
         | -7 -47 -22 15 -53
         | -39 -14 -30 -36 10
         | -43 -2 8 -42 38
         | -17 6 33 20 -37
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 3, 2, 4; B.IOT U#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | 8 -42 38 | 33 20 -37}}
- rule: The bundle binds just the operation's operands, in its own way
  tags: [version-specific]
  breaks: source-count
  cases:
  - name: a source too many, in S32
    given:
      tiles:
        T#1: S32
         | -54 24 40 -7 -19
         | -13 -38 44 -27 17
         | 16 37 41 21 -46
         | 48 -11 23 55 -57
         | 42 -9 -33 49 35
    run: BSTART.SFU TEXTRACT, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in S64
    given:
      tiles:
        T#1: S64
         | -34 -23 -5 9 57
         | -26 47 -18 -13 25
         | -24 -6 -16 -42 -29
         | -30 -54 8 45 21
         | 35 -55 2 46 4
    run: BSTART.SFU TEXTRACT, S64; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too many, in U64
    breaks: destination-count
    given:
      tiles:
        T#1: U64
         | 29 50 34 18 31
         | 7 43 23 47 42
         | 13 20 46 53 59
         | 38 21 40 22 27
         | 55 5 15 56 45
    run: BSTART.SFU TEXTRACT, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in U4X2
    breaks: destination-count
    given:
      tiles:
        T#1: U4X2
         | 10 6 3 2 7
         | 2 8 4 6 8
         | 9 13 14 11 3
         | 7 5 13 9 4
         | 10 5 11 12 14
    run: BSTART.SFU TEXTRACT, U4X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in U32
    breaks: final-iot-last
    given:
      tiles:
        T#1: U32
         | 8 37 3 45 46
         | 4 25 35 15 10
         | 29 24 50 54 42
         | 11 40 7 51 38
         | 6 26 52 19 57
    run: BSTART.SFU TEXTRACT, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in U16
    breaks: no-shared-binding
    given:
      tiles:
        T#1: U16
         | 38 56 45 22 37
         | 2 53 43 40 14
         | 13 49 58 20 48
         | 3 47 25 21 51
         | 19 10 18 28 54
    run: BSTART.SFU TEXTRACT, U16; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in E1M2X2
    breaks: no-spare-gpr
    given:
      tiles:
        T#1: E1M2X2
         | 1.75 -1.25 -0.75 0.5 -1.75
         | -1.75 1.75 1.75 -0.75 1.75
         | 1.75 -1.25 -1.75 0.5 1.75
         | -1.5 1.25 1.5 -1.75 0.75
         | 1.75 1.75 1.75 -1.75 -0.5
    run: BSTART.SFU TEXTRACT, E1M2X2; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in E2M1X2
    breaks: no-gpr-destination
    given:
      tiles:
        T#1: E2M1X2
         | -2 -0.5 3 3 2
         | -1 -4 -2 0.5 2
         | -1 2 -1.5 -1.5 0.5
         | 1 -4 -3 1 -2
         | -2 -1.5 -2 2 1
    run: BSTART.SFU TEXTRACT, E2M1X2; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  tags: [version-specific]
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in S32
    given:
      tiles:
        T#1: S32
         | -12 -50 -31 29 59
         | -43 -25 53 13 32
         | 27 54 22 2 -37
         | -6 57 -21 44 -58
         | -34 -49 -47 52 -14
    run: BSTART.SFU TEXTRACT, S32; B.DATR S32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a padding, in E3M2
    given:
      tiles:
        T#1: E3M2
         | -2.5 3 -2.5 3 -1.25
         | -1.75 1.5 -0.5 1.5 -1.25
         | 3.5 -0.5 -3.5 2 1.25
         | 0.75 -2.5 0.75 -2 -0.5
         | -0.75 -3 -1.75 -1.75 1.5
    run: BSTART.SFU TEXTRACT, E3M2; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in HF32
    given:
      tiles:
        T#1: HF32
         | 1.25 -1.75 -1.5 -2.5 -3.5
         | 0.75 2.5 1.25 -0.75 1.75
         | -3.5 -1.25 -0.5 -3.5 -0.75
         | -2 3 1.75 -2.5 0.5
         | 2 3 1.5 2 -1.5
    run: BSTART.SFU TEXTRACT, HF32; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in U8
    given:
      tiles:
        T#1: U8
         | 34 40 27 7 4
         | 50 55 28 42 25
         | 45 18 33 19 11
         | 16 22 29 39 14
         | 53 2 5 6 24
    run: BSTART.SFU TEXTRACT, U8; B.DATR Zero, RTP; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in FP16
    given:
      tiles:
        T#1: FP16
         | -1.5 -3 -0.75 -1.25 -2
         | -1.25 1.75 0.75 -0.5 3.5
         | -2.5 1.75 0.75 1.75 -1.25
         | -3.5 0.5 -1.5 3 2.5
         | 1.5 -3.5 2.5 2 -0.5
    run: BSTART.SFU TEXTRACT, FP16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in HiF8
    given:
      tiles:
        T#1: HiF8
         | -1.5 3 2 2 -2
         | -1.5 -0.75 0.5 1.75 3
         | -2.5 -1.75 3.5 0.5 1.25
         | -2.5 1.5 1.75 3 -0.5
         | 0.75 1.25 -2.5 0.75 3.5
    run: BSTART.SFU TEXTRACT, HiF8; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
