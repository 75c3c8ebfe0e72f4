id: PTO-AVS-TILE-TCI-STATIC-001
summary: "TCI: selector, bindings, attributes"
instruction: TCI
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {a0: 0x265ceac1a4bdffda, a1: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -38 -39 -40}}
  - name: other registers
    given: {sp: 0x265ceac1a4bdffda, s7: 1, flags: invalid divide-by-zero overflow underflow inexact}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR sp, s7; B.IOT mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | -38 -39 -40}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x76
    breaks: selector-assigned
    run: BSTART.TEPL 3, 22, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  given: {a0: 0xee9b3778a1e70009}
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a destination too few, in U16
    breaks: destination-count
    run: BSTART.SFU TCI, U16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; BSTOP
  - name: no last, in U32
    breaks: final-iot-last
    given: {a0: 0xfc494c370000002b, a1: 1}
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, ->T<128B>; BSTOP
  - name: a Shared tile too many, in S16
    breaks: no-shared-binding
    given: {a0: 0x371fa0ead515fff5, a1: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOS S201, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in S32
    breaks: no-spare-gpr
    given: {a0: 0x21f7d5e1ffffffd6, a1: 1}
    run: BSTART.SFU TCI, S32; C.B.DIMI 3, 1, 4; B.IOR a0, a1, a7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: a GPR destination, in U16
    breaks: no-gpr-destination
    run: BSTART.SFU TCI, U16; C.B.DIMI 3, 1, 4; B.IOR a0, a1, ->a7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given: {a0: 0x6900253ffffffe0}
  cases:
  - name: B.DATR with a layout, in S32
    run: BSTART.SFU TCI, S32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with a type, in U16
    given: {a0: 0xdfc0b6de0d670032}
    run: BSTART.SFU TCI, U16; B.DATR U16, Zero; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with a padding, in U32
    given: {a0: 0xcdff939300000020, a1: 1}
    run: BSTART.SFU TCI, U32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with a comparison, in S16
    given: {a0: 0xbf556df3661b002c, a1: 1}
    run: BSTART.SFU TCI, S16; B.DATR Zero, LT; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S32
    run: BSTART.SFU TCI, S32; B.DATR Zero, RHB; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with saturation, in U16
    given: {a0: 0xdfc0b6de0d670032}
    run: BSTART.SFU TCI, U16; B.DATR Zero, sat; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U32
    given: {a0: 0xcdff939300000020, a1: 1}
    run: BSTART.SFU TCI, U32; B.DATR Zero, canonicalize; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
