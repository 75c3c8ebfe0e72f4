id: PTO-AVS-TILE-TCI-STATIC-001
summary: "TCI: its selector; the operands that it binds; the B.DATR fields that apply"
instruction: TCI
origin: avs fill, with the model's results
cases:
- rule: TCI is Mode 3, Function 6, for any hands and PEs
  cases:
  - name: its selector
    given: {a0: 7, a1: 1}
    run: |
      BSTART.SFU TCI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, rows: [7 6 5 4 3]}
  - name: other registers
    given: {a5: 1, a7: 7, flags: invalid divide-by-zero overflow underflow inexact}
    run: |
      BSTART.SFU TCI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a7, a5
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, pe_mask: 0100, rows: [7 6 5 4 3]}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  cases:
  - name: selector 0x76
    run: BSTART.TEPL 3, 22, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  given: {a0: 7, a1: 1}
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.SFU TCI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.SFU TCI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, ->T<128B>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: no last
    breaks: final-iot-last
    run: |
      BSTART.SFU TCI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, ->T<128B>
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.SFU TCI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1, a7
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: |
      BSTART.SFU TCI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1, ->a7
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
- rule: The operands are Local, of one mask, and bound in the operation's own way
  breaks: no-shared-binding
  cases:
  - name: a Shared tile
    given: {a0: 7, a1: 1}
    run: |
      BSTART.SFU TCI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=1111
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given: {a0: 7, a1: 1}
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ND2NZ
    run: |
      BSTART.SFU TCI, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR S16
    run: |
      BSTART.SFU TCI, S16
      B.DATR S16, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR Null
    run: |
      BSTART.SFU TCI, S16
      B.DATR Null
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR GE
    run: |
      BSTART.SFU TCI, S16
      B.DATR Zero, GE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR RTZ
    run: |
      BSTART.SFU TCI, S16
      B.DATR Zero, RTZ
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.SFU TCI, S16
      B.DATR Zero, sat
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.SFU TCI, S16
      B.DATR Zero, canonicalize
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
