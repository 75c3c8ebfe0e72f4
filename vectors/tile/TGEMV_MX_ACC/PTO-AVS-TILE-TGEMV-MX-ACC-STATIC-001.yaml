id: PTO-AVS-TILE-TGEMV-MX-ACC-STATIC-001
summary: "TGEMV_MX_ACC: selector, bindings, attributes"
instruction: TGEMV_MX_ACC
origin: avs fill, with the model's results
given: {tiles: {N#1: E8M0 | 1}}
expect: {fault: TileLegality}
cases:
- rule: The operation runs for any hands and PEs, and leaves earlier flags set
  tags: [numeric-profile]
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: the result in hand T
    given:
      tiles:
        U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1100 | -0.5
        U#2: E8M0 pe_mask=1100 | 16
        M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | -1.5 -0.5
        N#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1100 | -0.5 -1.5
        N#2: E8M0 pe_mask=1100 | 2 4
    run: BSTART.TGEMVMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, U#1, mask=1100; B.IOT U#2, N#1, mask=1100; B.IOT N#2, mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 6.5 47.5}}
  - name: the result in hand U
    given:
      tiles:
        M#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 -0.5
        M#2: E8M0 | 16
        M#3: E8M0 | 2 4
        N#1: E4M3 shape=16x8 layout=CUBE_M16 | -0.5
        N#2: E4M3 shape=16x8 layout=CUBE_N8 | -0.5 -1.5
    run: BSTART.TGEMVMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, N#1, mask=1111; B.IOT M#2, N#2, mask=1111; B.IOT M#3, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 6.5 47.5}}
  - name: the result in hand M
    given:
      tiles:
        U#1: &tile1 E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1000 | -0.5
        U#2: E8M0 pe_mask=1000 | 16
        U#3: E8M0 pe_mask=1000 | 2 4
        N#1: &tile2 FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | -1.5 -0.5
        N#2: &tile3 E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1000 | -0.5 -1.5
    run: BSTART.TGEMVMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT N#1, U#1, mask=1000; B.IOT U#2, N#2, mask=1000; B.IOT U#3, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: &tile4 FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 6.5 47.5}}
  - name: the result in hand N
    given:
      tiles:
        U#1: *tile2
        U#2: *tile1
        U#3: E8M0 pe_mask=1000 | 16
        M#1: *tile3
        M#2: E8M0 pe_mask=1000 | 2 4
        N#1: none
    run: BSTART.TGEMVMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, U#2, mask=1000; B.IOT U#3, M#1, mask=1000; B.IOT M#2, mask=1000, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: *tile4}}
- rule: Only the order of the sources counts
  tags: [numeric-profile]
  cases:
  - name: each operand apart, and the result first
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1: E4M3 shape=16x8 layout=CUBE_N8 | -0.5 -1.5
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 -0.5
        U#2: E8M0 | 2 4
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | -0.5
        N#1: E8M0 | 16
    run: |
      BSTART.TGEMVMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 2, 1; B.IOR; B.IOT mask=1111, ->M<128B>; B.IOT U#1, mask=1111; B.IOT M#1, mask=1111; B.IOT N#1, mask=1111; B.IOT T#1, mask=1111; B.IOT U#2, mask=1111, <last>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x2 layout=CUBE_M16 | 6.5 47.5}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 2 -3.5 -1.5, M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 2 1}}
  cases:
  - name: a source too many, in E2M1X2
    given: {tiles: {T#1: &tile5 E2M1X2 shape=32x8 layout=CUBE_N8 | -2 0.5 1 | 1.5 -3 -2, U#2: E8M0 | 16 0.125 2, N#1: E8M0 | 16}}
    run: BSTART.TGEMVMX.ACC E2M1X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  - name: a source too few, in BF16
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -2 -0.75 -1.25
        M#1: BF16 shape=16x4 layout=CUBE_M16 | -0.75 1.5
        N#1: BF16 shape=8x8 layout=CUBE_N8 | -3 1.25 0.75 | 2 1.75 -2.5
    run: BSTART.TGEMVMX.ACC BF16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a destination too many, in E4M3
    breaks: destination-count
    given:
      tiles:
        T#1: &tile6 E4M3 shape=16x8 layout=CUBE_N8 | 3.5 1.75 0.5 | 2 -1.5 -0.75
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 2.5 3.5 1.5
        U#2: E8M0 | 1 0.5 0.25
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | 2.5 -0.75
    run: |
      BSTART.TGEMVMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<256B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  - name: a destination too few, in E1M2X2
    breaks: destination-count
    given:
      tiles:
        T#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.75 -1.75 -1.75 | -1.5 -1.25 0.75
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -2.5 -1.5 2
        U#2: E8M0 | 0.125 0.5 8
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.75 0.75
        N#1: E8M0 | 8
    run: BSTART.TGEMVMX.ACC E1M2X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>; BSTOP
  - name: no last, in FP16
    breaks: final-iot-last
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -1.5 -1.75 2
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -0.75 -0.5
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75 1.25 3 | -2.5 -3.5 -2
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; BSTOP
  - name: two masks, in E2M1X2
    breaks: iot-masks-agree
    given: {tiles: {T#1: *tile5, U#2: E8M0 | 16 0.125 2, N#1: E8M0 | 16}}
    run: BSTART.TGEMVMX.ACC E2M1X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {fault: TileLegality, retired: 6}
  - name: a GPR too many, in E5M2
    breaks: no-spare-gpr
    given:
      tiles:
        T#1: E5M2 shape=16x8 layout=CUBE_N8 | -3 -0.5 0.75 | -1.5 -1.75 2
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -2 1.75 -0.5
        U#2: E8M0 | 8 0.25 1
        M#1: E5M2 shape=16x8 layout=CUBE_M16 | -1.75 1.5
        N#1: E8M0 | 8
    run: |
      BSTART.TGEMVMX.ACC E5M2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: a GPR destination, in E4M3
    breaks: no-gpr-destination
    given:
      tiles:
        T#1: *tile6
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 2.5 3.5 1.5
        U#2: E8M0 | 1 0.5 0.25
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | 2.5 -0.75
    run: |
      BSTART.TGEMVMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR ->a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 1.75 -2 3, M#1: E5M2 shape=16x8 layout=CUBE_M16 | 0.5 3.5}}
  cases:
  - name: B.DATR with a layout, in E5M2
    given: {tiles: {T#1: &tile7 E5M2 shape=16x8 layout=CUBE_N8 | -3 -3.5 -1.75 | 1.5 0.75 -0.5, U#2: E8M0 | 0.25 8 0.125}}
    run: |
      BSTART.TGEMVMX.ACC E5M2; B.DATR NZ2ND, E5M2, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: B.DATR with a padding, in E4M3
    given:
      tiles:
        T#1: E4M3 shape=16x8 layout=CUBE_N8 | 3 -2 0.75 | -1.25 -2.5 0.5
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0.5 -1.5 1.75
        U#2: E8M0 | 2 16 0.5
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | -3.5 -1.25
        N#1: E8M0 | 4
    run: |
      BSTART.TGEMVMX.ACC E4M3; B.DATR E4M3, Min; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: B.DATR with a comparison, in FP16
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 2 1.5 2.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -0.75 -3
        N#1: FP16 shape=8x8 layout=CUBE_N8 | -1.75 2.5 3.5 | 1.5 2 0.75
    run: BSTART.TGEMVMX.ACC FP16; B.DATR FP16, Zero, LT; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: B.DATR with canonical NaNs, in E5M2
    given: {tiles: {T#1: *tile7, U#2: E8M0 | 0.25 8 0.125}}
    run: |
      BSTART.TGEMVMX.ACC E5M2; B.DATR E5M2, Zero, canonicalize; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
