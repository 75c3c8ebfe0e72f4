id: PTO-AVS-TILE-TSTORE-STATIC-001
summary: "TSTORE: bindings, attributes, misfits"
instruction: TSTORE
origin: avs fill, with the model's results
given: {a0: 0x402, a1: 8}
run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {a1: 3}
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in E1M2X2
    given: {a0: 0x411, memory: {0x410: a5a5a5a5a5a5a5}, tiles: {T#1: E1M2X2 | -1.75 1.25 1.75 | -1.5 -1.75 1.75}}
    run: BSTART.TSTORE E1M2X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, T#1, mask=1111, <last>; BSTOP
  - name: a source too few, in FP16
    given: {a0: 0x426, a1: 8, memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: FP16 | 1.25 2 -0.5 | 2.5 1.75 1.5}}
    run: BSTART.TSTORE FP16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: the first source bound apart, in S4X2
    breaks: final-iot-last
    given: {a0: 0x40b, memory: {0x40a: a5a5a5a5a5a5a5}, tiles: {T#1: S4X2 | 4 -5 6 | 3 -3 -2}}
    run: BSTART.TSTORE S4X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111; BSTOP
  - name: a destination too many, in E4M3
    breaks: destination-count
    given: {a0: 0x40d, a1: 4, memory: {0x40c: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: E4M3 | -3.5 2.5 -0.5 | 1.75 1.5 1.25}}
    run: BSTART.TSTORE E4M3; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no last, in E3M2
    breaks: final-iot-last
    given: {a0: 0x419, a1: 4, memory: {0x418: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: E3M2 | -2.5 -3 1.25 | 1.75 -0.5 0.75}}
    run: BSTART.TSTORE E3M2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111; BSTOP
  - name: a Shared tile too many, in HiF4X2
    breaks: shared-store-no-iot
    given: {a0: 0x417, memory: {0x416: a5a5a5a5a5a5a5}, tiles: {T#1: HiF4X2 | 1.75 1.75 -1.75 | -1.75 -1.75 -0.75}}
    run: BSTART.TSTORE HiF4X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in E2M1X2
    breaks: no-spare-gpr
    given: {a0: 0x41b, memory: {0x41a: a5a5a5a5a5a5a5}, tiles: {T#1: E2M1X2 | 1 -3 -1 | 2 -1.5 -2}}
    run: BSTART.TSTORE E2M1X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1, a7; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: a GPR destination, in S8
    breaks: no-gpr-destination
    given: {a0: 0x409, a1: 4, memory: {0x408: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: S8 | -14 -39 -13 | -58 7 -48}}
    run: BSTART.TSTORE S8; C.B.DIMI 3, 2, 4; B.IOR a0, a1, ->a7; B.IOT T#1, mask=1111, <last>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given: {a0: 0x44c, a1: 16}
  cases:
  - name: B.DATR with a type, in S64
    given: {a0: 0x458, a1: 32, memory: {0x450: (a5)*72}, tiles: {T#1: S64 | 21 -51 33 | 38 14 -5}}
    run: BSTART.TSTORE S64; B.DATR S64, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: B.DATR with a padding, in FP32
    given: {memory: {0x448: (a5)*36}, tiles: {T#1: FP32 | -0.75 0.5 -1.25 | 1.5 -3 -2.5}}
    run: BSTART.TSTORE FP32; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: B.DATR with a comparison, in U4X2
    given: {a0: 0x40f, a1: 3, memory: {0x40e: a5a5a5a5a5a5a5}, tiles: {T#1: U4X2 | 3 4 10 | 9 13 6}}
    run: BSTART.TSTORE U4X2; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: B.DATR with a rounding mode, in HiF4X2
    given: {a0: 0x405, a1: 3, memory: {0x404: a5a5a5a5a5a5a5}, tiles: {T#1: HiF4X2 | -0.5 1.75 0.75 | 1.5 -1.75 -1.75}}
    run: BSTART.TSTORE HiF4X2; B.DATR Zero, RTP; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: B.DATR with saturation, in S32
    given: {memory: {0x448: (a5)*36}, tiles: {T#1: S32 | -24 -16 8 | 39 57 5}}
    run: BSTART.TSTORE S32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: B.DATR with canonical NaNs, in E4M3
    given: {a0: 0x417, a1: 4, memory: {0x416: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: E4M3 | 3.5 1.5 3 | -0.75 -1.25 1.75}}
    run: BSTART.TSTORE E4M3; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- rule: Each kind of transfer has its own operands, attributes and dimensions
  breaks: attributes-apply
  cases:
  - name: local, padding with Max
    given: {a0: 0x43e, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 11550 32758 36934 | 47977 43137 4658}}
    run: BSTART.TSTORE U16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: local, padding with Min
    given: {a0: 0x43e, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 11550 32758 36934 | 47977 43137 4658}}
    run: BSTART.TSTORE U16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: local, padding with Null
    given: {a0: 0x43e, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 11550 32758 36934 | 47977 43137 4658}}
    run: BSTART.TSTORE U16; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: local, from RowMajor to CUBE_M16
    breaks: cube-source-layout
    given: {a0: 0x43e, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 11550 32758 36934 | 47977 43137 4658}}
    run: BSTART.TSTORE U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: local, from CUBE_M32 to RowMajor
    breaks: cube-source-layout
    given: {a0: 0x43e, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 11550 32758 36934 | 47977 43137 4658}}
    run: BSTART.TSTORE U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: local, from CUBE_N8 to RowMajor
    breaks: cube-source-layout
    given: {a0: 0x43e, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 11550 32758 36934 | 47977 43137 4658}}
    run: BSTART.TSTORE U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: local, a Shared destination too many
    breaks: ios-size-marks-destination
    given: {a0: 0x43e, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 11550 32758 36934 | 47977 43137 4658}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: local, a local source
    breaks: source-count
    given:
      a0: 0x43e
      memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: U16 | 11550 32758 36934 | 47977 43137 4658
        U#1: U16 | 42599 21349 14017 | 45326 35418 58410
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: local, the partial selector
    breaks: one-shared-tile
    given: {a0: 0x43e, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 11550 32758 36934 | 47977 43137 4658}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: local, source 1 narrower than a fractal
    breaks: source-indexable
    given: {a0: 0x43e, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 layout=NZ | 11550 32758 36934 | 47977 43137 4658}}
    run: &run1 BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: local, source 1 held in another way
    breaks: source-indexable
    given: {a0: 0x43e, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 11550 32758 36934 | 47977 43137 4658}}
    run: *run1
  - name: Shared, padding with Max
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: &tile2 U16 pad=5 | 56537 38135 33657 | 18219 61745 9524}}
    run: BSTART.TSTORE U16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, padding with Min
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: &run3 BSTART.TSTORE U16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, padding with Null
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, a column-major result
    breaks: shared-source-layout
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, LB2 of 2
    breaks: shared-dimensions-fit
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: &run4 BSTART.TSTORE U16; C.B.DIMI 3, 2, 2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, LB2 of 6
    breaks: shared-dimensions-fit
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 6; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, more rows than the size holds
    breaks: shared-dimensions-fit
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 33, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, a row longer than the size
    breaks: shared-dimensions-fit
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 128; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, a Shared destination too many
    breaks: one-shared-tile
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; B.IOS mask=1111, ->S1<128B>; BSTOP
  - name: Shared, a local source
    breaks: shared-store-no-iot
    given:
      a0: 0x416
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: U16 | 30273 14352 35532 | 6252 30920 32669
        S37: *tile2
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: Shared, no B.IOS
    breaks: source-count
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: Shared, B.IOS the other way
    breaks: ios-size-marks-destination
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, B.IOS with another mask
    breaks: shared-store-all-pes
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1100; BSTOP
  - name: Shared, a destination too many
    breaks: shared-store-no-iot
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: Shared, a Shared tile too many
    breaks: one-shared-tile
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; B.IOS S201, mask=1111; BSTOP
  - name: Shared, a GPR too many
    breaks: shared-no-spare-gpr
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1, a7; B.IOS S37, mask=1111; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: Shared, a GPR destination
    breaks: shared-no-spare-gpr
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1, ->a7; B.IOS S37, mask=1111; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: Shared, B.DATR with a type
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; B.DATR U16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, B.DATR with a padding
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: *run3
  - name: Shared, B.DATR with a comparison
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, B.DATR with a rounding mode
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; B.DATR Zero, RTP; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, B.DATR with saturation
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, B.DATR with canonical NaNs
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, LB0 of zero
    breaks: dimensions-nonzero
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; C.B.DIMI 0, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, LB0 of one more
    breaks: shared-source-region
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; C.B.DIMI 4, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, LB0 of twice as much
    breaks: shared-dimensions-fit
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; C.B.DIMI 6, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, LB1 of zero
    breaks: dimensions-nonzero
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 0, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, LB1 of one more
    breaks: shared-source-region
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, LB1 of twice as much
    breaks: shared-source-region
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 4, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, LB2 of zero
    breaks: dimensions-nonzero
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 0; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, LB2 of one more
    breaks: shared-dimensions-fit
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 5; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, LB2 of twice as much
    breaks: shared-source-shape
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, LB2 of half as much
    breaks: shared-dimensions-fit
    given: {a0: 0x416, memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: *tile2}}
    run: *run4
  - name: SPART, padding with Max
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, padding with Min
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: &run5 BSTART.TSTORE.SPART U16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, padding with Null
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, a column-major result
    breaks: shared-source-layout
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, LB2 of 2
    breaks: shared-dimensions-fit
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: &run6 BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, LB2 of 6
    breaks: shared-dimensions-fit
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 6; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, more rows than the size holds
    breaks: shared-dimensions-fit
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 33, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, a row longer than the size
    breaks: shared-dimensions-fit
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 128; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, a Shared destination too many
    breaks: one-shared-tile
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; B.IOS mask=1111, ->S1<128B>; BSTOP
  - name: SPART, a local source
    breaks: shared-store-no-iot
    given:
      a0: 0x42e
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: U16 | 32627 24784 24191 | 3029 25948 16114
        S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: SPART, no B.IOS
    breaks: one-shared-tile
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: SPART, B.IOS the other way
    breaks: ios-size-marks-destination
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: SPART, a destination too many
    breaks: shared-store-no-iot
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: SPART, a Shared tile too many
    breaks: one-shared-tile
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; B.IOS S201, mask=1111; BSTOP
  - name: SPART, a GPR too many
    breaks: shared-no-spare-gpr
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1, a7; B.IOS S37, mask=1111; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: SPART, a GPR destination
    breaks: shared-no-spare-gpr
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1, ->a7; B.IOS S37, mask=1111; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: SPART, B.DATR with a type
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; B.DATR U16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, B.DATR with a padding
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: *run5
  - name: SPART, B.DATR with a comparison
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, B.DATR with a rounding mode
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; B.DATR Zero, RTM; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, B.DATR with saturation
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, B.DATR with canonical NaNs
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, LB0 of zero
    breaks: dimensions-nonzero
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 0, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, LB0 of one more
    breaks: shared-source-region
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 4, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, LB0 of twice as much
    breaks: shared-dimensions-fit
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 6, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, LB1 of zero
    breaks: dimensions-nonzero
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 0, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, LB1 of one more
    breaks: shared-source-region
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, LB1 of twice as much
    breaks: shared-source-region
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 4, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, LB2 of zero
    breaks: dimensions-nonzero
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 0; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, LB2 of one more
    breaks: shared-dimensions-fit
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 5; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, LB2 of twice as much
    breaks: shared-source-shape
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: BSTART.TSTORE.SPART U16; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: SPART, LB2 of half as much
    breaks: shared-dimensions-fit
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 45446 38462 1125 | 56562 45937 3422}}
    run: *run6
  - name: CUBE, from RowMajor to CUBE_M16
    breaks: store-converts-from-source
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: &tile7 U16 shape=16x4 layout=CUBE_M16 | 34376 56510 31958 | 14739 582 59057}}
    run: BSTART.TSTORE U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, from CUBE_M32 to RowMajor
    breaks: store-converts-from-source
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, from CUBE_N8 to RowMajor
    breaks: store-converts-from-source
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, a column-major result
    breaks: source-indexable
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR ND2DN, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB0 of 2
    breaks: cube-store-region
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB1 of 1
    breaks: cube-store-region
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: &run8 BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB2 of 2
    breaks: cube-transfer-no-lb2
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB2 of 6
    breaks: cube-transfer-no-lb2
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2, 6; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, more rows than the size holds
    breaks: cube-store-region
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 33; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, a row longer than the size
    breaks: cube-transfer-no-lb2
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2, 128; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, a Shared destination too many
    breaks: cube-transfer-local
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, a local source
    breaks: source-count
    given:
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: *tile7
        U#1: U16 | 21719 48478 33967 | 50733 55785 37390
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: CUBE, the partial selector
    breaks: partial-store-not-cube
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE.SPART U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, source 1 held in another way
    breaks: cube-source-layout
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 34376 56510 31958 | 14739 582 59057}}
  - name: CUBE, a source too many
    breaks: source-count
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, T#1, mask=1111, <last>; BSTOP
  - name: CUBE, a source too few
    breaks: source-count
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; BSTOP
  - name: CUBE, the first source bound apart
    breaks: final-iot-last
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: &run9 BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111; BSTOP
  - name: CUBE, a destination too many
    breaks: destination-count
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: CUBE, no last
    breaks: final-iot-last
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: *run9
  - name: CUBE, a Shared tile too many
    breaks: cube-transfer-local
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, a GPR too many
    breaks: no-spare-gpr
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1, a7; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, a GPR destination
    breaks: no-gpr-destination
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1, ->a7; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, B.DATR with a type
    breaks: cube-transfer-attributes
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, U16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, B.DATR with a comparison
    breaks: cube-transfer-attributes
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero, NE; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, B.DATR with a rounding mode
    breaks: cube-transfer-attributes
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero, RHB; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, B.DATR with saturation
    breaks: cube-transfer-attributes
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero, sat; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, B.DATR with canonical NaNs
    breaks: cube-transfer-attributes
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero, canonicalize; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB0 of zero
    breaks: cube-transfer-dimensions
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 0, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB0 of one more
    breaks: cube-store-region
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 4, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB0 of twice as much
    breaks: cube-store-region
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 6, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB0 of half as much
    breaks: cube-store-region
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB1 of zero
    breaks: cube-transfer-dimensions
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 0; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB1 of one more
    breaks: cube-store-region
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB1 of twice as much
    breaks: cube-store-region
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB1 of half as much
    breaks: cube-store-region
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: *run8
  - name: CUBE, LB2 of one
    breaks: cube-transfer-no-lb2
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, no LB0
    tags: [default-dimensions]
    breaks: cube-transfer-dimensions
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 2, ->LB1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, no LB1
    tags: [default-dimensions]
    breaks: cube-transfer-dimensions
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile7}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, ->LB0; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, the first source unallocated
    breaks: source-allocated
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}}
  - name: CUBE, the first source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 34376 56510 31958 | 14739 582 _}}
  - name: CUBE, the first source by columns
    breaks: cube-source-layout
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 layout=ColumnMajor | 34376 56510 31958 | 14739 582 59057}}
  - name: CUBE, the first source of another type
    breaks: cube-store-type
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 0x8648 -303.5 0x7cd6 | 0.697 3.47e-5 -1713}}
  - name: CUBE, the first source with another valid row
    breaks: cube-store-region
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 34376 56510 31958 (| 14739 582 59057)*2}}
  - name: CUBE, the first source with another valid column
    breaks: cube-store-region
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 34376 56510 31958 31958 | 14739 582 59057 59057}}
  - name: CUBE, the first source with a valid column fewer
    breaks: cube-store-region
    given: {memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pad=1 | 34376 56510 | 14739 582}}
