id: PTO-AVS-BLOCK-TROWSUM-SCHEMA-001
summary: "TROWSUM: bindings, selector"
instruction: TROWSUM
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in U64
    given: {tiles: {T#1: U64 | 39 20 56 | 32 40 31}}
    run: BSTART.SFU TROWSUM, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in S64
    given: {tiles: {T#1: S64 | -45 -43 19 | -54 -40 -18}}
    run: BSTART.SFU TROWSUM, S64; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in FP64
    breaks: bindings-packed
    given: {tiles: {T#1: FP64 | -1.25 -0.75 -1.5 | -3.5 -2.5 2}}
    run: BSTART.SFU TROWSUM, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in U32
    breaks: destination-count
    given: {tiles: {T#1: U32 | 41 48 26 | 49 13 21}}
    run: BSTART.SFU TROWSUM, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in U16
    breaks: final-iot-last
    given: {tiles: {T#1: U16 | 19 4 7 | 49 29 25}}
    run: BSTART.SFU TROWSUM, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in BF16
    breaks: no-shared-binding
    given: {tiles: {T#1: BF16 | -3 -0.5 1.75 | -2 2.5 0.75}}
    run: BSTART.SFU TROWSUM, BF16; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: an empty B.IOR, in S32
    breaks: no-ior
    given: {tiles: {T#1: S32 | -14 41 -21 | 45 -16 -39}}
    run: BSTART.SFU TROWSUM, S32; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -52 14 25 | -38 -44 29}}
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -13 | -53}}
