id: PTO-AVS-TILE-TGEMV-MX-BIAS-STATIC-001
summary: "TGEMV_MX_BIAS: selector, bindings, attributes"
instruction: TGEMV_MX_BIAS
origin: avs fill, with the model's results
given: {tiles: {M#1: E8M0 | 8}}
expect: {fault: TileLegality}
cases:
- rule: The operation runs for any hands and PEs, and leaves earlier flags set
  tags: [numeric-profile]
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: the result in hand T
    given:
      tiles:
        M#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=0001 | -1.25
        N#1: E8M0 pe_mask=0001 | 8
        N#2: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 1.75 2
        N#3: E8M0 pe_mask=0001 | 1 0.25
        N#4: FP32 pe_mask=0001 | 3.5 2.5
    run: BSTART.TGEMVMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, N#1, mask=0001; B.IOT N#2, N#3, mask=0001; B.IOT N#4, mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | -14 -2.5}}
  - name: the result in hand U
    given:
      tiles:
        M#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1110 | -1.25
        M#2: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1110 | 1.75 2
        N#1: E8M0 pe_mask=1110 | 8
        N#2: E8M0 pe_mask=1110 | 1 0.25
        N#3: FP32 pe_mask=1110 | 3.5 2.5
    run: BSTART.TGEMVMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, N#1, mask=1110; B.IOT M#2, N#2, mask=1110; B.IOT N#3, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | -14 -2.5}}
  - name: the result in hand M
    given:
      tiles:
        U#1: E8M0 pe_mask=0010 | 8
        N#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=0010 | -1.25
        N#2: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=0010 | 1.75 2
        N#3: E8M0 pe_mask=0010 | 1 0.25
        N#4: FP32 pe_mask=0010 | 3.5 2.5
        M#1: none
    run: BSTART.TGEMVMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT N#1, U#1, mask=0010; B.IOT N#2, N#3, mask=0010; B.IOT N#4, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | -14 -2.5}}
  - name: the result in hand N
    given:
      tiles:
        U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1000 | -1.25
        U#2: FP32 pe_mask=1000 | 3.5 2.5
        M#1: E8M0 pe_mask=1000 | 8
        M#2: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1000 | 1.75 2
        M#3: E8M0 pe_mask=1000 | 1 0.25
    run: BSTART.TGEMVMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1000; B.IOT M#2, M#3, mask=1000; B.IOT U#2, mask=1000, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | -14 -2.5}}
- rule: Only the order of the sources counts
  tags: [numeric-profile]
  cases:
  - name: each operand apart, and the result first
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1: E8M0 | 1 0.25
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.25
        U#2: FP32 | 3.5 2.5
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | 1.75 2
    run: |
      BSTART.TGEMVMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 2, 1; B.IOR; B.IOT mask=1111, ->M<128B>; B.IOT U#1, mask=1111; B.IOT M#1, mask=1111; B.IOT N#1, mask=1111; B.IOT T#1, mask=1111; B.IOT U#2, mask=1111, <last>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | -14 -2.5}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.75 1.25, N#1: FP32 | 2 -2.5 -3.5}}
  cases:
  - name: a source too many, in FP16
    given: {tiles: {M#1: &tile1 FP16 shape=8x8 layout=CUBE_N8 | 1.75 0.5 -1.25 | 3.5 2 1.5}}
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, U#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a source too few, in E1M2X2
    given:
      tiles:
        T#1: E8M0 | 0.5 0.25 4
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 0.5 1.75
        U#2: FP32 | 3 -3.5 -2.5
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | -1.75 1.5 -1.25 | -1.75 1.75 0.75
    run: BSTART.TGEMVMX.BIAS E1M2X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->M<256B>; BSTOP
  - name: a destination too many, in BF16
    breaks: destination-count
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 1.5 -3, M#1: &tile2 BF16 shape=8x8 layout=CUBE_N8 | 1.25 0.5 2 | -1.5 -3 -0.75, N#1: FP32 | -3 -1.25 2.5}}
    run: BSTART.TGEMVMX.BIAS BF16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in E5M2
    breaks: destination-count
    given:
      tiles:
        T#1: E8M0 | 4 1 0.125
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.5 1.25
        U#2: FP32 | 0.75 -1.25 -3
        M#1: E8M0 | 0.125
        N#1: E5M2 shape=16x8 layout=CUBE_N8 | -0.75 -1.75 1.5 | -3 -3.5 -0.5
    run: BSTART.TGEMVMX.BIAS E5M2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>; BSTOP
  - name: no last, in E2M1X2
    breaks: final-iot-last
    given:
      tiles:
        T#1: E8M0 | 0.125 8 4
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -3 -2
        U#2: FP32 | -0.5 -2.5 -1.75
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 2 2 -4 | 1 -0.5 -1.5
    run: BSTART.TGEMVMX.BIAS E2M1X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<256B>; BSTOP
  - name: two masks, in FP16
    breaks: iot-masks-agree
    given: {tiles: {M#1: *tile1}}
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {fault: TileLegality, retired: 6}
  - name: a GPR too many, in E4M3
    breaks: no-spare-gpr
    given:
      tiles:
        T#1: E8M0 | 1 0.25 16
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | 0.75 3
        U#2: FP32 | 2.5 3.5 1.75
        M#1: E8M0 | 0.125
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | 2.5 0.5 -3.5 | -1.5 3 0.75
    run: |
      BSTART.TGEMVMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: a GPR destination, in BF16
    breaks: no-gpr-destination
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 1.5 -3, M#1: *tile2, N#1: FP32 | -3 -1.25 2.5}}
    run: BSTART.TGEMVMX.BIAS BF16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR ->a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given: {tiles: {M#1: E8M0 | 16, U#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.5 0.5, N#1: E5M2 shape=16x8 layout=CUBE_N8 | 3.5 1.75 0.75 | -1.25 -0.5 -2.5}}
  cases:
  - name: B.DATR with a layout, in E5M2
    given: {tiles: {T#1: E8M0 | 2 0.5 1, U#2: FP32 | -1.5 1.75 -3.5}}
    run: |
      BSTART.TGEMVMX.BIAS E5M2; B.DATR ND2ZN, E5M2, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: B.DATR with a padding, in E4M3
    given:
      tiles:
        T#1: E8M0 | 2 8 0.25
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.75 -0.75
        U#2: FP32 | 1.5 2.5 1.25
        M#1: E8M0 | 0.5
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | 0.5 -1.75 -3 | 3.5 -2.5 -2
    run: |
      BSTART.TGEMVMX.BIAS E4M3; B.DATR E4M3, Max; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: B.DATR with a comparison, in BF16
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | -0.5 1.75, M#1: BF16 shape=8x8 layout=CUBE_N8 | -3 3.5 -2 | 1.5 -0.5 1.75, N#1: FP32 | -1.25 -1.75 2}}
    run: BSTART.TGEMVMX.BIAS BF16; B.DATR BF16, Zero, LE; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: B.DATR with canonical NaNs, in E5M2
    given: {tiles: {T#1: E8M0 | 2 0.5 1, U#2: FP32 | -1.5 1.75 -3.5}}
    run: |
      BSTART.TGEMVMX.BIAS E5M2; B.DATR E5M2, Zero, canonicalize; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
