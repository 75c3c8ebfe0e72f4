id: PTO-AVS-TILE-TGEMV-STATIC-001
summary: "TGEMV: selector, bindings, attributes"
instruction: TGEMV
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: The operation runs for any hands and PEs, and leaves earlier flags set
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: the result in hand T
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=1000 | 53 52, M#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1000 | 56}}
    run: BSTART.TGEMV U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, U#1, mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 2968 2912}}
  - name: the result in hand U
    given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 56, N#1: &tile1 U8 shape=16x8 layout=CUBE_N8 pe_mask=1110 | 53 52}}
    run: BSTART.TGEMV U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, N#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile2 U32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 2968 2912}}
  - name: the result in hand M
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 56, U#2: *tile1}}
    run: BSTART.TGEMV U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, U#2, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: *tile2}}
  - name: the result in hand N
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 56, U#2: U8 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 53 52}}
    run: BSTART.TGEMV U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, U#2, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 2968 2912}}
- rule: Only the order of the sources counts
  cases:
  - name: each operand apart, and the result first
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 56, M#1: U8 shape=16x8 layout=CUBE_N8 | 53 52}}
    run: BSTART.TGEMV U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOR; B.IOT mask=1111, ->N<128B>; B.IOT U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 2968 2912}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in E1M2X2
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1.75 1.75, M#1: E1M2X2 shape=32x8 layout=CUBE_N8 | -1.75 1.75 -1.75 | 1.25 -1.5 1.75}}
    run: BSTART.TGEMV E1M2X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: a source too few, in E3M2
    given: {tiles: {U#1: E3M2 shape=16x8 layout=CUBE_M16 | -3.5 0.75, M#1: E3M2 shape=16x8 layout=CUBE_N8 | 0.75 -0.5 -3.5 | 3 -1.5 -2}}
    run: BSTART.TGEMV E3M2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: a destination too many, in FP32
    breaks: destination-count
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -3.5 2.5, M#1: FP32 shape=4x8 layout=CUBE_N8 | -0.5 -2 3 | 2.5 -0.75 3.5}}
    run: BSTART.TGEMV FP32; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, ->N<256B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: a destination too few, in BF16
    breaks: destination-count
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 3 1.5, M#1: BF16 shape=8x8 layout=CUBE_N8 | 2 -0.75 -3 | 1.75 -0.5 3.5}}
    run: BSTART.TGEMV BF16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>; BSTOP
  - name: no last, in U4X2
    breaks: final-iot-last
    given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 | 5 13, M#1: U4X2 shape=32x8 layout=CUBE_N8 | 5 11 8 | 4 7 13}}
    run: BSTART.TGEMV U4X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, ->N<256B>; BSTOP
  - name: a GPR too many, in TF32
    breaks: no-spare-gpr
    given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | -0.5 -1.25, M#1: TF32 shape=4x8 layout=CUBE_N8 | -3.5 2.5 -0.5 | 2 1.75 1.25}}
    run: BSTART.TGEMV TF32; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR a7; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: a GPR destination, in E4M3
    breaks: no-gpr-destination
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | -3 1.75, M#1: E4M3 shape=16x8 layout=CUBE_N8 | 0.5 -3.5 -1.75 | -2 -3 1.5}}
    run: BSTART.TGEMV E4M3; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR ->a7; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in E5M2
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | -1.25 2, M#1: E5M2 shape=16x8 layout=CUBE_N8 | -3 -3.5 -2.5 | 1.75 -1.5 -2}}
    run: BSTART.TGEMV E5M2; B.DATR ND2NZ, E5M2, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: B.DATR with a padding, in FP32
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 -3, M#1: FP32 shape=4x8 layout=CUBE_N8 | -1.5 -3.5 -2.5 | 0.75 -1.25 -1.75}}
    run: BSTART.TGEMV FP32; B.DATR FP32, Min; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: B.DATR with a comparison, in S16
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 5 42, M#1: S16 shape=8x8 layout=CUBE_N8 | 14 59 31 | 10 49 43}}
    run: BSTART.TGEMV S16; B.DATR S16, Zero, LE; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: B.DATR with canonical NaNs, in U16
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 27 25, M#1: U16 shape=8x8 layout=CUBE_N8 | 24 51 31 | 42 33 56}}
    run: BSTART.TGEMV U16; B.DATR U16, Zero, canonicalize; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
