id: PTO-AVS-TILE-TMRGSORT-STATIC-001
summary: "TMRGSORT: its selector; the operands that it binds; the B.DATR fields that apply"
instruction: TMRGSORT
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP32, rows: [4 2]}
    U#1: {dtype: FP32, rows: [5 3 1]}
cases:
- rule: TMRGSORT is Mode 3, Function 13, for any hands and PEs
  cases:
  - name: its selector
    given: {a0: 1}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [5 4 3 2 1]}
  - name: other registers
    given:
      ra: 1
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: {dtype: FP32, pe_mask: 0100, rows: [4 2]}
        M#1: {dtype: FP32, pe_mask: 0100, rows: [5 3 1]}
        T#1: none
    run: BSTART.SFU TMRGSORT, FP32; B.IOR ra; B.IOT U#1, M#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, pe_mask: 0100, rows: [5 4 3 2 1]}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x69
    given:
      tiles:
        T#1: none
        U#1: none
    run: BSTART.TEPL 3, 9, FP32
  - name: selector 0x7d
    given:
      tiles:
        T#1: none
        U#1: none
    run: BSTART.TEPL 3, 29, FP32
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  given: {a0: 1}
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.SFU TMRGSORT, FP32
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a source too few
    breaks: source-count
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few
    breaks: destination-count
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.SFU TMRGSORT, FP32
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no last
    breaks: final-iot-last
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0, a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination
    breaks: no-gpr-destination
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0, ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands are Local, of one mask, and bound in the operation's own way
  breaks: no-shared-binding
  cases:
  - name: a Shared tile
    given: {a0: 1}
    run: |
      BSTART.SFU TMRGSORT, FP32
      B.IOS S1, mask=1111
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR DN2ND
    run: |
      BSTART.SFU TMRGSORT, FP32
      B.DATR DN2ND, Zero
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR FP32
    run: |
      BSTART.SFU TMRGSORT, FP32
      B.DATR FP32, Zero
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR Min
    run: BSTART.SFU TMRGSORT, FP32; B.DATR Min; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR LT
    run: |
      BSTART.SFU TMRGSORT, FP32
      B.DATR Zero, LT
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR RNA
    run: |
      BSTART.SFU TMRGSORT, FP32
      B.DATR Zero, RNA
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.SFU TMRGSORT, FP32
      B.DATR Zero, sat
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.SFU TMRGSORT, FP32
      B.DATR Zero, canonicalize
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
