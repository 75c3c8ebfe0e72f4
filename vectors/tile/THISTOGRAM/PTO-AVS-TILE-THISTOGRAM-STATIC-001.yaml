id: PTO-AVS-TILE-THISTOGRAM-STATIC-001
summary: "THISTOGRAM: selector, bindings, attributes"
instruction: THISTOGRAM
origin: avs fill, with the model's results
given: {tiles: {T#1: U32 | 0x0404bf13 0x04049a12 0x04042e16, U#1: U8 | 4 | 4}}
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: U32 | 0xedc8ea22 0xedc89a12 0xedc87b1f, U#1: U8 | 237 | 200}}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 | 0*123 1*31 2*80 3*22}}
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: U8 pe_mask=0100 | 237 | 200
        N#1: U32 pe_mask=0100 | 0xedc8ea22 0xedc89a12 0xedc87b1f
        T#1: none
        U#1: none
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT N#1, M#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 | 0*123 1*31 2*80 3*22}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x69
    given: {tiles: {T#1: none, U#1: none}}
    run: BSTART.TEPL 3, 9, U32
  - name: selector 0x78
    given: {tiles: {T#1: none, U#1: none}}
    run: BSTART.TEPL 3, 24, U32
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in U32
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: a source too few, in U16
    given: {tiles: {T#1: U16 | 51240 48140 29969, U#1: U8 | 122 | 18}}
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: the first source bound apart, in U32
    breaks: bindings-packed
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in U32
    breaks: destination-count
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in U16
    breaks: final-iot-last
    given: {tiles: {T#1: U16 | 51240 48140 29969, U#1: U8 | 122 | 18}}
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, ->M<1KB>; BSTOP
  - name: a Shared tile too many, in U32
    breaks: no-shared-binding
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in U16
    breaks: no-spare-gpr
    given: {tiles: {T#1: U16 | 51240 48140 29969, U#1: U8 | 122 | 18}}
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOR a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: a GPR destination, in U32
    breaks: no-gpr-destination
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOR ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given: {tiles: {T#1: U16 | 33844 6200 40217, U#1: U8 | 243 | 10}}
  cases:
  - name: B.DATR with a layout, in U16
    run: BSTART.SFU THISTOGRAM, U16; B.DATR NZ2ND, U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: B.DATR with a comparison, in U32
    given: {tiles: {T#1: U32 | 0x8cb9122a 0x8cb9ed29 0x8cb9a327, U#1: U8 | 140 | 185}}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max, LE; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: B.DATR with a rounding mode, in U16
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max, RTP; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: B.DATR with saturation, in U32
    given: {tiles: {T#1: U32 | 0x8cb9122a 0x8cb9ed29 0x8cb9a327, U#1: U8 | 140 | 185}}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max, sat; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: B.DATR with canonical NaNs, in U16
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max, canonicalize; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
