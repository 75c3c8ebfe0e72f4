id: PTO-AVS-SCALAR-UCVTF-DECODE-001
summary: The fixed bits and the fields of UCVTF
instruction: UCVTF
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given: {s2: -91, s3: 0x8986034f}
    run: ucvtf.uw2fd s3, ->s2
    expect: {s2: 0x41e130c069e00000}
  - name: pattern 2
    given: {x0: 0x59e08ebf}
    run: ucvtf.uw2fs x0, ->u
    expect: {u: [0x4eb3c11d], flags: inexact}
  - name: pattern 3
    given: {ra: 0x9089bb5430f10fb8, x0: -91}
    run: ucvtf.ud2fd ra, ->x0
    expect: {x0: 0x43e211376a861e22, flags: inexact}
  - name: pattern 4
    given: {a1: -91, s8: 0xe5e4ec29}
    run: ucvtf.uw2fs s8, ->a1
    expect: {a1: 0x4f65e4ec, flags: inexact}
  - name: pattern 5
    given: {s6: -91, x1: 0xccf05736}
    run: ucvtf.uw2fd x1, ->s6
    expect: {s6: 0x41e99e0ae6c00000}
  - name: pattern 6
    given: {a7: 0x385db293, ra: -91}
    run: ucvtf.uw2fd a7, ->ra
    expect: {ra: 0x41cc2ed949800000}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x32df66c95db36d9f, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x000171e9
  - name: bit 3
    run: 0x000171e3
  - name: bit 4
    run: 0x000171fb
  - name: bit 6
    run: 0x000171ab
  - name: bit 20
    run: 0x001171eb
  - name: bit 21
    run: 0x002171eb
  - name: bit 22
    run: 0x004171eb
  - name: bit 23
    run: 0x008171eb
  - name: bit 24
    run: 0x010171eb
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x32df66c95db36d9f, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x040171eb
  - name: SrcType 3
    run: 0x060171eb
  - name: DstType 15
    run: 0x780171eb
  - name: DstType 16
    run: 0x800171eb
  - name: DstType 17
    run: 0x880171eb
  - name: DstType 18
    run: 0x900171eb
  - name: DstType 19
    run: 0x980171eb
  - name: DstType 20
    run: 0xa00171eb
  - name: DstType 21
    run: 0xa80171eb
  - name: DstType 22
    run: 0xb00171eb
  - name: DstType 23
    run: 0xb80171eb
  - name: DstType 24
    run: 0xc00171eb
  - name: DstType 25
    run: 0xc80171eb
  - name: DstType 26
    run: 0xd00171eb
  - name: DstType 27
    run: 0xd80171eb
  - name: DstType 28
    run: 0xe00171eb
  - name: DstType 29
    run: 0xe80171eb
  - name: DstType 30
    run: 0xf00171eb
  - name: DstType 31
    run: 0xf80171eb
