id: PTO-AVS-BLOCK-TROWEXPAND-SCHEMA-001
summary: "TROWEXPAND: bindings, operand shapes, selector"
instruction: TROWEXPAND
origin: avs fill, with the model's results
run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: a source too few, in S8
    breaks: source-count
    given: {tiles: {T#1: S8 | 50 | -6}}
    run: BSTART.SFU TROWEXPAND, S8; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: the first source bound apart, in BF16
    breaks: bindings-packed
    given: {tiles: {T#1: BF16 | -0.75 | -2.5}}
    run: BSTART.SFU TROWEXPAND, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in S32
    breaks: destination-count
    given: {tiles: {T#1: S32 | 10 | 3}}
    run: BSTART.SFU TROWEXPAND, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in TF32
    breaks: final-iot-last
    given: {tiles: {T#1: TF32 | -3 | -1.5}}
    run: BSTART.SFU TROWEXPAND, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in FP64
    breaks: no-shared-binding
    given: {tiles: {T#1: FP64 | 3.5 | 1.5}}
    run: BSTART.SFU TROWEXPAND, FP64; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: an empty B.IOR, in U64
    breaks: no-ior
    given: {tiles: {T#1: U64 | 10 | 7}}
    run: BSTART.SFU TROWEXPAND, U64; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  cases:
  - name: the first source with another valid column, in FP32
    given: {tiles: {T#1: FP32 | 0.75 0.75 | -1.25 -1.25}}
    run: BSTART.SFU TROWEXPAND, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in S16
    given: {tiles: {T#1: S16 valid=2x0 pad=1}}
  - name: the first source with more physical columns, in U32
    breaks: source-columns
    given: {tiles: {T#1: U32 shape=32x2 | 35 | 18}}
    run: BSTART.SFU TROWEXPAND, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -42 | -19}}
    expect: {tiles: {U#1: S16 | -42 -42 -42 | -19 -19 -19}}
