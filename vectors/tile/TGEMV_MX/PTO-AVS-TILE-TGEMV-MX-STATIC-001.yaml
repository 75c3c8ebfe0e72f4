id: PTO-AVS-TILE-TGEMV-MX-STATIC-001
summary: "TGEMV_MX: selector, bindings, attributes"
instruction: TGEMV_MX
origin: avs fill, with the model's results
given: {tiles: {M#1: E8M0 | 0.5}}
expect: {fault: TileLegality}
cases:
- rule: The operation runs for any hands and PEs, and leaves earlier flags set
  tags: [numeric-profile]
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: the result in hand T
    given:
      tiles:
        U#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=0010 | -0.5
        U#2: E8M0 pe_mask=0010 | 0.5
        M#1: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=0010 | -0.5 -3.5
        N#1: E8M0 pe_mask=0010 | 8 2
    run: BSTART.TGEMVMX E4M3; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, U#2, mask=0010; B.IOT M#1, N#1, mask=0010, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 1 1.75}}
  - name: the result in hand U
    given:
      tiles:
        M#1: &tile1 E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1100 | -0.5
        M#2: E8M0 pe_mask=1100 | 0.5
        M#3: &tile2 E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1100 | -0.5 -3.5
        N#1: E8M0 pe_mask=1100 | 8 2
    run: BSTART.TGEMVMX E4M3; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, M#2, mask=1100; B.IOT M#3, N#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile3 FP32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 1 1.75}}
  - name: the result in hand M
    given:
      tiles:
        U#1: E8M0 pe_mask=1100 | 0.5
        U#2: *tile2
        U#3: E8M0 pe_mask=1100 | 8 2
        N#1: *tile1
        M#1: none
    run: BSTART.TGEMVMX E4M3; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT N#1, U#1, mask=1100; B.IOT U#2, U#3, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: *tile3}}
  - name: the result in hand N
    given:
      tiles:
        U#1: E8M0 pe_mask=1110 | 0.5
        M#1: E4M3 shape=16x8 layout=CUBE_M16 pe_mask=1110 | -0.5
        M#2: E4M3 shape=16x8 layout=CUBE_N8 pe_mask=1110 | -0.5 -3.5
        M#3: E8M0 pe_mask=1110 | 8 2
    run: BSTART.TGEMVMX E4M3; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, U#1, mask=1110; B.IOT M#2, M#3, mask=1110, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 1 1.75}}
- rule: Only the order of the sources counts
  tags: [numeric-profile]
  cases:
  - name: each operand apart, and the result first
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1: E8M0 | 8 2
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | -0.5
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | -0.5 -3.5
    run: |
      BSTART.TGEMVMX E4M3; B.FPATR; C.B.DIMI 1, 2, 1; B.IOR; B.IOT mask=1111, ->U<128B>; B.IOT U#1, mask=1111; B.IOT M#1, mask=1111; B.IOT N#1, mask=1111; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 1 1.75}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.75 1.5}}
  cases:
  - name: a source too many, in E5M2
    given:
      tiles:
        T#1: E8M0 | 8 2 0.25
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | -3 0.75
        M#1: E8M0 | 16
        N#1: E5M2 shape=16x8 layout=CUBE_N8 | 0.5 1.5 -2 | 3.5 -1.75 1.25
    run: BSTART.TGEMVMX E5M2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: a source too few, in E2M1X2
    given:
      tiles:
        T#1: E8M0 | 0.25 1 0.125
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -0.5 4
        M#1: E8M0 | 2
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 4 -1.5 2 | -0.5 3 -1
    run: BSTART.TGEMVMX E2M1X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: a destination too many, in E4M3
    breaks: destination-count
    given: {tiles: {T#1: E8M0 | 0.25 8 16, N#1: &tile4 E4M3 shape=16x8 layout=CUBE_N8 | -0.5 1.25 1.5 | -0.75 -3 2}}
    run: BSTART.TGEMVMX E4M3; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in BF16
    breaks: destination-count
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | -3.5 0.5, M#1: BF16 shape=8x8 layout=CUBE_N8 | 2.5 1.5 -2 | -1.75 -0.5 -1.25}}
    run: BSTART.TGEMVMX BF16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>; BSTOP
  - name: no last, in FP16
    breaks: final-iot-last
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5 -2, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0.5 -1.75 -1.25 | -0.75 2.5 2}}
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, ->N<256B>; BSTOP
  - name: two masks, in E1M2X2
    breaks: iot-masks-agree
    given:
      tiles:
        T#1: E8M0 | 1 4 2
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1.75 1.25
        M#1: E8M0 | 16
        N#1: &tile5 E1M2X2 shape=32x8 layout=CUBE_N8 | -1.75 1.5 1.75 | -0.5 1.25 1.75
    run: BSTART.TGEMVMX E1M2X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {fault: TileLegality, retired: 6}
  - name: a GPR too many, in E1M2X2
    breaks: no-spare-gpr
    given:
      tiles:
        T#1: E8M0 | 1 4 2
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1.75 1.25
        M#1: E8M0 | 16
        N#1: *tile5
    run: BSTART.TGEMVMX E1M2X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: a GPR destination, in E4M3
    breaks: no-gpr-destination
    given: {tiles: {T#1: E8M0 | 0.25 8 16, N#1: *tile4}}
    run: BSTART.TGEMVMX E4M3; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR ->a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1.75 -1.75}}
  cases:
  - name: B.DATR with a layout, in E1M2X2
    given: {tiles: {T#1: E8M0 | 0.5 1 4, N#1: &tile6 E1M2X2 shape=32x8 layout=CUBE_N8 | -1.75 -0.75 0.5 | -1.75 1.75 1.75}}
    run: BSTART.TGEMVMX E1M2X2; B.DATR ND2NZ, E1M2X2, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: B.DATR with a padding, in BF16
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | -0.75 3.5, M#1: BF16 shape=8x8 layout=CUBE_N8 | 1.25 -2 -3.5 | -3 -1.5 -0.5}}
    run: BSTART.TGEMVMX BF16; B.DATR BF16, Min; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: B.DATR with a comparison, in E5M2
    given:
      tiles:
        T#1: E8M0 | 16 4 1
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | -2.5 1.25
        M#1: E8M0 | 16
        N#1: E5M2 shape=16x8 layout=CUBE_N8 | 3.5 -2 -3 | -1.75 -2.5 -0.5
    run: BSTART.TGEMVMX E5M2; B.DATR E5M2, Zero, LE; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: B.DATR with canonical NaNs, in E1M2X2
    given: {tiles: {T#1: E8M0 | 0.5 1 4, N#1: *tile6}}
    run: |
      BSTART.TGEMVMX E1M2X2; B.DATR E1M2X2, Zero, canonicalize; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
