id: PTO-AVS-BLOCK-TCI-SCHEMA-001
summary: "TCI: bindings, operand shapes"
instruction: TCI
origin: avs fill, with the model's results
given: {a0: 0x84999f7300000006}
expect: {fault: TileLegality}
cases:
- rule: The bundle binds just the operation's operands, in its own way
  given: {a0: 0x1efac35fffffffee}
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a destination too few, in S32
    breaks: destination-count
    given: {a1: 1}
    run: BSTART.SFU TCI, S32; C.B.DIMI 3, 1, 4; B.IOR a0, a1; BSTOP
  - name: no last, in U32
    breaks: final-iot-last
    given: {a0: 0xe09d7b7f00000032}
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, ->T<128B>; BSTOP
  - name: a Shared tile too many, in S16
    breaks: no-shared-binding
    given: {a0: 0xaee35984c6c50022, a1: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOS S201, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in U16
    breaks: no-spare-gpr
    given: {a0: 0xec8a675568d90034}
    run: BSTART.SFU TCI, U16; C.B.DIMI 3, 1, 4; B.IOR a0, a1, a7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: a GPR destination, in S32
    breaks: no-gpr-destination
    given: {a1: 1}
    run: BSTART.SFU TCI, S32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->a7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: destination-whole-rows
  cases:
  - name: LB0 of zero, in U32
    breaks: dimensions-nonzero
    given: {a1: 1}
    run: BSTART.SFU TCI, U32; C.B.DIMI 0, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB1 of zero, in U32
    breaks: dimensions-nonzero
    given: {a1: 1}
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 0, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB1 of one more, in S32
    breaks: sequence-one-row
    given: {a0: 0x8f8701a50000001d}
    run: BSTART.SFU TCI, S32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB1 of twice as much, in S16
    breaks: sequence-one-row
    given: {a0: 0x2e099a9802fbfff3, a1: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB2 of one more, in U32
    given: {a1: 1}
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 5; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: the first destination of half the size, in S16
    given: {a0: 0xcadff58e87950015}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in S32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0xf2fe5edb0000001c, a1: 1}
    run: BSTART.SFU TCI, S32; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: no LB2, in S16
    tags: [default-dimensions]
    given: {a0: 0xe777e894f1c50038}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileAllocation}
