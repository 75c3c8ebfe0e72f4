id: PTO-AVS-SCALAR-FABS-DECODE-001
summary: The fixed bits and the fields of FABS
instruction: FABS
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s3: -91, x0: 0xc03adaf2}
    run: fabs.fs x0, ->s3
    expect: {s3: 0x403adaf2}
  - name: pattern 2
    given: {ra: 0xbff25e417f229c61, s1: -91}
    run: fabs.fd ra, ->s1
    expect: {s1: 0x3ff25e417f229c61}
  - name: pattern 3
    given: {s5: -91, t: [24, 0xc0895523]}
    run: fabs.fs t#2, ->s5
    expect: {s5: 0x40895523}
  - name: pattern 4
    given: {sp: 0x427cfd92, s0: -91}
    run: fabs.fs sp, ->s0
    expect: {s0: 0x427cfd92}
  - name: pattern 5
    given: {x1: -91, x3: 0x3fe3d641e426f49c}
    run: fabs.fd x3, ->x1
    expect: {x1: 0x3fe3d641e426f49c}
  - name: pattern 6
    given: {s3: 0xc21ee0ac, s8: -91}
    run: fabs.fs s3, ->s8
    expect: {s8: 0x421ee0ac}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbfea5069, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x020101f9
  - name: bit 3
    run: 0x020101f3
  - name: bit 6
    run: 0x020101bb
  - name: bit 14
    run: 0x020141fb
  - name: bit 20
    run: 0x021101fb
  - name: bit 21
    run: 0x022101fb
  - name: bit 22
    run: 0x024101fb
  - name: bit 23
    run: 0x028101fb
  - name: bit 24
    run: 0x030101fb
  - name: bit 27
    run: 0x0a0101fb
  - name: bit 28
    run: 0x120101fb
  - name: bit 29
    run: 0x220101fb
  - name: bit 30
    run: 0x420101fb
  - name: bit 31
    run: 0x820101fb
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xbfea5069, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x040101fb
  - name: SrcType 3
    run: 0x060101fb
