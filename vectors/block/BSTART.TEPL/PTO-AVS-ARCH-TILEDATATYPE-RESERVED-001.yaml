id: PTO-AVS-ARCH-TILEDATATYPE-RESERVED-001
summary: "BSTART.TEPL: holes, BSTART.TMOV type codes"
instruction: BSTART.TEPL
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A selector or a type code that names nothing is illegal, before the open bundle commits
  breaks: field-not-reserved
  cases:
  - name: type 15
    run: BSTART.STD FALL; B.CATR trap; 0x78019181
  - name: type 21
    run: BSTART.STD FALL; B.CATR trap; 0xa8019181
  - name: type 22
    run: BSTART.STD FALL; B.CATR trap; 0xb0019181
  - name: type 23
    run: BSTART.STD FALL; B.CATR trap; 0xb8019181
  - name: type 29
    run: BSTART.STD FALL; B.CATR trap; 0xe8019181
  - name: type 30
    run: BSTART.STD FALL; B.CATR trap; 0xf0019181
  - name: type 31
    run: BSTART.STD FALL; B.CATR trap; 0xf8019181
- rule: Each form of a move or a store takes each of its types
  cases:
  - name: BSTART.TMOV, form 1, FP64
    given: {tiles: {T#1: FP64 | -2 -3.5 0.5 | -1.5 1.75 -3}}
    run: BSTART.TMOV FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | -2 -3.5 0.5 | -1.5 1.75 -3}}
  - name: BSTART.TMOV, form 1, FP32
    given: {tiles: {T#1: FP32 | -0.75 -3 1.75 | -1.25 2.5 1.5}}
    run: BSTART.TMOV FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | -0.75 -3 1.75 | -1.25 2.5 1.5}}
  - name: BSTART.TMOV, form 1, TF32
    given: {tiles: {T#1: TF32 | -1.75 1.25 -3.5 | 2.5 2 -0.75}}
    run: BSTART.TMOV TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | -1.75 1.25 -3.5 | 2.5 2 -0.75}}
  - name: BSTART.TMOV, form 1, HF32
    given: {tiles: {T#1: HF32 | -0.75 -1.5 -3.5 | 3 2 -2.5}}
    run: BSTART.TMOV HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | -0.75 -1.5 -3.5 | 3 2 -2.5}}
  - name: BSTART.TMOV, form 1, FP16
    given: {tiles: {T#1: FP16 | 2 0.5 2.5 | 1.75 1.25 3}}
    run: BSTART.TMOV FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 2 0.5 2.5 | 1.75 1.25 3}}
  - name: BSTART.TMOV, form 1, BF16
    given: {tiles: {T#1: BF16 | 2 -0.5 3 | 1.25 -1.75 -3.5}}
    run: BSTART.TMOV BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 2 -0.5 3 | 1.25 -1.75 -3.5}}
  - name: BSTART.TMOV, form 1, HiF8
    given: {tiles: {T#1: HiF8 | -0.5 2.5 0.75 | -1.5 -2 -1.25}}
    run: BSTART.TMOV HiF8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 | -0.5 2.5 0.75 | -1.5 -2 -1.25}}
  - name: BSTART.TMOV, form 1, E4M3
    given: {tiles: {T#1: E4M3 | -1.5 -0.75 -3.5 | 1.75 -3 1.25}}
    run: BSTART.TMOV E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -1.5 -0.75 -3.5 | 1.75 -3 1.25}}
  - name: BSTART.TMOV, form 1, E5M2
    given: {tiles: {T#1: E5M2 | -0.5 -1.5 0.75 | 1.75 -2.5 -2}}
    run: BSTART.TMOV E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -0.5 -1.5 0.75 | 1.75 -2.5 -2}}
  - name: BSTART.TMOV, form 1, E3M2
    given: {tiles: {T#1: E3M2 | -2 -1.5 -3.5 | 1.25 3 2.5}}
    run: BSTART.TMOV E3M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E3M2 | -2 -1.5 -3.5 | 1.25 3 2.5}}
  - name: BSTART.TMOV, form 1, E2M3
    given: {tiles: {T#1: E2M3 | 3 0.75 -2.5 | 1.5 -1.25 -3.5}}
    run: BSTART.TMOV E2M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M3 | 3 0.75 -2.5 | 1.5 -1.25 -3.5}}
  - name: BSTART.TMOV, form 1, E2M1X2
    given: {tiles: {T#1: E2M1X2 | 1 -3 -2 | 1 4 -1.5}}
    run: BSTART.TMOV E2M1X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M1X2 | 1 -3 -2 | 1 4 -1.5}}
  - name: BSTART.TMOV, form 1, E1M2X2
    given: {tiles: {T#1: E1M2X2 | -0.5 1.75 1.75 | -0.75 1.75 1.75}}
    run: BSTART.TMOV E1M2X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E1M2X2 | -0.5 1.75 1.75 | -0.75 1.75 1.75}}
  - name: BSTART.TMOV, form 1, E8M0
    given: {tiles: {T#1: E8M0 | 1 2 2 | 2 4 2}}
    run: BSTART.TMOV E8M0; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E8M0 | 1 2 2 | 2 4 2}}
  - name: BSTART.TMOV, form 1, HiF4X2
    given: {tiles: {T#1: HiF4X2 | -1.5 1.75 1.75 | 1.75 -0.75 1.75}}
    run: BSTART.TMOV HiF4X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF4X2 | -1.5 1.75 1.75 | 1.75 -0.75 1.75}}
  - name: BSTART.TMOV, form 1, S64
    given: {tiles: {T#1: S64 | 45 -54 -38 | -21 46 -57}}
    run: BSTART.TMOV S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 45 -54 -38 | -21 46 -57}}
  - name: BSTART.TMOV, form 1, S32
    given: {tiles: {T#1: S32 | -40 47 27 | 52 37 -58}}
    run: BSTART.TMOV S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | -40 47 27 | 52 37 -58}}
  - name: BSTART.TMOV, form 1, S16
    given: {tiles: {T#1: S16 | 26 -8 24 | 16 43 -18}}
    run: BSTART.TMOV S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 26 -8 24 | 16 43 -18}}
  - name: BSTART.TMOV, form 1, S8
    given: {tiles: {T#1: S8 | -25 -57 32 | -39 31 24}}
    run: BSTART.TMOV S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | -25 -57 32 | -39 31 24}}
  - name: BSTART.TMOV, form 1, S4X2
    given: {tiles: {T#1: S4X2 | -4 -2 3 | -5 6 -2}}
    run: BSTART.TMOV S4X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | -4 -2 3 | -5 6 -2}}
  - name: BSTART.TMOV, form 1, U64
    given: {tiles: {T#1: U64 | 58 12 53 | 47 23 18}}
    run: BSTART.TMOV U64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 58 12 53 | 47 23 18}}
  - name: BSTART.TMOV, form 1, U32
    given: {tiles: {T#1: U32 | 12 25 36 | 42 40 46}}
    run: BSTART.TMOV U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 12 25 36 | 42 40 46}}
  - name: BSTART.TMOV, form 1, U16
    given: {tiles: {T#1: U16 | 52 19 54 | 40 36 57}}
    run: BSTART.TMOV U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 52 19 54 | 40 36 57}}
  - name: BSTART.TMOV, form 1, U8
    given: {tiles: {T#1: U8 | 20 28 24 | 14 51 57}}
    run: BSTART.TMOV U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 20 28 24 | 14 51 57}}
  - name: BSTART.TMOV, form 1, U4X2
    given: {tiles: {T#1: U4X2 | 11 12 6 | 10 5 2}}
    run: BSTART.TMOV U4X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 11 12 6 | 10 5 2}}
