id: PTO-AVS-TILE-TLOAD-STATIC-001
summary: "TLOAD: bindings, attributes, misfits"
instruction: TLOAD
origin: avs fill, with the model's results
given: {a0: 0x40e, a1: 8}
run: BSTART.TLOAD U16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The bundle binds just the operation's operands, in its own way
  breaks: destination-count
  given: {a0: 0x417}
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a destination too many, in S8
    given: {a0: 0x409, a1: 4, memory: {0x408: a50bedd7a519e1d9 a5}}
    run: BSTART.TLOAD S8; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in U8
    given: {a0: 0x40f, a1: 4, memory: {0x40e: a530283ba52f3222 a5}}
    run: BSTART.TLOAD U8; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: no last, in S4X2
    breaks: final-iot-last
    given: {a1: 3, memory: {0x416: a535aaa56cada5}}
    run: BSTART.TLOAD S4X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, ->T<128B>; BSTOP
  - name: a Shared tile too many, in FP16
    breaks: ios-size-marks-destination
    given: {a0: 0x42e, memory: {0x42c: a5a50043003f0041 a5a5003800be00bd a5a5}}
    run: BSTART.TLOAD FP16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S201, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in HiF4X2
    breaks: no-spare-gpr
    given: {a1: 3, memory: {0x416: a53fafa572a6a5}}
    run: BSTART.TLOAD HiF4X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1, a7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: a GPR destination, in FP32
    breaks: no-gpr-destination
    given: {a0: 0x404, a1: 16, memory: {0x400: a5a5a5a50000e0bf 0000a0bf0000c03f a5a5a5a5000040c0 0000403f000020c0 a5a5a5a5}}
    run: BSTART.TLOAD FP32; C.B.DIMI 3, 2, 4; B.IOR a0, a1, ->a7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a type, in S64
    given: {a0: 0x468, a1: 32, memory: {0x460: a5a5a5a5a5a5a5a5 ebffffffffffffff 1c00000000000000 3700000000000000 a5a5a5a5a5a5a5a5 2400000000000000 0300000000000000 e5ffffffffffffff a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD S64; B.DATR S64, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with a padding, in U4X2
    given: {a0: 0x407, a1: 3, memory: {0x406: a58ca7a554a6a5}}
    run: BSTART.TLOAD U4X2; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with a comparison, in TF32
    given: {a0: 0x45c, a1: 16, memory: {0x458: a5a5a5a500006040 0000c03f00000040 a5a5a5a50000e03f 000040c0000000bf a5a5a5a5}}
    run: BSTART.TLOAD TF32; B.DATR Zero, NE; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP16
    given: {a0: 0x41e, memory: {0x41c: a5a500c2003d00b8 a5a5003e00ba0040 a5a5}}
    run: BSTART.TLOAD FP16; B.DATR Zero, RNA; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with saturation, in FP64
    given: {a0: 0x4e8, a1: 32, memory: {0x4e0: a5a5a5a5a5a5a5a5 0000000000000cc0 000000000000fc3f 0000000000000440 a5a5a5a5a5a5a5a5 000000000000f4bf 0000000000000840 000000000000e0bf a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD FP64; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP32
    given: {a0: 0x424, a1: 16, memory: {0x420: a5a5a5a50000003f 000040bf000040c0 a5a5a5a500002040 000060400000a03f a5a5a5a5}}
    run: BSTART.TLOAD FP32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: Each kind of transfer has its own operands, attributes and dimensions
  breaks: attributes-apply
  cases:
  - name: local, padding with Max
    given: {a0: 0x402, memory: {0x400: a5a545a29e092b68 a5a5b943ef2e8cd3 a5a5}}
    run: BSTART.TLOAD U16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: local, padding with Min
    given: {a0: 0x402, memory: {0x400: a5a545a29e092b68 a5a5b943ef2e8cd3 a5a5}}
    run: BSTART.TLOAD U16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: local, padding with Null
    given: {a0: 0x402, memory: {0x400: a5a545a29e092b68 a5a5b943ef2e8cd3 a5a5}}
    run: BSTART.TLOAD U16; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: local, from RowMajor to CUBE_M16
    breaks: cube-transfer-no-lb2
    given: {a0: 0x402, memory: {0x400: a5a545a29e092b68 a5a5b943ef2e8cd3 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: local, from CUBE_M32 to RowMajor
    breaks: load-converts-to-cube
    given: {a0: 0x402, memory: {0x400: a5a545a29e092b68 a5a5b943ef2e8cd3 a5a5}}
    run: BSTART.TLOAD U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: local, from CUBE_N8 to RowMajor
    breaks: load-converts-to-cube
    given: {a0: 0x402, memory: {0x400: a5a545a29e092b68 a5a5b943ef2e8cd3 a5a5}}
    run: BSTART.TLOAD U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: local, LB2 of 2
    breaks: destination-holds-region
    given: {a0: 0x402, memory: {0x400: a5a545a29e092b68 a5a5b943ef2e8cd3 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: local, LB2 of 6
    breaks: destination-whole-rows
    given: {a0: 0x402, memory: {0x400: a5a545a29e092b68 a5a5b943ef2e8cd3 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 6; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: local, more rows than the size holds
    breaks: destination-holds-region
    given: {a0: 0x402, memory: {0x400: a5a545a29e092b68 a5a5b943ef2e8cd3 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 33, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: local, a row longer than the size
    breaks: destination-whole-rows
    given: {a0: 0x402, memory: {0x400: a5a545a29e092b68 a5a5b943ef2e8cd3 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: local, a Shared destination too many
    breaks: shared-load-no-iot
    given: {a0: 0x402, memory: {0x400: a5a545a29e092b68 a5a5b943ef2e8cd3 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: local, a local source
    breaks: source-count
    given: {a0: 0x402, memory: {0x400: a5a545a29e092b68 a5a5b943ef2e8cd3 a5a5}, tiles: {T#1: U16 | 64551 54072 65340 | 34019 55211 12895}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: local, a result narrower than a fractal
    breaks: destination-suits-layout
    given: {a0: 0x402, memory: {0x400: a5a545a29e092b68 a5a5b943ef2e8cd3 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: Shared, padding with Max
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, padding with Min
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
  - name: Shared, padding with Null
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, LB2 of 2
    breaks: shared-destination-fits
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: &run1 BSTART.TLOAD U16; C.B.DIMI 3, 2, 2; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, LB2 of 6
    breaks: shared-destination-fits
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 6; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, more rows than the size holds
    breaks: shared-destination-fits
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 33, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, a row longer than the size
    breaks: shared-destination-fits
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 128; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, a Shared destination too many
    breaks: one-shared-tile
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; B.IOS mask=1111, ->S1<128B>; BSTOP
  - name: Shared, a local source
    breaks: shared-load-no-iot
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}, tiles: {T#1: U16 | 7165 38640 50637 | 51332 54770 15793}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: Shared, no B.IOS
    breaks: destination-count
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: Shared, B.IOS the other way
    breaks: ios-size-marks-destination
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, a destination too many
    breaks: shared-load-no-iot
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: Shared, a Shared tile too many
    breaks: one-shared-tile
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; B.IOS S201, mask=1111; BSTOP
  - name: Shared, a GPR too many
    breaks: shared-no-spare-gpr
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1, a7; B.IOS mask=1111, ->S37<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: Shared, a GPR destination
    breaks: shared-no-spare-gpr
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1, ->a7; B.IOS mask=1111, ->S37<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: Shared, B.DATR with a type
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; B.DATR U16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, B.DATR with a padding
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
  - name: Shared, B.DATR with a comparison
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, B.DATR with a rounding mode
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; B.DATR Zero, RTM; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, B.DATR with saturation
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, B.DATR with canonical NaNs
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, LB0 of zero
    breaks: shared-load-dimensions
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 0, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, LB0 of twice as much
    breaks: shared-destination-fits
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 6, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, LB1 of zero
    breaks: shared-load-dimensions
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 0, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, LB2 of zero
    breaks: shared-load-dimensions
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 0; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, LB2 of one more
    breaks: shared-destination-fits
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 5; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, LB2 of half as much
    breaks: shared-destination-fits
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: *run1
  - name: Shared, no LB0
    tags: [default-dimensions]
    breaks: shared-load-dimensions
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, no LB1
    tags: [default-dimensions]
    breaks: shared-load-dimensions
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: Shared, no LB2
    tags: [default-dimensions]
    breaks: shared-load-dimensions
    given: {memory: {0x40c: a5a505fbe5432f91 a5a5b035326890c2 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: CUBE, from CUBE_M32 to RowMajor
    breaks: load-converts-to-cube
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: CUBE, from CUBE_N8 to RowMajor
    breaks: load-converts-to-cube
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: CUBE, a column-major result
    breaks: destination-whole-rows
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2DN, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: CUBE, LB2 of 2
    breaks: cube-transfer-no-lb2
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: CUBE, LB2 of 6
    breaks: cube-transfer-no-lb2
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 6; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: CUBE, more rows than the size holds
    breaks: destination-holds-region
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 33; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: CUBE, a row longer than the size
    breaks: cube-transfer-no-lb2
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: CUBE, a Shared destination too many
    breaks: cube-transfer-local
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: CUBE, a local source
    breaks: source-count
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}, tiles: {T#1: U16 | 24689 7705 30474 | 20374 62558 33594}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: CUBE, a destination too many
    breaks: destination-count
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: CUBE, a destination too few
    breaks: destination-count
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; BSTOP
  - name: CUBE, no last
    breaks: final-iot-last
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, ->T<128B>; BSTOP
  - name: CUBE, a Shared tile too many
    breaks: cube-transfer-local
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOS S201, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: CUBE, a GPR too many
    breaks: no-spare-gpr
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1, a7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: CUBE, a GPR destination
    breaks: no-gpr-destination
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1, ->a7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: CUBE, B.DATR with a type
    breaks: cube-transfer-attributes
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, U16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: CUBE, B.DATR with a comparison
    breaks: cube-transfer-attributes
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero, LT; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: CUBE, B.DATR with a rounding mode
    breaks: cube-transfer-attributes
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero, RNE; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: CUBE, B.DATR with saturation
    breaks: cube-transfer-attributes
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero, sat; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: CUBE, B.DATR with canonical NaNs
    breaks: cube-transfer-attributes
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero, canonicalize; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: CUBE, LB0 of twice as much
    breaks: destination-whole-rows
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 6, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: CUBE, LB1 of zero
    breaks: cube-transfer-dimensions
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 0; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: CUBE, LB2 of one
    breaks: cube-transfer-no-lb2
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: CUBE, no LB1
    tags: [default-dimensions]
    breaks: cube-transfer-dimensions
    given: {a0: 0x422, memory: {0x420: a5a5f172c30b2bb3 a5a585c4d3319c64 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, ->LB0; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
